"""Sizes and alignments that all screens keep to."""

from collections.abc import Sequence
from typing import cast

import flet as ft

GAP = 7
TOUCH = 44
CENTRE = ft.MainAxisAlignment.CENTER
STRETCH = ft.CrossAxisAlignment.STRETCH
MIDDLE = ft.CrossAxisAlignment.CENTER


def height_of(rows: Sequence[ft.Control]) -> float:
    return sum(cast(ft.LayoutControl, row).height or 0 for row in rows) + GAP * max(0, len(rows) - 1)
