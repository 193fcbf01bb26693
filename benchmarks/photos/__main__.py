"""python -m benchmarks.photos cards|pages|aiming|real [--split tune|report] [--count N] [--first N] [--folder FOLDER]

The splits share no typeface, card, sentence or seed. Settings were chosen on `tune` only.
`real` takes a folder of photographs of pages, each with its text beside it in NAME.txt.
"""

import argparse
import random
import re
import time
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

import cv2
import jiwer
import numpy as np
from PIL.Image import Image

from benchmarks.photos import camera, printing
from tabletale.conversation.games.smalltown.box import Face
from tabletale.conversation.photos import Photo, Subject
from tabletale.games import decks
from tabletale.photos import reading

# In Debian's fonts-dejavu-core, -liberation, -lato, -crosextra-carlito, -crosextra-caladea and -linuxlibertine.
_TYPEFACES = {
    "tune": [
        ("DejaVuSerif.ttf", "DejaVuSerif-Bold.ttf"),
        ("LiberationSans-Regular.ttf", "LiberationSans-Bold.ttf"),
        ("LiberationSerif-Regular.ttf", "LiberationSerif-Bold.ttf"),
    ],
    "report": [
        ("Lato-Regular.ttf", "Lato-Bold.ttf"),
        ("Carlito-Regular.ttf", "Carlito-Bold.ttf"),
        ("Caladea-Regular.ttf", "Caladea-Bold.ttf"),
        ("LinLibertine_R.otf", "LinLibertine_RB.otf"),
    ],
}
_ARRANGEMENTS = (("one", 1), ("fan", 4), ("row", 4), ("grid", 4))
_SHIFTS = {"cut_left": (-0.4, 0.0), "cut_right": (0.4, 0.0), "cut_top": (0.0, -0.35), "cut_bottom": (0.0, 0.35)}


class Trials:
    def __init__(self, split: str, seeds: range, fonts: Path, keep: Path | None) -> None:
        half, box = split == "report", decks.shipped("smalltown").box
        self.faces: list[Face] = list(box.cards[half::2])
        self._sentences = [card[0] for card in decks.shipped("same-page").cards[half::2]]
        self._sentences += [one.advice for one in (*self.faces, *box.plots[half::2])]
        self._typefaces = [(next(fonts.rglob(one)), next(fonts.rglob(bold))) for one, bold in _TYPEFACES[split]]
        self.chances = [random.Random(f"{split} {at}") for at in seeds]
        self.seconds: list[float] = []
        self._keep = keep

    def read(self, content: bytes, subject: Subject) -> Photo:
        if self._keep:
            (self._keep / f"{subject}-{len(self.seconds)}.jpg").write_bytes(content)
        began = time.perf_counter()
        photo = reading.read(content, subject)
        self.seconds.append(time.perf_counter() - began)
        return photo

    def hand(self, chance: random.Random, how: str, count: int) -> tuple[Image, list[Face]]:
        style, faces = printing.layout(chance, chance.choice(self._typefaces)), chance.sample(self.faces, count)
        while how == "fan" and style.points == "top right":  # it would be under the next card
            style = printing.layout(chance, style.typeface)
        return camera.laid_out([printing.card(face, style, chance) for face in faces], how, chance), faces

    def page(self, chance: random.Random) -> tuple[Image, str]:
        sentences = chance.sample(self._sentences, 40)
        paragraphs = [" ".join(sentences[at : at + 4]) for at in range(0, 40, 4)]
        image, text = printing.page(paragraphs, chance.choice(self._typefaces), chance)
        return camera.curled(image, chance), text


def _words(text: str) -> str:
    return " ".join(re.findall(r"\w+", re.sub("['’]", "", text.casefold())))


def cards(trials: Trials) -> Iterator[str]:
    counts, hands = Counter[tuple[str, str]](), []
    for at, chance in enumerate(trials.chances):
        how, count = _ARRANGEMENTS[at % len(_ARRANGEMENTS)]
        image, faces = trials.hand(chance, how, count)
        photo = trials.read(camera.jpeg(camera.photographed(image, chance)), "cards")
        hands += trials.seconds[-1:] * (count > 1)
        seen = {_words(card.name): card for card in photo.cards}
        for face in faces:
            card = seen.pop(_words(face.name), None)
            points = "right" if card and card.points == face.points else "wrong" if card and card.points else "asked"
            counts.update([(how, points if card else "missed"), ("type", str(bool(card and card.type == face.type)))])
            if points != "right":
                yield f"  picture {at} ({how}): {face.name}, {face.points}, was read as {card} {photo.faults}"
        counts[how, "invented"] += len(seen)
        yield from (f"  picture {at} ({how}): invented {card}" for card in seen.values())
    for how, _ in _ARRANGEMENTS:
        yield f"{how}: " + ", ".join(f"{count} {what}" for (one, what), count in sorted(counts.items()) if one == how)
    right, total = (
        sum(counts[how, "right"] for how, _ in _ARRANGEMENTS),
        counts["type", "True"] + counts["type", "False"],
    )
    yield f"name and points: {right} of {total} ({right / total:.1%}); type: {counts['type', 'True']}"
    yield f"a hand of four: median {np.median(hands):.1f} s, longest {max(hands):.1f} s"


def _word_error(trials: Trials, pages: Iterator[tuple[bytes, str]]) -> Iterator[str]:
    truths, readings = [], []
    for at, (content, text) in enumerate(pages):
        photo = trials.read(content, "page")
        truths.append(_words(text))
        readings.append(_words(" ".join(photo.passages)))
        yield f"  page {at}: {jiwer.wer(truths[-1], readings[-1]):.1%} {photo.faults}"
    found = jiwer.process_words(truths, readings)
    yield f"word error {found.wer:.1%} of {len(' '.join(truths).split())} words on {len(truths)} pages"
    yield f"{found.substitutions} wrong, {found.deletions} left out, {found.insertions} added"
    yield f"a page: median {np.median(trials.seconds):.1f} s"


def pages(trials: Trials) -> Iterator[str]:
    printed = ((chance, *trials.page(chance)) for chance in trials.chances)
    return _word_error(trials, ((camera.jpeg(camera.photographed(page, by)), text) for by, page, text in printed))


def aiming(trials: Trials) -> Iterator[str]:
    """Each picture is spoilt in one way, and the advice must name that way first."""
    faults, right = [*_SHIFTS, "too_dark", "blurred", "card_back", "covered"], 0
    for at, chance in enumerate(trials.chances):
        fault = faults[at % len(faults)]
        subject: Subject = "page" if fault in _SHIFTS else "cards"
        how = "tight fan" if fault == "covered" else "row"
        image = trials.page(chance)[0] if fault in _SHIFTS else trials.hand(chance, how, 3)[0]
        image = camera.laid_out([printing.back(chance)], "one", chance) if fault == "card_back" else image
        pixels = camera.photographed(image, chance, _SHIFTS.get(fault, (0, 0)))
        if fault == "too_dark":
            pixels = (pixels * 0.03 + np.random.default_rng(at).uniform(0, 24, pixels.shape)).astype(np.uint8)
        photo = trials.read(
            camera.jpeg(cv2.GaussianBlur(pixels, (0, 0), 13) if fault == "blurred" else pixels), subject
        )
        right += photo.faults[:1] == (fault,)
        yield f"  {fault}: {photo.faults} {[card.name for card in photo.cards]}"
    yield f"right advice: {right} of {len(trials.chances)}"


def main() -> None:
    measures: dict[str, Callable[[Trials], Iterator[str]]] = {"cards": cards, "pages": pages, "aiming": aiming}
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("measure", choices=[*measures, "real"])
    parser.add_argument("--split", choices=list(_TYPEFACES), default="report")
    parser.add_argument("--count", type=int, default=20, help="pictures")
    parser.add_argument("--first", type=int, default=0, help="the first picture's seed")
    parser.add_argument("--fonts", type=Path, default=Path("/usr/share/fonts"))
    parser.add_argument("--folder", type=Path, default=Path())
    parser.add_argument("--keep", type=Path, help="a folder to leave the pictures in")
    given = parser.parse_args()
    trials = Trials(given.split, range(given.first, given.first + given.count), given.fonts, given.keep)
    texts = sorted(given.folder.glob("*.txt"))
    real = ((text.with_suffix(".jpg").read_bytes(), text.read_text(encoding="utf-8")) for text in texts)
    reading.prepare()
    for line in _word_error(trials, real) if given.measure == "real" else measures[given.measure](trials):
        print(line, flush=True)


if __name__ == "__main__":
    main()
