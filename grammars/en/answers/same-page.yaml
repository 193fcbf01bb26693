answers:
- asks: [what happens if I pass, can I skip a round, what if I can't think of anything, what if I haven't written anything, what if everyone passes]
  answer: Say "pass" in your turn. You sit that round out and score nothing, but lose no points. If all pass, the round is written again.
- asks: [how do I take a turn, what do I do on my turn, what are we supposed to write, what do we do now, what are we meant to be doing]
  answer: Write the story's next sentence in secret. When I call your name, read it after the chime.
- asks: [how long does my sentence have to be, can I write two sentences, is there a word limit, can it be really short]
  answer: One sentence, of any length.
- asks: [does spelling matter, is it a problem if the grammar is wrong, do the words have to be exactly the same, does it have to match word for word]
  answer: Only the meaning counts. Sentences match when much the same thing happens, whatever the words or the spelling.
- asks: [are we allowed to talk while we write, can we confer, can I look at someone else's, do we keep them secret, can we work in pairs]
  answer: No conferring. Everyone writes their own, in secret.
- asks: [what if nobody matches, what happens if there are no groups, what if all the sentences are different]
  answer: Then nobody scores, and the first sentence that was read joins the story.
- asks: [what if two groups are the same size, what if there's a tie, what if we draw, can two people win, can they both win]
  answer: Groups that tie for biggest all score. Players who tie at the end share the win, and give the title together.
- asks: [whose sentence goes into the story, how do you choose which sentence goes in, why did you use that sentence and not mine]
  answer: Of the biggest group's sentences, the first that was read joins the story.
- asks: [do I have to write it down, she can't write, can she just say hers, can I keep it in my head, what if I have no pen]
  answer: No need to write it. Tell me who plays from memory, and they speak before the others.
- asks: [how many rounds are there, how long does the game last, how much longer will this take, how many points do you need to win]
  answer: There's no set number. It ends when half of the scoring sentences say "The End", or when you call the last round. The most points wins.
- asks: [is there a time limit, how long do we have to write, give us a few more minutes, do we have to hurry]
  answer: There's no clock. I'll wait until you tell me you're ready.
- asks: [who reads first each round, what order do we read in, does the order change]
  answer: You read clockwise, and each round starts one seat further on.
- asks: [what does the winner get, is there a prize, who chooses the title]
  answer: The winner gives the story its title.
- asks: [are we supposed to be funny or to match, what's the aim, are we trying to write the same as everyone else, do I want to be original, does it have to make sense, can I bring in a new character]
  answer: Write anything you like, but you score by writing the same as the others.
- asks: [what if we disagree with your groups, can we overrule you, who decides what matches]
  answer: The table has the last word. Tell me who goes with whom, or who is alone.
- asks: [can somebody join halfway through, can people leave early, can we add a player later]
  answer: Yes, between rounds. A newcomer starts with no points.
- asks: [what if only one person writes The End, when can I write The End, does The End count as a match]
  answer: It ends the game only if at least half of the scoring sentences have it. By itself it makes no match.
- asks: [why don't I get a point, why didn't mine score, why did I get nothing]
  answer: Only the biggest group of matching sentences scores, however good the others are.
- asks: [can you lose points, is there a penalty for not matching]
  answer: No. If you're not in the biggest group, you just score nothing that round.
- asks: [can I change mine after hearing the others, can I rewrite my sentence]
  answer: You write before anyone reads, so read what you wrote.
