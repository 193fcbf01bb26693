"""A reader who goes on after the host took their pause for the end."""

from dataclasses import replace
from typing import Any

from engine.readings import Reading, reading_of
from grammars.classifier.dictation import Dictated, Talk, dictated
from grammars.intent import Intent
from grammars.text.stumbles.story import without_stumbles
from grammars.text.words import split
from tabletale.conversation.commands import readings
from tabletale.conversation.dispatch import obey
from tabletale.conversation.effects import Heard
from tabletale.conversation.questions import scope_of
from tabletale.conversation.reply import Reply
from tabletale.conversation.script import NotMeant
from tabletale.conversation.voices import Sample

_SHORTEST_AFTERTHOUGHT = 3  # words. Fewer may be the last of any sentence
_FEWER, _MORE = 2, 3  # words by which the whole may differ from its parts. Beyond that something was dropped or kept
_A_BREATH = 0.8  # seconds: a pause that is likelier inside a sentence than after a remark


def learn(reply: Reply[Any], passage: int, seat: int, vector: object) -> None:
    if len(reply.match.passages) > passage:
        known, asked = reply.dialogue.voices, reply.answers
        reply.update(voices=replace(known, samples=(*known.samples, Sample(passage, seat, asked, vector))))


def is_added(reply: Reply[Any]) -> bool:
    """Adds the words to the last reading, if that still stands and nothing was read since."""
    known = reply.dialogue.voices
    last = known.samples[-1] if known.samples and known.samples[-1].asked == reply.answers else None
    if last is None:
        _rejoin_what_was_held_back(reply)
    reading = reading_of(getattr(reply.state, "readings", ()), last.seat) if last else None
    if not (last and reading and last.passage in reading.passages and reading == readings.latest_reading(reply)):
        return False
    if _is_an_afterthought(reply, reply.match.text(reading.passages)):
        raise NotMeant
    name, first = reply.name(last.seat), len(reply.match.passages)
    reply.effects[:] = [replace(one, by=name) if isinstance(one, Heard) else one for one in reply.effects]
    vector = _add(reply, reading, last)
    too_soon_by = max(reply.voice.too_soon_by, known.cut_off.get(name, 0))
    reply.update(voices=replace(known, cut_off={**known.cut_off, name: too_soon_by}))
    learn(reply, first, last.seat, vector)
    return True


def _add(reply: Reply[Any], reading: Reading, last: Sample) -> object:
    """The whole takes the place of the first part, where it holds both. Returns the voice to learn from it."""
    parts = len(split(reply.match.text(reading.passages[-1:]))) + len(split(reply.heard))
    # The parts show whether a lead-in was dropped.
    texts = (reply.whole.text, _as_a_reading(reply, reply.whole.text).text) if reply.whole else ()
    text = min(texts, key=lambda one: abs(len(split(one)) - parts), default="")
    if reply.whole and text and -_FEWER <= len(split(text)) - parts <= _MORE:
        reply.heard, reply.recording = without_stumbles(reply.whole.text), reply.whole.recording
        obey(reply, Intent("go_on_reading", {"text": without_stumbles(text)}, {"replaces": 1}))
        return last.vector
    reply.heard = without_stumbles(reply.heard)
    obey(reply, Intent("go_on_reading", {"text": reply.heard}))
    return None if last.vector is None else reply.voice.sample


def _rejoin_what_was_held_back(reply: Reply[Any]) -> None:
    """Half a sentence can look like talk, so it is judged again with the rest."""
    if reply.whole and reply.dialogue.overheard and (reply.voice.goes_on_after or 0) < _A_BREATH:
        reply.heard, reply.recording, reply.alternatives = reply.whole.text, reply.whole.recording, ()


def _is_an_afterthought(reply: Reply[Any], so_far: str) -> bool:
    """ "Sorry, that's rubbish" after a whole sentence is said to the table, whoever says it."""
    if not (so_far.endswith((".", "!", "?")) and len(split(reply.heard)) >= _SHORTEST_AFTERTHOUGHT):
        return False
    return not reply.unclear and _as_a_reading(reply, reply.heard).talk is Talk.SURE


def _as_a_reading(reply: Reply[Any], text: str) -> Dictated:
    return dictated(text, replace(scope_of(reply.dialogue), question="reading", dictating="reading"))
