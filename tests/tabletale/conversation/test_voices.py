"""What the conversation does once it is told who spoke."""

import numpy as np
import pytest
from typer.testing import CliRunner

from tabletale import cli
from tabletale.conversation.inputs import Words
from tabletale.conversation.voices import Voice
from tabletale.drivers.text import TextDriver
from tabletale.encoder import sentence_encoder
from tabletale.understanding.voices import at_the_table
from tests.table import FOUR, THREE, Table

SENTENCE = "The keeper had run off to sea."
PHRASES = ("one", "everyone's got it", "The soup was cold.", "A dragon sang.")
SEED = 3  # deals an Enhance card
SCENE = ("I play card one", "Tammy locked the door.")


@pytest.fixture
def begin(tmp_path):
    tables = []

    def begun(game, *lines, players=THREE, **options):
        tables.append(Table(tmp_path, game, players, choices={"quick": True, "mode": "competitive"}, **options))
        return tables[-1].say(*lines)

    yield begun
    for table in tables:
        table.close()


def by(table):
    return [line["by"] for line in table.reply if line["type"] == "heard"]


def spoken(table, text, asked=None, **voice):
    return table.feed(
        Words(text, asked or table.host.listen.id, recording=np.ones(1600, np.float32), voice=Voice(**voice))
    )


def learnt(table):
    dialogue = table.host.dialogue
    return {dialogue.names[seat]: list(own) for seat, own in dialogue.voices.by_seat(dialogue.match).items()}


def test_heard_says_who_spoke_only_where_that_is_known(begin):
    table = begin("same-page")
    assert by(table.say("/as ben done")) == ["Ben"]
    assert by(table.say("we're ready")) == [None]
    assert by(table.say(SENTENCE)) == [None]


def test_as_takes_the_longest_name(begin):
    table = begin("same-page", players=("Mary", "Mary Ann", "Zoë"))
    assert by(table.say("/as Mary Ann done")) == ["Mary Ann"]
    assert by(table.say("/as\tZOE\u0308: done")) == ["Zoë"]


@pytest.mark.parametrize("line", ["/as", "/as Zed it rained all night", "/as Ben", "/as Ben /wait 5"])
def test_a_bad_as_line_is_explained_and_says_nothing(begin, capsys, line):
    assert begin("same-page", "we're ready", line).ignored
    assert "/as takes" in capsys.readouterr().err


def test_a_call_goes_to_the_speaker_and_counts_once(begin):
    table = begin("same-page", "/as Ben done", "/as Ben I'm ready", "/as Sam done", "who are we waiting for")
    assert table.said == "We're waiting for Maya."
    table.say("/as Sam I'm not ready", "/as Ben not yet", "who are we waiting for")
    assert table.said == "We're waiting for Maya and Sam."
    assert table.say("/as Ben Maya's done", "/as Sam done").question == "reading"


def test_a_second_call_does_not_announce_the_clock_again(begin):
    table = begin("byob", "one", "/as Ben I've got it", "/as Ben got it", players=FOUR)
    assert (table.state["calls"], table.said) == (1, "")


def test_a_second_call_in_a_voice_that_is_only_likely_the_same_still_counts(begin):
    table = begin("byob", "one", "/as Ben I've got it", players=FOUR)
    assert spoken(table, "I've got it", seat=1, certain=False).state["calls"] == 2


def test_a_call_in_the_pickers_voice_is_not_refused(begin):
    table = begin("byob", "one", "/as Maya I've got it", players=FOUR)
    assert (table.refusal, table.state["calls"]) == (None, 1)


def test_me_is_the_speaker_and_other_names_are_still_theirs(begin):
    table = begin("same-page", record=True)
    assert "Sam" in table.say("/as Sam give me time").said
    assert "Maya" in table.say("/as Sam give Maya time").said
    table.say("/as Ben don't record me")
    assert table.host.dialogue.match.arrangements.unrecorded == (1,)
    table = begin("same-page", "we're ready", "Rain fell.", "Cats left.", "Frogs sang.", "/as Sam I'm with Maya")
    assert table.state["groups"] == [["Maya", "Sam"]]


def test_a_reader_mends_their_own_reading_after_the_next_has_read(begin):
    table = begin("same-page", "we're ready", "Rain fell.", "Cats left.", "/as Maya Narrator, I wasn't finished")
    assert table.state["turn"] == "Maya"


def test_my_cards_and_my_enhancement(begin):
    table = begin("smalltown", seed=SEED)
    other = next(name for name in THREE if name != table.state["turn"])
    assert table.say(f"/as {other} what are my cards").said == table.say(f"what are {other}'s cards").said
    table.say(*SCENE, "end scene")
    state = table.state
    reach = {name: state["hands"][name] + state["pool"] for name in THREE if name != state["story"][-1]["by"]}
    name = next(name for name, cards in reversed(reach.items()) if any(card["type"] == "enhance" for card in cards))
    card = next(card["name"] for card in reach[name] if card["type"] == "character")
    assert table.say(f"/as {name} I'll enhance with {card}").state["turn"] == name


@pytest.mark.parametrize("words", ["Sam", "the card goes to Sam", "the one about the dragon", "the second one"])
def test_only_the_pickers_voice_awards_the_card_unchecked(begin, words):
    table = begin("byob", *PHRASES, f"/as Sam {words}")
    assert (table.said, table.state["scores"]["Sam"]) == ("Maya, do you choose Sam?", 0)
    assert table.say("yes").state["scores"]["Sam"] == 1
    for speaker in ("/as Maya ", ""):
        assert begin("byob", *PHRASES, speaker + words).state["scores"]["Sam"] == 1


@pytest.mark.parametrize(
    "lines", [["change story"], ["Narrator", "change story"], ["Narrator, get rid of all that for good", "yes"]]
)
def test_change_story_names_nobody(begin, lines):
    table = begin("smalltown", *SCENE)
    for line in lines:
        assert not any(by(table.say(f"/as Sam {line}")))


def test_anybody_can_change_the_story_at_the_end_of_a_remark(begin):
    table = begin("smalltown", *SCENE)
    other = next(seat for seat, name in enumerate(THREE) if name != table.state["turn"])
    assert spoken(table, "I really hate this, change story.", seat=other, remark=True).story == []


def test_a_short_remark_is_not_the_reading_unless_it_is_said_again(begin):
    table = begin("same-page", "we're ready", "/as Ben Purple walrus.")
    assert table.ignored
    assert table.say("/as Ben Purple walrus.").question == "whose_words"


@pytest.mark.parametrize(
    ("answer", "reading"),
    [
        ("yes", SENTENCE),
        ("no", None),
        ("that was Ben", None),
        ("that was Maya's", SENTENCE),
        ("/as Maya Rain fell hard on us.", "Rain fell hard on us."),
    ],
)
def test_a_sentence_in_another_voice_is_asked_about(begin, answer, reading):
    table = begin("same-page", "we're ready", f"/as Ben {SENTENCE}")
    assert table.said == "That sounded like Ben. Shall I take it as Maya's?"
    assert table.say("/as Sam Purple walrus.", answer).state["readings"].get("Maya") == reading


def test_a_stand_in_holds_for_the_game_until_it_is_taken_back(begin):
    table = begin("same-page", "we're ready", f"/as Ben {SENTENCE}", "/as Ben I'm reading for Maya")
    assert table.state["readings"] == {"Maya": SENTENCE}
    table = table.resumed().say("Narrator, that wasn't it", f"/as Ben {SENTENCE}")
    assert table.state["readings"] == {"Maya": SENTENCE}
    table.say("Narrator, that wasn't it", "Narrator, Maya reads for herself", f"/as Ben {SENTENCE}")
    assert table.question == "whose_words"
    table.close()


def test_a_scene_is_its_tellers(begin):
    table = begin("smalltown", *SCENE)
    teller = table.state["turn"]
    other = next(name for name in THREE if name != teller)
    assert spoken(table, "And she never did like him much.", seat=THREE.index(other), remark=True).ignored
    assert table.say(f"/as {other} {SENTENCE}").question == "whose_words"
    table.say(f"{other} speaks for {teller}", f"/as {other} Then the lights went out.")
    assert table.story == [f"Tammy locked the door. {SENTENCE} Then the lights went out."]


def test_last_words_in_another_voice_are_asked_about(begin):
    table = begin("smalltown", *SCENE)
    other = next(seat for seat, name in enumerate(THREE) if name != table.state["turn"])
    assert spoken(table, "She ran home. End scene.", seat=other).question == "whose_words"


@pytest.mark.parametrize(("seat", "kept"), [(2, True), (1, False)])
def test_a_reading_for_a_named_player_is_recorded_only_in_their_voice(begin, seat, kept):
    table = begin("same-page", "we're ready", record=True)
    spoken(table, "This is Sam, mine is the dog ran off.", seat=seat)
    assert list(table.state["readings"]) == ["Sam"]
    assert table.on_disk("fLaC") == kept


def test_a_heckle_just_before_end_scene_is_left_out_and_the_scene_ends(begin):
    table = begin("smalltown", *SCENE)
    other = next(seat for seat, name in enumerate(THREE) if name != table.state["turn"])
    assert spoken(table, "Just say end scene.", seat=other, remark=True).ignored
    spoken(table, "Go on then. End scene.", seat=other, remark=True)
    assert "left" in table.said
    assert (table.story, by(table)) == (["Tammy locked the door."], [])
    assert table.state["phase"] != "telling"


def test_a_stand_in_who_opted_out_is_not_recorded(begin):
    table = begin("same-page", "don't record Ben", "Ben reads for Maya", "we're ready", record=True)
    spoken(table, SENTENCE, seat=1)
    assert table.state["readings"] == {"Maya": SENTENCE}
    spoken(spoken(table, "Cats left.", seat=1), "Frogs sang.", seat=2)
    kept = (table.host.recordings(reading.passages) for reading in table.host.dialogue.match.state.readings)
    assert [any(stored) for stored in kept] == [False, False, True]


@pytest.mark.parametrize("mend", ["undo", "that wasn't it", "that was Ben's", "change story"])
def test_a_mended_reading_is_unlearnt(begin, mend):
    table = spoken(begin("same-page", "we're ready"), SENTENCE, sample="her voice")
    assert learnt(table) == {"Maya": ["her voice"]}
    assert learnt(table.say(f"Narrator, {mend}")) == {}
    assert bool(table.host.dialogue.voices.samples) == (mend != "change story")


def test_voices_outlast_the_round_and_the_game_but_not_the_program(begin):
    table = begin("same-page", "we're ready")
    for name in THREE:
        spoken(table, f"{name}ish weather came down.", sample=f"{name} voiceprint")
    wanted = {name: [f"{name} voiceprint"] for name in THREE}
    assert learnt(table.say("Maya and Ben", "yes")) == wanted
    assert not table.on_disk("voiceprint") and "voiceprint" not in repr(table.host.dialogue.voices)
    assert (
        learnt(table.say("end the game", "yes", "pass", "no", "same players, another game", "Bring Your Own Book"))
        == wanted
    )
    assert table.state["game"] == "byob"
    table = table.resumed()
    assert learnt(table) == {}
    table.close()


@pytest.mark.parametrize("before", [[], ["Cats left.", "Frogs sang."]], ids=["first", "last"])
def test_a_reader_who_goes_on_adds_to_their_reading(begin, before):
    table = begin("same-page", "we're ready", *before)
    name, asked = table.state["turn"], table.host.listen.id
    spoken(table, SENTENCE)
    question = table.question
    spoken(table, "And never came back.", asked, goes_on_after=0.9, too_soon_by=0.6)
    assert (table.state["readings"][name], table.question) == (f"{SENTENCE} And never came back.", question)
    assert table.said and table.host.dialogue.voices.cut_off == {name: 0.6}


@pytest.mark.parametrize("before", [PHRASES[:3], ("democratic", *PHRASES)], ids=["judging", "voting"])
def test_the_last_phrase_can_go_on_while_the_host_asks_who_wins(begin, before):
    table = begin("byob", *before)
    name, asked = table.state["turn"], table.host.listen.id
    phase = spoken(table, SENTENCE).state["phase"]
    spoken(table, "And never came back.", asked, goes_on_after=0.9)
    assert (table.state["readings"][name], table.state["phase"]) == (f"{SENTENCE} And never came back.", phase)
    assert phase in ("judging", "voting")


def test_nothing_is_added_to_a_reading_that_was_dropped(begin):
    table = begin("same-page", "we're ready", "Cats left.")
    asked = table.host.listen.id
    spoken(table, SENTENCE).say("Narrator, that wasn't it")
    assert spoken(table, "And never came back.", asked, goes_on_after=0.9).ignored


@pytest.mark.parametrize(
    ("setting", "flags", "on"),
    [
        ("", [], True),
        ("", ["--no-voices"], False),
        ("voices = false", [], False),
        ("voices = false", ["--voices"], True),
    ],
)
def test_a_flag_or_a_setting_turns_voices_off(tmp_path, monkeypatch, setting, flags, on):
    (tmp_path / "settings.toml").write_text(setting)
    monkeypatch.setenv("TABLETALE_HOME", str(tmp_path))
    told = []
    monkeypatch.setattr(
        TextDriver, "run", lambda driver, *_: (driver.start(), told.append(at_the_table(driver._host.dialogue)))
    )
    done = CliRunner().invoke(cli._app("play"), ["play", "byob", "--players", "Maya,Ben,Sam", "--text", *flags])
    assert (done.exit_code, [voices is not None for voices in told]) == (0, [on])


@pytest.mark.parametrize(
    ("said", "voice", "asks"),
    [
        (["What is going on in?"], {}, True),
        (["What is going on in?"], {"seat": 0}, True),
        (["What is going on in?"], {"seat": 1}, False),
        (["What is going on in?", "Does anyone want more tea?"], {}, False),
        (["Ben, can you pass the crisps?"], {}, False),
        (["Hold on dear, let me find my glasses."], {"seat": 0}, False),
    ],
)
@pytest.mark.models
def test_a_reader_whose_sentence_was_taken_for_talk_is_asked_once_the_table_is_quiet(begin, said, voice, asks):
    table = begin("same-page", "we're ready", encoder=sentence_encoder())
    for text in said:
        assert spoken(table, text, **voice).said == ""
    assert table.say("/wait 5").said == ("Was that your sentence?" if asks else "")
    if asks:
        assert table.say("yes").state["readings"] == {"Maya": said[0]}


@pytest.mark.parametrize(
    ("said", "answer"),
    [
        ("I'm done", "All right. We're waiting for Maya."),
        ("I'm not ready", "I'll wait."),
        ("give us another minute", "I'll wait."),
    ],
)
def test_a_call_is_answered_only_if_it_had_the_wake_word(begin, said, answer):
    table = begin("same-page")
    assert [table.say(f"/as Ben {said}").said for _ in range(2)] == ["", ""]
    again = "I have Sam already. We're waiting for Maya." if said == "I'm done" else answer
    assert [table.say(f"/as Sam Narrator, {said}").said for _ in range(2)] == [answer, again]
    assert table.question == "writing"
