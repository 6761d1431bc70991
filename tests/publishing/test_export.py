"""The export's files and messages. The pages themselves are tested in a browser."""

import os
import subprocess
import sys
from hashlib import sha256
from pathlib import Path
from zipfile import ZipFile

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from fisher_helpers.publishing.book import building, runtime
from fisher_helpers.publishing.cli import main

EXERCISE = new_code_cell('answer = ...\ncheck("0.3", answer)', metadata={"tags": ["exercise"]})
NOTES = new_markdown_cell("Whisper", metadata={"slideshow": {"slide_type": "notes"}})


@pytest.fixture
def export(tmp_path, capsys):
    def export(*options, **notebooks):
        (tmp_path / "source").mkdir(exist_ok=True)
        for name, cells in notebooks.items():
            cells = [new_markdown_cell(cell) if isinstance(cell, str) else cell for cell in cells]
            nbformat.write(new_notebook(cells=cells), tmp_path / f"source/{name}.ipynb")
        main(["export", str(tmp_path / "out"), "--from", str(tmp_path / "source"), *options])
        said = capsys.readouterr()
        assert said.err == ""
        return said.out.splitlines()

    return export


@pytest.fixture
def downloads(tmp_path, monkeypatch):
    """An empty cache. Each download takes the next of these contents, and None fails."""
    contents = []

    def download(name, folder):
        if content := contents.pop(0):
            Path(folder, name).write_bytes(content)

    monkeypatch.setattr(runtime, "user_cache_path", lambda _: tmp_path / "cache")
    monkeypatch.setattr(runtime, "_download", download)
    monkeypatch.setitem(runtime.CHECKSUMS, runtime.PYODIDE, sha256(b"whole").hexdigest())
    return contents


def test_a_file_is_fetched_once_and_again_if_the_cache_is_damaged(downloads, tmp_path):
    downloads += [b"whole", b"whole"]
    assert runtime.fetch(runtime.PYODIDE) == runtime.fetch(runtime.PYODIDE) == b"whole"
    assert len(downloads) == 1
    (tmp_path / "cache" / runtime.PYODIDE).write_bytes(b"who")
    assert runtime.fetch(runtime.PYODIDE) == b"whole"


@pytest.mark.parametrize(("content", "cause"), [(None, "downloaded"), (b"other", "checksum")])
def test_with_no_python_one_line_says_so_and_the_rest_is_built(
    export, downloads, tmp_path, content, cause
):
    downloads.append(content)
    (line,) = [line for line in export(mine=["# Mine", EXERCISE]) if runtime.PYODIDE in line]
    assert cause in line
    assert not (tmp_path / "cache").exists()
    assert "does not check answers" in (tmp_path / "out/index.html").read_text("utf-8")
    assert "pyodide.js" not in (tmp_path / "out/mine.html").read_text("utf-8")


def test_the_last_line_does_not_name_the_users_own_index(export, tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out/index.html").write_text("mine")
    assert export(mine=["# Mine"])[-1].endswith("contents.html")
    assert (tmp_path / "out/index.html").read_text() == "mine"


def test_a_notebook_named_index_keeps_its_page_and_its_links(export, tmp_path):
    assert export(index=["# <b>Mine</b>"], other=["[back](index.ipynb)"])[-1].endswith("index.html")
    pages = {path.stem: path.read_text("utf-8") for path in tmp_path.glob("out/*.html")}
    assert "<b>Mine</b></h1>" in pages["index-notebook"]
    assert '<a href="index-notebook.html">back</a>' in pages["other"]
    assert "&lt;b&gt;Mine" in pages["index"]


def test_an_empty_notebook_is_left_out_in_one_line(export, tmp_path):
    lines = export(mine=["# Mine"], Untitled=[new_code_cell("")])
    assert [line for line in lines if "Untitled" in line] == [
        "Left out Untitled.ipynb, which is empty."
    ]
    assert not list(tmp_path.glob("out/**/Untitled*"))


def test_the_notes_are_there_only_when_they_are_asked_for(export, tmp_path):
    def holders():
        pages = tmp_path.glob("out/**/*.*")
        return [path.parent.name for path in pages if b"Whisper" in path.read_bytes()]

    slide = new_markdown_cell("# Mine", metadata={"slideshow": {"slide_type": "slide"}})
    export("--notes", mine=[slide, NOTES])
    assert holders() == ["TEACHER-ONLY"]
    assert export()[-2].endswith("add --notes.")
    assert holders() == []
    assert not (tmp_path / "out/TEACHER-ONLY").exists()


def test_ctrl_c_gets_one_line(export, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(building, "page_of", interrupt)
    with pytest.raises(SystemExit, match="^fisher-notebooks: stopped before the end"):
        export(mine=["# Mine"])


def test_the_zip_is_a_project_that_installs_and_holds_no_notes(export, tmp_path):
    export(mine=["# Mine", NOTES])
    with ZipFile(tmp_path / "out/fisher-notebooks.zip") as archive:
        archive.extractall(tmp_path)
    project, target = tmp_path / "fisher-notebooks", tmp_path / "installed"
    assert (project / "start.py").is_file()
    install = ["uv", "pip", "install", "-q", "--no-deps", "-p", sys.executable, "--target", target]
    subprocess.run([sys.executable, "-m", *install, project], check=True)
    copy = [sys.executable, "-m", "fisher_helpers.publishing", "copy", "course"]
    subprocess.run(copy, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(target)}, check=True)
    (notebook,) = tmp_path.glob("course/*.ipynb")
    assert [cell.source for cell in nbformat.read(notebook, 4).cells] == ["# Mine"]
