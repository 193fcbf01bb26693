"""Which speakers, rooms, noise, voices and wordings may be fitted on, and which are kept to report on.

Folders are laid out as `clips.py` describes. The `speaker` and `source` columns of their manifests say what belongs
together, and nothing that belongs together is parted. Each folder is split by itself, so naming a further one moves
nothing to the other side.
"""

import csv
import hashlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Literal, TypeVar

from benchmarks.clips import Clip, MissingClipsError

T = TypeVar("T")
Split = Literal["fit", "report"]

SPLITS: tuple[Split, ...] = ("fit", "report")
# Piper's voices. The host speaks as ljspeech, so a player who has it needs another pitch.
VOICES: dict[Split, tuple[str, ...]] = {
    "fit": ("piper-kristin", "piper-bryce"),
    "report": ("piper-john", "piper-ljspeech", "piper-norman"),
}

_PARTS = ("read", "words", "noise", "rooms")
_LARGE_SET = 30  # speakers. Such a set gives two in three to `report`, where rare mistakes need hours to show


@dataclass(frozen=True)
class Recording(Clip):
    part: str = ""  # the folder that it is in
    kind: str = ""  # its data set, such as "libri", or for noise what it is, such as "laugh"
    speaker: str = ""  # or the building of a room; several are parted by commas


def wordings(written: Sequence[T], split: Split) -> list[T]:
    """Every other one, so that a wording added at the end moves none."""
    return list(written[SPLITS.index(split) :: 2])


@dataclass(frozen=True)
class Recordings:
    """One side of the split. Each method raises MissingClipsError where it would return nothing, but for `words`."""

    folders: tuple[Path, ...]
    split: Split

    def read(self, kind: str = "") -> list[Recording]:
        return self._needed("read", kind)

    def readers(self) -> dict[str, list[Recording]]:
        """Each speaker's sentences."""
        found = defaultdict(list)
        for one in self.read():
            found[one.speaker].append(one)
        return dict(found)

    def words(self) -> list[Recording]:
        return [one for one in self._all if one.part == "words"]

    def noise(self, kind: str = "") -> list[Recording]:
        """Kinds are "talk", "babble", "laugh", "cough" and so on."""
        return self._needed("noise", kind)

    def rooms(self) -> list[Recording]:
        return self._needed("rooms", "")

    def _needed(self, part: str, kind: str) -> list[Recording]:
        if found := [one for one in self._all if one.part == part and kind in ("", one.kind)]:
            return found
        raise MissingClipsError(
            f"The {self.split} split of {', '.join(map(str, self.folders))} has no {part}/{kind}*. "
            f"{part}/manifest.tsv must list some from at least two speakers or places."
        )

    @cached_property
    def _all(self) -> list[Recording]:
        sides: dict[str, Split] = {}  # a speaker who is in two folders stays where the first put them
        found = []
        for listed in (one for folder in self.folders for one in _sets(folder)):
            groups = _groups(listed)
            turns: tuple[Split, ...] = ("report", "fit", "report") if len(groups) >= _LARGE_SET else ("report", "fit")
            for at, names in enumerate(groups):
                side = next((sides[name] for name in sorted(names) if name in sides), turns[at % len(turns)])
                sides = dict.fromkeys(names, side) | sides
            found += [one for one in listed if all(sides[name] == self.split for name in _names(one))]
        return found


def _sets(folder: Path) -> Iterator[list[Recording]]:
    """Each is split by itself, so that both sides get their share of it."""
    for part in _PARTS:
        if (manifest := folder / part / "manifest.tsv").is_file():
            kinds = defaultdict(list)
            with manifest.open(encoding="utf-8", newline="") as lines:
                for row in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE):
                    recording = _recording(manifest, row)
                    kinds[recording.kind].append(recording)
            yield from kinds.values()


def _recording(manifest: Path, row: dict[str, str]) -> Recording:
    if not (name := row.get("file")):
        raise MissingClipsError(f"{manifest} has a line with nothing in the column `file`.")
    part, speaker = manifest.parent.name, row.get("speaker") or ""
    if part == "rooms" and not speaker and "/" in (source := row.get("source") or ""):
        speaker = PurePosixPath(source).parent.name
    pieces = Path(name).stem.split("_")
    kind = "" if part == "rooms" else pieces[part == "words" and len(pieces) > 1]
    return Recording(
        manifest.parent / name, row.get("text") or "", part, kind, name if speaker in ("", "unknown") else speaker
    )


def _names(recording: Recording) -> set[str]:
    return set(recording.speaker.split(","))


def _groups(recordings: Sequence[Recording]) -> list[set[str]]:
    """People who share a recording stay together. The order is shuffled, and the same every time."""
    groups: list[set[str]] = []
    for names in map(_names, recordings):
        joined = names.union(*(group for group in groups if group & names))
        groups = [*(group for group in groups if not group & names), joined]
    return sorted(groups, key=lambda group: hashlib.sha256(min(group).encode()).digest())
