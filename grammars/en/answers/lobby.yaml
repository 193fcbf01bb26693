easiest: Same Page is the simplest, and a child who can't write can say their sentence aloud.
equipment: Same Page needs pen and paper, and Bring Your Own Book something to read. For Smalltown Tales I deal the cards.
without_sight: All three can be played by ear. I read your cards aloud, you can play Same Page from memory, and I can hold an e-book for you.
player_limits: Same Page is for 3 to 10, Bring Your Own Book for 3 to 8, and Smalltown Tales for 2 to 4.
quickest: None has a set length. For a short game, call the last round whenever you like.
most_acting: Smalltown Tales, where you tell whole scenes in your own words.
