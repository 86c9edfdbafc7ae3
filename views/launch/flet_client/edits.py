"""Flet's compiled web client, with the few edits that it has no setting for."""

import json
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from views.launch.flet_client.files import FLET_WEB, WAKE_LOCK
from views.shell.assets import ASSETS

Edit = Mapping[str, str]  # patterns, each with its replacement


def edits() -> dict[str, Edit]:
    table = json.loads((ASSETS / "fonts" / "fallback.json").read_text(encoding="utf-8"))
    fonts = ",".join(f"A.z({json.dumps(name)},{json.dumps(file)})" for name, file in table["fonts"])
    return {
        # Rive, which we don't use, would load itself from a CDN at every start.
        "no_rive": {r"vd\(\)\{A\.aCV\(\)\}": "vd(){}"},
        # Use our fallback fonts instead of Google's, so that Flutter never requests a font that we lack.
        "own_fonts": {
            r'A\.z\("Noto Color Emoji 0",.*"\)(?=\],)': fonts,
            r'f\.b4u\("[0-9a-z,]+"\)': f'f.b4u("{table["sets"]}")',
            r'A\.do1\("[0-9a-zA-Z]+"': f'A.do1("{table["runs"]}"',
        },
        # After a reconnect Flet deep-compares old and new controls, at a cost that doubles with each level of
        # nesting, and hangs. With this edit, two control objects are never equal, and hash by id.
        "shallow_comparison": {
            r"s=b instanceof A\.bE&&b\.a===r\.a&&b\.b===r\.b&&B\.mm\.iC\(b\.c,r\.c\)": "s=!1",
            r"(?<=A\.a8\(this\.a,this\.b,)B\.mm\.kn\(0,this\.c\)": "B.a",
        },
        # Changing a control rebuilds all its children, though each child listens for its own changes. With
        # this edit, two widgets for the same control are equal, so Flutter skips the rebuild.
        "fewer_rebuilds": {
            r"(?<=\nA\.ev\.prototype=)\{": "{uu(a,b){return b instanceof A.ev&&b.c===this.c},"
        },
        # Flet doubles its wait before reconnecting, without limit. The page times it instead.
        "prompt_reconnect": {
            r"A\.n8\(A\.dt\(0,0,0,s,0,0\),null,t\.z\)\.bw\(new A\.bhV\(p\),t\.P\)": (
                "v.G.flet.reconnectLater(()=>p.lM())"
            )
        },
        # Keep the screen while reconnecting (`dx`, the wait, isn't 0). Flet would show a grey "Working…".
        "screen_stays": {r"var s=a\.k2(?=\nreturn new A\.aUq\()": "var s=a.k2&&a.dx===0"},
        # Flutter's handler for a lost graphics context throws before it makes a new context. Replace the call
        # that throws with a "fonts changed" message, which also forces a repaint.
        "context_recovers": {
            r"s\.gbfk\(\)\.fn\(0\)\n": 'setTimeout(()=>$.cu().ru("flutter/system",$.cYP(),new A.cv7()))\n'
        },
        # Embedded in an element, Flutter doesn't notice a phone's keyboard. Report the height that the
        # element has lost as the keyboard's, so that Flutter scrolls the text field into view.
        "fits_above_keyboard": {
            r"(?<=\naE0\(a,b\)\{return )B\.qt": "new A.aH9(0,0,0,Math.max(0,a-this.acv().b))"
        },
        # Flet formats every message for a log that is switched off, a picked file byte by byte. A large
        # backup would fill a phone's memory before its import began.
        "files_not_logged": {
            r'\$\.Z\.\$1\(a\.b\+"\("\+s\+"\)\.on_".*\n': "",
            r'\$\.Z\.\$1\("_send: ".*\n': "",
        },
        # Flet's download clicks a link outside any tap, which saves nothing on an iPhone. Use saving.js.
        "page_saves_files": {
            r"n=p\.URL\.createObjectURL\(o\)\n(?:m.*\n){5}p\.URL\.revokeObjectURL\(n\)\nq=null": (
                "q=A.da(p.flet.saveFile(o,d),t.ob)"
            )
        },
    }


def patched_script() -> bytes:
    return edited(edits().values()).encode()


def wake_lock_script() -> bytes:
    return (
        (FLET_WEB / WAKE_LOCK).read_bytes() + b";\n" + Path(__file__).with_name("stay_awake.js").read_bytes()
    )


def edited(chosen: Iterable[Edit]) -> str:
    """main.dart.js with `chosen` applied. Each pattern must match exactly once in the pinned flet-web."""
    script = (FLET_WEB / "main.dart.js").read_text(encoding="utf-8")
    for edit in chosen:
        for pattern, replacement in edit.items():
            parts = re.split(pattern, script)
            if len(parts) != 2:
                raise RuntimeError(
                    f"This flet-web isn't the pinned one: {pattern} matches {len(parts) - 1} times"
                )
            script = replacement.join(parts)
    return script
