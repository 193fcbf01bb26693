# Model-written and model-labelled, from the host's lines alone.
people: "Four Canadian friends who own the printed cards"
start: {seed: 209, game: smalltown, players: [Gordon, Marie-Claude, Harjit, Lorna], choices: {printed: true}}
moments:
- {said: "Oh, cooperative, eh, we'd like to stay friends.", do: ["cooperative"]}
- {said: "That'd be Lorna, she had book club on Tuesday.", do: ["Lorna"]}
- {said: "Let's call it The Winter the Rink Melted.", story: "The Winter the Rink Melted"}
- {said: "I've put down a three and a two.", do: ["5 points"]}
- {said: "Narrator, what exactly am I supposed to do with these cards?", answer: ["points"]}
- {said: "It was the second week of February, and Doug the Zamboni driver found a duck swimming at centre ice.", story: "It was the second week of February, and Doug the Zamboni driver found a duck swimming at centre ice."}
- {said: "He took off his toque and phoned the mayor. End scene.", story: "He took off his toque and phoned the mayor. End scene."}
- {said: "Harjit's got something to add.", do: ["Harjit enhances"]}
- {said: "Just a little two.", do: ["2 points"]}
- {said: "What nobody knew was that the mayor had unplugged the chiller to charge his truck. And end scene.", story: "What nobody knew was that the mayor had unplugged the chiller to charge his truck. And end scene."}
- {said: "No, I think we'll leave it there, thanks.", do: ["no"]}
- {said: "Put me down for seven.", do: ["7 points"]}
- {said: "Coach Tremblay decided the playoffs would go ahead anyway, in canoes.", story: "Coach Tremblay decided the playoffs would go ahead anyway, in canoes."}
- {said: "Sorry, is that your Timmies or mine?", talk: true}
- {said: "The visiting team from Moose Jaw sank in the first period. End scene.", story: "The visiting team from Moose Jaw sank in the first period. End scene."}
- {said: "Nobody this time.", do: ["no"]}
- {said: "Three for me.", do: ["3 points"]}
- {said: "Madame Gagnon, who had seen everything from the canteen, wrote the mayor a very polite letter.", story: "Madame Gagnon, who had seen everything from the canteen, wrote the mayor a very polite letter."}
- {said: "It said only, I know. End scene.", story: "It said only, I know. End scene."}
- {said: "We're good, thanks.", do: ["no"]}
- {said: "Narrator, he's only got a one left, so one point.", do: ["one point"]}
- {said: "The mayor confessed at the pancake breakfast, and the duck was given a season ticket. End scene.", story: "The mayor confessed at the pancake breakfast, and the duck was given a season ticket. End scene."}
- {said: "Not a soul.", do: ["no"]}
- {said: "Four points this go-round.", do: ["4 points"]}
- {said: "By April the water had frozen again, purely out of spite.", story: "By April the water had frozen again, purely out of spite."}
- {said: "Narrator, change story, that's a bit close to home for Gordon.", do: ["Narrator, change story"]}
- {said: "Everybody went for butter tarts instead. End scene.", story: "Everybody went for butter tarts instead. End scene."}
- {said: "Nope, nothing from us.", do: ["no"]}
- {said: "Narrator, we should get going before the roads get bad, can you finish it up?", do: ["Narrator, end the game"]}
- {said: "Yes please, if it's no trouble.", do: ["yes"]}
- {said: "He sure did, he ran with the melted rink.", do: ["yes"]}
- {said: "Oh, for sure she did.", do: ["yes"]}
- {said: "Yep, her too.", do: ["yes"]}
- {said: "I'd say we hit them all.", do: ["yes"]}
- {said: "Maybe another time, we've got a drive ahead of us.", do: ["no"]}
- {said: "Narrator, thanks a bunch, take care now.", do: ["Narrator, goodbye"]}
