# Model-written and model-labelled, from the host's lines alone.
people: "Three old friends in Georgia, USA, and a grandson who comes late"
start: {seed: 112}
moments:
- {said: "Y'all want to do Same Page?", talk: true}
- {said: "All right, we're gonna do Same Page, hon.", do: ["Same Page"]}
- {said: "Well, we've got Miss Loretta, Earl, and Tammy.", do: ["Miss Loretta, Earl and Tammy"]}
- {said: "Yes ma'am, that's everybody.", do: ["yes"]}
- {said: "I don't see why not.", do: ["yes"]}
- {said: "Narrator, how long does it have to be?", answer: ["one sentence", "a sentence", "any length", "as long as", "short"]}
- {said: "Earl, quit peeking.", talk: true}
- {said: "I reckon we're all set.", do: ["we're ready"]}
- {said: "The older one licked it so nobody else would want it.", story: "The older one licked it so nobody else would want it."}
- {said: "Mine says the dog jumped up and ate it.", story: "The dog jumped up and ate it."}
- {said: "While they argued, the dog stole the slice.", story: "While they argued, the dog stole the slice."}
- {said: "No, now, Earl and Tammy both had the dog.", do: ["Earl is with Tammy"]}
- {said: "That's more like it.", do: ["yes"]}
- {said: "Pencils down, we're ready.", do: ["we're ready"]}
- {said: "Both sisters chased him around the yard.", story: "Both sisters chased him around the yard."}
- {said: "They ordered another one.", story: "They ordered another one."}
- {said: "So they called up and ordered another pizza.", story: "So they called up and ordered another pizza."}
- {said: "No, it's Earl and Miss Loretta that match.", do: ["Earl and Miss Loretta are together"]}
- {said: "Oh, shoot, I meant Tammy. You had it right the first time.", do: ["Miss Loretta is with Tammy"]}
- {said: "Narrator, Earl's by himself.", do: ["Narrator, Earl is alone"]}
- {said: "Mm-hmm, that's right.", do: ["yes"]}
- {said: "Narrator, read us what we've got so far.", do: ["Narrator, read the story"]}
- {said: "Narrator, my grandson Cody just walked in and he wants to play.", do: ["Narrator, Cody is joining"]}
- {said: "Okay, everybody's got theirs.", do: ["we're ready"]}
- {said: "The delivery boy brought the dog a tip. The End.", story: "The delivery boy brought the dog a tip. The End."}
- {said: "Pass, I just got here.", do: ["pass"]}
- {said: "The dog slept very well that night. The End.", story: "The dog slept very well that night. The End."}
- {said: "And that dog slept like a baby. The End.", story: "And that dog slept like a baby. The End."}
- {said: "Sure is.", do: ["yes"]}
- {said: "We'll call it Biscuit's Big Night.", story: "Biscuit's Big Night."}
- {said: "We'd love that.", do: ["yes"]}
- {said: "Narrator, what other games have you got?", answer: ["Bring Your Own Book", "Smalltown Tales"]}
- {said: "Narrator, we're fixing to head home. Good night.", do: ["Narrator, goodbye"]}
