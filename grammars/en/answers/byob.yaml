consecutive: It has to be consecutive words, just as they stand. It can run over a page, but not be joined from two places.
swapping_books: Each player keeps their own book, until somebody reaches three cards. Then all the books pass to the left.
any_text: Yes. Any text will do, so bring anything to read.
without_sight: Any text will do, in braille too. If a friend will read yours out, say "{wake}", their name, and "reads for" and yours. Or choose a book file on a phone, and I can search it for you.
length: Any length, from one word to a paragraph, as long as it runs on unbroken.
nothing_found: There's no passing. Open your book anywhere and read a random sentence. It can still win.
a_turn: Look for words that answer the prompt, and shout "I've got it". Read them when I call your name.
picker_hunts: The Picker sits out the hunt and judges. Only in the Democratic variant does the Picker hunt too.
after_calling: No. Once you've called, you stop looking.
clock: There's no clock until somebody first calls "I've got it". That starts it for the others.
judging: The Picker gives the card to whichever phrase they like best.
reading_order: The player on the Picker's left reads first, and picks next.
voting: In the Democratic variant you vote for somebody else, or abstain. The Picker breaks a tie.
two_winners: No, one reader gets the card.
joining: Yes, between rounds. A newcomer starts with no cards.
target: You can. Say "{wake}, play to three cards", or any number. Or call the last round whenever you like.
being_first: No. The first call only starts the clock for the others.
inventing: It has to come from your book, word for word.
