# Teaching the host how a name is said.

rules:
  pronounced: "((is|should be|has to be) [actually|really|just] (pronounced|said) [like|as|more like]|is pronounce)"
  drop: "(forget|delete|remove|reset|clear|drop)"
  as_before: "(normally [again]|the usual way|the way you did before|as it's (written|spelled))"
  sounded: "((the|her|his|their|that) (name|word))"

commands:
  pronounce:
    does: Teaches the host how a name is said, for this evening and later ones
    examples: ["Niamh is pronounced Neeve", "it's pronounced Neeve"]
    templates:
      - "(it|that|my name|<sounded>) <pronounced> {new} [not {old}]"
      - "[the (name|word)] {old}['s name] <pronounced> {new}"
      - "[you|we|she|he|they] (pronounce|pronounces) (it|that|my name|<sounded>) [as|like] {new}"
      - "[you|we] (pronounce|say) [the (name|word)] {old}['s name] (as|like) {new}"
      - "the (pronunciation of|way to (say|pronounce)) {old} is {new}"
  unpronounce:
    does: Forgets how a name is said
    examples: ["forget how to say Niamh"]
    templates:
      - "forget how [we said] to (say|pronounce) {old}"
      - "(<drop> the|go back to the old) pronunciation (of|for) {old}"
      - "<drop> {old}'s pronunciation"
      - "(say|pronounce) {old} <as_before>"
      - "forget how {old} is (said|pronounced)"
