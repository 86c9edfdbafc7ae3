"""Which language one phone shows: the one chosen on it, or else its device's."""

from collections.abc import Iterable

import flet as ft

from companion.words import Language
from views.shell.device import Device, attempt
from views.shell.drawing.surface import Surface
from views.shell.language.tags import LANGUAGES, best_language, language_for

KEY = "language"  # assets/web/inline/language.js reads it too


class LanguageChoice:
    """The choice is stored on the device, not with the household, so two of the host's phones may differ."""

    def __init__(self, page: ft.Page, surface: Surface, device: Device) -> None:
        self._page = page
        self._surface = surface
        self._device = device
        self._chosen: Language | None = None
        self._of_device: Language | None = None
        self._tell_flutter()

    def choose(self, tag: str) -> None:
        """Choosing the device's own language goes back to following the device."""
        language = language_for(tag)
        self._chosen = None if language is self._of_device else language
        self._device.remember(KEY, tag if self._chosen else "")
        self._show()

    async def recall(self) -> None:
        if (tag := await self._device.recall(KEY)) in LANGUAGES:
            self._chosen = self._chosen or language_for(tag)
        await self.ask_device()

    async def ask_device(self) -> None:
        info = await attempt(self._page.get_device_info())
        self.follow_device(info.locales if info else ())

    def follow_device(self, locales: Iterable[ft.Locale]) -> None:
        if tags := [locale.language_code or "" for locale in locales]:
            self._of_device = best_language(tags)
        self._show()

    def _show(self) -> None:
        language = self._chosen or self._of_device
        if language and language is not self._surface.language:
            self._surface.language = language
            self._tell_flutter()
            self._surface.canvas.remount()

    def _tell_flutter(self) -> None:
        """Flutter needs the locale for its own labels, such as Paste, and for a screen reader's voice."""
        locale = ft.Locale(self._surface.language.tag)
        self._page.locale_configuration = ft.LocaleConfiguration([locale], locale)
