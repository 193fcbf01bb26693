"""The referee, with the real models."""

import json
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from tokenizers import Tokenizer

from tabletale.downloads import ensure
from tabletale.errors import TabletaleError
from tabletale.referee import Referee, load
from tabletale.referee.linkage import link
from tabletale.referee.negation import Negation
from tabletale.referee.tokeniser import Tokeniser

STORY = ["The baker found a goat in her kitchen."]
EATING = [
    "The goat ate all the bread.",
    "A storm knocked out the power.",
    "It was eating every loaf she had baked.",
]


@pytest.fixture(scope="module", params=[("minilm",), ("minilm", "deberta-nli")], ids=["minilm", "both"])
def referee(request: pytest.FixtureRequest) -> Iterator[Referee]:
    with closing(Referee(*map(ensure, request.param))) as made:
        yield made


@pytest.fixture(scope="module")
def default() -> Iterator[Referee]:
    with closing(load()) as made:
        yield made


@pytest.mark.models
@pytest.mark.filterwarnings("error::RuntimeWarning")
class TestEitherReferee:
    def test_the_same_event_in_other_words_is_a_group(self, referee: Referee) -> None:
        assert referee.group(STORY, EATING) == [[0, 2]]

    def test_repeating_the_story_makes_nothing_alike(self, referee: Referee) -> None:
        sentences = [
            "The baker taught the goat to dance.",
            "The goat bit the baker.",
            "The baker sold her kitchen.",
        ]
        assert referee.group(STORY, sentences) == []

    def test_two_groups_are_found_in_any_reading_order(self, referee: Referee) -> None:
        sentences = ["She phoned the police.", *EATING, "The baker called the cops."]
        assert referee.group(STORY, sentences) == [[0, 4], [1, 3]]
        assert np.array_equal(
            referee.likeness(STORY, sentences), np.array(referee.likeness(STORY, sentences[::-1]))[::-1, ::-1]
        )

    def test_a_denial_stays_out_of_the_group(self, referee: Referee) -> None:
        sentences = ["The door opened.", "The door didn't open.", "Slowly the door swung open."]
        assert referee.group(["Nia turned the rusty key."], sentences) == [[0, 2]]

    @pytest.mark.parametrize(
        "story",
        [[], [""], ["The road went on and on."] * 500 + STORY, ["far " * 5000]],
        ids=len,
    )
    def test_any_length_of_story_works(self, referee: Referee, story: list[str]) -> None:
        sentences = ["The goat ate the bread.", "Snow fell on Paris.", "A goat was eating bread."]
        assert referee.group(story, sentences) == [[0, 2]]

    def test_a_very_long_sentence_disturbs_no_other(self, referee: Referee) -> None:
        assert referee.group(STORY, [*EATING, "The trumpets played and " * 3000]) == [[0, 2]]

    def test_what_the_model_cannot_read_is_like_only_itself(self, referee: Referee) -> None:
        sentences = ["🐉.", "🎂.", "ᏣᎳᎩ.", "ᚠᚢᚦ.", "\udcff", "", "?!", "🐉."]
        assert referee.group(STORY, sentences) == [[0, 7]]

    def test_an_emoji_does_not_hide_the_word_beside_it(self, referee: Referee) -> None:
        assert referee.group(STORY, ["Cake🎂", "Thunder rolled.", "She gave it cake."]) == [[0, 2]]

    def test_case_punctuation_and_the_form_of_accents_do_not_matter(self, referee: Referee) -> None:
        assert referee.likeness(STORY, ["Jos\u00e9 won!", "jose\u0301  WON"])[0][1] == 1

    @settings(max_examples=15, deadline=None, derandomize=True)
    @example(story=[], sentences=["00", "0\U00018cd6"])
    @given(story=st.lists(st.text(), max_size=3), sentences=st.lists(st.text(), max_size=4))
    def test_groups_are_well_formed_and_keep_copies_together(
        self, referee: Referee, story: list[str], sentences: list[str]
    ) -> None:
        groups = referee.group(story, sentences + sentences[:1])
        members = [index for group in groups for index in group]
        assert len(members) == len(set(members))
        assert groups == sorted(sorted(group) for group in groups if len(group) > 1)
        assert not sentences or {0, len(sentences)} <= set(groups[0])


@pytest.mark.models
@pytest.mark.parametrize(
    ("story", "sentences", "groups"),
    [
        (
            "Ana stood before the cellar door.",
            ["She opened the door.", "She refused to open it.", "Ana pulled the door open."],
            [[0, 2]],
        ),
        (
            "The test results were on the wall.",
            ["Kim passed the exam.", "Kim failed the exam.", "She flunked."],
            [[1, 2]],
        ),
        (
            "The vase wobbled on the shelf.",
            ["It shattered.", "The cat yawned.", "Down came the china and broke into bits."],
            [[0, 2]],
        ),
        (
            "The fox saw the henhouse.",
            ["The fox crept into the henhouse.", "The fox crept into the hen house at night.", "The fox went home."],
            [[0, 1]],
        ),
    ],
    ids=["refusal", "opposite", "paraphrase", "near copy"],
)
def test_the_default_referee_goes_by_what_happens(
    default: Referee, story: str, sentences: list[str], groups: list[list[int]]
) -> None:
    assert default.group([story], sentences) == groups


@pytest.mark.models
def test_pieces_are_cut_as_the_tokenizers_library_cuts_them() -> None:
    path = ensure("deberta-nli") / "pieces.tsv"
    lines = (line.rpartition("\t") for line in path.read_bytes().decode().split("\n")[:-1])
    model = {"type": "Unigram", "unk_id": 3, "vocab": [[piece, float(score)] for piece, _, score in lines]}
    spaces = {"type": "Metaspace", "replacement": "▁", "prepend_scheme": "always", "split": True}
    library = Tokenizer.from_str(json.dumps({"version": "1.0", "model": model, "pre_tokenizer": spaces})).compile()
    text = "Zoë's dinosor didn't eat 1,204 unbelievably-crunchy jellybeens!!! Antidisestablishmentarianism?"
    assert Tokeniser(path).tokens(text) == list(library.encode(text, padding=None).ids)


@pytest.mark.parametrize(
    ("one", "other", "opposed"),
    [
        ("The kite flew.", "The kite didn’t fly.", True),
        ("The train stopped.", "The train would not stop.", True),
        ("They tried it.", "They never even try.", True),
        ("No one came.", "Everybody came.", True),
        ("He ran.", "He ran and never looked back.", False),
        ("No, she jumped!", "She jumped.", False),
        ("It not only sang, it danced.", "It sang.", False),
        ("It did not move.", "It never moved.", False),
        ("It would not open, and then it opened.", "It opened.", False),
    ],
)
def test_a_negation_denies_only_the_word_that_it_governs(one: str, other: str, opposed: bool) -> None:
    first, second = map(Negation().claims, (one, other))
    assert first.contradict(second) == second.contradict(first) == opposed


def test_a_sentence_like_only_one_member_makes_no_chain() -> None:
    table = [[1, 0.9, 0.0], [0.9, 1, 0.6], [0.0, 0.6, 1]]
    assert link(table, 0.5) == [[0, 1]]
    assert link(table, 0.3) == [[0, 1, 2]]


def test_a_model_that_cannot_be_loaded_names_the_cure(tmp_path: Path) -> None:
    with pytest.raises(TabletaleError, match="tabletale models download minilm"):
        Referee(tmp_path)
