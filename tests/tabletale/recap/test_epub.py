"""The e-book, and the chapters of an MP3."""

import shutil
import subprocess
import zipfile
from itertools import pairwise

import av
import pytest
from lxml import etree

from tabletale.errors import TabletaleError
from tests import recap_games as games
from tests.recap_games import ROUNDS

HOSTILE = '<b>Tom & "Jerry"</b> ]]> \uffff 灯台'


def epubcheck(book):
    """Debian's `epubcheck` is a link to the jar, and conda-forge's is a script."""
    program = shutil.which("epubcheck") or pytest.skip("epubcheck is not installed")
    java = ["java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-jar"] if zipfile.is_zipfile(program) else []
    result = subprocess.run([*java, program, "--failonwarnings", book], capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr


def seconds(clock):
    hours, minutes, rest = map(float, clock.split(":"))
    return 3600 * hours + 60 * minutes + rest


def test_epubcheck_passes_it_whatever_the_players_wrote(home, render):
    rounds = [(f"A {HOSTILE}", "A b. Then more.", "C 😂"), ROUNDS[0]]
    epubcheck(render(games.same_page(home, rounds, HOSTILE, ("<Al>", "Zoë", "B&B")), ".epub"))


@pytest.mark.parametrize("game", games.GAMES)
def test_the_overlays_say_each_sentence_in_order_and_skip_no_sound(home, render, narrator, game):
    with zipfile.ZipFile(render(games.GAMES[game](home), ".epub")) as book:
        names = [name for name in book.namelist() if name.endswith(".smil")]
        pars = [par for name in names for par in etree.fromstring(book.read(name)).iter("{*}par")]
        places = (par[0].get("src").split("#") for par in pars)
        lit = [etree.fromstring(book.read(f"EPUB/{name}")).find(f".//*[@id='{at}']").text for name, at in places]
        with av.open(book.open("EPUB/narration.mp3")) as sound:
            length = sound.duration / 1e6
    assert [text.rstrip(".") for text in lit] == [text.rstrip(".") for text in narrator.read]
    clips = [(seconds(par[1].get("clipBegin")), seconds(par[1].get("clipEnd"))) for par in pars]
    assert all(one[0] < one[1] == other[0] for one, other in pairwise(clips))
    assert (clips[0][0], clips[-1][1]) == pytest.approx((0, length), abs=0.2)


def test_with_no_voice_it_is_a_book_to_read(home, render):
    def no_voice():
        raise TabletaleError("No voice.")

    with zipfile.ZipFile(render(games.byob(home), ".epub", voice=no_voice)) as book:
        assert b"overlay" not in book.read("EPUB/package.opf") and b"horses" in book.read("EPUB/chapter-4.xhtml")


def test_an_mp3_has_a_chapter_for_each_scene(home, render):
    with av.open(render(games.told_in_smalltown(home), ".mp3")) as sound:
        chapters, length = sound.chapters(), sound.duration / 1000
    titles = ["A game of Smalltown Tales", "Chapter 1", "Chapter 2", "Chapter 3", "The cast"]
    assert [chapter["metadata"]["title"] for chapter in chapters] == titles
    assert all(one["start"] < one["end"] == other["start"] for one, other in pairwise(chapters))
    assert chapters[-1]["end"] == pytest.approx(length, abs=200)
