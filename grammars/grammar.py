"""One grammar gives the matcher, the recogniser's hints, the spoken help and the documented phrases.

A grammar is put together from parts: `en/commands/PART.yaml` and `en/lines/PART.yaml`. A later part adds
wordings to an earlier one's commands, adds answers to its questions, and replaces its lines.
"""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import cycle
from typing import TYPE_CHECKING, Any, Literal

from grammars.data import read, word_list
from grammars.text.words import spell_out

if TYPE_CHECKING:
    from hassil import Intents

Kind = Literal["sentence", "phrase", "title"]  # of reading
Mode = Literal["waiting", "answer", "reading", "scene"]

_TEMPLATE_WORD = re.compile(r"<\w+>|\{\w+\}|[\w']+")


@dataclass(frozen=True)
class Command:
    name: str
    examples: Sequence[str]
    templates: Sequence[str]
    does: str = ""  # for the docs
    usual: Sequence[str] = ()  # further common wordings, which hearing scores against a sound that is like them
    said_back: str = ""  # how "Did you mean…?" puts it, with the names that were understood in its slots
    fills: Sequence[str] | None = None  # the slots to fill where no template fits; "?" marks one that may stay empty
    careful: bool = False  # a guess at it is asked about first
    safeguard: bool = False  # missing it does more harm than acting on it wrongly
    confirms: bool = False  # its handler always asks, which serves for a guess too
    erases: bool = False  # its handler asks about a guess, and says what would go for good
    leaves: bool = False  # it leaves the game that is being played
    informs: bool = False  # it changes nothing, so a question can mean it
    # Who may give it from a phone: anyone, the player whose turn it is, or only about oneself.
    whose: Literal["anyone", "turn", "speaker"] = "anyone"
    personal: bool = False  # as "I…" in a voice whose turn it is not, it is asked about first
    common: bool = False  # its reply is worth rendering in advance
    answer: bool = False  # counts only while a question that lists it is open
    statement: bool = False  # "Ready?" asks the table, and tells the host nothing
    about_others: bool = False  # "Pick me!" is a plea, and no choice
    leaves_out: bool = False  # "Not Ben" can be about Ben; to any other command it rules him out
    blurted: bool = False  # counts at the end of other talk too: "Oh, this is perfect, I've got it"
    gives_a_reason: bool = False  # counts before other words too: "Me too, a nap counts"
    asked: bool = False  # people put it as a question: "Is it my turn?", "What else is there?"
    polite: bool = False  # "Can Lucy join?" asks for it, and not about it
    akin: str = ""  # a command that often comes to the same
    fuller: str = ""  # the command that it is when the words also fill that one's slots
    otherwise: str = ""  # the command that it is when its slots cannot be filled
    for_a_moment: str = ""  # the command that it is when the words say that somebody has only stepped out
    several: str = ""  # the command that it is when the words name several groups
    excepting: str = ""  # the command that it is when the words say "everyone but"
    surely_names: str = ""  # a catalogue. After its fixed words, what is only faintly like such a name counts
    excepts: bool = False  # its names are those left out, so they come after a word such as "but"
    adds_up: bool = False  # "a two and a three" is five
    transfers: bool = False  # its first name gets what its second had
    new_name: bool = False  # its free text becomes a player's name
    dictates: bool = False  # its free text is the players' own words, which are kept whole
    chains: bool = False  # can be one of several in a sentence
    leads_to: Sequence[str] = ()  # commands that may follow it in one breath: "Skip Ana, the rest of us are ready"
    anytime: bool = False  # heard without the wake word, even when no question is open
    needs_a_book: bool = False  # without one that the host holds, it is not listened for
    needs_quiet: bool = False  # counts only when a short quiet follows, as more may be coming


@dataclass(frozen=True)
class QuestionForm:
    mode: Mode
    bare: Sequence[str] = ()  # commands that need no wake word now
    unbroken: bool = False  # a pause does not end the reading
    unanimous: bool = False  # anybody's no overrules a yes, so the table gets time to say it
    takes_reasons: bool = False  # whatever follows a yes or no is its reason: "Yes, I burned the ledger"
    like: str = ""  # a question that is answered in the same words, and whose answers were learnt
    also: Sequence[str] = ()  # need no wake word either, where the classifier is sure of them
    unlike_story: Sequence[str] = ()  # a sentence that is one of these commands is likelier talk than a reading
    in_talk: Sequence[str] = ()  # need no wake word in words that are surely no reading
    # Whether the classifier looks for table talk in this reading. The rest of a reading can be any fragment, so it is
    # not judged.
    judged: bool = True
    any_words: bool = False  # a reading here can look just like table talk, so the host always asks
    names_it: bool = False  # the words are a title or a prompt, so "How about…" is a lead-in

    @property
    def takes(self) -> Kind:
        return "title" if self.names_it else "phrase" if self.any_words else "sentence"


_YES_OR_NO = QuestionForm("answer", ("yes", "no", "never_mind"), like="confirm_end")


class Grammar:
    def __init__(self, parts: Sequence[str]) -> None:
        files = [read(f"commands/{part}") for part in parts]
        self.answer_files = [name for file in files for name in file.get("answers", ())]
        self.commands = {name: Command(name, **entry) for name, entry in _merged(files, "commands").items()}
        self.questions = {name: QuestionForm(**entry) for name, entry in _merged(files, "questions").items()}
        self.slots: Mapping[str, Mapping[str, str]] = _merged(files, "slots")
        self.lines: Mapping[str, Any] = {k: v for part in parts for k, v in read(f"lines/{part}").items()}
        self._rules = {name: rule for file in files for name, rule in file.get("rules", {}).items()}

    @cached_property
    def intents(self) -> "Intents":
        from hassil import Intents  # slow to import, and the host speaks before it has to understand

        sentences = {name: list(map(_plain, command.templates)) for name, command in self.commands.items()}
        return Intents.from_dict(
            {
                "language": "en",
                "intents": {name: {"data": [{"sentences": forms}]} for name, forms in sentences.items()},
                "lists": {slot: {"wildcard": True} for slot in self.slots},  # checked against the table afterwards
                "expansion_rules": {name: _plain(rule) for name, rule in self._rules.items()},
            }
        )

    def only(self, commands: Collection[str]) -> "Intents":
        """Table talk is tried against the few commands that need no wake word, and not against all."""
        return replace(self.intents, intents={k: one for k, one in self.intents.intents.items() if k in commands})

    @cached_property
    def vocabulary(self) -> tuple[str, ...]:
        templates = [*self._rules.values(), *(t for c in self.commands.values() for t in c.templates)]
        text = re.sub(r"<\w+>|\{\w+\}", " ", " ".join(map(_plain, templates)))
        return tuple(sorted(set(re.findall(r"\w+", text))))

    @cached_property
    def answers(self) -> Mapping[str, str]:
        """The answers to questions about the rules, by names such as "byob.voting"."""
        return {f"{file}.{name}": text for file in self.answer_files for name, text in read(f"answers/{file}").items()}

    def sayable(self, bare: Sequence[str]) -> list[str]:
        """The commands that may follow the wake word while the host waits for those answers."""
        return list(dict.fromkeys([*bare, *(name for name, command in self.commands.items() if not command.answer)]))

    def form(self, question: str) -> QuestionForm:
        """How a question is answered. One that is not listed takes yes or no."""
        return self.questions.get(question, _YES_OR_NO)

    def example(self, command: str, players: Sequence[str]) -> str:
        """A command's first example, about the people at this table."""
        samples = word_list("sample_names")
        names = dict(zip(samples, cycle(players or samples), strict=False))
        return re.sub(r"\w+", lambda word: names.get(word[0], word[0]), self.commands[command].examples[0])

    def line(self, key: str, **slots: object) -> str:
        """A line with `one` and `many` forms is chosen by its `count`."""
        form = self.lines[key]
        if isinstance(form, dict):
            form = form["one" if slots["count"] == 1 else "many"]
        return str(form).format(**slots)


@cache
def grammar_of(*parts: str) -> Grammar:
    return Grammar(parts)


def listed(items: Sequence[str], form: str = "list_of_two") -> str:
    """Joins the items as in "Maya, Ben and Sam"."""
    if len(items) < 2:
        return "".join(items)
    return str(read("language")[form]).format(first=", ".join(items[:-1]), last=items[-1])


def either(items: Sequence[str]) -> str:
    return listed(items, "choice_of_two")


def _merged(files: Sequence[Mapping[str, Any]], section: str) -> dict[str, dict[str, Any]]:
    merged: dict[str, dict[str, Any]] = {}
    for file in files:
        for name, entry in file.get(section, {}).items():
            earlier = merged.setdefault(name, {})
            for key, value in entry.items():
                earlier[key] = [*earlier.get(key, []), *value] if isinstance(value, list) else value
    return merged


def _plain(template: str) -> str:
    """Normalises templates as speech is normalised, so that the two can be compared."""

    def rewrite(match: re.Match[str]) -> str:
        if match[0][0] in "<{":
            return match[0]
        if ending := read("language")["endings"].get(match[0]):  # after a slot, as in {name}'s
            return f" {ending}"
        return " ".join(spell_out(match[0]))

    return _TEMPLATE_WORD.sub(rewrite, template)
