"""A whole game in English, heard by Vosk. It needs a model that cannot be installed as a package."""

import os

import pytest
from rapidfuzz import fuzz, utils

from tabletale.conversation.dialogue import Preferences
from tabletale.demo.players import Players
from tabletale.store import settings
from tests.soundcard import sound_card
from tests.spoken_game import spoken_game

MODEL = os.environ.get("TABLETALE_VOSK_MODEL")

pytestmark = [
    pytest.mark.models,
    pytest.mark.soundcard,
    pytest.mark.skipif(not MODEL, reason="set TABLETALE_VOSK_MODEL to the folder of an English Vosk model"),
]


def test_same_page(home):
    settings.remember(home, Preferences(), Preferences(pace=1.3, detail="brief"))
    demo = Players("same-page")
    opening = demo.script["choices"]["opening"]
    flags = ("--players", "Maya,Ben,Sam", "--opening", opening, "--stt", "vosk", "--stt-model", MODEL)
    with sound_card() as card, spoken_game(card, *flags) as game:
        game.answer("Let's play Same Page.")
        game.answer("Yes, please.")  # to being recorded
        game.follow(demo)
    winning = [round["readings"][by] for round, by in zip(demo.script["rounds"], ["Maya", "Ben", "Maya"], strict=True)]
    assert (game.state["scores"], game.state["winners"]) == ({"Maya": 2, "Ben": 3, "Sam": 1}, ["Ben"])
    for part, read in zip(game.state["story"], [opening, *winning], strict=True):
        assert fuzz.ratio(part["text"], read, processor=utils.default_process) >= 80
        assert part["text"][0].isupper() and part["text"][-1] in ".?"
