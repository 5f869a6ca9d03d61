"""How results show as text and HTML, without matplotlib. Nothing here is public."""
