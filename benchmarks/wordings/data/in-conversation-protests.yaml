# Model-written and model-labelled: a table that has to put the host right, or asks it something in passing.
reading:
  remarks: [
    "What about me? You skipped me again!", "Hey, it missed me out!", "Why does it never call me?", "You forgot me!", "What about my go?", "It's skipped me, hasn't it?",
    "Oi, I haven't read mine!", "That's twice you've missed me.", "Am I invisible or something?", "When is it my go, then?", "It's not called me yet.", "I was supposed to be next!",
    "We've gone in the wrong order.", "Sorry, we went in the old order.", "Oh no, we've all got muddled up.", "That one was mine, not hers.", "I read out of turn, sorry.",
    "Oh, just go, Ben, I'll do mine after.", "You go, Sam, I'll wait.", "Go on, Ana, it's waiting for you.", "You've got to say done, Ben.", "Come back to me, I can't make mine out.",
    "Do Sam first, I'm not ready.", "Can someone else go while I find it?", "She's on the phone.", "He's just nipped to the loo.", "Is this the last round or not?",
    "Wait, are we still on the same round?", "Did it get that one?", "I don't think it heard you.", "Why has it moved on?", "It cut her off!", "It didn't let him finish.",
    "Mum, that's so cringe.", "Dad, that's so lame.", "Sam! You can't say that!", "Ana, there are children present!", "Hello? Is it still listening?", "Is it me now or is it you?",
  ]
title:
  remarks: [
    "What do you think, Papa? You choose.", "You choose, Ben, I'm no good at titles.", "What do you reckon, Ana?", "Any ideas, Sam?", "You pick, I don't mind.", "Go on, you name it.",
    "What shall we call it, Mum?", "Have you got one, Grandad? You decide.", "I'll let you choose, love.", "What would you call it?", "Ben, you're good at these, you do it.",
    "Do you want to pick, or shall I?", "Whatever you like, darling, it's up to you.", "Shall we let the little one name it?", "Oh gosh. Um, hang on, let me think.", "No, you say it, you won too.",
    "What do you want to call it, sweetheart?", "Your call, Sam.", "I can't think of one, can you?", "Help me out here, anybody.",
  ]
picking:
  move_point: [
    "No, no, the last one was Sam's! Sam gets the card.", "Wait, that was meant for Ana.", "No, I meant Sam, not Ben.", "Hang on, you gave it to the wrong person, it's Ana's.",
    "No, that card is Sam's.", "Not Ben! It should have gone to Ana.", "Oops, I meant Sam.", "No, Ana won that one.", "Wrong one, it was Ben who read that.", "Sorry, no, Sam should have had that card.",
    "That's not who I picked, I picked Ana.", "No, no, it was Ben's that I liked.",
  ]
  another_card: [
    "I don't much care for either of those. Have you got any others?", "Neither of those, have you got anything else?", "Those are both a bit dull. What else have you got?",
    "I'm not keen on either. Any more?", "Ugh, no. Can I have some different ones?", "We've had those. Got any new ones?", "Hmm, don't like them. Are there others?", "Both rubbish, give me two more.",
  ]
  explain_rules: [
    "Whoa, hang on, how do you play this one?", "None of us have played this before. How does it work?", "Wait, we don't know the rules. How does this go?", "Hold on, what do we do in this game?",
    "Sorry, we're new to this one, can you explain it?", "Hang on, how is this played? What cards?",
  ]
  remarks: [
    "Easy come, easy go.", "Well that's a fat lot of good.", "That was mine, that one.", "I should have won that.", "Ben's on a roll tonight.", "Sam deserved that one.", "No, Ana, put that down.", "No, Ben, you can't have another.",
    "I meant to ask you, Sam, how's your mum?", "Ana was robbed.", "Not Ben again!", "It's always Sam.",
  ]
judging:
  choose: [
    "Sorry Ben, it's got to be the dragon.", "It has to be the soup, sorry Ana.", "Bad luck Sam, I'm going with Ben.", "No offence, Ana, but the dragon wins.", "Nice try Ben, but it's Sam's.", "Forgive me Sam, the soup takes it.",
  ]
  what_was_read: [
    "Who was it had the dragon?", "Whose was the soup one?", "Who read the one about the dragon?", "Which of you had the soup?", "Who had the dragon again?", "Whose was that about the soup?",
  ]
  remarks: ["That was me, Maya.", "That one was mine, Maya.", "It was me, Maya, the second one.", "Mine was the soup, Maya.", "I had the dragon, Maya.", "Go on, Maya, you know you want to.", "Take your time, Maya."]
groups:
  join_group: [
    "No, Sam as well, it's all three of us.", "Sam too, there were three of us.", "And Ana, she had that too.", "Don't forget Sam, he said the same.", "Plus Ana, so that's three.", "You've left Sam out, he's with them.",
  ]
  alone: [
    "No, Ben had a possum, that's nothing like it.", "Ben's was about something else entirely.", "No, Maya had snow, that's not the same at all.",
  ]
  remarks: ["Hey, I haven't had my go yet!", "I wasn't!", "I did not!", "Stop looking at my paper.", "Can we use Ben's for the story? It's funnier.", "I hope it picks Maya's sentence."]
confirming:
  remarks: ["I wasn't!", "I did not!", "He started it!", "It wasn't me!", "I'm not looking!", "I never touched it!", "She was, though!", "I didn't do anything!"]
offer_recap:
  remarks: [
    "Hang on, what about me and Ben? We followed the plot too.", "Wait, how did she win?", "Hold on, I had more points than that.", "But I did that too!", "What about us? We matched as well.", "That's not fair, we did too.",
  ]
writing:
  read_story: [
    "And where have we got to in the story?", "What was the start of the story again?", "I'm back. What did I miss?", "How did the story begin again?", "Where are we up to in the story?", "What's happened while I was out?",
  ]
