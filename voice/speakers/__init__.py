"""Whose voice it is, from the sound alone. It needs no recogniser and no download."""
