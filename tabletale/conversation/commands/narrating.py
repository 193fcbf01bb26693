"""Reading the story aloud, and steering the recap while it plays."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from grammars.intent import Intent
from grammars.matching.exact import said_in_a_clause
from grammars.text.rewording import with_full_stop
from tabletale.conversation.chapters import Line
from tabletale.conversation.commands import history, host
from tabletale.conversation.dialogue import Dialogue
from tabletale.conversation.effects import Hush, Jingle, Quit, Rest
from tabletale.conversation.game import Match
from tabletale.conversation.lines import Effect, Say
from tabletale.conversation.questions import scope_of
from tabletale.conversation.recap import playable, recap, runs
from tabletale.conversation.reply import Reply
from tabletale.conversation.script import NotMeant, Script

SCRIPT = Script()

_BETWEEN_CHAPTERS = 0.7  # seconds, on top of the gap between sentences
_LONG_TELLING = 60  # words


def programme(dialogue: Dialogue, extras: bool) -> list[list[Say]]:
    """The recap's lines by chapter, the title first. Each is marked with its place, which the driver reports back."""
    assert dialogue.match, "only a game has a story"
    story = recap(dialogue.match)
    chapters = [[Say(f"{with_full_stop(story.title)} {story.byline}", quotes=True)]]
    for chapter in story.chapters:
        if extras or chapter.section == "story":
            heading = [Say(with_full_stop(chapter.heading))] if chapter.heading else []
            said = (say for line in chapter.lines if line.spoken for say in _said(dialogue, dialogue.match, line))
            chapters.append([*heading, *said])
    return [[replace(say, mark=(c, at)) for at, say in enumerate(says)] for c, says in enumerate(chapters)]


def _said(dialogue: Dialogue, match: Match[Any], line: Line) -> Iterator[Say]:
    """A long telling goes piece by piece, so that "go on" after a pause need not start it again."""
    teller, taught = None if line.role == "prompt" else line.by, dialogue.preferences.pronunciations
    pieces = list(runs(match, line.passages)) if len(line.text.split()) >= _LONG_TELLING else []
    for passages in pieces or [line.passages]:
        recordings = () if dialogue.options.narrator_only else playable(match, line.by, passages, taught)
        text = match.text(passages) if pieces else line.text
        yield Say(with_full_stop(text), quotes=True, recordings=recordings, teller=teller)


def play(reply: Reply[Any], start: tuple[int, int] = (0, 0), extras: bool = True) -> None:
    """Mid-game it is only the story so far, without the frame."""
    whole = is_whole(reply.dialogue)
    chapters = programme(reply.dialogue, extras=whole and extras)
    reply.update(bookmark=None, interrupted=None, aside=None if whole else reply.dialogue.aside)
    if len(chapters) == 1:
        reply.say("story.none")
        return
    effects: list[Effect] = [Jingle("opening")] if whole and start == (0, 0) else []
    for says in chapters if whole or reply.state.title else chapters[1:]:
        due = [say for say in says if say.mark and say.mark >= start]
        effects += [*due, Rest(_BETWEEN_CHAPTERS)] if due and whole else due
    reply.effects += [*effects, Jingle("closing")] if whole else effects
    reply.prompting = True if whole and not reply.dialogue.options.recap else None


def is_whole(dialogue: Dialogue) -> bool:
    """Whether a recap would be of the finished story, and not of the story so far."""
    return bool(dialogue.match and (dialogue.match.state.over or dialogue.options.recap))


def go_on_if_interrupted(reply: Reply[Any]) -> None:
    """Any reply cuts a recap off, so it goes on once the table has its answer. Mid-game, play matters more."""
    dialogue = reply.dialogue
    aloud = any(isinstance(one, Say) and one.seat is None for one in reply.effects)
    place = (reply.during if aloud or dialogue.summoned or dialogue.aside else None) or dialogue.interrupted
    if place is None:
        return
    steered = any(isinstance(one, Hush | Quit) or (isinstance(one, Say) and one.mark) for one in reply.effects)
    if steered or not is_whole(dialogue):
        reply.update(interrupted=None)
    elif dialogue.summoned or dialogue.aside or dialogue.awaiting is not None:
        reply.update(interrupted=place)
    else:
        play(reply, place)


@SCRIPT.command("read_story", "story_alone")
def _read_story(reply: Reply[Any], intent: Intent) -> None:
    alone = said_in_a_clause("story_alone", reply.heard, scope_of(reply.dialogue))  # "just" is elsewhere padding
    play(reply, extras=intent.name == "read_story" and not alone)


@SCRIPT.command("story_copy")
def _story_copy(reply: Reply[Any], _: Intent) -> None:
    reply.say("story_copy")


def _place(reply: Reply[Any]) -> tuple[int, int] | None:
    return reply.during or reply.dialogue.interrupted or reply.dialogue.bookmark


@SCRIPT.command("next", "back")
def _skip(reply: Reply[Any], intent: Intent) -> None:
    place = _place(reply)
    if place is None:
        raise NotMeant
    reply.effects.append(Hush())
    play(reply, (max(place[0] + (1 if intent.name == "next" else -1), 0), 0))


@SCRIPT.command("undo")
def _undo(reply: Reply[Any], intent: Intent) -> None:
    """While the story is being read, "go back" is about the story."""
    if _place(reply):
        _skip(reply, Intent("back"))
    else:
        history.rewind(reply, intent)


@SCRIPT.command("pause")
def _pause(reply: Reply[Any], intent: Intent) -> None:
    if (place := _place(reply)) is None:
        host.pause(reply, intent)
        return
    reply.update(bookmark=place)
    reply.effects.append(Hush())
    reply.prompting = False


@SCRIPT.command("hang_on")
def _hang_on(reply: Reply[Any], intent: Intent) -> None:
    (_pause if _place(reply) and is_whole(reply.dialogue) else host.hang_on)(reply, intent)


@SCRIPT.command("repeat")
def _repeat(reply: Reply[Any], intent: Intent) -> None:
    """In a recap it is the line that is being heard, and not the whole story."""
    if (place := _place(reply)) and is_whole(reply.dialogue):
        play(reply, place)
    else:
        host.repeat(reply, intent)


@SCRIPT.command("resume")
def go_on(reply: Reply[Any], intent: Intent) -> None:
    if place := reply.dialogue.interrupted or reply.dialogue.bookmark:
        play(reply, place)
    else:
        was_paused = reply.dialogue.paused
        host.resume(reply, intent)
        if was_paused and reply.has_spoken:  # after a break, nobody remembers what they were writing on from
            reply.match.game.recall(reply, None)


@SCRIPT.command("stop")
def _stop(reply: Reply[Any], intent: Intent) -> None:
    reply.update(bookmark=None)
    host.stop(reply, intent)


@SCRIPT.reminder("recap")
def _finished(reply: Reply[Any]) -> None:
    """`tabletale recap` has nothing to do once the recap has been heard or stopped."""
    reply.effects.append(Quit())


@SCRIPT.prompt("recap")
def _nothing_to_ask(reply: Reply[Any]) -> None:
    """Says nothing: a recap asks no question."""
