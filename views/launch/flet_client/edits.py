"""Flet's compiled web client, with the few edits that it has no setting for."""

import json
import re
from collections.abc import Iterable, Mapping

from views.launch.flet_client.files import FLET_WEB
from views.shell.assets import ASSETS

Edit = Mapping[str, str]  # patterns, each with its replacement


def edits() -> dict[str, Edit]:
    table = json.loads((ASSETS / "fonts" / "fallback.json").read_text(encoding="utf-8"))
    fonts = ",".join(f"A.z({json.dumps(name)},{json.dumps(file)})" for name, file in table["fonts"])
    return {
        # Rive, which we don't use, would load itself from a CDN at every start.
        "no_rive": {r"vd\(\)\{A\.aCV\(\)\}": "vd(){}"},
        # Our fallback fonts in place of Google's, so that no font we lack is ever asked for.
        "own_fonts": {
            r'A\.z\("Noto Color Emoji 0",.*"\)(?=\],)': fonts,
            r'f\.b4u\("[0-9a-z,]+"\)': f'f.b4u("{table["sets"]}")',
            r'A\.do1\("[0-9a-zA-Z]+"': f'A.do1("{table["runs"]}"',
        },
        # After a reconnect Flet compares each old control with its new twin, at a cost that doubles with
        # every level of nesting, and hangs. Two objects are now simply different, and hash by their id.
        "shallow_comparison": {
            r"s=b instanceof A\.bE&&b\.a===r\.a&&b\.b===r\.b&&B\.mm\.iC\(b\.c,r\.c\)": "s=!1",
            r"(?<=A\.a8\(this\.a,this\.b,)B\.mm\.kn\(0,this\.c\)": "B.a",
        },
        # A change to one control rebuilds all that is inside it, though each control hears of its own
        # changes. Two widgets for one control are now equal, which is where Flutter stops.
        "fewer_rebuilds": {
            r"(?<=\nA\.ev\.prototype=)\{": "{uu(a,b){return b instanceof A.ev&&b.c===this.c},"
        },
        # Flet doubles its wait before reconnecting, without limit. The page times it instead.
        "prompt_reconnect": {
            r"A\.n8\(A\.dt\(0,0,0,s,0,0\),null,t\.z\)\.bw\(new A\.bhV\(p\),t\.P\)": (
                "v.G.flet.reconnectLater(()=>p.lM())"
            )
        },
    }


def patched_script() -> bytes:
    return edited(edits().values()).encode()


def edited(chosen: Iterable[Edit]) -> str:
    """main.dart.js. The patterns fit the pinned flet-web only, so each must match exactly once."""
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
