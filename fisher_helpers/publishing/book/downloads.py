"""The notebooks to take away: each alone, and all in a project that start.py can open."""

from typing import Any

import nbformat

from ..course import project_folder
from .archives import package_files, zipped

COURSE = "fisher-notebooks"
README = """# Fisher's linear discriminant

With Python 3.11 or newer, run `python3 start.py` in this folder. On Windows, run `py start.py`.
The first time, it needs the network and some minutes. Your answers stay in `fisher-course`.
"""


def downloads(notebooks: dict[str, Any]) -> dict[str, bytes]:
    files = {f"{name}.ipynb": nbformat.writes(one).encode() for name, one in notebooks.items()}
    project = {
        name: (project_folder() / name).read_bytes() for name in ("start.py", "pyproject.toml")
    }
    project |= {f"notebooks/{name}": content for name, content in files.items()}
    project |= package_files() | {"README.md": README.encode()}
    return files | {f"{COURSE}.zip": zipped({f"{COURSE}/{n}": c for n, c in project.items()})}
