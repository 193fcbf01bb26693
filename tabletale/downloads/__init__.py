"""Models: fetched on first use, verified, and from then on read from disk.

Every start imports this package, so the network and lock libraries load only for a download.
"""

from tabletale.downloads.catalogue import CATALOGUE, Model
from tabletale.downloads.errors import ModelUnavailableError
from tabletale.downloads.library import ensure, on_disk, on_disk_only, status
from tabletale.downloads.verification import State, Status

__all__ = [
    "CATALOGUE",
    "Model",
    "ModelUnavailableError",
    "State",
    "Status",
    "ensure",
    "on_disk",
    "on_disk_only",
    "status",
]
