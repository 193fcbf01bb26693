"""Who has the floor, and where a turn begins and ends."""
