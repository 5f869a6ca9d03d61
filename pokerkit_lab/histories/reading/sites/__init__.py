"""The sites whose text we read. To add one, describe its lines as `grammar` says, and list it."""

from . import eight88, ggpoker, pokerstars, winamax

SITES = (pokerstars.SITE, ggpoker.SITE, winamax.SITE, eight88.SITE)
