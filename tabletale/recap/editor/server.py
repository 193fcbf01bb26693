"""Serves the editor on the loopback address, at a free port, until the page says that it is done."""

import os
import secrets
import socket
import sys
import threading
import webbrowser
from pathlib import Path
from typing import Self

import uvicorn

from tabletale.errors import TabletaleError
from tabletale.recap.editor import routes
from tabletale.recap.editor.story import Story
from tabletale.recap.editor.writing import Writer

_LOOPBACK = "127.0.0.1"


class Editor:
    def __init__(self, story: Story, folder: Path) -> None:
        """What the page writes goes into `folder`."""
        try:
            self._socket = socket.create_server((_LOOPBACK, 0))
        except OSError as error:
            raise TabletaleError(f"The editor cannot start ({error.strerror}); use --line and --erase.") from error
        host, token = f"{_LOOPBACK}:{self._socket.getsockname()[1]}", secrets.token_urlsafe(24)
        self.url = f"http://{host}/#{token}"  # a browser sends the fragment nowhere
        self._writer = Writer(story, folder)
        app = routes.app(story, self._writer, host, token, self._leave)
        quiet = uvicorn.Config(app, ws="none", lifespan="off", log_config=None, access_log=False, proxy_headers=False)
        self._server = uvicorn.Server(quiet)
        self._thread = threading.Thread(target=self._server.run, args=([self._socket],), name="editor", daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._leave()
        self._writer.close()
        self._thread.join(2)
        self._socket.close()

    def open_in_browser(self) -> None:
        """Opens a browser only on a desktop. Elsewhere Python would start a text browser in this terminal."""
        if sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))):
            threading.Thread(target=webbrowser.open, args=(self.url,), daemon=True).start()

    def wait(self) -> None:
        while self._thread.is_alive():
            self._thread.join(0.2)  # on Windows, Ctrl-C does not end a longer wait

    def _leave(self) -> None:
        self._server.should_exit = True
