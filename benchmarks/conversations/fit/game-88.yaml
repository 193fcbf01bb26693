# Model-written and model-labelled, from the host's lines alone.
people: "Australian university students"
start: {"seed": 408}
moments:
- {said: "Uh, Same Page, I reckon. None of us brought a book.", do: ["Same Page"]}
- {said: "Yeah, so it's me, Lachie, then Priya, Tash and Declan.", do: ["Lachie, Priya, Tash, Declan"]}
- {said: "Yep, that's the lot of us.", do: ["yes"]}
- {said: "Yeah, go for it, no dramas.", do: ["yes"]}
- {said: "Narrator, hang on, are we trying to be funny or trying to match each other?", answer: ["match", "same", "others write", "share"]}
- {said: "Anyone got a spare pen? Mine's carked it.", talk: true}
- {said: "Righto Narrator, we've all got something.", do: ["we're ready"]}
- {said: "The ice cracked and we all fell into the freezing water.", story: "The ice cracked and we all fell into the freezing water."}
- {said: "I screamed as the sled hit the ice.", story: "I screamed as the sled hit the ice."}
- {said: "Okay, mine's so dumb. A very surprised duck looked up from the ice.", story: "A very surprised duck looked up from the ice."}
- {said: "We jumped off just before the ice cracked.", story: "We jumped off just before the ice cracked."}
- {said: "Nah, come on, Declan and Lachie both had the ice cracking, that's a match.", do: ["Declan is with Lachie"]}
- {said: "Yeah, spot on.", do: ["yes"]}
- {said: "I've literally never seen snow, this is so rigged.", talk: true}
- {said: "Okay, pens down, we're good to go.", do: ["we're ready"]}
- {said: "It was so cold I couldn't feel my legs.", story: "It was so cold I couldn't feel my legs."}
- {said: "A farmer heard us yelling and came running with a rope.", story: "A farmer heard us yelling and came running with a rope."}
- {said: "Luckily a man with a rope pulled us out.", story: "Luckily a man with a rope pulled us out."}
- {said: "I went with, the water was only knee deep.", story: "the water was only knee deep."}
- {said: "Yeah nah yeah, that's right.", do: ["yes"]}
- {said: "Narrator, can you order us a couple of large pepperonis on Uber Eats?", cannot: true}
- {said: "Narrator, where are we at with the scores?", do: ["Narrator, what's the score"]}
- {said: "Narrator, we're all sorted, hit us.", do: ["we're ready"]}
- {said: "He took us back to his house for hot chocolate.", story: "He took us back to his house for hot chocolate."}
- {said: "We sat by his fire drinking hot chocolate.", story: "We sat by his fire drinking hot chocolate."}
- {said: "We never went sledding again.", story: "We never went sledding again."}
- {said: "He gave us blankets and a hot Milo.", story: "He gave us blankets and a hot Milo."}
- {said: "Milo is basically hot chocolate, so Priya, Tash and Declan should all be together.", do: ["Priya, Tash and Declan are together"]}
- {said: "That is not the same thing and you know it.", talk: true}
- {said: "Yep, lock it in.", do: ["yes"]}
- {said: "Narrator, we're gonna have to call it there, we've got a tute at two.", do: ["Narrator, end the game"]}
- {said: "Yeah, wrap it up, cheers.", do: ["yes"]}
- {said: "Um, Cold Feet.", story: "Cold Feet"}
- {said: "Nah, you're right, we're already late.", do: ["no"]}
- {said: "Cheers, Narrator, catch ya later.", do: ["goodbye"]}
