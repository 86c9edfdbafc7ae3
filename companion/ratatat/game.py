"""The rules of Rat-A-Tat Cat."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import datetime
from functools import reduce
from typing import Any

from companion.game import Refused
from companion.game.moves import ChangeRules, EndEarly, Move, PlayOn
from companion.game.options import WayOn
from companion.game.state import Step
from companion.kit.seats import left_of, put
from companion.kit.sorted_bag import SortedBag
from companion.ratatat.carrying import RatatatCarrier
from companion.ratatat.draft import Draft
from companion.ratatat.feats import FEATS
from companion.ratatat.intents import INTENTS
from companion.ratatat.log import TELLER
from companion.ratatat.moves import Clock, RatatatOptions, Round, SetTotal, TimeUp, usual_limit
from companion.ratatat.showdown import showdown
from companion.ratatat.state import RatatatTable, Timer
from companion.rounds.rules import RoundGame
from companion.words import listed, phrase, plural


class Ratatat(RoundGame[RatatatTable]):
    key = "rat-a-tat-cat"
    options_type = RatatatOptions
    teller = TELLER
    feats = FEATS
    carrier_type = RatatatCarrier
    own_moves = (Round, TimeUp, Clock, SetTotal)
    own_intents = INTENTS
    opening_option = "dealer"
    seat_options = ("dealer", "young")
    personal_options = ("young",)
    kept_after_end = (Round, TimeUp)
    not_play = (Clock, TimeUp)
    by_hand = (SetTotal,)
    stepped_over = (Clock,)
    goal_options = ("limit",)
    draft_type = Draft

    def set_up(self, names: tuple[str, ...], options: RatatatOptions) -> RatatatTable:
        state = RatatatTable(
            names=names,
            options=options,
            limit=options.limit or usual_limit(options.end, len(names)),
            totals=tuple(map(options.start_of, range(len(names)))),
            bust_after=(None,) * len(names),
            dealer=options.dealer,
        )
        for seat in options.young:
            state.check_seat(seat)
        return _with_busts(state)

    def check_new(self, state: RatatatTable) -> None:
        if bust := [state.names[seat] for seat in state.present if seat not in state.playing]:
            raise Refused(
                phrase("{name} would start bust. Raise the limit or lower the head start.", name=bust[0])
            )

    def apply(self, state: RatatatTable, move: Move) -> RatatatTable:
        state = super().apply(state, move)
        if isinstance(move, EndEarly):
            return replace(state, timer=replace(state.timer, ended_at=move.at))
        if isinstance(move, PlayOn):
            return replace(state, timer=state.timer.played_on(move.at))
        return state

    def play(self, state: RatatatTable, move: Move) -> RatatatTable:
        if isinstance(move, Round):
            return _score(state, move)
        if isinstance(move, SetTotal):
            state.check_present(move.seat)
            state = replace(state, totals=put(state.totals, move.seat, move.total))
            if not state.busts(move.total):
                state = replace(state, bust_after=put(state.bust_after, move.seat, None))
            return _with_busts(state)
        if not state.timed:
            raise Refused(phrase("This game isn't played against the clock."))
        if isinstance(move, Clock):
            return replace(state, timer=_switched(state.timer, move))
        return replace(state, timer=replace(state.timer, rang=True))

    def join(self, state: RatatatTable) -> RatatatTable:
        state = replace(state, totals=(*state.totals, 0), bust_after=(*state.bust_after, None))
        highest = max(state.totals[seat] for seat in state.playing)
        return replace(state, totals=(*state.totals[:-1], highest))

    def leave(self, state: RatatatTable, seat: int) -> RatatatTable:
        theirs = (gap for gap in state.gaps if gap[1] == seat)
        return _with_busts(replace(state, gaps=reduce(SortedBag.minus, theirs, state.gaps)))

    def come_back(self, state: RatatatTable, seat: int) -> RatatatTable:
        return _with_busts(replace(state, totals=put(state.totals, seat, state.total_on_return(seat))))

    def after_arrival(self, before: RatatatTable, seat: int) -> list[Move]:
        """A returning player who would still be bust takes the highest total still in, as a latecomer."""
        if seat not in before.gone or not before.playing:
            return []
        total = before.total_on_return(seat)
        if before.busts(total):
            return [SetTotal(seat=seat, total=max(before.totals[other] for other in before.playing))]
        return [] if before.bust_after[seat] is None else [SetTotal(seat=seat, total=total)]

    def hand_turn(self, state: RatatatTable, seat: int) -> RatatatTable:
        if seat not in state.playing:
            raise Refused(phrase("{name} is bust and can't deal.", name=state.names[seat]))
        return replace(state, dealer=seat)

    def pause(self, state: RatatatTable) -> list[Move]:
        return (
            [Clock(running=False), Clock(running=True)]
            if state.timed and not (state.timer.paused or state.timer.rang)
            else []
        )

    def clock_reading(self, state: RatatatTable, started: datetime | None, now: datetime) -> float | None:
        running = self.pause(state) and not self.is_over(state)
        return state.limit * 60 - state.timer.seconds_run(started, now) if running else None

    def with_options(self, state: RatatatTable, changes: dict[str, Any], move: Move) -> RatatatTable:
        options = state.options.changed(**changes)
        for seat in options.young:
            state.check_seat(seat)
        same_end = options.end == state.options.end
        if not same_end and "limit" not in changes:
            # A bust limit of 100 points mustn't become a limit of 100 rounds.
            options = options.changed(limit=None)
        limit = changes.get("limit") or (
            state.limit if same_end else usual_limit(options.end, len(state.present))
        )
        timer = state.timer
        if not same_end or (isinstance(move, PlayOn) and timer.rang):
            timer = Timer(set_at=move.at)
        elif limit > state.limit:
            timer = replace(timer, rang=False)
        # Whoever bust in the latest round has missed nothing, so the new limit judges them afresh.
        bust_after = tuple(None if after == state.rounds else after for after in state.bust_after)
        if limit > state.limit or not same_end:
            state = replace(state, raised_after=state.rounds)
        return _with_busts(replace(state, options=options, limit=limit, timer=timer, bust_after=bust_after))

    def options_in_force(self, state: RatatatTable) -> dict[str, Any]:
        return super().options_in_force(state) | {"limit": state.limit}

    def changes_to(self, before: Mapping[str, Any], wanted: Mapping[str, Any]) -> dict[str, Any]:
        changes = super().changes_to(before, wanted)
        # Always send the limit with a new ending, or that ending's usual limit would replace it.
        return changes | {"limit": wanted["limit"]} if "end" in changes else changes

    def lasting_rules(self, step: Step[RatatatTable], move: ChangeRules | PlayOn) -> dict[str, Any]:
        changes, options = super().lasting_rules(step, move), step.after.options
        # `limit` and `end` are kept together, since `end` says what the limit counts.
        return (
            changes | {"end": options.end, "limit": options.limit}
            if changes.keys() & {"end", "limit"}
            else changes
        )

    def leaders(self, state: RatatatTable) -> list[int]:
        """Nobody leads while a hand is missing, since its 0 would look like a lead."""
        return [] if state.missing and not state.stopped else super().leaders(state)

    def ways_to_play_on(self, state: RatatatTable) -> list[WayOn]:
        if state.timed:
            return [WayOn(plural("{n} more minute", "{n} more minutes", n), {"limit": n}) for n in (5, 10)]
        if state.options.end == "bust":
            passed = max(state.limit, *state.totals) // 50 * 50
            limits = (passed + 50, passed + 150)
            return [WayOn(phrase("Bust at {limit}", limit=limit), {"limit": limit}) for limit in limits]
        return [
            WayOn(plural("{n} more round", "{n} more rounds", n), {"limit": state.rounds + n})
            for n in (1, len(state.present))
        ]

    def who_stays_out(self, state: RatatatTable) -> str:
        names = listed(state.names[seat] for seat in state.missed_a_round)
        return phrase("Still out, having missed a round: {names}.", names=names) if names else ""

    def has_ended(self, state: RatatatTable) -> bool:
        return state.played_out and not state.gaps

    def rank(self, state: RatatatTable, seat: int) -> tuple[float, ...]:
        lasted = state.bust_after[seat]
        # A missing score counts 0, which mustn't win a game that was ended without it.
        unscored = state.stopped and any(gap[1] == seat for gap in state.gaps)
        return (-math.inf if lasted is None else -lasted, unscored, state.totals[seat])

    def starter(self, steps: Iterable[Step[RatatatTable]]) -> int | None:
        return next((step.before.leader for step in steps if step.after.played), None)

    def own_result(self, state: RatatatTable, over: bool) -> dict[str, object]:
        return {
            "totals": list(state.totals),
            "busted": [seat for seat, after in enumerate(state.bust_after) if after is not None],
            "dealer": None if over else state.dealer,
            "missing": [{"round": number, "seat": seat} for number, seat in state.missing],
        }


def _score(state: RatatatTable, move: Round) -> RatatatTable:
    state.check_columns(move)
    if move.knocker is not None:
        state.check_seat(move.knocker)
    if state.played_out:
        return state
    number, playing = state.rounds + 1, state.playing
    shown = showdown(move, playing, state.options)
    scored = tuple(shown.points(seat) if seat in playing else None for seat in range(len(state.names)))
    missing = tuple((number, seat) for seat in playing if move.scores[seat] is None)
    state = replace(
        state,
        rounds=number,
        scored=scored,
        last_round=shown,
        totals=tuple(total + (score or 0) for total, score in zip(state.totals, scored, strict=True)),
        gaps=reduce(SortedBag.plus, missing, state.gaps),
        dealer=left_of(state.dealer, playing),
        timer=replace(state.timer, last_round_played=True) if state.timer.rang else state.timer,
    )
    return _with_busts(state)


def _with_busts(state: RatatatTable) -> RatatatTable:
    """Bust whoever has reached the limit, and keep the deal with someone still in."""
    for seat in state.playing:
        if state.busts(state.totals[seat]):
            state = replace(state, bust_after=put(state.bust_after, seat, state.rounds))
    playing = state.playing
    return state if state.dealer in playing else replace(state, dealer=left_of(state.dealer, playing))


def _switched(timer: Timer, move: Clock) -> Timer:
    if move.running != timer.paused:
        raise Refused(
            phrase("The clock is already running.")
            if move.running
            else phrase("The clock is already paused.")
        )
    if not move.running:
        return replace(timer, paused=True, paused_at=move.at)
    return replace(timer.stood_still(timer.paused_at, move.at), paused=False, paused_at=None)


GAME = Ratatat()
