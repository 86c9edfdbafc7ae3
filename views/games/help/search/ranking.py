"""Which topics answer a question, best first, and which passage of each."""

import math
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from companion.words import Language, in_language, phrase
from views.games.help.rulebook import Paragraph, Topic, topics
from views.games.help.search.grammar import Grammar
from views.games.help.search.spelling import entries
from views.games.help.search.vocabulary import OTHER_FORM, SAME_MEANING, Vocabulary, Word

OUR_RULING = phrase("Our ruling")
# What a word counts for, by where it is found.
WHOLE_TITLE, ASKED_AS, PART_OF_TITLE, IN_PASSAGE, IN_TOPIC = 2.6, 2.4, 1.3, 1.0, 0.5
ASKED_OF_ANOTHER_PASSAGE = 0.8  # a share of ASKED_AS
NUMBER = 0.4  # a number's weight is cut to this share, as it is usually just the asker's example
SIDE_BY_SIDE = 0.6  # a bonus for two words that are neighbours in both the question and the passage
WHOLE_EXPRESSION = 0.7  # a bonus for each word after the first of an "asked as" expression typed in full
MENTIONS_OF_A_TITLE = 1.5  # a title's word counts as being in at most this many topics for each such title
HAPPENING_NOW = 1.3
LEAST_OF_THE_BEST = 0.3
MOST_ANSWERS = 6


class Answer(NamedTuple):
    topic: Topic
    passage: tuple[Paragraph, ...]


class Found(NamedTuple):
    answers: list[Answer]
    understood: float  # the share of the question's words that the page knows


class _Passage(NamedTuple):
    paragraphs: tuple[Paragraph, ...]
    terms: frozenset[str]
    neighbours: frozenset[tuple[str, str]]
    asked_as: list[list[str]]


class _Entry(NamedTuple):
    topic: Topic
    title: list[str]
    passages: list[_Passage]
    terms: frozenset[str]


class _Named(NamedTuple):
    """What a question scores for matching a passage's `asked_as` expressions."""

    counts: dict[int, float]  # by the word's place in the question
    more: float


class RulesSearch:
    def __init__(self, page: Sequence[Topic], language: Language) -> None:
        self._language = language
        self._grammar = Grammar(language)
        self._lines: list[list[str]] = []
        self._entries = [self._entry(topic) for topic in page]
        self._vocabulary = Vocabulary(self._grammar, self._lines)

    def ask(self, question: str, happening: Collection[str] = ()) -> Found | None:
        """`happening` is the ids of the topics in play, which rank higher. None for an empty question."""
        words = self._vocabulary.read(question)
        asked = [word for word in words if not word.is_filler]
        weights = [0 if word.is_filler else self._rarity(word) for word in words]
        scored = [self._best_passage(entry, words, weights) for entry in self._entries]
        ranked = sorted(
            ((score * (HAPPENING_NOW if one.topic.id in happening else 1), one) for score, one in scored),
            key=lambda pair: -pair[0],
        )
        best = ranked[0][0]
        if not asked and not best:
            return None
        understood = sum(map(bool, weights)) / len(asked) if asked else 1
        if not best or (understood < 0.5 and not self._has_a_title(words)):
            return Found([], 0)
        answers = [one for score, one in ranked[:MOST_ANSWERS] if score >= best * LEAST_OF_THE_BEST]
        return Found(answers, understood)

    def _entry(self, topic: Topic) -> _Entry:
        title = self._without_filler(self._read(topic.title))
        passages = [self._passage(paragraphs) for paragraphs in _passages(topic.paragraphs)]
        return _Entry(topic, title, passages, frozenset(title).union(*(one.terms for one in passages)))

    def _passage(self, paragraphs: tuple[Paragraph, ...]) -> _Passage:
        lines = [self._read(paragraph.words) for paragraph in paragraphs]
        lines += [self._read(OUR_RULING) for paragraph in paragraphs if paragraph.ruling]
        listings = (in_language(paragraph.asked_as, self._language) for paragraph in paragraphs)
        return _Passage(
            paragraphs,
            frozenset(term for line in lines for term in line),
            frozenset(pair for line in lines for pair in pairwise(self._without_filler(line))),
            [line for listing in listings for entry in entries(listing) if (line := self._read(entry))],
        )

    def _read(self, text: str) -> list[str]:
        self._lines.append(self._grammar.terms(in_language(text, self._language)))
        return self._lines[-1]

    def _without_filler(self, line: Sequence[str]) -> list[str]:
        return [term for term in line if term not in self._grammar.filler]

    def _rarity(self, word: Word) -> float:
        """A word's weight: higher the fewer topics have it, and 0 if the page doesn't have it at all."""
        if not word.meanings:
            return 0
        surest = max(word.meanings.values())
        having = sum(_sureness(word, entry.terms) / surest for entry in self._entries)
        # A word from a topic's title is mentioned all over the page, but must still weigh a lot.
        if titled := sum(_sureness(word, entry.title) >= surest * OTHER_FORM for entry in self._entries):
            having = min(having, titled * MENTIONS_OF_A_TITLE)
        weight = math.log(1 + len(self._entries) / max(1, having))
        return weight * NUMBER if word.typed.isdecimal() else weight

    def _has_a_title(self, words: Sequence[Word]) -> bool:
        """Whether the question has a topic's whole title. If so it is answered, however much is unknown."""
        return any(entry.title and self._spelt_out(entry.title, words, 0.9) for entry in self._entries)

    def _best_passage(
        self, entry: _Entry, words: Sequence[Word], weights: Sequence[float]
    ) -> tuple[float, Answer]:
        in_title = WHOLE_TITLE if self._spelt_out(entry.title, words) else PART_OF_TITLE
        named = [self._named(passage, words) for passage in entry.passages]
        anywhere = [
            max(
                in_title * _sureness(word, entry.title),
                IN_TOPIC * _sureness(word, entry.terms),
                *(ASKED_OF_ANOTHER_PASSAGE * one.counts.get(at, 0) for one in named),
            )
            for at, word in enumerate(words)
        ]
        scores = [
            _score(passage, one, anywhere, words, weights)
            for passage, one in zip(entry.passages, named, strict=True)
        ]
        return max(scores), Answer(entry.topic, entry.passages[scores.index(max(scores))].paragraphs)

    def _named(self, passage: _Passage, words: Sequence[Word]) -> _Named:
        counts: dict[int, float] = {}
        longest = 1
        for expression in passage.asked_as:
            if places := self._spelt_out(expression, words):
                longest = max(longest, len(expression))
                for at, term in zip(places, expression, strict=True):
                    counts[at] = max(counts.get(at, 0), ASKED_AS * words[at].meanings[term] ** 2)
        return _Named(counts, WHOLE_EXPRESSION * (longest - 1))

    def _spelt_out(
        self, expression: Sequence[str], words: Sequence[Word], surely: float = SAME_MEANING**2
    ) -> Sequence[int]:
        """The index in `words` of each term of `expression`, or () if a term is missing.

        An expression that contains a filler word must appear word for word, in order.
        """
        places = [
            [at for at, word in enumerate(words) if word.meanings.get(term, 0) >= surely]
            for term in expression
        ]
        if not all(places):
            return ()
        if self._grammar.filler.isdisjoint(expression):
            chosen = [
                max((words[at].meanings[term], at) for at in among)[1]
                for term, among in zip(expression, places, strict=True)
            ]
            return chosen if len(set(chosen)) == len(set(expression)) else ()
        runs = (range(start, start + len(expression)) for start in places[0])
        return next((run for run in runs if all(map(list.__contains__, places, run))), ())


@cache
def search_of(game: str, language: Language) -> RulesSearch:
    return RulesSearch(topics(game), language)


def _score(
    passage: _Passage,
    named: _Named,
    anywhere: Sequence[float],
    words: Sequence[Word],
    weights: Sequence[float],
) -> float:
    """Score one passage. `anywhere` is what each word scores in the whole topic, whatever the passage."""
    score, covered = named.more, 0.0
    for at, (word, weight) in enumerate(zip(words, weights, strict=True)):
        count = max(anywhere[at], named.counts.get(at, 0), IN_PASSAGE * _sureness(word, passage.terms))
        score += count * weight
        covered += min(1, count) * weight
    for (at, one), (then, other) in pairwise(pair for pair in enumerate(words) if weights[pair[0]]):
        # No bonus for words that name the topic: they should lead to its opening passage.
        if min(anywhere[at], anywhere[then]) < IN_PASSAGE and any(
            first in one.meanings and second in other.meanings for first, second in passage.neighbours
        ):
            score += SIDE_BY_SIDE * min(weights[at], weights[then])
    # Answering all of a question beats answering one word of it well.
    return score * math.sqrt(covered / sum(weights)) if any(weights) else score


def _sureness(word: Word, terms: Collection[str]) -> float:
    return max((sure for term, sure in word.meanings.items() if term in terms), default=0)


def _passages(paragraphs: Sequence[Paragraph]) -> Iterator[tuple[Paragraph, ...]]:
    """Group paragraphs into passages. Bullets stay with the paragraph that introduces them."""
    starts = [at for at, paragraph in enumerate(paragraphs) if at == 0 or not paragraph.bullet]
    return (tuple(paragraphs[start:end]) for start, end in pairwise([*starts, len(paragraphs)]))
