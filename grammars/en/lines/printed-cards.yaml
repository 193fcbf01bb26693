not_printed: We'll use my cards.
hand.unknown: I know none of {name}'s cards. Say "my cards are", and each one's name and points.
hand.unknown.public: "{name}'s cards are on their phone."
pool.unknown: I know none of the Pool's cards. Say "the Pool has", and each one's name and points.
known.card: "{text}"
known.dropped: I've taken {cards} off the list.
known.played: "{cards}, for {points}. {name} has {total} in all."

ask.known_play: What do you play?
ask.card_points: How many points is {text} worth?
help.card_points: Say the number on that card, or "never mind".
help.calling: >-
  Say the points of your cards, such as "{say[call_points]}", or "{say[pass]}". Tell me when "{say[last_character]}".
  To have me keep your hand, say "my cards are", and each one's name and points.

step.NoteCards: the change to the Pool's list
step.NoteCards.seat: "the change to {name}'s list of cards"
step.PlayKnown: the cards played
step.UseHostsCards: the change of cards
step.Decline: not adding to the scene

refused.printed_box: You have the cards, so I know only those that you name or photograph.
refused.too_many_cards: I keep no more than {count} cards in one place.
refused.too_many_points: A card is worth {count} points at most.
refused.points_unknown: I don't know the points of all those cards.
refused.card_needs_points: Give me the points of {cards} first.
refused.not_in_the_known_pool: That isn't among the Pool cards that I know of.
