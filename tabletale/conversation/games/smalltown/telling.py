"""Step 1: playing cards and telling the scene."""

from contextlib import suppress
from dataclasses import replace

from engine.rules import Refusal, require
from engine.smalltown import moves
from engine.smalltown.state import Part, Smalltown
from grammars.classifier.scenes import piece
from grammars.intent import Intent
from grammars.matching.exact import single, templates_for
from grammars.matching.matcher import understand
from grammars.matching.variants import second_thought
from grammars.text.lead_ins import has_speech, without_retelling
from grammars.text.rewording import without_sign_off
from grammars.text.sentences import sentences
from grammars.text.topics import mentions
from grammars.text.words import between_pauses, has_quotation_marks, split
from tabletale.conversation.commands import privacy
from tabletale.conversation.commands.table import points
from tabletale.conversation.dialogue import Aside
from tabletale.conversation.dispatch import obey
from tabletale.conversation.game import Question
from tabletale.conversation.games.smalltown.naming import box, card_names
from tabletale.conversation.games.smalltown.narrowing import narrow
from tabletale.conversation.questions import scope_of
from tabletale.conversation.reply import Reply
from tabletale.conversation.script import NotMeant, Script

SCRIPT = Script()

LONGEST_PART = 60_000  # characters: about an hour of speech
_AROUND_A_CORRECTION = 4  # words, on each side

Plays = moves.Play | moves.PlayMore | moves.PlayInstead


@SCRIPT.prompt("choosing")
def _ask_for_cards(reply: Reply[Smalltown]) -> None:
    seat = reply.state.teller
    hand = reply.state.hands[seat]
    reply.tell(seat, "hand.turn" if hand else "hand.empty", name=reply.name(seat), cards=card_names(reply.match, hand))
    reply.explain("ask.closing" if reply.state.closing else "ask.choosing")


@SCRIPT.command("play", "play_from_pool", "name_cards")
def _play(reply: Reply[Smalltown], intent: Intent) -> None:
    seat, cards = intent.one("name"), intent.many("cards")
    require(seat in (None, reply.state.teller), "not_their_turn", seat=reply.state.teller)
    if reply.state.part and not reply.state.part.passages:
        by_number = any(one.number for group in intent.mentions["cards"] for one in group)  # those have moved up
        require(not by_number and set(cards) - set(reply.state.played), "played_already")
        _play_and_say(reply, moves.PlayInstead(cards))
    else:
        _require_no_scene(reply)
        _play_and_say(reply, moves.Play(cards), intent.guessed)


@SCRIPT.command("meant_card")
def _meant_card(reply: Reply[Smalltown], intent: Intent) -> None:
    require(not reply.state.printed, "printed_box")
    _play(reply, intent)


@SCRIPT.command(("scene", "swap"))
def _swap_a_played_card(reply: Reply[Smalltown], intent: Intent) -> None:
    _meant_card(reply, narrow(reply, replace(intent, name="play", mentions={"cards": intent.mentions["other_card"]})))


@SCRIPT.command("wrong_card")
def _wrong_card(reply: Reply[Smalltown], _: Intent) -> None:
    require(not reply.state.printed, "printed_box")
    _require_no_scene(reply)
    raise Refusal("played_already" if reply.state.part else "not_choosing")


def _require_no_scene(reply: Reply[Smalltown]) -> None:
    require(not (reply.state.part and reply.state.part.passages), "not_choosing", line="scene_has_begun")


@SCRIPT.command("also_play")
def _also_play(reply: Reply[Smalltown], intent: Intent) -> None:
    require(not reply.state.printed, "printed_box")
    _require_no_scene(reply)
    _play_and_say(reply, moves.PlayMore(intent.many("cards")))


def _play_and_say(reply: Reply[Smalltown], move: Plays, guessed: bool = False) -> None:
    """Cards that were played by number, or picked out of other words, are named for those who cannot see them.

    The points come before the Pool's news, or they would sound like the new card's.
    """
    at = len(reply.effects)
    reply.play(move)
    changed = not isinstance(move, moves.Play)
    cards = reply.state.played if changed else move.cards
    words = split(reply.heard)
    corrected = any(second_thought(words, at) for at in range(1, len(words)))
    named = not (guessed or changed or corrected) and all(
        mentions(reply.heard, card_names(reply.match, [one]).split()[-1]) for one in cards
    )
    worth = points(reply, reply.state.points(reply.state.played))
    key = "points.played" if named else "points.played.cards"
    reply.effects.insert(at, reply.saying(key, points=worth, cards=card_names(reply.match, cards)))


@SCRIPT.command("pass")
def _pass(reply: Reply[Smalltown], intent: Intent) -> None:
    if reply.state.part and not reply.state.part.passages:
        end_part(reply)
        return
    require(intent.one("name") in (None, reply.state.teller), "not_their_turn", seat=reply.state.teller)
    reply.say("passed", name=reply.name(reply.state.teller))
    reply.play(moves.Pass())


@SCRIPT.prompt("scene")
def _give_the_floor(reply: Reply[Smalltown]) -> None:
    part = _part(reply)
    name = reply.name(part.seat)
    if part.passages:
        reply.say("ask.scene.go_on", name=name)
    elif not any(isinstance(move, Plays) for move in reply.moves):
        reply.explain("ask.part" if reply.state.telling else "ask.scene.named", name=name)
    else:
        reply.explain("ask.scene")


def _part(reply: Reply[Smalltown]) -> Part:
    if reply.state.part is None:
        raise Refusal("not_telling")
    return reply.state.part


@SCRIPT.dictation("scene", "more")
def take_piece(reply: Reply[Smalltown], text: str) -> None:
    """A command can follow the last words with no pause long enough to part them."""
    if without_sign_off(text, "change_story")[1]:
        privacy.conceal(reply)
        obey(reply, Intent("change_story"))
        return
    if not _part(reply).passages and any(dealt_with(reply, text) for dealt_with in _BEFORE_THE_SCENE):
        return
    scope = replace(scope_of(reply.dialogue), classify=not reply.unclear)  # misheard story can look like an ending
    told = piece(text if _part(reply).passages else without_retelling(text), scope)
    if words := told.text:
        length = sum(len(reply.match.passages[passage] or "") for passage in _part(reply).passages)
        require(length + len(words) <= LONGEST_PART, "scene_too_long")
        reply.play(moves.Tell(reply.keep(words, _part(reply).seat)))
    if told.ends_the_scene:
        end_part(reply)
    else:
        reply.prompting, reply.quietly = False, True


def _played_more(reply: Reply[Smalltown], text: str) -> bool:
    """A slow "I play Tammy… and Confess" reaches the host in two pieces. Anything that is no legal play is story."""
    if (named := _cards_alone(reply, text)) is None:
        return False
    cards, played = (*named.many("card"), *named.many("cards")), set(reply.state.played)
    if named.doubt and played.isdisjoint(cards):
        obey(reply, Intent("also_play", mentions={"cards": (named.named,)}))
        return True
    if named.doubt:
        return False
    said_again = 0 < len(played.intersection(cards)) < len(cards)
    with suppress(Refusal):  # "Tammy and the Library" puts right "Tammy and the Park"
        _play_and_say(reply, moves.PlayInstead(cards) if said_again else moves.PlayMore(cards))
        return True
    return False


def _cards_alone(reply: Reply[Smalltown], text: str) -> Intent | None:
    """Words that only name cards. One name with no "and" before it may be how the scene opens."""
    for command, fewest in (("more_cards", 1), ("name_cards", 2)):
        intents = understand(text, replace(scope_of(reply.dialogue), bare=(command,), classify=False)).intents
        if found := [one for one in intents if one.name == command and len(one.many("cards")) >= fewest]:
            return narrow(reply, found[0])
    return None


def _played_instead(reply: Reply[Smalltown], text: str) -> bool:
    """ "Oh wait, I meant the Deserted Bar, that's worth more." With more words than that, it is story."""
    phrase, templates = split(text), templates_for(text, scope_of(reply.dialogue), ("meant_card", "swap_played"))
    if has_quotation_marks(text) or has_speech(phrase) or len(sentences(text)) > 1:
        return False
    nearly_all = (
        clause
        for clause in between_pauses(phrase)
        if max(phrase.index(clause[0]), len(phrase) - 1 - phrase.index(clause[-1])) <= _AROUND_A_CORRECTION
    )
    for intent in filter(None, (single(templates, clause, addressed=False) for clause in nearly_all)):
        if not (named := narrow(reply, intent)).doubt:
            with suppress(Refusal):
                _meant_card(reply, named)
                return True
    return False


def _asked_about_a_card(reply: Reply[Smalltown], text: str) -> bool:
    """ "What does Flashback mean?" is no first line. But a character may well ask about a person or a place."""
    if not text.endswith("?") or has_quotation_marks(text) or has_speech(split(text)):
        return False
    templates = templates_for(text, scope_of(reply.dialogue), ("about_card",))
    for intent in filter(None, (single(templates, clause, addressed=True) for clause in between_pauses(split(text)))):
        played = [card for card in intent.mentions["card"][0][0].keys if card in reply.state.played]
        if played and not box(reply.match).shown_on(played[0]):
            obey(reply, intent)
            return True
    return False


def _taken_back(reply: Reply[Smalltown], text: str) -> bool:
    """ "Oh no, I need him later. Can I take that back?" """
    last = sentences(text)[-1]
    if has_quotation_marks(text) or has_speech(split(text)) or not last.endswith("?"):
        return False
    if undo := single(templates_for(last, scope_of(reply.dialogue), ("undo",)), split(last), addressed=True):
        obey(reply, undo)
    return undo is not None


_BEFORE_THE_SCENE = (_played_more, _played_instead, _asked_about_a_card, _taken_back)


@SCRIPT.command("end_scene", ("scene", "finished"))
def _end_scene(reply: Reply[Smalltown], intent: Intent) -> None:
    if intent.guessed and reply.state.part is None:
        raise NotMeant  # the other words may be a scene, told at the wrong moment
    asked_about = reply.dialogue.aside.answers.get("yes") if reply.dialogue.aside else None
    if asked_about and asked_about.name == "ended_scene":  # saying it again is a yes
        _ended_scene(reply, asked_about)
    else:
        end_part(reply)


@SCRIPT.command("ended_scene")
def _ended_scene(reply: Reply[Smalltown], intent: Intent) -> None:
    """The last piece did close on "end scene", so it is taken down again without the misheard words."""
    reply.heard, (at, part) = intent.texts["text"], _latest_part(reply, None)
    reply.recording = next((one.recording for one in reply.dialogue.overheard if one.text == reply.heard), None)
    reply.play(moves.ReopenPart(at, len(part.passages) - 1))
    take_piece(reply, reply.heard)


def end_part(reply: Reply[Smalltown]) -> None:
    """Moving straight on would tell the table that no private hand could add to the scene."""
    reply.play(moves.EndPart(tuple(sorted(reply.dialogue.private_seats))))


@SCRIPT.reminder("scene")
def _is_there_more(reply: Reply[Smalltown]) -> None:
    """Asks whether the scene is over. The teller may just carry on, so the answer is heard as a scene."""
    part = _part(reply)
    if part.passages:
        prompt = reply.saying("ask.more", name=reply.name(part.seat))
        reply.ask(Aside(Question("more", part.seat), prompt, {"no": Intent("end_scene")}))
    else:
        reply.say("reminder.scene", name=reply.name(part.seat))


@SCRIPT.reminder("more")
def _asked_already(reply: Reply[Smalltown]) -> None:
    """Says nothing, because the question itself was the reminder."""


def _latest_part(reply: Reply[Smalltown], seat: int | None) -> tuple[int, Part]:
    parts = enumerate(reply.state.scenes[-1].parts if reply.state.scenes else ())
    theirs = [(at, part) for at, part in parts if part.passages and seat in (None, part.seat)]
    require(theirs, "nothing_told")
    return theirs[-1]


@SCRIPT.command("not_it", "not_finished", "read_again")
def _mend(reply: Reply[Smalltown], intent: Intent) -> None:
    """Goes back by the last piece, by nothing, or by the whole part."""
    at, part = _latest_part(reply, intent.one("name"))
    keep = {"not_it": len(part.passages) - 1, "not_finished": len(part.passages), "read_again": 0}[intent.name]
    reply.play(moves.ReopenPart(at, keep))
    if intent.name != "not_finished":
        reply.say("struck")
    reply.prompting = True


@SCRIPT.command("reassign")
def _attribute(reply: Reply[Smalltown], intent: Intent) -> None:
    """During a part "that" is its last piece, and after it the whole part."""
    seat, (_, part) = intent.key("name"), _latest_part(reply, None)
    passages = part.passages if part.told else part.passages[-1:]
    reply.play(moves.Attribute(seat, passages))
    if seat in reply.match.arrangements.unrecorded:
        privacy.drop_forbidden_recordings(reply)
    reply.say("attributed.part" if part.told else "attributed.piece", name=reply.name(seat))
