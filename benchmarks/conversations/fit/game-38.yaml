# Model-written and model-labelled, from the host's lines alone.
people: "Four Welsh cousins at a holiday house, with the printed cards"
start: {seed: 208, game: smalltown, players: [Rhys, Carys, Dafydd, Nia], choices: {printed: true}}
moments:
- {said: "What's the difference, then?", means: explain_scoring, answer: ["together", "most points"]}
- {said: "Cooperative, I reckon.", do: ["cooperative"]}
- {said: "Me, on the train down. Carys.", do: ["Carys"]}
- {said: "The Ghost of Aberporth.", story: "The Ghost of Aberporth."}
- {said: "I've got the Postman and the Harbour, so that's three altogether.", do: ["three points"]}
- {said: "Dai the Post was coming down by the harbour when he saw a light on the water.", story: "Dai the Post was coming down by the harbour when he saw a light on the water."}
- {said: "He dropped his whole sack in the sea and ran for chapel. End scene.", story: "He dropped his whole sack in the sea and ran for chapel. End scene."}
- {said: "Yes, I've got something to add. It's Nia.", do: ["Nia enhances"]}
- {said: "Just the one.", do: ["one point"]}
- {said: "And the light followed him all the way up the hill, end scene.", story: "And the light followed him all the way up the hill, end scene."}
- {said: "No, that'll do.", do: ["no"]}
- {said: "Mine add up to six.", do: ["six points"]}
- {said: "Mrs. Pugh the shop said it was only her husband out after mackerel. But he'd been dead since Easter. End scene.", story: "Mrs. Pugh the shop said it was only her husband out after mackerel. But he'd been dead since Easter. End scene."}
- {said: "No, leave it there, it's lovely as it is.", do: ["no"]}
- {said: "Narrator, how are we doing for points?", do: ["Narrator, what's the score"]}
- {said: "I'll have to pass, I've got nothing.", do: ["pass"]}
- {said: "Eight points, that is.", do: ["eight points"]}
- {said: "So the whole choir rowed out at midnight and sang until the light went down. End scene.", story: "So the whole choir rowed out at midnight and sang until the light went down. End scene."}
- {said: "Dafydd wants to.", do: ["Dafydd enhances"]}
- {said: "It's worth two.", do: ["two points"]}
- {said: "And the mackerel came back the very next morning. End scene.", story: "And the mackerel came back the very next morning. End scene."}
- {said: "We're fine, ta.", do: ["no"]}
- {said: "Narrator, whose go is it?", do: ["Narrator, whose turn is it"]}
- {said: "Five points, please.", do: ["five points"]}
- {said: "Dai found a letter in his sack, soaking wet, addressed to Mrs. Pugh.", story: "Dai found a letter in his sack, soaking wet, addressed to Mrs. Pugh."}
- {said: "Narrator, scrap that last bit, I said it wrong.", do: ["Narrator, undo"]}
- {said: "Dai found a dry letter in his wet sack, addressed to Mr. Pugh. End scene.", story: "Dai found a dry letter in his wet sack, addressed to Mr. Pugh. End scene."}
- {said: "None of us, no.", do: ["no"]}
- {said: "Narrator, are we winning?", do: ["Narrator, what's the score"]}
- {said: "Narrator, Mam's calling us for supper, so we'll stop the game there.", do: ["Narrator, end the game"]}
- {said: "Yes, there we are.", do: ["yes"]}
- {said: "Yes, he did.", do: ["yes"]}
- {said: "No, she didn't.", do: ["no"]}
- {said: "Go on, quickly then.", do: ["yes"]}
