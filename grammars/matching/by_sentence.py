"""Where one sentence of several fits a template, and so outweighs the classifier's guess at the whole."""

from collections.abc import Sequence
from dataclasses import replace

from grammars.classifier.guessing import Guess, has_learnt
from grammars.classifier.masking import MARKS, masked
from grammars.data import word_list
from grammars.intent import Intent
from grammars.matching import variants
from grammars.matching.exact import said_in_a_clause, single, templates_for
from grammars.scope import Scope
from grammars.text.sentences import sentences
from grammars.text.words import Phrase, between_pauses, leading, original, split

_SHORTEST_CLAUSE = 3  # words


def answer(text: str, guessed: Sequence[str], scope: Scope) -> tuple[Intent, str] | None:
    """What was said with no wake word, and its own words. `guessed` is what the whole was taken for."""
    mode = scope.grammar.form(scope.question).mode
    if scope.late or mode not in ("answer", "waiting") or not split(text):
        return None
    skips = [name for name in scope.bare if name == "go_on_without" and not guessed]
    if skip := _by_pronoun(text, split(text), scope, skips):
        return replace(skip, guessed=False), original(text, between_pauses(split(text))[-1])
    questions = _questions(text, guessed, scope)
    for said, allowed in (*questions, *(_answers(text, list(guessed), scope) if mode == "answer" else ())):
        if allowed and (intent := single(templates_for(said, scope, allowed), split(said), addressed=True)):
            return intent, said
    return None


def _questions(text: str, guessed: Sequence[str], scope: Scope) -> list[tuple[str, list[str]]]:
    """ "They're all good. What was Ben's again?", and "I was laughing, what was Ben's again?"."""
    unknown = list(guessed) in ([], ["ask_rules"])
    expected = [*scope.bare, *scope.grammar.form(scope.question).also] if unknown else []
    expected += ["explain_rules"] if all(scope.grammar.commands[name].informs for name in guessed) else []
    informing = [name for name in expected if name in scope.grammar.commands and scope.grammar.commands[name].informs]
    asked = [part for part in reversed(sentences(text)) if part.endswith("?") and split(part)]
    clauses = (between_pauses(split(part))[-1] for part in asked)
    endings = [original(part, one) for part, one in zip(asked, clauses, strict=True) if len(one) >= _SHORTEST_CLAUSE]
    return [(said, informing) for said in (*asked, *endings) if said != text]


def _answers(text: str, guessed: list[str], scope: Scope) -> list[tuple[str, list[str]]]:
    parts, commands = sentences(text), scope.grammar.commands
    unasked = [name for name in scope.bare if not commands[name].answer and name != "never_mind"]
    if guessed == ["no"] and parts[1:]:  # "No, that's not the title! Wait.", and "No, I'm helping. That's everyone."
        return [(parts[0], unasked), (parts[-1], [name for name in unasked if name == "everyone_is_seated"])]
    if text.endswith("?"):  # "I don't fancy those. Can I make up my own?"
        return [(parts[-1], [name for name in unasked if commands[name].personal])] if parts[1:] else []
    if _has_second_thoughts(split(text)):
        return []
    if not guessed:
        return _before_a_reason(text, unasked, scope)
    # "That would be me. Sam only reads the paper.", but not "Me! It's Sam."
    answers = [name for name in guessed if commands[name].gives_a_reason and commands[name].answer]
    return [(parts[0], answers)] if parts[1:] and len(split(parts[-1])) > _SHORTEST_CLAUSE else []


def _before_a_reason(text: str, unasked: list[str], scope: Scope) -> list[tuple[str, list[str]]]:
    """ "Me too, a nap counts", and "Sorry, I meant Sam. The funny one." """
    allowed = [name for name in unasked if scope.grammar.commands[name].gives_a_reason]
    allowed += ["yes", "no"] if scope.grammar.form(scope.question).takes_reasons else []
    clauses = between_pauses(split(text))
    openings = *[clause for clause in clauses if _says_something(clause)][:1], clauses[0]
    return [(said, allowed) for said in (sentences(text)[0], *(original(text, clause) for clause in openings))]


def _says_something(clause: Phrase) -> bool:
    """Unlike the "No, dear," before a correction."""
    return all(leading(clause, kind) < len(clause) for kind in ("interjections", "afterthoughts"))


def _has_second_thoughts(phrase: Phrase) -> bool:
    contrasts = any(leading(clause, "contrasts") for clause in between_pauses(phrase)[1:])
    return contrasts or bool(variants.retracted(phrase))


def request(text: str, words: Phrase, guessed: Guess | None, scope: Scope) -> Intent | None:
    """What followed the wake word."""
    in_one_clause = (
        [] if guessed and guessed.sure else [name for name in scope.commands if _fits_one_clause(scope, name)]
    )
    polite = _before_its_reason(text, words, guessed, scope) if guessed else None
    return (
        polite
        or _last_sentence(text, words, guessed, scope)
        or _unknown_to_the_classifier(text, words, guessed, scope)
        or _by_pronoun(text, words, scope, in_one_clause)
    )


def _last_sentence(text: str, words: Phrase, guessed: Guess | None, scope: Scope) -> Intent | None:
    """In "No, we won't. Last round", the denial is of what the host said, and turns the guess into its opposite."""
    *before, last = sentences(original(text, words)) or [""]
    if not (guessed and guessed.command and before and leading(words, "refusals")) or len(split(last)) < 2:
        return None
    allowed = [
        name for name in scope.commands if _fits_one_clause(scope, name) and not scope.grammar.commands[name].informs
    ]
    intent = single(templates_for(last, scope, allowed), split(last), addressed=True)
    return intent if intent and intent.name != guessed.command and not intent.mentions else None


def _by_pronoun(text: str, words: Phrase, scope: Scope, allowed: Sequence[str]) -> Intent | None:
    """ "Ana's in the loo, start without her" is "start without Ana", where the classifier is not sure of the whole."""
    *before, last = between_pauses(words) or [()]
    pronouns = [word for word in last if word.plain in word_list("object_pronouns")]
    if len(pronouns) != 1 or not before or not allowed or variants.retracted(words):
        return None
    tokens = masked(text, words[: -len(last)], scope)
    names = {original(text, token.words).partition("'")[0] for token in tokens if token.text == MARKS["seats"]}
    if len(names) != 1:
        return None
    said = text[last[0].start : pronouns[0].start] + names.pop() + text[pronouns[0].end :]
    intent = single(templates_for(said, scope, allowed), split(said), addressed=True)
    return replace(intent, guessed=True) if intent and intent.mentions else None


def _before_its_reason(text: str, words: Phrase, guessed: Guess, scope: Scope) -> Intent | None:
    """In "Can you warn us? I can't see the clock", the reason makes the whole look like a question about the clock."""
    first, *reason = sentences(original(text, words)) or [""]
    if not (reason and leading(words, "requests") and guessed.command):
        return None
    informs = scope.grammar.commands[guessed.command].informs
    return single(templates_for(first, scope, scope.commands), split(first), addressed=True) if informs else None


def _unknown_to_the_classifier(text: str, words: Phrase, guessed: Guess | None, scope: Scope) -> Intent | None:
    """A command that it was not fitted on can only come out as another. A guess stands if a clause bears it out."""
    clauses = between_pauses(words)
    if len(clauses) < 2 or variants.retracted(words):
        return None
    if guessed and guessed.command and _is_borne_out(original(text, words), guessed, scope):
        return None
    allowed = [name for name in scope.commands if not has_learnt(name) and _fits_one_clause(scope, name)]
    if guessed and guessed.command == "ask_rules":  # which is its guess at any question that it does not know
        allowed += [name for name in scope.commands if _is_a_plain_question(scope, name)]
    templates = templates_for(text, scope, allowed)
    found = (single(templates, one, addressed=True) for one in reversed(clauses) if len(one) >= _SHORTEST_CLAUSE)
    return next(filter(None, found), None)


def _is_a_plain_question(scope: Scope, name: str) -> bool:
    """ "What do I do?" and "what happens next?" lean on the words around them."""
    command = scope.grammar.commands[name]
    return (command.informs or command.polite) and name not in ("help", "hang_on", "repeat", "explain_rules")


def _is_borne_out(said: str, guessed: Guess, scope: Scope) -> bool:
    answers = guessed.sure and guessed.command in scope.bare and bool(guessed.intent and guessed.intent.mentions)
    return answers or said_in_a_clause(guessed.command or "", said, scope)


def _fits_one_clause(scope: Scope, name: str) -> bool:
    """Dictated words may go on after a pause, and "call it a night" is no title."""
    command = scope.grammar.commands[name]
    return not (command.answer or command.statement or command.dictates)
