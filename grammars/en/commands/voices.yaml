# Whose voice a reading may be in.

rules:
  reads: "(reads|read|<are> reading|<are> going to read|(will|can) (read|be reading)|speaks|<are> speaking|will speak|does the reading|<are> doing the reading)"
  own_words: "(for (herself|himself|themself|themselves|myself)|(her|his|their|my) own [sentences|phrases|lines|ones])"
  from_now: "[now|again|from now on|tonight|today|this game|for the rest of the game]"

questions:
  whose_words: {mode: answer, like: confirm_end, bare: ["yes", "no", never_mind, reads_for, reads_for_them, reassign]}

commands:
  reads_for:
    does: Lets one player's voice stand for another's, for the rest of the game
    examples: ["Ben reads for Maya"]
    templates:
      - "[yes] {name} <reads> [it|that|them|aloud|out] (for|on behalf of|instead of) {others} <from_now>"
      - "(let|have) {name} (read|speak) for {others} <from_now>"
      - "[yes] {name} <reads> {others}'s (sentences|phrases|lines|scenes) [for (her|him|them)] <from_now>"
      - "[yes] {name} <reads> {others} [out] [for me] <from_now>"
      - "[yes] {name} <reads> {others}'s [out] for (her|him|them) <from_now>"
  reads_for_them:
    answer: true
    examples: ["he's reading for me"]
    templates: ["[yes] (he|she|they|i) [always] <reads> [it|mine|his|hers|theirs] for (me|him|her|them) <from_now>", "[yes] (he|she|they) <reads> mine"]
  reads_own:
    does: Takes that back
    examples: ["Maya reads for herself"]
    templates: ["{name} <reads> <own_words> <from_now>", "(nobody|no one) <reads> for {name} [any more|anymore|now]"]
