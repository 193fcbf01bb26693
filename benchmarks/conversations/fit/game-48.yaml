# Model-written and model-labelled, from the host's lines alone.
people: "Irish neighbours and their parish priest"
start: {seed: 206}
moments:
- {said: "Ah sure we'll give the Smalltown one a lash.", do: ["Smalltown Tales"]}
- {said: "There's Aoife, Cathal, Niamh and Father Doyle.", do: ["Aoife, Cathal, Niamh, Father Doyle"]}
- {said: "That's the whole lot of us.", do: ["yes"]}
- {said: "Work away.", do: ["yes"]}
- {said: "We'll all play together, God knows there's enough fighting.", do: ["cooperative"]}
- {said: "Ooh, a mystery would be great craic.", do: ["mystery"]}
- {said: "What's the Buried Secret one about?", do: ["tell me about Buried Secret"]}
- {said: "We'll go with the secret so.", do: ["Buried Secret"]}
- {said: "Does the parish newsletter count, do you think?", talk: true}
- {said: "Niamh did, she's never without a novel.", do: ["Niamh"]}
- {said: "I'll say, What Lies Under the Handball Alley.", story: "What Lies Under the Handball Alley"}
- {said: "Narrator, who's this Silent Benito fella?", do: ["Narrator, who is Benito"]}
- {said: "I'll have Benito, in the library basement, searching for clues.", do: ["I play Silent Benito, the Library Basement and Search for Clues"]}
- {said: "Benito hadn't spoken a word since nineteen eighty-four, but he had a key to every door in the town.", story: "Benito hadn't spoken a word since nineteen eighty-four, but he had a key to every door in the town."}
- {said: "Down in the basement he found the capsule's real lid, still wet with clay. End scene.", story: "Down in the basement he found the capsule's real lid, still wet with clay. End scene."}
- {said: "Go on, Father, you're dying to.", talk: true}
- {said: "No, we'll leave him be.", do: ["no"]}
- {said: "Do, yeah, draw away.", do: ["yes"]}
- {said: "Visionary Misha at the graveyard gate, asking a favour, if you please.", do: ["I play Visionary Misha, the Graveyard Gate and Ask a Favour"]}
- {said: "Misha had a dream that the gravedigger knew something, so she brought him a flask of tea and asked would he lend her a shovel.", story: "Misha had a dream that the gravedigger knew something, so she brought him a flask of tea and asked would he lend her a shovel."}
- {said: "Say nothing, says he, and he pointed at the bishop's grave. That's the end of my scene.", story: "Say nothing, says he, and he pointed at the bishop's grave. That's the end of my scene."}
- {said: "Cathal will, he has a card for it.", do: ["Cathal enhances"]}
- {said: "Crooked Shiloh, and he's wearing a disguise.", do: ["Cathal enhances with Crooked Shiloh and Wear a Disguise"]}
- {said: "But the gravedigger was only Shiloh in a wig, and he'd the real capsule sold to a Yank since Easter. End scene.", story: "But the gravedigger was only Shiloh in a wig, and he'd the real capsule sold to a Yank since Easter. End scene."}
- {said: "Ah no, that's plenty.", do: ["no"]}
- {said: "Please do.", do: ["yes"]}
- {said: "Ah, you may as well.", do: ["yes"]}
- {said: "Narrator, what have we still to cover?", do: ["Narrator, which topics are left"]}
- {said: "Narrator, Father Doyle has a sick call, we'll have to leave it at that.", do: ["Narrator, end the game"]}
- {said: "We'd better, yeah.", do: ["yes"]}
- {said: "She never got a turn, the poor thing.", do: ["no"]}
- {said: "Ah go on, give us a listen while he finds his coat.", do: ["yes"]}
- {said: "Narrator, good luck now, God bless.", do: ["Narrator, goodbye"]}
