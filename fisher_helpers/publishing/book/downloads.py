"""The notebooks to take away: in a project that start.py can open."""

from typing import Any

import nbformat

from ..course import project_folder
from .archives import package_files, zipped

COURSE = "fisher-notebooks"
README = """# Fisher's linear discriminant

With Python 3.14 or newer, run `python3 start.py` in this folder. On Windows, run `py start.py`.
The first time, it needs the network and some minutes. Your answers stay in `fisher-course`.
To keep them with a newer version, copy that folder into the new one before you start it.
"""


def course_zip(notebooks: dict[str, Any]) -> bytes:
    # Each ends with a newline, as JupyterLab saves it, so that saving alone is not an edit.
    project = {
        f"notebooks/{name}.ipynb": f"{nbformat.writes(notebook)}\n".encode()
        for name, notebook in notebooks.items()
    }
    for name in ("start.py", "pyproject.toml"):
        project[name] = (project_folder() / name).read_bytes()
    project |= package_files() | {"README.md": README.encode()}
    return zipped({f"{COURSE}/{name}": content for name, content in project.items()})
