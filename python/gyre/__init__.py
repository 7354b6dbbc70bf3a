"""Ring rotation for NumPy arrays, and disks that erase equal neighbours.

>>> import gyre
>>> gyre.rotate_rings([[1, 2, 3], [4, 5, 6]], 1)
array([[2, 3, 6],
       [1, 4, 5]])
"""

from gyre._disks import Direction, DiskBoard, TurnResult
from gyre._rings import rotate_rings

__all__ = ["Direction", "DiskBoard", "TurnResult", "rotate_rings"]
