"""Steps 1 and 2: playing cards, telling, and enhancing."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from engine.rules import Outcome, Refusal, Rules, require
from engine.smalltown import drawing, moves, turns
from engine.smalltown.piles import in_order, lay_down, with_hand, without
from engine.smalltown.state import Cards, Kind, Part, Scene, Smalltown
from engine.table import Erase, clockwise, erased, require_present, with_points

RULES: Rules[Smalltown] = Rules()

_ADDABLE: tuple[Kind, ...] = ("character", "activity", "setting")


def _with_parts(state: Smalltown, parts: tuple[Part, ...]) -> Smalltown:
    return replace(state, scenes=(*state.scenes[:-1], replace(state.scenes[-1], parts=parts)))


def _with_part(state: Smalltown, at: int, **changes: Any) -> Smalltown:
    parts = state.scenes[-1].parts
    return _with_parts(state, (*parts[:at], replace(parts[at], **changes), *parts[at + 1 :]))


def _new_part(state: Smalltown, seat: int, cards: Cards) -> Part:
    for card in cards:
        require(card in state.reach(seat), "not_in_reach", seat=seat)
    kinds = [state.cards[card].kind for card in cards]
    require(kinds.count("character") <= 1, "one_character")
    require(len(kinds) == len(set(kinds)), "one_of_each_type")
    return Part(seat, in_order(state, cards), from_hand=tuple(card for card in cards if card in state.hands[seat]))


@RULES.on(moves.Play)
def _play(state: Smalltown, move: moves.Play) -> Outcome[Smalltown]:
    require(state.phase == "choosing", "not_choosing")
    part = _new_part(state, state.teller, move.cards)
    require(state.printed or state.of_kind(part.cards, "character"), "needs_a_character")
    scene = Scene((part,), epilogue=state.closing is not None)
    return lay_down(replace(state, step="scene", scenes=(*state.scenes, scene), passes=0), part.seat, part.cards)


@RULES.on(moves.PlayMore)
def _play_more(state: Smalltown, move: moves.PlayMore) -> Outcome[Smalltown]:
    require(state.step == "scene" and state.telling == 0 and len(state.scenes[-1].parts) == 1, "not_choosing")
    part, more = state.scenes[-1].parts[0], _new_part(state, state.teller, move.cards)
    require(not part.passages, "not_choosing")
    require(not any(state.of_kind(part.cards, state.cards[card].kind) for card in more.cards), "one_of_each_type")
    state = _with_part(
        state, 0, cards=in_order(state, part.cards + more.cards), from_hand=part.from_hand + more.from_hand
    )
    return lay_down(state, state.teller, more.cards)


@RULES.on(moves.PlayInstead)
def _play_instead(state: Smalltown, move: moves.PlayInstead) -> Outcome[Smalltown]:
    """A card that goes back to the Pool stays there beside the one that was turned up for it."""
    require(state.step == "scene" and state.telling == 0, "not_choosing")
    part = state.scenes[-1].parts[0]
    new = without(move.cards, part.cards)
    kinds = {state.cards[card].kind for card in new}
    back = tuple(card for card in part.cards if state.cards[card].kind in kinds)
    to_pool = without(back, part.from_hand)
    state = with_hand(state, part.seat, (*state.hands[part.seat], *without(back, to_pool)))
    state = replace(state, pool=in_order(state, (*state.pool, *to_pool)))
    state = _with_part(state, 0, cards=without(part.cards, back), from_hand=without(part.from_hand, back))
    return _play_more(state, moves.PlayMore(new))


def _floor(state: Smalltown) -> int:
    if state.telling is None:
        raise Refusal("not_telling")
    return state.telling


@RULES.on(moves.Tell)
def _tell(state: Smalltown, move: moves.Tell) -> Outcome[Smalltown]:
    at = _floor(state)
    return _with_part(state, at, passages=(*state.scenes[-1].parts[at].passages, *move.passages)), []


@RULES.on(moves.EndPart)
def _end_part(state: Smalltown, move: moves.EndPart) -> Outcome[Smalltown]:
    state = replace(_with_part(state, _floor(state), told=True), declined=())
    closed = state.phase == "enhancing" and not could_add(state, move.hidden_hands)
    return _close(state, moves.CloseScene()) if closed else (state, [])


@RULES.on(moves.Attribute)
def _attribute(state: Smalltown, move: moves.Attribute) -> Outcome[Smalltown]:
    require_present(state, move.seat)
    spoken_by = dict(state.spoken_by) | dict.fromkeys(move.passages, move.seat)
    return replace(state, spoken_by=tuple(spoken_by.items())), []


@RULES.on(moves.OwePoints)
def _owe_points(state: Smalltown, move: moves.OwePoints) -> Outcome[Smalltown]:
    require(state.scenes, "nothing_told")
    return _with_part(state, len(state.scenes[-1].parts) - 1, points_due=move.due), []


@RULES.on(moves.ReopenPart)
def _reopen(state: Smalltown, move: moves.ReopenPart) -> Outcome[Smalltown]:
    require(not state.over, "game_over")
    require(state.scenes and move.part in range(len(state.scenes[-1].parts)), "nothing_told")
    return _with_part(
        state, move.part, told=False, passages=state.scenes[-1].parts[move.part].passages[: move.keep]
    ), []


def is_open(state: Smalltown) -> bool:
    """Has an Enhance card opened the scene to the others?"""
    return bool(state.of_kind(state.played, "enhance")) or len(state.scenes[-1].parts) > 1


def addable(state: Smalltown, seat: int) -> Cards:
    """The cards within the seat's reach, besides Enhance cards, that the scene still has room for."""
    return tuple(card for card in state.reach(seat) if state.cards[card].kind in _room_left(state))


def _room_left(state: Smalltown) -> set[Kind]:
    return set(_ADDABLE) - {state.cards[card].kind for part in state.scenes[-1].parts[1:] for card in part.cards}


def _in_line(state: Smalltown) -> tuple[int, ...]:
    """Who may still join, clockwise from the first to have joined. The teller adds nothing."""
    teller, *joined = (part.seat for part in state.scenes[-1].parts)
    if not joined:
        return clockwise(state.present, teller)[:-1]
    circle = clockwise(state.present, joined[0] - 1)
    return tuple(seat for seat in circle[circle.index(joined[-1]) + 1 :] if seat != teller)


def could_add(state: Smalltown, hidden_hands: Collection[int] = ()) -> tuple[int, ...]:
    """The seats that could enhance the scene. A hand that the host cannot see may hold anything."""
    if state.step != "scene" or state.closing is not None:
        return ()
    unseen = state.present if state.printed else hidden_hands if _room_left(state) else ()
    return tuple(seat for seat in _in_line(state) if seat in unseen or _has_cards_to_add(state, seat))


def _has_cards_to_add(state: Smalltown, seat: int) -> bool:
    if len(state.scenes[-1].parts) > 1:
        return bool(addable(state, seat))
    can_open = is_open(state) or state.of_kind(state.reach(seat), "enhance")
    return bool(can_open and state.of_kind(state.reach(seat), "character"))


def _require_in_line(state: Smalltown, seat: int) -> None:
    require(state.closing is None, "no_enhancing_in_epilogue")
    require(state.phase == "enhancing", "not_enhancing")
    require_present(state, seat)
    require(seat != state.teller, "teller_adds_nothing")
    require(seat in _in_line(state), "turn_to_add_has_passed", seat=seat)


@RULES.on(moves.Volunteer)
def _volunteer(state: Smalltown, move: moves.Volunteer) -> Outcome[Smalltown]:
    if move.seat is not None:
        _require_in_line(state, move.seat)
        lacks_enhance = not (state.printed or is_open(state) or state.of_kind(state.reach(move.seat), "enhance"))
        reason = "needs_an_enhance_card" if lacks_enhance else "nothing_to_add"
        require(move.seat in could_add(state, move.hidden_hands), reason, seat=move.seat)
    return replace(state, volunteer=move.seat), []


@RULES.on(moves.Contribute)
def _contribute(state: Smalltown, move: moves.Contribute) -> Outcome[Smalltown]:
    _require_in_line(state, move.seat)
    part, parts = _new_part(state, move.seat, move.cards), state.scenes[-1].parts
    if not state.printed:
        enhance = state.of_kind(part.cards, "enhance")
        require(enhance or is_open(state), "needs_an_enhance_card", seat=move.seat)
        require(not (enhance and is_open(state)), "one_enhance_a_scene")
        require(len(parts) > 1 or state.of_kind(part.cards, "character"), "enhancer_supplies_character")
        require(part.cards, "nothing_to_add", seat=move.seat)
        require(set(part.cards) - set(enhance) <= set(addable(state, move.seat)), "type_already_added")
    return lay_down(replace(_with_parts(state, (*parts, part)), volunteer=None), part.seat, part.cards)


@RULES.on(moves.Decline)
def _decline(state: Smalltown, move: moves.Decline) -> Outcome[Smalltown]:
    require(state.phase == "enhancing", "not_enhancing")
    state = replace(state, declined=tuple(sorted({*state.declined, move.seat})))
    all_have = set(could_add(state, move.hidden_hands)) <= set(state.declined)
    return _close(state, moves.CloseScene()) if all_have else (state, [])


@RULES.on(moves.CloseScene)
def _close(state: Smalltown, _: moves.CloseScene) -> Outcome[Smalltown]:
    require(state.phase == "enhancing", "not_enhancing")
    state = turns.discard_played(state)
    return turns.next_turn(state) if state.printed or state.closing is not None else drawing.begin(state)


@RULES.on(moves.CallPoints)
def _call_points(state: Smalltown, move: moves.CallPoints) -> Outcome[Smalltown]:
    require(state.printed, "host_has_the_cards")
    for at, scene in reversed(list(enumerate(state.scenes))):
        for part in (part for part in scene.parts if part.seat == move.seat):
            called = replace(part, called=move.points, points_due=False)
            parts = tuple(called if one is part else one for one in scene.parts)
            scenes = (*state.scenes[:at], replace(scene, parts=parts), *state.scenes[at + 1 :])
            return with_points(replace(state, scenes=scenes), [move.seat], move.points - (part.called or 0)), []
    raise Refusal("nothing_told")


@RULES.on(Erase)
def _erase(state: Smalltown, move: Erase) -> Outcome[Smalltown]:
    """Cards and draws stand. Told again, the scene is the teller's first and then each contributor's."""

    def kept(part: Part) -> Part:
        return replace(part, passages=tuple(passage for passage in part.passages if passage not in move.passages))

    scenes = tuple(replace(scene, parts=tuple(map(kept, scene.parts))) for scene in state.scenes)
    retold = move.retell and not move.touches(state.title)
    state = replace(erased(state, move), scenes=scenes)
    if retold and scenes and not state.over:
        state = _with_parts(state, tuple(replace(part, told=False) for part in scenes[-1].parts))
    return state, []
