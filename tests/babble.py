"""Random things to say: mostly what the host is listening for, and now and then anything at all."""

from grammars.matching.matcher import understand
from tabletale.conversation.questions import players, scope_of

_LEAVES_THE_GAME = {"goodbye", "new_game", "another_game", "carry_on"}
_LEAVES_A_FINISHED_GAME = {*_LEAVES_THE_GAME, "classic", "democratic"}
_RARE = {"end_game", "last_round", "pause"}
_WORDS = ["rain", "Snow", "pidgin", "the end", "The End.", "Maya", "yes", "{x}", "[[a]]", "<b>", "Narrator", "ß", "2"]


def _meaning(dialogue, command):
    """A yes to "Did you mean…?" is the command that was offered."""
    offered = dialogue.aside.answers.get(command) if dialogue.aside else None
    return offered.name if offered else command


def babble(table, chance):
    """Once a game is over, words such as "the standard game" ask for another, and these tests stay in one."""
    line, dialogue = _anything(table, chance), table.host.dialogue
    over = dialogue.match and dialogue.match.state.over
    meant = understand(line, scope_of(dialogue, typed=True)).intents if over else ()
    return "Narrator, repeat" if any(intent.name in _LEAVES_A_FINISHED_GAME for intent in meant) else line


def _anything(table, chance):
    dialogue, roll = table.host.dialogue, chance.random()
    scope, names = scope_of(dialogue), list(players(dialogue))
    chance.shuffle(names)
    if roll < 0.05:
        return f"/wait {chance.choice([5, 40, 200])}"
    if roll < 0.3:
        commands = set(scope.grammar.commands) - _LEAVES_THE_GAME - (_RARE if chance.random() < 0.7 else set())
        return f"Narrator, {chance.choice(scope.grammar.commands[chance.choice(sorted(commands))].examples)}"
    bare = [name for name in scope.bare if _meaning(dialogue, name) not in _LEAVES_THE_GAME]
    if roll < 0.35 or not bare or (table.mode in ("reading", "scene") and roll < 0.8):
        return " ".join(chance.choices(_WORDS[:3], k=1) + chance.choices(_WORDS, k=chance.randrange(3)))
    return scope.grammar.example(bare[0] if chance.random() < 0.5 else chance.choice(bare), names)
