"""Readings with stumbles in them."""
