"""What the demo players of Smalltown Tales say."""

from grammars.grammar import listed
from tabletale.games.demo_script import Script, View


def answer(script: Script, view: View, question: str | None) -> str | None:
    """The cards are whatever was dealt, so the scenes are made up around them."""
    seat, lines = view["turn"], script["lines"]
    if question in ("choosing", "adding"):
        if question == "choosing" and len(view["story"]) >= script["scenes"] and not view["epilogue"]:
            return str(lines["last_round"])
        cards = _one_of_each([*view["hands"][seat], *view["pool"]], 3 if question == "choosing" else 1)
        return str(lines[question]).format(cards=listed([card["name"] for card in cards]))
    if question in ("scene", "more"):
        told = script["tales"][len(view["story"]) % len(script["tales"])]
        who = [card for card in view["played"] if card["type"] == "character"][-1]["name"].split()[-1]
        return str(told).format(who=who)
    if question == "enhancing":
        return str(lines["no" if view["qualified"] else "yes"])
    return str(lines["name"]).format(name=view["players"][-1]) if question == "which" else None


def _one_of_each(cards: list[View], most: int) -> list[View]:
    firsts = ([card for card in cards if card["type"] == kind][:1] for kind in ("character", "setting", "activity"))
    return [card for first in firsts for card in first][:most]
