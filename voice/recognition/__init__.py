"""From the sound of a turn to its words."""
