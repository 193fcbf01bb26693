"""How often the host handles people's own words as a good host would.

python -m benchmarks.conversations [--part fit|tuning|report] [--without-encoder] [--unpunctuated] [--talk FILE]
                                   [--misses]

The models are fitted to `fit`, and their bars are chosen on `tuning`. Whatever in `report` is a copy, or nearly, of a
wording in either is counted apart.
"""

import argparse
import json
import statistics
import time
from collections import Counter
from collections.abc import Callable
from itertools import cycle
from pathlib import Path

from benchmarks.conversations.judging import judge
from benchmarks.conversations.moments import lines, moments, wordings
from benchmarks.conversations.replay import Table
from benchmarks.wordings import marked, public_talk
from benchmarks.wordings.examples import examples, near_copies, without_marks
from benchmarks.wordings.situations import WAITS, table_at
from grammars.scope import Encoder
from grammars.text.words import plain_words
from tabletale.encoder import sentence_encoder

# Each kind of loose line, with where it is said and what should come of it.
_LOOSE = {
    "remarks": (WAITS, "silent"),
    "talk_in_a_reading": (("reading", "phrase"), "silent"),
    "talk_at_a_title": (("title",), "silent"),
    "story_sentences": (("reading",), "taken"),
    "book_phrases": (("phrase",), "taken"),
    "titles": (("title",), "taken"),
    "sentences": (("phrase",), "taken"),
    "scene_pieces": (("scene",), "taken"),
    "talk_in_a_scene": (("scene",), "answered or silent"),  # the host may say that it left the words out
    "scene_endings": (("scene",), "moved"),
}
_LEAD_INS = {"lead_ins": "phrase", "title_lead_ins": "title"}


def in_games(
    part: str, encoder: Encoder | None, seen: set[str], misses: list[str], written: Callable[[str], str] = str
) -> dict[str, object]:
    verdicts: Counter[str] = Counter()
    familiar: Counter[str] = Counter()
    seconds = []
    for moment in moments(part, encoder):
        began = time.process_time()
        got = moment.before.hear(written(moment.said))
        seconds.append(time.process_time() - began)
        (familiar if moment.said in seen else verdicts)[verdict := judge(moment, got)] += 1
        if verdict != "right":
            question = moment.before.dialogue.asked and moment.before.dialogue.asked.question.name
            misses.append(f"{moment.game} {verdict} at {question}: {dict(moment.label)} -> {' '.join(got.said)[:70]}")
    return {
        "moments": verdicts.total(),
        "right": round(verdicts["right"] / verdicts.total(), 3),
        **{verdict.replace(" ", "_"): count for verdict, count in verdicts.most_common() if verdict != "right"},
        "near_copies": dict(familiar),
        "median_ms": round(1000 * statistics.median(seconds), 1),
        "p95_ms": round(1000 * statistics.quantiles(seconds, n=20)[-1], 1),
    }


def _outcome(before: Table, text: str) -> str:
    got = before.hear(text)
    if (match := got.dialogue.match) == before.dialogue.match:
        return "answered" if got.said else "silent"
    new = match.passages[len(before.dialogue.match.passages) :] if match and before.dialogue.match else ()
    return "moved" if not new else "taken" if plain_words(new[-1] or "") == plain_words(text) else "taken in part"


def loose(part: str, encoder: Encoder | None, seen: set[str], misses: list[str]) -> dict[str, object]:
    figures: dict[str, object] = {}
    for kind, (situations, right) in _LOOSE.items():
        fresh = [text for text in lines(part, kind) if text not in seen]
        tried = [(text, at, _outcome(table_at(at, encoder), text)) for text, at in zip(fresh, cycle(situations))]
        misses += (f"{kind} {got} at {at}: {text}" for text, at, got in tried if got not in right.split(" or "))
        figures |= {kind: dict(Counter(outcome for _, _, outcome in tried))} if tried else {}
    pairs = [(said, meant, at) for kind, at in _LEAD_INS.items() for said, meant in lines(part, kind)]
    heard = [(table_at(at, encoder).hear(said).dialogue.match, meant) for said, meant, at in pairs]
    dropped = [match and plain_words(match.passages[-1] or "") == plain_words(meant) for match, meant in heard]
    misses += (f"lead-in kept: {said}" for (said, _, _), right in zip(pairs, dropped, strict=True) if not right)
    return figures | {"lead_ins": {"dropped": sum(map(bool, dropped)), "of": len(dropped)}}


def real_talk(path: Path, encoder: Encoder, misses: list[str]) -> dict[str, int]:
    tried = zip(public_talk.no_answers(public_talk.read([path]), encoder), cycle(WAITS))
    outcomes = [(text, at, _outcome(table_at(at, encoder), text)) for text, at in tried]
    misses += (f"real talk {outcome} at {at}: {text}" for text, at, outcome in outcomes if outcome != "silent")
    return dict(Counter(outcome for _, _, outcome in outcomes))


def _known() -> list[str]:
    return [*(one.text for one in examples()), *(one.text for one in marked.written()), *wordings("tuning")]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--part", choices=("fit", "tuning", "report"), default="report")
    parser.add_argument("--without-encoder", action="store_true", help="as on a machine that lacks MiniLM")
    parser.add_argument("--unpunctuated", action="store_true", help="the games' words without their marks")
    parser.add_argument("--talk", type=Path, metavar="FILE", help="real talk to try too, a sentence a line")
    parser.add_argument("--misses", action="store_true", help="once those of `report` are read, it needs replacing")
    arguments, misses = parser.parse_args(), list[str]()
    encoder = None if arguments.without_encoder else sentence_encoder()
    seen = near_copies(wordings("report"), _known()) if arguments.part == "report" else set()
    figures = in_games(arguments.part, encoder, seen, misses, without_marks if arguments.unpunctuated else str)
    figures |= loose(arguments.part, encoder, seen, misses)
    if arguments.talk and encoder:
        figures["real_talk"] = real_talk(arguments.talk, encoder, misses)
    print(*(misses if arguments.misses else ()), json.dumps({"encoder": encoder is not None, **figures}), sep="\n")


if __name__ == "__main__":
    main()
