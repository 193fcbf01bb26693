"""Stand-ins, all on loopback, for what lies between a player's machine and a download site."""

import os
import select
import shutil
import socket
import ssl
import subprocess
import threading
import time
from contextlib import contextmanager
from socketserver import BaseRequestHandler, ThreadingTCPServer
from types import SimpleNamespace

import huggingface_hub
import pytest


def start_afresh(monkeypatch):
    """A new client, with no proxy, that tries again without waiting."""
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    hurried = SimpleNamespace(**{**vars(time), "sleep": lambda _: None})
    monkeypatch.setattr("huggingface_hub.file_download.time", hurried)
    monkeypatch.setattr("huggingface_hub.utils._http.time", hurried)
    huggingface_hub.get_session()
    monkeypatch.setattr("huggingface_hub.utils._http._GLOBAL_CLIENT", None)


@contextmanager
def socks_proxy(port):
    """Whatever it is asked for, it connects to that one port."""

    class Handler(BaseRequestHandler):
        def handle(self):
            proxy.connections += 1
            for answer in (b"\5\0", b"\5\0\0\1" + bytes(6)):  # no password is needed; connected
                self.request.recv(512)
                self.request.sendall(answer)
            with socket.create_connection(("127.0.0.1", port)) as site:
                ends = {site: self.request, self.request: site}
                while data := (ready := select.select(list(ends), [], [])[0][0]).recv(65_536):
                    ends[ready].sendall(data)

    with ThreadingTCPServer(("127.0.0.1", 0), Handler) as proxy:
        proxy.daemon_threads, proxy.connections = True, 0
        threading.Thread(target=proxy.serve_forever, args=(0.01,), daemon=True).start()
        yield proxy
        proxy.shutdown()


def secure(server, folder):
    """Gives the server a certificate that nobody knows, as a firm's own is, and returns its file."""
    if not shutil.which("openssl"):
        pytest.skip("needs openssl")
    certificate, key = folder / "certificate.pem", folder / "key.pem"
    command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -addext"
    arguments = ["subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate]
    subprocess.run([*command.split(), *arguments], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    server.socket = context.wrap_socket(server.socket, server_side=True)
    return certificate


def install_certificate(certificate, monkeypatch):
    """Makes it one of OpenSSL's default certificates, with no variable pointing to it."""
    for name in ("SSL_CERT_FILE", "SSL_CERT_DIR"):
        monkeypatch.delenv(name, raising=False)
    paths = ssl.get_default_verify_paths()._replace(cafile=str(certificate), openssl_cafile=str(certificate))
    monkeypatch.setattr(ssl, "get_default_verify_paths", lambda: paths)
