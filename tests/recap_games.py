"""Whole games of each kind, played through the real host, for recaps to be made of."""

from contextlib import closing

import numpy as np

from tabletale.store.game_store import GameStore
from tests.table import THREE, Table
from voice.audio.sound import RATE

OPENING = "The lighthouse had been dark for a week."
ROUNDS = (
    ("The keeper had run off to sea.", "The keeper had sailed away for good.", "A walrus had eaten the bulb."),
    ("Nobody wanted to climb the stairs.", "So the baker carried up her oven.", "So the village built a fire."),
    ("Every ship came home that night.", "Every captain could smell the bread.", "Fog swallowed the island."),
)
PHRASES = (
    ("The horses were tired.", "It was getting warmer every minute."),
    ("Add more butter and stir until it stops moving.", "Nobody answered the door."),
    ("Keep away from children.", "The captain looked at his map and sighed."),
)
SCENES = (
    "Tammy found a key in the library, tucked inside a book that nobody had borrowed for forty years. "
    "It was warm, as though someone had only just put it down. She told no one, and then she told Benito.",
    "By lunchtime the whole town knew. Sheriff Shiloh put a rope around the library and fined the rope for loitering. "
    "Fred offered to guard it all night, and regretted that at once.",
    "The key opened the clock on the town hall. Inside sat Mayor Misha with a flask of tea, enjoying the first quiet "
    "hour of her career. They locked the door again, very gently.",
)


def saved(table):
    with closing(table):
        return GameStore(table.home).path(table.state["id"])


def same_page(home, rounds=ROUNDS, title="The Bread and the Beacon", players=THREE):
    table = Table(home, "same-page", players, choices={"opening": OPENING})
    for readings in rounds:
        table.say("we're ready", *readings, "yes")
    return saved(table.say("end the game", "yes", title))


def byob(home):
    table = Table(home, "byob", THREE, choices={})
    for phrases, winner in zip(PHRASES, ("Sam", "Sam", "Maya"), strict=True):
        table.say("one", "everyone's got it", *phrases, winner)
    return saved(table.say("end the game", "yes"))


def smalltown(home, **options):
    return Table(home, "smalltown", THREE, choices={"quick": True, "mode": "competitive"}, **options)


def take_the_floor(table):
    """Plays the next teller's first Character, and returns their name."""
    while table.question != "choosing":
        table.say({"enhancing": "no", "drawing": "yes"}[table.question])
    teller = table.state["turn"]
    cards = [*table.state["hands"][teller], *table.state["pool"]]
    table.say(f"I play {next(card['name'] for card in cards if card['type'] == 'character')}")
    assert table.question == "scene"
    return teller


def told_in_smalltown(home, scenes=SCENES):
    table = smalltown(home)
    for scene in scenes:
        take_the_floor(table)
        table.say(scene, "End scene.")
    return saved(table)


GAMES = {"same-page": same_page, "byob": byob, "smalltown": told_in_smalltown}


def tone(seconds, size=0.02):
    return (size * np.sin(np.arange(round(seconds * RATE)) * 0.2)).astype(np.float32)


def recorded_round(same_page, *afterwards):
    table = same_page(record=True).say("we're ready")
    for reading in ROUNDS[0]:
        table.speak(reading, tone(1))
    return saved(table.say("yes", *afterwards))
