"""Cuts from Material's style sheets the rules for classes that the finished site never uses."""

import re
from pathlib import Path

_CLASSES = re.compile(r'class="([^"]*)"')
_WORD = re.compile(r"[\w-]+")
_STRING = r""""[^"]*"|'[^']*'"""
_RULE = re.compile(rf"(?<![^{{}};])([^{{}};@]+)(\{{(?:{_STRING}|[^{{}}])*\}})")
_SELECTOR = re.compile(r"(?:[^,(]|\((?:[^()]|\([^()]*\))*\))+")
_BRACKETS = re.compile(r"\((?:[^()]|\([^()]*\))*\)|\[[^\]]*\]")


def trim_styles(site: Path) -> None:
    pages = (path.read_text(encoding="utf-8") for path in site.rglob("*.html"))
    texts = {classes for page in pages for classes in _CLASSES.findall(page)}
    # A script may add any word that it holds as a class. Material's own all have its prefix, but for one.
    texts |= {path.read_text(encoding="utf-8") for path in site.glob("assets/js/*.js")}
    for path in site.glob("assets/javascripts/*.js"):
        texts.update(re.findall(r"md-[\w-]+|focus-visible", path.read_text(encoding="utf-8")))
    used = {"js", *(word for text in texts for word in _WORD.findall(text))}
    for sheet in site.glob("assets/stylesheets/*.css"):
        sheet.write_text(trimmed(sheet.read_text(encoding="utf-8"), used), encoding="utf-8")


def trimmed(css: str, used: set[str]) -> str:
    """Takes minified CSS. A class inside brackets, as in `:not(.a)`, never removes a selector."""

    def can_match(selector: str) -> bool:
        return used.issuperset(re.findall(r"\.([a-zA-Z][\w-]*)", _BRACKETS.sub("", selector)))

    def rewrite(rule: re.Match[str]) -> str:
        selectors = ",".join(filter(can_match, _SELECTOR.findall(rule[1])))
        return selectors and selectors + rule[2]

    css = _RULE.sub(rewrite, css)
    # An icon is a custom property that holds a picture.
    read = set(re.findall(r"var\((--[\w-]+)", css)) | used
    return re.sub(rf"(--md-[\w-]+):url\((?:{_STRING})\);?", lambda icon: icon[0] * (icon[1] in read), css)
