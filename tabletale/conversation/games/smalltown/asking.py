"""Answers questions about the cards and the story, so that a player need not see anything."""

from collections.abc import Iterator

from engine.rules import require
from engine.smalltown.state import Scene, Smalltown
from grammars.data import word_list
from grammars.grammar import listed
from grammars.intent import Intent, mentioning
from grammars.text.topics import excerpt, mentions
from tabletale.conversation import handover, speaker
from tabletale.conversation.commands.table import points, say_scores
from tabletale.conversation.games.smalltown.box import Person, Place
from tabletale.conversation.games.smalltown.naming import box, card_names, holder, names_of, within_reach
from tabletale.conversation.games.smalltown.setup import say_plot
from tabletale.conversation.lines import Say
from tabletale.conversation.questions import main_question
from tabletale.conversation.reply import Reply
from tabletale.conversation.script import NotMeant, Script

SCRIPT = Script()


def _require_cards(reply: Reply[Smalltown]) -> None:
    require(not reply.state.printed, "printed_box")
    require(not reply.state.setup, "not_dealt")


@SCRIPT.command("my_cards")
def _hand(reply: Reply[Smalltown], intent: Intent) -> None:
    _require_cards(reply)
    seat = intent.key("name") if intent.many("name") else holder(reply.state)
    discreet = any(mentions(reply.heard, words) for words in word_list("in_private"))
    if discreet and seat not in reply.dialogue.phone_seats and not intent.confirmed:
        reply.confirm("cards_aloud", mentioning(intent.name, "name", "seats", [seat]))
        return
    cards = [card for card in within_reach(reply.state, seat) if card not in reply.state.pool]
    handover.open_hand(reply, seat)
    reply.tell(seat, "hand" if cards else "hand.empty", name=reply.name(seat), cards=_described(reply, cards, first=1))
    _ask_briefly(reply)


@SCRIPT.command("pool")
def _pool(reply: Reply[Smalltown], _: Intent) -> None:
    _require_cards(reply)
    first = len(reply.state.hands[holder(reply.state)]) + 1
    reply.say(
        "pool.described" if reply.state.pool else "pool.empty", cards=_described(reply, list(reply.state.pool), first)
    )
    _ask_briefly(reply)


def _described(reply: Reply[Smalltown], cards: list[int], first: int) -> str:
    """Lists the cards, each with the number that plays it, its type and its points."""
    faces = [box(reply.match).cards[card] for card in cards]
    return " ".join(
        reply.line(
            "card.numbered",
            number=at,
            name=face.name,
            type=reply.line(f"type.{face.type}"),
            points=points(reply, face.points),
        )
        for at, face in enumerate(faces, start=first)
    )


def _ask_briefly(reply: Reply[Smalltown]) -> None:
    """Somebody weighing up their cards does not need the whole hand again after each answer."""
    if reply.state.phase == "choosing" and not reply.dialogue.aside:
        reply.prompting = False


@SCRIPT.command("on_the_table")
def _on_the_table(reply: Reply[Smalltown], _: Intent) -> None:
    _require_cards(reply)
    played = reply.state.played
    reply.say("played", cards=card_names(reply.match, played)) if played else reply.say("played.none")


@SCRIPT.command("score")
def _score(reply: Reply[Smalltown], intent: Intent) -> None:
    say_scores(reply, intent)
    if reply.state.played and not reply.state.over:
        reply.say("score.on_the_table")


@SCRIPT.command("cards_left")
def _cards_left(reply: Reply[Smalltown], _: Intent) -> None:
    _require_cards(reply)
    reply.say("characters_left", count=len(reply.state.of_deck(reply.state.stock, "character")))


@SCRIPT.command("about_card")
def _about_card(reply: Reply[Smalltown], intent: Intent) -> None:
    face = box(reply.match).cards[intent.key("card")]
    reply.say("card", name=face.name, type=reply.line(f"type.{face.type}"), points=points(reply, face.points))
    if shown := box(reply.match).shown_on(intent.key("card")):
        _describe(reply, shown)
    reply.say("card.advice", topic=face.topic, advice=face.advice)
    _keep_private(reply)


@SCRIPT.command("worth_of_each")
def _worth_of_each(reply: Reply[Smalltown], _: Intent) -> None:
    """For "Which Tammy?", which is only ever asked aloud about cards that the table may know of."""
    aside = reply.dialogue.aside
    if (doubt := aside.doubt.doubt if aside and aside.doubt else None) is None or doubt.catalogue != "cards":
        raise NotMeant
    _require_cards(reply)
    for face in map(box(reply.match).cards.__getitem__, doubt.keys):
        reply.say("card.worth", name=face.name, points=points(reply, face.points))
    reply.prompting = True


def _keep_private(reply: Reply[Smalltown]) -> None:
    if reply.audience is not None:
        reply.keep_to(reply.audience)
    _ask_briefly(reply)


@SCRIPT.command("who_is")
def _who_is(reply: Reply[Smalltown], intent: Intent) -> None:
    _describe(reply, box(reply.match).town[intent.key("townie")])
    _keep_private(reply)


def _describe(reply: Reply[Smalltown], entry: Person | Place) -> None:
    if isinstance(entry, Person):
        reply.say("person", name=entry.full_name, job=entry.job, about=entry.about)
    else:
        reply.say("place", name=entry.full_name, about=entry.about)


@SCRIPT.command("townsfolk")
def _townsfolk(reply: Reply[Smalltown], _: Intent) -> None:
    people = [reply.line("person.short", name=person.name, job=person.job) for person in box(reply.match).people]
    reply.say("townsfolk", people=listed(people))


@SCRIPT.command("places")
def _places(reply: Reply[Smalltown], _: Intent) -> None:
    reply.say("places", places=listed([place.full_name for place in box(reply.match).places]))


@SCRIPT.command("our_plot")
def _our_plot(reply: Reply[Smalltown], _: Intent) -> None:
    if reply.state.episode is not None:
        episode = box(reply.match).episodes[reply.state.episode]
        reply.say("episode", name=episode.name, premise=episode.premise)
    say_plot(reply)
    for plot in reply.state.chosen_plots:
        face = box(reply.match).plots[plot]
        reply.say("plot.advice", name=face.name, points=points(reply, face.points), advice=face.advice)
    _ask_briefly(reply)


@SCRIPT.command("about_plot")
def _about_plot(reply: Reply[Smalltown], intent: Intent) -> None:
    face = box(reply.match).plots[intent.key("plot")]
    reply.say("plot.advice", name=face.name, points=points(reply, face.points), advice=face.advice)
    reply.say("plot.topics", topics=listed(face.topics))
    if main_question(reply.dialogue).name == "plot" and intent.key("plot") in reply.state.plot_choices:
        reply.confirm("that_plot", Intent("choose_plots", mentions={"plots": intent.mentions["plot"]}))


@SCRIPT.command("what_happened")
def _what_happened(reply: Reply[Smalltown], intent: Intent) -> None:
    """The scenes in which the card was played, or the name was told."""
    faces, entry = box(reply.match), box(reply.match).town[intent.key("townie")]
    found = [
        (number, part, text)
        for number, scene in enumerate(reply.state.scenes, start=1)
        for part in scene.parts
        if (text := reply.match.text(part.passages))
        and (
            any(mentions(text, name) for name in names_of(entry))
            or any(faces.shown_on(card) == entry for card in part.cards)
        )
    ]
    for number, part, text in found:
        reply.say("scene", number=number, name=reply.name(part.seat), text=excerpt(text, entry.name))
    if not found:
        reply.say("not_in_story", name=entry.name)
    _ask_briefly(reply)


@SCRIPT.command("read_scene", "read_all")
def _read_scene(reply: Reply[Smalltown], intent: Intent) -> None:
    told = [at for at, scene in enumerate(reply.state.scenes, start=1) if scene.passages]
    number = intent.numbers.get("count", told[-1] if told else 0)
    require(number in told, "nothing_told")
    reply.effects += _scene_lines(reply, number, reply.state.scenes[number - 1])


@SCRIPT.command("what_was_read")
def _what_was_told(reply: Reply[Smalltown], intent: Intent) -> None:
    seat = speaker.named_or_own(reply, intent)
    parts = [(by, passages) for by, passages in reply.state.passages() if passages and seat in (None, by)]
    require(parts, "nothing_told")
    reply.say("played_back", name=reply.name(parts[-1][0] or 0), text=reply.quote(parts[-1][1]))


def _scene_lines(reply: Reply[Smalltown], number: int, scene: Scene) -> Iterator[Say]:
    for at, part in enumerate(part for part in scene.parts if part.passages):
        yield reply.saying(
            "scene.added" if at else "scene", number=number, name=reply.name(part.seat), text=reply.quote(part.passages)
        )
