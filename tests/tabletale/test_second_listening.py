"""The guarantees of the second listening, with the real host and journal, and a listener that a test controls."""

import gc
import queue
import random
import sqlite3
import weakref
from contextlib import closing
from threading import Event

import numpy as np
import pytest

from tabletale.conversation.effects import Hush, Recaption
from tabletale.conversation.inputs import Grouped, Words
from tabletale.conversation.pages.page import page
from tabletale.conversation.questions import spellings
from tabletale.drivers.web.relay import Relay
from tabletale.errors import TabletaleError
from tabletale.second_listening.backlog import BRIEFLY, MOST_WAITING, Backlog
from tabletale.second_listening.job import Final
from tabletale.store import saved
from tests.table import THREE, Table
from tests.tabletale.conversation.test_smalltown import PLAY, town  # noqa: F401

PATIENCE = 60


def sound():
    return np.zeros(16_000, np.float32)


class Better:
    """Hears "Rain" where the first listening heard "Reign"."""

    def __init__(self):
        self.may_answer, self.jobs, self.closed = Event(), [], False
        self.may_answer.set()

    def prepare(self):
        pass

    def hear(self, job):
        assert self.may_answer.wait(PATIENCE)
        self.jobs.append((job.heard, job.kept, job.corrections))
        return Final(job.kept.replace("Reign", "Rain"), (0,))

    def close(self):
        self.closed = True
        self.may_answer.set()


class Aloud:
    """Results come as they do aloud, but only when the test lets them in."""

    def __init__(self, table, listener=None, **backlog):
        self.table, self.listener, self.posted = table, listener or Better(), queue.SimpleQueue()
        self.backlog = Backlog(self.listener, **backlog)
        table.host.listen_twice(self.backlog)
        table.host.answer_through(self.posted.put)

    def read(self, *texts):
        for text in texts:
            self.table.speak(text, sound())
        return self.table

    def deliver(self, count=1):
        for _ in range(count):
            self.table.feed(self.posted.get(timeout=PATIENCE))
        return self.table


@pytest.fixture
def aloud(same_page):
    return Aloud(same_page().say("we're ready"))


def stored(table):
    return saved.read(next(table.home.rglob("*.tale"))).match


def test_the_second_text_replaces_the_first_and_nothing_is_said_or_asked(aloud):
    table = aloud.read("Reign fell.")
    asked = table.host.listen
    assert table.state["readings"] == {"Maya": "Reign fell."} and "Reign fell." in stored(table).passages
    aloud.deliver()
    assert (table.state["readings"], table.said, table.host.listen) == ({"Maya": "Rain fell."}, "", asked)
    assert table.on_disk("Rain fell.") and not table.on_disk("Reign") and not table.on_disk("fLaC")


def test_it_replaces_the_caption(aloud):
    table = aloud.read("Reign fell.")
    aloud.deliver()
    relay = Relay(table.host, type("Nowhere", (), {"show": lambda *_: None})(), None)
    for effect in table.effects:
        relay.show(effect)
    assert [one.text for one in relay.snapshot.captions if one.by == "Maya"] == ["Rain fell."]


def test_it_is_no_step_of_undo_and_does_not_end_the_chance_to_redo(aloud):
    table = aloud.read("Reign fell.").say("Cats left.", "Narrator, undo")
    aloud.deliver()
    assert table.say("Narrator, redo").state["readings"] == {"Maya": "Rain fell.", "Ben": "Cats left."}
    assert table.say("Narrator, undo", "Narrator, undo").state["readings"] == {}
    assert table.say("Narrator, redo").state["readings"] == {"Maya": "Rain fell."}


def test_typed_words_are_not_heard_again(aloud):
    aloud.table.say("Reign fell.")
    aloud.read("Cats left.")
    assert aloud.deliver().state["readings"]["Maya"] == "Reign fell." and len(aloud.listener.jobs) == 1


@pytest.mark.parametrize(
    ("lines", "readings"),
    [
        (["Narrator, change fell to fled"], {"Maya": "Reign fled."}),
        (["Narrator, undo"], {}),
        (["Narrator, undo", "Cats left."], {"Maya": "Cats left."}),
        (["Narrator, that's not it"], {}),
        (["Narrator, off the record"], {}),
    ],
)
def test_a_late_result_changes_nothing_that_the_table_has_changed(aloud, lines, readings):
    table = aloud.read("Reign fell.")
    late = aloud.posted.get(timeout=PATIENCE)
    table.say(*lines).feed(late)
    assert table.state["readings"] == readings and not table.on_disk("Rain f")
    assert not any(isinstance(effect, Recaption) for effect in table.effects)


def test_commands_are_answered_while_it_works(aloud):
    aloud.listener.may_answer.clear()
    assert aloud.read("Reign fell.").speak("Narrator, what's the score?").said
    aloud.listener.may_answer.set()


def test_the_referee_waits_for_the_better_text(aloud):
    table = aloud.read("Rain poured.", "Cats left.", "Reign fell.")
    assert table.question == "refereeing" and "Reign fell." in stored(table).passages
    assert aloud.deliver(4).state["groups"] == [["Maya", "Sam"]] and table.question == "groups"


def test_the_referee_waits_only_briefly(aloud):
    aloud.listener.may_answer.clear()
    table = aloud.read("Reign poured.", "Cats left.", "Reign fell.").say(f"/wait {BRIEFLY}")
    assert aloud.deliver().state["groups"] == [["Maya", "Sam"]]
    aloud.listener.may_answer.set()
    assert aloud.deliver(3).state["readings"]["Sam"] == "Rain fell." and table.question == "groups"


def test_a_read_back_waits_for_the_better_text_and_repeat_has_it_too(aloud):
    table = aloud.read("Reign fell.")
    assert table.speak("Narrator, what did Maya say?").said == ""
    assert "Rain fell." in aloud.deliver().said
    assert "Rain fell." in table.speak("Narrator, repeat that.").said


def test_a_read_back_waits_only_briefly(aloud):
    table = aloud.read("Reign fell.").speak("Narrator, what did Maya say?")
    assert table.speak("Ha ha ha!").said == ""
    assert "Reign fell." in table.say(f"/wait {BRIEFLY}").said and table.host.deadline > BRIEFLY


def test_a_command_does_not_queue_behind_a_held_read_back(aloud):
    table = aloud.read("Reign fell.").speak("Narrator, what did Maya say?")
    before = len(table.effects)
    table.speak("Narrator, what's the score?")
    new = table.effects[before:]
    assert any("Reign" not in one.text for one in new[new.index(Hush()) :] if hasattr(one, "quotes"))


def test_a_held_read_back_of_erased_words_is_never_said(aloud):
    table = aloud.read("Reign fell.").speak("Narrator, what did Maya say?").say("Narrator, off the record")
    assert "Reign" not in table.said and "Reign" not in table.say("/wait 10").said


def test_the_sound_is_let_go_once_heard_or_erased(aloud):
    aloud.listener.may_answer.clear()
    sounds = [sound(), sound()]
    heard, erased = map(weakref.ref, sounds)
    aloud.table.speak("Reign fell.", sounds.pop(0)).speak("Cats left.", sounds.pop()).say("Narrator, off the record")
    gc.collect()
    assert heard() is not None and erased() is None
    aloud.listener.may_answer.set()
    aloud.deliver()
    gc.collect()
    assert heard() is None


def test_leaving_saves_what_has_been_heard_again(aloud):
    table = aloud.read("Reign fell.").say("Narrator, quit").resumed()
    assert table.state["readings"] == {"Maya": "Rain fell."} and aloud.listener.closed
    table.close()


def test_a_machine_that_cannot_keep_up_listens_once(same_page, capsys):
    minutes = iter(range(0, 6000, 60))
    aloud = Aloud(same_page((*THREE, "Ana", "Tom")).say("we're ready"), clock=lambda: next(minutes))
    aloud.read("Reign fell on the roof.", "Reign filled the well.", "Reign woke the cat.")
    aloud.deliver(3)
    table = aloud.read("Reign soaked the king.", "Reign fell.")
    assert isinstance(aloud.posted.get(timeout=PATIENCE), Grouped) and table.state["readings"]["Tom"] == "Reign fell."
    assert aloud.listener.closed and capsys.readouterr().err.count("cannot keep up") == 1


def test_only_so_much_sound_waits(town):  # noqa: F811
    table = town().say(PLAY)
    aloud = Aloud(table)
    aloud.listener.may_answer.clear()
    aloud.read(*(f"Reign fell on day {day}." for day in range(MOST_WAITING + 5)))
    aloud.listener.may_answer.set()
    assert " ".join(aloud.deliver(MOST_WAITING).story).count("Reign") == 5 and aloud.posted.empty()
    assert table.question == "scene"


@pytest.mark.parametrize("fails", ["prepare", "hear"])
def test_a_failure_leaves_the_first_text_and_is_told_once(same_page, capsys, fails):
    def fail(*_):
        raise TabletaleError("The disk is full.") if fails == "prepare" else RuntimeError("Reign")

    table, listener = same_page().say("we're ready"), Better()
    setattr(listener, fails, fail)
    table.host.listen_twice(Backlog(listener))
    table.speak("Reign fell.", sound()).speak("Reign poured.", sound())
    error = capsys.readouterr().err
    assert list(table.state["readings"].values()) == ["Reign fell.", "Reign poured."]
    assert error.count("only once") == 1 and "Reign" not in error


def test_the_game_does_not_wait_for_the_download(same_page):
    listener, arrived = Better(), Event()
    listener.prepare = lambda: arrived.wait(PATIENCE)
    aloud = Aloud(same_page().say("we're ready"), listener, downloading=True)
    aloud.read("Reign fell.", "Reign poured.", "Cats left.")
    assert aloud.deliver().question == "groups" and not listener.jobs
    arrived.set()


def test_in_scripted_play_the_reply_already_has_the_final_text(same_page):
    table = same_page().say("we're ready", "Rain poured.", "Cats left.")
    table.host.listen_twice(Backlog(Better()))
    table.speak("Reign fell.", sound())
    assert "Reign" not in str(table.reply) and table.reply[0] == {"type": "heard", "text": "Rain fell.", "by": None}
    assert table.state["groups"] == [["Maya", "Sam"]] and [one["type"] for one in table.reply].count("listen") == 1


def test_a_scene_is_heard_again_without_its_sign_off(town):  # noqa: F811
    table, listener = town().say(PLAY), Better()
    table.host.listen_twice(Backlog(listener))
    table.speak("Reign fell. End scene.", sound())
    assert listener.jobs == [("Reign fell. End scene.", "Reign fell.", ())] and table.story[-1] == "Rain fell."


def test_a_reading_is_heard_again_without_its_lead_in(aloud):
    aloud.read("Okay, mine is, Reign fell.")
    assert aloud.deliver().state["readings"] == {"Maya": "Rain fell."}
    assert aloud.listener.jobs == [("Okay, mine is, Reign fell.", "Reign fell.", ())]


def test_a_title_is_read_back_as_it_was_heard_again(aloud):
    table = aloud.table.say("The End.", "The End.", "The End.")
    aloud.deliver().say("yes")
    assert table.question == "title" and aloud.read("Reign of Cats.").said == ""
    assert "Rain of Cats." in aloud.deliver().said and stored(table).text(stored(table).state.title) == "Rain of Cats"


def test_corrections_reach_later_listenings_until_they_are_undone(same_page):
    table, listener = same_page((*THREE, "Ana")).say("we're ready"), Better()
    table.host.listen_twice(Backlog(listener))
    table.say("The cat met a pidgin.", "Narrator, change cat to walrus", "Narrator, change pidgin to pigeon")
    table.speak("The dog ran.", sound()).say("Narrator, undo", "Narrator, undo").speak("The hen hid.", sound())
    assert [job[2] for job in listener.jobs] == [(("pidgin", "pigeon"),), ()]


def test_a_corrected_name_is_known_to_the_first_listening_after_a_restart(same_page):
    table = same_page().say("we're ready", "Then Sharon met Ben.", "Narrator, change Sharon to Siobhan")
    table = table.say("Narrator, change Ben to Sam").resumed()
    assert spellings(table.host.dialogue) == ("Siobhan",)
    table.close()


def test_doubtful_words_are_saved_and_sent_to_the_pages_until_the_table_corrects_them(same_page):
    def marks(table):
        sections = page(table.host.dialogue, None)["sections"]
        return [item["doubtful"] for section in sections for item in section["items"] if "fell" in item["text"]]

    table = same_page().say("we're ready")
    table.host.listen_twice(Backlog(Better()))
    table = table.speak("Snow fell.", sound()).resumed()
    assert marks(table) == [(0,)] and marks(table.say("Narrator, change snow to slow")) == [()]
    table.close()


ACTS = (
    "Narrator, undo",
    "Narrator, redo",
    "yes",
    "we're ready",
    "Narrator, that's not it",
    "Narrator, off the record",
    "Narrator, change fell to fled",
    "Narrator, what did Maya say?",
    "Narrator, read the story",
    "Narrator, pause",
    "Narrator, resume",
    "/wait 2",
)


@pytest.mark.parametrize("seed", range(4))
def test_whenever_results_come_the_game_is_the_one_that_listening_once_gives(tmp_path, seed):
    chance, options = random.Random(seed), {"choices": {"opening": "It was dark."}, "referee": False}
    once, twice = (Table(tmp_path / name, "same-page", THREE, **options) for name in ("once", "twice"))
    aloud, late, typed = Aloud(twice), [], set()
    for number in range(60):
        act, text = chance.random() * (0.7 if once.mode == "reading" else 1), f"Reign fell on day {number} again."
        for table in (once, twice):
            if table.question == "writing" and number % 2:
                table.say("Narrator, resume", "we're ready")
            if act < 0.35:
                table.feed(Words(text, table.host.listen.id, recording=sound()))
            else:
                table.say(text if act < 0.45 else "nobody matches" if act < 0.5 else ACTS[int(act * 1000) % len(ACTS)])
        typed |= {text} if act >= 0.35 else set()
        late += [one for one in aloud.backlog.finish(PATIENCE) if one not in late]
        if late and chance.random() < 0.4:
            twice.feed(late.pop(chance.randrange(len(late))))
        plain, better = once.host.dialogue.match, twice.host.dialogue.match
        assert better.state == plain.state and once.question == twice.question
        corrections = dict(better.state.wordings).values()
        for kept in ((plain, better), (stored(once), stored(twice))):
            for at, (first, final) in enumerate(zip(*(one.passages for one in kept), strict=True)):
                assert final == first or (first not in typed and final == first.replace("Reign", "Rain"))
                assert at not in corrections or final is None or "fled" in final
    assert steps(once) == steps(twice)
    assert any(isinstance(effect, Recaption) for effect in twice.effects)
    once.close()
    twice.close()


def steps(table):
    with closing(sqlite3.connect(next(table.home.rglob("*.tale")))) as database:
        return database.execute("SELECT * FROM steps").fetchall()


def test_a_reading_is_heard_again_after_the_story_and_not_after_its_rivals(same_page):
    stories, listener = [], Better()
    listener.hear = lambda job: stories.append(job.story) or Final(job.kept)
    table = same_page().say("we're ready")
    aloud = Aloud(table, listener)
    aloud.read("Reign fell.", "Snow fell.")
    aloud.deliver(2)
    assert stories[0] == stories[1] and stories[0] and "fell" not in stories[0]


def test_a_piece_of_a_scene_is_heard_again_after_the_pieces_before_it(town):  # noqa: F811
    stories, listener = [], Better()
    listener.hear = lambda job: stories.append(job.story) or Final(job.kept)
    aloud = Aloud(town().say(PLAY), listener)
    aloud.read("Tammy hid the key.", "Then she lost it.")
    aloud.deliver(2)
    assert stories[1].endswith("Tammy hid the key.") and "Tammy hid" not in stories[0]
