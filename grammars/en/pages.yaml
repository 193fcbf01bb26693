# What the table screen and the phones show besides the host's lines. A key that begins with a game's name is that
# game's own wording. `now.` is the headline of a question, and `mine.` is what the player who is asked sees instead.

now.table: Over to the table
now.turn: "{name}'s turn"
now.paused: Paused
now.choose_seat: Who are you?
now.seat_offered: "{name} is on another phone"
now.seat_asked: Waiting for {name}'s other phone
now.seat_declined: "{name}'s other phone said no"
now.resume_game: Go on with {name}?
now.which_game: What shall we play?
now.who_plays: Who is playing?
now.roster: Is that everyone?
now.recording: May I keep recordings for the recap?
now.title: The story needs a title
now.over: Thanks for playing
now.recap: Our story
now.reading: "{name} reads"
now.reading_on: "{name} reads on"
now.long_reading: "{name} reads"
now.retelling: "{name} gives another"
now.sealed: Sealed until your turn
now.opening: How does the story begin?
now.writing: Write the next sentence
now.refereeing: Comparing the sentences
now.groups: Are these the groups?
now.who_matches: Who matches? Say, or tick them
now.picking: "{name} picks a prompt"
now.prompt: "{name} gives a prompt"
now.seeking: Hunt through your books
now.judging: "{name} gives the card"
now.voting: "{name} votes"
now.voted: Your vote is in
now.mode: Together, or for points?
now.episode: The standard game, or an episode?
now.plot: Choose a plot
now.starter: Who last read some fiction?
now.first_title: "{name} gives the title"
now.keeping: "{name} keeps four cards"
now.choosing: "{name} chooses cards"
now.calling: "{name} plays cards"
now.scene: "{name} tells the scene"
now.enhancing: Will anyone add to the scene?
now.adding: "{name} adds cards"
now.adding_points: "{name} adds cards"
now.drawing: "{name} draws"
mine.seat_wanted: Another phone asks for your seat
mine.seat_to_free: The table asks to disconnect this phone
mine.reading: Your turn to read
mine.reading_on: Read on
mine.long_reading: Your turn to read
mine.retelling: Give us a different one
mine.title: Give the story a title
mine.picking: Pick a prompt
mine.prompt: Give your prompt
mine.judging: Who gets the card?
mine.voting: Cast your secret vote
mine.first_title: Give the story a title
mine.keeping: Keep four, with a Character
mine.choosing: Your turn. Tick your cards
mine.calling: Play your cards
mine.scene: Tell your scene
mine.adding: Tick the cards that you add
mine.adding_points: Add your cards
mine.drawing: Your draw

round: Round {number}
round.over: Finished
passed: Passed
seat_asked: Agree on {name}'s other phone. If that one is off or lost, press again in half a minute.
nobody_won: Nobody, this time
prompt.number: Prompt {number}
book.match: Match {number} of {count}
card.note: "{advice} Topic: {topic}."
card.no_type: Type not read
card.no_points: Points not read
whisper.sealed: "Sealed: {text}"
whisper.heard: "I heard: {text}"
whisper.nothing: I heard no words. Hold the button, wait for the beep, and speak close to the phone.
badge.called: Ready
badge.declined: Not adding
byob.badge.called: Got it
badge.picker: Picker
badge.voted: Voted
badge.qualified: Qualified
badge.winner: Winner

heading.story: The story so far
byob.heading.story: Winning phrases
heading.seat_asked: What to do
heading.games: The games
heading.winner: The winner
heading.winners: The winners
heading.latest: The story has got to
heading.readings: This round
heading.sealed: Only you can see this
heading.group: Group {number}
heading.alone: On their own
heading.prompts: On the card
heading.prompt: The prompt
heading.passage: From {name}
heading.page: The page that you photographed
heading.modes: Two ways to play
heading.episodes: Episodes
heading.plots: Plots
heading.hand: Your hand
heading.open_hand: "{name}'s hand"
heading.town: Who lives in town
heading.pool: The Pool
heading.played: On the table
heading.scene: The scene
heading.topics: "{name}: still to cover"

field.sit_new: Or type your name
field.add_players: Add players, with commas between names
field.command: Type anything that you could say to {wake}
field.title: The title
field.sentence: The sentence
field.reading: The words, for the host to read out
field.seal: Your sentence
field.hand_in: Your sentence
byob.field.seal: Type your phrase, if the host is to read it
byob.field.hand_in: Type your phrase, if the host is to read it
field.prompt: Your prompt
field.find: A word to find
field.add_book: A book to search on this phone (EPUB, PDF or text)
field.change_book: A different book (EPUB, PDF or text)
field.photograph_page: Photograph a page of a paper book
field.photograph_hand: Photograph my cards
field.photograph_pool: Photograph the Pool
field.read_a_card: Read me a card
field.type_cards: Type a card, or correct one, as in "Tammy, Character, 3 points"
field.card_points: The points of {name}
field.whisper: What was said into this phone
field.tell: Type your scene, if the host is to read it
field.call_points: The points on your cards
field.number_of_points: Points

button.sit: I'm {name}
button.return: Take my seat again
button.sit_new: Join the game
button.move_seat: Move {name}'s seat to this phone
button.other_name: I'm somebody else
button.keep_seat: Keep my seat
button.give_seat: Hand my seat over
button.stand_up: Give up this seat
button.free_seat: Disconnect {name}'s phone
button.yes: "Yes"
button.no: "No"
button.first: The first
button.second: The second
button.option: "{name}"
button.never_mind: Never mind
button.choose_game: "{name}"
button.add_players: Add
button.everyone_is_seated: That's everyone
button.leave: Remove {name}
button.printed: Use our printed cards
button.not_printed: Use the host's cards
button.whisper: Send
button.command: Send
button.change_story: Change story (erases)
button.stop: Hush
button.repeat: Repeat
button.help: Help
button.explain_rules: Explain the rules
button.score: Say the score
button.read_story: Read the story
button.undo: Undo
button.redo: Redo
button.off_the_record: Off the record (erases)
button.pause: Pause
button.resume: Go on
button.back: Back a chapter
button.next: Next chapter
button.slower: Slower
button.faster: Faster
button.quieter: Quieter
button.louder: Louder
button.bigger_text: Bigger text
button.smaller_text: Smaller text
button.high_contrast: High contrast
button.usual_contrast: Usual colours
button.give_point: A point to {name}
button.take_point: A point from {name}
button.give_time: Give me more time
button.usual_time: Give me the usual time
button.last_round: Last round
button.more_rounds: Keep playing
button.end_game: End the game
button.goodbye: Save and stop
button.another_game: Play again
button.title: Give the title
button.retitle: Change the title
button.pass: Pass
button.skip_reader: Skip {name}
button.sentence: Use this sentence
button.reading: Read it out
button.seal: Seal it
button.hand_in: Read it out
button.finished: That's all of it
button.read_again: "{name} reads again"
button.read_all: Read them again
button.call: Ready, I'll read my own
byob.button.call: I've got it!
button.call_for: "{name} is ready"
byob.button.call_for: "{name}'s got it"
button.take_back_call: Take it back
button.call_everyone: Everyone is ready
byob.button.call_everyone: Everyone's got it
button.another_opening: Another opening
button.own_opening: Write our own opening
button.regroup: Regroup the last round
button.confirm_groups: That's right
button.together: These match
button.alone: These stand alone
button.no_groups: No groups
button.pick: "{name}"
button.another_card: Another card
button.own_prompt: My own prompt
button.prompt: Use this prompt
button.classic: Let the Picker judge
button.democratic: Let everyone vote
button.cancel_clock: Stop the clock
button.timer_off: Play without a timer
button.timer_on: Play with a timer
button.waive_clock: No clock for me
button.use_clock: Put me on the clock
button.give_card: Give it to {name}
button.vote: Vote for {name}
button.abstain: Abstain
button.add_book: Add the book
button.change_book: Change the book
button.remove_book: Remove {name}
button.find: Find
button.use_passage: Use this passage
button.next_match: Next match
button.previous_match: Previous match
button.read_on: Passage after
button.read_back: Passage before
button.longer_passage: Longer
button.shorter_passage: Shorter
button.open_anywhere: Open anywhere
button.cooperative: Cooperative
button.competitive: Competitive
button.standard_game: The standard game
button.choose_episode: "{name}"
button.choose_plots: Use the ticked plots
button.other_plots: Other plots
button.any_plot: Choose for us
button.choose_starter: "{name} starts"
button.own_hands: Choose our own first cards
button.keep: Keep the ticked cards
button.keep_for_me: Choose for me
button.play: Play the ticked cards
button.call_points: Call the points
button.number_of_points: That's my count
button.last_character: That was the last Character
button.tell: Read out my scene
button.end_scene: End scene
button.volunteer: "{name} adds to it"
button.nobody_adds: Nobody adds
button.decline: I add nothing
button.type_cards: Keep it
button.card_points: Keep the points
button.drop_cards: Take the ticked off the list
button.contribute: Add the ticked cards
button.draw: Draw from the decks
button.keep_hand: Keep my hand
button.take: Take the ticked Pool cards
button.swap: Swap the ticked two
button.stop_drawing: Draw no more
button.plotline: "{name} shared a plotline"
button.guidance: "{name} used the plot card"
button.covered: We covered {name}
button.our_plot: Our plot
button.townsfolk: Who lives in town
button.places: The places
button.cards_left: Cards left
button.always_draw: Always draw for us
button.ask_to_draw: Ask before drawing

status.speaking: Speaking
status.waiting: Listening for "{wake}"
status.answer: Listening for an answer
status.reading: Listening to the reading
status.scene: Listening to the scene
status.paused: Paused
status.microphone_off: Microphone off
status.typing: No microphone

# The pages' own words, which the browser is given whole.
browser:
  language: en
  product: Tabletale
  needs_script: Tabletale needs JavaScript. Switch it on, and load this page again.
  host: Host
  heard: Heard
  private: Only for you
  players: Players
  captions: Captions
  can_say: You can say
  you: you
  points: "Score:"
  has_phone: on a phone
  their_turn: Up now
  your_book: Your book
  quick: Quick controls
  more: More
  zone.shelf: Books and cards
  zone.ask: Ask
  zone.mend: Put something right
  zone.players: Players
  zone.host: The host
  zone.game: The game
  zone.just_now: Just now
  zone.display: This display
  no_story: Nothing yet.
  doubtful: Perhaps misheard
  clock: Seconds left
  clock.warning: Ten seconds left.
  invitation: Play on your phone
  invitation.picture: A QR code for the address and code beside it
  invitation.code: Code
  invitation.others: "Or try:"
  page.previous: Previous page
  page.next: Next page
  join: Join the table
  join.field: The code that the host shows
  join.button: Join
  wrong_code: That isn't the code. Ask the host "what's the join code".
  too_many_tries: Too many wrong codes. Wait a minute, and try again.
  table_full: The table has no room for another device.
  no_phones: Phones can take seats when the host is started with --phones.
  offline: The host can't be reached. Trying again; your seat is kept.
  stopped: The host has stopped
  stopped.note: The game is saved. This page will go on when the host is started again.
  still_reading: The host is still reading the last one. Try again in a moment.
  picture_too_big: That picture is over 20 MB. Take a smaller one.
  reading_picture: Reading the picture.
  zone.microphone: Microphone
  microphone.on: Use this phone as my microphone
  microphone.warning: >-
    Browsers give the microphone only to encrypted pages. The host makes its own certificate, so your browser will warn
    once that the connection is not private. Choose Advanced or Show Details, and then to go on to this address. Then
    allow the microphone. Your seat comes with you, and from then on all that this phone sends is encrypted.
  microphone.go: Go on to the warning
  microphone.off: Stop using this microphone
  microphone.hold: Hold to talk
  microphone.tap: Tap to talk, and again to finish
  microphone.button_only: Listen only with the button, and not in my turn
  microphone.by_tap: Tap the button, instead of holding it
  microphone.open: This phone is listening
  microphone.closed: This phone is not listening
  microphone.refused: The browser gave no microphone. Allow it in this site's settings, and switch it on under More.
  microphone.dropped: This phone's sound was cut off. The table's microphone has your words.
  microphone.lost: That didn't reach the host whole. Say it again.
  no_certificate: The host could not make its certificate. Its terminal says why.
  ticket_lapsed: That took too long. Go back, and press "Use this phone as my microphone" again.
  no_seat: Take a seat first.
  online: Connected again.
  not_sent: That didn't reach the host. Try again.
  too_soon: That button had only just appeared there. Press it again if you mean it.
  unsent: Typed here, and not sent
  discard: Discard
  draft_erased: What was typed here went with the erased words.
  too_big: That is too big to send.
  choose_file: Choose a file first.
  reading_book: Opening the book.
  bigger: Bigger text
  smaller: Smaller text
  contrast: High contrast
  announce: Send every caption to my screen reader
