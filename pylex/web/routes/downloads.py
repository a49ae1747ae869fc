"""The exports, as downloads."""

from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from flask import Blueprint, Response, request, send_file

from pylex.errors import PylexError
from pylex.lexicon import OF_CONCEPTS, STATUSES
from pylex.web import current

routes = Blueprint("downloads", __name__, url_prefix="/api")

# The file's name gives its kind. Its ending also tells Turtle from RDF/XML.
FILES = {
    "synonyms.txt": "solr",
    "thesaurus.ttl": "skos",
    "thesaurus.rdf": "skos",
    "thesaurus.tbx": "tbx",
    "wordnet.xml": "lmf",
    "cilin.txt": "cilin",
    "thesaurus.tsv": "tsv",
    "thesaurus.parquet": "parquet",
    "jieba.txt": "jieba",
}


@routes.get("/downloads")
def choices() -> dict[str, Any]:
    lexicon = current.lexicon()
    _, regions = lexicon.sql_rows(
        "select region from corpora union select region from concept_words "
        "union select region from current_decisions order by region"
    )
    return {
        "files": [
            {"name": name, "kind": kind, "has_concepts": kind in OF_CONCEPTS} for name, kind in FILES.items()
        ],
        "regions": [region for (region,) in regions if region],
        "statuses": STATUSES,
        "dictionaries": [row for row in lexicon.dictionary_list() if row["is_on"]],
    }


@routes.get("/downloads/<name>")
def download(name: str) -> Response:
    if name not in FILES:
        raise PylexError(f"the file must be one of {', '.join(FILES)}.")
    try:
        min_confidence = float(request.args.get("min_confidence") or 0)
    except ValueError:
        raise PylexError("the least confidence must be a number from 0 to 1.") from None
    with TemporaryDirectory(prefix="pylex-") as folder:
        path = Path(folder, name)
        current.lexicon().export(
            FILES[name],
            path,
            region=request.args.getlist("region"),
            status=request.args.getlist("status"),
            min_confidence=min_confidence,
            script=request.args.get("script") or "simplified",
            concepts_only=request.args.get("concepts_only") == "1",
        )
        content = BytesIO(path.read_bytes())
    return send_file(content, "application/octet-stream", as_attachment=True, download_name=name)
