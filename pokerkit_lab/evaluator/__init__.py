"""Hand strength: five to seven cards in, a number from 1 to 7,462 out."""

from .hands import Hand, category_of, evaluate, evaluate_many
from .ranked_hands import CATEGORIES

__all__ = ["CATEGORIES", "Hand", "category_of", "evaluate", "evaluate_many"]
