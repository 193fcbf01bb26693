"""The classifier's guess at words, and how sure it has to be.

After the wake word the likeliest command is believed, or asked about. Without it a wrong guess would make the host
butt in, so the bar is higher. The bars were chosen on wordings that were held out of a fit.
"""

import math
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from grammars.classifier.features import features, sentence
from grammars.classifier.labels import OTHER, REMARK, STORY, Route, context, labels
from grammars.classifier.masking import MARKS, NUMBER, Token, masked, words_of
from grammars.classifier.slots import filled
from grammars.data import word_list
from grammars.grammar import Command
from grammars.intent import Intent
from grammars.matching.mood import asks_on_the_way, has_a_tag, mood
from grammars.scope import Scope
from grammars.text.denials import has_a_yes_or_no
from grammars.text.numbers import number
from grammars.text.words import (
    Phrase,
    between_pauses,
    holds,
    leading,
    original,
    plain,
    split,
    trailing,
    without_leading,
)

if TYPE_CHECKING:
    from grammars.classifier.network import Network

_SURE: dict[Route, float] = {"addressed": 0.65, "bare": 0.9, "typed": 0.93, "dictated": 0.95}
_SURE_ENOUGH_TO_ANSWER = 0.45  # after the wake word, where a wrong guess changes nothing
_WORTH_ASKING = 0.4
_MEANT_FOR_THE_HOST = 0.9
_PLAUSIBLE, _SURE_OF_A_CLAUSE = 0.1, 0.95  # of the whole, and of its first or last clause alone
_SURE_OF_A_BARE_CLAUSE = 0.99
_NEXT_BEST, _NOT_FAR_FETCHED = 0.7, 0.001  # a runner-up's share of what is left, and its own chance
_FAMILIAR = 0.5  # the share of its words that the network must know
_BORNE_OUT = 0.04  # a move's chance by its words alone. All of 590 held-out moves had more
_SHORTEST_REMARK, _LONGEST = 5, 30  # words
_LONGEST_ANSWER = 6  # words, in the shortest clause of a yes or no that has neither. None of 209 had more


@dataclass(frozen=True)
class Guess:
    command: str | None  # None where it is likelier to be something that the host cannot do
    intent: Intent | None = None  # None where the words lack a name or a number that it needs
    sure: bool = False
    for_host: bool = True  # whatever it means, it was not said to the table
    talk: float = 0.0  # of words that would be taken down: the chance that they are no story


def classify(text: str, tokens: list[Token], scope: Scope, route: Route) -> dict[str, float]:
    vector = scope.encoder.purpose(sentence(tokens, text)) if scope.encoder else None
    return _network().chances([*features(tokens, text), *context(scope, route)], vector, labels(scope, route))


def _network() -> "Network":
    from grammars.classifier.network import shipped  # numpy, which the host's first words do not wait for

    return shipped()


def has_learnt(command: str) -> bool:
    return command in _network().columns


def guess(text: str, phrase: Phrase, scope: Scope, route: Route) -> Guess | None:
    if not (scope.classify and 0 < len(phrase) <= _LONGEST):
        return None
    tokens = masked(text, phrase, scope)
    chances = classify(text, tokens, scope, route)
    unmeant, talk = chances.pop(REMARK, 0.0), 1 - chances.pop(STORY, 1.0)
    # Of words that it has never seen, the network knows only the question.
    familiar = sum(token.stem in _network().rows for token in tokens) > len(tokens) * _FAMILIAR
    unsure = Guess(None, for_host=familiar and route != "dictated" and 1 - unmeant >= _MEANT_FOR_THE_HOST, talk=talk)
    command, chance = _likeliest(chances, scope)
    if chance < _SURE[route] or command == OTHER:
        command, chance = _by_one_clause(text, phrase, scope, route, chances) or (command, chance)
    if chance < _WORTH_ASKING or (not familiar and (route != "addressed" or command == OTHER)):
        return None if route == "addressed" else unsure
    if command == OTHER:
        return unsure
    command = _for_a_moment(command, phrase, scope)
    form, asked = scope.grammar.commands[command], mood(text, phrase)
    if asked == "question" and not (form.informs or form.asked):
        return None if route == "addressed" else replace(unsure, for_host=False)
    intent = filled(form.fuller, text, tokens, scope) if form.fuller in chances else None
    intent = intent or filled(command, text, tokens, scope) or _by_quotes_alone(command, text, phrase, scope)
    other = form.akin if form.informs else form.otherwise
    intent = intent or (filled(other, text, tokens, scope) if other in chances else None)
    doubtful = _may_only_ask(command, text, phrase, scope, asked == "doubtful")
    sure = intent is not None and chance >= _bar(form, intent, route, doubtful)
    sure = sure and not _words_forbid(form, tokens, route)
    sure = sure and (route != "bare" or form.informs or not _may_be_any_talk(command, text, tokens, scope))
    return replace(unsure, command=command, intent=intent and replace(intent, guessed=True), sure=sure)


def _for_a_moment(command: str, phrase: Phrase, scope: Scope) -> str:
    """Somebody who has gone to put the kettle on has not left the game."""
    if not (briefly := scope.grammar.commands[command].for_a_moment):
        return command
    back, gone = (any(holds(plain(phrase), one) for one in word_list(kind)) for kind in ("for_a_moment", "for_good"))
    return briefly if back and not gone else command


def next_best_question(request: str, scope: Scope) -> Intent | None:
    """What else was asked, by words that looked like a question about the rules and have no answer there."""
    phrase = split(request)
    if not (scope.classify and 0 < len(phrase) <= _LONGEST):
        return None
    tokens = masked(request, phrase, scope)
    chances = classify(request, tokens, scope, "addressed")
    others = {name: chance for name, chance in chances.items() if name != "ask_rules"}
    command, chance = _likeliest(others, scope)
    form = scope.grammar.commands.get(command)
    if not (form and form.informs and chance >= max(_NEXT_BEST * sum(others.values()), _NOT_FAR_FETCHED)):
        return None
    intent = filled(command, request, tokens, scope) or (form.akin and filled(form.akin, request, tokens, scope))
    return replace(intent, guessed=True) if intent else None


def _may_only_ask(command: str, text: str, phrase: Phrase, scope: Scope, doubtful: bool) -> bool:
    """An answer to the host's question is still one with "Are you mad?" before it, or "eh?" after it."""
    if command not in scope.bare:
        return doubtful or asks_on_the_way(text, phrase)
    return doubtful and (command in ("yes", "no") or not has_a_tag(phrase))


def _words_forbid(command: Command, tokens: list[Token], route: Route) -> bool:
    """A name alone asks for nothing, "she said, we're ready" is a report, and "yes, but" is no yes.

    Nor does "I liked Ben's, but I'm not sure" choose anybody.
    """
    phrase, texts = words_of(tokens), [token.text for token in tokens]
    if texts == [MARKS["seats"]] and not command.answer:
        return True
    reporting = (clause[-2:] for clause in between_pauses(phrase)[:-1] if clause[-1].plain in word_list("speech_verbs"))
    if route != "addressed" and any(who.plain in word_list("third_persons") for who, *_ in reporting):
        return True
    if command.about_others and (trailing(phrase, "hedges") or _only_supposes(tokens)):
        return True
    return command.name == "yes" and (_has_a_reservation(phrase) or _objects(phrase))


def _only_supposes(tokens: list[Token]) -> bool:
    """ "If I give it to Sam, he wins" chooses nobody, and "If I have to choose, Sam" does."""
    clauses = [without_leading(clause, "openers") for clause in between_pauses(words_of(tokens))]
    names = {token.words[0] for token in tokens if token.text == MARKS["seats"]}
    naming = [clause for clause in clauses if names.intersection(clause)]
    return bool(naming) and all(
        leading(clause, "suppositions") or any(word.plain in word_list("leanings") for word in clause)
        for clause in naming
    )


def _may_be_any_talk(command: str, text: str, tokens: list[Token], scope: Scope) -> bool:
    """The sentence vector finds a yes or a no in many a sentence about something else."""
    clauses = between_pauses(words_of(tokens))
    plainly = has_a_yes_or_no(words_of(tokens))
    lengths = filter(None, (len(without_leading(clause, "openers")) for clause in clauses))
    if command in ("yes", "no") and not plainly and min(lengths, default=0) > _LONGEST_ANSWER:
        return True
    return classify(text, tokens, replace(scope, encoder=None), "bare").get(command, 0.0) < _BORNE_OUT


def _by_quotes_alone(command: str, text: str, phrase: Phrase, scope: Scope) -> Intent | None:
    """For a choice whose words also look like a command's, or a number: "The alarm clock, a hundred percent"."""
    if scope.quotes is None or command not in scope.bare:
        return None
    tokens = masked(text, phrase, scope, choosing=True)
    kept = [one for one in tokens if one.text != NUMBER or 0 < (number(one.words) or 0) <= len(scope.quotes.texts)]
    return filled(command, text, kept, scope) if any(one.quoted for one in tokens) else None


def _by_one_clause(
    text: str, phrase: Phrase, scope: Scope, route: Route, whole: dict[str, float]
) -> tuple[str, float] | None:
    """People add a reason or a joke before or after what they want: "Eight, he's been hoarding"."""
    clauses = between_pauses(phrase)
    command, chance = _likeliest({name: one for name, one in whole.items() if name != OTHER}, scope)
    if route == "dictated" or len(clauses) < 2 or chance < _PLAUSIBLE:
        return None
    for clause in clauses[-1:] if _goes_on_with_but(phrase) else (clauses[0], clauses[-1]):
        alone = original(text, clause)
        if route == "bare" and command in ("yes", "no") and _is_a_word_after_a_sentence(text, clause):
            continue
        own = classify(alone, masked(alone, split(alone), scope), scope, route).get(command, 0.0)
        if own >= (_SURE_OF_A_BARE_CLAUSE if route == "bare" else _SURE_OF_A_CLAUSE):
            return command, own
    return None


def _is_a_word_after_a_sentence(text: str, clause: Phrase) -> bool:
    """Such a "yes" is as likely to be a listener's as an answer to the host."""
    before = text[: clause[0].start].rstrip()
    return len(clause) == 1 and before.endswith(".") and len(split(before)) >= _SHORTEST_REMARK


def _goes_on_with_but(phrase: Phrase) -> bool:
    return any(leading(clause, "contrasts") for clause in between_pauses(phrase)[1:])


def _has_a_reservation(phrase: Phrase) -> bool:
    """ "Yes, but Ben is alone" has one, and "We'll regret it, but sure" has none."""
    buts = [clause[size:] for clause in between_pauses(phrase)[1:] if (size := leading(clause, "contrasts"))]
    return any(not rest or without_leading(rest, "agreements") or rest[-1] != phrase[-1] for rest in buts)


def _objects(phrase: Phrase) -> bool:
    """ "Hang on, what about Ben? He did too" is no yes, and "Hang on… yes" is."""
    agrees = any(leading(phrase[at:], "agreements") for at in range(len(phrase)))
    return not agrees and bool(leading(phrase, "objections")) and phrase[leading(phrase, "objections") - 1].pause


def _likeliest(chances: dict[str, float], scope: Scope) -> tuple[str, float]:
    """The likeliest command, and its chance added to that of a command with the same effect."""
    command = max(chances, key=chances.__getitem__, default=OTHER)
    akin = scope.grammar.commands[command].akin if command in scope.grammar.commands else ""
    return command, chances.get(command, 0.0) + chances.get(akin, 0.0)


def _bar(command: Command, intent: Intent, route: Route, doubtful: bool) -> float:
    if command.informs:
        return _SURE_ENOUGH_TO_ANSWER if route == "addressed" else _SURE[route]
    unclear = doubtful and not (command.asked or command.polite)
    # Asking who is meant is a chance to say no already.
    risky = (command.careful and not intent.doubt) or unclear
    return math.inf if risky and not command.confirms else _SURE[route]
