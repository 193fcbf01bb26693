# Model-written and model-labelled: indirect answers in many kinds of English, beside talk that resembles them.
roster:
  "yes": [
    "That's the whole sorry crew, I'm afraid.", "Four chairs, four backsides, you've counted well.", "Who else would put up with us?", "That's all of us, unless the cat wants a go.", "You got every last one of us, sugar.",
    "Ain't nobody here but us four.", "Sure that's the whole shower of us.", "You have us all, so you do.", "Aye, that's the hale jing bang.", "Naebody else is daft enough to come out in this.",
    "That's all of us by here, lovely.", "Tidy, nobody left out.", "That's us lot, there's nobody else in t'house.", "Nobbut us four tonight, love.", "That's the whole mob, mate.",
    "Yeah, everyone else piked on us.", "We four only are there, please proceed.", "All are present, nobody is pending.", "Full attendance today, ji.", "We are complete, oh.",
    "Na only us dey here.", "Ja, that's the whole bunch, hey.", "Is just we four, nobody else coming.", "Everybody deh yah, man.", "All here already lah.",
    "Four of us only, no more liao.", "Is all the peoples, nobody is missing.", "We are four and you said four, so is good.", "You don't forget nobody.", "All the persons are in your list.",
    "That's everybody because Mummy's doing the washing.", "You said all of us, even me!", "All present and correct, as my sergeant used to say.", "That's the full complement, dear.", "We couldn't fit another one in this kitchen if we tried.",
    "Isn't four of us trouble enough?", "Full house.", "What you hear is what you get.", "The gang's all here.", "That's the roll call done, and no absentees.",
    "Afraid so, we haven't got any other friends.", "Just the usual suspects, and you've named them.", "Nobody else answered the group chat, so that's it.", "You haven't missed a soul.", "That's the lineup, for better or worse.",
    "Unless somebody's hiding under the table, that's us.", "Small crowd, but it's all we've got.", "Yep, my brother cancelled, so there's just the four.", "Every one of us accounted for, more's the pity.", "That's the entire cast, you can lock the doors.",
    "No one else, the rest have gone to bed.", "That about covers it.", "You're stuck with just us, pal.", "Heads counted and it comes out the same as yours.", "We're not expecting anyone else, so crack on.",
    "That's the whole family, heaven preserve you.", "Bang on, the four musketeers.", "It is indeed, and a finer bunch you'll never meet.", "That's the squad, bro.", "Nobody to add, you've done the register beautifully.",
  ]
  "no": [
    "You're one short, pet.", "Hold your horses, we've got another one parking the truck.", "Ah, you've left out the poor mother.", "There's a wee one here you havenae counted.", "Not by a long chalk, there's six of us.",
    "Hang about, me mate's playing and all.", "One more person is there, he is just coming.", "It remains one person, please.", "Yuh leave out somebody.", "Not yet lah, still got two more.",
    "Is missing my husband.", "What about me, I want to play too!", "And what am I, chopped liver?", "Count again, there's five round this table.", "Nearly, but Grandad's joining in.",
    "Only if you don't count the lady sitting next to me.", "We've picked up a straggler since then.", "Don't close the list, somebody hasn't said her name.", "Nah, the neighbour's just rocked up and wants in.", "That's most of us, but not all.",
  ]
  remarks: [
    "Is that everyone's coats on the bed, Ana?", "Ben, is that all the crisps we've got?", "That's the last of the milk, Sam.", "Maya, you've got the whole sofa to yourself.", "Has everyone got a glass?",
    "Budge up, Ben, there's four of us on this bench.", "It said your name nicely, Ana.", "How come you get named first, Maya?", "Sam, you're missing a sock.", "We're one fork short, Ben, have a look in the drawer.",
    "Y'all help yourselves to that cobbler.", "Ana, how's all your lot at home?", "Is that yourself in the photo, Sam?", "Ben, ye've eaten the hale packet.", "Whose coat is that jacket, Maya?",
    "Put wood in th'ole, Sam, it's perishing.", "Chuck us a cold one while you're up, Ben.", "Ana, you had your dinner or not?", "Maya, you are welcome, come and sit near me.", "Sam, allyuh reach early tonight.",
    "Eh Ben, this seat I chope already.", "Ana, where I can put my umbrella?", "Mum, Sam's got my cushion.", "Speak up when it's you, Maya, I've left my hearing aid upstairs.", "Everyone at work has that cold, Ben.",
    "That's a lot of cheese for one cracker.", "The whole street was parked up, I had to go round twice.", "Ben, I thought you were a Benjamin.", "Nobody told me we were dressing up, Ana.", "Phones in the bowl, you lot.",
    "Sam, your laces are all undone.", "Who else wants ice in theirs?", "Maya, is that your full name or is it short for something?", "Ana, I've not seen you since the wedding.", "One more sausage roll and I'll burst.",
  ]
recording:
  "yes": [
    "Keep whatever you like, we've no shame.", "Might as well, my phone hears everything anyhow.", "Somebody ought to preserve this genius.", "Knock yourself out.", "Tape away, darlin', we got nothing to hide.",
    "I don't reckon it'd hurt a thing.", "Ah sure, work away.", "You may of course, where's the harm?", "Fire away, it's nae bother tae us.", "Dinnae see why no.",
    "Crack on, bach, I've been told I've a lovely voice.", "Keep them you, we're not fussy.", "Fill thi boots.", "Gan on then, pet, it'll be a laugh after.", "No dramas, hang on to them.",
    "Go for your life, mate.", "We have no objection at all, kindly keep.", "By all means record, what is there?", "No wahala, keep am.", "You are most free to keep them.",
    "Ag, go ahead man, it'll be lekker to hear.", "No problem, man, hold on pon dem.", "Go through, we not shy.", "Can, can, just keep lor.", "Record lah, nothing to be scared of.",
    "For me is not problem, you can to keep.", "I am agree, I want listen my accent after.", "Please make the record, it is good souvenir.", "Ooh, I want to hear my voice come out!", "Do it, do it, I'm going to do my robot voice.",
    "At eighty three I've no secrets left, help yourself.", "You have my blessing, young man.", "What's a recap without our dulcet tones?", "Why ever not?", "Who am I to deny posterity?",
    "Permission granted, and I expect royalties.", "Be my guest, I've always wanted to be on the radio.", "Roll the tape.", "If it's only for the recap, that's fine by us.", "We're all nodding, so go ahead.",
    "I don't mind a bit, it's hardly state secrets.", "Doesn't bother me in the slightest.", "I'd be offended if you didn't.", "Save the lot, I need evidence of this.", "Hearing it back is the best part, so please do.",
    "Oh, all right, but get my good side.", "Sure, I didn't warm up my voice for nothing.", "You'd better, I'll never manage that accent twice.", "Nobody here's running for office, so feel free.", "Where do I sign?",
    "Consider this our consent.", "Can't see any reason to say no.", "Yeah, my wife will never believe it otherwise.", "Bet, keep them, that's gonna be hilarious.", "We've had a vote and you're allowed.",
    "It's your memory you're wasting, so carry on.", "Happy to be recorded, it makes me feel important.", "No worries, we're all friends here.", "Stick it on, we'll mind our language.", "That'd be a treat, I forget everything by the end.",
  ]
  "no": [
    "Not with the things I'm about to say.", "I'd sooner eat the pencil.", "My lawyer would have a fit, so let's not.", "What's said in this kitchen stays in this kitchen.", "Hard pass, I hate the sound of my own voice.",
    "I'd just as soon you didn't, hon.", "Lord, no, the preacher might get hold of it.", "Not on your life, I got a reputation in this county.", "You will in your eye.", "Ah, we'll leave it, I'd be mortified.",
    "Indeed and you may not.", "Nae chance, pal.", "Gonnae no dae that, it gies me the creeps.", "I'd rather ye didnae.", "Duw, no, Mam would kill me if she heard.",
    "Leave it off, mun, I sound like a sheep on tape.", "Tha's keeping nowt of mine.", "Give over, I'm not being taped in me own front room.", "Not on your nelly.", "Yeah, nah, keep it off the record.",
    "Not a hope, mate, I swear too much.", "Rather you gave that a miss, ta.", "Kindly do not keep, it is a private gathering.", "Recording and all is not required.", "Please avoid, my in-laws may come to know.",
    "Abeg, no record us.", "God forbid, my voice inside a machine?", "Me, I am not comfortable with that one.", "Aikona, not my voice.", "Mi nuh want nobody a tape mi.",
    "Nah man, doh keep nothing.", "Not me and that recording business.", "Don't want lah, so paiseh.", "Cannot, later my colleague hear how?", "Better don't, very malu one.",
    "I prefer that you don't keep, my English is shame.", "Please no make recording of me.", "I am not agree with this, sorry.", "Is private, so better without.", "My mum says I'm not allowed to be recorded.",
    "Don't, I sound like a baby on those!", "No way, my sister will play it to everybody.", "I've got to ninety without being bugged and I shan't start now.", "I think not, dear, one never knows where these things end up.", "We'll do without, thank you, I don't hold with it.",
    "And have it played at my wedding? Forget it.", "Do I look like I want evidence?", "Over my dead body.", "Not while there are children at the table.", "Let's keep tonight deniable.",
    "I work in data protection, so take a wild guess, it's a no.", "In one ear and out the other, please.", "We'd like to leave no trace.", "Permission denied, nothing personal.", "Thanks for asking, but we'd prefer you didn't.",
    "One of us is shaking her head, so better not.", "I'm fine with the game, just not the taping.", "Not with this cold, I sound like a drain.", "Enough gadgets have my voice already.", "You can listen, but you can't keep it.",
    "Maybe another night, not this one.", "That's where I draw the line.", "Absolutely not, I'm supposed to be off sick.", "I'll freeze up if I know it's being saved, so don't.", "Hearing it once will be bad enough, skip that.",
    "Bro, that's creepy, don't.", "Use your own voice for the recap and leave ours out of it.", "Some things are best not preserved.", "Not after two glasses of wine, you can't.", "We'll pass, I'm a teacher and these things get around.",
  ]
  remarks: [
    "Ben, do you still keep all your old records?", "Maya, did you record the match for me?", "You can keep that pen, Sam, I've loads.", "Ana, you've a lovely reading voice, you know.", "May I pinch one of your chips, Ben?",
    "Go ahead and take the armchair, Maya.", "Not with your fingers, Sam, there's a spoon.", "I'd rather you didn't feed the dog, Ben.", "Has anybody seen my reading glasses?", "Ana, remember that voicemail you left me at New Year?",
    "Help yourself to the sweet tea, Sam, honey.", "Would you keep your feet to yourself, Ben, you eejit.", "Maya, hen, keep an eye on the oven.", "Ana was in the choir for years, weren't you, bach?", "Sam, tha sounds just like thi dad on the phone.",
    "That's gotta be a record, Ben, three pies.", "Maya, keep the plates that side only.", "Sam, abeg, help me plug my phone.", "Ana, yuh still have dem old cassette?", "Ben, your voice why so hoarse today?",
    "Maya, what it means, recap?", "Sam, stop copying my voice!", "We had a reel to reel when I was your age, Ana.", "Ben, did you send in the meter readings?", "It's got better manners than you, Sam.",
    "Where do you keep the corkscrew, Maya?", "There's tape in the drawer if the box is splitting.", "My nephew's recording an album in his garage.", "Ana, are you still doing that podcast?", "Save me a bit of that cake, you two.",
    "Ben, no shoes on the rug, please.", "Sam keeps every birthday card he's ever had.", "Do you mind if I open a window, Ana?", "Look at Maya clearing her throat like an opera singer.", "I had to watch the recap, I slept through the last episode.",
  ]
groups:
  "yes": [
    "Two peas in a pod, those sentences.", "You hit the nail on the head.", "Can't fault you there.", "That's how I heard it too.", "Right on the money, they both went for the dog.",
    "They did, the pair of copycats.", "Well, they are married, so of course they match.", "Couldn't have sorted it better myself.", "You don't miss much, do you?", "Same idea in different hats, so that stands.",
    "Sure as shootin'.", "You got it, hon, them two wrote the same dang thing.", "Right as rain, sugar.", "I reckon that's about the size of it.", "Yes ma'am, like two biscuits out of one pan.",
    "You have it, so you have.", "Ah, you're dead right, there's not a hair between them.", "That's it, fair play to you.", "Sure weren't they nearly word for word?", "Grand, leave it the way you have it.",
    "Aye, ye're no wrang.", "That's it right enough.", "Spot on, the twa of them had the same notion.", "Ye've got it in wan.", "Cannae argue wi that.",
    "There you are then, that's it exactly.", "Right you are, butt, same thing they wrote.", "Fair dos, you've got them sorted.", "Tidy job, nothing to change.", "Matching they are, no doubt about it.",
    "Tha's not wrong.", "That's reet, there's nowt between 'em.", "Why aye, man, they're the same.", "Sound, that's boss, leave it like that.", "Champion, you've paired them up proper.",
    "Too right, they're dead ringers.", "Nah, yeah, you nailed it.", "Bang on, mate, no complaints from this end.", "You little ripper, that's the pair.", "Good as gold, lock it in.",
    "Hundred percent correct, both wrote the same only.", "Absolutely, the two are tallying.", "Correct, ji, no changes needed.", "You have grouped it properly, go ahead.", "Ditto same they are, well caught.",
    "Na so, you get am.", "You have gotten it very well.", "It is so, those two are like twins.", "Sharp sharp, that's the one.", "Chale, you are right, it's the same thing they wrote.",
    "Yeah man, a so it go.", "Yuh have it right, dem two think alike.", "Is so self.", "Same khaki pants, the two of them, you right.", "For true, they write the same thing.",
    "Correct lah, they two same same.", "Ya lor, both also wrote the ghost.", "Wah, you very zai, all correct.", "Confirm plus chop.", "Can, no need to change.",
    "You have reason, they are equal.", "Is exact, the both say same thing.", "I think you did not mistake.", "Perfect, their phrases is like brothers.", "You understood good, it is these two.",
    "They did, they both said poo!", "You got it right, clever robot!", "Uh huh, they're twinsies.", "That's not fair but it's true.", "Gold star for you, that's the answer.",
    "Quite so, I had them down as a pair myself.", "I make it the same, dear.", "Splendid, you've better ears than I have.", "Just so, and very neatly done.", "I wouldn't alter a thing, young lady.",
    "Much as it pains me, you're correct.", "I wish I could say you were wrong.", "Unfortunately for my score, that's accurate.", "Who could argue with that?", "Was there ever any doubt?",
    "No objections, your honour.", "No, that's right, they both had the wedding.", "Nothing wrong with that, give them their points.", "Close enough for us, we'll allow it.", "Guilty, we both wrote about the shark.",
    "That's us, great minds and all that.", "Checks out.", "Facts, they literally had the same line.", "Took the words out of my mouth.", "Everyone's nodding, so you must have.",
  ]
  "no": [
    "Those two are chalk and cheese.", "In what world are those the same?", "You've got your wires crossed there.", "Nice try, but a wolf isn't a wedding.", "Were you even listening? They're nothing alike.",
    "Bless your heart, that ain't even close.", "That dog won't hunt, they wrote different things.", "Ah, you've made a hames of it.", "You have not, they're miles apart.", "Away ye go, they're no the same at all.",
    "Ye've got that in a right fankle.", "Wrong you are, I'm sorry to say.", "Tha's got it all round thi neck.", "Is it heck right.", "Yeah, nah, you've stuffed that up.",
    "You're dreaming, mate, they don't match.", "There is some mistake, both are totally different.", "It is not tallying at all.", "At all, at all, you have missed it.", "No be so, dem no match.",
    "Nutten nuh go so.", "Yuh mix up the whole ting.", "Where got same? Different lah.", "Salah already, they never match.", "Sorry, you have wrong, is two different ideas.",
    "They are not go together.", "Silly robot, that's all wrong!", "Nuh uh, mine was about a pony and his wasn't.", "I'm afraid you're in rather a muddle, dear.", "I beg to differ, they've nothing in common.",
    "I'd love the point, but honestly we didn't match.", "That's a stretch too far, even for us.", "Back to the drawing board, I'm afraid.", "Sharing one word doesn't make them a pair.", "Swing and a miss.",
  ]
  remarks: [
    "Maya, did you peek at his paper?", "Ben, you've got it all down your shirt.", "Are you two wearing matching socks?", "How long have you been together now, Maya?", "Sam, have I got spinach in my teeth?",
    "Ana, is this the right charger?", "Ben, get out of my head.", "Sam, where on earth did the penguin come from?", "I nearly put something about a boat.", "Ana, yours deserved a prize of its own.",
    "Maya, you're right next to the light switch.", "We should all get together more often.", "Has anyone got a match for this candle?", "Same again, Ben, or are you driving?", "There's a spot on your glasses, Sam.",
    "Ben, honey, your mama would wash your mouth out.", "Y'all two been whispering all night.", "Scoot that cornbread right over here, Ana.", "Maya, you're an awful chancer.", "Did you see the match on Sunday, Sam?",
    "Ben, you've the same head on you as your father.", "Sam, yer handwriting's pure mince.", "Dinnae greet, Ana, there's plenty more rounds.", "Are ye right there, Maya, d'ye need a cushion?", "Come by here, Ana, and have a cwtch.",
    "Ben, there's twp you are sometimes.", "Sam, tha's a reet mardy so and so.", "Eeh, Maya, I've not laughed like that in ages.", "Is there owt left in that pot, Ana?", "Ben, you galah, that's my drink.",
    "She'll be right, Sam, just mop it with a tea towel.", "Maya, are you heading the same way as me after?", "Ana, what all you have written on the back side?", "Sam, don't take tension, yaar, it's a game.", "Ben and I were in the same batch in college.",
    "Maya, this your handwriting na wa.", "Ben, my brother, you have finished the groundnuts.", "Shame, Sam, you worked so hard on that.", "Ana, yuh too wicked, gyal.", "Ben, stop macoing my paper.",
    "Sam, pass di pepper sauce deh.", "Eh Maya, why you so kiasu one?", "Ben, later we share Grab together, can?", "Aiyo, Ana, your pen leaking.", "Maya, how you write correct this word, neighbour?",
    "Sam, I don't understood your joke.", "Ben, in my country we have a same game with dice.", "Ana, Sam's kicking me under the table.", "Maya, can I have the purple pencil next?", "Ben, you spelled dinosaur wrong.",
    "Your grandfather and I were together fifty one years, Ana.", "Sam, dear, sit up, you'll ruin your back.", "Maya, was it you who had the bad knee?", "I can never guess what you lot are going to put.", "Next time I'm just writing about cheese.",
    "My brain went completely blank on that one.", "Ana, you and I need a secret signal.", "Look at Ben's smug little face.", "Sam, we're the lonely hearts club over here.", "High five, Maya.",
    "Ben, that's exactly what your sister does.", "Is that clock right, Ana?", "Sam, you've got the wrong glass.", "Pull yourself together, Maya, you're crying.", "There's a pair of scissors by you, Ben.",
    "Ana, what was the word you crossed out?", "Those two biscuits have stuck together.", "I got it at the market, Maya, four quid.", "Sam, your dark side is showing again.", "Ben, why is it always explosions with you?",
  ]
picking:
  pick: [
    "The first, it's got trouble written all over it.", "Two, because I want to watch Ben squirm.", "Number one, I've already thought of something awful.", "Second, the other would put us to sleep.", "Give me two, I'm feeling brave.",
    "I reckon that first one'll do us just fine.", "Number two, sugar, and Lord forgive me.", "Ah, we'll chance the second, for the craic.", "The first one, sure it's only asking for it.", "Och, the second, it's a wee bit dafter.",
    "Gie's number one, I cannae resist.", "The first I'll have, there's lovely it sounds.", "Second for me, mun, no contest.", "We'll have t'first, it's nice and simple.", "Number two, pet, it's canny that.",
    "Chuck us the second, it's a ripper.", "One, mate, I can't be bothered thinking.", "First one only, it is having more scope.", "I will go for the second, yaar, full drama.", "Make we take number two, e go sweet.",
    "Let me have the first, it has really touched me.", "Gimme di second one, dat have vibes.", "Number one, oui, that go cause bacchanal.", "Second one lah, more shiok.", "Take first one lor, easier what.",
    "I choose the two, because I understand all the words.", "The first is more funny for me, I take it.", "Please the second, it remember me my village.", "Number two, because it's got a monster in it!", "I want the first one, it's the silliest.",
    "The second, dear, it puts me in mind of my late husband.", "I shall take the first, I haven't time to dither at my age.", "How could I turn down number two?", "Is it even a question? The first.", "One, and I apologise in advance.",
    "Two, before I change my mind.", "Against my better judgment, the second.", "My gut says one, so there we are.", "Let's do the first, there are children present.", "The coin came up tails, so it's two.",
    "Second, purely to annoy my sister.", "Both are dreadful, but I'll take the first.", "Option two is calling my name.", "First one, no cap, that's hilarious.", "It's got to be one, I've lived that story.",
  ]
  remarks: [
    "Give her a second, Ben, she's thinking.", "Who was first in the queue for the bathroom?", "Two sugars in mine, Sam.", "One of you is sitting on my scarf.", "Is this your first time playing, Ana?",
    "Ben, that's your second slice.", "You two, stop whispering.", "Maya, you take this long with a menu as well.", "Don't pick at it, Sam, it'll never heal.", "I've got to be up at two for the airport.",
    "Ana, hon, hand me one of them napkins.", "You're some one to talk, Ben.", "Haud on a second, Sam, ye're on my cable.", "First thing tomorrow I'm ringing that plumber.", "Maya, tha's got two pencils and I've got none.",
    "Got it second hand off a bloke in Geelong.", "Ben, first you finish eating, then talk.", "Sam, this your phone has rung two times now.", "One day, Ana, yuh go learn to cook.", "Eh Maya, your bag very nice one.",
    "Ana, you live in the first floor, no?", "Ben, I came second in the sack race!", "My first car had no heater, Sam.", "No pressure, Maya, we're only all staring.", "Which one's my mug, Ana?",
    "Who dreams these prompts up, do you think?", "Sam's already grinning, look at him.", "No hints, Ben, it's her choice.", "Anyone for seconds of the lasagne?", "That makes two of us, Ana, I'm shattered.",
  ]
judging:
  choose: [
    "I nearly choked on my tea, so it's Ben.", "Anyone who rhymes with walrus deserves it, Sam.", "That ending broke my heart, it goes to Ana.", "For sheer cheek, Ben takes it.", "I hate to feed his ego, but Sam.",
    "Who else could it be but Ana?", "I'm still laughing, so Ben's earned it.", "The goat did it for me, card to Sam.", "It was close, but Ana edges it.", "God forgive me, I'm giving it to Ben.",
    "Well, butter my biscuit, Sam's got this one.", "That tickled me to death, so Miss Ana gets it.", "I reckon old Ben won that fair and square.", "Ah, it has to be Sam, that was gas.", "Fair play to her, Ana has it.",
    "Give it to Ben, God love him, he tried so hard.", "That was pure dead brilliant, so it's Sam's.", "Och, wee Ana can have it.", "It's gaun tae Ben, the cheeky midden.", "Lush that was, so Ana's having it.",
    "I'm not going to lie to you, Sam's the winner.", "By heck, that were good, it's our Ben's.", "Nowt could top that, Ana gets it.", "Howay then, Sam, the card's yours.", "Absolute cracker, hand it to Ben.",
    "Gotta pay that one, Ana wins.", "He's a dag, but Sam takes the chocolates.", "Too good it was, I am giving to Ana.", "Without any doubt the card goes to Ben only.", "For the mother-in-law line, Sam is the deserving winner.",
    "Laugh wan kill me, na Ben win am.", "My sister Ana has carried the day.", "Eish, that was clever, give it to Sam.", "Mi belly a hurt mi, Ana tek it.", "Ben mash up the place, give him the card.",
    "Is Sam own, that one was too sweet.", "So funny sia, give Ana lah.", "No fight, Ben win already.", "This round I give Sam lor, his one most power.", "Because she make me laugh too much, Ana is winner.",
    "I give for Ben, his phrase was the more crazy.", "The card is going at Sam, I liked very much.", "Ben wins because he said bum.", "I pick Ana because hers had a unicorn.", "Sam gets it, and not just because he gave me a sweet.",
    "It was the only one I could hear, dear, so Ana.", "That took me back to the seaside, I shall award it to Ben.", "Young Sam has it, for good grammar if nothing else.", "I have to go home with him, so Ben.", "She drove me here, so obviously Ana.",
    "Least terrible of a bad bunch is Sam.", "Take it, Ben, before I think better of it.", "Come and collect your card, Ana.", "You win, Sam, you horrible man.", "How could I not give it to Ben after that?",
    "Short, nasty and perfect, Ana's the one.", "I never saw the twist coming, so my pick is Sam.", "I'm a sucker for a pun, which means Ben.", "After much soul searching, Ana.", "The haunted fridge wins, and that was Sam.",
    "Ana ate that, it's hers.", "Low key it's Ben, I'm dead.", "Nobody else made me snort, so Sam.", "It's about time she had one, let Ana have it.", "On delivery alone, Ben's the champion.",
    "My head says be sensible but my heart says Sam.", "That'll give me nightmares, so the prize is Ana's.", "Disgusting, and therefore the winner, Ben.", "Slide it over to Sam, he's earned his supper.", "No contest this time, Ana by a mile.",
  ]
  remarks: [
    "Ben, you ought to be ashamed of yourself.", "Sam, stop making eyes at the judge.", "Ana, where do you even get these ideas?", "Ben, bribing her with chocolate is cheating.", "Sam, you can't laugh at your own joke.",
    "Ana's gone bright red, look.", "Ben, put that card down, it's not a coaster.", "Give Sam his pencil back.", "Pass the olives to Ana, would you?", "Ben gets like this when he's hungry.",
    "A haunted fridge, I ask you.", "I'll never look at custard the same way.", "Who puts a walrus in a lift?", "Oh, my ribs, I can't breathe.", "That poor imaginary goat.",
    "Sam, there are children in this house.", "Ana, you look so innocent and then you write that.", "Ben, was that about me?", "Sam, you used that joke at Christmas.", "Ana, quit drumming on the table.",
    "Ben, you kiss your mama with that mouth?", "Sam, bless your heart, you can't spell for nothing.", "Ana, girl, you need to get to church.", "Hush up, Ben, and let the woman think.", "Sam's sweating like a sinner on Sunday.",
    "Ben, you're a holy terror.", "Would you ever cop on, Sam.", "Ana, you're a dark horse altogether.", "Look at the puss on Ben.", "Stop the lights, a nun on a jet ski.",
    "Haud yer wheesht, Sam.", "Ben, ye're a clatty wee article.", "Ana, whit goes on in that heid?", "Sam, get yer mitts aff the cards.", "Ben's looking awfy pleased wi himself.",
    "Ych a fi, Sam, I'm eating.", "Ana, stop your chopsing, will you.", "Ben, your nan would be tamping if she heard.", "Sam, you're as daft as a brush.", "Give over mithering her, Ben.",
    "Ana, tha wants thi head looking at.", "Ben, man, you've got gravy on your sleeve.", "Eeh, Sam, and you a Sunday school lad.", "Pull your head in, Ben.", "Sam, you're a sick puppy, mate.",
    "Strewth, Ana, tell us what you really think.", "Ben's spat the dummy again.", "Quit sucking up, Sam, she's onto you.", "Ben, don't do so much buttering, yaar.", "Ana, what nonsense you keep writing.",
    "Sam, have some shame, aunty is sitting here.", "Arre Ben, let her decide in peace.", "Ana is acting as if she knows nothing.", "Sam, you no well at all.", "Ben, who taught you such things?",
    "Ana, you will not kill me in this house.", "Haibo, Sam, in front of your elders?", "Ben, you are disturbing, sit down.", "Sam, yuh too fast with yuhself.", "Ana, behave yuhself, nuh.",
    "Ben, yuh head nuh good.", "Look how Sam skinning he teeth.", "Lawd, di donkey inna di church.", "Ben, don't anyhow say lah.", "Wah lau, Sam, you damn drama.",
    "Ana, you act blur only.", "Sam, don't kaypoh, let her think.", "Ben, you are little bit crazy, no?", "Ana, what is meaning soggy?", "Sam, why you make this face of puppy?",
    "Ben, you must not to look my paper.", "Ana, I am crying of the laugh.", "Ben said a rude word, I'm telling.", "Sam, that's my chair, get off.", "Ew, Ana, bogeys are disgusting.",
    "Ben's doing the begging thing again.", "Sam, you've got a milk moustache.", "Really, Ben, at your age.", "Ana, dear, I don't think that's anatomically possible.", "Sam, we'd have had the slipper for that.",
    "Ben takes after his uncle, I'm sorry to say.", "Did Ana say trousers or browsers?", "Sam, you need professional help.", "Ben, nobody likes a sore winner.", "Ana always gets the giggles around now.",
    "It's Sam's round at the bar, by the way.", "Ben, did you get my birthday card?", "Ana has it in for that poor postman.", "Sam, it's your phone that's buzzing.", "Ben, the judge can see you mouthing pick me.",
    "Take your time, Maya, we've only got all night.", "I wouldn't want your job, Maya.", "Don't listen to him, Maya, he's shameless.", "Maya's got her serious face on.", "Maya, remember who made you dinner.",
    "Ana, is that a true story?", "Ben, explaining it doesn't help.", "Sam, bro, who hurt you?", "Ana woke up and chose violence.", "Ben, your accent wandered through three countries.",
    "Moist was an unnecessary word, Sam.", "I'm getting that printed on a tea towel.", "The bit with the trombone came out of nowhere.", "Sam and Ben, do I have to separate you?", "Ana, you've woken the dog with that cackle.",
    "Ben, I've told you about rocking that chair.", "Sam, hands where we can see them.", "Ana, it's rude to point.", "Trust Ben to bring up the toilet.", "Somebody get Sam a glass of water, he's choking.",
  ]
voting:
  choose: [
    "She had me at the llama, so Maya.", "Put me down for Ben, against all my principles.", "I owe her a fiver, so Ana.", "Mine goes to Maya, that was poetry.", "Who am I kidding, it's Ben.",
    "I'm backing Ana, she did the voices.", "Chalk one up for Maya, I'm still giggling.", "I'm fixing to go with Ben on this one.", "Miss Ana's got my vote, that was precious.", "Ah, go on, Maya, she had me in stitches.",
    "I'll throw mine to Ben, the poor divil.", "It's Ana for me, that was braw.", "I'm gaun wi Maya, nae question.", "Ben it is, fair play, cracking that was.", "Our Ana, she were streets ahead.",
    "I'll plump for Maya, it were proper funny.", "Ben, I reckon, the mad bugger.", "Sling mine Ana's way, that was a beaut.", "My vote is for Maya only, superb it was.", "I am supporting Ben, he has put so much effort.",
    "Na Ana I dey vote, she try well well.", "I stand with Maya, that story was fire.", "Me, I am going with Ben, he surprised me.", "Mi a go wid Ana, she sell off.", "Maya get mine, that was real kicks.",
    "I vote Ben lah, bo pian, too funny.", "Ana lor, hers got more feeling.", "My voice is for Maya, she was most original.", "I am voting to Ben, because I understood his joke.", "For me the better was Ana, so her.",
    "Maya, because she's my best friend and it was good.", "I vote for Ben, his had a digger in!", "I'll say Ana, dear, it had a proper ending.", "I've voted the same way for sixty years, but tonight it's Maya.", "Since I can't vote for myself, Ben.",
    "Could it be anyone but Ana after that?", "I'll be sleeping on the couch unless I say Maya.", "Through gritted teeth, Ben.", "Count mine for Ana, the pirate sold it.", "Maya, and it isn't a pity vote.",
    "Team Ben, all day long.", "Ana understood the assignment, so her.", "By a whisker I'm siding with Maya.", "The man made me spill my beer, so Ben.", "One more for Ana, credit where it's due.",
  ]
  remarks: [
    "Maya, stop staring at me like that.", "Ben, you can't buy votes with peanuts.", "Ana, did you ever send off your postal vote?", "Come on, Sam, it's not a general election.", "Sam, think who's giving you a lift home.",
    "Maya's kicking me under the table.", "Ben, quit your politicking and sit down.", "Ana, you'd sell your granny for a point.", "Dinnae sulk, Ben, it doesnae suit ye.", "Maya, is that my cardigan you've got on, love?",
    "Sam's sat there like a pudding.", "Ben, you're dribbling sauce, you grub.", "Ana, no canvassing is allowed, okay?", "Maya, you want to rig this thing, abi?", "Ben, doh try that sweet talk on me.",
    "Sam, faster lah, my noodles getting cold.", "Ana, why you are hiding the face?", "Ben keeps poking me!", "Maya, dear, would you pass my stick?", "I'm going with Ana to the dentist on Tuesday.",
    "This one's for Ben, the one without milk.", "Maya, what was your line about the bishop?", "It's like picking a favourite child, isn't it, Sam?", "Ben voted for himself in the school elections.", "You two always stick together.",
    "Ana, put your hand down, he can see you.", "My back's killing me on this stool.", "Look at Maya pretending she doesn't care.", "Ben, I haven't forgotten what you did last round.", "Don't let them bully you, Sam.",
  ]
enhancing:
  "no": [
    "You can't improve on perfection.", "Leave it be, it's suffered enough.", "I wouldn't touch that with a barge pole.", "We're all sitting on our hands here.", "Why gild the lily?",
    "If it ain't broke, don't fix it.", "I got nothing, hon, and neither do they.", "We're plumb out of ideas.", "Ah, it's grand the way it is.", "Divil a one of us.",
    "Sure what could you add to that?", "Naw, it'll dae fine as it is.", "Naebody's biting, pal.", "Let it alone, mun, it's tidy already.", "Nothing from us by here.",
    "I've nowt to add.", "It'll do, don't faff with it.", "We're all right, ta, let it stand.", "She's right as she is, mate.", "Yeah, nah, no takers.",
    "Nothing from our side, please proceed.", "It is already first class, no need of additions.", "Let it be as it is only.", "E don do, make we leave am.", "We are okay with it like that.",
    "Nobody is having anything, you can continue.", "Lef it so, it done nice already.", "We good, it doh need nothing.", "No need lah, like that can already.", "Don't want, later spoil it.",
    "I have nothing for to add.", "Is finished like this, nobody wants.", "Better we don't touch, is beautiful.", "I don't want to, I like it how it is.", "Nobody's got their hand up.",
    "I shall sit this one out, and so will the others by the look of it.", "Least said, soonest mended, we'll leave it.", "I think we'll let well alone, dear.", "Not with the cards I'm holding.", "I'm saving mine for later, thanks.",
    "Who could follow that? Not us.", "Tumbleweed over here.", "Blank faces all round, I'm afraid.", "Anything more would ruin it.", "That town's had enough drama for one day, we'll pass.",
    "It's a pass from the whole table.", "Tempting, but I'll keep my powder dry.", "We wouldn't dare.", "Not a volunteer in sight.", "It doesn't need any help from us.",
    "Too many cooks, let's leave it.", "We're good, that scene already slaps.", "I'd only make it worse.", "My brain's clocked off, so not me.", "Everybody's shaking their heads.",
    "That cake doesn't need any more icing.", "Not this time, the pizza's getting cold.", "None of us has a card that fits.", "Let the poor thing rest in peace.", "No notes.",
  ]
  remarks: [
    "Poor Fred, he only went in for a sandwich.", "I did not see that coming with Tammy.", "Maya, that voice you did for the mayor was uncanny.", "Why is it always the graveyard with you, Ben?", "That diner needs a health inspector.",
    "Nobody in this town can keep a secret.", "Sam, you made me feel sorry for the villain.", "I knew Dawn was up to no good.", "Ana, I got actual goosebumps.", "There's no way Benito gets away with that.",
    "Lord, that's just like my hometown.", "That Shiloh's slicker than a boiled onion.", "Your man in the library is a right gobdaw.", "Ben, that was fierce sad altogether.", "Thon Misha's a sleekit wee besom.",
    "Maya, I was near greetin at the end.", "We had a butcher like that in Merthyr.", "There's nowt so queer as folk, is there, Sam?", "She wants to leave him, that Tammy does.", "Fred's got a few roos loose, hasn't he?",
    "Ana, that pub sounds like my local.", "Full Bollywood climax, Ben.", "This Dawn is exactly like my neighbour aunty.", "See gist, the pastor and the baker!", "Sam, that man has brought shame on the whole village.",
    "Dat is pure mix up and scandal.", "Maya, yuh have me feeling for the old lady.", "Wah, this town more drama than Channel Eight.", "The Benito so poor thing, sia.", "Ana, so the sheriff is her brother or her boyfriend?",
    "This scene make me hungry of pancakes.", "I liked when he fell in the pond!", "Ben, is the doggy going to be okay?", "It's just like the Archers, only with more arson.", "We never locked our doors either, Maya.",
    "Sam, you should be on the stage.", "So that's where the money went.", "He had nothing on but wellies, I can't.", "Ana, you added that limp just to make me laugh.", "I could smell that bar from here.",
    "Those two are definitely getting married.", "Not the church bake sale, anything but that.", "Ben, you left her standing in the rain, you monster.", "The plot thickens, eh, Maya?", "Misha is such a red flag.",
  ]
drawing:
  "yes": [
    "You'd better, I've got dip on my fingers.", "Do the honours, would you?", "Your luck can't be worse than mine, so go ahead.", "Save me the stretch, there's a love.", "Hit me.",
    "I'd be much obliged, darlin'.", "Go on and pull me a good one.", "Ah, do, you're very good.", "Would you ever? I can't reach from here.", "Aye, on ye go, I'm too comfy tae move.",
    "Pick us oot a belter.", "There's kind, go on then.", "Aye, do, me hands are full of pasty.", "Get on with it then, cock, and make it a good un.", "That'd be tops, mate.",
    "Go for it, I'm too knackered to choose.", "Please do the needful.", "You only draw, my luck is very bad today.", "Oya, draw am for me.", "Kindly assist me with that one.",
    "Gwaan, pull one fi mi.", "Do that for me, nuh, I feeling lazy.", "Can, you help me draw lah.", "You take for me lor, I lazy.", "Please, you make it, I don't know how.",
    "Is better you, my hand has bad luck.", "I will be thankful if you draw.", "You do it, and get me a dragon!", "Pretty please, my arms are too little.", "If you would, dear, my fingers aren't what they were.",
    "That would be most kind, I can't see the small print.", "Isn't that what we pay you for?", "Why keep a dog and bark myself?", "I thought you'd never ask.", "Surprise me.",
    "I leave my fate in your hands.", "Be my guest, then I've somebody to blame.", "Deal away, maestro.", "Might as well, the cat's lying on the deck.", "Let's see what you've got for me.",
    "Sure, I've a baby asleep on my arm.", "Work your magic.", "I wouldn't say no.", "Do your worst.", "By all means, I'm hopeless at decisions.",
    "Dealer's choice suits me.", "Go on, but nothing with clowns.", "Bet, hook me up.", "It'd save a lot of bother if you did.", "I trust you more than this lot, so draw.",
  ]
  "no": [
    "I've got hands, thanks.", "And let you rig it? I'll do my own.", "Don't trouble yourself, sugar, I can reach.", "You're grand, I'll pull one myself.", "Dinnae fash, I've got the pile right here.",
    "I'll manage on my own, bach.", "Keep thi hands off, I'll pick me own.", "Nah, I'm right, already grabbed one.", "No need, I will take it myself only.", "Leave am, I go draw by myself.",
    "Mi can do it miself, man.", "Don't need lah, I ownself take.", "Thank you, but I prefer draw with my hand.", "I want to do it, I'm big enough!", "I'm old, dear, not helpless.",
    "Not after what you gave me last time.", "Shuffling's half the fun, so leave it to me.", "Too late, I've beaten you to it.", "I'd rather make my own luck.", "We paid for real cards and we're going to use them.",
  ]
  remarks: [
    "Shall I pour for you, Ana?", "Ben, draw the curtains, would you?", "Sam can't even draw a stick man.", "Maya, did you draw that on the napkin?", "It ended in a draw, Ben, two all.",
    "Go on, Sam, have the last samosa.", "Ana, shall I hold your plate for you?", "The spare pencils are in the top drawer.", "Ben, you're bending the cards.", "Who shuffled these, they're all sticky.",
    "Maya, honey, can you reach that pitcher for me?", "You've the luck of the devil, Sam.", "Ben, gonnae shift yer elbow aff the deck?", "I'll do the dishes myself after, Ana, leave them.", "Our Maya won a hamper in t'Christmas draw.",
    "Quick on the draw with the Tim Tams, aren't you, Ben?", "Sam, your daughter is still going for drawing class?", "Ana, please help me with that bottle opener.", "Ben, yuh hiding card under yuh leg?", "Maya, you always so heng one.",
    "Sam, how is called this, the pile?", "Ana, look, I drew a horse on my hand!", "I've been drawing my pension since before you were born, Ben.", "Bet you get the graveyard again, Maya.", "It never offers to do the ironing, does it, Sam?",
    "You do it, Ben, you're nearest the door.", "Ana, I can see your whole hand from here.", "Cross your fingers, Sam.", "One of the cards has gone under the sofa.", "Maya, please do something about that ringtone.",
  ]
ruling:
  "yes": [
    "She lifted it clean off me.", "Caught red handed, she was.", "Where else did she get the lighthouse from?", "That was my smuggler she ran away with.", "Guilty as charged, I took Ben's thread.",
    "She sure did, picked it up and toted it home.", "Plain as the nose on your face, she did.", "She did, faith, and made a better job of it.", "Didn't she swipe the whole thing from Sam?", "Aye, she nicked it right enough.",
    "She did that, the fly wee thing.", "Pinched it she did, straight from Ana.", "She did an' all, that were Ben's ghost.", "Course she did, bold as brass.", "Too right, she pinched mine.",
    "She grabbed it and bolted, mate.", "Definitely she has taken, that was Sam's storyline.", "Very much so, she continued my plot only.", "She carry am well well.", "She has picked it, we all heard.",
    "She tief mi whole storyline.", "She take it, oui, and run with it.", "Got, she took Ben's one lah.", "Confirm she did, so obvious.", "She has continue the history of Ana, it's true.",
    "Of course, the pirate was idea from me.", "She did, she used my dinosaur!", "She copied my bit, so it counts.", "I rather think she did, and very deftly.", "Indeed, she took up my thread just where I dropped it.",
    "Hook, line and sinker.", "Is the Pope Catholic?", "Daylight robbery, give her the point.", "I'd know my own plot anywhere, and that was it.", "Fair's fair, she worked it in.",
    "Only just, but it counts.", "Much as I hate to admit it, she managed it.", "No question, that was Sam's missing will.", "The jury finds that she did.", "She tied my loose end up in a bow.",
    "Well, she didn't invent that submarine herself.", "She totally yoinked it.", "I did, and I'd do it again.", "Beautifully, too, I'd forgotten I even started it.", "You bet, she carried on right where Ben left off.",
  ]
  "no": [
    "She never went near anybody else's.", "That was all her own nonsense.", "Since when does Maya listen to the rest of us?", "She stuck to her own like glue.", "I meant to, but I clean forgot.",
    "Not a lick of it, hon.", "She didn't pick up a blessed thing.", "She did in her eye.", "Not at all, she was off in her own wee world.", "Did she heck, she just blethered on about her ain.",
    "She didnae touch it.", "Never, mun, her own story that was.", "She picked up nowt.", "Did she 'eck as like.", "Yeah, nah, she did her own thing.",
    "Not a sausage, mate.", "Nothing like that, she was on her own track only.", "She has not taken from anyone.", "For where? Na her own she talk.", "Not even small, she stayed with hers.",
    "She never tek nobody own.", "Nah, is she own story she pushing.", "Where got? All her own one.", "Don't have lah, she never use.", "She don't took nothing from the others.",
    "It was only her proper idea, not of us.", "She didn't, she just did more ponies.", "Nuh uh, she forgot about my robot.", "I listened most carefully and I fear she did not.", "She ploughed her own furrow, dear.",
    "My poor plot's still lying where I left it.", "Chance would be a fine thing.", "If she did, none of us noticed, so no point.", "Mentioning a boat isn't picking up my plot.", "Not guilty, your honour.",
    "Good try, but it doesn't count.", "She walked straight past every one of them.", "Brand new from start to finish, that was.", "Hardly, she started a whole other story.", "I'd love to say she did, but I'd be lying.",
    "Not this round, she was too busy with her vampire.", "You can't borrow from yourself, so it's a miss.", "Zero crossover, sorry, bestie.", "All my own work, I'm ashamed to say.", "We dangled three in front of her and she ignored the lot.",
  ]
  all_did: [
    "We all did, it was a free for all.", "Her and every one of the rest of us.", "Who didn't? All four of us were at it.", "There's not an innocent person at this table, we each took one.", "All y'all can mark it down, every one of us did.",
    "Every last one of us picked one up, sugar.", "Sure the whole lot of us did.", "Aye, and so did awbody else.", "All of us did, mun, thieves we are.", "Whole ruddy table did, save thi breath.",
    "The whole mob did, mate.", "Not only Maya, each and every one has done it.", "All of us have picked, no need to ask one by one.", "Na all of us do am.", "Everyone did, even myself.",
    "All a we do it.", "Di whole a wi tek somebody plot.", "Everybody also got pick up lah.", "All the persons did it, not just she.", "We did all, everybody took from other.",
    "Everybody did, even me!", "We all managed it, dear, isn't that nice?", "Points all round, we each borrowed one.", "It's a clean sweep, everyone did.", "Same answer for all four of us, we did.",
    "She did, and so did Ben, Sam and Ana.", "Nobody missed, we all got one in.", "That's a yes for the entire table.", "We were all robbing each other blind.", "Literally everyone did this round.",
  ]
  remarks: [
    "Maya, did you pick up the dry cleaning?", "Ben, you've lost the plot entirely.", "Sam, that's somebody else's drink.", "Who's picking up the kids tomorrow?", "Ana, how's your plot at the allotment coming on?",
    "Maya, don't give me that innocent look.", "Pick up your napkin, Ben, you weren't raised in a barn.", "What are you two plotting over there?", "Sam, did ye pick up a cold on that bus?", "Ana did a lovely job on this cake, mind.",
    "Ben, tha's pinched my seat.", "Did everybody get a snag off the barbie?", "My uncle has purchased a plot near Pune, Sam.", "Maya, why didn't you pick my call yesterday?", "Ana, who tief mi pencil?",
    "Ben, your story so cheem, I catch no ball.", "Sam, plot is the same like story?", "Maya, can the dragon come back next time?", "I've already paid for my plot, Ana, next to your grandad.", "We all need an early night after this.",
    "Ben, what was your butler's name again?", "Look at her, she's enjoying being on trial.", "Sam, you'd make a terrible lawyer.", "I still want to know who was in the wardrobe.", "Maya, where did you pick up that accent?",
  ]
offer_recap:
  "yes": [
    "Go on, let's hear the damage.", "We didn't write all that for nothing.", "From the top, and don't spare us.", "I've forgotten how it started, so you'd better.", "Who could resist a masterpiece like ours?",
    "Lay it on us, sugar.", "I'd be tickled to hear it.", "Ah, do, we've nowhere to be.", "Give it a lash there.", "Aye, gie us the hale thing.",
    "On ye go, I could dae wi a laugh.", "Lovely that'd be, start to finish.", "Let's be having it then.", "Go on, I've just made a brew.", "Give it a burl, mate.",
    "Reckon so, we've still got half a bottle.", "Please read out, we are all eager.", "Why not, let us hear the full thing once.", "Oya, we dey listen.", "Read for us, we are all ears.",
    "Run it, mek wi hear.", "Give we the whole ting, nuh.", "Can, read lah, I want to hear.", "Must hear, we write so long already.", "I would like listen all the history.",
    "With pleasure, so I understand finally what happened.", "Story time, story time!", "Read it, then I don't have to go to bed yet.", "That would round the evening off nicely, dear.", "Do, I nodded off somewhere in the middle.",
    "We're sitting comfortably.", "Wouldn't miss it for the world.", "That's the only reason I came.", "Every last ridiculous word, please.", "Take it away, maestro.",
    "I need to know if it makes any sense, so go ahead.", "Let's face the music.", "Might as well, the taxi's not till eleven.", "You can't leave us without hearing it.", "Sure, and do it in your poshest voice.",
    "I'm dying to hear how it hangs together.", "Run it back, this is gonna be gold.", "Regale us.", "Try and stop us listening.", "It'd be a crime not to.",
  ]
  "no": [
    "Living through it once was plenty.", "Spare us, we were there.", "Not if I want to catch my bus.", "Haven't we suffered enough?", "Let's let that one die quietly.",
    "Save your breath, hon, we're wore out.", "I believe we'll pass, it's a school night.", "Ah, don't, we'd be here till morning.", "You're grand, we know how it ends.", "Dinnae bother, I'm away tae my bed.",
    "No the night, pal.", "Leave it there, mun, I'm hanging.", "Nay, we've heard enough o' that rubbish.", "You're all right, love, it's gone midnight.", "Give it a miss, mate, I'm cactus.",
    "Yeah, nah, once'll do.", "Not required, it has become very late.", "Leave it, yaar, we remember everything.", "Abeg, e too long.", "Another day, please, we have far to travel.",
    "Nuh bodda wid it.", "Nah, man, sleep killing me.", "No need lah, last train coming.", "Don't want, so long, sian.", "Is not necessary, we have listened already.",
    "Better other time, I must wake up early.", "Boring, I want to go and play outside.", "Don't, the wolf bit's too scary.", "I think not, dear, it's long past my bedtime.", "Very kind, but my hearing aid's about to give out.",
    "Not with my mother just walking in.", "I'd sooner read the phone book.", "Some stories are better forgotten.", "Skip it, dinner's on the table.", "I couldn't bear to hear my bit again.",
    "We'll wait for the film.", "And wake the baby? Better not.", "We've got the gist, thanks.", "Rain check on that.", "I'd die of cringe, please don't.",
    "The babysitter's on overtime, so we'll skip it.", "Nobody's got the stamina.", "Burn it instead.", "All of it? Life's too short.", "Rest your voice, we're fine without.",
  ]
  remarks: [
    "Ben, tell Ana the whole story about the ferry.", "Maya, have you read that book I lent you?", "Shall I call you a cab, Sam?", "You ate the whole bag, Ben.", "Ana, who's reading to the kids tonight?",
    "That's the story of my life, Maya.", "Sam, honey, you look plumb tuckered.", "What's the story with your car, Ben?", "Ana, ye should write a book, so ye should.", "Go on, Maya, finish the bottle.",
    "Sam, tha's been yawning this last half hour.", "That croc was your fault, Ben.", "Ana, shall I pack some biryani for you?", "Maya, long story, I will gist you tomorrow.", "Sam, yuh always have some story.",
    "Ben, you read my message or not?", "Ana, I can't to read your letters, so small.", "Maya, my bit was the bit with the slime.", "My father used to read to us by the fire, Sam.", "I can't believe we killed off the vicar.",
    "Ben, don't you dare put this on your story.", "Whose idea was the talking lamp?", "Let's hear about your holiday after, Ana.", "Spare a bit of that blanket, Maya.", "We're a disturbed bunch of people, aren't we, Sam?",
  ]
confirming:
  "yes": [
    "Put us out of our misery.", "Stick a fork in us, we're done.", "Might as well, half of us are asleep.", "Pull the plug, the food's here.", "Shut her down, hon, we got church in the morning.",
    "I reckon it's time to call in the dogs.", "Ah, we'll call it a night, so.", "Do, before there's a row.", "Aye, that's us done, I'm puggled.", "Finish it now, bach, I've a bus to catch.",
    "Aye, knock it on th'head.", "That'll do us, I'm jiggered.", "Pull up stumps, mate.", "Yeah, wrap it up, I'm stuffed.", "Please wind up, it is getting late.",
    "Close it, enough for today.", "End am, we don tire.", "Let us stop there, we have really played.", "Done it, man, wi finish.", "Lock it off, time to go home.",
    "End lah, tomorrow must work.", "Can stop already, everybody shag.", "Finish please, we are very tireds.", "It's enough for us, you can close.", "We have to, Mummy says it's bath time.",
    "I think we'd better, dear, my lift is outside.", "All good things must come to an end, so go ahead.", "Quick, while I'm still winning.", "Why prolong the agony?", "That's what I asked for, isn't it?",
    "Bring down the curtain.", "I'm quite sure, my eyes are closing.", "We've had our fun, close up shop.", "They're stacking the chairs round us, so we must.", "Blow the final whistle.",
    "I meant it, we've got our coats on.", "GG, we're out.", "Sadly it has to be, the last train won't wait.", "Go ahead, nobody's catching Ana anyway.", "There's nothing left in the tank, so end it.",
  ]
  "no": [
    "Not while I'm losing.", "Don't you dare, I've just got a good card.", "What, and miss my comeback?", "Hold up, hon, we ain't near done.", "Ah, stop, the night's only young.",
    "Dinnae be daft, we're just getting started.", "Not yet, mun, there's wine left.", "Does it heck end, I've not had my go.", "Fair go, we've barely warmed up.", "Wait, wait, we are still playing, don't close.",
    "End ke? We never finish.", "Wi nuh done yet, man.", "Don't lah, still early what.", "I said it by mistake, we want continue.", "Aww, please don't, I'm not even tired!",
    "Certainly not, there's life in us yet.", "Heavens, I was only joking.", "You misheard, nobody wants to stop.", "On second thoughts, we'll play on.", "And leave it on a cliffhanger? Never.",
    "Over my dead body, Ben's one ahead.", "The taxi's been delayed, so keep it going.", "False alarm, we're staying.", "Who said anything about ending?", "Whoa, step away from that button.",
    "I've been outvoted, we're carrying on.", "Bro, chill, we're mid game.", "We've another half hour in us.", "Not until somebody's actually won.", "I take it back, I've got my second wind.",
  ]
  remarks: [
    "Ben, what time does the game start tomorrow?", "Sam, grab the other end of the table.", "Maya, have you finished with that plate?", "Ana, are you working in the morning?", "Stop it now, Ben, you'll break it.",
    "Sam, honey, whose truck is blocking mine?", "There's no end to your appetite, Maya.", "Ben, is that your jaiket on the flair?", "I'll be there now in a minute, Ana.", "Sam, has tha finished that crossword?",
    "Maya, are you still on for the weekend, mate?", "Ana, how you are going, by auto or metro?", "Ben, your battery has finished.", "Sam, yuh could drop me by the junction?", "Maya, you want to tapau the rest?",
    "Ana, at what hour closes the supermarket?", "Ben, you've got my shoe!", "Goodness, Sam, is that rain I can hear?", "Don't tell me how the series ends, Maya.", "Ben only gets grumpy when he's behind.",
    "Whose house are we at next month?", "Ana, you were on fire tonight.", "Sam, you call that a tidy pile?", "We live right at the end of the lane now.", "I'm done with that job, Maya, honestly.",
  ]
reading:
  read_again: [
    "Narrator, I tripped over my own tongue, can I take that again?", "Narrator, let me have another run at mine, I skipped a line.", "Narrator, I got the giggles, I'd like to read it over.", "Narrator, the dog barked through mine, so I'll read it again.", "Narrator, I couldn't make out my own writing, give me another go at it.",
    "Narrator, I butchered that, hon, let me read it one more time.", "Narrator, my mouth got ahead of me, mind if I start mine over?", "Narrator, I made a hames of that, can I read it again?", "Narrator, I'll give mine another lash, I left out the best word.", "Narrator, I made a right guddle of it, gie me another shot at reading.",
    "Narrator, can I dae mine again, I had a mooth full of crisps.", "Narrator, all back to front I said it, let me read it again.", "Narrator, I made a pig's ear of that, I'll read it afresh.", "Narrator, giz another go at mine, I lost me place.", "Narrator, I stuffed that up, can I have another crack at reading it?",
    "Narrator, I'll redo my line, mate, a mozzie flew in my mouth.", "Narrator, I fumbled in between, kindly allow me to read once more.", "Narrator, by mistake I read the cut portion, I will read mine again.", "Narrator, abeg make I read am again, my tongue slip.", "Narrator, I have jumped some words, let me repeat my reading.",
    "Narrator, sorry man, I coughed, can I read mine again just now?", "Narrator, mi tongue tie up, mek mi read it again.", "Narrator, I bungle that, leh me read mine over.", "Narrator, paiseh, I read wrongly, can I read again or not?", "Narrator, just now I read too fast, I do one more time can?",
    "Narrator, I pronounced bad, I can read another time my sentence?", "Narrator, I did a mistake in the reading, I want repeat it.", "Narrator, excuse me, I was nervous, permit me to read again.", "Narrator, I said it wrong, can I have a do over?", "Narrator, Ben made me laugh, I want to read mine again properly.",
    "Narrator, I got stuck on the big word, can I try it again?", "Narrator, I had the wrong spectacles on, may I read mine afresh?", "Narrator, my teeth slipped, dear, I'd better say my piece again.", "Narrator, I ran out of puff halfway, do let me read it once more.", "Narrator, I said kitchen instead of chicken, so I need to reread mine.",
    "Narrator, I sneezed on the punchline, I'm going to read it again.", "Narrator, that was last round's sentence, let me read mine over.", "Narrator, take two on my reading please, I mumbled.", "Narrator, I didn't do it justice, could I deliver it again?", "Narrator, my thumb was over half the words, I'll go from the top of mine.",
    "Narrator, my voice cracked so bad, let me redo my reading.", "Narrator, the doorbell threw me, can I start my sentence again?", "Narrator, scrap that reading, I got the names muddled and I want another try.", "Narrator, hiccups, sorry, one more attempt at mine.", "Narrator, I stopped before the end, so I'd like to read the whole of mine again.",
  ]
calling:
  call_points: [
    "Grumpy Gerald and the Wonky Windmill, that makes five.", "I had Whistling Winnie in the Damp Arcade, four altogether.", "Nosy Maureen, the Leaky Library and Tell a Fib, so seven.", "It's Captain Pickles at the Rusty Pier for six.", "Sleepy Desmond and the Bingo Hall, a measly three.",
    "Well, I got Deacon Earl and the Bait Shop, comes to five, hon.", "Aunt Lurleen, the Waffle Shack and Start a Rumour, I reckon that's eight.", "Big Hank down at the Feed Store, that there's four.", "I'd Father Mulligan and the Draughty Snug, so that's six for me.", "Bold Bridie, the Creamery and Hold a Grudge, nine if you please.",
    "Only Mad Fintan and the Bog Road, three, God help me.", "Wee Morag and the Chip Van, that's five, pal.", "I played Dour Hamish, the Bothy and Pick a Fight, seven aw thegither.", "Dai the Milk and the Cold Chapel, four that is.", "Gossipy Gwen, the Rugby Club and Burst into Song, eight, tidy.",
    "Mardy Malcolm in the Pigeon Loft, nobbut three.", "I've put down Our Doreen and the Launderette, so it's six, love.", "Canny Kev, the Bus Shelter and Do a Runner, that's seven, pet.", "Dodgy Darren and the Bowlo, five all up.", "Got Sunburnt Shazza, the Servo and Chuck a Sickie, nine, you beauty.",
    "Inspector Chatterjee and the Sweet Shop, total is coming to six.", "I have played Strict Aunty with the Marriage Hall, so four only.", "Professor Rao, the Tea Stall and Make Excuses, totally eight points.", "Na Chief Bigbelly and the Motor Park, everything na seven.", "Madam Comfort with the Busy Market, that gives me five.",
    "Gogo Thandi, the Taxi Rank and Spill a Secret, it's nine, hey.", "Mi play Miss Ivy an di Rum Shop, dat a six.", "Is Tanty Merle, the Pan Yard and Borrow Money, eight in all.", "Uncle Lim and the Void Deck, three only lah.", "Kiasu Karen, the Kopitiam and Cut the Queue, add up seven lor.",
    "I putted the Sad Baker and the Old Bridge, it makes four points.", "My cards is Doctor Moustache and the Night Train, in total five.", "With Shy Olga, the Fish Market and Lose a Shoe, I am having eight.", "I did Princess Stinky and the Bouncy Castle and that's six!", "Mister Wobble and the Treehouse, I counted on my fingers, it's three.",
    "Let me see, Colonel Fusspot and the Bandstand, I make that seven, dear.", "Widow Pratt, the Potting Shed and Faint Dramatically, which is nine, I believe.", "Put me down for four, that was Clumsy Clive and the Car Wash.", "Between Jittery Joan and the Haunted Dairy I scraped five.", "Barry the Liar, the Empty Cinema and Propose, eight and worth every point.",
    "Tearful Terence plus the Petting Zoo gets me six.", "For Lucky Lola and the Crooked Motel I'm claiming seven.", "The Forgetful Dentist at the Ice Rink, would you believe it's only three?", "Gym Bro Greg, the Smoothie Bar and Overshare, that's nine, let's go.", "The cards were Sneaky Petunia and the Town Dump, worth four together.",
    "Adding up Vicar Bob and the Flooded Cellar, I get five.", "Loud Linda, the Salon and Slam a Door, a respectable eight.", "Just Old Man Turnip and the Ferry this time, so three points.", "Handsome Horace went to the Cheese Museum, six on the cards.", "Twitchy Tina, the Roundabout and Dig a Hole, read them and weep, nine.",
  ]
  remarks: [
    "Ben, that's your fourth biscuit.", "I've got to be up at six, Maya.", "Sam, there are five missed calls on your phone.", "Ana, is your youngest seven now?", "The pizza's coming at eight, you lot.",
    "We used to live at number nine, Ben.", "Maya, you've told that story three times.", "Sam, it's four pounds each for the takeaway.", "Nosy Maureen is basically your mother, Ana.", "I love the picture on the Leaky Library.",
    "Ben, honey, you never could add.", "It's been ninety degrees all week, y'all.", "Sam, you'd want to take off your socks to count that high.", "Maya, the last bus is at five past, mind.", "Ana, whit size are ye, a six?",
    "Three sugars, Ben? Duw, your teeth.", "Grumpy Gerald's the spit of our window cleaner.", "Sam, tha's dropped a card in t'gravy.", "There's a six pack in the esky, Maya.", "Ana, we waited eight hours in that airport, yaar.",
    "Ben, you were maths topper, no?", "Sam, I have called you seven times since morning.", "Maya, is nine years now I ain't been home.", "Ana, that chicken rice five dollars only, you know.", "Ben, in this corner is the number, or is a drawing?",
    "Sam, I'm nearly eight and you're only a baby.", "They print these numbers so small, don't they, Maya?", "I had four brothers and they all cheated at cards.", "Ana, what's the point of that little symbol?", "Ben, don't point, it's rude.",
    "You always get the good characters, Sam.", "Maya, your sleeve's in the hummus.", "Who bent the corner of Captain Pickles?", "I'd actually go and stay at the Crooked Motel.", "Ana, no sneaking extra cards in.",
    "Give him five minutes, he's still finding his glasses.", "Ben, we lost three nil on Saturday.", "Sam, the oven wants to go on gas mark six.", "That scene was a total disaster, Maya, I loved it.", "These cards still smell of the shop.",
  ]
