"""The page for someone who isn't let in. It is self-contained, since they can't fetch other files."""

import re
from functools import cache
from html import escape

from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, Response

from companion.words import Language, in_language
from views.shell.assets import ASSETS
from views.shell.language.tags import best_language

LANGUAGE_COOKIE = "cats-and-rats-language"  # set by assets/web/served/connection.js


def language_of(request: HTTPConnection) -> Language:
    """What our page last showed on that phone, or else what its browser asks for."""
    shown = request.cookies.get(LANGUAGE_COOKIE, "")
    return best_language([shown, *request.headers.get("accept-language", "").split(",")])


@cache
def _text_of(name: str) -> str:
    return (ASSETS / name).read_text(encoding="utf-8")


def refusal(request: HTTPConnection, status: int, title: str, words: str) -> Response:
    language = language_of(request)
    blanks = {
        "language": language.tag,
        "logo": _text_of("art/logo.svg"),
        "title": escape(in_language(title, language), quote=False),
        "words": escape(in_language(words, language), quote=False),
    }
    return HTMLResponse(
        re.sub(r"{{(\w+)}}", lambda blank: blanks[blank[1]], _text_of("web/refusal.html")), status
    )
