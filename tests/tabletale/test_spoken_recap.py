"""`tabletale recap` aloud, steered by voice."""

import subprocess
import time

import pytest

from tabletale.demo.voices import Voices
from tests.soundcard import sound_card
from tests.table import COMMAND

pytestmark = [pytest.mark.models, pytest.mark.soundcard]


def test_a_recap_plays_aloud_and_the_command_ends_with_it(same_page):
    same_page().say("we're ready", "Rain fell.", "Rain poured.", "pass", "yes", "end the game", "yes", "Wet").close()
    with sound_card() as card:
        result = subprocess.run(
            [*COMMAND, "recap"], env=card.environment(), input="", capture_output=True, text=True, timeout=200
        )
    lines = [line.removeprefix("Host: ") for line in result.stdout.splitlines() if line.startswith("Host: ")]
    assert (result.returncode, lines[:3]) == (0, ["Wet. By Maya, Ben and Sam.", "It was dark.", "Rain fell."]), (
        result.stderr
    )


def read_until(host, words):
    """What the host printed up to those words. If it ends first, the failure says how."""
    lines = []
    for line in host.stdout:
        lines.append(line)
        if words in line:
            return "".join(lines)
    pytest.fail(f"The host ended with {host.wait()} before {words!r}, having printed {lines}.")


def test_it_goes_on_after_a_request_and_can_be_stopped_by_voice(same_page):
    table = same_page()
    for number in range(20):
        table.say("we're ready", f"On day {number} the rain fell on the little town.", "pass", "pass", "yes")
    table.close()
    stop = Voices().say(0, "Narrator, stop.")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with (
        sound_card() as card,
        subprocess.Popen([*COMMAND, "recap"], env=card.environment() | {"PYTHONFAULTHANDLER": "1"}, **pipes) as host,
    ):
        read_until(host, "On day 0")
        host.stdin.write("Narrator, what's the score?\n")
        host.stdin.close()
        assert "Nobody has scored yet." in read_until(host, "On day 2")
        while host.poll() is None:
            card.play(stop)
            time.sleep(2)
        rest = host.stdout.read()
    assert host.returncode == 0 and "Host: On day 19" not in rest
