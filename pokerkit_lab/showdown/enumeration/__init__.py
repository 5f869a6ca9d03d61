"""Any number of ranges, deal by deal."""

from .method import seconds as seconds
from .method import tally as tally
