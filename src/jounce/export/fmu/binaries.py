"""This module compiles an FMU's source for Windows, Linux and macOS, on any of them, with Zig's C compiler."""

from __future__ import annotations

import importlib.util
import struct
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from jounce.engine.native import MATH_LIBRARY
from jounce.errors import refusal

# Each of FMI's platforms has the ending of its libraries, and Zig's targets.
PLATFORMS = {
    "win64": ("dll", ("x86_64-windows-gnu",)),
    "linux64": ("so", ("x86_64-linux-gnu.2.17",)),
    "darwin64": ("dylib", ("x86_64-macos.11.0", "aarch64-macos.11.0")),
}
# Without fused multiply-adds, processors agree.
_OPTIONS = ("-std=c99", "-O2", "-g0", "-s", "-fPIC", "-ffp-contract=off", "-fvisibility=hidden")
_PAGE_BITS = 14
# Zig would spend minutes on building MinGW's C library. Windows' own has all that a model needs.
_IMPORTED = (
    *MATH_LIBRARY,
    *("exp2", "sqrt", "fmin", "fmax", "calloc", "malloc", "free", "memcpy", "memmove", "memset", "memcmp"),
    *("strcmp", "strcpy", "strlen"),
)
_WINDOWS_ENTRY = b"int DllMainCRTStartup(void *library, unsigned reason, void *reserved) { return 1; }\n"


def has_compiler() -> bool:
    return importlib.util.find_spec("ziglang") is not None


def binaries(identifier: str, source: bytes) -> dict[str, bytes]:
    """Return each platform's library, by its place in the FMU."""
    with ThreadPoolExecutor() as pool:
        started = {
            f"binaries/{platform}/{identifier}.{ending}": [
                pool.submit(compiled, source, target, f"{identifier}.{ending}") for target in targets
            ]
            for platform, (ending, targets) in PLATFORMS.items()
        }
        return {place: _joined([job.result() for job in jobs]) for place, jobs in started.items()}


def compiled(source: bytes, target: str, name: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        # The names are relative, so that the folder's own does not get into the library.
        is_windows, linked = "windows" in target, ["model.o"]
        Path(folder, "model.c").write_bytes(source + _WINDOWS_ENTRY * is_windows)
        _zig(folder, "cc", "-target", target, *_OPTIONS, "-c", "model.c", "-o", "model.o")
        if is_windows:
            Path(folder, "ucrt.def").write_text("\n".join(["LIBRARY ucrtbase.dll", "EXPORTS", *_IMPORTED]))
            _zig(folder, "dlltool", "-m", "i386:x86-64", "-d", "ucrt.def", "-l", "ucrt.lib")
            linked += ["-nostdlib", "-rtlib=compiler-rt", "ucrt.lib"]
        else:
            # Zig's runtime takes seconds to build, and only Windows needs it, for large arrays on the stack.
            linked += ["-rtlib=none", "-lm"]
        _zig(folder, "cc", "-target", target, *_OPTIONS, "-shared", *linked, "-o", name)
        return Path(folder, name).read_bytes()


def _zig(folder: str, *arguments: str) -> None:
    command = [sys.executable, "-m", "ziglang", *arguments]
    done = subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, check=False)
    if done.returncode:
        said = " ".join(done.stderr.decode(errors="replace").split())[-500:]
        raise refusal(f"Zig could not build the FMU's binaries: {said}", "Mend that, or export a .c file")


def _joined(libraries: list[bytes]) -> bytes:
    """Return the only library, or macOS's universal binary of several: a table of them, and each on its own page."""
    if len(libraries) == 1:
        return libraries[0]
    page, table, body = 2**_PAGE_BITS, struct.pack(">2I", 0xCAFEBABE, len(libraries)), b""
    for library in libraries:
        body += bytes(-len(body) % page)
        processor = struct.unpack_from("<2I", library, 4)
        table += struct.pack(">5I", *processor, page + len(body), len(library), _PAGE_BITS)
        body += library
    return table.ljust(page, b"\0") + body
