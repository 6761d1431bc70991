"""An upload button for files of any size that the loader takes."""

from collections.abc import Callable
from pathlib import Path, PureWindowsPath
from shutil import rmtree
from tempfile import mkdtemp
from typing import Any
from weakref import finalize

import traitlets
from anywidget import AnyWidget

from .base import source


class Upload(AnyWidget):
    """Sends the file in pieces.

    ipywidgets' FileUpload sends it whole, and a Jupyter server drops the connection on any
    message over 10 MiB.
    """

    _esm = source("upload.js")
    _css = source("widgets.css")

    max_bytes = traitlets.Int().tag(sync=True)

    def __init__(self, on_file: Callable[[Path], None], max_bytes: int) -> None:
        super().__init__(max_bytes=max_bytes)
        self._on_file = on_file
        self._folder = mkdtemp()
        finalize(self, rmtree, self._folder, ignore_errors=True)
        self.on_msg(self._receive)

    def _receive(self, _: Any, piece: dict[str, Any], buffers: list[bytes]) -> None:
        # A folder for each file, so that a failed upload cannot replace the one on show.
        folder = Path(self._folder, str(int(piece["serial"])))
        folder.mkdir(exist_ok=True)
        path = folder / PureWindowsPath(piece["name"]).name
        try:
            with path.open("ab") as file:
                file.writelines(buffers)
            if piece["last"]:
                self._on_file(path)
        finally:
            self.send("ready")
