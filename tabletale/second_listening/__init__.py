"""A stronger model hears the story's words again, after the quick one has moved the game on.

Scripted play imports this package, so the libraries of sound load only with `hearing`.
"""
