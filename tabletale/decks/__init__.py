"""Reads and writes deck files, in the formats that the games describe. docs/decks.md gives the formats."""
