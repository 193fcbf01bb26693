"""The spoken start: resume or not, which game, who is playing, and whether to record."""

from dataclasses import replace
from typing import Any

from engine.rules import Refusal, require
from engine.table import check_name, seated
from grammars.data import word_list
from grammars.grammar import either, listed
from grammars.intent import Intent, mentioning
from grammars.matching.catalogue import Catalogue
from grammars.matching.exact import said_in_a_clause
from grammars.text import names as naming
from grammars.text.denials import denies_anything, ends_on_a_doubt
from grammars.text.rewording import with_full_stop
from grammars.text.topics import last_words, mentions
from tabletale.conversation.commands import answering, host, pronouncing, screen
from tabletale.conversation.commands.naming import new_name, seat_to_rename, warn_of_sound_alikes
from tabletale.conversation.dialogue import Lobby
from tabletale.conversation.effects import Deal, Reopen
from tabletale.conversation.game import Arrangements, Game, Match
from tabletale.conversation.inputs import Dealt, Reopened, Start
from tabletale.conversation.questions import scope_of
from tabletale.conversation.reply import Reply
from tabletale.conversation.script import NotMeant, Script

SCRIPT = Script(host.SCRIPT, screen.SCRIPT, pronouncing.SCRIPT, answering.SCRIPT)


def start(reply: Reply[Any], started: Start) -> None:
    options = reply.dialogue.options
    reply.update(last_game=started.last_game)
    if resume := options.resume:
        reply.request(lambda request: Reopen(request, resume))
        return
    if options.appliance:
        reply.update(lobby=Lobby(unfinished=started.unfinished, idle=True))
        reply.prompting = reply.dialogue.serial == 0  # once, to show that it is on
        return
    if not (options.game and options.players):
        reply.explain("welcome")
    reply.update(lobby=Lobby(options.game, options.players, bool(options.players), started.unfinished))
    advance(reply, ask_to_record=not (options.game and options.players))


def advance(reply: Reply[Any], ask_to_record: bool = True) -> None:
    """Deals the game as soon as nothing is left to ask."""
    lobby, options = reply.dialogue.lobby, reply.dialogue.options
    if lobby.unfinished or lobby.game is None or not lobby.seated:
        return
    kind = _game(reply).state_type
    most = min(kind.most, options.deck_seats.get(lobby.game, kind.most))
    if not kind.fewest <= len(lobby.players) <= most:
        reply.say("player_limits", game=_game(reply).title, fewest=kind.fewest, most=most)
        reply.update(lobby=replace(lobby, seated=False))
    elif not (ask_to_record and options.can_record and options.record is None):
        reply.request(lambda request: Deal(request, _game(reply).key))


def _game(reply: Reply[Any]) -> Game[Any]:
    if reply.dialogue.lobby.game is None:
        raise Refusal("no_game_yet")
    return reply.dialogue.options.games[reply.dialogue.lobby.game]


def _change(reply: Reply[Any], **changes: Any) -> None:
    lobby = reply.dialogue.lobby
    beginners = lobby.beginners or any(mentions(reply.heard, words) for words in word_list("beginners"))
    reply.update(lobby=replace(lobby, before=lobby, unfinished=None, idle=False, beginners=beginners, **changes))
    reply.update(aside=None)
    advance(reply)


@SCRIPT.result(Dealt)
def _begin(reply: Reply[Any], dealt: Dealt) -> None:
    game, options, players = _game(reply), reply.dialogue.options, reply.dialogue.lobby.players
    arrangements = Arrangements(referee=options.referee is not False, record=bool(options.record))
    # There is no state until the game has stored its deck's words and dealt.
    reply.update(match=Match(dealt.game_id, game, None, (), arrangements), lobby=Lobby())
    if reply.dialogue.last_game and reply.dialogue.last_game.game != game.key:
        reply.update(explained=frozenset())  # another game's steps go by the same names
    reply.explain("introduction", names=listed(players))
    if reply.before.lobby.beginners:
        reply.say("rules")
    if (before := reply.before.lobby.sequel_to) and "sequel" in game.grammar.lines:
        reply.say("sequel", text=with_full_stop(last_words(before)))
    state, events = game.begin(reply, players, dealt)
    reply.update_match(state=state)
    reply.changed = True
    reply.announce(events)


@SCRIPT.result(Reopened)
def _reopened(reply: Reply[Any], reopened: Reopened) -> None:
    match, options = reopened.match, reply.dialogue.options
    flags = {"referee": options.referee, "record": options.record}
    given: dict[str, Any] = {flag: value for flag, value in flags.items() if value is not None}
    reply.update(match=replace(match, arrangements=replace(match.arrangements, **given)), lobby=Lobby())
    reply.changed = True
    if options.recap:
        match.game.script.command["read_story"](reply, Intent("read_story"))
        return
    reply.say("resumed.over" if match.state.over else "resumed", round=match.state.round)
    match.game.script.command["score"](reply, Intent("score"))
    match.game.resume(reply)
    match.game.recall(reply, None)


@SCRIPT.command("lets_play")
def _wake_up(reply: Reply[Any], _: Intent) -> None:
    reply.update(lobby=replace(reply.dialogue.lobby, idle=False))
    reply.prompting = True


@SCRIPT.prompt("resume_game")
def _offer_to_resume(reply: Reply[Any]) -> None:
    if unfinished := reply.dialogue.lobby.unfinished:
        _, game, players = unfinished
        reply.say("ask.resume_game", game=reply.dialogue.options.games[game].title, names=listed(players))


@SCRIPT.command(("resume_game", "yes"), ("resume_game", "resume"))
def _resume(reply: Reply[Any], _: Intent) -> None:
    if unfinished := reply.dialogue.lobby.unfinished:
        reply.request(lambda request: Reopen(request, unfinished[0]))


@SCRIPT.command(("resume_game", "no"), "new_game")
def _new_game(reply: Reply[Any], _: Intent) -> None:
    _change(reply, game=None)


@SCRIPT.prompt("which_game")
def _which_game(reply: Reply[Any]) -> None:
    titles = [game.title for game in reply.dialogue.options.games.values()]
    reply.say("ask.which_game", games=either(titles))


@SCRIPT.command("choose_game")
def _choose_game(reply: Reply[Any], intent: Intent) -> None:
    key, game = list(reply.dialogue.options.games.items())[intent.key("game")]
    if (
        intent.name == "choose_game"
        and intent.guessed
        and said_in_a_clause("printed", reply.heard, scope_of(reply.dialogue))
    ):
        _printed(reply, Intent("printed"))
    if intent.guessed and not reply.dialogue.lobby.seated:  # or a wrong guess would show only after the names
        reply.say("game_chosen", game=game.title)
    _change(reply, game=key)


@SCRIPT.command("game_and_names")
def _game_and_names(reply: Reply[Any], intent: Intent) -> None:
    _choose_game(reply, replace(intent, guessed=True))
    _hear_names(reply, intent.texts["newcomers"])


@SCRIPT.command(("which_game", "suggest"))
def _suggest_game(reply: Reply[Any], _: Intent) -> None:
    """Suggests the game after the last one. It asks, since "you choose" may have been said to a friend."""
    games, last = reply.dialogue.options.games, reply.dialogue.last_game
    keys = list(games)
    at = (keys.index(last.game) + 1) % len(keys) if last and last.game in keys else 0
    reply.confirm("that_game", mentioning("choose_game", "game", "games", [at]), game=games[keys[at]].title)


@SCRIPT.command("same_game")
def _same_game(reply: Reply[Any], _: Intent) -> None:
    if (last := reply.dialogue.last_game) is None:
        raise Refusal("no_last_game")
    _change(reply, game=last.game)


@SCRIPT.command("same_players")
def _same_players(reply: Reply[Any], _: Intent) -> None:
    if (last := reply.dialogue.last_game) is None:
        raise Refusal("no_last_game")
    if reply.dialogue.lobby.game is None:
        reply.say("same_players", names=listed(last.players))
    seat(reply, last.players)


@SCRIPT.command("carry_on")
def _carry_on(reply: Reply[Any], _: Intent) -> None:
    """An unfinished game is resumed. After a finished one, a new game starts where its story ended."""
    lobby, last = reply.dialogue.lobby, reply.dialogue.last_game
    if lobby.unfinished:
        _resume(reply, Intent("resume"))
        return
    if last is None or not last.ending:
        raise Refusal("no_last_game")
    _change(reply, game=lobby.game or last.game, players=lobby.players or last.players, sequel_to=last.ending)


@SCRIPT.command("printed", "not_printed")
def _printed(reply: Reply[Any], intent: Intent) -> None:
    options = reply.dialogue.options
    reply.update(options=replace(options, choices={**options.choices, "printed": intent.name == "printed"}))
    reply.say(intent.name)
    if intent.many("game"):
        _choose_game(reply, intent)


@SCRIPT.command("explain_rules")
def _explain(reply: Reply[Any], intent: Intent) -> None:
    games = reply.dialogue.options.games
    chosen = [list(games)[key] for key in intent.many("game")] or [*filter(None, [reply.dialogue.lobby.game])]
    for key, game in games.items():
        if key in chosen or not chosen:
            reply.say("about_game", about=game.grammar.line("rules" if key in chosen else "blurb"))


@SCRIPT.dictation("who_plays", "roster", "is_a_player")
def _hear_names(reply: Reply[Any], text: str) -> None:
    heard = naming.names_in(text)
    if swap := naming.ruled_out(text, reply.dialogue.lobby.players):
        seat(reply, tuple(swap[1] if name == swap[0] else name for name in reply.dialogue.lobby.players))
    elif heard and all(map(naming.is_an_everyday_word, heard)):
        reply.confirm("is_a_player", Intent("give_names", {"newcomers": text}), names=listed(heard), count=len(heard))
    else:
        _take_names(reply, text)


def _take_names(reply: Reply[Any], text: str, adding: bool = False) -> None:
    players = reply.dialogue.lobby.players
    heard = naming.typed_names(text) if reply.on_a_page and naming.names_in(text) else naming.names_in(text)
    if not heard:
        raise NotMeant
    # A list that goes over the same people again is a correction, not more people.
    new = [name for name in heard if not any(naming.same_name(name, old) for old in players)]
    again = len(heard) > 1 and new != heard
    seat(reply, (*players, *(new or heard)) if adding or not again else tuple(heard))


@SCRIPT.command("give_names", "join")
def _add_names(reply: Reply[Any], intent: Intent) -> None:
    if intent.guessed:
        _hear_names(reply, intent.texts["newcomers"])
    else:
        _take_names(reply, intent.texts["newcomers"], adding=intent.name == "join")


@SCRIPT.command("sit_after", "sit_before")
def _sit_beside(reply: Reply[Any], intent: Intent) -> None:
    players, heard = reply.dialogue.lobby.players, naming.names_in(intent.texts["newcomers"])
    seats, neighbour = scope_of(reply.dialogue).catalogues["seats"], players[intent.key("name")]
    moving = [name if (own := _seat_called(seats, name)) is None else players[own] for name in heard]
    if not moving or neighbour in moving:
        raise NotMeant
    others = [name for name in players if name not in moving]
    at = others.index(neighbour) + (intent.name == "sit_after")
    seat(reply, (*others[:at], *moving, *others[at:]))


def _seat_called(seats: Catalogue, name: str) -> int | None:
    return next((one.key for one in seats.entries if any(naming.same_name(name, form) for form in one.names)), None)


@SCRIPT.command("sit_first", "sit_last")
def _sit_at_an_end(reply: Reply[Any], intent: Intent) -> None:
    others = list(reply.dialogue.lobby.players)
    name = others.pop(intent.key("name"))
    seat(reply, (name, *others) if intent.name == "sit_first" else (*others, name))


@SCRIPT.command("introduce")
def _introduce(reply: Reply[Any], intent: Intent) -> None:
    """Only the recogniser's capitals tell "I'm Ana" from "I'm hungry"."""
    if not reply.typed and reply.heard[0].isupper() and intent.texts["newcomers"].islower():
        raise NotMeant
    _add_names(reply, intent)


def seat(reply: Reply[Any], players: tuple[str, ...]) -> None:
    most = max(game.state_type.most for game in reply.dialogue.options.games.values())
    require(len(players) <= most, "too_many_players", count=most)
    for at, name in enumerate(players):
        check_name(name, players[:at])
        require(not any(naming.same_name(name, other) for other in players[:at]), "name_taken", name=name)
    _change(reply, players=players, seated=False)


@SCRIPT.command("leave")
def _remove(reply: Reply[Any], intent: Intent) -> None:
    players = reply.dialogue.lobby.players
    seat(reply, tuple(name for at, name in enumerate(players) if at not in intent.many("names")))


@SCRIPT.command("rename", "respell")
def _rename(reply: Reply[Any], intent: Intent) -> None:
    players, name = list(reply.dialogue.lobby.players), new_name(intent)
    players[seat_to_rename(reply, intent, name)] = name
    seat(reply, tuple(players))


@SCRIPT.command("start_over")
def _start_over(reply: Reply[Any], _: Intent) -> None:
    _change(reply, players=(), seated=False)


@SCRIPT.prompt("roster")
def _read_back(reply: Reply[Any]) -> None:
    players = reply.dialogue.lobby.players
    if len(players) < _game(reply).state_type.fewest:
        reply.say("ask.roster.more", names=listed(players))
        return
    warn_of_sound_alikes(reply, players)
    reply.say("ask.roster", names=listed(players))


@SCRIPT.command(("roster", "yes"), "everyone_is_seated")
def _everyone(reply: Reply[Any], _: Intent) -> None:
    seated(reply.dialogue.lobby.players, _game(reply).state_type)
    _change(reply, seated=True)


@SCRIPT.command(("roster", "no"))
def _not_everyone(reply: Reply[Any], _: Intent) -> None:
    host.say_help(reply)
    reply.prompting = False


@SCRIPT.command(("recording", "yes"), ("recording", "no"), "record", "record_nobody")
def _record(reply: Reply[Any], intent: Intent) -> None:
    record = intent.name in ("yes", "record")
    if record and ((intent.guessed and denies_anything(reply.heard)) or ends_on_a_doubt(reply.heard)):
        reply.say("recording.unclear")  # "Yeah, I'm going to say no" must never be taken for consent
        reply.prompting = False
        return
    _settle_recording(reply, record, "recording.on" if record else "recording.off")


def _settle_recording(reply: Reply[Any], record: bool, line: str) -> None:
    reply.update(options=replace(reply.dialogue.options, record=record), just_consented=record)
    reply.say(line)
    advance(reply)


@SCRIPT.command("record_the_others")
def _record_the_others(reply: Reply[Any], _: Intent) -> None:
    """No voice is known yet, so the host cannot tell whom to leave out, and another's yes must not overrule them."""
    _settle_recording(reply, False, "recording.not_yet")


@SCRIPT.command("about_recordings")
def _about_recordings(reply: Reply[Any], _: Intent) -> None:
    reply.say("about_recordings")


@SCRIPT.command("undo")
def _undo(reply: Reply[Any], _: Intent) -> None:
    unanswered = reply.dialogue.aside and reply.dialogue.aside.question.name == "is_a_player"
    before = reply.dialogue.lobby if unanswered else reply.dialogue.lobby.before
    require(before, "nothing_to_undo")
    reply.update(lobby=before, aside=None)
    reply.say("undone.lobby")
