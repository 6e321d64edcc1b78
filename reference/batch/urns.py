"""Drawing one of each run's mistakes."""

import numpy as np
from numpy.random import Generator

from reference.batch.crowd import Flags, Indices

# Row b lists the places of the set bits of the byte b, lowest first.
_SET_BITS = np.argsort(1 - (np.arange(256)[:, None] >> np.arange(8) & 1), axis=1, kind="stable")


class Urns:
    """The true entries of each row of a table, to be counted and drawn from.

    The table is packed into words of 64 entries, so the work hardly grows with its width.
    """

    def __init__(self, table: Flags) -> None:
        rows, width = table.shape
        self._bytes = np.zeros((rows, -(-width // 64) * 8), dtype=np.uint8)
        self._bytes[:, : -(-width // 8)] = np.packbits(table, axis=1, bitorder="little")
        self._words = self._bytes.view("<u8").ravel()
        self._before = np.zeros(len(self._words) + 1, dtype=np.intp)
        np.cumsum(np.bitwise_count(self._words), out=self._before[1:])
        self._stride = self._bytes.shape[1] // 8
        self._first = self._before[:: self._stride]
        self.sizes = self._first[1:] - self._first[:-1]

    def draw(self, rng: Generator) -> Indices:
        """A uniformly random true column of each row. For a row with none, it means nothing."""
        rank = self._first[:-1] + (rng.random(len(self.sizes)) * self.sizes).astype(np.intp)
        index = self._before[1:-1].searchsorted(rank, side="right")
        rank -= self._before.take(index)
        word = self._words.take(index)
        # Multiplying by 0x0101… sums the bytes' counts: byte i then counts the bits before it.
        counts = np.bitwise_count(word.view(np.uint8)).view("<u8") * np.uint64(0x0101010101010100)
        passed = counts.view(np.uint8).reshape(-1, 8) <= rank.astype(np.uint8)[:, None]
        byte = np.bitwise_count(passed.view("<u8").ravel()).astype(np.intp) - 1
        place = byte + np.arange(0, 8 * len(byte), 8)
        rank -= counts.view(np.uint8).take(place)
        bit = _SET_BITS.take(word.view(np.uint8).take(place).astype(np.intp) * 8 + rank)
        return np.asarray(index % self._stride * 64 + byte * 8 + bit)
