"""What many reviews say of a player.

| Module   | Job                                                           |
|----------|---------------------------------------------------------------|
| `report` | `find_leaks`, and the report that it gives: start here        |
| `leaks`  | Grouping the decisions by situation, and a leak's grid        |
| `stats`  | The figures that trackers show, beside those of the solution  |
"""
