"""These types report bad input, a run that cannot finish, and warnings about one that did."""

from __future__ import annotations

import difflib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

Address = tuple[str | int, ...]


@dataclass(frozen=True)
class Fault:
    """A fault is one thing wrong with the input: what it is, how to mend it, and where it stands."""

    problem: str
    remedy: str = ""
    address: Address = ()
    file: str | None = None
    line: int | None = None

    def __str__(self) -> str:
        place = ", ".join(filter(None, [self.file, f"line {self.line}" if self.line else None]))
        what = ". ".join(part.rstrip(".") for part in (self.problem, self.remedy) if part)
        ending = "" if what.endswith("?") else "."
        return ": ".join(filter(None, [place, dotted(self.address), what + ending]))


class UnknownKey(Fault):
    """This fault lies in the key itself, whatever its value."""


class InputError(ValueError):
    """The input is at fault: a study, a file or an argument. The message has a line for each fault.

    Attributes:
        faults: Everything that was found wrong, each with its `problem`, `remedy`, `address`, `file` and `line`.

    Example:
        >>> import jounce
        >>> try:
        ...     jounce.Study("quarter_car", duration="-1 s")
        ... except jounce.InputError as error:
        ...     print(error.faults[0].address)
        ('duration',)
    """

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))

    def under(self, *address: str | int) -> InputError:
        """Return the same faults, seen from further up the study."""
        return InputError(*(replace(fault, address=(*address, *fault.address)) for fault in self.faults))


class SimulationError(RuntimeError):
    """A run could not finish. The message gives the time and the likely cause.

    Example:
        >>> import jounce
        >>> try:
        ...     jounce.suspension_step(m=1, c=0, k=1e6, F=1, dt=1, n=1000)
        ... except jounce.SimulationError:
        ...     print("The step is too long.")
        The step is too long.
    """


@dataclass(frozen=True)
class ResultWarning:
    """A warning goes with a result. Programs may rely on its `code`."""

    code: str
    message: str


def refusal(problem: str, remedy: str = "", *address: str | int) -> InputError:
    """Return an InputError of one fault."""
    return InputError(Fault(problem, remedy, address))


@contextmanager
def faults_under(*address: str | int) -> Iterator[None]:
    """Put this address in front of those of the faults that the block raises."""
    try:
        yield
    except InputError as error:
        raise error.under(*address) from None


def dotted(address: Address) -> str:
    return ".".join(map(str, address))


def suggestion(name: object, known: Iterable[str]) -> str:
    """Return the remedy for an unknown name: the nearest known one, or else the choices."""
    choices = list(known)
    folded = {choice.lower(): choice for choice in choices}
    near = difflib.get_close_matches(str(name)[:100].lower(), folded, n=1, cutoff=0.7)
    if near:
        return f"Did you mean '{folded[near[0]]}'?"
    return f"Choose from: {', '.join(choices)}" if choices else "Remove it"
