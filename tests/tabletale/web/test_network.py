"""Which address phones are given, and connections that only take up room."""

import socket
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from tabletale.drivers.web import addresses, connections
from tabletale.errors import TabletaleError
from tests.tabletale.web.evening import PATIENCE

WIFI = ("10.0.0.23", 24)


@pytest.mark.parametrize(
    ("routed", "other"),
    [
        ("10.0.0.23", ("192.168.64.7", 24)),  # a virtual machine's bridge
        ("10.8.0.2", ("10.8.0.2", 32)),  # a tunnel that takes all traffic
        (None, ("192.168.137.1", 24)),  # Wi-Fi Direct, on a network with no way out
    ],
)
def test_the_system_says_which_address_comes_first(monkeypatch, routed, other):
    found = [other, ("127.0.0.1", 8), ("169.254.3.3", 16), ("8.8.4.4", 24), (("fe80::1", 0, 0), 64), WIFI]
    adapters = [SimpleNamespace(ips=[SimpleNamespace(ip=ip, network_prefix=prefix)]) for ip, prefix in found]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(addresses, "_routed_address", lambda: routed)
    assert addresses.home_addresses() == [WIFI[0], other[0]]
    del adapters[0], adapters[-1]
    with pytest.raises(TabletaleError, match="no home network"):
        addresses.home_addresses()


def test_stalled_connections_lock_no_seated_phone_out_and_are_closed(host):
    evening = host("play", "same-page", "--players", "Maya,Ben,Sam")
    maya = evening.seat("Maya")
    head = f"POST /join HTTP/1.1\r\nHost: 127.0.0.1:{evening.port}\r\n".encode()
    beginnings = [b"", b"GET / HT", head, head + b"Content-Length: 90\r\n\r\n{"]
    with ExitStack() as stack:
        stalled = [
            stack.enter_context(socket.create_connection(("127.0.0.1", evening.port), PATIENCE))
            for _ in range(2 * connections.MOST_CONNECTIONS + 20)
        ]
        for at, one in enumerate(stalled[-connections.MOST_CONNECTIONS // 2 :]):
            one.sendall(beginnings[at % len(beginnings)])
        assert not evening.device(token=maya.token).press("call")["refused"]
        assert stalled[0].recv(1) == b""  # to make room
        assert stalled[-3].recv(1) == b""  # for being idle
