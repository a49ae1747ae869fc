"""From what a person typed to an edit that says the same, or to the reason why there can be none."""

from dataclasses import replace
from functools import cached_property
from itertools import combinations

from pylex.database.connection import Database
from pylex.errors import PylexError
from pylex.text import codes
from pylex.text.codes import MAX_WORD
from pylex.text.script import fold
from pylex.thesaurus.edits import Edit, judge_or_user

MAX_TEXT = 10_000  # characters
MAX_LINKED = 30  # words in one link
_MARKS = {"=": "synonyms", "#": "related words", "@": "one word alone"}


def known_region(db: Database, typed: str) -> str:
    return Checker(db).region(typed, advice="")


class Checker:
    """With `new_region`, a region need not be one that the lexicon has."""

    def __init__(self, db: Database, judge: str | None = None, *, new_region: bool = False) -> None:
        self._db, self._judge, self._takes_new_region = db, judge_or_user(judge), new_region

    def accept(self, word: str, region: str, typed: list[str]) -> list[Edit]:
        """The decision and, for each concept's id among the codes, a link to that concept under its head."""
        if not typed:
            raise PylexError("give the code to file the word under.")
        decision, places, links = self._edit("accept", word, region), [], []
        for item in typed:
            rows = (
                self._db.rows("concepts/partner", concept_id=item, word=decision.word) if "-" in item else []
            )
            for row in rows:
                pairs = self.pairs("link", [f"{region}:{word}", f"{row['region']}:{row['spelling']}"])
                links += [replace(pair, concept_id=item) for pair in pairs]
            places += [row["head"] for row in rows if row["head"]] if rows else [self._place(item)]
        return [replace(decision, codes=list(dict.fromkeys(places)))] * bool(places) + links

    def reject(self, word: str, region: str) -> Edit:
        edit = self._edit("reject", word, region)
        code = self._db.value("select min(code) from thesaurus_words where identity = ?", edit.word)
        if code and (edit.region, edit.word) not in self._added:
            raise PylexError(
                f"{edit.spelling} is a word of the thesaurus itself, in {code}, and original lines keep "
                "their words. To drop it, build with an edited copy: `pylex build --thesaurus FILE`."
            )
        return edit

    def text(self, kind: str, word: str, region: str, text: str, subject: str = "") -> Edit:
        if len(text) > MAX_TEXT or "\0" in text:
            raise PylexError(f"a {kind} is text of at most {MAX_TEXT:,} characters.")
        return self._edit(
            kind, word, region, text=text.strip(), subject=text.strip() if kind == "example" else subject
        )

    def pairs(
        self, kind: str, typed: list[str], head: str | None = None, gloss: str | None = None
    ) -> list[Edit]:
        """A link or an unlink for each pair of words such as `CN:软件`."""
        words = []
        for item in typed:
            region, colon, word = item.replace("：", ":").partition(":")
            if not colon:
                raise PylexError(f"say whose word {item} is, as in TW:{item}.")
            words.append(
                self._edit(kind, word, region, text=gloss and self.text("gloss", word, region, gloss).text)
            )
        if len({one.word for one in words}) < 2 or len(words) > MAX_LINKED:
            raise PylexError(f"give 2 to {MAX_LINKED} different words. One word in two scripts is one word.")
        heads = [self._place(head)] if head else []
        if heads and len(heads[0]) > 4:
            raise PylexError(f"a concept stands under a head, such as {heads[0][:4]}, and not in a group.")
        return [
            replace(
                one,
                codes=heads,
                other_region=other.region,
                other_word=other.word,
                other_spelling=other.spelling,
            )
            for one, other in combinations(words, 2)
            if one.word != other.word
        ]

    def region(self, typed: str, advice: str = " If it is a new one, say so with --new-region.") -> str:
        region = codes.region(typed)
        if region not in self._regions and not self._takes_new_region:
            known = ", ".join(self._regions) or "none"
            raise PylexError(f"the lexicon has no region {region}. Its regions are: {known}.{advice}")
        return region

    def _edit(self, kind: str, word: str, region: str, **said: object) -> Edit:
        word = word.strip()
        if not 0 < len(word) <= MAX_WORD or not word.isprintable() or len(word.split()) > 1:
            raise PylexError(
                f"{word[:30]!r} is no thesaurus word, which has 1 to {MAX_WORD} characters and no spaces."
            )
        return Edit(kind, self.region(region), fold(word), word, self._judge, **said)  # type: ignore[arg-type]

    def _place(self, typed: str) -> str:
        """A head, or an original line of several words. No other code is taken to stand for one of these."""
        code = codes.category(typed, self._categories)
        if code is None:
            head = codes.category(typed.strip()[:4], self._categories)
            raise PylexError(
                f"the original thesaurus has no code {typed!r}. "
                f"Give a head such as {head or 'Bn01'}, or a group such as {head or 'Bn01'}A01=."
            )
        if len(code) < 4:
            head = min(known for known in self._categories if len(known) == 4 and known.startswith(code))
            raise PylexError(f"{code} is too broad. Give a head under it, such as {head}.")
        if len(code) == 5:
            raise PylexError(f"{code} is a paragraph. Give its head, {code[:4]}, or one of its groups.")
        if code.endswith("@"):
            raise PylexError(
                f"{code} holds {_MARKS['@']}, so no word can join it. Give its head, {code[:4]}, "
                "or make the two synonyms with `pylex link`."
            )
        if (mark := codes.mark(typed)) and len(code) == 8 and mark != code[-1]:
            raise PylexError(
                f"{code} is a line of {_MARKS[code[-1]]}, not of {_MARKS[mark]}. Did you mean {code}?"
            )
        return code

    @cached_property
    def _categories(self) -> set[str]:
        if not (found := set(self._db.column("select code from thesaurus_categories"))):
            raise PylexError("the lexicon has not been built yet. Run `pylex build` first.")
        return found

    @cached_property
    def _regions(self) -> list[str]:
        return [row["region"] for row in self._db.rows("edits/regions")]

    @cached_property
    def _added(self) -> set[tuple[str, str]]:
        query = "select (region, word) from entry_lines union select (region, word) from concept_members"
        return set(self._db.column(query))
