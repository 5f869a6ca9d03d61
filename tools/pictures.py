"""Pictures that are small enough to commit."""

import io

from PIL import Image


def smaller(png: bytes) -> bytes:
    """The same picture in 256 colours, at about a third of the size."""
    image = Image.open(io.BytesIO(png)).convert("RGB")
    # Without k-means, large areas of grey come out tinted.
    reduced = image.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=1, dither=Image.Dither.NONE)
    buffer = io.BytesIO()
    reduced.save(buffer, "png", optimize=True)
    return buffer.getvalue()
