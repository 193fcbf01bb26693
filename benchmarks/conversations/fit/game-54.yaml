# Model-written and model-labelled, from the host's lines alone.
people: "Three New Zealand flatmates who own the printed cards"
start: {seed: 212, game: smalltown, players: [Wiremu, Bex, Sione], choices: {printed: true}}
moments:
- {said: "Yeah nah, let's go competitive.", do: ["competitive"]}
- {said: "Probably Bex, eh.", do: ["Bex"]}
- {said: "The Taniwha Under the Dairy.", story: "The Taniwha Under the Dairy."}
- {said: "Narrator, how do I tell you the points?", answer: ["how many points", "add up", "total", "say the number", "points of"]}
- {said: "Mine add up to four.", do: ["4 points"]}
- {said: "Aunty Mere was stacking pies in the warmer when the floor of the dairy went all warm and started breathing.", story: "Aunty Mere was stacking pies in the warmer when the floor of the dairy went all warm and started breathing."}
- {said: "She put a road cone on it and carried on. That's my scene done.", story: "She put a road cone on it and carried on. That's my scene done."}
- {said: "Nah, we're all good.", do: ["no"]}
- {said: "I've got a five and a one, so six.", do: ["6 points"]}
- {said: "Constable Faleolo came in for a mince and cheese and asked why the cone was snoring.", story: "Constable Faleolo came in for a mince and cheese and asked why the cone was snoring."}
- {said: "Narrator, scratch that last bit, I want to say it differently.", do: ["Narrator, undo"]}
- {said: "Constable Faleolo arrested the road cone for loitering, and the whole building burped. End scene.", story: "Constable Faleolo arrested the road cone for loitering, and the whole building burped. End scene."}
- {said: "Wiremu wants to chuck a card in.", do: ["Wiremu enhances"]}
- {said: "It's worth two.", do: ["2 points"]}
- {said: "Down the hole, Koro Hemi said hello to the taniwha, because they'd been at school together. End scene.", story: "Down the hole, Koro Hemi said hello to the taniwha, because they'd been at school together. End scene."}
- {said: "That's us.", do: ["no"]}
- {said: "Eight, he's been hoarding.", do: ["8 points"]}
- {said: "The taniwha said he'd only come up because the pies had gone to six dollars.", story: "The taniwha said he'd only come up because the pies had gone to six dollars."}
- {said: "Is that the jug boiling?", talk: true}
- {said: "Aunty Mere gave him the staff discount, and he went back to sleep. End scene.", story: "Aunty Mere gave him the staff discount, and he went back to sleep. End scene."}
- {said: "No takers.", do: ["no"]}
- {said: "Narrator, whose go is it?", do: ["Narrator, whose turn is it"]}
- {said: "Just three this time.", do: ["3 points"]}
- {said: "These days there's a plaque by the freezer that says, please do not feed the floor. End scene.", story: "These days there's a plaque by the freezer that says, please do not feed the floor. End scene."}
- {said: "Nah, sweet as.", do: ["no"]}
- {said: "Narrator, we're knackered, let's finish the game there.", do: ["Narrator, end the game"]}
- {said: "Yip.", do: ["yes"]}
- {said: "She did, she finished off Wiremu's bit.", do: ["yes"]}
- {said: "Yeah, he used the road cone.", do: ["yes"]}
- {said: "He didn't get any of those.", do: ["zero points"]}
- {said: "Two for her.", do: ["2 points"]}
- {said: "None, bro.", do: ["zero points"]}
- {said: "Narrator, read it all back to us, eh.", do: ["Narrator, read the story"]}
- {said: "Narrator, ka kite, we're off to bed.", do: ["Narrator, goodbye"]}
