"""Write many files into the homework's folder, with progress, and keep those that were edited."""

from collections.abc import Collection, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from ..updating import (
    Checksums,
    DamagedRecordError,
    NewerRecordError,
    files_in,
    read_record,
    update_files,
    write_atomically,
    write_record,
)

RECORD = ".fisher-homework.json"
PROGRESS_STEP = 50


def with_progress[Item](items: Collection[Item], task: str) -> Iterator[Item]:
    for done, item in enumerate(items, 1):
        yield item
        if done % PROGRESS_STEP == 0:
            print(f"{task}: {done} of {len(items)}", flush=True)


def write_files(contents: dict[str, bytes], folder: Path) -> None:
    written = _read_record(folder)
    with TemporaryDirectory() as drafts:
        for name, content in contents.items():
            write_atomically(Path(drafts, name), content)
        try:
            kept = update_files(files_in(Path(drafts)), folder, written)
        finally:
            write_record(folder / RECORD, written)
    for name in kept:
        print(f"Kept your {name}. To have it made afresh, rename it and run this again.")


def _read_record(folder: Path) -> Checksums:
    try:
        return read_record(folder / RECORD)
    except DamagedRecordError:
        return {}  # then every file that differs counts as edited, and is kept
    except NewerRecordError as error:
        raise ValueError(f"{error}. Update the course.") from None
