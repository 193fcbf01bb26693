struck.later: "I've dropped {name}'s. {name} reads again in a moment."
