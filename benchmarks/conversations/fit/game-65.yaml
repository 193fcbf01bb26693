# Model-written and model-labelled, from the host's lines alone.
people: "Three South African neighbours at a braai"
start: {seed: 311}
moments:
- {said: "Let's have that first one, hey.", do: ["Same Page"]}
- {said: "Thabo, Annelie and Sipho.", do: ["Thabo, Annelie and Sipho"]}
- {said: "Ja, that's everyone.", do: ["yes"]}
- {said: "Ja, sure, why not.", do: ["yes"]}
- {said: "Narrator, how long must the sentence be?", answer: ["any length", "one sentence", "as long as"]}
- {said: "Okay, we're finished this side.", do: ["we're ready"]}
- {said: "It was an ostrich wearing a saddle.", story: "It was an ostrich wearing a saddle."}
- {said: "A fat pig came over the hill.", story: "A fat pig came over the hill."}
- {said: "So I wrote, an angry ostrich knocked his hat off.", story: "An angry ostrich knocked his hat off."}
- {said: "No man, Thabo and Sipho both said ostrich.", do: ["Thabo is with Sipho"]}
- {said: "Hundred percent.", do: ["yes"]}
- {said: "Who's turning the boerewors?", talk: true}
- {said: "All three of us are done now.", do: ["we're ready"]}
- {said: "The cowboy climbed on and rode to town.", story: "The cowboy climbed on and rode to town."}
- {said: "He rode it straight into the saloon.", story: "He rode it straight into the saloon."}
- {said: "It swallowed his whistle.", story: "It swallowed his whistle."}
- {said: "Annelie and Sipho both have him riding it.", do: ["Annelie is with Sipho"]}
- {said: "Ja, that's right.", do: ["yes"]}
- {said: "Narrator, when is load shedding tonight?", cannot: true}
- {said: "Right, we're ready when you are.", do: ["we're ready"]}
- {said: "They made the ostrich sheriff. The End.", story: "They made the ostrich sheriff. The End."}
- {said: "The sheriff arrested them both. The End.", story: "The sheriff arrested them both. The End."}
- {said: "The ostrich became the new sheriff. The End.", story: "The ostrich became the new sheriff. The End."}
- {said: "Lekker, that's correct.", do: ["yes"]}
- {said: "Eish, I'm bad at titles.", talk: true}
- {said: "Call it Sheriff Longneck.", story: "Sheriff Longneck."}
- {said: "Yes please, let's hear the whole thing.", do: ["yes"]}
- {said: "Narrator, who came last?", do: ["Narrator, what's the score"]}
- {said: "Narrator, thanks hey, we're going to eat now. Bye.", do: ["Narrator, goodbye"]}
