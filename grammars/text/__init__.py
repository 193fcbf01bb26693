"""Plain words, sentences, stems, numbers and names, whatever the game."""
