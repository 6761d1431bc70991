"""load_table against pandas.read_csv."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd

from fisher_helpers import load_table

from .timing import report, seconds


def files() -> None:
    random = np.random.default_rng(0)
    sizes = [(150, 4), (569, 30), (60, 500), (10_000, 2)]
    sizes += [(10_000, 56), (100_000, 56), (500_000, 56), (200, 10_000)]
    cases = [("fractions", size) for size in sizes]
    cases += [(kind, (100_000, 56)) for kind in ("digits", "gaps", "text labels")]
    with TemporaryDirectory() as folder:
        path = Path(folder, "table.csv")
        for kind, size in cases:
            X = random.integers(10, size=size) if kind == "digits" else random.normal(size=size)
            frame = pd.DataFrame(X.round(5)).add_prefix("x")
            if kind == "gaps":
                frame = frame.mask(random.random(size) < 0.02)
            classes = ["benign", "malignant"] if kind == "text labels" else [0, 1]
            frame.assign(y=random.choice(classes, len(X))).to_csv(path, index=False)
            times = [seconds(partial(read, path)) for read in (load_table, pd.read_csv)]
            report(f"load {size[0]:,} × {size[1] + 1:,}, {kind}", *times, "read_csv")
