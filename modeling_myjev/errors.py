"""The errors that callers are expected to catch."""

from collections.abc import Sequence
from typing import NamedTuple

Location = tuple[str | int, ...]


class Problem(NamedTuple):
    """One fault in a request, with the field names of the wire's 422 body."""

    loc: Location
    msg: str
    type: str = "value_error"

    def __str__(self) -> str:
        return f"{'.'.join(str(part)[:80] for part in self.loc) or 'request'}: {self.msg}"


class RequestError(ValueError):
    """A request is invalid or too large. `index` is its place in the batch, where there was one."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__(problems)
        self.problems = list(problems)
        self.index: int | None = None

    @classmethod
    def at(cls, loc: Location, msg: str, type: str = "value_error") -> "RequestError":
        return cls([Problem(loc, msg, type)])

    @property
    def reason(self) -> str:
        shown, rest = self.problems[:3], self.problems[3:]
        return "; ".join(map(str, shown)) + (f"; and {len(rest)} more" if rest else "")

    def __str__(self) -> str:
        return self.reason if self.index is None else f"requests[{self.index}]: {self.reason}"


class CheckpointError(OSError):
    """A model cannot be found, downloaded or loaded exactly."""


class ReleaseError(OSError):
    """A release failed its check, or could not be pushed."""
