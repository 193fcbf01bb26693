# Model-written and model-labelled, from the host's lines alone.
people: "Three adults from an English class in Toronto, from Spain, Japan and Morocco"
start: {seed: 106}
moments:
- {said: "Sorry, can you say again the names of the games?", do: ["Narrator, repeat"]}
- {said: "We like to try the Same Page, please.", do: ["Same Page"]}
- {said: "I am Marta, and next is Hiroshi, and then Youssef.", do: ["Marta, Hiroshi and Youssef"]}
- {said: "Yes, is correct, only three.", do: ["yes"]}
- {said: "For me it's no problem, you can record.", do: ["yes"]}
- {said: "Narrator, please, more slowly.", do: ["Narrator, slower"]}
- {said: "Narrator, what was the sentence? I didn't catch.", do: ["Narrator, what was the last sentence"]}
- {said: "Okay, we have finished to write.", do: ["we're ready"]}
- {said: "They cut it in two halves with a ruler.", story: "They cut it in two halves with a ruler."}
- {said: "So, my sentence is, their father came and ate it.", story: "Their father came and ate it."}
- {said: "They decided to cut the pizza in half.", story: "They decided to cut the pizza in half."}
- {said: "Marta and Youssef have the same idea, no?", do: ["Marta is with Youssef"]}
- {said: "Yes, now it's good.", do: ["yes"]}
- {said: "How do you say, the bigger piece? Bigger, yes?", talk: true}
- {said: "Narrator, is it a problem if the grammar is not correct?", answer: ["whatever the words", "doesn't matter", "no problem", "not a problem", "spelling", "meaning"]}
- {said: "Everybody is ready now.", do: ["we're ready"]}
- {said: "But one half was a little bigger.", story: "But one half was a little bigger."}
- {said: "The small sister said her half is smaller.", story: "The small sister said her half is smaller."}
- {said: "Then the cat took both pieces.", story: "Then the cat took both pieces."}
- {said: "Hiroshi and Youssef should be together, both say one half is bigger.", do: ["Hiroshi is with Youssef"]}
- {said: "Exactly.", do: ["yes"]}
- {said: "Narrator, who has more points until now?", do: ["Narrator, what's the score"]}
- {said: "We are ready for read.", do: ["we're ready"]}
- {said: "Their mother ate the bigger half. The End.", story: "Their mother ate the bigger half. The End."}
- {said: "Sorry, one moment, I cannot read my own writing.", talk: true}
- {said: "The mother came and she ate the big half. The End.", story: "The mother came and she ate the big half. The End."}
- {said: "They never ordered pizza again. The End.", story: "They never ordered pizza again. The End."}
- {said: "Yes, perfect.", do: ["yes"]}
- {said: "Maybe, The Pizza War.", story: "The Pizza War."}
- {said: "Yes, we want to listen it.", do: ["yes"]}
- {said: "Narrator, who was the winner?", do: ["Narrator, what's the score"]}
- {said: "Narrator, can you translate it in Spanish?", cannot: true}
- {said: "Narrator, we want one more time the same game.", do: ["Narrator, play again", "Same Page"]}
