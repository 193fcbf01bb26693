resumed: Welcome back. This is round {round}.
resumed.over: Welcome back. This game is finished.
turn: It's {name}'s turn.
turn.table: It's up to the whole table.
round: This is round {round}.
round.of: This is round {round} of {rounds}.
round.last: This is round {round}, the last.
rounds_set: Round {rounds} will be the last. This is round {round}.
last_round_begins: This is the last round.
players: "{seats}."
points: {one: 1 point, many: "{count} points"}
points.none: no points
score: "{ranks}"
score.none: Nobody has scored yet.
score.rank: {one: "{names} has {points}.", many: "{names} have {points} each."}
score.rank.none: {one: "{names} has {points}.", many: "{names} have {points}."}
score.changed: "{name} now has {points}."
give_time: '{name}, take all the time you need, and say "done" at the end of each reading.'
usual_time: "{name} is back to the usual timing."
renamed: Seat {number} is {name}.
reworded: "Now it reads: {text}"
undone: I took back {step}.
redone: I put back {step}.
change_story: I've erased {part}. Let's take the story somewhere else.
off_the_record: I've erased {part}.
part.title: the title
title_stays: "The title stays: {text}"
recording.deleted: I'll keep the words only. This game's recordings are deleted.
recording.refused: I heard a no, so I'll keep the words only.
recording.is_off: I'm not recording anyone. To start, say "{wake}, keep recordings".
recording.is_on: I'm keeping recordings of everyone's readings. To stop, say "{wake}, stop recording".
recording.is_on.except: I'm keeping recordings of the readings, but none of {names}.
title.none: The story has no title yet.
opt_out: I won't keep any recording of {names}.
opt_in: I'll record {names} from now on.
more_rounds: We'll keep going.
winners: {one: "{names} wins, with {points}!", many: "{names} share the win, with {points} each!"}
titled: "The title is: {text}"
recap.untitled: A game of {game}
recap.byline: By {names}.
story.part: "{text}"
story_says: "The story says: {text}"
story_says.nearest: "The nearest I can find is: {text}"
do_not_know.story: I don't know. I can't find that in the story.
what.title: the title
result.most_points: "It went to {names}, for having the most: {points}."
result.fewer_points: "{name} had {points}."
games: {one: 1 game, many: "{count} games"}
overall: {one: "{names} is ahead tonight, having won {wins} of {games}.", many: "{names} are level tonight, each having won {wins} of {games}."}
overall.none: Nobody has won a game yet tonight.
story.none: There is no story yet.

ask.confirm_last_round: This will be the last round. All right?
ask.make_it_last: Shall this be the last round?
ask.is_that_it: Was {which} {what}?
which.latest: that
which.earlier: what you said before that
ask.confirm_erase: Shall I erase {part} for good?
ask.confirm_no_recordings: Shall I stop recording, and erase this game's recordings for good?
ask.confirm_opt_out: Shall I stop recording {names}, and erase their recordings for good?
declined.confirm_erase: I've erased nothing.
declined.confirm_no_recordings: The recordings stay as they are.
declined.confirm_opt_out: The recordings stay as they are.
ask.confirm_end: End the game now?
ask.confirm_another_game: Leave this game and start another? It stays saved.
ask.title: {one: "{names}, give the story a title.", many: "{names}, agree on a title, and one of you say it."}
ask.offer_recap: Shall I read you the whole story?
ask.over: Say "play again", or "goodbye".
ask.over.first: Thanks for playing. Say "read the story", "play again", or "goodbye".

help.title: Say the title after the chime, or "{say[pass]}".
help.recap: Say "{wake}" and then "{say[pause]}", "{say[next]}", "{say[back]}" or "{say[stop]}".
help.recap_paused: Say "go on", "{say[next]}", "{say[back]}" or "{say[stop]}".
help.confirm_last_round: Say yes or no.
help.confirm_end: Say yes or no.
help.offer_recap: Say yes or no.
help.over: Say "{say[read_story]}", "{say[another_game]}", or "{say[goodbye]}".
help.always: >-
  At any time, say "{wake}" and then "{say[repeat]}", "{say[undo]}", "{say[score]}", "{say[read_story]}",
  "{say[explain_rules]}" or "{say[end_game]}".

# How undo names a move. The `.seat` form is used where the move is about one player.
step.Overrule: the change to the score
step.Overrule.seat: the change to {name}'s score
step.Rename: the change of name
step.GiveTime: the change of timing
step.SetRounds: the number of rounds
step.CallLastRound: the call about the last round
step.EndGame: ending the game
step.GiveTitle: the title
step.Reword: the change of wording
step.Erase: the erasing, but the words stay gone

refused.not_in_this_game: That isn't part of this game.
refused.not_playing: They aren't in the game right now.
refused.no_points_to_take: "{name} has no points to lose."
refused.game_over: The game is over.
refused.rounds_played: We are in round {round} already.
refused.not_over: The title comes when the game is over.
refused.nothing_to_redo: There is nothing to put back.
refused.nothing_to_erase: There is nothing to erase.
refused.not_the_latest: That isn't the latest one. For an earlier one, type "tabletale correct" on this computer afterwards.
refused.already_erased: That is erased already, and nothing new has been told since.
refused.nothing_would_be_left: That is the whole of it. To drop it, say "{wake}, that wasn't it".
refused.word_not_found: I can't find that word in what was read.
refused.no_result_yet: The game isn't over yet.
refused.whose_point: Tell me whose point to move, and to whom.
story_copy: It's saved on this computer. Type "tabletale recap" there, to make a storybook or a sound file of it.
