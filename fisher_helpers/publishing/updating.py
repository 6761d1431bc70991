"""Bring files in someone's folder up to date, replacing only those that still hold what we wrote.

The folder keeps a record, {"format": 1, "files": {relative path: SHA-256}}, of what that was.
"""

import json
import os
import secrets
from hashlib import sha256
from pathlib import Path

FORMAT = 1
type Checksums = dict[str, str]


class DamagedRecordError(ValueError):
    pass


class NewerRecordError(ValueError):
    pass


def read_record(path: Path) -> Checksums:
    try:
        record = json.loads(path.read_bytes())
        if record["format"] <= FORMAT:
            return {name: str(value) for name, value in record["files"].items()}
    except FileNotFoundError:
        return {}
    except ValueError, KeyError, TypeError, AttributeError:
        raise DamagedRecordError(f"{path} is damaged") from None
    raise NewerRecordError(f"{path} was written by a newer version of the course")


def write_record(path: Path, written: Checksums) -> None:
    text = json.dumps({"format": FORMAT, "files": written}, indent=1, sort_keys=True)
    write_atomically(path, text.encode())


def write_atomically(path: Path, content: bytes) -> None:
    if path.is_file() and path.read_bytes() == content:
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None  # not the draft's name
    finally:
        draft.unlink(missing_ok=True)


def checksum(content: bytes) -> str:
    """Git and editors on Windows change line ends, which is not an edit."""
    return sha256(content.replace(b"\r\n", b"\n")).hexdigest()


def is_untouched(folder: Path, name: str, *checksums: str | None) -> bool:
    """Whether the file is missing or has one of the checksums, so that nothing would be lost."""
    target = folder / name
    if target.is_symlink() or not target.resolve().is_relative_to(folder.resolve()):
        return False
    if not target.is_file():
        return not os.path.lexists(target)
    content = target.read_bytes()
    # A stored record may hold the checksum of the exact bytes.
    return checksum(content) in checksums or sha256(content).hexdigest() in checksums


def update_files(sources: dict[str, Path], folder: Path, written: Checksums) -> list[str]:
    """Write each source under its name, and note it in `written`. Returns those kept instead."""
    kept = []
    for name, source in sorted(sources.items()):
        content = source.read_bytes()
        new = checksum(content)
        if is_untouched(folder, name, written.get(name), new):
            write_atomically(folder / name, content)
            written[name] = new
        else:
            kept.append(name)
    return kept


def files_in(folder: Path) -> dict[str, Path]:
    paths = filter(Path.is_file, folder.rglob("*"))
    return {path.relative_to(folder).as_posix(): path for path in paths}
