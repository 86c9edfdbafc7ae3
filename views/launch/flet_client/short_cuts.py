"""Short cuts through Flet's comparing of controls, which is most of Python's time in a tap.

Flet visits every field of every control, and a Container has dozens. `QuickDiff` visits only the fields
that are set, and leaves anything unusual to Flet. The patches come out the same.
"""

from collections.abc import Iterator
from enum import Enum
from functools import cache
from typing import Any
from weakref import ref

import flet as ft
from flet.controls import base_control, object_patch
from flet.controls.control_event import get_event_field_type
from flet.controls.object_patch import DiffBuilder
from flet.messaging.protocol import Message

FLET_NAMES: dict[str, str] = vars(ft)["_LAZY"]  # each with the module that has it
# No control can be inside one of these.
_PLAIN = (
    *(str, int, float, Enum, type(None)),
    *(ft.Alignment, ft.Border, ft.BoxDecoration, ft.BoxShadow, ft.Padding, ft.TextStyle),
)
_event_types: dict[tuple[type, str], Any] = {}


def use_short_cuts() -> None:
    for owner, name, quicker in SHORT_CUTS:
        setattr(owner, name, quicker)


def _event_type(control: object, name: str) -> Any:
    """Flet works this out from the class's annotations again at every tap."""
    if (type(control), name) not in _event_types:
        _event_types[type(control), name] = get_event_field_type(control, name)
    return _event_types[type(control), name]


class QuickDiff(DiffBuilder):
    """A `frozen` control is one that a component drew, as all of ours are."""

    def _compare_dataclasses(self, parent: Any, path: list[Any], src: Any, dst: Any, frozen: bool) -> None:
        if not (frozen and src is not dst and _is_usual(dst.__class__) and _is_usual(parent.__class__)):
            super()._compare_dataclasses(parent, path, src, dst, frozen)
            return
        dst._migrate_state(src)
        vars(dst).update(_initialized=True, _parent=ref(parent), _frozen=True)
        self._added_dataclasses[dst._i], self._removed_dataclasses[src._i] = dst, src
        dst._before_update_safe()
        for name in dst._structural_fields:
            old, new = getattr(src, name), getattr(dst, name)
            if old is not new and (_may_hold_control(new) or old != new):
                self._compare_values(dst, path, name, old, new, True)
        before, after, defaults = src._values, dst._values, dst._prop_defaults
        for name in before | after:
            old, new = before.get(name, defaults.get(name)), after.get(name, defaults.get(name))
            if old is not new and (_may_hold_control(new) or old != new):
                if name in dst._event_fields:
                    old, new = old is not None, new is not None
                self._compare_values(dst, path, name, old, new, True)

    def _compare_values(
        self, parent: Any, path: list[Any], key: Any, src: Any, dst: Any, frozen: bool
    ) -> None:
        if frozen and key is not None:
            if _are_twins(src, dst):
                return self._compare_dataclasses(parent, [*path, key], src, dst, True)
            if type(src) is type(dst) is list and len(src) == len(dst) and all(map(_are_twins, src, dst)):
                for index, (old, new) in enumerate(zip(src, dst, strict=True)):
                    self._compare_dataclasses(parent, [*path, key, index], old, new, True)
                return None
        return super()._compare_values(parent, path, key, src, dst, frozen)

    def get_added_controls(self) -> Iterator[Any]:
        for key, item in self._added_dataclasses.items():
            redrawn = key in self._removed_dataclasses
            if redrawn and _is_usual(item.__class__) and "_frozen" in vars(item):
                yield item
            else:
                yield from self._configure_dataclass(item, None, False, redrawn)

    def _configure_dataclass(
        self, item: Any, parent: Any, frozen: bool, configure_setattr_only: bool = False
    ) -> Iterator[Any]:
        if configure_setattr_only or not (_is_usual(item.__class__) and (frozen or "_frozen" in vars(item))):
            yield from super()._configure_dataclass(item, parent, frozen, configure_setattr_only)
            return
        if parent is not None:
            item._parent = ref(parent)
        vars(item).update(_initialized=True, _frozen=True)
        item._before_update_safe()
        yield item
        for part in _parts(item):
            yield from self._configure_dataclass(part, item, True)

    def _removed_controls(self, item: Any, recurse: bool) -> Iterator[Any]:
        if not _is_usual(item.__class__) or "__prev_lists" in vars(item):
            yield from super()._removed_controls(item, recurse)
            return
        for part in _parts(item) if recurse else ():
            yield from self._removed_controls(part, True)
        yield item


@cache
def _is_usual(kind: Any) -> bool:
    """A control that has nothing to build."""
    return issubclass(kind, ft.BaseControl) and kind.build is ft.BaseControl.build and kind is not ft.Page


@cache
def _is_plain(kind: Any) -> bool:
    return issubclass(kind, _PLAIN)


def _may_hold_control(value: Any) -> bool:
    if _is_plain(value.__class__):
        return False
    if type(value) is dict:
        return any(map(_may_hold_control, value.values()))
    return not callable(value) and value != []


def _are_twins(old: Any, new: Any) -> bool:
    """Whether `new` is `old` drawn again, and not its replacement."""
    return (
        type(old) is type(new)
        and _is_usual(new.__class__)
        and old._values.get("key") == new._values.get("key")
        and vars(old).get("fn") is vars(new).get("fn")
    )


def _parts(control: Any) -> list[Any]:
    values = (*control._values.values(), *(getattr(control, name) for name in control._structural_fields))
    return list(filter(_may_hold_control, values))


SHORT_CUTS: list[tuple[object, str, object]] = [
    (object_patch, "DiffBuilder", QuickDiff),
    (base_control, "get_event_field_type", _event_type),
    (Message, "__str__", object.__repr__),  # the server spells out each one for a log that is off
]
