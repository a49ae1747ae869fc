"""What the elements of TEI, and of the XML and SGML that collections are shipped in, stand for."""

from pylex.reading.containers.flow import METADATA, Vocabulary, names

_SHARED = (
    dict.fromkeys(names("teiheader header cesheader fileheader metadata meta"), "headers")
    | dict.fromkeys(names("speaker"), "speaker labels")
    | dict.fromkeys(names("script style"), "scripts and styles")
    | dict.fromkeys(names("rt rp"), "ruby readings")
)
_TOKENS = names("w c pc tok token word")

TEI = Vocabulary(
    skipped=_SHARED
    | dict.fromkeys(
        names("front back facsimile standoff fw mulu docnumber figdesc desc"), "matter around the body"
    )
    | dict.fromkeys(names("note rdg del"), "notes and variant readings"),
    paragraphs=names("text"),
    breaks=names(
        "p s l u ab head item cell div lg sp stage byline trailer juan dateline signed salute entry def"
    ),
    documents=names("tei tei.2"),
    tokens=_TOKENS,
)

_IDS = names("id docno docid doc_id guid url")
RECORDS = Vocabulary(
    skipped=_SHARED
    | dict.fromkeys(
        _IDS
        | names(
            "link date time datetime date_time pubdate publishdate timestamp dateline doctype author creator "
            "editor user username poster source publisher edition category class label genre mode medium "
            "keyword keywords tags language copyright slug trailer"
        ),
        METADATA,
    ),
    paragraphs=names("p s para paragraph sentence seg headline"),
    breaks=names("br div li"),
    documents=names("doc document article item entry record post page news file"),
    tokens=_TOKENS,
    ids=_IDS,
    inline=names("b i em strong span font hi sub sup lb pb anchor"),
)
