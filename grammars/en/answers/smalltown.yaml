answers:
- asks: [how do I take a turn, what do I do on my turn, what am I supposed to do now, how do I play my cards]
  answer: Name one Character, and if you like an Activity and a Setting. Tell a scene about them, and say "end scene".
- asks: [what happens if I pass, can I skip my turn, what if I have no character, what if I can't think of anything]
  answer: You can pass, which skips your whole turn and scores nothing. If everyone passes in a row, the Epilogue begins.
- asks: [can I play two characters, how many cards can I play, do I have to play a setting, do I have to use all my cards, can I play just one card]
  answer: Exactly one Character, and at most one each of Activity, Setting and Enhance.
- asks: [how long should a scene be, how much do I have to say, is there a time limit, can it be one sentence]
  answer: As long as you like. There's no clock.
- asks: [what's the Pool for, can I use cards from the middle, can anyone take from the Pool]
  answer: The Pool is shared. You can play or draw from it as well as from your hand, and it is filled up again.
- asks: [what does qualify mean, how do I qualify, what's a shared plotline, why do we need to qualify, what is a plotline, what does sharing a plotline mean]
  answer: You qualify by enhancing somebody's scene, or by picking up their plot in one of yours. Only those who qualify can win.
- asks: [what is the Epilogue, how much longer is this going to take, how many rounds are there, how long does the game last]
  answer: When the last Character is drawn, the Epilogue gives everyone one closing scene. You can also ask me to start the Epilogue now.
- asks: [how many cards can I hold, when do I get new cards, how many do I draw]
  answer: Four at most. After your scene you draw a Character, and then up to three other cards.
- asks: [can I swap a card I don't like, can I trade one, can I get rid of a card, can I trade with another player]
  answer: After your scene and before you draw, you may swap one card for a Pool card of the same deck.
- asks: [can I invent people who aren't on the cards, am I allowed to kill off a character, does my scene need to follow on from the last one, can I make things up]
  answer: The rules only ask for a scene with your cards. The rest is up to you, and building on another's plot qualifies you.
- asks: [what are the points on the cards for, how do I work out the points, do I add the cards up]
  answer: Add up the numbers on the cards that you play. They are your points.
- asks: [can I enhance my own scene, can two people enhance, who can add to a scene, do I need a special card to add something]
  answer: Only other players add to a scene. It takes one Enhance card, and then one more Character, Activity and Setting can join it.
- asks: [do we have to stick to the plot, what's the plot card for, what are the topics for, what does guidance mean]
  answer: In the cooperative game the story has to cover the plot's topics. In the competitive game, following the plot card earns its points.
- asks: [what's change story for, what if I don't like where the story is going, what if something makes me uncomfortable]
  answer: Anyone can say "change story", and nobody asks why. The scene is erased and told afresh.
- asks: [how do I finish my scene, what do I say when I'm done, how do you know I've finished]
  answer: Say "end scene".
- asks: [what's the difference between cooperative and competitive, what's the difference, what does cooperative mean, what does competitive mean]
  answer: Cooperative, you all win if everyone qualifies and the plot is covered. Competitive, the qualified player with the most points wins.
- asks: [what breaks a tie, what if we have the same points]
  answer: The most points from Activity cards. If that ties too, the win is shared.
- asks: [what's an episode, what's the difference between standard and an episode]
  answer: An episode gives you a premise to start from, and plots that suit it.
- asks: [can somebody join halfway through, can we add a player later, can people leave early]
  answer: Not in this game, since the cards are dealt for the players who began it.
- asks: [what's a Setting card, what's an Activity card, what's a Character card, what kinds of card are there]
  answer: A Character is who the scene is about, an Activity is what they do, and a Setting is where. An Enhance card adds to another player's scene.
- asks: [what happens when the cards run out, what if the deck is empty]
  answer: When the last Character is drawn, the Epilogue begins.
