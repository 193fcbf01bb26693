# For games in which the host calls every reader in turn, and can lose its place among them.

questions:
  reading:
    bare: [misread, read_as, already_read, skip_them]
    unlike_story: [call_everyone, missed_reader, still_theirs, meant_word, retype_reading, not_heard]
    in_talk: [read_again, last_sentence, meant_word, reassign, retype_reading, read_later, read_next, missed_reader, still_theirs, not_finished, hang_on, is_it_me, whose_turn, what_prompt, skip_reader, skip_them, already_read, what_was_read, not_heard]
  whose_words: {mode: answer, bare: [still_theirs, finished]}

commands:
  missed_reader:
    does: Drops whatever was taken for that player's reading, and calls them
    fills: [name]
    examples: ["you skipped Ana"]
    templates:
      - "{name} (hasn't|didn't) (read|had (a|his|her|their) (go|turn)|get (a|his|her|their) (go|turn)|get to read) [his|hers|theirs] [yet]"
      - "(you|you've) (skipped|missed|missed out|forgot|forgotten) {name}"
      - "(it's [still] {name}'s (turn|go) [not {others}['s]]|go [right] back to {name})"
      - "{name} (hasn't|haven't|didn't) ((had|get) my (go|turn)|read mine) [yet]"
  already_read:
    does: Takes what you read too soon, in another's turn
    examples: ["I've already read mine"]
    templates: ["[but] (i|i've) ((just|already) (read|said|done|did) mine|(read|said|done|did) mine already)", "[but] you've (just|already) (had|heard) mine", "so (have|did) i"]
  leave: {for_a_moment: go_on_without}
  not_heard:
    informs: true
    answer: true
    examples: ["I didn't hear Sam's"]
    templates: ["i (didn't (hear|catch)|missed) {name}'s [<reading>]", "the what"]
  go_on_without:
    does: Leaves out, for this round, somebody who has stepped out
    fills: [name]
    leads_to: [call_everyone]
    examples: ["don't wait for Sam"]
    templates: ["[you|you lot|you all|you guys] [can] (carry on|go on|go ahead|start|keep going) without {name} [this (round|time)|for this (round|one)]", "don't wait for {name}"]
  skip_them:
    answer: true
    examples: ["skip her"]
    templates: ["(skip|don't wait for|(carry on|go on|go ahead) without) (him|her|them)"]
  read_later:
    does: That player reads last, this round
    fills: ["name?"]
    polite: true
    examples: ["come back to Ben later", "can I go last"]
    templates:
      - "come back to (him|her|them|me|{name}) [later|at the end|afterwards|in a (minute|bit|moment)]"
      - "(can|could|may|let) (i|me|he|him|she|her|they|them|{name}) (go|read) (last|later|at the end)"
      - "(i|he|she|they|{name}) (will|can|should|wants to|want to|would like to) (go|read) (last|later|at the end)"
      - "(do|call|leave|save|put) (him|her|them|me|mine|{name}) ([till|until|for|to] (last|later)|(at|till|until|to) the end)"
      - "skip (him|her|them|me|{name}) for (now|the moment)"
      - "(can|could|let) someone else go (first|next|before me)"
  read_next:
    does: That player reads now, out of turn
    fills: [name]
    polite: true
    examples: ["let Sam go first"]
    templates:
      - "(can|could|may|let) {name} (go|read) (first|next|now)"
      - "{name} (goes|reads|will (go|read)|can (go|read)|should (go|read)|wants to (go|read)) (first|next)"
      - "(do|call|take) {name} (first|next)"
  still_theirs:
    does: Adds the latest reading to the one before, whose reader had not finished
    fills: [name]
    examples: ["that was still Maya"]
    templates: ["(that|it) (was|is) (still|the rest of|the end of|more of) {name}['s] [<reading>|talking]"]
  retype_reading:
    dictates: true
    does: Replaces the words of a player's reading
    examples: ["Maya's sentence should say the dog ran off"]
    templates:
      - "{name}'s [<reading>] (should|was meant to|is meant to|was supposed to) (say|read) {text}"
      - "{name}'s <reading> (should|was meant to|is meant to|was supposed to) be {text}"
      - "(that's (wrong|not right)|you misheard|you got (it|that) wrong) {name}'s [<reading>] (is|was|says|should be) {text}"
  misread:
    dictates: true
    does: Replaces your reading, or lets you read again
    examples: ["I read it wrong", "I read mine wrong, it should be the dog ran off"]
    templates:
      - "[wait|hang on|no] i (read (it|that|mine) wrong|misread (it|that|mine)) [(it's|it says|it should (be|say)) {text}]"
      - "[wait|hang on|no] i ((got|said) (mine|my <reading>) wrong|(made a mistake (in|with|on)|messed up) (mine|my <reading>)) [(it's|it says|it should (be|say)) {text}]"
      - "[no] (that|it) (isn't|wasn't) (mine|my <reading>) (mine|my <reading>|it) (is|was|says) {text}"
      - "[no] that (isn't|wasn't) my <reading>"
      - "(that's not what i (said|read|wrote)|you (got|have) (mine|my <reading>) wrong) (mine|my <reading>|it) (is|was|says|should be) [just] {text}"
  add_words:
    dictates: true
    does: Adds words to the end of your reading
    examples: ["add to the end of mine, and it was raining"]
    templates: ["add (to|at|on) the end of (mine|my <reading>) {text}", "add {text} (to|at) the end of (mine|my <reading>)"]
  erase_reading:
    erases: true
    careful: true
    does: Erases one player's latest reading for good
    examples: ["erase my last sentence"]
    templates:
      - "(erase|delete|wipe|forget|get rid of) {name}['s] [last|latest] (sentence|phrase|reading) [about {text}] [for good]"
      - "(erase|delete|wipe|forget|get rid of) the last (sentence|phrase) {name} (read|said|wrote)"
  meant_word:
    does: Mends a word in one of this round's readings
    examples: ["I meant pigeon, not pidgin"]
    templates:
      - "(i|{name}) meant [to say] {new} (not|instead of|rather than) {old}"
      - "(he|she|they|{name}) (wants|would like) to change {old} (to|into) {new}"
  read_as:
    dictates: true
    does: Takes a reading from a player who was not called
    examples: ["this is Ben, mine is the dog ran off"]
    templates: ["((this is|it's) {name} [here]|{name} here) [and] (mine is|my <reading> is) {text}"]
  whose_reading:
    informs: true
    does: Says whose the latest reading was, or between rounds the story's latest line
    examples: ["whose was that"]
    templates:
      - "whose [<reading>] (was|is) (that [last] [<reading>]|it|the last <reading>)"
      - "who (wrote|read|came up with) (that [last] [<reading>]|it|the last <reading>)"
