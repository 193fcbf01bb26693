# Commands that work in every game.

rules:
  extra_time: "([some|a bit|a little] [more|extra] time|[a bit|a little] longer|(a|another) (minute|moment))"
  shall_play: "[we'll|we're going to|we can|we should|we want to] [just|only] [do|play|have|make it|go for|say] [just|only]"
  point: "(point|points)"
  some_points: "((a|an extra|another|one more|the) point|{count} [more|extra|a] <point>)"
  story: "([the|our] [whole|finished|entire] story)"
  scores: "([the|our] [current|final] (score|scores|points|standings))"
  yes_please: "(<yes_word> [please]|go on [then])"
  no_extras: "(no|without|not|skip) [all] [the] (outtakes|out takes|extras|runners up)"
  last_words: "(that|it|(that|the last|this|the) (scene|sentence|reading|one|part|bit|line))"

questions:
  title: {mode: reading, names_it: true, bare: [pass, hang_on, is_it_me, mend_title], in_talk: [score]}
  confirm_last_round: {mode: answer, like: confirm_end, bare: ["yes", "no", never_mind, rounds_after_this]}
  confirm_end: {mode: answer, bare: ["yes", "no", never_mind, last_round_first]}
  offer_recap: {mode: answer, bare: ["yes", "no", never_mind, retitle, mend_title, call_it, story_alone], also: [carry_on]}
  over: {mode: waiting, like: offer_recap, also: [carry_on], bare: [read_story, story_alone, another_game, goodbye]}
  recap: {mode: waiting}
  recap_paused: {mode: waiting, bare: [resume, next, back, stop]}

commands:
  explain_scoring:
    informs: true
    does: Teaches the scoring
    examples: ["how do we score"]
    templates:
      - "how (do|does|can) (we|you|i|someone) (score|get <point>|get a point|earn <point>|win [<point>])"
      - "how (does|do) [the] (scoring|points) work"
      - "explain [the] (scoring|points)"
  explain_ending:
    informs: true
    does: Teaches how the game ends
    examples: ["how does the game end"]
    templates: ["(how|when) (does|will) (it|the game|the story|this) (end|finish)", "how do we (end|finish) [it|the game|the story]", "explain the (end|ending)"]
  whose_turn:
    informs: true
    does: Says whose turn it is
    common: true
    examples: ["whose turn is it"]
    templates: ["whose (turn|go) [is it|it is]", "who's (next|up|reading|on)", "who (goes|reads) [next|first]"]
  is_it_me:
    informs: true
    does: Says whose turn it is
    examples: ["is it me?", "is it my turn?"]
    templates:
      - "is (it|that) (me|my (turn|go))"
      - "(am i (next|up)|my turn|who me|was that me|do i go|should i (go|read))"
      - "(is it my turn to read|am i reading|is it me (next|now))"
      - "(oh|who|what) me"
      - "(did you (say|call) (me|my name)|should i read (mine|now))"
  waiting_for:
    informs: true
    does: Says who the host is waiting for
    common: true
    examples: ["who are we waiting for"]
    templates:
      - "(who|what) are (we|you) [still] waiting (for|on)"
      - "who's (left|missing|not (done|ready|finished))"
      - "who (isn't|hasn't) (done|ready|finished)"
      - "who's still (writing|looking|going)"
  score:
    informs: true
    does: Gives the scores
    common: true
    fills: []
    examples: ["what's the score", "who's winning"]
    templates:
      - "[what's|what are|what was|what were|read|read out|give us|give me|check|hear] <scores> [is|are]"
      - "who's (winning|ahead|leading|in the lead|losing)"
      - "(who won [again]|who got the most [<point>])"
      - "what's (the|our|my) total"
      - "(who's (out front|in front|on top)|how (do|are) the (scores|cards|points) (stand|looking)|how the (scores|cards|points) stand)"
      - "how many <point> are we (on|at|sitting (on|at)|up to)"
      - "i (was wondering|wonder) about <scores>"
      - "how many <point> (does|do|has|have) ({name}|<everyone>) (have|got)"
      - "what's {name}['s] score"
      - "(how many (has|have) {name} got|how many (does|do) {name} have|how did {name} do)"
      - "(did {name} (come|finish) ({place}|top|bottom)|where did {name} (come|finish))"
  did_score:
    informs: true
    does: Says who scored in the last round
    fills: ["name?"]
    examples: ["did Sam get a point", "who scored"]
    templates: ["did {name} (score|get (a|the) (point|card))", "who scored [(last|that) (round|time)]", "who (won|got) (that|the last) (one|round)"]
  why_result:
    informs: true
    does: Says why the game ended as it did
    fills: ["name?"]
    examples: ["why didn't Ben win"]
    templates: ["why (did|didn't) ({name}|we) (win|lose)", "why did {name} not win"]
  overall:
    informs: true
    does: Says who has won most of the evening's games
    examples: ["who won overall tonight"]
    templates: ["who (won|is winning) overall [tonight|today]"]
  ask_story:
    informs: true
    does: Reads the sentence of the story that holds the answer
    fills: []
    examples: ["what was the dog called"]
    templates: ["what (was|is) the {text} (called|named)"]
  carry_on:
    leaves: true
    does: Starts a new game from where the story ended
    fills: ["game?"]
    examples: ["let's do a sequel"]
    templates: ["[do|write|play|start] (a sequel|part two)"]
  move_point:
    transfers: true
    does: Moves a point or a card that went to the wrong player
    fills: [name, "others?"]
    examples: ["give Ben's point to Sam"]
    templates: ["(give|move) {others}'s (point|card) to {name}"]
  who_plays:
    informs: true
    does: Names the players and their seats
    examples: ["who's playing"]
    templates: ["who's (playing|here|in the game)", "(who are|list|name) the players", "what are (the|our) (seats|seat numbers)", "(is|am) {name} [still] (playing|in [the game])", "who's [still] at the table"]
    fills: []
  catch_up:
    informs: true
    does: Says the round, the scores and where the story had got to
    examples: ["what did I miss"]
    templates:
      - "what (did|have) (i|we) (miss|missed)"
      - "((catch|fill) (me|us) (up|in)|bring (me|us) up to (speed|date))"
      - "(where (were we|are we (up to|at)|had we got to|did we (get to|leave off))|what happened while i was (gone|away|out))"
  which_round:
    informs: true
    does: Says which round it is
    examples: ["what round is it"]
    templates: ["(what|which) round (is (it|this)|are we (on|in))", "how many rounds have we (done|played|had) [so far]"]
  read_story:
    informs: true
    does: Reads the story so far, or the finished one
    examples: ["read the story", "tell us the story"]
    templates:
      - "(read|tell|hear|narrate|play) [us|me|back|out] <story> [<again>|out|to us|from the (start|beginning|top)]"
      - "[what's] <story>"
      - "[give us a|play the|do a] recap"
      - "(what's happened|what do we have|what have we got|read it (all|back)|read [us] [back] what we (have|have got))"
  story_alone:
    informs: true
    does: Reads the story without its outtakes or scores
    examples: ["just the story, no outtakes"]
    templates: ["[<yes_please>] [but] [read [us]] (just|only) the (story|winners) [<no_extras>]", "(<yes_please> [but]|[read] the story) <no_extras>"]
  story_copy:
    informs: true
    does: Says how to get the story as a book or a sound file
    examples: ["can we get a copy of the story"]
    templates: ["[can|could|how do|how can|where do] [we|i] (get|have|keep|download) a copy [of (it|<story>)]", "(where is|where's) <story> (saved|kept|stored)"]
  next:
    does: In a recap, skips to the next chapter
    examples: ["next"]
    templates: ["[the] next [one|chapter|scene|part]", "(forward|go forward|skip forward)"]
  back:
    does: In a recap, goes back a chapter
    examples: ["back"]
    templates: ["(back|rewind|previous) [one|a chapter|chapter|scene|part]"]
  resume:
    examples: ["go on"]
    templates: ["(go on|keep going|keep reading)"]
  redo:
    does: Puts back what undo took
    examples: ["redo"]
    templates: ["(redo|re do) [that|it|the last move]", "(put (that|it) back|undo the undo)"]
  reword:
    does: Mends a misheard word
    examples: ["change pidgin to pigeon"]
    templates:
      - "[in <story>] [please] (change|correct|fix) [the word] {old} (to|into) {new} [in {name}'s (sentence|reading|phrase)]"
      - "replace [the word] {old} (with|by) {new}"
      - "(it's|it was|that's|(i|he|she|they) (said|read|wrote)|it should be|it should say|the word (is|was)) {new} not {old}"
      - "(the word {old} should (be|say)|you (heard|wrote|put|got) {old} but (it's|it was|it should be|i said)) {new}"
      - "swap [the word] {old} (for|with) {new}"
      - "(it's|it was|that's|i said) not {old} (it's|it was|but) {new}"
      - "it should (be|say) {new} (instead of|rather than) {old}"
  drop_words:
    does: Takes words out that were no part of a reading
    examples: ["take out the word okay"]
    templates:
      - "((take|cut|leave) out|remove|delete|drop|cut) the (word|words) {old}"
      - "((take|cut|leave) out|remove|delete) [the] {old} (that's|it's) not part of (it|(the|my) (sentence|phrase|story|reading))"
      - "(take|cut|remove|delete) [out] [the [word|words]] {old} (out of|from) (the|that|my) [last] (sentence|phrase|reading)"
  give_point:
    does: Overrules the score
    common: true
    fills: [names, "count?"]
    examples: ["give Maya a point", "two points for Ben", "give Sam 3 points"]
    usual: ["Maya gets a point", "a point for Maya", "add a point for Maya"]
    templates:
      - "(give|award) {names} <some_points> [each]"
      - "[give|award|add] (<some_points>|point) [each] (to|for) {names}"
      - "{names} (gets|get|deserves|deserve|should get) <some_points> [each]"
      - "(can|could|may) {names} [please] (have|get) <some_points> [each]"
  take_point:
    does: Overrules the score
    fills: [names, "count?"]
    examples: ["take a point from Maya"]
    templates:
      - "(take|remove|subtract|deduct) [away|back|off] <some_points> [away|back] (from|off [of]) {names}"
      - "{names} (loses|lose) <some_points>"
      - "(dock {names} <some_points>|take (away|back) {names}'s point|take {names}'s point (away|back)|minus {count} [<point>] (for|to|from) {names})"
  set_score:
    careful: true
    does: Overrules the score
    fills: [name, count]
    examples: ["Maya should be on three", "set Ben's score to 4"]
    templates: ["{name} should be (on|at) {count} [<point>]", "((set|change) {name}'s score to|{name}'s score (is|should be)) {count} [<point>]"]
  give_time:
    polite: true
    does: That player's readings end only on "done", and their clock is longer
    fills: [name]
    examples: ["give Ana time"]
    templates: ["give {name} <extra_time>", "{name} (needs|need|would like|could use) <extra_time>", "(can|could) {name} (have|get) <extra_time>", "(more|extra) time for {name}", "(be patient with|don't rush) {name}"]
  usual_time:
    does: Takes the extra time off again
    fills: [name]
    examples: ["Ana doesn't need time"]
    templates: ["{name} (doesn't|don't) need [more|extra|the extra] time [any more|anymore]", "(normal|usual) time for {name}", "{name} (doesn't|don't) need (a|the) (longer|extra) (clock|timer)", "stop giving {name} [more|extra] time", "{name} (doesn't|don't) (need|have) to say done"]
  change_story:
    erases: true
    does: Erases the latest words for good and asks for others. Needs no wake word, and no reason
    anytime: true
    examples: ["change story"]
    templates: ["(change|changed) [the] story"]
  off_the_record:
    erases: true
    does: Erases the latest words and their recording for good
    careful: true
    examples: ["off the record", "erase that scene"]
    templates: ["[that's|that was|keep that|strike that] (off|from) the record", "(erase|delete|wipe) (<last_words>|what (i|we|he|she|they) [just] said) [for good]"]
  opt_out:
    erases: true
    does: Keeps no recording of that player, and deletes those it has
    careful: true
    fills: [names]
    examples: ["don't record Maya"]
    templates:
      - "(don't record|stop recording|never record) {names}['s voice| voice]"
      - "{names} (doesn't|don't) want to be recorded"
      - "(no (recording|recordings) (for|of) {names}|(leave|keep) {names} out of the (recording|recordings)|don't (save|keep) {names}['s] voice)"
      - "{names} (opts|opt|is opting|am opting) out"
      - "(delete|erase|forget) {names}['s] (recordings|recording|voice)"
  opt_out_some:  # the host cannot tell who these are
    examples: ["don't record the children"]
    templates: ["(don't record|stop recording) [any of] (the|my|our|these) {text}"]
  refuse_recording:  # over the host's reply to somebody else's yes
    safeguard: true
    answer: true
    examples: ["no", "not me", "no, I'd rather not"]
    templates:
      - "<no_word> [<no_word>] [<no_word>] [way]"
      - "(not (me|mine|my voice|for me)|leave me out [of it]|[i'd|we'd] rather (not|you didn't|it didn't)|(i|we) (say|said|vote) no)"
      - "((i|we) don't (want|like) (to|that|it|to be recorded|being recorded)|don't [record [me|us|my voice]]|no (recording|recordings))"
  is_recording:
    informs: true
    does: Says who is being recorded
    examples: ["are you recording"]
    templates: ["are you [still] recording [{text}]", "(am i|are we|is {name}) [still] being recorded"]
  opt_in:
    does: Records that player again
    careful: true
    fills: [names]
    examples: ["you can record Maya"]
    templates: ["[you (can|may)] record {names} [again]", "{names} (opts|opt) [back] in"]
  pass:
    whose: turn
    answer: true
    examples: ["pass"]
    templates:
      - "[i|i'll|we|we'll|i'm going to] pass [this (round|one|turn)]"
      - "(skip me|i'm passing)"
      - "[i|i'll|i'm going to|i think i'll|i have to|i'd like to] pass on (this|that|it) [one|round]"
      - "(i'll|i) (have|need) to pass"
      - "[a|it's a] pass (from|for) me"
  last_round:
    does: Ends the game after this round
    common: true
    examples: ["last round"]
    usual: ["this is the last round"]
    templates: ["[this is|it's|make (this|it)|(can|could|let) this be] [the|our] (last|final) (round|one)", "[we'll] (end|finish|stop) [the game] after this (round|one)", "wrap it up"]
  last_round_first:
    answer: true
    examples: ["one more round first"]
    templates: ["[just|do|play|have] (one more|one last|a last) round [first]", "after this round"]
  play_rounds:
    does: Makes that round the last, unless the game is won sooner
    examples: ["play four rounds"]
    templates:
      - "<shall_play> {count} rounds [of (this|it)] [in (all|total)|altogether|tonight|today]"
      - "[we'll|we can|we should] (end|finish|stop) [it|the game] (after|at) ({count} rounds|round {count})"
      - "(we|i) (only|just) (have|have got) time for {count} rounds"
  play_more_rounds:
    does: The same, counting from this round
    examples: ["two more rounds"]
    templates: ["<shall_play> {count} more rounds [[and] then (we'll stop|we're done|bed|bedtime)]", "(we|i) (only|just) (have|have got) time for {count} more [rounds]"]
  rounds_after_this:
    examples: ["one more round after this"]
    templates: ["<shall_play> {count} more [round|rounds] after this [one|round]"]
  more_rounds:
    does: Takes back "last round"
    examples: ["this isn't the last round"]
    templates: ["[this is|it's] not the last round", "(cancel [the] last round|keep playing)"]
  end_game:
    confirms: true
    does: Ends the game now, with winners and a title
    examples: ["end the game"]
    templates: ["(end|finish|stop) [the|this|our] (game|story)", "(game over|stop playing|we're (done|finished) playing|call it a (day|night)|wrap up here)"]
  stop_here:
    confirms: true
    examples: ["we have to stop now"]
    templates:
      - "[we'll|we] (have to|need to|must|had better|would better|would like to|want to) (stop|finish) (here|there|now|playing)"
      - "(let's|shall we|we'll) (stop|finish|end [it]|leave it) (here|there)"
      - "((we've|we have) finished (the|our) (game|story)|that's the end of (the|our) story|that's a (good|nice) place to (stop|end|finish))"
      - "(we'd like to|we want to|let's) (end|finish) the game [and hear (the story|who won)]"
  give_title:
    dictates: true
    does: Gives the title, or replaces it
    examples: ["the title is The Last Light"]
    templates: ["(the title is|the title should be|change the title to|call the story|call it) {text}", "the title (isn't|wasn't) {old} (it's|it was|it should be) {text}"]
  mend_title:
    dictates: true
    answer: true
    examples: ["that's not the title, call it The Last Light"]
    templates: ["(that's not|that wasn't) the title (the title is|it's|it was|it should be|call it) {text}", "no [no] the title is {text}"]
  call_it:
    dictates: true
    answer: true
    examples: ["no, call it The Last Light"]
    templates: ["[no] [let's] call it {text}", "no (just|it's) {text}"]
  what_title:
    informs: true
    does: Says the title
    examples: ["what's the title"]
    templates: ["what (is|was) (the|our) title [again]", "what (is|was) (it|the story|our story) called [again]"]
  retitle:
    does: Asks for the title again
    examples: ["change the title"]
    templates: ["(change|redo|fix) the title", "[a] (new|another|different) title", "[no] [no] that's not the title"]
  another_game:
    leaves: true
    does: Starts another game with the same people
    fills: ["game?"]
    examples: ["same players, another game", "play again"]
    templates:
      - "[[the] same (players|people)] [let's] [play|start] (another|one more) (game|one) [of {game}] [[with] [the] same (players|people)]"
      - "([let's] play again|rematch|[the] same (players|people) [again|new game])"
      - "[[the] same (players|people)] [let's] play {game} [again|next]"
      - "[the] same (players|people) [for|in] {game}"
