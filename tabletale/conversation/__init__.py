"""The conversation: `step(dialogue, input) -> (dialogue, effects)`, with no I/O and no clock.

The open question follows from the game's state, so undo and resume need nothing but a state. A command's handler
plays moves and says lines through a `Reply`; afterwards `step` saves, asks whatever is now open, and listens.
`commands/` holds what every game can say. A game adds a `Script` of its own steps, and a line in `games/`.
"""
