# For games that players can join and leave.

commands:
  join:
    new_name: true
    polite: true
    does: Seats a newcomer, or a returner, between rounds
    fills: [newcomers]
    examples: ["Ana is joining", "add Ana to the game"]
    templates:
      - "{newcomers} (is|are) (joining [us|in|the game]|back [in|in the game]|playing|rejoining)"
      - "{newcomers} (wants|want|would like) to (join [us|in|the game]|play)"
      - "{newcomers} (joins|rejoins|has joined|joined) [us|the game]"
      - "add [a [new] player [called|named]] {newcomers} [to the game|as a player]"
      - "(deal|count) {newcomers} [back] in"
      - "(we have|there's|here's|meet) a new player [called|named] {newcomers}"
      - "(can|could|may) {newcomers} (join [us|in|the game]|play [with us])"
      - "{newcomers} (is|are) going to (join [us|in]|play)"
      - "{newcomers} (has|have) (arrived|come back)"
      - "{newcomers} (is|are) here"
      - "(let|bring) {newcomers} ([back] in|join|play)"
      - "(it's|this is|i'm) {newcomers} (can|could|may) i (join [in|you]|jump in|play)"
  leave:
    leads_to: [call_everyone]
    leaves_out: true
    does: Frees a seat between rounds. The points are kept
    fills: [names]
    examples: ["Sam is leaving"]
    templates:
      - "{names} <are> (leaving [us|the game]|left [the game]|going home|dropping out|not playing [any more|anymore]|out of the game)"
      - "{names} (has|have|needs|need|got) to (go [home]|leave)"
      - "{names} (left|leaves|quits) [the game]"
      - "remove {names} [from the game]"
  seat_these:
    new_name: true
    does: Seats those who are named and frees the other seats, between rounds
    examples: ["the players are Maya, Ben and Ana"]
    templates: ["[no] the players are [now] {newcomers} [now]", "it's (now|just) {newcomers} playing [now]"]
  back_again:
    does: Gives you your seat back
    examples: ["deal me back in"]
    templates: ["((deal|count|put) me back in|i'm back)"]
  where_seated:
    informs: true
    examples: ["Ana sits after Ben"]
    templates: ["{name} (sits|sit|is sitting|am sitting) (between|after|before|next to|beside) {others}"]
  change_players:
    informs: true
    does: Says how to change who is playing
    examples: ["change the players"]
    templates: ["[we (need|want|have) to] (change|fix|update) (the (players|names|list of players)|who's playing)"]
