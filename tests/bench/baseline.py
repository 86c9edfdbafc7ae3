"""The yardstick: a bare Flet app with one button and one label, served and built as ours is."""

import sys

import flet as ft

labels = []
taps = 0


async def main(page, **_):
    def count():
        global taps
        taps += 1
        for shown in labels:
            shown.value = str(taps)
            shown.update()

    label = ft.Text(str(taps))
    page.add(label, ft.Button("Tap", on_click=count))
    labels.append(label)
    page.on_connect = lambda: labels.append(label)
    page.on_disconnect = lambda: label in labels and labels.remove(label)


if __name__ == "__main__" and sys.platform == "emscripten":
    ft.run(main)
elif __name__ == "__main__":
    from views.launch.server.asgi import listen, run
    from views.launch.server.sockets import Sockets

    listener = listen("127.0.0.1", 0)
    print(f"http://127.0.0.1:{listener.getsockname()[1]}/ Ctrl+C", flush=True)
    run(listener, Sockets(main), {"127.0.0.1"}, None)
