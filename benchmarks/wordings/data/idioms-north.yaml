# Model-written and model-labelled, without sight of the grammar: answers in people's own idiom.
which_game:
  choose_game: [
    "Ah sure, we'll give Same Page a lash.", "I quite fancy Smalltown Tales, as it happens.", "Bring Your Own Book, seeing as I lugged all these here.", "Leh we play Same Page, nuh.", "Y'all can't stop me, we're doing Smalltown Tales.",
    "Ooh, the book one, the book one, please!", "Same Page'll do us nicely, pet.", "How's about a wee go at Smalltown Tales?", "Let's do Bring Your Own Book, eh?", "Put us down for Same Page, would you?",
    "Mi waan try di Smalltown one.", "I'm a librarian, so obviously Bring Your Own Book.", "We shall play Same Page, thank you kindly.", "Smalltown Tales sounds right up our street.", "Honestly, Bring Your Own Book kind of slaps, let's do that.",
    "Same Page, before Grandad nods off.", "I grew up in one, so Smalltown Tales it is.", "We like for play the Bring Your Own Book.", "Go ahead and fire up Same Page.", "Can't go wrong with Smalltown Tales, I reckon.",
    "Whatever you call it, the one where you bring a book.", "The ayes have it for Same Page.", "Yes b'y, Smalltown Tales for us tonight.", "We did Same Page last week, so Bring Your Own Book.", "I wanna play Same Page 'cause I won last time!",
    "That last one you said, the tales.", "Bung on Bring Your Own Book, then.", "We've our hearts set on Smalltown Tales.", "Suppose we may as well start off with Same Page.", "Not to be bossy, but it's Bring Your Own Book tonight."]
  ask_rules: [
    "What's Same Page when it's at home?", "Could you walk us through Smalltown Tales first?", "So how does the book one work, exactly?", "What's the craic with Smalltown Tales?", "Give us the gist of each, would you?",
    "I haven't the foggiest what those are, can you explain?", "How you does play Same Page?", "What's the difference between the three of them?", "Do we need actual books for Bring Your Own Book?", "Which of them is easiest for a wee one?",
    "Run the rules by me real quick.", "What do you have to do in the page one?", "You'll have to tell me what they involve, dear.", "How long does Smalltown Tales take, roughly?", "Wait, what's the deal with Same Page?",
    "Please, you can explain how is playing these games?", "Tell us a bit about them before we commit.", "How d'you win at Bring Your Own Book?", "Is there much writing in any of those?", "We're total newbies, fill us in.",
    "A how di Smalltown game go?", "Can we get the lowdown on all three?", "What's Smalltown Tales all about, then?", "Mind going over how Same Page is scored?", "Never heard of 'em, what are they like?"]
  remarks: [
    "I left my book on the bus this morning.", "Me and your father are never on the same page about money.", "She's from some small town outside Moncton.", "Stop telling tales on your sister.", "Ben, did you bring your own slippers?",
    "Did anyone catch the game last night?", "The dog wants to play, look at him.", "Remind me to book the dentist tomorrow.", "House rules, Sam, shoes off at the door.", "Somebody's torn a page out of my notepad.",
    "Budge up, I've no room here.", "Is that kettle boiled yet?", "These chairs have seen better days.", "Who left the porch light on?", "Lawd, this place hot tonight.",
    "Mom, my sock feels weird.", "I'll just find my other glasses.", "Traffic was brutal on the way over.", "Help yourselves to the sausage rolls.", "That's a gorgeous cardigan, is it new?"]
who_plays:
  give_names: [
    "You've got Maya, Ben, Sam and Ana tonight.", "It's just ourselves, Niamh, Oisin and Ciara.", "Well, there's Earl, there's Dolores, and there's little Wyatt.", "Is Keisha, Marlon and Devon playing, you know.", "Put down Hamish, Morag, Isla and Fraser, please.",
    "The usual suspects, Dave, Trish, Colin and Bev.", "I'm Poppy and that's Alfie and that's Grace.", "We got Tyler, Madison, Jake and Brooke over here.", "That'd be Gord, Sheila and Luc, eh.", "Tonight's victims are Priya, Tom, Zainab and Ollie.",
    "Rhys, Cerys and Dylan are having a go.", "Going round the table, Ana, Sam, Ben, Maya.", "My name's Winston, and I have Pearl and Errol with me.", "We are three persons, Mateo, Lucia and Pablo.", "Count in Seamus, Bridget, Donal, Orla and Pat.",
    "Oh, just Harold, Edith and Mabel, dear.", "The squad is Jayden, Aaliyah, Marcus and Zoe.", "Stick Gaz, Shaz and Kev on the list.", "Let's see now, Ruth, Walter, Irene, and Frank too.", "Ben and Sam are in, and so is Maya.",
    "Say hello to Chloe, Noah and Liam.", "We have Anand, Shivani, Kerwin and Joy liming tonight.", "Looks like Hank, Loretta, Buck and June are playing.", "It's Eilidh, Callum and wee Archie the night.", "Myself, Aoife, along with Conor and Sinead.",
    "From oldest to youngest, Margaret, Paul, Jenny, Max and Lily.", "The names are Omar, Fatima and Yusuf.", "Sign up Carlos, Denise and Tony, would ya?", "Playing for pride, we have Nigel, Fiona and Rupert.", "Only Shanice, Andre and Tamika fi now.",
    "Okay so it's gonna be Harper, Mason, Ellie and Owen.", "There's four of us, Jean, Marc, Sophie and Claire.", "Our Jack's playing, and Molly, and Stan.", "You're stuck with Maya, Ana and Ben, I'm afraid.", "This is Rosa speaking, plus Eddie, Nina and Lou.",
    "Deal in Vince, Connie, Sal and Marie.", "Right, so, Declan, Maeve and Fergal, that's the lot.", "Here is playing Wei, Hana, Ivan and Sara.", "Reporting for duty, Kofi, Imani, Leon, Jade and Theo.", "I believe it's Arthur, Gwen and Lionel this evening."]
  remarks: [
    "Ben, get your elbow out of the hummus.", "Who's playing at Wembley on Saturday?", "I'm hopeless with names, always have been.", "Did you hear Karen and Steve are getting divorced?", "Maya, your phone's buzzing.",
    "They're naming the baby after her grandmother.", "Is that Sam's truck blocking the driveway?", "Ana made these brownies from scratch.", "Pull that curtain over, there's a draught.", "Anybody want ice in theirs?",
    "I need a wee first.", "This table's got a wobble.", "Mind the cat, she's under your chair.", "Rain coming, somebody bring in the clothes.", "My hip's been giving me gyp all week."]
roster:
  "yes": [
    "That's the whole kit and caboodle.", "Aye, that's the lot of us.", "All present and correct, sir.", "Yep, the gang's all here.", "That's everyone, unless the dog counts.",
    "It is indeed, fair play to you.", "Yeah man, all a we dat.", "You haven't missed a soul.", "Nobody else is coming, so crack on.", "Just us four, I'm afraid.",
    "Sure is, hon, that's all of us.", "Spot on, full house.", "That's us, so it is.", "You betcha, nobody's missing.", "Four out of four, well done.",
    "Yes, is all the peoples.", "That's everybody in my whole family!", "I should hope so, we've run out of chairs.", "Last time I counted, yeah.", "Bang on, no one else.",
    "That's the crew, let's roll.", "Quite right, dear, that's all of us.", "Is only we four here, yes.", "For better or worse, that's everyone.", "Nailed it on the first try.",
    "No more hiding in the cupboard, that's us all.", "Oh for sure, that's the bunch.", "That about covers it, I reckon.", "Tidy, that's everyone, that is.", "You have us all there.",
    "Uh-huh, all accounted for.", "Everyone who matters, anyway.", "That's your lot, mate.", "Couldn't squeeze another in if we tried, so yes.", "Correct, the same four eejits as always.",
    "Yes ma'am, that's the whole posse.", "Nobody lef out, we good.", "Sounds like a full roll call to me.", "Yup, no stragglers tonight.", "The list's perfect as it stands.",
    "That's all she wrote, just the four.", "Why aye, that's all of us, pet.", "Mm-hm, you got every last one.", "Small but mighty, that's the whole team.", "Afraid so, the others cried off."]
  "no": [
    "Hang about, you've missed one.", "Not quite, there's one more of us.", "Hey, you forgot about me!", "Naw, we're a body short.", "Hold your horses, that's not everyone.",
    "No man, you leave out somebody.", "Close, but there's five of us.", "It is not, there's another to come.", "Nope, your list's a little off.", "Sorry, is missing one person.",
    "Ah no, you've made a hames of the names.", "Not by a long shot, we've got two more.", "I'm afraid you've overlooked somebody, dear.", "Nuh-uh, my cousin's playing too.", "That's not the whole gang, bud."]
  remarks: [
    "Has everyone got a drink?", "Maya and Ben drove up from Leeds this morning.", "There's no milk left, by the way.", "She said yes, they're getting married in June.", "Sam, is that your coat on the floor?",
    "Everyone at work has this cold.", "Ana, scoot to your right a bit.", "We're missing a coaster somewhere.", "I have four loads of laundry waiting at home.", "Is that all the crisps we bought?",
    "Something smells amazing in that kitchen.", "Can I sit on the spinny chair?", "It's fierce cold out there.", "Pass me that cushion, love.", "Mosquito biting me all evening.",
    "What's the wifi password again?", "I really must get that clock fixed.", "They're calling for snow Tuesday.", "Watch the candle with your sleeve.", "Who ordered the pineapple one?"]
recording:
  "yes": [
    "Knock yourself out, pal.", "Fill your boots, we don't mind.", "You may indeed, and thank you for asking.", "Work away, it's no bother.", "Keep them, I've nothing to hide.",
    "No problem, man, record away.", "Be my guest, sweetheart.", "I don't see why not.", "Go for it, I love my own voice.", "Aye, hang on to them if you like.",
    "Fine by us, just get my good side.", "Yes please, I wanna hear me after!", "By all means, save the lot.", "No skin off my nose, go ahead.", "Sure thing, roll tape.",
    "You have our blessing.", "Yes, you can to keep it.", "That's grand, tape whatever you want.", "Might as well, it'll be a laugh later.", "We're all cool with that.",
    "No objections from this end of the table, or that one.", "Oh, go on then, for posterity.", "Permission granted, my good robot.", "Yeah, no worries, keep 'em.", "Have at it, buddy.",
    "Gwaan and keep dem, man.", "At my age I'm flattered anyone wants to, so do.", "Course you can, duck.", "Totally, the recap's the best part.", "Can't see the harm, carry on.",
    "Please do, Nana would love to hear it.", "It's a yes from all of us.", "Doesn't bother me one bit.", "Why ever not? Record us.", "Feel free, we're not shy.",
    "Sound, yeah, save them.", "That'd be lovely, actually.", "Heck yeah, make us famous.", "If it's just for the recap, then sure.", "You go right ahead and keep those, hon.",
    "Happy for you to, cheers.", "Give'r, bud, record it all.", "I suppose that's all right, yes.", "We ain't mind at all, keep them.", "Absolutely, this is going to be comedy gold."]
  "no": [
    "I'd rather you didn't, if it's all the same.", "Not on your nelly.", "You may not, thank you very much.", "Hard pass on the recording.", "Ah no, we'll leave that, thanks.",
    "Nah man, doh record we.", "Over my dead body.", "I can't stand my own voice, so no.", "Let's keep this off the record.", "Dinnae keep anything, pal.",
    "No way, that's creepy!", "Not with the kids here, sorry.", "Thanks for asking, but we'll pass.", "Yeah, no, I'm not comfortable with that.", "Please don't keep the voice, I no like.",
    "Wipe them as we go, please.", "Not a chance, sunshine.", "I don't hold with being taped.", "We'd prefer nothing was saved.", "That's gonna be a no from me, dawg.",
    "Mi nuh want nobody tape mi.", "Heavens no, how mortifying.", "Mummy says we're not allowed to be recorded.", "Sorry, bud, no recordings tonight.", "Best not, given what Ben comes out with.",
    "Absolutely not, I know my rights.", "No ta, we like our privacy.", "What's said at this table stays here, so don't.", "I'm going to have to say no.", "Leave the tape off, there's a good lad.",
    "Nope, don't want that floating around.", "We can live without being recorded, thanks.", "Not tonight, I sound like a frog.", "Ew, no, delete all of it.", "Permission denied, I'm afraid.",
    "No sir, I don't care for that.", "I'd sooner you forgot every word.", "Catch yourself on, you're not recording me.", "Not keen, to be honest, so skip it.", "Count us out of the recording business.",
    "Mmm, better not, eh.", "No thank you, dear, we'll remember it ourselves.", "Don't you dare save those.", "I do not consent, as they say.", "Sure, and have it leaked? No chance."]
  remarks: [
    "Did you remember to record the baking show?", "Keep your feet off the sofa, Sam.", "We're off to Tobago in May.", "I still have all Dad's old records in the loft.", "The man came for the meter reading today.",
    "Ana's got no socks on again.", "Ben, are you okay? You're awfully red.", "My boss finally said yes to Fridays off.", "May I have the salsa when you're done, Maya?", "These are only my reading glasses.",
    "Whose turn is it to walk the dog?", "That's my stomach growling, sorry.", "Ooh, this tea's scalding.", "Somebody's car alarm is going.", "Granny, he's kicking me under the table.",
    "Where'd you get these mangoes?", "The Leafs blew it again last night.", "I've pins and needles in my foot.", "There's lasagna in the oven for later.", "Shut the door, were you born in a barn?"]
writing:
  call_everyone: [
    "We're all done and dusted.", "Pens down all round.", "That's the lot of us finished.", "Everybody's good to go over here.", "All a we ready now.",
    "We're all set, fire away.", "Ready when you are, all four of us.", "The whole table's sitting here twiddling its thumbs, we're done.", "Everyone's got something down on paper.", "Aye, that's us all ready.",
    "Nobody's still writing, so let's go.", "Four masterpieces, ready for inspection.", "We all finished, even Daddy!", "Everybody is finish the sentence.", "Looks like we've all stopped scribbling.",
    "We're ready as we'll ever be.", "Last pencil just dropped, we're all in.", "We've all done ours, love.", "Every one of us is sorted.", "Locked and loaded, the whole crew.",
    "I do believe we are all prepared.", "Everybody done write, man.", "Grand, we're all there now.", "Even slowpoke Ben's finished, so that's everyone.", "All done here, the bunch of us.",
    "You can carry on, we've each written one.", "Thumbs up from everybody.", "We're all raring to go.", "That's everyone wrapped up, eh.", "No one needs more time, we're ready.",
    "Okay, the whole gang's got a sentence.", "Took us a while, but we're all finished.", "Sentences complete on all sides.", "We're good, every last one of us.", "Right you are, we're all ready to read.",
    "All finished, Miss, can we read them now?", "Yep, all of us are through writing.", "We're all waiting on you now.", "Job done, all four.", "Ready, ready, ready and ready, that's everybody."]
  call: [
    "That's me done, anyway.", "I'm ready, dunno about this lot.", "Mine's in the bag.", "Mi done write mine.", "I finished first, I finished first!",
    "Maya here, good to go.", "Stick a fork in me, I'm done.", "I've mine written, so I have.", "Well, I'm all set, for one.", "It's not Shakespeare, but I'm finished.",
    "You can tick Ben off, he's ready.", "I am finish my sentence.", "My pen's down, take your time, folks.", "Got mine down on paper.", "Ready on my end.",
    "I've said all I have to say, dear, I'm done.", "Sam's ready, that's me.", "Count me as finished.", "Boom, mine is written.", "I ready long time.",
    "That'll do, I'm sorted.", "I'm about as ready as I'm gonna get.", "Just put my full stop, I'm there.", "Ana's finished hers already.", "One done over here.",
    "Aye, that's mine finished the noo.", "Speaking for myself, ready.", "I'm through with mine, hon.", "Done mine, easy peasy.", "Wrote it, hate it, but I'm ready."]
  remarks: [
    "I'm nowhere near ready, stop looking at me.", "Is the pizza ready yet, d'you think?", "Are you done with that eraser, Ben?", "Who finished the last of the biscuits?", "We're all going to need more wine.",
    "Sam, you ready or still thinking?", "I've got nothing, my mind's a blank.", "Everyone's writing so much more than me.", "What have you done to your hair?", "Ana's never ready on time for anything.",
    "He got a two year sentence, apparently.", "Not finished, not even started, honestly.", "The rice should be done in ten minutes.", "Have you all set your clocks back?", "Maya, no peeking at my paper.",
    "I'm not ready for Monday, are you?", "They finally finished the roadworks by the school.", "Yes, you can borrow my pencil, sweetie.", "All four tyres needed changing, cost a fortune.", "When you're done, Ben, let the cat in.",
    "How do you spell necessary?", "This biro's on its last legs.", "Quit humming, I can't think.", "My handwriting's gone to pot.", "Anybody have a sharpener?",
    "What was the fella's name in the story again?", "Shove the lamp over this way.", "Oops, I've dripped tea on it.", "Does giraffe have one F or two?", "Wait nuh, my brain slow tonight.",
    "This is worse than school.", "I need something to lean on.", "Why are you giggling like that?", "My arthritis doesn't care for this pencil.", "Hmm, that doesn't even make sense.",
    "Can I draw a horse on mine, Mum?", "Is it me or is it stuffy in here?", "Lefties always get ink on their hand.", "Somebody's at the door, I think.", "Give us another sheet off that pad."]
groups:
  "yes": [
    "You've got it dead right.", "Spot on, old bean.", "That's the size of it.", "Aye, you're no wrong.", "Right on the money.",
    "You have it, good man yourself.", "Yeah man, a so it go.", "Couldn't have sorted it better myself.", "Bang on, as per usual.", "No arguments here, score it.",
    "That's how I heard it too.", "Yep, you nailed that one.", "Clever robot, you got it right!", "Yes, is correct like this.", "Sounds about right to me.",
    "Nothing to change there.", "Fair enough, can't quibble with that.", "You hit the nail on the head.", "Sadly for me, yes you have.", "Quite so, carry on.",
    "One hundred percent, no notes.", "That tracks, lock it in.", "You sure did, sugar.", "Right as rain, pardon the pun.", "That's it exactly, to a T.",
    "Oh yeah, that's bang on, eh.", "Is so self, you right.", "I hate to admit it, but you're correct.", "Give the machine a gold star, it's right.", "Looks good from where I'm sitting.",
    "You have indeed, dear.", "We're all happy with that.", "Can't fault you there.", "Yup, that checks out.", "That's a fair call, ref.",
    "Not a thing wrong with it.", "Got it in one.", "Ten out of ten, move along.", "Pretty much, yeah, leave it like that.", "That's champion, that's right.",
    "Correct, and I'm not bitter at all.", "I'd go along with that.", "Too right you have.", "Bingo, that's the way of it.", "No mistakes, you're grand."]
  together: [
    "Sam and Ana wrote the same thing, near enough.", "I'd put Sam and Ana together, they're both animals.", "Ana and Sam are a pair too, mind.", "Surely Sam and Ana count as a match.", "Sam and Ana are two peas in a pod.",
    "Pair up Ana and Sam, would you?", "Sam and Ana have di same ting.", "Hey, Ana and Sam matched as well!", "Actually it's Ben and Sam who had the same idea.", "Maya and Ana were on the same wavelength, really.",
    "You've missed that Sam and Ana go together.", "Cats, frogs, whatever, Sam and Ana match.", "Ana and Sam is same idea, I think.", "Lump Sam and Ana together, go on.", "To my ear, Maya and Sam said the same.",
    "Give Sam and Ana a match, they've earned it.", "Ben and Ana are singing from the same hymn sheet.", "Ah here, Sam and Ana are the same, like.", "Sam and Ana are basically twins on this one.", "I reckon Ana and Ben belong together.",
    "Don't forget the other couple, Sam and Ana.", "There's nothing between Sam's and Ana's, they match.", "Y'know, Maya and Sam oughta be paired.", "It's snap for Ana and Sam as well.", "We've voted, and Sam and Ana are a match.",
    "Put they two thegither, Sam and Ana.", "Ben and Sam had the same notion, dear.", "Sam and Ana both did critters, so that's a match.", "Lowkey Ana and Sam said the exact same thing.", "Make a second pair out of Sam and Ana.",
    "Ana and Maya think alike, mark them as matching.", "Sam's and Ana's are much of a muchness, pair them.", "Sam and Ana should score together, eh?", "Buddy up Ben and Ana, same idea.", "In fairness, Sam and Ana landed on the same thought."]
  join_group: [
    "Sam belongs with Maya and Ben, surely.", "Chuck Ana in with Maya and Ben.", "Frogs sing in the rain, so Ana goes with Maya and Ben.", "Add Sam to Maya and Ben's lot.", "Ana should be in along with Ben and Maya.",
    "Put Sam wid Maya and Ben, nuh.", "Make room for Ana in Maya and Ben's group.", "Sam wants to go in Maya and Ben's team, he's the same!", "You left Ana out, she's with Maya and Ben.", "Stick Sam on with Ben and Maya, it's close enough.",
    "Ana must to be with Maya and Ben also.", "I'd count Sam alongside Maya and Ben.", "Maya and Ben, yes, but Ana's in with them too.", "Scoot Sam over to Maya and Ben.", "Ah, let Ana in with Maya and Ben, the creature.",
    "Sam's in the same boat as Maya and Ben.", "Kindly include Ana with Ben and Maya.", "Sam had the same idea as Maya and Ben did.", "Ana's one fits right in with Maya's and Ben's.", "Go ahead and tack Sam onto Maya and Ben.",
    "Wee Ana goes in wi' Maya and Ben.", "Sam makes three with Maya and Ben.", "Honestly Ana deserves to join Maya and Ben.", "Cats hate rain, so group Sam with Ben and Maya.", "Ana's part of the Maya and Ben club, eh."]
  alone: [
    "Ben's on his own there, I'm afraid.", "Maya doesn't match anybody, not really.", "Take Ben out, pouring's a different thing.", "Sam's out on his tod.", "Ana's flying solo this round.",
    "Ben nuh match nobody.", "Poor Maya's all by her lonesome.", "Sam is the odd one out, he matches no one.", "Nobody wrote anything like Ana's.", "Ben's Billy no mates on this one.",
    "Maya should be in a group by herself.", "Ben is alone, he has not same with nobody.", "Leave Sam by himself, cats have nothing to do with it.", "Ana's away on her own with them frogs.", "I'd say Ben stands alone, to be fair.",
    "Maya's isn't like anyone's, so there!", "Ben's a lone wolf here, split him off.", "Sam hasn't a partner, bless him.", "Ana's in a league of her own, no match.", "Pull Maya out, she doesn't go with anyone.",
    "No one's with Ben, he went his own way.", "Sam one by heself this time.", "Ben's way out in left field, he matches nobody.", "Maya's is quite unlike the rest, keep her separate.", "Ana gets no match, sorry, bud."]
  all_match: [
    "Ah sure, we all wrote the same thing really.", "Put the whole lot of us together.", "It's all one storm, everybody matches.", "All a we say di same ting.", "That's a four way match if you ask me.",
    "We're all on the same page here.", "Everybody's the same, everybody wins!", "One big happy group, please.", "I'd say all four amount to the same idea.", "Every last one of us matched.",
    "Lump us all in, it's all weather.", "All the persons have same idea.", "Great minds, the whole table matches.", "Clean sweep, we all had it the same.", "Don't leave anyone out, we all go together.",
    "Aye, but the other two match them as well, all four.", "Y'know what, call it a match for everyone.", "The entire company is of one mind, dear.", "We're literally a hive mind, group us all.", "Same idea right across the board.",
    "There's no odd one out, we all match.", "Maya, Ben, Sam and Ana all belong together.", "Throw everybody in the one pot.", "Be generous and count all four as the same.", "The whole bunch of us agree, eh, one group."]
  no_groups: [
    "None of them match, if we're honest.", "We're all on our own this round.", "Not a single pair among us.", "Nobody nuh match nobody.", "Four people, four different ideas.",
    "Split everybody up, there's no matches.", "Divil a match in the whole lot.", "Everyone's is different, so nobody gets points!", "No two are alike, I'm afraid.", "Scrap the groups, we all went separate ways.",
    "Nobody is same with nobody.", "It's every man for himself, no pairs.", "Zero matches, zip, nada.", "There's nae matches at all there.", "We're all over the shop, nothing goes together.",
    "Strictly speaking, not one of us matched.", "Total bust, no one had the same idea.", "Put each of us down separately.", "Ain't a match at this table.", "All different, the lot of them.",
    "We got skunked, nobody matches.", "I wouldn't group any of them, dear.", "Nowt matches this time round.", "Everybody write something different, no group.", "Break that pair up and leave us all single."]
  remarks: [
    "Maya and Ben came in the same car, didn't they?", "We should get together more often.", "Sam, your socks don't match.", "Who's got a match for this candle?", "Leave your brother alone, Ana.",
    "Is it right or left for the bathroom?", "Rain fell so hard Tuesday our basement flooded.", "Our cats left a mouse on the doormat.", "Ben poured me far too much wine.", "No more sweets till after, you.",
    "Ana and Sam, would you like some cake?", "I've got it on my sleeve, haven't I?", "We all had the same flu at Christmas.", "Did you watch the match on Sunday, Ben?", "Maya, did you see the group chat?",
    "The frogs behind our house keep me up nights.", "Yes, Mum, I'll ring you back after the game.", "Gran's been living alone since the spring.", "Sam's going with Ana to the airport tomorrow.", "Nobody touched my coleslaw, I notice.",
    "I nearly wrote something about a lighthouse.", "Your reading voice is very posh.", "Is there any more of that dip?", "I've got the hiccups now.", "Who's winning, does anyone know?",
    "That was thunder, or else the bins.", "Top up my glass while you're up.", "Look at the state of this tablecloth.", "Daddy, my tooth's wobbly.", "I could murder a cup of tea.",
    "The pepper sauce real hot, careful.", "My pencil's rolled under the dresser.", "What time's your train in the morning?", "Turn the heating down a notch, somebody.", "I haven't laughed like this in ages.",
    "Bless you, do you need a tissue?", "The baby's stirring, I'll pop up.", "These pretzels are kind of stale.", "You should have been a poet, you know.", "Hang on to that paper, we'll use the back."]
picking:
  pick: [
    "The sock, obviously, poor wee thing.", "Give us the boring action film.", "Has to be the lost sock.", "I'm feeling the action movie, honestly.", "Ah, go on, the sock one.",
    "Boring film, that's my whole life anyway.", "Mi like di sock one.", "Let's hear what that sock had to say.", "Action, please, the duller the better.", "Socks, socks, I want the sock!",
    "We'll have the film, I think, dear.", "The one about writing home.", "That first one tickles me.", "Number two's calling my name.", "I lose one every wash, so the sock.",
    "Lights, camera, action, that one.", "I choose the sock what is lost.", "Put me down for the dull movie.", "Sock it to me, baby.", "The boring one, ironically.",
    "I've a soft spot for that lost sock.", "Gimme the action flick.", "No contest, it's the sock.", "The film line sounds like good craic.", "Let's go with the laundry one, the sock.",
    "I'll plump for the action film.", "The second, if nobody minds.", "Option one for me, bud.", "Leh we take the sock, nuh.", "I reckon we can do a lot with a boring film.",
    "The sock's letter home, please and thank you.", "Movie line, hands down.", "Can't resist a homesick sock.", "We'll take a crack at the action one.", "The latter, if you'd be so kind.",
    "The former strikes me as funnier.", "Lost sock all day long.", "Very boring action film, that's the winner.", "Och, the sock, it's no even close.", "I want the movie one 'cause explosions.",
    "Not the film, the sock.", "Forget the sock, do the action film.", "I'm leaning sock, yeah, sock.", "The picture, the boring picture, we'll have that.", "What the sock wrote, that's the one.",
    "A line from the film will do nicely.", "Team sock over here.", "Di action flim, man.", "It's gotta be door number two.", "I'll take the top one, the movie.",
    "My heart says lost sock.", "Ben's seen enough bad action films, so that one.", "The sock one's dead good, let's have it.", "Boring action is kind of a vibe, pick that.", "Oh, the little lost one, bless it.",
    "I prefer the film of action, please.", "We'll go sock this time, eh.", "Hit us with the snoozy action movie.", "Sure we'll try the sock, for the laugh.", "Card one, the film thingy.",
    "That wrote home one is gold, we'll use it.", "I'm fixing to pick the action movie.", "The sock deserves to be heard.", "Film for me, ta.", "Two, because I've lost plenty myself.",
    "One, and may it be truly tedious.", "Tough call, but the sock edges it.", "After much deliberation, the boring film.", "The stinky sock one, hee hee!", "I was a projectionist, so I'll say the film.",
    "Sock, final answer.", "Might as well do the action line.", "I'd like the one with the sock in it.", "Whichever one had boring in it.", "How could I not choose the sock?",
    "The movie's the better of the two.", "Is the sock I want.", "Howay, let's have the action film.", "The last one you read, about home.", "First one's grand, go with that.",
    "I fancy the missing sock.", "Action film, and don't spare the yawns.", "Sold on the sock, me.", "Let's roll with the boring movie, y'all.", "Second card, the sock and its postcard.",
    "My book's perfect for the action one, so that.", "Yeah, no, definitely the sock.", "I'll be having the film, thank you.", "Eeny, meeny, miny, sock.", "We're going to the movies, number one."]
  another_card: [
    "Neither, to be honest, got anything else?", "Those are both pants, give us another.", "Can we get a different card?", "Don't fancy either, deal again.", "Nah, draw a next one.",
    "They're both yucky, I want new ones!", "What else have you got in that deck?", "Skip these two, they're not doing it for me.", "Have you nothing better than that?", "Please, other card, these I don't like.",
    "Toss that one and pull a fresh card.", "We had those last time, swap them out.", "Might we trouble you for another pair?", "No sock, no film, try again.", "Bin them both and show us the next."]
  remarks: [
    "There's a hole in my sock, look.", "We saw a terrible film on the plane.", "What time do you need to be home, Ana?", "My job's been so boring lately.", "I lost my keys twice this week.",
    "Two sugars in mine, love.", "Which one of you took my coaster?", "Sam wrote to the council about the potholes.", "The line at Costco was out the door.", "Put a sock in it, Ben, she's thinking.",
    "One of the bulbs has gone in the hall.", "Who's picking Grandma up tomorrow?", "Did you post Auntie's birthday card?", "He's left his action figures all over the stairs.", "Hang on a second, my earring's come out.",
    "Anyone want another beer while I'm up?", "That's the first time I've sat down all day.", "Which do you like, Maya? It's your turn.", "The dog's run off with somebody's sock again.", "Is the movie theater downtown still open?",
    "Crack a window, would you, Sam?", "I should've brought a thicker book.", "Who's been at the cheese?", "My glasses are filthy.", "This sorrel nice, who make it?",
    "Stop rocking, you'll tip over.", "That radiator makes an awful racket.", "I'm absolutely stuffed after that dinner.", "Is it bin night tonight?", "Your hair's gotten so long.",
    "Can I have a juice box?", "Careful, that mug's an heirloom.", "Sorry, I was miles away.", "Has anybody got a charger?", "The neighbours are at it again.",
    "It gets dark so early now.", "Shift the nachos into the middle.", "I think I'm sitting on the remote.", "We need to shovel before bed.", "God, I'm wrecked after today."]
seeking:
  call: [
    "Ooh, I've got a belter.", "Found mine, and it's a doozy.", "Mi find one, yes!", "Bingo, I have it right here.", "I've one, I've one!",
    "Eureka, page ninety delivers.", "Got mine, start sweating, people.", "I found a good bit all by myself!", "That'll do me, I've got a line.", "I have found the phrase, me.",
    "Jackpot, I just struck gold.", "Maya here, I've got one.", "I'm sorted, start the clock.", "Well, I'll be, I've found just the thing.", "Here's me with a cracker already.",
    "Nailed it, I have my line.", "I've landed on something, dear.", "Gotcha, this one's mine.", "I get one, I get one, oui.", "Ben's got his, for the record.",
    "Oh, this is perfect, I'm in.", "It's a stretch, but I've got something.", "Beauty, found one, eh.", "I've my finger on it now.", "Consider this me shouting, I've got it.",
    "Ya dancer, I've found wan.", "Dibs, I found mine first.", "Look no further, I've a winner here.", "Just dug one up.", "Hot dog, I got me one.",
    "I'm good, got a phrase picked out.", "Aha, the cookbook comes through for me.", "Ana has one, that's me.", "Took me a minute, but I've got it.", "Yo, I found a banger."]
  call_everyone: [
    "We've all got one now.", "Everybody's found something, let's hear them.", "That's the lot of us sorted.", "All a we find one.", "Books are marked all round.",
    "No one's still looking, we're set.", "We each have a line, thank you.", "Kill the timer, everyone's got theirs.", "We all found one, even Grandpa!", "Everybody have their phrase already.",
    "The whole table's ready to read.", "Aye, we've all got something.", "Search is over, we're all in.", "Fingers on pages, every one of us.", "Yep, all of us struck lucky.",
    "We're all good to go, bud.", "Sure we all have one at this stage.", "That's the last of us, everybody's got it.", "I believe we've all made our selections.", "Everybody done find theirs.",
    "Full house, we've each got a phrase.", "The gang's all found their bits.", "We've all stopped flipping, go ahead.", "No need to wait, we've all got ours.", "Every one of us has a corker.",
    "Sam's finally got one, so that's everyone.", "We're all locked in.", "All done hunting over here, the whole bunch.", "Ready all round, crack on.", "Nobody's empty-handed, we can start.",
    "Got 'em, all of us.", "We've all come up with summat.", "Everyone's sitting on a winner, apparently, so we're ready.", "All readers present and armed with a line.", "We're every one of us fixed up, hon."]
  remarks: [
    "I've got nothing, this book's useless.", "Have you got one yet, Ben?", "I've got a paper cut now.", "Did you ever find your other glove?", "Don't shout, the baby's asleep.",
    "She found a tenner in the car park yesterday.", "Everyone's got a better book than me.", "I got this at a yard sale for a dollar.", "Still looking, quit rushing me.", "Are the wings ready, Ana?",
    "We've all got work in the morning, remember.", "No, that's my book, get your own.", "Sam's got ketchup on his chin.", "I found this one really slow when I read it.", "Who's got the bottle opener?",
    "You're looking well, Maya, have you been away?", "I haven't got it in me to read tiny print.", "One of these pages is stuck together.", "Yes, darling, you can have a biscuit.", "If I'd got the dictionary I'd be laughing.",
    "This whole chapter's about tractors.", "Why did I bring a car manual?", "You're hogging the light.", "It smells like my nan's attic.", "Mommy, what's this long word say?",
    "Don't crack the spine like that!", "This was due back at the library in March.", "Goodness, this is racier than I remembered.", "Swap with me next round?", "Cho, the writing too fine.",
    "Quit reading over my shoulder.", "I keep getting sucked into the story.", "There's a pressed flower in here.", "Does this thing have an index?", "Whose foot is that?",
    "Mind your drink near the pages.", "How do you lot read so fast?", "Somebody's scribbled all down the margins.", "The oven timer's beeping, Sam.", "Ugh, it's nothing but descriptions of hills."]
judging:
  choose: [
    "It has to be Ben, sorry, lads.", "The dragon takes it, hands down.", "Ana gets it, that broke my heart.", "Cold soup for the win.", "Give it to Sam, he's earned it.",
    "I'm going with nobody came, that's bleak.", "Ben, by a country mile.", "You can't beat a singing dragon.", "Ah, it's Ana's, fair play to her.", "The soup one cracked me up, so that.",
    "Gi Sam di card.", "Hand it over to Ana, please.", "Ben's the boy this round.", "I like the dragon 'cause dragons are cool!", "The one where nobody came, definitely.",
    "I'm a sucker for soup, so there's your winner.", "Sam, and don't let it go to your head.", "Ana by a whisker.", "The card goes to young Ben.", "Whoever had the dragon gets it.",
    "Ana ate, no crumbs, card's hers.", "I give for Ben the card.", "Sam nicks it at the death.", "That soup line takes the biscuit, it wins.", "Gotta hand it to Ana on this one.",
    "Much as it pains me, Ben.", "Dragon, no question about it.", "Is Ana win that one, oui.", "The cold one, that was gas.", "Sam's was pure dead brilliant, he gets it.",
    "I think I'll let Ana have it, dear.", "Ben wins, he knows my sense of humour.", "The singing one gets my vote.", "Nobody came is just too real, that wins.", "Chalk one up for Sam.",
    "Soup, final answer.", "Ana, come get your card, girl.", "It's Ben's, fair and square.", "I'll go for the dragon, I suppose.", "Close one, but Ana edges it.",
    "Sorry, Ben, it's going to Sam.", "Not the dragon, the soup.", "Sam was good, but Ana was better.", "Loved the soup, but the dragon wins.", "Ben gets the card and my undying respect.",
    "And the Oscar goes to Ana.", "Sam for sure, eh.", "Anything with cold soup in it gets my card.", "Our Ana's won that.", "Put it on Ben's pile.",
    "That dragon had me in stitches, give it that.", "My pick is the sad one, nobody came.", "Sam knocked it out of the park.", "I reckon Ben's got it this time.", "Ana, because she's driving me home.",
    "The soup, it reminds me of school dinners.", "I pick Sam 'cause he's my best friend.", "Di dragon one sweet mi, dat win.", "Let Ana have the glory.", "Bless his heart, Ben can have it.",
    "The one that sang, that's my favourite.", "Winner winner, Ana's dinner.", "No contest, Ben walked it.", "I'm awarding this to Sam, with reservations.", "The best is the one of the soup.",
    "Ana's line was class, she takes it.", "Drumroll please, it's Sam.", "I'd have to say Ben's, on balance.", "Who said nobody came? They get it.", "Points to the musical dragon.",
    "Wee Ben deserves that one.", "Ana, obviously, was there ever any doubt?", "Slide that card over to Sam.", "Can't argue with cold soup, that's my choice.", "I'm tickled by Ana's, so hers.",
    "Go on then, Sam, it's yours.", "Ben takes the cake and the card.", "My heart belongs to the dragon.", "Nobody came, like my birthday, that's the winner.", "Yeah, no, it's gotta be Ana.",
    "Sam mash it up, give him.", "The soup was cold, that's the one for me.", "A dragon sang wins it for me.", "I shall bestow it upon Ana.", "Ben, only because he did the voice.",
    "Sam clinches it, well played.", "I keep coming back to the soup, so that one.", "That's Ana's card all day.", "The dragon's lowkey genius, I choose that.", "Ben's was wicked funny, he wins.",
    "Tidy work from Sam, he's having it.", "Ana pips the pair of you.", "Hats off to the soup, that's my winner.", "It's only right that Ben gets it.", "Sam wins, and no, I wasn't bribed.",
    "I'm after picking Ana, so I am.", "Oh heck, give it to the dragon.", "Congratulations, Ben, you're the least bad.", "The last one, Ana's, that's the keeper.", "First was best, Ben and his soup."]
  remarks: [
    "Ben, could you pass the napkins?", "Is there any of that soup left from lunch?", "My feet are freezing cold.", "Sam sang at his cousin's wedding, you know.", "Nobody came to fix the boiler, by the way.",
    "Ana, what book was that from?", "My old headmistress was a right dragon.", "Who gets the last samosa?", "I left my card behind the bar on Friday.", "Don't look at me like that, Sam.",
    "Ben always sulks when he loses.", "Give Ana her pen back.", "Maya, remember who bought you lunch.", "I can't decide, they're all so daft.", "Sam, read yours again, I missed it.",
    "Your tea's going cold, Maya.", "What kind of soup was it, though?", "Do dragons even have lips?", "Ana won the raffle at church last week.", "No bribing the judge, Ben.",
    "A parcel came for you, Sam.", "Have you ever tried dragon fruit?", "Hmm, Ben or Ana, Ben or Ana.", "Give the dog a push, he's on my foot.", "Ana's got a stinking cold, don't sit too close.",
    "Is Ben's mum picking him up after?", "Yes, Sam, we all heard you the first time.", "Saturday we making corn soup by Auntie.", "Who dealt with the recycling, was it Ana?", "Nobody move, I've dropped a contact lens.",
    "Oh, this is agony.", "Take your time, no pressure.", "I'm crying, that was so stupid.", "She's got her poker face on.", "Is that the doorbell or the telly?",
    "I'd make a terrible magistrate.", "Let me think, hush a minute.", "Anyone for more popcorn?", "My sides actually hurt.", "You lot are all mad.",
    "Where's the loo in this house?", "The suspense is killing me.", "Can I stay up till ten?", "Put the lid back on the salsa.", "It's really coming down out there.",
    "I had a better one on the next page.", "Stop making puppy eyes, all of you.", "Who turned the fan off?", "That chair creaks something awful.", "I need to top up the parking.",
    "We should do this at the cottage.", "Somebody's phone is ringing in a coat.", "I got juice up my nose.", "Whisht, let the woman think.", "My hearing aid's whistling again.",
    "Allyuh too competitive, yes.", "There's crumbs all down your jumper.", "What page were you on?", "I'm going to stretch my legs.", "Is this decaf or regular?"]
confirming:
  "yes": [
    "Aye, let's call it a night.", "End it, I'm cream crackered.", "Yep, stick a fork in it.", "We'll leave it there, so.", "Yeah man, lock it off.",
    "Go ahead and pull the plug.", "Yes please, it's way past my bedtime.", "That's enough for one evening, I think.", "Wrap it up, we've a bus to catch.", "Put us out of our misery.",
    "Might as well quit while I'm ahead.", "Yes, we want finish now.", "Knock it on the head, mate.", "Shut her down, bud.", "I'm afraid so, the taxi's outside.",
    "We're done here, thanks a million.", "Do, please, my eyes are closing.", "Game over, man, game over.", "Yes, I'm bored and I want pudding.", "Time to pack it in.",
    "All good things must come to an end, so yes.", "Sure, we've had our fun.", "That's us finished, cheerio.", "You heard right, end it.", "We done, boy, close it up.",
    "Blow the final whistle.", "I reckon it's quitting time.", "No point dragging it out, finish up.", "Yup, dinner's on the table.", "Let's draw stumps, shall we?",
    "Confirmed, we're throwing in the towel.", "Please do, before somebody flips the table.", "Uh-huh, that's a wrap.", "Best had, it's a school night.", "Right now would be perfect.",
    "I can't take any more, end the thing.", "It's been lovely, but yes, stop there.", "For real, we're out.", "Bring the curtain down, dear.", "Go on, switch it off, we're away home."]
  "no": [
    "God no, we're only getting started.", "Don't you dare, I'm winning.", "Not yet, one more round.", "Nah man, we still a play.", "Keep her going, bud.",
    "No, no, I don't wanna stop!", "Whoa there, nobody said end it.", "The night's still young, carry on.", "Ah no, sure it's early yet.", "Perish the thought, dear.",
    "Sorry, slip of the tongue, play on.", "We're not done by a long chalk.", "No finish, we want continue.", "Not till I've had my revenge.", "Cancel that, we're staying put.",
    "Heck no, it's just getting good.", "Dinnae end it, we're fine.", "There's life in us yet, keep playing.", "False alarm, back to the game.", "What? No, I was talking to the dog.",
    "Let's not, I've just poured a drink.", "Five more minutes, pretty please.", "On second thoughts, we'll keep at it.", "Not on your life.", "Doh end it yet, nuh.",
    "Yeah, no, we wanna keep going.", "Hold off, we've time for another.", "And miss my comeback? No way.", "I'd rather we saw it through.", "Certainly not, we've barely begun.",
    "Nope, the show must go on.", "Leave it running, ta.", "We ain't quitting now.", "You misheard, we're still playing.", "Don't end it, Ana hasn't had her turn.",
    "Steady on, not just yet.", "Keep her lit, we're flying.", "Bruh, no, we're mid game.", "Never mind, as you were.", "No sir, I've got another hour in me."]
  remarks: [
    "What time does the hockey game end?", "Sam, you've got the end of my scarf.", "There's no ice left in the freezer.", "Did you finish that series in the end?", "Stop picking at it, Ben.",
    "I told the plumber yes for Thursday.", "Maya, are you tired, or d'you want to go on?", "They live down the far end of our road.", "Now where did I put my handbag?", "Keep the receipt in case it doesn't fit.",
    "My brother quit his job, did I tell you?", "Is the dishwasher done yet?", "The bus stop's moved since last year.", "Ana, no feet on the table.", "He's on that video game day and night.",
    "Okay, whose glass is this?", "I can never find the end of the Sellotape.", "Are you sure that's your jacket?", "We're going over to Dad's at the weekend.", "One more cookie and I'll burst.",
    "Is that clock fast?", "Who needs a lift later?", "Take some of this cake with you.", "My leg's gone to sleep.", "The cat's got in the laundry basket.",
    "I think it's stopped raining.", "Where's my other shoe, Mummy?", "Somebody left the tap dripping.", "What are you all doing for Thanksgiving?", "Lovely bit of ham, that was.",
    "Text me that recipe, would you?", "The current gone by Miss Ivy again.", "I'll need to scrape the windshield.", "Look at the size of that moon.", "Is this Tupperware ours or yours?",
    "Ow, I bit my tongue.", "Your mother rang, by the way.", "There's a spider on the ceiling.", "I owe you for the takeaway.", "That plant could use some water."]
offer_recap:
  "yes": [
    "Go on then, from the top.", "Oh, do, I've forgotten how it started.", "Lay it on us.", "Read away, we're all ears.", "Yeah man, mek we hear it.",
    "Yes, yes, story time!", "I wouldn't miss it for the world.", "Let's hear the damage.", "Ah, you will, you will, go on.", "That would be a real treat, dear.",
    "Hit it, maestro.", "Please, I like to listen all the story.", "Aye, gie us the whole thing.", "You bet, start to finish.", "Why not, we've nowhere to be.",
    "I'm dying to hear this train wreck.", "We're sitting comfortably, so begin.", "Sure, and do the voices.", "Read it, read it, read it!", "Wouldn't say no to that.",
    "Fire ahead, it'll be gas.", "Oh for sure, let's have 'er.", "Every last word, please.", "Regale us, if you would.", "Heck yes, that's why we came.",
    "Might as well see what we've made.", "Give we the story, nuh.", "I thought you'd never ask.", "Yep, run it back.", "You shall, and nice and loud.",
    "Take it away, my friend.", "Can't go home without hearing it.", "That'd be lush, thanks.", "Absolutely, warts and all.", "Go for it while I clear the plates.",
    "Obviously, it's a masterpiece.", "Don't keep us in suspense.", "We'd love that, hon.", "It'd be rude not to.", "Okay, but I'm hiding behind this cushion, go."]
  "no": [
    "Once was plenty, thanks.", "Spare us, for the love of God.", "Nah, we were there, we remember.", "You're grand, don't bother.", "No man, it too long.",
    "Not tonight, it's getting late.", "Please don't, I'm embarrassed enough.", "Let's skip the rerun.", "No, stories are for babies!", "Save your breath, pet.",
    "I think we'll give it a miss.", "Not necessary, thank you, we know already.", "Some things are best forgotten, so no.", "We're good, no need to read it.", "Och no, we'd be here till morning.",
    "Another time, perhaps, dear.", "I'll take a rain check on that.", "Don't read it, it was dreadful.", "Hard no, that was so cringe.", "Thanks, but we've got to hit the road.",
    "I couldn't sit through it again.", "Leave that, we tired.", "Yeah, no, we'll pass, eh.", "Kind of you, but no.", "Not with Grandma in the room.",
    "We can do without, ta.", "Lord, no, bury it.", "I'd sooner eat my hat.", "Nope, heard enough for one day.", "Let sleeping dogs lie, don't read it.",
    "No time, the babysitter's waiting.", "You needn't trouble yourself.", "Forget the recap, bud.", "Can't be bothered, to be honest.", "Nobody here wants to relive that.",
    "Rather not, my head's splitting.", "You shall not, thank you.", "Nah, you're all right, mate.", "No reading, we're all storied out.", "Let's not and say we did."]
  remarks: [
    "Did you read that story about the escaped emu?", "Ben ate the whole bag himself.", "Long story short, we missed the ferry.", "There's no signal in this kitchen.", "Sam, shall I put the kettle on?",
    "I haven't read a paper in weeks.", "Yes, that's your cup, the blue one.", "Ana, do you want to hear it or not?", "Please use a plate, Maya.", "Grandad tells the same story every Christmas.",
    "Chuck us that blanket.", "I've lost an earring somewhere.", "Who wants the corner piece?", "The fire's nearly out.", "My battery's on three percent.",
    "Come sit on my lap, then.", "That breeze feel good, boy.", "I'm parked in a tow zone, I think.", "These grapes have pips in.", "What a week it's been."]
mode:
  cooperative: [
    "Let's all pull together for once.", "Cooperative, or there'll be tears before bedtime.", "We'll do co-op, eh.", "All for one and one for all.", "Same team, please, I hate losing!",
    "Mek we work together.", "I'm a lover, not a fighter, so cooperative.", "The friendly one, dear.", "We'd like to cooperate, for a change.", "Teamwork makes the dream work.",
    "Nothing competitive, we're still recovering from Monopoly.", "We prefer play together, not against.", "Ah, we'll all muck in together.", "Cooperative's more our speed.", "No winners or losers tonight, thanks.",
    "Put us all on the one side.", "Co-op mode, good vibes only.", "For the sake of my marriage, cooperative.", "Let's help each other out, y'all.", "I cannae be doing with competing, go cooperative.",
    "The first one, where we're a team.", "One hand can't clap, so we go cooperate.", "We sink or swim together.", "Cooperatively, if it's all the same to you.", "I guess we'll play nice and team up."]
  competitive: [
    "Competitive, I came here to win.", "Gloves off, every man for himself.", "Let's compete, I want to thrash Ben.", "Competitive, obviously, have you met us?", "Is war tonight, everybody for theyself.",
    "I wanna beat Daddy!", "Cooperation's for wimps, give us the other.", "We'll go head to head, thanks.", "A bit of healthy competition never hurt.", "Dog eat dog, please.",
    "We play against each other, is more fun.", "There has to be a winner, so competitive.", "Cutthroat, the way Grandma taught us.", "Ah, competitive, for the craic.", "Elbows up, we're competing.",
    "Versus mode, let's go.", "I'm not teaming up with this lot, competitive.", "May the best woman win.", "The second one, I like a fight.", "Make it a proper contest.",
    "Mi come fi win, so competitive.", "Free for all, no mercy.", "I rather think we'll play competitively.", "Winner takes all, baby.", "Competitive, and the loser does the dishes."]
  remarks: [
    "I got these crisps at the Co-op.", "Ben's sister does competitive swimming.", "The printer wasn't being very cooperative today.", "What do you two reckon, which is better?", "Our team got hammered on Saturday.",
    "Push those two tables together, Sam.", "Did your raffle ticket win anything?", "Don't lean against the bookshelf, Ana.", "Who's got the comfy chair?", "I'm gasping for a drink.",
    "Is there nuts in this?", "The dog needs letting out.", "Your tag's sticking up at the back.", "Can I have the purple pen?", "It smells like somebody's barbecuing."]
episode:
  choose_episode: [
    "Comedy, we could all use a laugh.", "I do love a good mystery.", "Horror, and turn the lights off.", "Ah go on, a bit of romance.", "Bring on the drama, darling.",
    "Gi wi di comedy, man.", "Mystery's right up my alley.", "I want horror, I'm not even scared!", "Romance, since I get none at home.", "This family was born for drama.",
    "We'll have the comedy episode, ta.", "A nice cosy mystery, dear, like on the television.", "It's nearly Halloween, so horror.", "I'm a sap, give me romance.", "Drama, the juicier the better.",
    "Let's keep it light with comedy.", "Put on your deerstalkers, it's mystery.", "Horror would be deadly, so it would.", "We like to try the romance, please.", "Plenty bacchanal, give we the drama.",
    "Comedy's probably safest with the kids.", "How about a wee mystery?", "Not the standard one, do horror.", "Love is in the air, romance it is.", "I'm in my drama era, so that.",
    "Gotta be comedy, eh.", "Mystery, I've read every Agatha Christie.", "Scare the pants off us, horror.", "Romance, just to make Ben squirm.", "I reckon we'll take the drama.",
    "Comedy, comedy, with silly bits!", "The mystery one has me intrigued.", "Y'all know I'm picking horror.", "At eighty-two I'm still up for romance.", "A spot of drama wouldn't go amiss.",
    "No horror, thanks, we'll have comedy.", "Let's crack a mystery tonight.", "Horror for us, duppy and all.", "Sign us up for the romance episode.", "Drama gets the most hands, so drama.",
    "Can't beat a bit of comedy.", "I was thinking romance, but no, mystery.", "Go full horror, why not.", "Cue the violins, we want romance.", "An episode, please, and make it drama."]
  standard_game: [
    "Just the bog standard, thanks.", "Plain vanilla for us.", "Keep it simple, the regular game.", "No episode, just the ordinary one.", "Standard'll do grand.",
    "Di normal one, man.", "We're new, so stick to the basic game.", "Nothing fancy, dear, the usual.", "I want the normal kind!", "We play the standard, is first time.",
    "Let's walk before we run, standard.", "Skip the episodes and play it straight.", "The classic version, eh.", "Good old standard suits me fine.", "No frills tonight, just the main game.",
    "Och, just the ordinary game.", "None of those themes, regular please.", "Default settings, my dude.", "Straight out of the box, the standard way.", "We'll save horror for later and go standard."]
  remarks: [
    "It's a mystery where all my teaspoons go.", "There was such drama at work today.", "Did you see last night's episode?", "Ben did stand-up comedy once, it was painful.", "That bathroom was a horror when we moved in.",
    "Maya's aunt writes romance novels, you know.", "Can you drive a standard, Sam?", "Ana has drama club on Wednesdays.", "Get down from there, you little horror.", "Is this regular Coke or diet?",
    "Shall I open the other bottle?", "My back's killing me on this stool.", "Who's nicked my pen?", "The ice cream's melting, eat up.", "I forgot to feed the fish.",
    "Auntie, your earrings pretty.", "We ought to get the gutters done.", "Scooch down a seat, would you?", "Is anyone else roasting?", "That was a big yawn."]
plot:
  choose_plots: [
    "Unlikely Sweethearts, like me and your grandad.", "Rags to Riches, I can dream.", "Everybody deserves a Second Chance, so that.", "The sweethearts one sounds cute.", "Show me the money, Rags to Riches.",
    "I'll chance the Second Chance.", "Gimme di riches one.", "Ah, the sweethearts, I'm an old softie.", "I've got the rags already, so that one.", "Second Chance speaks to me, somehow.",
    "I want the one where you get rich!", "We take the Unlikely Sweethearts, please.", "Put me down for Second Chance, bud.", "Rags to Riches has legs, let's use it.", "The unlikely one, for the craic.",
    "That last one, the chance thing.", "I'm shipping the sweethearts, pick that.", "A good old rags to riches yarn, please.", "Lord knows I need a second chance, I'll take it.", "Opposites attract, so Unlikely Sweethearts.",
    "The middle one, with the rags.", "Reckon I'll go Second Chance this time.", "Let's have the lovebirds, the sweethearts.", "Riches, darling, always riches.", "Och, Second Chance will do fine.",
    "No kissing, so Rags to Riches.", "Is the sweetheart story I want.", "I'm torn, but Second Chance wins.", "First one's for me, Unlikely Sweethearts.", "Rags to Riches, no two ways about it.",
    "I rather like the sound of Second Chance.", "Sweethearts, and the unlikelier the better.", "How about we run with Rags to Riches?", "Sign me up for that Second Chance plot.", "Y'all, it's got to be Unlikely Sweethearts."]
  other_plots: [
    "None of those grab me, what else is there?", "Got any others up your sleeve?", "Give us three different ones.", "Nah, show mi some more.", "Those are all soppy, I want other ones!",
    "Is there anything else on the menu?", "Shuffle and try again, bud.", "We've done those to death, new plots please.", "I don't like these, you have another?", "Might we hear a few alternatives?",
    "Not feeling any of them, next batch.", "Ah, have you no better plots than that?", "Keep going, none of these suit.", "No sweethearts, no riches, no chances, something else.", "Let's see what other storylines you've got."]
  remarks: [
    "Sweetheart, use a tissue, not your sleeve.", "There's some old rags under the sink for that spill.", "Any chance of a cuppa, Ben?", "Give me a second, my shoe's undone.", "This chocolate cake is so rich.",
    "Dad's got a new plot at the allotments.", "It's unlikely to snow before Friday.", "Maya's parents were high school sweethearts.", "Who put the empty carton back?", "I love what you've done with this room.",
    "The baby's got hold of the cards.", "Is that a new tattoo?", "Pass the plantain chips down.", "I've been up since five.", "Mind you don't knock the lamp."]
starter:
  choose_starter: [
    "That'd be Maya, she's never without a book.", "Ben was reading one on the bus here.", "Sam, if comics count.", "Ana finished a novel this very morning.", "Has to be Maya, the wee bookworm.",
    "Is Ben, he always have a book.", "Probably Sam, so let him start.", "Ana, hands down, she's in two book clubs.", "Maya did, she read me my bedtime story!", "Believe it or not, Ben.",
    "I'd put money on Sam.", "Our Ana, last night in the bath.", "Maya is the last who readed a novel.", "Ben's halfway through a Stephen King, so him.", "Sam beats us all, he was reading at lunch.",
    "Sure it's Ana, who else would it be?", "Guilty as charged, it's me, Maya.", "I guess Ben takes that honour.", "Sam was at his Harry Potter an hour ago.", "Looks like Ana's going first, eh.",
    "Maya, by about ten minutes.", "Not me, that's for sure, it's Ben.", "A Sam read last.", "I believe it was Ana, dear.", "We're all pointing at Maya.",
    "Ben, unless his tax return doesn't count.", "Sam reads fanfic nonstop, so Sam.", "Ana had her nose in a thriller at teatime.", "Start with Maya, she read some yesterday.", "This is Ben, and I did, over breakfast.",
    "Gotta be Sam, the rest of us just scroll.", "Ana's the only reader in this house.", "Maya's your woman for that.", "Turns out it's Ben, who knew?", "Young Sam, I should think.",
    "Ana read a whole chapter in the car.", "No prizes for guessing, Maya.", "Reckon Ben did, him and his westerns.", "It'll be Sam, he was up till two reading.", "Ana wins that one easy.",
    "Aye, Maya, she's just back from the library.", "Ben says he did, so go with him.", "Put Sam down, he's just finished Dune.", "Far as we can tell, Ana.", "Maya last read some, on her Kindle."]
  remarks: [
    "Ben, did you ever give me that book back?", "Does the newspaper count as fiction these days?", "Who last fed the cat?", "Sam, your laces are undone.", "I can't read a thing without my specs.",
    "Maya, when did you get your ears pierced?", "Truth is stranger than fiction, my mother used to say.", "Ana, shove the dip this way.", "The car wouldn't start this morning.", "Who had the last slice?",
    "They're closing the library on Mondays now.", "Gosh, let me think a minute.", "I just fall asleep in front of the telly.", "Is this seat taken?", "Something's burning, check the oven.",
    "My nose is all itchy.", "That's a quare big bowl of crisps.", "We need more coasters out here.", "The fowl and them making noise again.", "How was the drive up?"]
calling:
  call_points: [
    "I'll have three for that, thanks.", "Just the one, sadly.", "That's a big fat four.", "Two points, for my sins.", "Put me down for five.",
    "Mi have three point deh so.", "It says two on the card, dear.", "I got four, I got four!", "A measly one point.", "Six, read 'em and weep.",
    "I make that three altogether.", "Is two points for me, please.", "Chalk up four for Maya.", "Och, only a wee two.", "Five big ones, baby.",
    "Looks like three, eh.", "Two and two, so four.", "A grand total of seven.", "One, but it's a quality one.", "I'm playing a three here.",
    "Call it two and we're square.", "Four, if my eyes don't deceive me.", "This one's worth five, would you believe.", "Ah, sure it's only the two.", "Three points, and cheap at the price.",
    "I'm going in with six.", "Gimme four on this one.", "A single solitary point.", "They add up to five.", "Two, no wait, sorry, three.",
    "Is four I playing, boy.", "Stick two on my score.", "I reckon that comes to six.", "Eight, and I'm not even sorry.", "Three of your finest points, please.",
    "Nothing special, just a two.", "I'm laying down four points' worth.", "That'll be five, ta very much.", "One point, don't all clap at once.", "Lucky number seven for me.",
    "My cards come to three, hon.", "A cheeky little two.", "Four points, no cap.", "I shall claim five, thank you.", "Let me see, that's six in all."]
  pass: [
    "I'll sit this one out.", "Pass, my hand's rubbish.", "Skip me this time round.", "I've nothing worth playing, move on.", "Mi a go pass dis one.",
    "Not playing any this turn, thanks.", "I don't wanna go, do somebody else.", "I'll keep my powder dry and pass.", "Count me out for this round.", "I pass, I have not good cards.",
    "Ah, I'll let it go by.", "Come back to me next round, dear.", "Gonna have to take a pass, bud.", "I'm holding on to my cards this turn.", "Go on without me, I can't play.",
    "That's a pass from me.", "I'll gie this one a miss.", "Next person, I've got nothing to put down.", "Bowing out of this one.", "Leave me out this rounds, nuh.",
    "No play from me, I'm afraid.", "I'm passing, and don't ask why.", "Think I'll skip my go.", "Nowt I can play, so pass.", "I fold, y'all carry on."]
  remarks: [
    "Pass the crisps, would you, Ben?", "I've got to be up at six.", "What's the point of these little forks?", "She has three kids under five.", "Two sugars and a drop of milk.",
    "Maya, hold your cards up, I can see them.", "It's rude to point, Sam.", "Did Ana pass her driving test?", "That pizza was twenty bucks, can you believe it?", "One of you is sitting on my scarf.",
    "How many people are coming Sunday?", "We had to hire a skip for the garage.", "The Raptors lost by four points last night.", "Give her two minutes, she's counting.", "He'll be seven in August.",
    "I've no idea what she's holding.", "Is that a six or a nine, Ben?", "You've got a point about the curtains.", "Take the number eight bus, it's quicker.", "I had to skip lunch today.",
    "There's five dumplings left if anyone's hungry.", "Yes, Sam, it's still Maya's turn.", "We've been married forty years come June.", "My bus pass runs out next week.", "Ana, three cookies is plenty.",
    "These cards are awful sticky.", "Who shuffled this deck?", "She's up to something, look at her.", "I was never any good at sums.", "Can somebody get the door?",
    "The dog's just let one go, sorry.", "Move the vase, I can't see you.", "I'm switching to water.", "Mammy, he's looking at my cards.", "Lovely artwork on these, isn't it?",
    "My sleeve's in the guacamole.", "Is it still sleeting out?", "Allyuh hear that thunder?", "Don't bend them, they're borrowed.", "I could go for some ice cream.",
    "This song takes me back.", "Hurry up, we're growing old here.", "Has the heating clicked off?", "There's a card on the floor by you.", "Your mascara's run from laughing.",
    "I should call my sister later.", "What's in this punch, exactly?", "Sit up straight, you'll get a hump.", "That fridge hums like a tractor.", "Oh shoot, I left the garage open."]
enhancing:
  "no": [
    "Nah, it's perfect as it is.", "Leave well enough alone.", "No takers, by the look of it.", "We're all grand, move on.", "Nobody nah add nutten.",
    "If it ain't broke, don't fix it.", "Couldn't improve on that if we tried.", "Nothing from us, thanks.", "No, next bit, next bit!", "Nobody wants for add something.",
    "Let's not gild the lily.", "Crickets over here, keep going.", "We're all shaking our heads.", "I think that scene's had enough.", "Naw, leave it be.",
    "No enhancements needed, bud.", "We'll let that one stand.", "Not a soul, I'm afraid.", "Pass from the whole table.", "No notes, it ate.",
    "Not this time, dear.", "That's plenty for one scene.", "We ain't got a thing to add.", "Nobody's biting, carry on.", "It good just so, leave it.",
    "I wouldn't touch a word of it.", "Any more would spoil it.", "Nope, on to the next.", "We're fresh out of ideas.", "None of us would, no.",
    "Ah no, it's lovely the way it is.", "Don't think anyone's keen.", "Nowt to add here.", "Yeah, no, we're good.", "Who could follow that? Nobody, move along.",
    "We're saving our cards, thanks.", "No volunteers this round.", "Less is more, so no.", "That's a no all round.", "Let it lie, it's said all it needs to.",
    "Not unless you count yawning, so no.", "We'll give the enhancing a miss.", "Doesn't look like it, eh.", "There's no saving that one, just move on.", "Thanks, but everyone's happy with it.",
    "No one's got their hand up.", "I believe we're all content to leave it.", "Skip it, we want the next scene.", "Not me, and not them either.", "Nah fam, it's done.",
    "No need, she covered everything.", "We'll keep our oars out of this one.", "Divil a one of us.", "No sir, that'll do fine as is.", "Too many cooks, let's leave it."]
  volunteer: [
    "Ben's itching to add something.", "Go on, Sam wants a go.", "Ana would, she's got her hand up.", "Maya here, I'll take a crack at it.", "Sam have a ting fi add.",
    "Me, me, it's Ben, pick me!", "I think Ana has a twist for us.", "Let Maya put her two cents in.", "Ben would like to enhance it, God help us.", "Over to Sam, he's got an idea.",
    "Ana wants for add a small thing.", "Put Maya down for this one.", "Aye, Ben's got a wee bit to add.", "Sam's champing at the bit here.", "Ana's going to jazz it up.",
    "Yes, Maya has something up her sleeve.", "This is Sam, and I'd love to.", "Ben's jumping in, eh.", "Give Ana the floor, please.", "Maya's dying to stick her oar in.",
    "Young Ben has a contribution, I believe.", "Sam'll have a lash at it.", "Ana want to put some pepper in it.", "Looks like Maya's up for it.", "Let Ben cook, he's got something.",
    "Nobody but Sam, he's keen.", "Ana says she will.", "Count Maya in, she's waving a card.", "Ben's fixing to add a little something.", "Our Sam would like a word on that scene.",
    "Hold on, Ana's got an enhancement.", "I will, Maya, that is.", "Ben volunteers as tribute.", "Sam reckons he can top that, let him.", "It's Ana, I've just the thing to add."]
  remarks: [
    "Would anyone like more tea?", "Ben, add milk to the shopping list.", "There's no way the mayor would do that.", "Sam made such a scene in the supermarket.", "Ana volunteers at the food bank on Fridays.",
    "Maya, you've got spinach in your teeth.", "Has anyone seen my phone?", "They say salt enhances chocolate.", "Nobody told me it was fancy dress.", "Yes, the bathroom's top of the stairs.",
    "Ben would like a beer, if you're going.", "I've no feeling left in this arm.", "Sam wants to go to Florida for spring break.", "Nothing beats your mum's roti, Ana.", "It all adds up, the price of groceries.",
    "Maya, where did you learn that accent?", "There's a good film on later.", "Pass the olives along, Sam.", "That reminds me of our old postman.", "I never trusted that baker.",
    "Who's crunching so loudly?", "The candle's dripping on the cloth.", "Can I go and get my teddy?", "I'm going to need a bigger glass.", "Was that your knee or the chair?",
    "Wheesht, I think the bairn's awake.", "Our town had a fellow just like him.", "These nachos are addictive.", "The wind's really picking up.", "I'll be back, nature calls.",
    "You should be on the stage.", "Whose headlights are those outside?", "Oh my days, I can't breathe.", "Remind me to defrost the chicken.", "This cushion's lost all its stuffing."]
drawing:
  "yes": [
    "Go on, you do the honours.", "Please do, my hands are full.", "Aye, draw away.", "Hit me, dealer.", "Yeah man, draw one fi mi.",
    "If you'd be so kind.", "Yes, and make it a good one!", "You may as well, I've no luck myself.", "Work away, good man.", "Sure, save me the reach.",
    "Draw for me, yes, thank you very much.", "That'd be a big help, dear.", "Go ahead and pull one, hon.", "Be my guest, I trust you.", "Why not, you can't do worse than me.",
    "Yep, deal me in.", "Do your worst, robot.", "I'd appreciate that, bud.", "Let's see what you've got for me.", "Would you? That's sweet of you.",
    "Ta, that'd be smashing.", "Pull a card for me, nuh.", "By all means, pick me a winner.", "Fingers crossed, go for it.", "You shall, and be quick about it.",
    "Bet, draw me something nice.", "I'll leave it in your capable hands.", "Okey dokey, you draw.", "Don't mind if you do.", "Yes please, I can't reach the pile.",
    "Crack on, I'm feeling lucky.", "Might as well, saves me getting up.", "Of course, that's what you're here for.", "No objection, draw it.", "Fire one over to me.",
    "Oh, all right then, you pick.", "Uh-huh, off the top, please.", "Surprise me, go on.", "I was hoping you'd offer.", "You betcha, I need a card.",
    "Lovely, yes, do that.", "Gie us one, then.", "Sure thing, my fingers are all greasy.", "Ready when you are, draw.", "Absolutely, let fate decide.",
    "Yes, but not a rubbish one this time.", "Knock yourself out.", "I'd be much obliged.", "Sounds good, lay it on me.", "Can't hurt, go right ahead."]
  "no": [
    "No ta, I'll draw my own.", "Hands off, I've got this.", "I can manage, thank you, dear.", "Nah, mi wi do it miself.", "No, I wanna do it by myself!",
    "You're grand, I have the deck here.", "Don't bother, I already drew.", "Not after the last one you gave me.", "I prefer take the card myself.", "I'll do my own dirty work, thanks.",
    "No need, we've got the real cards.", "Dinnae fash, I'll get it myself.", "Thanks, bud, but I'd rather pick.", "Leave the drawing to me.", "Nope, I trust my own luck.",
    "Please don't, that's my favourite part.", "I'm old, not helpless, I'll draw.", "Yeah, no, I'll grab one myself.", "Not this time, thank you.", "Doh draw for me, I good."]
  remarks: [
    "Draw the curtains, Ben, it's getting dark.", "Sam can draw really good horses.", "The match ended in a draw.", "It's in the top drawer, by the spoons.", "Maya, is this drink for you or Ana?",
    "There's no room left on this table.", "Yes, Ben, I locked the car.", "Shall I cut you some cake, Maya?", "That's Ana's drawing on the fridge.", "We're staining the deck this weekend.",
    "Did you get a card from Uncle Roy?", "Please stop drumming, Sam.", "I draw the line at anchovies.", "Go ahead and eat, Ana, don't wait for me.", "I'm not sure these eggs are still good.",
    "Maya, it's asking you something.", "Okay, who spilled the pop?", "Thanks for the lift earlier, Ben.", "My tea's got a skin on it.", "Look, the cat's in the box lid.",
    "I must get my roots done.", "Is there a pharmacy open this late?", "He's grown a foot since Easter.", "That mango tree bearing heavy this year.", "Whose jumper is on the banister?",
    "I can hear the ice cream van!", "The snowplow woke me at four.", "This rug's a death trap.", "Have you lost weight?", "I'm dying for a smoke.",
    "Let's order Chinese after.", "What a racket those gulls make.", "Tuck your chair in, love.", "Somebody smells of sunscreen.", "I'll wash if you dry."]
ruling:
  "yes": [
    "She did, fair and square.", "Aye, she picked up Ben's plot.", "She sure did, and beautifully.", "Yeah man, she tek up Sam story.", "No doubt about it.",
    "That counts in my book.", "She did indeed, the clever thing.", "Yes, she used my bit about the mayor!", "I'd say so, give her the credit.", "Yes, she taked the plot of Ana.",
    "Clear as day, she shared it.", "Oh, big time.", "She ran with my storyline, so yes.", "Guilty as charged, I did.", "We'll give her that one.",
    "Just about, yeah, it counts.", "You bet your boots she did.", "She wove it in lovely, so she did.", "Can't deny it, that was my plot.", "Hundred percent, she picked it right up.",
    "The jury says yes.", "She nicked Sam's thread, all right.", "Oh, for sure she did, eh.", "That's a shared plotline if ever I heard one.", "Is true, she do that.",
    "Much as I hate to admit it, she did.", "I should say she did, dear.", "Yup, piggybacked right on Ben's.", "Course she did, weren't you listening?", "She shared, and then some.",
    "It was subtle, but it was there.", "We're all nodding here.", "Too right, she carried on Ana's story.", "Yes ma'am, she surely did.", "I'll allow it, she picked it up.",
    "Not half, she took the whole thing over.", "Definitely, that crossover was sick.", "She did, aye, give her the bonus.", "No question, that came from my plot.", "Picked it up and ran a mile with it.",
    "In fairness to her, she did.", "That she did, my friend.", "Affirmative, plots were shared.", "I reckon that qualifies.", "Mm-hm, she tied hers into mine."]
  "no": [
    "Nah, she stuck to her own.", "She did not, the chancer.", "Not that I noticed.", "No man, a fi har own story.", "Not even close, sorry, Maya.",
    "That was all her own plot.", "Nuh-uh, she never did!", "Nice try, but no.", "I'm afraid she didn't, dear.", "No, she don't take nobody's plot.",
    "She never touched anyone else's.", "Naw, she didnae.", "Not this time, she went solo.", "That'd be a stretch, so no.", "The jury says no dice.",
    "I didn't, I'll be honest.", "She was off in her own little world.", "No sharing went on there.", "Yeah, no, that doesn't count.", "Not a bit of it.",
    "She ain't pick up nothing.", "Mentioning my dog isn't sharing, so no.", "Nope, totally separate storyline.", "Can't give her that one, bud.", "She did in her eye, not at all.",
    "Not by any stretch of the imagination.", "We're all shaking our heads here.", "No ma'am, she kept to herself.", "Did she heck as like.", "Nothing to do with our plots, that.",
    "I wouldn't say so, no.", "She meant to, but she forgot.", "Negative, no crossover.", "Maya, share? Never, and not now either.", "Didn't hear anybody else's plot in there.",
    "Close, but no cigar.", "She left ours well alone.", "Not really, it was a brand new thread.", "No bonus for her this turn.", "Sadly not, though it was a good scene.",
    "Nah bro, that was just her thing.", "She ploughed her own furrow, so no.", "Hardly, she ignored the lot of us.", "Not so's you'd notice.", "Doesn't qualify, in my opinion."]
  remarks: [
    "Maya, did you pick up the dry cleaning?", "Share those sweets with your brother.", "I've completely lost the plot today.", "Somebody else's coat is on my hook.", "There's no salt on these chips.",
    "Ben, were you listening? I zoned out.", "Sam's picking up extra shifts this month.", "Yes, I'd love a top-up, Ana.", "Maya shared a flat with my cousin once.", "Did she ever sell that caravan?",
    "My ears just popped.", "Who wants the last wing?", "It's gone very quiet upstairs.", "Fling me that lighter there.", "I'm getting a crick in my neck.",
    "Can we get a puppy, Dad?", "The ferry's cancelled again tomorrow.", "This cheese is older than me.", "Turn the fan this side, nuh.", "What's that stain on the ceiling?"]
tally:
  call_points: [
    "I make it twelve altogether.", "Not a sausage, zero.", "Seven, if I've counted right.", "A whopping nineteen, thank you very much.", "Mi have nine in deh.",
    "None at all, the pile's empty.", "I've got eleven, is that a lot?", "Just a miserable three.", "Fourteen, dear, I counted twice.", "In my pile is eight points.",
    "Zilch, nada, nothing.", "Comes to fifteen on the nose.", "Och, only five.", "Looks like ten, eh.", "Twenty-two, read it and weep.",
    "A big fat goose egg.", "Six, and I earned every one.", "Unlucky thirteen for me.", "There's four in there, God help me.", "I'm sitting on sixteen.",
    "Five and four, that's nine.", "Not a single point, I'm afraid.", "Eighteen all told.", "Is only two I have, boy.", "An even twenty, hon.",
    "One lonely little point.", "Seventeen, no, tell a lie, eighteen.", "Nowt in mine.", "My discards add up to eleven.", "Put down eight for me.",
    "A round dozen, as it happens.", "Twenty-five, I absolutely cooked.", "Divil a point, none.", "The damage is seven.", "I counted ten on my fingers!",
    "Grand total of twenty-one.", "Would you believe, only six?", "I haven't got any in there.", "Fourteen points, for what it's worth.", "Thirty, and yes, you can check."]
  remarks: [
    "There's a pile of ironing waiting for me.", "It's ten past nine already.", "Ben, how many sausages do you want?", "I've got loads of points on my Tesco card.", "Don't mix your pile up with Maya's.",
    "None of these pens work.", "It's meant to hit minus twenty tonight.", "Sam, stop saying numbers while she's counting.", "Has anyone got a calculator?", "Let's get these dishes in the sink.",
    "That went quicker than I expected.", "I can't find the box lid.", "Mummy, I'm sleepy now.", "Same time next week, everyone?", "Wrap up some cake for Granny."]
