"""Working out what a change to past moves would do, before it is made.

A later move is kept only if it means the same: the same player, in the same step of the same battle.
Any other move is listed for the players to decide about.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import reduce
from itertools import starmap
from typing import Any, NamedTuple

from companion.corrections.differences import differences
from companion.game import Refused
from companion.game.moves import ChangeRules, Join, Move, PlayOn
from companion.game.rules import OVER_AGAIN
from companion.game.state import Step
from companion.match.edits import joins_kept, rebased
from companion.match.view import MatchView
from companion.words import joined, listed, phrase, plural, words_of

HALF_ENTERED = phrase("The round that is half entered won't count.")


@dataclass(frozen=True)
class Casualty:
    """A move that the correction makes impossible, or would give to another player."""

    position: int  # in the proposed list
    number: int | None  # in the log as it stands, from 1; None for a move that is new
    words: str
    reason: str


@dataclass(frozen=True)
class Gap:
    """Something that the correction leaves unfinished, such as a battle, and that blocks later moves."""

    position: int
    words: str


@dataclass(frozen=True)
class Preview:
    kept: tuple[Move, ...]  # the proposal without its casualties
    moves: tuple[Move, ...]  # `kept`, rewritten where needed to fit the corrected game
    casualties: tuple[Casualty, ...]
    shifts: tuple[Casualty, ...]  # moves that were allowed to pass to another player
    gap: Gap | None
    changes: tuple[str, ...]


def preview(
    match: MatchView[Any], proposal: Sequence[Move], let_shift: bool = False, handed_over: Move | None = None
) -> Preview:
    """With `let_shift`, a move that would become another player's stays, instead of being a casualty.

    `handed_over` is a move that the correction means to give to another player, so it always stays.
    """
    replay = _Replay(match, proposal, let_shift, handed_over)
    for position, move in enumerate(proposal):
        replay.take(position, move)
    ends_mid_round = match.game.is_over(replay.state) and not (match.over or match.draft_so_far.is_empty)
    return Preview(
        tuple(replay.kept),
        tuple(replay.moves),
        tuple(replay.casualties),
        tuple(replay.shifts),
        replay.gap,
        (
            *differences(match.game, match.state, replay.state, replay.seats),
            *replay.remarks,
            *[HALF_ENTERED] * ends_mid_round,
            *starmap(_caveat, replay.caveats.items()),
        ),
    )


def _caveat(words: str, numbers: Sequence[int]) -> str:
    where = plural(
        "See move {numbers}.", "See moves {numbers}.", len(numbers), numbers=listed(map(str, numbers))
    )
    return joined(" ", (words, where))


def brought_up_to_date(
    match: MatchView[Any], base: Sequence[Move], wanted: Sequence[Move]
) -> list[Move] | None:
    """A correction of `base`, adapted to the game's present moves. None if its meaning would change."""
    proposal = rebased(base, wanted, match.moves)
    if proposal is None or list(base) == match.moves[: len(base)]:
        return proposal
    new = set(map(id, wanted)) - set(map(id, base))
    return proposal if _players(match, wanted, new) == _players(match, proposal, new) else None


class Reach(NamedTuple):
    before: int  # the index of the move that the new rule goes before
    ends_game: bool


def reach_of_new_rule(match: MatchView[Any], move: Move) -> Reach | None:
    """Where to insert a new house rule that affects the last play, which probably raised the question."""
    game = match.game
    if not isinstance(move, ChangeRules) or not any(rule.option in move.options for rule in game.house_rules):
        return None
    index = len(match.moves) - 1
    while index >= 0 and isinstance(match.moves[index], ChangeRules):
        index -= 1
    if index < 0 or match.over or not game.is_play(match.moves[index]):
        return None
    with suppress(Refused):
        late = game.apply(match.state, move)
        early = game.forget_last_move(reduce(game.apply, [move, *match.moves[index:]], match.states[index]))
        if early.options == late.options and early != late:
            return Reach(index, game.is_over(early))
    return None


def _players(match: MatchView[Any], moves: Sequence[Move], asked: set[int]) -> list[int | None]:
    state, players = match.states[0], []
    for move in moves:
        with suppress(Refused):
            before, state = state, match.game.apply(state, move)
            if id(move) in asked:
                players.append(match.game.player_of(before, move))
    return players


class _Replay:
    def __init__(
        self, match: MatchView[Any], proposal: Sequence[Move], let_shift: bool, handed_over: Move | None
    ) -> None:
        self.state = match.states[0]
        self.seats = {seat: seat for seat in range(len(self.state.names))}  # old seat to new seat
        self.kept: list[Move] = []
        self.moves: list[Move] = []
        self.casualties: list[Casualty] = []
        self.shifts: list[Casualty] = []
        self.remarks: list[str] = []
        self.caveats: dict[str, list[int]] = {}  # each caveat, with the numbers of the moves it is about
        self.gap: Gap | None = None
        self._match, self._game = match, match.game
        self._let_shift, self._handed_over = let_shift, handed_over
        self._indexes = {id(move): index for index, move in enumerate(match.moves)}
        self._proposed = {self._indexes.get(id(move)) for move in proposal}
        self._joins = iter(joins_kept(match.moves, proposal))
        self._openers = _openers(match)
        self._opener: int | None = None  # the old index of the open battle's first move; None if it is new
        self._raises = {
            position: (move, goals)
            for position, move in enumerate(proposal)
            if isinstance(move, ChangeRules | PlayOn)
            and (goals := move.options.keys() & self._game.goal_options)
        }
        self._moved_up: set[int] = set()
        self._outgrown: set[int] = set()  # positions of goal changes that a moved-up, later goal overtook

    def take(self, position: int, move: Move) -> None:
        index = self._indexes.get(id(move))
        old_join = next(self._joins) if isinstance(move, Join) else None
        if position not in self._moved_up and self._is_stranded(move, index):
            self._raise_the_goal(position)
        if position in self._moved_up:
            self.kept.append(move)
            return
        try:
            if position in self._outgrown:
                raise Refused(OVER_AGAIN)
            made = move if index is None else self._carried_over(index)
            after = self._game.apply(self.state, made)
            if index is not None and isinstance(made, self._game.own_moves):
                self._check_player(position, index, Step(self.state, made, after))
        except Refused as error:
            self._lose(position, index, words_of(error))
            return
        if index is not None:
            self._note_if_uncounted(index, made)
            if caveat := self._game.carrier.caveat(self.state, made, self._match.states[index]):
                self.caveats.setdefault(caveat, []).append(index + 1)
        if old_join is not None:
            self.seats[len(self._match.head.players) + old_join] = len(self.state.names)
        if not self._game.carrier.unfinished(self.state):
            self._opener = index
        self.state = after
        self.kept.append(move)
        self.moves.append(made)

    def _is_stranded(self, move: Move, index: int | None) -> bool:
        """Whether the correction makes the game reach its goal before this move was played."""
        if not self._raises or index is None or isinstance(move, PlayOn):
            return False
        reached = self._game.has_ended(self.state) and not self.state.stopped
        return reached and not self._game.is_over(self._match.states[index])

    def _raise_the_goal(self, position: int) -> None:
        """Move a later raising of the goal up to here, since the players evidently chose to play on."""
        later = {at: one for at, one in self._raises.items() if at >= position and at not in self._moved_up}
        for at, (move, goals) in later.items():
            made = move if isinstance(move, PlayOn) else PlayOn.read(move.written() | {"do": "play_on"})
            with suppress(Refused):
                step = Step(self.state, made, self._game.apply(self.state, made))
                self.state = step.after
                self.moves.append(made)
                self.remarks.append(
                    phrase("This now comes earlier: {move}", move=self._game.teller.tell(step))
                )
                self._moved_up.add(at)
                self._outgrown |= {other for other in later if other < at and later[other][1] <= goals}
                return

    def _carried_over(self, index: int) -> Move:
        game, state = self._game, self.state
        before, old, _ = self._match.step(index)
        if gone := [
            seat
            for seat in (game.player_of(before, old), *old.seats_named().values())
            if seat not in (None, *self.seats)
        ]:
            raise Refused(phrase("{name} is no longer in the game.", name=before.names[gone[0]]))
        move = game.carrier.reseated(old, self.seats, state)
        if isinstance(move, game.own_moves):
            self._check_place(self._openers[index])
        return game.carrier.respelt(state, move, before)

    def _check_place(self, opener: int | None) -> None:
        unfinished = self._game.carrier.unfinished(self.state)
        if opener is None:
            if unfinished:
                raise Refused(unfinished)
            return
        if unfinished and self._opener is None and opener not in self._proposed:
            self._opener = opener  # the new move stands in for the one that opened this battle
        if not unfinished or self._opener != opener:
            raise Refused(phrase("Its battle would be over by then, or never begun."))

    def _check_player(self, position: int, index: int, step: Step[Any]) -> None:
        """Within a battle, a move goes with its side. Anywhere else, it stays with its player."""
        before, old, _ = self._match.step(index)
        was = self._game.player_of(before, old)
        if self._openers[index] is not None:
            if self._game.carrier.part_of(before, old) != self._game.carrier.part_of(step.before, step.move):
                raise Refused(phrase("It would count for another step of its battle."))
        elif was is not None and self.seats[was] != self._game.player_of(step.before, step.move):
            reason = phrase("It would become: {move}", move=self._game.teller.tell(step))
            if not self._let_shift and old is not self._handed_over:
                raise Refused(reason)
            self.shifts.append(Casualty(position, index + 1, self._match.told(index), reason))

    def _note_if_uncounted(self, index: int, made: Move) -> None:
        before, old, _ = self._match.step(index)
        if self._game.carrier.counts(before, old) and not self._game.carrier.counts(self.state, made):
            told = self._match.told(index)
            self.remarks.append(phrase("After the end, so it would no longer count: {move}", move=told))

    def _lose(self, position: int, index: int | None, reason: str) -> None:
        if index is None:
            self.casualties.append(Casualty(position, None, phrase("The new move"), reason))
            return
        self.casualties.append(Casualty(position, index + 1, self._match.told(index), reason))
        unfinished = self._game.carrier.unfinished(self.state)
        if unfinished and self._openers[index] is None and self.gap is None:
            self.gap = Gap(position, unfinished)


def _openers(match: MatchView[Any]) -> list[int | None]:
    """For each move made in the middle of something, such as a battle, the index of its first move."""
    openers: list[int | None] = []
    latest = 0
    for index, state in enumerate(match.states[:-1]):
        inside = bool(match.game.carrier.unfinished(state))
        latest = latest if inside else index
        openers.append(latest if inside else None)
    return openers
