"""The room that the app has to draw in."""

import flet as ft

BANNER_HEIGHT = 92
PANEL_WIDTH = 520
LOW_SCREEN = 500
LARGE_TEXT = 1.3


class Viewport:
    def __init__(self, page: ft.Page) -> None:
        self.text_scale = 1.0
        self.has_banner = False
        self._page = page

    @property
    def width(self) -> float:
        padding = self._page.media.padding
        return (self._page.width or 360) - padding.left - padding.right

    @property
    def height(self) -> float:
        padding = self._page.media.padding
        banner = BANNER_HEIGHT * self.text_scale if self.has_banner else 0
        return (self._page.height or 640) - padding.top - padding.bottom - banner

    @property
    def pixel_ratio(self) -> float:
        return self._page.media.device_pixel_ratio or 1

    @property
    def large_text(self) -> bool:
        return self.text_scale >= LARGE_TEXT

    @property
    def on_its_side(self) -> bool:
        return self.height < LOW_SCREEN < self.width

    @property
    def small(self) -> bool:
        """A phone, either way up, where a long panel takes the whole screen."""
        return self.width <= PANEL_WIDTH or self.on_its_side
