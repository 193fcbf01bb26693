"""Failures that reach the user as one sentence, which says what is wrong and what to do."""


class TabletaleError(Exception):
    exit_code = 1


class BadInputError(TabletaleError):
    """Something the user gave is wrong: a flag, a name or a file."""

    exit_code = 2


def missing_runtime(error: BaseException) -> str | None:
    """Advice, if the error is Windows failing to load a library. Its own message never names the missing DLL."""
    signs = ("DLL load failed", "Could not find module", "error 0x7e")  # from an import, ctypes and cffi
    if not any(sign in str(error) for sign in signs):
        return None
    return (
        f"A library does not load ({str(error).rstrip('.')}); install or update the Microsoft Visual C++ "
        "Redistributable from https://aka.ms/vs/17/release/vc_redist.x64.exe."
    )
