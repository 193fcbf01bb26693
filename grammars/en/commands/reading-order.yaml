# For games in which the host calls every reader in turn, and can lose its place among them.

questions:
  reading:
    unlike_story: [call_everyone, missed_reader, still_theirs]
    in_talk: [missed_reader, still_theirs, not_finished, hang_on, is_it_me, whose_turn, what_prompt, skip_reader]

commands:
  missed_reader:
    does: Drops whatever was taken for that player's reading, and calls them
    examples: ["you skipped Ana"]
    templates:
      - "{name} (hasn't|didn't) (read|had (a|his|her|their) (go|turn)|get (a|his|her|their) (go|turn)|get to read) [his|hers|theirs] [yet]"
      - "(you|you've) (skipped|missed|missed out|forgot|forgotten) {name}"
      - "(it's [still] {name}'s (turn|go) [not {others}['s]]|go [right] back to {name})"
  still_theirs:
    does: Adds the latest reading to the one before, whose reader had not finished
    fills: [name]
    examples: ["that was still Maya"]
    templates: ["(that|it) (was|is) (still|the rest of|the end of|more of) {name}['s] [<reading>|talking]"]
  retype_reading:
    does: Replaces the words of a player's reading
    examples: ["Maya's sentence should say the dog ran off"]
    templates: ["{name}'s [<reading>] (should|was meant to|is meant to|was supposed to) (say|read) {text}"]
