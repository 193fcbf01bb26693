"""Sentences, passes, and "The End"."""

from dataclasses import replace

from engine.readings import Read, Reading, reading_of
from engine.rules import Refusal, require
from engine.same_page.moves import AllPassed, SitOut
from engine.same_page.state import SamePage
from grammars.intent import Intent
from grammars.text.closing import Closing, closing_phrase
from grammars.text.lead_ins import as_a_sentence
from grammars.text.rewording import joined, with_full_stop
from tabletale.conversation import speaker
from tabletale.conversation.commands import readings, rewording
from tabletale.conversation.dispatch import dictate
from tabletale.conversation.reply import Reply
from tabletale.conversation.script import NotMeant, Script

# Later than this after the next reader was called, a lone "The End" may well be their whole sentence.
_AFTERTHOUGHT_SECONDS = 15.0


def _finish(reply: Reply[SamePage], reading: Reading) -> None:
    closes = Closing.of(reply.match.text(reading.passages)).closes
    reply.play(Read(replace(reading, closing=closes == "yes")))
    if closes == "unsure":
        reply.confirm("did_it_end", Intent("it_ended"), name=reply.name(reading.seat))


SCRIPT = Script(readings.script_for(_finish))


@SCRIPT.command("it_ended")
def _it_ended(reply: Reply[SamePage], _: Intent) -> None:
    """The closing phrase is written as it should have been heard."""
    latest = readings.latest_reading(reply)
    reply.play(Read(replace(latest, closing=True)))
    rest = Closing.of(reply.match.text(latest.passages[-1:])).rest
    rewording.correct(reply, latest.passages[-1], joined([with_full_stop(rest), closing_phrase()]))


@SCRIPT.command("did_not_end")
def _did_not_end(reply: Reply[SamePage], _: Intent) -> None:
    latest = readings.latest_reading(reply)
    passages = latest.passages[:-1] if _has_afterthought(reply, latest) else latest.passages
    reply.play(Read(replace(latest, passages=passages, closing=False)))
    reply.say("all_right")


@SCRIPT.command("the_end")
def _the_end(reply: Reply[SamePage], intent: Intent) -> None:
    """Said alone, it belongs to the reader who just read."""
    latest = readings.latest_reading(reply) if reply.state.readings else None
    if latest is None or latest.by_host or latest.closing or latest.unfinished or not latest.passages:
        raise NotMeant
    asked = reply.dialogue.asked
    long_after = asked is not None and reply.now - asked.since > _AFTERTHOUGHT_SECONDS
    if long_after and reply.state.reader is not None and not intent.confirmed:
        own = Intent("verbatim", {"text": closing_phrase()})
        reply.confirm("whose_end", intent, own, name=reply.name(latest.seat))
        return
    if intent.confirmed:
        reply.recording = None  # that is the sound of the "yes", not of the reading
    passages = (*latest.passages, *reply.keep(closing_phrase(), latest.seat))
    reply.play(Read(replace(latest, passages=passages, closing=True)))
    reply.say("the_end", name=reply.name(latest.seat))
    reply.prompting = True


def _has_afterthought(reply: Reply[SamePage], reading: Reading) -> bool:
    return len(reading.passages) > 1 and not Closing.of(reply.match.text(reading.passages[-1:])).rest


@SCRIPT.command("reassign")
def _reassign(reply: Reply[SamePage], intent: Intent) -> None:
    """After a lone "The End" went to the wrong reader, "that was Sam's" moves those two words only."""
    latest, seat = readings.latest_reading(reply), intent.key("name")
    if not (_has_afterthought(reply, latest) and seat == reply.state.reader):
        readings.reassign(reply, intent)
        return
    reply.play(Read(Reading(latest.seat, latest.passages[:-1])))
    reply.play(Read(Reading(seat, latest.passages[-1:], closing=True)))
    reply.say("reassigned", name=reply.name(seat))


@SCRIPT.command("reword", "drop_words", "retype_sentence")
def _reword(reply: Reply[SamePage], intent: Intent) -> None:
    """A mended reading is looked at afresh: it may now close the story, or match another."""
    before = reply.match
    mend = {"reword": rewording.reword, "drop_words": rewording.drop_words, "retype_sentence": _retype_latest}
    mend[intent.name](reply, intent)
    for reading in reply.state.readings:
        if before.text(reading.passages) != reply.match.text(reading.passages) and not reading.unfinished:
            _finish(reply, reading)


def _retype_latest(reply: Reply[SamePage], intent: Intent) -> None:
    """Until somebody has read, that is the story's own last sentence."""
    text = with_full_stop(as_a_sentence(intent.texts["text"], title=False))
    if reply.state.retelling is not None:  # the last sentence is the one that the host is asking for
        dictate(reply, text)
        return
    told = [one.passages for some in (reply.state.story, reply.state.readings) for one in some if one.passages]
    require(told, "nothing_read")
    owner = next((one.seat for one in reply.state.readings if one.passages == told[-1]), None)
    if owner is not None and speaker.is_not(reply, owner) and not intent.confirmed:
        reply.confirm("their_sentence", intent, name=reply.name(owner))  # they may mean the story's, or their own
        return
    rewording.retype(reply, told[-1], text)
    reply.say("reworded", text=reply.quote(told[-1]))


@SCRIPT.command(("writing", "misread"), ("writing", "retype_reading"))
def _retype_after_the_score(reply: Reply[SamePage], intent: Intent) -> None:
    """The words change, in the story or among its outtakes, and the score stands."""
    seat = intent.one("name") if intent.many("name") else reply.voice.seat if reply.speaker is None else reply.speaker
    reading = reading_of(reply.state.last_readings(), seat)
    if not (reading and reading.passages and "text" in intent.texts):
        raise Refusal("nothing_read")
    rewording.retype(reply, reading.passages, with_full_stop(as_a_sentence(intent.texts["text"], title=False)))
    reply.say("reworded", text=reply.quote(reading.passages))


@SCRIPT.command("other_sentence")
def _other_sentence(reply: Reply[SamePage], _: Intent) -> None:
    reply.say("rules.which_sentence")


@SCRIPT.command("pass")
def _pass(reply: Reply[SamePage], intent: Intent) -> None:
    seat = readings.still_to_read(reply, intent)
    if seat is None or reply.state.retelling is not None:
        raise Refusal("not_reading")
    if reply.state.phase == "writing":
        reply.say("passed", name=reply.name(seat))
        reply.play(SitOut(seat))
        return
    reply.play(Read(Reading(seat, ())))
    if reading_of(reply.state.readings, seat):
        reply.say("passed", name=reply.name(seat))


@SCRIPT.event(AllPassed)
def _all_passed(reply: Reply[SamePage], _: AllPassed) -> None:
    reply.say("all_passed")
