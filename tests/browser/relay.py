"""A relay on loopback that holds traffic without closing, as Wi-Fi at the edge of its range does."""

import socket
import threading
import time
from contextlib import suppress


class Relay:
    def __init__(self, port):
        self._port = port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._flowing = threading.Event()
        self._flowing.set()
        self._sockets = []
        self._stranded = set()
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}/"
        threading.Thread(target=self._accept, daemon=True).start()

    def hold(self):
        self._flowing.clear()

    def release(self):
        self._flowing.set()

    def strand(self):
        """The connections so far lead nowhere, with no word to either end, while new ones work."""
        self._stranded.update(self._sockets)

    def deliver_stranded(self):
        self._stranded.clear()

    def drop(self):
        """What was held is lost with its connections, as when either end gives up on a long stall."""
        sockets, self._sockets = self._sockets, []
        self.deliver_stranded()
        for end in sockets:
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
            end.close()
        self.release()

    def close(self):
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()
        self.drop()

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                far = socket.create_connection(("127.0.0.1", self._port))
                self._sockets += [near, far]
                for ends in ((near, far), (far, near)):
                    ends[0].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    threading.Thread(target=self._pass_on, args=ends, daemon=True).start()

    def _pass_on(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                self._wait_for_way(source)
                sink.sendall(data)
            self._wait_for_way(source)
            sink.shutdown(socket.SHUT_WR)

    def _wait_for_way(self, source):
        self._flowing.wait()
        while source in self._stranded:
            time.sleep(0.05)
