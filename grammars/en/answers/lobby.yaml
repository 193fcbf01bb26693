answers:
- asks: [which is best for children, which game is easiest, what do you recommend for beginners, can a young child play, which should we try first]
  answer: Same Page is the simplest, and a child who can't write can say their sentence aloud.
- asks: [do we need any equipment, do we need pens and paper, what do we need to play, do we need cards or books]
  answer: Same Page needs pen and paper, and Bring Your Own Book something to read. For Smalltown Tales I deal the cards.
- asks: [can a blind person play, do any of these need sight or reading, which works if I can't see, is there one where I don't have to read anything, I'm blind so which can I play]
  answer: All three can be played by ear. I read your cards aloud, you can play Same Page from memory, and I can hold an e-book for you.
- asks: [how many people can play, how many players do we need, which works with two of us, which suits a big group]
  answer: Same Page is for 3 to 10, Bring Your Own Book for 3 to 8, and Smalltown Tales for 2 to 4.
- asks: [how long do they take, which is the quickest, which game is shortest, which one is fastest, which can we fit into half an hour]
  answer: None has a set length. For a short game, call the last round whenever you like.
