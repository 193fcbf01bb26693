answers:
- asks: [can it come from two different pages, can I skip words in the middle, can I join two bits together, can I change a word to make it fit, does it have to be in one piece, may I leave a word out, can I stitch two sentences together]
  answer: It has to be consecutive words, just as they stand. It can run over a page, but not be joined from two places.
- asks: [can I use a different book, can I swap my book, when do we swap books, why are we passing books, can two people share a book]
  answer: Each player keeps their own book, until somebody reaches three cards. Then all the books pass to the left.
- asks: [does a magazine count, is a recipe book okay, does a cookbook count, can I read from my phone, can I use the back cover, what kind of book do we need, can I use a newspaper or a manual, does this count as a book, can my book be in another language, may I translate it, does a timetable or a chart count as a book, is a comic allowed, can I use the cereal box, does it have to be a real book, can I use an e-book]
  answer: Yes. Any text will do, so bring anything to read.
- asks: [what if somebody can't see to read a book, how does a blind player take part, what can he do if he can't read, can I use something I know by heart]
  answer: Any text will do, in braille or read out by a friend. Or choose a book file on a phone, and I can search it for you.
- asks: [can it be just one word, how long can the phrase be, does it need to be a full sentence, can I read a whole paragraph, can I start in the middle of a sentence, is half a sentence okay, can I use a chapter title or the index]
  answer: Any length, from one word to a paragraph, as long as it runs on unbroken.
- asks: [what if I don't find anything, what happens if I pass, what if time runs out, can a random sentence win, what if there's nothing in my book, what happens if nobody finds one, do I have to read something]
  answer: There's no passing. Open your book anywhere and read a random sentence. It can still win.
- asks: [how do I take a turn, what do I do on my turn, what are we supposed to do now, what do I do when I find one, what are we meant to be doing]
  answer: Look for words that answer the prompt, and shout "I've got it". Read them when I call your name.
- asks: [does the judge look too, does the picker get to play, can the judge win the card]
  answer: The Picker sits out the hunt and judges. Only in the Democratic variant does the Picker hunt too.
- asks: [am I allowed to keep looking after I've called, can I change my phrase, what if I find a better one]
  answer: No. Once you've called, you stop looking.
- asks: [when does the timer start, how long do we get, is there a time limit, why is there a clock]
  answer: There's no clock until somebody first calls "I've got it". That starts it for the others.
- asks: [how does the judge decide, does it have to be funny, what makes a good answer, does it have to make sense]
  answer: The Picker gives the card to whichever phrase they like best.
- asks: [who judges next, who picks after this, does the winner pick next, what order do we read in]
  answer: The player on the Picker's left reads first, and picks next.
- asks: [can I vote for myself, what if the vote is tied, how does voting work, do I have to vote]
  answer: In the Democratic variant you vote for somebody else, or abstain. The Picker breaks a tie.
- asks: [can the judge pick two winners, can I give the card to both, can we split the card, can they both win, can two people win a round, can it be a tie]
  answer: No, one reader gets the card.
- asks: [can somebody join halfway through, can people leave early, can we add a player later]
  answer: Yes, between rounds. A newcomer starts with no cards.
- asks: [can we make it first to three, can we play to fewer cards, can we play a shorter game, can we change the target]
  answer: I can't change the cards needed to win, but you can call the last round whenever you like.
- asks: [do I get anything for being first, is there a bonus for finding one quickly]
  answer: No. The first call only starts the clock for the others.
