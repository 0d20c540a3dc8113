"""The service worker, which is a function of the finished site folder."""

import base64
import hashlib
import json
from pathlib import Path

WORKER = "service-worker.js"
_PLACEHOLDER = "/* every file, with its hash */"
_RETIRING_WORKER = """\
// Evicts a worker that a built copy of the site left on this address, which would hide every edit.
self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", async () => {
  await self.registration.unregister();
  for (const client of await self.clients.matchAll({ type: "window" })) client.navigate(client.url);
});
"""


def write_service_worker(site: Path) -> None:
    files = {
        path.relative_to(site).as_posix(): path for path in sorted(site.rglob("[!.]*")) if path.is_file()
    }
    # A sitemap holds the date of the build, and a visitor needs none.
    hashes = {
        name: _integrity(path)
        for name, path in files.items()
        if name != WORKER and not name.startswith("sitemap")
    }
    source = files[WORKER].read_text(encoding="utf-8")
    files[WORKER].write_text(
        source.replace(_PLACEHOLDER, json.dumps(hashes, indent=2)[1:-1]), encoding="utf-8"
    )


def retire_service_worker(site: Path) -> None:
    (site / WORKER).write_text(_RETIRING_WORKER, encoding="utf-8")


def _integrity(path: Path) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(path.read_bytes()).digest()).decode()}"
