"""start.py, in a small clone whose installer is a stand-in, so that no network is needed."""

import json
import os
import runpy
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

PROJECT = Path(__file__).parents[2]
pytestmark = pytest.mark.skipif(os.name == "nt", reason="The stand-in for uv is a shell script.")

PIP = """
import pathlib, shutil
pathlib.Path(".uv/bin").mkdir(exist_ok=True)
shutil.copy("uv", ".uv/bin/uv")
"""
UV = """#!/bin/sh
echo "$@" >> installs
[ -e interrupt ] && kill -INT $PPID && exec sleep 60
[ -e offline ] && exit 1
packages=$(echo .venv/lib/*/site-packages)
pwd > "$packages/_fisher_notebooks.pth"
"""
REPORT = """
import json, os, sys, time
try:
    words = [__spec__.name.removesuffix(".__main__"), *sys.argv[1:]]
    print(json.dumps([words, os.getcwd(), os.environ["FISHER_COMMAND"]]), flush=True)
    time.sleep(60 * ("wait" in words))
except KeyboardInterrupt:
    time.sleep(0.5)  # longer than subprocess.run would allow
    sys.exit(7)
"""


class Clone:
    def __init__(self, root):
        self.root = root
        files = {"pyproject.toml": "", "installs": "", "pip.py": PIP, "uv": UV, "pytest.py": REPORT}
        files["fisher_helpers/publishing/__main__.py"] = REPORT
        for name, text in files.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_text(text)
        (root / "uv").chmod(0o755)
        shutil.copy(PROJECT / "start.py", root)

    def start(self, *words, **variables):
        return subprocess.Popen(
            [sys.executable, self.root / "start.py", *words],
            cwd=self.root.parent,
            env=os.environ | variables,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            # A test run in the background inherits a Ctrl-C that is switched off.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            start_new_session=True,
        )

    def run(self, *words, **variables):
        output, errors = self.start(*words, **variables).communicate()
        assert errors == ""
        return json.loads(output.splitlines()[-1])

    def fail(self, *words, cause):
        (self.root / cause).touch()
        process = self.start(*words)
        errors = process.communicate()[1]
        (self.root / cause).unlink()
        assert (process.returncode, errors.count("\n")) == (1, 1)
        return errors

    @property
    def installs(self):
        lines = (self.root / "installs").read_text(encoding="utf-8").splitlines()
        return [line.partition("--editable ")[2] for line in lines]


@pytest.fixture
def clone(tmp_path):
    return Clone(tmp_path / "我的 课程")


def test_words_go_to_the_right_program_in_the_right_folder(clone):
    command, here, root = "fisher_helpers.publishing", str(clone.root.parent), str(clone.root)
    opening = [command, "open", str(clone.root / "fisher-course")]
    assert clone.run()[:2] == [opening, here]
    assert clone.run("--", "--no-browser")[0] == [*opening, "--", "--no-browser"]
    assert clone.run("export", "a b")[:2] == [[command, "export", "a b"], here]
    assert clone.run("test", "-x")[:2] == clone.run("run", "pytest", "-x")[:2]
    assert clone.run("test", "-x")[:2] == [["pytest", "-x"], root]
    assert clone.installs == [".", ".[export]", ". --group dev"]


def test_it_installs_again_only_when_something_has_changed(clone):
    for words in (["test"], [], ["export"], ["test"]):
        clone.run(*words)
    assert len(clone.installs) == 1
    for file in ("pyproject.toml", ".venv/installed.json"):
        (clone.root / file).write_text("changed")
        clone.run()
    (clone.root / ".venv/bin/python").unlink()
    clone.run()
    assert clone.installs[1:] == ["."] * 3


@pytest.mark.parametrize(("cause", "message"), [("offline", "failed"), ("interrupt", "stopped")])
def test_an_unfinished_install_spoils_nothing_and_is_finished_later(clone, cause, message):
    clone.run()
    assert message in clone.fail("test", cause=cause)
    clone.run()
    clone.run("test")
    assert clone.installs == [".", ". --group dev", ". --group dev --reinstall"]


def test_a_chinese_path_works_in_any_locale(clone):
    clone.run()
    assert clone.run("test", LC_ALL="C")


def test_a_renamed_folder_works_with_no_new_install(clone):
    clone.run()
    clone.root = clone.root.rename(clone.root.with_name("renamed"))
    assert clone.run()[0][-1] == str(clone.root / "fisher-course")
    assert clone.installs == ["."]


def test_the_command_that_it_hands_on_runs_from_anywhere(clone):
    subprocess.run(json.loads(clone.run()[2]), cwd="/", check=True)
    assert clone.installs == ["."]


def test_ctrl_c_is_left_to_the_program(clone):
    clone.run()
    process = clone.start("wait")
    process.stdout.readline()
    os.killpg(process.pid, signal.SIGINT)
    assert (process.communicate()[1], process.returncode) == ("", 7)


def test_an_old_python_is_told_so(monkeypatch):
    monkeypatch.setattr(sys, "version_info", (3, 13, 0))
    with pytest.raises(SystemExit, match=r"needs Python 3\.14 or newer"):
        runpy.run_path(str(PROJECT / "start.py"))
