"""How a command ends on Ctrl-C. This module imports nothing slow."""

import os
import sys

INTERRUPTED = 130


def stop_at_once(*_: object) -> None:
    try:
        print("error: Interrupted.", file=sys.stderr, flush=True)
    finally:
        os._exit(INTERRUPTED)
