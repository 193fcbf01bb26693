"""Questions about a story, and whether the sentence that answers each is read."""

from collections import Counter
from pathlib import Path

import yaml

from benchmarks.split import Split
from grammars.scope import Encoder
from grammars.story_search import search


def outcomes(split: Split, encoder: Encoder | None) -> dict[str, Counter[str]]:
    counts: dict[str, Counter[str]] = {"in_the_story": Counter(), "not_in_the_story": Counter()}
    for one in yaml.safe_load((Path(__file__).with_name("stories") / f"{split}.yaml").read_text(encoding="utf-8")):
        for question, places in one["questions"]:
            found = search(question, one["story"], encoder)
            right = found and any(one["story"][at] in found.sentences for at in places)
            outcome = "read" if right else "none" if not found else "another" if found.sure else "another, as nearest"
            counts["in_the_story" if places else "not_in_the_story"][outcome] += 1
    return counts
