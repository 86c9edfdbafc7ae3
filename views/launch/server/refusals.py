"""The page for someone who isn't let in. It is whole in itself, since they may fetch nothing else."""

import re
from functools import cache
from html import escape

from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, Response

from companion.words import Language, in_language
from views.shell.assets import ASSETS
from views.shell.language import LANGUAGES, best_language


def language_of(request: HTTPConnection) -> Language:
    return best_language(request.headers.get("accept-language", ""))


@cache
def _text_of(name: str) -> str:
    return (ASSETS / name).read_text(encoding="utf-8")


def refusal(request: HTTPConnection, status: int, title: str, words: str) -> Response:
    language = language_of(request)
    blanks = {
        "language": next(tag for tag, known in LANGUAGES.items() if known is language),
        "logo": _text_of("art/logo.svg"),
        "title": escape(in_language(title, language), quote=False),
        "words": escape(in_language(words, language), quote=False),
    }
    return HTMLResponse(
        re.sub(r"{{(\w+)}}", lambda blank: blanks[blank[1]], _text_of("web/refusal.html")), status
    )
