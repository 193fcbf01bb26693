play_on: One more round, then.
step.PlayOn: the extra round
