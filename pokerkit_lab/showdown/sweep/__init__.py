"""Two or three ranges, board by board."""

from .method import each_board as each_board
from .method import over as over
from .method import seconds as seconds
from .method import tally as tally
