answers: [same-page]

rules:
  done: "(done|ready|finished|all set|good to go|set) [writing|to (read|go)|with (mine|my sentence)]"
  opening: "(opening [sentence|line]|first (sentence|line)|start|beginning)"
  alike: "(together|the same|similar|alike|a (group|pair|match)|in (a|one|the same) group|matching|matched|grouped [together]|on the same page)"
  alone: "(alone|on (his|her|their|my|its) own|by (himself|herself|themself|themselves|myself)|separate|different|out|solo|the odd one out|in no group)"
  be: "([is] (is|are|am|was|were|should be|has to be|needs to be|ought to be))"
  not_be: "((is|are|am|was|were) not|shouldn't be)"
  put: "[i'd|i would|you should|let's|i'll] (put|add|move|group|count)"
  but: "(but|except [for]|apart from) {names}['s]"
  nope: "[no|nope]"

questions:
  reading: {like: sentence}  # of a story, where a phrase from a book can be anything
  opening: {mode: reading, like: sentence, bare: [hang_on, is_it_me]}
  retelling: {mode: reading, like: sentence, bare: [pass, hang_on, is_it_me]}
  writing: {mode: waiting, bare: [call_everyone, call, call_too, take_back_call, go_on_without, did_not_agree], also: [last_sentence]}
  refereeing: {mode: waiting, bare: []}
  groups: {mode: answer, bare: ["yes", "no", join_group, alone, together, several_groups, set_groups, name_groups, no_groups, all_match, read_all, what_was_read, still_theirs, misread, what_about, mine_too]}
  who_matches: {mode: answer, like: groups, bare: [as_proposed, join_group, alone, together, several_groups, set_groups, name_groups, no_groups, all_match, read_all, what_was_read]}

commands:
  call_everyone:
    does: Starts the readings
    examples: ["we're ready", "everyone's done"]
    usual: ["we're all ready", "we're all done", "we're all set", "everyone's ready", "everyone's finished", "we've all finished"]
    templates:
      - "(<everyone>|the rest of us|everyone else) <are> [all] <done>"
      - "[we] all <done>"
      - "(pens down|pencils down|let's read|start the readings|start reading)"
      - "(that's (everyone|all of us)|ready when you are|(start|begin) [the] (readings|reading)|everyone has (one|a sentence|written (one|something))|we've all (written|got) (one|ours|something))"
      - "that's (everyone|all of us) <done>"
      - "everyone's written (one|something|theirs)"
      - "let's hear (them|them all|the sentences)"
  call:
    whose: speaker
    does: Marks one player as done
    fills: ["names?"]
    examples: ["done", "Maya's done"]
    usual: ["I'm done", "I'm ready", "ready", "finished"]
    templates:
      - "[i'm|i've|i] <done>"
      - "{names} [<are>] [also|both|all] <done>"
      - "(me too|so am i|so is {names})"
      - "(it's|this is) {names} [here] [and] (i'm|i've) <done>"
      - "[i've|i] (got|written|have) (mine|one|my sentence)"
      - "[i've] got it"
  take_back_call:
    whose: speaker
    does: Says that somebody is still writing
    fills: ["names?"]
    examples: ["I'm not ready", "Ben is still writing"]
    templates:
      - "<nope> [(i|<everyone>|{names}) <are>] (not [all|quite] <done> [yet]|still (writing|thinking|going))"
      - "<nope> not (yet|everyone)"
      - "i need (another|a|one more) (minute|second|moment)"
      - "<nope> (give us|we need) ((another|a|one more) (minute|second|moment)|[some|a bit] more time)"
      - "(i|{names}) (need|needs) (longer|a bit longer)"
      - "wait for {names}"
  hang_on:
    templates: ["i (forgot|forget|have forgotten) [mine|my sentence]"]
  pass:
    does: Leaves the reader out of this round
    leads_to: [call_everyone]
    fills: ["name?"]
    answer: false
    examples: ["Sam passes"]
    templates:
      - "{name} (passes|is passing|will pass|has nothing|is sitting (this one|this round) out|sits (this one|this round) out)"
      - "(skip|do this one without) {name} [this (round|time)|for this (round|one)]"
      - "(i've|i) (got|have) nothing [this (time|round)]"
      - "i (didn't (write|get) (one|anything)|don't have (one|a sentence)) [this (time|round)]"
  no_clock:
    informs: true
    examples: ["set a timer for one minute"]
    templates: ["(set|start|have|use) (a|the) [{text}] (timer|clock|time limit) [(for|to|at) {text}]", "(give us|put) {text} on the clock", "time us"]
  the_end:
    does: Said alone, closes the sentence that was just read
    anytime: true
    examples: ["The End"]
    templates: ["the end"]
  did_not_end:
    does: Takes "The End" off the latest reading
    examples: ["that wasn't The End"]
    templates: ["(that|it) (wasn't|isn't) the end", "(i|he|she|they) didn't (say|write|mean) the end"]
  join_group:
    akin: together
    excepting: all_match
    several: several_groups
    does: Puts a player in another's group
    fills: [names, "others?"]
    chains: true
    gives_a_reason: true
    examples: ["Maya is with Ben", "put Sam with Maya"]
    templates:
      - "<nope> {names} [<be>|goes|go|belongs|belong|should go] [also] [in|together|grouped] with {others}"
      - "<nope> {names}['s] (matches|match|matched|joins|join) [with] {others}['s]"
      - "<nope> {names} <be> (the same as|similar to|like|more like|close to|closer to|close enough to) {others}['s]"
      - "<nope> {names} <be> in {others}'s group"
      - "{names} (too|as well)"
      - "<nope> (you|you've) (left {names} out|(left out|missed out|missed|forgot|forgotten) {names})"
      - "<nope> put {names} back in [[to] (the|that) group]"
      - "<nope> {names} [<be>] with {others} [and] not [with] (them|those two|the others)"
      - "(so (is|am|does|do) {names}|{names} <be> in (that|the|their) group|{names} (match|matches) them|<put> {names} [in] with them|{names} <be> (with them|the same as (theirs|them)))"
      - "<nope> <put> {names} (with|in with|to) {others}['s group]"
      - "<nope> {names} (said|wrote|had|has) [pretty much|much] the same [thing] as {others}"
  alone:
    leaves_out: true
    several: several_groups
    does: Takes a player out of their group
    fills: [names]
    chains: true
    examples: ["Maya is alone", "Ben is on his own"]
    templates:
      - "<nope> {names} [<be>] [both|each] <alone>"
      - "<nope> {names}['s] (doesn't|don't|didn't) (match|fit|belong|count|go) [with] [anyone|them|there|in there|the others|{others}]"
      - "<nope> {names}['s] <not_be> (with (them|anyone|{others})|in (there|it|a group|the group|that group)|<alike>)"
      - "<nope> no one (matches|matched|is with|goes with|(had|has|said|wrote) the same [thing] as) {names}['s]"
      - "<nope> {names}['s] (<be> nothing|<not_be> anything) like ({others}['s]|theirs|the others)"
      - "<nope> {names}['s] <be> the [exact|complete] opposite [of (theirs|{others}['s])]"
      - "<nope> (take|leave) {names} out [of (it|the group|that group)]"
      - "<nope> (not|without|separate|split up|split) {names}"
  together:
    akin: join_group
    excepting: all_match
    several: several_groups
    does: Makes one group of these players
    fills: [groups]
    chains: true
    examples: ["Maya and Sam are together", "Maya, Ben and Sam match"]
    usual: ["Maya and Sam match"]
    said_back: "{groups} are together"
    templates:
      - "<nope> {groups} [<be>|go|belong] [all|both] <alike>"
      - "<nope> {groups} [all|both] (match|agree|(said|wrote|have|had) the same [thing])"
      - "<nope> (put {groups} together|group {groups} [together]|pair {groups})"
  several_groups:
    examples: ["Maya and Ben, and Sam and Ana are two pairs"]
    templates: ["<nope> {groups} are two pairs", "<nope> [it's|there are|we have] (two|three) (pairs|groups) {groups}"]
  set_groups:
    does: Gives all the groups at once
    examples: ["the groups are Maya and Sam, and Ben and Ana"]
    templates: ["<nope> ([the] groups are|[the] [only] (group|match) is|the (pairs|matches) are|[the] groups should be|it should be) {groups}"]
  name_groups:
    answer: true
    chains: true
    examples: ["Maya and Ben"]
    templates: ["<nope> [it's] [just|only] {groups} [all (three|four|five) [of (us|them)]]"]
  as_proposed:
    whose: turn
    answer: true
    needs_quiet: true
    gives_a_reason: true
    does: Accepts the proposed groups after all
    examples: ["you were right"]
    usual: ["yes, that's right"]
    templates: ["[no] [sorry] [<yes_word>] (<that_is_right>|(you|it|that) (were|was) right|you had it right) [after all|the first time]", "(the|those|your) groups (are|were) (right|fine|correct|good) [carry on|go on|move on]", "(leave|keep) (it|them|the groups) (as|how|the way) (it (is|was)|they (are|were))"]
  no_groups:
    does: Says that no two sentences match
    examples: ["no groups", "nobody matches"]
    usual: ["they're all different", "no matches", "none of them match"]
    templates:
      - "<nope> [there (are|were|is)] no (groups|group|matches|match|pairs)"
      - "<nope> (no one|none [of (them|us)]) [(matches|match|matched) [anyone]|<be> <alike>]"
      - "<nope> [(they|we) (are|were)] all different"
      - "<nope> everyone is <alone>"
      - "<nope> nothing matches"
      - "<nope> (there (aren't|weren't|isn't) any|i don't (see|hear) any|we have no) (groups|matches|group|match)"
      - "<nope> none [of (them|us|those)] <be> <alike>"
      - "<nope> i don't think (anyone|any of (them|us|those)) (matches|match|matched|<be> <alike>)"
  all_match:
    excepts: true
    does: Puts everyone in one group
    fills: ["names?"]
    examples: ["everyone matches", "everyone but Sam"]
    templates:
      - "<nope> (everyone|we all|they all|all of (us|them)|all (three|four|five|six) [of (us|them)]) [matches|match|matched|agree|agrees|<be> <alike>] [<but> [matches]]"
      - "<nope> [(they|we) (are|were)] all <alike>"
      - "<nope> [it's] [all] one [big] group"
      - "<nope> (everyone|we all|they all|all of us) (said|wrote|had|have) [pretty much] the same [thing] [<but>]"
  mine_too:
    answer: true
    examples: ["but mine's about rain too"]
    templates: ["but {name} (is|was|has|had) {text} (too|as well)"]
  what_about:
    informs: true
    answer: true
    examples: ["what about Sam"]
    templates: ["what about {name}['s]"]
  did_not_agree:
    answer: true
    examples: ["I didn't agree to that"]
    templates: ["(i|we) (didn't|never) (agree|agreed) [to (that|those groups)]", "(i|we) (didn't say|never said) yes"]
  regroup:
    does: Reopens the groups of the round that just scored
    examples: ["regroup"]
    templates: ["(regroup|re group) [that|them|the last round]", "(change|fix|redo) the groups", "(the|those) groups (are|were) wrong"]
  should_have_scored:
    examples: ["I should have had a point too"]
    templates: ["i should have (had a point|got a point|scored)"]
  clear_groups:
    does: Drops every group, and asks who matches
    examples: ["start the groups over"]
    templates: ["start the groups (over|again|from scratch)", "(clear|reset) the groups"]
  explain_groups:
    informs: true
    does: Teaches what counts as a match
    examples: ["what counts as a match"]
    templates: ["what (counts as|is|makes) a (match|group)", "how (do|does) (groups|grouping|matching) work", "explain [the] (groups|grouping|matching)", "how similar do they (have|need) to be"]
  another_opening:
    asked: true
    polite: true
    does: Draws another opening, before round 1
    examples: ["another opening"]
    templates: ["[give us|get|have|have you got|do you have|try|pick|draw|we want] (another|a (new|different)|new|different) <opening>", "(change|skip) (the|this|that) <opening>", "we don't like (that|this) (one|<opening>)"]
  own_opening:
    dictates: true
    does: Takes your own opening, before round 1
    fills: []
    examples: ["we'll write our own opening"]
    templates:
      - "[we'll|i'll|we|i|we want to] [write|give|make up|use|do|have|say] (our|my) own [<opening>]"
      - "(the|our) <opening> is {text}"
  last_sentence:
    informs: true
    does: Reads the story's latest sentence
    examples: ["what was the last sentence"]
    templates: ["(what's|what was|read|repeat) the (last|latest|previous) (sentence|line) [again]", "(say|read|repeat|what was) the sentence again"]
  first_sentence:
    informs: true
    does: Reads the story's opening
    examples: ["how did it start"]
    templates:
      - "how (did|does) (it|the story|our story) (start|begin) [again]"
      - "(what's|what was|read|repeat|say|give us|give me) (the|that) (<opening> [part|bit]|first (bit|part)) [again]"
  retype_sentence:
    dictates: true
    does: Replaces the words of the latest sentence
    examples: ["change the last sentence to the dog ran off"]
    templates: ["(change|correct|fix) the (last|latest) (sentence|line) to [say] {text}", "the (last|latest) (sentence|line) should (say|be|read) {text}", "(that|the) last (sentence|line|bit) was (meant|supposed) to (be|say) {text}"]
  other_sentence:
    informs: true
    does: Says why a sentence joined the story
    fills: []
    examples: ["use Ben's sentence instead"]
    templates:
      - "(use|put|take|have|keep) {name}'s [sentence|one] [in the story] instead [of {others}'s|of mine]"
      - "why (is|was|didn't you (use|take|pick)) {name}'s [sentence|one] [not] [in the story]"
      - "why (isn't|wasn't) (it my (one|sentence)|(mine|my (one|sentence)) in [the story])"
  appoint_referee:
    does: A player gives the opening and names the groups
    fills: [name]
    examples: ["Maya is the referee"]
    templates: ["{name} (is|am|will be|wants to be|want to be) [the|our] referee", "{name} (referees|will referee|is refereeing)", "make {name} [the] referee"]
  host_referees:
    does: The host referees again
    examples: ["you referee"]
    templates: ["you (referee|be the referee|are the referee)", "be the referee"]
  from_memory:
    polite: true
    does: That player speaks before the others
    fills: [name]
    examples: ["Ana plays from memory"]
    templates: ["{name} (plays|play|is playing|am playing|will play) (from|by) (memory|heart)"]
  from_paper:
    does: That player reads in the usual order again
    fills: [name]
    examples: ["Ana doesn't play from memory"]
    templates: ["{name} (doesn't play|don't play|isn't playing|am not playing) (from|by) (memory|heart) [any more|anymore]"]
