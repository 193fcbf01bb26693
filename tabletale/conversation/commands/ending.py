"""The last round, the winners, the title and the finished story."""

from dataclasses import replace
from typing import Any

from engine.rules import require
from engine.table import CallLastRound, EndGame, GameEnded, GiveTitle, SetRounds
from grammars.data import word_list
from grammars.intent import Intent
from grammars.text.denials import denies_anything
from grammars.text.names import changed_roster
from grammars.text.rewording import as_title
from grammars.text.topics import mentions
from tabletale.conversation.commands.lobby import advance
from tabletale.conversation.commands.results import outcome
from tabletale.conversation.commands.table import points
from tabletale.conversation.dialogue import Lobby
from tabletale.conversation.reply import Reply
from tabletale.conversation.script import NotMeant, Script

SCRIPT = Script()


@SCRIPT.command("last_round", "last_round_first")
def last_round(reply: Reply[Any], intent: Intent) -> None:
    # It holds unless the table says no, because people go back to their writing without answering.
    reply.play(CallLastRound())
    if reply.more_follows or intent.confirmed:
        reply.say("last_round_begins")
    else:
        reply.confirm("confirm_last_round", None, Intent("more_rounds"))


@SCRIPT.command("more_rounds")
def more_rounds(reply: Reply[Any], _: Intent) -> None:
    reply.play(CallLastRound(last=False))
    reply.say("more_rounds")


@SCRIPT.command("play_rounds", "play_more_rounds", "rounds_after_this")
def _set_rounds(reply: Reply[Any], intent: Intent) -> None:
    """The round in hand counts as one of "two more", and the reply says where that leads."""
    before = {"play_rounds": 0, "play_more_rounds": reply.state.round - 1, "rounds_after_this": reply.state.round}
    rounds = before[intent.name] + intent.numbers["count"]
    if rounds == reply.state.round:
        last_round(reply, intent)
        return
    if reply.state.is_last_round:
        reply.play(CallLastRound(last=False))
    reply.play(SetRounds(rounds))
    reply.say("rounds_set", rounds=rounds, round=reply.state.round)


def announce_last_round(reply: Reply[Any]) -> None:
    """As it begins, since the number of rounds was agreed long before."""
    before = reply.before.match
    if before and before.state.round < reply.state.round == reply.state.rounds:
        reply.say("last_round_begins")


@SCRIPT.command("propose_last_round")
def _propose_last_round(reply: Reply[Any], _: Intent) -> None:
    reply.confirm("make_it_last", Intent("last_round"))


@SCRIPT.command("end_game", "stop_here")
def _end_game(reply: Reply[Any], intent: Intent) -> None:
    require(not reply.state.over, "game_over")
    if intent.confirmed:
        reply.play(EndGame())
    else:
        reply.confirm("confirm_end", replace(intent, name="end_game"))


@SCRIPT.event(GameEnded)
def say_winners(reply: Reply[Any], _: GameEnded) -> None:
    winners = reply.match.game.winners(reply.state)
    score = points(reply, reply.state.seats[winners[0]].score)
    reply.say("winners", names=reply.names(winners), count=len(winners), points=score)


@SCRIPT.prompt("title")
def _ask_for_title(reply: Reply[Any]) -> None:
    winners = reply.match.game.winners(reply.state)
    winners = winners or reply.state.present
    reply.say("ask.title", names=reply.names(winners), count=len(winners))


@SCRIPT.dictation("title")
def _take_title(reply: Reply[Any], text: str) -> None:
    reply.play(GiveTitle(reply.keep(as_title(text))))
    reply.say("titled", text=reply.quote(reply.state.title))
    if reply.state.over:
        reply.confirm("offer_recap", Intent("read_story"))


@SCRIPT.command("give_title", "mend_title")
def _give_title(reply: Reply[Any], intent: Intent) -> None:
    _take_title(reply, intent.texts["text"])


@SCRIPT.command("call_it")
def _call_it(reply: Reply[Any], intent: Intent) -> None:
    """Only its capitals tell a title from "let's call it quits"."""
    if not (reply.called or reply.typed or (reply.state.title and intent.texts["text"][0].isupper())):
        raise NotMeant
    _give_title(reply, intent)


@SCRIPT.command(("title", "pass"))
def _no_title(reply: Reply[Any], _: Intent) -> None:
    reply.play(GiveTitle(None))
    if reply.state.title:
        reply.say("title_stays", text=reply.quote(reply.state.title))
    reply.confirm("offer_recap", Intent("read_story"))


@SCRIPT.command("what_title")
def _what_title(reply: Reply[Any], _: Intent) -> None:
    reply.say("titled", text=reply.quote(reply.state.title)) if reply.state.title else reply.say("title.none")


@SCRIPT.command("retitle", ("over", "not_it"))
def _retitle(reply: Reply[Any], _: Intent) -> None:
    reply.play(GiveTitle(()))


@SCRIPT.command("another_game", "new_game", "carry_on")
def _another_game(reply: Reply[Any], intent: Intent) -> None:
    if not (reply.state.over or intent.confirmed):
        reply.confirm("confirm_another_game", replace(intent, texts={"request": reply.request_words}))
        return
    options, match, last = reply.dialogue.options, reply.match, outcome(reply.match)
    players = () if intent.name == "new_game" else _next_players(reply, intent)
    game = _next_game(reply, intent)
    unchanged = players == match.players
    same_consent = unchanged and not match.arrangements.unrecorded
    options = replace(options, record=match.arrangements.record if same_consent else None)
    lobby = Lobby(game, players, seated=unchanged)
    if intent.name == "carry_on":
        lobby = replace(lobby, game=game or last.game, sequel_to=last.ending)
    evening = (*reply.dialogue.evening, last) if reply.state.over else reply.dialogue.evening
    reply.update(match=None, aside=None, announcement=(), lobby=lobby, options=options, evening=evening, last_game=last)
    advance(reply)


def _next_game(reply: Reply[Any], intent: Intent) -> str | None:
    if intent.many("game"):
        return list(reply.dialogue.options.games)[intent.many("game")[0]]
    request = intent.texts.get("request", reply.request_words)
    same = any(mentions(request, words) for words in word_list("same_game")) and not denies_anything(request)
    return reply.match.game.key if same else None


def _next_players(reply: Reply[Any], intent: Intent) -> tuple[str, ...]:
    """ "Same people, but Raj is back." The host reads a changed list back before it starts."""
    request = intent.texts.get("request", reply.request_words)
    if any(mentions(request, phrase) for phrase in word_list("other_players")):
        return ()
    games = [
        name
        for game in reply.dialogue.options.games.values()
        for name in (game.title, *game.grammar.lines["also_called"])
    ]
    seat = reply.voice.of_oneself(request)
    return changed_roster(
        request, reply.match.players, reply.dialogue.names, games, "" if seat is None else reply.name(seat)
    )
