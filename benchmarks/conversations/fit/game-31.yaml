# Model-written and model-labelled, from the host's lines alone.
people: "Two couples at a dinner party in the south of England"
start: {seed: 201}
moments:
- {said: "Shall I clear the plates first or just leave them?", talk: true}
- {said: "Let's have a go at Same Page, that sounds civilised.", do: ["Same Page"]}
- {said: "Fiona, Marcus, Priya and Tom.", do: ["Fiona, Marcus, Priya and Tom"]}
- {said: "That's all of us, yes.", do: ["yes"]}
- {said: "Oh, go on then, why not.", do: ["yes"]}
- {said: "Has anyone got a pen that actually works?", talk: true}
- {said: "Right, I think we've all got something down.", do: ["we're ready"]}
- {said: "She immediately blamed the king.", story: "She immediately blamed the king."}
- {said: "I've put, she called for the guards.", story: "She called for the guards."}
- {said: "She shouted for her guards to search the palace.", story: "She shouted for her guards to search the palace."}
- {said: "It had been that sort of party.", story: "It had been that sort of party."}
- {said: "No, Marcus and Priya both had the guards, surely.", do: ["Marcus is with Priya"]}
- {said: "That's better.", do: ["yes"]}
- {said: "Is there any of the red left?", talk: true}
- {said: "Ready when you are.", do: ["we're ready"]}
- {said: "The guards were all asleep.", story: "The guards were all asleep."}
- {said: "Nobody came.", story: "Nobody came."}
- {said: "But the guards were snoring at their posts.", story: "But the guards were snoring at their posts."}
- {said: "One of them was wearing it.", story: "One of them was wearing it."}
- {said: "Yes, that's fair.", do: ["yes"]}
- {said: "Narrator, who's in the lead at the moment?", do: ["Narrator, what's the score"]}
- {said: "All done here.", do: ["we're ready"]}
- {said: "So she sacked the lot of them. The End.", story: "So she sacked the lot of them. The End."}
- {said: "She fired them all and bought a dog. The End.", story: "She fired them all and bought a dog. The End."}
- {said: "Then she looked in the mirror and it was on her head. The End.", story: "Then she looked in the mirror and it was on her head. The End."}
- {said: "Right, here's mine. She declared a republic.", story: "She declared a republic."}
- {said: "Narrator, Priya and Tom said basically the same thing.", do: ["Priya is with Tom"]}
- {said: "Correct.", do: ["yes"]}
- {said: "What do you two think, something about redundancy?", talk: true}
- {do: ["Heavy Is the Head."]}
- {said: "Oh, please do.", do: ["yes"]}
- {said: "Narrator, could you email that to me?", cannot: true}
- {said: "Narrator, remind us who won.", do: ["Narrator, what's the score"]}
- {said: "Who wants coffee?", talk: true}
- {said: "Narrator, let's do another of those.", do: ["Narrator, play again"]}
- {said: "Actually, no, it's late. Narrator, we'll call it a night.", do: ["Narrator, goodbye"]}
