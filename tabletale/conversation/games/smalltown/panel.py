"""Smalltown Tales on the table screen and on a phone: the cards that this audience may see, and what it can do."""

from collections.abc import Iterable

from engine.rules import require
from engine.smalltown import moves, scenes, scoring
from engine.smalltown.setup import PLOTS_ON_OFFER
from engine.smalltown.state import Smalltown
from grammars.intent import Intent, mentioning
from tabletale.conversation.dispatch import obey, script_of
from tabletale.conversation.games.smalltown import enhancing, known_panel
from tabletale.conversation.games.smalltown.naming import box, holder, topics_left
from tabletale.conversation.games.smalltown.telling import end_part
from tabletale.conversation.inputs import Tap
from tabletale.conversation.lines import Say
from tabletale.conversation.pages.panel import Item, Panel, obeying
from tabletale.conversation.reply import Reply


def lay_out(panel: Panel[Smalltown]) -> None:
    state = panel.state
    panel.badges |= dict.fromkeys(scoring.qualified(state), panel.words("badge.qualified"))
    if panel.question.name in ("ruling", "tally"):
        panel.headline = panel.headline or _as_asked(panel)
    if state.phase in ("telling", "enhancing"):
        _show_scene(panel)
    if not state.setup:
        _show_cards(panel)
        _show_plot(panel)
        _offer_claims(panel)
    if state.printed:
        known_panel.lay_out(panel)
    if not state.scenes:
        panel.button("not_printed" if state.printed else "printed", zone="game")
    if panel.asked or panel.question.name == "ruling":
        _set_up(panel) if state.phase == "setup" else _take_a_turn(panel)
    elif panel.question.name == "choosing":
        act = obeying(mentioning("pass", "name", "seats", [state.teller]))
        panel.offer("skip_reader", act, name=panel.match.name(state.teller), zone="mend")


def _as_asked(panel: Panel[Smalltown]) -> str:
    reply: Reply[Smalltown] = Reply(panel.dialogue, 0)
    script_of(reply).prompt[panel.question.name](reply)
    return " ".join(effect.text for effect in reply.effects if isinstance(effect, Say))


def _cards(panel: Panel[Smalltown], cards: Iterable[int], pick: bool = False) -> list[Item]:
    line, faces = panel.match.game.grammar.line, box(panel.match).cards
    return [
        Item(
            face.name[:1].upper() + face.name[1:],
            tag=line(f"type.{face.type}"),
            note=panel.words("card.note", topic=face.topic, advice=face.advice),
            kind=face.type,
            points=line("points", count=face.points),
            pick=card if pick else None,
        )
        for card in cards
        for face in [faces[card]]
    ]


def _show_scene(panel: Panel[Smalltown]) -> None:
    told = [run for part in panel.state.scenes[-1].parts for run in panel.state.voices(part)]
    if panel.phone is not None:  # the table screen has the story at its side
        match = panel.match
        items = [Item(match.text(words), seat, kind="scene", doubtful=match.doubtful(words)) for seat, words in told]
        panel.show("scene", "notes", items)
    panel.show("played", "cards", _cards(panel, panel.state.played))


def _show_cards(panel: Panel[Smalltown]) -> None:
    state = panel.state
    pick = panel.asked and panel.question.name in ("keeping", "choosing", "adding", "drawing")
    seat = holder(state) if panel.seat is None else panel.seat
    if state.phase == "scoring":
        return
    if state.phase == "setup" and panel.phone is None and not panel.may_see(seat):  # while phones choose their cards
        people = box(panel.match).people
        panel.show("town", "notes", [Item(person.full_name, tag=person.job) for person in people])
    zone = "side" if state.phase == "telling" else "stage"
    if state.printed:
        return
    if panel.may_see(seat) and (panel.phone is not None or pick):
        cards = state.offers[seat] if state.offers and state.offers[seat] else state.hands[seat]
        key = "hand" if panel.phone is not None else "open_hand"
        panel.show(key, "cards", _cards(panel, cards, pick), zone, name=panel.match.name(seat))
    if panel.phone is not None or state.phase != "telling":
        panel.show("pool", "cards", _cards(panel, state.pool, pick), zone)


def _plots(panel: Panel[Smalltown], plots: Iterable[int], pick: bool = False) -> list[Item]:
    line, faces = panel.match.game.grammar.line, box(panel.match).plots
    return [
        Item(
            face.name,
            note=face.advice,
            kind="plot",
            points=line("points", count=face.points),
            pick=at if pick else None,
        )
        for at in plots
        for face in [faces[at]]
    ]


def _show_plot(panel: Panel[Smalltown]) -> None:
    names = ", ".join(box(panel.match).plots[plot].name for plot in panel.state.chosen_plots)
    topics = [Item(topic) for topic in topics_left(panel.match)]
    panel.show("topics", "list", topics, zone="side", name=names)


def _set_up(panel: Panel[Smalltown]) -> None:
    state = panel.state
    match panel.question.name:
        case "mode":
            panel.show("modes", "notes", [_mode(panel, mode) for mode in ("cooperative", "competitive")])
            panel.button("cooperative", "competitive", main=True)
        case "episode":
            episodes = box(panel.match).episodes
            panel.show(
                "episodes",
                "cards",
                [Item(episode.name, tag=episode.genre, note=episode.premise, kind="episode") for episode in episodes],
            )
            panel.button("standard_game", main=True)
            for key, episode in enumerate(episodes):
                act = obeying(mentioning("choose_episode", "episode", "episodes", [key]))
                panel.offer("choose_episode", act, about=key, name=episode.name)
        case "plot":
            panel.show("plots", "cards", _plots(panel, state.plot_choices[:PLOTS_ON_OFFER], pick=True))
            panel.for_picks("choose_plots", "plots", "plots", main=True)
            panel.button(*(["other_plots"] if state.plot_choices[PLOTS_ON_OFFER:] else []), "any_plot")
        case "starter":
            panel.for_seats("choose_starter", "name", state.present, main=True)
        case "first_title":
            panel.dictation("title")
            panel.button("pass")
        case "keeping":
            panel.for_picks("keep", "cards", "cards", main=True)
            panel.button("keep_for_me")
    if state.setup and not (state.printed or state.own_hands):
        panel.button("own_hands", zone="game")


def _mode(panel: Panel[Smalltown], mode: str) -> Item:
    return Item(panel.match.game.grammar.line(f"mode.{mode}"), tag=panel.words(f"button.{mode}"))


def _take_a_turn(panel: Panel[Smalltown]) -> None:
    match panel.question.name:
        case "choosing":
            panel.for_picks("play", "cards", "cards", main=True)
            panel.button("pass")
        case "calling" | "adding_points":
            panel.number("call_points")
            panel.button("pass" if panel.question.name == "calling" else "never_mind", "last_character")
        case "points_due":
            panel.number("call_points")
            panel.button("never_mind")
        case "scene":
            panel.offer("tell", _tell, takes="prose", main=True)
            panel.closing("end_scene", "tell")
        case "enhancing":
            _enhancing(panel)
        case "adding":
            panel.for_picks("contribute", "cards", "cards", panel.question.seat, main=True)
            panel.button("never_mind")
        case "drawing":
            _drawing(panel)
        case "ruling":
            panel.button("yes", main=True)
            panel.button("no")
        case "tally":
            panel.number("number_of_points")


def _enhancing(panel: Panel[Smalltown]) -> None:
    state, seat = panel.state, panel.seat
    panel.badges |= dict.fromkeys(state.declined, panel.words("badge.declined"))
    able = [other for other in scenes.could_add(state) if _can_volunteer(panel, other)]
    panel.for_seats("volunteer", "name", able, main=True)
    if seat is None:
        panel.button("nobody_adds")
        return
    undecided = set(scenes.could_add(state, panel.dialogue.private_seats)) - set(state.declined)
    if seat in undecided:
        panel.waits_for_me = True
        panel.offer("decline", lambda reply, _: enhancing.decline(reply, seat))
    elif undecided.isdisjoint(panel.dialogue.phone_seats):  # they have no phone, so any phone may answer for them
        panel.button("nobody_adds")


def _can_volunteer(panel: Panel[Smalltown], seat: int) -> bool:
    """Who could add something says what they hold, so it is shown only where their hand may be."""
    return panel.speaks_for(seat) and (panel.may_see(seat) or panel.state.printed)


def _tell(reply: Reply[Smalltown], tap: Tap) -> None:
    seat = holder(reply.state)
    passages = reply.keep(tap.text, seat)
    reply.say("played_back", name=reply.name(seat), text=reply.quote(passages))
    reply.play(moves.Tell(passages))
    end_part(reply)


def _drawing(panel: Panel[Smalltown]) -> None:
    draw = panel.state.draws[0]
    panel.offer("draw" if draw.owed else "keep_hand", obeying(Intent("draw")), main=True)
    if draw.owed:
        panel.for_picks("take", "cards", "cards")
    if draw.may_swap:
        panel.offer("swap", _swap, takes="picks")
    if draw.owed and draw.seat == panel.state.teller and "character" not in draw.owed:
        panel.button("stop_drawing")


def _swap(reply: Reply[Smalltown], tap: Tap) -> None:
    require(len(tap.picks) == 2, "swap_hand_for_pool")
    given, taken = (
        mentioning("swap", "card", "cards", tap.picks[:1]),
        mentioning("swap", "other_card", "cards", tap.picks[1:]),
    )
    obey(reply, Intent("swap", mentions={**given.mentions, **taken.mentions}))


def _offer_claims(panel: Panel[Smalltown]) -> None:
    state = panel.state
    unqualified = [seat for seat in state.present if seat not in scoring.qualified(state)]
    panel.for_seats("plotline", "names", unqualified, zone="players")
    if state.printed:
        return
    if not state.cooperative:
        panel.for_seats("guidance", "names", state.present, zone="players")
    every = dict.fromkeys(topic for plot in state.chosen_plots for topic in box(panel.match).plots[plot].topics)
    for key, topic in enumerate(every):
        if topic in topics_left(panel.match):
            act = obeying(mentioning("covered", "topics", "topics", [key]))
            panel.offer("covered", act, about=key, name=topic, zone="game")
    panel.button("our_plot", "townsfolk", "places", "cards_left", zone="ask")
    panel.button("ask_to_draw" if state.always_draw else "always_draw", zone="game")
