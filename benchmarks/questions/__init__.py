"""Questions about the rules and the story, and fitting the look-up of answers."""
