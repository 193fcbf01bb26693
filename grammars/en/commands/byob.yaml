answers: [byob]

slots:
  time: {takes: duration}
  extra_time: {takes: extra_duration}

rules:
  it: "(it|one|mine|something|a good one|a great one|the perfect one|my phrase|my line)"
  found: "(got|found)"
  take: "[(i|i'll|we'll|let's|i'd|i'm going to|i'm going) (take|pick|choose|do|have|go with|go for|with|like|liked|love|loved|fancy|prefer|want|say|have to (say|go with|pick|choose))|(take|pick|choose|go with|give me|do|try|it's|it has to be|it's got to be)]"
  praise: "[better|best|the best|most|the most|(sounds|is|was) (fun|good|great|better|best|the best|funnier|the funniest)]"
  vote: "[(i|i'll|i'd) vote [for]|my vote (is|is for|goes to)|vote [for]]"
  about: "(about|with|on|where|that (has|had|says|said|mentions|mentioned))"
  timer: "[the] (timer|clock|time limit|countdown)"
  set_timer: "((set|change|make) (<timer>|it) [to|for|at]|<timer> [to|is|should be]|(give us|we want|we need|set a timer for))"

questions:
  picking: {mode: answer, bare: [meant_another, pick, pick_about, suggest, another_card, own_prompt, what_prompt, prompts_again, printed, democratic, repeat, is_it_me, not_decided]}
  prompt: {mode: reading, like: title, names_it: true, bare: [hang_on, is_it_me]}
  reading: {any_words: true, bare: [did_call], in_talk: [call]}
  offer_recap: {bare: [not_decided, meant_another]}
  retelling: {mode: reading, any_words: true, like: reading, bare: [pass, hang_on, is_it_me]}
  seeking: {mode: waiting, bare: [call, call_too, call_everyone, take_back_call, cancel_clock, pick_instead, go_on_without, a_bit_longer], also: [what_prompt, time_left]}
  judging: {mode: answer, bare: [misread, choose, give_card, choose_that, choose_about, choose_place, read_all, what_was_read, replay_about, what_prompt]}
  voting: {mode: answer, bare: [choose, give_card, choose_that, abstain, change_vote, same_vote, vote_for_oneself, choose_about, choose_place, read_all, what_was_read, replay_about, what_prompt]}

commands:
  meant_another:
    gives_a_reason: true
    examples: ["not Ben, I meant Sam"]
    templates: ["(i meant|no i said) {name}['s] [one|phrase]", "[no] [no] not {others} (i meant|it was|it's|i said) {name}['s]", "(i|he|she|they) meant {name}['s] not {others}['s]", "[no] [wait] [actually] (i|i've) changed my mind [give it to|it's] {name}['s] [[one] is better|instead]"]
  pick:
    personal: true
    whose: turn
    does: Chooses a prompt
    fills: [place]
    answer: true
    examples: ["the second one", "two", "I'll take number one"]
    usual: ["the first one", "number one", "number two"]
    templates: ["<take> [the] {place} [one|prompt|option] <praise>", "<take> [number|prompt|option] {number}"]
  pick_about:
    personal: true
    whose: turn
    does: Chooses a prompt by its words
    answer: true
    examples: ["the pirate one"]
    templates: ["<take> the {text} (one|prompt)", "<take> the (one|prompt) (<about>|at) {text}"]
  pick_instead:
    whose: turn
    does: Changes to the card's other prompt, until somebody has found a phrase
    examples: ["switch to the other prompt"]
    templates:
      - "(switch|change|swap) [it|the prompt] to ([number|prompt] {number}|the other [one|prompt]|the {text} [one|prompt])"
      - "(i [just] want|i meant|(can we|let's) (have|do)) the (other (one|prompt)|{text} [one|prompt])"
      - "go back to the [two] prompts"
  suggest:
    whose: turn
    does: Has the host suggest one of the prompts
  another_card:
    personal: true
    polite: true
    whose: turn
    does: Draws another card, before the readings
    examples: ["another card"]
    templates:
      - "[give (me|us)|draw|get|have|try|i want|we want] (another|a (new|different)|new|different|next) (card|prompt)"
      - "(skip|change) (this|that|the) (card|prompt)"
      - "(neither [of (them|those)]|i don't like (either|those|them) [of (them|those)|one])"
      - "(give me another [one]|another one|something else)"
      - "[have you got|do you have|are there] any (others|other (ones|cards|prompts))"
  own_prompt:
    personal: true
    dictates: true
    whose: turn
    does: Takes the Picker's own prompt for this round
    fills: []
    examples: ["I'll read my own"]
    templates:
      - "[i'll|i|i want to|let me] (read|use|do|make up|give|say|have) my own [prompt|card|one]"
      - "(my|our) prompt is {text}"
      - "(i've got|i have) my own [prompt|card|one]"
  printed:
    does: From now on the Picker reads a prompt from the printed game
    examples: ["we have the cards"]
    templates: ["<printed_cards>"]
  not_printed:
    does: Goes back to the host's deck
    examples: ["use your cards"]
    templates: ["use your (cards|deck|prompts)", "we don't have the cards"]
  democratic:
    does: Everyone hunts and everyone votes, from this round on
    examples: ["let's play the Democratic variant"]
    templates: ["[let's] [play|use|switch to|do] [the] democratic [variant|rules|version|way|mode]", "let's (vote|all vote)", "(i'd like|i want|we want) (everyone|us all|them all) to vote [for the winner]", "[from now on] [let|have|can] (everyone|we all|us all) (vote|votes) [instead of [having] (one|a) judge]"]
  classic:
    does: The Picker judges, from this round on
    examples: ["back to the Classic rules"]
    templates: ["[let's] [play|use|switch to|[go] back to] [the] classic [variant|rules|version|way|mode]"]
  what_prompt:
    akin: repeat
    informs: true
    does: Says the prompt again
    examples: ["what's the prompt"]
    templates: ["(what's|what was|what are|what were|read|repeat) the (prompt|prompts|card) [again]", "what was the question [again]", "what (were|are) (my|our|the) [two] (choices|options) again", "what were (my|our|the) [two] (choices|options)", "what are we (looking|hunting|searching) for [again]"]
  prompts_again:
    informs: true
    answer: true
    examples: ["what were they again"]
    templates: ["what were they [again]"]
  repeat: {akin: what_prompt}
  who_picks:
    informs: true
    does: Names this round's Picker
    examples: ["who's the judge"]
    templates: ["who's (the (judge|picker)|judging|picking)"]
  call:
    whose: speaker
    does: Counts one find. The first starts the clock
    fills: ["names?"]
    blurted: true
    examples: ["I've got it", "Ben's got it", "found one"]
    usual: ["got it", "got one", "found it", "I found it", "I've got one", "got mine"]
    templates:
      - "[ooh|aha|ha|yes|woo|yay|boom] [i've|i] <found> <it> [<found> <it>]"
      - "[i] (gotit|goddit|godit|gottit)"
      - "(who|how) (i've|i) <found> <it>"  # a misheard "ooh" or "oh"
      - "[i] find (one|it)"  # and "found"
      - "(i have <it>|i've done it|eureka|bingo|me too|so have i|so has {names})"
      - "{names} [<are>] [both|all|also] <found> (<it>|his|hers|theirs|ours)"
      - "{names} (has|have) (<it>|his|hers|theirs)"
      - "[it's|this is] {names} [here] (i've|i) <found> <it>"
      - "(i'm ready|{names} <are> ready)"
  did_call:
    answer: true
    examples: ["but I said I'd got it"]
    templates: ["[but] i (said|shouted|told you|did say) (i'd|i've|i) <found> <it>", "but i did (find <it>|shout)"]
  call_everyone:
    does: Ends the hunt
    examples: ["everyone's got it", "we've all got one"]
    templates:
      - "(everyone|we all|all of us) [<are>] <found> (<it>|theirs|ours)"
      - "(everyone|we all|all of us) (has|have) (<it>|theirs|ours)"
      - "we <are> all <found> (<it>|ours)"
      - "(<everyone> <are> [all] (ready|done)|all done|that's everyone|start the readings)"
      - "that's all of us"
      - "let's (hear|read) (them|them all|the phrases)"
  take_back_call:
    whose: speaker
    does: Says that somebody has not found theirs
    fills: ["names?"]
    examples: ["I'm still looking"]
    templates: ["[no] [(i|<everyone>|{names}) <are>] still (looking|searching|hunting)", "[no] not (yet|everyone)", "wait for {names}", "i haven't (found|got) (anything|one|mine) yet"]
  cancel_clock:
    does: Stops a clock that started by mistake
    examples: ["cancel the timer"]
    templates: ["(cancel|stop|reset) <timer>", "false alarm"]
  time_left:
    informs: true
    does: Says how long is left
    examples: ["how much time is left"]
    templates: ["how (much time|long|many seconds|much longer) [is there|is|do (we|i|they) have|have (we|i|they) got] [left]", "(time left|time check|what's <timer> [at])"]
  time_is_up:
    does: Ends the hunt now, for a table that keeps its own time
    examples: ["time's up"]
    templates: ["time's up", "close (your|the) books"]
  set_timer:
    does: Sets the length of the clock, also while it runs
    fills: [time]
    examples: ["set the timer to 45 seconds", "make the timer two minutes", "set the timer to a minute and a half"]
    templates: ["<set_timer> {time}", "[use] [a] {time} (timer|clock)"]
  more_time:
    polite: true
    does: Adds half a minute, or as much as you say. On a running clock, for this round alone
    fills: []
    examples: ["more time", "give us 20 more seconds"]
    templates: ["[give us|we need|we want] [some] (more time|longer)", "(give us|we need|we want|add) {extra_time}", "add {time} [to <timer>]"]
  a_bit_longer:
    answer: true
    examples: ["can I have a bit longer"]
    templates: ["(can|could|may) (i|we) have ([a bit|a little] (longer|more time)|a few more seconds)"]
  warn_us:
    polite: true
    does: Says when ten seconds are left, until the host quits
    examples: ["warn us before the time runs out", "give me a ten second warning"]
    templates:
      - "(warn (me|us)|let (me|us) know) [(before|when) ([the] time|<timer>|it) (runs out|ends|is [nearly|almost] (up|over)|is running out)]"
      - "[give (me|us)|have|get|(i|we) (want|need)] (a [ten second|10 second|time] warning|a countdown) [before (the end|[the] time (runs out|is up))]"
  no_warning:
    does: Takes that back
    examples: ["no more warnings"]
    templates: ["(no [more] (warning|warnings|countdown)|stop warning (me|us)|don't warn (me|us) [any more|anymore])"]
  less_time:
    does: Makes the clock a quarter of a minute shorter
    examples: ["less time"]
    templates: ["[give us] less time", "(make <timer> shorter|shorten <timer>)"]
  timer_off:
    does: Plays without a clock
    examples: ["turn the timer off", "no timer"]
    templates: ["[turn|switch|set] <timer> [to] off", "((turn|switch) off|disable|[play] without [a]|no [more]|we don't (want|need) [a]) <timer>"]
  timer_on:
    does: Plays with a clock again
    examples: ["turn the timer on"]
    templates: ["[turn|switch|put] <timer> [back] on", "(turn|switch) on <timer>"]
  skip_reader:
    leaves_out: true
    leads_to: [call_everyone]
    does: Leaves out a player who cannot read this round
    fills: [name]
    examples: ["skip Sam"]
    templates: ["skip {name} [this (round|time)|for this (round|one)]", "skip (him|her|them)", "({name}|he|she) (is sitting|sits) (this one|this round) out", "do this one without {name}"]
  choose:
    whose: turn
    does: Gives the card, or a vote
    fills: [name]
    statement: true
    about_others: true
    answer: true
    examples: ["Maya", "I vote for Sam"]
    usual: ["I pick Ben", "I'm going with Ben"]
    templates:
      - "<take> {name}['s] [one|phrase] [best|the best|most|the most]"
      - "<vote> {name}['s] [one|phrase]"
      - "(it's|it has to be|it's got to be|definitely|i'm going with) {name}['s]"
      - "{name}'s (was|is) (the best|best|my favorite|the winner)"
      - "{name}['s] [one|phrase] made me laugh (most|the most|hardest|the hardest)"
      - "my (favorite|pick|choice|winner) (is|was) {name}['s]"
  choose_that:
    whose: turn
    does: Chooses the reading that was just read back
    statement: true
    answer: true
    examples: ["that's the one"]
    templates: ["[yes|yeah] (that's the (one|winner)|that one [wins]|that wins) [that [one] wins|that's (the|my) winner]"]
  give_card:
    whose: turn
    does: Gives the card
    statement: true
    about_others: true
    examples: ["the card goes to Sam", "Sam wins"]
    usual: ["Ben gets it", "give it to Ben"]
    templates:
      - "([the] (card|point)|it|this one|that one|this round) goes to {name}"
      - "[i|i'll|i'm going to|i'm] (give|giving|award) (it|the card|this one) to {name}"
      - "[i|i'll] give {name} the card"
      - "{name} ((gets|takes|wins) (it|the card|this one|this round)|wins|is the winner)"
      - "the winner is {name}"
  choose_about:
    whose: turn
    does: Gives the card, or a vote, to a phrase by its words
    answer: true
    examples: ["the one about the soup"]
    templates:
      - "[<take>|<vote>|(the card|it) goes to|give it to] the (one|phrase) <about> {text}"
      - "[<take>|<vote>|(the card|it) goes to|give it to] the {text} one"
      - "[<take>|<vote>|(the card|it) goes to|give it to] whoever (had|read|said) {text}"
      - "((i|i'll) (pick|choose|go with|vote for)|i'm going with|(the card|my vote) goes to|give it to|the winner is) the {text}"
      - "the {text} (wins|gets (the card|my vote))"
  choose_place:
    whose: turn
    does: Gives the card, or a vote, to a phrase by its place
    fills: [place]
    answer: true
    examples: ["the last one"]
    templates: ["[<take>|<vote>|(the card|it) goes to|give it to] the {place} [one|phrase] <praise>"]
  replay_about:
    informs: true
    does: Reads one phrase back, found by its words
    examples: ["read the one about the soup again"]
    templates: ["(read|repeat|play|hear|what was) the (one <about> {text}|{text} one) [again]", "(who|which one) (had|read|said|was|found) the (one <about> {text}|{text} [one])", "who was it [that|who] had the {text} [one]"]
  abstain:
    whose: turn
    does: Casts no vote
    answer: true
    examples: ["I abstain", "pass"]
    templates: ["[i|i'll] (abstain|pass)", "(no vote|no one|skip me|i can't (choose|decide))"]
  same_vote:
    whose: turn
    about_others: true
    answer: true
    does: Votes as that player did
    examples: ["same as Ben"]
    templates: ["[i|i'll] [vote] [the] same as {name}", "(i'm|i agree|i'll go along) with {name} on (this|that) [one]", "i agree with {name}", "what {name} said", "same [here|again|for me]"]
  vote_for_oneself:
    answer: true
    examples: ["I vote for myself"]
    templates: ["(i|i'll|i'd) (vote [for]|pick|choose) (me|myself|mine|my own)", "(me|myself|mine)"]
  not_decided:
    gives_a_reason: true
    does: Takes back a card that was given too soon
    examples: ["I hadn't decided"]
    templates: ["i (hadn't|haven't) (decided|chosen|picked|made up my mind) [yet]", "i didn't (decide|choose|pick) [(anyone|him|her) [yet]|yet]", "i was (just|only) thinking [aloud|out loud]"]
  which_variant:
    informs: true
    does: Says whether the table votes
    examples: ["are we voting"]
    templates: ["are we [all] voting [this time]", "do we [all] vote [this time]"]
  change_vote:
    does: Changes your vote, while others are still voting
    about_others: true
    examples: ["I change my vote to Sam", "take my vote back"]
    templates:
      - "[no|wait] [i|i'll|i want to|i'd like to|can i|let me] (change|switch) my vote [to {name}['s]]"
      - "[no|wait] [i|i'll|i want to|i'd like to|can i|let me] (change|switch) mine to {name}['s]"
      - "[no|wait] [i|i'll|i want to|can i] (take my vote back|take back my vote)"
  cards_to_win:
    informs: true
    does: Says how many cards win
    examples: ["how many cards to win"]
    templates: ["how many [cards|points] [do (we|you|i) need|is it] to win [again]", "what are we playing to [again]"]
  set_target:
    does: Changes how many cards win
    fills: [count]
    examples: ["play to three cards"]
    templates: ["([let's|we'll] play to|make it first to) {count} [cards|points]", "(make it|change it to) {count} (cards|points) to win", "first to {count} [cards|points] again"]
  give_point:
    examples: ["give Maya a card"]
    templates: ["(give|award) {names} ((a|an extra|another) card|{count} (card|cards))"]
  take_point:
    examples: ["take a card from Maya"]
    templates: ["(take|remove) [away] (a card|{count} (card|cards)) [away] from {names}"]
  score:
    examples: ["how many cards does Ben have"]
    templates: ["how many cards (does|do|has|have) ({name}|<everyone>) (have|got)"]
  pass:
    templates: ["i [just] (couldn't|didn't|can't|haven't) (find|found) (anything|one|a thing|a phrase) [in time]"]
