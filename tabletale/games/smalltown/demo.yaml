players: [Maya, Ben]
choices: {quick: true, mode: competitive}
scenes: 5  # parts told before somebody calls the last round
tales:
  - "{who} found a small brass key in the street. It was still warm, and there was nobody in sight."
  - "{who} had seen the whole thing from a window, and knew exactly which door that key would open."
  - "That night {who} tried every lock in town. The very last one turned, and the door opened by itself."
  - "Behind the door {who} was waiting with a lamp. You are late, and you were followed, said a voice."
  - "In the morning {who} told everyone that nothing had happened. Not one person believed it."
  - "At last {who} threw the key into the river, and walked slowly home in the rain."
  - "A week later {who} opened the morning post. Inside was the same key, and it was still warm."
  - "This time {who} hung it on a nail by the door, where it hums a little whenever it is going to rain."
lines:
  choosing: I play {cards}.
  adding: I play {cards}.
  end_scene: End scene.
  last_round: Narrator, this is the last round.
  "yes": Yes, please.
  "no": No, thank you.
  name: That was {name}.
lost: Narrator, never mind.
answers:
  did_you_mean: Yes, that's right.
  whose_words: Yes, that's right.
  drawing: Yes, please.
  confirm_last_round: Yes, please.
  ruling: Yes, that's right.
  title: The Little Brass Key.
  offer_recap: No, thank you.
  over: Narrator, goodbye.
