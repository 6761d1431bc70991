"""Zip files that are the same whenever their contents are."""

from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from ..updating import files_in

PACKAGE = Path(__file__).parents[2]


def zipped(contents: dict[str, bytes]) -> bytes:
    stream = BytesIO()
    with ZipFile(stream, "w") as archive:
        for name in sorted(contents):
            entry = ZipInfo(name)  # with no date of its own
            entry.external_attr = 0o100644 << 16  # an ordinary file, which all may read
            archive.writestr(entry, contents[name], ZIP_DEFLATED)
    return stream.getvalue()


def package_files() -> dict[str, bytes]:
    """The source and data of fisher_helpers, without the project that a wheel packs inside it."""
    return {
        f"{PACKAGE.name}/{name}": path.read_bytes()
        for name, path in files_in(PACKAGE).items()
        if not name.startswith(("project/", ".")) and "__pycache__" not in name
    }
