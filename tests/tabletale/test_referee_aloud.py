"""The real driver and room, with a referee that takes its time."""

from threading import Event

import numpy as np
import pytest

from benchmarks.live import live_game, wait_until
from tabletale import backends
from tabletale.conversation.effects import Listen
from tests.table import FirstWordReferee

PATIENCE = 120


@pytest.mark.models
def test_an_undo_is_taken_while_the_referee_loads():
    may_load = Event()
    with live_game(backends.whisper(), np.array([0.1], dtype=np.float32)) as game:
        game.host.load_referee = lambda: may_load.wait(PATIENCE) and FirstWordReferee()
        game.hush()
        names = game.host.dialogue.names
        for line in ("we're ready", *["Rain fell."] * len(names)):
            game.type(line)
        assert wait_until(lambda: game.host.listen.question == "refereeing", PATIENCE)
        undone = game.type("Narrator, undo")
        assert wait_until(lambda: game.host.listen.question == "reading", PATIENCE)
        may_load.set()
        game.type("Cats left.")
        assert wait_until(
            lambda: game.host.listen.question == "groups" and "I have" in str(game.said(undone)), PATIENCE
        )
        [groups] = [line for line in game.said(undone) if line.startswith("I have")]
        assert [name in groups for name in names] == [True] * (len(names) - 1) + [False]
        assert "refereeing" not in [listen.question for listen in game.since(0, Listen)]
