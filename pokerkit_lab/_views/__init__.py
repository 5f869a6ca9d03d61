"""What a result shows, decided once as plain data. Nothing here needs matplotlib.

`grid`, `bars`, `curves`, `panels` and `table` define the views; `*_grids` fill grids from numbers.
`text`, `html` and the package `plots` only draw them.
"""
