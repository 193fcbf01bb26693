# Model-written and model-labelled, from the host's lines alone.
people: "Three nurses on a night-shift break in Glasgow"
start: {seed: 111}
moments:
- {said: "We'll have a wee shot at Smalltown Tales.", do: ["Smalltown Tales"]}
- {said: "Morag, Eilidh and Fraser.", do: ["Morag, Eilidh and Fraser"]}
- {said: "Aye, that's us.", do: ["yes"]}
- {said: "I'd rather you didn't, if it's all the same.", do: ["no"]}
- {said: "What's the difference?", means: explain_scoring, answer: ["most points", "together", "all win"]}
- {said: "Och, we'll just be cooperative.", do: ["cooperative"]}
- {said: "Just the ordinary one, thanks.", do: ["the standard game"]}
- {said: "Family Feud, that sounds like Christmas at ours.", do: ["Family Feud"]}
- {said: "Eilidh, she's never got her nose out a book.", do: ["Eilidh"]}
- {said: "The Battle of Granny's Caravan.", story: "The Battle of Granny's Caravan."}
- {said: "Narrator, what's in the pool again?", do: ["Narrator, what's in the Pool"]}
- {said: "I'll take Nosy Benito and the library basement.", do: ["I play Nosy Benito and the Library Basement"]}
- {said: "Benito found the deeds to the caravan and called his sister a thieving midge. End scene.", story: "Benito found the deeds to the caravan and called his sister a thieving midge. End scene."}
- {said: "Naw, you're all right.", do: ["no"]}
- {said: "Aye, on you go.", do: ["yes"]}
- {said: "Narrator, who's Shiloh when she's at home?", do: ["Narrator, who is Shiloh"]}
- {said: "Suspicious Shiloh in the Hushed Library, telling a lie.", do: ["I play Suspicious Shiloh, the Hushed Library and Tell a Lie"]}
- {said: "Shiloh whispered that Granny had sold the caravan years ago. That's me, end scene.", story: "Shiloh whispered that Granny had sold the caravan years ago. End scene."}
- {said: "Morag's wanting to.", do: ["Morag enhances"]}
- {said: "Put in Lovestruck Fred.", do: ["Lovestruck Fred"]}
- {said: "Fred had bought it, just to have somewhere to propose. End scene.", story: "Fred had bought it, just to have somewhere to propose. End scene."}
- {said: "That's plenty.", do: ["no"]}
- {said: "Narrator, just always draw for us, don't keep asking.", do: ["Narrator, always draw for us"]}
- {said: "Narrator, we're due back on the ward, we'll need to finish the game.", do: ["Narrator, end the game"]}
- {do: ["yes"]}
- {said: "Not really, she only had the one go.", do: ["no"]}
- {said: "Narrator, how come we lost?", means: why_result, answer: ["plotline", "qualif", "built on"]}
- {said: "Another time, maybe.", do: ["no"]}
