"""A page as plain data. This is all that a phone or the table screen is told about the game."""

from dataclasses import asdict
from typing import Any

from grammars.data import read
from tabletale.conversation.commands.host import say_help
from tabletale.conversation.dialogue import Dialogue
from tabletale.conversation.lines import Say
from tabletale.conversation.pages import drafts, whispers
from tabletale.conversation.pages.layout import lay_out
from tabletale.conversation.pages.panel import Control, Panel, digest
from tabletale.conversation.pages.taps import LONGEST
from tabletale.conversation.reply import Reply


def page(dialogue: Dialogue, phone: str | None, reciting: bool = False) -> dict[str, Any]:
    panel = lay_out(dialogue, phone, reciting)
    return {
        "me": panel.seat,
        "my_turn": panel.waits_for_me,
        "my_floor": whispers.has_the_floor(dialogue, panel.seat) and digest(panel.this_question),
        "headline": panel.headline or _headline(panel),
        "hint": _hint(dialogue),
        "players": _players(panel),
        "sections": [asdict(section) for section in panel.sections],
        "controls": [_control(control) for control in panel.controls],
        "drafts": drafts.describe(panel),
        **_game(panel),
    }


def _headline(panel: Panel[Any]) -> str:
    question, lobby = panel.question, panel.dialogue.lobby
    if lobby.unfinished:
        return panel.words("now.resume_game", name=panel.dialogue.options.games[lobby.unfinished[1]].title)
    name = "" if question.seat is None else panel.match.name(question.seat)
    forms = [f"mine.{question.name}"] if panel.waits_for_me else []
    forms += [f"now.{question.name}", "now.turn" if name else "now.table"]
    key = next(key for key in forms if key in read("pages") or f"{panel.game}.{key}" in read("pages"))
    return panel.words(key, name=name)


def _hint(dialogue: Dialogue) -> str:
    """The spoken help, which is what can be said now."""
    reply: Reply[Any] = Reply(dialogue, 0)
    say_help(reply)
    return " ".join(effect.text for effect in reply.effects if isinstance(effect, Say))


def _players(panel: Panel[Any]) -> list[dict[str, Any]]:
    dialogue, match = panel.dialogue, panel.dialogue.match
    return [
        {
            "seat": seat,
            "name": name,
            "present": match.state.seats[seat].present if match else True,
            "score": match.state.seats[seat].score if match else None,
            "turn": seat == panel.question.seat,
            "phone": seat in dialogue.phone_seats,
            "badge": panel.badges.get(seat, ""),
        }
        for seat, name in enumerate(dialogue.names)
    ]


def _control(control: Control) -> dict[str, Any]:
    shown = {name: value for name, value in vars(control).items() if name != "act"}
    return shown | {"longest": LONGEST.get(control.takes)}


def _game(panel: Panel[Any]) -> dict[str, Any]:
    match = panel.dialogue.match
    if match is None:
        chosen = panel.dialogue.options.games.get(panel.dialogue.lobby.game or "")
        return {"game": "lobby", "name": chosen.title if chosen else "", "round": "", "title": "", "story": []}
    state = match.state
    return {
        "game": match.game.key,
        "name": match.game.title,
        "round": panel.words("round.over" if state.over else "round", number=state.round),
        "title": match.text(state.title) or panel.words("heading.story"),
        "story": [
            {"seat": by, "text": match.text(passages), "doubtful": match.doubtful(passages)}
            for by, passages in match.story
        ],
    }
