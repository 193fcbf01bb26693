"""Talk further off must not hold a turn open, and no player may be mistaken for it."""

import numpy as np
import pytest

from benchmarks import players
from benchmarks.clips import at_level
from benchmarks.table import moment
from voice.audio.sound import RATE, frames_in, silence
from voice.turns.background import Background


def talk(seconds, peak):
    """Levels that rise and fall by 20 dB, four times a second."""
    return [peak - 10 + 10 * np.sin(at * 0.8) for at in range(frames_in(seconds))]


def steady(seconds, level):
    return [level] * frames_in(seconds)


def ceiling_after(*stretches):
    background = Background()
    return [background.ceiling(level) for stretch in stretches for level in stretch][-1]


def test_a_television_is_under_the_ceiling_once_a_player_has_spoken():
    assert -45 < ceiling_after(talk(20, -45), talk(1, -22), talk(2, -45)) < -33


def test_talk_that_nobody_is_louder_than_is_the_tables_own():
    assert ceiling_after(talk(60, -45)) < -65


def test_a_teller_who_never_pauses_may_drop_to_a_whisper():
    assert ceiling_after(talk(40, -20), talk(5, -28), talk(5, -20)) < -45


def test_a_loud_table_that_hushes_hears_a_shy_reader():
    party = [*talk(9, -25), *talk(1, -6)] * 6
    assert ceiling_after(party, steady(1.4, -60)) < -45


@pytest.mark.models
def test_a_reading_ends_though_talk_goes_on_in_the_next_room(whisper):
    news = "The council met again on Monday to discuss the new bridge, which is now expected to open late next spring"
    next_room = sum(at_level(np.resize(players.spoken(voice, news), 30 * RATE), -50) for voice in (1, 4))
    reading = at_level(players.spoken(0, "The old man walked down to the river in the morning."), -26)
    before = np.concatenate([silence(8), at_level(players.spoken(1, "We're ready."), -26), silence(8)])
    near = np.concatenate([before, reading, silence(30)])[: len(next_room)]
    [one] = [one for one, _ in moment("reading").hearing(whisper).play(near + next_room) if "river" in one.text]
    assert one.ended == pytest.approx((len(before) + len(reading)) / RATE, abs=0.6)
    assert "council" not in one.text and "bridge" not in one.text
