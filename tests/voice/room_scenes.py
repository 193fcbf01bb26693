"""Scenes for the virtual sound card. PortAudio reads its environment once, so each runs in a child."""

import queue
import sys
import threading
from pathlib import Path

from tabletale import speech
from tabletale.downloads import ensure
from tests.soundcard import SoundCard
from tests.voice.fakes import expect
from tests.voice.test_real_hearing import LINE, near, spoken
from voice.audio import probes
from voice.backends.piper import Piper
from voice.backends.whisper.recogniser import Whisper
from voice.errors import NoMicrophoneError, NoSpeakerError, VoiceError
from voice.room import Room
from voice.utterance import Utterance

PATIENCE = 60

language = speech.language()
heard: queue.Queue[Utterance] = queue.Queue()
faults: list[VoiceError] = []


def full_room() -> Room:
    models = Whisper(ensure("whisper-base-en")), Piper(ensure("piper-ljspeech"))

    def take(utterance: Utterance) -> None:
        room.answer(utterance, None)
        if utterance.final and utterance.cues.over_host is None:
            heard.put(utterance)

    room = Room(*models, language, take, faults.append)
    return room


def reading_after_the_hosts_own_words(card: SoundCard) -> None:
    reading, order = spoken(Piper(ensure("piper-john")), LINE), []
    with full_room() as room:
        room.listen(expect("waiting", 1))
        room.say(f"Narrator, stop. {LINE}", on_start=lambda: order.append("story"))
        room.lull()
        room.say("Maya.", cache=True, on_start=lambda: order.append("name"))
        room.chime()
        room.listen(expect("reading", 2), lambda: order.append("listening"))
        assert room.busy and room.drain(PATIENCE)
        card.play(reading)
        first = heard.get(timeout=PATIENCE)
    assert first.tag == 2 and near(first.text, LINE), (first.tag, first.text)
    assert order == ["story", "name", "listening"] and heard.empty() and not faults


def hush_and_microphone_off(card: SoundCard) -> None:
    reading, started, dropped = (
        spoken(Piper(ensure("piper-john")), LINE),
        threading.Event(),
        threading.Event(),
    )
    with full_room() as room:
        room.say(f"{LINE} " * 100, on_start=started.set)
        room.say("Never said.", on_start=dropped.set)
        assert started.wait(PATIENCE)
        room.hush()
        room.set_microphone(False)
        room.listen(expect("reading", 1))
        assert room.drain(PATIENCE) and not room.can_hear
        card.play(reading)
        assert heard.empty() and room.level == 0
        room.set_microphone(True)
        room.chime()
        room.listen(expect("reading", 2))
        assert room.drain(PATIENCE)
        card.play(reading)
        assert heard.get(timeout=PATIENCE).tag == 2
    assert not dropped.is_set() and not faults


def doctors_probes(card: SoundCard) -> None:
    assert probes.microphone_name() and probes.speaker_name()
    assert probes.microphone_level(0.3).muted
    probes.play_chime()


def no_devices(card: SoundCard) -> None:
    order: list[str] = []
    with full_room() as room:
        room.say("Hello.", on_start=lambda: order.append("shown"))
        room.chime()
        room.listen(expect("answer"), lambda: order.append("listening"))
        assert room.drain(PATIENCE) and not room.can_hear and not room.can_speak
    assert order == ["shown", "listening"]
    assert {type(fault) for fault in faults} == {NoMicrophoneError, NoSpeakerError}


if __name__ == "__main__":
    globals()[sys.argv[1]](SoundCard(Path(sys.argv[2])))
