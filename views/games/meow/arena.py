"""The two cats of a battle: their dice, each augment, the sums, and who is ahead."""

import flet as ft

from companion.game import counted
from companion.meow.moves import Gamble, LastLife
from companion.meow.state import BLOCK_HOLDS_AT, Battle, Fight, Side, Wait
from views.games.play import Play
from views.phone import here
from views.theme import INK, Look
from views.widgets.die import Die
from views.widgets.kit import CENTRE, GAP, MIDDLE, STRETCH, art, numeral, piece, slab, spoken, text


def arena(play: Play[Fight], width: float, height: float) -> ft.Control:
    fight, looks = play.state, play.looks
    zoom = min(width / 344, height / 230 / here().text_scale, 3)
    if fight.battle is None or fight.dying is not None:
        return _last_life(play, looks[fight.actor], height, zoom)
    battle, turns = fight.battle, len(play.match.moves)
    sides = [
        Corner(
            looks[side.seat],
            fight.posts[side.seat],
            side,
            *_role(battle, side),
            side.seat == battle.actor,
            zoom,
            height > 380 * zoom * here().text_scale,
            _rolled_at(play, side, turns),
        )
        for side in (battle.attacker, battle.defender)
    ]
    return ft.Row(sides, spacing=GAP, height=height, vertical_alignment=STRETCH)


def _rolled_at(play: Play[Fight], side: Side, moves: int) -> int:
    """The number of the move that rolled this side's die, which makes each roll tumble once."""
    states = play.match.states
    while side.face and moves:
        battle = states[moves - 1].battle
        if (
            battle is None
            or not (battle.attacker if battle.attacker.seat == side.seat else battle.defender).face
        ):
            break
        moves -= 1
    return moves if side.face else 0


def _role(battle: Battle, side: Side) -> tuple[str, str, str]:
    """What a side does, the picture that stands in for its die, and how it stands."""
    attacking = side is battle.attacker
    verdict = ""
    if battle.wait is Wait.AUGMENTS and attacking == battle.attacker_ahead:
        verdict = "Wins the tie" if battle.attacker.tally == battle.defender.tally else "Ahead"
    if attacking:
        return "attacks", f"attack-{battle.kind}", f"Calls {battle.call}" if battle.call else verdict
    if battle.wait is Wait.BLOCK_ROLL:
        return "blocks", "block", f"Needs {BLOCK_HOLDS_AT} in all"
    return "defends", "post", verdict


@piece
def Corner(
    look: Look,
    posts: int,
    side: Side,
    role: str,
    picture: str,
    verdict: str,
    active: bool,
    zoom: float,
    tall: bool,
    roll: int,
) -> ft.Control:
    shown = side.augments if len(side.augments) <= 12 else (*side.augments[:11], sum(side.augments[11:]))
    augments = " ".join(f"+{card}" for card in shown)
    large = zoom * 1.4 if tall else zoom
    middle = [Die(side.face, 62 * large, roll) if side.face else art(picture, 62 * large)]
    if side.face:
        middle.append(numeral(side.tally, 50 * large, INK, 76 * large))
    pill = ft.Container(
        text(verdict, 15 * zoom, bold=True, colour=INK, lines=1),
        bgcolor="#CCFFFFFF",
        border_radius=30,
        padding=ft.Padding(10, 2, 10, 2),
        opacity=1 if verdict else 0,
    )
    column = ft.Column(
        [
            ft.Column(
                [
                    art(look.drawing, 44 * large),
                    text(look.name, 17 * zoom, bold=True, colour=INK, lines=1),
                    text(f"{role}, {counted(posts, 'post')}", 13 * zoom, colour=INK, lines=1),
                ],
                spacing=0,
                horizontal_alignment=MIDDLE,
            ),
            ft.Column(middle, horizontal_alignment=MIDDLE, alignment=CENTRE, spacing=0, height=124 * large)
            if tall
            else ft.Row(middle, alignment=CENTRE, spacing=8),
            text(
                augments, (18 if len(shown) < 6 else 13) * zoom, bold=True, colour=INK, lines=2, centre=True
            ),
            pill,
        ],
        spacing=0,
        alignment=ft.MainAxisAlignment.SPACE_EVENLY,
        horizontal_alignment=MIDDLE,
    )
    tally = f"rolled {side.face} {augments}, tally {side.tally}".replace(" ,", ",") if side.face else augments
    words = ", ".join(
        part for part in (f"{look.name} {role}", counted(posts, "post"), tally, verdict) if part
    )
    return spoken(words, slab(column, look.colour, active, padding=6), expand=True)


def _last_life(play: Play[Fight], look: Look, height: float, zoom: float) -> ft.Control:
    pictures = ft.Row([art(look.drawing, 96 * zoom), art("heart", 72 * zoom)], alignment=CENTRE)
    words = f"Last life for {look.name}!"
    parts: list[ft.Control] = [
        pictures,
        text(words, 22 * zoom, bold=True, colour=INK, lines=2, centre=True),
        ft.Row(recap(play), alignment=CENTRE),
    ]
    column = ft.Column(parts, alignment=CENTRE, horizontal_alignment=STRETCH, spacing=4)
    return spoken(words, slab(column, look.colour, height=height, padding=8))


def recap(play: Play[Fight]) -> list[ft.Control]:
    """The dice of what has just been decided, since the battle's own picture is gone by then."""
    match = play.match
    move, battle = match.moves[-1] if match.moves else None, match.state.decided
    faces = [battle.attacker.face, battle.defender.face] if battle else []
    if isinstance(move, Gamble | LastLife):
        faces = [move.face]
    return [Die(face, 36, len(match.moves)) for face in faces if face]
