ask.whose_words: That sounded like {name}. Shall I take it as {reader}'s?
ask.whose_words.more: "{name}, shall I add that to yours?"
help.whose_words: Say yes or no. If one of you reads for another, say something like "{say[reads_for]}".
reads_for: "{name} reads for {names}."
reads_own: "{name} reads from now on."
ask.their_move: That sounded like {name}, and it's {called}'s turn. {move}
their_move.pass: Does {name} pass?
their_move.other: Shall I do it for {name}?
nobody: nobody
