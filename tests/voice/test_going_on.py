"""The host gives way to a reader who goes on."""

from threading import Event
from types import SimpleNamespace

import pytest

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
