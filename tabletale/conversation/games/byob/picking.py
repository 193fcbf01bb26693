"""The Picker's choice of a prompt."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from engine.byob import moves, picking
from engine.byob.state import USUAL_SECONDS, Byob
from engine.rules import Outcome, require
from grammars.data import word_list
from grammars.intent import Intent, mentioning
from grammars.text import editing
from grammars.text.rewording import as_title
from grammars.text.topics import described, mentions
from grammars.text.words import between_pauses, leading, original, plain_words, split
from tabletale.conversation import speaker
from tabletale.conversation.commands import ending, readings
from tabletale.conversation.dispatch import obey
from tabletale.conversation.inputs import Dealt
from tabletale.conversation.reply import Reply
from tabletale.conversation.script import NotMeant, Script

SCRIPT = Script()

_TOO_MANY = 4  # for somebody who has miscounted the prompts


def begin(reply: Reply[Byob], players: Sequence[str], dealt: Dealt) -> Outcome[Byob]:
    choices = reply.dialogue.options.choices
    state, events = picking.begin(
        players,
        [(*reply.keep(first), *reply.keep(second)) for first, second in dealt.deck],
        dealt.seed,
        democratic=choices.get("variant") == "democratic",
        printed=bool(choices.get("printed")),
        seconds=choices.get("timer", USUAL_SECONDS),
    )
    if state.democratic:
        reply.say("variant.democratic")
    reply.say("target", count=state.target)
    return state, events


@SCRIPT.prompt("picking")
def _offer(reply: Reply[Byob]) -> None:
    one, two = (reply.quote((prompt,)) for prompt in reply.state.card)
    ending.announce_last_round(reply)
    reply.say("picks", name=reply.name(reply.state.picker))
    reply.say("offer.one", text=one)
    reply.say("offer.two", text=two)
    reply.explain("ask.picking")


@SCRIPT.command("pick")
def _pick(reply: Reply[Byob], intent: Intent) -> None:
    place = intent.numbers.get("number", intent.numbers.get("place", 0))
    if intent.guessed and place > _TOO_MANY:
        raise NotMeant  # "Thirty seconds of glory I had"
    _take(reply, 1 if place == -1 else place - 1, intent.confirmed)


def _take(reply: Reply[Byob], at: int, agreed: bool = False) -> None:
    """People call out the prompt that they hope for, so another voice than the Picker's is checked."""
    lobbying = reply.voice.certain and speaker.is_not(reply, reply.state.picker)
    if lobbying and not agreed and at in range(len(reply.state.card)):
        _ask_picker(reply, "their_prompt", at)
    else:
        reply.play(moves.Pick(at))


def _ask_picker(reply: Reply[Byob], question: str, at: int) -> None:
    picks = Intent("pick", numbers={"place": at + 1})
    reply.confirm(question, picks, name=reply.name(reply.state.picker), text=reply.quote((reply.state.card[at],)))


def _prompts(reply: Reply[Byob]) -> dict[int, str]:
    return {at: reply.match.text((prompt,)) for at, prompt in enumerate(reply.state.card)}


@SCRIPT.command("pick_about")
def _pick_by_its_words(reply: Reply[Byob], intent: Intent) -> None:
    text = intent.texts["text"]
    found = described(text, _prompts(reply)) or _by_position(text) or _not_ruled_out(reply)
    if not found:
        raise NotMeant
    if len(found) == 1:
        _take(reply, found[0], intent.confirmed)
    else:
        reply.say("ask.one_or_two")
        reply.prompting = False


def _by_position(text: str) -> tuple[int, ...]:
    """ "The top one", as the card or the screen shows them."""
    return tuple(at for at, name in enumerate(("upper_prompt", "lower_prompt")) if plain_words(text) in word_list(name))


def _not_ruled_out(reply: Reply[Byob]) -> tuple[int, ...]:
    """ "Not the banana. The other one." """
    first, prompts = between_pauses(split(reply.heard))[0], _prompts(reply)
    denies = leading(first, "rules_out") and mentions(reply.heard, word_list("the_other")[0])
    unwanted = described(original(reply.heard, first), prompts) if denies else ()
    return tuple(at for at in prompts if at not in unwanted) if unwanted else ()


@SCRIPT.command(("picking", "suggest"))
def _suggest(reply: Reply[Byob], _: Intent) -> None:
    card = reply.state.card
    _ask_picker(reply, "that_prompt", Random(reply.match.text(card)).randrange(len(card)))


@SCRIPT.command("pick_instead")
def _pick_instead(reply: Reply[Byob], intent: Intent) -> None:
    """Without the wake word, "I want the other one" may be about a book."""
    state = reply.state
    others = tuple(at for at, prompt in enumerate(state.card) if state.hunt and (prompt,) != state.hunt.prompt)
    named = described(intent.texts["text"], _prompts(reply)) if "text" in intent.texts else others
    named = (intent.numbers["number"] - 1,) if "number" in intent.numbers else named
    direct = reply.called or reply.typed
    if len(named) != 1 or (not direct and (named != others or speaker.is_not(reply, state.picker))):
        raise NotMeant
    require(state.phase == "picking" or not state.calls.count, "prompt_is_found")
    if direct:
        _take(reply, named[0])
    else:
        _ask_picker(reply, "their_prompt", named[0])


@SCRIPT.dictation("picking")
def _said_the_prompt(reply: Reply[Byob], text: str) -> None:
    """Saying a prompt back picks it. A single word of one could be any remark."""
    if len(text.split()) < 3:
        raise NotMeant
    prompts = _prompts(reply)
    found = [at for at in described(text, prompts) if described(prompts[at], {at: text})]
    if len(found) != 1:
        raise NotMeant
    _take(reply, found[0])


@SCRIPT.command("another_card")
def _another_card(reply: Reply[Byob], _: Intent) -> None:
    reply.play(moves.DrawCard())
    reply.prompting = True


@SCRIPT.command("own_prompt")
def _own_prompt(reply: Reply[Byob], intent: Intent) -> None:
    reply.play(moves.AskForPrompt())
    if "text" in intent.texts:
        _take_prompt(reply, intent.texts["text"])


@SCRIPT.dictation("prompt")
def _take_prompt(reply: Reply[Byob], text: str) -> None:
    reply.play(moves.DictatePrompt(reply.keep(as_title(text), reply.state.picker)))


@SCRIPT.command(("seeking", "not_it"))
def _misheard_prompt(reply: Reply[Byob], _: Intent) -> None:
    reply.play(moves.AskForPrompt())


@SCRIPT.command("printed", "not_printed")
def _printed(reply: Reply[Byob], intent: Intent) -> None:
    reply.play(moves.UsePrinted(intent.name == "printed"))
    reply.say(intent.name)


@SCRIPT.command("democratic", "classic")
def _variant(reply: Reply[Byob], intent: Intent) -> None:
    reply.play(moves.ChooseVariant(intent.name == "democratic"))
    reply.say(f"variant.{intent.name}")


@SCRIPT.command(("over", "democratic"), ("over", "classic"))
def _again_with_a_variant(reply: Reply[Byob], intent: Intent) -> None:
    options = reply.dialogue.options
    reply.update(options=replace(options, choices={**options.choices, "variant": intent.name}))
    again = mentioning("another_game", "game", "games", [list(options.games).index(reply.match.game.key)])
    # The rest of the words may change the players, and "Classic" is not one.
    obey(reply, replace(again, texts={"request": editing.without(reply.request_words, intent.name)}))


@SCRIPT.command("which_variant")
def _which_variant(reply: Reply[Byob], _: Intent) -> None:
    reply.say("variant.democratic" if reply.state.democratic else "variant.classic")


@SCRIPT.command("what_prompt", "prompts_again")
def _what_prompt(reply: Reply[Byob], _: Intent) -> None:
    require(not reply.state.over, "game_over")
    if reply.state.hunt:
        reply.say("prompt", text=reply.quote(reply.state.hunt.prompt))
    else:
        reply.prompting = True


@SCRIPT.command(("picking", "read_all"))
def _read_them_again(reply: Reply[Byob], intent: Intent) -> None:
    """ "Those" are the two prompts, unless the words say that the last round's phrases are meant."""
    if reply.state.awards and any(mentions(reply.heard, word) for word in word_list("about_readings")):
        readings.read_all(reply, intent)
    else:
        reply.prompting = True


@SCRIPT.command("who_picks")
def _who_picks(reply: Reply[Byob], _: Intent) -> None:
    reply.say("picker", name=reply.name(reply.state.picker))


@SCRIPT.dictation("retelling")
def _retell(reply: Reply[Byob], text: str) -> None:
    reply.play(moves.RetellPhrase(reply.keep(text, reply.state.awards[-1].winner)))


@SCRIPT.command(("retelling", "pass"))
def _leave_gap(reply: Reply[Byob], _: Intent) -> None:
    reply.play(moves.RetellPhrase(()))
