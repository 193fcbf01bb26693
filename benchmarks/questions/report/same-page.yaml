# Model-written and model-labelled: questions, by the answer that fits. `none` has those that no answer fits.
passing: [
  "My mind's gone blank, can I sit this one out?", "I've got nothing, what do I do when you get to me?",
  "Is it allowed to not give a sentence this time?", "Can Maya miss a go, she's feeding the baby?", "Does passing cost me anything?",
  "Suppose not one of us comes up with a sentence, what then?",
]
a_turn: [
  "Sorry, I wasn't listening, what am I doing?", "So I just write what happens next?", "What goes on this bit of paper, dear?",
  "When you say my name, what do I do?", "Do I start reading before the ding or after?", "Can you explain me what I must do in my turn?",
]
length: [
  "Is three words enough?", "Mine's turning into a paragraph, is that okay?", "Is it just the one sentence or can I do a few?",
  "How much are we meant to write?", "Is there any maximum number of words?", "Ben's goes on for five lines, is that too long?",
]
spelling: [
  "I said dog and she said puppy, does that still match?", "I'm a terrible speller, will that count against me?",
  "How close do the sentences have to be?", "My English grammar is not so good, it is a problem?",
  "Is it the same idea or the same wording that counts?", "What if I spell dinosaur wrong?",
]
conferring: [
  "Can me and Ana agree on what to put?", "Sam's peeking at my paper, is he allowed?", "Are we supposed to cover up what we write?",
  "Can I give the others a little hint?", "We can discuss among ourselves first, no?", "Can I do mine together with Daddy?",
]
no_match: [
  "What if we all put something totally different?", "None of those were alike, so what happens?", "Does anyone score when no two are the same?",
  "How does the story carry on if there's no match at all?", "So nobody matched anybody, is the round just wasted?",
  "If everybody has a different idea, then what?",
]
tie: [
  "It's two against two, so which pair scores?", "What if me and Ben finish on the same score?", "Is there a tiebreaker at the end?",
  "Three said one thing and three said another, who gets the points?", "Can you have joint winners?", "What happens when both groups are equal?",
]
which_sentence: [
  "We both matched, so whose version do you keep?", "How come Ana's went in the story when mine was the same?",
  "Which one actually becomes the next line?", "Do you take the best worded one out of the group?",
  "Three of us said it, do all three go in the story?", "Why does the story have Ben's words in it instead of my words?",
]
from_memory: [
  "My hands are too shaky for writing, love.", "Sam's only four, can he just tell you his?", "We're a pencil short, can I just remember mine?",
  "Is writing compulsory or can I do it orally?", "I've broken my wrist, so how do I play?", "Can I just think of it and not bother with paper?",
]
rounds: [
  "How many more of these are we doing?", "Is it first to ten or something?", "Are we nearly finished, I've a bus to catch?",
  "Is there a fixed number of rounds?", "How long does this usually go on for?", "How many sentences till the story's done?",
]
no_clock: [
  "Are we being timed?", "I'm a slow writer, will you wait for me?", "How many seconds do we get to think?",
  "Is a buzzer going to go off while I'm still writing?", "Can I take my time over this one?", "How much time is given for writing?",
]
reading_order: [
  "Which way round the table do we go?", "Is it always Maya who starts?", "Why was I first last time and last this time?",
  "Do we read in any order we like?", "Will I ever get to read first?", "It goes clockwise or the other way?",
]
prize: [
  "Do I get anything if I win?", "What are we playing for, exactly?", "Who gets to name the story?", "Is there some reward for coming first?",
  "So is it just bragging rights for the winner?", "Do we all pick the title or just whoever wins?",
]
aim: [
  "Should I go for the obvious thing or something clever?", "So I'm trying to guess what everyone else will put?", "Can I put a dragon in it?",
  "Is it good or bad to have the same as somebody?", "What is the objective, to be creative?", "Am I allowed to write something completely daft?",
]
overruling: [
  "What if we think two of them match and you don't?", "Is your decision final?", "Can we challenge how you've grouped them?",
  "Who has the last say on whether they're the same, you or us?", "I reckon mine belongs with Ben's, can I appeal?",
  "Are we allowed to move somebody to a different group?",
]
joining: [
  "My sister's just turned up, can she play?", "I have to go at nine, can you carry on without me?", "Is it too late for Grandpa to join in?",
  "If Ana comes in now, what score does she start on?", "Can I drop out of the game and go to bed?",
  "One more friend is coming later, we can include him?",
]
the_end: [
  "If I put The End, does it stop right there?", "How many of us need to write The End?", "Me and Sam both put The End, is that a match?",
  "Is it too early to stick The End on mine?", "Maya said The End, so why are we still going?", "Can I write just The End and nothing else?",
]
no_point: [
  "I matched with Ben, so where's my point?", "Mine was the funniest, how come it got zero?", "Hey, why did they score and I didn't?",
  "Doesn't our pair get anything just because there's three of them?", "Why no marks for me this round?", "That's not fair, why didn't Nana get one?",
]
penalty: [
  "Do I go down a point if I'm the odd one out?", "Can my score go negative?", "Is there negative marking?",
  "Do you get punished if yours is different?", "You won't take points off me for a bad guess, will you?",
  "Does it cost me anything to be on my own?",
]
rewriting: [
  "Now I've heard Ana's, can I do mine again?", "Do I have to read exactly what I put down?",
  "Ben's crossing his out while we're reading, is that allowed?", "Can I tweak it a bit when it gets to me?",
  "Is it too late to change my answer now they've started reading?", "Can I say something different from what's on my paper?",
]
none: [
  "Do we need a fresh sheet of paper every round?", "Can we swap seats between rounds?", "Can the little ones have a head start on points?",
  "Is there a double points round?", "Do we hand our papers in afterwards?", "Is there a joker we can play?", "Do I have to stand up to read?",
  "Can we bet on who's going to match?", "What does ominous mean?", "Do penguins have knees?", "Do you think our story's any good?",
  "What's another word for big?", "Who wrote Treasure Island?", "Is a tomato a fruit?", "What's the longest novel ever written?",
  "How far away is the moon?", "Has anyone got a pencil sharpener?", "Ben, how did you know I'd put that?",
  "Is that a seven or a one you've written?", "Why is it always pirates with you, Sam?", "Can you pass the crisps?",
  "Is there one L or two in travelling?", "Who's kicking the table?", "What are you giggling at, Maya?",
]
