"""Two or three ranges before the flop, by looking up stored counts."""
