"""A family groups the metrics of one sort, such as the peak of each channel, and names them."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Family:
    """A member's name is the `stem`, and then the `separator` and its subject: a channel, a place or a mode.

    `label` names the family for people, with `{}` where a channel or a mode goes.
    """

    stem: str
    label: str
    separator: str = "_"

    def name(self, subject: str = "") -> str:
        return self.stem + self.separator + subject if subject else self.stem

    def subject(self, name: str) -> str:
        """Return the subject of a member, and nothing for any other name."""
        return name[len(self.stem) + 1 :] if name in self else ""

    def __contains__(self, name: str) -> bool:
        return (name + self.separator).startswith(self.stem + self.separator)
