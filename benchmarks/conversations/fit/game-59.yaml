# Model-written and model-labelled, from the host's lines alone.
people: "Colleagues from Poland, Japan and Spain, with English as a second language"
start: {seed: 305}
moments:
- {said: "We would like to play the second one, please.", do: ["Bring Your Own Book"]}
- {said: "Our names are Mateusz, Yuki and Carmen.", do: ["Mateusz, Yuki and Carmen"]}
- {said: "Yes, is everybody.", do: ["yes"]}
- {said: "We prefer not, thank you.", do: ["no"]}
- {said: "Narrator, what means goblin?", cannot: true}
- {said: "I take the astronaut.", do: ["one"]}
- {said: "I have found something.", do: ["I've got it"]}
- {said: "Me also, I am ready.", do: ["I've got it"]}
- {said: "Yes, we two have it.", do: ["yes"]}
- {said: "Please mind the gap.", story: "Please mind the gap."}
- {said: "Sorry, one moment, I lost the page.", talk: true}
- {said: "There is no parking in the old town.", story: "There is no parking in the old town."}
- {said: "Narrator, can you say again the two answers?", do: ["Narrator, read them again"]}
- {said: "For me the winner is Carmen.", do: ["Carmen"]}
- {said: "The neighbour, please.", do: ["two"]}
- {said: "Okay, I have a good one.", do: ["I've got it"]}
- {said: "Narrator, everybody has found.", do: ["Narrator, everyone's got it"]}
- {said: "He does not need water for several months.", story: "He does not need water for several months."}
- {said: "In my book is written, the eggs hatch in spring.", story: "The eggs hatch in spring."}
- {said: "I choose the eggs.", do: ["Mateusz"]}
- {said: "Narrator, how many cards we need for win?", do: ["Narrator, how many cards to win"]}
- {said: "Number one, the lobster.", do: ["one"]}
- {said: "Here, I got it.", do: ["I've got it"]}
- {said: "Narrator, we can start the reading.", do: ["Narrator, everyone's got it"]}
- {said: "I would like to speak with your manager.", story: "I would like to speak with your manager."}
- {said: "The water is very pleasant in August.", story: "The water is very pleasant in August."}
- {said: "Yuki. No, sorry, I mean Mateusz.", do: ["Mateusz"]}
- {said: "Narrator, sorry, we must finish, lunch break is over.", do: ["Narrator, end the game"]}
- {said: "Yes, finish please.", do: ["yes"]}
- {said: "Yes, we want to hear.", do: ["yes"]}
- {said: "Narrator, thank you, see you tomorrow.", do: ["Narrator, goodbye"]}
