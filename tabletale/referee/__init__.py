"""Proposes which of a round's sentences say the same thing. The table has the last word.

Importing this package is cheap: numpy, onnxruntime and the models load when a referee is made.
"""

from tabletale.referee.lazy import LazyReferee
from tabletale.referee.referee import MODELS, Referee, load

__all__ = ["MODELS", "LazyReferee", "Referee", "load"]
