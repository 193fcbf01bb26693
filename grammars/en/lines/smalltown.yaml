title: Smalltown Tales
also_called: [Smalltown, Small Town Tails, the town one]
keywords: town, townsfolk, village, tales
blurb: In Smalltown Tales, you take turns telling scenes about one little town, from cards that I deal.
rules: >-
  On your turn, play one Character, and if you like one Activity, one Setting and one Enhance card, from your hand or the
  shared Pool. Tell a scene from them, and say "end scene". Others may then enhance it, and you draw back up to four cards.
  Anyone can say "change story" at any time, with no reason given, and the scene is erased and told afresh.
rules.scoring: >-
  The cards you play are your points, plus the plot card's if you follow its advice. To qualify, enhance somebody's scene,
  or pick up their plot in one of yours. In the competitive game the qualified player with the most points wins. In the
  cooperative game you all win if everyone qualifies and the story covers every topic of the plot.
rules.ending: When the last Character is drawn, that turn finishes. Then comes the Epilogue, with one closing scene each.
rules.enhancing: >-
  After somebody's scene, you may play an Enhance card from your hand or the Pool. You add a Character, and tell what
  happens. One more Activity and one more Setting can be added too, by you or by the players after you.

introduction: ""
introduction.first: Smalltown Tales. With {names}. Anyone can say "change story" at any time, and nobody asks why.
mode.cooperative: You win or lose together.
mode.competitive: The most points will win.
episode: "{name}. {premise}"
own_hands: You'll each choose your first cards.
plot: {one: "The plot is {plots}.", many: "The plots are {plots}."}
plot.chosen: "{plots} it is."
plot.advice: "{name} is worth {points}. {advice}"
plot.topics: Its topics are {topics}.
topics_left: "Still to cover: {topics}."
how_to_cover: ""
how_to_cover.first: Say "we covered" and a topic to tick it off. At the end I'll ask about whatever could change the result.
topics_left.none: Every topic is covered.
cards_hint: ""
cards_hint.first: Ask me about any card, or who lives in town.

type.character: Character
type.activity: Activity
type.setting: Setting
type.enhance: Enhance card
card: "{name}: {type}, {points}."
card.worth: "{name}: {points}."
card.advice: The topic is {topic}. {advice}
card.numbered: "{number}: {name}, {type}, {points}."
person: "{name} is the {job}. {about}"
person.short: "{name} the {job}"
place: This is {name}. {about}
townsfolk: There's {people}.
places: There's {places}.
offer: "{name}, you drew {cards}."
hand: "{name}'s cards. {cards}"
hand.turn: "{name}, your turn. You hold {cards}."
hand.empty: "{name} holds no cards."
# What the table hears when the line itself goes to a phone.
offer.public: "{name}, your cards are on your phone."
hand.public: "{name}'s cards are on their phone."
hand.turn.public: "{name}, your turn."
hand.empty.public: "{name} holds no cards."
addable.public: "{name}."
addable.none.public: "{name}."
drew.public: "{name} draws."
too_soon: '{name}, your cards are on your phone once you join. Or ask me "what are my cards".'
pool: "In the Pool: {cards}."
pool.described: In the Pool. {cards}
pool.empty: The Pool is empty.
pool.new: "New in the Pool: {cards}."
played: "On the table: {cards}."
played.none: No cards are on the table.
characters_left: {one: 1 Character is left to draw., many: "{count} Characters are left to draw."}
scene: "Scene {number}, by {name}: {text}"
scene.added: "{name} added: {text}"
story_so_far: "Previously, from {name}: {text}"
not_in_story: I haven't heard of {name} in the story yet.

recap.chapter: Chapter {number}
recap.epilogue: Epilogue
recap.told_by: Told by {name}.
recap.told_by.cards: Told by {name}, with {cards}.
recap.enhanced_by: "{name} adds:"
recap.enhanced_by.cards: "{name} adds to it, with {cards}."
recap.cast: The cast
recap.cast_member: "{name}, the {job}."

points.played: "{points}."
points.played.cards: "{cards}, for {points}."
garbled_play: I didn't catch all of those cards. Say them again, or give their numbers.
points.called: "{points} for {name}."
passed: "{name} passes."
cannot_tell: "{name} has no Character to play, and passes."
addable: "{name}, you can choose from {cards}."
addable.none: '{name}, you have nothing that could be added. Say "never mind".'
enhance_card: ""
enhance_card.first: The first to join a scene spends an Enhance card too, and I add that one myself.
could_enhance: "{names} could."
score.on_the_table: The cards on the table count once the scene is over.
added: "{name} adds {cards}, for {points}."
swapped: "{taken} for {given}."
drew: "{name} gets {cards}."
second_enhance: "{card} goes to the Pool."
second_enhance.first: Nobody holds two Enhance cards, so {card} goes to the Pool.
always_draw: I'll draw for you from now on.
ask_to_draw: I'll ask before I draw.
struck: I've dropped that.
change_story: I've erased {part}. The cards stand. Take the story somewhere else.
change_story.untold: None of this scene is kept. Take the story somewhere else.
off_the_record.untold: None of this scene is kept.
what.first_title: the title
sequel: "Last time, the story ended: {text}"
part.scene: "{names}'s scene"
attributed.piece: Those last words are {name}'s.
attributed.part: That telling is {name}'s.
part.passage: "{names}'s scene from that point on"
part.sentence: one sentence of {names}'s scene
refused.no_such_sentence: I can't find that in the latest scene, so I've erased nothing.
help.confirm_erase: Say yes or no, or "{say[only_that_sentence]}", or "{say[only_that_passage]}".
not_kept.cards_first: I didn't take that down, because the cards come first.
not_kept.scene_over: I didn't take that down. To add to the last scene, say "{wake}, I wasn't finished".

plotline: {one: "{names} qualifies.", many: "{names} qualify."}
no_plotline: No shared plotline for {names}.
guidance: "{points} from the plot card for {names}."
no_guidance: No plot card points for {names}.
unqualified: {one: "{names} still needs to enhance a scene or pick up another's plot.", many: "{names} still need to enhance a scene or pick up another's plot."}
all_qualify: Everyone has qualified.
epilogue.name: Epilogue
epilogue.due: That was the last Character. The Epilogue comes after this turn.
epilogue: "It's the Epilogue: one closing scene each."
epilogue.under_way: We're in the Epilogue.
result.all: Everyone qualified, and you covered the whole plot. You all win!
result.unqualified: "{names} didn't build on another's story, so there's no win this time."
result.topics.named: The story didn't cover {topics}, so there's no win this time.
result.how_to_qualify: Only those who enhance a scene or share a plotline can win.
result.topics: Part of the plot went untold, so there's no win this time.
result.nobody: Nobody built on another's story, so nobody wins.
result.passed_over: "{names} didn't qualify."
result.tie_break: Activity points break the tie.

ask.mode: Cooperative, or competitive?
ask.that_mode: Shall we play cooperatively, all on one side?
ask.that_episode: Shall we play the standard game?
ask.episode: "The standard game, or an episode: {genres}?"
ask.only_plots: "{plots}?"
ask.only_plots.first: "Choose a plot: {plots}? You can ask about any of them."
ask.plot: "{plots}?"
ask.plot.first: 'Choose a plot: {plots}? You can ask about any of them, or say "other plots".'
ask.that_plot: Shall we play that one?
ask.starter: Who last read some fiction?
ask.first_title: "{name}, you start. Give the story a title."
ask.keeping: Which four do you keep?
ask.keeping.first: Keep four, with at least one Character. Which?
ask.choosing: ""
ask.choosing.again: "{name}, what do you play?"
ask.choosing.first: Play one Character, and any one Activity and Setting, from your hand or the shared Pool. What do you play?
ask.those_cards: "{name}, do you play {cards}?"
declined.those_cards: I haven't taken that down.
ask.confirm_end: End the game now? Or say "Epilogue first", for one closing scene each.
ask.closing: Your closing scene.
ask.calling: "{name}, your turn. How many points?"
ask.calling.first: "{name}, play your cards, and tell me their points."
ask.scene: Go ahead.
ask.scene.first: Tell your scene, and say "end scene" when you're done.
ask.scene.named: "{name}, tell your scene."
ask.scene.go_on: Go on, {name}.
ask.part: "{name}, tell your part."
ask.part.first: '{name}, tell your part, and say "end scene".'
ask.more: "{name}, is there more?"
reminder.scene: Whenever you're ready, {name}.
ask.enhancing: Would anyone like to enhance it?
ask.enhancing.first: Would anyone like to enhance it, by adding a Character and telling more? To win, you must enhance once, or pick up another player's plot in a scene.
ask.enhancing.open: Would anyone like to join in?
ask.enhancing.open.first: The Enhance card opens this scene to the others. Would anyone like to join in?
ask.enhancing.more: Would anyone else like to add a card?
ask.cards_aloud: Without a phone, everyone will hear them. Shall I read them out?
ask.adding: What do you add?
ask.adding.first_to_join: You need a Character. What do you add?
ask.points_due: "{name}, how many points was that?"
ask.adding_points: "{name}, how many points do you add?"
ask.drawing: "{name}, shall I draw for you?"
ask.drawing.first: "You can swap or take a card from the Pool. Or, {name}, shall I draw for you?"
ask.drawing.rest: Shall I draw the rest?
ask.drawing.full: "{name}, your hand is full. Keep it as it is?"
ask.ruling.plotline: Did {name} share a plotline?
ask.ruling.plotline.first: Did {name} share a plotline, by picking up somebody else's plot?
ask.ruling.guidance: Did {name} follow the plot card, {plot}?
ask.ruling.guidance.first: This earns points, so agree on it. Did {name} follow the plot card, {plot}?
ask.ruling.topic: Did the story cover {topic}?
ask.ruling.all_topics: Did the story cover every topic of your plot?
counted: "{name}: {points}."
ask.ruling.pile: "{name}, how many points are in your discard pile?"
ask.ruling.plot_points: "{name}, how many points from plot cards?"
ask.ruling.activity_points: "It's a tie. {name}, how many of your points are from Activity cards?"
ask.make_it_last: Is it time for the Epilogue?
last_round_begins: We'll go on with the Epilogue.
ask.confirm_last_round: Shall we go on with the Epilogue?

help.mode: Say "cooperative" to win or lose together, or "competitive" to play for points. If you own the game, say "{say[printed]}".
help.episode: Say "{say[standard_game]}", or the kind of episode. You can also ask "{say[townsfolk]}".
help.plot: Name a plot, or more than one. You can also say "{say[other_plots]}" or "{say[any_plot]}".
help.starter: Say who starts. To pick your first cards yourselves, say "{say[own_hands]}".
help.first_title: Say a title after the chime, or "{say[pass]}" to leave it for the end.
help.keeping: Name four cards, or give their numbers, or say "{say[keep_for_me]}".
help.choosing: Say "I play" and your cards, or "{say[pass]}". You can ask "{say[my_cards]}", "{say[pool]}", or about any card.
help.calling: Say the points of your cards, such as "{say[call_points]}", or "{say[pass]}". Tell me when "{say[last_character]}".
help.scene: Tell your scene at your own pace, and then say "{say[end_scene]}".
help.more: Carry on, or say "{say[end_scene]}".
help.enhancing: Say no, or something like "{say[volunteer]}".
help.adding: Name the cards that you add, or say "{say[never_mind]}".
help.points_due: Say the points of the cards just played, or "points later".
help.adding_points: Say the points of the cards that you add.
help.drawing: Say "{say[draw]}", "take" and a card from the Pool, or "swap" one card "for" another. You can also say "{say[always_draw]}".
help.ruling: Say yes or no, as the table sees it.
help.tally: Say a number.

unknown.cards: I don't know a card called {text}.
unknown.town: I don't know {text}. You can ask about {known}.
unknown.plots: I don't know a plot called {text}.
unknown.topics: "{text} isn't a topic of our plot."
unknown.episodes: I have no episode called {text}. There's {known}.

step.ChooseMode: the choice of mode
step.ChooseEpisode: the choice of episode
step.OfferOtherPlots: the other plots
step.ChoosePlots: the choice of plot
step.ChooseStarter: who starts
step.ChooseOwnHands: choosing your own cards
step.Keep: that hand
step.UsePrinted: the change of cards
step.Play: the cards played
step.PlayInstead: the change of cards
step.PlayMore: the last cards played
step.Pass: the pass
step.Tell: the last words of the scene
step.EndPart: the end of the scene
step.ReopenPart: going back into the scene
step.Volunteer: the offer to enhance
step.Contribute: the added cards
step.Contribute.seat: "{name}'s added cards"
step.CloseScene: closing the scene
step.Swap: the swap
step.Take: the card from the Pool
step.DrawFromDeck: the draw
step.StopDrawing: the end of the draw
step.AlwaysDraw: the change to who draws
step.Attribute: whose words those were
step.OwePoints: leaving the points for later
step.CallPoints: those points
step.CallLastCharacter: the last Character
step.RuleForAll: the table's ruling
step.Rule: the table's ruling

refused.story_under_way: That can only change before the first scene.
refused.title_in_one_breath: Say "{wake}, the title is", and then the new one.
refused.printed_box: You have the cards, so I can't see that.
refused.host_has_the_cards: I have the cards, so I keep count of that myself.
refused.plot_points_at_the_end: I'll ask for plot card points at the end.
refused.plot_is_chosen: The plot is already chosen.
refused.no_plot_yet: We haven't chosen a plot yet.
refused.no_other_plots: Those are all the plots of this episode.
refused.plot_not_offered: That plot isn't part of this episode.
refused.plot_not_in_play: That plot isn't in this game.
refused.not_dealt: I deal once we've set up.
refused.not_keeping: The first hands are already chosen.
refused.not_offered: You can only keep cards that you drew.
refused.keep_four: You keep exactly four cards.
refused.keep_a_character: You must keep at least one Character.
refused.two_enhance_cards: Nobody may hold two Enhance cards.
refused.not_choosing: It isn't time to play cards.
refused.not_their_turn: It's {name}'s turn.
refused.scene_has_begun: The scene has begun. To change the cards, first say "{wake}, start my scene over".
refused.not_in_this_game: Nobody can join or leave this game. If a player has gone, say "{wake}, skip" and their name in their turn.
other_plot: Before the first scene, say "{wake}, change the plot to" and its name.
refused.played_already: Your cards are played. Name a card to change, or say "{wake}, undo" and choose again.
refused.not_in_reach: Cards must come from {name}'s hand or the Pool.
refused.one_character: Only one Character can be played at a time.
refused.needs_a_character: A scene needs exactly one Character.
refused.one_of_each_type: Only one card of each type can be played.
refused.scene_too_long: This scene is as long as I can keep, about an hour. Say "end scene".
refused.not_telling: Nobody is telling a scene right now.
refused.nothing_told: There's no such scene yet.
refused.no_enhancing_in_epilogue: Closing scenes can't be enhanced.
refused.not_enhancing: A scene can be enhanced just after it is told, by somebody who can reach an Enhance card and a Character.
refused.teller_adds_nothing: The teller can't add to their own scene.
refused.turn_to_add_has_passed: Cards are added clockwise, once each, and {name}'s turn has passed.
refused.nothing_to_add: "{name} has no cards that could be added."
refused.needs_an_enhance_card: That takes an Enhance card, and there is none in {name}'s hand or the Pool.
refused.one_enhance_a_scene: A scene can have only one Enhance card.
refused.enhancer_supplies_character: The first to join a scene must add a Character.
refused.type_already_added: Only one more card of each type can join a scene.
refused.not_drawing: It isn't time to draw.
refused.no_swap_now: Only the teller may swap, once, before drawing.
refused.swap_hand_for_pool: A swap is one card from your hand for one in the Pool.
refused.swap_same_deck: Both cards must come from the same deck, so a Character swaps only for a Character.
refused.not_in_pool: That card isn't in the Pool.
refused.hand_is_full: A hand holds four cards at most.
refused.character_first: You must draw your Character first. Say "draw a Character", and then take the card.
refused.not_that_deck: You have no card of that deck left to draw.
refused.must_replace: Each card that you added from your hand must be replaced.
refused.epilogue_has_begun: The Epilogue has already begun.
