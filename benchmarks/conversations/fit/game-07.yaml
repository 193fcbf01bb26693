# Model-written and model-labelled, from the host's lines alone.
people: "Four teenagers in California"
start: {seed: 107}
moments:
- {said: "Uh, the town one, I guess.", do: ["Smalltown Tales"]}
- {said: "Jayden, Mia, Zoe and, um, Tyler.", do: ["Jayden, Mia, Zoe and Tyler"]}
- {said: "Yep, that's all of us.", do: ["yes"]}
- {said: "Wait, it records us? That's kinda creepy.", talk: true}
- {said: "Nah, we're good.", do: ["no"]}
- {said: "Versus. I wanna destroy Tyler.", do: ["competitive"]}
- {said: "Ooh, horror, do horror.", do: ["horror"]}
- {said: "What's the monster one about?", do: ["tell me about The Monster Next Door"]}
- {said: "Okay, whatever, Stranger in Town.", do: ["Stranger in Town"]}
- {said: "Zoe did, for English class.", do: ["Zoe"]}
- {said: "Don't Open the Curtains.", story: "Don't Open the Curtains."}
- {said: "Can I do Dawn in the diner and she betrays a friend?", do: ["I play Unmasked Dawn, the Crowded Diner and Betray a Friend"]}
- {said: "Dawn stood up on the counter and yelled, it was Kevin, he let the stranger in! End scene.", story: "Dawn stood up on the counter and yelled, it was Kevin, he let the stranger in! End scene."}
- {said: "Ooh, me, me, Tyler.", means: volunteer, answer: ["no cards", "no Enhance", "nothing to add"]}
- {said: "Bruh.", talk: true}
- {said: "Nobody, next.", do: ["no"]}
- {said: "Yeah, go for it.", do: ["yes"]}
- {said: "Misha, graveyard, give chase.", do: ["I play Misha, the Graveyard Gate and Give Chase"]}
- {said: "The one in my hand.", do: ["Visionary Misha"]}
- {said: "Misha chased the stranger into the crypt and ripped his head off and there was blood everywhere.", story: "Misha chased the stranger into the crypt and ripped his head off and there was blood everywhere."}
- {said: "Ew, no, change story.", do: ["change story"]}
- {said: "Fine. Misha chased him but tripped on a gnome. End scene.", story: "Misha chased him but tripped on a gnome. End scene."}
- {said: "Nope.", do: ["no"]}
- {said: "Wait, can I trade one?", answer: ["swap"]}
- {said: "Just give me random ones.", do: ["draw from the deck"]}
- {said: "Narrator, this is taking forever, can we skip to the ending?", do: ["Narrator, last round"]}
- {said: "No, we're over it, just end it.", do: ["Narrator, end the game"]}
- {said: "Oh my God, yes.", do: ["yes"]}
- {said: "He never even got a turn.", do: ["no"]}
- {said: "Neither did she.", do: ["no"]}
- {do: ["no"]}
- {do: ["no"]}
