"""The text itself: a page of a concordance, and two words or regions side by side."""

from math import ceil
from typing import Any

from flask import Blueprint, request

from pylex.web import current

routes = Blueprint("lines", __name__, url_prefix="/api")

PAGE_LINES = 50
COMPARED_LINES = 8


@routes.get("/concordance")
def concordance() -> dict[str, Any]:
    """A page past either end gives the page at that end, as a changed filter can leave one in the address."""
    lexicon, word = current.lexicon(), request.args.get("word", "")
    region, frame, sort = (request.args.get(name) or None for name in ("region", "frame", "sort"))
    frame = frame and " ".join(frame.upper().split())
    everywhere = lexicon.concordance_counts(word)
    counts = lexicon.concordance_counts(word, region=region) if region else everywhere
    total = sum(row["lines"] for row in counts if not frame or row["frame"] == frame)
    pages = max(1, ceil(total / PAGE_LINES))
    page = min(max(1, request.args.get("page", 1, type=int)), pages)
    offset = (page - 1) * PAGE_LINES
    lines = lexicon.concordance_rows(
        word, region=region, frame=frame, sort=sort, limit=PAGE_LINES, offset=offset
    )
    return {
        "lines": lines,
        "total": total,
        "offset": offset,
        "page": page,
        "pages": pages,
        "counts": counts,
        "everywhere": everywhere,
    }


@routes.get("/compare")
def compare() -> dict[str, Any]:
    lexicon = current.lexicon()
    other, region, other_region = (request.args.get(name) for name in ("other", "region", "other_region"))
    found = lexicon.compare(request.args.get("word", ""), other, region=region, other_region=other_region)
    for side in found["sides"]:
        side["lines"] = lexicon.concordance_rows(
            side["spelling"], region=side["region"], limit=COMPARED_LINES
        )
    return found


@routes.get("/text-regions")
def text_regions() -> list[str]:
    _, rows = current.lexicon().sql_rows("select distinct region from corpora order by region")
    return [region for (region,) in rows]
