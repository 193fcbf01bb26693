# Commands about the host itself. Templates are hassil's: (either|or), [optional], <rule>, {slot}.
# A command's first example is the one that spoken help gives. Every example is tested.

answers: [host]

slots:
  name: {takes: one, of: seats}
  names: {takes: list, of: seats}
  others: {takes: list, of: seats}
  groups: {takes: groups, of: seats}
  game: {takes: one, of: games}
  option: {takes: one, of: options}
  number: {takes: number}
  count: {takes: small_number}
  place: {takes: place}
  text: {takes: text}
  newcomers: {takes: new_names}
  old: {takes: text}
  new: {takes: text}

rules:
  are: "(is|are|am|has|have)"
  everyone: "(everyone|we all|we|all of us|they all|they)"
  again: "(again|one more time|once more|back)"
  yes_word: "(yes|yeah|yea|yep|yup|ya|yah|aye|sure|correct|exactly|absolutely|definitely|indeed|agreed|perfect|uh huh|mm|mhm|yas)"
  no_word: "(no|nope|nah|know|noh|uh uh)"
  that_is_right: "((that's|that is|it's|you're|sounds|that sounds|looks|that looks|seems|that seems|you got it|you've got it|you have it) [exactly|about|all] (right|correct|good|fine|it|perfect|fair|great|spot on|okay))"
  printed_cards: "((we have|we've got|we own|(we|we've) (brought|printed [off|out])|we're using|[let's] use|we'll use) (the|our) [own|printed|real] (cards|box|deck|game))"
  talk: "(talk|speak|read|go)"
  recordings: "([the|our|any] (recordings|recording|voices|audio))"

questions:
  paused: {mode: waiting, bare: [resume]}
  command: {mode: answer}
  which: {mode: answer, bare: [option, option_me, first, second, never_mind]}
  which_command: {mode: answer, bare: [first, second, never_mind, "no"]}

commands:
  "yes":
    whose: turn
    answer: true
    needs_quiet: true
    examples: ["yes", "that's right", "yeah, sounds good", "yes please"]
    usual: ["yeah", "sure", "okay", "correct", "go ahead", "go for it", "please do", "why not", "go on then", "yeah, that's right"]
    templates:
      - "<yes_word> [<yes_word>] [<yes_word>] [<that_is_right>|it is|we are|we do|you may|you can|go ahead|go on|do it]"
      - "<that_is_right>"
      - "(fine (by|with) (me|us)|<yes_word> [please] (tell|read) (it|them) [to us])"
      - "(right|okay|all right|fine|of course|spot on|go ahead|go on|go for it|do it|please do|why not|confirm|confirmed|we agree|i agree|you got it)"
      - "[<yes_word>] (that works|that'll do|works for me|fair enough|good enough|close enough|exactly right|all good|i think so|i guess so|i agree|we agree|you got it|you've got it|nailed it|bang on|that's the one|why not|of course|let's do it|go for it|please do)"
      - "[<yes_word>] (right on|that's a yes|you bet|for sure|very good|good|lovely)"
      - "<yes_word> (i|he|she|we|they) (did|do|does|have|has)"
      - "sorry <yes_word>"
      - "(we'll|let's|we can) (go with|take|do|play|have) that [one]"
  "no":
    whose: turn
    answer: true
    needs_quiet: true
    examples: ["no", "that's wrong", "not quite", "no thanks"]
    usual: ["nope", "not now", "no, thank you", "no, we're good", "I don't think so"]
    templates:
      - "<no_word> [<no_word>] [<no_word>] [way|it isn't|we don't|don't]"
      - "[<no_word>] [that's|it's|you're] (wrong|incorrect|not right|not correct|not quite [right]|not really|not exactly)"
      - "[<no_word>] (i don't think so|i disagree|we disagree|not now|maybe later|please don't|rather not)"
      - "(definitely|absolutely|certainly|of course|afraid|i'm afraid) not"
      - "[<no_word>] (you've|you) got (it|that) wrong"
      - "[<no_word>] (that's not it|that doesn't (sound|look|seem) right|that can't be right|not at all|not even close|i wouldn't say so|we don't think so|negative|we're (good|fine))"
      - "<no_word> (i|he|she|we|they) (didn't|doesn't|haven't|hasn't)"
      - "sorry <no_word>"
      - "(i|we) don't agree"
  never_mind:
    examples: ["never mind"]
    templates: ["(never mind|nevermind|forget it|cancel|nothing|neither [one|of them])", "nothing (i|i've) changed my mind"]
  option:
    answer: true
    examples: ["Maya"]
    templates: ["[it's [me]|it was|that was|that's|i'm|this is|i meant|(his|her) name is] {option} [one|here|speaking|[it's] still me]"]
  option_me:
    answer: true
    examples: ["that's me"]
    templates: ["([that's|it's|that'll be|that would be|(he|she) means] me|i am)"]
  first:
    answer: true
    examples: ["the first one"]
    templates: ["[the] (first|1st|former) [one]"]
  second:
    answer: true
    examples: ["the second one"]
    templates: ["[the] (second|2nd|latter) [one]"]
  suggest:
    answer: true
    asked: true
    examples: ["you choose", "surprise us", "which do you recommend?"]
    templates:
      - "[(i|we) don't (mind|know|care)] (you [can] (choose|pick|decide) [one] [for (me|us)]|surprise (me|us)|[it's] up to you)"
      - "((choose|pick|decide) [one] for (me|us)|either [one|of them] [is fine|will do])"
      - "(what|which) [one|game] (do|would) you (recommend|suggest)"
  verbatim:
    dictates: true
    whose: turn
    does: Takes the words as your reading, even where they sound like a command
    examples: ["my sentence is pass"]
    templates: ["my (sentence|reading|phrase|line) is {text}"]
  take_overheard:
    whose: turn
    does: Takes down the words that the host took for table talk
    examples: ["take that down"]
    templates: ["(take|write) (that|it) down", "that (really was|was really) my (sentence|reading|phrase|title)"]
  ask_rules:
    informs: true
    does: Answers a question about the rules
    fills: []
    examples: ["what happens if I pass"]
    templates: ["what (happens if|if) {text}", "(am i|are we) allowed to {text}", "is there (something|anything) (about|on) {text} in the rules"]
  help:
    informs: true
    does: Says what fits this moment
    common: true
    examples: ["help", "what can I say"]
    templates:
      - "[i need|we need] [some] help [me|us] [out]"
      - "what (can|do|should|shall) (i|we) [have to] (say|do) [next]"
      - "what are (my|our|the) (options|commands|choices)"
      - "(what now|what's next|what happens next|what can you do|i'm lost|we're lost|what's going on|what's happening|where are we)"
  explain_rules:
    informs: true
    does: Teaches the game
    common: true
    fills: ["game?"]
    examples: ["explain the rules", "how do we play"]
    templates:
      - "[explain|read|go over|what are|teach us|give us] the rules [of {game}] [again]"
      - "how (do|does) (we|you|i|it|this|this game|the game) (play|work) [this|this game|{game}]"
      - "(how to play|teach us [the game|how to play]|explain [the game]|rules)"
      - "(what is|explain|about|how does) {game} [work]"
  repeat:
    informs: true
    does: Says the last announcement again
    common: true
    examples: ["repeat", "say that again"]
    templates:
      - "repeat [that|it|yourself|the question|what you said]"
      - "say [that|it|the (sentence|question|line|opening|prompt|prompts|options)] (again|one more time|once more)"
      - "(what did (you|it|she) [just] say|what was that|come again|pardon [me]|one more time|once more|again|what)"
      - "(i|we) (didn't|couldn't) (hear|catch) (that|you|it)"
      - "sorry what"
  stop:
    does: Cuts the host off
    examples: ["stop", "skip"]
    templates:
      - "stop [talking|reading|it|that|there]"
      - "skip [it|that|this|ahead]"
      - "([be] quiet|shush|hush|shut up|[that's] enough|we know|we get it)"
  hang_on:
    informs: true
    does: Keeps your turn open
    examples: ["hang on", "just a second"]
    templates:
      - "(hang|hold) on [a (second|sec|minute|moment)]"
      - "(just|wait|give me) (a|one) (second|sec|minute|moment)"
      - "(one (second|sec|moment)|wait [wait] [wait]|let me (see|think|find it|look)|where was i|bear with me)"
      - "(one|just a|give me a|hang on a|wait a) (second|sec|minute|moment|mo|tick)"
      - "(i lost my place|i can't read my (writing|own writing|handwriting)|let me find (it|mine|my place))"
      - "(i|i've) lost (my|the) (page|place)"
  pause:
    polite: true
    does: Freezes the clocks, and acts on nothing but "resume"
    common: true
    examples: ["pause", "stop listening"]
    templates:
      - "pause [the game|it|everything] [for a (minute|moment|second|while)]"
      - "(stop listening|go to sleep|time out|timeout|[we're] (take|taking) a break|we need a break)"
      - "take five"
  resume:
    does: Goes on after a pause
    examples: ["resume"]
    templates:
      - "(resume|unpause) [the game|playing|listening|it]"
      - "(continue [the game|playing]|carry on|start listening [again]|wake up|we're [all] back [where were we [up to]])"
      - "(he's|she's|they're|everyone's) back"
      - "i'm back [where were we [up to]]"
  slower:
    polite: true
    does: Speaks more slowly, from now on
    common: true
    examples: ["slower", "slow down"]
    templates: ["[<talk>] [a bit|a little] (slower|more slowly|slowly)", "slow [it] down", "[you're|that's] [talking|going] too fast", "not so fast"]
  repeat_slowly:
    polite: true
    does: Says the last announcement again, and speaks more slowly from now on
    examples: ["say that again more slowly"]
    templates: ["(repeat [that|it]|say [that|it] (again|one more time|once more)|again) [but] [a bit|a little] (slower|more slowly|slowly)"]
  faster:
    polite: true
    does: Speaks faster, from now on
    common: true
    examples: ["faster", "speed up"]
    templates: ["[<talk>] [a bit|a little] (faster|quicker|more quickly)", "(speed|hurry) [it] up", "[you're|that's] [talking|going] too (slow|slowly)"]
  louder:
    polite: true
    does: Speaks louder, from now on
    common: true
    examples: ["louder", "speak up"]
    templates: ["[<talk>|be] [a bit|a little] louder", "(speak up|volume up|turn (it|the volume|yourself) up|turn up the volume)", "(i|we) can't hear you", "[you're|that's] too quiet"]
  quieter:
    polite: true
    does: Speaks more softly, from now on
    common: true
    examples: ["quieter", "turn it down"]
    templates: ["[<talk>|be] [a bit|a little] (quieter|softer|more quietly|more softly)", "(volume down|turn (it|the volume|yourself) down|turn down the volume|not so loud)", "[you're|that's] too loud"]
  be_brief:
    does: Leaves out the explanations, from now on
    examples: ["be brief", "talk less"]
    templates: ["(be|keep it) [more] (brief|briefer|short|shorter)", "(talk|say|explain) less", "(stop explaining|less talking|you talk too much)"]
  explain_more:
    does: Explains every step, from now on
    examples: ["explain more"]
    templates: ["explain (more|everything|every step)", "[give us] more (detail|details|explanation)"]
  undo:
    does: Takes back the last move, and says what it was
    common: true
    examples: ["undo", "take that back"]
    usual: ["undo that"]
    templates:
      - "(undo|undue) [that|it|this|(the|that) last (move|one|thing|step)] [again]"
      - "(take (that|it) back|take back (that|the last move)|go back [one|a] [step]|back up|reverse that|that was a mistake)"
  rename:
    new_name: true
    does: Replaces a player's name
    examples: ["rename Sam to Samantha", "change seat two's name to Benji"]
    templates:
      - "rename {name} (to|as) {text}"
      - "change {name}'s name to {text}"
      - "{name} (should be [called]|is called|goes by) {text}"
      - "{name}'s name is {text}"
      - "[it's] not {name} (my|his|her|their) name is {text}"
  respell:
    does: Respells a player's name
    examples: ["Maya is spelled M, A, I, A"]
    templates:
      - "({name}|it|that) is spelled {text}"
      - "[you] spell ({name}|it|that) [as] {text}"
  record:
    does: Keeps recordings of the readings, for recaps
    careful: true
    examples: ["keep recordings"]
    templates: ["[you (can|may)] keep <recordings>", "(start recording|turn on recording|turn recording on|record (us|everyone|the readings))"]
  record_nobody:
    erases: true
    does: Keeps no recordings, and deletes this game's
    careful: true
    examples: ["stop recording"]
    templates: ["(stop recording|turn off recording|turn recording off|no (recordings|recording)|don't record [us|anyone|anything|this])", "(we|they) (don't want to|would rather not) be recorded", "(delete|erase|don't keep) [all] <recordings>", "don't record (any of (us|them)|them)"]
  new_game:
    leaves: true
    does: Starts a game with other people
    examples: ["new game"]
    templates:
      - "[start|play] [a] new game"
      - "[a new game with] (new|different|other) (players|people)"
      - "(play [again]|[play] another (game|one|round)|start (again|over)) [but] with (new|different|other) (players|people)"
  goodbye:
    confirms: true
    does: Stops for now. The game stays saved
    examples: ["goodbye"]
    templates: ["(goodbye|good bye|bye [bye]|good night|goodnight|quit|exit|shut down|see (you|ya) [later]|cheerio|ta ra|night night|that's all for (today|tonight|now)|save and (quit|exit))", "[let's|we'll|we're going to] call it a (night|day) [who won]"]
