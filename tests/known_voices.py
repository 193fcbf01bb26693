"""Games in which each line is spoken in a player's known voice."""

from tabletale.conversation.inputs import Words
from tabletale.conversation.voices import Voice

ROUND = ("we're ready", "We drove to the beach.", "Rain fell all day.", "Crabs stole a pan.", "Gulls took the chips.")
HUNT = ("one", "everyone's got it")
PHRASES = (*HUNT, "The soup was cold.", "A dragon sang.", "Stir it well.")
TOWN = {"quick": True, "mode": "competitive"}
VOTING = ("let's all vote", *PHRASES, "Gulls took the chips.")
BOX = {"choices": {**TOWN, "printed": True}}


def says(table, name, words):
    return table.feed(Words(words, table.host.listen.id, voice=Voice(table.host.dialogue.names.index(name))))


def groups(table):
    return sorted(map(sorted, table.state["groups"]))


def played(table):
    return [card["name"] for card in table.state["played"]]
