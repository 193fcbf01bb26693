# Model-written and model-labelled, without sight of the grammar: answers in people's own idiom.
which_game:
  choose_game: [
    "Let's give Same Page a burl.", "Smalltown Tales sounds like a bit of us, eh.", "We will go for Bring Your Own Book only.", "Same Page lah, faster start.", "Abeg, put Smalltown Tales for us.",
    "I wanna play the bring your book one!", "Ag, let's just do Same Page, man.", "I am from small town, so Smalltown Tales, please.", "We lugged all these novels here, so Bring Your Own Book.", "Do one thing, start Same Page.",
    "Smalltown Tales, dear, if it's all the same to you.", "Lowkey feeling Bring Your Own Book tonight.", "We like to playing the Same Page.", "Reckon we'll have a crack at Smalltown.", "Chale, make we play Bring Your Own Book.",
    "The page one, the page one, pleeease!", "Smalltown Tales was lekker last time, let's go again.", "Everyone is voting for Same Page, it seems.", "Bring Your Own Book can, we all got book.", "My choose is Smalltown Tales.",
    "Can't go past Same Page, mate.", "Kindly begin the Bring Your Own Book game.", "The little town one, with the tales.", "It's Same Page we want to play o.", "I've found my spectacles, so we'll have the book game.",
    "Bro, Smalltown Tales, it's not even close.", "Shall we play? We shall play Same Page!", "We're all keen as for Bring Your Own Book.", "For me is better the last one, Smalltown Tales.", "Chuck on Same Page while the snags cook."]
  ask_rules: [
    "What's the go with Same Page?", "Smalltown Tales is how to play one ah?", "Kindly explain all three games first.", "How dem dey play Bring Your Own Book?", "What do you hafta do in the town one?",
    "I have a doubt, what happens in Same Page?", "Run us through them, would you, mate?", "Please, what is difference between these games?", "I've never heard of any of them, dear, what are they?", "How does Smalltown Tales work, hey?",
    "Wait, what even is Bring Your Own Book?", "Give us the guts of Same Page first.", "Can explain the rules a bit or not?", "How much time does each game take?", "Which one's easiest for the littlies?",
    "You can tell me rules of Smalltown Tales?", "How do you win the book one?", "Eish, we don't know these, tell us about them.", "In Same Page we have to write or what?", "What sort of book does one need for the second game?",
    "Abeg, break down the rules for us small.", "Is Smalltown Tales a card game or what's the story?", "I not understand how works Same Page.", "Give us the rundown on each before we pick.", "What all are the rules for Bring Your Own Book?"]
  remarks: [
    "Ben and I are never on the same page about the dishes.", "Did you bring my book back, Ana?", "Nana grew up in a small town near Gisborne.", "The kids played footy all arvo.", "Who tore this page, yaar?",
    "Sam's been telling tales since he could talk.", "That cricket game yesterday, wah, so jialat.", "My mother has many rules in her kitchen.", "I left my own book in the bakkie.", "Mummy, Ben played with my truck!",
    "Shut the flyscreen, the mozzies are getting in.", "Who all are having chai?", "This chin chin is too sweet.", "Shift up, cuz, I've got no room.", "Is that my cardigan on the floor?",
    "Aircon so cold, anybody got jacket?", "My phone's on like four percent.", "Sorry for late, the bus didn't came.", "Someone go check the braai.", "My tooth is wobbly, look!"]
who_plays:
  give_names: [
    "It's just me, Bazza, with Shaz and Davo tonight.", "Myself Rohan, and these two are Priya and Kavita.", "Got Wei Ling, Jun Jie and Farah playing lor.", "Na Chidi, Ngozi and Emeka dey play.", "We've got Thabo, Lerato, Pieter and Zanele here.",
    "Kia ora, it's Aroha, Tama and Wiremu.", "I'm Poppy and I'm five and there's Archie and Lola too.", "We are three persons, Yuki, Carlos and Fatima.", "Put down Mavis, Norm and Beryl, would you, dear?", "So it's like Jayden, Tahlia, Cooper and Mia.",
    "Kindly note down Suresh, Lakshmi, Anil and Deepa.", "Kofi, Ama and Kwame are the ones playing, please.", "The usual ratbags, Maya, Ben, Sam and Ana.", "My name is Olga, and also play Dmitri and Irina.", "Ja, so it's Annelie, Kobus and Sipho.",
    "Chuck in Macca, Jonno, Bec, Steph and Lachie.", "Today only Siti, Hafiz and Mei Mei want to play.", "From our side, Arjun, Neha and Farhan are there.", "Write Tunde, Bisi, Femi and Yetunde for us.", "Sione's in, so's Mele, and so's Hemi.",
    "Here is playing Minh, Lan and Tuan.", "Going round the table, Gladys, Cyril, Edna and Stan.", "The squad is Zara, Kai and Noah.", "Ruby's playing and Max is playing and Ollie's playing!", "Howzit, you've got Bongani, Naledi and Riaan.",
    "Count Gurpreet, Simran and Harjit in, ji.", "Four of us lah, Darren, Shu Fen, Kumar and Aisyah.", "The players they are Ahmed, Layla, Omar and Nour.", "Your victims this evening are Kylie, Trev and Noelene.", "We have Fatou, Lamin and Isatou with us this night.",
    "Just the whanau, Manaia, Nikau, Hine and Rawiri.", "I call myself Pierre, with my friends Chloe and Luc.", "Venkat is playing, along with Meena and Karthik.", "Let me see now, there's Dorothy, there's Walter, and young Lucy.", "Oh, um, Indi, Harper and Xavier, I guess.",
    "Esi, Yaw, Abena and Kojo, that's the whole team.", "Sign up Nomsa, Themba and Fatima, my bru.", "Will play Joao, Beatriz and Rafael, thank you.", "Oldest to youngest, it goes Ken, Sue, Matt, Ellie and Finn.", "Amaka is here, Ifeanyi is here, and me, Obinna."]
  remarks: [
    "Is Priya still stuck at Silk Board junction?", "Ben, get your feet off Ana's chair.", "Who's playing at the MCG on Saturday?", "I'm shocking with names these days.", "Thabo and Lerato sent us a wedding invitation.",
    "Sam and Maya, go wash your hands first.", "My name it means flower in my country.", "Uncle Emeka phoned from Enugu this morning.", "Anybody want kopi before we start?", "I can't reach the chippies!",
    "This chair's a bit wonky, eh.", "Put the fan on full, beta.", "Yoh, it's coming down outside.", "Where I can hang my coat?", "Dad, stop, you're so embarrassing."]
roster:
  "yes": [
    "Yep, that's the whole mob.", "Haan ji, all are covered.", "Correct lah, four of us only.", "Na all of us be that.", "Ja, that's the lot of us.",
    "Sweet as, you've got everyone.", "That's everyone in the whole wide house!", "Yes, is all the people.", "All present and correct, young man.", "Yeah, that's literally all of us.",
    "Nobody is left out, please proceed.", "Bang on, mate, no one missing.", "We are complete, thank you.", "Sharp sharp, everybody's there.", "Ya, no more already, just us four.",
    "Unless the dog wants a go, that's us.", "You have said all the names good.", "Nah yeah, that's the crew.", "That's us, bro, all four.", "We four only are there, correct.",
    "Yebo, you've got us all.", "That's the lot, dear, you haven't missed a soul.", "Uh-huh, and you said me too!", "Exactly so, it is not missing nobody.", "Full house, let's get cracking.",
    "Ehen, that is everybody.", "Everyone inside already, can start.", "Hundred percent, that's the gang.", "Too right it is.", "Absolutely correct, the full gang is present.",
    "Ka pai, that's the whole whanau.", "Four names, four heads, spot on.", "Yes please, you have mentioned all of us.", "Yup, whole squad's here, let's go.", "It is everyone, we don't wait more people.",
    "Couldn't fit another one in if we tried.", "Ja no, that's everybody, hey.", "Nobody else coming one, that's all.", "I counted on my fingers and that's all of us.", "I believe that accounts for us all, thank you.",
    "Chale, you get everybody.", "List is perfect, no changes.", "Good as gold, that's us.", "Si, si, we are all.", "You beauty, got the lot first go."]
  "no": [
    "Yeah nah, you've missed one.", "Arre, one more person is there.", "No lah, still got one more.", "E remain one person o.", "You forgot me! I'm playing too!",
    "Ag no, you left out Ouma.", "Is not everyone, my sister is missing.", "Not quite, dear, there are five of us.", "Bruh, you skipped me.", "Hang on, we're a couple short on that list.",
    "No no, the list is incomplete.", "Not even, cuz is playing as well.", "Please, we are not complete yet.", "You have one name wrong, sorry.", "Haibo, that's not all of us."]
  remarks: [
    "Everyone in Chennai is down with this cold.", "Ben, is that everyone's chocolate you're eating?", "Maya and Ana went to the same kindy.", "There's no milk left in the chilly bin.", "Sam said yes to that job in Perth.",
    "I have four grandchildren in Durban, you know.", "One of my socks is missing.", "Ana, you got tissue or not?", "Is that all the jollof that remains?", "My teacher never says my surname correct.",
    "Budge over, you're hogging the couch.", "Somebody's cooker is whistling.", "I need to do a wee.", "Wah, this curry puff damn shiok.", "Has the generator got fuel?",
    "Mind my walking stick, pet.", "Who changed the wifi password?", "Your house is very cosy, I like.", "Pass the biltong this side.", "Hear that kookaburra going off?"]
recording:
  "yes": [
    "Go for your life, mate.", "Can, can, record lah.", "No wahala, keep them.", "By all means keep, no issues.", "Ja, that's fine by us, hey.",
    "Sweet as, hang on to them.", "Yes, I wanna hear my voice after!", "You may keep, is no problem for us.", "You may indeed, and how polite of you to ask.", "Yeah, whatever, I'm chill with it.",
    "Fill your boots, we've nothing to hide.", "We have no objection whatsoever.", "Keep lor, nothing secret what.", "Oya, record away.", "Lekker, save them all.",
    "No dramas, tape the lot.", "I give you my permission with pleasure.", "At ninety I'm flattered anyone wants to, go ahead.", "Bet, keep the receipts.", "You can keep mine forever and ever.",
    "Haan haan, do the recording.", "Don't see why not, eh.", "Feel free, we don't mind at all.", "Yebo, record us, we'll be famous.", "Of course yes, I want listen my pronunciation.",
    "Knock yourself out, cobber.", "Okay what, recap sure very funny.", "Why not, yaar, it'll be a nice memory.", "You fit keep am.", "All good, bro, keep the lot.",
    "I sound like a galah, but yes, go on.", "We are agree with the recording.", "Permission granted, kindly go ahead.", "That would be lovely to have, do keep them.", "My voice is so cringe but sure.",
    "No stress, you're welcome to.", "Course you can, silly robot!", "Steady lah, just save everything.", "Yes please, you are free to keep them.", "Not a worry, roll the tape.",
    "For the recap, okay, you can to save it.", "Nah yeah, we're happy with that.", "Surely, surely, keep whatever you require.", "Doesn't bother any of us, record away.", "Go right ahead, my dear, nobody is stopping you."]
  "no": [
    "Yeah nah, rather you didn't.", "Don't want lah, so paiseh.", "Abeg, no record us.", "Please don't keep, we are not comfortable.", "Ag no, man, leave the recording.",
    "Not keen on that, eh.", "No, it's my voice, you can't have it!", "Sorry, I prefer you don't save nothing.", "I don't hold with being taped, thank you.", "Ew, no, delete that stuff.",
    "Not on your nelly.", "Recording and all is not required.", "Cannot, my voice very ugly one.", "No o, I don't want my voice anywhere.", "Aikona, no recordings in this house.",
    "We'll give that a miss, thanks.", "My English is shame for me, please no record.", "You may not, young man.", "Hard pass, that's lowkey creepy.", "Mummy says no recording us.",
    "Nahi, nahi, don't save anything.", "Keep it off the record, bro.", "Please, I would rather you did not.", "Rather not, hey, the kids are here.", "I am not agree to keep the voices.",
    "No way, wipe them when we're done.", "Better don't, later people hear.", "Kindly refrain from storing our voices.", "Lai lai, you're not keeping anything.", "Nah, we're right without the recordings, mate.",
    "What's said at the bach stays at the bach, so no.", "It is private, so no, thank you.", "Leave it, yaar, no need of recording.", "Good heavens, no, I sound like a rusty gate.", "Absolutely not, I'd actually die.",
    "Eish, I'm not comfortable with that.", "Nuh-uh, I don't like being recorded.", "No need keep lah, just play.", "Chale, forget the recording matter.", "Fat chance, sunshine.",
    "Better no, I don't trust the machines.", "Thanks for asking, but it's a no from us.", "Sorry, permission is denied from our side.", "I'd sooner you forgot every word, dear.", "Switch that part off, we don't want it."]
  remarks: [
    "Did you record the rugby for Grandad?", "Ben keeps pinching my pen.", "I still have Lata's recordings on cassette.", "Ana, may I borrow your charger?", "The meter reading was wrong again this month.",
    "There's no sugar in this, is there, Maya?", "Sam, you can keep that jersey, it's too small for me.", "I play recorder at school!", "My daughter finally said yes to the dentist.", "Put the cap back on the Milo, Ben.",
    "Who parked behind my ute?", "Aiyo, the baby woke up already.", "These samosas are from which shop?", "Load shedding's at ten tonight.", "How you say this fruit in English?",
    "My hip's been playing up all week.", "Bro, your hair is doing something weird.", "The harmattan has cracked my lips.", "Whose jandals are those?", "The cat's licking the butter!"]
writing:
  call_everyone: [
    "We're all done and dusted, mate.", "All of us have finished writing, ji.", "Everybody write finish already.", "All of us don finish.", "Ja, we're all klaar.",
    "Whole table's good to go, eh.", "We all did our sentences, even me!", "Everybody are ready now.", "We've all laid down our pens, dear.", "Okay, literally everyone's done.",
    "The whole mob's ready when you are.", "All four are ready, kindly proceed.", "All ready liao, can start.", "Oya, we are all set.", "Sharp, everyone's got something down.",
    "That's the lot of us finished, bro.", "We have wrote all our sentences.", "Even slow old Grandad's finished, so that's everybody.", "Whole squad's locked in.", "Nobody's writing any more, we're all finished!",
    "Pens down all round.", "Everyone's is over, we can read now.", "No one still writing lah, all done.", "Please, every one of us has finished.", "We're all sorted this side.",
    "Four out of four, ready to rip.", "All the persons finished the phrase.", "I do believe we are all quite ready.", "We're all just sitting here waiting on you now.", "Ready, steady, all of us are ready!",
    "Last one's in, so we're all set.", "Ho gaya, everybody is done.", "We all okay already, next step.", "Chale, we all finish, let's go.", "Everybody's finished and klaar, hey.",
    "Sweet, the whole whanau's ready.", "Now we are ready, all the group.", "Each and every one has completed.", "You said tell you, so we're telling you, we're all ready.", "Took us yonks but everyone's there."]
  call: [
    "Mine's done, no worries.", "I have completed my sentence.", "I write finish already lah.", "I don write my own.", "I'm klaar with mine.",
    "That's me done, eh.", "I did it, I writed mine!", "I am ready since one minute.", "I've finished mine, if you can read the scrawl.", "Done, and I kind of cooked.",
    "I'm good to go, mate.", "From my side it is ready.", "My one done liao.", "Please, I am through.", "Ja, I'm sorted.",
    "Knocked mine off, bro.", "My phrase is finish.", "This old girl's ready.", "Okay, I'm locked in.", "I'm ready, I'm ready, I'm the fastest!",
    "Ben here, done and dusted.", "Ana this side, I'm done.", "Not very good lah, but I'm ready.", "Me, I have finished o.", "Put Sam down as ready.",
    "It's no Shakespeare but mine's written.", "I already have wrote it.", "There, full stop, that's me finished.", "Mine is over, yaar.", "Maya's ready, that's me."]
  remarks: [
    "Is the rice ready, Amma?", "Are you done yet, Ben?", "I'm nowhere near ready, don't look.", "Who finished all the Tim Tams?", "Sam, you ready or not?",
    "My pen has finished, borrow me yours.", "The boerewors is nearly done.", "How do you spell ready?", "Everyone writes so fast in this family.", "I was never ready for exams at school.",
    "Ana's all set for her trip to Rotorua.", "We're all getting sunburnt tomorrow, I bet.", "Maya, tell me when the kettle's boiled.", "Wait ah, I still thinking.", "I've done my back in again.",
    "That judge gave him a long sentence, no?", "Mummy, is my bath ready?", "Have you lot finished with the rubber?", "The tailor says my blouse will be ready Tuesday.", "Bro, I've written like one word.",
    "Stop peeking, you cheeky bugger.", "Which is the past of swim?", "This table is shaking too much.", "Eh, your elbow blocking me.", "My handwriting used to win prizes.",
    "Can I use the purple texta?", "Who is frying plantain next door?", "Shame, the dog wants to come in.", "My brain's gone walkabout.", "Turn that lamp this way a little.",
    "It is very silence in here.", "Stop humming, it's so annoying.", "Anyone got a sharpener, eh?", "One mosquito is eating me alive.", "I drew a horsey on my hand.",
    "Aiyah, spill my teh already.", "What was the dog in the story called, Ana?", "My fingers are stiff with this cold.", "Abeg, shift small.", "Is that thunder or the wheelie bin?"]
groups:
  "yes": [
    "Spot on, cobber.", "You have got it exactly right, ji.", "Correct lah, you very clever.", "You get am well well.", "Ja, that's just how it is.",
    "Bang on, bro, nothing to change.", "Yes, you got it right, clever robot!", "Is correct, you understood good.", "Quite right, dear, well listened.", "Yeah, you ate that, no notes.",
    "Right on the money, mate.", "Cent percent correct, go ahead.", "Ya, like that can already.", "Ehen, that is how it is.", "Hundreds, my bru, you've got it.",
    "Yep, she's right as it stands.", "You have reason, it is so.", "I can't fault that at all.", "Facts, that's how it went.", "Uh-huh, you get a gold star!",
    "Nah yeah, you nailed it.", "No mistake is there, carry on.", "Never wrong leh, score it.", "Na so e be.", "Yebo, you heard right.",
    "Sweet as, lock that in.", "Yes, I am thinking same like you.", "You've hit the nail on the head, young man.", "Annoyingly, yeah, you're right.", "That's right, that's right, do the points now!",
    "No arguments from this end.", "Bilkul, that is the correct grouping.", "Confirm plus chop, correct.", "You are very correct, my friend.", "Ja no, that's right, hey.",
    "Fair call, we'll wear that.", "Exactly, there is no error.", "That's just as I had it myself.", "Yup, checks out, moving on.", "Sounds about right to us, eh.",
    "Too right you have.", "Perfect, yaar, keep it as it is.", "Wah, first try also correct.", "You didn't miss at all, well done.", "Got it right? You got it perfect."]
  together: [
    "Sam and Ana are on the same wavelength, mate.", "Kindly club Sam and Ana together.", "Sam and Ana same same lah.", "Ana and Sam write the same thing o.", "Ag, Sam and Ana match too, man.",
    "Pair up Ana and Sam, eh.", "Sam and Ana are twinsies!", "Ana and Sam has the same idea.", "I should say Sam and Ana make a pair, dear.", "Sam and Ana are basically the same, it's both animals.",
    "Chuck Sam and Ana together as well.", "Actually it is Maya and Sam who are matching.", "Ben and Ana also can count as same what.", "Sam and Ana na one and the same.", "Ana and Sam must go together, hey.",
    "Reckon Maya and Ana had the same thought.", "Please to put together Ben and Sam.", "Sam and Ana are two peas in a pod.", "Ana and Sam lowkey wrote the same thing.", "Sam's and Ana's are both aminals so they match!",
    "You missed a pair, Ana and Sam.", "Sam's and Ana's are ditto, yaar.", "Sam and Ana one pair, don't forget.", "Ben and Sam are saying the same thing, please.", "Give Sam and Ana a match, they both did creatures.",
    "It's a snap between Sam and Ana.", "The idea of Ana and the idea of Sam is equal.", "Surely Maya and Sam belong together.", "Bro, Ben and Ana totally match.", "Make Sam and Ana be a team 'cause they're the same.",
    "Cats, frogs, same diff, Sam and Ana match.", "Sam and Ana also are tallying.", "Join Ana and Sam, their own resemble.", "Ana and Sam were thinking alike, shame, pair them.", "Sam and Ana, they go in couple."]
  join_group: [
    "Bung Sam in with Maya and Ben.", "Ana also comes under Maya and Ben's group.", "Sam also same as Maya and Ben leh.", "Abeg, add Ana join Maya and Ben.", "Ana must go with Maya and Ben, hey.",
    "Sam's in the same waka as Maya and Ben.", "Ana wants to be with Maya and Ben 'cause hers is rainy too!", "Sam is belong with Ben and Maya.", "Do pop Ana in with Maya and Ben, dear.", "Ana's literally the same as Maya and Ben, add her.",
    "Frogs mean rain, so Ana's with Maya and Ben.", "Kindly include Sam along with Maya and Ben.", "Put Ana inside Maya and Ben group lah.", "Sam follows Maya and Ben, it's the same idea.", "Sommer stick Sam with Ben and Maya.",
    "Make room for Ana alongside Ben and Maya.", "You must to add Ana to Maya and Ben.", "Sam ought to be counted with Maya and Ben.", "Sam's part of the Maya and Ben gang, fully.", "Sam goes in Maya and Ben's pile too!",
    "Lump Ana in with those two, Maya and Ben.", "Shift Sam to Maya and Ben's side, no.", "Don't leave Ana out, she belongs with Maya and Ben.", "Ana makes three with Maya and Ben, eh.", "Also Sam enters in the group of Maya and Ben."]
  alone: [
    "Ben's on his Pat Malone, mate.", "Maya's is totally separate, it matches with nobody.", "Ben one different from everybody lah.", "Ben dey on him own.", "Shame, Sam's all by himself.",
    "Ana's out on her own, eh.", "Ben doesn't match anybody, not even a bit!", "Maya is alone, nobody has her idea.", "I'm afraid Ben is the odd man out.", "Ben's flying solo, sorry not sorry.",
    "Take Maya out, she's like nobody else.", "Kindly keep Ben separate from all.", "Sam ownself one group, nobody same.", "Ana has no partner at all o.", "Ben must stand alone on this one, hey.",
    "Sam's a Nigel No-Mates this round.", "Ben don't match with no one.", "Poor Ana is all on her lonesome.", "Nobody wrote anything like Maya's, be for real.", "Sam's got no buddy, he's just by hisself.",
    "Ben's a shag on a rock, matches no one.", "Ana is not tallying with anyone.", "Remove Ben, his own is different from everybody's.", "Maya's a lone wolf here, bro.", "For Sam there is no pair, he stays only."]
  all_match: [
    "The whole lot of us match, mate.", "All four are the same only.", "Everybody same same lah.", "All of us talk the same thing.", "Ag, just put all of us together.",
    "We're all in the same waka, eh.", "We all match, everybody, everybody!", "All the sentences has same idea.", "To my mind all four say the same thing.", "It's all one vibe, we all match.",
    "It's all a storm, so chuck everyone in together.", "Kindly make one single group of everyone.", "Four people all one group can already.", "Everybody's own is matching o.", "It's one big match, the whole table, hey.",
    "Clean sweep, all four the same.", "We are all equals in the idea.", "Great minds, dear, every one of us matches.", "Hive mind, literally everyone had the same idea.", "All of us are samesies!",
    "No one's out, we all had the same thought.", "Each and every answer is matching.", "Join everybody together, na one idea.", "Points all round, the whole mob matched.", "Put all in same group, please, all four."]
  no_groups: [
    "Yeah nah, none of them match.", "Nobody is matching with anybody, actually.", "All different lah, where got same.", "No two resemble at all at all.", "Ag no, there's not one match here.",
    "Everyone's on their own this round, eh.", "Nobody's the same, we're all different!", "There is no any pair.", "I can't see a single match among them, dear.", "Zero matches, we all flopped.",
    "Not a sausage, no pairs at all.", "All four are separate separate.", "Don't have any group one, split everybody.", "Everybody is on their own o.", "Niks matches, break them all up.",
    "Four people, four different ideas, bro.", "Each one wrote a different thing, no groups.", "We've all gone our separate ways, no matches.", "Nobody matched anybody, that's so sad.", "No twins this time, not any!",
    "Scrap the groups, we're all over the shop.", "Not even one pair is there.", "Scatter the groups, nobody matched.", "It's a duck all round, nobody matches.", "Nobody coincides with nobody."]
  remarks: [
    "Maya and Ben came together in the one car.", "It poured hard in Mumbai the whole of July.", "Our cats left a lizard on the mat.", "Do frogs really sing, Mummy?", "Sam and Ana, stop kicking each other.",
    "Who won the match at Eden Park?", "Ben's socks don't even match.", "Leave Sam alone, he's eating.", "Ana, your left or my right?", "Our family WhatsApp group is too much.",
    "I've got no idea where my glasses went.", "Maya, you got bring umbrella or not?", "My aunty lives alone in Ibadan.", "We all had the same flu last winter.", "Ana's joining the netball team with her cousin.",
    "Ben, what means poured?", "Sam, why did the cats leave, bro?", "Have you got the right change for the taxi, Ana?", "Harold and I were together sixty-one years.", "The farmers in the Karoo need that rain.",
    "Anyone for another cuppa?", "Beta, sit properly.", "Wah, my leg cramp sia.", "Who left this pot on the fire?", "This melktert is divine.",
    "I've got hiccups again!", "Your handwriting is like a doctor.", "Speak into my good ear, love.", "Stop filming me, oh my God.", "Did someone bring the washing in?",
    "The pavlova's collapsed a bit.", "Doorbell is ringing, must be Swiggy.", "Tomorrow I still must work, sian.", "This pepper wants to kill me.", "Grab my jersey while you're up.",
    "Can I sit on your lap?", "I have a little of hunger.", "That clock's ten minutes fast.", "I've got a maths test first period.", "Watch out, there's a huntsman on the wall."]
picking:
  pick: [
    "The sock one, for sure, mate.", "We will take the boring action film.", "Sock lah, sock more funny.", "Give us that lost sock own.", "Ag, let's do the action film, man.",
    "Keen on the sock, eh.", "Socky! I want the socky one!", "I choose the film of action.", "The poor little sock, I think, dear.", "Boring action film is sending me, that one.",
    "Let's have a crack at the action flick.", "Second one is better, yaar.", "Take the boring one lor.", "Na the sock I want.", "The sock sounds lekker.",
    "Action movie, bro, all day.", "The one where the sock gets losted!", "Number two, please, is more easy.", "We'll have the one about the pictures, the action film.", "Sock, obviously, it's iconic.",
    "Can't go past a homesick sock.", "Kindly give the film one.", "First one can already.", "Chale, the action film go be nice.", "Ja, go with the lost one.",
    "The writing home one's choice as.", "I want the movie with the boring!", "I prefer what wrote the sock.", "I've darned enough of them, so the sock.", "Gotta be the boring movie, no cap.",
    "Chuck us number one.", "Let us go with the sock's letter only.", "I chope the sock one.", "Oya, action film, let's go.", "Shame, the poor sock, let's do him.",
    "Reckon the film line's a goer.", "Two, two, two, I pick two!", "For me the first, with the film.", "The latter, if you'd be so kind.", "I'm kinda vibing with the lost sock.",
    "Dad's an expert on boring films, so that one.", "Sock wala option, please.", "Action film better, the other one so hard.", "It's the second one we are taking.", "We'll sommer take the first one.",
    "Sock it to us, number two.", "Do the smelly sock writing a letter!", "The boring, I like the boring.", "The former will do nicely.", "Wait, the sock writing home is actually so good, that.",
    "Boring action, that's right up my alley.", "I have seen so many boring films, that one I can do.", "My sock always missing one, so choose that.", "Make we do the film.", "Option two for us, hey.",
    "Give the sock a whirl, cuz.", "Action! Pow pow! That one!", "We want do the letter of the sock.", "Put me down for the dull film, love.", "Top one, the action thing.",
    "The sock gets my vote, hands down.", "My preference is for the action picture.", "Go for the wrote home one lah.", "That sock matter is sweet, we'll take it.", "The boring fliek, definitely.",
    "Lock in the sock, Eddie.", "The sock, 'cause he misses his mummy.", "Is difficult, but I take the action.", "Let's hear from that wandering sock.", "Film one, I already have a line.",
    "Stuff it, we'll go the first one.", "Without doubt the lost sock, boss.", "Boring film shiok, do that.", "Please, we would like the one of the sock.", "Number one is kiff, let's have it.",
    "Not the film, give us the sock.", "Not the sock, socks are yucky, the film!", "The option second, of the lost sock.", "The very boring one should suit me at my age.", "Sock clears, we're doing sock.",
    "We're going the movie line, ta.", "Chalo, action film it is.", "Everybody want the sock, so sock lor.", "I dey feel the boring action one.", "The sock takes it, finish and klaar.",
    "That last one, about home.", "Eeny meeny miny mo, the sock!", "I am interesting in the boring film.", "Which one? Why, the sock, of course.", "Line from a film, easy as."]
  another_card: [
    "Yeah nah, both duds, give us another.", "Some other options are there? Show those.", "Both also don't want, change card lah.", "Abeg, bring another one.", "Ag, neither, draw a new card.",
    "Those are stink, what else you got?", "I don't like those, do different ones!", "Is possible to have other card?", "Neither appeals, dear, might we try a fresh pair?", "Both mid, skip to the next card.",
    "Bin those and deal again, mate.", "Kindly change the card, these are too tough.", "No sock, no film, something new please.", "We did these last time, swap them out.", "I don't like no one of two, next card."]
  remarks: [
    "Ben, there's a hole in your sock.", "We watched a three-hour film on Sunday.", "I lost my EZ-Link card again.", "What time are you going home, Ana?", "Two sugars in mine, love.",
    "Maths was so boring today, oh my God.", "My brother never wrote home from the navy.", "Which one of you took my slippers?", "Sam's got an action man in his nose!", "The line at Home Affairs was round the block.",
    "Only one samosa is left.", "Maya, which one do you fancy?", "Nollywood films always have part two.", "I'm turning five in two sleeps!", "Pick your socks up off the lounge floor.",
    "Hang on a second, my shoelace is undone.", "First time I am eating this cake.", "Is there cling film for the leftovers, Sam?", "Another card came from Aunty Joy today.", "Ben, how you pronounce wrote?",
    "Who's for a lamington?", "The current has gone in the next building.", "Eh, don't shake leg lah.", "This zobo is very cold.", "Is it just me or is it freezing, hey?",
    "Put the jug on, cuz.", "He's breathing on me!", "In my country now is winter.", "Have I had my tablets?", "Can someone pass my hoodie?",
    "The possum's back on the roof.", "Your mother was calling, call her back.", "Later go downstairs for supper, want?", "Lagos traffic showed me pepper today.", "Those hadedas woke me at dawn.",
    "Careful, that mug's chipped.", "My juice fell over.", "Excuse me, where is the toilet, Ana?", "What a pretty frock that is.", "I'm so dead after training."]
seeking:
  call: [
    "Got a ripper here!", "I have found one, ji.", "I got already, I got already!", "I don see one!", "Yoh, I've got a lekker one.",
    "Found a beauty, eh.", "I finded one, I finded one!", "I have founded a phrase.", "Ah, here's the very thing, I have it.", "Oh, I've got the best one, no cap.",
    "Bingo, that's me sorted.", "Mil gaya, I've got it!", "Chope, I found my one.", "Ehen, I have seen my own.", "Sharp, I've got mine.",
    "Chur, got one right here.", "Me, me, I've got my words!", "I catch one, is here.", "Eureka, and without my glasses too.", "Locked in, I've got my line.",
    "You little beauty, found it.", "One solid line I have got.", "Wah, this one perfect, I found liao.", "Chale, I get one.", "Here's mine, page forty, got it.",
    "I'm shouting, I've got it!", "My finger's on a good one!", "Yes, I find it, finally.", "I've struck gold, dear.", "Ben's got one, that's me, start the clock.",
    "Strewth, this'll do me nicely.", "My search is over, I have a phrase.", "Ana here, found mine already lah.", "I've landed one, bro.", "I am having one now, I can stop look."]
  call_everyone: [
    "We've all got one, mate.", "All of us have found, please proceed.", "Everybody got already lah.", "All of us don find am.", "Ja, everyone's got theirs.",
    "Whole crew's found something, eh.", "We all finded one!", "Everybody have a phrase now.", "We have each found our passage, dear.", "Literally all of us have one, let's go.",
    "The whole mob's got a line.", "Each and every person has got it.", "All four find finish liao.", "Everybody has seen their own.", "We're all sorted, no need for the timer.",
    "That's all of us with one, bro.", "Everyone's got their finger on the page!", "Nobody is searching more, all have it.", "Even I've got one, so that's everybody.", "Whole squad's got theirs.",
    "Four from four, we've all found one.", "Searching is over for everyone.", "No need wait, we all have.", "Oya, we have all gotten something.", "All of us are klaar looking.",
    "Noses out of books, we're all set.", "Me and everybody got one, all of us!", "We are all ready with our books.", "Not one of us is still hunting, carry on.", "Yeah, we're all good, everyone found stuff.",
    "Last bloke's got his, so we're all in.", "Sabko mil gaya, all are ready.", "Please, every one of us has found a line.", "Lines all round, we're good to go.", "All the players found already the sentence."]
  remarks: [
    "Have you got it yet, Sam?", "I've got nothing, this book's useless.", "Ben got a haircut, did you notice?", "I found twenty rand in my jeans yesterday.", "Don't shout, the baby is sleeping.",
    "Anybody got anything or not?", "Still looking, yaar, don't rush me.", "Ana, you're looking very smart today.", "I got this book for my birthday!", "We've all got work in the morning.",
    "They never found Aunty's ring, you know.", "Everyone's got a cough at school.", "I've got pins and needles.", "Maya always finds one before me.", "Is the suya ready, Ben?",
    "Whose shout is it at the pub Friday?", "I had one and then I lost the page.", "Where you got this dictionary, Maya?", "Gran's got one of those air fryers now.", "I don't find nothing in here.",
    "The print in this is tiny.", "Mine's all recipes for chokos.", "This book smells of mothballs.", "Why your book so thick one?", "Who tore the cover like this?",
    "Swap books with me, bru.", "There's a bunny in this picture!", "So many difficult words in this chapter.", "Tilt the lamp, would you, pet?", "Ew, there's a squashed bug in here.",
    "This was due at the library in March.", "Stop licking your finger for every page.", "Aiyo, paper cut.", "NEPA had better not take light now.", "Mind the rooibos with your elbow.",
    "You're holding it upside down, egg.", "Daddy, what's that long word?", "This author I studied in university.", "I read this on the ship in 1956.", "Sam, quit reading the ending."]
judging:
  choose: [
    "Ben's, mate, by a country mile.", "I will give it to Sam only.", "Ana lah, her one the best.", "Na Ben win am.", "Ag, it has to be Sam, hey.",
    "Ana takes it, easy as.", "The dragon! I love dragons!", "I choose the soup, is very funny.", "I think dear Ana has earned it.", "Sam ate, give him the card.",
    "Cold soup gets the chocolates.", "The dragon one was too good, yaar.", "Give the nobody came one lor.", "Oya, Sam, collect your card.", "The soup one was lekker, that wins.",
    "Chur, Ben, it's yours.", "Ana gets it 'cause she's my bestest friend.", "The card is for Sam, please.", "The cold soup, it reminds me of boarding school.", "Nobody came is so real, that one wins.",
    "Can't go past a singing dragon.", "Kindly award the card to Ana.", "Soup one win already, no fight.", "That dragon own sweet me pass.", "Shame, nobody came, I'm giving it to that one.",
    "Reckon Sam's nabbed it.", "I pick the yucky cold soup!", "For me wins Ana.", "Young Ben shall have it.", "It's giving winner, Ana, take it.",
    "Chuck it Sam's way.", "Ben is the clear winner, no doubt.", "I like the dragon leh, give him.", "Chale, Ana take am.", "Ben gets it, finish and klaar.",
    "The dragon's a crack-up, that's my pick.", "The singing one, the singing one wins!", "I give to the one of nobody came.", "My vote goes to the chap with the soup.", "Ugh, fine, Ben, don't be smug about it.",
    "Good on ya, Ana, you've won it.", "Sam deserves it, what a line.", "Bo pian, must give Ben.", "The card belongs to Ana o.", "Yoh, that dragon, definitely that one.",
    "Soup for the win, eh.", "Sammy can have it!", "Most I liked the dragon who sang.", "Nobody came, how poignant, I'll have that.", "Dragon clears, sorry guys.",
    "Close one, but Ben by a whisker.", "First prize goes to the cold soup.", "Ana's one damn funny sia, she win.", "I'm dashing Sam the card.", "Let Ana have it, she made me snort.",
    "Ka pai, Sam, that's your card.", "Ben, Ben, Ben gets it!", "The winner it is Ben.", "I've a soft spot for dragons, so that one.", "Lowkey the soup was the best.",
    "Sorry, fellas, Ana's got this one.", "After much thinking, I am selecting Sam.", "Confirm is the soup.", "It's Ana that carried the day.", "Sam must get it, man.",
    "Has to be the no-show one, nobody came.", "I want the dragon to be the winner.", "Sorry Sam, but I prefer Ben.", "Hand it to Ana, there's a good machine.", "Big W for Sam.",
    "Not the dragon, I'm going with the soup.", "Ana's answer takes the cake, boss.", "This round give Sam lah.", "Abeg, give the soup person.", "The cold one gets my vote, hey.",
    "Ana's was mean as, card's hers.", "The one where nobody comed, that one.", "My favourite was of Sam.", "Benjamin, dear, the card is yours.", "Gotta give it to Ana, that was brutal.",
    "Dragon, no contest, what a pearler.", "Let it go to Ben this time.", "Who gets? Ana gets lor.", "Sam has won it hands down, please.", "I smaak the dragon one the most.",
    "Ben's cracked it, give it to him.", "Soup is silly so soup wins!", "I decide for the dragon.", "The last one, Ana's, tickled me most.", "Okay, Sam wins, I'm actually crying.",
    "Pay that one, Ben, the card's yours.", "Singing dragon is simply superb, that is my choice.", "So sad, nobody came, okay that one win.", "Na the cold soup I choose.", "Card goes to Ana, well played, sisi.",
    "Sam's the one, bro.", "I'm giving it to Ana and that's that.", "Congratulation Ben, you take the card.", "The soup has it, I rather think.", "Nothing beats the dragon, take the card."]
  remarks: [
    "Ben, is there any soup left in the pot?", "Sam had a dragon cake for his sixth birthday.", "Nobody came to fix the geyser again.", "Ana, your tea's getting cold.", "Who gets the last piece of jalebi?",
    "My bank card kena blocked yesterday.", "Sam sang at church last Sunday.", "Ben, pass us the tomato sauce.", "Are dragons real, Nana?", "My mother's egusi soup has no rival.",
    "Ana, which book was that from?", "Take your time, Maya, no pressure.", "Sam, stop making puppy eyes at her.", "In Spain we eat the soup cold on purpose.", "Ben won the meat tray at the RSL.",
    "Dragon fruit is so costly nowadays.", "Give Ana some room, she's squashed.", "Maya always takes ages to choose.", "Nobody told me it was raining.", "Did you post Sam's birthday card?",
    "Ben's got a cold, don't share his cup.", "Ana came by MRT or Grab?", "We sang round the piano every Sunday.", "Oi, Sam, no bribing the judge.", "Who won the last round, was it Ben?",
    "I'm Year of the Dragon, you know.", "Ana, I like your earrings.", "Mummy, Ben's pulling faces at me!", "Sam, you have some soup in your shirt.", "There's a card under your chair, Ana.",
    "Jeez, I'd hate to be judging this.", "Somebody switch off the geyser.", "Wah, laugh until stomach pain.", "Who is knocking at the gate?", "Is there more ice in the cooler box?",
    "The tide'll be in by nine.", "I'm not even sleepy.", "Tomorrow I have appointment for the visa.", "My hearing aid's whistling again.", "Stop reading my messages, you creep.",
    "Crikey, look at the time.", "Have some more, you've hardly eaten.", "The lift spoil again, you know.", "Fuel price has gone up again o.", "The neighbour's alarm is going off.",
    "Anyone want a feijoa?", "I can touch my nose with my tongue.", "This sofa is very comfortable, where you bought?", "Fetch my rug, there's a good lad.", "My leg's fully asleep.",
    "The dog's nicked a sausage.", "What is the score in the Test?", "Don't double dip lah.", "Help me plug this phone.", "We must leave just now, hey.",
    "Far out, it's windy out there.", "Where's my other gumboot?", "I laughed so much, I am crying.", "They don't make biscuits like they used to.", "Mum, can I get a lift tomorrow?"]
confirming:
  "yes": [
    "Yep, let's pull up stumps.", "Haan, wind it up now.", "End lah, so late already.", "Oya, make we close.", "Ja, we're finished and klaar.",
    "Yeah, we're knackered, call it a night.", "Yes, I'm too sleepy to play.", "Yes, finish it, for today is enough.", "Do, dear, it's long past my bedtime.", "Yeah, I'm cooked, end it.",
    "Stick a fork in it, mate.", "Kindly close the game, dinner is served.", "Can stop already, last train coming.", "End am, we don tire.", "Yebo, shut it down.",
    "That'll do us, eh.", "All done, bye bye game!", "We want to terminate, thank you.", "Yes, all good things must come to an end.", "GG, wrap it up.",
    "Pull the pin, we've had a good run.", "Bas, enough for today.", "Ya, pack up and go makan.", "Yes please, let us end it here.", "Ag ja, let's call it a day.",
    "Nah yeah, knock it on the head.", "Uh-huh, make it stop now.", "Is correct, you can end.", "I think we've had ample, so yes.", "Yes, oh my God, I have homework.",
    "Time to hit the frog and toad, so yep.", "Yes yes, finish it off.", "Confirm end, everybody tired liao.", "We have tried for today, close it.", "End it, the braai's ready.",
    "Sweet, that's us for the night.", "End it, 'cause it's pudding time!", "Yes, I am sure, stop the play.", "Ring down the curtain, young man.", "Yup, we're so done."]
  "no": [
    "Yeah nah, we're just warming up.", "No no, we are still playing.", "Don't end lah, haven't finish yet.", "No o, we never finish.", "Ag no, man, carry on.",
    "Not even, keep it going, bro.", "Nooo, I don't wanna stop!", "No, please, we want continue.", "Certainly not, there's life in me yet.", "Wait, no, I was about to win.",
    "Hold your horses, we're not done.", "Arre, who said to end? Continue.", "So early end for what? Play some more.", "Abeg, leave the game, we still dey play.", "Haibo, not yet!",
    "One more round first, eh.", "Five more minutes, pleeease!", "It was mistake, don't finish.", "Oh, don't, dear, I'm having such fun.", "Bro, no, cancel that.",
    "Not on your life, I'm in front.", "Picture abhi baaki hai, keep going.", "Cannot, I still need to catch up.", "End what? Let's continue, jare.", "Nee, we're only getting started.",
    "Nah, the night's a pup.", "It's not bedtime yet, keep playing!", "Not now, is still early.", "You misheard us, we'd like to go on.", "Nah, don't you dare.",
    "No fear, we'll box on.", "Kindly do not close it.", "No lah, say wrongly only.", "Please, we are not through yet.", "Never, we've still got plenty time.",
    "Scratch that, back to the game.", "No ending, no ending, I didn't get my turn!", "I don't want that it ends.", "Not while I'm losing, thank you very much.", "As if, we're playing on."]
  remarks: [
    "Ben, sit at the other end.", "What time does the Springboks game start?", "There's no more ice cream, sorry, kids.", "My contract ends in March, yaar.", "Stop kicking the table, Sam.",
    "Yes, Mum, I've fed the chooks.", "Ana, finish your rice.", "Now where did I put my teeth?", "The bus stop so far from here leh.", "Did you see how that series ended?",
    "No, Ben, that's my cup.", "Maya, keep going straight after the robots, then left.", "My uncle quit smoking last Easter.", "We saw a lion in the game reserve!", "This weekend I go to my cousin.",
    "That road works never ends, eh.", "Is the kitchen closed at the club by now?", "Sam, carry on to the shop for bread afterwards.", "Aunty said yes to Christmas at hers.", "Are you tired, Ana?",
    "Whose thongs are by the door?", "Take some sweets for your mother.", "Who want to tapau the noodles?", "Your driver is outside.", "Jislaaik, it's dark already.",
    "I'll do the dishes in the morning.", "Teddy's got a sore tummy.", "How much costs the taxi from here?", "Help me out of this chair, love.", "Has anyone seen my other earbud?",
    "The esky's leaking on the carpet.", "Tomorrow is a bank holiday, no?", "Your plant dying already leh.", "These groundnuts are very fresh.", "Did you lock the bakkie?",
    "There's a weta in the hallway.", "I can see the moon from here!", "Thank you for the dinner, was delicious.", "That draught goes right through me.", "Ew, who took their shoes off?"]
offer_recap:
  "yes": [
    "Go on, spin us the yarn.", "Yes, please read it out fully.", "Read lah, we want to hear.", "Oya, gist us from the beginning.", "Ja, that would be lekker.",
    "Keen as, let's hear it.", "Story time! Yay, read it!", "Yes, I want listen all the story.", "Oh, please do, I love being read to.", "Yes, this is gonna be so unhinged.",
    "Give us the whole shebang, mate.", "Kindly narrate from start to finish.", "Can, from the top ah.", "Read am make we hear.", "Yebo, we're all ears.",
    "Fire away, bro.", "Yes, and do the funny voices!", "Please read, but slowly for me.", "You shall, and nice and loud, please.", "Bet, run it back.",
    "Wouldn't miss it for quids.", "Of course, yaar, that is the best part.", "Must lah, write so long already.", "Yes please, we are listening.", "Go for it, let's hear the damage.",
    "Nah yeah, lay it on us.", "All of it, all of it, every bit!", "Why not, I am curious how it sounds.", "I've forgotten the beginning, so yes, dear.", "Obviously, I need to hear this.",
    "Too right, let her rip.", "Haan, sunao, we have time.", "Okay, hear how nonsense it is.", "Chale, hit us with it.", "Please man, I'm dying to hear.",
    "Might as well, the jug's still boiling.", "Read it while I get in my jarmies.", "It will be a pleasure to hear.", "That would round the evening off beautifully.", "Sure, drop the full lore."]
  "no": [
    "Yeah nah, once was plenty.", "No need, we remember it all.", "Don't need lah, too long.", "Abeg, leave am, time don go.", "Ag no, spare us.",
    "We're good, thanks, bro.", "No, I don't want a story!", "No, thank you, I am too much tired.", "Not tonight, dear, I'd only nod off.", "God no, it was so cringe.",
    "We'll give it a miss, mate.", "Leave it, it's getting late.", "Skip lah, we hear before already.", "No o, we have heard enough.", "Rather not, we must get going.",
    "Nah, save your breath, eh.", "No more reading, I wanna go play outside.", "Is not necessary, we know it.", "Kind of you, but we shan't trouble you.", "Hard pass, I can't relive that.",
    "Don't bother, it was a dog's breakfast.", "Some other time, not now.", "Aiyo, don't read, so malu.", "Please, don't worry yourself, we'll skip it.", "Nee dankie, we're fine without.",
    "Can't be bothered, to be honest.", "Nuh-uh, it's too long and boring.", "Better no, my bus comes soon.", "Let sleeping dogs lie, no thank you.", "Nah, we were literally there.",
    "Not for all the tea in China.", "Whole story? No, baba, no.", "No time already, forget it.", "Make you no read am.", "Eish, no, let that story rest.",
    "Flag it, we've got to shoot off.", "No thank you, Mister Robot.", "I prefer don't hear again.", "I think we can do without, thank you.", "Please don't, my bit was tragic."]
  remarks: [
    "Ben ate the whole packet himself.", "Did you read Ana's message about Saturday?", "Grandad's war story gets longer every year.", "No, Sam, you can't have more cordial.", "Their new house is three storeys, you know.",
    "Shall I warm the rotis, Maya?", "Yes, Ana, the toilet is down the passage.", "I can read a whole book by myself!", "Did you see her Instagram story?", "Ben, go on and let the cat out.",
    "Who's driving Nan home?", "This pillow is so hard, yaar.", "Eh, whose phone vibrating?", "The moi moi is still warm.", "My takkies are soaked.",
    "Chuck us a blanket, cuz.", "I've got a sticker on my knee.", "My throat is dry from so much talking.", "These slippers have seen better days.", "I'm actually starving right now."]
mode:
  cooperative: [
    "Cooperative, mate, we're all friends here.", "We will all play as one team only.", "Co-op lah, don't want to fight.", "Make we work together.", "Together, hey, in the spirit of ubuntu.",
    "All in the same waka, so cooperative.", "I want us all to be on the same team!", "We prefer to cooperate, is more peace.", "Let's all pull together, dear.", "Co-op, I can't take another L.",
    "Let's all muck in together.", "Cooperative is better, otherwise these two will quarrel.", "Help each other one better lah.", "No competition, abeg, we're one family.", "Ag, the friendly one, cooperative.",
    "Teamwork makes the dream work, bro.", "The helping one, 'cause Ben cries when he loses.", "The first, the cooperation mode.", "I'm too old for rivalry, make it cooperative.", "Not competitive, we'll do it as a squad.",
    "We'll go co-op and keep the peace.", "Kindly keep it cooperative for the children's sake.", "Win together, lose together lor.", "We shall cooperate, please.", "Not against, we play all together."]
  competitive: [
    "Competitive, I'm gonna flog this lot.", "Full competition, yaar, no mercy.", "Competitive lah, we all so kiasu.", "Na competition we want, everybody for himself.", "Ja, competitive, gloves off.",
    "Every man for himself, eh.", "I wanna beat everybody!", "We like to compete, is more exciting.", "Competitive, dear, I didn't reach ninety by sharing.", "Versus mode, I'm ending all of you.",
    "Let's play for sheep stations, competitive.", "There should be one winner, so competitive.", "Must fight one, if not no fun.", "Let us compete, I want to show them pepper.", "Against each other, bru, obviously.",
    "Stuff cooperating, we want a proper contest.", "The one where I can be the winner!", "The second, one against the other.", "A bit of healthy competition, I think.", "Comp, and I'm not going easy.",
    "Dog eat dog, thanks, mate.", "Kindly put competitive, loser will buy ice cream.", "Who want to cooperate with him? Competitive!", "Chale, we go battle it out.", "I choose the competition way."]
  remarks: [
    "Ben was so competitive at Little Athletics.", "Dad banks with the cooperative society.", "My knees aren't cooperating today.", "What does competitive mean, Mummy?", "Our team lost again on Saturday.",
    "The entrance exams are very competitive nowadays.", "We came together by taxi.", "Ana's got a kapa haka competition next week.", "Who wants the last koeksister?", "Wah, outside raining so heavy.",
    "Abeg, pass me that water.", "I forgot my glasses in the work.", "Is that the telephone, dear?", "Bro, you're sitting on my charger.", "The barbie's out of gas."]
episode:
  choose_episode: [
    "Comedy, mate, we could use a laugh.", "We will take mystery, like CID.", "Horror lah, seventh month what.", "Give us drama, proper Nollywood style.", "Romance would be lekker, hey.",
    "Keen for a mystery, eh.", "Comedy, 'cause I like funny things!", "I want the episode of horror.", "A nice romance, dear, at my age it's all I get.", "Drama, I live for it.",
    "Let's give the horror a burl.", "Full Bollywood romance, please.", "Comedy can, don't want to think so much.", "Na mystery we go play.", "Ag, go on, make it a drama.",
    "Horror, bro, turn the lights off.", "I'm big enough for horror, do that one!", "For me the romance, I am romantic person.", "I do love a good mystery, let's have that.", "Comedy, since my life's a joke anyway.",
    "This family's built for drama, so that.", "Kindly start the comedy episode.", "I want romance, like Korean show like that.", "Chale, horror go be mad, pick it.", "Mystery for us, my bru.",
    "Chuck on the comedy one.", "Mystery, like Scooby-Doo!", "We choose drama, like a telenovela.", "Nothing gruesome, the comedy will do nicely.", "Okay, romance, but like ironically.",
    "Stuff the standard, we're going horror.", "Some mystery would be good for timepass.", "Drama better, more shiok.", "It's comedy that we want o.", "Yoh, horror, definitely horror.",
    "Bit of romance never hurt anyone, go that.", "The romance one with the kissing!", "Is possible the mystery? We take it.", "Put on the drama, there's a dear.", "Horror or I'm leaving.",
    "Can't beat a whodunnit, mystery please.", "Not horror, baba, keep comedy.", "Majority say mystery, so mystery lor.", "Please, we would like the romance episode.", "I have mood for comedy today."]
  standard_game: [
    "Just the bog standard, thanks.", "Normal game is sufficient for us.", "Standard one can already.", "Make we play the normal one.", "Ag, just the ordinary game.",
    "Keep it standard, eh.", "I want the regular one, like last time!", "Without episode, please, the basic game.", "The plain one, dear, nothing fancy.", "Default's fine, just vanilla.",
    "No bells and whistles, straight game.", "First time we are playing, so standard only.", "No need episode lah.", "Leave the episodes, give us standard.", "The usual will do, hey.",
    "Stock standard'll do us, bro.", "Not the scary ones, just the normal game.", "We begin with the standard, is more simple.", "We'll stick with the ordinary sort.", "Skip the episodes, classic mode."]
  remarks: [
    "It's a mystery where my keys went.", "Ana's got drama club on Thursdays.", "Did you watch yesterday's episode, Maya?", "That toilet was a horror show, mate.", "Ben's office romance is over, I heard.",
    "I left school after standard six.", "The comedy festival tickets so expensive leh.", "Mummy, what's romance?", "Sam, your drama is too much, sit down.", "Is normal that the fridge makes this noise?",
    "Pass the pineapple lumps.", "The milk is boiling over!", "Who took my tissue packet?", "Your gele is very fine.", "My feet are like ice, hey.",
    "I want the blue cup.", "Can you open a little the window?", "The roses need a good prune.", "I've got like nine unread texts.", "Magpie got me on the way here."]
plot:
  choose_plots: [
    "Rags to Riches, story of my life, mate.", "We will go with Second Chance.", "Sweethearts lah, so cute.", "Na Rags to Riches, I must hammer.", "Unlikely Sweethearts sounds lekker.",
    "Give Second Chance a whirl, eh.", "I want the one where you get rich!", "I take the Second Chance, please.", "The sweethearts, dear, like my Arthur and me.", "Unlikely Sweethearts, I ship it already.",
    "Everyone deserves a second chance, so that one.", "Rags to Riches, just like Dhirubhai.", "Riches one, huat ah!", "Oya, give me the sweethearts.", "Ja, I'll have the rags one.",
    "The lovebirds one, Unlikely Sweethearts, bro.", "Sweethearts, 'cause it's got sweets in it!", "From the rags to the riches, this I want.", "Second Chance would suit an old sinner like me.", "Rags to Riches, we love a glow-up.",
    "Put me down for the chance one.", "Kindly allot Unlikely Sweethearts.", "Last one lor, Second Chance.", "Please, I choose the riches.", "Let's sommer do Second Chance.",
    "I'll have a crack at the first one.", "The raggy one, I pick that.", "My plot will be the Unlikely Sweethearts.", "I rather fancy Rags to Riches.", "Second Chance, redemption arc, let's go.",
    "Not the soppy one, Rags to Riches.", "Second Chance is having more scope, I'll take it.", "I chope the unlikely one.", "Chale, Second Chance be my own.", "I like more the sweethearts story."]
  other_plots: [
    "None of those grab me, got any others?", "What other plots are there? Kindly show.", "All not nice leh, got some more?", "Abeg, bring different plots.", "Ag, give us three new ones.",
    "Yeah nah, what else is on the menu?", "Those are yucky, I want other ones!", "You have another options, please?", "Might I hear a few more, dear?", "These are all mid, reroll.",
    "Shuffle again, mate, they're duds.", "Apart from these three, show something.", "No sweethearts, no riches, read me different ones.", "We've done all those, next lot please.", "I don't like none, change the plots."]
  remarks: [
    "Sweetheart, take your thumb out of your mouth.", "Uncle bought a plot near Hosur.", "Grandad's lost the plot again.", "Use the old rags under the sink.", "Any chance of a cuppa, Ben?",
    "That's Sam's second plate of rice.", "This cake is too rich for me.", "Rain's unlikely tomorrow, they said.", "Eh, your slipper under my chair.", "Who is burning something outside?",
    "My nose is runny.", "I must call to my mother later.", "Is this tablecloth new, Ana?", "Stop cracking your knuckles, bro.", "The pool's gone green again, hey."]
starter:
  choose_starter: [
    "That'd be Maya, she's a total bookworm.", "Ben only, he was reading in the auto.", "Ana lah, she every day read novel.", "Na Sam read last.", "Must be Maya, hey, she read at lunch.",
    "Ben, eh, he had his nose in one this arvo.", "Sam did, he read me The Gruffalo!", "Ana has readed a novel today.", "I believe it was Maya, with her Agatha Christie.", "Ben, if fanfic counts, and it does.",
    "Sam knocked off a thriller at brekkie.", "Ana finished one Chetan Bhagat just now.", "Confirm Maya, just now on the bus.", "Ben was reading Achebe this very morning.", "It's Sam, he read in the taxi.",
    "Ana by a mile, she's never without one.", "Me, Maya, I read my pony book!", "The last was Ben, yesterday in night.", "Young Sam, he had a book at the tea table.", "Ana, she's on like her fifth romantasy.",
    "Reckon Ben's your man.", "Myself Sam, I read one story today.", "Let Ana start, she read most recent.", "It's Maya o, she doesn't drop her book.", "Ja, that's Ben, with his Wilbur Smith.",
    "Sam's the guilty party.", "Ana read one at bedtime, so it's her.", "I am Ana and I read one hour ago.", "The honour goes to Ben, I fancy.", "Maya, literally ten minutes ago.",
    "Not me, that's for sure, it's Sam.", "Undoubtedly Maya, she is the reader among us.", "Ben lor, the rest of us never read.", "Chale, Ana be the one.", "Sam takes it, he was reading on the stoep.",
    "Maya was, out on the deck before tea.", "Ben did, Ben did, I saw him!", "Is Sam who read the last.", "Our Ana, she had a library book this morning.", "Sam, he had to for English.",
    "Give it to Maya, she's halfway through a Winton.", "Most recently it was Ana, I would say.", "Sam read comic just now, so him.", "Please, Ben is the person.", "We all point to Maya."]
  remarks: [
    "Ben, did you ever return my novel?", "Is the newspaper fiction? Feels like it.", "Maya's reading glasses are on the fridge.", "Who last used the bathroom?", "Sam, what's fiction?",
    "Ana, your tea is kept on the table.", "The library near my block closed already.", "Books are too costly these days o.", "Sam came last in the cross-country.", "I want to read more, but never is time.",
    "Flick the heater on, would ya?", "These pakoras have gone soggy.", "Is that your car hooting?", "I've got a plaster on my toe.", "The jacarandas are early this year.",
    "My braces are killing me.", "Eh, move the fan here a bit.", "Who's got the chip dip, cuz?", "Today I walked ten thousands steps.", "Mosquitoes have finished my legs."]
calling:
  call_points: [
    "Three points, thanks, mate.", "I am playing for four points.", "Two only lah.", "Na five points I get.", "Ja, make it three.",
    "Just the one, eh.", "I've got four, 'cause I counted!", "It is two points for me.", "Let me see, that comes to six, dear.", "Five, and I'm not even trying.",
    "Put us down for a lazy two.", "Total is coming to seven.", "This one worth three leh.", "Write four for me, abeg.", "A whole six points, yoh.",
    "Four on the table, bro.", "One, two, three, three points!", "I make five point.", "A modest two, I'm afraid.", "Like, three, that's all I've got.",
    "Half a dozen, read 'em and weep.", "Kindly note five points.", "Add together got eight.", "I'm calling three, please.", "Only one little point, shame.",
    "Two and two, so four all up.", "Five, same as how old I am!", "My cards they make three.", "It says four, if my eyes don't deceive me.", "Seven points, big flex.",
    "I'll chuck down five.", "Two points only I am having.", "Wah, six points sia.", "Chale, give me two.", "I'm going with four, hey.",
    "Reckon that's worth three.", "This card's got a two on it, so two.", "In total are six points.", "Mark me down for one, young man.", "It's a four from me.",
    "A measly one point, worse luck.", "Three plus two, five points, ji.", "How many? Four lor.", "Everything together is seven.", "I play a card of three points."]
  pass: [
    "I'll sit this one out, mate.", "I am passing this time.", "Pass lah, my cards all lousy.", "Abeg, skip me.", "Ag, I'll pass, hey.",
    "Yeah nah, not playing any this go.", "I don't wanna do a turn.", "I don't play nothing now, next person.", "I shall pass, thank you, dear.", "My hand's trash, I pass.",
    "Count me out this round.", "Kindly move to the next player.", "This round I don't play lor.", "Make I pass this one.", "Give me a skip this time.",
    "I'll flag this one, bro.", "Somebody else can have my go.", "I prefer to pass my turn.", "Go on without me this time round.", "Nope, skipping, don't judge me.",
    "I'll let this one go through to the keeper.", "Nothing to play, yaar, pass.", "Cannot play anything, skip me first.", "Please, I'm holding my cards this turn.", "I make pass, sorry."]
  remarks: [
    "Pass the Twisties, Ben.", "I've had three cups of chai already.", "The Boks won by two points.", "Bus number seven still running or not?", "Don't point, it's rude.",
    "I'm four and three quarters!", "My cousin finally passed her driving test.", "Sam, how many points have you got?", "We need to leave by nine, eh.", "I have two brothers and one sister.",
    "Maya, don't show us your cards.", "It's five hundred naira for one egg now.", "What's the point of daylight saving?", "I'll be eighty-eight in June.", "I got six out of ten in the quiz.",
    "Ben skipped school on Friday.", "Is that a six or a nine, Ana?", "One minute, someone is at the door.", "My NTUC points expiring soon.", "There's four sausages left on the barbie.",
    "Ana had five last round, didn't she?", "We drove over Sani Pass in the snow.", "Give me two of those biscuits.", "Three people called me today for nothing.", "Maya's always got good cards, the jammy thing.",
    "Who's been at my shandy?", "Amma is asking if you ate.", "Your cards very sticky leh.", "This chair will soon break.", "The vervets got into the kitchen again.",
    "It's hosing down out there.", "Can I shuffle them after?", "How is called this sauce?", "My thumbs aren't what they were.", "Stop looking at me like that.",
    "Geez, it's muggy tonight.", "Keep your phone on silent, na.", "Got ants on the table!", "Greet your mother for me.", "Your hair looks lekker like that.",
    "Who wants hokey pokey after?", "The doggy did a smell.", "I like very much this song.", "Draw the curtains, would you, pet?", "I can't believe it's Monday tomorrow.",
    "Mind the cord, you'll go a gutser.", "The watchman is on leave again.", "I need to go toilet first.", "Network is so bad in this house.", "Is somebody sitting in this cushion?"]
enhancing:
  "no": [
    "Nah, she's right as is.", "Nothing to add from our side.", "No need lah, good enough already.", "E don do, leave am.", "Ag no, it's lekker like that.",
    "We're all good, eh.", "No, it's finished already!", "Nobody wants add nothing.", "I wouldn't change a word, dear.", "Nah, it's peak already.",
    "No takers, mate.", "It is fine as it is, proceed.", "Don't have, next one.", "Nobody is adding anything o.", "Leave it just so, hey.",
    "Yeah nah, move along, bro.", "I don't wanna and nobody else does.", "Is perfect, we don't touch.", "Let's not gild the lily.", "Crickets, so that's a no.",
    "If it ain't broke, don't fix it.", "No enhancement is required.", "Add some more will spoil one.", "We are okay with it like that.", "Niks from us, carry on.",
    "Not a peep from anyone, keep going.", "Nope, nope, nopety nope.", "No, thanks, we have no more ideas.", "Best leave well enough alone.", "We've got nothing, next scene.",
    "Can't top that, on we go.", "Nobody is interested, yaar, go ahead.", "All shake head, so no lor.", "Chale, we no get anything to add.", "Not this time, my bru.",
    "Everyone's happy to leave it, eh.", "No more bits, do the next one.", "For me no, and for the others also no.", "I think we'll all hold our peace.", "Nah, no notes.",
    "We'll let that one stand, thanks.", "Bas, that much is enough.", "Like that can already, don't touch.", "The scene is complete, please continue.", "No ways, we'd only mess it up.",
    "Sweet as it is, no extras.", "Nobody's got their hand up.", "It don't need more.", "None of us would, thank you kindly.", "Pass, we're all too lazy.",
    "Not a soul, mate, crack on.", "Why to spoil it? Leave it.", "Nobody want lah, faster go next.", "At all, we have nothing to put.", "We pass, all of us."]
  volunteer: [
    "Ben's keen to have a go.", "Ana would like to add something, ji.", "Sam want to add lah.", "Ben get something to add o.", "Ja, Ana's got a bit to put in.",
    "Sam's up for it, eh.", "Me, Ana, I wanna add a bit!", "Ben wants enhance it.", "I believe Sam has a little embellishment, dear.", "Let Ana cook, she's got one.",
    "Ben'll chuck in his two bob's worth.", "Myself Sam, I will enhance.", "Ana got idea, let her.", "Oya, Sam will add pepper to it.", "Ben wants to gooi something in.",
    "Ana's got her hand up, bro.", "Sam wants a turn to make it better!", "I am Ben and I like to add one thing.", "Do let Ana, she's bursting to.", "Sam's gonna, he's got a whole thing.",
    "Over to Ben, he's itching to add to it.", "Ana will put some masala in it.", "Ben lor, he say he can enhance.", "Please, Ana is volunteering.", "Give Sam a chance, he wants to add.",
    "Ana here, I'll jazz it up.", "Ben's going to put a dinosaur in it!", "Yes, Sam has a idea for the scene.", "Young Ben would like a word in that scene.", "Yeah, Ana's jumping in on this.",
    "Put Sam down for an enhancement.", "One small addition is there from Ben.", "This one Sam take, he enhancing.", "Maya would, she's thought of something.", "It's Maya who wants to continue it."]
  remarks: [
    "Would anyone like a Milo?", "Ben, add some more salt to the dal.", "There's no signal in this room.", "Ana volunteers at the SPCA on Saturdays.", "Sam made such a scene at the mall.",
    "Nobody ate my salad, hey.", "Ben would like another sausage.", "What's enhance mean, Daddy?", "No, Ana, the other drawer.", "My phone can enhance old photos, you know.",
    "Sam wants to go toilet.", "I have nothing to wear for the wedding.", "Maya, where did you learn to tell stories?", "Leave the scab alone, Ben.", "I never could add up in my head.",
    "Ana has an idea for Mum's present.", "Anyone going past the dairy later?", "Sam, your hand is in my plate.", "Strewth, that chilli's got a kick.", "The maid is not coming tomorrow.",
    "Wah, the durian smell until here.", "They've brought back light!", "Is the gate closed, boet?", "My togs are still wet.", "I found a raisin in my pocket.",
    "Yesterday I saw first time a kangaroo.", "That reminds me of Dunedin in the fifties.", "My screen's cracked again.", "Top up my glass while you're there.", "Why is the dog barking so much?",
    "Parking coupon expire already or not?", "This malt is not cold.", "I've got crumbs all down my front.", "Carry me, I'm tired.", "Your baby has how many months?"]
drawing:
  "yes": [
    "Yeah, go on, deal us one.", "Please draw on my behalf.", "Can, you help me draw lah.", "Oya, draw am for me.", "Ja, please, pull one for me.",
    "Chur, that'd be great.", "Yes please, get me a good one!", "Yes, you can to draw for me.", "If you'd be so kind, dear.", "Yeah, hit me.",
    "Be my guest, mate.", "Kindly do the needful.", "Draw lor, I lazy.", "Yes please, pick one for me.", "Yebo, do your thing.",
    "Sweet as, you do the honours.", "You do it, my hands are sticky.", "Of course, take a card for me.", "Please do, I can't reach the pack.", "Bet, make it a good one.",
    "Go for it, can't be worse than my last.", "Haan, you only draw.", "Okay, give me a lucky one ah.", "No wahala, go ahead.", "That would be lekker, thanks.",
    "Nah yeah, flick me one.", "Uh-huh, I want a new card!", "I would be thankful if you draw.", "You shall, and bless you.", "Sure, I trust you, kinda.",
    "Ta, saves me getting up.", "Why not, your luck may be better.", "Steady, you draw for me.", "Chale, do am give me.", "Ag ja, why not.",
    "Yes please, bro, load me up.", "Do it, do it, do it!", "Okay, I leave it in your hands.", "That would be a great help with my arthritis.", "Yeah, obviously, I need cards.",
    "Too easy, draw away.", "Most welcome, please take one out.", "Ya, faster draw, I waiting.", "I'll appreciate it, thank you.", "Please man, I'm running low.",
    "Wouldn't say no, eh.", "Yes, 'cause I don't know how.", "Yes, draw, is more fast so.", "By all means, young man.", "Go ahead, manifesting a good one."]
  "no": [
    "Nah, I'm right, thanks.", "No need, I will draw myself.", "I ownself draw can already.", "No, leave am, I go do am.", "Ag no, I'll manage, hey.",
    "Yeah nah, I'll grab my own.", "No, I wanna do it by myself!", "No, thanks, I have enough of cards.", "I'm quite capable, thank you, dear.", "Nah, your luck is cursed.",
    "Hands off, mate, I'll do it.", "Don't take the trouble, I'll manage.", "Don't want lah, my hand okay.", "Please don't, I'm fine as I am.", "Not this time, my bru.",
    "I'm good for cards, eh.", "Don't! It's my job!", "I prefer take it by my own.", "No, don't bother on my account.", "Nope, I got this."]
  remarks: [
    "Maya draws the best horses.", "The Test ended in a draw, yaar.", "The scissors are in the top drawer.", "Ben, draw me a dinosaur!", "Shall I cut the cake now, Ana?",
    "I never win the lucky draw one.", "No, Sam, that's Grandad's chair.", "I must draw cash before the shops close.", "Yes, Ben, I heard the doorbell.", "This okra soup draws well.",
    "Maya, shall I pour for you?", "The evenings are drawing in, aren't they?", "Please, Sam, chew with your mouth shut.", "I have drawing class in Tuesdays.", "Who bent this card?",
    "Ana, go ahead and start the rice.", "Thanks for the lift earlier, Ben.", "Sam did it for me last time, the mowing.", "There's a gecko behind the clock.", "My dupatta is stuck under your chair.",
    "So hot, I sweating like mad.", "Who finished the Fanta?", "The taxis are striking on Monday.", "We're off to the bach at Easter.", "My sandwich has crusts on it.",
    "Your cat is more fat than mine.", "I had a brooch just like that.", "Why is everyone staring at me?", "Bins go out tonight, don't forget.", "Onion prices have shot up again.",
    "Eh, your battery going to die.", "That wedding was something else.", "Shame, he's fallen asleep.", "Somebody's left the tap running.", "I'm getting a pimple, I can feel it."]
ruling:
  "yes": [
    "Too right she did.", "Yes, she very much shared it.", "Got lah, she took Ben's plot.", "She do am, true true.", "Ja, she picked up Sam's, hey.",
    "Yep, she ran with Ana's, eh.", "She did, she did, I heard her!", "Yes, she has took the plot of Ben.", "She most certainly did, dear.", "Yeah, she fully yoinked my plot.",
    "Fair dinkum, she picked it up.", "Definitely, she continued my storyline.", "Ya, confirm she share.", "Yes o, she carried Sam's plot.", "Yebo, that was a share.",
    "Sure did, and nicely too, bro.", "Yes, she borrowed my story!", "Is true, she shared.", "Indeed, and she wove it in beautifully.", "Hundred percent, that's a crossover.",
    "Nah yeah, we'll pay that.", "Haan, give her the credit.", "Can count lah, she used mine.", "Of course, we all heard it.", "She did, fair and square.",
    "Reckon she did, good on her.", "Uh-huh, she did good sharing.", "I think yes, clearly she continued Ana's.", "I'd say she's earned that one.", "Annoyingly, yes, it counts.",
    "Pinched it right off me, she did.", "No doubt about it, she picked it up.", "Obviously what, that one my plot.", "Chale, she share am.", "Ja no, definitely she did.",
    "Yep, clear as day.", "Yes, 'cause Ben's pirate was in it.", "Exactly, she entered in my story.", "Quite so, she took up my thread.", "Facts, she linked it to Sam's.",
    "My oath she did.", "Shared, shared, all are agreeing.", "She got pick up, I saw.", "Yes please, she did exactly that.", "We're all nodding, so yes."]
  "no": [
    "Yeah nah, that was all her own.", "No, she did not share as such.", "Where got? She never share.", "She no share anything.", "Ag no, she stuck to her own.",
    "Not even, bro.", "No, she didn't do sharing!", "No, she don't took nobody's plot.", "I'm afraid she didn't, dear.", "Nah, that's cap, she didn't.",
    "Not a chance, mate.", "Nothing like that happened.", "Don't have lah, her own story only.", "At all, she faced her own plot.", "Aikona, that was no share.",
    "Nah, she paddled her own waka.", "Nuh-uh, she only did her one.", "I think no, was only her story.", "Not that any of us heard.", "Nope, main character the whole time.",
    "Nice try, but no cigar.", "Not at all, she was on her own track.", "Cannot count lah, not the same plot.", "No o, she didn't touch anybody's own.", "Not this time, shame.",
    "Didn't go near ours, eh.", "No, and she's fibbing if she says so.", "She didn't picked up nothing.", "No, she kept to her own knitting.", "Be so for real, she did not.",
    "Tell her she's dreaming.", "Nahi, yaar, that doesn't count.", "Never leh, I was listening.", "For where? She didn't.", "No ways, not even close.",
    "Can't pay that one, sorry, Maya.", "She never, she never!", "Sorry, but is not a share.", "I hardly think so, no.", "Zero sharing happened.",
    "Pig's bum she did.", "It was her own plot only.", "No lah, mention the name only, not counted.", "Please, she did no such thing.", "We're all shaking our heads here."]
  remarks: [
    "Maya, share your chips with your brother.", "Who's picking up Nan from bowls?", "My shares fell again today, yaar.", "Did Maya lock the car?", "That's somebody else's umbrella.",
    "No, Ben, you can't have my pudding.", "Our family plot is behind the church.", "Yes, Sam, there's more in the fridge.", "Ana did her nails, look.", "I picked up a little Hindi in Dubai.",
    "The sandflies are brutal tonight.", "Anybody want bubble tea?", "This stew needs more pepper.", "Eish, my back is sore.", "I can hop on one leg, watch!",
    "What time closes the supermarket?", "Is there a drop more sherry?", "My sister's stolen my hoodie again.", "Someone's car lights are on.", "Close the door, the cooler is running."]
tally:
  call_points: [
    "Twelve all up, mate.", "Mine is totalling to fifteen.", "Got nine only lah.", "Na eleven dey here.", "Ja, I count fourteen.",
    "Seven in the pile, eh.", "I've got ten, that's all my fingers!", "There is eight points in my pile.", "I make it thirteen, dear.", "Eighteen, get on my level.",
    "Not a sausage, zero.", "Nil, my pile is empty.", "Kosong lah, no points.", "Nothing dey there, zero.", "Niks, not a single point.",
    "A big fat duck egg, bro, none.", "I haven't got any at all.", "I don't have no points there.", "Nought, I'm sorry to say.", "Literally zero, don't laugh.",
    "A round dozen, thanks.", "Twenty-one, I have counted twice.", "Add up become sixteen.", "Please, I have six.", "Yoh, twenty-three of them.",
    "Just a measly four.", "Um, five, I've got five points!", "I have counted and they are seventeen.", "Nineteen, if my arithmetic holds.", "Like three, it's so tragic.",
    "Comes to twenty on the dot.", "Two points only are there.", "Wah, twenty-five sia.", "Chale, I get ten.", "Put me down for eleven, hey.",
    "Eight, no, hang on, nine.", "Only one teeny point.", "The sum it makes twenty-two.", "Six and eight, that's fourteen altogether.", "My discard's sitting on thirty."]
  remarks: [
    "There's a pile of washing on my bed.", "Ben, how many did you get?", "It's already ten o'clock, yaar.", "I need two more stamps for free kopi.", "Arsenal dropped three points again.",
    "Don't mix your pile with mine, Sam.", "I can count to a hundred!", "None of these pens work.", "Who's stacking the dishwasher?", "Wrap some cake for the children.",
    "My foot's gone to sleep, dear.", "The maths was never my strong.", "Can we get Maccas on the way home?", "Drive safely, hey, it's misty.", "That was a good laugh, cuz."]
