"""How accurately the host hears. Nothing here is timed, so a busy machine changes no figure.

python -m benchmarks.hearing DIR [--only SECTION...] [--sample N]
"""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np
from rapidfuzz.distance import Levenshtein

from benchmarks import baseline, report
from benchmarks.clips import Clips, at_level, in_room, quieter, with_noise
from benchmarks.players import SCRIPT, VOICES, spoken
from benchmarks.report import Bench, Row, share
from benchmarks.table import Moment, moment
from grammars.data import word_list
from tabletale.conversation.inputs import Words
from voice.audio.sound import RATE, Samples, decibels, silence
from voice.language import words

_TITLES = {"mr": "mister", "mrs": "missus", "dr": "doctor"}
_NINE = (*SCRIPT["players"], "Olivia", "Marcus", "Hannah", "Kenji")


def word_error(said: Sequence[str], heard: Sequence[str]) -> float:
    """In lower case, without punctuation, three titles spelt out. Digits and other spellings count as errors."""
    wanted, found = ([[_TITLES.get(word, word) for word in words(text)] for text in texts] for texts in (said, heard))
    return sum(map(Levenshtein.distance, wanted, found)) / sum(map(len, wanted))


def _degraded(clips: Clips, condition: str, number: int, samples: Samples) -> Samples:
    if condition == "rooms":
        return in_room(samples, clips.room(number))
    if condition == "babble":
        return with_noise(samples, clips.babble(number, len(samples)), below=15)
    return quieter(samples, by=30) if condition == "quiet" else samples


def readings(condition: str, bench: Bench) -> Iterator[Row]:
    """Only a clip's first utterance is its reading: in a game the rest would be lost."""
    clips = bench.clips.some(bench.clips.read("ocean" if condition == "ocean" else "libri"))
    sounds = [_degraded(bench.clips, condition, number, clip.samples) for number, clip in enumerate(clips)]
    said, reading = [clip.text for clip in clips], moment("reading")
    heard = [[one.text for one in reading.hear(bench.recogniser, sound)] for sound in sounds]
    for text, texts in zip(said, heard, strict=True):
        if len(texts) != 1:
            bench.note(text, texts)
    ours = word_error(said, [texts[0] if texts else "" for texts in heard])
    usual = word_error(said, [baseline.transcribe(sound) for sound in sounds])
    figures = {f"{condition}_word_error": ours, f"{condition}_baseline_word_error": usual}
    target = "8%" if condition == "libri" else "the baseline"
    yield Row(f"Word error, {condition}", f"{ours:.1%}; baseline {usual:.1%}; {len(clips)} clips", target, figures)
    cut = sum(len(texts) > 1 for texts in heard)
    yield Row(f"Cut off early, {condition}", share(cut, len(clips)), "3%", {f"{condition}_cut_off": cut / len(clips)})


def answers(bench: Bench) -> Iterator[Row]:
    """Yes and no at a question of yes or no, and one to nine at "Who is that?" with nine seats."""
    yes_or_no, who = moment("confirm_end"), moment("which", _NINE)
    asked = {"yes": yes_or_no, "no": yes_or_no} | dict.fromkeys(word_list("numbers")[1:10], who)
    clips = bench.clips.words(wake=False)
    expected = bench.clips.some([clip for clip in clips if clip.text in asked])
    right = wrong = 0
    for clip in expected:
        question = asked[clip.text]
        heard = question.hear(bench.recogniser, clip.samples)
        meant = [meaning for meaning in map(question.meaning, heard) if meaning]
        if meant == [question.meaning(clip.text)]:
            right += 1
        else:
            wrong += bool(meant)
            bench.note(clip.path.name, [one.text for one in heard])
    total = len(expected)
    yield Row("One-word answers right", share(right, total), "97%", {"answers_right": right / max(1, total)})
    yield Row("Taken for another answer", share(wrong, total), "1%", {"answers_mistaken": wrong / max(1, total)})
    others = bench.clips.some([clip for clip in clips if clip.text not in asked and not yes_or_no.meaning(clip.text)])
    taken = sum(bool(_moves(bench, at, clip.samples, clip.text)) for clip in others for at in (yes_or_no, who))
    yield Row("Other words taken for an answer", share(taken, 2 * len(others)), "", {"other_words_taken": taken})


def wake_word(bench: Bench) -> Iterator[Row]:
    clips = bench.clips.some(bench.clips.words(wake=True))
    waiting = {word: moment("writing", wake_word=word) for word in {clip.text for clip in clips}}
    woken = 0
    for clip in clips:
        heard = waiting[clip.text].hear(bench.recogniser, clip.samples)
        if any(waiting[clip.text].meaning(one) == "wake word" for one in heard):
            woken += 1
        else:
            bench.note(clip.path.name, [one.text for one in heard])
    yield Row("Wake word heard", share(woken, len(clips)), "95%", {"wake_word_heard": woken / len(clips)})


def _moves(bench: Bench, at: Moment, samples: Samples, name: str) -> int:
    if acted := [one.text for one in at.hear(bench.recogniser, samples) if at.reacts_to(one)]:
        bench.note(at.listen.question, name, acted)
    return len(acted)


def table_talk(question: str, bench: Bench) -> Iterator[Row]:
    """Anything that the host reacts to is a move, even if it only says that it did not understand."""
    clips, at = bench.clips, moment(question)
    sounds = [(clip.path.name, clip.samples) for clip in (*clips.some(clips.noise()), *clips.some(clips.read()))]
    remarks = clips.some([(text, number + shift) for number, text in enumerate(SCRIPT["remarks"]) for shift in (0, 2)])
    sounds += [(text, in_room(spoken(number, text), clips.room(number // 5))) for text, number in remarks]
    moves = sum(_moves(bench, at, samples, name) for name, samples in sounds)
    hours = sum(len(samples) for _, samples in sounds) / RATE / 3600
    figures = {f"{question}_false_moves": moves, f"{question}_hours": hours}
    yield Row(f"Moves by table talk, {at.listen.mode} ({question})", f"{moves} in {hours:.2f} hours", "none", figures)


def noise(bench: Bench) -> Iterator[Row]:
    clips = bench.clips.some([clip for clip in bench.clips.noise() if not clip.path.name.startswith("talk_")])
    reading = moment("reading")
    taken = sum(bool(_moves(bench, reading, clip.samples, clip.path.name)) for clip in clips)
    yield Row("Noise taken as a reading", share(taken, len(clips)), "none", {"noise_readings": taken})


def commands(bench: Bench) -> Iterator[Row]:
    """Each command in each voice, with the rooms in turn."""
    moments = {question: moment(question) for question in SCRIPT["commands"]}
    lines = [(moments[question], text) for question, texts in SCRIPT["commands"].items() for text in texts]
    tries = bench.clips.some([(number, voice) for voice in range(len(VOICES)) for number in range(len(lines))])
    right = 0
    for number, voice in tries:
        at, text = lines[number]
        heard = at.hear(bench.recogniser, in_room(spoken(voice, text), bench.clips.room(number + voice)))
        if _understood(at, heard, text):
            right += 1
        else:
            bench.note(VOICES[voice], text, [one.text for one in heard])
    yield Row("Commands by five voices in rooms", share(right, len(tries)), "97%", {"commands": right / len(tries)})


def _understood(at: Moment, heard: list[Words], text: str) -> bool:
    return [meaning for meaning in map(at.meaning, heard) if meaning] == [at.meaning(text)]


def _over_talk(talk: Samples, call: Samples) -> Samples:
    """10 dB above talk that goes on before, under and after it."""
    sound = np.resize(talk, 8 * RATE)
    sound[4 * RATE : 4 * RATE + len(call)] += at_level(call, decibels(sound) + 10)
    return sound


def _after_talk(talk: Samples, call: Samples) -> Samples:
    """No louder than talk that breaks off a tenth of a second before it."""
    return np.concatenate([talk[: 4 * RATE], silence(0.1), at_level(call, decibels(talk))])


def shouts(bench: Bench) -> Iterator[Row]:
    at, talk = moment("seeking"), bench.clips.some(bench.clips.read("libri"), usual=20)
    for name, mix in (("over", _over_talk), ("after", _after_talk)):
        caught = mistaken = 0
        for number, clip in enumerate(talk):
            room, chatter = bench.clips.room(number // 5), at_level(clip.samples, -32)
            shout, question = (mix(chatter, spoken(number, SCRIPT[key])) for key in ("shout", "not_a_shout"))
            heard = at.hear(bench.recogniser, in_room(shout, room))
            if _understood(at, heard, SCRIPT["shout"]):
                caught += 1
            else:
                bench.note(name, number, [one.text for one in heard])
            mistaken += _moves(bench, at, in_room(question, room), SCRIPT["not_a_shout"])
        result = f"{share(caught, len(talk))}; {SCRIPT['not_a_shout']!r} taken {mistaken} times"
        figures = {f"shouts_{name}_talk": caught / len(talk), f"questions_{name}_talk_taken": mistaken}
        yield Row(f"{SCRIPT['shout']!r} {name} other talk", result, "", figures)


SECTIONS: dict[str, report.Section] = {
    **{name: partial(readings, name) for name in ("libri", "rooms", "babble", "quiet", "ocean")},
    "answers": answers,
    "wake": wake_word,
    "talk-waiting": partial(table_talk, "writing"),
    "talk-answer": partial(table_talk, "groups"),
    "noise": noise,
    "commands": commands,
    "shouts": shouts,
}

if __name__ == "__main__":
    report.main("Measure how accurately the host hears.", SECTIONS)
