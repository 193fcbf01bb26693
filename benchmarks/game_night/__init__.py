"""Whole games, played by simulated people through the real hearing path, and scored by how often they correct the host.

The voice driver runs with all its threads, on a clock that stands still while anything computes (`clock.py`), so the
counts repeat however busy the machine is. The second listening therefore takes no time.
The babble never stops, and a recorded meeting fills each wait. `players.py`
says how often people heckle, laugh and answer at once.

Players see the host's lines and the game's state, as on the table screen. Each of these is one correction:

- A command gets no reply in 4 s, or is not understood. It is said more slowly, then as the manual has it, then typed.
- The host asks for a name again, or asks something that nobody wanted, such as whether a reading was one.
- A command or table talk makes a wrong move. Each "undo" that it takes counts.
- A reading gets no reply in 6 s. It is read again, and typed after three tries.
- A reading has a word error over 50%, or is somebody else's talk. It is dropped and read again.
- The referee groups unrelated sentences.

A wrong move is unannounced if the host says nothing after it, or takes talk as a reading without saying the words. In
word error, a typed reading counts as not heard. A seat's commands are not in its reader's voice, nobody interrupts the
host on purpose, and the lobby is skipped.
"""
