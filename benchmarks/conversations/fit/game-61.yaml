# Model-written and model-labelled, from the host's lines alone.
people: "A Scottish household, with a late arrival"
start: {seed: 307}
moments:
- {said: "Och, go on, Same Page then.", do: ["Same Page"]}
- {said: "There's Morag, Ewan and Isla playing.", do: ["Morag, Ewan and Isla"]}
- {said: "Aye.", do: ["yes"]}
- {said: "Aye, on you go.", do: ["yes"]}
- {said: "Has anybody a pen that works?", talk: true}
- {said: "That's us ready.", do: ["we're ready"]}
- {said: "She answered eight phones at once.", story: "She answered eight phones at once."}
- {said: "Right, I've got, she spilled ink over the boss.", story: "She spilled ink over the boss."}
- {said: "By lunchtime there was ink on all the phones.", story: "By lunchtime there was ink on all the phones."}
- {said: "Ewan and Isla both had the ink.", do: ["Ewan is with Isla"]}
- {said: "Aye, that's the one.", do: ["yes"]}
- {said: "Narrator, what's the scores on the doors?", do: ["Narrator, what's the score"]}
- {said: "Okay, we've all written one.", do: ["we're ready"]}
- {said: "The boss turned purple and sacked her.", story: "The boss turned purple and sacked her."}
- {said: "He told her she was fired.", story: "He told her she was fired."}
- {said: "Luckily he needed a new black suit.", story: "Luckily he needed a new black suit."}
- {said: "Sacked and fired's the same thing, so put Morag in with Ewan.", do: ["Morag is with Ewan"]}
- {said: "Spot on.", do: ["yes"]}
- {said: "Narrator, my brother Callum's just come in, can he join?", do: ["Narrator, Callum is joining"]}
- {said: "Right, that's everybody done.", do: ["we're ready"]}
- {said: "She went back to the sea in a huff. The End.", story: "She went back to the sea in a huff. The End."}
- {said: "Is it me? I've only just sat down.", do: ["is it me?"]}
- {said: "She opened a tattoo parlour in Oban. The End.", story: "She opened a tattoo parlour in Oban. The End."}
- {said: "She got the bus home to the sea. The End.", story: "She got the bus home to the sea. The End."}
- {said: "She swam away with the stapler. The End.", story: "She swam away with the stapler. The End."}
- {said: "Isla and Morag both sent her home to the sea.", do: ["Isla is with Morag"]}
- {said: "Aye, you've got it.", do: ["yes"]}
- {said: "Eight Arms and No Job.", story: "Eight Arms and No Job."}
- {said: "Go on then, give us it.", do: ["yes"]}
- {said: "Narrator, can we have a shot of the book game now?", do: ["Narrator, let's play Bring Your Own Book"]}
- {said: "The pigeons, definitely.", do: ["two"]}
- {said: "Narrator, actually, we're away to our beds, stop the game.", do: ["Narrator, goodbye"]}
- {said: "Aye, that'll be fine.", do: ["yes"]}
