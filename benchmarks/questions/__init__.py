"""Questions about the rules, and fitting the look-up of their answers."""
