# The answers to questions about the rules, by name. Their questions are in benchmarks/questions.
privacy: I keep the story's words on this computer, and your voices only if you agreed. Table talk is never kept, and nothing goes online.
saving: Yes. Every move is saved, and I'll offer to go on with it next time.
wake_word: Just answer when I ask you something. For anything else, start with "{wake}".
screen: No. I say everything aloud, so nobody needs a screen.
mishearing: Say "{wake}, undo" to take back the last move. I can also change a word that I misheard.
outtakes: They are the sentences that were read, and didn't join the story.
