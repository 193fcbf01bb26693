# Model-written and model-labelled, from the host's lines alone.
people: "Three retired neighbours in Leicestershire, with the printed cards"
start: {seed: 105, game: smalltown, players: ["Maureen", "Derek", "Mrs Patel"], choices: {printed: true}}
moments:
- {said: "Oh, all together I think, we don't want any falling out.", do: ["cooperative"]}
- {said: "Well, I finished a Western last night. This is Derek.", do: ["Derek"]}
- {said: "Trouble at the Allotments.", story: "Trouble at the Allotments."}
- {said: "Where have I put my glasses?", talk: true}
- {said: "I've a two and a one here, so that's three.", do: ["three points"]}
- {said: "Harold unlocked his shed on Monday and found that his prize marrow had gone. End scene.", story: "Harold unlocked his shed on Monday and found that his prize marrow had gone. End scene."}
- {said: "No, I think we'll leave that as it is.", do: ["no"]}
- {said: "Just the two for me, dear.", do: ["two points"]}
- {said: "Sheila from plot nine noticed a trail of seeds leading to the vicarage.", story: "Sheila from plot nine noticed a trail of seeds leading to the vicarage."}
- {said: "She followed it in her slippers. That's my bit done.", story: "She followed it in her slippers. End scene."}
- {said: "Not me.", do: ["no"]}
- {said: "Narrator, how do I work out the points?", do: ["Narrator, how do we score"]}
- {said: "It comes to five.", do: ["five points"]}
- {said: "The vicar said, I'm sorry, I don't know what you mean, and stood in front of the oven. End scene.", story: "The vicar said, I'm sorry, I don't know what you mean, and stood in front of the oven. End scene."}
- {said: "Yes, I'd like to add something. Derek again.", do: ["Derek enhances"]}
- {said: "One point.", do: ["one point"]}
- {said: "The curate came in with a very large jar of chutney. End scene.", story: "The curate came in with a very large jar of chutney. End scene."}
- {said: "That'll do for that one.", do: ["no"]}
- {said: "Narrator, Jean from next door has just popped in, can she play?", cannot: true}
- {said: "I can't go, I've nothing but rubbish.", do: ["pass"]}
- {said: "Mine add up to six.", do: ["six points"]}
- {said: "Harold forgave the vicar, and the chutney took first prize. End scene.", story: "Harold forgave the vicar, and the chutney took first prize. End scene."}
- {said: "No thank you.", do: ["no"]}
- {said: "Narrator, I think we'll call it a day there, Derek's nodding off.", do: ["Narrator, end the game"]}
- {said: "Yes please.", do: ["yes"]}
- {said: "She did, she carried on with the vicar.", do: ["yes"]}
- {said: "I should say so.", do: ["yes"]}
- {said: "More or less, I'd say we did.", do: ["yes"]}
- {said: "That would be lovely, while I put the kettle on.", do: ["yes"]}
