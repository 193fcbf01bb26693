joined: Welcome, {name}. You're in seat {number}.
left: Goodbye, {name}.
will_join: "{name} is in for the next round."
will_leave: "{name} leaves after this round."
step.Join: the new player
step.Leave: the goodbye
step.Leave.seat: "{name} leaving"
change_players: Say "{wake}, the players are", and then everyone's name. Or say "{wake}, new game" to start afresh.
ask.seat_these: "{names}, and nobody else?"
where_seated: The seats keep their order for this game, with newcomers last. I call each of you by name.
welcome_back: Welcome back, {name}.
ask.is_back: Is that {name}, back in the game?
