"""Pickling a study's `Setup`, which holds its model's local functions and the addresses of its tables.

The setup travels as it stands, so a copy gives the same run even if a road's or a damper's file has gone.
"""

from __future__ import annotations

import pickle
from typing import Any

from jounce.study.setup import Setup


def reduce_setup(setup: Setup) -> tuple[Any, ...]:
    import cloudpickle

    return _restored, (cloudpickle.dumps(vars(setup)),)


def _restored(pickled: bytes) -> Setup:
    setup, state = Setup.__new__(Setup), pickle.loads(pickled)
    handles = {name: curve.handle for name, curve in state["model"].curves.items()}
    vars(setup).update(state, values=state["values"] | handles)
    return setup
