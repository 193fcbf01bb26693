"""Adapts Whisper's encoder to rooms, accents and children. The decoder, which knows the language, stays as it is."""
