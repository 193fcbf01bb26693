"""From sound to hypotheses, in up to three passes. Each is made only if the last left the application unsure.

A prompt makes a recogniser far better at names and commands, and also makes it write them over noise. So every
text is scored both with the prompt and without it, and the application weighs the two.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from voice.audio.sound import RATE, Samples
from voice.expectation import Expectation
from voice.language import as_sentence, words
from voice.recognition import spelling
from voice.recognition.endings import find_ending
from voice.recognition.phrases import near_phrases, single_words, with_names
from voice.recognition.recogniser import Consulting, Recogniser, TextScorer, Transcript
from voice.utterance import Hypothesis, Recognition

_LONGEST_RESCORED = 5.0  # seconds: expected phrases are short
_ONE_WORD = 1.6  # seconds, with the quiet around it
_AN_ANSWER = 2.4  # the same
_FEW_WORDS = 3
_BEST_ANSWERS = 2
_HOPELESS = -14.0  # a log-probability
_MOST_KEPT = 6  # each costs the application a parse


def recognise(
    recogniser: Recogniser, samples: Samples, expected: Expectation, *, story: bool, hurried: bool = False
) -> Iterator[Recognition]:
    """Yields one result for each pass. A pass is made only when its result is asked for."""
    found = _story(recogniser, samples, expected) if story else _command(recogniser, samples, expected)
    heard, seconds = found.hypotheses[0], len(samples) / RATE
    story = story and not _is_a_call(heard.text, expected)
    unclear = seconds <= _LONGEST_RESCORED and _may_be_misheard(heard, expected, story)
    near, respelt = _worth_scoring(heard.text, seconds, expected, story) if unclear else ([], [])
    brief = unclear and not story and seconds <= _AN_ANSWER
    scorer = recogniser if brief and expected.answers and isinstance(recogniser, TextScorer) else None
    offered = found if near or respelt or scorer else None
    if offered:
        yield replace(offered, more_to_come=True)
    if scorer:
        near = list(dict.fromkeys([*_best_answers(scorer, samples, expected), *near]))
    if near or respelt:
        found = _second_pass(recogniser, samples, expected, found, near, respelt, story=story)
    worth_asking = unclear and not hurried and (near or not story)
    if worth_asking and isinstance(recogniser, Consulting) and recogniser.can_consult():
        if found is not offered:
            yield replace(found, more_to_come=True)
        found = consulted(recogniser, samples, expected, found, near)
    yield found


def _second_pass(
    recogniser: Recogniser,
    samples: Samples,
    expected: Expectation,
    first: Recognition,
    near: list[str],
    respelt: list[str],
    *,
    story: bool,
) -> Recognition:
    text = first.hypotheses[0].text
    if isinstance(recogniser, TextScorer):
        return replace(first, hypotheses=_rescored(recogniser, samples, expected, text, near, respelt), rescored=True)
    if first.confidence is not None:
        return Recognition(unscored([text], expected), rescored=True)
    # Vosk confirms what it writes with hints, and a server ignores them.
    hinted = recogniser.transcribe(samples, hints=(expected.wake_word, *expected.names, *near)).text or text
    return Recognition(unscored([text, hinted] if story else [hinted, text], expected), rescored=True)


def _worth_scoring(text: str, seconds: float, expected: Expectation, story: bool) -> tuple[list[str], list[str]]:
    """The expected phrases that sound like it, and the text itself with names put in."""
    lone = single_words(expected) if seconds <= _ONE_WORD and len(words(text)) <= 2 else []
    near = list(dict.fromkeys([*lone, *near_phrases(text, expected)]))
    return near, [] if story else with_names(text, expected)


def _best_answers(recogniser: TextScorer, samples: Samples, expected: Expectation) -> list[str]:
    """A few words are often misheard as ones that are spelt nothing like them: "so what" for "found one"."""
    answers = expected.answers
    ranked = sorted(zip(recogniser.weigh(samples, answers, hints=expected.prompt), answers, strict=True))
    return [answer for score, answer in ranked[-_BEST_ANSWERS:] if score > _HOPELESS]


def _is_a_call(text: str, expected: Expectation) -> bool:
    wake_word = words(expected.wake_word)
    return bool(wake_word) and words(text)[: len(wake_word)] == wake_word


def _may_be_misheard(heard: Hypothesis, expected: Expectation, story: bool) -> bool:
    """A recogniser can be sure of the wrong words, such as "share" for "sure". That matters in a command."""
    said = words(heard.text)
    if story and spelling.ends_on(heard.text, expected.endings):
        return False  # endings have a check of their own, and Parakeet is poor at them
    likely = len(said) <= _FEW_WORDS or expected.mode == "answer" or _is_a_call(heard.text, expected)
    likely = likely and (expected.or_an_answer or not story) and said != words(expected.wake_word)
    return bool(said) and (not heard.is_clear or likely)


def _command(recogniser: Recogniser, samples: Samples, expected: Expectation) -> Recognition:
    if not isinstance(recogniser, TextScorer):
        return _as_written(recogniser.transcribe(samples))
    heard = recogniser.transcribe(samples, hints=expected.prompt)
    [plain] = recogniser.weigh(samples, [heard.text])
    return Recognition((Hypothesis(heard.text, plain, heard.score),), heard.confidence, heard.no_speech)


def _story(recogniser: Recogniser, samples: Samples, expected: Expectation) -> Recognition:
    """Story words stay as heard, except for the spelling of a name, and of the phrase that ends a scene."""
    heard = recogniser.transcribe(samples, careful=True)
    known = (expected.wake_word, *expected.names)
    names = [name for name in known if spelling.is_misspelt(heard.text, name)]
    ending, endings = None, []
    if expected.endings and isinstance(recogniser, TextScorer):
        ending = find_ending(recogniser, samples, heard.text, expected.endings)
    elif not spelling.ends_on(heard.text, expected.endings):
        endings = [phrase for phrase in expected.endings if spelling.nearly_ends_on(heard.text, phrase)]
    if ending and ending.sure:
        heard, ending = replace(heard, text=ending.text), None
    if names or endings:
        hinted = recogniser.transcribe(samples, hints=(*names, *endings)).text
        heard = replace(
            heard, text=spelling.respelled(spelling.with_ending(heard.text, hinted, endings), hinted, known)
        )
    return replace(_as_written(heard), possible_ending=ending.text if ending else None)


def _as_written(heard: Transcript) -> Recognition:
    hypotheses = tuple(Hypothesis(one.text, one.score, one.score) for one in (heard, *heard.others))
    return Recognition(hypotheses, heard.confidence, heard.no_speech, finished=heard.finished)


def _rescored(
    recogniser: TextScorer, samples: Samples, expected: Expectation, first: str, near: list[str], respelt: list[str]
) -> tuple[Hypothesis, ...]:
    """Scores each text with and without the prompt. The unprompted text is always kept, for the others to beat."""
    hints = (*expected.prompt, *near)
    hinted = recogniser.transcribe(samples, hints=hints, careful=True)
    rivals = _distinct([first, recogniser.transcribe(samples).text])
    written = _distinct([*rivals, hinted.text, *(one.text for one in hinted.others)])
    texts = _distinct([*written, *respelt, *map(as_sentence, [*near, *near_phrases(hinted.text, expected)[-2:]])])
    prompted = dict(zip(texts, recogniser.weigh(samples, texts, hints=hints), strict=True))
    kept = [*rivals, *sorted(texts[len(rivals) :], key=prompted.__getitem__, reverse=True)][:_MOST_KEPT]
    plain = recogniser.weigh(samples, kept)
    return tuple(Hypothesis(text, plain[at], prompted[text], text in written) for at, text in enumerate(kept))


def consulted(
    recogniser: Consulting, samples: Samples, expected: Expectation, found: Recognition, near: Sequence[str]
) -> Recognition:
    """Two recognisers seldom make the same mistake. Each scores the other's texts too."""
    known = found.hypotheses if found.rescored else found.hypotheses[:1]
    second = recogniser.consult(samples, [one.text for one in known], (expected.wake_word, *expected.names))
    if not second:
        return found
    taken = {tuple(words(one.text)) for one in known}
    new = [text for text in _distinct(list(second)) if tuple(words(text)) not in taken]
    scores = (recogniser.weigh(samples, new, hints=hints) if new else [] for hints in ((), (*expected.prompt, *near)))
    every = (*known, *(Hypothesis(*one) for one in zip(new, *scores, strict=True)))
    return replace(found, hypotheses=tuple(replace(one, second=second[one.text]) for one in every), rescored=True)


def unscored(written: Sequence[str], expected: Expectation) -> tuple[Hypothesis, ...]:
    """What a recogniser that cannot score has written, and the expected texts that sound most like it."""
    respelt = with_names(written[0], expected)
    texts = _distinct([*written, *respelt, *map(as_sentence, reversed(near_phrases(written[0], expected)))])
    return tuple(Hypothesis(text, written=text in written) for text in texts[:_MOST_KEPT])


def _distinct(texts: Sequence[str]) -> list[str]:
    """The first of each that has the same words."""
    found: dict[tuple[str, ...], str] = {}
    for text in texts:
        found.setdefault(tuple(words(text)), text)
    return list(found.values())
