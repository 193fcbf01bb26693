# What ./run and ./check share. Plain POSIX sh, so macOS's old bash runs it. The caller sets $root.
# Standard input and output belong to the host: callers send both elsewhere while these functions run.

venv="$root/.venv"

say() {
    printf '%s\n' "$*" >&2
}

fail() {
    say "$*"
    exit 1
}

# Brings .venv up to date for "run" or for "check". When it already is, this starts no Python.
install_project() {
    if is_installed "$1"; then return; fi
    python=$(find_python) || explain_no_python
    (
        cd "$root"
        # A lock belongs to the open file, not to Python, so it lasts until this block ends or is killed.
        "$python" -c 'import fcntl; fcntl.flock(9, fcntl.LOCK_EX)' 2>/dev/null || true
        if is_installed "$1"; then exit; fi
        venv_is_sound || make_venv
        install_packages "$1"
    ) 9<"$root/scripts/setup.sh"
}

requirements() {
    # The place counts too: an environment holds absolute paths and does not survive a move.
    printf '%s\n' "$root"
    cat "$root/pyproject.toml" "$root/constraints.txt"
}

is_installed() {
    [ -x "$venv/bin/python" ] && [ -x "$venv/bin/tabletale" ] && [ ! -e "$venv/.installing" ] &&
        [ "$(requirements)" = "$(cat "$venv/.installed-$1" 2>/dev/null)" ]
}

find_python() {
    # The pinned versions are tested on 3.11, and the newest Python is the last to get wheels.
    for candidate in "${PYTHON:-}" python3.11 python3.12 python3.13 python3 python3.14 python; do
        if [ -n "$candidate" ] && "$candidate" "$root/scripts/platforms.py" 2>/dev/null; then
            "$candidate" -c 'import sys; print(sys.executable)'
            return
        fi
    done
    return 1
}

explain_no_python() {
    for candidate in "${PYTHON:-}" python3.14 python3.13 python3.12 python3.11 python3; do
        if [ -n "$candidate" ] && "$candidate" -c 'import sys; assert sys.version_info >= (3, 6)' 2>/dev/null; then
            fail "$("$candidate" "$root/scripts/platforms.py" 2>&1)"
        fi
    done
    fail "Tabletale needs Python 3.11 or newer; install it, or set PYTHON to its path."
}

venv_is_sound() {
    # A pip that was killed can leave half a package, which it would then take for a whole one.
    [ ! -e "$venv/.installing" ] || return 1
    [ ! -e "$venv/.installed-run" ] || [ "$(head -n 1 "$venv/.installed-run")" = "$root" ] || return 1
    "$venv/bin/python" -m pip --version >/dev/null 2>&1
}

make_venv() {
    say "Creating $venv."
    if ! "$python" -c 'import ensurepip' 2>/dev/null; then
        # Debian ships this part of Python separately.
        install_from_debian "$("$python" -c 'import sys; print("python%d.%d-venv" % sys.version_info[:2])')" || true
    fi
    "$python" -m venv --clear "$venv" ||
        fail "Could not create $venv; check that the folder is writable and that Python's venv module is installed."
}

install_packages() {
    say "Installing Tabletale and its libraries. Later starts skip this."
    if [ "$1" = check ]; then target='.[check]'; else target=.; fi
    : >"$venv/.installing"
    outcome=0
    "$venv/bin/python" -m pip install --quiet --no-input --disable-pip-version-check \
        -c constraints.txt -e "$target" || outcome=$?
    # Above 128, a signal ended it.
    [ "$outcome" -gt 128 ] || rm "$venv/.installing"
    [ "$outcome" -eq 0 ] || fail "$("$venv/bin/python" "$root/scripts/platforms.py" --pip-failed "$root" 2>&1)"
    # pip leaves an editable project uncompiled, and some machines never write bytecode by themselves.
    "$venv/bin/python" -m compileall -q engine grammars tabletale voice || true
    requirements >"$venv/.installed-run"
    requirements >"$venv/.installed-$1"
}

# Tried once for each environment: the keyboard works without it, and `tabletale doctor` names the cure.
offer_portaudio() {
    if [ -e "$venv/.portaudio-tried" ]; then return; fi
    : >"$venv/.portaudio-tried"
    [ "$(uname -s)" = Linux ] || return 0
    if "$venv/bin/python" -I -c 'import ctypes; ctypes.CDLL("libportaudio.so.2")' 2>/dev/null; then return; fi
    install_from_debian libportaudio2 ||
        say "To play by voice, install PortAudio (libportaudio2 on Debian and Ubuntu, portaudio elsewhere)."
}

install_from_debian() {
    command -v apt-get >/dev/null || return 1
    if [ "$(id -u)" -eq 0 ]; then
        as_root=
    elif may_use_sudo "$*"; then
        as_root=sudo
    else
        return 1
    fi
    say "Installing $*."
    $as_root apt-get update -qq || true
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$@"
}

# Asks the terminal itself, and only when someone is at it.
may_use_sudo() {
    command -v sudo >/dev/null && [ "$attended" = yes ] || return 1
    printf 'Install %s with sudo? [y/N] ' "$1" >&2
    read -r answer </dev/tty || return 1
    case $answer in [Yy] | [Yy][Ee][Ss]) return 0 ;; *) return 1 ;; esac
}

if [ -t 0 ] && [ -t 2 ]; then attended=yes; else attended=no; fi
