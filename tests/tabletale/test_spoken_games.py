"""Whole games from microphone to speaker: synthesised players, the real recogniser, and the host hearing itself."""

import pytest
from rapidfuzz import fuzz, utils

from grammars.text.rewording import with_full_stop
from tabletale.conversation.dialogue import Preferences
from tabletale.demo.players import Players
from tabletale.store import settings
from tests.soundcard import sound_card
from tests.spoken_game import spoken_game

pytestmark = [pytest.mark.models, pytest.mark.soundcard]


@pytest.fixture(autouse=True)
def brisk(home):
    """These games take as long as they take to say."""
    settings.remember(home, Preferences(), Preferences(pace=1.3, detail="brief"))


def alike(heard, spoken):
    return fuzz.ratio(heard, spoken, processor=utils.default_process) >= 80


def assert_only_players_were_heard(game):
    """Each thing acted on is what a player said next, so none of it was the host's own voice."""
    cues = iter(game.cues)
    for heard in game.said("heard"):
        assert any(fuzz.partial_ratio(heard, cue, processor=utils.default_process) >= 65 for cue in cues), heard


def test_same_page():
    demo = Players("same-page")
    opening = demo.script["choices"]["opening"]
    with sound_card() as card, spoken_game(card, "--players", "Maya,Ben,Sam", "--opening", opening) as game:
        game.answer("Let's play Same Page.")
        game.answer("Yes, please.")  # to being recorded
        game.follow(demo)
    winning = [round["readings"][by] for round, by in zip(demo.script["rounds"], ["Maya", "Ben", "Maya"], strict=True)]
    story = [part["text"] for part in game.state["story"]]
    assert (game.state["scores"], game.state["winners"]) == ({"Maya": 2, "Ben": 3, "Sam": 1}, ["Ben"])
    assert len(story) == 4 and all(map(alike, story, [opening, *winning])), story
    assert alike(game.state["title"], "The Circus in the Desert")
    said = game.said("say")
    assert said[said.index(f"{game.state['title']}. By Maya, Ben and Sam.") + 1 :][:4] == list(
        map(with_full_stop, story)
    )
    assert_only_players_were_heard(game)


def test_bring_your_own_book():
    demo = Players("byob")
    with sound_card() as card, spoken_game(card, "play", "byob", "--players", "Maya,Ben,Sam", "--seed", "1") as game:
        game.follow(demo)
    assert (game.state["scores"], game.state["book_passes"]) == ({"Maya": 1, "Ben": 1, "Sam": 5}, 1)
    for round, won in zip(demo.script["rounds"], game.state["story"], strict=True):
        assert alike(won["text"], round["readings"][won["by"]])
    assert_only_players_were_heard(game)


def test_smalltown_tales():
    demo = Players("smalltown")
    demo.script["scenes"] = 2
    flags = ("--players", "Maya,Ben", "--seed", "1", "--quick", "--mode", "competitive")
    with sound_card() as card, spoken_game(card, "play", "smalltown", *flags) as game:
        game.follow(demo)
    state = game.state
    assert state["winners"] and len(state["story"]) >= 4, [line.get("text") for line in game.lines]
    assert all(
        sum(card["points"] for card in state["discards"][name]) <= state["scores"][name] for name in ("Maya", "Ben")
    )
    assert all(any(alike(part["text"], cue) for cue in game.cues) for part in state["story"]), state["story"]
    assert_only_players_were_heard(game)
