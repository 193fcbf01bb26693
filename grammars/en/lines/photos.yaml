# Advice for somebody who cannot see the viewfinder. Left, right, top and bottom are as the phone was held.
aim.too_dark: The picture is too dark. Put on a light, or the flash.
aim.blurred: The picture is blurred. Hold the phone still, a little further away.
aim.glare: A reflection hides the print. Tilt it away from the light.
aim.too_far: The print is too small. Come closer.
aim.too_close: The print is cut off on both sides. Hold the phone further away.
aim.cut_left: The left edge is cut off. Move the phone left, or further away.
aim.cut_right: The right edge is cut off. Move the phone right, or further away.
aim.cut_top: The top edge is cut off. Move the phone towards its top, or further away.
aim.cut_bottom: The bottom edge is cut off. Move the phone towards its bottom, or further away.
aim.no_print: I see no print. Lay the phone flat on it, and lift it straight up, about the length of your forearm.
aim.unclear: I can't make out the print. Lay it flat in good light, and try again.
aim.lines_lost: I left out what I couldn't read. Press the page flat and take it again, to get all of it.
aim.card_back: That is the back of the card. Turn it over.
aim.some_face_down: A card seems to be face down.
aim.covered: One card covers another's name. Spread them further apart.
aim.card_lost: There is another card that I couldn't read.

seen.cards: {one: I read 1 card., many: "I read {count} cards."}
seen.no_points: I couldn't read the points of {cards}. Take it again closer, or tell me them.
seen.type.character: Character
seen.type.activity: Activity
seen.type.setting: Setting
seen.type.enhance: Enhance card
seen.type.plot: Plot card
book.of_paper: your paper book
book.page_added: {one: "The page is in your book, with 1 passage.", many: "The page is in your book, with {count} passages."}
book.scan_added: "{title} is a scan. Its first pages are ready, and the rest join them as I read on."

refused.unreadable_picture: "{advice}"
refused.page_needs_a_player: A page joins one player's book, so say whose.
