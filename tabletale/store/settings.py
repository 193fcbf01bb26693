"""The one settings file. People write it, and the host notes in it what the table asked for aloud."""

import difflib
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, Literal

import tomlkit
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError
from tomlkit.exceptions import TOMLKitError

from engine.byob.hunting import LONGEST_TIMER, SHORTEST_TIMER
from tabletale import backends, text_files, whole_files
from tabletale.conversation.commands.screen import TEXT_SIZES
from tabletale.conversation.dialogue import Preferences
from tabletale.store.database import explained
from tabletale.text_files import TextFile

_LARGEST_FILE = 100_000


def _lower(value: object) -> object:
    return value.strip().casefold() if isinstance(value, str) else value


def _no_switch(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError
    return _lower(value)


def _one_of(names: Iterable[str], *patterns: str) -> Any:
    return Field(pattern=f"^({'|'.join([*names, *patterns])})$")


def _inline(entries: dict[str, str]) -> Any:
    """A table on one line, since every setting after a [section] would belong to that section."""
    table = tomlkit.inline_table()
    table.update(entries)
    return table


_ADDRESS = r"tcp://.+:\d+"
_Name = Annotated[str, Field(pattern=r"\w")]
_Factor = Annotated[float, BeforeValidator(_no_switch)]
_Seconds = Annotated[int, Field(ge=SHORTEST_TIMER, le=LONGEST_TIMER)]


class Settings(BaseModel):
    """Each description completes "It takes…", in an error and in a new file's comments."""

    model_config = ConfigDict(extra="forbid", frozen=True, str_strip_whitespace=True, defer_build=True)

    microphone: _Name | None = Field(None, description="part of a device's name", examples=["USB"])
    speaker: _Name | None = Field(None, description="part of a device's name", examples=["USB"])
    stt: Annotated[str, _one_of(backends.RECOGNISERS, _ADDRESS), BeforeValidator(_lower)] = Field(
        next(iter(backends.RECOGNISERS)), description=backends.offered(backends.RECOGNISERS, quote='"')
    )
    stt_model: _Name | None = Field(None, description="the folder of a Vosk model", examples=["~/vosk-model"])
    quality: Annotated[Literal["fast", "balanced", "best"], BeforeValidator(_lower)] = Field(
        "balanced", description='"fast", "balanced" or "best"'
    )
    tts: Annotated[str, _one_of(backends.SYNTHESISERS, _ADDRESS), BeforeValidator(_lower)] = Field(
        next(iter(backends.SYNTHESISERS)), description=backends.offered(backends.SYNTHESISERS, quote='"')
    )
    voice: Annotated[str, _one_of(backends.VOICES), BeforeValidator(_lower)] = Field(
        backends.DEFAULT_VOICE, description="a name that `tabletale voices` lists"
    )
    rate: _Factor = Field(1.0, ge=0.5, le=2, description="a number from 0.5 to 2, where 1 is the usual pace")
    volume: _Factor = Field(1.0, ge=0.2, le=1.4, description="a number from 0.2 to 1.4")
    detail: Annotated[Literal["brief", "normal", "full"], BeforeValidator(_lower)] = Field(
        "normal", description='"brief", "normal" or "full"'
    )
    voices: bool = Field(True, description="true to tell the players' voices apart, or false")
    wake_word: _Name = Field("Narrator", description="a word or two, in quotes")
    timer: Annotated[_Seconds | Literal["off"], BeforeValidator(_no_switch)] = Field(
        60, description=f'{SHORTEST_TIMER} to {LONGEST_TIMER} seconds, or "off"'
    )
    text_size: Annotated[int, BeforeValidator(_no_switch)] = Field(
        0, ge=TEXT_SIZES[0], le=TEXT_SIZES[-1], description="a step from -1 to 4, for the table screen's text"
    )
    high_contrast: bool = Field(False, description="true or false, for the table screen")
    pronunciations: dict[_Name, _Name] = Field(
        {}, description="names and their sounds, in braces", examples=[_inline({"Niamh": "Neeve"})]
    )

    @property
    def preferences(self) -> Preferences:
        looks, sounds = (self.text_size, self.high_contrast), tuple(self.pronunciations.items())
        return Preferences(self.rate, self.volume, self.detail, *looks, pronunciations=sounds)


def path(home: Path) -> Path:
    return home / "settings.toml"


def load(home: Path) -> Settings:
    file, document = _document(home)
    values: dict[str, Any] = {}
    for name, value in document.unwrap().items():
        if _key(name) in values:
            raise file.fault(_line_of(file, name), f"`{name}` is given twice; remove one")
        if _key(name) not in Settings.model_fields:
            raise file.fault(_line_of(file, name), _unknown(name, isinstance(value, dict)))
        values[_key(name)] = value
        try:
            Settings.model_validate({_key(name): value})
        except ValidationError as error:
            takes = Settings.model_fields[_key(name)].description
            raise file.fault(
                _line_of(file, name), f"`{name}` cannot be {str(value)[:40]!r}; it takes {takes}"
            ) from error
    return Settings.model_validate(values) if values else Settings.model_construct()


def remember(home: Path, before: Preferences, after: Preferences) -> None:
    """Changes only what changed, and keeps the rest of the file as it was written."""
    _, document = _document(home)
    for field in ("pace", "volume", "detail", "text_size", "high_contrast"):
        key = "rate" if field == "pace" else field
        if getattr(before, field) != getattr(after, field):
            document[next((name for name in document if _key(name) == key), key)] = getattr(after, field)
    if before.pronunciations != after.pronunciations:
        key = next((name for name in document if _key(name) == "pronunciations"), "pronunciations")
        document[key] = _inline(dict(after.pronunciations))
    _write(home, document.as_string())


def create(home: Path) -> None:
    """Every setting as a comment, to be uncommented."""
    lines = [
        f"# It takes {field.description}.\n# {tomlkit.dumps({name: (field.examples or [field.default])[0]})}"
        for name, field in Settings.model_fields.items()
    ]
    _write(home, "\n".join(lines))


def _write(home: Path, text: str) -> None:
    with explained(path(home)):
        home.mkdir(parents=True, exist_ok=True)
        whole_files.write(path(home), text)


def _document(home: Path) -> tuple[TextFile, tomlkit.TOMLDocument]:
    file = text_files.read(path(home), _LARGEST_FILE) if path(home).exists() else TextFile(path(home), "")
    text = re.sub(r"(?m)(= *)[“‘„](.*)[”’“]", r'\1"\2"', file.text)
    # A Windows path in double quotes: read as escapes, "C:\new" would hold a line break.
    text = re.sub(r"""(?m)(= *)"([A-Za-z]:\\[^\\"'][^"']*)\"""", r"\1'\2'", text)
    try:
        return file, tomlkit.parse(text)
    except (TOMLKitError, RecursionError) as error:
        cause = re.sub(r" at line \d+ col \d+", "", str(error))
        advice = "write each setting once, as name = value, with text in quotes"
        raise file.fault(getattr(error, "line", None), f"it is not valid TOML ({cause}); {advice}") from error


def _key(name: str) -> str:
    return re.sub(r"[\s-]+", "_", name.strip().casefold())


def _unknown(name: str, is_section: bool) -> str:
    if is_section:
        return f"the file has no sections; remove the line [{name}]"
    near = difflib.get_close_matches(_key(name), Settings.model_fields, n=1)
    return f"`{name}` is no setting; " + (
        f"did you mean `{near[0]}`" if near else f"use {', '.join(Settings.model_fields)}"
    )


def _line_of(file: TextFile, name: str) -> int | None:
    given = re.compile(rf"""[\s\["']*{re.escape(name)}["']?\s*[=.\]]""")
    return next((at for at, line in enumerate(file.text.split("\n"), start=1) if given.match(line)), None)
