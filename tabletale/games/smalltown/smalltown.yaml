# The town, its cards, its plots and its episodes. Names are chosen to be told apart by ear, and hold no "and" or "with".

people:
  - name: Misha
    full_name: Misha Mayhem
    job: mayor
    about: She has only just been elected, has a new plan every morning, and the council dreads each one.
  - name: Fred
    full_name: Fred Fearful
    job: fire captain
    about: The whole town takes him for a hero. He has a long private list of things that frighten him.
  - name: Benito
    full_name: Benito Blabber
    job: barber
    about: People tell him everything while he cuts their hair, and it has usually crossed town by lunchtime.
  - name: Tammy
    full_name: Tammy Tangent
    job: maths teacher
    about: Her high school lessons are wonderful, and seldom end on the subject they began with.
  - name: Dawn
    full_name: Dawn Dangerous
    job: doctor
    about: Every family trusts her. There is one thing about her that none of them must ever learn.
  - name: Shiloh
    full_name: Shiloh Shifty
    job: sheriff
    about: He will fine you for a dropped toothpick, but nobody checks what he gets up to himself.

places:
  - name: the Park
    full_name: the City Park
    about: A bandstand, a duck pond, and half the town on any sunny Saturday.
  - name: the Diner
    full_name: the Local Diner
    about: The coffee is weak and the booths are close, so no conversation stays at its own table.
  - name: the Library
    full_name: the Town Library
    about: Its tall shelves hide more meetings than readers.
  - name: the Graveyard
    full_name: the Old Graveyard
    about: Everybody's history is up here on the hill, and not all of it lies quiet.
  - name: the Hospital
    full_name: the Town Hospital
    about: Its long corridors are where people say what they have been putting off.
  - name: the Bar
    full_name: the Hotel Bar
    about: Low lamps, a tired piano, and strangers who are leaving in the morning.

cards:
  - {name: Candidate Misha, type: character, of: Misha, points: 1, topic: a promise, advice: "Say what she wants in your first sentence. A goal gives listeners something to follow."}
  - {name: Stubborn Misha, type: character, of: Misha, points: 2, topic: refusing to back down, advice: "Let her be partly right. A quarrel grips us when both sides have a case."}
  - {name: Homesick Misha, type: character, of: Misha, points: 3, topic: the person behind the office, advice: "Show her alone for a moment. Who we are unwatched says the most."}
  - {name: Visionary Misha, type: character, of: Misha, points: 4, topic: a plan too big, advice: "Make her dream cost somebody else something, and let her notice."}
  - {name: Jumpy Fred, type: character, of: Fred, points: 1, topic: a small fright, advice: "Don't say that he is scared. Tell us what his hands are doing."}
  - {name: Boastful Fred, type: character, of: Fred, points: 2, topic: keeping up appearances, advice: "Let him claim something now that a later scene can put to the test."}
  - {name: Lovestruck Fred, type: character, of: Fred, points: 3, topic: words he cannot say, advice: "Have him talk about anything else. Listeners enjoy hearing what goes unsaid."}
  - {name: Heroic Fred, type: character, of: Fred, points: 4, topic: courage, advice: "Give him a way out first. Bravery only counts when running was possible."}
  - {name: Chatty Benito, type: character, of: Benito, points: 1, topic: the latest news, advice: "Do his voice. One line of speech shows more than three of description."}
  - {name: Nosy Benito, type: character, of: Benito, points: 2, topic: one question too many, advice: "Let him find the right clue and draw the wrong conclusion."}
  - {name: Guilty Benito, type: character, of: Benito, points: 3, topic: harm done by talk, advice: "Bring him face to face with the person he hurt."}
  - {name: Silent Benito, type: character, of: Benito, points: 4, topic: the secret he keeps, advice: "Break a character's habit, and everyone will lean in to learn why."}
  - {name: Forgetful Tammy, type: character, of: Tammy, points: 1, topic: something left behind, advice: "Start with a tiny slip, and let each attempt to fix it make it worse."}
  - {name: Curious Tammy, type: character, of: Tammy, points: 2, topic: a puzzle, advice: "Ask a question early, and make us wait for its answer."}
  - {name: Runaway Tammy, type: character, of: Tammy, points: 3, topic: another life, advice: "Name the one thing she packs. An object can stand for a whole wish."}
  - {name: Brilliant Tammy, type: character, of: Tammy, points: 4, topic: seeing the pattern, advice: "Let her flaw be the very thing that solves the problem."}
  - {name: Gentle Dawn, type: character, of: Dawn, points: 1, topic: a kindness, advice: "Show her helping someone first. We forgive a great deal in people we like."}
  - {name: Sleepless Dawn, type: character, of: Dawn, points: 2, topic: pressure, advice: "Give her two urgent things, and time for only one."}
  - {name: Cornered Dawn, type: character, of: Dawn, points: 3, topic: nearly found out, advice: "Slow down as the danger gets closer. Suspense lives in small steps."}
  - {name: Unmasked Dawn, type: character, of: Dawn, points: 4, topic: the truth about her, advice: "Make the surprise explain something that we have already heard."}
  - {name: Grumpy Shiloh, type: character, of: Shiloh, points: 1, topic: a petty rule, advice: "Be exact. Three inches over the line is funnier than badly parked."}
  - {name: Suspicious Shiloh, type: character, of: Shiloh, points: 2, topic: a hunch, advice: "Describe only what he would notice, and we will see the world his way."}
  - {name: Crooked Shiloh, type: character, of: Shiloh, points: 3, topic: bending the law, advice: "Give him a reason that he believes. Nobody is the villain of their own story."}
  - {name: Repentant Shiloh, type: character, of: Shiloh, points: 4, topic: making it right, advice: "Prove that he has changed by what he gives up, and not by what he says."}

  - {name: Throw a Party, type: activity, points: 1, topic: a celebration, advice: "Invite two people who should never be in the same room."}
  - {name: Cook Dinner, type: activity, points: 1, topic: a shared meal, advice: "Keep their hands busy. Talk sounds truer when people are doing something."}
  - {name: Get Lost, type: activity, points: 1, topic: a wrong turn, advice: "Let them find something better, or worse, than what they came for."}
  - {name: Open a Parcel, type: activity, points: 1, topic: an unexpected delivery, advice: "Describe the face before you describe what is in the box."}
  - {name: Go Shopping, type: activity, points: 1, topic: an odd purchase, advice: "List three things, and make the third one strange."}
  - {name: Eavesdrop, type: activity, points: 2, topic: half a conversation, advice: "Let them miss the one word that matters."}
  - {name: Spread Gossip, type: activity, points: 2, topic: a rumour, advice: "Repeat it twice, and change it a little each time."}
  - {name: Make a Bet, type: activity, points: 2, topic: stakes, advice: "Tell us exactly what will be lost, so that we know what to fear."}
  - {name: Ask a Favour, type: activity, points: 2, topic: a debt, advice: "Answer with yes, but. A condition keeps a story moving."}
  - {name: Wear a Disguise, type: activity, points: 2, topic: being somebody else, advice: "Let the listeners know what the other characters do not."}
  - {name: Hide Something, type: activity, points: 2, topic: concealment, advice: "Say just where it goes. A later teller will thank you."}
  - {name: Pick a Fight, type: activity, points: 3, topic: an argument, advice: "Have them quarrel over a small thing that stands for a big one."}
  - {name: Tell a Lie, type: activity, points: 3, topic: deceit, advice: "Make the lie work. The trouble is better when it comes later."}
  - {name: Give Chase, type: activity, points: 3, topic: pursuit, advice: "Use short sentences. Listeners feel speed through rhythm."}
  - {name: Search for Clues, type: activity, points: 3, topic: an investigation, advice: "Tuck the detail that matters between two that do not."}
  - {name: Break In, type: activity, points: 3, topic: a forbidden place, advice: "Begin with them already inside. Start every scene as late as you can."}
  - {name: Confess, type: activity, points: 4, topic: owning up, advice: "Pause before the words, and spend longer on the reply."}
  - {name: Rescue Someone, type: activity, points: 4, topic: danger, advice: "Let the first attempt fail, so that the second is earned."}
  - {name: Betray a Friend, type: activity, points: 4, topic: broken trust, advice: "Remind us of the friendship just before you break it."}
  - {name: Leave Town, type: activity, points: 4, topic: a farewell, advice: "End on a picture and not on an explanation."}

  - {name: the Sunny Park, type: setting, of: the Park, points: 1, topic: everybody watching, advice: "Put a private moment in a public place, and it doubles in size."}
  - {name: the Stormy Park, type: setting, of: the Park, points: 3, topic: bad weather, advice: "Make the weather force a decision, and not just set a mood."}
  - {name: the Crowded Diner, type: setting, of: the Diner, points: 1, topic: interruptions, advice: "Have the waiter arrive at the worst possible moment."}
  - {name: the Midnight Diner, type: setting, of: the Diner, points: 2, topic: the last customers, advice: "Give us one smell and one sound. Two senses are enough to build a room."}
  - {name: the Hushed Library, type: setting, of: the Library, points: 2, topic: whispers, advice: "Make them feel something loud in a place where they must be quiet."}
  - {name: the Library Basement, type: setting, of: the Library, points: 4, topic: old records, advice: "Bring in the past only when it changes what somebody does next."}
  - {name: the Foggy Graveyard, type: setting, of: the Graveyard, points: 3, topic: something half seen, advice: "Show less. Listeners frighten themselves better than you can."}
  - {name: the Graveyard Gate, type: setting, of: the Graveyard, points: 2, topic: a threshold, advice: "Let them hesitate. A doorway turns a walk into a choice."}
  - {name: the Hospital Lobby, type: setting, of: the Hospital, points: 2, topic: waiting for news, advice: "Put a clock in the scene, and look at it more than once."}
  - {name: the Hospital Roof, type: setting, of: the Hospital, points: 4, topic: a wider view, advice: "After a loud scene, tell a quiet one. Contrast makes both stronger."}
  - {name: the Noisy Bar, type: setting, of: the Bar, points: 1, topic: a stranger, advice: "Give a newcomer one striking feature, and we will remember them."}
  - {name: the Deserted Bar, type: setting, of: the Bar, points: 3, topic: the morning after, advice: "Describe what was left behind, and let us work out what happened."}

  - {name: Meanwhile, type: enhance, points: 1, topic: somewhere else, advice: "Cut away to someone whose plan is about to collide with this one."}
  - {name: Surprise Visitor, type: enhance, points: 2, topic: an arrival, advice: "Accept all that was told, and add one person who wants something from it."}
  - {name: Flashback, type: enhance, points: 2, topic: how it began, advice: "Pick a memory that changes how we feel about the scene we just heard."}
  - {name: Second Opinion, type: enhance, points: 3, topic: other eyes, advice: "Keep the facts the same, and change what they mean."}
  - {name: Raise the Stakes, type: enhance, points: 3, topic: more to lose, advice: "Make it matter to somebody that the teller's character loves."}
  - {name: Ripple Effect, type: enhance, points: 4, topic: consequences, advice: "Join your part to theirs with because, and never with and then."}

plots:
  - {name: The Quest, points: 4, advice: "Someone sets out for one thing, and comes home with another.", topics: [the call, the journey, the ordeal, the homecoming]}
  - {name: Whodunit, points: 5, advice: "Play fair: mention the clue before you need it.", topics: [the crime, the suspects, the false trail, the twist, the culprit]}
  - {name: Rags to Riches, points: 4, advice: "Give it too early, take it away, and then let it be earned.", topics: [the hard times, the lucky break, the setback, the triumph]}
  - {name: Pride Before a Fall, points: 5, advice: "Let the best thing about someone be their undoing.", topics: [the success, the warning, the overreach, the downfall]}
  - {name: Unlikely Sweethearts, points: 4, advice: "Keep them apart for a reason that is partly their own fault.", topics: [the meeting, the spark, the misunderstanding, the grand gesture]}
  - {name: The Monster Next Door, points: 4, advice: "Show what it does long before you show what it is.", topics: [the first sign, the disbelief, the attack, the showdown]}
  - {name: Mistaken Identity, points: 3, advice: "Make it a little harder to own up in every scene.", topics: [the mix-up, the pretence, the unmasking]}
  - {name: The Big Heist, points: 5, advice: "If we hear the plan, it must go wrong.", topics: [the prize, the crew, the hitch, the twist, the getaway]}
  - {name: Second Chance, points: 3, advice: "Offer the same choice twice, and change the answer.", topics: [the old mistake, the reminder, the amends]}
  - {name: Stranger in Town, points: 3, advice: "A newcomer shows what everyone else has stopped noticing.", topics: [the arrival, the upheaval, the departure]}
  - {name: Family Feud, points: 4, advice: "Let each blow be a little bigger than the one it answers.", topics: [the insult, the revenge, the casualty, the truce]}
  - {name: Against the Clock, points: 3, advice: "Name the deadline, and then bring it forward.", topics: [the deadline, the delay, the last minute]}
  - {name: Buried Secret, points: 4, advice: "Uncover it in layers, each worse than the one before.", topics: [the discovery, the cover-up, the twist, the reckoning]}
  - {name: Underdog, points: 3, advice: "Plant the small skill that wins the day in the very first scene.", topics: [the challenge, the training, the contest]}
  - {name: Snowball, points: 3, advice: "Every solution should cause the next problem.", topics: [the little slip, the bad fix, the chaos]}
  - {name: Careful What You Wish, points: 4, advice: "Grant the wish exactly as it was worded.", topics: [the longing, the bargain, the catch, the lesson]}
  - {name: Impossible Choice, points: 5, advice: "Make both options good, or both terrible.", topics: [the two loyalties, the ultimatum, the decision, the price]}
  - {name: Full Circle, points: 5, advice: "End where you began, with one thing changed.", topics: [the routine, the disruption, the low point, the return]}

episodes:
  - name: The Great Pie Disaster
    genre: comedy
    premise: A famous food critic arrives tomorrow to judge the town's prize pie, and somebody has just sat on it.
    plots: [Snowball, Mistaken Identity, Against the Clock]
  - name: The Empty Time Capsule
    genre: mystery
    premise: The town digs up its hundred-year-old time capsule, and finds nothing inside but yesterday's newspaper.
    plots: [Whodunit, Buried Secret, The Big Heist]
  - name: The Last Summer
    genre: drama
    premise: A new reservoir will drown half of Smalltown. The vote is in a week, and the money on offer is very good.
    plots: [Impossible Choice, Family Feud, Pride Before a Fall]
  - name: The Thirteenth Chime
    genre: horror
    premise: The town clock has begun to strike thirteen at midnight, and each morning one more house has its curtains drawn.
    plots: [The Monster Next Door, Careful What You Wish, Stranger in Town]
  - name: Letters to Nobody
    genre: romance
    premise: A sack of love letters turns up behind the post office, twenty years late, with all the names washed off.
    plots: [Unlikely Sweethearts, Second Chance, Full Circle]
