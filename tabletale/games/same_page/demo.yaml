players: [Maya, Ben, Sam]
choices:
  opening: The circus train stopped in the middle of the desert.
rounds:
  - readings:
      Maya: The elephants climbed out to look for water.
      Ben: The thirsty elephants went off to find a drink.
      Sam: A clown started selling ice cream.
    group: [Maya, Ben]
  - readings:
      Ben: They found a swimming pool behind a hill.
      Sam: Behind the sand there was a huge swimming pool.
      Maya: The driver fell asleep under his hat.
    group: [Ben, Sam]
  - readings:
      Sam: A storm blew the tent away.
      Maya: Everyone jumped in and swam until dark. The End.
      Ben: The whole circus jumped in for a swim. The End.
    group: [Maya, Ben]
correction: The group is {names}.
mend: Narrator, {name} reads again.
lost: Narrator, never mind.
answers:
  did_you_mean: Yes, that's right.
  whose_words: Yes, that's right.
  is_that_it: Yes, that's right.
  writing: We're ready.
  groups: Yes, that's right.
  did_it_end: Yes, that's right.
  title: The Circus in the Desert.
  offer_recap: Yes, please.
  over: Narrator, goodbye.
