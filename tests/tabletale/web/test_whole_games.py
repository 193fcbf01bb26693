"""A whole game of each kind in Chromium, with a table screen and three phones, and not a word spoken."""

from tests.table import THREE

PLAYERS = ("--players", ",".join(THREE))
BOOK = "The dragon would like a word with the manager. Nobody had dusted the dragon in years. It rained all week."


def sit_down(evening, visit):
    return visit(evening, "screen"), {name: visit(evening, name=name) for name in THREE}


def audit(screen, phone, phase, shown, mine=None):
    screen.audit(phase, shown)
    phone.audit(phase, mine or shown)


def test_same_page_from_an_empty_lobby(host, visit):
    evening = host("play", "--opening", "The lighthouse had been dark for a week.")
    screen = visit(evening, "screen")
    screen.audit("games", "What shall we play?")
    screen.press("choose_game:same-page")
    maya, ben, sam = phones = [visit(evening) for _ in THREE]
    for name, phone in zip(THREE, phones, strict=True):
        phone.write("sit_new", name)
    audit(screen, maya, "roster", "Is that everyone?")
    maya.press("everyone_is_seated")

    maya.write("seal", "The keeper had run off to sea.")
    audit(screen, ben, "writing", "Write the next sentence")
    maya.audit("sealed", "Sealed")
    ben.write("seal", "Its keeper had sailed away for good.")
    sam.press("call")
    audit(screen, sam, "reading", "Sam reads", "Your turn to read")
    sam.write("hand_in", "A walrus had eaten the bulb.")
    screen.tick('label:has-text("Maya")')
    screen.tick('label:has-text("Ben")')
    screen.press("together")
    audit(screen, ben, "groups", "Are these the groups?")
    ben.press("confirm_groups")

    for phone, text in zip(phones, ("He came home.", "He came home.", "It rang."), strict=True):
        phone.write("seal", f"{text} The End.")
    sam.tick('label:has-text("Maya")')
    sam.tick('label:has-text("Ben")')
    sam.press("together")
    sam.sees("Group 1")
    sam.press("confirm_groups")
    audit(screen, maya, "title", "The story needs a title")
    maya.write("title", "The Long Dark")
    ben.press("yes:aside")
    audit(screen, maya, "over", "Thanks for playing")
    assert (evening.state["winners"], evening.state["title"]) == (["Maya", "Ben"], "The Long Dark")
    assert [part["by"] for part in evening.state["story"]] == [None, "Maya", "Ben"]


def test_bring_your_own_book_with_an_uploaded_book_and_a_vote(host, visit):
    evening = host("play", "byob", *PLAYERS, "--seed", 3)
    screen, phones = sit_down(evening, visit)
    maya, ben, sam = phones.values()
    ben.open_drawer()
    ben.field("add_book").set_input_files({"name": "Dragons.txt", "mimeType": "text/plain", "buffer": BOOK.encode()})
    ben.press("add_book")
    ben.sees("Dragons is ready, with 3 passages.")
    ben.audit("drawer")
    ben.open_drawer()

    for round_number, picker in enumerate(["Maya", "Ben", "Sam", "Maya", "Ben", "Sam", "Maya"], start=1):
        democratic = round_number == 7
        if democratic:
            maya.open_drawer()
            maya.press("democratic")
            maya.open_drawer()
        audit(screen, maya, "picking", "Maya picks", "Pick a prompt")
        phones[picker].press("pick:2")
        for name in ("Sam", "Maya"):
            if (name, round_number) == ("Sam", 1):
                sam.press("call")
            elif name != picker or democratic:
                phones[name].write("seal", f"Do not feed after midnight, says page {round_number}.")
        if picker != "Ben":
            ben.write("find", "dragon")
            ben.sees("Match 1 of 2")
            audit(screen, ben, "seeking", "Hunt")
            ben.press("use_passage")
        if round_number == 1:
            audit(screen, sam, "byob-reading", "Sam reads", "Your turn to read")
            sam.write("hand_in", "Keep away from children.")
        if democratic:
            sam.press("vote:1")
            audit(screen, ben, "voting", "Ben votes", "Cast your secret vote")
            maya.press("vote:1")
            ben.press("abstain")
        else:
            audit(screen, maya, "judging", "Maya gives the card", "Who gets the card?")
            phones[picker].press("give_card:0" if picker == "Ben" else "give_card:1")

    audit(screen, ben, "byob-over", "Shall I read you all the winners?")
    assert (evening.state["winners"], evening.state["scores"]) == (["Ben"], {"Maya": 2, "Ben": 5, "Sam": 0})
    assert evening.state["story"][0] == {"by": "Ben", "text": "The dragon would like a word with the manager."}
    assert "Pass your books to the left, skipping Ben." in evening.said


def test_smalltown_tales_from_set_up_to_the_epilogue(host, visit):
    evening = host("play", "smalltown", *PLAYERS, "--seed", 2)
    screen, phones = sit_down(evening, visit)
    maya, ben, sam = phones.values()
    audit(screen, maya, "mode", "Together, or for points?")
    maya.open_drawer()
    maya.press("own_hands")
    maya.open_drawer()
    maya.press("competitive")
    audit(screen, maya, "episode", "The standard game")
    maya.press("standard_game")
    maya.tick(".plot")
    audit(screen, maya, "plot", "Choose a plot")
    maya.press("choose_plots")
    audit(screen, maya, "starter", "Who last read")
    maya.press("choose_starter:0")
    maya.write("title", "Trouble at the Diner")
    audit(screen, maya, "keeping", "Maya keeps", "Keep four")
    for phone in phones.values():
        phone.press("keep_for_me")

    for kind in ("character", "setting", "enhance"):
        maya.tick(f".{kind}")
    audit(screen, maya, "choosing", "Maya chooses", "Your turn")
    maya.press("play")
    audit(screen, maya, "scene", "Maya tells", "Tell your scene")
    maya.write("tell", "The mayor locked the door, turned to the room, and asked who had been feeding the geese.")
    audit(screen, ben, "enhancing", "Will anyone add")
    ben.press("volunteer:1")
    ben.tick(".character:has(input)")
    audit(screen, ben, "adding", "Ben adds", "Tick the cards")
    ben.press("contribute")
    ben.write("tell", "Nobody spoke, but crumbs fell from the sheriff's sleeve.")
    sam.press("decline")
    audit(screen, ben, "drawing", "Ben draws", "Your draw")
    ben.press("draw")
    sam.open_drawer()
    sam.press("last_round")
    sam.press("yes:aside")
    maya.press("draw")

    for phone in (ben, sam, maya):
        phone.sees("Your turn", "h1")
        phone.tick(".character")
        phone.press("play")
        phone.write("tell", "And the geese were never seen again.")
    audit(screen, maya, "ruling", "Did ")
    while "Did " in (question := maya.page.locator("h1").inner_text()):
        maya.press("no")
        maya.page.locator("h1", has_not_text=question).wait_for()
    audit(screen, ben, "smalltown-over", "Shall I read")
    assert (evening.state["winners"], len(evening.state["story"])) == (["Ben"], 5)
