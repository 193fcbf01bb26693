"""The cards, plots and topics that a player can name in Smalltown Tales."""

from collections.abc import Iterable

from engine.smalltown import scoring
from engine.smalltown.setup import PLOTS_ON_OFFER
from engine.smalltown.state import Cards, Claim, Smalltown
from grammars.data import read
from grammars.grammar import listed
from grammars.matching.catalogue import Catalogue, Entry
from grammars.text.topics import Quotes
from grammars.text.words import leading, original, split
from tabletale.conversation.game import Match
from tabletale.conversation.games.smalltown.box import Box, Episode, Person, Place


def box(match: Match[Smalltown]) -> Box:
    faces: Box = match.box
    return faces


def card_names(match: Match[Smalltown], cards: Iterable[int]) -> str:
    faces = match.state.known if match.state.printed else box(match).cards
    return listed([faces[card].name for card in cards])


def hand(state: Smalltown, seat: int) -> Cards:
    """With the printed box, this and the next three hold only the cards that the host has been told of."""
    return state.known_in(seat) if state.printed else state.hands[seat]


def pool(state: Smalltown) -> Cards:
    return state.known_in("pool") if state.printed else state.pool


def played(state: Smalltown) -> Cards:
    parts = state.scenes[-1].parts if state.step == "scene" else ()
    return tuple(card for part in parts for card in part.known) if state.printed else state.played


def discards(state: Smalltown, seat: int) -> Cards:
    parts = (part for scene in state.scenes for part in scene.parts if part.seat == seat)
    known = tuple(card for part in parts for card in part.known if card not in played(state))
    return known if state.printed else state.discards[seat]


def topic_name(match: Match[Smalltown], topic: Claim) -> str:
    return box(match).plots[topic.plot or 0].topics[topic.topic or 0]


def topics_left(match: Match[Smalltown]) -> list[str]:
    """Two plots can share a topic, which is then named, and covered, once."""
    left = () if match.state.printed else scoring.topics_left(match.state)
    return list(dict.fromkeys(topic_name(match, topic) for topic in left))


def holder(state: Smalltown) -> int:
    """Whose cards are meant when nobody is named."""
    waiting = (state.keeper, state.part.seat if state.part else None, state.volunteer)
    return next((seat for seat in waiting if seat is not None), state.draws[0].seat if state.draws else state.teller)


def within_reach(state: Smalltown, seat: int) -> Cards:
    """The cards that the seat can name, in the order that the host reads them out, which gives each its number."""
    return state.offers[seat] if any(state.offers) and state.offers[seat] else (*hand(state, seat), *pool(state))


def names_of(entry: Person | Place) -> tuple[str, ...]:
    if isinstance(entry, Person):
        return entry.name, entry.full_name, entry.job, f"{entry.job} {entry.name}"
    return entry.name, entry.full_name


def catalogues(match: Match[Smalltown]) -> list[Catalogue]:
    faces, state = box(match), match.state
    numbers = {card: at for at, card in enumerate(within_reach(state, holder(state)), start=1)}
    may_change = state.telling == 0 and not state.scenes[-1].passages  # the cards that were just played
    naming = state.phase in ("choosing", "drawing") or state.volunteer is not None or may_change
    offered = {plot: at for at, plot in enumerate(state.plot_choices[:PLOTS_ON_OFFER], start=1)}
    topics = dict.fromkeys(topic for plot in state.chosen_plots for topic in faces.plots[plot].topics)
    cards = (
        Entry(
            card,
            (face.name, *(names_of(shown) if (shown := faces.shown_on(card)) else ())),
            numbers.get(card),
            face.type,
            face.name if naming else "",  # of every card, or a reply would show which are in a private hand
        )
        for card, face in enumerate(() if state.printed else faces.cards)
    )
    known = (Entry(card, (one.name,), numbers.get(card)) for card, one in enumerate(state.known) if one.place != "gone")
    return [
        Catalogue("cards", (*cards, *known), "card_words", complete=not state.printed),
        Catalogue("town", tuple(Entry(key, names_of(entry)) for key, entry in enumerate(faces.town))),
        Catalogue("plots", tuple(Entry(k, (p.name,), offered.get(k)) for k, p in enumerate(faces.plots)), "plot_words"),
        Catalogue("topics", tuple(Entry(key, (topic,)) for key, topic in enumerate(topics))),
        Catalogue("episodes", tuple(_episode(key, episode) for key, episode in enumerate(faces.episodes))),
    ]


def _episode(key: int, episode: Episode) -> Entry:
    return Entry(key, (episode.genre, episode.name), keywords=read("language")["genres"].get(episode.genre, ""))


def plots_on_offer(match: Match[Smalltown]) -> Quotes | None:
    """While they are being chosen, any word of a name will do: "the buried one"."""
    if match.state.setup[:1] != ("plot",):
        return None
    offered = match.state.plot_choices[:PLOTS_ON_OFFER]
    return Quotes({at: box(match).plots[plot].name for at, plot in enumerate(offered)}, by_seat=False)


def spellings(match: Match[Smalltown]) -> list[str]:
    """The town's names, and while cards are to be named, the ones within reach."""
    state, faces = match.state, box(match)
    cards = within_reach(state, holder(state)) if state.phase != "telling" else ()
    names = [*(person.name for person in faces.people), *(card_names(match, [card]) for card in cards)]
    return [original(name, split(name)[leading(split(name), "articles") :]) for name in names]
