# For games in which players read one after another.

rules:
  reading: "(sentence|reading|phrase|line|one|answer)"

questions:
  reading: {mode: reading, bare: [pass, hang_on, is_it_me], also: [read_again, not_it, not_finished]}
  reading_on: {mode: reading, judged: false, bare: [finished, still_reading, hang_on, is_it_me]}
  long_reading: {mode: reading, judged: false, bare: [finished, pass, hang_on, is_it_me], unbroken: true}
  whose_words: {mode: answer, bare: [not_finished]}

commands:
  finished:
    whose: turn
    answer: true
    examples: ["done"]
    templates: ["[i'm|i've|all] (done|finished) [now]", "that's (it|all)"]
  still_reading:
    answer: true
    examples: ["I'm still reading"]
    templates: ["i'm still reading", "(wait|hang on|hold on|hey) (i wasn't|i'm not) (finished|done) [yet]"]
  not_it:
    does: Throws out the latest reading, and calls its reader again
    examples: ["that wasn't it", "you misheard"]
    templates:
      - "(that|it) (wasn't|isn't) (it|right|my <reading>|the <reading>|a <reading>|the title)"
      - "that's not what (i|he|she|they) (said|read|wrote)"
      - "you (misheard [me|that|it]|heard [me|that|it] wrong|got (that|it) wrong)"
      - "(scratch|ignore|strike|drop|forget) (that [last]|the last) [one|sentence|bit|line]"
      - "[let me] (try|read|do|start) [that|it|mine] (again|over)"
  read_again:
    polite: true
    does: That player reads again
    fills: ["name?"]
    examples: ["Maya reads again"]
    templates:
      - "{name} (reads|goes|will read|should read|wants to read|needs to read|has to read) [it|hers|his|theirs] again"
      - "(let|can|could|may) {name} (read|go|try|do) [it|that|hers|his|theirs|mine] (again|over)"
      - "(redo|retake) {name}['s] [<reading>]"
      - "you (misheard {name}|got {name}['s] [<reading>] wrong)"
  drop_last:
    does: Throws out the last few readings, and calls their readers again
    fills: ["count?"]
    examples: ["scrap the last two"]
    templates: ["(scrap|drop|scratch|ignore) (the|those) last {count} [readings|sentences|phrases]"]
  not_finished:
    does: Lets the latest reader go on
    fills: []
    examples: ["I wasn't finished"]
    templates:
      - "[wait] (i|he|she|they|{name}) (wasn't|weren't|hadn't) (finished|done) [yet|reading]"
      - "(i|he|she|they|{name}) didn't finish"
      - "[no] (that's|that was|it's) (the rest|more|part) of (mine|my <reading>) [i (wasn't|hadn't) (finished|done)]"
      - "(there's more|let me finish|let {name} finish|you cut (me|him|her|them|{name}) off)"
  reassign:
    does: Gives the latest reading to the player who really read it
    fills: [name]
    examples: ["that was Ben's"]
    templates:
      - "(that|it|that one|the last one) (was|is) {name}['s] [<reading>|reading|speaking|talking]"
      - "(that|it) (was|is) {name}'s own [<reading>]"
      - "{name} (said|read) that [one]"
      - "that [one] belongs to {name}"
      - "(that|it) was {name} [talking|reading|speaking] not {others}"
      - "(that|it|(that|the) last <reading>) was {name}['s] [not {others}['s]]"
  what_was_read:
    informs: true
    does: Reads one player's words back
    fills: ["name?"]
    examples: ["what did Maya say"]
    templates:
      - "what did {name} (say|read|write|have|put) [again|last (round|time)]"
      - "what (was|is) {name}['s] [<reading>] [again]"
      - "(read|repeat|play|hear) [back|me|us] {name}['s] [<reading>] [<again>]"
      - "what did you (hear|get)"
      - "what did (he|she) [just] (say|read)"
      - "(read|play) [back|me] my (scene|part) [back|so far]"
  read_all:
    informs: true
    does: Reads the whole round back
    examples: ["read them again"]
    templates:
      - "[can (we|i)] (read|play|hear|repeat|say) (them|them all|those|all of them|everyone's|[all] the (sentences|readings|phrases|answers)) [<again>]"
      - "(read|play|hear|repeat) [back] (this|the) round's (sentences|readings|phrases|answers) [<again>]"
      - "what did everyone (say|read|write)"
      - "what were (they|the (sentences|readings|phrases)) [again]"
      - "(read|play|hear|repeat|say|go (through|over)) (them|those|the (sentences|readings|phrases|answers)) [all] [<again>]"
