a_turn: Name one Character, and if you like an Activity and a Setting. Tell a scene about them, and say "end scene".
passing: You can pass, which skips your whole turn and scores nothing. If everyone passes in a row, the Epilogue begins.
cards_a_turn: Exactly one Character, and at most one each of Activity, Setting and Enhance.
length: As long as you like. There's no clock.
pool: The Pool is shared. You can play or draw from it as well as from your hand, and it is filled up again.
qualifying: You qualify by enhancing somebody's scene, or by picking up their plot in one of yours. Only those who qualify can win.
epilogue: When the last Character is drawn, the Epilogue gives everyone one closing scene. You can also ask me to start the Epilogue now.
hand_size: Four at most. After your scene you draw a Character, and then up to three other cards.
swapping: After your scene and before you draw, you may swap one card for a Pool card of the same deck.
inventing: The rules only ask for a scene with your cards. The rest is up to you, and building on another's plot qualifies you.
points: Add up the numbers on the cards that you play. They are your points.
enhancing: Only other players add to a scene. It takes one Enhance card, and then one more Character, Activity and Setting can join it.
plot: In the cooperative game the story has to cover the plot's topics. In the competitive game, following the plot card earns its points.
change_story: Anyone can say "change story", and nobody asks why. The scene is erased and told afresh.
end_scene: Say "end scene".
modes: Cooperative, you all win if everyone qualifies and the plot is covered. Competitive, the qualified player with the most points wins.
tie: The most points from Activity cards. If that ties too, the win is shared.
episode: An episode gives you a premise to start from, and plots that suit it.
joining: Not in this game, since the cards are dealt for the players who began it.
card_kinds: A Character is who the scene is about, an Activity is what they do, and a Setting is where. An Enhance card adds to another player's scene.
empty_deck: When the last Character is drawn, the Epilogue begins.
