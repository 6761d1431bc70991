"""Pack Python into one classic script, which is all that a page may load from file://."""

import gzip
import json
import re
import tarfile
from base64 import b64encode
from importlib.metadata import files
from io import BytesIO
from zipfile import ZipFile

from .archives import PACKAGE, package_files, zipped
from .runtime import NUMPY, PYODIDE, fetch

PYODIDE_FILES = "pyodide.mjs pyodide.asm.mjs pyodide.asm.wasm python_stdlib.zip pyodide-lock.json"
MARKDOWN_PACKAGES = ["markdown-it-py", "mdit-py-plugins", "mdurl"]  # for the practice problems
UNUSED_IN_NUMPY = re.compile(r"/(tests|f2py|include)/|\.(pyi|a)$")


def python_script() -> str:
    with tarfile.open(fileobj=BytesIO(fetch(PYODIDE))) as archive:
        contents = {name: _member(archive, name) for name in PYODIDE_FILES.split()}
    contents["packages.zip"] = zipped(_numpy() | _markdown() | package_files())
    packed = {name: b64encode(gzip.compress(data, 6, mtime=0)) for name, data in contents.items()}
    worker = (PACKAGE / "publishing/templates/worker.js").read_text("utf-8")
    python = {"worker": worker, "files": {name: text.decode() for name, text in packed.items()}}
    return f"fisherBook.packedPython = {json.dumps(python)};"


def _member(archive: tarfile.TarFile, name: str) -> bytes:
    stream = archive.extractfile(f"package/{name}")
    assert stream
    return stream.read()


def _numpy() -> dict[str, bytes]:
    with ZipFile(BytesIO(fetch(NUMPY))) as wheel:
        return {n: wheel.read(n) for n in wheel.namelist() if not UNUSED_IN_NUMPY.search(n)}


def _markdown() -> dict[str, bytes]:
    """They are pure Python, so the installed copies serve. Their licences go with them."""
    installed = (file for package in MARKDOWN_PACKAGES for file in files(package) or [])
    wanted = (file for file in installed if file.suffix == ".py" or "LICENSE" in file.name)
    return {file.as_posix(): file.read_binary() for file in wanted}
