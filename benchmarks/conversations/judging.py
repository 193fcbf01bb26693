"""Whether the host handled a moment as a good host would."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

from benchmarks.conversations.moments import Moment
from benchmarks.conversations.replay import Table
from grammars.text.words import plain_words
from tabletale.conversation.effects import Quit
from tabletale.conversation.lines import Say
from tabletale.conversation.view import view

Verdict = Literal["right", "wrong move", "asked", "wrong reply", "silence"]

_ADMISSIONS = ("I can't do that", "I don't know")


def judge(moment: Moment, got: Table) -> Verdict:
    label, said = moment.label, " ".join(got.said)
    moved = _position(got) != _position(moment.before)
    if _is_right(moment, got, moved):
        return "right"
    if moved and _position(got) != _position(moment.after):
        return "wrong move"
    if got.dialogue.aside and got.dialogue.aside != moment.before.dialogue.aside:
        return "asked"
    return "wrong reply" if said or "talk" in label else "silence"


def _is_right(moment: Moment, got: Table, moved: bool) -> bool:
    label, said = moment.label, " ".join(got.said)
    if "talk" in label:
        return not moved and not said
    if "cannot" in label:
        return not moved and (got.refused or any(admission in said for admission in _ADMISSIONS))
    if "answer" in label:
        return not moved and holds_an_answer(said, label["answer"])
    if (_position(got), _aside(got)) != (_position(moment.after), _aside(moment.after)):
        return False
    wanted = [effect.text for effect in moment.after.reply if isinstance(effect, Say)]
    return moved or not wanted or wanted[0] in got.said


def holds_an_answer(said: str, keys: Iterable[object]) -> bool:
    """A key must begin a word, or "I don't know" would hold the answer "no"."""
    return any(re.search(rf"(?<!\w){re.escape(str(key))}", said, re.IGNORECASE) for key in keys)


def _aside(table: Table) -> str | None:
    return table.dialogue.aside.question.name if table.dialogue.aside else None


def _position(table: Table) -> object:
    """Everything that a move can change. Words count without their capitals and punctuation."""
    dialogue, match = table.dialogue, table.dialogue.match
    game = match and (plain_words(str(view(match))), match.arrangements, _hidden(match.state))
    lobby = replace(dialogue.lobby, before=None)
    return game, lobby, dialogue.paused, dialogue.preferences, dialogue.options, Quit() in table.reply


def _hidden(state: object) -> object:
    """What the view leaves out."""
    return [
        getattr(state, name, None) for name in ("seats", "last_round", "calls", "rulings", "seconds", "from_memory")
    ]
