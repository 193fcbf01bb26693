preference.bigger_text: Bigger text.
preference.smaller_text: Smaller text.
preference.high_contrast: High contrast.
preference.usual_contrast: The usual colours.
how_to_join: "On the same Wi-Fi, open {address}. The code is: {code}."
see_phone: "{name}, the answer is on your phone."
address: "{host}, colon, {port}"
address.dot: " dot "
seat_freed: "{name} no longer has a phone, and another can take that seat."
seat_moved: "{name}'s seat has moved to another phone."
seat_connected: "{name}'s phone is still connected, so I've asked on it. If it's really off, tell me again in half a minute."
# What the table hears in place of a hand whose phone has gone.
hand.freed: "{name}'s cards are private until the table asks for them aloud."
offer.freed: '{name}, your cards are still private. To hear them, ask me "what are my cards".'
hand.turn.freed: '{name}, your turn. Your cards are still private. To hear them, ask me "what are my cards".'
addable.freed: '{name}, your cards are still private. To hear them, ask me "what are my cards".'

refused.no_phones: Phones can join when I'm started with the phones option.
refused.no_phone: "{name} has no phone."
refused.seat_asked_for: Another phone has asked for {name}'s seat first. {name} can turn that one down.
refused.stale: The game has moved on since then. Have another look.
refused.does_not_fit: That doesn't fit just now.
refused.needs_words: Type some words first.
refused.needs_a_number: Type a number, from 0 to 999.
refused.needs_picks: Tick at least one first.
refused.too_long: That can have {count} characters at most.
refused.not_your_turn: It's {name}'s turn.
refused.only_for_yourself: Your phone can do that only for you.
refused.say_which: "{options}? Give the whole name."
refused.not_understood: I didn't understand that.
refused.type_it_so: I didn't understand that. Try something like "{example}".
