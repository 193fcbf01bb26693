"""A table that is kept in memory, so that two wordings can be tried at the same moment of a game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from grammars.scope import Encoder
from grammars.text.words import plain_words
from tabletale.conversation import effects, inputs
from tabletale.conversation.dialogue import Dialogue, Options
from tabletale.conversation.games import GAMES
from tabletale.conversation.lines import Effect, Say
from tabletale.conversation.step import step
from tabletale.games import decks

_SHARED_WORDS = 2


@dataclass(frozen=True)
class Table:
    dialogue: Dialogue
    seed: int
    steps: tuple[tuple[Any, str], ...] = ()  # each state, with the name that undo gives it
    at: int = 0
    reply: tuple[Effect, ...] = ()

    @classmethod
    def start(cls, setup: Mapping[str, Any], encoder: Encoder | None = None) -> Self:
        players, choices = tuple(setup.get("players", ())), setup.get("choices", {})
        options = Options(
            GAMES, "Narrator", setup.get("game"), players, choices=choices, can_record=not players, encoder=encoder
        )
        return cls(Dialogue(options), setup.get("seed", 1)).feed(inputs.Start())

    def hear(self, text: str, typed: bool = False) -> Self:
        """Nobody else takes up a question, so the host's late answer to it counts as its reply, even to chatter."""
        table = self.feed(inputs.Words(text, self.dialogue.asked.id if self.dialogue.asked else None, typed))
        asked = table.dialogue.asked
        due = asked and asked.unanswered and asked.unanswered.may_be == "question"
        return table.feed(inputs.LongQuiet(asked.id)) if asked and due else table

    def feed(self, happened: inputs.Input) -> Self:
        table, queue = replace(self, reply=()), [happened]
        while queue:
            dialogue, asked = step(table.dialogue, queue.pop(0), 0)
            table = replace(table, dialogue=dialogue, reply=(*table.reply, *asked))
            for effect in asked:
                table, result = table._carry_out(effect)
                queue += [result] if result else []
        return table

    @property
    def said(self) -> list[str]:
        return [effect.text for effect in self.reply if isinstance(effect, Say)]

    @property
    def refused(self) -> bool:
        return any(isinstance(effect, effects.Refused) for effect in self.reply)

    def _carry_out(self, effect: Effect) -> tuple[Self, inputs.Input | None]:
        match effect:
            case effects.Save():
                at = self.at + (effect.step is not None)
                name = effect.step or (self.steps[at][1] if self.steps else "")
                return replace(self, steps=(*self.steps[:at], (effect.match.state, name)), at=at), None
            case effects.Deal():
                dealt = inputs.Dealt(
                    effect.id, str(self.seed), decks.shuffled(effect.game, self.seed, set(), None), self.seed
                )
                return replace(self, seed=self.seed + 1, steps=(), at=0), dealt
            case effects.Rewind():
                at = self.at + (1 if effect.forward else -1)
                if not 0 <= at < len(self.steps):
                    return self, inputs.Rewound(effect.id, None, "", effect.forward)
                name = self.steps[max(at, self.at)][1]
                return replace(self, at=at), inputs.Rewound(effect.id, self.steps[at][0], name, effect.forward)
            case effects.Group():
                return self, inputs.Grouped(effect.id, _groups(effect.sentences))
        return self, None


def _groups(sentences: Sequence[str]) -> tuple[tuple[int, ...], ...]:
    """Stands in for the referee, whose models may change: a game must replay as it was played."""
    words = [{word for word in plain_words(sentence).split() if len(word) > 3} for sentence in sentences]
    groups: list[list[int]] = []
    for at, own in enumerate(words):
        near = next((group for group in groups if len(own & words[group[0]]) >= _SHARED_WORDS), None)
        near.append(at) if near else groups.append([at])
    return tuple(tuple(group) for group in groups if len(group) > 1)
