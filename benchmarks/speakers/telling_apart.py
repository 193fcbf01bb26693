"""Remarks kept out of readings, and calls given to seats. It needs no recogniser, so it can afford many tables."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from statistics import mean

from benchmarks.report import Row, share
from benchmarks.speakers.tables import FIRST_ROUND, SEATS, Table, heard, known, share_in
from tabletale.understanding.voices import judged
from voice.speakers.voices import Voiceprint, Voices
from voice.utterance import Utterance

Counts = defaultdict[str, list[float]]

_KEPT_OUT = 0.1  # of a remark, which is less than a syllable


def rows(tables: Iterable[Table]) -> Iterator[Row]:
    counts: Counts = defaultdict(list)
    for table in tables:
        _play(table, counts)
    for name, (measure, target) in _MEASURES.items():
        values = counts[name]
        result = f"{mean(values):.2%} of {len(values)}" if "lost" in name else share(int(sum(values)), len(values))
        yield Row(measure, result, target, {name: mean(values)})


_MEASURES = {
    "remarks_kept_out": ("A remark 0.3 s before or after, kept out", "95%"),
    "own_speech_lost": ("A reader's own speech lost, with a remark", "under 0.5%"),
    "lost_undisturbed": ("The same with none, in every round", "under 0.5%"),
    "readings_queried": ("A reading taken for another's, and asked about", ""),
    "stand_ins_noticed": ("Another's sentence noticed", ""),
    "calls_right": ("A call of about a second, to the right seat", "90%"),
    "calls_wrong": ("To a wrong one", "under 1%"),
    "onlookers_named": ("An onlooker's, to a seat", ""),
}


def _play(table: Table, counts: Counts) -> None:
    """The voices are learnt as in a game, from the readings as they were heard."""
    samples: list[list[Voiceprint]] = [[] for _ in range(SEATS)]
    for number in table.rounds:
        for seat in range(SEATS):
            voices = known(samples, seat)
            if number >= FIRST_ROUND:
                _with_a_remark(table, voices, number, counts)
                _calls(table, known(samples), seat, number, counts)
            samples[seat] += _undisturbed(table, voices, number, counts)


def _own(utterances: list[Utterance], voices: Voices) -> list[Utterance]:
    return [one for one in utterances if not (one.cues.remark or _is_anothers(one, voices))]


def _is_anothers(utterance: Utterance, voices: Voices) -> bool:
    return judged(utterance, voices.readers).seat not in (None, *voices.readers)


def _undisturbed(table: Table, voices: Voices, number: int, counts: Counts) -> list[Voiceprint]:
    """What the speech detector misses is not counted, since it is missed with voices or without."""
    scene = table.scene(table.sentence(voices.readers[0], number))
    found = [one for one in heard(scene, voices) if share_in([one], scene, 0)]
    queried = any(_is_anothers(one, voices) for one in found[:1])
    counts["readings_queried"].append(queried)
    counts["lost_undisturbed"].append(
        0 if queried else share_in(found, scene, 0) - share_in(_own(found, voices), scene, 0)
    )
    learnt = (judged(one, voices.readers).sample for one in _own(found, voices))
    return [one for one in learnt if isinstance(one, Voiceprint)]


def _with_a_remark(table: Table, voices: Voices, number: int, counts: Counts) -> None:
    [seat], chance = voices.readers, table.chance
    other, remark_at = chance.choice([one for one in range(SEATS) if one != seat]), chance.randrange(2)
    sounds = [table.sentence(seat, number)]
    sounds.insert(remark_at, table.call(other, number, chance.uniform(0.8, 2.0)))
    scene = table.scene(*sounds)
    found = heard(scene, voices)
    own = _own(found, voices)
    counts["remarks_kept_out"].append(share_in(own, scene, remark_at) <= _KEPT_OUT)
    if own:
        counts["own_speech_lost"].append(share_in(found, scene, 1 - remark_at) - share_in(own, scene, 1 - remark_at))
    scene = table.scene(table.sentence(other, number + 1))
    counts["stand_ins_noticed"].append(share_in(_own(heard(scene, voices), voices), scene, 0) <= _KEPT_OUT)


def _calls(table: Table, voices: Voices, seat: int, number: int, counts: Counts) -> None:
    """A call that is not heard at all is given to nobody."""
    for caller in (seat, seat, *([SEATS] if seat < 2 else [])):
        scene = table.scene(table.call(caller, number))
        named = {judged(one, ()).seat for one in heard(scene, voices) if share_in([one], scene, 0)} - {None}
        if caller == SEATS:
            counts["onlookers_named"].append(bool(named))
        else:
            counts["calls_right"].append(named == {caller})
            counts["calls_wrong"].append(bool(named - {caller}))
