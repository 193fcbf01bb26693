# Model-written and model-labelled: questions from people who have lost track.

which_game:
  explain_rules:
    - "Narrator, what's the Smalltown one about?"
    - "What's the book one about?"
    - "Narrator, eh, what is Same Page, exactly?"
    - "What do you do in Smalltown Tales?"
    - "Narrator, what happens in the book game?"
    - "What's the difference between them?"
    - "Narrator, tell us a bit about each."
    - "Never heard of Same Page, what is it?"
writing:
  who_plays:
    - "Narrator, is Sam still in the game?"
    - "Narrator, is Ben playing or not?"
    - "Narrator, have you still got Ana down as playing?"
    - "Narrator, did you add Maya?"
    - "Narrator, am I in this game?"
    - "Narrator, how many of us have you got?"
    - "Narrator, is Sam in or out?"
    - "Narrator, did you take Ben off the list?"
  leave:
    - "Narrator, Sam's going upstairs, he's done playing."
    - "Narrator, Ben's off to bed, he's finished for the night."
    - "Narrator, Ana's gone home, she's done."
    - "Narrator, Sam left a minute ago."
    - "Narrator, Ben has had enough, he's off to watch the match."
  last_sentence:
    - "Narrator, what was the sentence again? I didn't hear it."
    - "Narrator, what's the sentence we're carrying on from?"
    - "Narrator, which sentence are we following?"
    - "Narrator, what was the line again?"
    - "Narrator, say the sentence once more for my dad."
    - "Narrator, where has the story got to? Just the last line."
    - "Narrator, could you give Ana the sentence again?"
    - "Narrator, what was the opening again?"
  score:
    - "Narrator, who came in second?"
    - "Narrator, who came last?"
    - "Narrator, who was runner-up?"
    - "Narrator, how many did Ben end up with?"
    - "Narrator, where did I finish?"
    - "Narrator, what did Ana get in the end?"
confirming:
  "yes":
    - "Yes, it's a school night."
    - "Yeah, we've all got work in the morning."
    - "Aye."
    - "Aye, go on."
seeking:
  ask_rules:
    - "Narrator, do I look too, or am I just the judge?"
    - "Narrator, does the picker search as well?"
    - "Narrator, my book's in French, may I translate it?"
    - "Narrator, what do I do while they're looking?"
choosing:
  read_story:
    - "Narrator, what's happened so far? I was at the toilet."
    - "Narrator, I missed a bit, catch me up."
    - "Narrator, what has gone on up to now?"
    - "Narrator, fill me in on the story, I was getting drinks."
  topics_left:
    - "Narrator, what am I meant to be covering again?"
    - "Narrator, what are we supposed to work into the story?"
    - "Narrator, what's still to be ticked off?"
    - "Narrator, what does the plot want from us next?"
    - "Narrator, which bits haven't we done?"
  my_cards:
    - "Narrator, which of them are activities?"
    - "Narrator, which of my cards is a character?"
    - "Narrator, have I got a setting?"
    - "Narrator, do I hold an enhance card?"
    - "Narrator, did I get Fred or not?"
    - "Narrator, what types are my cards?"
  plotline:
    - "Narrator, Ben should be qualified, he picked up on that plot."
    - "Narrator, Sam should qualify for that."
    - "Narrator, mark Ana as qualified."
    - "Narrator, Ben carried on somebody else's storyline."
    - "Narrator, I'm picking up someone else's plot, by the way."
    - "Narrator, Maya qualifies, she followed on from the last scene."
    - "Narrator, I'm building on another player's story."
  pass:
    - "I've nothing, I'll just pass."
    - "Nothing from me, I'll pass this time."
drawing:
  "yes":
    - "Fine, just draw."
    - "Oh, just draw them for me."
