"""Fetching and unpacking the Vosk model, from a server on loopback."""

import hashlib
import io
import stat
import threading
import zipfile
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tabletale.downloads import CATALOGUE, ModelUnavailableError, State, ensure, on_disk_only, status
from tests import networks

FILES = {name: hashlib.shake_128(name.encode()).digest(40_000) for name in CATALOGUE["vosk"].archive.needs}
MODEL = {f"model-0.1/{name}": content for name, content in FILES.items()}


def zipped(entries):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in {"model-0.1/": b"", **entries}.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def link(name):
    entry = zipfile.ZipInfo(name)
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        site, start = self.server, int(self.headers.get("Range", "bytes=0-")[6:-1])
        site.starts.append(start)
        if start >= len(site.body):
            return self.send_error(416)
        self.send_response(206 if start else 200)
        self.send_header("Content-Length", str(len(site.body) - start))
        if start:
            self.send_header("Content-Range", f"bytes {start}-{len(site.body) - 1}/{len(site.body)}")
        self.end_headers()
        self.wfile.write(site.body[start : site.stops_at])
        return None

    def log_message(self, *_):
        """Keeps standard error for what the download itself prints."""


@pytest.fixture(autouse=True)
def site(tmp_path, monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.body, server.stops_at, server.starts = zipped(MODEL), None, []
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("TABLETALE_VOSK_URL", f"http://127.0.0.1:{server.server_port}/model.zip")
        monkeypatch.setenv("TABLETALE_MODELS", str(tmp_path / "models"))
        networks.start_afresh(monkeypatch)
        monkeypatch.delenv("HF_HUB_OFFLINE", raising=False)
        yield server
        server.shutdown()


def assert_installed():
    folder = ensure("vosk", full=True)
    assert {name: (folder / name).read_bytes() for name in FILES} == FILES
    assert not list(folder.parent.rglob("*.zip"))


def refusal():
    with pytest.raises(ModelUnavailableError) as caught:
        ensure("vosk")
    assert status("vosk").state is State.MISSING
    assert ". " not in str(caught.value)
    return str(caught.value)


def limit(monkeypatch, **limits):
    model = CATALOGUE["vosk"]
    monkeypatch.setitem(CATALOGUE, "vosk", replace(model, archive=replace(model.archive, **limits)))


def test_it_is_fetched_once(site):
    assert_installed()
    assert_installed()
    assert site.starts == [0]


def test_a_broken_download_is_resumed(site):
    site.stops_at = 65_536
    assert "cannot be reached" in refusal()
    site.stops_at, site.starts = None, []
    assert_installed()
    assert site.starts == [65_536]


def test_half_of_an_older_archive_is_thrown_away(site):
    site.body, site.stops_at = zipped({name: content[::-1] for name, content in MODEL.items()}), 65_536
    refusal()
    site.body, site.stops_at, site.starts = zipped(MODEL), None, []
    assert_installed()
    assert site.starts == [65_536, 0]


def test_damage_deep_in_the_folder_is_found_and_mended():
    (ensure("vosk") / "graph/Gr.fst").write_bytes(b"short")
    assert "graph/Gr.fst has 5 bytes" in status("vosk").fault
    assert_installed()


@pytest.mark.parametrize(
    "name", ["../escaped", "model-0.1/../../escaped", "{tmp}/escaped", "model-0.1/..\\escaped", "model-0.1/C:escaped"]
)
def test_no_path_leaves_the_folder(site, tmp_path, name):
    site.body = zipped({**MODEL, name.format(tmp=tmp_path): b"x"})
    assert "unsafe path" in refusal()
    assert not list(tmp_path.rglob("*escaped"))


@pytest.mark.parametrize(
    ("body", "fault"),
    [
        (zipped({**MODEL, link("model-0.1/shortcut"): b".."}), "a link"),
        (zipped({**MODEL, "other/file": b""}), "exactly one folder"),
        (zipped({**MODEL, "model-0.1/am": b""}), "not a sound zip"),
        (zipped({"model-0.1/README": b""}), "lacks am/final.mdl"),
        (zipped({**MODEL, **{f"model-0.1/{number}": b"" for number in range(500)}}), "too much"),
        (zipped(MODEL).replace(FILES["graph/Gr.fst"][500:510], bytes(10)), "not a sound zip"),
        (b"<html>Log in to use this network</html>", "not a sound zip"),
    ],
    ids=["link", "two folders", "file for folder", "no model", "many files", "flipped bytes", "web page"],
)
def test_what_is_not_the_model_is_refused(site, body, fault):
    site.body = body
    assert fault in refusal()


def test_the_download_is_bounded(monkeypatch):
    limit(monkeypatch, most_bytes=10_000)
    assert "or over" in refusal()


def test_the_unpacked_size_is_bounded(site, monkeypatch):
    limit(monkeypatch, most_unpacked_bytes=1_000_000)
    site.body = zipped({**MODEL, "model-0.1/zeros": bytes(2_000_000)})
    assert "too much" in refusal()


def test_a_wrong_mirror_is_named(monkeypatch):
    monkeypatch.setenv("TABLETALE_VOSK_URL", "model.zip")
    assert "TABLETALE_VOSK_URL is not a web address" in refusal()


def test_nothing_is_fetched_where_only_the_disk_may_be_used(site):
    with on_disk_only():
        assert "models download vosk" in refusal()
    assert not site.starts
    assert_installed()
