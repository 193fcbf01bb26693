# Model-written and model-labelled: answers that come with a reason, a flourish or a dialect, and remarks that resemble them.
groups:
  "yes": [
    "That's better.", "Much better.", "Now it's right.", "That's right now.", "Now you've got it.", "There we go.", "There you go.", "That's the one.",
    "That's the ticket.", "That's it exactly.", "That's it, perfect.", "That's more like it.", "Lovely, that's right.", "Spot on, well done.",
    "Bang on.", "Dead on.", "Nailed it.", "You got it.", "You've got it in one.", "Looks good.", "Looks right to me.", "Sounds about right.",
    "Seems fair.", "Fair enough.", "Can't argue with that.", "No complaints here.", "No objections.", "No arguments from us.", "We'll allow it.",
    "I'll take it.", "We agree with that.", "We're happy with those.", "Happy with that.", "Works for us.", "Close enough.", "Near enough.",
    "Good enough.", "That'll do nicely.", "Yes, they both ran away.", "Yes, those two are the same.", "Yeah, they both said it rained.",
    "Yep, both about the dog.", "Yes, we both had the dragon.", "Yeah, we all put the same thing there.", "Yes, nobody matched, sadly.",
    "Yeah, they're all different.", "Right, no matches this time.", "Correct, the other two are on their own.", "Yes, annoyingly.",
    "Yeah, I suppose so.", "Sadly, yes.", "I hate to say it, but yes.", "Yes, clever thing.", "Yes, well spotted.", "Aye, that's them.",
    "Aye, right enough.", "Ja, that's correct.", "Ja, hundred percent.", "Correct lah.", "Can, can.", "Haan, that's correct.", "Sí, that's right.",
    "Yes o, na so.", "Too right.", "Sweet as.", "Grand, yeah.", "Yes ma'am, that's right.", "Yessir.", "Sure is.", "You betcha.", "Yup, score it.",
    "Fine, give them the points.", "Okay, next round.", "Yes, carry on.", "All good, move on.", "Perfect, thank you.", "Exactly so.", "Quite right.",
    "Indeed it is.",
  ]
  "no": [
    "Not quite.", "Not really, no.", "Not exactly.", "Nearly, but no.", "No, that's off.", "No, you've muddled them.",
    "No, those aren't the same at all.", "Nah, that's not right.", "Nope, try again.", "That's wrong, I'm afraid.", "I don't think that's right.",
    "We disagree.", "Objection.", "No, you've missed one.", "No, there's another match.", "Hmm, no, not those.", "Still not right.", "Still wrong.",
    "No, that's worse.", "Naw, that's no right.", "No lah, wrong already.", "Nee, that's wrong.", "No ma'am, it isn't.", "Yeah, nah.", "What? No way.",
    "Absolutely not, they're totally different.",
  ]
  together: [
    "Ben and Sam both went home.", "And Maya and Ana both had the storm.", "Sam and Ana said the same thing too.",
    "Maya and Ben both killed the king.", "Ben's and Ana's are pretty much identical.", "Also Sam and Maya, they both ran.", "You missed Ben and Ana.",
    "What about Sam and Ben, they're the same.", "Ana and Maya should be a pair.", "Surely Ben and Maya match.",
    "Narrator, those two are alike, put Sam and Ana together.", "Narrator, Ben and Maya wrote the same, pair them up.",
    "Maya and Sam are both about the ghost.", "Ben and Ana both have her leaving.", "I'd say Sam and Maya go together as well.",
  ]
  remarks: [
    "Sure, you can do it.", "Yes, you can sit there.", "No, you don't have to eat it.", "No, you don't have it.", "Yes, I know her sister.",
    "Of course you can stay over.", "Okay, I'll ring him tomorrow.", "Right, who wants coffee?", "No, it was last Thursday.",
    "Yes, we went there in June.", "That's right next to the station.", "That's better than the one we had in Spain.", "It's good for your health.",
    "I think he is a good teacher.", "That's a nice shirt.", "You are right about the weather.", "All right, I will see you on Monday.",
    "No one can help you with that.", "Yes, it is a very big house.", "I agree with your mother about the curtains.", "Not in front of the children.",
    "Sure, take the blue one.", "Well, that is what he told me.", "It was not so bad after all.", "We can go there together.",
    "I do not think it will rain.", "Good luck with the interview.", "Exactly what I told the plumber.", "Perfect weather for it.",
    "Fine, but wear a coat.", "Guess.", "Guess what.", "Guess who I saw.", "Yes and no, really.", "Mess.", "Chess.", "Dress.",
  ]
confirming:
  "yes": [
    "Afraid so.", "I'm afraid so, yes.", "I think so.", "I think we'd better.", "We'd better, yes.", "Might as well.", "May as well.",
    "Yes, it's getting late.", "Yes, we're all tired.", "Yeah, the kids need their beds.", "Yes, dinner's ready.", "Yeah, we've got to go.",
    "Yes, the bell's about to ring.", "Yep, that's enough for tonight.", "Yes, wrap it up.", "Go ahead.", "Go for it.", "Do it.", "Please do.",
    "If you would.", "If you don't mind.", "Yes, I'm sure.", "Quite sure.", "Positive.", "Certain.", "That's what I said.", "That's what I meant.",
    "That's the idea.", "That's right, yes.", "Ja, please.", "Ja, do that.", "Aye, go on.", "Aye, please.", "Oui, please.", "Sí, por favor.",
    "Haan ji.", "Yes ji, please.", "Can.", "Okay can.", "Yes ma'am.", "Yes sir, please.", "Sure thing.", "Yeah, reckon so.", "Yeah, go on, mate.",
    "Ah, go on so.", "Yes, abeg.", "Regrettably, yes.", "I guess so.", "Suppose so.", "It was, yes.", "Yes, it was.", "Yes, that was it.",
    "Yes, that's my sentence.", "Yeah, that's what I wrote.", "It is, believe it or not.", "Yes, that's really what it says.", "Yes, that was mine.",
    "Obviously.", "Of course.", "Mm-hm, yes.", "Uh-huh, yep.",
  ]
  "no": [
    "Not yet.", "Not just yet.", "Better not.", "Best not.", "I'd rather not.", "No, I didn't mean that.", "No, sorry, my mistake.",
    "No, I was only joking.", "No, we'll keep going.", "No, one more round.", "No, we've got time.", "Oh, no, don't.", "Goodness, no.", "Heavens, no.",
    "God, no.", "No, no, no, stop.", "No, leave it.", "No, keep it.", "No, that's not what I said.", "No, I was talking to Ben.",
    "No, I was just chatting.", "No, that wasn't it.", "No, that wasn't my sentence.", "No, I haven't read it yet.",
    "No, I was looking for my glasses.", "It wasn't, no.", "Of course not.", "No ma'am.", "No sir.", "Nah, mate.", "Naw.", "Nae, dinnae.", "No lah.",
    "No need.", "Nee, man.", "Nahi, nahi.", "On second thoughts, no.", "Actually, let's not.",
  ]
  remarks: [
    "If you've got it, use it.", "You've got it on your sleeve.", "Sam's still writing his novel.", "Ben's done his back in.",
    "Ana's finished with that boyfriend.", "I'm done with that builder.", "Maya's ready to pop, she's due Friday.", "Oh, you didn't.", "You never.",
    "He didn't, did he?", "She said yes, apparently.", "I told him no.", "There's no milk.", "No wonder you're tired.",
    "No idea where he gets it from.", "Yes Minister was on last night.", "Go on, have another.", "Do it yourself, lazybones.",
    "Please don't feed him that.",
  ]
recording:
  "yes": [
    "I don't see why not.", "Why not?", "Can't see the harm.", "No harm in that.", "No problem.", "No problem at all.", "No objection here.",
    "No worries, go ahead.", "I don't mind.", "We don't mind a bit.", "Nobody minds.", "Fine by me.", "Fine with all of us.", "That's okay with us.",
    "Be my guest.", "Feel free.", "By all means.", "Knock yourself out.", "You may.", "You may indeed.", "You can, yes.",
    "Yes, that'd be lovely to keep.", "Ooh yes, I'd like to hear it back.", "Yes, we'll send it to Grandma.", "Sure, as long as it stays here.",
    "Yeah, the kids will love that.", "Yes, if it's private.", "Go on, it'll be funny.", "Ja, that's fine.", "Aye, nae bother.", "Okay lah, can.",
    "Sure, record away.", "Permission granted.",
  ]
  "no": [
    "No, better not, they're only children.", "No, we'd need the parents' permission.", "No, it's against school policy.",
    "No thanks, I hate my voice.", "I'd rather you didn't.", "We'd prefer not.", "I'm not comfortable with that.", "Not keen on that.",
    "Not tonight, thanks.", "Let's not.", "No, keep it private.", "No, just the words, please.", "Please don't.",
    "No, Grandad doesn't like that sort of thing.", "Hmm, I think not.", "No, this is a work thing.", "We'll pass on that.", "No need for that.",
    "Not on your life.", "No, ma'am, thank you.", "Nee, rather not.", "No lah, don't want.", "Best not, eh.",
  ]
ruling:
  "yes": [
    "She sure did.", "He sure did.", "She did.", "He did indeed.", "She certainly did.", "He did, with the mayor.", "She did, in the second scene.",
    "He did, when he brought the dog back.", "She did, she picked up my bit about the fire.", "I did.", "I did, yes.", "I did, twice.",
    "I think I did.", "I believe he did.", "I'd say so.", "I reckon she did.", "We did.", "We covered that.", "It did.", "It certainly did.",
    "It did, right at the start.", "Yes, with the wedding.", "Yeah, the bit with the robbery.", "Yes, loads.", "Oh, definitely.", "Very much so.",
    "All the way through.", "Just about.", "Sort of, yes.", "More or less.", "Close enough, give it to her.", "We'll give him that.",
    "Let her have it.", "That counts.", "Aye, he did.", "Ja, she did.", "Yes ma'am, he did.", "Did he ever.", "Of course she did.",
    "Every one of them.", "They did.",
  ]
  "no": [
    "She didn't.", "He did not.", "I didn't.", "I didn't, no.", "I forgot to.", "He never did.", "She never got round to it.", "Not once.",
    "Not really.", "Not that I remember.", "Not that I heard.", "I don't think he did.", "I don't believe so.", "Afraid not.", "Sadly not.",
    "Can't say she did.", "No, he did his own thing.", "No, she ignored it completely.", "No, we missed that one.", "We forgot about that.",
    "It didn't come up.", "It never came up.", "Not even close.", "No, ma'am.", "No sir, he didn't.", "Naw, she didnae.", "No lah, never.",
    "That doesn't count.", "Not all of them.",
  ]
enhancing:
  "no": [
    "No, ma'am.", "No, sir.", "No thank you, dear.", "Not me.", "Not from me.", "Nothing from me.", "Nothing to add.", "Nothing here.",
    "Not this time.", "I'm good.", "We're good.", "We're all right, thanks.", "I'll leave it.", "Leave it as it is.", "It's perfect as it is.",
    "Couldn't improve on that.", "I haven't got one.", "I don't have the card for it.", "No, I'm saving mine.", "No, I've got nothing that fits.",
    "No takers.", "Doesn't look like it.", "Seems not.", "Don't think so.", "Nobody does.", "Nah, move on.", "Nope, next.", "Nee, thanks.", "No lah.",
    "Naw, you're fine.", "All quiet here.",
  ]
  remarks: [
    "Nope, still can't get this jar open.", "No, the other cupboard.", "No, that's my drink.", "No, I had it cut on Tuesday.",
    "Yes, it's in the dishwasher.", "No, she moved to Leeds.", "Yes, I paid the window cleaner.", "No, don't give it to the dog.",
    "Yeah, he's at university now.", "No, you can't have another biscuit.", "Nope, battery's still flat.", "Yes, darling, in a minute.",
    "Sure, you can borrow it.", "Sure, you can do it.", "No, you don't have it.", "Yes, you can get down from the table.", "No, we came by bus.",
  ]
drawing:
  "yes": [
    "Yes, ma'am.", "Please, ma'am.", "Ja, please.", "Aye, go ahead.", "Hit me.", "Deal me in.", "Fill me up.", "Top me up.",
    "Go on, give me some good ones.", "Yes, I need a character.", "Yes, my hand's awful.", "Yeah, nothing in the Pool I want.", "Sure, surprise me.",
    "If you'd be so kind.", "That would be lovely.", "Would you?", "Draw away.", "Yes, from the deck is fine.", "Can, draw.", "Haan, please.",
    "Why not.",
  ]
roster:
  "yes": [
    "Ja, now it's everyone.", "Now that's everybody.", "That's all of us now.", "That's the lot.", "That's us.", "That's the whole gang.",
    "All present and correct.", "Everyone's here.", "Nobody else.", "No one else, that's it.", "Just us.", "Just the four of us.",
    "Yes, the dog's not playing.", "Yes, Dad's only watching.", "Yeah, the others went home.", "Yep, you got them all.",
    "Perfect, you even said it right.", "Aye, that's us all.", "Correct, that's all lah.", "Yes ma'am, that's all of us.", "Full house.",
    "Now you have it.",
  ]
offer_recap:
  "yes": [
    "Ooh, yes, let's hear it.", "Go on, from the top.", "We'd love that.", "I'd love to hear it.", "Yes, I've forgotten how it began.",
    "Yes, Grandad missed the start.", "Oh, we have to.", "Absolutely, this'll be good.", "Let's hear the damage.", "Lay it on us.", "Take it away.",
    "Ja, read it.", "Aye, let's hear it.", "Please, ma'am.", "Why not, we've got five minutes.", "Yes, then it's bedtime.",
  ]
  "no": [
    "No, once was enough.", "No, we remember it.", "Maybe later.", "Another time.", "Not now, we've got to go.", "No, it's far too late.", "Spare us.",
    "We'll skip that.", "No thanks, dinner's on the table.", "Nee, it's fine.", "No need, ma'am.",
  ]
  goodbye: [
    "Narrator, that was grand, good night.", "Narrator, we're all done, thank you kindly.", "Narrator, that's us finished, cheers.",
    "Narrator, thanks for a lovely evening.", "Narrator, thank you, that's all for today.", "Narrator, great game, see you next week.",
    "Narrator, you can switch off now.", "Narrator, we're off to bed.", "Narrator, that was fun, bye bye.", "Narrator, we're done here, thanks.",
    "Narrator, nothing else, thank you.", "Narrator, you've been wonderful, night night.", "Narrator, cheerio then.", "Narrator, that'll be all.",
    "Narrator, go to sleep now.", "Narrator, we're packing up.", "Thanks, Narrator, that's it for tonight.", "Narrator, class dismissed.",
    "Narrator, ta very much, we're away.",
  ]
  score: [
    "Narrator, who came second?", "Narrator, who came last?", "Narrator, where did I finish?", "Narrator, what were the final scores?",
    "Narrator, how many did everybody get in the end?", "Narrator, was it close?", "Narrator, who was the runner-up?",
    "Narrator, how much did she win by?", "Narrator, read out the final standings.", "Narrator, who came third?",
  ]
calling:
  score: [
    "Narrator, how are we doing for points?", "Narrator, how many points have I got so far?", "Narrator, what's everyone on?",
    "Narrator, where are we with the points?", "Narrator, how are the points looking?", "Narrator, what are the totals?",
    "Narrator, who's got the most so far?", "Narrator, am I behind?",
  ]
  call_points: [
    "That's six.", "Six for me.", "I make it seven.", "It comes to nine.", "Comes to four altogether.", "Five in total.", "I've got eight here.",
    "Eight points on these.", "These add up to six.", "They're worth five.", "Worth three.", "Only two, sadly.", "Just the one.", "A measly two.",
    "A whopping eleven.", "Three and three, six.", "Two plus four is six.", "One, two and two, so five.", "A four and a one.",
    "A three, a two and a one.", "Let's see, that's seven.", "Um, hang on, nine.", "Seven, I think.", "Five, no, six.", "Ten, if I can count.",
    "Put me down for four.", "Give me six.", "I'm playing five points.", "I'm putting down seven.", "Mine are worth eight.", "This one's a three.",
    "Four this time.", "Six again.", "Ja, five.", "Seven lah.", "Four, ma'am.", "Nine, please.", "Twelve, read them and weep.", "It's a five-pointer.",
    "That'll be six, thank you.", "She's got four.", "He has seven there.",
  ]
  remarks: [
    "That's a library book, go easy.", "It's a bit rough and ready.", "It's the same crowd every week at the gym.", "I'm ready for my bed.",
    "Dinner's nearly ready.", "He's six in March.", "We've got two at home.", "It's five past eight.", "I've had three already.", "Four of us went.",
    "It cost nine pounds.", "Number seven, across the road.", "She's never ready on time.", "Ready salted, please.", "What's the point of a cat?",
    "That's a good point, actually.", "I'll pass on the olives.", "He passed his test.", "Pass me a napkin.", "Two sugars, ta.",
    "Give me five, buddy.", "Ten minutes on a high heat.", "That book's overdue.", "We play cards on Fridays.",
    "The same people were there last time.",
  ]
tally:
  call_points: [
    "I didn't get any.", "I haven't got any.", "I don't have any.", "Not a single one.", "Not any.", "None at all.", "None for me.", "Nothing, sadly.",
    "Zilch.", "Nil.", "A big fat zero.", "I got nothing.", "Didn't score any.", "No points there.", "I've got twenty-two.", "I count nineteen.",
    "Twenty-six all together.", "It adds up to thirty.", "Let me count, seventeen.", "Mine come to fourteen.", "I make that twenty-one.",
    "Eighteen in my pile.", "Just three from those.", "Only five.", "Fifteen, I think, yes, fifteen.", "She has twenty.", "He's got twelve.",
    "Thirty-one, beat that.",
  ]
judging:
  choose: [
    "Sam, hundred percent.", "Ana, no question.", "Ben, hands down.", "Maya, obviously.", "Sam, easily.", "Ana, no contest.", "Ben, all day long.",
    "Sam, without a doubt.", "Ana, by a whisker.", "Ben, just about.", "Sam, that was genius.", "Ana, that killed me.", "Ben, you sick man.",
    "Sam, I can't stop laughing.", "Ana's, that's horrible, I love it.", "Ben's, it's so stupid.", "Got to be Sam.", "Has to be Ana, sorry everyone.",
    "It's Ben for me.", "I'm going Sam.", "Ana takes it.", "Ben edges it.", "Sam gets my vote.", "Ana deserves that one.", "Ben, I suppose.",
    "Oh, go on, Sam.", "Ugh, fine, Ana.", "Close one, but Ben.", "They were all good, but Sam.", "Sorry, Ben, it's Ana.", "Ja, Sam for sure.",
    "Ana lah, confirm.", "Ben, aye.", "Sam, ma'am.", "Well done, Ana, it's yours.", "Congratulations, Ben.", "The winner is Sam.",
    "And the card goes to Ana.", "The soup one, that's horrible.", "The dragon one, that's brilliant.", "The soup one, it made me snort.",
    "The dragon, no contest.", "The one about soup, I love it.", "Whoever had the dragon.", "Soup, it's just so sad.", "I can't not pick the dragon.",
    "The dragon one got me.",
  ]
seeking:
  call: [
    "Got it, and it's a doozy.", "Got one, and it's a beauty.", "Got it, you're all doomed.", "I've got one, it's perfect.", "Oh, here's one.",
    "Ooh, here we go, found one.", "Here's a good one, I'm in.", "Ah, this'll do.", "This one will do.", "That'll do me.", "Ha, found it.",
    "Yes, found mine.", "Bingo.", "Jackpot.", "Eureka.", "Sorted.", "I'm sorted.", "I'm set.", "Okay, I have one.", "I have something.",
    "I've got something, sort of.", "Got one, not great, but got one.", "Found something at last.", "Finally, got one.", "Me too, got one.",
    "Same, I've got mine.", "Oh, perfect, that's mine.", "I've found a winner.", "Got a cracker here.", "Ja, I have one.", "Got already.", "I get am.",
    "Found one, miss.", "Locked in.", "Okay, I know what I'm reading.", "Got it, start the clock.",
  ]
  more_time: [
    "Narrator, can give us a bit more time or not?", "Narrator, can we have a bit longer?",
    "Narrator, could we get another minute, these books are dense.", "Narrator, any chance of an extension?",
    "Narrator, we're struggling, stretch the clock.", "Narrator, can I have a few more seconds?",
  ]
  ask_rules: [
    "Narrator, does a train timetable count as a book?", "Narrator, is a comic allowed?", "Narrator, can I use the cereal box?",
    "Narrator, can I use a chapter title?", "Narrator, are we allowed to use the index?", "Narrator, can I start in the middle of a sentence?",
    "Narrator, may I leave a word out?", "Narrator, is it okay if it's in another language?", "Narrator, can two of us both win?",
    "Narrator, can Ben and Sam share the card?", "Narrator, what happens if nobody finds one?",
    "Narrator, do I get anything for being first?", "Narrator, can I use the same line twice?", "Narrator, can I search on my Kindle?",
  ]
writing:
  other: ["Narrator, Paris is lovely.", "Narrator, Kevin is silly.", "Narrator, Monday is boring.", "Narrator, Gerald is odd.", "Narrator, Snow is cold.", "Narrator, Tom is tall.", "Narrator, Lucy is wrong.", "Narrator, Batman is cool.", "Narrator, Winter is coming.", "Narrator, Oscar is strange.", "Narrator, Pizza is nice.", "Narrator, Nina is a funny name.", "Narrator, Felix is my cat.", "Narrator, Grace is on holiday.", "Narrator, Omar is a dentist.", "Narrator, Ben is weird.", "Narrator, Sam is annoying.", "Narrator, Ana is clever.", "Narrator, Maya is hungry.", "Narrator, Spain is hot.", "Narrator, Jack is asleep upstairs.", "Narrator, Leo's a good boy.", "Narrator, Priya likes cheese.", "Narrator, Thunder is scary.", "Narrator, Rex is barking."]
  call_everyone: [
    "We've done it!", "We did it, all of us.", "We've all done ours.", "We've written them.", "We've all got one.", "All written.", "All done here.",
    "That's everybody.", "That's all of us finished.", "That's the last one done.", "Pens are down.", "Pencils down, we're good.",
    "Right, we're there.", "Okay, we can start reading.", "We're good to go, I think.", "Ready when you are.", "Let's hear them, then.",
    "Time to read.", "Ja, we're all finished.", "All finish already.", "We are all complete.", "That's us, aye.", "Y'all done? Okay, we're done.",
    "Everyone done? Yes, we're ready.",
  ]
  take_back_call: [
    "Narrator, we need a few more minutes.", "Narrator, we need a bit longer, we're slow writers.", "Narrator, give us a moment, we're still writing.",
    "Narrator, not yet, I'm still thinking.", "Narrator, I need longer, my hand's stiff.", "Narrator, don't start yet.", "Narrator, I spoke too soon.",
    "Narrator, I want to change mine, I'm not done.",
  ]
  end_game: [
    "Narrator, I think that's enough for today, they're getting tired.", "Narrator, we have to get back to work, can we finish here?",
    "Narrator, I think we stop now, Ben has an exam tomorrow.", "Narrator, shall we pack it in?", "Narrator, let's pack it in.",
    "Narrator, let's call it a night.", "Narrator, shall we call it a day?", "Narrator, can we wrap this up, the taxi's here.",
    "Narrator, it's bedtime, so finish the game.", "Narrator, lunch is over, we have to finish.", "Narrator, the bell's gone, wrap it up now.",
    "Narrator, we've had enough, who won?", "Narrator, we're flagging, let's finish there.", "Narrator, that's a good place to end it.",
    "Narrator, let's leave the story there and see who won.", "Narrator, we're out of time, total it up.",
    "Narrator, dinner's ready, so that's the end.", "Narrator, let's knock it on the head.", "Narrator, time to wind it up.",
    "Narrator, can we stop here and get the result?", "Narrator, the little one's asleep, we'd better finish.",
    "Narrator, let's quit while I'm ahead.", "Narrator, enough already, finish it.", "Narrator, we finish now, okay?",
    "Narrator, bring it to a close, please.", "Narrator, could we end there, do you think?", "Narrator, game over, I think.",
    "Narrator, we give up, end it.",
  ]
  leave: [
    "Narrator, Ben needs to go for a meeting.", "Narrator, Sam's mum's outside, he's got to go.", "Narrator, Ana's taxi is here.",
    "Narrator, Maya has to head off.", "Narrator, Ben's gone to bed.", "Narrator, Sam's had enough, carry on without him.",
    "Narrator, Ana has to catch her train.", "Narrator, Maya's been called in to work.", "Narrator, Ben's off home now.",
    "Narrator, we've lost Sam, he's fallen asleep.", "Narrator, Ana's being picked up, so she's out.",
    "Narrator, Maya needs to put the baby down, she won't be back.", "Narrator, Ben has to shoot off.", "Narrator, Sam must go for his class.",
    "Narrator, Ana's not feeling well, she's going to lie down.", "Narrator, say goodbye to Ben, he's going.", "Narrator, Maya is calling it a night.",
    "Narrator, Sam doesn't want to play any more.", "Narrator, can Ben drop out?", "Narrator, Ana's got a dentist appointment, take her off.",
  ]
  join: [
    "Narrator, Lucy's just turned up, can she join in?", "Narrator, Omar's here now, can he play?", "Narrator, can we squeeze Priya in?",
    "Narrator, my brother Tom wants a go.", "Narrator, Grace has just walked in, deal her in.", "Narrator, we've got one more, this is Felix.",
    "Narrator, is there room for Nina?", "Narrator, Jack's finished his homework, so he's playing now.",
    "Narrator, Aisha's back from work and wants to play.", "Narrator, can Leo join us?", "Narrator, could you add Mei, she's just arrived.",
    "Narrator, Ravi has changed his mind, he'll play after all.",
  ]
  from_memory: [
    "Narrator, can Sam just say his out loud instead of writing?", "Narrator, Ana's too little to write, she'll just tell you.",
    "Narrator, Ben's blind, so he'll keep his in his head.", "Narrator, Maya's hurt her wrist, can she just say it?",
    "Narrator, Sam can't hold a pen, he'll remember his.", "Narrator, could Ana do hers without writing?",
  ]
  slower: [
    "Narrator, could you say that again a bit slower, please?", "Narrator, could you go a little slower for Grandma?",
    "Narrator, can you slow down, English is not my first language.", "Narrator, not so quick, we can't keep up.",
  ]
which_game:
  choose_game: [
    "This time Bring Your Own Book.", "This time let's do Same Page.", "Now Smalltown Tales.", "Smalltown this time, I think.",
    "Let's try Same Page for a change.", "Bring Your Own Book next.", "We fancy Smalltown Tales tonight.", "The kids want Same Page.",
    "Same Page again, please.", "Ja, Bring Your Own Book.", "We've got our books, so Bring Your Own Book.", "Same Page sounds easiest.",
    "Go on then, Smalltown Tales.", "Everyone's saying Same Page.",
  ]
  ask_rules: [
    "Narrator, I'm blind, so is there one where I don't have to read anything?", "Narrator, we only have half an hour, which one is fastest?",
    "Which one's the quickest?", "Which is good for little ones?", "Narrator, which would suit a big group?",
    "Narrator, do we need anything for these?", "Narrator, which one do you recommend?", "Narrator, is there one for just two people?",
    "Narrator, my mum can't see well, which is best?", "Narrator, how long does each take?",
  ]
choosing:
  ask_rules: [
    "Narrator, what in the world is a plotline?", "Narrator, what does guidance mean?", "Narrator, what's a Setting card?",
    "Narrator, what's an Activity?", "Narrator, do I have to do voices?", "Narrator, can I use a character somebody already used?",
    "Narrator, can I mention people I haven't got cards for?", "Narrator, what happens when the cards run out?",
    "Narrator, should I keep my cards secret?", "Narrator, can we help each other?", "Narrator, does it matter if the scene's short?",
    "Narrator, what's the Pool again?",
  ]
mode:
  explain_scoring: [
    "What's the difference, then?", "What's the difference?", "How are they different?", "What do those mean?", "What's cooperative?",
    "Which is which?", "Can you explain the two?", "What does competitive involve?", "How does each one work?",
    "Sorry, what's the difference between them?",
  ]
plot:
  about_plot: [
    "What's the first one when it's at home?", "What's the second one about?", "What does the third one mean?", "Tell me more about the first.",
    "What happens in the second one?", "What's that last one?", "Can you explain number two?", "What's number three like?",
    "Say more about the first one.",
  ]
reading:
  undo: ["Narrator, go back, Ben wasn't ready.", "Narrator, back one, she hadn't started.", "Narrator, rewind, that was only me talking."]
