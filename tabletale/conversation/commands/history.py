"""Undo and redo. Both load a state from the journal, so nothing is played twice."""

from typing import Any

from engine.rules import require
from engine.table import Erase
from grammars.intent import Intent
from tabletale.conversation.effects import Rewind
from tabletale.conversation.game import Match
from tabletale.conversation.inputs import Rewound
from tabletale.conversation.reply import Reply
from tabletale.conversation.script import Script

SCRIPT = Script()


@SCRIPT.command("undo", "redo")
def rewind(reply: Reply[Any], intent: Intent) -> None:
    reply.request(lambda request: Rewind(request, forward=intent.name == "redo"))


@SCRIPT.result(Rewound)
def _rewound(reply: Reply[Any], rewound: Rewound) -> None:
    require(rewound.state, "nothing_to_redo" if rewound.forward else "nothing_to_undo")
    before = reply.state
    reply.update_match(state=without_erased(reply.match, rewound.state))
    reply.update(aside=None, last_move=None)
    reply.changed = reply.prompting = True
    reply.say("redone" if rewound.forward else "undone", step=rewound.step)
    reply.match.game.recall(reply, before)


def without_erased(match: Match[Any], state: Any) -> Any:
    """An older state may refer to words that have since been erased."""
    erased = tuple(passage for passage, text in enumerate(match.passages) if text is None)
    return match.game.rules.apply(state, Erase(erased))[0] if erased else state
