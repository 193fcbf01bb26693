"""What the classifier is fitted to: the wordings, and the `fit` conversations."""

import random
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
from rapidfuzz import fuzz, process

from benchmarks.conversations import moments
from benchmarks.conversations.judging import holds_an_answer
from benchmarks.questions.written import questions
from benchmarks.wordings.situations import ASKED_AT, DATA, SITUATIONS, WAITS, entries, reach
from grammars import answers
from grammars.answers import NO_ANSWER
from grammars.classifier.labels import END_SCENE, LEAD_IN, OTHER, REMARK, STORY, Route
from grammars.data import word_list
from grammars.matching.matcher import understand
from grammars.matching.wake_word import after_wake_word
from grammars.scope import Scope
from grammars.text.words import Phrase, between_pauses, original, plain_words, split
from tabletale.conversation.questions import scope_of

NEAR_COPY = 90  # of 100, by spelling
_SHORT = 5  # words
_KEYS = ("done", "ready", "yes", "no", "got", "right", "sure", "fine", "good", "yeah", "okay", "not", "go")
_ONE_UNPUNCTUATED_IN = 4
_ONE_QUESTION_IN = 6
_ONE_READING_IN = 8  # is also shown whole, as a clause that another might follow
# Each kind of loose line, with its label and where it is said. A situation that is listed twice is twice as likely.
_DICTATED = {
    "talk_in_a_reading": (REMARK, ("reading", "reading", "phrase", "phrase", "title", "writing")),
    "talk_at_a_title": (REMARK, ("title",)),
    "sentences": (STORY, ("phrase", "phrase", "reading", "title")),
    "story_sentences": (STORY, ("reading", "reading", "phrase")),
    "book_phrases": (STORY, ("phrase",)),
    "titles": (STORY, ("title",)),
}
_ALIKE = {"reading": ("reading", "phrase"), "seeking": ("seeking", "seeking", "browsing")}
_IN_A_SCENE = {"scene_pieces": STORY, "talk_in_a_scene": REMARK, "scene_endings": END_SCENE}
# The classifier is taught one of several commands that do the same.
_TAUGHT = {
    "give_card": "choose",
    "choose_about": "choose",
    "name_cards": "play",
    "number_of_points": "call_points",
    "name_volunteer": "volunteer",
    "name_groups": "together",
    "pick_about": "pick",
    "several_groups": "together",
}


@dataclass(frozen=True)
class Example:
    text: str
    request: Phrase  # without the wake word
    addressed: bool
    label: str
    scope: Scope
    source: str
    elsewhere: Sequence[Scope] = ()  # other moments at which it means the same
    route: Route | None = None  # where it can come only one way


def _example(text: str, label: str, scope: Scope, source: str) -> Example:
    request, likeness = after_wake_word(split(text), scope.wake_word)
    addressed = likeness == 100
    return Example(text, request if addressed else split(text), addressed, _TAUGHT.get(label, label), scope, source)


@cache
def _scope(situation: str) -> Scope:
    return scope_of(reach(situation))


def _scopes(*situations: str) -> list[Scope]:
    return [_scope(situation) for situation in situations]


def _written() -> Iterator[Example]:
    """A request to the host means the same at other moments, unless it answers a question."""
    every = [_scope(situation) for situation in SITUATIONS]
    for path in sorted(DATA.glob("*.yaml")):
        for situation, label, text in entries(path):
            example = _example(text, label, _scope(situation), path.stem)
            anywhere = example.addressed and label not in example.scope.bare
            if anywhere:
                yield replace(example, elsewhere=[*every, *[example.scope] * (len(every) // 2)])
            else:
                yield replace(example, elsewhere=_scopes(*_ALIKE.get(situation, ())))


def _about_the_rules() -> Iterator[Example]:
    commands = NO_ANSWER, "target"  # "Can we play to three?" is done, and not answered
    asked = [one for one in questions("fit") if one.answer not in commands and one.text.endswith("?")]
    for one in asked[::_ONE_QUESTION_IN]:  # all of them would outweigh the commands that answer questions
        scopes = _scopes(*ASKED_AT[one.file])
        yield replace(_example(f"Narrator, {one.text}", "ask_rules", scopes[0], "questions"), elsewhere=scopes)


def _spoilt(given: Sequence[Example]) -> Iterator[Example]:
    """Short answers with their one telling word swapped: "We're all doomed" is not "We're all done"."""
    chance = random.Random(0)
    words = sorted({word.plain for one in given if one.label == STORY for word in one.request})
    for one in given:
        telling = [word for word in one.request if word.plain not in word_list("common_words") or word.plain in _KEYS]
        short = 1 < len(one.request) <= _SHORT and not one.addressed and one.label not in (REMARK, STORY, "give_names")
        if short and len(telling) == 1 and (other := chance.choice(words)) not in one.scope.grammar.vocabulary:
            text = one.text[: telling[0].start] + other + one.text[telling[0].end :]
            yield _example(text, REMARK, one.scope, "spoilt")


def _unpunctuated(given: Sequence[Example]) -> Iterator[Example]:
    """As people type, and as some recognisers write."""
    marked = [one for one in given if re.search(r"[,?]|[.!] ", original(one.text, one.request) + one.text[-1])]
    for one in marked[::_ONE_UNPUNCTUATED_IN]:
        bare = _example(without_marks(one.text), one.label, one.scope, one.source)
        yield replace(bare, elsewhere=one.elsewhere, route=one.route)


def without_marks(text: str) -> str:
    """Names keep their capitals."""
    common = word_list("common_words")
    opening = re.compile(r"(?:^|(?<=[.!?] ))(?!I\b)[A-Za-z]+")
    lowered = opening.sub(lambda word: word[0].lower() if word[0].lower() in common else word[0], text)
    return " ".join(re.sub(r"[,.!?;:…]", " ", lowered).split())


def _played() -> Iterator[Example]:
    for moment in moments.moments("fit"):
        scope = scope_of(moment.before.dialogue)
        if label := _label(moment, scope):
            yield _example(moment.said, label, scope, moment.game)
        label = STORY if moment.label.get("story") == moment.said else label
        if scope.question == "scene" and label in _IN_A_SCENE.values() and "narrator" not in moment.said.casefold():
            yield replace(_example(moment.said, label or "", scope, moment.game), route="scene")


def _label(moment: moments.Moment, scope: Scope) -> str | None:
    label = moment.label
    if "means" in label:
        return str(label["means"])
    if "do" in label:
        typed = replace(scope_of(moment.before.dialogue, typed=True), classify=False)
        intents = understand(label["do"][0], typed).intents
        return intents[0].name if intents else {"who_plays": "give_names", "roster": "join"}.get(scope.question)
    if "story" in label:
        return STORY if scope.dictating and plain_words(label["story"]) == plain_words(moment.said) else None
    if "answer" in label:  # "How are we doing for points?" has one too, and is no question about the rules
        written = answers.from_rules(moment.said, scope.grammar, None) or ""
        return "ask_rules" if holds_an_answer(written, label["answer"]) else None
    return REMARK if "talk" in label else OTHER


def _remarks(talk: Iterable[str]) -> Iterator[Example]:
    every, waits = _scopes(*SITUATIONS), _scopes(*WAITS)
    asking = [scope for scope in every if not scope.story]
    for at, text in enumerate(moments.lines("fit", "remarks")):
        yield replace(_example(text, REMARK, waits[at % len(waits)], "lines"), elsewhere=[*waits, *asking])
    for at, text in enumerate(moments.lines("fit", "sentences")):  # a sentence of a story is no command
        yield replace(_example(text, (REMARK, OTHER)[at % 2], waits[0], "lines"), elsewhere=every if at % 2 else asking)
    either = [scope for scope in asking if "yes" in scope.bare]  # where almost any words can pass for an answer
    yield from (replace(_example(text, REMARK, waits[0], "public"), elsewhere=[*asking, *either]) for text in talk)


def _dictated(sentences: Iterable[str]) -> Iterator[Example]:
    for kind, (label, situations) in _DICTATED.items():
        scopes = _scopes(*situations)
        own = moments.lines("fit", kind)
        more = {"sentences": sentences, "story_sentences": _about_the_players(own)}.get(kind, ())
        for text in (*own, *more):
            yield replace(_example(text, label, scopes[0], "lines"), elsewhere=scopes)


def _in_a_scene() -> Iterator[Example]:
    """Sentences of other stories and ordinary remarks stand in for more of each kind."""
    story = moments.lines("fit", "story_sentences")
    more = {STORY: [*story[::2], *_about_the_players(story[1::4])], REMARK: moments.lines("fit", "remarks")[::5]}
    for kind, label in _IN_A_SCENE.items():
        for text in (*moments.lines("fit", kind), *more.get(label, ())):
            yield replace(_example(text, label, _scope("scene"), "lines"), route="scene")


def _about_the_players(sentences: Iterable[str]) -> Iterator[str]:
    """People put each other into their stories, so a player's name is no sign of talk."""
    named = (re.subn(r"\b([Ss]he|[Hh]e|him)\b(?!')", "Ben", text, count=1) for text in sentences)
    return (text for text, changed in named if changed)


def _openings(readings: Sequence[str]) -> Iterator[Example]:
    """Single clauses: those of lead-ins, and those that readings begin with."""
    whole = (*moments.lines("fit", "lead_ins"), *moments.lines("fit", "title_lead_ins"))
    pairs = [said[:at] for said, meant in whole if (at := said.casefold().find(meant.casefold().rstrip("."))) > 0]
    leads = [clause for lead in (*moments.lines("fit", "before_a_reading"), *pairs) for clause in _clauses(lead)]
    firsts = [_clauses(text)[0] for text in readings if len(_clauses(text)) > 1]
    titles = [title.rsplit(maxsplit=cut)[0] for title in moments.lines("fit", "titles") for cut in (1, 2)]
    own = [*moments.lines("fit", "first_words_of_a_reading"), *firsts, *titles, *readings[::_ONE_READING_IN]]
    own += (max(_clauses(text), key=len) for text in moments.lines("fit", "remarks")[::2])  # neither is a lead-in
    scopes = _scopes("reading", "phrase", "title")
    for label, texts in ((LEAD_IN, leads), (STORY, own)):
        for text in dict.fromkeys(text.rstrip(".!?") for text in texts):
            yield replace(_example(text, label, scopes[0], "lines"), elsewhere=scopes, route="opening")


def _clauses(text: str) -> list[str]:
    return [original(text, clause) for clause in between_pauses(split(text))]


def near_copies(texts: Sequence[str], others: Sequence[str]) -> set[str]:
    """Those of `texts` that are one of `others`, or nearly, apart from the wake word."""
    bare = [[plain_words(text).removeprefix("narrator ") for text in side] for side in (texts, others)]
    alike = process.cdist(*bare, scorer=fuzz.ratio, score_cutoff=NEAR_COPY, dtype=np.uint8)
    return {text for text, row in zip(texts, alike, strict=True) if row.any()}


def examples(sentences: Iterable[str] = (), talk: Iterable[str] = ()) -> list[Example]:
    """`sentences` are more readings, and `talk` more remarks."""
    given = *_written(), *_about_the_rules(), *_played(), *_remarks(talk), *_dictated(sentences)
    every = [one for one in given if one.request]
    readings = [one.text for one in every if one.label == STORY]
    every += [*_spoilt(every), *_unpunctuated([one for one in every if one.source != "public"])]
    return [*every, *(one for one in (*_openings(readings), *_in_a_scene()) if one.request)]
