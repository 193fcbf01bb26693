# Model-written and model-labelled, from the host's lines alone.
people: "An English grandmother with two small grandchildren"
start: {seed: 301}
moments:
- {said: "Which one's best for little ones, dear?", answer: ["Same Page", "children", "young"]}
- {said: "We'll try the Same Page one, I think.", do: ["Same Page"]}
- {said: "Well, I'm Nana, and this is Poppy and Alfie.", do: ["Nana, Poppy and Alfie"]}
- {said: "That's all of us, Grandad's asleep.", do: ["yes"]}
- {said: "Oh, that would be lovely, their mum will want to hear.", do: ["yes"]}
- {said: "Nana, how do you spell muscles?", talk: true}
- {said: "Narrator, Alfie can't write yet, can he just say his?", answer: ["memory", "aloud", "say it", "out loud"]}
- {said: "I think we've all got something now, dear.", do: ["we're ready"]}
- {said: "Hang on, where have I put my glasses?", talk: true}
- {said: "A tiny mouse rolled up his sleeve and won.", story: "A tiny mouse rolled up his sleeve and won."}
- {said: "Mine says, a mouse beat her and she cried.", story: "A mouse beat her and she cried."}
- {said: "A big dinosaur squashed her hand.", story: "A big dinosaur squashed her hand."}
- {said: "Well, Poppy and I both had a mouse, didn't we?", do: ["Nana is with Poppy"]}
- {said: "That's it, dear, well done.", do: ["yes"]}
- {said: "Narrator, why didn't I get a point?", answer: ["group", "match"]}
- {said: "We're all done, Mister Narrator!", do: ["we're ready"]}
- {do: ["Narrator, my sentence is He got a big gold cheese."]}
- {said: "He eated all the cheese.", story: "He eated all the cheese."}
- {said: "The mouse asked for cheese as his prize.", story: "The mouse asked for cheese as his prize."}
- {said: "Oh no, dear, all three of us had cheese.", do: ["everyone matches"]}
- {said: "Yes, that's better.", do: ["yes"]}
- {said: "Nana, I need a wee.", talk: true}
- {said: "Narrator, hold on a minute, we're popping to the toilet.", do: ["Narrator, pause"]}
- {said: "Narrator, we're back now, carry on.", do: ["Narrator, resume"]}
- {said: "Okay, we're ready again.", do: ["we're ready"]}
- {said: "He shared it with Grandma. The End.", story: "He shared it with Grandma. The End."}
- {said: "Then he did a big burp. The End.", story: "Then he did a big burp. The End."}
- {said: "He gave Grandma half and they were friends. The End.", story: "He gave Grandma half and they were friends. The End."}
- {said: "Alfie and Poppy match, they both shared it.", do: ["Alfie is with Poppy"]}
- {said: "That's right, my love.", do: ["yes"]}
- {said: "What do you want to call it, sweetheart?", talk: true}
- {said: "Um, I want it to be called The Strongest Mouse Ever.", story: "The Strongest Mouse Ever."}
- {said: "Ooh yes, read it to us.", do: ["yes"]}
- {said: "Narrator, say night night, it's their bedtime.", do: ["Narrator, goodbye"]}
