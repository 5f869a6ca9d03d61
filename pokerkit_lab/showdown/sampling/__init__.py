"""Any number of ranges, by Monte Carlo."""

from .method import Plan as Plan
from .method import read_plan as read_plan
from .method import sample as sample
from .method import seconds as seconds
