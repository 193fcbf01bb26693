answers: [smalltown]

slots:
  card: {takes: one, of: cards}
  other_card: {takes: one, of: cards}
  cards: {takes: list, of: cards}
  townie: {takes: one, of: town}
  plot: {takes: one, of: plots}
  plots: {takes: list, of: plots}
  topics: {takes: list, of: topics}
  episode: {takes: one, of: episodes}

rules:
  we_will: "[let's|we'll|we|i'll|i|we want to|we'd like to|i'm going to|i want to|i'd like to]"
  choose: "<we_will> [play|do|take|pick|choose|have|go with|go for|want|like|try|make it]"
  play: "(<we_will> play|(i|i'll|let's|i'm going to|i want to|i'd like to) (use|choose|pick|go with)|i'm (playing|using|going with|putting down)|i'll put down|playing)"
  enhances: "(enhances|enhance|will enhance|is enhancing|am enhancing|wants to enhance|want to enhance|would like to enhance|joins in|join in|will join in) [it|that|this|the scene]"
  adds: "(adds|add|will add|is adding|am adding|wants to add|brings in|bring in)"
  pool: "[the] (pool|poll|pull|middle)"
  plotline: "[a|the|another|their|his|her] (plotline|plot line|storyline|story line)"
  plot_card: "([the|our] plot [structure] [card]|the guidance)"
  erase: "(erase|delete|remove|take out|cut [out]|get rid of|drop|lose)"
  not_all: "[no] [not (the whole (thing|scene)|all of it)] (just|only)"
  about: "(about|what's|describe|explain|read [me|us]|what does) [the card]"

questions:
  mode: {mode: answer, bare: [cooperative, competitive, suggest, printed, explain_scoring]}
  episode: {mode: answer, bare: [standard_game, choose_episode, suggest, "no", printed, townsfolk, places, own_hands]}
  plot: {mode: answer, bare: [choose_plots, other_episode, other_plots, any_plot, about_plot, printed, own_hands]}
  starter: {mode: answer, bare: [choose_starter, any_starter, starts, add_plot, change_plot, printed, own_hands]}
  first_title: {mode: reading, like: title, names_it: true, bare: [pass, hang_on, is_it_me], unlike_story: [starts], in_talk: [starts]}
  keeping: {mode: answer, bare: [keep, keep_for_me, my_cards, about_card]}
  choosing: {mode: answer, bare: [play, play_from_pool, name_cards, pass, my_cards, pool, about_card, who_is, our_plot, topics_left, what_happened, plotline, guidance, covered, not_covered, always_draw, printed, hang_on]}
  calling: {mode: answer, bare: [call_points, number_of_points, ready, pass, last_character, plotline, who_is, what_happened, hang_on]}
  scene: {mode: scene, like: sentence, bare: [end_scene, hang_on, is_it_me, pass, call_points, last_character]}
  more: {mode: scene, bare: ["no", "yes", end_scene, finished, hang_on]}
  enhancing: {mode: answer, bare: ["no", "yes", nobody_adds, contribute, yes_with_cards, contribute_printed, volunteer, name_volunteer, play, my_cards, pool, about_card, plotline, guidance, covered, not_covered, call_points, last_character, not_finished, also_play, draw, last_round]}
  adding: {mode: answer, like: choosing, bare: [name_cards, play, contribute, "no", pass, never_mind, my_cards, pool, about_card, also_play, nobody_adds]}
  adding_points: {mode: answer, like: calling, bare: [call_points, number_of_points, ready, never_mind]}
  points_due: {mode: answer, like: calling, bare: [call_points, number_of_points, ready, "no", pass, never_mind, contribute_printed, volunteer, last_character, not_finished, hang_on]}
  drawing: {mode: answer, bare: ["yes", "no", enhance_after_all, draw, take, swap, draw_character, stop_drawing, always_draw, my_cards, pool, about_card, plotline, guidance, covered, not_covered, not_finished]}
  ruling: {mode: answer, takes_reasons: true, bare: ["yes", "no", all_did, plotline, no_plotline, guidance, covered, covered_all]}
  which: {bare: [that_place, dearest, worth_of_each]}
  offer_recap: {bare: [guidance]}
  confirm_erase: {mode: answer, like: confirm_end, bare: ["yes", "no", never_mind, only_that_sentence, only_that_passage]}
  tally: {mode: answer, bare: [number_of_points, call_points, "no", no_points]}

commands:
  cooperative:
    does: Everyone wins or loses together. Before the first scene
    examples: ["cooperative", "let's play together"]
    templates: ["<choose> (cooperative|co operative|cooperatively|co op|coop|together|as a team) [mode|game]"]
  competitive:
    does: The most points win. Before the first scene
    examples: ["competitive"]
    templates: ["<choose> (competitive|competitively|compete|against each other|for points) [mode|game]"]
  standard_game:
    answer: true
    does: Plays without an episode
    examples: ["the standard game"]
    templates: ["<choose> [just] [the|a] (standard|normal|regular|usual|basic) [game|one]", "no episode"]
  choose_episode:
    fills: [episode]
    answer: true
    does: Plays an episode
    examples: ["the mystery episode", "comedy"]
    templates: ["<choose> {episode} [episode|one]"]
  other_episode:
    polite: true
    does: Changes the episode, until the plot is chosen
    examples: ["switch to comedy"]
    templates: ["(switch|change|swap) [it|the episode] to {episode} [episode|one]", "<choose> {episode} [episode|one] instead", "(do|play|have) {episode} [episode|one]", "(not|(i|we) don't (want|like)) {text} [let's|can we] (do|play|have) {episode} [episode|one]"]
  choose_plots:
    fills: [plots]
    needs_quiet: true
    answer: true
    does: Chooses one plot or several
    examples: ["Whodunit", "the second one", "Underdog and Snowball"]
    templates: ["<choose> {plots} [plot|one]"]
  suggest:
    does: Has the host suggest a mode, or the standard game
  other_plots:
    asked: true
    answer: true
    does: Offers three other plots
    examples: ["other plots"]
    templates: ["[give us|offer|read|any] [three|some] (other|more|different|the next) (plots|ones|three)", "(three more|more|others|none of those|something else|what else [is there])"]
  any_plot:
    answer: true
    does: Lets the host choose the plot
    examples: ["you choose"]
    templates: ["(you (choose|pick|decide)|surprise us|any [one|plot|of them]|[a] random [one|plot])"]
  add_plot:
    does: Adds a plot, before the first scene
    examples: ["add the plot Underdog"]
    templates: ["add [the plot] {plots} [plot]"]
  change_plot:
    does: Replaces the plot, before the first scene
    examples: ["change the plot to Underdog"]
    templates: ["(change|switch|swap) (the|our) plot (to|for) {plots}", "[no] [no] [not {plot}] (just|only|we (just|only) want) {plots}"]
  other_plot:
    informs: true
    examples: ["change the plot"]
    templates: ["(change|switch|swap) (the|our) (plot|plots)"]
  choose_starter:
    gives_a_reason: true
    fills: [name]
    answer: true
    examples: ["Maya"]
    templates:
      - "[it's|it was|that's|that would be|probably] {name} [did|has]"
      - "{name} (finished|(listened|(was|am|is) listening|(have|has) been listening) to) (an|my) (audiobook|audio book) [this morning|today|yesterday|last night|earlier]"
  any_starter:
    answer: true
    does: Lets the host choose who starts
    examples: ["anyone can start"]
    templates: ["(you (choose|pick|decide)|anyone can (start|go first)|it doesn't matter|we don't (mind|care|know|remember)|(no one|none of us) [has|did|reads])"]
  starts:
    does: Says who tells the first scene
    examples: ["Maya starts"]
    templates: ["{name} (starts|start|will start|goes first|go first|should (start|go first)|begins)", "it's {name} who (starts|goes first)"]
  printed:
    does: Plays with the printed box, before the first scene
    examples: ["we have the cards"]
    templates: ["<printed_cards>"]
  own_hands:
    does: Each player chooses their first four cards
    examples: ["we'll choose our own cards"]
    templates: ["(<we_will>|let us) (choose|pick) (our|my) [own] (cards|hands|hand)"]
  keep:
    personal: true
    whose: turn
    needs_quiet: true
    answer: true
    does: Keeps four of the first eight cards
    examples: ["I keep cards one, five, six and seven"]
    templates: ["[<we_will> (keep|take|choose|pick)] {cards}"]
  keep_for_me:
    whose: turn
    answer: true
    does: Lets the host choose the first hand
    examples: ["choose for me"]
    templates: ["(you (choose|pick|decide)|choose|pick) [for me]"]
  play:
    personal: true
    whose: turn
    fills: [cards]
    surely_names: cards
    otherwise: ready  # the host cannot know every printed card
    needs_quiet: true
    does: Plays cards from your hand or the Pool, by name or by number. Before the scene, changes those just played
    examples: ["I play card one", "I play Tammy, the Library and Hide Something", "I'll use cards one, two and three"]
    said_back: I play {cards}
    templates: ["<play> {cards} [from my hand]", "{name} (plays|will play|is playing) {cards}"]
  play_from_pool:
    personal: true
    whose: turn
    examples: ["I play Fred from the Pool"]
    templates: ["<play> {cards} from <pool>", "(can|could|may) i (have|take|play|use) {cards} from <pool>"]
  name_cards:
    whose: turn
    needs_quiet: true
    answer: true
    statement: true
    examples: ["cards one, two and three"]
    said_back: I play {cards}
    templates: ["[just] {cards}"]
  that_place:
    answer: true
    examples: ["the one in my hand"]
    templates: ["the one (in|from) (my hand|<pool>)", "(mine|my one|my own [one]|the one i (have [got]|hold))"]
  dearest:
    answer: true
    examples: ["whichever is worth more"]
    templates: ["(whichever [one] is|the one [that's]) worth (more|[the] most) [points]", "the (higher|highest|better|best) [scoring] one", "the one with (more|[the] most) points"]
  worth_of_each:
    informs: true
    answer: true
    examples: ["what are they worth"]
    templates: ["(what|how (much|many [points])) (are they|is each [one]) [each] [worth] [each]", "which [one] (is worth more|has more points)", "what's the difference"]
  garbled_play:
    answer: true
    statement: true
    examples: ["I play Tammy and something"]
    templates: ["(i|i'll) (play|add) {text}"]
  more_cards:
    answer: true
    examples: ["and Confess"]
    templates: ["(and|plus|also|with) {cards} [i said]", "{card} and {cards}"]
  also_play:
    personal: true
    whose: turn
    needs_quiet: true
    does: Adds a card to those just played, before the scene
    examples: ["I wanted Confess as well"]
    templates: ["[hang on|wait] (i (wanted|meant to play|said|forgot)|you (missed|forgot)) {cards} [as well|too]", "(add|also play) {cards} [as well|too]"]
  pass:
    personal: true
    does: Skips your turn
    fills: ["name?"]
    answer: false
    examples: ["Sam passes"]
    templates: ["{name} (passes|is passing|will pass)", "skip {name}"]
  end_scene:
    personal: true
    whose: turn
    does: Ends your scene, or your part of one
    examples: ["end scene"]
    usual: ["end of scene"]
    templates: ["(end|and|ends|ended|in) [of|the|my|of the|of my] (scene|seen|seem)", "(scene over|that's (my|the) scene|that's the end of (my|the) scene|endscene)"]
  finished: {answer: false, personal: true}
  contribute:
    akin: volunteer
    fills: [name, cards]
    surely_names: cards
    whose: speaker
    needs_quiet: true
    does: Adds cards to another player's scene. The host finds the Enhance card
    examples: ["Ben enhances with Fred", "Sam adds the Graveyard"]
    said_back: "{name} enhances with {cards}"
    templates: ["[yes] {name} <enhances> (with|using) {cards} [from <pool>]", "[yes] {name} <adds> {cards} [from <pool>]", "yes {name} will (do|play|use) {cards}"]
  yes_with_cards:
    answer: true
    needs_quiet: true
    examples: ["yes, Fred and the Library"]
    templates: ["<yes_word> [with] {cards}"]
  enhance_after_all:
    answer: true
    examples: ["hang on, I wanted to enhance"]
    templates: ["(wait|hang on|hold on) [no] i (do|would|did)", "i (want|wanted|would like|was going) to (enhance|join in|add to) [it|that|the scene]"]
  contribute_printed:
    akin: volunteer
    fills: [name]
    whose: speaker
    answer: true
    examples: ["Ben enhances for three points"]
    templates: ["{name} (<enhances>|<adds>) [with|for] {count} (point|points)", "{name} (<enhances> with|<adds>) {text}"]
  volunteer:
    fuller: contribute
    akin: contribute
    whose: speaker
    fills: [name]
    needs_quiet: true
    does: Offers to add to the scene. The host then says what you could add
    examples: ["Ben enhances"]
    templates: ["[yes] {name} (<enhances>|will|would|would like to|wants to|does|do|<adds> (something|a card|to it))"]
  name_volunteer:
    whose: speaker
    answer: true
    examples: ["Ben"]
    templates: ["[yes] {name}", "[yes] {name} me [me]"]
  nobody_adds:
    answer: true
    examples: ["nobody"]
    usual: ["not this time", "no one"]
    templates: ["[no] (no one [else] [is (enhancing|adding [anything]|joining in)|wants to|has anything]|not this time|move on|we're good|that's (all|it)|no takers|pass|we pass|skip (it|that))", "i don't want to (add anything|enhance)"]
  draw:
    personal: true
    fills: ["count?"]
    whose: turn
    does: Draws from the decks
    examples: ["draw from the deck", "draw two cards"]
    templates: ["<we_will> draw [[my|the] cards|the rest] [from the (deck|decks|pile)] [for me]", "<we_will> draw one", "(and [for] me|me too|[the] same for me)", "<we_will> (draw|take) {count} [card|cards] from the (deck|decks)", "<we_will> draw {count} (card|cards)"]
  draw_character:
    personal: true
    whose: turn
    does: Draws only your Character, so that you can take from the Pool next
    examples: ["draw a Character"]
    templates: ["<we_will> draw [me] (a|my|the) character [first] [from the deck]"]
  take:
    personal: true
    polite: true
    fills: [cards]
    whose: turn
    needs_quiet: true
    does: Draws from the Pool
    examples: ["take Fred from the Pool"]
    templates: ["<we_will> (take|draw|pick up|grab|have|want) {cards} [(from|out of) <pool>]", "give me {cards} from <pool>", "<we_will> (take|have) {cards} [from <pool>] and [you [can]] draw (the rest|the other [one])"]
  swap:
    personal: true
    whose: turn
    does: Swaps a card in your hand for one in the Pool, before drawing
    examples: ["swap Tell a Lie for Confess"]
    templates: ["<we_will> (swap|exchange|trade|switch) {card} (for|with|and) {other_card} [from <pool>]", "change {card} (to|for) {other_card}"]
  stop_drawing:
    personal: true
    whose: turn
    answer: true
    does: Draws no more
    examples: ["that's enough"]
    templates: ["(that's (enough|all|it)|no more [cards]|don't draw [any|one|a card|any more]|i'm (done|fine|good)|done|keep (it|my hand)|i'll keep (it|my hand|these))"]
  always_draw:
    does: The host draws for everyone without asking
    examples: ["always draw for us"]
    templates: ["[yes] always draw [for (us|everyone|me)]", "draw for us (automatically|every time|from now on)", "(stop asking|don't ask) [us] (about drawing|before drawing|if we want (a card|to draw))"]
  ask_to_draw:
    does: The host asks before drawing again
    examples: ["ask before you draw"]
    templates: ["ask [us] before (you draw|drawing)", "(stop drawing|don't [always] draw) for us"]
  call_points:
    adds_up: true
    fills: ["name?", count]
    whose: turn
    does: With the printed box, gives the points of the cards just played
    examples: ["eight points", "that's 5 points"]
    templates: ["[that's|that was|it's|i have|i've got|i play|i played|i scored|worth|that makes] {count} [story] (point|points)", "{name} (played|scored|plays|scores) {count} (point|points)"]
  number_of_points:
    whose: turn
    answer: true
    examples: ["eight"]
    templates: ["[it's|i have|that's] {count}"]
  no_points:
    whose: turn
    answer: true
    examples: ["none"]
    templates: ["(none|(i|we) didn't (use|have|play) any)"]
  ready:
    fills: []
    whose: turn
    answer: true
    does: With the printed box, starts the scene and leaves its points for the end
    examples: ["I'm ready"]
    templates: ["[i'm] ready", "(i'll count later|points later)", "<play> {text}"]
  last_character:
    does: With the printed box, brings on the Epilogue
    examples: ["that was the last Character"]
    templates: ["[that was|that's|it's|this is|(i|we) (drew|took)] the last character [card]", "(the character deck is empty|no more characters)"]
  last_round:
    examples: ["start the Epilogue"]
    templates: ["[yes] (start|begin|do|play|have|go to|go on to|skip to|jump to|time for) the epilogue", "(skip|jump|go) to the (end|ending)"]
  last_round_first:
    templates: ["[start|begin|do|play|have|go to|go on to] [the] epilogue [first]"]
  plotline:
    gives_a_reason: true
    does: Qualifies a player who built on another's plot
    fills: [names]
    examples: ["Ben shared a plotline"]
    templates: ["({names}|<everyone>) [has|have] (shared|made a shared|created a shared) <plotline> [with {others}]", "{names} (used|built on|picked up|<are> (using|building on|picking up|following on from)) {others}'s (plot|plotline|story) [by the way|there|in (my|that|the) [last] scene]"]
  no_plotline:
    does: Takes that back
    fills: [names]
    examples: ["Ben didn't share a plotline"]
    templates: ["{names} (didn't share|hasn't shared|haven't shared) <plotline>"]
  guidance:
    does: Gives a player the plot card's points
    fills: [names]
    examples: ["Maya used the plot card"]
    templates: ["{names} [has|have] (used|followed) (<plot_card>|{plot} [plot|card]) [too|as well]", "{names} should (get|have) the plot [card] points [too|as well]"]
  no_guidance:
    does: Takes that back
    fills: [names]
    examples: ["Maya didn't use the plot card"]
    templates: ["{names} didn't (use|follow) (<plot_card>|{plot} [plot|card])"]
  covered:
    needs_quiet: true
    gives_a_reason: true
    does: Ticks off topics of the plot
    examples: ["we covered the twist"]
    templates: ["[but] (we|we've|i|i've|that|(my|that|this|the last) (scene|bit|part)) [just|already] (covered|covers|did|done) {topics} [ages ago|earlier|before|a while (ago|back)]", "{topics} (is|are|was|were) covered", "(tick|check|cross) off {topics}"]
  not_covered:
    does: Takes that back
    examples: ["we didn't cover the twist"]
    templates:
      - "we (didn't cover|haven't covered) {topics}"
      - "[wait] we (haven't (done|had|covered)|didn't (do|have)) {topics} [yet]"
      - "{topics} (isn't|wasn't|aren't|hasn't been) (covered|done) [yet]"
  covered_all:
    does: Ticks off every topic
    examples: ["we covered all the topics"]
    templates: ["(we|we've) covered (everything|them all|all [of] [the] topics|every topic|all of them)", "[<yes_word>] [(we|we've) (did|done|covered)] all (two|three|four|five|six|of them|(two|three|four|five|six) of (them|those))"]
  my_cards:
    whose: speaker
    informs: true
    does: Reads a hand, with each card's number, type and points
    fills: ["name?"]
    examples: ["what are my cards", "what are Ben's cards"]
    templates:
      - "(what are|what's in|what's|read [me]|hear) my (cards|hand) [again]"
      - "(what are|what's in|what's|read [me]) {name}'s (cards|hand) [again]"
      - "what [cards] (do i (have|hold)|have i got|am i holding) [again]"
      - "what [cards] does {name} (have|hold)"
      - "what my cards are"
      - "what i (have|hold)"
      - "my (cards|hand) [again]"
      - "read mine [again]"
      - "(what am i left with|what (have i got|do i have) left)"
      - "which (ones|cards|of (those|them|these|mine|my cards)) are [the] (characters|activities|settings)"
      - "(have i got|do i have) (an|any|one of those) enhance (card|cards)"
  pool:
    informs: true
    does: Reads the Pool
    examples: ["what's in the Pool"]
    templates: ["(what's in|what's|read [me]|hear|what cards are in) <pool> [again]"]
  on_the_table:
    informs: true
    does: Reads the cards of the scene being told
    examples: ["what's on the table"]
    templates: ["what's (on the table|in play|been played)", "(what|which) cards (did i play|were played|are (in play|on the table))", "what did i play"]
  cards_left:
    informs: true
    does: Says how near the Epilogue is
    examples: ["how many Characters are left"]
    templates: ["how many (cards|characters|character cards) [are] left", "how long until the epilogue"]
  about_card:
    akin: who_is
    fills: [card]
    informs: true
    does: Reads a card, with its points and advice
    examples: ["tell me about Confess"]
    templates: ["[tell (me|us) [more]] <about> {card} [say|do|mean|card]"]
  who_is:
    akin: about_card
    informs: true
    does: Describes a character or a place
    fills: [townie]
    examples: ["who is Misha"]
    templates:
      - "(who's|where's) {townie} [again]"
      - "who's (this|that) {townie} [(fellow|guy|person|character|woman|lady|chap)] [again|anyway]"
      - "what's {townie} like"
      - "[tell (me|us) [more]] <about> {townie}"
      - "who {townie} is"
  townsfolk:
    informs: true
    does: Names the six characters
    examples: ["who lives in town"]
    templates: ["who (lives in|is in) (town|smalltown|small town|the town)", "(who are|list|name|introduce|review) the (characters|people|townsfolk|cast)"]
  places:
    informs: true
    does: Names the six settings
    examples: ["what are the places"]
    templates: ["(what are|list|name|review) the (places|settings|locations)", "(what|which) (places|settings) are there"]
  our_plot:
    informs: true
    does: Gives the plot, its advice and its open topics
    examples: ["what's our plot"]
    templates: ["(what's|what are|read|about) (our|the) (plot|plots|plot card|episode|premise) [again]"]
  about_plot:
    fills: [plot]
    informs: true
    does: Reads any plot card
    examples: ["tell me about Whodunit"]
    templates: ["[tell (me|us) [more]] <about> {plot} [plot]"]
  topics_left:
    informs: true
    does: Names the plot's open topics
    fills: []
    examples: ["which topics are left"]
    templates:
      - "(which|what) topics (are left|are [still] open|remain|do we [still] need)"
      - "what's left to cover"
      - "what are the topics"
      - "((have|did) we (done|do|had|covered|cover) {topics} [yet]|(is|are) {topics} (covered|done) [yet])"
      - "(which|what) topics (do we|have we|are) [still] (have|need|got|left|there) to cover"
  who_qualifies:
    informs: true
    does: Says who has still to qualify
    examples: ["who has qualified"]
    templates: ["who (has|is|hasn't|isn't) qualified", "who (qualifies|[still] needs to qualify)"]
  what_happened:
    informs: true
    does: Goes through the scenes that a character or place was in
    fills: [townie]
    examples: ["what happened to Tammy"]
    templates: ["what (happened|has happened|is happening) (to|with|at|in) {townie}", "what's happened (to|with|at|in) {townie}", "what (has|did) {townie} (done|do|been up to)"]
  read_scene:
    informs: true
    does: Reads one scene
    fills: ["count?"]
    examples: ["read scene two", "read the last scene"]
    templates: ["(read|repeat|play|what was|what happened in) [me|us] (scene {count}|(the last|that|the previous) scene) [again]"]
  who_can_enhance:
    informs: true
    does: Says who could add to the scene that was just told
    examples: ["who can enhance"]
    templates: ["who (can|could) (enhance [it|this]|do it|join in)", "(has anyone got|does anyone have|who (has [got]|is got)) an enhance card"]
  explain_enhancing:
    informs: true
    does: Teaches enhancing
    examples: ["how does enhancing work"]
    templates: ["how (does enhancing work|do (i|we|you) enhance|do enhance cards work)", "(explain|what's) (enhancing|an enhance card)"]
  read_again:
    examples: ["Maya tells it again"]
    templates: ["{name} (tells|starts) (it|the scene) (again|over)"]
  not_finished:
    templates: ["[i (want|need) to] add (one more (sentence|line|thing)|a (sentence|line|bit)|something) to my (scene|part)"]
  meant_card:
    whose: turn
    needs_quiet: true
    does: Changes a card that was just played, before the scene
    examples: ["I meant the Library"]
    templates: ["[hang on|wait] [no] i meant {cards} [instead|(not|instead of) {text}]", "(can|could) i (have|play|use|do|take|pick|go with) {cards} instead [of {text}]", "put {text} back and (play|use) {cards}", "[hang on|wait] [no] (i want|i'll (have|take|play|use)) {cards} instead [of {text}]", "[no] [make it] {cards} instead of {text}"]
  swap_played:
    answer: true
    examples: ["swap that for Confess"]
    templates: ["[can i|could i|let me|i'll|i want to] (swap|switch|trade|change) {text} (for|to) {cards}"]
  wrong_card:
    informs: true
    does: Says how to change the cards that were just played
    examples: ["I played the wrong card"]
    templates: ["i (played|picked|chose|said) the wrong (card|cards)", "[i (want|need) to|i] (change|take back) my (card|cards)"]
  all_did:
    answer: true
    examples: ["we all did"]
    templates: ["[<yes_word>] [i (think|reckon)|i'd say] (we all|they all|everyone|all of us) (did|have|has) [didn't (we|they)]"]
  not_it:
    templates: ["(take out|cut [out]|remove|lose) (that [last]|the last) (sentence|bit|line)"]
  erase_sentence:
    erases: true
    careful: true
    does: Erases one sentence of the latest scene for good, with its recording
    examples: ["erase the sentence about the dog"]
    templates: ["<erase> (the|that) (sentence|line) (about|with|where) {text}"]
  erase_passage:
    erases: true
    careful: true
    does: Erases the teller's words for good, from the first mention of that on
    examples: ["erase the part about the dog"]
    templates: ["<erase> (the|that) (bit|part|stuff) (about|with|where) {text}"]
  only_that_sentence:
    erases: true
    answer: true
    examples: ["just the last sentence"]
    templates: ["<not_all> (the|that) (last (sentence|bit|part|line)|(sentence|line) (about|with|where) {text})"]
  only_that_passage:
    erases: true
    answer: true
    examples: ["just the part about the dog"]
    templates: ["<not_all> (the|that) (bit|part|stuff) (about|with|where) {text}"]
  explain_scoring:
    templates: ["what do (we|i|you) (need|have) [to do] to win"]
