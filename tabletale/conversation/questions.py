"""Which question is open, and so what can be said now."""

from typing import Any

from grammars.grammar import Mode
from grammars.matching.catalogue import Catalogue, Entry
from grammars.scope import Scope
from grammars.text.names import short_forms
from tabletale.conversation.corrections import corrections, is_name
from tabletale.conversation.dialogue import Dialogue
from tabletale.conversation.game import Game, Match, Question
from tabletale.conversation.pronunciation import sound_of
from tabletale.conversation.reply import grammar_for

PAUSED = Question("paused")
COMMAND = Question("command")


def main_question(dialogue: Dialogue) -> Question:
    """The game's own open question, even if an aside has interrupted it."""
    if dialogue.match and dialogue.options.recap:
        return Question("recap")
    if dialogue.match:
        return game_question(dialogue.match)
    lobby = dialogue.lobby
    if lobby.idle:
        return Question("idle")
    if lobby.unfinished:
        return Question("resume_game")
    if lobby.game is None:
        return Question("which_game")
    if not lobby.players:
        return Question("who_plays")
    return Question("recording") if lobby.seated else Question("roster", about=lobby.players)


def game_question(match: Match[Any]) -> Question:
    if not match.state.over:
        return match.game.question(match)
    winners = match.game.winners(match.state)
    if match.state.titling:
        return Question("title", winners[0] if len(winners) == 1 else None, tuple(winners))
    return Question("over")


def behind_summons(dialogue: Dialogue) -> Question:
    if dialogue.paused:
        return PAUSED
    if dialogue.bookmark:
        return Question("recap_paused")
    return dialogue.aside.question if dialogue.aside else main_question(dialogue)


def open_question(dialogue: Dialogue) -> Question:
    return COMMAND if dialogue.summoned else behind_summons(dialogue)


def mode_of(dialogue: Dialogue, question: Question) -> Mode:
    return grammar_for(dialogue).form(question.name).mode


def story_behind_aside(dialogue: Dialogue) -> Mode | None:
    """The listening mode of a reading or scene that an aside has interrupted."""
    aside, mode = dialogue.aside, mode_of(dialogue, main_question(dialogue))
    in_front = aside and behind_summons(dialogue) == aside.question and mode_of(dialogue, aside.question) == "answer"
    return mode if in_front and mode in ("reading", "scene") else None


def scope_of(dialogue: Dialogue, typed: bool = False) -> Scope:
    grammar = grammar_for(dialogue)
    form = grammar.form(behind_summons(dialogue).name)
    bare = tuple(form.bare)
    main = grammar.form(main_question(dialogue).name)
    if dialogue.aside and not dialogue.paused:
        # People carry on with the game without answering the host, but their yes is for what it asked.
        bare += tuple(name for name in main.bare if name not in ("yes", "no", *bare))
    if dialogue.aside and not dialogue.paused and (meant := dialogue.aside.answers.get("yes")):
        bare += tuple({meant.name} & {*grammar.commands} - {*bare})  # "End the game now?" "End the game."
    objections = ("refuse_recording",) if dialogue.just_consented and dialogue.match else ()
    if dialogue.spoke_last and "no" not in bare and form.mode in ("waiting", "answer"):
        bare += objections  # a first "no" can be about nothing else, even once the host has finished
    has_book = dialogue.match and any(dialogue.book_of(seat) for seat in dialogue.match.state.present)
    return Scope(
        grammar,
        dialogue.options.wake_word,
        tuple(name for name in bare if has_book or not grammar.commands[name].needs_a_book),
        {catalogue.name: catalogue for catalogue in _catalogues(dialogue)},
        every_command=typed and form.mode in ("waiting", "answer"),
        story=form.mode in ("reading", "scene"),
        summoned=dialogue.summoned,
        objections=objections,
        question=behind_summons(dialogue).name,
        dictating=main_question(dialogue).name
        if main.mode == "reading" and main.judged and _can_read(dialogue)
        else "",
        quotes=dialogue.match.game.quotes(dialogue.match) if dialogue.match else None,
        encoder=dialogue.options.encoder,
    )


def _can_read(dialogue: Dialogue) -> bool:
    return behind_summons(dialogue) == main_question(dialogue) or story_behind_aside(dialogue) is not None


def _catalogues(dialogue: Dialogue) -> list[Catalogue]:
    choosing = main_question(dialogue).name == "which_game"  # so they have just been read out in order
    games = tuple(_game(key, game, choosing) for key, game in enumerate(dialogue.options.games.values()))
    own = dialogue.match.game.catalogues(dialogue.match) if dialogue.match else ()
    catalogues = [
        Catalogue("seats", _seats(dialogue), "seat_words", people=True, relatives=dialogue.match is not None),
        Catalogue("games", games, "game_words" if choosing else ""),
        *own,
    ]
    doubt = dialogue.aside and dialogue.aside.doubt and dialogue.aside.doubt.doubt
    if doubt:
        source = next(catalogue for catalogue in catalogues if catalogue.name == doubt.catalogue)
        catalogues.append(source.narrowed("options", doubt.keys))
    return catalogues


def _game(key: int, game: Game[Any], numbered: bool) -> Entry:
    names = game.title, *game.naming["also_called"]
    return Entry(key, names, key + 1 if numbered else None, keywords=game.naming["keywords"])


def _seats(dialogue: Dialogue) -> tuple[Entry, ...]:
    if not dialogue.match:
        return tuple(Entry(seat, _forms(name, dialogue), seat + 1) for seat, name in enumerate(dialogue.lobby.players))
    state = dialogue.match.state
    coming = [seat for seat, player in enumerate(state.seats) if player.staying and not player.present]
    return tuple(
        Entry(seat, (*_forms(state.seats[seat].name, dialogue), *state.seats[seat].aliases), number)
        for number, seat in enumerate([*state.present, *coming], start=1)
    )


def _forms(name: str, dialogue: Dialogue) -> tuple[str, ...]:
    forms = name, *short_forms(name, [other for other in dialogue.names if other != name])
    return *forms, *(sound for form in forms for sound in sound_of(dialogue, form))


def players(dialogue: Dialogue) -> tuple[str, ...]:
    return dialogue.match.players if dialogue.match else dialogue.lobby.players


def spellings(dialogue: Dialogue) -> tuple[str, ...]:
    """Names besides the players' that the recogniser should know how to spell."""
    if (match := dialogue.match) is None:
        return ()
    return (*match.game.spellings(match), *(meant for _, meant in corrections(match) if is_name(meant)))
