"""The one exception that loading raises, and the limits that keep it within 4 GB of memory."""

import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

MAX_BYTES = 250_000_000
MAX_CELLS = 30_000_000
MAX_LABEL_TEXT = 100_000_000  # NumPy pads every label to the longest, at 4 bytes a character
MAX_COLUMNS = 25_000  # pandas needs minutes for many more


class TableError(ValueError):
    """A bad file or option. For a bad label, `label_candidates` names the columns that would do."""

    def __init__(self, message: str, label_candidates: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.label_candidates = list(label_candidates)


def check_limit(count: int, limit: int, unit: str, advice: str = "Save a smaller part.") -> None:
    if count > limit:
        raise TableError(f"It has {count:,} {unit}, and the limit is {limit:,}. {advice}")


def check_shape(n_rows: int, n_columns: int, advice: str = "Save a smaller part.") -> None:
    check_limit(n_columns, MAX_COLUMNS, "columns", advice)
    check_limit(n_rows * n_columns, MAX_CELLS, "cells", advice)


@contextmanager
def reading(kind: str, advice: str = "Save it again.") -> Iterator[None]:
    """Report a library's failure as a bad file: each has many exceptions for damaged input."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except TableError, MemoryError:
        raise
    except Exception as error:
        raise TableError(f"It is cut short, damaged or not {kind}. {advice}") from error


def listing(items: Sequence[object], most: int = 8) -> str:
    """The first few items, each cut to a length that fits in a message."""
    texts = (str(item) for item in items[:most])
    more = f" and {len(items) - most} more" if len(items) > most else ""
    return ", ".join(text if len(text) <= 60 else text[:57] + "..." for text in texts) + more
