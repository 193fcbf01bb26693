# For a player whose book the host holds. With two such players, a name in front says whose book is meant.

rules:
  my_book: "(in (my|the) book)"
  passage: "(passage|bit)"

questions:
  seeking: {bare: [find, next_match, previous_match, read_on, read_back, longer_passage, shorter_passage, open_anywhere, use_passage]}

commands:
  find:  # matched without a book too, so that "find something good" is not taken for a find
    whose: speaker
    does: Searches the book that the host holds for you
    examples: ["find dragon", "search for dragon", "Maya finds dragon"]
    templates: ["(find|search for|look up) [the word|(something|anything) (about|with|on)] {text} [<my_book>]", "{name} (finds|searches for) {text}"]
  look_for:  # players say these to each other too, so they need the wake word
    whose: speaker
    examples: ["is there anything about dragons"]
    templates:
      - "(look for|find me|search [(my|the) book] for|try the word) [the word|(something|anything) (about|with|on)] {text} [<my_book>]"
      - "(is there|have i got|do i have|does (my|the) book have) (something|anything) [<my_book>] (about|with|on) {text} [<my_book>]"
  next_match:
    asked: true
    needs_a_book: true
    fills: []
    whose: speaker
    does: Goes to the next place where the word was found
    examples: ["next match"]
    templates: ["[{name}] (next|another) (match|result|passage)"]
  previous_match:
    asked: true
    needs_a_book: true
    fills: []
    whose: speaker
    does: Goes to the place before
    examples: ["previous match"]
    templates: ["[{name}] previous (match|result|passage)"]
  read_on:
    asked: true
    needs_a_book: true
    fills: []
    whose: speaker
    does: Goes to the passage that follows in the book
    examples: ["the passage after"]
    templates: ["[{name}] (the <passage> after [that]|what comes after [that])"]
  read_back:
    asked: true
    needs_a_book: true
    fills: []
    whose: speaker
    does: Goes to the passage before it in the book
    examples: ["the passage before"]
    templates: ["[{name}] (the <passage> before [that]|what comes before [that])"]
  longer_passage:
    needs_a_book: true
    fills: []
    whose: speaker
    does: Adds the passage that follows to this one
    examples: ["longer passage"]
    templates: ["[{name}] [a] longer <passage>"]
  shorter_passage:
    needs_a_book: true
    fills: []
    whose: speaker
    does: Takes the added passage off again
    examples: ["shorter passage"]
    templates: ["[{name}] [a] shorter <passage>"]
  open_anywhere:
    needs_a_book: true
    fills: []
    whose: speaker
    does: Opens the book at random
    examples: ["random passage"]
    templates: ["[{name}] [a] random (passage|page)", "open (my|the) book anywhere"]
  use_passage:
    needs_a_book: true
    fills: []
    whose: speaker
    does: Hands in the passage, which the host reads out in your turn
    examples: ["use this passage", "submit"]
    templates: ["[{name}] (use (this|that) <passage>|submit [it|this|that] [<passage>])"]
  waive_clock:
    does: Runs no clock while that player is still looking
    fills: [name]
    examples: ["no clock for Maya"]
    templates: ["no (clock|timer|time limit) for {name}", "turn {name}['s] (clock|timer) off", "turn off {name}['s] (clock|timer)"]
  use_clock:
    does: Times that player again
    examples: ["turn Maya's clock on"]
    templates: ["turn {name}['s] (clock|timer) [back] on", "turn on {name}['s] (clock|timer)"]
