"""Where the server listens: loopback, and for phones this computer's addresses on private networks."""

import errno
import ipaddress
import socket
from collections.abc import Sequence
from contextlib import ExitStack, suppress

import ifaddr

from tabletale.errors import BadInputError, TabletaleError

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8253
_SPARE_PORTS = 10
_NOWHERE = "192.0.2.1", 9  # set aside for examples, so the route to it is the default one
_WAITING = 512  # connections that the system holds until they are accepted


def home_addresses() -> list[str]:
    """Never a public one. The likeliest to be on the phones' Wi-Fi comes first."""
    every = (entry for adapter in ifaddr.get_adapters() for entry in adapter.ips if isinstance(entry.ip, str))
    found = {ipaddress.IPv4Interface((entry.ip, entry.network_prefix)) for entry in every}
    routed = _routed_address()
    ranked = sorted((one for one in found if _is_at_home(one.ip)), key=lambda one: _rank(one, routed))
    if not ranked:
        raise TabletaleError("This computer is on no home network; join the phones' Wi-Fi, or give --address.")
    return list(dict.fromkeys(str(one.ip) for one in ranked))


def _rank(interface: ipaddress.IPv4Interface, routed: str | None) -> tuple[bool, bool, bool, int]:
    """Ranks last what is unlikely to be Wi-Fi: tunnels (tiny subnets), and networks that this computer made."""
    network = interface.network
    is_tunnel, is_own = network.prefixlen >= 30, interface.ip == network.network_address + 1
    return is_tunnel, str(interface.ip) != routed, is_own, -int(interface.ip)


def _routed_address() -> str | None:
    """The address that the system itself would send from. Connecting a UDP socket sends nothing."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(_NOWHERE)
        return str(probe.getsockname()[0])
    return None


def _is_at_home(address: ipaddress.IPv4Address) -> bool:
    return address.is_private and not (address.is_loopback or address.is_link_local or address.is_unspecified)


def listen(addresses: Sequence[str], port: int | None) -> list[socket.socket]:
    """The usual port if it is free, because a phone remembers its seat by address and port."""
    for attempt in range(USUAL_PORT, USUAL_PORT + _SPARE_PORTS) if port is None else [port]:
        try:
            return _bound(addresses, attempt)
        except OSError as error:
            if error.errno == errno.EADDRNOTAVAIL:
                raise BadInputError(
                    f"{addresses[0]} is not an address of this computer; leave out --address."
                ) from error
            fault = error
    raise TabletaleError(f"Port {port or USUAL_PORT} cannot be used ({fault.strerror}); choose another with --port.")


def _bound(addresses: Sequence[str], port: int) -> list[socket.socket]:
    """The first address and loopback are needed. Any other that cannot be had is left out."""
    with ExitStack() as stack:
        sockets: list[socket.socket] = []
        for address in dict.fromkeys([addresses[0], LOOPBACK, *addresses]):
            with suppress(*[] if address in (addresses[0], LOOPBACK) else [OSError]):
                sockets.append(stack.enter_context(socket.create_server((address, port), backlog=_WAITING)))
                port = sockets[0].getsockname()[1]
        for one in sockets:  # a reply's head and body are written apart, and the body must not wait for an ack
            one.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        stack.pop_all()
    return sockets
