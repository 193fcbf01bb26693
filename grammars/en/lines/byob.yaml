title: Bring Your Own Book
also_called: [BYOB, B Y O B, the book game, your own book, bring your book, the book one]
keywords: book
blurb: In Bring Your Own Book, you hunt through any book for the funniest answer to a prompt.
rules: >-
  Everyone needs something to read. The Picker chooses a prompt, and the others look for words that answer it: anything
  from one word to a paragraph, as long as it runs on unbroken. Shout "I've got it" when you have yours, and stop looking.
  The first call starts the clock. Then you each read, and the Picker gives the card to their favourite.
rules.scoring: >-
  The best phrase of each round wins a card. Whenever somebody reaches three cards, all the books move one seat to the left.
  In the Democratic variant everyone hunts and everyone votes, and the Picker breaks ties.
rules.ending: Five cards win a game that began with three or four players, and four cards win a bigger one. You can ask for another number.

introduction: ""
introduction.first: Bring Your Own Book. With {names}. Everyone needs something to read.
target: {one: The next card wins., many: "The first to {count} cards wins."}
variant.democratic: Everyone hunts, and everyone votes.
variant.classic: The Picker sits out the hunt, and judges.
points: {one: 1 card, many: "{count} cards"}
points.none: no cards
score.none: Nobody has a card yet.
story.none: No phrase has won yet.
everyone: Everyone
minutes: {one: One minute, many: "{count} minutes"}
seconds: {one: 1 second, many: "{count} seconds"}
minutes_and_seconds: "{count} minutes and {seconds}"

previously: "Previously, {name} won with: {text}"
recap.found_by: "{name} found:"
recap.runners_up: The runners-up

what.reading: your phrase
what.retelling: your phrase
what.prompt: the prompt
last_card: The last card went to {name}.
sequel: "Last time it ended with: {text}"
part.card: that card
part.prompt: the prompt
part.reading: {one: "{names}'s phrase", many: "the phrases of {names}"}
part.round: the last round's phrases

picks: "{name} picks."
picker: "{name} is the Picker."
offer.one: "One: {text}"
offer.two: "Two: {text}"
prompt: "The prompt is: {text}"
prompt.alone: "{text}"
not_printed: We'll use my cards.

clock.started: "{time} on the clock."
clock.restarted: "The clock starts again: {time}."
clock.none_to_start: That's one. There's no clock.
clock.changed: "This round has {time} in all."
clock.left: "{time} left."
clock.not_running: "The clock starts at the first call: {time}."
clock.cancelled: The clock is stopped. The next call starts it.
warn_us: "I'll say when {count} seconds are left."
no_warning: No more warnings.
timer.set: "The timer is set: {time}."
give_time: 'The clock will be longer when {name} is looking. {name}, say "done" at the end of each reading.'
timer.off: The timer is off.
time_is_up: Time. Close your books.
did_call: Sorry, {name}. Read what you found.
late_call: The hunt is over, so read what you have when I call you.
random.anyone: Anyone with nothing, open your book anywhere and read a sentence.
skipped: We'll skip {name}.

card_won: The card goes to {name}, who has {cards}.
card_won.votes:
  one: With 1 vote, the card goes to {name}, who has {cards}.
  many: With {count} votes, the card goes to {name}, who has {cards}.
pass_books: Everyone, pass your book to the left.
pass_books.back: Pass the books back, to the right.
one_card_away: "{name} is one card from winning."

ask.picking: ""
ask.picking.first: Which one?
ask.picking.again: "{name}, one or two?"
ask.that_prompt: "I like this one: {text} Shall we take it?"
ask.one_or_two: That fits both. One, or two?
ask.prompt: "{name} picks. Read your prompt."
ask.prompt.first: "{name} picks. Choose a prompt, and read it to me after the chime."
ask.retelling: "{name}, give us a different phrase."
ask.seeking: "{names}, start looking."
ask.seeking.first: "{names}, start looking in your books for words that fit, and shout when you've got it."
ask.random: "{name}, a random sentence."
ask.random.first: "{name}, open your book anywhere, and read a sentence."
ask.judging: "{name}, who gets the card?"
ask.tie: It's a tie between {names}. {name}, who gets the card?
ask.voting: "{name}, your vote?"
ask.voting.first: "{name}, who gets your vote? It can't be you, and you may abstain."
ask.offer_recap: Shall I read you all the winners?

help.picking: Say "one" or "two", "{say[another_card]}", or "{say[own_prompt]}".
help.prompt: Read one prompt after the chime.
help.retelling: Read a phrase to take the erased one's place, or say "{say[pass]}".
help.seeking: Look through your book, and shout "{say[call]}". You can also say "{say[call_everyone]}", or "{wake}, {say[what_prompt]}".
help.reading: Read your phrase after the chime. If I got the last one wrong, say "{wake}, {say[not_it]}" or "{wake}, {say[not_finished]}".
help.judging: Say a name, or "the one about" and a word from the phrase. You can also say "{say[read_all]}".
help.voting: Say a name, "{say[abstain]}", or "{say[read_all]}".

step.Call: the last call
step.CallEveryone: the end of the hunt
step.DrawCard: the new card
step.AskForPrompt: the call for your own prompt
step.UsePrinted: the change of cards
step.ChooseVariant: the change of rules
step.Pick: the choice of prompt
step.DictatePrompt: the prompt
step.SetTarget: the change to the cards needed
step.SetTimer: the change to the timer
step.AddTime: the change to the clock
step.CancelClock: stopping the clock
step.RunOutOfTime: the end of the hunt
step.Vote: the last vote
step.TakeBackVote: the change of vote
step.GiveCard: the card
step.GiveCard.seat: "{name}'s card"
step.MoveCard: moving the card
step.RetellPhrase: that phrase

refused.no_points_to_take: "{name} has no cards to lose."
refused.readings_have_begun: The prompt can't change once the readings have begun.
refused.variant_mid_round: The rules can change between rounds.
step.SitOut: the skip
step.SitOut.seat: skipping {name}
refused.prompt_is_found: Somebody has found a phrase for this one. To start afresh, say "{wake}, another card".
refused.skip_in_their_turn: Tell me who to skip.
refused.not_picking: It isn't time to pick a prompt.
refused.no_card: There is no card on offer. Read me your prompt.
refused.two_prompts: There are two prompts. Say one, or two.
refused.nothing_to_retell: No phrase is missing.
refused.not_seeking: Nobody is hunting right now.
refused.no_clock: The clock isn't running.
refused.target_reached: It has to be more cards than anybody has. To stop now, say "{wake}, end the game".
refused.timer_out_of_range: The timer can be from one second to an hour, or off.
refused.must_read: With nothing found, open your book anywhere and read a sentence. It can still win. Or say "{wake}, skip {name}".
refused.somebody_must_read: Somebody has to read.
refused.not_voting: We aren't voting right now.
refused.not_judging: The card is given once everyone has read.
refused.own_phrase: You can't vote for yourself.
refused.judge_cannot_win: The Picker can't give the card to themself.
refused.no_phrase: That isn't one of this round's readers.
refused.not_tied: "{name} isn't in the tie."
ask.their_choice: "{chooser}, do you choose {name}?"
ask.their_prompt: "{text} {name}, do you choose that one?"
same_vote: That's for {name}.
tie_with_picker: "{name} and {picker} tie, and the Picker can't win a tie."
refused.vote_not_known: I can't tell you how {name} votes. Say whose phrase you vote for.
not_the_chooser: That sounded like {name}.
refused.no_vote_yet: I have no vote of yours to change.
own_vote: That's {name}'s vote.
