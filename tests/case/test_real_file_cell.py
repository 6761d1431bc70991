"""The cell of lesson 09 that gives the verdict on a file of the learner's."""

from pathlib import Path

import nbformat
import numpy as np
import pytest

import fisher_helpers as fh
from fisher_helpers import case, data

LESSON = nbformat.read(Path(__file__).parents[2] / "notebooks/09_the_50_85_percent_case.ipynb", 4)
[CELL] = [c.source for c in LESSON.cells if c.cell_type == "code" and "训练数据.mat" in c.source]


@pytest.mark.parametrize(
    ("n_classes", "last_line"),
    [(2, "drift: not found"), (3, "The script handles two classes"), (1, "Cannot read mine.csv")],
)
def test_it_ends_with_the_diagnosis_or_one_line(
    n_classes, last_line, tmp_path, monkeypatch, capsys
):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    X, y, _ = data.gaussian_classes(3 * np.eye(3)[:n_classes], [50] * n_classes)
    np.savetxt(tmp_path / "mine.csv", np.c_[X, y], delimiter=",")
    names = {"Path": Path, "fh": fh, "case": case, "display": print}
    exec(CELL.replace("训练数据.mat", "~/mine.csv"), names)
    printed = capsys.readouterr().out
    assert printed.splitlines()[-1].startswith(last_line)
    assert ("Label: column 4 of 4" in printed) == (n_classes > 1)
