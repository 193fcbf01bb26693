# Model-written and model-labelled, from the host's lines alone.
people: "Three Australians at a barbecue"
start: {seed: 306}
moments:
- {said: "Reckon we'll give Bring Your Own Book a burl.", do: ["Bring Your Own Book"]}
- {said: "Dazza, Kylie and me, Nick.", do: ["Dazza, Kylie and Nick"]}
- {said: "That's the lot, mate.", do: ["yes"]}
- {said: "Yeah, no worries.", do: ["yes"]}
- {said: "Gotta be the chook.", do: ["two"]}
- {said: "Yep, got a ripper.", do: ["I've got it"]}
- {said: "Narrator, does a Bunnings catalogue count as a book?", answer: ["any text", "anything to read", "anything with", "something to read"]}
- {said: "Righto, I'm sorted too.", do: ["I've got it"]}
- {said: "Yep, everyone.", do: ["yes"]}
- {said: "Some assembly required.", story: "Some assembly required."}
- {said: "Get a load of this, corners may be sharp.", story: "Corners may be sharp."}
- {said: "Nick by a country mile.", do: ["Nick"]}
- {said: "Narrator, those are both rubbish, chuck us another card.", do: ["Narrator, another card"]}
- {said: "I'll have the lift one, ta.", do: ["two"]}
- {said: "Beauty, found one.", do: ["I've got it"]}
- {said: "Narrator, we're all set here, mate.", do: ["Narrator, everyone's got it"]}
- {said: "Now is a good time to check for leaks.", story: "Now is a good time to check for leaks."}
- {said: "Are we there yet?", story: "Are we there yet?"}
- {said: "Leaks, that's disgusting, Nick can have it.", do: ["Nick"]}
- {said: "Narrator, who's in front?", do: ["Narrator, what's the score"]}
- {said: "The left foot'll do.", do: ["one"]}
- {said: "Narrator, what was the prompt again?", do: ["Narrator, what's the prompt"]}
- {said: "Yeah, here we go, this'll do.", do: ["I've got it"]}
- {said: "Narrator, Kylie's got hers as well, so that's everyone.", do: ["Narrator, everyone's got it"]}
- {said: "It's been a long time between washes.", story: "It's been a long time between washes."}
- {said: "Sorry, the dog's got me book.", talk: true}
- {said: "We need to talk about your other half.", story: "We need to talk about your other half."}
- {said: "Kylie takes that one.", do: ["Kylie"]}
- {said: "Narrator, snags are ready, let's pull the pin on this game.", do: ["Narrator, end the game"]}
- {said: "Too right.", do: ["yes"]}
- {said: "Narrator, who took it out in the end?", do: ["Narrator, what's the score"]}
- {said: "Nah, give it a miss.", do: ["no"]}
- {said: "Narrator, hooroo.", do: ["Narrator, goodbye"]}
