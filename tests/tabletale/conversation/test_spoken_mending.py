"""Corrections, requests and questions as players put them aloud, each in a known voice."""

import pytest

from tabletale.conversation.inputs import Words
from tabletale.conversation.voices import Voice
from tabletale.encoder import sentence_encoder
from tests.table import FOUR, Table

pytestmark = pytest.mark.models

ROUND = ("we're ready", "We drove to the beach.", "Rain fell all day.", "Crabs stole a pan.", "Gulls took the chips.")
HUNT = ("one", "everyone's got it")
PHRASES = (*HUNT, "The soup was cold.", "A dragon sang.", "Stir it well.")
TOWN = {"quick": True, "mode": "competitive"}


@pytest.fixture
def begin(home):
    tables = []

    def begun(game, *lines, players=FOUR, **options):
        options = {"choices": TOWN, "seed": 3, **options}
        tables.append(Table(home, game, players, encoder=sentence_encoder(), **options))
        return tables[-1].say(*lines)

    yield begun
    for table in tables:
        table.close()


def says(table, name, words):
    return table.feed(Words(words, table.host.listen.id, voice=Voice(table.host.dialogue.names.index(name))))


def groups(table):
    return sorted(map(sorted, table.state["groups"]))


def test_a_call_after_other_words_gets_a_reply_though_it_fits_no_command(begin):
    assert says(begin("byob"), "Ben", "That's not up to you. Narrator, please juggle the oranges.").said


@pytest.mark.parametrize("words", ["don't record any of the children", "stop recording the kids"])
def test_a_request_not_to_record_some_people_is_never_lost(begin, words):
    table = says(begin("byob", record=True), "Maya", f"No, Ben, that's not up to you. Narrator, please {words}.")
    assert table.question == "confirm_no_recordings"
    assert "not recording anyone" in says(table.say("yes"), "Maya", "Narrator, are you still recording them?").said


def test_the_host_says_who_it_records(begin):
    table = begin("same-page", record=True)
    assert "everyone's" in says(table, "Ben", "Narrator, are you recording me this time?").said
    assert "none of Sam" in says(table.say("don't record Sam"), "Ben", "Narrator, are we being recorded?").said


@pytest.mark.parametrize("words", ["Hang on, who gets to hear those?", "Where do the recordings go? They're children."])
def test_a_question_about_the_recordings_is_answered_before_consent(sit, words):
    table = sit(can_record=True, encoder=sentence_encoder()).say("Same Page", "Maya, Ben and Sam", "yes")
    assert (table.speak(words).said.split(",")[0], table.question) == ("They stay on this computer", "recording")


def test_change_the_story_after_a_reason_is_not_told_or_put_down_to_anybody(begin):
    table = begin("smalltown", "I play card one", "A nurse corners her with a syringe.")
    says(table, "Ben", "Sorry, can we not do needles? Change the story please.")
    assert (table.question, "Ben" in str(table.reply)) == ("confirm_erase", False)
    assert not table.say("yes").on_disk("syringe")


def test_a_pause_is_explained_once_and_ends_on_carry_on(begin):
    table = begin("same-page", "pause")
    assert [bool(says(table, "Ben", "Narrator, hello? Are you there?").said) for _ in range(2)] == [True, False]
    assert says(table, "Ben", "Narrator, carry on, we've all written one.").question == "writing"


def test_a_reading_that_was_asked_about_is_kept_when_the_next_reader_goes_on(begin):
    table = says(begin("byob", *HUNT), "Ben", "I have never finished a book in my life.")
    assert table.question == "is_that_it"
    assert says(table, "Ana", "The whole west wing was ablaze.").question == "is_that_it"
    says(table, "Sam", "The dragon sang to the moon.")
    assert list(table.state["readings"].values()) == [
        "I have never finished a book in my life.",
        "The dragon sang to the moon.",
    ]


@pytest.mark.parametrize("between", ["Sam, it's not your go.", "Done."])
def test_talk_while_the_host_asks_whose_words_they_were_does_not_replace_them(begin, between):
    table = says(begin("same-page", "we're ready"), "Sam", "A big dragon flew out of the volcano.")
    assert says(table, "Ben", between).state["readings"] == {}
    assert says(table, "Maya", "Yes.").state["readings"] == {"Maya": "A big dragon flew out of the volcano."}


def test_an_answer_with_a_reason_is_no_reading(begin):
    table = says(begin("same-page", "we're ready"), "Sam", "A big dragon flew out of the volcano.")
    says(table, "Maya", "No, that was Sam's own one, he jumped in.")
    assert (table.state["readings"], table.state["turn"]) == ({"Sam": "A big dragon flew out of the volcano."}, "Maya")


def test_a_short_request_from_another_player_is_obeyed_and_the_judges_remark_is_left_alone(begin):
    table = begin("byob", *HUNT)
    assert says(table, "Maya", "Anyone but Sam, he's smug enough.").ignored
    assert says(table, "Ana", "Skip him.").said.startswith("We'll skip Ben.")


def test_a_reader_who_falters_keeps_the_turn(begin):
    table = says(begin("same-page", "we're ready"), "Maya", "Um, um... I forgot.")
    assert says(table, "Maya", "It was a dragon the size of a...").question == "reading_on"
    assert says(table, "Maya", "bus.").state["readings"] == {"Maya": "It was a dragon the size of a bus."}


@pytest.mark.parametrize(
    "words",
    [
        "Oh wait, Narrator, I read that wrong, it's drove to the harbour, not the beach.",
        "Narrator, that's not mine! Mine was we drove to the harbour.",
    ],
)
def test_a_reader_mends_their_own_reading(begin, words):
    assert says(begin("same-page", *ROUND), "Maya", words).state["readings"]["Maya"] == "We drove to the harbour."


def test_that_is_not_my_sentence_is_no_answer_about_the_groups(begin):
    table = says(begin("same-page", *ROUND), "Ben", "No, that's not my sentence. Let me read mine again.")
    assert (table.question, table.state["turn"]) == ("reading", "Ben")


def test_another_players_sentence_is_not_retyped_unasked(begin):
    table = says(begin("same-page", *ROUND), "Ben", "Narrator, change the last sentence to we forgot the dog.")
    assert (table.question, table.state["readings"]["Ana"]) == ("their_sentence", ROUND[-1])
    assert table.say("yes").state["readings"]["Ana"] == "We forgot the dog."


@pytest.mark.parametrize(
    ("before", "words"),
    [
        ((), "No, two pairs. Me and Ben, and then Sam and Ana."),
        ((), "Me and Ben both had weather. Sam and Ana both had thieves."),
        (("Sam and Ana",), "And Ben and I."),
        (("Ben, Sam and Ana",), "Narrator, Ben is with me, not with them."),
    ],
)
def test_two_pairs_with_the_speaker_in_one(begin, before, words):
    table = says(begin("same-page", *ROUND, *before), "Maya", words)
    assert groups(table) == [["Ana", "Sam"], ["Ben", "Maya"]]


@pytest.mark.parametrize("words", ["Me too, a nap counts.", "So am I.", "I was in that group too."])
def test_a_player_speaks_up_to_join_the_group(begin, words):
    assert groups(says(begin("same-page", *ROUND, "Sam and Ana"), "Ben", words)) == [["Ana", "Ben", "Sam"]]


def test_those_left_out_of_everyone_do_not_become_a_pair_and_the_groups_can_be_cleared(begin):
    table = says(begin("same-page", *ROUND), "Ben", "All of us except Sam and Ana had weather.")
    assert groups(table) == [["Ben", "Maya"]]
    assert (groups(says(table, "Ben", "Narrator, start the groups over.")), table.question) == ([], "who_matches")


def test_a_protest_at_the_score_reopens_the_round(begin):
    table = begin("same-page", *ROUND, "Sam and Ana", "yes")
    assert says(table, "Ben", "Narrator, hang on, that's wrong, I should have had a point too.").question == "groups"


def test_a_title_is_mended_said_back_and_read_without_the_outtakes(begin):
    table = begin("same-page", *ROUND, "yes", "end the game", "yes", "Volcano Bum")
    assert says(table, "Maya", "Narrator, the title isn't Volcano Bum, it's Wet.").state["title"] == "Wet"
    assert says(table, "Maya", "Narrator, what's it called now?").said.startswith("The title is: Wet.")
    said = says(table, "Maya", "Yes please, just the story, not all the outtakes.").said
    assert said.startswith("Wet. By") and "Outtakes" not in said


@pytest.mark.parametrize(
    ("words", "players"),
    [
        ("let's play Same Page, just me, Maya and Sam", "Maya, Ben and Sam"),
        ("let's play Same Page, but Ana's off to bed and Raj is taking her place", "Maya, Ben, Sam and Raj"),
        ("let's just play Same Page with Raj and Ken", "Maya, Ben, Sam, Ana, Raj and Ken"),
        ("let's play Same Page without Ana and Sam, and Raj is joining", "Maya, Ben and Raj"),
    ],
)
def test_the_next_games_players_are_read_back(begin, words, players):
    table = begin("byob", *PHRASES, "Ben", "end the game", "yes", "no")
    assert f"I have {players}." in says(table, "Ben", f"Narrator, {words}.").said


def test_only_the_pickers_voice_picks_without_a_check(begin):
    table = says(begin("byob"), "Ben", "The second one!")
    assert (table.question, table.state["prompt"]) == ("their_prompt", None)
    assert says(table, "Maya", "No, the first one.").state["prompt"] == table.state["prompts"][0]


@pytest.mark.parametrize(
    "words",
    [
        "Narrator, switch to number two.",
        "Narrator, I've changed my mind, can we have the {word} instead?",
        "Narrator, I didn't choose that, Ben did. I want the {word} one.",
        "Narrator, go back to the two prompts.",
    ],
)
def test_the_picker_changes_to_the_other_prompt_until_a_phrase_is_found(begin, words):
    table = begin("byob", "one")
    second = table.state["prompts"][1]
    words = words.format(word=second.rstrip(".").split()[-1])
    assert says(table, "Maya", words).state["prompt"] == second
    assert says(begin("byob", "one", "got it"), "Maya", words).refusal == "prompt_is_found"


def test_wanting_the_other_one_without_the_wake_word_is_asked_about_and_only_of_the_picker(begin):
    table = begin("byob", "one")
    assert not says(table, "Ben", "I want the other one.").said
    assert says(table, "Maya", "No wait, I want the other one.").question == "their_prompt"


def test_not_that_prompt_but_the_other(begin):
    table = begin("byob")
    first, second = table.state["prompts"]
    assert says(table, "Maya", f"Not the {first.rstrip('.').split()[-1]}. The other one.").state["prompt"] == second


def test_the_judge_who_meant_another_is_heard_without_the_wake_word(begin):
    table = says(begin("byob", *PHRASES, "Ben"), "Maya", "No, hang on, sorry, I meant Sam. The dragon one.")
    assert "The card goes to Sam" in table.said


def test_time_that_was_given_is_taken_back_and_not_turned_into_no_clock(begin):
    table = says(
        begin("byob", "give Ana time", "one"), "Maya", "Narrator, Ana doesn't need the longer clock, she's back."
    )
    assert table.said.startswith("Ana is back to the usual timing.")


def test_a_player_who_has_not_read_is_told_so(begin):
    table = begin("same-page", *ROUND[:2])
    assert says(table, "Ben", "Narrator, what have you got down for me?").refusal == "has_not_read"


def played(table):
    return [card["name"] for card in table.state["played"]]


@pytest.mark.parametrize(
    "words",
    [
        "Oh wait, actually, can I swap the confession for Rescue Someone?",
        "Narrator, can I swap Confess for Rescue Someone?",
        "What? No. Narrator, I meant the cards. Put Confess back and play Rescue Someone instead.",
    ],
)
def test_a_card_is_swapped_before_the_scene_and_the_request_is_no_story(begin, words):
    table = says(begin("smalltown", "I play Tammy and Confess"), "Maya", words)
    assert (played(table), table.state["story"]) == (["Runaway Tammy", "Rescue Someone"], [])


def test_once_the_scene_has_begun_the_host_says_how_to_change_the_cards(begin):
    table = begin("smalltown", "I play Tammy and Confess", "Tammy locked the door.")
    assert "start my scene over" in says(table, "Maya", "Narrator, take back my cards.").said
    table.say("Narrator, start my scene over", "Narrator, I meant Rescue Someone")
    assert played(table) == ["Runaway Tammy", "Rescue Someone"]


@pytest.mark.parametrize(
    ("lines", "card"),
    [
        (["I'll take Dawn from the pool."], "Gentle Dawn"),
        (["I play Dawn.", "The one in my hand."], "Unmasked Dawn"),
        (["I play Dawn.", "Dawn goes to the auction. End scene.", "The one from the pool."], "Gentle Dawn"),
    ],
)
def test_where_a_card_lies_says_which_is_meant(begin, lines, card):
    table = begin("smalltown", "pass")
    assert all(says(table, "Ben", line).said for line in lines)
    assert played(table) == [card]


def test_a_setting_is_played_by_part_of_its_name_but_not_on_anothers_advice(begin):
    table = begin("smalltown", "pass", "pass")
    assert played(says(table, "Ben", "Repentant Shiloh in the basement.")) == []
    assert played(says(table, "Sam", "Repentant Shiloh in the basement.")) == [
        "Repentant Shiloh",
        "the Library Basement",
    ]


def test_a_teller_drops_the_last_sentence_and_is_not_read_anothers_scene_as_their_own(begin):
    table = begin("smalltown", "I play Tammy", "Tammy locked the door. End scene.", "no", "yes", "I play card one")
    assert "locked" not in says(table, "Ben", "Narrator, read my scene back.").said
    table.say("Dawn hid the key.", "She ate a pie.")
    assert says(table, "Ben", "Narrator, scratch that last sentence.").story[-1] == "Dawn hid the key."


def test_a_card_is_asked_about_by_one_word_and_a_leaver_is_told_what_to_do(begin):
    table = begin("smalltown", "pass", "pass", "pass")
    assert says(table, "Ana", "Narrator, what does the ripple thing do?").said.startswith("Ripple Effect")
    assert "skip" in says(table, "Ben", "Narrator, Sam has to leave.").said


def test_a_phrase_that_cannot_be_found_never_starts_another_game(begin):
    table = begin("byob", "end the game", "yes", "no")
    assert says(table, "Ben", "Narrator, read the one about the soup again.").question == "over"


@pytest.mark.parametrize(
    ("game", "question", "answer"),
    [
        ("same-page", "how are we doing for points?", "Nobody has scored yet."),
        ("smalltown", "remind me what's sitting in the Pool.", "Gentle Dawn"),
        ("byob", "how many of these cards does a person need to win?", "first to 5 cards"),
        ("byob", "what's a motto?", "I don't know."),
    ],
)
def test_a_question_that_the_rules_do_not_answer_may_be_about_this_game(begin, game, question, answer):
    assert answer in says(begin(game), "Ben", f"Narrator, {question}").said


VOTING = ("let's all vote", *PHRASES, "Gulls took the chips.")


def test_same_as_ben_is_a_vote_for_his_choice(begin):
    table = begin("byob", *VOTING)
    assert says(table, "Ben", "Same as Sam.").refusal == "vote_not_known"
    assert says(table, "Ben", "I'll vote for mine.").refusal == "own_phrase"
    assert says(table.say("Ana"), "Sam", "Same as Ben.").said.startswith("That's for Ana.")
    assert table.say("Ben", "abstain").state["scores"]["Ana"] == 1


def test_a_tie_with_the_picker_is_explained(begin):
    assert "Ana and Maya tie" in begin("byob", *VOTING, "Ana", "Maya", "Maya", "Ana").said


def test_a_judge_who_is_not_sure_gives_no_card_and_one_given_too_soon_comes_back(begin):
    table = says(begin("byob", *PHRASES), "Maya", "I did like Ben's, but I'm not sure")
    assert table.state["scores"]["Ben"] == 0
    assert says(table.say("Ben"), "Maya", "No no, I hadn't decided! I want the dragon one.").question == "judging"


@pytest.mark.parametrize("words", ["Sam is sitting this round out", "carry on without Sam for now"])
def test_a_player_sits_out_one_round_from_before_its_prompt(begin, words):
    table = says(begin("byob"), "Ben", f"Narrator, {words}").say(*HUNT, "Stir it well.", "A dragon sang.")
    assert (list(table.state["readings"]), table.question) == (["Ben", "Ana"], "judging")
    assert "Sam" in table.say("Ben", "one").said


@pytest.mark.parametrize(("game", "lines"), [("same-page", ROUND[:2]), ("byob", HUNT), ("byob", HUNT[:1])])
def test_a_player_who_has_gone_is_not_called_on(begin, game, lines):
    table = says(begin(game, *lines), "Sam", "Narrator, Ben has left.")
    assert table.say(*["everyone's got it"] * (table.question == "seeking")).state["turn"] == "Sam"


def test_a_returner_keeps_their_name_and_a_word_on_seating_reopens_nothing(begin):
    table = says(begin("same-page", *ROUND, "yes", "Ana is leaving"), "Ben", "Narrator, deal Ana back in")
    assert table.state["players"] == list(FOUR)
    assert says(table, "Ana", "Narrator, I'm actually sitting between Maya and Ben.").question == "writing"


def test_the_next_game_is_asked_for_with_its_variant_or_as_the_same_one(begin):
    over = ("end the game", "yes", "no")
    assert "everyone votes" in says(begin("byob", *over), "Ben", "Narrator, play again with everybody voting").said
    assert says(begin("byob", *over), "Ben", "Narrator, we want one more time the same game.").question == "picking"


def test_a_request_to_read_later_is_no_phrase(begin):
    table = says(begin("byob", *HUNT), "Ben", "Can you come back to me? I've dropped my book")
    assert (table.state["readings"], table.state["turn"]) == ({}, "Sam")


@pytest.mark.parametrize(
    ("name", "words", "readings"),
    [
        ("Ana", "No, skip him", {"Ben": None}),
        ("Sam", "Oh, no, sorry, that's mine, I jumped the gun.", {"Sam": "A big dragon flew out of the volcano."}),
    ],
)
def test_more_is_said_with_the_answer_to_whose_words_they_were(begin, name, words, readings):
    table = says(begin("byob", *HUNT), "Sam", "A big dragon flew out of the volcano.")
    assert says(table, name, words).state["readings"] == readings


@pytest.mark.parametrize(
    "words",
    [
        "Narrator, Sam is going to read mine out for me.",
        "Narrator, Sam reads for me, please stop asking",
        "Yes. She always reads for me, you needn't ask every time",
    ],
)
def test_a_stand_in_is_remembered(begin, words):
    table = says(begin("byob", *HUNT), "Sam", "A big dragon flew out of the volcano.")
    assert "Sam reads for Ben." in says(table, "Ben", words).said


def test_one_regretted_sentence_is_erased_and_the_others_stay(begin):
    table = says(begin("same-page", *ROUND, "yes"), "Sam", "Narrator, delete my last sentence.")
    assert table.said == "Shall I erase Sam's sentence for good?"
    assert (table.say("yes").on_disk("Crabs"), table.on_disk("Gulls")) == (False, True)


def test_a_reader_takes_a_reading_back_or_adds_to_it(begin):
    table = says(begin("same-page", *ROUND[:2]), "Maya", "Narrator, please add at the end of mine, it was shut.")
    assert table.state["readings"] == {"Maya": "We drove to the beach it was shut."}
    table = begin("same-page", *ROUND[:2])
    says(table, "Maya", "Oh God, no, Narrator, scratch that, I shouldn't have said that.")
    assert table.state["readings"] == {}


def test_changing_a_word_in_the_story_never_offers_to_erase_it(begin):
    table = says(begin("same-page", *ROUND, "yes"), "Ben", "Narrator, in the story please change beach to harbour.")
    assert table.story[-1] == "We drove to the harbour."


@pytest.mark.parametrize(
    ("before", "words", "after"),
    [
        ("Ben and Sam", "No, no, I'm the one with Sam, we both had the sea.", [["Ben", "Maya", "Sam"]]),
        ("no groups", "It's me, Ben and Sam with the weather.", [["Ben", "Maya", "Sam"]]),
        ("no groups", "What? Everybody except Sam and Ana had the weather.", [["Ben", "Maya"]]),
        ("Maya and Ben", "I am not with Ben, I am with the crabs.", [["Maya", "Sam"]]),
    ],
)
def test_a_correction_in_the_first_person_moves_the_speaker(begin, before, words, after):
    table = says(begin("same-page", *ROUND, before), "Maya", words)
    assert groups(table) == after


BOX = {"choices": {**TOWN, "printed": True}}


@pytest.mark.parametrize(
    ("lines", "points"),
    [
        (["OK I'm playing the Vicar, he's two points, and the Allotments which is one"], 3),
        (["I play the Baker, two points, and the Mill, two points"], 4),
        (["I'm playing the Judge for four and the Show Tent for three"], 7),
        (["I've got the Mayor for four and Village Hall for two", "Yes I'm playing those"], 6),
        (["I play two cards"], None),
    ],
)
def test_printed_cards_that_are_named_with_their_points_score_them(begin, lines, points):
    table = begin("smalltown", **BOX)
    for line in lines:
        says(table, "Maya", line)
    assert table.say("The vicar crept in. End scene.", "no").state["scores"]["Maya"] == (points or 0)


def test_points_that_are_put_right_go_to_the_speaker_and_change_by_the_difference(begin):
    table = begin("smalltown", "I'm ready", "The vicar crept in. End scene.", "no", "five points", **BOX)
    assert says(table, "Maya", "Narrator, hang on, I should have six points.").said.startswith("6 points for Maya.")
    table.say("The mayor fled. End scene.", "no")
    assert says(table, "Sam", "Narrator, actually Maya's was five, not six.").state["scores"]["Maya"] == 5


def test_picking_up_a_plot_is_no_card(begin):
    table = says(begin("smalltown", **BOX), "Ben", "Narrator, I picked up Maya's plot in my last scene")
    assert table.state["qualified"] == ["Ben"]


def test_a_pool_card_is_taken_after_the_character_that_must_be_drawn_first(begin):
    table = begin("smalltown", "I play Tammy and Confess", "Tammy locked the door. End scene.", "no")
    says(table, "Maya", "I'll take Rescue Someone, and draw the rest")
    hand = table.state["hands"]["Maya"]
    assert "Rescue Someone" in [card["name"] for card in hand] and "character" in [card["type"] for card in hand]


def test_two_corrections_that_cannot_be_told_apart_make_no_group(begin):
    words = "Ana's isn't like mine at all, hers goes with Ben's. Mine goes with Sam's."
    assert groups(says(begin("same-page", *ROUND), "Maya", words)) == []


@pytest.mark.parametrize(("words", "ends"), [("No thanks, we're good. Bye, Narrator!", True), ("No thanks.", False)])
def test_a_goodbye_can_come_with_a_no_to_the_recap(begin, words, ends):
    assert says(begin("byob", "end the game", "yes"), "Ben", words).host.finished == ends


@pytest.mark.parametrize(
    ("lines", "words", "answer"),
    [
        (PHRASES, "I was laughing too hard, what was Sam's again?", "Sam: A dragon sang."),
        (PHRASES, "Narrator, what was Sam's again? I had my bad ear to him.", "Sam: A dragon sang."),
        (("one", "got it"), "How long have I got left? This book is all pictures.", "left."),
        ((), "I don't fancy either of those. Can I make up my own?", "read it to me"),
    ],
)
def test_a_question_is_found_beside_its_reason(begin, lines, words, answer):
    assert answer in says(begin("byob", *lines), "Maya", words).said


def test_a_player_who_was_skipped_comes_back_by_calling(begin):
    table = begin("byob", "one", "Narrator, skip Ben", "Ben's got it", "everyone's got it")
    assert table.state["turn"] == "Ben"


def test_not_the_same_game_asks_which(begin):
    table = begin("byob", "end the game", "yes", "no")
    assert says(table, "Ben", "Narrator, let's play again, but not the same game.").question == "which_game"
