"""Words with no wake word that concern the host all the same: a question about the game, or about being recorded."""

from dataclasses import replace

from grammars.classifier.guessing import classify
from grammars.classifier.labels import OTHER, REMARK
from grammars.classifier.masking import masked
from grammars.data import word_list
from grammars.intent import Intent
from grammars.matching.exact import single, templates_for
from grammars.matching.matcher import understand
from grammars.matching.mood import mood
from grammars.scope import Scope
from grammars.text.lead_ins import has_speech
from grammars.text.words import between_pauses, has_quotation_marks, split

# The most that it may be chatter, as a chance. Chosen on games and remarks that were held out of the fit.
_IF_GUESSED, _IF_A_TEMPLATE_FITS = 0.005, 0.1
_LONGEST = 30  # words
_AGAINST_RECORDING = ("record_nobody", "opt_out", "opt_out_some")
_FOR_THE_TABLE = ("ask_story",)  # "Why did we give the horse a mortgage?" wants no answer


def question_about_the_game(text: str, scope: Scope) -> Intent | None:
    """What it would ask after the wake word, where that only informs, and it is surely no chatter."""
    phrase = split(text)
    asks = "?" in text or mood(text, phrase) == "question"
    if not (asks and scope.classify and scope.encoder and 0 < len(phrase) <= _LONGEST):
        return None
    chances = classify(text, masked(text, phrase, scope), scope, "typed")
    if (chatter := chances[REMARK] + chances[OTHER]) > _IF_A_TEMPLATE_FITS:
        return None
    found = understand(text, replace(scope, summoned=True))
    intent = found.intents[0] if found.intents else found.guess.intent if found.guess else None
    if intent is None or intent.doubt or intent.name in _FOR_THE_TABLE:
        return None
    sure = not intent.guessed or chatter <= _IF_GUESSED
    return intent if sure and scope.grammar.commands[intent.name].informs else None


def objection_to_recording(text: str, scope: Scope) -> Intent | None:
    """ "Oh no, please don't record us", as a guess, so that the host asks before it erases anything."""
    phrase = split(text)
    if has_quotation_marks(text) or has_speech(phrase):
        return None
    templates = templates_for(text, scope, _AGAINST_RECORDING)
    clauses, subjects = between_pauses(phrase), (*word_list("myself"), *word_list("third_persons"))
    # Across a room "please" becomes "this". But "they don't record us" asks for nothing.
    clauses = [*clauses, *(one[1:] for one in clauses if one[1:] and one[0].plain not in subjects)]
    found = next(filter(None, (single(templates, clause, addressed=True) for clause in clauses)), None)
    return found and replace(found, guessed=True)
