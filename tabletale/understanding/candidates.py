"""What an utterance may have asked of the host, and the figures by which each possibility is scored."""

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from rapidfuzz import fuzz

from grammars.data import word_list
from grammars.grammar import Command
from grammars.intent import Intent, Mention
from grammars.matching.matcher import Understanding
from grammars.matching.wake_word import mentions_wake_word
from grammars.scope import Scope
from grammars.text.words import holds, plain_words
from tabletale.understanding.noise import Features, cleaned, is_listed, is_noise, sound_features
from voice.language import words
from voice.recognition.names import sound_likeness
from voice.utterance import Cues, Hypothesis, Recognition, Utterance

_PROMPT_REPLY = 4.0  # seconds. An "okay" that comes later was said to another player
_CLEAR_PAUSE = 0.65  # seconds; a longer one says no more
_TELLING_WORDS = 4  # a longer command is no less likely to be talk
_LAST_WORDS = 5  # of a question: all that an answer at its end can overlap
_LIKE_THE_HOST = 70  # likeness of spelling, out of 100
_TELLING_NAMES = 3  # a recogniser finds every name unlikely, and talk seldom has several of the table's
_SECONDS_A_TEXT, _SECONDS_A_LETTER = 0.25, 0.07
# The wake word is always unlikely with no prompt, and talk seldom sounds like it. Without it, these count for more.
_STRICTER_WHEN_BARE = ("plain", "plain_behind", "not_first", "unlike_first")
_HOPELESS = -20.0  # a log-probability, below which differences mean nothing


@dataclass(frozen=True)
class Candidate:
    text: str
    understood: Understanding
    features: Features

    @property
    def meaning(self) -> Hashable:
        return meaning(self.understood)

    @property
    def is_vague(self) -> bool:
        """Whether one of its names could mean more than one thing."""
        return any(intent.doubt for intent in self.understood.intents)


def commands_of(understood: Understanding, scope: Scope) -> list[Command]:
    return [scope.grammar.commands[intent.name] for intent in understood.intents]


def meaning(understood: Understanding) -> Hashable:
    """A key that wordings with the same effect share. Free text is left out, or two spellings would be rivals."""
    if not understood.intents:
        return ("call" if understood.request else "wake word") if understood.addressed else None
    return tuple((one.name, *sorted(one.numbers.items()), *sorted(one.mentions.items())) for one in understood.intents)


def meaning_among(one: Candidate, rivals: Sequence[Candidate]) -> Hashable:
    """ "Roy Fred" may be any Fred, so it speaks for "Heroic Fred" where that is the only one that was also heard."""
    if not one.is_vague:
        return one.meaning
    exact = (rival for rival in rivals if not rival.is_vague)
    fitting = {rival.meaning for rival in exact if _may_be(one.understood.intents, rival.understood.intents)}
    return fitting.pop() if len(fitting) == 1 else one.meaning


def _may_be(vague: Sequence[Intent], exact: Sequence[Intent]) -> bool:
    """Only of things. Which of two people was meant is for the table to say."""

    def parts(intents: Sequence[Intent]) -> tuple[list[object], list[Mention]]:
        named = [one for it in intents for _, groups in sorted(it.mentions.items()) for some in groups for one in some]
        return [len(named), *((it.name, it.numbers, sorted(it.mentions)) for it in intents)], named

    (shape, names), (other_shape, others) = parts(vague), parts(exact)
    return shape == other_shape and all(
        one == other or (one.catalogue != "seats" and other.keys[0] in one.keys)
        for one, other in zip(names, others, strict=True)
    )


def candidates(utterance: Utterance, scope: Scope, understand: Callable[[str], Understanding]) -> list[Candidate]:
    found, every = [], _hypotheses(utterance.recognition)
    for one in (one for one in every if not is_noise(one.text)):
        text = cleaned(one.text)
        understood = understand(text)
        # A command that takes any words fits almost any text, so it must not go looking for one.
        is_open = not understood.addressed and any(intent.texts for intent in understood.intents)
        if _may_count(understood, utterance, scope) and (one is every[0] or not is_open):
            features = _sound(one, every, understood) | sound_features(utterance) | _grammar(text, understood)
            features |= _second_opinion(one, every)
            features["speech_left_over"] = _left_over(text, utterance)
            if not understood.addressed:
                features |= {f"bare_{name}": features.get(name, 0.0) for name in _STRICTER_WHEN_BARE}
            found.append(Candidate(text, understood, features | _moment(text, understood, utterance, scope)))
    has_command = any(rival.understood.intents for rival in found)
    for rival in (rival for rival in found if rival.meaning == "call"):
        rival.features["no_command"] = has_command or rival.features["not_first"]
    return found


def _hypotheses(recognition: Recognition) -> Sequence[Hypothesis]:
    """The texts worth considering. One such as "give my a point" counts only if no other pass will follow."""
    every = recognition.hypotheses if recognition.rescored else recognition.hypotheses[:1]
    articles = set(word_list("articles"))
    sayable = [one for one in every if not any(articles.issuperset(pair) for pair in pairwise(words(one.text)))]
    return sayable if sayable or recognition.more_to_come else every


def _may_count(understood: Understanding, utterance: Utterance, scope: Scope) -> bool:
    """Fixed rules that reject a candidate whatever its score."""
    cues, commands = utterance.cues, commands_of(understood, scope)
    if cues.over_host is not None and _may_be_echo(understood, cues.over_host, cues, scope):
        return False
    if (cues.early or scope.late) and not understood.addressed and _sounds_like_the_host(utterance, understood):
        return False
    if cues.raised and (not commands or any(command.needs_quiet for command in commands)):
        return False  # a "yeah" inside an argument decides nothing
    if understood.addressed:
        return True
    if cues.raised and any(one.guessed for one in understood.intents) and not all(one.blurted for one in commands):
        return False  # a loud "Tom goes with" is the start of something
    return bool(commands) and not (cues.since_asked > _PROMPT_REPLY and is_listed(understood.request, "backchannels"))


def _sounds_like_the_host(utterance: Utterance, understood: Understanding) -> bool:
    """A loud leak is heard nearly right, and the classifier can still find a call in it."""
    heard, said = plain_words(utterance.text), plain_words(utterance.cues.over_host or "")
    loose = any(one.guessed for one in understood.intents) or understood.request != utterance.text
    return loose and len(heard.split()) >= _TELLING_WORDS and fuzz.partial_ratio(heard, said) >= _LIKE_THE_HOST


def _may_be_echo(understood: Understanding, host_said: str, cues: Cues, scope: Scope) -> bool:
    """What leaks through the echo filter can be heard as anything that the host has said, or a piece of it.

    The prompt can add the wake word: "By Maya, Ben and Sam" comes out as "Narrator, Ben and Sam". A "stop" counts all
    the same, since nothing else silences a story that has that word in it. With no wake word, only words that hearing
    took for an answer count, and an objection that is clear of the echo.
    """
    request = plain_words(understood.request)
    if not understood.addressed and scope.late:
        plainly = cues.clear_of_echo and all(one.name in scope.unasked for one in understood.intents)
        return not plainly or holds(plain_words(host_said), request)
    if not understood.addressed:
        said = plain_words(host_said).split()
        return holds(" ".join(said if cues.early and " " in request else said[-_LAST_WORDS:]), request)
    if mentions_wake_word(host_said, scope.wake_word):
        return True
    stops = [intent.name for intent in understood.intents] == ["stop"]
    return bool(request) and not stops and holds(plain_words(host_said), request)


def _sound(one: Hypothesis, every: Sequence[Hypothesis], understood: Understanding) -> Features:
    first = every[0]
    found = {
        "not_first": one is not first,
        "not_written": not one.written and one is not first,
        "unlike_first": (100 - sound_likeness(one.text, first.text)) / 25,
        "drops_words": max(0, len(words(first.text)) - len(words(one.text))) / max(1, len(words(first.text))),
        "drops_question_mark": first.text.endswith("?") and not one.text.endswith("?"),
    }
    if one.plain is None or one.prompted is None:
        return found
    # Any long text is unlikely, above all with cards' names in it, but talk does not fit a long template by chance.
    exact = one is first and understood.intents and not any(it.guessed or it.texts for it in understood.intents)
    share = min(1.0, _TELLING_WORDS / max(1, len(words(one.text)))) if exact and not understood.own_words else 1.0
    return found | {
        "prompted": share * max(_HOPELESS, one.prompted),
        "prompted_log": -math.log1p(max(0.0, -one.prompted)),  # the first doubt tells most
        "prompted_a_word": max(_HOPELESS, one.prompted) / max(1, len(words(one.text))),
        "plain": share * max(_HOPELESS, one.plain),
        "plain_a_word": max(_HOPELESS, one.plain) / max(1, len(words(one.text))),
        "prompted_behind": max(_HOPELESS, one.prompted - max(other.prompted or 0.0 for other in every)),
        "plain_behind": max(_HOPELESS, one.plain - max(other.plain or 0.0 for other in every)),
    }


def _second_opinion(one: Hypothesis, every: Sequence[Hypothesis]) -> Features:
    if one.second is None:
        return {}
    behind = max(_HOPELESS, one.second - max(other.second for other in every if other.second is not None))
    return {
        "second_a_word": max(_HOPELESS, one.second) / max(1, len(words(one.text))),
        "second_behind_log": -math.log1p(-behind),
    }


def _left_over(text: str, utterance: Utterance) -> float:
    """How much longer the speech was than this text takes to say, as a logarithm."""
    usual = _SECONDS_A_TEXT + _SECONDS_A_LETTER * len("".join(words(text)))
    return math.log(max(1.0, utterance.cues.voiced_seconds / usual))


def _grammar(text: str, understood: Understanding) -> Features:
    intents, said = understood.intents, max(1, len(words(text)))
    return {
        "bias": 1.0,
        "only_called": not intents,
        "names": min(
            _TELLING_NAMES, sum(len(group) for one in intents for groups in one.mentions.values() for group in groups)
        ),
        "guessed": any(intent.guessed for intent in intents),
        # One misheard word spoils a short guess, and seldom a long one.
        "guessed_words": any(intent.guessed for intent in intents) * math.log(said),
        "free_text": any(intent.texts for intent in intents),
        "unclear_name": any(intent.doubt for intent in intents),
        # The talk around a command makes the whole text unlikely, and says nothing against the command.
        "talk_around": math.log(said / max(1, len(words(understood.own_words or text)))),
        "among_talk": bool(understood.own_words) and not understood.addressed,
    }


def _moment(text: str, understood: Understanding, utterance: Utterance, scope: Scope) -> Features:
    """Table talk seldom sounds like the wake word, so what surrounds the speech matters only without it."""
    if understood.addressed:
        return {"addressed": 1.0}
    cues, lone = utterance.cues, len(words(text)) == 1
    blurted = not lone and all(scope.grammar.commands[intent.name].blurted for intent in understood.intents)
    return {
        "one_word": lone,
        "blurted": blurted,
        "in_story": scope.story,
        "words": math.log(min(_TELLING_WORDS, len(words(text)) or 1)),
        "raised": cues.raised,
        "runs_on": 0.0 if cues.raised or blurted else 1 - min(1.0, cues.pause_before / _CLEAR_PAUSE),
        "one_word_in_talk": lone * cues.talk_before,
    }
