"""Trees with LTP's or Stanford's labels, redrawn as Universal Dependencies would have them."""

from pylex.text.relations import LTP, STANFORD

_NEAREST = STANFORD | LTP


def as_universal(tags: list[str], heads: list[int], labels: list[str]) -> tuple[list[int], list[str]]:
    """The heads (from 0; -1 for the root) and relations. A universal tree comes back as it is."""
    labels = [label.lower() for label in labels]
    if _NEAREST.keys().isdisjoint(labels):
        return heads, labels
    heads, nearest = heads.copy(), [_NEAREST.get(label, label) for label in labels]
    relations = [_by_tag(token, tags, heads, nearest) for token in range(len(heads))]
    # These schemes hang a noun on its preposition. Universal Dependencies does the reverse.
    for noun, relation in enumerate(nearest):
        if relation == "pobj" and (preposition := heads[noun]) >= 0:
            relations[noun] = "advcl" if tags[noun] == "verb" else "obl"
            heads[noun], heads[preposition], relations[preposition] = heads[preposition], noun, "case"
    return heads, relations


def _by_tag(token: int, tags: list[str], heads: list[int], nearest: list[str]) -> str:
    relation, tag = nearest[token], tags[token]
    if relation not in ("vob", "att", "adv", "cmp"):
        return relation
    below = {label for head, label in zip(heads, nearest, strict=True) if head == token}
    if relation == "vob":
        return "ccomp" if tag in ("verb", "adjective") and "att" not in below else "obj"
    if relation == "att":
        return {"verb": "acl", "number": "nummod", "classifier": "nummod"}.get(tag, "nmod")
    if relation == "adv":
        return "advmod" if tag != "verb" else "advcl" if below else "aux"  # a bare verb is a modal
    return "advmod:rcomp" if tag in ("verb", "adjective", "preposition") else "nmod:range"
