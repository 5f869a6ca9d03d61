"""What a result shows, decided once as plain data. Nothing here is public or needs matplotlib.

`grid`, `bars` and `table` define the views, and the `*_grids` modules fill grids from numbers.
`text`, `html` and the package `plots` only draw them.
"""
