# Model-written and model-labelled: questions, by the answer that fits. `none` has those that no answer fits.
easiest: [
  "We've got a six year old here, what would suit her?", "None of us has played before, where should we start?", "Which one has the fewest rules?",
  "Is there a nice simple one for Grandad?", "I'm only seven, which one can I do?", "We're all knackered, what's the least complicated?",
]
equipment: [
  "Should I go and fetch some pencils?", "Do we have to get anything out before we start?", "We haven't got a deck of cards, is that a problem?",
  "What all materials are required for these games?", "Which ones can we do without paper?", "Was I supposed to bring something?",
]
without_sight: [
  "My mother's lost her sight, can she still join in?", "Are these accessible if you're visually impaired?",
  "I've left my reading glasses at home, which can I manage?", "Can any of them be played just by listening?",
  "Sam can't see print, will he be left out?", "My eyes aren't what they were, is there much reading?",
]
player_limits: [
  "There's seven of us, what can we play?", "It's only me and my wife, is that enough?", "What's the most players you can have?",
  "Does Smalltown Tales work with five?", "We are nine persons, it is too many?", "Can I play any of these on my own?",
]
quickest: [
  "We've got twenty minutes till the pizza comes, what fits?", "Is any of them a quick one?", "Roughly how long is a game?",
  "Will we be done before the kids' bedtime?", "Which one is taking less time?", "These don't go on all night like Monopoly, do they?",
]
most_acting: [
  "Is there one where we get to do voices and play characters?", "Which is closest to Dungeons and Dragons?",
  "We're a drama group, which one lets us perform?", "I want the one where you pretend to be people.", "Which has the most improv in it?",
  "Which one gives us the most freedom to tell our own story?",
]
none: [
  "Can we play in teams in any of these?", "Is there a Christmas version of any of them?", "Can my brother join over a video call?",
  "Do any of them involve betting?", "Can we mix two of the games together?", "Can we add our own house rules?",
  "Do any of them have a secret traitor?", "Does it matter where we sit?", "Who invented these games?", "Why is it called Smalltown Tales?",
  "Have any of them won awards?", "Can you buy these in the shops?", "What does lobby mean?", "Do you know how to play chess?",
  "When did Scrabble come out?", "Are you getting more games soon?", "Maya, have you played any of these before?",
  "Shall we eat first or play first?", "Is Ben coming or not?", "Can you budge up a bit?", "Do we have another chair somewhere?",
  "What was that one we played at your birthday?", "Who wants a beer before we start?", "Would you lot rather just watch a film?",
]
