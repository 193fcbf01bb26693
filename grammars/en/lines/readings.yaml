ask.reading: "{name}."
ask.reading.first: "{name}, read yours after the chime."
ask.reading.again: Your turn, {name}.
ask.reading_on: Go on, {name}.
ask.long_reading: "{name}."
ask.long_reading.first: '{name}, read yours after the chime, and then say "done".'
ask.add_or_replace: Shall I add it to what {name} already read? If not, it takes its place.
reminder.long_reading: No hurry, {name}. Say "done" when you've finished.
struck: I've dropped that one.
struck.several: I've dropped the readings of {names}.
reassigned: That one is {name}'s.
played_back: "{name}: {text}"
played_back.pass: "{name} passed."

help.reading: Read after the chime. If I got the last one wrong, say "{wake}, {say[not_it]}" or "{wake}, {say[not_finished]}".
help.reading_on: Read the rest, or say "{say[finished]}".
help.long_reading: Read at your own pace, and then say "{say[finished]}".

step.Read: the reading
step.Read.seat: "{name}'s reading"
step.Strike: dropping the reading
step.Strike.seat: dropping {name}'s reading
step.Reassign: moving the reading
step.Reassign.seat: moving the reading to {name}

refused.not_reading: Nobody is reading right now.
refused.not_reading_this_round: They aren't reading this round.
refused.out_of_turn: It isn't {name}'s turn.
refused.has_not_read: "I haven't had a reading from {name} yet this round."
refused.nothing_read: Nobody has read yet this round.
refused.already_theirs: I already have that as {name}'s.
refused.fewer_read: Only {count} of you have read this round.
