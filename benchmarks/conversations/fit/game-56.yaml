# Model-written and model-labelled, from the host's lines alone.
people: "Three American friends; Marcus is blind"
start: {seed: 302}
moments:
- {said: "Let's do Smalltown, since that doesn't sound like I need to read anything.", do: ["Smalltown Tales"]}
- {said: "You've got Marcus, Denise and Terrell.", do: ["Marcus, Denise and Terrell"]}
- {said: "Yep, just us three.", do: ["yes"]}
- {said: "Sure, audio's the only souvenir I get.", do: ["yes"]}
- {said: "Let's all be on the same side tonight.", do: ["cooperative"]}
- {said: "Ooh, I'm a sucker for a whodunit.", do: ["mystery"]}
- {said: "Narrator, what's the Buried Secret one about?", do: ["Narrator, tell me about Buried Secret"]}
- {said: "Yeah, let's go with Buried Secret.", do: ["Buried Secret"]}
- {said: "I finished an audiobook last night, does that count? This is Marcus.", do: ["Marcus"]}
- {said: "How about, Yesterday's News.", story: "Yesterday's News."}
- {said: "Narrator, I'm blind, so run through my hand one more time for me.", do: ["Narrator, what are my cards"]}
- {said: "Narrator, tell me about Sleepless Dawn.", do: ["Narrator, tell me about Sleepless Dawn"]}
- {said: "I'll do Visionary Misha at the Deserted Bar, and Confess.", do: ["I play Visionary Misha, the Deserted Bar and Confess"]}
- {said: "Misha sat in the empty bar and told the jukebox, I'm the one who opened the capsule. End scene.", story: "Misha sat in the empty bar and told the jukebox, I'm the one who opened the capsule. End scene."}
- {said: "Go ahead and draw for me.", do: ["yes"]}
- {said: "Careful, Marcus, your glass is at two o'clock.", talk: true}
- {said: "Give me Unmasked Dawn in the library, and I'll hide something.", do: ["I play Unmasked Dawn, the Hushed Library and Hide Something"]}
- {said: "Dawn slid the real papers behind the atlases and turned off the lamp. End scene.", story: "Dawn slid the real papers behind the atlases and turned off the lamp. End scene."}
- {said: "Please do.", do: ["yes"]}
- {said: "Narrator, what do we still have to cover?", do: ["Narrator, which topics are left"]}
- {said: "Brilliant Tammy on the Hospital Roof, rescuing someone.", do: ["I play Brilliant Tammy, the Hospital Roof and Rescue Someone"]}
- {said: "Tammy pulled the mayor back from the edge, and the missing letters fell out of his coat. End scene.", story: "Tammy pulled the mayor back from the edge, and the missing letters fell out of his coat. End scene."}
- {said: "No, that one stands on its own.", do: ["no"]}
- {said: "Narrator, we're about ready to wrap this story up.", do: ["Narrator, end the game"]}
- {said: "That's what I meant, yes.", do: ["yes"]}
- {said: "He went first, so he couldn't have.", do: ["no"]}
- {said: "Yeah, I'd love to hear it back.", do: ["yes"]}
- {said: "Narrator, that was fun, we're signing off.", do: ["Narrator, goodbye"]}
