"""What each kind of file holds, whose voice is in it, and what a failure leaves behind."""

import sqlite3
from contextlib import closing

import numpy as np
import pytest
import soundfile

from engine.same_page.state import SamePage
from tabletale.errors import TabletaleError
from tabletale.recap import loudness
from tabletale.recap.book import bind
from tabletale.recap.cast import Cast
from tabletale.recap.jingles import jingle
from tabletale.recap.narration import Narration
from tabletale.recap.own_voices import own_voice
from tabletale.store import score_history
from tabletale.store.codec import encode_recording
from tabletale.store.recordings import Stored
from tests import recap_games as games
from tests.recap_games import OPENING, ROUNDS, SCENES, recorded_round, tone
from voice.audio.sound import RATE, Sound, silence
from voice.errors import VoiceError

MARKUP = "<script>x</script> [[y]] *z* ../up"


def heard_from_narrator(narrator):
    return [reading in narrator.read for reading in ROUNDS[0]]


def test_same_page_is_its_story_and_then_its_outtakes(home, render, narrator):
    render(games.same_page(home, ROUNDS[:1], title="Dark"), ".wav")
    won, *lost = ROUNDS[0]
    assert narrator.read == ["Dark.", "By Maya, Ben and Sam.", OPENING, won, "Outtakes from round 1.", *lost]


@pytest.mark.parametrize("suffix", [".txt", ".md"])
def test_text_holds_every_word_that_was_told(home, render, suffix):
    told = {"same-page": sum(ROUNDS, ()), "byob": sum(games.PHRASES, ()), "smalltown": SCENES}
    for key, play in games.GAMES.items():
        text = " ".join(render(play(home), suffix).read_text("utf-8").split())
        assert [words for words in told[key] if words not in text] == []


def test_a_game_with_no_story_says_so(home, render):
    assert "There is no story yet." in render(games.saved(games.smalltown(home)), ".txt").read_text("utf-8")


def test_markup_stays_text(home, render, narrator):
    game = games.same_page(home, [("1. The www.a.example <b>end</b>", "1. Two", "# Three")], title=MARKUP)
    lines = render(game, ".md").read_text("utf-8").splitlines()
    assert lines[0] == r"# &lt;script&gt;x&lt;/script&gt; \[\[y\]\] \*z\* ../up"
    assert r"1\. The www\.a.example &lt;b&gt;end&lt;/b&gt; — *Maya*" in lines and r"> \# Three — *Sam*" in lines
    render(game, ".wav")
    assert narrator.read[0] == "script x /script y z ../up."


def test_tags_hold_the_title_and_authors_in_any_script(home, render):
    title = f"Café 灯台 {MARKUP}"
    game = games.same_page(home, ROUNDS[:1], title, players=("Zoë", "Ben", "Sam"))
    for suffix in (".wav", ".mp3"):
        with soundfile.SoundFile(render(game, suffix)) as file:
            assert (file.format.lower(), file.title, file.artist) == (suffix[1:], title, "Zoë, Ben and Sam")


def test_tellers_are_heard_in_their_own_voices_unless_the_narrator_is_asked_for(same_page, render, narrator):
    game = recorded_round(same_page)
    render(game, ".wav")
    assert heard_from_narrator(narrator) == [False, False, False]
    render(game, ".wav", narrator_only=True)
    assert heard_from_narrator(narrator) == [True, True, True]


def test_whoever_opted_out_is_not_heard_even_if_a_recording_is_left(same_page, render, narrator):
    game = recorded_round(same_page)
    with closing(sqlite3.connect(game)) as database, database:
        database.execute("""UPDATE game SET arrangements = '{"record": true, "unrecorded": [1]}'""")
    render(game, ".wav")
    assert heard_from_narrator(narrator) == [False, True, False]


@pytest.mark.parametrize(("new", "read_anew"), [("wallruss", False), ("narwhal", True)])
def test_a_teller_is_still_heard_only_if_the_new_word_sounds_like_the_old(same_page, render, narrator, new, read_anew):
    page = render(recorded_round(same_page, f"change walrus to {new}"), ".html").read_text("utf-8")
    assert f"A {new} had" in page and "walrus" not in page
    assert any(new in text for text in narrator.read) == read_anew


@pytest.mark.parametrize("command", ["Narrator, undo", "Narrator, erase that scene"])
def test_what_was_undone_or_erased_is_neither_heard_nor_shown(home, render, narrator, command):
    table = games.smalltown(home, record=True)
    games.take_the_floor(table)
    table.say("A kettle sang.", "End scene.")
    games.take_the_floor(table)
    game = games.saved(table.speak("A secret slipped out.", tone(60)).say(command))
    page = render(game, ".html").read_text("utf-8")
    assert "kettle" in page and "secret" not in page + " ".join(narrator.read)
    assert soundfile.info(render(game, ".wav")).duration < 60


def test_a_scene_that_was_partly_typed_keeps_both_voices_and_every_cue(home, narrator):
    table = games.smalltown(home, record=True)
    games.take_the_floor(table)
    table.speak("Dr. Dawn ran. She fell.", np.concatenate([tone(2.5), silence(0.4), tone(1)])).say("Then it rained.")
    book = bind(games.saved(table))
    narration = Narration(book, Cast(narrator))
    assert sum(map(len, narration)) > 0
    ran, fell, rained = (narration.cues[one.number] for one in book.parts[0].paragraphs[1].sentences)
    assert 2.5 <= fell.start - ran.start <= 2.95 and rained.start > fell.end
    assert "Then it rained." in narrator.read and "She fell." not in narrator.read


@pytest.mark.parametrize("size", [0.005, 0.9])
def test_a_voice_is_trimmed_faded_and_as_loud_as_the_narrator(size):
    piece = Stored(encode_recording(np.concatenate([silence(2), tone(1, size), silence(2)])), "", "")
    sound = own_voice([piece, piece])
    assert sound.seconds == pytest.approx(2.7, abs=0.1) and sound.samples[0] == sound.samples[-1] == 0
    assert loudness.speech_level(sound) == pytest.approx(loudness.NARRATOR_DB, abs=0.5)


@pytest.mark.parametrize("samples", [silence(0.001), silence(0.03), silence(1), tone(0.05)])
def test_a_recording_with_nothing_in_it_does_no_harm(samples):
    sound = own_voice([Stored(encode_recording(samples), "the title is", "end scene")])
    assert np.isfinite(sound.samples).all() and len(sound.samples) <= len(samples)


def test_a_damaged_recording_names_the_cure():
    with pytest.raises(TabletaleError, match="--narrator-only"):
        own_voice([Stored(b"not sound", "", "")])


def test_the_jingles_are_short_and_differ_and_end_in_silence():
    opening, closing = jingle("opening"), jingle("closing")
    assert not np.array_equal(opening.samples[:RATE], closing.samples[:RATE])
    assert all(
        1 < one.seconds < 3 and abs(one.samples[-1]) < 1e-4 < one.samples.max() < 1 for one in (opening, closing)
    )


class Hoarse:
    """Fails after the title."""

    def __init__(self):
        self.lines = iter([Sound(tone(1), RATE)])

    def synthesise(self, text, pace=1.0):
        if sound := next(self.lines, None):
            return sound
        raise VoiceError("The voice failed; mend it.")

    def close(self):
        pass


def no_voice():
    raise TabletaleError("The voice failed; mend it.")


@pytest.mark.parametrize("voice", [Hoarse, no_voice])
def test_with_no_voice_sound_fails_whole_and_the_page_is_silent(home, tmp_path, render, capsys, voice):
    game = games.byob(home)
    (tmp_path / "story.mp3").write_text("the old one")
    with pytest.raises(TabletaleError, match="mend it"):
        render(game, ".mp3", voice=voice)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["home", "story.mp3"]
    assert (tmp_path / "story.mp3").read_text() == "the old one"
    page = render(game, ".html", voice=voice).read_text("utf-8")
    assert "Keep away from children." in page and "<audio" not in page and "<script" not in page
    assert capsys.readouterr().err.count("no sound") == 1


def test_only_a_long_render_shows_a_bar(home, render, capsys):
    render(games.byob(home), ".wav")
    assert capsys.readouterr().err == ""
    render(games.told_in_smalltown(home, SCENES * 2), ".wav")
    assert "100%" in capsys.readouterr().err


def history(table):
    return [(one.round, one.scores) for one in score_history.read(games.saved(table), SamePage)]


def test_scores_by_round_leave_out_what_was_undone(same_page):
    table = same_page()
    for readings in ROUNDS:
        table.say("we're ready", *readings, "yes")
    assert history(table.say("undo")) == [(1, (1, 1, 0)), (2, (2, 1, 1))]


def test_a_regrouped_round_is_scored_once(same_page):
    table = same_page().say("we're ready", *ROUNDS[0], "yes", "regroup", "everyone matches", "yes")
    assert history(table) == [(1, tuple(table.state["scores"].values()))] != [(1, (1, 1, 0))]


@pytest.mark.parametrize(
    "ending", [("end the game", "yes", "pass", "give Cy a point"), ("give Cy a point", "end the game", "yes")]
)
def test_a_point_given_by_hand_adds_no_round(same_page, ending):
    table = same_page().say("we're ready", *ROUNDS[0], "yes")
    table.say(*(line.replace("Cy", list(table.state["scores"])[2]) for line in ending))
    assert history(table) == [(1, (1, 1, 1))]
