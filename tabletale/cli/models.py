"""`models` and `models download`."""

from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table

from tabletale import downloads, folders

app = typer.Typer()


@app.callback(invoke_without_command=True)
def models(context: typer.Context) -> None:
    """List the models, and which of them are here."""
    if context.invoked_subcommand:
        return
    table = Table("Model", "For", "Download", "State", box=None, pad_edge=False)
    for name, model in downloads.CATALOGUE.items():
        table.add_row(name, model.purpose, f"{model.size / 1e6:.0f} MB", downloads.status(name).state)
    Console(markup=False, highlight=False).print(table)
    print(f"They are kept in {folders.models()}")


@app.command()
def download(
    names: Annotated[
        list[str] | None, typer.Argument(metavar="[NAME]...", help="By default, what a game needs.")
    ] = None,
) -> None:
    """Fetch models now, and check and update the ones that are here."""
    for name in names or [name for name, model in downloads.CATALOGUE.items() if model.default]:
        downloads.ensure(name, full=True)
        print(f"{name} is ready.")
