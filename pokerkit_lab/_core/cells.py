"""Cutting a line of a pasted or saved table into its cells."""

import csv

DELIMITERS = "\t;|,"  # the comma is last, since it may also be a number's mark
_LONGEST_LINE = 100_000  # characters: below the length of a cell at which `csv` raises


def cells_of(line: str, delimiter: str) -> list[str]:
    """The cells of a line, less their quotes and spaces, and less any empty ones at its end."""
    line = line[:_LONGEST_LINE].rstrip(f" {delimiter}")
    [cells] = csv.reader([line], delimiter=delimiter, skipinitialspace=True)
    return [cell.strip() for cell in cells]
