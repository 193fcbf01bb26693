# Model-written and model-labelled, in the form of practice.yaml.

writing:
  call_everyone: ["Right, we're all finished.", "I reckon everyone's ready.", "We're done!", "Okay, all ready here.", "Narrator, everybody has finished writing", "So, um, we're ready.", "Narrator, go ahead, we're all done", "That's everybody."]
  call: ["There, done.", "I've finished.", "Okay, done too.", "Maya is finished. | Maya", "All done here.", "I am ready."]
  take_back_call: ["Wait, not yet.", "No, Sam's not ready. | Sam"]
  score: ["Narrator, read out the scores", "Narrator, what's everybody's score?", "Narrator, who is in front?", "Narrator, how many points do we each have?", "Narrator, let's have the scores"]
  read_story: ["Narrator, would you read the story so far?", "Narrator, what does the story say now?", "Narrator, give us a recap", "Narrator, I've forgotten the story"]
  repeat: ["Narrator, can you say that again?", "Narrator, pardon?", "Narrator, we didn't hear you"]
  undo: ["Narrator, undo it", "Narrator, let's undo the last move", "Narrator, take that last one back", "Narrator, oops, reverse that"]
  redo: ["Narrator, actually, redo that"]
  give_point: ["Narrator, a point for Sam, please | Sam", "Narrator, can Maya have a point? | Maya", "Narrator, add a point to Ben | Ben", "Narrator, give Ana a point, no wait, Sam | Sam", "Narrator, Ana deserves an extra point for style | Ana", "Narrator, Maya, no, Sam deserves a point for bravery | Sam", "Narrator, a bonus point for Ben for trying | Ben"]
  take_point: ["Narrator, subtract a point from Ana | Ana", "Narrator, Ben should lose a point | Ben"]
  join: ["Narrator, Felix is going to play too", "Narrator, Rosa's joining", "Narrator, can Dad play?"]
  leave: ["Narrator, Sam's going home | Sam", "Narrator, Ben left | Ben", "Narrator, remove Maya from the game please | Maya"]
  pause: ["Narrator, let's pause", "Narrator, give us a break for five minutes", "Narrator, pause, pause"]
  slower: ["Narrator, a little slower", "Narrator, you're going too fast for me"]
  quieter: ["Narrator, not so loud", "Narrator, could you be a bit quieter?"]
  explain_more: ["Narrator, please explain things more"]
  help: ["Narrator, what are my options?", "Narrator, what happens now?"]
  explain_rules: ["Narrator, remind us of the rules", "Narrator, can you teach Ana the game?"]
  explain_scoring: ["Narrator, how do I score points?"]
  last_round: ["Narrator, this is going to be the last round", "Narrator, just one more round"]
  end_game: ["Narrator, we want to end the game", "Narrator, stop the game now"]
  from_memory: ["Narrator, Ana's playing from memory | Ana"]
  opt_out: ["Narrator, please don't record Ben | Ben"]
  remarks: ["All ready for Christmas?", "Is anyone done?", "I'm not even close.", "Food's ready, come and get it.", "She's finished with him.", "I'll say when I'm done.", "Ben's done something odd.", "Who finished the milk?", "We're ready when the taxi is.", "Consider it done.", "That narrator's quick.", "What was the score last time?", "Undo your seatbelt.", "Let me finish my tea.", "I'm ready for bed.", "Do we say done?", "Everyone's here now.", "Maya's ready for anything.", "Shh, I'm thinking.", "How do you spell giraffe?", "Did we finish the last one?", "It's the last round of the cup.", "Got milk?", "Pens are in the drawer.", "That's the spirit."]

reading:
  pass: ["Oh, pass.", "I'm passing.", "I think I'll pass."]
  hang_on: ["Just a sec.", "Hold on, hold on.", "Give me a moment."]
  is_it_me: ["Am I next?", "Oh, is it my go?"]
  not_it: ["Narrator, no, that wasn't it", "Narrator, you got my sentence wrong", "Narrator, that's not what she said", "Narrator, don't count that"]
  not_finished: ["Narrator, I'm not finished yet", "Narrator, you cut her off"]
  reassign: ["Narrator, that was Ana, not Maya | Ana, Maya", "Narrator, it was Sam's | Sam"]
  read_again: ["Narrator, Maya would like to read again | Maya"]
  what_was_read: ["Narrator, repeat Maya's sentence | Maya"]
  reword: ["Narrator, replace fell with falls", "Narrator, can you change rain to Ray?"]
  whose_turn: ["Narrator, who goes next?"]
  story: ["The ship would not wait.", "Hold the line!", "Nobody could pass.", "It was over in one second.", "Who goes there?", "Ben said nothing.", "That wasn't it.", "So the story goes.", "Be quiet, said Mum.", "My turn came at dawn.", "Faster, faster!", "Done.", "The end came slowly.", "A narrator appeared.", "He hung on."]

groups:
  "yes": ["Yes indeed.", "Yeah, you got it right.", "Mhm.", "Yep, that's the one.", "That sounds right.", "Agreed.", "Yes, yes.", "Um, yeah, okay."]
  "no": ["Oh, no, that's not it.", "Wrong.", "Nah, not really.", "No, sorry."]
  join_group: ["Sam is with Ben, actually. | Sam, Ben", "Ana goes in with Maya. | Ana, Maya", "Could you add Ana to Ben's group? | Ana, Ben", "No, Sam matches Ana. | Sam, Ana"]
  alone: ["Maya is by herself. | Maya", "I think Ben's is separate. | Ben", "Ben isn't in the group. | Ben"]
  together: ["Ana and Sam are a match. | Ana, Sam", "Put Ben and Sam together. | Ben, Sam"]
  no_groups: ["No, there's no group.", "None of us match."]
  all_match: ["All of them match.", "We're all together."]
  read_all: ["Please read them all back.", "Say them again?"]
  remarks: ["Yeah, well, you would say that.", "Does Sam's count?", "Ana, that was brilliant.", "Hmm.", "Kind of, I suppose.", "Sam's out on Friday.", "No worries.", "Yes Minister was on last night.", "Right you are, then, I'll get the door.", "I thought we all matched.", "Maya's with child.", "They never agree.", "What's a group again?", "Close one.", "Nobody's perfect."]

picking:
  pick: ["The second, please.", "I choose the first one.", "Let's have number two.", "Okay, one.", "I prefer the second one."]
  another_card: ["Could we have a new card?", "Neither of them."]
  remarks: ["I know which I'd choose.", "Those are hard.", "What was the second?", "One moment, my phone.", "Two of us have the same book.", "The first is easier, isn't it?", "Pick a good one.", "Second helpings, anyone?"]

seeking:
  call: ["Okay, I've got it!", "Got one, got one!", "I found something!", "Oh yes, I've got it.", "I have got one.", "Ben found one. | Ben", "Ha ha, got it!", "Me too, I've got it.", "I got mine."]
  call_everyone: ["All of us have got one.", "I think everyone's got it."]
  take_back_call: ["Ana's still looking. | Ana"]
  time_left: ["Narrator, how much time have we got?", "Narrator, time check"]
  what_prompt: ["Narrator, say the prompt again"]
  set_timer: ["Narrator, set the timer for forty five seconds"]
  remarks: ["Have you got it yet?", "I definitely haven't got it.", "Sam hasn't got one.", "I've got a headache.", "Who's got one?", "If you've got it, say so.", "I never get it first.", "Got a bookmark?", "I almost found one.", "You've got to be joking.", "I got it wrong last time.", "This book's got nothing.", "Maya, got one?", "Nearly got it.", "I've got loads of pages to go.", "They found it in a cave.", "Is this one any good?", "I've got it somewhere.", "No one's got it yet.", "I'll get it in a minute."]

judging:
  choose: ["Sam, please. | Sam", "I'm picking Ben. | Ben", "Ana's. | Ana", "Let's go with Ben. | Ben", "Ana, no wait, Sam. | Sam"]
  give_card: ["The point goes to Ana. | Ana", "Ben takes it. | Ben", "Give the card to Sam. | Sam"]
  choose_about: ["The one with the dragon.", "I'm going with the soup one."]
  remarks: ["Ana, you're terrible.", "Was it Ben?", "Vote for me!", "Sam's going to win again.", "I can't breathe.", "Thanks, Ben.", "The soup one made no sense.", "Why not Ana?", "Just pick somebody.", "Oh, Sam, really?"]

choosing:
  play: ["I'm going to play one and three.", "Let's use card one."]
  my_cards: ["Which cards do I have?", "Read my cards, please."]
  pool: ["Remind me what's in the pool."]
  who_is: ["Who's the mayor?"]
  remarks: ["Not Fred again.", "Use the Diner!", "I like this hand.", "Misha would hate that.", "Who's got the Library?"]
