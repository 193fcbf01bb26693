"""A file is written whole or not at all."""

import subprocess
import sys

import pytest

from tabletale import whole_files

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs links, rights and limits on a file's size")


def test_a_failure_leaves_the_old_file_and_nothing_else(tmp_path):
    whole_files.write(path := tmp_path / "a.txt", "old")
    with pytest.raises(KeyboardInterrupt), whole_files.drafting(path) as draft:
        draft.write_text("half")
        draft.with_suffix(".more").write_text("half")
        raise KeyboardInterrupt
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "old")


def test_a_name_taken_meanwhile_is_not_replaced(tmp_path):
    with pytest.raises(FileExistsError), whole_files.drafting(path := tmp_path / "a.txt", replace=False) as draft:
        draft.write_text("ours")
        path.write_text("theirs")
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "theirs")


@posix
def test_a_replaced_file_keeps_its_rights_and_its_links(tmp_path):
    (path := tmp_path / "a.txt").touch(mode=0o600)
    (link := tmp_path / "b.txt").symlink_to(path)
    whole_files.write(link, "café")
    assert (link.is_symlink(), path.read_bytes(), path.stat().st_mode & 0o777) == (True, "café".encode(), 0o600)


@posix
@pytest.mark.parametrize("ending", ["yaml", "csv"])
def test_an_export_without_room_leaves_the_old_deck(tmp_path, ending):
    (path := tmp_path / f"town.{ending}").write_text("old")
    script = (
        "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (4000, 4000))\n"
        "from tabletale.__main__ import main; main()"
    )
    command = [sys.executable, "-Bc", script, "deck", "export", "smalltown", "--force", "--out", str(path)]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 2 and "cannot be written" in result.stderr and "Traceback" not in result.stderr
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "old")
