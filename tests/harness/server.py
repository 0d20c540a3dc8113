"""A static host that behaves like GitHub Pages, and can be slowed, broken or switched off."""

import gzip
import hashlib
import mimetypes
import threading
import time
from contextlib import suppress
from enum import Enum, auto
from fnmatch import fnmatchcase
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

PACKET = 16_384


class Fault(Enum):
    """Each is sent as a good, cacheable answer, which is the worst that a bad network can do."""

    SIGN_IN = auto()
    CUT_SHORT = auto()


SIGN_IN_PAGE = b"<!doctype html><title>Hotspot</title><h1>Sign in to this hotspot</h1>"


@cache
def gzipped(content):
    return gzip.compress(content, 6)


class Host:
    def __init__(self, folders, *, megabits=None, latency=0.0):
        self.folders = folders
        """Each sub-path, such as "/cornerman/", with the folder served there."""
        self.sent = []
        """The path and size of every body sent."""
        self.broken = {}
        """The end of a path, with a Fault, the status to answer or the bytes to send in its place."""
        self.held = {}
        """The end of a path, with an Event that it waits for."""
        self.held_midway = {}
        """The same, but the first half of the file is sent."""
        self.down = False
        self.megabits = megabits
        self.latency = latency
        self.link = threading.Lock()
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.host = self
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        self.url = self.origin + next(iter(folders))

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.down = True
        for event in (*self.held.values(), *self.held_midway.values()):
            event.set()
        self._server.shutdown()
        self._server.server_close()

    def hold(self, ending, *, midway=False):
        return (self.held_midway if midway else self.held).setdefault(ending, threading.Event())

    def file_at(self, path):
        mount = max((mount for mount in self.folders if path.startswith(mount)), key=len, default=None)
        file = mount and self.folders[mount] / path.removeprefix(mount)
        if file and path.endswith("/"):
            file /= "index.html"
        return file if file and file.is_file() else None


class _Server(ThreadingHTTPServer):
    request_queue_size = 64


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self):
        host, path = self.server.host, urlsplit(self.path).path
        _wait(host.held, path)
        if host.down:
            self.close_connection = True
            return
        time.sleep(host.latency)
        file = host.file_at(path)
        fault = next((fault for ending, fault in list(host.broken.items()) if _matches(path, ending)), None)
        if file is None or isinstance(fault, int):
            self.send_error(fault or 404)
        else:
            self._send(path, file, fault)

    def _send(self, path, file, fault):
        host, content, kind = self.server.host, file.read_bytes(), _type_of(file)
        if fault is Fault.SIGN_IN:
            content, kind = SIGN_IN_PAGE, "text/html"
        elif fault is Fault.CUT_SHORT:
            content = content[: len(content) // 2]
        elif fault:
            content = fault
        tag = f'"{hashlib.sha1(content).hexdigest()}"'
        unchanged = self.headers["If-None-Match"] == tag
        body = b"" if unchanged else gzipped(content)
        self.send_response(304 if unchanged else 200)
        self.send_header("Content-Type", kind)
        self.send_header("Cache-Control", "no-store" if isinstance(fault, bytes) else "max-age=600")
        self.send_header("ETag", tag)
        if not unchanged:
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(body)))
            host.sent.append((path, len(body)))
        self.end_headers()
        self._write(body[: len(body) // 2])
        _wait(host.held_midway, path)
        self._write(body[len(body) // 2 :])

    def _write(self, body):
        host = self.server.host
        for start in range(0, len(body), PACKET):
            packet = body[start : start + PACKET]
            if host.megabits:
                with host.link:
                    time.sleep(len(packet) * 8 / (host.megabits * 1e6))
            self.wfile.write(packet)

    def log_message(self, *_):
        pass


def _matches(path, ending):
    """An ending may hold a *, as in "engine-*"."""
    return fnmatchcase(path, f"*{ending}")


def _wait(held, path):
    for ending, event in list(held.items()):
        if _matches(path, ending):
            event.wait()


def _type_of(file):
    known = {".mjs": "text/javascript", ".wasm": "application/wasm", ".html": "text/html; charset=utf-8"}
    return known.get(file.suffix) or mimetypes.guess_type(file)[0] or "application/octet-stream"
