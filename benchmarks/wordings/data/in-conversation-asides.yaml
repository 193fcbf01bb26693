# Model-written and model-labelled: requests that come with a reason, a thank-you or a second sentence.
writing:
  remarks: [
    "Make this the last one, everybody, write The End.", "Remember to put The End if you want it to stop.", "Everybody write something short this time.", "Okay, everyone, think hard.", "Right, all of you, no copying.",
    "Let's finish it off this round, people.", "Shall we all agree to kill the dragon?", "Everyone put something about the cake.", "One more and then it's bedtime, everybody.", "Is everyone putting The End, or just me?",
    "Come on, everybody, get writing.", "We should wrap the story up soon, guys.", "Let's all try and match this time, okay?", "Everybody hush, I'm thinking.", "Last round, then we eat, so make it count.",
    "Ta-da-da-dum.", "Dum dum dum.", "Tick tock, tick tock.", "La la la, I'm not looking.", "Has everyone got a pencil?",
    "Pick up your pens, everyone.", "We're all going to write the same thing, I bet.", "Let's bring it to a close in this one, shall we?", "Right, everybody, happy ending please.", "All of you, stop giggling and write.",
  ]
  call_everyone: [
    "We've finished writing, Narrator.", "All written, Narrator.", "Everyone's finished, I think. Can we go?", "I think we're all done. Shall we read?", "That's everybody done. Who's first?",
    "We're all set. Who goes first?", "Narrator, we're ready, who's starting?", "Everybody's got theirs. Shall we?", "All done here. Can we start reading?", "Looks like we're all finished, so let's hear them.",
    "Narrator, all finished, who reads first?", "Pens are all down, so whenever you like.", "We've all stopped writing, Narrator.", "I think that's the lot of us. Go ahead.", "Everyone's ready, yes? Then let's go.",
  ]
  end_game: [
    "Narrator, our taxi's here, we have to stop.", "Narrator, dinner's ready, we'd better finish.", "Narrator, it's late, we've got to call it a night.", "Narrator, the kids are falling asleep, let's end it here.", "Narrator, my lift's outside, we gotta wrap up.",
    "Narrator, the bell's about to go, we need to finish.", "Narrator, we've run out of time, sorry, that's the game.", "Narrator, I've got a train to catch, so we're stopping.", "Narrator, lunch break's over, we have to quit.", "Narrator, Dad says we have to stop playing now.",
    "Narrator, everyone's tired, can we finish up?", "Narrator, they're closing, we've gotta stop here.", "Narrator, that's enough for one night, wind it up.", "Narrator, we need to get going, so let's have the result.", "Narrator, the babysitter's waiting, we'll have to stop.",
  ]
  change_story: [
    "Narrator, can we change the story, please?", "Narrator, could we change the story there?", "Narrator, I'd like to change the story.", "Narrator, let's change the story, that's too much.", "Narrator, please change that part of the story.",
    "Narrator, can we take the story somewhere else?", "Narrator, I'm calling change story on that.", "Narrator, we need to change the story, not in front of the kids.", "Narrator, change the story for us, would you?", "Narrator, I'm not comfortable with that, change the story.",
  ]
  other: [
    "Narrator, print that out.", "Narrator, print it out for us.", "Narrator, print it.", "Narrator, print it off.", "Narrator, print them out.", "Narrator, print it out, please.", "Narrator, print out the story.", "Narrator, print mine out.",
  ]
  ask_rules: [
    "Narrator, how do we make the story stop?", "Narrator, what do we write when we want it to finish?", "Narrator, how does the story end, again?", "Narrator, what was it we do to finish the story?", "Narrator, when does this game actually stop?",
  ]
groups:
  "yes": [
    "That's fine, leave it.", "Leave it as it is.", "Fine, keep it like that.", "That's okay, don't change anything.", "Leave them how they are.", "It's fine the way you have it.", "Keep it that way, that's fair.", "That'll do, no changes.",
  ]
  remarks: [
    "No, he's just resting his eyes.", "No, it's the dishwasher making that noise.", "No way, you went to Spain?", "No, thanks, I've had two already.", "No, she's at her dad's this week.", "Ah, it'll all work out.", "Sure, it could be worse.", "Yes, in the top drawer.",
    "And then we all went back to her house. Yes.", "So we had another pot of coffee. Yeah.", "Then they all got on the wrong bus. Yes.", "We all had a bit more cake after that. Yep.", "So then he sold the caravan. No.", "And we never saw the plumber again. Right.",
    "Yeah but that's a different sort of thing altogether.", "Yes but it's not the same as butter, is it.", "Yeah but that's not the same shop at all.", "Well, that's hardly the same as running a marathon.",
  ]
seeking:
  more_time: [
    "Narrator, we need a little longer, Ben's dropped his book.", "Narrator, hold the clock a bit, Ana's still looking.", "Narrator, give us a bit longer, Sam can't find his glasses.", "Narrator, we're not there yet, can we have extra?", "Narrator, a bit longer please, this book's enormous.",
  ]
  call_everyone: [
    "We've both got one, so skip the clock.", "We all have one now, no need for the timer.", "Everyone's found one, don't bother with the countdown.", "Forget the timer, we're all ready.", "That's all of us now, let's just go.",
    "Narrator, we're all set, who reads first?", "Narrator, everybody's got one, who's first?", "We've all got something, so who's starting?", "Me too, so that's everyone, let's go.", "I've got one now too, so we're all good to read.",
  ]
judging:
  choose: [
    "Honestly, Ben's was brilliant. Give it to him.", "Not going to lie, Sam's killed me. It's his.", "Ana's was savage. She gets it.", "No, Ben actually won that one.", "Nah, Sam takes it, easily.",
    "Hands down the last one. That was Ana, wasn't it?", "That was Ben's, right? He wins.", "Whose was the dragon, Sam's? Give it to Sam.", "I can't lie, Ana's was the best. Hers.", "Dad wins. Ben, I mean.",
    "My sister gets it. Ana, that is.", "Ben's was so good. Let him have it.", "Sam's was cold. The card's his.", "It has to be Ana, doesn't it?", "That's Ben's card, no contest.",
  ]
  remarks: [
    "Milk first, obviously.", "Shoes off first, please.", "Safety first.", "First time I've heard that.", "Second helpings, anyone?", "That's the last of the crisps.", "Cream first, then jam.", "Third time this week.",
  ]
picking:
  remarks: [
    "The book was better than the film.", "I saw that film twice.", "That song's been in my head all day.", "We watched a documentary about that.", "I never read the news any more.", "The second series was rubbish.",
  ]
offer_recap:
  goodbye: [
    "Thank you, Narrator, that was lovely. See you next week.", "That was a blast, Narrator, see you.", "Cheers, Narrator, catch you later.", "Thanks for hosting, see you next time.", "Ta, Narrator, ta-ra.",
    "Later, Narrator.", "Right, we're off. Thanks, Narrator.", "Good game, Narrator, until next time.", "Nice one, Narrator, see you around.", "Thanks ever so much, Narrator, cheerio.",
    "Peace out, Narrator.", "That was great fun, thank you. Good night.", "Same time next month, Narrator. Bye now.", "Take care, Narrator.", "We're done for tonight, thanks, Narrator.",
  ]
recording:
  "yes": [
    "It's okay for us, record it.", "You can record, we don't mind.", "Recording is fine by us.", "Sure, keep the recordings.", "Yes, you may record us.", "No problem, you can keep them.", "Go ahead and record.", "For us it is no problem.",
  ]
  "no": [
    "What for? No, I don't want my voice kept.", "Recordings? No, thank you.", "No, please don't record us.", "Why would you need that? No.", "I don't want my voice on any computer.", "No, we don't like being recorded.", "Please, no recording.", "Keep my voice? Certainly not.",
  ]
roster:
  "yes": [
    "Yes, we're only four tonight.", "Yes, just us today.", "Yes, there are four of us.", "Yes, the others couldn't come.", "That's right, we are only these.", "Yes, only three of us this time.", "Yes, nobody else is coming.", "Yes, a small group today.",
  ]
ruling:
  "yes": [
    "I'd say so, it all came back to that.", "We got there, just about.", "We managed that much.", "We did get that far.", "At least we did that one.", "Oh, I should think so, it was the whole point.", "I reckon we covered it.", "We just about squeezed that in.",
    "I'd say she did, it ran all the way through.", "That one we did do.",
  ]
  "no": [
    "We never got that far.", "I wouldn't say so, it hardly came up.", "We ran out of time for that.", "We forgot all about that one.", "Not really, we went off on a tangent.",
  ]
calling:
  call_points: [
    "It's only worth one.", "That's just the one point.", "Only the two, I'm afraid.", "Let me count them. Five, I have five.", "Hang on till I add them up. Seven.", "Six. I've got six.", "It's worth three, that one.", "Mine come to eight, I think, yes, eight.",
  ]
  remarks: [
    "I'm writing on the back of an envelope.", "I'm using the lid of the box.", "The pasta stuck to the pan again.", "There were two hundred people at that wedding.", "I've got the wobbly chair.", "I have my back to the fire.",
  ]
choosing:
  who_is: [
    "Narrator, what's the deal with Tammy?", "Narrator, Fred, who is that?", "Narrator, what's Misha's story? Who is he?", "Narrator, remind me about Dawn, who's she?", "Narrator, what's up with Benito, what's he like?",
  ]
  pool: [
    "Narrator, run the pool by me again.", "Narrator, go through that pool once more.", "Narrator, give me the pool one more time.", "Narrator, what was in that pool, again?", "Narrator, hit me with the pool again.",
  ]
  my_cards: [
    "Narrator, run my hand by me again.", "Narrator, go through my cards once more.", "Narrator, give me my hand one more time.",
  ]
