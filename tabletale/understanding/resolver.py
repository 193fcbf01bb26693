"""The one place that decides what an utterance was.

Every text that it may have been is read against the grammar once. Each meaning then gets one probability, from the
sound, the fit to the grammar and the moment. What a mistake would cost sets the bar that it must clear.
"""

import math
from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from grammars.data import word_list
from grammars.grammar import Command
from grammars.matching.matcher import Understanding, understand
from grammars.scope import Scope
from grammars.text.names import looks_misheard
from grammars.text.rewording import breaks_off
from grammars.text.words import between_pauses, plain, plain_words, split, tidy
from tabletale.conversation.dialogue import Dialogue
from tabletale.conversation.hearing import LONGEST_UTTERANCE, scope_for
from tabletale.conversation.inputs import Words
from tabletale.conversation.voices import Voice
from tabletale.understanding import bars, scoring, story
from tabletale.understanding.candidates import Candidate, candidates, commands_of, meaning_among
from tabletale.understanding.noise import cleaned, is_noise, speech_features
from tabletale.understanding.voices import voice_of
from voice.expectation import Claim
from voice.turns.pauses import UNFINISHED_COMMAND
from voice.utterance import Recognition, Utterance

_MAYBE_AN_ANSWER = 0.25  # a needless "sorry?" costs a third as much as a wait for a host who has not heard
_CALLED = 0.8  # the chance from which the host was called. Butting in is worse than being called twice
_SURE = 0.9  # another pass would seldom change it
_SPOKEN = 0.5  # the chance from which a sound counts as speech
_MAYBE_SPOKEN = 0.15  # below this, a command is only the prompt written over noise
_CLEARLY_HEARD = 0.7  # the recogniser's confidence. Below it, half the words or more were wrong on the fit split
# The weights were fitted on four parts of brief talk to one of answers. Straight after a question they are about even.
_JUST_ASKED = math.log(4)
_PLAINLY_HEARD = math.log(0.5)  # with no prompt, likelier than all other texts together
_BRIEF = 1.6  # seconds of speech
_AMID_TALK = 0.5  # the share of the last seconds in which somebody spoke
_ANOTHERS, _TIMES_AS_LONG = 0.5, 2  # a remark's chance of being in a known voice, and its words against the reading's
_MORE_MAY_FOLLOW = 0.6  # seconds of quiet: "yes" may become "yes, but", and a list may have another name
_LOOKING_FOR_A_CARD = 1.2  # the same after a first card, since few people play only one
_FOR_AN_OBJECTION = 1.2  # and after a "yes" that came before the question, which may be a cheer
_FOR_EVERYONE, _CONSENT = 2.0, ("yes", "record")  # and after consent that others may yet refuse
_COMPARABLE = 0.3  # of a text's probability. A plain "Tammy" must not become one of two Tammys on less
_OPENING = 2  # words, as in "I play"
_NOTHING = Understanding(False, "")


@dataclass(frozen=True)
class Verdict:
    """`story` is any words that are no command. The conversation takes them down only where it asked for some."""

    action: Literal["act", "ask", "story", "ignore"]
    probability: float
    words: Words | None = None  # for the conversation, unless it is ignored
    claim: Claim | None = None  # for hearing


class Resolver:
    """Serves one moment of a game. It caches its matches, since a final utterance repeats a provisional one."""

    def __init__(self, dialogue: Dialogue, weights: scoring.Weights | None = None) -> None:
        self.dialogue = dialogue
        self._weights = scoring.shipped() if weights is None else weights
        self._understand = lru_cache(maxsize=16)(lambda text, tag: understand(tidy(text), self._scope(tag)))

    def __call__(self, utterance: Utterance) -> Verdict:
        if utterance.source == "keyboard":
            return self._typed(utterance)
        if utterance.beside and self._may_be_the_reading(utterance, utterance.beside):
            utterance = replace(utterance, cues=replace(utterance.cues, remark=False))
        verdict = self._spoken(utterance)
        if (words := verdict.words) is None or (words.understood and words.understood.own_words):
            return verdict  # a command amid other talk is in several voices
        voice = voice_of(utterance, self.dialogue, story=verdict.action == "story")
        return replace(verdict, words=replace(words, voice=voice))

    def _may_be_the_reading(self, remark: Utterance, rest: Utterance) -> bool:
        """A laugh can be taken for the reader. What is left is then no speech, or only a heckle after the laugh."""
        nobodys = max(remark.speakers.values(), default=0) < _ANOTHERS
        longer = len(split(cleaned(remark.text))) > _TIMES_AS_LONG * len(split(cleaned(rest.text)))
        return (nobodys and longer) or chance_of_speech(rest, self._weights) < _SPOKEN

    def _spoken(self, utterance: Utterance) -> Verdict:
        ranked = self._ranked(utterance) if chance_of_speech(utterance, self._weights) >= _MAYBE_SPOKEN else []
        if ranked and (verdict := self._command(utterance, ranked)):
            return verdict
        claimed, scope = sum(chance for chance, one in ranked if one.understood.intents), self._scope(utterance.tag)
        if claimed >= _MAYBE_AN_ANSWER and self._comes_as_an_answer(utterance) and _is_open_to_it(utterance, scope):
            return Verdict(
                "ask", claimed, Words(utterance.text, utterance.tag, understood=_NOTHING, missed_answer=True)
            )
        return self._story(utterance, unclaimed=1 - sum(chance for chance, _ in ranked))

    def candidates(self, utterance: Utterance) -> list[Candidate]:
        return candidates(utterance, self._scope(utterance.tag), lambda text: self._understand(text, utterance.tag))

    def _scope(self, tag: int | None) -> Scope:
        return scope_for(self.dialogue, Words("", tag))

    def _typed(self, line: Utterance) -> Verdict:
        """A typed line has one certain text. The conversation refuses one that is too long to read."""
        scope = scope_for(self.dialogue, Words(line.text, line.tag, typed=True))
        understood = understand(tidy(line.text), scope) if len(line.text) <= LONGEST_UTTERANCE else None
        return Verdict(
            "act",
            1.0,
            Words(line.text, line.tag, True, understood=understood, voice=Voice(next(iter(line.speakers), None))),
        )

    def _ranked(self, utterance: Utterance) -> list[tuple[float, Candidate]]:
        """Each meaning's probability, with its likeliest wording."""
        found, weights = self.candidates(utterance), self._weights[scoring.command_model(utterance.recognition)]
        if self._comes_as_an_answer(utterance):
            weights = {**weights, "bias": weights["bias"] + _JUST_ASKED}
        alike: dict[Hashable, list[tuple[float, Candidate]]] = defaultdict(list)
        scored = list(zip(scoring.probabilities([one.features for one in found], weights), found, strict=True))
        for chance, one in scored:
            rivals = [rival for other, rival in scored if other >= _COMPARABLE * chance]
            alike[meaning_among(one, rivals)].append((chance, one))
        totals = [(sum(chance for chance, _ in same), max(same, key=_clearest)[1]) for same in alike.values()]
        return sorted(totals, key=_chance, reverse=True)

    def _comes_as_an_answer(self, utterance: Utterance) -> bool:
        """The moment favours an answer, but not over other words that were plainly heard, such as "guess"."""
        if not _follows_a_question(utterance, self._scope(utterance.tag)):
            return False
        first = utterance.recognition.hypotheses[0]
        plainly = first.plain is not None and first.plain > _PLAINLY_HEARD
        return not plainly or bool(self._understand(cleaned(first.text), utterance.tag).intents)

    def _command(self, utterance: Utterance, ranked: list[tuple[float, Candidate]]) -> Verdict | None:
        (chance, best), scope = ranked[0], self._scope(utterance.tag)
        commands = commands_of(best.understood, scope)
        if utterance.cues.over_host is not None and not utterance.cues.clear_of_echo and chance < _SURE:
            return None  # the weights were not fitted on what leaks through the echo filter
        called = best.understood.addressed and sum(one for one, it in ranked if it.understood.addressed) >= _CALLED
        if (
            commands
            and chance >= bars.to_act(commands, utterance.cues.raised)
            and not _has_unlikely_name(best.understood, scope)
        ):
            over_talk = _is_a_call_over_talk(utterance, best, commands)
            settled = over_talk or _is_settled(utterance.recognition, best, chance, commands)
            quiet = _quiet(best, commands, scope, utterance.cues.early) if settled else None
            return Verdict("act", chance, _words(utterance, best.text, best.understood), Claim(quiet))
        if doubtful := bars.worth_asking(utterance, ranked, scope, called):
            chance, best = doubtful
            return Verdict("ask", chance, _words(utterance, best.text, best.understood, doubtful=True), Claim())
        if called:
            unclear = replace(best.understood, intents=())
            return Verdict("act", chance, _words(utterance, best.text, unclear), Claim())
        return None

    def _story(self, utterance: Utterance, unclaimed: float) -> Verdict:
        """Words that read as a command, and were not believed as one, are no story either."""
        text, spoken = cleaned(utterance.text), chance_of_speech(utterance, self._weights)
        goes_on = story.adds_words(utterance)
        unspoken = spoken < (_MAYBE_SPOKEN if goes_on else _SPOKEN)
        if unspoken or utterance.cues.over_host is not None or utterance.cues.raised:
            return Verdict("ignore", unclaimed * (1 - spoken))
        understood, scope = self._understand(text, utterance.tag), self._scope(utterance.tag)
        if goes_on and not understood.addressed:
            understood = _NOTHING  # a reading's last few words, cut off from the rest, can resemble anything
        ends_a_scene = scope.story and plain_words(text) in word_list("scene_endings")  # as it would after other words
        if (understood.addressed or understood.intents) and not ends_a_scene:
            if not _is_surely_for_the_host(utterance, understood, scope):
                return Verdict("ignore", unclaimed)
            garbled = Understanding(understood.addressed, text)
            return Verdict("ask", unclaimed, Words(text, utterance.tag, understood=garbled, missed_answer=True))
        claim = story.claim(utterance, text, scope)
        words = replace(
            _words(utterance, text, understood),
            alternatives=story.alternatives(utterance.recognition),
            whole=story.whole(utterance),
            possible_ending=story.possible_ending(utterance.recognition, text, scope),
        )
        return Verdict("story", unclaimed * spoken, words, claim)


def _is_surely_for_the_host(utterance: Utterance, understood: Understanding, scope: Scope) -> bool:
    """Garbled words that open as a call, or as a play of cards, and do so without the prompt too."""
    scored = [one for one in utterance.recognition.hypotheses if one.written and one.plain is not None]
    if scope.late or not (utterance.recognition.rescored and scored):
        return False
    first, unprompted = split(utterance.text), split(max(scored, key=lambda one: one.plain or 0.0).text)
    if understood.addressed:
        name = plain_words(scope.wake_word)
        calls = (between_pauses(one) for one in (first, unprompted))
        return all(len(clauses) > 1 and plain(clauses[0]) == name for clauses in calls)
    plays = not scope.story and any(intent.many("cards") for intent in understood.intents)
    return plays and len(first) > _OPENING and plain(first[:_OPENING]) == plain(unprompted[:_OPENING])


def chance_of_speech(utterance: Utterance, weights: scoring.Weights) -> float:
    if is_noise(utterance.text):
        return 0.0
    return scoring.probabilities([speech_features(utterance)], weights[scoring.speech_model(utterance.recognition)])[0]


def spoken_text(utterance: Utterance) -> str:
    """The utterance's text where there is no game to weigh it against. Empty if it is noise."""
    return cleaned(utterance.text) if chance_of_speech(utterance, scoring.shipped()) >= _SPOKEN else ""


def _follows_a_question(utterance: Utterance, scope: Scope) -> bool:
    cues, asked = utterance.cues, not scope.late and scope.grammar.form(scope.question).mode == "answer"
    scored = utterance.recognition.confidence is not None
    return asked and scored and cues.since_asked <= bars.AT_ONCE and cues.voiced_seconds <= _BRIEF


def _is_open_to_it(utterance: Utterance, scope: Scope) -> bool:
    """In a story's turn the words may be the story, and over other talk they decide nothing."""
    return not (scope.story or scope.dictating or utterance.cues.raised)


def _is_settled(recognition: Recognition, best: Candidate, chance: float, commands: list[Command]) -> bool:
    """Whether the command needs no further pass. Free text fits any words, a misheard card's name among them."""
    if any(command.careful or command.leaves or command.confirms for command in commands):
        return not recognition.more_to_come  # "go back" can be heard as "goodbye", and these are seldom in a hurry
    clear = not recognition.rescored and recognition.hypotheses[0].is_clear
    fits_anything = not best.understood.addressed and any(intent.texts for intent in best.understood.intents)
    return not recognition.more_to_come or clear or (chance >= _SURE and not fits_anything)


def _is_a_call_over_talk(utterance: Utterance, best: Candidate, commands: list[Command]) -> bool:
    """The second opinion follows one voice, which is often the other talker's, so it may not overrule these."""
    over_talk = utterance.cues.raised or utterance.cues.talk_before >= _AMID_TALK or bool(best.understood.own_words)
    return over_talk and utterance.recognition.rescored and all(command.blurted for command in commands)


def _chance(scored: tuple[float, Candidate]) -> float:
    return scored[0]


def _clearest(scored: tuple[float, Candidate]) -> tuple[bool, float]:
    return not scored[1].is_vague, scored[0]


def _has_unlikely_name(understood: Understanding, scope: Scope) -> bool:
    """Any words fit a command that takes a new name, so those are the ones that a misheard request lands on."""
    naming = (one for one in understood.intents if scope.grammar.commands[one.name].new_name)
    return any(looks_misheard(text) for intent in naming for text in intent.texts.values())


def _quiet(best: Candidate, commands: list[Command], scope: Scope, early: bool) -> float:
    if breaks_off(best.text):
        return UNFINISHED_COMMAND
    if scope.grammar.form(scope.question).unanimous and any(command.name in _CONSENT for command in commands):
        return _FOR_EVERYONE
    if early and any(command.needs_quiet for command in commands):
        return _FOR_AN_OBJECTION
    if any(len(intent.many("cards")) == 1 for intent in best.understood.intents) and not scope.story:
        return _LOOKING_FOR_A_CARD
    last = split(best.text)[-1:]
    ends_on_a_name = any(catalogue.spells(last) for catalogue in scope.catalogues.values())
    open_ended = ends_on_a_name or any(intent.texts for intent in best.understood.intents)
    return _MORE_MAY_FOLLOW if open_ended or any(command.needs_quiet for command in commands) else 0.0


def _words(utterance: Utterance, text: str, understood: Understanding, doubtful: bool = False) -> Words:
    # Other people's talk must not be shown, or kept as a recording.
    said = understood.own_words or text
    recording = None if understood.own_words else utterance.samples
    unclear = (confidence := utterance.recognition.confidence) is not None and confidence < _CLEARLY_HEARD
    return Words(said, utterance.tag, recording=recording, understood=understood, unclear=unclear, doubtful=doubtful)
