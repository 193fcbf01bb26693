"""The certificate for HTTPS, which the host signs itself. It is kept, so that a browser warns of it only once."""

import ipaddress
import ssl
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from tabletale import whole_files

_LIFE = timedelta(days=800)  # iPhones refuse one of over 825 days


def context(home: Path, addresses: Sequence[str]) -> ssl.SSLContext:
    """Raises `OSError` if the file cannot be written."""
    file = home / "certificate" / "host.pem"
    with suppress(OSError, ValueError, x509.ExtensionNotFound):
        kept = x509.load_pem_x509_certificate(file.read_bytes())
        names = kept.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
        known = [str(address) for address in names.get_values_for_type(x509.IPAddress)]
        if addresses[0] in known and kept.not_valid_after_utc > datetime.now(UTC) + timedelta(days=1):
            return _loaded(file)
        addresses = list(dict.fromkeys([*addresses, *known]))[:32]  # a laptop goes back to networks that it has known
    file.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    whole_files.write(file, _made(addresses))
    file.chmod(0o600)
    return _loaded(file)


def _loaded(file: Path) -> ssl.SSLContext:
    loaded = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    loaded.load_cert_chain(file)
    return loaded


def _made(addresses: Sequence[str]) -> bytes:
    """A new certificate. It can sign no other, so a phone that trusts it trusts only this host."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "Tabletale")])
    names = [x509.DNSName("localhost"), *(x509.IPAddress(ipaddress.ip_address(one)) for one in addresses)]
    certificate = (
        x509.CertificateBuilder(
            name, name, key.public_key(), x509.random_serial_number(), now - timedelta(days=2), now + _LIFE
        )
        .add_extension(x509.SubjectAlternativeName(names), critical=False)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem, unlocked = serialization.Encoding.PEM, serialization.NoEncryption()
    return certificate.public_bytes(pem) + key.private_bytes(pem, serialization.PrivateFormat.PKCS8, unlocked)
