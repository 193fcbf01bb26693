"""Requests with no wake word that the moment shows to be for the host. Only a template's very words count."""

from collections.abc import Sequence

from grammars.data import word_list
from grammars.intent import Intent
from grammars.matching.exact import single, templates_for
from grammars.matching.variants import retracted
from grammars.scope import Scope
from grammars.text.lead_ins import has_speech
from grammars.text.sentences import sentences
from grammars.text.words import between_pauses, has_quotation_marks, leading, original, split, without_leading

_ABOUT_ITS_VOICE = ("louder", "slower", "repeat_slowly")
_FOR_ANYBODY = ("ask_rules", "ask_story", "hang_on")
_SHORTEST = 2  # words. A lone "What?" is as likely to be about a joke


def about_what_it_said(text: str, scope: Scope) -> Intent | None:
    """For the first words after the host's own: "Could you speak up?", "What did she say?", "Who won?"."""
    commands = scope.grammar.commands
    allowed = [name for name in scope.commands if commands[name].informs and name not in _FOR_ANYBODY]
    asked = [part for part in sentences(text) if part.endswith("?")]
    found = _in_any(asked, [*allowed, *_ABOUT_ITS_VOICE], scope)
    return None if found is None or found.texts or found.doubt else found


def proposal_to_end(text: str, scope: Scope, to_the_host: bool) -> Intent | None:
    """ "Let's stop there" is about the game if it says so, or if it is said `to_the_host`."""
    phrase = split(text)
    about_the_game = any(word.plain in word_list("about_the_game") for word in phrase)
    if not (about_the_game or to_the_host) or has_quotation_marks(text) or has_speech(phrase) or retracted(phrase):
        return None
    clauses = between_pauses(phrase)
    proposed = [one for one in clauses if leading(without_leading(one, "openers"), "requests")]
    last_round = _in_any([original(text, one) for one in proposed], ["last_round"], scope)
    return last_round or _in_any([original(text, one) for one in clauses], ["stop_here"], scope)


def asks_who_is_ready(text: str, scope: Scope) -> Intent | None:
    """ "Everyone done?" or "Are you ready, Sam?", which one player asks the others."""
    parts = [original(text, clause) for clause in between_pauses(split(text))] if text.endswith("?") else []
    return _in_any(parts, ["all_ready", "you_ready"], scope)


def _in_any(parts: Sequence[str], allowed: Sequence[str], scope: Scope) -> Intent | None:
    allowed = [name for name in allowed if name in scope.grammar.commands]
    long_enough = (part for part in reversed(parts) if allowed and len(split(part)) >= _SHORTEST)
    found = (single(templates_for(part, scope, allowed), split(part), addressed=True) for part in long_enough)
    return next(filter(None, found), None)
