"""Calling on readers one after another, and mending what was heard."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, Protocol

from engine.readings import Read, Reading, Readings, Reassign, Reorder, Strike, reading_of
from engine.rules import Refusal, require
from engine.table import Seat
from grammars.intent import Intent, Mention
from grammars.text.lead_ins import as_a_sentence, without_lead_in
from grammars.text.rewording import one_swap, trails_off, with_full_stop, without_overlap, without_sign_off
from grammars.text.topics import Quotes, mentions
from tabletale.conversation import speaker
from tabletale.conversation.commands import rewording
from tabletale.conversation.commands.privacy import drop_forbidden_recordings
from tabletale.conversation.effects import Lull
from tabletale.conversation.game import Match, Question
from tabletale.conversation.reply import Reply
from tabletale.conversation.script import NotMeant, Script

SCRIPT = Script()
QUESTIONS = ("reading", "reading_on", "long_reading")


class ReadingState(Protocol):
    """What a game's state offers in order to use this script."""

    @property
    def seats(self) -> tuple[Seat, ...]: ...
    @property
    def round(self) -> int: ...
    @property
    def readings(self) -> Readings: ...
    @property
    def reader(self) -> int | None: ...


def question(state: ReadingState, reader: int) -> Question:
    if state.seats[reader].patient:
        return Question("long_reading", reader, state.round)
    return Question("reading_on" if reading_of(state.readings, reader) else "reading", reader, state.round)


def view(match: Match[Any]) -> dict[str, str | None]:
    readings = sorted(match.state.readings, key=lambda reading: reading.seat)
    return {match.name(reading.seat): match.text(reading.passages) or None for reading in readings}


def quotes(match: Match[Any]) -> Quotes:
    return Quotes({one.seat: match.text(one.passages) for one in match.state.readings}, by_seat=True)


def script_for(finish: Callable[[Reply[Any], Reading], None]) -> Script:
    """`finish` plays a reading once all of its words are in, which lets a game look at them first."""
    script = Script(SCRIPT)

    @script.dictation(*QUESTIONS)
    def take(reply: Reply[Any], text: str) -> None:
        seat = reply.state.reader
        words, signed_off = without_sign_off(text) if reply.state.seats[seat].patient else _as_far_as_read(text)
        so_far = reading_of(reply.state.readings, seat) or Reading(seat, ())
        words = _new_words(reply, so_far, words)
        reading = Reading(seat, (*so_far.passages, *reply.keep(words, seat)), unfinished=not signed_off)
        if signed_off:
            finish(reply, reading)
        else:
            reply.play(Read(reading))
            reply.prompting = None if reply.state.seats[seat].patient else True

    @script.command("finished")
    def finished(reply: Reply[Any], _: Intent) -> None:
        reading = reading_of(reply.state.readings, reply.state.reader)
        if reading:
            finish(reply, replace(reading, unfinished=False))

    @script.command("go_on_reading")
    def go_on_reading(reply: Reply[Any], intent: Intent) -> None:
        latest = latest_reading(reply)
        kept = latest.passages[: len(latest.passages) - intent.numbers.get("replaces", 0)]
        finish(reply, Reading(latest.seat, (*kept, *reply.keep(intent.texts["text"], latest.seat))))
        reply.prompting = True

    @script.command("add_overheard")
    def add_overheard(reply: Reply[Any], _: Intent) -> None:
        reply.heard, reply.recording = reply.dialogue.overheard[-1].text, reply.dialogue.overheard[-1].recording
        reply.update(aside=None)
        reply.say("reassigned", name=reply.name(latest_reading(reply).seat))
        go_on_reading(reply, Intent("go_on_reading", {"text": reply.heard}))

    @script.command("add_to_reading")
    def add_to_reading(reply: Reply[Any], intent: Intent) -> None:
        latest, theirs = latest_reading(reply), _their_reading(reply, intent.key("name"))
        _move_latest(reply, theirs.seat)
        finish(reply, Reading(theirs.seat, (*theirs.passages, *latest.passages)))
        _reassigned(reply, theirs.seat)

    @script.command("still_theirs")
    def still_theirs(reply: Reply[Any], intent: Intent) -> None:
        (_not_finished if latest_reading(reply).seat == intent.key("name") else add_to_reading)(reply, intent)

    script.command("add_words")(partial(_add_words, finish))
    script.command("read_as")(partial(_read_as, take))
    script.command("retype_reading", "misread")(partial(_retype, finish))
    return script


def _read_as(take: Callable[[Reply[Any], str], None], reply: Reply[Any], intent: Intent) -> None:
    if (seat := intent.key("name")) != reply.state.reader:
        reply.play(Reorder(seat, last=False))
        reply.say("reassigned", name=reply.name(seat))
    if reply.voice.seat not in (None, seat):
        reply.recording = None  # it would be kept on another player's consent
    take(reply, as_a_sentence(intent.texts["text"], title=False))


def _retype(finish: Callable[[Reply[Any], Reading], None], reply: Reply[Any], intent: Intent) -> None:
    if intent.name == "misread" and not _speaker_has_read(reply):
        raise NotMeant
    if "text" not in intent.texts:
        _read_again(reply, intent)
        return
    reading = _their_reading(reply, _whose(reply, intent, reply.state.readings))
    if swap := one_swap(reply.match.text(reading.passages), intent.texts["text"]):
        _reword(reply, reading, *swap)
        return
    seat = reading.seat
    passages = reply.keep(with_full_stop(as_a_sentence(intent.texts["text"], title=False)), seat)
    reply.say("played_back", name=reply.name(seat), text=reply.quote(passages))
    finish(reply, Reading(seat, passages))


def _add_words(finish: Callable[[Reply[Any], Reading], None], reply: Reply[Any], intent: Intent) -> None:
    reading = _their_reading(reply, reply.voice.seat if reply.speaker is None else reply.speaker)
    passages = (*reading.passages, *reply.keep(with_full_stop(intent.texts["text"]), reading.seat))
    reply.say("played_back", name=reply.name(reading.seat), text=reply.quote(passages))
    finish(reply, Reading(reading.seat, passages))


def _reword(reply: Reply[Any], reading: Reading, old: str, new: str) -> None:
    seat = Mention("seats", (reading.seat,))
    rewording.reword(reply, Intent("reword", {"old": old, "new": new}, mentions={"name": ((seat,),)}))


@SCRIPT.command("meant_word")
def _meant_word(reply: Reply[Any], intent: Intent) -> None:
    """Anything can be "meant", so it is a correction only of a word that was read, and not from the next reader."""
    old, new = intent.texts["old"], intent.texts["new"]
    theirs = (one for one in reply.state.readings if intent.one("name") in (None, one.seat))
    holding = [one for one in theirs if mentions(reply.match.text(one.passages), old)]
    if not holding or (reply.voice.seat is not None and reply.voice.seat == reply.state.reader):
        raise NotMeant
    _reword(reply, holding[-1], old, new)
    reply.update(aside=None)


def _speaker_has_read(reply: Reply[Any]) -> bool:
    """Where the host cannot tell who spoke, it takes them for the latest reader."""
    seat, readings = reply.voice.seat if reply.speaker is None else reply.speaker, reply.state.readings
    own = latest_reading(reply) if readings and seat is None else reading_of(readings, seat)
    return bool(own and own.passages) and (reply.speaker is None or own == latest_reading(reply))


def _new_words(reply: Reply[Any], so_far: Reading, words: str) -> str:
    if so_far.passages:
        return without_overlap(reply.match.text(so_far.passages), words)
    # Other readings have lost their lead-in already, and after "my sentence is" every word is kept.
    unjudged = reply.state.seats[so_far.seat].patient and reply.heard.startswith(words)
    return without_lead_in(words) if unjudged else words


def _as_far_as_read(text: str) -> tuple[str, bool]:
    so_far = trails_off(text)
    return so_far or text, so_far is None


@SCRIPT.prompt(*QUESTIONS)
def call_reader(reply: Reply[Any]) -> None:
    seat = reply.state.reader
    wait_for_lull(reply)
    if reading_of(reply.state.readings, seat):
        reply.say("ask.reading_on", name=reply.name(seat))
    else:
        reply.explain("ask.long_reading" if reply.state.seats[seat].patient else "ask.reading", name=reply.name(seat))


def wait_for_lull(reply: Reply[Any]) -> None:
    """Waits for laughter to end before the host goes on."""
    if any(isinstance(move, Read) for move in reply.moves):
        reply.effects.append(Lull())


@SCRIPT.reminder("long_reading")
def _remind_of_done(reply: Reply[Any]) -> None:
    reply.say("reminder.long_reading", name=reply.name(reply.state.reader))


def latest_reading(reply: Reply[Any]) -> Reading:
    """The latest that was spoken, if any was: the host cannot have misheard what it read itself."""
    require(reply.state.readings, "nothing_read")
    latest: Reading = max(reversed(reply.state.readings), key=lambda reading: not reading.by_host)
    return latest


def _their_reading(reply: Reply[Any], seat: int | None) -> Reading:
    if seat is None:
        return latest_reading(reply)
    if (reading := reading_of(reply.state.readings, seat)) is None:
        raise Refusal("has_not_read", seat=seat)
    return reading


def _whose(reply: Reply[Any], intent: Intent, readings: Readings) -> int | None:
    """The seat that was named, or the speaker's own for "I wasn't finished", even if another has read since."""
    own = reply.voice.of_oneself(reply.heard)
    return intent.one("name") if intent.many("name") or not reading_of(readings, own) else own


def _is_from_the_reader(reply: Reply[Any], intent: Intent) -> bool:
    """ "Let me start again" from somebody who has stumbled must not cost the reader before them their sentence."""
    own = None if intent.many("name") else reply.voice.of_oneself(reply.heard)
    return own is not None and own == reply.state.reader


@SCRIPT.command("not_it", "read_again", "missed_reader")
def _read_again(reply: Reply[Any], intent: Intent) -> None:
    seat = reply.state.reader if _is_from_the_reader(reply, intent) else _whose(reply, intent, reply.state.readings)
    reply.prompting = True
    if seat is not None and reply.state.reader is not None and not reading_of(reply.state.readings, seat):
        if seat == reply.state.reader:
            reply.update(aside=None)
            return  # it is their turn already, so they are only called again
        if intent.name == "missed_reader":
            reply.play(Reorder(seat, last=False))
            return
    seat = _their_reading(reply, seat).seat
    reply.play(Strike(seat))
    reply.say("struck" if reply.state.reader == seat else "struck.later", name=reply.name(seat))


@SCRIPT.command("drop_last")
def _drop_last(reply: Reply[Any], intent: Intent) -> None:
    count = intent.numbers.get("count", 2)
    require(reply.state.readings, "nothing_read")
    require(0 < count <= len(reply.state.readings), "fewer_read", count=len(reply.state.readings))
    seats = [reading.seat for reading in reply.state.readings[-count:]]
    for seat in seats:
        reply.play(Strike(seat))
    reply.say("struck.several", names=reply.names(seats))
    reply.prompting = True


def still_to_read(reply: Reply[Any], intent: Intent) -> int | None:
    """Who is meant: the seat that was named, a speaker who says "me" and has not read, or else the reader."""
    if intent.many("name"):
        return intent.one("name")
    own = speaker.instead_of(reply, reply.state.reader)
    return reply.state.reader if own is None or reading_of(reply.state.readings, own) else own


@SCRIPT.command("read_later", "read_next")
def _reorder(reply: Reply[Any], intent: Intent) -> None:
    later = intent.name == "read_later"
    seat = still_to_read(reply, intent)
    if seat is None:
        raise Refusal("not_reading")
    reply.play(Reorder(seat, last=later))
    if later:
        reply.say("reads_later", name=reply.name(seat))
    reply.prompting = True


@SCRIPT.command("still_reading")
def _still_reading(reply: Reply[Any], _: Intent) -> None:
    reply.prompting = True


@SCRIPT.command("not_finished")
def _not_finished(reply: Reply[Any], intent: Intent) -> None:
    reading = _their_reading(reply, _whose(reply, intent, reply.state.readings))
    reply.play(Read(replace(reading, unfinished=True)) if reading.passages else Strike(reading.seat))
    reply.prompting = True


@SCRIPT.command("reassign")
def reassign(reply: Reply[Any], intent: Intent) -> None:
    seat, latest = intent.key("name"), latest_reading(reply)
    theirs = reading_of(reply.state.readings, seat)
    if theirs and theirs.passages and theirs != latest and latest.passages and not intent.confirmed:
        reply.confirm("add_or_replace", replace(intent, name="add_to_reading"), intent, name=reply.name(seat))
        return
    _move_latest(reply, seat)
    _reassigned(reply, seat)


def _move_latest(reply: Reply[Any], seat: int) -> None:
    if (latest := latest_reading(reply)) != reply.state.readings[-1]:
        reply.play(Read(latest))
    reply.play(Reassign(seat))


def _reassigned(reply: Reply[Any], seat: int) -> None:
    if seat in reply.match.arrangements.unrecorded:
        drop_forbidden_recordings(reply)
    reply.say("reassigned", name=reply.name(seat))


@SCRIPT.command("what_was_read", "not_heard")
def _what_was_read(reply: Reply[Any], intent: Intent) -> None:
    readings = reply.match.game.last_readings(reply.state)
    own = speaker.named_or_own(reply, intent)
    seat = _whose(reply, intent, readings) if own is None else own
    reading = readings[-1] if readings and seat is None else reading_of(readings, seat)
    if reading is None:
        raise Refusal("nothing_read") if seat is None else Refusal("has_not_read", seat=seat)
    _play_back(reply, reading)
    _note_played_back(reply, reading.seat)


@SCRIPT.command("whose_reading")
def _whose_reading(reply: Reply[Any], _: Intent) -> None:
    """Between rounds, the line that the table has just heard is the one that joined the story."""
    by, passages = reply.match.story[-1] if reply.match.story else (None, ())
    if reply.state.readings:
        _play_back(reply, latest_reading(reply))
    else:
        require(by is not None and passages, "nothing_read")
        reply.say("played_back", name=reply.name(by or 0), text=reply.quote(passages))


@SCRIPT.command("read_all")
def read_all(reply: Reply[Any], _: Intent) -> None:
    readings = reply.match.game.last_readings(reply.state)
    require(readings, "nothing_read")
    for reading in readings:
        _play_back(reply, reading)
    _note_played_back(reply, None)


def _note_played_back(reply: Reply[Any], seat: int | None) -> None:
    if asked := reply.dialogue.asked:
        reply.update(asked=replace(asked, played_back=seat))


def _play_back(reply: Reply[Any], reading: Reading) -> None:
    if reading.passages:
        reply.say("played_back", name=reply.name(reading.seat), text=reply.quote(reading.passages))
    else:
        reply.say("played_back.pass", name=reply.name(reading.seat))
