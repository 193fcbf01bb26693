"""Matching by templates alone: one command, several in a breath, or one with a misheard word."""

from collections.abc import Iterable
from dataclasses import replace

from grammars.intent import Intent
from grammars.matching import variants
from grammars.matching.catalogue import still_standing
from grammars.matching.templates import Templates
from grammars.scope import Scope
from grammars.text.words import Phrase, between_pauses, leading, split

LONGEST_COMMAND = 45  # words: enough to put ten players in groups
_ALL_AND_ONE = {"call_everyone", "call"}  # "Everybody's ready, all set" is one command


def templates_for(text: str, scope: Scope, allowed: Iterable[str]) -> Templates:
    return Templates(scope.grammar, scope.catalogues, text, {*allowed}, scope.bare)


def exact(templates: Templates, phrase: Phrase, addressed: bool) -> tuple[Intent, ...]:
    if len(phrase) > LONGEST_COMMAND:
        return ()
    for attempt in (*variants.second_thoughts(phrase), phrase):
        if intent := single(templates, attempt, addressed):
            return (_with_earlier(templates, intent, phrase, attempt, addressed),)
    return _chain(templates, phrase, addressed)


def _with_earlier(templates: Templates, intent: Intent, phrase: Phrase, last: Phrase, addressed: bool) -> Intent:
    """A second thought that is a whole command by itself may still replace only part of a list."""
    if last == phrase or last != phrase[-len(last) :]:
        return intent
    turn = next((at for at in range(1, len(phrase)) if variants.second_thought(phrase, at)), None)
    first = single(templates, phrase[:turn], addressed) if turn else None
    for slot, (earlier, *_) in first.mentions.items() if first else ():
        if (kind := templates.grammar.slots[slot])["takes"] == "list" and slot in intent.mentions:
            [later] = intent.mentions[slot]
            standing = still_standing(templates.catalogues[kind["of"]], earlier, later, last)
            intent = replace(intent, mentions={**intent.mentions, slot: ((*standing, *later),)})
    return intent


def single(templates: Templates, phrase: Phrase, addressed: bool) -> Intent | None:
    """One command. The "no" of "No, that'll do" or "No, carry on" is the answer, and must not be dropped as filler."""
    fitting = next(filter(templates.best, variants.unpadded(phrase, addressed)), None)
    intent = templates.best(fitting) if fitting else None
    if fitting and intent and "text" in intent.texts and templates.grammar.commands[intent.name].dictates:
        intent = templates.best(_to_the_next_pause(fitting, phrase)) or intent
    intent = (fitting and _for_the_speaker(templates, fitting, phrase)) or intent
    hides_a_no = intent and (intent.name == "yes" or (intent.name == "resume" and "no" in templates.expected))
    return None if hides_a_no and leading(phrase, "refusals") and phrase[0].pause else intent


def _for_the_speaker(templates: Templates, fitting: Phrase, phrase: Phrase) -> Intent | None:
    """ "For me" is padding in "repeat that for me", and all the difference in "no clock for me"."""
    rest = phrase[phrase.index(fitting[-1]) + 1 :] if fitting[-1] in phrase else ()
    intent = templates.best((*fitting, *rest[:size])) if (size := leading(rest, "for_oneself")) else None
    named = intent.mentions.get("name", ()) if intent else ()
    return intent if any(one.myself for group in named for one in group) else None


def said_in_a_clause(command: str, text: str, scope: Scope) -> bool:
    templates = templates_for(text, scope, (command,))
    return any(single(templates, clause, addressed=False) for clause in between_pauses(split(text)))


def _to_the_next_pause(part: Phrase, phrase: Phrase) -> Phrase:
    """The "here now" of "my sentence is nobody lives here now" would be padding after any other command."""
    start = end = phrase.index(part[-1]) + 1
    while end < len(phrase) and not phrase[end - 1].pause and not leading(phrase[end:], "courtesies"):
        end += 1
    return (*part, *phrase[start:end])


def _chain(templates: Templates, phrase: Phrase, addressed: bool) -> tuple[Intent, ...]:
    """Several corrections in one breath, or one command said twice ("Ready, we're ready")."""
    commands = templates.grammar.commands
    tried: dict[Phrase, tuple[Intent, ...]] = {}

    def read(words: Phrase) -> tuple[Intent, ...]:
        if words not in tried:
            whole = single(templates, words, addressed)
            tried[words] = (whole,) if whole else in_parts(words)
        return tried[words]

    def in_parts(words: Phrase) -> tuple[Intent, ...]:
        for head, tail in variants.clauses(words):
            first = single(templates, head, addressed)
            rest = read(tail) if first else ()
            if first and rest == (first,):
                return rest
            if first and len(rest) == 1 and {first.name, rest[0].name} == _ALL_AND_ONE:
                return (first,) if first.name == "call_everyone" else rest
            if first and rest and rest[0].name in commands[first.name].leads_to:
                return (first, *rest)
            if first and rest and all(commands[intent.name].chains for intent in (first, *rest)):
                return (first, *rest)
        return ()

    return in_parts(phrase)


def near_misses(templates: Templates, request: Phrase) -> tuple[Intent, ...]:
    """The likeliest command, or two where they are as likely as each other."""
    barest = variants.barest(request)
    best: dict[str, tuple[float, Intent]] = {}
    for phrase, likeness in variants.mended(barest, templates.grammar.vocabulary):
        intent = templates.best(phrase)
        if intent and not intent.texts and likeness > best.get(intent.name, (0.0,))[0]:
            best[intent.name] = likeness, replace(intent, guessed=True)
    ranked = sorted(best.values(), key=lambda found: -found[0])[:2]
    return tuple(intent for likeness, intent in ranked if likeness > ranked[0][0] - 3)
