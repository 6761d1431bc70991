"""Install what is needed into .venv, once, and then run it.

python3 start.py                 open your own copy of the course
python3 start.py test [WORDS]    run pytest
python3 start.py run MODULE      run a tool, such as ruff, mypy or benchmarks
python3 start.py export DIR      build the book and the slides
python3 start.py WORDS           also copy, open, homework or mark; each takes --help
python3 start.py -- OPTIONS      open the course with JupyterLab's options, such as --port 9000
"""

import json
import os
import shutil
import signal
import subprocess
import sys
import venv
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path

# This file keeps to the syntax of Python 3.6, so that an old Python gets as far as this line.
if sys.version_info < (3, 14):  # noqa: UP036
    sys.exit(f"The course needs Python 3.14 or newer, and this is {sys.version.split()[0]}.")

ROOT = Path(__file__).resolve().parent
VENV, UV_HOME = ROOT / ".venv", ROOT / ".uv"
RECORD, UNFINISHED, LOG = VENV / "installed.json", VENV / "unfinished", UV_HOME / "install.log"
WINDOWS = os.name == "nt"
# Each part includes those before it.
PARTS = {
    "course": ["--editable", "."],
    "export": ["--editable", ".[export]"],
    "tools": ["--editable", ".", "--group", "dev"],
}


def python_in(environment: Path) -> Path:
    return environment / ("Scripts/python.exe" if WINDOWS else "bin/python")


def venv_has_this_python() -> bool:
    probe = [
        str(python_in(VENV)),
        "-IS",
        "-c",
        f"import sys; assert sys.version == {sys.version!r}",
    ]
    try:
        return subprocess.run(probe, capture_output=True).returncode == 0
    except OSError:
        return False


def record_of(part: str) -> bytes:
    pyproject = sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    return json.dumps({"format": 1, "part": part, "pyproject": pyproject}).encode()


def is_installed(part: str) -> bool:
    enough = list(PARTS)[list(PARTS).index(part) :]
    return RECORD.exists() and RECORD.read_bytes() in map(record_of, enough)


def run_logged(*words: str | Path) -> None:
    with LOG.open("ab") as log:
        if subprocess.run(words, cwd=ROOT, stdout=log, stderr=log).returncode:
            sys.exit(f"The install failed. Check the network and try again; the cause is in {LOG}")


def fetch_uv() -> Path:
    python = Path(sys.executable)
    if not find_spec("pip"):
        if not find_spec("ensurepip"):
            sys.exit("This Python has no pip. Install it (on Debian, python3-pip) and try again.")
        run_logged(python, "-m", "venv", "--clear", UV_HOME / "pip")
        python = python_in(UV_HOME / "pip")
    # With --target, pip changes nothing in the system, so an externally managed Python allows it.
    options = ["--upgrade", "--no-user", "--retries=2", "--target", str(UV_HOME)]
    run_logged(python, "-m", "pip", "install", *options, "uv")
    return UV_HOME / "bin" / ("uv.exe" if WINDOWS else "uv")


def make_project_path_relative() -> None:
    """So that the course still opens after its folder is moved or renamed."""
    for file in VENV.glob("**/site-packages/*fisher_notebooks.pth"):
        file.unlink()  # it may be a hard link into uv's cache
        file.write_text(os.path.relpath(ROOT, file.parent), encoding="ascii")


def install(part: str) -> None:
    print(f"Installing into {VENV}. This needs the network, and may take minutes.", flush=True)
    UV_HOME.mkdir(exist_ok=True)
    LOG.write_bytes(b"")
    uv = fetch_uv()  # first, so that with no network a working .venv is left alone
    if not venv_has_this_python():
        venv.create(VENV, clear=True, symlinks=not WINDOWS)
    repair = ["--reinstall"] if UNFINISHED.exists() else []  # half a package can look whole
    UNFINISHED.touch()
    packages = ["pip", *PARTS[part]]  # pip, so that %pip works in a notebook
    run_logged(uv, "pip", "install", "--python", python_in(VENV), *packages, *repair)
    make_project_path_relative()
    RECORD.write_bytes(record_of(part))
    UNFINISHED.unlink()


def plan(words: list[str]) -> tuple[str, list[str]]:
    """The part that the words need, and the module to run with its arguments."""
    if words[:1] == ["test"]:
        return "tools", ["pytest", *words[1:]]
    if words[:1] == ["run"]:
        if not words[1:]:
            sys.exit("Name a module to run, as in: run ruff check")
        return "tools", words[1:]
    if words[:1] in ([], ["--"]):
        words = ["open", str(ROOT / "fisher-course"), *words]
    part = "export" if words[0] in ("export", "homework", "mark") else "course"
    return part, ["fisher_helpers.publishing", *words]


def this_command() -> list[str]:
    """What to type, in any folder, to run this file with this Python again."""
    script = str(ROOT / "start.py")
    for name in ("python3", "python"):
        found = shutil.which(name)
        if found and Path(found).resolve() == Path(sys.executable).resolve():
            return [name, script]
    # PowerShell does not run a path in quotes, so Windows gets its launcher.
    return ["py", f"-3.{sys.version_info.minor}", script] if WINDOWS else [sys.executable, script]


def run_module(words: list[str], folder: Path | None) -> int:
    variables = os.environ | {
        "PATH": os.pathsep.join([str(python_in(VENV).parent), *os.get_exec_path()]),
        "VIRTUAL_ENV": str(VENV),
        "FISHER_COMMAND": json.dumps(this_command()),
    }
    # Ctrl-C reaches the child too, and the child decides: JupyterLab asks before it stops.
    signal.signal(signal.SIGINT, lambda *_: None)
    child = subprocess.Popen([str(python_in(VENV)), "-P", "-m", *words], cwd=folder, env=variables)
    signal.signal(signal.SIGTERM, lambda *_: child.terminate())
    return child.wait()


def main(words: list[str]) -> int:
    if words in (["-h"], ["--help"]):
        print(__doc__, end="")
        return 0
    part, module = plan(words)
    try:
        if not (is_installed(part) and venv_has_this_python()):
            install(part)
    except KeyboardInterrupt:
        sys.exit("The install was stopped. Run the same command again to finish it.")
    except OSError as error:
        sys.exit(f"The install failed: {error}")
    return run_module(module, ROOT if part == "tools" else None)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
