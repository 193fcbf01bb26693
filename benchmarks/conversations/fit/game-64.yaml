# Model-written and model-labelled, from the host's lines alone.
people: "A retired couple and their pastor in the American South"
start: {seed: 310}
moments:
- {said: "Y'all want the book game?", talk: true}
- {said: "We're fixing to play Bring Your Own Book.", do: ["Bring Your Own Book"]}
- {said: "Earl, Loretta, and Pastor Jim.", do: ["Earl, Loretta and Pastor Jim"]}
- {said: "Yes ma'am, that's all of us.", do: ["yes"]}
- {said: "I'd just as soon you didn't.", do: ["no"]}
- {said: "I believe I'll take the giant.", do: ["one"]}
- {said: "Hand me that seed catalog, hon.", talk: true}
- {said: "Well, I've got me one.", do: ["I've got it"]}
- {said: "All right, I found mine too.", do: ["I've got it"]}
- {said: "Sure enough.", do: ["yes"]}
- {said: "Allow plenty of room to spread.", story: "Allow plenty of room to spread."}
- {do: ["Narrator, my sentence is Everything looks smaller from up here."]}
- {said: "Well, I can't vote against the preacher, give it to Jim.", do: ["Pastor Jim"]}
- {said: "I want to hear about that vampire.", do: ["two"]}
- {said: "Narrator, turn the porch light on.", cannot: true}
- {said: "Here's one, I'm all set.", do: ["I've got it"]}
- {said: "Narrator, we've both got ours picked out.", do: ["Narrator, everyone's got it"]}
- {do: ["Narrator, my sentence is This is not as fresh as promised."]}
- {said: "Contains garlic.", story: "Contains garlic."}
- {said: "Lord have mercy, the garlic one.", do: ["Earl"]}
- {said: "Narrator, Pastor Jim's got church early, so let's call it a night and see who won.", do: ["Narrator, end the game"]}
- {said: "Yes, go on and end it.", do: ["yes"]}
- {said: "Why, that'd be real nice.", do: ["yes"]}
- {said: "Narrator, how many cards did Loretta wind up with?", do: ["Narrator, what's the score"]}
- {said: "Narrator, much obliged, good night now.", do: ["Narrator, goodbye"]}
