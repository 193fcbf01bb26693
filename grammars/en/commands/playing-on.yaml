# For games of rounds, which can have one more after the end.

rules:
  a_tie_break: "[a|the] (tie break|tie breaker|tiebreak|tiebreaker|decider|deciding round|sudden death) [round]"

questions:
  offer_recap: {bare: [play_on, tie_break]}
  over: {bare: [play_on, tie_break]}
  title: {in_talk: [play_on, tie_break]}

commands:
  play_on:
    polite: true
    does: After the end, plays one more round of the same game
    examples: ["one more round"]
    templates: ["[play|do|have|we (want|wanted|said)] [just] one more round", "we (haven't finished|aren't finished|weren't finished) [yet] [keep (playing|going)]"]
  tie_break:
    polite: true
    does: The same. In Bring Your Own Book, the Picker is somebody who is not in the tie
    examples: ["let's have a tie break"]
    templates: ["[play|do|have|we (need|want)] <a_tie_break>", "break the tie"]
