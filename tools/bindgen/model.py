"""What hensa.h declares, in terms that suit any language. Names are C's, in lower case and without `hensa_`."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto

# A struct has three layouts: for 32-bit pointers, for 64-bit ones, and for 32-bit x86 outside Windows, which aligns a
# double to only 4 bytes.
I386 = 386
LAYOUTS = (32, 64, I386)
VIEWS = ("input", "input3", "output", "output3")
NUMBER_SIZES = {"char": 1, "unsigned char": 1, "int32_t": 4, "uint32_t": 4, "float": 4, "double": 8}


class HeaderError(Exception):
    pass


class Direction(Enum):
    IN = auto()
    OUT = auto()  # the library only writes what it points to
    IN_OUT = auto()  # the library changes what it points to in place


@dataclass(frozen=True)
class Constant:
    name: str  # without its enumeration's prefix: "flight_time"
    value: int
    doc: str


@dataclass(frozen=True)
class Enumeration:
    """The constants HENSA_NAME_... For "status" they are HENSA_..., and each one's doc is its message."""

    name: str
    doc: str
    constants: tuple[Constant, ...]

    @property
    def is_flags(self) -> bool:
        return all(constant.value > 0 for constant in self.constants)

    @property
    def is_sequence(self) -> bool:
        return all(constant.value == index for index, constant in enumerate(self.constants))


@dataclass(frozen=True)
class Type:
    """One of `enum`, `struct` and `callback` is set unless it is a plain number, `char` or `void`."""

    spelling: str  # valid C: "const hensa_vec3 *"
    base: str  # a key of NUMBER_SIZES, "void", or the name of a struct or callback
    pointer: bool = False
    const: bool = False
    enum: Enumeration | None = None  # what the integer holds
    struct: Struct | None = None
    callback: Function | None = None
    views_integers: bool = False  # it is one of VIEWS, and not of floats
    is_fault: bool = False  # the integer is one that hensa_fault_name names


@dataclass(frozen=True)
class Field:
    name: str
    type: Type
    doc: str
    length: int | None  # if it is an array within the struct
    offset: dict[int, int]  # by LAYOUTS
    counter: str  # if it points to an array, the field that says how many items that has
    direction: Direction


@dataclass(frozen=True)
class Struct:
    name: str
    doc: str
    is_union: bool
    fields: tuple[Field, ...]
    size: dict[int, int]  # by LAYOUTS
    alignment: dict[int, int]

    @property
    def implied_counters(self) -> set[str]:
        """The fields that only hold the length of an array that the user gives."""
        return {it.counter for it in self.fields if it.counter and it.direction is not Direction.OUT}

    @property
    def opaque(self) -> bool:
        """Memory that only the library reads, such as a tracker."""
        return any(field.type.base == "unsigned char" for field in self.fields)

    @property
    def has_columns(self) -> bool:
        return any(field.type.base in VIEWS for field in self.fields) and self.name not in VIEWS

    @property
    def holds_pointers(self) -> bool:
        types = [field.type for field in self.fields]
        return any(it.pointer or it.callback or (it.struct and it.struct.holds_pointers) for it in types)


@dataclass(frozen=True)
class Parameter:
    name: str
    type: Type
    direction: Direction
    counter: str  # if it points to an array, the parameter that says how many items that has
    optional: bool  # an input that may be null


@dataclass(frozen=True)
class Function:
    name: str
    doc: str
    result: Type
    parameters: tuple[Parameter, ...]
    internal: bool  # a binding calls it for itself, and does not offer it


@dataclass(frozen=True)
class Column:
    """A field of a batch or a crowd that views an array."""

    field: Field
    written: bool
    is_vector: bool
    enum: Enumeration | None


@dataclass(frozen=True)
class Header:
    version: tuple[int, int, int]
    max_value: float
    enums: dict[str, Enumeration]
    structs: dict[str, Struct]  # each comes after those that it holds or points to
    callbacks: dict[str, Function]
    functions: dict[str, Function]  # the exports, without the inline conveniences

    @property
    def version_number(self) -> int:
        major, minor, patch = self.version
        return major * 10000 + minor * 100 + patch

    @property
    def public_functions(self) -> list[Function]:
        return [it for it in self.functions.values() if not it.internal]

    def columns(self, struct: str) -> list[Column]:
        return [
            Column(field, "output" in field.type.base, field.type.base.endswith("3"), self.enums.get(field.name))
            for field in self.structs[struct].fields
            if field.type.base in VIEWS
        ]
