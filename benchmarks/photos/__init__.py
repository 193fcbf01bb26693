"""How well cards and pages are read from photographs."""
