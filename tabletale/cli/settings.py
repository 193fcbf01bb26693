"""`settings`, and the settings file as the defaults of every command's flags."""

from typing import Any

from tabletale import folders
from tabletale.store import settings as store


def settings() -> None:
    """Print the settings in force, and where their file is. Makes the file if there is none."""
    home = folders.home()
    if not store.path(home).exists():
        store.create(home)
    for name, value in store.load(home).model_dump().items():
        print(f"{name}: {'(not set)' if value is None else value}")
    print(f"Change them in {store.path(home)}")


def defaults(command: str) -> dict[str, Any]:
    """The settings as defaults for a command's flags, so that a flag wins. A resumed game keeps its own timer."""
    given = store.load(folders.home()).model_dump(
        exclude_unset=True, exclude={"timer"} if command == "resume" else None
    )
    return {name: str(value) for name, value in given.items()}
