# Model-written and model-labelled, from the host's lines alone.
people: "Three New Zealand flatmates with the printed cards"
start: {seed: 312, game: smalltown, players: [Aroha, Wiremu, Gemma], choices: {printed: true}}
moments:
- {said: "Competitive, eh, I want to beat these two.", do: ["competitive"]}
- {said: "Gemma did, on the bus this morning.", do: ["Gemma"]}
- {said: "Let's call it Low Tide at Kaka Point.", story: "Low Tide at Kaka Point."}
- {said: "That's four points all up.", do: ["four points"]}
- {said: "The tide went out on Tuesday and never came back in.", story: "The tide went out on Tuesday and never came back in."}
- {said: "Old Hemi walked out to look for it with a bucket. End scene.", story: "Old Hemi walked out to look for it with a bucket. End scene."}
- {said: "Nah, we're all good.", do: ["no"]}
- {said: "Six for me, thanks.", do: ["six points"]}
- {said: "Aunty Pare found the tide hiding in the school pool, looking ashamed. End scene.", story: "Aunty Pare found the tide hiding in the school pool, looking ashamed. End scene."}
- {said: "Yeah, Wiremu wants to chuck one in.", do: ["Wiremu enhances"]}
- {said: "It's worth three.", do: ["three points"]}
- {said: "It had borrowed a pair of togs and enrolled in lessons. End scene.", story: "It had borrowed a pair of togs and enrolled in lessons. End scene."}
- {said: "Nah, that'll do us.", do: ["no"]}
- {said: "Narrator, actually Aroha's was five, not six.", do: ["Narrator, take a point from Aroha"]}
- {said: "I've got nothing decent, I'll sit this one out.", do: ["pass"]}
- {do: ["eight points"]}
- {said: "At dawn the whole town carried the sea home in chilly bins. End scene.", story: "At dawn the whole town carried the sea home in chilly bins. End scene."}
- {said: "No, that's a good ending.", do: ["no"]}
- {said: "Narrator, we're out of characters, so that's the end of the game.", do: ["Narrator, end the game"]}
- {said: "Yep, sweet as.", do: ["yes"]}
- {said: "She did, she brought the tide back.", do: ["yes"]}
- {said: "Yeah, she did.", do: ["yes"]}
- {said: "None, we forgot about those.", do: ["zero"]}
- {said: "Two for her.", do: ["two points"]}
- {said: "She gets one.", do: ["one point"]}
- {do: ["no"]}
