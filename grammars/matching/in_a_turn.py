"""Words for the host that come in somebody's turn to read or tell."""

from grammars.data import word_list
from grammars.intent import Intent
from grammars.matching.exact import single, templates_for
from grammars.matching.matcher import as_a_whole
from grammars.scope import Scope
from grammars.text.lead_ins import has_speech
from grammars.text.sentences import sentences
from grammars.text.words import between_pauses, has_quotation_marks, leading, original, plain, plain_words, split


def call_after_story(text: str, scope: Scope) -> tuple[str, str] | None:
    """Parts "She hid. Narrator, what's the score?" where the call begins. In quotation marks it is the story's."""
    parts = sentences(text) if scope.story and not has_quotation_marks(text) else []
    for at in range(1, len(parts)):
        call = " ".join(parts[at:])
        if [plain(clause) for clause in between_pauses(split(call))[:1]] == [plain_words(scope.wake_word)]:
            understood = as_a_whole(call, split(call), scope)
            if understood.intents or (understood.guess and understood.guess.intent):
                return " ".join(parts[:at]), call
    return None


def request_in_talk(text: str, scope: Scope) -> Intent | None:
    """What a remark in somebody's turn to read asks of the host: "She's on the phone, skip her". Only by a template."""
    allowed = [name for name in scope.grammar.form(scope.dictating).in_talk if name in scope.grammar.commands]
    templates, phrase = templates_for(text, scope, allowed), split(text)
    spans = [phrase, *map(split, sentences(text)), *between_pauses(phrase)] if allowed else []
    said = filter(None, (single(templates, span, addressed=True) for span in spans))
    found = (one for one in said if not (one.name == "reassign" and one.doubt))  # "That's mine" closes a reading
    return min(found, key=lambda intent: intent.name == "hang_on", default=None)  # that is often only the reason


def asks_politely(text: str, scope: Scope, surely: bool) -> bool:
    """ "Can you come back to me" is seldom in a story, where "come back to me" and "hang on" often are.

    `surely` is for words that otherwise read as story. Only a request to read later counts then, and not a character's.
    """
    phrase = split(text)
    polite = (original(text, clause) for clause in between_pauses(phrase) if leading(clause, "requests"))
    asked = [request.name for clause in polite if (request := request_in_talk(clause, scope))]
    return "read_later" in asked and not (has_speech(phrase) or has_quotation_marks(text)) if surely else bool(asked)


def is_unlike_story(text: str, scope: Scope) -> bool:
    """A second "we're ready", one request after another, or for a title "What do you think? You choose"."""
    form, parts = scope.grammar.form(scope.dictating), sentences(text)
    if form.names_it:
        confers = any(plain(clause) in word_list("asking_the_table") for clause in between_pauses(split(text)))
        return confers or plain_words(text) in word_list("no_titles") or any(part.endswith("?") for part in parts[:-1])
    if len(parts) > 1 and all(request_in_talk(part, scope) for part in parts):
        return True
    templates = templates_for(text, scope, form.unlike_story)
    spans = dict.fromkeys((text, *parts))
    return bool(form.unlike_story) and any(single(templates, split(span), addressed=False) for span in spans)
