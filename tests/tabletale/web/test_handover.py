"""A seat leaves a connected phone only with that phone's consent, and its hand stays private on the way."""

import json
import random

import pytest

from tabletale.conversation.pages.page import page
from tabletale.drivers.web.presence import RETURN_SECONDS, SILENT_SECONDS, Presence
from tabletale.drivers.web.seat_store import SeatStore
from tests.table import THREE, run
from tests.tabletale.web.evening import offered
from tests.tabletale.web.test_taps import BOOK, aloud, tap, with_phones


@pytest.fixture
def town(sit):
    table = with_phones(sit("smalltown", THREE, choices={"quick": True}), "Maya", "Ben")
    table.effects.clear()
    return table


def seat(table, phone):
    return page(table.host.dialogue, phone)["me"]


def was_read_out(table):
    return any(card["name"] in aloud(table) for card in table.state["hands"]["Maya"])


@pytest.mark.parametrize("seed", range(6))
def test_nothing_that_others_do_takes_a_connected_phones_seat(sit, seed):
    table, chance = with_phones(sit("smalltown", THREE, choices={"quick": True}), "Maya"), random.Random(seed)
    tries = ["Maya's phone is dead", "free Maya's seat", "rename Maya to Zed", "rename Zed to Maya", "undo", "redo"]
    tries += ["Maya is leaving", "Maya is joining", "Zed is leaving", "yes", "what are Maya's cards"]
    wanted = ("sit", "move_seat", "other_name", "free_seat", "stand_up", "command", "give_seat", "return")
    for _ in range(100):
        other = chance.choice([None, "one", "two"])
        control = chance.choice([one for one in offered(page(table.host.dialogue, other)) if one.startswith(wanted)])
        if chance.random() < 0.2:
            table.say(chance.choice(tries))
        else:
            tap(table, other, control, text=chance.choice(tries if control == "command" else ["maya", "Zed"]))
        assert [seat(table, phone) == 0 for phone in ("Maya", "one", "two")] == [True, False, False]


def test_a_phone_left_over_from_another_player_gets_no_seat_by_a_rename(town):
    tap(town, "other", "sit_new", text="Zed")
    town.say("undo", "rename Maya to Zed")
    assert (seat(town, "Maya"), seat(town, "other")) == (0, None)


def test_consent_goes_to_the_phone_that_asked_first_and_can_be_withheld(town):
    for phone in ("new", "other"):
        assert not tap(town, phone, "sit_new", text="maya").refused
    assert "give_seat" not in offered(page(town.host.dialogue, "Maya"))
    tap(town, "other", "move_seat")
    assert tap(town, "new", "move_seat").refused
    tap(town, "Maya", "keep_seat")
    assert page(town.host.dialogue, "other")["headline"] == "Maya's other phone said no"
    tap(town, "new", "move_seat")
    tap(town, "Maya", "give_seat")
    assert [seat(town, phone) for phone in ("Maya", "new", "other")] == [None, 0, None]
    assert town.said == "Maya's seat has moved to another phone." and not was_read_out(town)


def test_a_freed_hand_is_not_read_aloud_until_the_table_asks(town):
    assert "still connected" in town.say("Maya's phone is dead").said and seat(town, "Maya") == 0
    tap(town, "Maya", "give_seat")
    town.say("pass", "undo", "repeat", "whose turn is it")
    tap(town, "Ben", "command", text="what are Maya's cards")
    assert seat(town, "Maya") is None and not was_read_out(town) and "still private" in aloud(town)
    town.say("what are my cards", "pass")
    town.effects.clear()
    assert was_read_out(town.say("undo"))


@pytest.mark.parametrize("freed_first", [False, True])
def test_a_dead_phones_seat_moves_with_its_book(sit, home, freed_first):
    table = with_phones(sit("byob", THREE), "Ben")
    tap(table, "Ben", "add_book", book=BOOK)
    table.host.is_connected = lambda key: key != "Ben"
    if freed_first:
        table.say("Ben's phone is dead")
        SeatStore(home).keep_phones(table.host.dialogue.phones, table.state["id"])
        assert [(phone.freed, phone.book) for phone in SeatStore(home).phones] == [("private", BOOK)]
    tap(table, "new", "sit_new", text="ben")
    if not freed_first:
        tap(table, "new", "move_seat")
    assert table.said == "Ben's seat has moved to another phone."
    assert (seat(table, "new"), seat(table, "Ben"), table.host.dialogue.book_of(1)) == (1, None, BOOK)


def test_a_phone_is_connected_until_it_hangs_up_or_falls_silent():
    now = [0.0]
    presence = Presence(lambda: now[0])
    presence.open()
    for key in ("flat", "closed"):
        presence.heard_from(key)
    presence.hung_up("closed")
    for now[0], connected in ((1, [True] * 3), (RETURN_SECONDS, [True, False, False]), (SILENT_SECONDS, [False] * 3)):
        assert [presence.is_connected(key) for key in ("flat", "closed", "never seen")] == connected


def test_a_seat_moves_between_two_browsers(host, visit):
    evening = host("play", "smalltown", "--players", "Maya,Ben", "--quick", "--seed", 1)
    old, new = visit(evening, name="Maya"), visit(evening)
    new.write("sit_new", "Maya")
    new.audit("seat-offered", "Maya is on another phone")
    new.press("move_seat")
    new.audit("seat-asked", "Waiting for Maya's other phone")
    old.audit("seat-wanted", "Another phone asks for your seat")
    old.sees("Another phone asks for your seat", "#news")
    old.press("give_seat")
    card = evening.state["hands"]["Maya"][0]["name"]
    new.sees(card, ".board")
    old.sees("Who are you?", "h1")
    assert card not in old.page.locator("#page").inner_text()


def test_forget_takes_a_games_names_and_books_out_of_a_file_of_the_first_release(sit, home):
    ids = []
    for _ in range(2):
        table = sit("byob", THREE)
        ids.append(table.state["id"])
        table.close()
    folder = home / "phones"
    folder.mkdir()
    seats = [["a", "Maya", ids[0]], ["b", "Kofi", ids[1]], ["c", "Ben", ""]]
    (folder / "seats.json").write_text(json.dumps({"keys": ["a", "b", "c"], "seats": seats}))
    (folder / "a.book").write_text("Maya's diary\nIt rained.")
    running = SeatStore(home)
    assert [phone.name for phone in running.phones] == ["Maya", "Kofi", "Ben"]

    assert run(home, "forget", ids[0]).returncode == 0
    assert [path.name for path in folder.iterdir()] == ["seats.json"]
    assert [phone.name for phone in SeatStore(home).phones] == ["Kofi"]
    running.keep_keys(("a", "b", "c", "d"))
    assert "Maya" not in (folder / "seats.json").read_text()


@pytest.mark.parametrize("name", ["Li Wei", "Mary-Jane O'Neil", "Will", "Juan Carlos de la Cruz"])
@pytest.mark.parametrize(("phone", "field"), [(None, "add_players"), ("new", "sit_new")])
@pytest.mark.parametrize("players", [(), THREE])
def test_one_typed_name_is_one_player(sit, players, phone, field, name):
    table = with_phones(sit("same-page", players))
    assert not tap(table, phone, field, text=name).refused
    assert table.host.dialogue.names == (*players, name)
    assert seat(table, "new") == (len(players) if phone else None)


@pytest.mark.parametrize("typed", ["Li Wei, Ben, Sam", "li wei,ben and sam,", "Li Wei, Ben, and Sam"])
def test_a_typed_list_is_parted_at_its_commas(sit, typed):
    table = with_phones(sit("same-page"))
    tap(table, None, "add_players", text=typed)
    assert table.host.dialogue.names == ("Li Wei", "Ben", "Sam")


@pytest.mark.parametrize("name", ["Li Wei", "Mary-Jane O'Neil"])
@pytest.mark.parametrize("players", [(), THREE])
def test_one_name_in_a_command_typed_on_a_page_is_one_player(sit, players, name):
    table = with_phones(sit("same-page", players))
    tap(table, None, "command", text=f"{name} is joining")
    assert table.host.dialogue.names == (*players, name)
