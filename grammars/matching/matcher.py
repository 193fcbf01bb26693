"""Finds the commands in a text, given the question that is open.

Without the wake word, only the open question's "bare" commands count, which are those that need no wake word. With it,
every command counts, and a misheard word can be corrected. What fits no template goes to the classifier.
"""

from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import takewhile

from grammars.classifier.guessing import Guess, guess
from grammars.classifier.labels import Route
from grammars.classifier.masking import masked
from grammars.classifier.punctuation import lacks_marks, punctuated, unpunctuated
from grammars.classifier.slots import filled
from grammars.data import word_list
from grammars.intent import Intent
from grammars.matching import by_sentence, parts, two_in_one, variants
from grammars.matching.exact import LONGEST_COMMAND, exact, near_misses, single, templates_for
from grammars.matching.introductions import introduced, with_speaker
from grammars.matching.mood import mood
from grammars.matching.wake_word import after_wake_word, without_vocative
from grammars.scope import Scope
from grammars.text import sounds
from grammars.text.lead_ins import has_speech
from grammars.text.names import looks_misheard
from grammars.text.stumbles.commands import without_stutters
from grammars.text.words import (
    Phrase,
    between_pauses,
    has_quotation_marks,
    leading,
    original,
    plain,
    plain_words,
    split,
    trailing,
    without_leading,
)

_LONGEST_NEAR_MISS = 12
_SHORTEST_CORRECTION = 4
_LONGEST_CRY = 3  # words


@dataclass(frozen=True)
class Understanding:
    addressed: bool  # it began with the wake word
    request: str  # what followed the wake word
    intents: tuple[Intent, ...] = ()  # to be done in order
    rivals: tuple[Intent, ...] = ()  # near misses too close to call
    stranger: tuple[str, str] | None = None  # a catalogue, and a name that is not in it
    guess: Guess | None = None  # what the classifier made of it, where that was not acted on
    own_words: str = ""  # the command alone, where it was found inside other talk


def understand(text: str, scope: Scope) -> Understanding:
    found = _despite_a_stutter(text, scope) or _with_any_marks(text, scope)
    return replace(found, intents=tuple(with_speaker(intent, text, scope) for intent in found.intents))


def _despite_a_stutter(text: str, scope: Scope) -> Understanding | None:
    """Only by a template, and not where the repeated word may be the players' own text, or a story's."""
    fluent, scope = without_stutters(text), replace(scope, classify=False)
    if fluent == text or len(_as_written(text, scope).intents) > 1:  # "Ana goes after Ben, Ben goes after Sam"
        return None
    found = _as_written(fluent, scope)
    with_text = [one for one in found.intents if one.texts]
    if with_text:
        return found if all(_takes_names(one, scope) for one in with_text) else None
    return found if found.intents and (found.addressed or not scope.story) else None


def _takes_names(intent: Intent, scope: Scope) -> bool:
    slots = (scope.grammar.slots[slot]["takes"] for slot in intent.texts)
    return scope.grammar.commands[intent.name].new_name or all(takes == "new_names" for takes in slots)


def _with_any_marks(text: str, scope: Scope) -> Understanding:
    """Words with no punctuation, which fit no template as they stand, are given some."""
    if not lacks_marks(text, scope):
        return _as_written(text, scope)
    plain = _as_written(text, replace(scope, classify=False))
    if plain.intents and not any(intent.guessed for intent in plain.intents):
        return plain
    found = _as_written(punctuated(text, scope), scope)
    intents = tuple(_despite_marks(intent, text, scope) for intent in found.intents)
    return replace(found, intents=intents, request=unpunctuated(found.request), own_words=unpunctuated(found.own_words))


def _despite_marks(intent: Intent, text: str, scope: Scope) -> Intent:
    """An added comma must neither erase anything unasked, nor become part of the players' words or part a name."""
    if intent.guessed and intent.texts:
        request, likeness = after_wake_word(split(text), scope.wake_word)
        tokens = masked(text, request if likeness == sounds.SAME else split(text), scope)
        return replace(filled(intent.name, text, tokens, scope) or intent, guessed=True)
    texts = {slot: unpunctuated(words) for slot, words in intent.texts.items()}
    return replace(intent, texts=texts, guessed=intent.guessed or scope.grammar.commands[intent.name].erases)


def _as_written(text: str, scope: Scope) -> Understanding:
    phrase = split(text)
    if stop := _with_a_reason(text, phrase, scope) or _in_a_telling(text, phrase, scope):
        return stop
    whole = as_a_whole(text, phrase, scope)
    if not (whole.addressed or whole.intents) and (called := _after_a_cry(text, phrase, scope)):
        return called
    if both := _in_one_breath(text, phrase, whole, scope):
        return Understanding(whole.addressed, whole.request, both)
    if whole.addressed or (scope.story and not whole.intents) or not all(intent.guessed for intent in whole.intents):
        return whole
    if found := by_sentence.answer(text, [intent.name for intent in whole.intents], scope):
        intent, said = found
        return Understanding(False, said, (intent,), own_words=said)
    # Where a part alone means the same as the whole was guessed to, the rest is talk, and must not be shown.
    inside = _inside_talk(text, phrase, scope, addressed=False)
    if inside is None or inside.addressed:  # a call by the wake word outweighs a guess
        return inside or whole
    meant = [intent.name for intent in whole.intents]
    return inside if not scope.story and meant in ([], [intent.name for intent in inside.intents]) else whole


def _in_one_breath(text: str, phrase: Phrase, whole: Understanding, scope: Scope) -> tuple[Intent, ...]:
    """Unless a template fits the whole, which a clause found after the wake word does not show."""
    words = split(whole.request)
    words = phrase[len(phrase) - len(words) :] if whole.addressed and words else phrase
    if not any(word.plain == word_list("joiners")[0] for word in words):
        return ()
    allowed = scope.commands if whole.addressed or scope.every_command else scope.bare

    def answer(said: str) -> Intent | None:
        found = _unaddressed(said, split(said), replace(scope, every_command=False)).intents
        return found[0] if len(found) == 1 and found[0].name in scope.bare else None

    both = two_in_one.find(text, words, scope, whole.addressed or scope.every_command, answer)
    return both if both and not exact(templates_for(text, scope, allowed), words, addressed=True) else ()


def _after_a_cry(text: str, phrase: Phrase, scope: Scope) -> Understanding | None:
    """The call in "Oh shoot, Narrator, I misread it". "Her dog, Narrator, barked" and a character's words are story."""
    clauses = between_pauses(phrase)
    cries = list(takewhile(lambda clause: plain(clause) != plain_words(scope.wake_word), clauses))
    name, rest, *_ = [*clauses[len(cries) :], (), ()]
    told = scope.story and (has_quotation_marks(text) or has_speech(phrase))
    if told or not (rest and _are_cries(cries)):
        return None
    call = text[name[0].start :]
    found = _as_written(call, scope) if "," in text[cries[-1][-1].end : name[0].start] else None
    return found and replace(found, own_words=found.own_words or call)


def _are_cries(clauses: list[Phrase]) -> bool:
    """Of several, each must be nothing else: "Then he died. So," holds a sentence."""
    sizes = [max(leading(clause, kind) for kind in ("interjections", "openers", "cries")) for clause in clauses]
    if len(clauses) == 1:
        return bool(sizes[0]) and len(clauses[0]) <= _LONGEST_CRY
    return bool(clauses) and sizes == list(map(len, clauses))


def _with_a_reason(text: str, phrase: Phrase, scope: Scope) -> Understanding | None:
    """Finds "change story" with a reason after it. The reason must neither cancel it nor be kept."""
    request, likeness = after_wake_word(phrase, scope.wake_word)
    first, *rest = between_pauses(request if likeness == sounds.SAME else phrase) or [()]
    if not rest or text.rstrip().endswith("?"):
        return None
    taken_back = bool(variants.retracted(phrase))
    if taken_back and (likeness == sounds.SAME or not scope.story):
        return None
    polite = likeness == sounds.SAME and bool(leading(first, "requests"))
    intent = _change_of_story(text, first, scope, addressed=polite)
    # "Not that" may be the reason too, and "can you change the story, it's Timmy" may be a correction. The host asks.
    intent = intent and replace(intent, guessed=taken_back or polite)
    words = original(text, first)
    return Understanding(likeness == sounds.SAME, words, (intent,), own_words=words) if intent else None


def _in_a_telling(text: str, phrase: Phrase, scope: Scope) -> Understanding | None:
    """Finds "change story" between other words, and "can we change the story?". A character might say either, so it
    counts as a guess, unless only a cry such as "ugh, no" came first.
    """
    if not scope.story or has_quotation_marks(text) or after_wake_word(phrase, scope.wake_word)[1] == sounds.SAME:
        return None
    clauses = between_pauses(phrase)
    for at, clause in enumerate(clauses):
        polite = bool(leading(without_leading(clause, "openers"), "requests"))
        inside = at > 0 and (at < len(clauses) - 1 or not _is_found_later(clauses[at - 1], clause, scope))
        if (polite or inside) and (intent := _change_of_story(text, clause, scope, polite)):
            told = has_speech(phrase)
            doubtful = (
                polite or told or text.rstrip().endswith("?") or variants.retracted(phrase[phrase.index(clause[0]) :])
            )
            sure = not doubtful and phrase.index(clause[0]) <= _LONGEST_CRY
            words = original(text, clause)
            return Understanding(False, words, (replace(intent, guessed=not sure),), own_words=words)
    return None


def _is_found_later(before: Phrase, last: Phrase, scope: Scope) -> bool:
    """As a sign-off or as a call, neither of which is asked about."""
    return bool(trailing(last, "sign_offs_change_story")) or plain(before) == plain_words(scope.wake_word)


def _change_of_story(text: str, clause: Phrase, scope: Scope, addressed: bool) -> Intent | None:
    anytime = [name for name, command in scope.grammar.commands.items() if command.anytime and command.erases]
    return single(templates_for(text, scope, anytime), clause, addressed) if anytime else None


def as_a_whole(text: str, phrase: Phrase, scope: Scope) -> Understanding:
    request, likeness = after_wake_word(phrase, scope.wake_word)
    if likeness >= sounds.NEAR:
        understood = _request(text, request, scope, mend=likeness >= sounds.HOMOPHONE - 5)
        # Something that only resembles the wake word needs a command after it to count.
        if likeness == sounds.SAME or understood.intents:
            return understood
    if scope.summoned and phrase:
        return _request(text, phrase, scope, mend=True)
    said = without_vocative(phrase, scope)
    understood = _unaddressed(text, said, scope)
    if not understood.intents and said != phrase and said[-1].pause:  # "Night night, Narrator"
        return called if (called := _request(text, said, scope, mend=True)).intents else understood
    return understood


def _unaddressed(text: str, phrase: Phrase, scope: Scope) -> Understanding:
    first = () if scope.story else variants.retracted(phrase)
    if first and _can_be_taken_back(_unaddressed(text, first, scope).intents):
        return Understanding(False, text, (Intent("never_mind"),) if scope.every_command else ())
    intents = _bare(text, phrase, scope)
    if _states_as_a_question(text, phrase, intents, scope):
        return Understanding(False, text)
    if intents or scope.late:
        return Understanding(False, text, intents)
    guessed = _guess_unaddressed(text, phrase, scope)
    return Understanding(
        False, text, (guessed.intent,) if guessed and guessed.sure and guessed.intent else (), guess=guessed
    )


def _bare(text: str, phrase: Phrase, scope: Scope) -> tuple[Intent, ...]:
    commands = scope.grammar.commands
    allowed = [] if scope.late else scope.commands if scope.every_command else [*scope.bare]
    allowed += scope.unasked
    if text.rstrip().endswith("?"):
        allowed = [name for name in allowed if not commands[name].statement]
    if not scope.story and mood(text, phrase) == "question":
        return _asked(text, phrase, scope, allowed)
    return exact(templates_for(text, scope, allowed), phrase, addressed=scope.every_command or not scope.story)


def _guess_unaddressed(text: str, phrase: Phrase, scope: Scope) -> Guess | None:
    """First as an answer to the open question, and then as whatever else the words could be."""
    answer = None if scope.story else _guess(text, phrase, scope, "bare")
    if answer and answer.sure:
        return answer
    if scope.dictating:
        return _guess(text, phrase, scope, "dictated")
    typed = _guess(text, phrase, scope, "typed") if scope.every_command else None
    return typed if typed and (typed.sure or typed.for_host) else answer


def _guess(text: str, phrase: Phrase, scope: Scope, route: Route) -> Guess | None:
    """The classifier's guess, unless the words forbid it: "don't undo that" looks like "undo that"."""
    guessed, barest = guess(text, phrase, scope, route), variants.barest(phrase)
    size = leading(barest, "prohibitions") if guessed else 0
    forbidden = single(templates_for(text, scope, scope.commands), barest[size:], addressed=True) if size else None
    return None if forbidden and not forbidden.doubt else guessed  # "Not me" forbids nothing


def _asked(text: str, phrase: Phrase, scope: Scope, allowed: Collection[str]) -> tuple[Intent, ...]:
    """A question is a move only where a template is that very question, as "what else is there?" is."""
    informing = [name for name in allowed if scope.grammar.commands[name].informs]
    intents = exact(templates_for(text, scope, informing), phrase, addressed=True)
    return intents or tuple(filter(None, [single(templates_for(text, scope, allowed), phrase, addressed=False)]))


def _states_as_a_question(text: str, phrase: Phrase, intents: tuple[Intent, ...], scope: Scope) -> bool:
    """Whether a statement was said as a question: "Cy gets a point?". A name alone still counts as an answer."""
    commands = [scope.grammar.commands[intent.name] for intent in intents]
    moves = any(not (command.informs or command.answer) for command in commands)
    seats, subject = scope.catalogues.get("seats"), variants.barest(phrase)[:1]
    return bool(moves and mood(text, phrase) == "doubtful" and seats and seats.spells(subject))


def _can_be_taken_back(intents: tuple[Intent, ...]) -> bool:
    """Whether a "no" after these commands cancels them. It does not cancel an answer: "yeah, no" means no."""
    return any(intent.name not in ("yes", "no") for intent in intents)


def _request(text: str, request: Phrase, scope: Scope, mend: bool) -> Understanding:
    heard = original(text, request)
    first = variants.retracted(request)
    before = _addressed(text, first, scope, mend) if first else None
    if before and (_can_be_taken_back(before.intents) or before.stranger or (before.guess and before.guess.command)):
        return Understanding(True, heard, (Intent("never_mind"),))
    if mood(text, request) == "question":
        return _question(text, request, scope, mend)
    understood = _addressed(text, request, scope, mend)
    if _states_as_a_question(text, request, understood.intents, scope):
        intent = understood.intents[0]
        return Understanding(True, heard, guess=Guess(intent.name, intent))
    return understood


def _question(text: str, request: Phrase, scope: Scope, mend: bool) -> Understanding:
    if intents := _asked(text, request, scope, scope.commands):
        return Understanding(True, original(text, request), intents)
    return _addressed(text, request, replace(scope, informing=True), mend)


def _addressed(text: str, request: Phrase, scope: Scope, mend: bool) -> Understanding:
    templates = templates_for(text, scope, scope.commands)
    heard = original(text, request)
    if intents := exact(templates, request, addressed=True):
        return Understanding(True, heard, intents)
    # The "wrong" of "that's wrong, I should have scored" stands where a name could.
    talkative = len(between_pauses(request)) > 1
    stranger = next((one for one in templates.strangers if not (talkative and looks_misheard(one[1]))), None)
    near = near_misses(templates, request) if mend and len(request) <= _LONGEST_NEAR_MISS else ()
    if len(near) == 1:
        return Understanding(True, heard, near)
    if not mend or near or not 0 < len(request) <= LONGEST_COMMAND:
        return Understanding(True, heard, rivals=near, stranger=stranger)
    guessed = _guess(text, request, scope, "addressed")
    if in_part := by_sentence.request(text, request, guessed, scope):
        return Understanding(True, heard, (in_part,))
    if guessed and guessed.sure and guessed.intent and not (stranger and guessed.intent.doubt):
        return Understanding(True, heard, (guessed.intent,))
    inside = None if stranger else _inside_talk(text, request, scope, addressed=True)
    part = inside.intents if inside else ()
    if part and guessed and guessed.command == part[0].name and _is_fuller(guessed.intent, part[0]):
        part = ()  # the rest is more of the same command, as in "I play cards one, two and nine"
    return Understanding(True, heard, part, stranger=stranger, guess=guessed)


def _is_fuller(whole: Intent | None, part: Intent) -> bool:
    """Whether the whole has a name that the part lacks, or more of its list, which could not be read."""
    return bool(whole.mentions.keys() - part.mentions.keys()) if whole else not part.many("others")


def _inside_talk(text: str, phrase: Phrase, scope: Scope, addressed: bool) -> Understanding | None:
    """The latest part that is a command in its own right, as in "we're getting snacks, pause the game"."""
    for part in parts.of(text, phrase, scope.wake_word):
        words = split(part.text)
        if not part.is_last and introduced(words, scope.catalogues["seats"]):
            continue  # "It's Ben, I don't want that" says who speaks, and not whose the last reading was
        if not addressed and after_wake_word(words, scope.wake_word)[1] >= sounds.HOMOPHONE:
            found = as_a_whole(part.text, words, scope)
            if found.addressed and found.request and _is_a_call(part, words, scope):
                return replace(found, own_words=part.text)
        else:
            allowed = [name for name in scope.commands if _stands_alone(name, part, scope, addressed)]
            intent = single(templates_for(part.text, scope, allowed), words, addressed) if allowed else None
            found = Understanding(addressed, part.text, (intent,) if intent else ())
        if found.intents:
            return replace(found, own_words=part.text)
    return None


def _is_a_call(part: parts.Part, words: Phrase, scope: Scope) -> bool:
    """A sentence that opens on "Narrator," is owed a reply, even if it fits no command."""
    return part.is_sentence and part.is_last and plain(between_pauses(words)[0]) == plain_words(scope.wake_word)


def _stands_alone(name: str, part: parts.Part, scope: Scope, addressed: bool) -> bool:
    """Without the wake word, a lone "done" or "yes" inside other talk decides nothing."""
    command = scope.grammar.commands[name]
    if addressed:
        return part.is_one_clause and not command.answer and name != "hang_on"
    if name not in scope.bare or scope.late or part.text.endswith("?"):
        return False
    if command.blurted and part.is_outburst:
        return True
    if (
        command.chains
        and part.is_sentence
        and part.is_last
        and part.size >= _SHORTEST_CORRECTION
        and not command.answer
    ):
        return True  # "Me and Nana both had a crab. Put Mum with Nana."
    return part.is_another_speakers and scope.grammar.form(scope.question).mode == "waiting"
