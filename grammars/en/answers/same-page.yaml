passing: Say "pass" in your turn. You sit that round out and score nothing, but lose no points. If all pass, the round is written again.
a_turn: Write the story's next sentence in secret. When I call your name, read it after the chime.
length: One sentence, of any length.
spelling: Only the meaning counts. Sentences match when much the same thing happens, whatever the words or the spelling.
conferring: No conferring. Everyone writes their own, in secret.
no_match: Then nobody scores, and the first sentence that was read joins the story.
tie: Groups that tie for biggest all score. Players who tie at the end share the win, and give the title together.
which_sentence: Of the biggest group's sentences, the first that was read joins the story. Somebody who reads early or late keeps their usual place for this.
from_memory: No need to write it. Say "{wake}", your name, and "plays from memory", and you will speak before the others.
rounds: There's no set number. It ends when half of the scoring sentences say "The End", or when you call the last round. The most points wins.
no_clock: There's no clock. I'll wait until you tell me you're ready.
reading_order: You read clockwise, and each round starts one seat further on.
prize: The winner gives the story its title.
aim: Write anything you like, but you score by writing the same as the others.
overruling: The table has the last word. Tell me who goes with whom, or who is alone.
joining: Yes, between rounds. A newcomer starts with no points.
the_end: It ends the game only if at least half of the scoring sentences have it. By itself it makes no match.
no_point: Only the biggest group of matching sentences scores, however good the others are.
penalty: No. If you're not in the biggest group, you just score nothing that round.
rewriting: You write before anyone reads, so read what you wrote.
