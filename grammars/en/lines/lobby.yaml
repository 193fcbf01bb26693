welcome: Hello.
welcome.first: Hello, and welcome to Tabletale. To get my attention, start with "{wake}".
about_game: "{about}"
player_limits: "{game} is for {fewest} to {most} players."
same_players: "{names}."
undone.lobby: I took that back.

ask.idle: Tabletale is ready. Say "{wake}, let's play".
ask.resume_game: Shall we go on with the game of {game} with {names}?
ask.which_game: "What shall we play: {games}?"
ask.that_game: "How about {game}?"
ask.who_plays: Who is playing, clockwise?
ask.who_plays.first: Who is playing? After the chime, say the names, going clockwise.
ask.roster: I have {names}. Is that everyone?
ask.roster.more: "{names}. Who's next?"
ask.is_a_player: {one: "Is {names} a player?", many: "Are {names} players?"}
game_chosen: "{game} it is."
recording.unclear: To be sure, may I keep recordings? Just yes or no.
ask.recording: May I keep recordings of your readings, for the recap?

help.idle: Say "{wake}, {say[lets_play]}".
help.resume_game: Say yes to go on with it, or "{say[new_game]}".
help.which_game: Say the name of a game, or "{say[explain_rules]}".
help.recording: Recordings stay on this computer, and let the recap use your own voices. Say yes or no.
help.who_plays: Say all the names, going clockwise, or one at a time.
help.roster: Say another name, or "change", the wrong name, "to", and the right one. You can also spell a name, or say "{say[start_over]}" or "{say[everyone_is_seated]}".

refused.no_game_yet: Choose a game first.
refused.no_last_game: I have no earlier game to go by.
not_printed: We'll use my cards.
about_recordings: They stay on this computer, so that the recap can be in your own voices. Table talk is never kept.
recording.not_yet: I'll keep the words only. To record the others, say "{wake}, don't record" and your name, and then "{wake}, keep recordings".
