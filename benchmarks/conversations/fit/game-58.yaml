# Model-written and model-labelled, from the host's lines alone.
people: "Three American students in a dorm"
start: {seed: 304}
moments:
- {said: "Uh, the book one, we've got like a million textbooks here.", do: ["Bring Your Own Book"]}
- {said: "It's Tyler, Priya and Jin.", do: ["Tyler, Priya and Jin"]}
- {said: "Yeah, that's the squad.", do: ["yes"]}
- {said: "Yeah, whatever, go for it.", do: ["yes"]}
- {said: "Oh, the sock, a hundred percent.", do: ["two"]}
- {said: "Bro, this is literally an organic chem book.", talk: true}
- {said: "Oh wait, I got one, I got one.", do: ["I've got it"]}
- {said: "Okay, same, I'm good.", do: ["I've got it"]}
- {said: "Yeah, both of us.", do: ["yes"]}
- {said: "Dear mom, I am highly unstable at room temperature.", story: "Dear mom, I am highly unstable at room temperature."}
- {said: "Okay so mine is, pairs are rarely separated without heat.", story: "Pairs are rarely separated without heat."}
- {said: "I gotta give it to Priya, that was so good.", do: ["Priya"]}
- {said: "Alarm clock, obviously.", do: ["two"]}
- {said: "Found it, let's go.", do: ["I've got it"]}
- {said: "Narrator, we're both good to read.", do: ["Narrator, everyone's got it"]}
- {said: "I have a family too, you know.", story: "I have a family too, you know."}
- {do: ["Narrator, my sentence is Stop."]}
- {said: "Tyler just said stop and honestly that wins.", do: ["Tyler"]}
- {said: "Let's do the janitor.", do: ["two"]}
- {said: "Narrator, can I use my phone instead of a book?", answer: ["any text", "anything to read", "anything with", "something to read"]}
- {said: "Yo, I have the perfect one.", do: ["I've got it"]}
- {said: "Narrator, we all have something.", do: ["Narrator, everyone's got it"]}
- {said: "The mitochondria were never really ours.", story: "The mitochondria were never really ours."}
- {said: "Alright, listen to this, nothing is ever truly dissolved.", story: "Nothing is ever truly dissolved."}
- {said: "Mitochondria, no contest.", do: ["Tyler"]}
- {said: "Narrator, Jin's got a lab at eight so we're gonna stop here.", do: ["Narrator, end the game"]}
- {said: "Yeah, kill it.", do: ["yes"]}
- {said: "Nah, we were there.", do: ["no"]}
- {said: "Narrator, peace out.", do: ["Narrator, goodbye"]}
