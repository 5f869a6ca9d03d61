"""Who posts what, how pots are settled, and what an outcome is worth."""
