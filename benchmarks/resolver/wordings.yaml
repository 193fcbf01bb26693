# What is said in the resolver's trials, by the question that is open. Model-written and model-labelled.
# Every other entry is for fitting, and the rest are for reporting. A command means what its text does.
# Maya, Ben, Sam and Ana stand for the players of each table.

writing:
  commands: [
    "I'm done.", "Everyone's finished.", "Narrator, help.", "Just finished.", "And done.", "Narrator, unpause.",
    "Okay, finished.", "Narrator, rules.", "Ready.", "Narrator, shorter instructions.", "Narrator, quieter.",
    "Narrator, retitle it.", "Everybody's locked in.", "Narrator, longer explanations.", "Ben's not ready.",
    "Narrator, undo it", "Narrator, who's playing?", "Narrator, hang fire.", "Narrator, final round.",
    "Narrator, everyone's done.", "Sam has finished.", "Narrator, volume up.", "Narrator, Ben left", "I'm finished.",
    "I did mine!", "I'm all set.", "Narrator, pardon?", "Narrator, redo, please.", "Hey Narrator, bathroom break.",
    "Narrator, talk quicker.", "Narrator, just drop it.", "Narrator, boost the contrast.", "Narrator, no matter.",
    "I'm good to go.", "Narrator, pause, pause", "Narrator, read slower.", "Narrator, reroll the opening.",
    "Narrator, quick rules refresher.", "Narrator, a little slower", "And, done.", "Narrator, don't record Sam.",
    "Narrator, define a match.", "Narrator, am I on?", "Narrator, who's left?", "Narrator, my battery's dead.",
    "Narrator, who's ahead?", "Okay, everybody's done.", "We've all written something.", "Narrator, half a mo.",
    "Nobody is still writing.", "Ben's all set.", "Narrator, stop recording me.", "Narrator, slow your speech.",
    "Narrator, please stop talking.", "Narrator, normal colors.", "Mine's complete.", "Mark me ready.",
    "Okay, Maya's got hers.", "Narrator, repeat yourself.", "Hey Narrator, less chatter.", "Narrator, stop, please.",
    "Narrator, turn it up.", "Maya's done.", "Narrator, less volume.", "Mine is written.",
    "Actually, I'm still writing.", "Narrator, come again?", "Narrator, boost the sound.",
    "Narrator, you're the ref now.", "Narrator, indoor voice.", "Narrator, recap our tale.",
    "Narrator, tell us the round.", "Narrator, turn off high contrast.", "It's Ana, I've finished.",
    "Everybody is ready now.", "Narrator, undo that.", "Narrator, faster.", "Narrator, scoreboard check.",
    "Narrator, declare the last round.", "Narrator, change the colours back.", "Hey Narrator, volume down.",
    "Narrator, redo that.", "Narrator, I'm confused.", "Um, Sam here, I'm done.", "Narrator, ease the pace.",
    "Narrator, game back on.", "Mine's written.", "Narrator, round number?", "Narrator, who goes first?",
    "Narrator, we're stuck.", "Narrator, let's end it here.", "Narrator, be more thorough.",
    "Narrator, don't worry about it.", "Narrator, read the totals.", "Sam's got his.", "Ben's done, sorry, Sam's done.",
    "Narrator, who's not done yet?", "Hey Narrator, what was that?", "Narrator, you referee.",
    "Narrator, let's switch games.", "Narrator, Sam plays from memory.", "Narrator, read faster.",
    "Narrator, don't talk so slowly.", "Narrator, let's adjourn until tomorrow.", "Narrator, don't gabble, dear.",
    "Narrator, read the instructions.", "Hey Narrator, let's play again.", "Narrator, a bit slower.",
    "Narrator, no paper for Maya.", "Hey Narrator, break's over.", "We've all stopped writing.",
    "Hey Narrator, you're too quiet.", "Narrator, just the newest sentence.", "Hang on, I'm still writing.",
    "Narrator, make Sam the referee.", "Narrator, I've written mine.", "Narrator, hush.",
    "Narrator, Ana's still writing.", "That's Ana finished now.", "Narrator, what triggers the end?",
    "Narrator, repeat that.", "Narrator, finish the game.", "Narrator, scoring rules, please.", "Narrator, regroup.",
    "Narrator, don't rush Maya.", "Ana's all set.", "No, wait, I haven't finished.", "Hey Narrator, I'm dropping out.",
    "Narrator, switch games.", "Narrator, what gets us points?", "Okay, done.", "Narrator, Ben is leaving.",
    "Narrator, sorry, I'm totally lost.", "Narrator, too loud.", "Narrator, please turn yourself up.",
    "Narrator, hold on.", "Narrator, Maya is ready.", "Narrator, how do you win?", "Narrator, speak up, dear.",
    "Sam is done, thank you.", "Narrator, how about another game?", "Sam here, done.", "Narrator, always wait for Ben.",
    "Narrator, see you next time.", "Narrator, take us off pause.", "Narrator, rules, please.", "I am ready.",
    "Actually, not ready.", "Narrator, change the game.", "Narrator, do the title again.",
    "Narrator, not so fast, please.", "Hey Narrator, regroup.", "We're all set.", "Narrator, who's trailing?",
    "Narrator, new game, new players.", "Narrator, make the letters stand out.", "Narrator, don't record anyone.",
    "Narrator, which round are we on?", "Narrator, give full instructions.", "Narrator, the text is too big.",
    "Narrator, what round is this?", "Ana's finished writing.", "Narrator, how do you calculate scores?",
    "Narrator, you're way too loud.", "Narrator, I forgot how to play.", "Narrator, larger letters.",
    "Hey Narrator, who hasn't said done?", "Narrator, can we play something else?", "Everybody's done writing.",
    "Narrator, more rounds, please.", "Narrator, okay, stop.", "Narrator, Sam loses a point.",
    "Narrator, are we on round four?", "Each of us has finished.", "Narrator, always wait longer for Sam.",
    "Ana just finished.", "Mark Ana as not ready.", "Narrator, that'll do.", "Narrator, Ana can't write yet.",
    "Narrator, can we end it here?", "Narrator, we will continue tomorrow, bye.", "Narrator, shorter answers.",
    "Narrator, turn on high contrast.", "Hey Narrator, one more time, please.", "Narrator, zoom in, please.",
    "Narrator, just a moment, dear.", "Narrator, Ana opts in.", "Hey Narrator, who's up?",
    "Narrator, stop recording Maya.", "Ana hasn't finished yet.", "We're ready.", "We're ready.", "Done.", "Done.",
    "Narrator.", "Hey, Narrator.", "Narrator, give me a point.", "Narrator, give me a point.",
    "Narrator, give Maya a point.", "Narrator, give Maya a point.", "Excuse me, Narrator, undo.",
    "Sorry, Narrator, pause.",
  ]
  remarks: [
    "If Sam's done I'll eat my hat.", "I finished that book last week.", "The oven's not ready.",
    "We took the faulty toaster back.", "Does done count if you whisper it?", "The casserole should be ready by eight.",
    "They've finally finished the bypass.", "This pen is, like, totally dead.", "Whoever's done first has to make tea.",
    "Hang your coat on the banister.", "Has anyone got a pen that works?", "Could I borrow your rubber?",
    "Did you catch the score last night?", "Are you done with the salsa?", "I'm about halfway done.",
    "I like my steak well done.", "It's the last round of the cup.", "The rice isn't done.",
    "My handwriting is a disgrace.", "I finished that series last night.", "Can you change it once you're done?",
    "Did you say you were ready?", "I've got it on DVD somewhere.", "Are you done, Ben?", "Maya's never ready on time.",
    "Tell me when you're done.", "Those ready meals are awfully salty.", "How do you spell rhinoceros?",
    "Ben, are you done yet?", "Can you help me open this?", "Are we all ready?", "Are you done with that pen?",
    "What have you done?", "Just write one sentence, Sam.", "Who finished the milk?", "All ready for Christmas?",
    "Maya, did you take back that jumper?", "Is anyone done?", "Stop looking at mine.",
    "Ana's laughing at her own joke.", "Write faster, Ben, I'm ageing.", "I wonder what Sam's putting.",
    "Are you done with that pencil?", "This is harder than it looks.", "Tell me when you're ready.",
    "Now what would Ana put, I wonder.", "Nicely done.", "Down.", "Dumb.", "Gone.", "None.", "Fun.", "Teddy.",
    "Already?", "Steady.", "Are we ready?", "Is everyone done?", "We're nearly ready.", "We're not ready.",
    "Well done.", "Well done, Ben.", "The narrator lied.", "The narrator is slow.", "My radiator stopped.",
    "The generator's broken.", "Later, I'll help.", "Operator, help.", "Ask the narrator.", "Where's Freddie?",
    "We're heading out.", "We're all doomed.", "Ben's gone.", "Sam is dumb.", "Everyone's gone.", "Anyone done?",
    "I'm done with this pizza.", "Ready for more cake?", "Natalie, stop.", "Marina, what's the score?",
  ]

groups:
  commands: [
    "Nah.", "Fine.", "Yes, yes.", "No objections.", "Works for me.", "All the same.", "Read them again.",
    "Split everyone up.", "Yes, actually no.", "Yes, that's correct.", "You're not wrong.", "Exactly.", "Wrong.",
    "Mm-hmm.", "Narrator, Ana's unmatched.", "We're all different.", "All four match.", "That isn't correct.", "Yup.",
    "That's grand.", "No, try again.", "Good call.", "Not really.", "Narrator, yes.", "Not at all.", "Yes, thanks.",
    "Put Maya by herself.", "Yep, that's the one.", "Sam belongs with Ben.", "Agreed.", "Totally, good call.",
    "Nah, that's way off.", "Sam's alone.", "Put Sam with Maya.", "All are matching.", "Sam and Ana together.",
    "No matches this round.", "Nobody got the same!", "No, is not correct.", "Keep it like that.",
    "Narrator, that's it.", "Put everyone together.", "I am not agree.", "Split everybody up.", "Yep.", "We all match.",
    "Nobody matches Ana.", "Yeah, those two match.", "Sorry, Sam doesn't match anyone.", "Ana's on her own.", "Mhm.",
    "Repeat all the phrases, please.", "What were the four sentences?", "Oh, no, that's incorrect.", "Ben is alone.",
    "Everyone matches.", "Go through them again.", "Ana's is unique.", "Put me by myself.", "Um, yes.",
    "That sounds right.", "Nope.", "What did we all write?", "Um, yeah, that sounds right.", "No, no, no.",
    "All four agree.", "Maya isn't in a group.", "Sam goes with Ben.", "You're off the mark there.",
    "Certainly, well spotted.", "Wait, that's wrong.", "No way, mate.", "Remove Ben from the group.",
    "Sure, close enough.", "Ben is on his own.", "There's no two alike, dear.", "Tell us the sentences.",
    "Actually, Maya's by herself.", "Honestly, no two are alike.", "Sam is with Ben, actually.",
    "Um, Sam's matches theirs too.", "That isn't quite right.", "Sorry, zero matches this round.",
    "No, that's not right.", "That's a mistake.", "I think so.", "Read all the sentences, please.",
    "Put Maya, Ben and Ana together.", "That's not how we have it.", "No matches.", "Yes.", "Yes.", "No.", "No.",
    "Yeah.", "Yep.", "Nope.", "No, no, no, no, no, no, no.",
  ]
  remarks: [
    "I had no idea what to write.", "How did you think of that?", "Are Niamh and Conor still together?",
    "Ben was right about the traffic.", "The match kicks off at eight.", "I nearly wrote something about a ship.",
    "Use your words.", "That scarf matches your eyes, Ana.", "Leave the cat alone, dear.",
    "Why do I never match you, Maya?", "Red wine goes with anything.", "Where are the matches for the candles?",
    "Maya's with child.", "That wine goes with the cheese.", "Don't split them up yet.", "Ben, did you copy off Maya?",
    "Is Ben on his own?", "Sam can tie his shoes by himself.", "Do you agree, Ben?", "Your socks match.",
    "Are Maya and Ben dating?", "I've read all of her books.", "Guess.", "Mess.", "Less.", "Chess.", "Jess.", "Yet.",
    "Go.", "Though.", "Snow.", "Oh.", "Nice.", "Now.", "No, you don't have it.", "No, you didn't say that.",
    "Yes, but that's not the point.", "Yeah, I saw her on Monday.", "No soup.", "No grapes.",
    "Sam is with Maya on Thursdays.", "Ben was on his own all week.", "Everyone watches.", "Any matches?",
    "That's bright.", "That's mine.",
  ]

picking:
  commands: [
    "Second.", "Custom prompt.", "The first.", "Um, two.", "Make it two.", "Say that again.", "I'll take two.",
    "Repeat the prompts.", "Let's have number two.", "The last one, please.", "My own prompt.", "Give me another card.",
    "Give me two others.", "The first one.", "Discard and draw again.", "Ooh, definitely the first.",
    "Not the first, the second.", "Would you draw again?", "One, thank you.", "Definitely number two.",
    "I'd like the second prompt.", "Swap these out.", "Neither, thank you.", "Repeat the options, please.",
    "Please show some other card.", "Why not the second one?", "Can I use my own?", "Once more, please.",
    "I'll go with the first.", "Neither of them.", "Can I hear them again?", "Own prompt.", "I choose the first one.",
    "Can I get two new prompts?", "Neither, I'll do my own.", "Can I change the card?", "Prompt two.",
    "I didn't catch the second one.", "Allow me to devise one instead.", "What were they?", "One.", "Two.", "Two.",
    "One.",
  ]
  remarks: [
    "The first edition's pricey.", "Two sugars, please.", "Those are hard.", "Is this your first time being judge?",
    "Can I trade books with you?", "No one fed the fish.", "Wash your hands first.", "I got another card from Grandma.",
    "Don't pick for her.", "We were out until two last night.", "Fun.", "True.", "You.", "Gone.", "Who?", "Run.",
  ]

seeking:
  commands: [
    "Still looking.", "Everybody's locked in.", "We've all finished.", "Narrator, classic mode.", "Found a phrase.",
    "Narrator, prompt, please.", "Actually, still looking.", "Ready.", "Everybody's finished.",
    "Narrator, shorter timer.", "Locked in.", "Narrator, false alarm.", "Got mine.", "All ready.", "We're ready.",
    "Narrator, timer, 30 seconds.", "Narrator, more time, please.", "Ana's still searching.", "Narrator, longer timer.",
    "Narrator, that's time.", "Narrator, stretch the countdown.", "Narrator, don't time us.", "Everybody's done.",
    "Sam's found something.", "Narrator, no more countdowns.", "Narrator, democratic mode.", "Narrator, I've got mine.",
    "Narrator, extend the clock.", "Got one.", "Everybody found one.", "Ooh, I found something.",
    "We've all found one.", "Everybody has one.", "Narrator, cancel the countdown.",
    "Narrator, forty-five second clock.", "I found it.", "I'm set.", "Got it.", "Ana's ready.", "Okay, got it.",
    "Actually, Ben doesn't have one.", "Narrator, forget our deck.", "Narrator, nobody said got it.",
    "Narrator, what's the score now?", "Narrator, that's enough looking.", "Narrator, everyone's ready.",
    "Narrator, just say time's up.", "Narrator, skip Ben.", "Hey Narrator, shorten the clock.",
    "Narrator, first to five wins.", "I spoke too soon.", "I found a good one.", "Narrator, name the judge.",
    "Narrator, make it two minutes.", "Narrator, no more voting.", "Narrator, cut them off.",
    "Narrator, no one called it.", "Narrator, bump the timer up.", "Beauty, got one.", "Um, I've got something.",
    "I've got it!", "I've got it!", "Got it!", "Got it!",
  ]
  remarks: [
    "Maya's going to judge us so hard.", "I've got it somewhere.", "She got it in the charity shop.",
    "Where did you get that book?", "Careful, that's a library book.", "You've got one already?",
    "Who's written in the margins?", "I got this one at Oxfam.", "We're looking at a house on Saturday.",
    "Nearly got it.", "I found a receipt in here.", "You've got guac on your sleeve.", "You've got jelly on your face.",
    "Is that the oven timer?", "Stop looking at my page.", "Have you got one?", "Who's got it?", "I've got a cold.",
    "She forgot it.", "I forgot it.", "I bought it.", "I've lost it.", "I thought it.", "Has Ben got it?", "Stop it.",
    "I haven't got it.", "Got any crisps?", "I've got it all over my sleeve.", "What is it?",
  ]

judging:
  commands: [
    "Ana wins.", "Third.", "Recap the phrases.", "Let's say Sam.", "Sam's.", "What were they?", "Sam gets it.",
    "Repeat them, please.", "Ben.", "I'd say Ana.", "Ana's phrase.", "I mean, obviously Ana.", "Hand it to Ana.",
    "Definitely Sam.", "Ben wins.", "Can you read all three?", "Give it to Sam.", "The winner is Ana.", "Number one.",
    "Narrator, I pick Ben.", "The last one gets it.", "I'm going with Sam.", "Narrator, the winner is Ben.",
    "I'm picking Ben.", "Um, say them all again.", "Read them all back.", "First one only was the best.",
    "I choose Ben.", "Sam, by a mile.", "Repeat the phrases.", "Kindly recite each one for me.",
    "On balance I prefer Ben's.", "Definitely the last.", "It has to be Sam.", "Ana's, definitely.", "Ben's one.",
    "Ben.", "Sam.", "Ana.", "Ben.",
  ]
  remarks: [
    "I'm going back for seconds.", "Who's kicking the table?", "Ben, stop making that face.", "Do dragons even sing?",
    "Ben, would you pass the water?", "Which one did you like?", "Ben, pass the water.",
    "I've had this cold for a fortnight.", "Did you get my card from Madeira?", "Then.", "Ham.", "When?", "Damn.",
    "Banana.", "Man.", "Ten.", "Same.",
  ]

choosing:
  commands: [
    "I pass.", "Four.", "Topics left.", "State our storyline.", "Topics left?", "Read Misha's description.",
    "Our plot again?", "Three.", "Card three.", "Please describe Fred.", "I'll play two.", "Narrator, who's qualified?",
    "Card two.", "Nothing from me.", "One and four.", "Our plot, please.", "Narrator, list the townsfolk.",
    "Go through my cards.", "What does Tammy do?", "What's the Pool got?", "I'm playing card four.",
    "What's Fred's job?", "What's still to cover?", "Kindly play my fourth.", "Describe Dawn.", "Let's do number one.",
    "I'll play number three.", "Go through the Pool.", "I'm passing.", "I'll pass, thank you.", "What's the plot card?",
    "Please skip my turn.", "Narrator, cards left?", "Who's Misha?", "Number three.", "I'm going to pass.",
    "Um, card four, please.", "Narrator, list who's qualified.", "Narrator, stop asking, just draw.",
    "Topics left, please.", "Number one.", "Narrator, just draw every time.", "What has the Pool?",
    "Give me Dawn's description.", "What's Tammy like?", "Who's Dawn again?", "Read Maya's cards.",
    "Narrator, guidance point for Ana.", "Narrator, plotline for Ana.", "Who's Tammy?",
  ]
  remarks: [
    "I left my card at the restaurant.", "What happened to the pizza?", "Play something good.", "You passed last time.",
    "Don't say a number until you're sure.", "One does feel sorry for Tammy.", "Who is collecting you tonight, Sam?",
    "Stop looking at my cards.", "Our library's only open two days now.", "One day I'll play this game properly.",
    "I've had, like, three of these.", "Are there any wings left?",
  ]

enhancing:
  commands: [
    "Narrator, no.", "No.", "No need.", "Narrator, no takers.", "Nuh-uh, next go.", "I'd like to.", "Um, no.",
    "Move on.", "Not this time.", "Let it stand.", "It needs no improvement.", "We're good, thanks.",
    "Narrator, nobody, move on.", "Um, no, move on.", "Yes, oh, no, never mind.", "No enhancements, thank you.",
    "Um, no, I think not.", "Me.", "Why not, I'll do it.", "No one wants to.",
  ]
  remarks: [
    "I'd like some cake.", "How about you, Ana?", "Add some lemon.", "Do you want to?", "Who's got good cards?",
    "Pass me the bowl.",
  ]

drawing:
  commands: [
    "No.", "Yep, thanks.", "No, don't.", "Please.", "No need.", "Always.", "Hold off.", "Yeah.", "Yeah, thanks.",
    "I'm stopping drawing.", "Not just now.", "Draw one.", "Um, yeah.", "I'm good.", "Yes, draw.", "Um, no.", "Uh-uh.",
    "Of course.", "Leave it to me.", "Draw for me.",
  ]
  remarks: [
    "I'd take one if I were you.", "What did you draw?", "Ben, please chew with your mouth closed.",
    "Shall I draw the curtains?", "Is the dog okay out there?", "Shall I pour for you, Sam?",
  ]

reading:
  commands: [
    "I pass.", "Wait.", "Oh, pass.", "Should I go?", "Wait, wait.", "One sec.", "Um, hang on.", "Just a sec.",
    "Narrator, that's not it.", "Um, pass.", "Give me a sec.", "Narrator, kindly quote Ben's sentence.",
    "Narrator, that's not the sentence.", "Narrator, repeat Maya's sentence.", "Let me find it.",
    "Narrator, that one's really mine.", "Wait a moment.", "Narrator, she hadn't finished.", "Just a second.",
    "Narrator, give Maya another go.", "Narrator, repeat Ana's sentence.", "Um, one moment.",
    "Narrator, wrong sentence, discard it.", "Gimme a sec.", "Narrator, Sam read that one.",
    "Narrator, Ben wants a do-over.", "Narrator, let Maya read hers again.", "Narrator, can I redo mine?",
    "Narrator, it was Sam's", "Narrator, don't count that as mine.", "Give me a second.",
    "Narrator, hold on a wee minute.", "Is that me?", "Narrator, Maya wants to read again.",
    "Narrator, that wasn't my sentence.", "Skip me this time.", "Narrator, that was Ana's.",
    "Narrator, can Ben read his over?", "Oh, wait, did you say me?", "Narrator, that isn't my sentence, I'm afraid.",
    "Sorry, I've got nothing.", "Narrator, repeat Ben's, please.", "Narrator, you missed the ending.",
    "Narrator, no, I was just talking.", "Narrator, that sentence belongs to Ben.",
    "Narrator, wrong person, that was Ben reading.", "Narrator, Ben's passing.", "Narrator, may I read mine again?",
    "Narrator, what did Maya say hers was?", "Narrator, please read Maya's back.",
  ]
  stories: [
    "Past midnight.", "Grass.", "The glass broke.", "Pass the salt.", "She said stop.", "The narrator lied.",
    "Hang the lantern.", "It was me.", "A walrus.", "Hold the door.", "Later, it snowed.", "The radiator burst.",
    "Nobody came.", "Parsnips.", "Is it tea?", "One second later it sank.", "Help came at last.",
    "The skipper drowned.", "The end.", "Bananas.",
  ]

confirm_end:
  commands: [
    "Yes.", "End it.", "Oh heavens, no.", "No, we're not finished.", "Sure.", "Um, no, not now.", "We're done.",
    "God, no.", "No.", "Let's call it a night.", "Don't you dare.", "Absolutely, it's past my bedtime.",
    "No, keep going.", "Um, no, that was a mistake.", "Narrator, no.", "Um, yeah, finish it.",
    "I didn't mean that, don't stop.", "Actually, let's play on.", "Never mind, carry on.", "Uh-huh.", "That's right.",
    "Nope.", "Narrator, no, keep the game going.", "We're still playing.", "Yep, game over.",
    "No way, I'm about to win.", "Not yet.", "Correct, we want to quit.", "Yes, end it.", "Let's keep playing.",
    "No, you misheard.", "We're sure.", "Don't end it.", "Afraid so.", "Yes, let's call it a night.", "Not right now.",
    "Okay, end it.", "Certainly not.", "Keep playing.", "I think that would be for the best.", "Yes.", "Yes.", "No.",
    "No.", "Sure.", "Yes, please.",
  ]
  remarks: [
    "There's a no parking sign out front.", "No wonder the cat's hiding.", "These chairs are hard, aren't they?",
    "Who's winning, anyway?", "I hated how that show ended.", "Who's finishing this cake?",
    "Has anyone seen my other shoe?", "He never says yes to anything.", "That dragon line still kills me.",
    "Are you sure you can drive?", "Guess.", "Guess.", "Yesterday.", "Dress.", "Bless.", "Best.", "Yours.", "Toe.",
    "Note.", "Low.", "Nose.", "Slow.", "I know.", "Who knows?", "Not bad.", "No way did he say that.",
  ]

scene:
  commands: [
    "End scene.", "End scene.", "End of scene.", "End of scene.", "Narrator, end scene.", "Narrator, end scene.",
    "Hang on.", "Hold on a second.", "Change story.", "Change story.",
  ]
  stories: [
    "And then she ran.", "It was unseen.", "He changed his story.", "In the sea.", "The engine died.",
    "Such a strange story.", "They were in Spain.", "Tammy screamed.",
  ]
