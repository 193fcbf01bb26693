"""The sections and controls that every game has, around the game's own."""

from functools import partial
from typing import Any

from grammars.intent import Intent, mentioning
from tabletale.conversation import hearing
from tabletale.conversation.dialogue import Dialogue
from tabletale.conversation.inputs import Tap, Words
from tabletale.conversation.pages import seats, whispers
from tabletale.conversation.pages.panel import ANY_TIME, Item, Panel, obeying
from tabletale.conversation.questions import scope_of
from tabletale.conversation.reply import Reply


def lay_out(dialogue: Dialogue, phone: str | None, reciting: bool) -> Panel[Any]:
    """`reciting` is whether the host is part way through a recap."""
    panel: Panel[Any] = Panel(dialogue, phone)
    if phone is not None and panel.seat is None:
        seats.offer_seats(panel)
        return panel
    _aside(panel)
    _game(panel) if dialogue.match else _lobby(panel)
    if dialogue.paused or dialogue.bookmark:
        panel.controls.clear()
        panel.headline = panel.words("now.paused")
        panel.button("resume", main=True, stamp=ANY_TIME)
    if not dialogue.paused:
        if reciting or dialogue.bookmark:
            panel.button("back", "next", stamp=ANY_TIME)
        _any_time(panel)
    elif phone is None:
        _looks(panel)
    if dialogue.match:
        panel.button("change_story", zone="always", stamp=ANY_TIME, standing=True)
    seats.offer_consent(panel)
    if phone is not None:
        whispers.offer(panel, _type_a_command)
    return panel


def _aside(panel: Panel[Any]) -> None:
    aside = panel.dialogue.aside
    if aside is None or aside.question.name in (
        "who_matches",
        "more",
        "card_points",
    ):  # the game's own controls answer these
        return
    panel.headline = aside.prompt.text if aside.prompt else None
    if doubt := aside.doubt and aside.doubt.doubt:
        catalogue = scope_of(panel.dialogue).catalogues[doubt.catalogue]
        for key in doubt.keys:
            act = obeying(mentioning("option", "option", "options", [key]), to_aside=True)
            panel.offer("option", act, about=key, name=catalogue.label(key), main=True, stamp=panel.latest_question)
    answers = ("never_mind",) if doubt else ("first", "second") if "first" in aside.answers else ("yes", "no")
    for answer in answers:
        act = obeying(Intent(answer), to_aside=True)
        panel.offer(answer, act, about="aside", main=answer == "yes", stamp=panel.latest_question)


def _lobby(panel: Panel[Any]) -> None:
    question, games = panel.question.name, list(panel.dialogue.options.games.values())
    if question in ("resume_game", "recording"):
        panel.button("yes", main=True)
        panel.button("no")
    elif question == "which_game":
        panel.show("games", "cards", [Item(game.title, note=game.grammar.line("blurb"), kind="box") for game in games])
        for key, game in enumerate(games):
            act = obeying(mentioning("choose_game", "game", "games", [key]))
            panel.offer("choose_game", act, about=game.key, name=game.title, main=True)
        panel.offer("add_players", seats.add_players, takes="line", stamp=ANY_TIME)
    else:
        panel.offer("add_players", seats.add_players, takes="line", stamp=ANY_TIME, main=question != "roster")
        if question == "roster":
            panel.closing("everyone_is_seated", "add_players", main=True)
    for seat, name in enumerate(panel.dialogue.names):
        panel.offer(
            "leave", obeying(mentioning("leave", "names", "seats", [seat])), about=seat, name=name, zone="players"
        )
    panel.button("not_printed" if panel.dialogue.options.choices.get("printed") else "printed", zone="game")


def _game(panel: Panel[Any]) -> None:
    if not panel.state.over:
        panel.match.game.panel(panel)
        if panel.phone is None:
            panel.offer("add_players", seats.add_players, takes="line", zone="players")
        return
    winners = panel.match.game.winners(panel.state)
    panel.badges |= dict.fromkeys(winners, panel.words("badge.winner"))
    names = Reply[Any](panel.dialogue, 0).names(winners)
    key = "winner" if len(winners) == 1 else "winners"
    panel.show(key, "spotlight", [Item(names or panel.words("nobody_won"), kind="winner")])
    if panel.question.name != "title":
        panel.button("read_story", "another_game", main=not panel.dialogue.aside)
        panel.button("retitle", zone="mend")
    elif panel.asked:
        panel.dictation("title")
        panel.button("pass")


def _any_time(panel: Panel[Any]) -> None:
    """The standing controls, always in this order."""
    offer, button = partial(panel.offer, standing=True), partial(panel.button, standing=True)
    button("stop", "repeat", zone="always", stamp=ANY_TIME)
    offer("command", _type_a_command, takes="line", zone="ask", stamp=panel.latest_question)
    button("help", "explain_rules", zone="ask", stamp=ANY_TIME)
    button("undo", zone="mend", stamp=panel.latest_question)
    button("pause", "slower", "faster", "quieter", "louder", zone="host", stamp=ANY_TIME)
    if panel.phone is None:
        _looks(panel)
    else:
        offer("stand_up", seats.stand_up, zone="game", stamp=ANY_TIME)
    button("goodbye", zone="game")
    if panel.dialogue.match:
        _during_a_game(panel)


def _looks(panel: Panel[Any]) -> None:
    """The table screen's. A pause is just when somebody has time to make it readable."""
    contrast = "usual_contrast" if panel.dialogue.preferences.high_contrast else "high_contrast"
    panel.button("bigger_text", "smaller_text", contrast, zone="always", stamp=ANY_TIME, standing=True)


def _during_a_game(panel: Panel[Any]) -> None:
    state, button = panel.state, partial(panel.button, standing=True)
    button("score", zone="ask", stamp=ANY_TIME)
    button("redo", "off_the_record", zone="mend", stamp=panel.latest_question)
    for seat in state.present:
        panel.for_seats("give_point", "names", [seat], zone="players", standing=True)
        panel.for_seats("take_point", "names", [seat], zone="players", standing=True)
    if panel.phone is None:
        panel.for_seats("free_seat", "name", sorted(panel.dialogue.phone_seats), zone="players")
    elif panel.seat is not None and panel.seat in state.present:
        command = "usual_time" if state.seats[panel.seat].patient else "give_time"
        panel.for_seats(command, "name", [panel.seat], zone="host", standing=True)
    if not state.over:
        button("read_story", zone="ask", stamp=ANY_TIME)
        button("end_game", "more_rounds" if state.is_last_round else "last_round", zone="game")


def _type_a_command(reply: Reply[Any], tap: Tap) -> None:
    wake, asked = reply.dialogue.options.wake_word, reply.dialogue.asked
    text = tap.text if tap.text.casefold().startswith(wake.casefold()) else f"{wake}, {tap.text}"
    reply.speaker = reply.dialogue.seat_of(tap.phone)
    hearing.hear(reply, Words(text, asked.id if asked else None, typed=True))
