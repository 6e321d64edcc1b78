"""Weighs fingerprints by how few students have them, and finds who shares enough of them."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from grader.classroom.similarity.prints import Kind, Prints, Rows


class Worth(NamedTuple):
    enough: float
    """How many rare fingerprints of a kind make a strength of 1, at which a pair is listed."""
    most: float = math.inf
    """Below 1 for what only adds to other evidence."""


_WORTH = {
    Kind.CODE: Worth(120),
    Kind.COMMENTS: Worth(25),
    Kind.TEXT: Worth(20),
    Kind.RESULT: Worth(0.4, most=3),
    Kind.NUMBER: Worth(6, most=0.3),
    Kind.WORD: Worth(5, most=0.4),
    Kind.FILE: Worth(0.4, most=3),
}
# A short program needs fewer: this share of its own rare code, but no less than the floor.
_CODE_SHARE, _CODE_FLOOR = 0.4, 30


def most_sharers(students: int) -> int:
    """The most students who may share a fingerprint before it is too common to be evidence."""
    return min(max(5, students // 10), 50)


class Index:
    """Who has each rare fingerprint. Two students are compared only through those."""

    def __init__(self, students: Sequence[Prints], published: Prints, handout: Prints) -> None:
        """Weighs the fingerprints. The published solutions come after the last student."""
        self._everyone = [*students, published]
        sizes = [len(each.rows) for each in self._everyone]
        rows = np.concatenate([each.rows for each in self._everyone])
        self._owners = np.repeat(np.arange(len(sizes)), sizes)
        self._hashes, self._columns = np.unique(rows["hash"], return_inverse=True)
        self._kinds = rows["kind"]
        self._starts = np.cumsum([0, *sizes])

        sharers = np.bincount(self._columns[: self._starts[-2]], minlength=len(self._hashes))
        is_common = sharers > most_sharers(len(students))
        is_common |= np.isin(self._hashes, handout.rows["hash"])
        size = max(len(students), 50)
        weights = np.log(size / np.clip(sharers, 2, size)) / np.log(size / 2)
        weights[is_common] = 0
        weights[self._well_spelt(is_common, handout)] = 0
        self._weights = weights[self._columns] * rows["weight"]

    def strong_pairs(self) -> Iterator[tuple[int, int, float]]:
        """Each pair with a strength of 1 or more: the positions of the two, and that strength."""
        owners, kinds, weights = self._owners, self._kinds, self._weights
        own_code = np.bincount(owners, weights * (kinds == Kind.CODE), len(self._everyone))
        code_needed = np.clip(_CODE_SHARE * own_code, _CODE_FLOOR, _WORTH[Kind.CODE].enough)
        enough, most = np.transpose([_WORTH[kind] for kind in Kind])
        for a, (mine, theirs) in enumerate(self._shared_with_later()):
            others, which = np.unique(owners[theirs], return_inverse=True)
            shared = np.zeros((len(others), len(Kind)))
            np.add.at(shared, (which, kinds[mine]), np.sqrt(weights[mine] * weights[theirs]))
            needed = np.tile(enough, (len(others), 1))
            needed[:, Kind.CODE] = np.minimum(code_needed[a], code_needed[others])
            strengths = np.minimum(shared / needed, most).sum(axis=1)
            for n in np.flatnonzero(strengths >= 1 - 1e-9):
                yield a, int(others[n]), float(strengths[n])

    def _shared_with_later(self) -> Iterator[tuple[NDArray[np.intp], NDArray[np.intp]]]:
        """For each student, their rare rows, paired with the equal rows of later students."""
        rare = np.flatnonzero(self._weights > 0)
        # In this order, a row is followed by the later students' rows of the same fingerprint.
        order = np.argsort(self._columns[rare], kind="stable")
        rows, places = rare[order], np.argsort(order)
        ends = np.searchsorted(self._columns[rows], self._columns[rows], side="right")
        for own in np.split(places, np.searchsorted(rare, self._starts[1:-1])):
            counts = ends[own] - own - 1
            later = np.arange(counts.sum()) + np.repeat(ends[own] - np.cumsum(counts), counts)
            yield np.repeat(rows[own], counts), rows[later]

    def shared(self, a: int, b: int) -> tuple[Rows, Rows]:
        """The rare fingerprints that both have, as they stand in each one's files."""
        mine, theirs = (self.rare(each) for each in (a, b))
        _, i, j = np.intersect1d(mine["hash"], theirs["hash"], True, return_indices=True)
        return mine[i], theirs[j]

    def rare(self, place: int) -> Rows:
        weights = self._weights[self._starts[place] : self._starts[place + 1]]
        return self._everyone[place].rows.compress(weights > 0)

    def _well_spelt(self, is_common: NDArray[np.bool_], handout: Prints) -> NDArray[np.intp]:
        """The words that are no typo. A typo is one slip from a word that the class uses."""
        labels = {hashed: text for each in self._everyone for hashed, text in each.labels.items()}
        columns = np.unique(self._columns[self._kinds == Kind.WORD])
        words = [labels[hashed] for hashed in self._hashes[columns].tolist()]
        usual = [word for word, common in zip(words, is_common[columns], strict=True) if common]
        near = {form for word in [*usual, *handout.labels.values()] for form in _shortened(word)}
        return np.compress([near.isdisjoint(_shortened(word)) for word in words], columns)


def _shortened(word: str) -> list[str]:
    """The word, and itself less any inner letter. The ends stay, so that plurals are no slips."""
    return [word, *(word[:n] + word[n + 1 :] for n in range(1, min(len(word), 30) - 2))]
