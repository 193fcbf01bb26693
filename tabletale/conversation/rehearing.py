"""A second listening's text takes the place of the first. It is no move: nothing is said, asked or added to undo."""

import re
from dataclasses import replace
from typing import Any

from tabletale.conversation.commands.privacy import told
from tabletale.conversation.dialogue import Dialogue
from tabletale.conversation.effects import Consider, Group, Recaption, SaveText, Show
from tabletale.conversation.game import Match
from tabletale.conversation.inputs import Reheard
from tabletale.conversation.lines import Effect, Say
from tabletale.conversation.pronunciation import as_written
from tabletale.conversation.reply import Reply
from tabletale.conversation.view import view

_CONTEXT_WORDS = 50


def is_wanted(dialogue: Dialogue, game: str, passage: int, first: str) -> bool:
    """Whether the passage is still in the story, just as it was first heard."""
    match = dialogue.match
    if match is None or match.id != game or match.passages[passage] != first:
        return False
    return match.corrected(passage) == passage and any(passage in pieces for _, pieces in told(match))


def story_before(match: Match[Any], passage: int) -> str:
    """The story's last words. The round's other readings are left out, or they would bias this one."""
    earlier = [one for _, pieces in match.game.story(match.state) for one in pieces if one < passage]
    return " ".join(match.text(tuple(earlier[-_CONTEXT_WORDS:])).split()[-_CONTEXT_WORDS:])


def take(dialogue: Dialogue, reheard: Reheard, now: float) -> tuple[Dialogue, list[Effect]]:
    passage, first, text = reheard.id, reheard.first, as_written(dialogue, reheard.text)
    if (text == first and not reheard.doubtful) or not is_wanted(dialogue, reheard.game, passage, first):
        return dialogue, []
    reply: Reply[Any] = Reply(dialogue, now)
    passages, arrangements = reply.match.passages, reply.match.arrangements
    doubts = (*arrangements.doubts, *((passage, at) for at in reheard.doubtful))
    reply.update_match(
        passages=(*passages[:passage], text, *passages[passage + 1 :]),
        arrangements=replace(arrangements, doubts=doubts),
    )
    shared = any(holds(other, first) for other in passages[:passage] + passages[passage + 1 :] if other)
    caption = Recaption(first, text, reheard.doubtful, shared)
    reply.update(announcement=tuple(requoted(line, caption) for line in dialogue.announcement))
    if dialogue.aside and dialogue.aside.prompt:
        reply.update(aside=replace(dialogue.aside, prompt=requoted(dialogue.aside.prompt, caption)))
    effects = [SaveText(reply.match, passage), Show(view(reply.match)), caption, *_for_the_referee(reply)]
    return reply.dialogue, effects


def _for_the_referee(reply: Reply[Any]) -> list[Effect]:
    """If it has not answered yet, it is asked again with the new words."""
    trial: Reply[Any] = Reply(reply.dialogue, reply.now)
    trial.changed = True
    trial.match.game.prepare(trial)
    reply.update(awaiting=trial.dialogue.awaiting, serial=trial.dialogue.serial)
    return [effect for effect in trial.effects if isinstance(effect, Consider | Group)]


def holds(line: str, words: str) -> bool:
    return bool(_places(line, words))


def swapped(line: str, old: str, new: str) -> str:
    """Replaces the last occurrence, since a line's own words come before those that it quotes."""
    for found in _places(line, old)[-1:]:
        before, after = line[: found.start()], line[found.end() :]
        return before + new + (after if new[-1:].isalnum() else after.lstrip(".…"))
    return line


def requoted(line: Say, caption: Recaption) -> Say:
    if not line.quotes or caption.shared:
        return line
    return replace(line, text=swapped(line.text, caption.first, caption.text))


def _places(line: str, words: str) -> list[re.Match[str]]:
    """Quoting a passage may add a full stop, or take one off."""
    return list(re.finditer(rf"(?<!\w){re.escape(words.rstrip('.…') or words)}(?!\w)", line))
