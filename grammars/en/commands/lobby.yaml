# The spoken start.

answers: [lobby]

rules:
  seat_them: "[yes|no] [but] [add|put|move|seat|you (missed|forgot)]"
  sits: "[[is last|is first] (he|she|they)] [is|are|goes|go|sits|comes|should (be|go)] [sitting] [right|straight]"

questions:
  idle: {mode: waiting}
  resume_game: {mode: answer, bare: ["yes", "no", resume, new_game, choose_game], also: [carry_on], like: confirm_end}
  which_game: {mode: answer, bare: [choose_game, game_and_names, suggest, explain_rules, printed, same_game, same_players, carry_on]}
  who_plays: {mode: reading, bare: [give_names, same_players, introduce, printed, hang_on, help, repeat, undo, goodbye]}
  roster: {mode: answer, bare: ["yes", "no", everyone_is_seated, give_names, introduce, join, leave, sit_after, sit_before, sit_first, sit_last, rename, respell, pronounce, start_over, printed, hang_on, help, repeat, undo, goodbye]}
  recording: {mode: answer, unanimous: true, bare: ["yes", "no", record, record_nobody, about_recordings, record_the_others]}

commands:
  lets_play:
    does: Wakes a host that is idle
    examples: ["let's play"]
    templates: ["(let's|we want to|time to|can we) play [a game|something]", "play [a game|something]", "[we|i] (start|begin|set up|want|would like|fancy|feel like|how about|time for) a game"]
  explain_rules:
    examples: ["what can we play"]
    templates: ["what (can we play|games (are there|do you (have|know)|have you got|can we play)|are the games|is there)"]
  choose_game:
    chains: true
    does: Chooses the game
    fills: [game]
    examples: ["Same Page", "let's play Same Page"]
    templates: ["[[let's|we'll|we want to|we'd like to|i want to|can we] (play|do|try|start|go with|go for|have|pick|choose)|how about|we want|we'd like] {game} [one|game] [again|please|sounds (good|fun)]"]
  game_and_names:
    answer: true
    examples: ["Same Page, with Maya, Ben and Sam"]
    templates: ["[[let's|we'll|we want to|we'd like to] (play|do)] {game} [one|game] [please] [and] (with|it's|we're|there's|the players are) {newcomers}"]
  suggest:
    does: Has the host suggest a game
  same_game:
    does: Chooses the game that was played last
    examples: ["the same game again"]
    templates: ["[[let's|we'll] (play|do)] [the] same (game|one|thing) [again|as (last time|before)]", "[the] same again"]
  same_players:
    does: Seats the players of the last game
    examples: ["same players as last time"]
    templates: ["[the] same (players|people) [as (last time|before)|again]"]
  carry_on:
    does: Starts a new game from where the last story ended
    examples: ["carry on the last story"]
    templates: ["(carry on|continue) [with] (the|our) last story", "[do|write|play|start] (a sequel|part two)"]
  printed:
    chains: true
    does: Uses the table's own printed cards, in a game that has them
    fills: ["game?"]
    examples: ["we have the cards"]
    templates: ["<printed_cards>"]
  not_printed:
    does: Goes back to the host's deck
    examples: ["use your cards"]
    templates: ["use your (cards|deck)", "we don't have the cards"]
  give_names:
    fills: [newcomers]
    does: Names players, clockwise
    examples: ["the players are Maya, Ben and Sam", "my name is Ana"]
    templates: ["(the players are|our names are|my name is|the order (is|should be|goes)) {newcomers} [tonight|today]"]
  introduce:
    gives_a_reason: true
    examples: ["I'm Ana"]
    templates:
      - "(i'm|we're|we have|we've got|it's|there's|this is|next is|and|then|also) {newcomers} [tonight|today]"
      - "{newcomers} (is|are) playing"
  join:
    does: Adds a player
    fills: [newcomers]
    examples: ["add Ana"]
    templates: ["(add|include|you forgot|you missed|don't forget) {newcomers}", "{newcomers} (is|are) joining [us]"]
  rename:
    examples: ["change Sam to Pam"]
    templates:
      - "(change|replace) {name} (to|with) {text}"
      - "[it's|that's|i said|(my|his|her|their) name is] {text} not {name}"
      - "[it's] not {name} (it's|but) {text}"
      - "(you said {name} but it (should be|is)|{name} should be) {text}"
  leave:
    leaves_out: true
    does: Takes a name off the list
    fills: [names]
    examples: ["remove Sam"]
    templates: ["(remove|drop|delete|take out|take off|there's no|there's no one called) {names}", "{names} (is|are) (not playing|leaving|not here [yet]|not a (person|player|name))"]
  sit_after:
    new_name: true
    does: Moves a player, or adds one, in the order round the table
    examples: ["Ana goes after Maya"]
    templates: ["<seat_them> {newcomers} <sits> after {name}", "[that's everyone] <seat_them> {newcomers} <sits> between {name} and {others}"]
  sit_before:
    new_name: true
    examples: ["put Ana before Ben"]
    templates: ["<seat_them> {newcomers} <sits> before {name}"]
  sit_first:
    examples: ["Ana is first"]
    templates: ["[yes|no] [but] {name} (is|goes|comes|should (be|go)) first", "(put|move) {name} first"]
  sit_last:
    examples: ["Maya is last"]
    templates: ["[yes|no] [but] {name} (is|goes|comes|should (be|go)) (last|at the end)", "(put|move) {name} (last|(at|to) the end)"]
  everyone_is_seated:
    does: Ends the list of players
    examples: ["that's everyone"]
    templates:
      - "[yes] (that's|that is) (everyone|all [of us]|us|the lot)"
      - "yes is everyone"
      - "[no] (no one else|no more [players|names])"
      - "(everyone|done|[we're] ready|[let's] (start|begin|go|play)|start the game)"
  start_over:
    does: Takes the names again
    examples: ["start over"]
    templates: ["start (over|again)", "(clear|redo) the (names|list)"]
  about_recordings:
    informs: true
    does: Says what becomes of the recordings
    examples: ["who hears the recordings"]
    templates:
      - "who (hears|(gets to|can|will|is going to) (hear|listen to)) (them|those|it|<recordings>)"
      - "what [exactly] (are you|do you|would you) (recording|record|keep)"
      - "(where (do|will) (they|those|<recordings>) go|what (happens to|do you do with) (them|those|<recordings>))"
  record_the_others:
    answer: true
    examples: ["yes, but leave me out"]
    templates: ["[<yes_word>] [for the others] [but] (leave (me|my voice|mine) out|not (me|my voice|mine)|don't record (me|my voice)) [this time]"]
