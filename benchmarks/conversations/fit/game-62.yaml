# Model-written and model-labelled, from the host's lines alone.
people: "Three cousins in Bengaluru"
start: {seed: 308}
moments:
- {said: "Kindly start Smalltown Tales.", do: ["Smalltown Tales"]}
- {said: "Myself Rohan, then Deepa and Anil.", do: ["Rohan, Deepa and Anil"]}
- {said: "Correct, we three only.", do: ["yes"]}
- {said: "No issues, you can keep.", do: ["yes"]}
- {said: "We will go with competitive itself.", do: ["competitive"]}
- {said: "Comedy will be nice, no?", do: ["comedy"]}
- {said: "Narrator, what other plots are there?", means: other_plots, answer: ["all the plots", "no other", "Mistaken Identity"]}
- {said: "Okay, then Against the Clock only.", do: ["Against the Clock"]}
- {said: "Deepa was reading one novel yesterday.", do: ["Deepa"]}
- {said: "The title will be, Who Sat on the Pie?", story: "Who Sat on the Pie?"}
- {said: "I am playing Homesick Misha with Noisy Bar and Betray a Friend.", do: ["I play Homesick Misha, the Noisy Bar and Betray a Friend"]}
- {said: "Misha shouted over the music that it was his best friend who sat on the pie. End scene.", story: "Misha shouted over the music that it was his best friend who sat on the pie. End scene."}
- {said: "Nobody is adding anything.", do: ["no"]}
- {said: "Yes, please draw.", do: ["yes"]}
- {said: "Narrator, what is the meaning of enhance here?", do: ["Narrator, how does enhancing work"]}
- {said: "Guilty Benito and Cook Dinner, that's all.", do: ["I play Guilty Benito and Cook Dinner"]}
- {said: "Benito stayed up the whole night baking a duplicate pie with too much chilli. End scene.", story: "Benito stayed up the whole night baking a duplicate pie with too much chilli. End scene."}
- {said: "We can go ahead, nothing from us.", do: ["no"]}
- {said: "Ya, do the needful.", do: ["yes"]}
- {said: "Narrator, dinner has come, please close the game now.", do: ["Narrator, end the game"]}
- {said: "Yes, end it.", do: ["yes"]}
- {said: "No, he didn't get his chance at all.", do: ["no"]}
- {said: "No, not really.", do: ["no"]}
- {said: "Yes, he continued the pie.", do: ["yes"]}
- {said: "Not required, thank you.", do: ["no"]}
