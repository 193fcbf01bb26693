"""Names that were badly misheard, where the words before them show what kind of thing they are: "I play…"."""

from dataclasses import replace

from grammars.data import word_list
from grammars.intent import Mention
from grammars.matching.catalogue import Catalogue, Found, find_list, find_one
from grammars.text import sounds
from grammars.text.words import Phrase, leading, plain, split

_FAINTLY = 60.0  # likeness of sound. Everyday words seldom reach it against a whole name
_BEHIND = 8.0  # the best. Of all that are closer, the game keeps those that the speaker could use
_WORDS = range(2, 5)


def find_misheard(catalogue: Catalogue, phrase: Phrase) -> tuple[Found, ...] | None:
    """ "Your own Fred and the noisy battle". Every part of the list must be like some name."""
    ruling_out = (*word_list("negations"), *word_list("exceptions"))
    if not catalogue.complete or any(word.plain in ruling_out for word in phrase):
        return None
    parts = [find_list(catalogue, part) or _faintly(catalogue, part) for part in _parts(phrase)]
    return tuple(found for part in parts for found in part) if parts and all(parts) else None


def _parts(phrase: Phrase) -> list[Phrase]:
    """A comma alone parts nothing, since what follows it is as often a remark."""
    parts: list[Phrase] = [()]
    for at, word in enumerate(phrase):
        if leading(phrase[at:], "joiners") or (leading(phrase[at:], "place_joiners") and phrase[at + 1 :]):
            parts.append(())
        else:
            parts[-1] += (word,)
    return list(filter(None, parts))


def _faintly(catalogue: Catalogue, words: Phrase) -> tuple[Found, ...]:
    if len(words) not in _WORDS or any(word.pause for word in words[:-1]):
        return ()
    spelt = [find_one(catalogue, (word,)) for word in words if catalogue.spells((word,))]
    if len(spelt) == 1 and spelt[0]:
        return (replace(spelt[0], likeness=_FAINTLY),)
    said = _bare(words)
    scores = {entry.key: sounds.likeness(said, _bare(split(entry.names[0]))) for entry in catalogue.entries}
    best = max(scores.values(), default=0.0)
    keys = sorted((key for key in scores if scores[key] >= best - _BEHIND), key=scores.__getitem__, reverse=True)
    return (Found(Mention(catalogue.name, tuple(keys)), _FAINTLY),) if best >= _FAINTLY else ()


def _bare(words: Phrase) -> str:
    return plain(words[leading(words, "articles") :])
