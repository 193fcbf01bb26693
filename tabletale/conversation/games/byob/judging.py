"""The Judge's choice or the table's vote, and what a card brings."""

from dataclasses import replace

from engine.byob import moves
from engine.byob.state import Byob
from engine.readings import Reading, Readings
from engine.rules import Refusal, require
from engine.table import GameEnded
from grammars.intent import Intent, Mention
from grammars.text.names import same_name
from grammars.text.sentences import sentences
from grammars.text.topics import described, mentions
from grammars.text.words import leading, original, split
from tabletale.conversation import speaker
from tabletale.conversation.commands import ending, history, readings
from tabletale.conversation.commands.table import move_point, points
from tabletale.conversation.dispatch import obey
from tabletale.conversation.reply import Reply
from tabletale.conversation.script import NotMeant, Script

SCRIPT = Script()

_ASKED_TWICE = "asked_twice"


def last_readings(state: Byob) -> Readings:
    """This round's, or until it has some, the last one's."""
    if state.readings or not state.awards:
        return state.readings
    award = state.awards[-1]
    return (*award.runners_up, *([Reading(award.winner, award.phrase)] if award.phrase else []))


@SCRIPT.prompt("judging")
def _ask_judge(reply: Reply[Byob]) -> None:
    readings.wait_for_lull(reply)
    if reply.state.democratic:
        reply.say("ask.tie", name=reply.name(reply.state.picker), names=reply.names(reply.state.finalists))
    else:
        reply.explain("ask.judging", name=reply.name(reply.state.picker))


@SCRIPT.prompt("voting")
def _ask_voter(reply: Reply[Byob]) -> None:
    readings.wait_for_lull(reply)
    assert reply.state.voter is not None
    reply.explain("ask.voting", name=reply.name(reply.state.voter))


@SCRIPT.command("choose", "give_card")
def _choose(reply: Reply[Byob], intent: Intent) -> None:
    seat, number = intent.key("name"), intent.mentions["name"][0][0].number
    if number and not mentions(reply.heard, "seat") and not mentions(reply.heard, "player"):
        _choose_by_place(reply, replace(intent, numbers={"place": number}))  # of the readings, as they were read
        return
    if not intent.confirmed and (first := _before_an_apology(reply, seat)) is not None:
        obey(reply, _about(intent, "choose", (first, seat)))
        return
    if reply.state.phase == "voting" and _is_own_vote(reply, intent, seat):
        return
    asked = reply.state.phase in ("judging", "voting") and seat in reply.state.contenders
    if not (asked and _is_checked(reply, _about(intent, "choose", (seat,)), reply.name(seat))):
        reply.play(moves.Vote(seat) if reply.state.phase == "voting" else moves.GiveCard(seat))


def _before_an_apology(reply: Reply[Byob], seat: int) -> int | None:
    """ "Ben. Sorry, Sam" may console Sam, or choose him after a slip, so the host asks which."""
    *before, last = sentences(reply.heard) or [""]
    words = split(last)
    if not (size := leading(words, "consolations")) or not same_name(original(last, words[size:]), reply.name(seat)):
        return None
    named = (one for one in reply.state.contenders if one != seat and mentions(" ".join(before), reply.name(one)))
    return next(named, None)


def _is_own_vote(reply: Reply[Byob], intent: Intent, choice: int | None) -> bool:
    """Casts an "I vote for Sam" that comes ahead of its speaker's turn."""
    voter, hunt = speaker.instead_of(reply, reply.state.voter), reply.state.hunt
    waiting = hunt is not None and voter in reply.state.seekers and voter not in dict(hunt.votes)
    if voter is None or intent.confirmed or not waiting or voter == choice:
        return False
    reply.say("own_vote", name=reply.name(voter))
    reply.play(moves.Vote(choice, voter))
    reply.prompting = True
    return True


def _is_checked(reply: Reply[Byob], intent: Intent, choice: str) -> bool:
    """Asks about a choice in another's voice, and once more if the yes is too. No further: voices get mistaken."""
    chooser = reply.state.voter if reply.state.phase == "voting" else reply.state.picker
    if chooser is None or not speaker.is_not(reply, chooser):
        return False
    if intent.confirmed:
        if _ASKED_TWICE in intent.numbers or not reply.voice.certain:
            return False
        reply.say("not_the_chooser", name=reply.name(reply.voice.seat or 0))
        intent = replace(intent, numbers={_ASKED_TWICE: 1})
    reply.confirm("their_choice", intent, chooser=reply.name(chooser), name=choice)
    return True


@SCRIPT.command("move_point", "meant_another")
def _move_card(reply: Reply[Byob], intent: Intent) -> None:
    awards = reply.state.awards
    if awards and intent.one("others") in (None, awards[-1].winner):
        reply.play(moves.MoveCard(intent.key("name")))
    else:
        move_point(reply, intent)


@SCRIPT.command("did_score")
def _last_card(reply: Reply[Byob], _: Intent) -> None:
    if reply.state.awards:
        reply.say("last_card", name=reply.name(reply.state.awards[-1].winner))
    else:
        reply.say("score.none")


@SCRIPT.command("abstain")
def _abstain(reply: Reply[Byob], intent: Intent) -> None:
    voting = reply.state.phase == "voting"
    if not (voting and (_is_own_vote(reply, intent, None) or _is_checked(reply, intent, reply.line("nobody")))):
        reply.play(moves.Vote(None))


@SCRIPT.command("same_vote")
def _same_vote(reply: Reply[Byob], intent: Intent) -> None:
    """A vote from a phone is secret, and could be found out by copying it."""
    votes = dict(reply.state.hunt.votes if reply.state.hunt else ())
    if not (votes or intent.many("name")):
        raise NotMeant
    seat = intent.key("name") if intent.many("name") else [*votes][-1]
    require(seat in votes and reply.dialogue.options.invitation is None, "vote_not_known", seat=seat)
    if (choice := votes[seat]) is None:
        _abstain(reply, intent)
    else:
        reply.say("same_vote", name=reply.name(choice))
        obey(reply, _about(intent, "choose", (choice,)))


@SCRIPT.command("vote_for_oneself")
def _vote_for_oneself(reply: Reply[Byob], _: Intent) -> None:
    raise Refusal("own_phrase")


@SCRIPT.command("not_decided")
def _not_decided(reply: Reply[Byob], _: Intent) -> None:
    state = reply.state
    if state.hunt or not state.awards or speaker.is_not(reply, state.awards[-1].picker):
        raise NotMeant
    history.rewind(reply, Intent("undo"))


@SCRIPT.command("change_vote")
def _change_vote(reply: Reply[Byob], intent: Intent) -> None:
    """Where the host cannot tell who spoke, it takes them for the latest voter."""
    require(reply.state.phase == "voting", "not_voting")
    voted = [seat for seat, _ in reply.state.hunt.votes] if reply.state.hunt else []
    voter = reply.voice.seat if reply.speaker is None else reply.speaker
    voter = voted[-1] if voter is None and voted else voter
    if voter is None or voter not in voted:
        raise Refusal("no_vote_yet")
    reply.play(moves.TakeBackVote(voter))
    if intent.many("name"):
        reply.say("own_vote", name=reply.name(voter))
        reply.play(moves.Vote(intent.key("name"), voter))
    reply.prompting = True


@SCRIPT.command("choose_place")
def _choose_by_place(reply: Reply[Byob], intent: Intent) -> None:
    place, contenders = intent.numbers["place"], reply.state.contenders
    require(place <= len(contenders), "no_phrase")
    obey(reply, _about(intent, "choose", (contenders[place - 1 if place > 0 else -1],)))


@SCRIPT.command("choose_that")
def _choose_what_was_played_back(reply: Reply[Byob], intent: Intent) -> None:
    seat = reply.dialogue.asked.played_back if reply.dialogue.asked else None
    obey(reply, _about(intent, "choose", reply.state.contenders if seat is None else (seat,)))


@SCRIPT.command("choose_about", "replay_about")
def _by_its_words(reply: Reply[Byob], intent: Intent) -> None:
    phrases = {reading.seat: reply.match.text(reading.passages) for reading in last_readings(reply.state)}
    found = described(intent.texts["text"], phrases)
    if not found:
        raise NotMeant
    obey(reply, _about(intent, "choose" if intent.name == "choose_about" else "what_was_read", found))


def _about(intent: Intent, command: str, seats: tuple[int, ...]) -> Intent:
    """The command, as an intent about the seats that were described. If several fit, the host asks which."""
    return replace(intent, name=command, mentions={"name": ((Mention("seats", seats),),)})


@SCRIPT.event(moves.CardWon)
def _card_won(reply: Reply[Byob], event: moves.CardWon) -> None:
    name, cards = reply.name(event.seat), points(reply, reply.state.seats[event.seat].score)
    if event.tied_with is not None:
        reply.say("tie_with_picker", name=name, picker=reply.name(event.tied_with))
    if event.votes:
        reply.say("card_won.votes", name=name, count=event.votes, cards=cards)
    else:
        reply.say("card_won", name=name, cards=cards)


@SCRIPT.event(moves.OneCardAway)
def _one_card_away(reply: Reply[Byob], event: moves.OneCardAway) -> None:
    reply.say("one_card_away", name=reply.name(event.seat))


@SCRIPT.event(GameEnded)
def _game_ended(reply: Reply[Byob], event: GameEnded) -> None:
    ending.say_winners(reply, event)
    reply.confirm("offer_recap", Intent("read_story"))


@SCRIPT.command("set_target")
def _set_target(reply: Reply[Byob], intent: Intent) -> None:
    reply.play(moves.SetTarget(intent.numbers["count"]))
    _cards_to_win(reply, intent)


@SCRIPT.command("cards_to_win")
def _cards_to_win(reply: Reply[Byob], _: Intent) -> None:
    reply.say("target", count=reply.state.target)
