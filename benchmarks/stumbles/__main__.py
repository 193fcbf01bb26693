"""How often a reader's stumbles are taken out, and how often words that were meant go with them.

python -m benchmarks.stumbles [--split fit|report] [BOOK.txt...]

A book's sentences lose their quotation marks, as they do when they are read aloud.
"""

import argparse
import json
import re
from collections import Counter
from pathlib import Path

import yaml

from benchmarks.game_night.score import word_error, words
from benchmarks.split import SPLITS
from grammars.text.sentences import sentences
from grammars.text.stumbles.story import without_stumbles


def _outcome(heard: str, meant: str) -> str:
    written = without_stumbles(heard)
    if words(written) == words(meant):
        return "as meant"
    if Counter(words(meant)) - Counter(words(written)):
        return "a meant word lost"
    return "unchanged" if written == heard else "partly mended"


def _changed(texts: list[str]) -> tuple[int, int]:
    return sum(without_stumbles(text) != text for text in texts), len(texts)


def _sentences_of(book: Path) -> list[str]:
    text = re.sub('["“”_]', "", book.read_text(encoding="utf-8", errors="replace"))
    return [one for paragraph in text.split("\n\n") for one in sentences(" ".join(paragraph.split()))]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.stumbles", description=__doc__.splitlines()[0])
    parser.add_argument("books", nargs="*", type=Path, metavar="BOOK", help="plain text, in which every word is meant")
    parser.add_argument("--split", choices=SPLITS, default="report", help="tune on fit only (default: report)")
    given = parser.parse_args()
    written = yaml.safe_load(Path(__file__).with_name(f"{given.split}.yaml").read_text(encoding="utf-8"))
    pairs = written["stumbles"]
    figures = {
        "stumbles": Counter(_outcome(heard, meant) for heard, meant in pairs),
        "word_error_before": round(word_error([(meant, heard) for heard, meant in pairs]), 3),
        "word_error": round(word_error([(meant, without_stumbles(heard)) for heard, meant in pairs]), 3),
        "meant_changed": _changed(written["meant"]),
        "books_changed": _changed([one for book in given.books for one in _sentences_of(book)]),
    }
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
