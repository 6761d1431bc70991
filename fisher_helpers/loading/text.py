"""Text files. pandas reads a large and regular one, and any other is read line by line."""

import csv
import re
from collections.abc import Iterator, Set
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TextIO

import numpy as np
import pandas as pd
from bs4 import UnicodeDammit

from .errors import TableError, check_shape, reading
from .grid import NO_NUMBER, Grid, resembles_number
from .layout import HEAD_ROWS, MODEL_ROWS, Layout, Rows

_USUAL = ["utf-8", "gb2312", "cp1252"]  # encodings, with the strictest first
_SEPARATORS = ";\t,| "  # a tie goes to the earlier one: "1,5;a" has a decimal comma
_FEW_CELLS = 2000  # these are read sooner than pandas can start
_OPTIONS = {"header": None, "skipinitialspace": True, "compression": None, "keep_default_na": False}
_BINARY_XML_OR_JSON = re.compile(r'[\1-\x08]|\0.\0|^\s*(<[?!a-z]+[\s>]|\{\s*"|\[\s*[\[{])')
_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}(,\d{3})+(\.\d*)?")
# A value in single or double quotes, a comment, a brace, or a bare value.
_ARFF_TOKEN = re.compile(r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|%.*|\{|[^\s,%{\ufeff]+""")


def read_text(file: Path, encoding: str | None, known: Set[str] = frozenset()) -> Grid:
    sample = next((piece for piece in _pieces(file) if not piece.isascii()), b"ASCII")
    sample += b"\0" * (len(sample) % 2)  # a piece of UTF-16 can end in half a character
    encoding = encoding or UnicodeDammit(sample, user_encodings=_USUAL).original_encoding
    advice, is_arff = "Save it again as CSV, or pass encoding=.", file.suffix.lower() == ".arff"
    with reading(f"a table in {encoding}", advice), file.open(encoding=encoding) as text:
        lines = list(islice((line for line in text if line.strip(_SEPARATORS + "\n")), HEAD_ROWS))
        separator = _find_separator(lines, known)
        n_lines, n_separators = _count(file, separator)
        check_shape(n_lines, min(len(s.split(separator.strip(" ") or None)) for s in lines[-3:]))
        split = _split_arff if is_arff else partial(_split, separator=separator)
        head = dict(islice(((n, row) for n, row in split(text) if row), HEAD_ROWS))
        layout, decimal = Layout(head, known, separator), _decimal_mark(head, separator)
        check_shape(n_lines, layout.n_cells)  # the first check only spares reading a vast head
        # pandas is fastest on a tall file in pieces, but may then overlook an extra cell.
        in_pieces = n_lines > layout.n_cells and n_separators == n_lines * (layout.n_cells - 1)
        options = {"encoding": encoding, "decimal": decimal, "low_memory": in_pieces}
        is_large = n_lines * layout.n_cells > _FEW_CELLS and not is_arff
        grid = _read_regular(file, layout, n_lines, separator, options) if is_large else None
        grid = grid or layout.gather(((n, r) for n, r in split(text) if r or n < n_lines), decimal)
    if not text.encoding.lower().startswith("utf"):
        grid.notes.append(f"Encoding: {encoding}. If words look wrong, pass encoding=.")
    if decimal == ",":
        grid.notes.append("Commas in numbers were read as decimal marks.")
    return grid


def _pieces(file: Path) -> Iterator[bytes]:
    with file.open("rb") as stream:
        while piece := stream.read(2**17):
            yield piece + stream.readline()


def _count(file: Path, separator: str) -> tuple[int, int]:
    """The numbers of lines, without the blank ones at the end, and of separators."""
    n_lines, n_separators = 1, 0
    for piece in _pieces(file):
        codes = np.frombuffer(piece, np.uint8)  # NumPy counts faster than bytes do
        ending = b"\n" if b"\n" in piece else b"\r"
        n_lines += int(np.count_nonzero(codes == ord(ending)))
        n_separators += int(np.count_nonzero(codes == ord(separator)))
    return n_lines - piece.count(ending, len(piece.rstrip(b"\r\n\0"))), n_separators


def _read_regular(file: Path, layout: Layout, n_lines: int, sep: str, options: dict) -> Grid | None:
    """The grid, unless some line needs a closer look."""
    options |= {"sep": r"\s+" if sep == " " else sep, "skiprows": layout.start - 1, **_OPTIONS}
    with suppress(pd.errors.ParserError, pd.errors.EmptyDataError):
        frame = pd.read_csv(file, na_values=NO_NUMBER, **options)
        columns = [np.asarray(column) for _, column in frame.items()]
        rows = np.arange(layout.start, n_lines + 1)
        if frame.shape == (len(rows), layout.n_cells):
            # To pandas, the end of a short line, an empty cell and the class NA are the same gap.
            text = [c for c in columns[: layout.width] if c.dtype == object or pd.isna(c[:9]).all()]
            if not any(pd.isna(column).any() for column in [*text, columns[layout.width - 1]]):
                return layout.trim(columns, rows, options["decimal"])
    return None


def _find_separator(lines: list[str], known: Set[str]) -> str:
    """The one that frees the most known names, or else numbers, or else divides the most lines."""
    if not lines or _BINARY_XML_OR_JSON.search("".join(lines[:2])[:1000]):
        raise TableError("It is empty, or not a text table, a workbook or a .mat file.")

    def score(separator: str) -> tuple[int, int, int]:
        names = {c.strip('" \n\ufeff') for line in lines if known for c in line.split(separator)}
        rows = [line[:200].split(separator) for line in lines[-MODEL_ROWS:] if separator in line]
        n_numbers = sum(bool(resembles_number(c.strip('" \n'))) for row in rows for c in row)
        return len(names & known), n_numbers, len(rows)

    has_marks = re.search(r"[;,|]\S*[;,|]", lines[-1])  # then spaces belong to a date or a name
    best = max(_SEPARATORS.strip(" ") if has_marks else _SEPARATORS, key=score)
    is_uneven = best == "\t" and len({line.count("\t") for line in lines}) > 1  # typed as spaces?
    return " " if is_uneven and len({len(line.split()) for line in lines}) == 1 else best


def _decimal_mark(head: dict[int, list[str]], separator: str) -> str:
    commas = [c for row in head.values() for c in row if "," in c and resembles_number(c)]
    # 1,234 may be a thousand and more, except where semicolons show a decimal-comma country.
    if not commas or (separator != ";" and all(map(_THOUSANDS.fullmatch, commas))):
        return "."
    points = [c for row in head.values() for c in row if "." in c and resembles_number(c)]
    return "," if len(commas) > len(points) else "."


def _split(text: TextIO, separator: str) -> Rows:
    text.seek(0)
    lines = (line.removeprefix("\N{BYTE ORDER MARK}") for line in text)
    lines = (" ".join(line.split()) for line in lines) if separator == " " else lines
    reader, number = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True), 1
    try:
        for row in reader:
            yield number, row
            number = reader.line_num + 1
    except csv.Error:
        cause = 'a cell is too long, or a quotation mark is open. Inside a cell write "", not \\".'
        raise TableError(f"In row {number} {cause}") from None


def _split_arff(text: TextIO) -> Rows:
    """SciPy's reader fails on text attributes and on Chinese classes."""
    text.seek(0)
    names = []
    for number, line in enumerate(text, 1):
        tokens = [token for token in _ARFF_TOKEN.findall(line) if token[0] != "%"]
        cells = [re.sub(r"\\(.)", r"\1", t[1:-1]) if t[0] in "'\"" else t for t in tokens]
        keyword = tokens[0].lower() if tokens else ""
        if keyword == "@attribute":
            names.append(cells[1])
        elif keyword == "@end" or "{" in tokens:
            raise TableError("It is sparse, relational or has weights. Save it as dense ARFF.")
        elif keyword not in ("", "@relation"):
            yield number, names if keyword == "@data" else cells
