pronounced: "{name}. I'll remember that."
pronounced.seat: Seat {number} is {name}. I'll remember that.
pronounced.cure: ""
pronounced.cure.first: If that sounded wrong, tell me again, and spell the sound letter by letter.
unpronounced: All right. I'll say {name} as it's written.
refused.pronounced_alike: I heard the same word twice. Spell the sound for me, letter by letter, after "is pronounced".
refused.whose_name: Whose name is that? Say the name or the seat number, then "is pronounced", and then its sound.
refused.no_pronunciation: Nobody has taught me how to say that.
refused.long_pronunciation: That's too long for a name. Give me just the name, and its sound.

recap.cut_short: The round that was cut short
recap.this_round: This round so far
recap.no_winner: Nobody won this game.
recap.lost_together: The table played together, and did not win this time.
recap.won_together: The table played together, and won.
step.Credit: the change of teller
