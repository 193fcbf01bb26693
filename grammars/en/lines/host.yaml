# What the host says. {wake} is the wake word, and {say[command]} a command's first example.
# A line's `.first` form is used the first time it comes up. A line with `one` and `many` goes by its {count}.

all_right: All right.
not_understood: I heard "{text}".
left_out: I left that remark out.
not_kept: I didn't take that down.
broke_off: 'I only got as far as "{text}".'
missed_that: Sorry, I didn't get that.
cannot: I can't do that.
do_not_know: I don't know.
answer: "{answer}"
say_it_so: Try something like "{example}".
reminder: Whenever you're ready.
paused: Paused. Say "resume" when you want me back.
unpaused: I'm back.
goodbye: Goodbye, and thanks for playing.
goodbye.saved: The game is saved. Goodbye.
option: "{name}"
option.seat: "{name} in seat {number}"
sound_alike: "{one} and {other} sound alike to me. You can say seat {a} or seat {b} instead."
unknown.seats: I don't know {text}. You can name {known}.
unknown.games: I don't know {text}. I can host {known}.
unknown.options: I don't know {text}.
recording.on: I'll keep recordings, on this computer only. Anyone can say "{wake}, don't record me".
printed: We'll use your cards.
recording.off: I'll keep the words only.

ask.who: Who is that?
ask.who.relative: Who is {name}?
ask.which: "{options}?"
ask.which_command: Did you mean "{first}", or "{second}"? Say first or second.
ask.did_you_mean: Did you mean "{example}"?
ask.confirm_goodbye: Stop for now? The game stays saved.

help.yes_or_no: Say yes or no.
help.paused: Say "{say[resume]}" to go on.
help.which: Say the name, or "{say[first]}", or "{say[never_mind]}".
help.which_command: Say "{say[first]}", "{say[second]}", or "{say[never_mind]}".
help.always: At any time, say "{wake}" and then "{say[repeat]}", "{say[undo]}", "{say[explain_rules]}" or "{say[goodbye]}".

preference.slower: I'll slow down.
preference.faster: I'll speed up.
preference.louder: I'll speak up.
preference.quieter: I'll keep it down.
preference.limit: That's as far as I go.
preference.be_brief: Brief it is.
preference.explain_more: I'll explain each step.

notice.no_microphone: I can't find a microphone, so type what you would say.
notice.microphone_lost: I've lost the microphone. The game will wait until it's plugged in again.
notice.microphone_silent: The microphone is giving me no sound at all. If it's muted, the game will wait.
notice.microphone_back: I can hear you again.
notice.speaker_lost: I've lost the speaker. I'll keep looking for it.
notice.speaker_back: I've found the speaker.
notice.hearing_failed: I couldn't make that out. Please say it again.
notice.hearing_lost: I've lost the server that I hear with. I'll keep trying it.
notice.hearing_fallback: I'll hear you by myself for now.
notice.hearing_back: The server that I hear with is back.
notice.voice_lost: I've lost the server that I speak with. I'll keep trying it.
notice.voice_fallback: I'll use my own voice for now.
notice.voice_back: The server that I speak with is back.
voice_sample: This is {name}. Our story begins on a dark and windy night.
notice.microphone_off: The microphone is off.
notice.microphone_on: The microphone is on.

refused.nothing_to_undo: There is nothing to take back.
refused.too_few_players: This game needs at least {count} players.
refused.too_many_players: There is room for {count} players at most.
refused.name_taken: There is already a player called {name}. Use a nickname, or add an initial.
refused.utterance_too_long: That is more than {count} characters. Give it to me in smaller pieces.
refused.name_too_long: A name can have {count} letters at most.
refused.number_does_not_fit: I can't use {text} there. It takes a whole number, from 0 to 9999.
refused.nothing_overheard: I have nothing to take down. Say it again.
