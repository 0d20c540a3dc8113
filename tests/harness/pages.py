"""Reads the built pages without a browser."""

import re
from html import unescape


def read(site, address):
    return (site / address / "index.html").read_text(encoding="utf-8")


def text_of(site, address):
    article = re.search(r"<article.*</article>", read(site, address), re.DOTALL)[0]
    return " ".join(unescape(re.sub(r"<[^>]+>", "", article)).split())
