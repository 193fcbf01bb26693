"""Downloads, against a small hub on loopback."""

import errno
import hashlib
import os
import re
import socket
import subprocess
import sys
import threading
import time
import zipfile
from collections.abc import Iterator
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from tabletale.cli import doctor
from tabletale.downloads import CATALOGUE, Model, ModelUnavailableError, State, ensure, status
from tabletale.downloads.catalogue import File, Package
from tabletale.downloads.library import on_disk_only
from tabletale.errors import BadInputError
from tests import networks

WEIGHTS = hashlib.shake_128(b"weights").digest(300_000)
SETTINGS = b'{"rate": 16000}'
COMMIT = "c0ffee" * 6 + "0123"
CHUNK = 65_536
TOY = Model(
    purpose="Testing",
    licence="None",
    repository="someone/toy",
    commit=COMMIT,
    files={
        "settings": File("settings.json", len(SETTINGS), hashlib.sha256(SETTINGS).hexdigest()),
        "deep/weights": File("toy.bin", len(WEIGHTS), hashlib.sha256(WEIGHTS).hexdigest()),
    },
)
ENSURE_TOY = f"""
from tabletale.downloads import CATALOGUE, Model, ensure
from tabletale.downloads.catalogue import File
CATALOGUE["toy"] = {TOY!r}
ensure("toy")
"""


class Hub(ThreadingHTTPServer):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.files = {"settings": SETTINGS, "deep/weights": WEIGHTS}
        self.requests: list[tuple[str, int]] = []
        self.headers_seen: set[str] = set()
        self.refusal: int | None = None
        self.busy_for = 0
        self.honours_ranges = True
        self.bytes_a_connection: int | None = None
        self.may_hang_up = threading.Event()
        self.may_hang_up.set()


class Handler(BaseHTTPRequestHandler):
    server: Hub

    def do_GET(self) -> None:
        self.server.headers_seen.update(name.lower() for name in self.headers)
        if self.server.busy_for:
            self.server.busy_for -= 1
            self.send_error(429)
        elif self.server.refusal:
            self.send_error(self.server.refusal)
        elif self.path.startswith(f"/someone/toy/resolve/{COMMIT}/"):
            # The real hub also redirects to a content server.
            self.send_response(302)
            self.send_header("Location", self.path.removeprefix(f"/someone/toy/resolve/{COMMIT}"))
            self.end_headers()
        else:
            self.send_file(self.path[1:], int(self.headers.get("Range", "bytes=0-")[6:-1]))

    def send_file(self, name: str, start: int) -> None:
        self.server.requests.append((name, start))
        start = start if self.server.honours_ranges else 0
        body = self.server.files[name][start:]
        self.send_response(206 if start else 200)
        self.send_header("Content-Length", str(len(body)))
        if start:
            self.send_header("Content-Range", f"bytes {start}-{start + len(body) - 1}/{start + len(body)}")
        self.end_headers()
        sent = body[: self.server.bytes_a_connection]
        self.wfile.write(sent)
        if sent != body:
            self.server.may_hang_up.wait(60)

    def log_message(self, format: str, *args: object) -> None:
        """Keeps standard error for what the download itself prints."""


@pytest.fixture(autouse=True)
def hub(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Iterator[Hub]:
    with Hub() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}/")
        monkeypatch.setenv("TABLETALE_MODELS", str(tmp_path / "models"))
        networks.start_afresh(monkeypatch)
        monkeypatch.delenv("HF_HUB_OFFLINE", raising=False)
        monkeypatch.setitem(CATALOGUE, "toy", TOY)
        yield server
        server.may_hang_up.set()
        server.shutdown()


def contents(folder: Path) -> dict[str, bytes]:
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def failure() -> str:
    with pytest.raises(ModelUnavailableError) as caught:
        ensure("toy")
    message = str(caught.value)
    assert message.startswith("The model toy ") and message.endswith(".")
    assert "\n" not in message and ". " not in message
    return message


def partial_weights() -> Path:
    return status("toy").folder.parent / ".downloading/toy/downloaded/toy.bin"


def start_stalled_download(hub: Hub) -> subprocess.Popen[bytes]:
    hub.bytes_a_connection = 100_000
    hub.may_hang_up.clear()
    process = subprocess.Popen([sys.executable, "-c", ENSURE_TOY])
    while not (partial_weights().exists() and partial_weights().stat().st_size == CHUNK):
        assert process.poll() is None
        time.sleep(0.01)
    hub.bytes_a_connection = None
    return process


def test_a_model_is_fetched_once_with_no_token(
    hub: Hub, capsys: pytest.CaptureFixture[str], monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setenv("HF_TOKEN", "private")
    assert status("toy").state is State.MISSING
    assert contents(ensure("toy")) == {"settings.json": SETTINGS, "toy.bin": WEIGHTS}
    printed = capsys.readouterr()
    assert not printed.out and "Downloading toy" in printed.err
    ensure("toy", full=True)
    assert hub.requests == [("settings", 0), ("deep/weights", 0)]
    assert "authorization" not in hub.headers_seen


def test_a_dropped_connection_carries_on(hub: Hub) -> None:
    hub.bytes_a_connection = 120_000
    assert contents(ensure("toy"))["toy.bin"] == WEIGHTS
    assert [start for _, start in hub.requests[1:]] == [0, CHUNK, 2 * CHUNK, 3 * CHUNK]


def test_a_killed_download_is_invisible_and_then_resumed(hub: Hub) -> None:
    process = start_stalled_download(hub)
    process.kill()
    process.wait()
    assert status("toy").state is State.MISSING
    assert contents(ensure("toy"))["toy.bin"] == WEIGHTS
    assert hub.requests[2:] == [("deep/weights", CHUNK)]


def test_two_processes_share_one_download(hub: Hub) -> None:
    first = start_stalled_download(hub)
    with subprocess.Popen([sys.executable, "-c", ENSURE_TOY], stderr=subprocess.PIPE) as second:
        assert second.stderr and b"Waiting" in second.stderr.readline()
        hub.may_hang_up.set()
        assert (first.wait(60), second.wait(60)) == (0, 0)
    assert hub.requests == [("settings", 0), ("deep/weights", 0), ("deep/weights", CHUNK)]
    assert status("toy", full=True).state is State.READY


@pytest.mark.parametrize(
    ("leftover", "honours_ranges"),
    [(WEIGHTS[:1000], False), (bytes(1000), True), (WEIGHTS + b"more", True)],
    ids=["no ranges", "wrong bytes", "too long"],
)
def test_a_part_that_cannot_be_continued_is_replaced(hub: Hub, leftover: bytes, honours_ranges: bool) -> None:
    hub.honours_ranges = honours_ranges
    partial_weights().parent.mkdir(parents=True)
    partial_weights().write_bytes(leftover)
    assert contents(ensure("toy"))["toy.bin"] == WEIGHTS


@pytest.mark.parametrize("served", [WEIGHTS[::-1], b"<p>Sign in</p>", WEIGHTS + b"!"], ids=len)
def test_the_wrong_bytes_are_never_kept(hub: Hub, served: bytes) -> None:
    hub.files["deep/weights"] = served
    assert "is not the model" in failure()
    assert status("toy").state is State.MISSING and not partial_weights().exists()


@pytest.mark.parametrize("code", [403, 404, 503])
def test_a_refusal_is_named(hub: Hub, code: int) -> None:
    hub.refusal = code
    assert f"refused it (HTTP {code})" in failure()


def test_no_network_is_one_sentence(monkeypatch: pytest.MonkeyPatch, capsys: pytest.CaptureFixture[str]) -> None:
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{not_listening.getsockname()[1]}")
        assert "connect to the network" in failure()
    assert capsys.readouterr().err.splitlines() == ["Downloading toy (0 MB, only this once)."]


@pytest.mark.parametrize("endpoint", ["mirror", "http://127.0.0.1:port"])
def test_a_malformed_endpoint_is_named(monkeypatch: pytest.MonkeyPatch, endpoint: str) -> None:
    monkeypatch.setenv("HF_ENDPOINT", endpoint)
    assert "HF_ENDPOINT" in failure()


def test_offline_mode_asks_nobody(hub: Hub, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    assert "HF_HUB_OFFLINE" in failure()
    assert hub.requests == []


def test_a_full_disk_is_named(monkeypatch: pytest.MonkeyPatch) -> None:
    def no_space(_: int) -> None:
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", no_space)
    assert "is full" in failure()


def test_a_models_folder_that_cannot_be_made_is_named(tmp_path: Path) -> None:
    (tmp_path / "models").write_text("a file is in the way")
    assert "TABLETALE_MODELS" in failure()


def test_files_put_in_by_hand_are_used_without_writing_anything(hub: Hub, tmp_path: Path) -> None:
    folder = tmp_path / "models/toy"
    folder.mkdir(parents=True)
    (folder / "settings.json").write_bytes(SETTINGS)
    (folder / "toy.bin").write_bytes(WEIGHTS)
    before = sorted(tmp_path.rglob("*"))
    assert ensure("toy", full=True) == folder
    assert (sorted(tmp_path.rglob("*")), hub.requests) == (before, [])


def test_a_truncated_file_is_named_and_then_fetched_alone(hub: Hub) -> None:
    (ensure("toy") / "toy.bin").write_bytes(WEIGHTS[:10])
    assert status("toy").state is State.DAMAGED
    hub.refusal = 503
    assert "is damaged (toy.bin has 10 bytes" in failure()
    hub.refusal = None
    assert contents(ensure("toy")) == {"settings.json": SETTINGS, "toy.bin": WEIGHTS}
    assert hub.requests[2:] == [("deep/weights", 0)]


def test_changed_bytes_take_the_full_check_to_find() -> None:
    (ensure("toy") / "toy.bin").write_bytes(WEIGHTS[::-1])
    assert status("toy").state is State.READY
    assert status("toy", full=True).fault == "toy.bin has the wrong checksum"
    assert contents(ensure("toy", full=True))["toy.bin"] == WEIGHTS


def halve(source: Path, target: Path) -> None:
    (target / "half.bin").write_bytes((source / "toy.bin").read_bytes()[::2])


@pytest.mark.parametrize("victim", ["half.bin", "checksums.json"])
def test_only_a_conversion_is_kept_and_it_is_checked_too(tmp_path: Path, victim: str) -> None:
    CATALOGUE["toy"] = replace(TOY, convert=halve)
    folder = ensure("toy")
    assert not list(tmp_path.rglob("toy.bin"))
    (folder / victim).write_bytes(b"[{")
    assert victim in status("toy").fault
    assert contents(ensure("toy"))["half.bin"] == WEIGHTS[::2]


def test_a_model_without_todays_adapter_still_plays_and_is_replaced_on_request(tmp_path: Path, hub: Hub) -> None:
    CATALOGUE["toy"] = replace(TOY, convert=halve)
    ensure("toy")
    for fitted in (b"first", b"second"):
        (adapter := tmp_path / "adapter").write_bytes(fitted)
        CATALOGUE["toy"], asked = replace(TOY, convert=halve, adapter=adapter), len(hub.requests)
        assert contents(ensure("toy"))["half.bin"] and len(hub.requests) == asked
        assert status("toy", full=True).state is State.OUTDATED
        ensure("toy", full=True)
        assert status("toy", full=True).state is State.READY and len(hub.requests) > asked


def test_a_model_that_is_useless_without_todays_adapter_is_replaced_before_use(tmp_path: Path, hub: Hub) -> None:
    CATALOGUE["toy"] = replace(TOY, convert=halve)
    ensure("toy")
    (adapter := tmp_path / "adapter").write_bytes(b"new")
    CATALOGUE["toy"], asked = replace(TOY, convert=halve, adapter=adapter, needs_adapter=True), len(hub.requests)
    with on_disk_only(), pytest.raises(ModelUnavailableError, match="out of date"):
        ensure("toy")
    ensure("toy")
    assert status("toy").state is State.READY and len(hub.requests) > asked


def test_a_busy_hub_is_asked_again(hub: Hub) -> None:
    hub.busy_for = 3
    assert contents(ensure("toy"))["toy.bin"] == WEIGHTS


def test_a_socks_proxy_is_used(hub: Hub, monkeypatch: pytest.MonkeyPatch) -> None:
    with networks.socks_proxy(hub.server_port) as proxy:
        monkeypatch.setenv("all_proxy", f"socks5://127.0.0.1:{proxy.server_address[1]}")
        assert contents(ensure("toy"))["toy.bin"] == WEIGHTS
    assert proxy.connections


def test_a_proxy_of_an_unknown_kind_is_named(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("all_proxy", "socks4://127.0.0.1:1")
    assert "ALL_PROXY" in failure()


@pytest.mark.skipif(sys.platform != "linux", reason="stands in for Linux's store of certificates")
def test_the_systems_certificates_decide(hub: Hub, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    with Hub() as secure:
        certificate = networks.secure(secure, tmp_path)
        threading.Thread(target=secure.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("HF_ENDPOINT", f"https://127.0.0.1:{secure.server_port}")
        assert "does not trust 127.0.0.1" in failure()
        networks.start_afresh(monkeypatch)
        networks.install_certificate(certificate, monkeypatch)
        assert contents(ensure("toy"))["toy.bin"] == WEIGHTS
        secure.shutdown()


def test_a_mirrors_password_is_never_shown(
    hub: Hub, monkeypatch: pytest.MonkeyPatch, caplog: pytest.LogCaptureFixture
) -> None:
    monkeypatch.setenv("HF_ENDPOINT", f"http://me:secret@127.0.0.1:{hub.server_port}")
    hub.busy_for = 99
    assert "secret" not in failure() + caplog.text


def test_every_model_on_the_hub_is_pinned_to_a_commit() -> None:
    assert all(re.fullmatch("[0-9a-f]{40}", model.commit) for model in CATALOGUE.values() if model.repository)


def test_an_interrupted_conversion_costs_no_second_download(hub: Hub) -> None:
    def interrupted(source: Path, target: Path) -> None:
        (target / "scrap").touch()
        raise KeyboardInterrupt

    CATALOGUE["toy"] = replace(TOY, convert=interrupted)
    with pytest.raises(KeyboardInterrupt):
        ensure("toy")
    CATALOGUE["toy"] = replace(TOY, convert=halve)
    assert contents(ensure("toy")).keys() == {"half.bin", "checksums.json"}
    assert len(hub.requests) == 2


def test_a_model_comes_out_of_its_makers_wheel_with_nothing_else(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    def publish(weights: bytes) -> None:
        with zipfile.ZipFile(tmp_path / "toy-1.0-py3-none-any.whl", "w") as wheel:
            wheel.writestr(
                "toy-1.0.dist-info/METADATA", "Metadata-Version: 2.1\nName: toy\nVersion: 1.0\nRequires-Dist: torch"
            )
            wheel.writestr("toy-1.0.dist-info/WHEEL", "Wheel-Version: 1.0")
            wheel.writestr("settings", SETTINGS)
            wheel.writestr("deep/weights", weights)

    CATALOGUE["toy"] = replace(TOY, repository="", package=Package("toy==1.0", 1))
    for name, value in {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(tmp_path), "PIP_CONFIG_FILE": os.devnull}.items():
        monkeypatch.setenv(name, value)
    assert "pip could not fetch toy==1.0" in failure()
    publish(WEIGHTS[::-1])
    assert "wrong checksum" in failure()
    publish(WEIGHTS)
    assert contents(ensure("toy")) == {"settings.json": SETTINGS, "toy.bin": WEIGHTS}


def test_an_unknown_name_lists_the_known_ones() -> None:
    with pytest.raises(BadInputError, match="minilm"):
        ensure("minim")


def test_importing_loads_no_heavy_library() -> None:
    program = "import sys, tabletale.downloads; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", program], text=True).split())
    assert not loaded & {"httpx2", "huggingface_hub", "rich", "filelock", "numpy", "onnx"}


def test_every_model_is_documented() -> None:
    page = (Path(__file__).parents[2] / "models/README.md").read_text(encoding="utf-8")
    assert [name for name in CATALOGUE if f"`{name}`" not in page] == ["toy"]


def test_the_doctor_passes_a_model_that_lacks_only_todays_adapter(tmp_path: Path, hub: Hub) -> None:
    CATALOGUE["toy"] = replace(TOY, convert=halve)
    ensure("toy")
    (adapter := tmp_path / "adapter").write_bytes(b"newer")
    CATALOGUE["toy"] = replace(TOY, convert=halve, adapter=adapter)
    assert "run `tabletale models download toy`" in doctor._model("toy")
