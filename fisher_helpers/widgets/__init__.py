"""The widgets of the lessons.

The projection and threshold explorers send tables to a script that only draws, so they move at
the screen's frame rate and need no kernel. The others repaint part of a figure in Python.
"""

from .knockout import KnockoutExplorer
from .projection import ProjectionExplorer
from .repairs import RepairExplorer
from .scatter import ScatterExplorer
from .shrinkage import ShrinkageExplorer
from .sphere import SphereExplorer
from .threshold import ThresholdExplorer
from .your_data import DataExplorer

__all__ = [
    "DataExplorer",
    "KnockoutExplorer",
    "ProjectionExplorer",
    "RepairExplorer",
    "ScatterExplorer",
    "ShrinkageExplorer",
    "SphereExplorer",
    "ThresholdExplorer",
]
