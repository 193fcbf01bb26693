"""Whole games in people's own words, and what a good host does at each moment of them."""
