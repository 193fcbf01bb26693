"""Finds words in what was read, to change them or to carry on from them."""

import re
from collections.abc import Iterable

from grammars.data import read, word_list
from grammars.text import sounds
from grammars.text.lead_ins import has_speech, without_lead_in
from grammars.text.sentences import sentences
from grammars.text.topics import mentions
from grammars.text.words import (
    Phrase,
    between_pauses,
    fold,
    has_quotation_marks,
    leading,
    original,
    plain,
    plain_words,
    split,
    trailing,
    without_leading,
)

_SHORTEST_START = 3  # words of a reading that is broken off
_LONGEST_SWAP, _LONGEST_OVERLAP = 2, 4  # words
_LONGEST_REASON = 4  # words after "end scene" in the same sentence
_LONGEST_ASIDE = 12  # words after "end scene". More are likelier to be the scene going on


def find(text: str, wanted: str, unless: str = "") -> tuple[float, int, int]:
    """How well the text holds the wanted words, and where. Words already spelled `unless` are passed over."""
    words, target = split(text), split(wanted)
    spans: list[Phrase] = [
        words[at : at + size]
        for size in sorted({max(len(target) - 1, 1), len(target), len(target) + 1})
        for at in range(len(words) - size + 1)
    ]
    scored = [
        (sounds.likeness(plain(span), plain(target)), span[0].start, span[-1].end)
        for span in spans
        if span and text[span[0].start : span[-1].end] != unless
    ]
    return max(scored, key=lambda found: found[0], default=(0.0, 0, 0))


def one_swap(text: str, said: str) -> tuple[str, str] | None:
    """The old words and the new, where what it "should say" is "dragon instead of flagon", or only "dragon"."""
    words = split(said)
    for at in range(1, min(len(words), _LONGEST_SWAP + _LONGEST_OVERLAP + 1)):
        size = leading(words[at:], "in_place_of") or (words[at - 1].pause and leading(words[at:], "negations"))
        old = original(said, words[at + size :]) if size and 0 < len(words[at + size :]) <= _LONGEST_SWAP else ""
        slipped = old and mentions(text, old) and not mentions(text, plain(words[at:]))
        if slipped and (new := _without_its_lead(words[:at], text, old)):
            return old, original(said, new)
    likeness, start, end = find(text, said, unless=said) if len(words) == 1 and len(split(text)) > 2 else (0.0, 0, 0)
    return (text[start:end], original(said, words)) if likeness >= sounds.NEAR else None


def _without_its_lead(new: Phrase, text: str, old: str) -> Phrase:
    """ "Drove to the harbour, not the beach" says the words before the slip again. Empty if too many are left."""
    leads = (size for size in range(len(new) - 1, 0, -1) if mentions(text, f"{plain(new[:size])} {plain_words(old)}"))
    rest = new[next(leads, 0) :]
    return rest if len(rest) <= _LONGEST_SWAP else ()


def replaced(text: str, start: int, end: int, new: str) -> str:
    if start == 0 and text[:1].isupper():
        new = new[:1].upper() + new[1:]
    return text[:start] + new + text[end:]


def joined(pieces: Iterable[str]) -> str:
    """Pieces of one telling. A full stop that a pause put in mid-sentence is taken out."""
    text = ""
    for piece in pieces:
        text = f"{text.rstrip('.…') if piece[:1].islower() else text} {piece}".strip()
    return text


def with_full_stop(text: str) -> str:
    """Adds a full stop, so that the voice pauses between a typed sentence and whatever the host says next."""
    return f"{text}." if text[-1:].isalnum() else text


def without_sign_off(text: str, kind: str = "done", wake_word: str = "") -> tuple[str, bool]:
    """Takes a closing "Done." or "End scene." off the words. In "the cake was done" it is story."""
    words = split(text)
    size = trailing(words, f"sign_offs_{kind}")
    if not size:
        return text, False
    story, sign_off = words[:-size], words[-size:]
    called = len(split(wake_word)) if wake_word and plain(story).endswith(plain_words(wake_word)) else 0
    # A story can have "the end scene", but hardly "the end of scene".
    told = trailing(story, "articles") and len(sign_off) == 2
    unmistakable = plain(sign_off) in word_list("unmistakable") and not told
    if story and not (story[-1].pause or called or unmistakable):
        return text, False
    joiner = bool(story and not called and not story[-1].pause and story[-1].plain == word_list("joiners")[0])
    return text[: words[-size - called - joiner].start].rstrip(" ,;-—"), True


def trails_off(text: str) -> str | None:
    """The words so far, if the reader stopped on "and" or "um". Dots after any other word may be meant."""
    words = split(text)
    if len(words) < _SHORTEST_START:
        return None
    rest = text[words[-1].end :]
    hesitates = any(letter.isalpha() for letter in rest) and not set(rest) & set('"“”!?') and rest.lstrip()[:1] != "."
    broken = words[-1].plain in word_list("trails_off") and text[words[-1].start].islower() and not rest.strip(" ,")
    on_an_article = original(text, words[-1:]) in word_list("never_last") and rest.strip() in ("...", "…")
    return text[: words[-1].end] if hesitates or broken or on_an_article else None


def breaks_off(command: str) -> bool:
    """Whether it stops on "to", "and" or "um", where its speaker may be thinking. A question can end on anything."""
    last = fold(command).rstrip(" .,…-").rpartition(" ")[2]
    whole = command.endswith("to.") and trailing(split(command), "whole_with_to")
    return not whole and (last in word_list("hesitations") or last in word_list("needs_an_object"))


def without_overlap(so_far: str, rest: str) -> str:
    """A reader who broke off says the last few words again."""
    words, before = split(rest), split(so_far) if so_far[-1:].isalnum() else ()
    sizes = range(min(_LONGEST_OVERLAP, len(words) - 1), 0, -1)
    again = next((size for size in sizes if plain(words[:size]) == plain(before[-size:])), 0)
    return rest[words[again].start :] if again and words[again].start >= words[again - 1].end else rest


def as_title(text: str) -> str:
    """Takes off "let's call it", and the full stop that a recogniser adds."""
    title = re.sub(r'^["“]([^"“”]+)["”]\.?$|^([^"“”]+)["”]\.?$', r"\1\2", without_lead_in(text, title=True))
    return re.sub(r"(?<!\.)\.$", "", title)


def last_title(title: str) -> str:
    """Of "Crab Castle, no, actually, Sand Trap". "Run, No Wait, Hide" has its capitals, and so is all title."""
    words = split(title)
    for at in reversed(range(1, len(words))):
        end = at + leading(words[at:], "second_thoughts")
        aside = at < end < len(words) and words[at - 1].pause and title[words[end - 1].start].islower()
        if aside and title[words[end].start].isupper():
            return title[words[end].start :]
    return title


def without_scene_end(text: str, wake_word: str) -> tuple[str, bool]:
    """Takes off "end scene", or a last sentence that says as much: "Okay, that's the end of my turn"."""
    text = _up_to_the_sign_off(text)
    words, ended = without_sign_off(text, "end_scene", wake_word)
    *story, last = sentences(text) or [""]
    said = without_leading(split(last), "before_a_lead_in")
    forms = read("language")["scene_is_over"].replace("| ", "|")
    if not has_quotation_marks(last) and re.fullmatch(forms, plain(said[: len(said) - trailing(said, "closers")])):
        return " ".join(story), True
    return words, ended


def as_a_scene_end(text: str) -> str | None:
    """The text with "scene" for its last word, where that makes a sign-off of it: "that's the end of my dream"."""
    last = (between_pauses(split(text)) or [()])[-1]
    opening = plain(without_leading(last[:-1], "before_a_lead_in"))
    if has_quotation_marks(text) or opening not in word_list("up_to_scene"):
        return None
    story = with_full_stop(text[: last[0].start].rstrip(" ,;"))
    return f"{story} {word_list('scene_endings')[0].capitalize()}.".lstrip()


def _goes_on(rest: Phrase) -> bool:
    """Whether the words after "end scene," are more story, or take it back."""
    hesitates = any(leading(rest, kind) for kind in ("objections", "short_second_thoughts", "negations"))
    return len(rest) > _LONGEST_REASON or has_speech(rest) or hesitates


def _up_to_the_sign_off(text: str) -> str:
    """In "End scene. Ben, now's your chance" and "End scene, before he starts" the rest is said to the table."""
    parts = sentences(text) if not has_quotation_marks(text) else []
    for at, part in enumerate(parts):
        call, _, rest = part.partition(",")
        ends = plain_words(call) in {*word_list("unmistakable")} & {*word_list("sign_offs_end_scene")}
        if ends and not _goes_on(split(rest)) and len(split(" ".join([rest, *parts[at + 1 :]]))) <= _LONGEST_ASIDE:
            return " ".join([*parts[:at], call])
    return text
