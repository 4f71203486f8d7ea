"""Reads hensa.h into the model. It knows only the few forms that the header uses, and refuses any other."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from .comments import COMMENT, FIELD_TAGS, FUNCTION_TAGS, TAG, Comment, read_comment
from .model import (
    I386,
    LAYOUTS,
    NUMBER_SIZES,
    VIEWS,
    Constant,
    Direction,
    Enumeration,
    Field,
    Function,
    Header,
    HeaderError,
    Parameter,
    Struct,
    Type,
)

DECLARATION = re.compile(
    rf"^(?:(?P<doc>{COMMENT})\n)?(?:"
    r"typedef (?P<keyword>struct|union) hensa_(?P<struct>\w+) \{(?P<fields>.*?)^\} hensa_(?P=struct);"
    rf"|enum \{{(?P<constants>\s*HENSA_(?!STATUSES)(?:{COMMENT}|[^}}])*)\}};"
    r"|typedef (?P<gives>[\w ]+) \(\*hensa_(?P<callback>\w+)\)\((?P<takes>[^)]*)\);"
    r"|HENSA_API (?P<result>[\w ]+[ *])hensa_(?P<function>\w+)\((?P<parameters>[^)]*)\);"
    r"|typedef int32_t hensa_(?P<status>status);"
    r"|(?P<unknown>(?:typedef|HENSA_API|enum(?! \{ HENSA_STATUSES)|struct|union) [^\n]*))",
    re.MULTILINE | re.DOTALL,
)


def whole(pattern: str, text: str) -> re.Match[str]:
    match = re.fullmatch(pattern, " ".join(text.split()))
    if not match:
        raise HeaderError(f"cannot read `{text.strip()}`")
    return match


def commented_items(body: str, end: str, tags: dict[str, int]) -> Iterator[tuple[str, Comment]]:
    """Each item up to `end`, with the comments on the lines before it and after it on its own."""
    item = rf"\s*(?:({COMMENT})\s*)?([^{end}/]*[^{end}/\s])(?:{end}|(?=\s*(?:/\*|\Z)))[ ]*({COMMENT})?"
    position = 0
    while body[position:].strip():
        match = re.compile(item).match(body, position)
        if not match:
            raise HeaderError(f"cannot read `{body[position:].strip()}`")
        yield match[2], read_comment(match[1], match[3], tags)
        position = match.end()


def read_enum(body: str, doc: str) -> Enumeration:
    constants: list[Constant] = []
    for item, comment in commented_items(body, ",", {}):
        name, value = whole(r"HENSA_(\w+)(?: = (\d+))?", item).groups()
        following = constants[-1].value + 1 if constants else 0
        constants.append(Constant(name.lower(), int(value) if value else following, comment.prose))
    prefix = constants[0].name.partition("_")[0]
    if not all(it.name.startswith(f"{prefix}_") for it in constants):
        raise HeaderError(f"the constants beside HENSA_{constants[0].name.upper()} share no prefix")
    return Enumeration(prefix, doc, tuple(replace(it, name=it.name[len(prefix) + 1 :]) for it in constants))


def read_statuses(text: str, doc: str) -> Enumeration:
    lines = re.findall(r"^ +(X\(HENSA_.*\))", text, re.MULTILINE)
    rows = [whole(r'X\(HENSA_\w+, (-?\d+), "(\w+)", "(.*)"\)', line) for line in lines]
    return Enumeration("status", doc, tuple(Constant(row[2], int(row[1]), row[3]) for row in rows))


def round_up(size: int, alignment: int) -> int:
    return -(-size // alignment) * alignment


def size_and_alignment(of: Type, layout: int) -> tuple[int, int]:
    if of.struct and not of.pointer:
        return of.struct.size[layout], of.struct.alignment[layout]
    size = (8 if layout == 64 else 4) if of.pointer or of.callback else NUMBER_SIZES[of.base]
    return size, min(size, 4) if layout == I386 else size


def require(holds: bool, tag: str, name: str, needs: str) -> None:
    if not holds:
        raise HeaderError(f"@{tag} on `{name}` needs {needs}")


def check_array(name: str, counter: str, types: dict[str, Type]) -> None:
    """`types` are those of the struct's fields, or of the function's parameters."""
    require(name in types and types[name].pointer, "array", name, "a pointer of that name")
    require(counter in types and types[counter].spelling == "uint32_t", "array", name, f"a uint32_t named `{counter}`")


def field_direction(name: str, of: Type, comment: Comment) -> Direction:
    is_writable = of.pointer and not of.const
    if comment.has("out"):
        require(is_writable and comment.has("array"), "out", name, "an @array that is not const")
        return Direction.OUT
    return Direction.IN_OUT if is_writable else Direction.IN


class Reader:
    def __init__(self, text: str) -> None:
        self.declarations = list(DECLARATION.finditer(text))
        self.enums: dict[str, Enumeration] = {}
        self.structs: dict[str, Struct] = {}
        if stray := TAG.search(DECLARATION.sub("", text)):
            raise HeaderError(f"`{stray[0]}` is in a comment that belongs to no declaration")
        for it in self.declarations:
            if it["unknown"]:
                raise HeaderError(f"cannot read `{it['unknown']}`")
            if it["constants"] or it["status"]:
                doc = read_comment(it["doc"]).prose
                enum = read_statuses(text, doc) if it["status"] else read_enum(it["constants"], doc)
                if self.enums.setdefault(enum.name, enum) is not enum:
                    raise HeaderError(f"two enums have the prefix HENSA_{enum.name.upper()}_")

    def declared(self, kind: str) -> dict[str, re.Match[str]]:
        return {it[kind]: it for it in self.declarations if it[kind]}

    def type(self, text: str, enum_name: str = "") -> Type:
        const, base, star = whole(r"(const )?(?:struct |union )?([\w ]+?) ?(\*)?", text).groups()
        name = base.removeprefix("hensa_")
        found = Type(f"{const or ''}{base}{' *' if star else ''}", name, bool(star), bool(const))
        if name == "status":
            return replace(found, base="int32_t", enum=self.enums["status"])
        if base in NUMBER_SIZES or base == "void":
            return replace(found, enum=self.enums.get(enum_name) if "int32_t" in base else None)
        if name in self.declared("struct"):
            return replace(found, struct=self.struct(name))
        if name in self.declared("callback"):
            return replace(found, callback=self.callback(name))
        raise HeaderError(f"the type `{base}` has no fixed width or is not declared")

    def field_type(self, spelling: str, name: str, comment: Comment) -> Type:
        constants = comment.argument("enum")
        of = self.type(spelling, constants.removeprefix("HENSA_").removesuffix("_...").lower())
        if constants:
            require(of.enum is not None, "enum", name, f"an integer, and an enum {constants}")
        if comment.has("int32"):
            require(of.base in VIEWS, "int32", name, "a column")
        if comment.has("fault"):
            require(of.spelling == "int32_t", "fault", name, "an int32_t")
        views_integers = of.base in VIEWS and (name in self.enums or comment.has("int32"))
        return replace(of, views_integers=views_integers, is_fault=comment.has("fault"))

    def field_declarations(self, body: str) -> Iterator[tuple[str, Type, Comment, int | None]]:
        for item, comment in commented_items(body, ";", FIELD_TAGS):
            spelling, declarators = whole(r"([\w ]+ \*?)(\w+(?:, \w+)*|\w+\[[\d *]+\])", item).groups()
            for declarator in declarators.split(", "):
                name, first, second = whole(r"(\w+)(?:\[(\d+)(?: \* (\d+))?\])?", declarator).groups()
                length = int(first) * int(second or 1) if first else None
                yield name, self.field_type(spelling, name, comment), comment, length

    def struct(self, name: str) -> Struct:
        if name in self.structs:
            return self.structs[name]
        declaration = self.declared("struct")[name]
        is_union = declaration["keyword"] == "union"
        items = list(self.field_declarations(declaration["fields"]))
        types = {item[0]: item[1] for item in items}
        end, strictest = dict.fromkeys(LAYOUTS, 0), dict.fromkeys(LAYOUTS, 1)
        fields = []
        for field, of, comment, length in items:
            offset = {}
            for layout in LAYOUTS:
                size, alignment = size_and_alignment(of, layout)
                offset[layout] = 0 if is_union else round_up(end[layout], alignment)
                end[layout] = max(end[layout], offset[layout] + size * (length or 1))
                strictest[layout] = max(strictest[layout], alignment)
            if counter := comment.argument("array"):
                check_array(field, counter, types)
            fields.append(Field(field, of, comment.prose, length, offset, counter, field_direction(field, of, comment)))
        sizes = {layout: round_up(end[layout], strictest[layout]) for layout in LAYOUTS}
        doc = read_comment(declaration["doc"]).prose
        self.structs[name] = Struct(name, doc, is_union, tuple(fields), sizes, strictest)
        return self.structs[name]

    def signature(self, name: str, comment: Comment, result: str, parameter_list: str) -> Function:
        items = [] if parameter_list == "void" else [whole(r"(.*[ *])(\w+)", it) for it in parameter_list.split(",")]
        types = {item[2]: self.type(item[1], item[2]) for item in items}
        counters = {it[0]: it[1] for it in comment.all("array")}
        for array, counter in counters.items():
            check_array(array, counter, types)
        optional = [it[0] for it in comment.all("optional")]
        for it in optional:
            require(it in types and types[it].pointer and types[it].const, "optional", it, "a const pointer")
        writable = [it.pointer and not it.const and it.base != "void" for it in types.values()]
        parameters = []
        for index, (parameter, of) in enumerate(types.items()):
            is_output = parameter in counters or (index > 0 and all(writable[index:]) and of.base != "scratch")
            direction = Direction.IN if not writable[index] else Direction.OUT if is_output else Direction.IN_OUT
            parameters.append(Parameter(parameter, of, direction, counters.get(parameter, ""), parameter in optional))
        gives = self.type(result, name.rpartition("_")[2])
        return Function(name, comment.prose, gives, tuple(parameters), comment.has("unwrapped"))

    def callback(self, name: str) -> Function:
        it = self.declared("callback")[name]
        return self.signature(name, read_comment(it["doc"]), it["gives"], it["takes"])

    def function(self, name: str) -> Function:
        it = self.declared("function")[name]
        return self.signature(name, read_comment(it["doc"], allowed=FUNCTION_TAGS), it["result"], it["parameters"])


def read_header(text: str) -> Header:
    reader = Reader(text)
    for name in reader.declared("struct"):
        reader.struct(name)
    macros = dict(re.findall(r"^#define HENSA_(\w+) (\S+)$", text, re.MULTILINE))
    return Header(
        (int(macros["VERSION_MAJOR"]), int(macros["VERSION_MINOR"]), int(macros["VERSION_PATCH"])),
        float(macros["MAX_VALUE"].removesuffix("f")),
        reader.enums,
        reader.structs,
        {name: reader.callback(name) for name in reader.declared("callback")},
        {name: reader.function(name) for name in reader.declared("function")},
    )
