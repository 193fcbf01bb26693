"""An answer and a request in one breath: "The first one, and what's the score?"."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from grammars.classifier.guessing import guess
from grammars.data import word_list
from grammars.intent import Intent
from grammars.matching import variants
from grammars.matching.exact import single, templates_for
from grammars.matching.mood import mood
from grammars.scope import Scope
from grammars.text.names import looks_misheard
from grammars.text.words import Phrase, leading, original, plain, split

_LONGEST = 25  # words


@dataclass(frozen=True)
class _Half:
    text: str
    scope: Scope

    def fits(self, allowed: Sequence[str]) -> Intent | None:
        """A question can only be a command that informs, or one that people ask for."""
        phrase, commands = split(self.text), self.scope.grammar.commands
        if mood(self.text, phrase) == "question":
            allowed = [name for name in allowed if commands[name].informs]
        found = single(templates_for(self.text, self.scope, allowed), phrase, addressed=True) if allowed else None
        names = found and found.name == "join" and not looks_misheard(found.texts["newcomers"])
        return found if found and (names or not found.texts) else None

    def polite_request(self, allowed: Sequence[str]) -> Intent | None:
        phrase = split(self.text)
        guessed = guess(self.text, phrase, self.scope, "addressed") if leading(phrase, "asking_for") else None
        moves = [name for name in allowed if not self.scope.grammar.commands[name].informs]  # whose bar is higher
        return guessed.intent if guessed and guessed.sure and guessed.command in moves else None


def find(
    text: str, words: Phrase, scope: Scope, called: bool, answer: Callable[[str], Intent | None]
) -> tuple[Intent, ...]:
    """With no wake word, one half must answer the open question. `answer` reads a half as if it were said alone."""
    if scope.story or scope.late or len(words) > _LONGEST or variants.retracted(words):
        return ()
    others = [name for name in scope.commands if name not in scope.bare and _may_come_along(name, scope)]
    for head, tail in _halves(text, words):
        first, second = _Half(head, scope), _Half(tail, scope)
        if closing := second.fits(scope.bare):
            # "Yes, and what was Ben's?" is still about the question, and "Yes, and Sam too" is one answer.
            moves_on = scope.grammar.commands[closing.name].statement
            return (opening, closing) if moves_on and (opening := first.fits(others)) else ()
        if (closing := second.fits(others) or second.polite_request(others)) and (
            opening := (first.fits(others) if called else None) or answer(head)
        ):
            return (opening, closing) if _may_come_along(opening.name, scope) else ()
    return ()


def _may_come_along(name: str, scope: Scope) -> bool:
    """What erases, ends or takes back is too weighty to be found in half a sentence."""
    command = scope.grammar.commands[name]
    weighty = command.erases or command.leaves or command.confirms or command.careful or command.dictates
    return not (weighty or name in ("undo", "redo", "hang_on", "never_mind", "stop", "repeat"))


def _halves(text: str, words: Phrase) -> Iterator[tuple[str, str]]:
    """The "okay" of "Okay, and what's the score?" answers nothing."""
    for at in range(1, len(words) - 1):
        head, tail = words[:at], words[at + 1 :]
        if words[at].plain == word_list("joiners")[0] and plain(head) not in word_list("only_padding"):
            yield original(text, head), text[tail[0].start :]
