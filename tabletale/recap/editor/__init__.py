"""`tabletale correct` with no flags: the story as a page, on this computer only."""
