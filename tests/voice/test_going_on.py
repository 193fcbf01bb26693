"""The host gives way to a reader who goes on."""

from concurrent.futures import Future
from threading import Event
from types import SimpleNamespace

import pytest

from voice.audio.sound import chime
from voice.turns import playback


@pytest.mark.parametrize(("hushed", "plays"), [(True, ["stopped"]), (False, ["stopped", "whole"])])
def test_a_sound_stops_at_once_and_starts_again_only_if_nothing_came_of_it(monkeypatch, hushed, plays):
    hearing, cancelled, played = SimpleNamespace(reader_goes_on=False, tell=lambda _: None), Event(), []

    def play(_, stop):
        hearing.reader_goes_on = not played
        played.append("stopped" if stop.wait(0) else "whole")

    def reader_finishes(*_):
        hearing.reader_goes_on = False
        if hushed:
            cancelled.set()

    monkeypatch.setattr(playback, "_wait_while", reader_finishes)
    devices = SimpleNamespace(speaker=SimpleNamespace(play=play))
    playback.Playback(audio=SimpleNamespace(), hearing=hearing, devices=devices).chime(cancelled)
    assert played == plays


def test_the_gap_between_sentences_counts_from_the_sound_that_was_stopped(monkeypatch):
    """The reader's own time has long filled it, so the reply to the rest of a reading does not wait again."""
    clock, waits, cancelled = SimpleNamespace(now=10.0), [], Event()
    hearing = SimpleNamespace(reader_goes_on=False, tell=lambda _: None, deserves_floor=lambda _: False)

    def play(*_):
        hearing.reader_goes_on = clock.now == 10.0

    def reader_finishes(*_):
        if hearing.reader_goes_on:
            clock.now, hearing.reader_goes_on = 13.0, False
            cancelled.set()

    monkeypatch.setattr(playback, "time", SimpleNamespace(monotonic=lambda: clock.now))
    monkeypatch.setattr(playback, "_wait_while", reader_finishes)
    host = playback.Playback(SimpleNamespace(), hearing, SimpleNamespace(speaker=SimpleNamespace(play=play)))
    (name := Future()).set_result(chime())
    host.say("Ben.", name, lambda: None, cancelled)
    host.say("Ben.", name, lambda: None, SimpleNamespace(is_set=lambda: False, wait=waits.append))
    assert waits == [0]


@pytest.mark.parametrize(("quiet", "waits"), [(0.26, False), (0.1, True)])
def test_the_host_waits_for_a_lull_only_if_somebody_has_made_a_sound_since_the_reading(monkeypatch, quiet, waits):
    waited = []
    monkeypatch.setattr(playback, "_wait_while", lambda condition, *_: waited.append(condition()))
    playback.Playback(SimpleNamespace(quiet_seconds=quiet), SimpleNamespace(tell=lambda _: None), None).lull(Event())
    assert any(waited) == waits


def test_a_line_that_was_held_for_a_reader_who_went_on_does_not_start_before_it_can_be_dropped():
    hearing, played = SimpleNamespace(reader_goes_on=True, tell=lambda _: None), []
    hearing.deserves_floor = lambda _: hearing.reader_goes_on

    class Hushed(Event):
        """The reader finishes during one wait, and the application hushes the host during the next."""

        def wait(self, timeout):
            if timeout and not hearing.reader_goes_on:
                self.set()
            hearing.reader_goes_on = hearing.reader_goes_on and not timeout
            return self.is_set()

    devices = SimpleNamespace(speaker=SimpleNamespace(play=lambda *_: played.append("stale")))
    (name := Future()).set_result(chime())
    playback.Playback(SimpleNamespace(), hearing, devices).say("Ben.", name, lambda: None, Hushed())
    assert not played
