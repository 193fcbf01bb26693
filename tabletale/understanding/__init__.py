"""Decides whether an utterance was a command, story or table talk. See docs/developers/understanding.md."""
