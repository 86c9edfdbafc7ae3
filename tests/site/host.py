"""A static host with no special headers and no compression, which can go away or drop a download."""

import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit


class Host:
    def __init__(self, sites: dict[str, Path]) -> None:
        self.sites = sites  # by sub-path
        self.sent: set[Path] = set()
        self.asked: list[str] = []
        self.missing: list[str] = []
        self.cut_short = ""  # the name of a file that stops half-way
        self.was_cut_short = threading.Event()
        self.port = 0
        self.start()

    def url(self, path: str = "") -> str:
        return f"http://127.0.0.1:{self.port}{path or next(iter(self.sites))}"

    def start(self) -> None:
        host = self

        class Handler(SimpleHTTPRequestHandler):
            def do_GET(self) -> None:
                host.asked.append(self.path)
                path = urlsplit(self.path).path
                if f"{path}/" in host.sites:  # as static hosts do
                    self.send_response(301)
                    self.send_header("Location", f"{path}/")
                    self.send_header("Content-Length", "0")
                    return self.end_headers()
                file = host._file(path)
                if file is None:
                    host.missing.append(path)
                    return self.send_error(404)
                content = file.read_bytes()
                self.send_response(200)
                self.send_header("Content-Type", self.guess_type(file))
                self.send_header("Content-Length", str(len(content)))
                self.end_headers()
                if file.name == host.cut_short:
                    self.wfile.write(content[: len(content) // 2])
                    return host.was_cut_short.set()
                host.sent.add(file)
                self.wfile.write(content)
                return None

            def log_message(self, *_: object) -> None:
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 64

        self._server = Server(("127.0.0.1", self.port), Handler)
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def stop(self) -> None:
        self._server.shutdown()
        self._server.server_close()

    def _file(self, path: str) -> Path | None:
        for prefix, folder in self.sites.items():
            file = folder / (path.removeprefix(prefix) or "index.html")
            if path.startswith(prefix) and file.is_file():
                return file
        return None
