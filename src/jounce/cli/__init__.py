"""The command line: each command makes one library call and shows the answer.

This module imports nothing slow, so that Ctrl-C is handled from the start.
"""

import io
import os
import signal
import sys

from jounce.cli.interrupt import INTERRUPTED, stop_at_once


def main(arguments: list[str] | None = None) -> None:
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # Closed by the caller, or absent as under pythonw.
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(
                encoding="utf-8", errors="backslashreplace"
            )  # Windows has code pages for pipes.
    # A KeyboardInterrupt inside an import can be swallowed or garbled, and there is nothing to tidy up yet.
    takes_over = arguments is None and signal.getsignal(signal.SIGINT) is signal.default_int_handler
    if takes_over:
        signal.signal(signal.SIGINT, stop_at_once)
    from jounce.cli.status import status_of

    if takes_over:
        signal.signal(signal.SIGINT, signal.default_int_handler)
    status = status_of(arguments)
    if status == INTERRUPTED and arguments is None:
        # Python would wait for a thread that is compiling, and then take long to tidy up. Every file is closed by now.
        sys.stderr.flush()
        os._exit(status)
    sys.exit(status)
