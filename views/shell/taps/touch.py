"""When and where a finger came down, and what the screen was showing."""

from pydantic import BaseModel, ConfigDict, ValidationError

STAMP_FOLLOWS = "\x01"  # in the name of a key that was pressed


class Touch(BaseModel):
    """Our web page stamps each tap and key with one. See assets/web/touches.js."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    number: int = 0  # counts the page's taps
    at: float  # seconds, on the phone's own clock
    held: float = 0  # until it lifted
    spot: tuple[float, float] | None = None  # none from a keyboard or a screen reader
    # The latest drawings that had been painted, oldest first, and how many seconds before.
    painted: tuple[tuple[int, float], ...]

    @property
    def drawing(self) -> int:
        return self.painted[-1][0] if self.painted else 0


def touch_in(stamp: object) -> Touch | None:
    try:
        return Touch.model_validate_json(stamp) if isinstance(stamp, str) else None
    except ValidationError:
        return None


def marker(phone: str, drawing: int, touches: int, sound: tuple[int, str]) -> str:
    """Hidden in each drawing for the page: its number, the last tap that it answers, and the last sound."""
    return f"\x01drawing {phone} {drawing} {touches} {sound[0]} {sound[1]} "
