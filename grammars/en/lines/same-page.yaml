title: Same Page
also_called: [on the same page, same page game]
keywords: page, sentence, write, pencil
blurb: In Same Page, everyone writes the next sentence of a story, and you score by thinking alike.
rules: >-
  Each round, everyone secretly writes the story's next sentence, and then you read them aloud in turn. Sentences that
  say much the same thing form a group. The biggest group scores, and one of its sentences joins the story. You can also
  ask me how to score, what counts as a match, or how the game ends.
rules.scoring: >-
  Everyone in the biggest group gets a point, and if groups tie, they all do. The first of their sentences to be read joins
  the story. With no groups nobody scores, and the round's first sentence goes in. The most points wins.
rules.which_sentence: >-
  The story takes the first of the scoring sentences, going round the table from the round's starter. Speaking early, as from memory, doesn't change that. To put other words there, wait until the
  round has scored. Then say "{wake}, change the last sentence to", and then the words.
ask.their_sentence: The last sentence that was read is {name}'s. Shall I change that one?
rules.groups: >-
  Two sentences match when much the same thing happens in both, whatever the words. Be generous. I make a guess,
  and the table has the last word.
rules.ending: >-
  Add "The End" to your sentence when the story feels finished. If at least half of the scoring sentences have it,
  the game is over, and the winner gives the title. You can also call the last round at any time.

introduction: ""
introduction.first: Same Page. With {names}. You score by writing what the others write.
opening: "Our story begins: {text}"
story_so_far: "The story had got to: {text}"
previously: "Previously: {text}"
recap.outtakes: Outtakes from round {round}
story_goes_on: "The story goes on: {text}"
story_ends: "The story ends: {text}"
how_to_end: ""
how_to_end.first: When the story feels finished, add "The End" to your sentence.
the_end: '"The End", for {name}.'
what.reading: your sentence
what.retelling: your sentence
what.opening: the opening
last_scored: The last round's points went to {names}, for the biggest group.
last_scored.yes: Yes, {name} scored.
last_scored.no: No, {name} didn't score.
last_scored.none: Nobody scored last round, because there were no groups.
part.opening: the opening
part.reading: {one: "{names}'s sentence", many: "the sentences of {names}"}
part.round: the last round's sentences
passed: "{name} passes."
step.SitOut: the pass
step.SitOut.seat: "{name}'s pass"
refused.somebody_must_write: Somebody has to write.
all_passed: Everyone passed, so we'll write that one again.
referee.host: I'll referee.
referee.plays: "{name} referees, and writes too."
referee.sits_out: "{name} referees, and sits out."
from_memory: "{name} will speak first each round."
from_paper: "{name} will read in the usual order."

group: "{names} together"
groups: I have {groups}.
groups.and: ", and "
groups.quoted: I have {names} together, on "{text}".
groups.quoted.more: And {names}, on "{text}".
groups.none: I have no groups.
groups.none.first: I have no groups of matching sentences.
groups.all: I have everyone together.
groups.alone: "{name} has no match: {text}"
ask.add_to_group: Does it go with {names}?
disputed: Not everyone agrees.
no_clock: Same Page has no clock. I wait until you're all ready.
regrouping: Back to the groups of round {round}.
scored: A point each for {names}.
scored.tie: ""
scored.tie.first: The groups tie, so the earliest of their sentences goes in.
scored.all: A point for everyone!
scored.none: No points.
scored.none.first: No points, so the first sentence goes in.
ending_outvoted: Too few of you wrote "The End".

ask.opening: Say the opening sentence after the chime.
ask.retelling: "{name}, give us a different sentence."
ask.writing: Write the next one.
ask.writing.first: Write the next sentence, and tell me when you're ready.
ask.groups: Right?
ask.groups.first: You can correct me with something like "{example}". Have I got it right?
ask.who_matches: Who matches?
ask.who_matches.first: Who matches? Name them, or say "no groups".
ask.did_it_end: '{name}, did you close the story with "The End"?'
ask.whose_end: Was that the end of {name}'s sentence?

help.opening: Say the story's first sentence after the chime.
help.retelling: Say a sentence to take the erased one's place, or "{say[pass]}".
help.writing: Everyone is writing the next sentence. Say "{say[call]}" when you have yours, or "{say[call_everyone]}" when you all do.
help.refereeing: I'm comparing the sentences. The groups come next.
help.groups: Say yes, or "{say[join_group]}", "{say[alone]}", "{say[no_groups]}" or "{say[read_all]}".
help.who_matches: Name the players who match, or say "{say[no_groups]}", "{say[all_match]}" or "{say[read_all]}".
help.reading: Read your sentence after the chime, or say "{say[pass]}". If I got the last one wrong, say "{wake}, {say[not_it]}".

step.Call: the last "done"
step.Call.seat: "{name} being done"
step.DrawOpening: the new opening
step.AskForOpening: the call for your own opening
step.Retell: that sentence
step.AppointReferee: the change of referee
step.PlayFromMemory: the change of reading order
step.ProposeGroups: the groups
step.SetGroups: the change to the groups
step.JoinGroup: the change to the groups
step.FormGroup: the change to the groups
step.ConfirmGroups: the round's score
step.Regroup: the regrouping

refused.not_writing: We aren't writing right now.
refused.not_grouping: The groups come after everyone has read.
refused.no_groups_yet: Tell me who matches first.
refused.no_sentence: "{name} has no sentence this round."
refused.in_two_groups: "{name} can only be in one group."
refused.same_player: A group takes two different players.
refused.nothing_to_regroup: I can only regroup a round between its score and the next reading.
refused.story_has_begun: The opening can only change before the first readings.
refused.no_more_openings: I have no more openings. You can say "{wake}, we'll write our own opening".
refused.nothing_to_retell: No sentence is missing.
refused.needs_an_opening: The story needs an opening.
refused.mid_round: The referee can change between rounds.
