import argparse

from . import book, diagnosis, homework, library, loading, notebooks, summary, widgets

SUITES = {
    "fit": library.fit,
    "predict": library.predict,
    "growth": library.growth,
    "files": loading.files,
    "diagnosis": diagnosis.error_rates,
    "summary": summary.speed,
    "alarms": summary.alarms,
    "homework": homework.large_class,
    "book": book.click_to_verdict,
    "import": notebooks.importing,
    "lessons": notebooks.run_all,
    "widgets": widgets.pointer_to_picture,
}

parser = argparse.ArgumentParser(prog="python -m benchmarks")
parser.add_argument("suites", nargs="*", help=f"some of {', '.join(SUITES)}; all by default")
chosen = parser.parse_args().suites
if unknown := set(chosen) - SUITES.keys():
    parser.error(f"there is no suite {unknown.pop()} (see --help)")
for name in chosen or SUITES:
    print(f"\n## {name}")
    SUITES[name]()
