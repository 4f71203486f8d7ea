"""Vectors and arrays, as they are given and returned."""

from __future__ import annotations

from typing import Any, NamedTuple, Protocol


class Vector(Protocol):
    """Any sequence of two or three numbers: a tuple, a list, a pygame vector, a NumPy row."""

    # It needs a length too, but the types of pygame 2.1 do not declare one.
    def __getitem__(self, index: int, /) -> float: ...


class Array(Protocol):
    """A NumPy array, with a row for each shot."""

    @property
    def __array_interface__(self) -> dict[str, Any]: ...


class Vec3(NamedTuple):
    """A vector that the library returns."""

    x: float
    y: float
    z: float

    @property
    def xy(self) -> tuple[float, float]:
        """For 2D, as in `pygame.Vector2(shot.velocity.xy)`."""
        return self.x, self.y

    def __reduce__(self) -> Any:
        """A field that holds ZERO itself was left out, and must still be so in a copy or a pickle."""
        return "ZERO" if self is ZERO else (Vec3, tuple(self))


ZERO = Vec3(0.0, 0.0, 0.0)
