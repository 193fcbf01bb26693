import pytest

from tabletale.errors import BadInputError
from tabletale.store import settings
from tests.table import json_lines, run

CLEAN = '# Ours\nwake_word = "Señor"\nrate = 1.2\ntimer = 20\n'
HUNT = ("play", "byob", "--players", "Maya,Ben,Sam", "--text", "--json")


def write(home, content):
    home.mkdir(exist_ok=True)
    settings.path(home).write_bytes(content if isinstance(content, bytes) else content.encode())
    return home


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace('"Señor"', "“Señor”").replace("20", '"20"'),
        CLEAN.replace("wake_word", "Wake-Word"),
    ],
)
def test_a_file_as_people_save_it_reads_as_the_clean_one(home, saved):
    assert settings.load(write(home, saved)) == settings.Settings(wake_word="Señor", rate=1.2, timer=20)


def test_a_windows_path_keeps_its_backslashes(home):
    assert settings.load(write(home, 'stt_model = "C:\\new\\vosk"')).stt_model == "C:\\new\\vosk"


@pytest.mark.parametrize(
    ("line", "mention"),
    [("voise = 'john'", "did you mean `voice`"), ("volume = 9", "0.2 to 1.4"), ("stt = vosk", "in quotes"),
     ("tts = 'robot'", '"piper"'), ("[audio]", "no sections"), ("volume = true", "number"), ("rate = 1", "once")],
)  # fmt: skip
def test_a_wrong_key_or_value_is_named_with_its_line(home, line, mention):
    with pytest.raises(BadInputError, match="line 5") as caught:
        settings.load(write(home, CLEAN + line + "\n"))
    assert mention in str(caught.value)


def test_flags_override_the_file(home):
    def said(*flags):
        result = run(write(home, CLEAN), *HUNT, *flags, script="one\ngot it\nSeñor, flibble\n")
        return [line["text"] for line in json_lines(result.stdout) if line["type"] == "say"]

    assert {"20 seconds on the clock.", 'I heard "flibble".'} <= set(said())
    assert said("--timer", "45", "--wake-word", "Owl")[-1] == "45 seconds on the clock."


def test_what_the_table_asks_for_is_noted_and_the_rest_is_kept(home, same_page):
    write(home, CLEAN)
    same_page().say("slower", "be brief")
    assert settings.path(home).read_text() == CLEAN.replace("1.2", "1.05") + 'detail = "brief"\n'


def test_a_new_file_lists_every_setting_and_each_works_uncommented(home):
    assert "Change them in" in run(home, "settings").stdout
    lines = [line[2:] for line in settings.path(home).read_text().splitlines() if " = " in line]
    assert settings.load(write(home, "\n".join(lines))).model_fields_set == set(settings.Settings.model_fields)
