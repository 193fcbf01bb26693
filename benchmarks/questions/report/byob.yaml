# Model-written and model-labelled: questions, by the answer that fits. `none` has those that no answer fits.
consecutive: [
  "Can I take the start of this line and the end of that one?", "It says he, can I read it as she?",
  "Mine carries on over the page, is that all right?", "Do the words have to be next to each other?", "Can I drop the boring bit in the middle?",
  "It is allowed to change the order of the words?",
]
swapping_books: [
  "This book's useless, can I grab another one?", "Am I stuck with this one for the whole game?", "Which way do the books get passed?",
  "Why do I have to give Ben my book?", "Do we trade books after every round?", "Can me and Maya both use the same one?",
]
any_text: [
  "I've only got the takeaway menu, will that do?", "Is my Kindle all right?", "Does it have to be a novel?", "Can I use my Pokemon annual?",
  "Would the parish newsletter be acceptable?", "My book is in Polish, this is okay?",
]
without_sight: [
  "Grandma can't make out the print, how can she play?", "I'm blind, so how do I hunt through a book?",
  "Could someone read the pages out for Sam, he can't see them?", "My eyesight's too poor for this, can you search a book for me?",
  "Is there a way to do this with low vision?", "Ana hasn't learned to read yet, what does she do?",
]
length: [
  "Mine's only two words, is that enough?", "Do I have to go all the way to the full stop?", "How much of it am I allowed to read out?",
  "Is there a word limit on these?", "It's about four sentences, is that too much?", "Must it be a complete sentence or a small part will do?",
]
nothing_found: [
  "I've got nothing, what do I do?", "Can I just skip this one, there's nothing that fits?", "The timer went and I'm still looking, am I out?",
  "What if I can't find one in time?", "Ben came up empty, does he still have to read?", "If I just read any old line, could I still get the card?",
]
a_turn: [
  "So what am I looking for in here?", "I've found one, do I shout or put my hand up?", "I've got my book open, now what?",
  "What is it we have to say when we've got something?", "Do I read it straight away or wait to be called?",
  "Kindly explain what I should do with the prompt.",
]
picker_hunts: [
  "I'm the Picker, do I look in my book as well?", "Does Ana just sit there while she's judging?", "Can the person judging put in an answer too?",
  "Do I need my book this round if I'm picking?", "Why doesn't the Picker get to find one?", "The judge also is searching, or only us?",
]
after_calling: [
  "I already said got it, but can I switch to this one?", "Sam's called and he's still flicking through, is that allowed?",
  "Once I shout, am I locked in?", "Can I carry on browsing while the others finish?", "Ooh, I've just seen a funnier one, is it too late?",
  "After calling I must stop searching?",
]
clock: [
  "Is the timer running already?", "How much time do we have to find something?", "What sets off the countdown?", "Are we against the clock here?",
  "Why did it suddenly start counting down?", "Can we take as long as we like if nobody's called?",
]
judging: [
  "Do I pick the funniest or the one that fits best?", "What am I meant to be judging these on?", "Can Maya just choose whichever she fancies?",
  "Is there any criteria for selecting the best phrase?", "Mine doesn't really fit the prompt, could it still get picked?",
  "How do I know which one to give the card to?",
]
reading_order: [
  "Who reads theirs out first?", "How do we decide who's the next Picker?", "I won that one, so am I the judge now?",
  "Does the judging go round to the left or the right?", "When do I get to be the Picker?", "Do we read in the order we found them?",
]
voting: [
  "Mine's obviously the best, can I give it my own vote?", "I don't like any of them, can I abstain?", "It's two votes each, what happens now?",
  "Who am I allowed to vote for?", "Is voting compulsory for everyone?", "Does anyone get a casting vote?",
]
two_winners: [
  "I can't choose between Ben and Ana, can they have one each?", "Do I really have to pick only one?", "Can I call this round a draw?",
  "They were both brilliant, can they share it?", "Can everybody get a card this time?", "It is possible to choose two phrases as the best?",
]
joining: [
  "Dad's just got home, can he jump in?", "I need to head off soon, will that wreck the game?", "Can we deal my flatmate in next round?",
  "If Sam starts now, does he get any cards to catch up?", "Is it all right if I bow out after this one?",
  "My cousin has come just now, she can also play?",
]
target: [
  "Can we say two cards wins, it's getting late?", "Could we play up to ten instead?", "Is there a way to lower the number you need to win?",
  "Can we make the game go on for more cards?", "Do we have to go all the way to the full number of cards?",
  "Any chance of a quicker version tonight?",
]
being_first: [
  "I found mine first, don't I get a point?", "Is there any advantage to being quick?", "Does the fastest person win?",
  "Is it a race, or doesn't it matter who calls first?", "Ben always shouts first, does he get extra for that?", "Any bonus marks for speed?",
]
inventing: [
  "What if I just say something out of my own head?", "Sam made that up, is that allowed?", "Does it really have to be written in there?",
  "Can I bluff and pretend I'm reading?", "I've thought of a better one myself, can I use that?",
  "Can I give my own sentence instead of one from the book?",
]
none: [
  "Do I have to tell everyone the page number?", "Can we write our own prompts?", "Am I allowed to do a silly voice when I read?",
  "Can you steal a card off another player?", "Can I use the same line I used in an earlier round?",
  "Do the books have to be closed before the prompt?", "Are we allowed to use bookmarks?", "Can I give one of my cards to my little brother?",
  "What's an epitaph, exactly?", "Who wrote Pride and Prejudice?", "Have you read Harry Potter?", "How do you pronounce quinoa?",
  "What's the best selling book of all time?", "It says haberdasher here, what's that?", "When did Dickens die?", "Do you like poetry?",
  "What on earth are you reading, Ben?", "Can I borrow that when you've finished it?", "Who's been folding down the corners?",
  "Is this one due back at the library?", "Could somebody put the big light on?", "Didn't they make a film of that?", "Where did I put my glasses?",
  "Ana, is that your coffee on my book?",
]
