"""The names and numbers that a command needs, picked from anywhere in a request."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from grammars.classifier import counts
from grammars.classifier.groups import has_several_links, separate_groups, with_myself
from grammars.classifier.masking import MARKS, NUMBER, Token, by_keyword, words_of
from grammars.classifier.second_thoughts import chosen, last_thought, not_consoled, not_denied, not_spoken_to
from grammars.data import word_list
from grammars.grammar import Command
from grammars.intent import Intent, Mention
from grammars.matching.catalogue import Catalogue, find_one, numbered, still_standing
from grammars.matching.mood import mood
from grammars.scope import Scope
from grammars.text.names import names_among_talk, names_in, same_name
from grammars.text.numbers import number
from grammars.text.words import trailing

_LARGEST_GROUP = 3  # more names are likelier to be two groups

Placed = list[tuple[int, Mention]]  # each after where it stands


def filled(name: str, text: str, tokens: list[Token], scope: Scope) -> Intent | None:
    """The intent with its slots filled. None if a slot stays empty, unless that is marked with "?"."""
    command = scope.grammar.commands[name]
    if command.fills is None and any("{" in template for template in command.templates):
        return None
    if command.statement and text.endswith("?") and mood(text, words_of(tokens)) != "request":
        return None
    if command.excepting and _leaves_some_out(tokens):
        return filled(command.excepting, text, tokens, scope)
    if command.several and len(groups := separate_groups(tokens, scope.catalogues["seats"])) > 1:
        return Intent(command.several, mentions={"groups": groups})
    if command.several and has_several_links(tokens):
        return None
    intent: Intent | None = Intent(name)
    for need in command.fills or ():
        intent = intent and _with_slot(intent, need, text, tokens, scope)
    unread = any(token.text == NUMBER and number(token.words) is None for token in tokens)
    counted = any(need.removesuffix("?") in ("count", "number", "place", "cards") for need in command.fills or ())
    return None if unread and counted else intent


def _with_slot(intent: Intent, need: str, text: str, tokens: list[Token], scope: Scope) -> Intent | None:
    slot, optional = need.removesuffix("?"), need.endswith("?")
    kind, command = scope.grammar.slots[slot], scope.grammar.commands[intent.name]
    if "of" in kind:
        catalogue = scope.catalogues[kind["of"]]
        tokens = _with_keywords(tokens, catalogue, scope)
        named = _named(catalogue, tokens, command, kind["takes"], optional)
        named = named and _share(named, slot, command.fills or ())
        if named is None or not _fits(kind["takes"], len(named), optional):
            return None
        return replace(intent, mentions={**intent.mentions, slot: (named,)}) if named else intent
    if kind["takes"] == "new_names":
        names = _newcomers(text, tokens, scope, again=intent.name == "give_names")
        return replace(intent, texts={slot: ", ".join(names) + ","}) if names else None
    found = counts.of_kind(kind["takes"], tokens, command.adds_up)
    if not _fits("one", len(found), optional):
        return None
    return replace(intent, numbers={slot: found[0]}) if found else intent


def _with_keywords(tokens: list[Token], catalogue: Catalogue, scope: Scope) -> list[Token]:
    """None counts in "I forgot my book, let's play something else". Cards have so many that one needs an "in the"."""
    if any(token.text in (*word_list("negations"), *word_list("not_that")) for token in tokens):
        return tokens

    def marked(at: int) -> Token | None:
        counts_here = catalogue.name != "cards" or trailing(words_of(tokens[:at]), "before_a_setting")
        counts_here = counts_here or all(token.words[-1].pause for token in tokens[:-1])  # "Benito, diner, party"
        counts_here = counts_here or all(
            one.text == MARKS["cards"] or by_keyword(one, catalogue, scope) for one in tokens
        )
        return by_keyword(tokens[at], catalogue, scope) if counts_here else None

    return [marked(at) or token for at, token in enumerate(tokens)]


def _newcomers(text: str, tokens: list[Token], scope: Scope, again: bool) -> list[str]:
    """`again` is for a whole list, which may go over people who are seated already."""
    seated = [] if again else [name for entry in scope.catalogues["seats"].entries for name in entry.names]
    request = text[tokens[0].words[0].start :]
    said = names_in(request) or names_among_talk(request)
    return [name for name in said if not any(same_name(name, other) for other in seated)]


def _fits(takes: str, count: int, optional: bool) -> bool:
    if count == 0:
        return optional
    return count == 1 if takes == "one" else 2 <= count <= _LARGEST_GROUP if takes == "groups" else True


def _share(named: tuple[Mention, ...], slot: str, needs: Sequence[str]) -> tuple[Mention, ...]:
    """In "Sam goes in with Maya and Ben", the first name is who moves, and the rest are the others."""
    if slot == "others":
        return named[1:]
    return named[:1] if "others?" in needs else named


def _named(
    catalogue: Catalogue, tokens: list[Token], command: Command, takes: str, optional: bool
) -> tuple[Mention, ...] | None:
    """The entries that the words name. None where they are not what the command is about."""
    tokens = with_myself(tokens) if command.chains else tokens
    found = _mentions(catalogue, tokens)
    if not found:
        return _unnamed(catalogue, tokens, myself=not (optional or command.about_others))
    if not catalogue.people and (instead := _numbered(catalogue, _after_second_thoughts(tokens, found[-1][0]))):
        return instead  # "Snowball, no wait, the clock one"
    if takes == "list" and not catalogue.people and _list_runs_on(tokens, found[-1][0]):
        return None
    if command.transfers:
        return _receiver_first(tokens, found)
    if command.excepts and not _is_an_exception(tokens, found[0][0]):
        return None
    wanted = not_consoled(tokens, not_denied(tokens, found)) or (found if command.leaves_out else [])
    kept = last_thought(tokens, wanted, after_but=takes == "one")
    kept = chosen(tokens, not_spoken_to(tokens, kept)) if takes == "one" and command.answer else kept
    earlier = [one for at, one in wanted if takes == "list" and at < kept[0][0]]
    standing = still_standing(catalogue, earlier, [one for _, one in kept], words_of(tokens))
    kept = [*(placed for placed in wanted[: len(earlier)] if placed[1] in standing), *kept]
    pair = takes == "groups" or "others?" in (command.fills or ())
    listed = takes == "list" and not catalogue.people
    kept = _one_of_a_kind(catalogue, tokens, kept) if listed else _without_needless_quotes(tokens, kept, pair)
    named = tuple(dict.fromkeys(one for _, one in kept))
    # In "give Ben's point to Sam" the two have different parts. A command that chains treats everyone alike.
    apart = catalogue.people and len(named) > 1 and not command.chains and not _in_one_list(tokens, dict(kept))
    return None if apart or not named else named


def _after_second_thoughts(tokens: list[Token], last_name: int) -> list[Token]:
    """The quotes that follow a "no wait", where that comes after every name."""
    later = last_thought(tokens, list(enumerate(tokens)))
    return [token for _, token in later if token.quoted] if later[0][0] > last_name else []


def _is_an_exception(tokens: list[Token], at: int) -> bool:
    """Sam is left out of "everyone but Sam", and not of "Sam as well, it's all of us"."""
    return any(trailing(words_of(tokens[:end]), "exceptions") for end in (at, max(at - 1, 0)))


def _leaves_some_out(tokens: list[Token]) -> bool:
    """ "Everybody except Ben and Sam had rain" makes no pair of those two."""
    first = next((at for at, token in enumerate(tokens) if token.text == MARKS["seats"] and not token.quoted), 0)
    return _is_an_exception(tokens, first) and any(token.text in word_list("all") for token in tokens[:first])


def _list_runs_on(tokens: list[Token], last: int) -> bool:
    """Whether the list goes on after its last known card, as in the misheard "Tammy, the Library and kit shapes"."""
    return any(token.text == word_list("joiners")[0] for token in tokens[last:])


def _mentions(catalogue: Catalogue, tokens: list[Token]) -> Placed:
    marked = [(at, token) for at, token in enumerate(tokens) if token.text == MARKS.get(catalogue.name)]
    quoted = [(at, Mention(catalogue.name, token.quoted)) for at, token in marked if token.quoted]
    found = [(at, find_one(catalogue, token.words)) for at, token in marked if not token.quoted]
    return sorted([*quoted, *((at, one.mention) for at, one in found if one)], key=lambda placed: placed[0])


def _without_needless_quotes(tokens: list[Token], found: Placed, pair: bool) -> Placed:
    """In "Ben and Sam both had rain" the names say it all. In "the two rain ones" each reading with it is meant."""
    names = [(at, one) for at, one in found if not tokens[at].quoted]
    if len({one for _, one in names}) > pair:
        return names
    if pair:
        each = ((at, replace(one, keys=(key,))) for at, one in found if tokens[at].quoted for key in one.keys)
        return sorted([*names, *each], key=lambda placed: placed[0])
    shared = set.intersection(*(set(one.keys) for _, one in found)) if found else set()
    return [(found[0][0], replace(found[0][1], keys=tuple(sorted(shared))))] if shared else found


def _one_of_a_kind(catalogue: Catalogue, tokens: list[Token], found: Placed) -> Placed:
    """A keyword says which Fred is meant, or adds a card of a kind that has not been named: "in the basement"."""
    kind = {entry.key: entry.kind for entry in catalogue.entries}
    hinted = {key for at, one in found if tokens[at].quoted for key in one.keys}
    kept = [
        (at, replace(one, keys=tuple(key for key in one.keys if key in hinted) or one.keys))
        for at, one in found
        if not tokens[at].quoted
    ]
    for at, one in found:
        if {kind[key] for key in one.keys}.isdisjoint(kind[key] for _, other in kept for key in other.keys):
            kept.append((at, one))
    return sorted(kept, key=lambda placed: placed[0])


def _receiver_first(tokens: list[Token], found: Placed) -> tuple[Mention, ...] | None:
    """Who is to get a point, and then who had it. The words around each name tell which is which."""

    def gives(at: int) -> int:
        before = " ".join(token.text for token in tokens[max(at - 2, 0) : at])
        after = tokens[at + 1].text if tokens[at + 1 :] else ""
        return 2 * any(f" {before}".endswith(f" {word}") for word in word_list("before_a_giver")) + (after == "is")

    if len({one.keys for _, one in found}) == 1 < len(found):  # "That was Sam's, so Sam gets it"
        return (found[0][1],) if not all(gives(at) for at, _ in found) else None
    ranked = sorted(found, key=lambda placed: gives(placed[0]))
    if len(ranked) > 2 or (len(ranked) == 2 and gives(ranked[0][0]) == gives(ranked[1][0])):
        return None
    mistaken = any(token.text in word_list("contrasts") for token in tokens)  # "you gave it to Ben, but it was Sam's"
    return None if mistaken and len(ranked) == 2 else tuple(one for _, one in ranked)


def _unnamed(catalogue: Catalogue, tokens: list[Token], myself: bool) -> tuple[Mention, ...]:
    if not catalogue.people:
        return _numbered(catalogue, tokens) if catalogue.number_words else ()
    anyone = tuple(entry.key for entry in catalogue.entries)
    meant = myself and anyone and any(token.text in word_list("myself") for token in tokens)
    return (Mention(catalogue.name, anyone, myself=True),) if meant else ()


def _in_one_list(tokens: list[Token], places: Collection[int]) -> bool:
    return all(at in places or tokens[at].text in word_list("joiners") for at in range(min(places), max(places)))


def _numbered(catalogue: Catalogue, tokens: list[Token]) -> tuple[Mention, ...]:
    """Things that were read out in order. None at all if any of the numbers is not theirs."""
    mentions = tuple(numbered(catalogue, one) for one in counts.of_kind("place", tokens, only_one=False))
    return mentions if all(mention.keys for mention in mentions) else ()
