"""The key: the secret, and a full copy of each student's problems.

Sheets and marks come from this copy, so they stay the same when the practice problems change.
"""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from ...exercises.exercise import Slip
from ..updating import checksum, write_atomically

FORMAT = 1
KEY_FILE = "key/key.json"


@dataclass
class Question:
    kind: str
    seed: int
    statement: str
    asks: list[str]
    answer: list[float]
    slips: list[Slip]
    solution: str


@dataclass
class Student:
    id: str
    name: str
    file: str  # the name of their pages, without .html
    questions: list[Question]

    def __str__(self) -> str:
        return f"{self.id} ({self.name})" if self.name else self.id

    def columns(self) -> list[list[str]]:
        """For each question, the headings of its answers. They are the same for every student."""
        numbered = enumerate(self.questions, 1)
        return [[f"q{n}_{ask}" for ask in question.asks] for n, question in numbered]


@dataclass
class Key:
    secret: str
    kinds: list[str]
    students: dict[str, Student]  # by id

    def columns(self) -> list[str]:
        anyone = next(iter(self.students.values()))
        return [column for group in anyone.columns() for column in group]


def write_key(key: Key, folder: Path) -> None:
    content = asdict(key)
    stored = {"format": FORMAT, "checksum": _checksum(content), **content}
    path = folder / KEY_FILE
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)  # other accounts cannot look in
    write_atomically(path, json.dumps(stored).encode())


def read_key(folder: Path) -> Key:
    path = folder / KEY_FILE
    try:
        content = json.loads(path.read_bytes())
        if content.pop("format") <= FORMAT:
            return _unpack(content)
    except FileNotFoundError:
        raise ValueError(
            f"{path} is missing. Check the folder's name, or restore the key from a backup."
        ) from None
    except ValueError, KeyError, TypeError, AttributeError:
        raise ValueError(
            f"{path} is damaged, so nothing was changed. Restore it from a backup."
        ) from None
    raise ValueError(
        f"{path} was written by a newer version of the course, so nothing was changed. "
        "Update the course."
    )


def _unpack(content: dict[str, Any]) -> Key:
    if content.pop("checksum") != _checksum(content):
        raise ValueError("The checksum does not match.")
    students = {id_: _unpack_student(**fields) for id_, fields in content["students"].items()}
    return Key(content["secret"], content["kinds"], students)


def _unpack_student(questions: list[dict[str, Any]], **fields: Any) -> Student:
    for question in questions:
        question["slips"] = [Slip(*slip) for slip in question["slips"]]
    return Student(**fields, questions=[Question(**question) for question in questions])


def _checksum(content: dict[str, Any]) -> str:
    return checksum(json.dumps(content, sort_keys=True).encode())
