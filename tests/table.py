"""A table for tests: the real host, journal and scripted driver, with what a script would see kept in a list."""

import json
import os
import subprocess
import sys

from tabletale import backends
from tabletale.conversation.dialogue import Options
from tabletale.conversation.games import GAMES
from tabletale.conversation.inputs import Words
from tabletale.drivers.output import as_json
from tabletale.drivers.text import TextDriver
from tabletale.host import Host
from tabletale.store.game_store import GameStore

THREE = ("Maya", "Ben", "Sam")
FOUR = (*THREE, "Ana")
COMMAND = [sys.executable, "-m", "tabletale"]


class FirstWordReferee:
    """Groups sentences that begin alike, so that a test decides what is proposed."""

    def consider(self, story, sentences):
        pass

    def forget(self):
        pass

    def close(self):
        pass

    def group(self, story, sentences):
        firsts = [sentence.split()[0] for sentence in sentences]
        groups = [[at for at, other in enumerate(firsts) if other == first] for first in dict.fromkeys(firsts)]
        return [group for group in groups if len(group) > 1]


class Table:
    def __init__(self, home, game=None, players=(), seed=1, wake_word="Narrator", **options):
        self.home, self.effects, self.lines = home, [], []
        self.host = Host(GameStore(home), Options(GAMES, wake_word, game, tuple(players), **options), seed)
        self.host.load_referee = FirstWordReferee
        self.driver = TextDriver(self.host, self, backends.whisper, keep_audio=True)
        self._mark = 0
        self.driver.start()

    def show(self, effect):
        self.effects.append(effect)
        if line := as_json(effect):
            self.lines.append(json.loads(json.dumps(line)))

    def say(self, *utterances):
        """Types each line. `reply` and `said` are then about the last one."""
        for utterance in utterances:
            self._mark = len(self.lines)
            self.driver.line(utterance)
        return self

    def feed(self, happened):
        self._mark = len(self.lines)
        self.driver.feed(happened)
        self.driver.listen()
        return self

    def speak(self, text, recording=None):
        """As from the microphone, where commands need the wake word."""
        return self.feed(Words(text, self.host.listen.id, recording=recording))

    def resumed(self, **options):
        game_id = self.state["id"]
        self.close()
        return Table(self.home, resume=game_id, **options)

    def close(self):
        self.host.__exit__()

    @property
    def reply(self):
        return self.lines[self._mark :]

    @property
    def said(self):
        return " ".join(line["text"] for line in self.reply if line["type"] == "say")

    @property
    def ignored(self):
        return [line["type"] for line in self.reply] == ["listen"]

    @property
    def refusal(self):
        return next((line["reason"] for line in self.reply if line["type"] == "refused"), None)

    @property
    def state(self):
        return next(line for line in reversed(self.lines) if line["type"] == "state")

    @property
    def question(self):
        return self.lines[-1]["question"]

    @property
    def mode(self):
        return self.lines[-1]["mode"]

    @property
    def story(self):
        return [part["text"] for part in self.state["story"]]

    def on_disk(self, words):
        return any(words.encode() in path.read_bytes() for path in self.home.rglob("*") if path.is_file())


def run(home, *arguments, script="", **environment):
    """The real command, in a process of its own."""
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=script,
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"TABLETALE_HOME": str(home)} | {name: str(value) for name, value in environment.items()},
        timeout=600,
    )


def json_lines(output):
    return [json.loads(line) for line in output.splitlines()]
