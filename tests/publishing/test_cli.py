"""The command, in the checkout and installed from a wheel and from a git URL."""

import json
import os
import shlex
import shutil
import site
import subprocess
import sys
from pathlib import Path

import pytest

from fisher_helpers.publishing.cli import main
from fisher_helpers.publishing.copying import RECORD

PROJECT = Path(__file__).parents[2]
LESSONS = sorted(path.name for path in (PROJECT / "notebooks").glob("*.ipynb"))


def lessons_in(folder):
    return sorted(path.name for path in folder.glob("*.ipynb"))


def test_copy_keeps_what_is_there(tmp_path, capsys):
    (tmp_path / LESSONS[0]).write_text("mine")
    main(["copy", str(tmp_path)])
    assert lessons_in(tmp_path) == LESSONS
    assert (tmp_path / LESSONS[0]).read_text() == "mine"
    assert f"Kept your {LESSONS[0]}" in capsys.readouterr().out


def make_outdated(folder):
    main(["copy", str(folder)])
    (folder / LESSONS[0]).write_text("mine")
    (folder / RECORD).write_text(json.dumps({"format": 1, "files": {LESSONS[0]: "older"}}))


def test_the_printed_command_fetches_the_newer_version(tmp_path, capsys, monkeypatch):
    folder = tmp_path / "我的 course"
    make_outdated(folder)
    program = [sys.executable, "-m", "fisher_helpers.publishing"]
    monkeypatch.setenv("FISHER_COMMAND", json.dumps(program))
    main(["copy", str(folder)])
    subprocess.run(shlex.split(capsys.readouterr().out.splitlines()[-1]), check=True)
    assert (folder / LESSONS[0].replace(".", "-newer.")).exists()
    main(["copy", str(folder)])
    assert "newer version" not in capsys.readouterr().out


def test_the_printed_command_has_double_quotes_on_windows(tmp_path, capsys, monkeypatch):
    make_outdated(tmp_path)
    monkeypatch.setenv("FISHER_COMMAND", json.dumps(["py", "-3.14", r"C:\a b\start.py"]))
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        main(["copy", str(tmp_path)])
    assert r'py -3.14 "C:\a b\start.py" copy ' in capsys.readouterr().out


def test_a_copy_made_by_a_newer_version_still_opens(tmp_path, capsys, monkeypatch):
    (tmp_path / RECORD).write_text('{"format": 2}')
    monkeypatch.setattr(sys, "argv", ["fisher-notebooks"])
    monkeypatch.setattr("jupyterlab.labapp.main", lambda: print("Opened"))
    main(["open", str(tmp_path)])
    assert capsys.readouterr().out.endswith("nothing in that folder was changed.\nOpened\n")


def test_no_command_lays_out_and_opens_the_first_lesson(tmp_path, monkeypatch):
    started = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", ["fisher-notebooks"])
    monkeypatch.setattr("jupyterlab.labapp.main", lambda: started.extend(sys.argv))
    main(["--", "--no-browser"])
    assert str(tmp_path / "fisher-course" / LESSONS[0]) in started
    assert {"--no-browser", "--ServerApp.allow_root=True"} <= set(started)


@pytest.mark.parametrize("words", ["fly", "copy", "copy file", "copy file/inside", "export file"])
def test_a_mistake_gets_one_line(words, tmp_path):
    (tmp_path / "file").touch()
    program = [sys.executable, "-m", "fisher_helpers.publishing", *words.split()]
    result = subprocess.run(program, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode != 0
    assert result.stderr.startswith("fisher-notebooks: ")
    assert result.stderr.count("\n") == 1


@pytest.mark.parametrize("route", ["wheel", "git"])
def test_the_installed_package_carries_the_course(route, tmp_path):
    def run(*words, **options):
        return subprocess.check_output(words, text=True, **{"cwd": tmp_path, **options})

    source, target, uv = tmp_path / "source", tmp_path / "installed", [sys.executable, "-m", "uv"]
    for folder in ("fisher_helpers", "notebooks"):
        shutil.copytree(PROJECT / folder, source / folder)
    for file in ("pyproject.toml", "start.py", "README.md", ".gitignore"):
        shutil.copy(PROJECT / file, source)
    if route == "wheel":
        run(*uv, "build", "-q", "--out-dir", tmp_path, source)
        package = next(tmp_path.glob("*.whl"))
    else:
        identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
        for words in (["init", "-q"], ["add", "."], [*identity, "commit", "-qm", "Test"]):
            run("git", *words, cwd=source)
        package = f"git+{source.as_uri()}"
    run(*uv, "pip", "install", "-q", "--no-deps", "-p", sys.executable, "--target", target, package)
    shutil.rmtree(source)

    # -S skips the .pth file that would put the checkout on the path.
    path = os.pathsep.join([str(target), *site.getsitepackages()])
    python, env = [sys.executable, "-S"], os.environ | {"PYTHONPATH": path}
    run(*python, target / "bin/fisher-notebooks", "copy", "course", env=env)
    assert lessons_in(tmp_path / "course") == LESSONS
    assert not (target / "start.py").exists()
    (tmp_path / "mine").mkdir()
    shutil.copy(tmp_path / "course/further/glossary.ipynb", tmp_path / "mine")
    run(*python, target / "bin/fisher-notebooks", "export", "book", "--from", "mine", env=env)
    assert (tmp_path / "book/fisher-notebooks.zip").is_file()
    assert run(*python, target / "bin/fisher-notebooks", "--version", env=env)[0].isdigit()
    program = "from fisher_helpers import data, widgets; data.iris(); data.texture_tiles()"
    run(*python, "-c", program, env=env)
