"""The stretches of an utterance that might be a command, where one is written down together with other talk."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from grammars.data import read, word_list
from grammars.text.words import Phrase, leading, plain, plain_words

_FULL_STOP = re.compile(r"(?<!\.)[.!?](?!\.)")
_LEAST_TALK = 5  # words; fewer are likelier to be the same speaker, who means the whole of it
_SHORTEST_CLAUSE = 3  # words; a whole sentence may have one fewer
_MOST_WORDS = 60  # only so many last words are searched


@dataclass(frozen=True)
class Part:
    text: str  # with the marks that close it
    size: int  # words
    words_before: int
    is_sentence: bool  # it begins one
    is_last: bool
    is_one_clause: bool
    follows_a_cry: bool  # "Ooh, I found it."
    is_taken_back: bool  # "I found it. Oh wait, wrong page."

    @property
    def is_outburst(self) -> bool:
        """The last clause, or a sentence that other talk goes on around."""
        enough = self.size >= _SHORTEST_CLAUSE - self.text.endswith("!")  # "Got it." is more often "I see"
        inner = (self.is_sentence or self.follows_a_cry) and enough and self.text.endswith((".", "!"))
        return self.is_one_clause and (self.is_last or inner) and not self.is_taken_back

    @property
    def is_another_speakers(self) -> bool:
        return self.is_last and self.words_before >= _LEAST_TALK and self.size >= _SHORTEST_CLAUSE - self.is_sentence


def of(text: str, phrase: Phrase, wake_word: str) -> Iterator[Part]:
    """Each clause, and everything from it to the end. The latest come first, and the whole is not among them."""
    wake = plain_words(wake_word)
    for start in range(len(phrase))[-_MOST_WORDS:][::-1]:
        before = phrase[start - 1] if start else None
        sentence = before is None or bool(_FULL_STOP.search(text, before.end, phrase[start].start))
        quoted = before is not None and before.plain in word_list("before_a_quoted_word")  # "Say Narrator first"
        called = plain(phrase[start : start + len(wake.split())]) == wake and not quoted
        # Not "the narrator", nor "she said, we're ready".
        if before and not sentence and (not (before.pause or called) or before.plain in read("hearing")["unfinished"]):
            continue
        cried = before is not None and before.plain in word_list("cries")
        clause_end = next((at + 1 for at in range(start, len(phrase)) if phrase[at].pause), len(phrase))
        for end in sorted({clause_end, len(phrase)} - ({len(phrase)} if start == 0 else set()), reverse=True):
            words = text[phrase[start].start : phrase[end].start if end < len(phrase) else len(text)].strip()
            last, undone = end == len(phrase), _opens_on_second_thoughts(phrase[end:])
            yield Part(words, end - start, start, sentence, last, end == clause_end, cried, undone)


def _opens_on_second_thoughts(rest: Phrase) -> bool:
    while not (leading(rest, "retractions") or leading(rest, "short_second_thoughts")):
        if not (size := leading(rest, "around_a_retraction")):
            return False
        rest = rest[size:]
    return True
