"""The referee proposes groups, the table corrects or confirms them, and the round scores."""

from dataclasses import replace

from engine.readings import Reading, reading_of
from engine.same_page import moves
from engine.same_page.grouping import round_to_group
from engine.same_page.scoring import scorers, sentences
from engine.same_page.state import Groups, SamePage
from grammars.intent import Intent, mentioning
from grammars.text.closing import Closing
from grammars.text.denials import contradicts
from grammars.text.words import leading, split
from tabletale.conversation.commands.table import say_scores
from tabletale.conversation.dialogue import Aside
from tabletale.conversation.effects import Consider, Group, Lull
from tabletale.conversation.game import Match, Question
from tabletale.conversation.inputs import Grouped
from tabletale.conversation.reply import Reply
from tabletale.conversation.script import NotMeant, Script

SCRIPT = Script()

_QUOTE_FROM_PLAYERS = 5
_QUOTED_WORDS = 6


def question(match: Match[SamePage]) -> Question:
    current = round_to_group(match.state)
    if current.groups is None and _host_referees(match):
        return Question("refereeing")
    name = "groups" if current.corrected or _host_referees(match) else "who_matches"
    return Question(name, match.state.referee, (current.groups, current.readings))


def _host_referees(match: Match[SamePage]) -> bool:
    return match.arrangements.referee and match.state.referee is None


def _content(reply: Reply[SamePage]) -> dict[int, str]:
    """Each sentence without its "The End", which never makes two of them alike."""

    def content(reading: Reading) -> str:
        text = reply.match.text(reading.passages)
        return Closing.of(text).rest if reading.closing else text

    return {reading.seat: content(reading) for reading in sentences(reply.state.current)} if reply.state.current else {}


def _only_the_end(reply: Reply[SamePage]) -> tuple[int, ...]:
    return tuple(seat for seat, text in _content(reply).items() if not text)


def propose(reply: Reply[SamePage]) -> None:
    if reply.state.phase == "reading" and reply.changed and _host_referees(reply.match):
        reply.effects.append(Consider(*_for_referee(reply)))
    if reply.state.phase != "grouping" or round_to_group(reply.state).groups is not None:
        return
    if not _host_referees(reply.match):
        reply.play(moves.ProposeGroups((_only_the_end(reply),)), keep_aside=True)
        return
    reply.request(lambda request: Group(request, *_for_referee(reply)))


def _for_referee(reply: Reply[SamePage]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    story = tuple(reply.match.text(sentence.passages) for sentence in reply.state.story if sentence.passages)
    return story, tuple(filter(None, _content(reply).values()))


@SCRIPT.result(Grouped)
def _proposed(reply: Reply[SamePage], grouped: Grouped) -> None:
    if grouped.groups is None:
        reply.update_match(arrangements=replace(reply.match.arrangements, referee=False))
        return
    seats = [seat for seat, text in _content(reply).items() if text]
    groups = [tuple(seats[at] for at in group) for group in grouped.groups]
    reply.effects.append(Lull())
    reply.play(moves.ProposeGroups((*groups, _only_the_end(reply))), keep_aside=True)


@SCRIPT.prompt("refereeing")
def _say_nothing(_: Reply[SamePage]) -> None:
    """The groups usually follow at once."""


@SCRIPT.prompt("groups")
def _state_groups(reply: Reply[SamePage]) -> None:
    current = round_to_group(reply.state)
    groups = current.groups or ()
    if not groups:
        reply.explain("groups.none")
    elif len(groups[0]) == len(current.order):
        reply.say("groups.all")
    elif len(current.order) >= _QUOTE_FROM_PLAYERS:
        for at, group in enumerate(groups):
            reply.say(
                "groups.quoted.more" if at else "groups.quoted",
                names=reply.names(group),
                text=_few_words(reply, group),
            )
    else:
        reply.say(
            "groups",
            groups=reply.line("groups.and").join(reply.line("group", names=reply.names(g)) for g in groups),
        )
    reply.explain("ask.groups", example=_example(reply, groups))


def _few_words(reply: Reply[SamePage], group: tuple[int, ...]) -> str:
    """A few words of the sentence that would join the story for this group."""
    first = next(reading for reading in sentences(round_to_group(reply.state)) if reading.seat in group)
    whole = _content(reply)[first.seat].split() or reply.match.text(first.passages).split()
    words = whole if len(whole) <= _QUOTED_WORDS + 2 else whole[-_QUOTED_WORDS:]
    return " ".join(words).rstrip(".")


def _example(reply: Reply[SamePage], groups: Groups) -> str:
    """A correction that would really change these groups."""
    if groups:
        return reply.grammar.example("alone", [reply.name(groups[0][-1])])
    return reply.grammar.example("join_group", [reply.name(seat) for seat in _content(reply)])


@SCRIPT.command(("groups", "yes"), "as_proposed")
def _confirm(reply: Reply[SamePage], intent: Intent) -> None:
    """After "Ben doesn't count", his "Yes, I do" is no answer to the host's "Right?"."""
    if intent.name == "yes" and round_to_group(reply.state).corrected and contradicts(reply.heard):
        reply.say("disputed")
        _who_matches(reply, intent)
    else:
        reply.play(moves.ConfirmGroups())


@SCRIPT.command("what_about", "mine_too")
def _what_about(reply: Reply[SamePage], intent: Intent) -> None:
    seat, groups = intent.key("name"), round_to_group(reply.state).groups or ()
    reading = reading_of(reply.state.readings, seat)
    reply.prompting = True
    if reading and reading.passages and not any(seat in group for group in groups):
        reply.say("groups.alone", name=reply.name(seat), text=reply.quote(reading.passages))
        if len(groups) == 1:
            reply.confirm(
                "add_to_group", mentioning("join_group", "names", "seats", [seat]), names=reply.names(groups[0])
            )


@SCRIPT.command("did_not_agree")
def _did_not_agree(reply: Reply[SamePage], _: Intent) -> None:
    """Once somebody has finished the next sentence, it is about something else."""
    if reply.state.scored is None or reply.state.calls.count:
        raise NotMeant
    _reopen(reply)


@SCRIPT.command(("groups", "no"))
def _who_matches(reply: Reply[SamePage], _: Intent) -> None:
    reply.ask(Aside(Question("who_matches"), reply.saying("ask.who_matches")))


@SCRIPT.command("regroup", "should_have_scored")
def _regroup(reply: Reply[SamePage], intent: Intent) -> None:
    if reply.state.phase == "grouping":
        _who_matches(reply, intent)
    else:
        _reopen(reply)


@SCRIPT.command("clear_groups")
def _clear_groups(reply: Reply[SamePage], intent: Intent) -> None:
    _no_groups(reply, intent)
    _who_matches(reply, intent)


def _reopen(reply: Reply[SamePage]) -> None:
    reply.play(moves.Regroup())
    reply.say("regrouping", round=reply.state.round)


def _correct(reply: Reply[SamePage], move: moves.SetGroups | moves.JoinGroup | moves.FormGroup) -> None:
    """A correction that comes just after the score reopens the round."""
    if reply.state.scored and not reply.state.anyone_has_read:
        _reopen(reply)
    reply.play(move)
    reply.prompting = True


@SCRIPT.command("join_group")
def _join_group(reply: Reply[SamePage], intent: Intent) -> None:
    groups = [intent.many("others")] if intent.many("others") else round_to_group(reply.state).groups or ()
    if len(groups) != 1:  # "Ana goes with them", but with whom?
        _regroup(reply, intent)
        return
    first, *others = groups[0]
    seats = (*intent.many("names"), *others)
    # In "Sam is with Ben, Ben is with Ana", Sam comes along.
    just_joined = (move for move in reply.moves if isinstance(move, moves.JoinGroup) and move.of in seats)
    along = [seat for move in just_joined for seat in move.seats if seat not in (*seats, first)]
    _correct(reply, moves.JoinGroup((*seats, *along), first))


@SCRIPT.command("together")
def _together(reply: Reply[SamePage], intent: Intent) -> None:
    _start_afresh_after_no(reply)
    _correct(reply, moves.FormGroup(intent.many("groups")))


@SCRIPT.command("several_groups")
def _several_groups(reply: Reply[SamePage], intent: Intent) -> None:
    _start_afresh_after_no(reply)
    for group in intent.groups("groups"):
        _correct(reply, moves.FormGroup(group))


def _start_afresh_after_no(reply: Reply[SamePage]) -> None:
    """After a no, the answer to "Who matches?" replaces the whole proposal."""
    if reply.dialogue.aside and reply.dialogue.aside.question.name == "who_matches":
        reply.play(moves.SetGroups((_only_the_end(reply),)))


@SCRIPT.command("alone")
def _alone(reply: Reply[SamePage], intent: Intent) -> None:
    """ "Ben doesn't go with Sam" parts those two, and leaves Ben with anybody else that he was just given."""
    others, groups = set(intent.many("others")), reply.state.current.groups if reply.state.current else None
    just_joined = {seat for move in reply.moves if isinstance(move, moves.JoinGroup) for seat in (*move.seats, move.of)}
    for seat in intent.many("names"):
        own = next((set(group) for group in groups or () if seat in group), None)
        parting = own & others if own and others and (seat in just_joined or not own & others) else {seat}
        for one in parting:
            _correct(reply, moves.FormGroup((one,)))
    reply.prompting = True


@SCRIPT.command("set_groups", "name_groups")
def _set_groups(reply: Reply[SamePage], intent: Intent) -> None:
    if intent.name == "name_groups" and leading(split(reply.heard), "joiners"):  # "And Sam and Ana"
        _several_groups(reply, intent)
        return
    named = intent.many("groups")
    closing = _only_the_end(reply) if reply.state.phase == "grouping" else ()
    _correct(reply, moves.SetGroups((*intent.groups("groups"), tuple(set(closing) - set(named)))))


@SCRIPT.command("no_groups")
def _no_groups(reply: Reply[SamePage], _: Intent) -> None:
    _correct(reply, moves.SetGroups(()))


@SCRIPT.command("all_match")
def _all_match(reply: Reply[SamePage], intent: Intent) -> None:
    read = [reading.seat for reading in reply.state.last_readings() if reading.passages]
    proposed = reply.state.current.groups if reply.state.current else None
    if proposed == (tuple(sorted(read)),) and leading(split(reply.heard), "agreements") and not intent.many("names"):
        _confirm(reply, intent)  # "Yes, we all agree"
        return
    _correct(reply, moves.SetGroups((tuple(seat for seat in read if seat not in intent.many("names")),)))


@SCRIPT.event(moves.RoundScored)
def _scored(reply: Reply[SamePage], event: moves.RoundScored) -> None:
    if not event.scorers:
        reply.explain("scored.none")
    elif set(event.scorers) == set(reply.state.present):
        reply.say("scored.all")
    else:
        reply.say("scored", names=reply.names(event.scorers))
    if reply.state.scored and _groups_tied(reply.state.scored.round.groups or ()) and not reply.state.over:
        reply.explain("scored.tie")
    if event.outvoted_ending and not reply.state.over:
        reply.say("ending_outvoted")
    reply.say("story_ends" if reply.state.over else "story_goes_on", text=reply.quote(event.passages))


def _groups_tied(groups: Groups) -> bool:
    return len(scorers(groups)) > max(map(len, groups), default=0)


@SCRIPT.command("did_score")
def _did_score(reply: Reply[SamePage], intent: Intent) -> None:
    scored, seat = reply.state.scored, intent.one("name")
    if scored is None:
        say_scores(reply, intent)
    elif not scored.scorers:
        reply.say("last_scored.none")
    else:
        if seat is not None:
            reply.say("last_scored.yes" if seat in scored.scorers else "last_scored.no", name=reply.name(seat))
        reply.say("last_scored", names=reply.names(scored.scorers))
