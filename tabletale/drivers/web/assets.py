"""The pages' files, read once. A name is looked up here and never joined to a path."""

import json
from functools import cache
from html import escape
from importlib import resources
from string import Template

import segno

from grammars.data import read
from tabletale.conversation.phones import Invitation

_TYPES = {"js": "text/javascript", "css": "text/css", "svg": "image/svg+xml"}


@cache
def files() -> dict[str, tuple[str, str]]:
    """A name -> its content and media type."""
    folder = resources.files("tabletale.drivers.web") / "static"
    found = {
        file.name: (file.read_text(encoding="utf-8"), kind)
        for file in folder.iterdir()
        if (kind := _TYPES.get(file.name.rpartition(".")[2]))
    }
    return found | {"words.js": (f"export const words = {json.dumps(read('pages')['browser'])};", _TYPES["js"])}


@cache
def shell(role: str) -> str:
    template = (resources.files("tabletale.drivers.web") / "static" / "page.html").read_text(encoding="utf-8")
    return Template(template).substitute(
        {key: escape(text) for key, text in read("pages")["browser"].items()}, role=role
    )


def qr_code(invitation: Invitation) -> segno.QRCode:
    """The code follows a "#", so a browser sends it only to the route that checks it."""
    return segno.make_qr(f"http://{invitation.address}/#{invitation.code}", error="m")


@cache
def qr_picture(invitation: Invitation) -> str:
    return qr_code(invitation).svg_data_uri(border=3, light="#fff", omitsize=True)
