# Model-written and model-labelled, from the host's lines alone.
people: "Four Irish friends with the printed cards"
start: {seed: 309, game: smalltown, players: [Siobhan, Cathal, Niamh, Declan], choices: {printed: true}}
moments:
- {said: "Ah, we'll be cooperative, we've enough fighting at home.", do: ["cooperative"]}
- {said: "That'd be Niamh, she's never without a book.", do: ["Niamh"]}
- {said: "The Trouble at Mulligan's Wake.", story: "The Trouble at Mulligan's Wake."}
- {said: "I've a two and a three there, so five.", do: ["five points"]}
- {said: "Mulligan was laid out in the parlour when the widow noticed he had changed his socks. End scene.", story: "Mulligan was laid out in the parlour when the widow noticed he had changed his socks. End scene."}
- {said: "I would, yeah, it's Cathal here.", do: ["Cathal enhances"]}
- {said: "Just the two.", do: ["two points"]}
- {said: "And they weren't even his own socks, they were the bishop's. End scene.", story: "And they weren't even his own socks, they were the bishop's. End scene."}
- {said: "No, leave it there, it's grand as it is.", do: ["no"]}
- {said: "Narrator, whose go is it now?", do: ["Narrator, whose turn is it"]}
- {said: "Put me down for three.", do: ["three points"]}
- {said: "The bishop arrived barefoot at midnight and asked no questions.", story: "The bishop arrived barefoot at midnight and asked no questions."}
- {said: "Will I put the kettle on?", talk: true}
- {said: "He only stared at the coffin and wept for his good wool. End scene.", story: "He only stared at the coffin and wept for his good wool. End scene."}
- {said: "Not a bit of it, move on.", do: ["no"]}
- {said: "I have seven, would you believe.", do: ["seven points"]}
- {said: "The widow confessed that Mulligan had been stealing off the clothesline for forty years. End scene.", story: "The widow confessed that Mulligan had been stealing off the clothesline for forty years. End scene."}
- {said: "Narrator, how are we doing for points?", do: ["Narrator, what's the score"]}
- {said: "Narrator, we'll have to finish up, the taxi's outside.", do: ["Narrator, end the game"]}
- {said: "Do, yeah.", do: ["yes"]}
- {said: "She did of course, the socks.", do: ["yes"]}
- {said: "Sure she started it, so no.", do: ["no"]}
- {said: "Ah go on, quickly so.", do: ["yes"]}
- {said: "Narrator, good luck, we're off.", do: ["Narrator, goodbye"]}
