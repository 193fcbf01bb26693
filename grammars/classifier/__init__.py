"""Understands words that no template fits, by what was learnt from model-labelled wordings."""
