"""What makes replies quick, and the choice of a model that this machine can keep up with."""

from types import SimpleNamespace

import pytest

from tabletale.backends import Quality
from tabletale.cli.doctor import recommended
from tabletale.conversation.inputs import Words
from tabletale.drivers import prefetch
from voice.speaking.synthesiser import clauses


@pytest.mark.parametrize(("seconds", "quality"), [(0.05, Quality.BEST), (0.2, Quality.BALANCED), (1.5, Quality.FAST)])
def test_a_slower_machine_is_recommended_a_smaller_model(seconds: float, quality: Quality) -> None:
    assert recommended(Quality.BALANCED, seconds) is quality


def test_the_recommendation_allows_for_the_model_that_was_timed() -> None:
    assert recommended(Quality.BEST, 1.5) is Quality.BALANCED


def test_only_a_long_sentence_is_begun_before_it_is_all_synthesised() -> None:
    story = "the lighthouse had been dark for a week, at least."
    assert clauses(f"Our story begins: {story}") == ["Our story begins:", story]
    assert clauses("Maya, read yours after the chime.") == ["Maya, read yours after the chime."]


def test_a_foreseen_reply_is_the_real_one_and_changes_nothing(same_page) -> None:
    table = same_page()
    before, asked = table.host.dialogue, table.host.listen.id
    words = prefetch.likely_words(before)[0]
    line = prefetch.first_line(prefetch.reply(before, Words(words, asked), 0))
    assert table.host.dialogue is before
    assert line and table.speak(words).said.startswith(line)


def test_no_foreseen_reply_holds_the_story(same_page) -> None:
    host = same_page().host
    words = prefetch.possible_words(host.dialogue)
    lines = [prefetch.first_line(prefetch.reply(host.dialogue, Words(one, host.listen.id), 0)) for one in words]
    assert any(lines) and not any("It was dark" in line for line in lines)


def test_the_referee_is_given_a_foreseen_last_sentence(same_page) -> None:
    host, given = same_page().say("we're ready", "Rain fell.", "Cats left.").host, []
    host._referee.loaded = SimpleNamespace(consider=lambda _, sentences: given.append(sentences), close=given.clear)
    host.foresee(prefetch.reply(host.dialogue, Words("Rain poured.", host.listen.id), 0))
    assert list(map(list, given)) == [["Rain fell.", "Cats left.", "Rain poured."]] and host.listen.mode == "reading"
