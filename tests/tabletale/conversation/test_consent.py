"""One player's no to recording outweighs another's yes, even when it comes over the host's reply."""

import pytest

from tabletale.conversation.inputs import Words


@pytest.fixture
def asked(sit):
    return sit("byob", can_record=True).say("Maya, Ben and Sam", "yes")


def is_recording(table):
    return table.host.dialogue.match.arrangements.record


@pytest.mark.parametrize("said", ["No.", "Wait, no!", "No, I'd rather not.", "Not me.", "Please don't record me."])
def test_a_no_over_the_reply_stops_the_recording_and_the_host_begins_again(asked, said):
    table = asked.speak("Yes.").feed(Words(said, None))
    assert table.said.startswith("I heard a no, so I'll keep the words only. Bring Your Own Book.")
    assert table.said.count("Which one?") == 1
    assert not is_recording(table.resumed())


@pytest.mark.parametrize("said", ["No problem.", "No, I don't mind.", "Yes."])
def test_other_words_over_the_reply_change_nothing(asked, said):
    assert asked.speak("Yes.").feed(Words(said, None)).ignored
    assert is_recording(asked)


def test_once_the_game_has_gone_on_a_no_is_about_something_else(asked):
    assert asked.speak("Yes.").speak("The first one.").feed(Words("No!", None)).ignored
    assert is_recording(asked)


def test_it_holds_for_a_request_in_the_middle_of_a_game_too(same_page):
    table = same_page().speak("Narrator, keep recordings.")
    assert not is_recording(table.feed(Words("No, thanks.", None)))


@pytest.mark.parametrize("said", ["Yes. Wait.", "Yes, hang on.", "Sure, let me think."])
def test_a_yes_that_is_held_up_is_no_consent(asked, said):
    assert asked.speak(said).question == "recording"


def test_a_no_counts_where_hearing_takes_speech_over_the_host_as_in_turn(same_page):
    """While the table writes, it may call "done" over the host."""
    assert not is_recording(same_page().speak("Narrator, keep recordings.").speak("No."))


def test_but_not_once_the_table_has_talked_of_other_things(same_page):
    table = same_page().speak("Narrator, keep recordings.").speak("My aunt had one of those.")
    assert table.speak("No.").ignored and is_recording(table)


def test_a_no_to_the_hosts_next_question_is_its_answer(same_page):
    table = same_page().say("we're ready", "Rain fell.", "Rain poured.", "Sun shone.", "Narrator, keep recordings")
    assert table.speak("No.").question == "who_matches" and is_recording(table)
