"""What is kept on disk: saved games and the settings. docs/developers/interfaces.md gives a game's format."""
