# Model-written and model-labelled, from the host's lines alone.
people: "Marcus, who is blind, and three friends in Chicago"
start: {seed: 102}
moments:
- {said: "Narrator, I'm blind, so do any of these need cards or reading?", answer: ["by voice", "by ear", "aloud", "from memory", "no cards", "read your cards", "read the cards", "holds a book", "hold a book", "something to read"]}
- {said: "Let's just do Smalltown.", do: ["Smalltown Tales"]}
- {said: "Marcus, Elena, DeShawn.", do: ["Marcus, Elena and DeShawn"]}
- {said: "Oh, and Priya, she's just sitting down.", do: ["Priya"]}
- {said: "Now you've got everybody.", do: ["yes"]}
- {said: "Fine by me.", do: ["yes"]}
- {said: "Let's work as a team.", do: ["cooperative"]}
- {said: "A mystery sounds fun.", do: ["mystery"]}
- {said: "Can you run through those again?", do: ["Narrator, repeat"]}
- {said: "Whodunit.", do: ["Whodunit"]}
- {said: "Do audiobooks count? Then it's me, Marcus.", do: ["Marcus"]}
- {said: "Let's call it Yesterday's News.", story: "Yesterday's News."}
- {said: "Narrator, that was a lot. Just tell me what's in my hand.", do: ["Narrator, what are my cards"]}
- {said: "Narrator, what's Visionary Misha's deal?", do: ["Narrator, tell me about Visionary Misha"]}
- {said: "I'll go with Misha at the graveyard gate, searching for clues.", do: ["I play Misha, the Graveyard Gate and Search for Clues"]}
- {said: "The visionary one.", do: ["Visionary Misha"]}
- {said: "Misha knelt by the gate and found a fresh shovel with the price tag still on.", story: "Misha knelt by the gate and found a fresh shovel with the price tag still on."}
- {said: "Somebody had robbed the capsule last night. And scene.", story: "Somebody had robbed the capsule last night. End scene."}
- {said: "I'm good. Anybody? No, nobody does.", do: ["no"]}
- {said: "Sure, hit me.", do: ["yes"]}
- {said: "Narrator, which parts of the plot do we still need?", do: ["Narrator, which topics are left"]}
- {said: "Silent Benito tells a lie.", do: ["I play Silent Benito and Tell a Lie"]}
- {said: "Benito told the sheriff he'd been home all night, but there was mud on his slippers. End scene.", story: "Benito told the sheriff he'd been home all night, but there was mud on his slippers. End scene."}
- {said: "Please do.", do: ["yes"]}
- {do: ["Narrator, change story"]}
- {said: "Benito swore he'd never seen that newspaper, then quoted its crossword. End scene.", story: "Benito swore he'd never seen that newspaper, then quoted its crossword. End scene."}
- {said: "I'm gonna sit this one out.", do: ["pass"]}
- {said: "Narrator, whose turn is it now?", do: ["Narrator, whose turn is it"]}
- {said: "Heroic Fred, and he's gonna confess.", do: ["I play Heroic Fred and Confess"]}
- {said: "Fred admitted he took it all to keep the mice off it. End scene.", story: "Fred admitted he took it all to keep the mice off it. End scene."}
- {said: "Leave it, it's perfect.", do: ["no"]}
- {said: "Narrator, my ride's here in five, so let's wrap this up.", do: ["Narrator, end the game"]}
- {said: "Yeah, we'd better.", do: ["yes"]}
- {said: "I went first, so I couldn't have.", do: ["no"]}
- {said: "Yeah, let's hear it.", do: ["yes"]}
