"""What was said during a scene: a piece of it, the teller's own words for "end scene", or table talk."""

from dataclasses import dataclass

from grammars.classifier.guessing import classify
from grammars.classifier.labels import END_SCENE, REMARK, STORY
from grammars.classifier.masking import masked
from grammars.data import word_list
from grammars.scope import Scope
from grammars.text.rewording import without_scene_end, without_sign_off
from grammars.text.sentences import sentences
from grammars.text.words import between_pauses, has_quotation_marks, plain, split, without_leading

# Chances, chosen on lines that were held out of a fit. A character may say anything, so each is high.
_SURELY_THE_END = 0.95
_PART_OF_THE_END = 0.8  # for a sentence just before an ending
_SURELY_TALK, _PLAINLY_TO_A_PLAYER, _TALK_TO_A_PLAYER = 0.99995, 0.999, 0.99
_LONGEST_JUDGED = 24  # words
_LONGEST_ENDING = 3  # sentences


@dataclass(frozen=True)
class Piece:
    text: str
    ends_the_scene: bool


def piece(heard: str, scope: Scope) -> Piece:
    """Takes off "end scene", and last sentences that say as much, such as "That'll do it for me"."""
    text, ended = without_scene_end(heard, scope.wake_word)
    for _ in range(_LONGEST_ENDING):
        last = (sentences(text) or [""])[-1]
        shorter, plainly = without_scene_end(text, scope.wake_word)
        plainly, shorter = (True, text.removesuffix(last).rstrip()) if _hands_over(last, scope) else (plainly, shorter)
        if not (plainly or chances(last, scope)[END_SCENE] >= (_PART_OF_THE_END if ended else _SURELY_THE_END)):
            break
        text, ended = shorter if plainly else text.removesuffix(last).rstrip(), True
    mere_flourish = text[:1].isupper() and not without_leading(split(text), "flourishes")
    return Piece("" if ended and mere_flourish else text, ended)


def _hands_over(sentence: str, scope: Scope) -> bool:
    """ "Okay, Ben, your turn" is said to a player, so no character says it."""
    clauses = [without_leading(clause, "before_a_lead_in") for clause in between_pauses(split(sentence))]
    rest = [plain(clause) for clause in clauses if clause and not scope.catalogues["seats"].spells(clause)]
    says_so = len(rest) == 1 and rest[0] in word_list("hands_over") and not has_quotation_marks(sentence)
    return says_so and _calls_a_player(sentence, scope)


def is_table_talk(heard: str, scope: Scope, by_the_teller: bool = False) -> bool:
    """Words that call a player by name need less proof. Any others of the teller's may be a character's lines."""
    talk = _chance_of_talk(heard, scope)
    return talk >= _TALK_TO_A_PLAYER if _calls_a_player(heard, scope) else talk >= _SURELY_TALK and not by_the_teller


def is_a_comment(heard: str, scope: Scope) -> bool:
    """For words in a listener's voice, which need less proof than the teller's. Some is needed, for a voice put on."""
    return _chance_of_talk(heard, scope) >= _PLAINLY_TO_A_PLAYER


def _chance_of_talk(heard: str, scope: Scope) -> float:
    """Words that change the story or end the scene are for the host, and so never talk."""
    if without_sign_off(heard, "change_story")[1] or piece(heard, scope).ends_the_scene:
        return 0.0
    return chances(heard, scope)[REMARK]


def is_plainly_to_a_player(heard: str, scope: Scope) -> bool:
    return _calls_a_player(heard, scope) and chances(heard, scope)[REMARK] >= _PLAINLY_TO_A_PLAYER


def _calls_a_player(heard: str, scope: Scope) -> bool:
    return any(scope.catalogues["seats"].spells(clause) for clause in between_pauses(split(heard)))


def chances(text: str, scope: Scope) -> dict[str, float]:
    """Long speeches and words in quotation marks are story."""
    words = split(text)
    if not (scope.classify and 0 < len(words) <= _LONGEST_JUDGED) or has_quotation_marks(text):
        return {STORY: 1.0, REMARK: 0.0, END_SCENE: 0.0}
    return classify(text, masked(text, words, scope), scope, "scene")
