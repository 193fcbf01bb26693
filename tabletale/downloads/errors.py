"""How a download fails."""

from tabletale.errors import TabletaleError

BY_HAND = "or copy the model in as models/README.md describes"


class ModelUnavailableError(TabletaleError):
    """A model is not on disk and could not be put there."""


class InstallError(Exception):
    """Says what went wrong and what to do. `ensure` adds the model's name."""
