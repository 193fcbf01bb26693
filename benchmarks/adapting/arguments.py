"""The flags that the fitting of every adapter takes."""

from argparse import ArgumentParser
from pathlib import Path


def parser_for(package: str, doc: str, examples: int) -> ArgumentParser:
    parser = ArgumentParser(prog=f"python -m {package}", description=doc.splitlines()[0])
    add = parser.add_argument
    add("folders", nargs="+", type=Path, metavar="DIR", help="holds read/, noise/ and rooms/, with their manifests")
    add("--untranscribed", type=Path, required=True, metavar="FOLDER", help="clear speech, as .flac files")
    add("--checkpoint", type=Path, required=True, metavar="FOLDER", help="the model's files, as they are published")
    add("--out", type=Path, required=True, metavar="FILE")
    add("--examples", type=int, default=examples, metavar="N")
    return parser
