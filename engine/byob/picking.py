"""The deck, the choice of a prompt, and erasing."""

import random
from collections.abc import Sequence
from dataclasses import replace

from engine.byob.moves import AskForPrompt, ChooseVariant, DictatePrompt, DrawCard, Pick, RetellPhrase, UsePrinted
from engine.byob.state import USUAL_SECONDS, Award, Byob, Card, Hunt
from engine.readings import surviving
from engine.rules import Outcome, Rules, require
from engine.table import Erase, erased, seated

RULES: Rules[Byob] = Rules()


def begin(
    names: Sequence[str],
    deck: Sequence[Card],
    seed: int,
    *,
    democratic: bool = False,
    printed: bool = False,
    seconds: int | None = USUAL_SECONDS,
) -> Outcome[Byob]:
    """The deck is already shuffled, and the seed is for reshuffling it."""
    state = Byob(
        seats=seated(names, Byob),
        target=5 if len(names) <= 4 else 4,
        seed=seed,
        deck=tuple(deck),
        democratic=democratic,
        printed=printed,
        seconds=seconds,
        untitled=True,
    )
    return with_new_card(state), []


def with_new_card(state: Byob) -> Byob:
    state = replace(state, hunt=None, card=())
    if state.printed:
        return state
    if not state.deck:
        reshuffled = random.Random(state.seed).sample(state.drawn, len(state.drawn))
        state = replace(state, deck=tuple(reshuffled), drawn=(), seed=state.seed + 1)
    top = state.deck[:1]
    return replace(state, card=top[0] if top else (), deck=state.deck[1:], drawn=(*state.drawn, *top))


def _require_no_readings(state: Byob) -> None:
    require(not state.over, "game_over")
    require(not state.readings, "readings_have_begun")


@RULES.on(DrawCard)
def _draw(state: Byob, _: DrawCard) -> Outcome[Byob]:
    _require_no_readings(state)
    return with_new_card(state), []


@RULES.on(AskForPrompt)
def _ask_for_prompt(state: Byob, _: AskForPrompt) -> Outcome[Byob]:
    _require_no_readings(state)
    return replace(state, hunt=None, card=()), []


@RULES.on(UsePrinted)
def _use_printed(state: Byob, move: UsePrinted) -> Outcome[Byob]:
    require(not state.over, "game_over")
    state = replace(state, printed=move.printed)
    return with_new_card(state) if state.phase == "picking" else state, []


@RULES.on(ChooseVariant)
def _choose_variant(state: Byob, move: ChooseVariant) -> Outcome[Byob]:
    require(state.phase == "picking", "variant_mid_round")
    return replace(state, democratic=move.democratic, away=()), []


@RULES.on(Pick)
def _pick(state: Byob, move: Pick) -> Outcome[Byob]:
    """The Picker may still change their mind while nobody has found anything."""
    require(state.phase == "picking" or (state.phase == "seeking" and not state.calls.count), "not_picking")
    require(state.card, "no_card")
    require(move.prompt in range(len(state.card)), "two_prompts")
    return replace(state, hunt=Hunt((state.card[move.prompt],)), retelling=False), []


@RULES.on(DictatePrompt)
def _dictate(state: Byob, move: DictatePrompt) -> Outcome[Byob]:
    require(state.phase == "picking" and move.passages, "not_picking")
    return replace(state, hunt=Hunt(move.passages), card=(), retelling=False), []


@RULES.on(RetellPhrase)
def _retell(state: Byob, move: RetellPhrase) -> Outcome[Byob]:
    require(state.retelling, "nothing_to_retell")
    awards = (*state.awards[:-1], replace(state.awards[-1], phrase=move.passages))
    return replace(state, awards=awards, retelling=False), []


@RULES.on(Erase)
def _erase(state: Byob, move: Erase) -> Outcome[Byob]:
    lost_phrase = bool(state.awards) and move.touches(state.awards[-1].phrase)
    lost_prompt = move.touches(state.hunt.prompt if state.hunt else state.card)
    state = replace(
        erased(state, move),
        deck=tuple(card for card in state.deck if not move.touches(card)),
        drawn=tuple(card for card in state.drawn if not move.touches(card)),
        card=() if move.touches(state.card) else state.card,
        awards=tuple(_erased_award(award, move) for award in state.awards),
        last_prompt=() if move.touches(state.last_prompt) else state.last_prompt,
        cut_short=surviving(state.cut_short, move),
        retelling=state.retelling or (lost_phrase and move.retell and state.phase == "picking"),
    )
    if lost_prompt:
        return with_new_card(state), []
    if state.hunt:
        state = replace(state, hunt=replace(state.hunt, calls=state.calls.surviving(move)))
    if state.hunt and (readings := surviving(state.readings, move)) != state.readings:
        return replace(state, hunt=replace(state.hunt, readings=readings, votes=())), []
    return state, []


def _erased_award(award: Award, move: Erase) -> Award:
    return replace(
        award,
        prompt=() if move.touches(award.prompt) else award.prompt,
        phrase=() if move.touches(award.phrase) else award.phrase,
        runners_up=surviving(award.runners_up, move),
    )
