"""Where the lessons and the lectures are."""

from pathlib import Path

PARTS = ("primers", "further")
LECTURES = "lectures"  # the teacher's folder, which is in no book and no learner's copy
EXAM = "exam_questions.ipynb"


def project_folder() -> Path:
    """What holds the notebooks and start.py: a folder in an installed package, or the checkout."""
    package = Path(__file__).parents[1]
    return package / "project" if (package / "project").is_dir() else package.parent


def lessons_folder() -> Path:
    return project_folder() / "notebooks"


def notebooks_in(folder: Path) -> list[Path]:
    found = _listed(folder)
    if not found:
        raise ValueError(f"there are no notebooks in {folder}")
    return found


def all_notebooks_in(folder: Path) -> list[Path]:
    """The lessons, and then the students' notebooks in the course's folders beneath them."""
    return notebooks_in(folder) + [path for part in PARTS for path in _listed(folder / part)]


def lectures_in(folder: Path) -> list[Path]:
    return _listed(folder / LECTURES)


def _listed(folder: Path) -> list[Path]:
    """The exam is left out wherever it lies, so that no choice of folder can publish it."""
    return sorted(path for path in folder.glob("[!.]*.ipynb") if path.name != EXAM)
