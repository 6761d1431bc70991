"""Move a finished build into the user's folder, without touching anything of theirs."""

from contextlib import suppress
from pathlib import Path

from .updating import files_in, is_untouched, read_record, update_files, write_record

RECORD = ".fisher-export.json"


def publish(site: Path, folder: Path) -> list[str]:
    """Replace or remove only files that still hold what we wrote. Returns those kept instead."""
    try:
        written = read_record(folder / RECORD)
    except ValueError as error:
        raise ValueError(f"{error}; export to a new folder") from None
    built = files_in(site)
    try:
        for name in written.keys() - built.keys():
            if is_untouched(folder, name, written[name]):
                (folder / name).unlink(missing_ok=True)
                del written[name]
                with suppress(OSError):  # it still holds something
                    (folder / name).parent.rmdir()
        return update_files(built, folder, written)
    finally:
        write_record(folder / RECORD, written)
