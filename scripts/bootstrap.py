"""Sets up `.venv` from the lock, and then runs Jounce or its tests in it. The scripts beside it call it.

    bootstrap.py run [ARGS]       runs `jounce ARGS` in the current folder, or else starts the Studio
    bootstrap.py test [ARGS]      runs `pytest ARGS` at the top of the checkout
    bootstrap.py dev              only sets up, with the development tools
    bootstrap.py uv ARGS          runs uv
    bootstrap.py apt PACKAGE...   installs Debian packages

It must work in Python 3.8 and later with nothing installed: uv then finds or fetches a Python that Jounce admits.
"""

from __future__ import annotations

import os
import shutil
import signal
import subprocess
import sys
import zlib
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parents[1]
VENV, TOOLS = ROOT / ".venv", ROOT / ".tools"
IS_WINDOWS = os.name == "nt"
BROWSERS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "microsoft-edge",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)


def run(*arguments: str) -> NoReturn:
    set_up("run")
    # -P keeps a user's file in the current folder, such as signal.py, from being imported.
    hand_over(program(VENV, "python"), "-P", "-m", "jounce", *(arguments or ["studio"]))


def test(*arguments: str) -> NoReturn:
    set_up("dev")
    os.chdir(ROOT)
    if not find_browser():
        install_from_debian("chromium")
    # Each worker loads the compiler and runs threads of its own, so more than a few gain nothing.
    command = [program(VENV, "python"), "-m", "pytest", "-n", "auto", "--maxprocesses", "4", *arguments]
    if browser := find_browser():
        os.environ["JOUNCE_BROWSER"] = browser
        hand_over(*command)
    status = wait_for(*command)
    say("SKIPPED the browser tests: Chromium is not here and could not be installed.")
    say("Install it, or set JOUNCE_BROWSER to the path of Chromium, Chrome or Edge.")
    sys.exit(status)


def set_up(purpose: str) -> None:
    """Bring `.venv` up to the lock, with the development tools for "dev". Nothing is removed."""
    stamp = VENV / f".set-up-{purpose}"
    # The path counts because an environment that was moved or copied still points at its old place.
    facts = os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes() + (ROOT / "uv.lock").read_bytes()
    wanted = b"%08x" % zlib.crc32(facts)
    is_there = all(Path(program(VENV, name)).exists() for name in ("python", "jounce"))
    if is_there and stamp.exists() and stamp.read_bytes() == wanted:
        return
    uv = find_uv()
    say(f"Setting up {VENV}")
    os.environ.pop("VIRTUAL_ENV", None)
    groups = "--group=dev" if purpose == "dev" else "--no-dev"
    options = ["--project", str(ROOT), "--frozen", "--inexact", "--quiet", groups]
    if not succeeds(uv, "sync", *options, UV_PROJECT_ENVIRONMENT=str(VENV)):
        sys.exit(f"error: {VENV} could not be set up. The first start needs the network.")
    stamp.write_bytes(wanted)


def find_uv() -> str:
    """Return the path of uv, which is first installed into `.tools` if there is none."""
    if found := shutil.which("uv") or shutil.which(program(TOOLS, "uv")):
        return found
    say(f"Installing uv into {TOOLS}")
    pip = [program(TOOLS, "python"), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if not (succeeds(sys.executable, "-m", "venv", str(TOOLS)) and succeeds(*pip, "--only-binary=uv", "uv")):
        sys.exit("error: uv could not be installed. Mend what is named above, or install uv yourself.")
    return program(TOOLS, "uv")


def find_browser() -> str | None:
    """Return the path of the browser that the Studio's tests drive."""
    names = filter(None, (os.environ.get("JOUNCE_BROWSER"), *BROWSERS))
    return next(filter(None, map(shutil.which, names)), None)


def install_from_debian(*packages: str) -> bool:
    """Return False where there is no apt, or no right to use it without a password."""
    if IS_WINDOWS or not shutil.which("apt-get"):
        return False
    as_root = ["sudo", "-n", "env"] if os.geteuid() else ["env"]
    if not shutil.which(as_root[0]) or subprocess.call([*as_root, "true"], stderr=subprocess.DEVNULL):
        return False
    say(f"Installing {' '.join(packages)} with apt-get")
    apt = [*as_root, "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    succeeds(*apt, "update")
    install = [*apt, "install", "-y", "--no-install-recommends", *packages]
    return not subprocess.call(install, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)


def program(environment: Path, name: str) -> str:
    return str(environment / "Scripts" / f"{name}.exe" if IS_WINDOWS else environment / "bin" / name)


def succeeds(*command: str, **variables: str) -> bool:
    """Run a step of the set-up, which leaves the standard input and output to the user's command."""
    environment = {**os.environ, **variables}
    return not subprocess.call(command, stdin=subprocess.DEVNULL, stdout=sys.stderr, env=environment)


def hand_over(*command: str) -> NoReturn:
    if IS_WINDOWS:  # There `exec` would give the prompt back while the program still runs.
        sys.exit(wait_for(*command))
    os.execv(command[0], command)


def wait_for(*command: str) -> int:
    # The terminal sends Ctrl-C to the program too, which decides how to end.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


COMMANDS = {
    "run": run,
    "test": test,
    "dev": lambda: set_up("dev"),
    "uv": lambda *arguments: hand_over(find_uv(), *arguments),
    "apt": lambda *packages: sys.exit(not install_from_debian(*packages)),
}

if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1] not in COMMANDS:
        sys.exit(__doc__)
    try:
        COMMANDS[sys.argv[1]](*sys.argv[2:])
    except KeyboardInterrupt:
        say("error: Interrupted.")
        sys.exit(130)
