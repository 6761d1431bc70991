"""The one design behind every widget: Python tabulates, a script draws, and the output is HTML.

The HTML holds a still picture, the tables and the scripts, so it works with no kernel. While
there is a kernel, anywidget also keeps the controls in step with the Python attributes.
"""

import json
import re
from base64 import b64encode
from functools import cache
from pathlib import Path
from typing import Any, ClassVar
from uuid import uuid4

import numpy as np
import traitlets
from anywidget import AnyWidget

from ..formulas.validation import Array, as_finite
from ..plots.style import ACCENT, COLOURS, Picture

FOLDER = Path(__file__).parent
STILL_CAPTION = (
    "This picture shows part of a widget. In JupyterLab, choose Run All Cells to use it."
)


def control(trait: Any) -> Any:
    """Mark an attribute as one that the script shows, and that the learner can change."""
    return trait.tag(sync=True, control=True)


def nearest(stops: Array, value: Any, name: str) -> Any:
    """The tabulated value that the script would show for a number, or for each in a list."""
    return stops[np.abs(stops - as_finite(value, name)[..., None]).argmin(axis=-1)].tolist()


@cache
def _read(path: Path) -> str:
    return path.read_text("utf-8")


class Widget(AnyWidget):
    """A subclass names its script, and provides `scene` and `picture`."""

    script: ClassVar[str]
    _esm = _read(FOLDER / "shared/link.js")

    _link = traitlets.Unicode().tag(sync=True)  # how the HTML finds this object
    _new_scene = traitlets.Unicode().tag(sync=True)  # if it changed after the HTML was made
    _in_a_container = traitlets.Bool().tag(sync=True)
    _page = traitlets.Unicode().tag(sync=True)

    def __init__(self, **controls: Any) -> None:
        self._shown = False
        super().__init__(_link=uuid4().hex, **controls)

    def scene(self) -> dict[str, Any]:
        """All that the script needs, for every position of the controls. It may hold arrays."""
        raise NotImplementedError

    def picture(self) -> Picture:
        """The widget as it stands, as a still image."""
        raise NotImplementedError

    def _scene_changed(self) -> None:
        if self._shown:
            self._new_scene = self._scene_json()

    def _scene_json(self) -> str:
        return _json({"colours": COLOURS[:4], "accent": ACCENT, **self.scene()})

    def _html(self) -> str:
        self._shown = True
        held = {
            "scene": self._scene_json(),
            "state": _json(self.trait_values(control=True)),
            "modules": _json(_modules(FOLDER / "shared/mount.js") | _modules(FOLDER / self.script)),
        }
        data = "".join(
            f'<script type="application/json" data-holds="{name}">{text}</script>\n'
            for name, text in held.items()
        )
        return (
            f'<div class="fisher-widget" data-script="{self.script}" data-link="{self._link}" '
            f'style="width:100%;--fisher-accent:{ACCENT}">\n'
            f'<div class="fisher-still">{self._still()}<p><em>{STILL_CAPTION}</em></p></div>\n'
            f"<style>{_read(FOLDER / 'shared/widgets.css')}</style>\n"
            f"{data}<script>{_read(FOLDER / 'shared/boot.js')}</script></div>"
        )

    def _still(self) -> str:
        return self.picture().html()

    @traitlets.observe("_in_a_container")
    def _send_page(self, _: Any) -> None:
        self._page = self._html()

    def _repr_mimebundle_(self, **_: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        return {"text/html": self._html(), "text/plain": repr(self)}, {}

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"


def _modules(path: Path) -> dict[str, str]:
    """The source of a script, and of every script that it imports."""
    sources = {path.name: _read(path)}
    for imported in re.findall(r' from "(\.[\w./]+)";', _read(path)):
        sources |= _modules((path.parent / imported).resolve())
    return sources


def _json(value: Any) -> str:
    """With no "<" in it, so that no name can end the script element that holds it."""
    text = json.dumps(value, default=_pack, separators=(",", ":"), allow_nan=False)
    return text.replace("<", "\\u003c")


def _pack(array: Any) -> Any:
    """An array as its raw bytes, for `parseScene` in tables.js. Integers are counts."""
    if array.ndim == 0:
        return array.item()
    if array.dtype.kind != "f":
        array = array.astype(np.min_scalar_type(array.max(initial=0).astype(int)))
    encoded = b64encode(array.tobytes()).decode()
    return {"dtype": array.dtype.name, "shape": array.shape, "base64": encoded}
