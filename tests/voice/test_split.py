import numpy as np
import pytest

from benchmarks.clips import MissingClipsError
from benchmarks.conditions import Acoustics, response
from benchmarks.split import SPLITS, Recordings, wordings
from voice.audio.sound import RATE, decibels


def listing(folder, part, rows):
    (folder / part).mkdir(parents=True)
    lines = ["file\tspeaker\ttext\tsource", *(f"{name}\t{speaker}\t\t{source}" for name, speaker, source in rows)]
    (folder / part / "manifest.tsv").write_text("\n".join(lines))
    return folder


def readers(folder, speakers):
    return listing(folder, "read", [(f"libri_{who}_{take}.flac", who, "") for who in speakers for take in (1, 2)])


def test_each_speaker_is_on_one_side_and_a_further_folder_moves_nobody(tmp_path):
    first, second = readers(tmp_path / "a", "abcdef"), readers(tmp_path / "b", "bcdefghi")
    alone = [set(Recordings((first,), split).readers()) for split in SPLITS]
    fit, report = (set(Recordings((first, second), split).readers()) for split in SPLITS)
    assert [len(side) for side in alone] == [3, 3]
    assert not fit & report and fit | report == set("abcdefghi")
    assert alone[0] <= fit and alone[1] <= report


def test_a_meeting_and_a_house_are_not_parted(tmp_path):
    talk = [
        ("talk_1.flac", "a,b", ""),
        ("talk_2.flac", "c,d", ""),
        ("talk_3.flac", "b,c", ""),
        ("talk_4.flac", "e", ""),
    ]
    listing(tmp_path, "noise", talk)
    listing(tmp_path, "rooms", [(f"{at}.flac", "", f"Rooms/{house}/{at}.wav") for at, house in enumerate("AAAB")])
    sides = [Recordings((tmp_path,), split) for split in SPLITS]
    assert sorted(len(side.noise("talk")) for side in sides) == [1, 3]
    assert sorted(len(side.rooms()) for side in sides) == [1, 3]
    with pytest.raises(MissingClipsError, match="no noise/laugh"):
        sides[0].noise("laugh")


def test_no_wording_is_on_both_sides():
    assert sorted(wordings("abcde", "fit") + wordings("abcde", "report")) == list("abcde")


@pytest.fixture
def room():
    recorded = np.random.default_rng(0).normal(0, 0.1, RATE // 2).astype(np.float32)
    recorded[100] = 1
    return recorded


def test_at_the_table_the_tail_is_as_strong_as_the_direct_sound(room):
    direct = 2 * 40 + 1
    assert np.sum(response(room, 0)[:direct] ** 2) == pytest.approx(0.5, abs=1e-3)
    assert np.sum(response(room)[:direct] ** 2) < 0.05


@pytest.mark.parametrize(("condition", "below"), [("table", 20), ("far", 15)])
def test_babble_is_under_the_speech(room, condition, below):
    speech, babble = np.random.default_rng(1).normal(0, 0.1, (2, RATE)).astype(np.float32)
    place = Acoustics(condition, room, babble)
    added = place.heard(speech) - place.carried(speech)
    assert decibels(speech) - decibels(added) == pytest.approx(below, abs=0.01)
    assert np.array_equal(Acoustics("close", room, babble).heard(speech), speech)
