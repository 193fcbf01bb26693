"""The recognisers and synthesisers that can be chosen."""
