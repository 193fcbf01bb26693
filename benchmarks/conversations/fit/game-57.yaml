# Model-written and model-labelled, from the host's lines alone.
people: "A primary teacher and her class, playing in teams"
start: {seed: 303}
moments:
- {said: "Settle down please, Year Five.", talk: true}
- {said: "The class voted for Same Page.", do: ["Same Page"]}
- {said: "Mrs Okafor, Hamza, Lily and Jakub.", do: ["Mrs Okafor, Hamza, Lily and Jakub"]}
- {said: "Those are the team captains, yes.", do: ["yes"]}
- {said: "No, we're not allowed to record the children.", do: ["no"]}
- {said: "Pencils moving, please, Jakub's table.", talk: true}
- {said: "Narrator, could you read the opening again for the back row?", do: ["Narrator, what was the last sentence"]}
- {said: "Right, all four teams have finished.", do: ["we're ready"]}
- {said: "Suddenly the king turned into a frog.", story: "Suddenly the king turned into a frog."}
- {said: "Miss, is it us now?", talk: true}
- {said: "We put, his cat turned into a giant frog.", story: "His cat turned into a giant frog."}
- {said: "Green slime went all over the castle.", story: "Green slime went all over the castle."}
- {said: "The castle blew up and a frog fell out.", story: "The castle blew up and a frog fell out."}
- {said: "Jakub had a frog as well, so he goes with us.", do: ["Mrs Okafor, Hamza and Jakub match"]}
- {said: "That's correct now, thank you.", do: ["yes"]}
- {said: "Narrator, Lily's team say they had a sensible sentence, can they have a bonus point?", do: ["Narrator, give Lily a point"]}
- {said: "Pens down, we're ready to share.", do: ["we're ready"]}
- {said: "The frog ordered flies for dinner.", story: "The frog ordered flies for dinner."}
- {said: "The queen screamed and ran away.", story: "The queen screamed and ran away."}
- {said: "Ours is, the queen had to kiss him.", story: "The queen had to kiss him."}
- {said: "The queen gave him a kiss, but it did not work.", story: "The queen gave him a kiss, but it did not work."}
- {said: "Yes, that seems fair to me.", do: ["yes"]}
- {said: "Narrator, Hamza has to go to his violin lesson, so take him out please.", do: ["Narrator, Hamza is leaving"]}
- {said: "Narrator, we've only two minutes until the bell, can this be the last round?", do: ["Narrator, last round"]}
- {said: "I did, yes.", do: ["yes"]}
- {said: "Everybody's finished writing.", do: ["we're ready"]}
- {said: "The queen turned into a frog too. The End.", story: "The queen turned into a frog too. The End."}
- {said: "They both lived in the pond forever. The End.", story: "They both lived in the pond forever. The End."}
- {said: "She became a frog as well. The End.", story: "She became a frog as well. The End."}
- {said: "Lily and Mrs Okafor had the same idea.", do: ["Lily is with Mrs Okafor"]}
- {said: "Perfect.", do: ["yes"]}
- {said: "Hands up if you have an idea for a title.", talk: true}
- {said: "Bless You, Your Majesty.", story: "Bless You, Your Majesty."}
- {said: "Not now, there goes the bell.", do: ["no"]}
- {said: "Narrator, what were the final scores for the chart?", do: ["Narrator, what's the score"]}
- {said: "Narrator, that's all for today, thank you.", do: ["Narrator, goodbye"]}
