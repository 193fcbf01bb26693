"""A scanned book's later pages, which are read during play."""

import subprocess
import sys
from unittest.mock import Mock

from PIL import Image

from tabletale.conversation.inputs import BookGrew
from tabletale.drivers import terminal

LEAVING = """
import atexit, pathlib, sys, threading
from tabletale.books import pdf

content, drawing, leaving = pathlib.Path(sys.argv[1]).read_bytes(), threading.Event(), threading.Event()
assert pdf.scanned_pages(content)
render = pdf.pypdfium2.PdfPage.render

def slowly(*arguments, **more):
    drawing.set()
    leaving.wait()
    drawn = render(*arguments, **more)
    print("drawn", flush=True)
    return drawn

pdf.pypdfium2.PdfPage.render = slowly
threading.Thread(target=next, args=[pdf.pictures(content)], daemon=True).start()
drawing.wait()
atexit.register(leaving.set)
"""


def test_exit_waits_for_the_page_that_is_being_drawn(tmp_path):
    Image.effect_noise((1200, 1600), 50).save(scan := tmp_path / "scan.pdf")
    done = subprocess.run([sys.executable, "-c", LEAVING, scan], capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, "drawn\n", "")


def test_a_later_page_gives_a_script_no_listen_line(monkeypatch):
    monkeypatch.setattr(sys, "stdin", None)
    driver, inbox, page = Mock(), terminal.Inbox(), BookGrew("scan", ("It rained.",))
    inbox.put(page)
    terminal.follow_script(Mock(finished=False), driver, None, inbox)
    driver.feed.assert_called_once_with(page)
    driver.listen.assert_not_called()
