"""Splits a comment of the header into its tags, which shape the API, and its prose, which is only documentation."""

from __future__ import annotations

import re
from dataclasses import dataclass

from .model import HeaderError

COMMENT = r"/\*(?:[^*]|\*(?!/))*\*/"
TAG = re.compile(r"@(\w+)(?:\(([^)]*)\))?")

# The tags that each kind of declaration may have, and how many arguments each takes.
FIELD_TAGS = {"array": 1, "enum": 1, "fault": 0, "int32": 0, "out": 0}
FUNCTION_TAGS = {"array": 2, "unwrapped": 0, "optional": 1}


@dataclass(frozen=True)
class Comment:
    prose: str
    tags: tuple[tuple[str, ...], ...]  # each is a name and its arguments

    def all(self, name: str) -> list[tuple[str, ...]]:
        """The arguments of each tag of that name."""
        return [tag[1:] for tag in self.tags if tag[0] == name]

    def has(self, name: str) -> bool:
        return bool(self.all(name))

    def argument(self, name: str) -> str:
        """Of a tag that takes one and may be given once. It is empty if the tag is absent."""
        found = self.all(name)
        if len(found) > 1:
            raise HeaderError(f"@{name} is given twice in one comment")
        return found[0][0] if found else ""


def words(comment: str | None) -> str:
    """A comment's text on one line. A section's title is not documentation."""
    if not comment or (comment.startswith("/* ----") and not TAG.search(comment)):
        return ""
    return " ".join(re.sub(r"\n\s*\*", " ", comment[2:-2]).split())


def read_comment(above: str | None, beside: str | None = None, allowed: dict[str, int] | None = None) -> Comment:
    """The comments on the lines above a declaration and after it on its own line, as one."""
    texts = [words(above), words(beside)]
    tags = []
    for match in TAG.finditer(" ".join(texts)):
        arguments = [it.strip() for it in match[2].split(",")] if match[2] else []
        if (allowed or {}).get(match[1]) != len(arguments):
            raise HeaderError(f"`{match[0]}` is unknown, has the wrong arguments, or is on the wrong declaration")
        tags.append((match[1], *arguments))
    first, second = (" ".join(TAG.sub("", text).split()) for text in texts)
    return Comment(f"{first} {second[:1].upper()}{second[1:]}".strip() if first else second, tuple(tags))
