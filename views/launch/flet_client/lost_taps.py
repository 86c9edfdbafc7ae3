"""Reports taps on buttons that no longer exist. Flet drops them, and the page would wait for ever."""

from collections.abc import Callable

from flet.messaging.session import Session

OnLostTap = Callable[[object], None]
TAPS = ("click", "tap")  # the events that web/wire.js stamps


def report_lost_taps(session: Session, on_lost_tap: OnLostTap) -> None:
    dispatch = session.dispatch_event

    async def dispatch_or_report(control_id: int, name: str, data: object) -> None:
        if name in TAPS and not getattr(session.index.get(control_id), f"on_{name}", None):
            on_lost_tap(data)
        else:
            await dispatch(control_id, name, data)

    vars(session)["dispatch_event"] = dispatch_or_report
