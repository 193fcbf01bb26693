"""How often a question about the rules or the story gets its answer, on questions that nothing was fitted on.

python -m benchmarks.questions [--without-encoder]
"""

import argparse
import json
from collections import Counter

from benchmarks.questions import about_stories
from benchmarks.questions.written import Asked, questions
from benchmarks.wordings.examples import near_copies
from benchmarks.wordings.situations import ASKED_AT, table_at
from grammars.answers import NO_ANSWER
from grammars.scope import Encoder
from tabletale.conversation.reply import grammar_for
from tabletale.encoder import sentence_encoder


def outcome(asked: Asked, encoder: Encoder | None) -> str:
    before = table_at(ASKED_AT[asked.file][0], encoder)
    after, answers = before.hear(f"Narrator, {asked.text}"), grammar_for(before.dialogue).answers
    given = [name for name, text in answers.items() if text.format(wake="Narrator") in after.said]
    if (after.dialogue.match, after.dialogue.lobby) != (before.dialogue.match, before.dialogue.lobby):
        return "a move"
    return "another reply" if not given else "its answer" if given == [asked.label] else "another answer"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--without-encoder", action="store_true", help="as on a machine that lacks MiniLM")
    encoder, asked = None if parser.parse_args().without_encoder else sentence_encoder(), list(questions("report"))
    seen = near_copies([one.text for one in asked], [one.text for one in questions("fit")])
    counts: dict[str, Counter[str]] = {"answerable": Counter(), "unanswerable": Counter()}
    for one in (one for one in asked if one.text not in seen):
        counts["unanswerable" if one.answer == NO_ANSWER else "answerable"][outcome(one, encoder)] += 1
    print(json.dumps({**counts, "near_copies": len(seen), **about_stories.outcomes("report", encoder)}))


if __name__ == "__main__":
    main()
