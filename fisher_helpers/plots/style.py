"""One look for every figure, and the object that shows a figure in a notebook."""

from base64 import b64encode
from collections.abc import Iterable
from functools import cache
from html import escape
from io import BytesIO
from pathlib import Path
from typing import Any

import matplotlib
import numpy as np
from matplotlib import font_manager
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image

# The first two stay apart for colour-blind readers, and read on white and on black.
COLOURS = ["#2479d6", "#e57400", "#1b9e77", "#d6336c", "#7d5ba6"]
COLOURS += ["#8c6239", "#17a8bd", "#8f9400", "#666666", "#e08fc3", "#14286e", "#b01212"]
MARKERS = "o^sDvP*X<>p"  # one fewer than the colours, so that 132 classes all look different
HATCHES = ["", "///", "...", "xx", "\\\\"]
INK, EDGE, FAINT, PALE, GRID = "#222222", "#6e6e6e", "#999999", "#dddddd", "#e6e6e6"
ACCENT, GREEN = "#ab4fd1", COLOURS[2]  # for results, since blue and orange always mean classes
SCREEN_PIXELS_PER_INCH = 84
CHINESE_FONTS = ["Noto Sans CJK SC", "Noto Sans CJK JP", "Microsoft YaHei", "PingFang SC"]
CHINESE_FONTS += ["Hiragino Sans GB", "SimHei", "WenQuanYi Zen Hei", "Arial Unicode MS"]
_INSTALLED = set(font_manager.get_font_names())
FONTS = ["DejaVu Sans", *[name for name in CHINESE_FONTS if name in _INSTALLED][:1]]

STYLE: Any = {
    "font.family": FONTS,
    "font.size": 12.5,
    "axes.titlesize": 13,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": FAINT,
    "axes.facecolor": "white",
    "figure.facecolor": "white",
    "figure.dpi": 2 * SCREEN_PIXELS_PER_INCH,  # sharp on high-density screens
    "legend.fontsize": 11.5,
    "legend.frameon": False,
    "legend.handletextpad": 0.4,
    "legend.columnspacing": 1.2,
    "lines.linewidth": 2,
    "xtick.labelsize": 11,
    "ytick.labelsize": 11,
    "xtick.color": INK,
    "ytick.color": INK,
    "text.parse_math": False,  # a name such as $a_$ stays as it was typed
    "axes.formatter.limits": (-7, 7),  # plain decimals, with no 1e−5 in the corner
    "text.color": INK,
    "axes.labelcolor": INK,
}
styled = matplotlib.rc_context(STYLE)  # used as a decorator; the learner's own settings survive


def colour(k: int) -> str:
    return COLOURS[k % len(COLOURS)]


def marker(k: int) -> str:
    return MARKERS[k % len(MARKERS)]


def new_figure(width: float, height: float) -> Any:
    figure = Figure(figsize=(width, height), layout="compressed")
    FigureCanvasAgg(figure)
    return figure


def row_of_axes(count: int, height: float = 4, width: float = 5.6, **options: Any) -> Any:
    """Axes side by side, each up to `width` inches wide, within the width of a notebook."""
    figure = new_figure(min(count * width, 10.8), height)
    return figure.subplots(1, count, squeeze=False, **options)[0]


def as_text(name: object, fallback: str | None = None) -> str:
    """A user's name, cut to a length that fits; the fallback if no font here can draw it."""
    lines = str(name).splitlines()
    if fallback and not all(map(_has_glyph, "".join(lines))):
        return fallback
    return "\n".join(line if len(line) <= 48 else line[:47] + "…" for line in lines)


def listed(titles: Iterable[object]) -> str:
    """For alt text. A title may be a number, such as a label."""
    return "; ".join(map(str, titles))


@cache
def _has_glyph(character: str) -> bool:
    paths = (font_manager.findfont(font_manager.FontProperties(family=[name])) for name in FONTS)
    return any(font_manager.get_font(path).get_char_index(ord(character)) for path in paths)


class Picture:
    """A finished image with its alt text, and the matplotlib figure that it shows."""

    def __init__(self, figure: Any, alt: str) -> None:
        figure.canvas.draw()
        self.figure, self.alt = figure, alt
        self.image = Image.fromarray(np.asarray(figure.canvas.buffer_rgba())).convert("RGB")
        self.width = self.image.width // 2

    def png(self) -> str:
        """In base 64, with a palette: that takes a third of the bytes, and less time."""
        image = self.image.quantize(method=Image.Quantize.FASTOCTREE)
        palette = np.reshape(image.getpalette() or [], (-1, 3))
        palette[np.asarray(image)[0, 0]] = 255  # the paper, which was averaged with its neighbours
        image.putpalette(palette.ravel().tolist())
        png = BytesIO()
        image.save(png, "png", compress_level=9)
        return b64encode(png.getvalue()).decode()

    def html(self) -> str:
        """An <img> that holds the picture, to go inside a page."""
        return (
            f'<img alt="{escape(self.alt)}" width="{self.width}" style="max-width:100%" '
            f'src="data:image/png;base64,{self.png()}">'
        )

    @styled
    def save(self, path: str | Path) -> None:
        """Write the figure as PNG or SVG, whichever the name ends in."""
        file = Path(path).expanduser()
        if file.suffix.lower() == ".png":
            self.image.save(file)
        elif file.suffix.lower() == ".svg":
            self.figure.savefig(file, facecolor="white")
        else:
            raise ValueError(f"The name must end in .png or .svg, but it is {file.name!r}.")

    def _repr_mimebundle_(self, **_: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        data = {"image/png": self.png(), "text/plain": self.alt}
        return data, {"image/png": {"width": self.width, "alt": self.alt}}
