# What the simulated players say. Model-written, for this benchmark alone.
# In every list the first, third and so on are `fit`, and the others `report`: add at the end, and never copy a
# reporting wording into a grammar or its training data.
#
# plain  The documented phrase, which a player falls back on, and types in the end
# wake   It needs the wake word
# word   A real person's recording of this word may be used instead

names: [Maya, Olivia, Ben, Marcus, Sam, Hannah, Priya, Kenji, Tom, Leo, Nora, Grace, Diego, Aisha, Ruth, Daniel]
titles: [The Long Way Home., A Very Strange Evening., Nobody Saw It Coming., The Trouble With Tuesday.]
heckles:
  - Oh, this should be good.
  - Here we go.
  - Go on then.
  - I can't wait for this one.
  - That's terrible!
  - Oh, that's brilliant.
  - I nearly wrote that.
  - Where did that come from?
  - Speak up a bit.
  - You're joking.
  - Oh dear.
  - Wow.
remarks:
  - Can somebody pass the crisps?
  - Does anyone want more tea?
  - I guess we'll see.
  - My pen has stopped working.
  - The narrator in my book is so boring.
  - She got it from her grandmother.
  - No, you can't look at mine.
  - We were ready to leave by six.
  - What's the point of that lamp?
  - I like the narrator's voice.
  - Have you found your glasses?
  - Is that the last biscuit?

commands:
  ready:
    plain: We're ready.
    own: [We're ready., "Okay, we're all done.", Everyone's finished., I think we're ready., "Right, we're all set.",
      We've all finished., Everybody's ready now., We're ready to read.]
  "yes":
    plain: Yes, that's right.
    word: "yes"
    own: [Yes., Yeah., "Yep, that's right.", "Yes, that's fine.", Sure., Okay., "Yeah, sounds good.", "Yes, correct."]
  yes_please:
    plain: Yes, please.
    word: "yes"
    own: ["Yes, please.", "Yeah, go ahead.", Sure., Yes., Go for it., Please do., "Okay, thanks.", "Yeah, why not."]
  "no":
    plain: No, thank you.
    word: "no"
    own: [No., Nope., "No, thanks.", Not this time., "No, we're good.", "No, thank you.", I don't think so., Not me.]
  never_mind:
    plain: Never mind.
    own: [Never mind., Forget it., "Oh, nothing.", Cancel that.]
  resume:
    plain: Resume.
    own: [Resume., Carry on., Go on., Let's continue.]
  name:
    plain: "{name}."
    own: ["{name}.", "It's {name}.", "I meant {name}.", "I said {name}."]
  together:
    plain: "{name} and {other} are together."
    own: ["{name} and {other} match.", "{name} is with {other}.", "No, put {name} with {other}.",
      "I think {name} and {other} go together.", "{name} and {other} said the same thing.",
      "No, {name} matches {other}.", "Actually, {name} goes with {other}.", "Group {name} and {other}."]
  no_groups:
    plain: No groups.
    own: [Nobody matches., There are no groups., They're all different., None of them match.]
  first:
    plain: The first one.
    word: one
    own: [The first one., Number one., Let's do the first., I'll take the first one., "First one, please.",
      Let's go with number one.]
  second:
    plain: The second one.
    word: two
    own: [Number two., The second one., I like the second one., Let's have the second., We'll go with two.,
      "Second one, please."]
  found:
    plain: I've got it!
    own: [I've got it!, Got it!, Found one!, I've got one!, "Ooh, I found it!", "Okay, I've got it!"]
  award:
    plain: The card goes to {name}.
    own: ["{name}.", "{name} wins.", "Give it to {name}.", "It has to be {name}.", "I'm going with {name}.",
      "{name} gets the card.", "That one goes to {name}.", "I pick {name}."]
  point:
    plain: Give {name} a point.
    wake: true
    own: ["Give {name} a point.", "One point for {name}.", "{name} gets a point.", "Give a point to {name}.",
      "Add a point for {name}.", "Can you give {name} a point?"]
  last_round:
    plain: Last round.
    wake: true
    own: [This is the last round., Make this the last round., "Last round, please.", Let's make this the final round.]
  play:
    plain: I play {cards}.
    own: ["I play {cards}.", "I'll play {cards}.", "I'll use {cards}.", "I'm playing {cards}.", "{cards}.",
      "Let's go with {cards}."]
  enhance:
    plain: "{name} enhances with {cards}."
    own: ["{name} enhances with {cards}.", "{name} adds {cards}.", "{name} wants to add {cards}.",
      "{name} will enhance with {cards}."]
  end_scene:
    plain: End scene.
    own: [End scene., "And, end scene.", End of scene., "Okay, end scene."]
  undo:
    plain: Undo.
    wake: true
    own: [Undo., Undo that., Take that back., "Undo, please.", Go back one step., Undo the last move.]
  again:
    plain: "{name} reads again."
    wake: true
    own: ["{name} reads again.", "Let {name} read again.", "{name} needs to read again.", "{name} would like another try."]
  not_it:
    plain: That wasn't it.
    wake: true
    own: [That wasn't it., You misheard., You got that wrong., That's not what I said.]
