"""Choosing the mode, the episode, the plot, who starts and the title, and keeping a first hand."""

from collections.abc import Sequence
from random import Random

from engine.rules import Outcome, require
from engine.smalltown import moves, setup
from engine.smalltown.state import Card, Plot, Smalltown
from engine.table import GiveTitle
from grammars.grammar import either, listed
from grammars.intent import Intent, Mention
from grammars.text.rewording import as_title
from grammars.text.words import leading, split
from tabletale.conversation.dispatch import obey
from tabletale.conversation.games.smalltown.box import Box
from tabletale.conversation.games.smalltown.naming import box, card_names, topics_left
from tabletale.conversation.inputs import Dealt
from tabletale.conversation.reply import Reply
from tabletale.conversation.script import Script

SCRIPT = Script()


def begin(reply: Reply[Smalltown], players: Sequence[str], dealt: Dealt) -> Outcome[Smalltown]:
    faces: Box = dealt.deck
    choices = reply.dialogue.options.choices
    reply.update_match(box=faces)
    return setup.begin(
        players,
        [Card(face.type, face.points) for face in faces.cards],
        [Plot(plot.points, len(plot.topics)) for plot in faces.plots],
        dealt.seed,
        cooperative=choices["mode"] == "cooperative" if choices.get("mode") else None,
        quick=bool(choices.get("quick")),
        printed=bool(choices.get("printed")),
        episodes=bool(faces.episodes),
    )


@SCRIPT.command("cooperative", "competitive")
def _mode(reply: Reply[Smalltown], intent: Intent) -> None:
    reply.say(f"mode.{intent.name}")
    reply.play(moves.ChooseMode(intent.name == "cooperative"))


@SCRIPT.command(("mode", "explain_scoring"))
def _explain_modes(reply: Reply[Smalltown], _: Intent) -> None:
    reply.say("answer", answer=reply.grammar.answers["smalltown.modes"])


@SCRIPT.command(("mode", "suggest"))
def _suggest_mode(reply: Reply[Smalltown], _: Intent) -> None:
    reply.confirm("that_mode", Intent("cooperative"))


@SCRIPT.command(("episode", "suggest"))
def _suggest_standard(reply: Reply[Smalltown], _: Intent) -> None:
    reply.confirm("that_episode", Intent("standard_game"))


@SCRIPT.prompt("episode")
def _ask_for_episode(reply: Reply[Smalltown]) -> None:
    genres = [episode.genre for episode in box(reply.match).episodes]
    reply.say("ask.episode", genres=either(genres))


@SCRIPT.command("standard_game", ("episode", "no"))
def _standard(reply: Reply[Smalltown], _: Intent) -> None:
    reply.play(moves.ChooseEpisode(None))


@SCRIPT.command("choose_episode", "other_episode")
def _episode(reply: Reply[Smalltown], intent: Intent) -> None:
    faces = box(reply.match)
    episode = faces.episodes[intent.key("episode")]
    plots = tuple(at for at, plot in enumerate(faces.plots) if plot.name in episode.plots)
    reply.say("episode", name=episode.name, premise=episode.premise)
    reply.play(moves.ChooseEpisode(intent.key("episode"), plots))


@SCRIPT.prompt("plot")
def _offer_plots(reply: Reply[Smalltown]) -> None:
    offered = reply.state.plot_choices[: setup.PLOTS_ON_OFFER]
    key = "ask.plot" if reply.state.plot_choices[len(offered) :] else "ask.only_plots"
    reply.explain(key, plots=either([box(reply.match).plots[plot].name for plot in offered]))


@SCRIPT.command("other_plots")
def _other_plots(reply: Reply[Smalltown], _: Intent) -> None:
    reply.play(moves.OfferOtherPlots())


@SCRIPT.command("other_plot")
def _how_to_change_the_plot(reply: Reply[Smalltown], _: Intent) -> None:
    reply.say("other_plot")


@SCRIPT.command("choose_plots", "change_plot", "any_plot")
def _choose_plots(reply: Reply[Smalltown], intent: Intent) -> None:
    plots = intent.many("plots") or reply.state.plot_choices[:1]
    if intent.name == "choose_plots" and reply.heard.endswith("?") and leading(split(reply.heard), "follow_ups"):
        obey(reply, Intent("about_plot", mentions={"plot": ((Mention("plots", plots[:1]),),)}))  # "And the heist?"
        return
    if reply.state.setup:
        reply.say("plot.chosen", plots=listed([box(reply.match).plots[plot].name for plot in plots]))
    reply.play(moves.ChoosePlots(plots))
    if not reply.before.match or not reply.before.match.state.setup:
        say_plot(reply)


@SCRIPT.command("add_plot")
def _add_plot(reply: Reply[Smalltown], intent: Intent) -> None:
    reply.play(moves.ChoosePlots((*reply.state.chosen_plots, *intent.many("plots"))))
    say_plot(reply)


def say_plot(reply: Reply[Smalltown]) -> None:
    require(not reply.state.printed, "printed_box")
    require(reply.state.chosen_plots, "no_plot_yet")
    names = [box(reply.match).plots[plot].name for plot in reply.state.chosen_plots]
    left = topics_left(reply.match)
    reply.say("plot", plots=listed(names), count=len(names))
    reply.say("topics_left", topics=listed(left)) if left else reply.say("topics_left.none")


@SCRIPT.command("choose_starter", "starts")
def _starter(reply: Reply[Smalltown], intent: Intent) -> None:
    reply.play(moves.ChooseStarter(intent.key("name")))


@SCRIPT.command("any_starter")
def _any_starter(reply: Reply[Smalltown], _: Intent) -> None:
    reply.play(moves.ChooseStarter(Random(reply.state.seed).choice(reply.state.present)))


@SCRIPT.dictation("first_title")
def _take_title(reply: Reply[Smalltown], text: str) -> None:
    title = reply.keep(as_title(text))
    reply.say("titled", text=reply.quote(title))
    reply.play(GiveTitle(title))


@SCRIPT.command(("first_title", "pass"))
def _no_title_yet(reply: Reply[Smalltown], _: Intent) -> None:
    reply.play(GiveTitle(None))


@SCRIPT.command("printed")
def _printed(reply: Reply[Smalltown], _: Intent) -> None:
    reply.play(moves.UsePrinted())
    reply.say("printed")


@SCRIPT.command("not_printed")
def _not_printed(reply: Reply[Smalltown], _: Intent) -> None:
    most = reply.dialogue.options.deck_seats.get(reply.match.game.key, Smalltown.most)
    require(len(reply.state.seats) <= most, "too_many_players", count=most)
    reply.play(moves.UseHostsCards(tuple(Card(face.type, face.points) for face in box(reply.match).cards)))
    reply.say("not_printed")


@SCRIPT.command("own_hands")
def _own_hands(reply: Reply[Smalltown], _: Intent) -> None:
    reply.play(moves.ChooseOwnHands())
    reply.say("own_hands")


@SCRIPT.prompt("keeping")
def _ask_to_keep(reply: Reply[Smalltown]) -> None:
    seat = reply.state.keeper or 0
    reply.tell(seat, "offer", name=reply.name(seat), cards=card_names(reply.match, reply.state.offers[seat]))
    reply.explain("ask.keeping")


@SCRIPT.command("keep", "keep_for_me")
def _keep(reply: Reply[Smalltown], intent: Intent) -> None:
    reply.play(moves.Keep(intent.many("cards") or None))


@SCRIPT.event(moves.Dealt)
def _dealt(reply: Reply[Smalltown], _: moves.Dealt) -> None:
    say_plot(reply)
    reply.explain("cards_hint")
    reply.say("pool", cards=card_names(reply.match, reply.state.pool))
