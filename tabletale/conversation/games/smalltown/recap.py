"""Smalltown Tales afterwards: a chapter a scene, the Epilogue, and the cast."""

from collections.abc import Iterator
from dataclasses import replace

from engine.smalltown.state import Scene, Smalltown
from grammars.text.topics import mentions
from tabletale.conversation.chapters import Chapter, Line
from tabletale.conversation.game import Match
from tabletale.conversation.games.smalltown.naming import box, card_names
from tabletale.conversation.recap import note, told


def chapters(match: Match[Smalltown]) -> Iterator[Chapter]:
    line, epilogue = match.game.grammar.line, False
    for number, scene in enumerate((scene for scene in match.state.scenes if scene.passages), start=1):
        heading = line("recap.epilogue") if scene.epilogue else line("recap.chapter", number=number)
        yield Chapter(tuple(_scene(match, scene)), None if epilogue else heading)
        epilogue = scene.epilogue
    yield Chapter(tuple(_cast(match)), line("recap.cast"), "extras")
    if match.state.over and match.state.cooperative:
        key = "recap.won_together" if match.game.winners(match.state) else "recap.lost_together"
        yield Chapter((note(match, key),), section="result")


def _scene(match: Match[Smalltown], scene: Scene) -> Iterator[Line]:
    for at, part in enumerate(scene.parts):
        for run, (seat, passages) in enumerate(match.credited(match.state.voices(part))):
            key = "recap.enhanced_by" if at or run else "recap.told_by"
            cards = "" if run else card_names(match, part.cards)
            yield note(match, f"{key}.cards" if cards else key, name=match.name(seat or 0), cards=cards)
            yield replace(told(match, "told", seat, passages), piecemeal=True)


def _cast(match: Match[Smalltown]) -> Iterator[Line]:
    faces, parts = box(match), [part for scene in match.state.scenes for part in scene.parts if part.passages]
    played = {faces.cards[card].of for part in parts for card in part.cards}
    texts = [match.text(part.passages) for part in parts]
    for person in faces.people:
        if person.name in played or any(mentions(text, person.name) for text in texts):
            yield note(match, "recap.cast_member", name=person.full_name, job=person.job)
