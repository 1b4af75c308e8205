"""How alike texts are, with no model: for retrieving examples and for finding near-duplicates."""

from collections.abc import Sequence

import numpy as np

NEAR_DUPLICATE = 0.6  # the cosine between two texts' sets of word pairs

_WORD = r"[\u3400-\u9fff]|[^\W\u3400-\u9fff]+"  # Chinese has no spaces, so a character is a word
_BLOCK = 256


def nearest(queries: Sequence[str], texts: Sequence[str], count: int) -> list[list[int]]:
    """For each query, the places of the `count` most similar texts."""
    from sklearn.feature_extraction.text import TfidfVectorizer  # slow to import

    if not texts:
        return [[] for _ in queries]
    vectors = TfidfVectorizer(token_pattern=_WORD).fit_transform([*texts, *queries])
    known = vectors[: len(texts)].T.tocsr()
    return [
        np.argsort(-(query @ known).toarray()[0], kind="stable")[:count].tolist()
        for query in vectors[len(texts) :]
    ]


def near_duplicates(new: Sequence[str], old: Sequence[str]) -> list[bool]:
    """For each new text, whether it is close to an old one, or to a new one that was kept."""
    from sklearn.feature_extraction.text import HashingVectorizer

    if not new:
        return []
    pairs = HashingVectorizer(
        token_pattern=_WORD, ngram_range=(2, 2), binary=True, alternate_sign=False
    )
    vectors = pairs.transform([*old, *new])
    transposed = vectors.T.tocsr()
    kept = np.arange(vectors.shape[0]) < len(old)
    for start in range(len(old), len(kept), _BLOCK):
        close = (vectors[start : start + _BLOCK] @ transposed).toarray() >= NEAR_DUPLICATE
        for place, row in enumerate(close, start):
            kept[place] = not (row & kept).any()
    return [not each for each in kept[len(old) :]]
