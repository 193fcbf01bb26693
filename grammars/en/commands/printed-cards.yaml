# With the printed box: the cards that the host keeps for a player who cannot read them.

questions:
  calling: {mode: answer, bare: [play, play_from_pool, my_cards, pool, about_card, hold_cards, have_cards, drew_cards, name_pool, card_worth, not_printed]}
  adding_points: {mode: answer, bare: [play, contribute, my_cards, pool, about_card, hold_cards, have_cards]}
  card_points: {mode: answer, like: tally, bare: [number_of_points, call_points, card_worth, never_mind, "no"]}

commands:
  not_printed:
    does: Goes back to the host's deck, before the first scene
    examples: ["use your cards"]
    templates: ["use your (cards|deck)", "we don't have the cards"]
  hold_cards:
    whose: speaker
    needs_quiet: true
    does: With the printed box, has the host keep your hand. Four cards replace it, and fewer join it
    examples: ["my cards are Tammy, a Character, three points, and the Park for two", "Ben holds Fred for one point"]
    templates:
      - "(my cards are|my hand is|my hand has|i hold|i'm holding|my card is|in my hand i have) {text}"
      - "{name} (holds|is holding) {text}"
      - "{name}'s (cards are|hand is) {text}"
  have_cards:
    whose: speaker
    needs_quiet: true
    examples: ["I have Tammy for three points"]
    templates: ["(i have|i've got|i also have) {text}", "{name} has {text}"]
  drew_cards:
    whose: speaker
    needs_quiet: true
    does: Adds printed cards to the hand that the host keeps
    examples: ["I drew the Diner, a Setting, two points"]
    templates: ["(i|{name}) [just] (drew|picked up) {text}", "(i've|{name} has) [just] drawn {text}", "my new (card is|cards are) {text}"]
  name_pool:
    needs_quiet: true
    does: Has the host keep the printed Pool, in the same way
    examples: ["the Pool has Dawn for two points and Confess for three"]
    templates: ["the pool [now] (has|holds|contains) {text}", "(in the pool (is|are|we have|there's)|the pool cards are|new in the pool is) {text}"]
  card_worth:
    does: Corrects a printed card's points
    examples: ["Confess is worth three points"]
    templates: ["{card} is [worth] {count} (point|points)", "{card} is worth {count}"]
  card_type:
    does: Corrects a printed card's type
    examples: ["Confess is an Activity"]
    templates: ["{card} is (a|an) (character|activity|setting|enhance) [card]"]
  drop_cards:
    needs_quiet: true
    does: Takes printed cards off the host's list
    examples: ["I don't have Confess any more"]
    templates: ["i (don't have|no longer have|discard|discarded|put back) {cards} [any more|anymore]", "(discard|cross out) {cards}", "{cards} (is|are|has) gone [from the pool]"]
