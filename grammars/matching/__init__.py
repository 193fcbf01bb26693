"""Reads words against the templates of the grammar."""
