"""Tell the kinds of file apart, and put the file's name in every error."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .errors import MAX_BYTES, TableError, check_limit

type File = str | os.PathLike[str]
_MATLAB = (b"MATLAB 5", b"MATLAB 7")


@contextmanager
def opened(path: File) -> Iterator[tuple[Path, str]]:
    """The file and its kind. Its name can mislead: `save -ascii` writes text to a .mat."""
    file = Path(os.path.expanduser(path))
    try:
        check_limit(file.stat().st_size, MAX_BYTES, "bytes")
        with file.open("rb") as stream:
            start = stream.read(32)
        if start.startswith((b"# Created by Octave", b"# name:", b"Octave-1-")):
            raise TableError("It is in Octave's own format. Save it again with save -v7.")
        is_excel = start.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))
        is_matlab = start.startswith(_MATLAB) or (file.suffix == ".mat" and b"\0" in start)
        yield file, "excel" if is_excel else "matlab" if is_matlab else "text"
    except (OSError, MemoryError) as error:
        cause = getattr(error, "strerror", "It does not fit in the memory")
        raise TableError(f"Cannot read {file.name}: {cause}.") from None
    except TableError as error:
        error.args = (f"Cannot read {file.name}. {error}",)
        raise
