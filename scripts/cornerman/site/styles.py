"""Lightens the finished site: cuts the styles that no page uses, and shares the icons that all repeat."""

import re
from pathlib import Path
from urllib.parse import quote

from .packages import digest

_ICON = re.compile(r'<svg xmlns="[^"]*" (viewBox="0 0 24 24")><path d="[^"]*"/></svg>')
_CLASSES = re.compile(r'class="([^"]*)"')
_WORD = re.compile(r"[\w-]+")
_STRING = r""""[^"]*"|'[^']*'"""
_RULE = re.compile(rf"(?<![^{{}};])([^{{}};@]+)(\{{(?:{_STRING}|[^{{}}])*\}})")
_SELECTOR = re.compile(r"(?:[^,(]|\((?:[^()]|\([^()]*\))*\))+")
_BRACKETS = re.compile(r"\((?:[^()]|\([^()]*\))*\)|\[[^\]]*\]")


def share_icons(site: Path) -> None:
    """Each icon becomes an empty picture, which a style masks."""
    classes: dict[str, str] = {}

    def emptied(icon: re.Match[str]) -> str:
        name = classes.setdefault(icon[0], f"cm-icon-{digest(icon[0].encode())[:4]}")
        return f'<svg class="{name}" {icon[1]}></svg>'

    for page in sorted(site.rglob("*.html")):
        page.write_text(_ICON.sub(emptied, page.read_text(encoding="utf-8")), encoding="utf-8")
    [sheet] = site.glob("assets/stylesheets/main.*.css")
    with sheet.open("a", encoding="utf-8") as file:
        for icon, name in classes.items():
            picture = quote(icon, safe=" =:/")
            file.write(f'.{name}{{background:currentColor;-webkit-mask:url("data:image/svg+xml,{picture}")}}')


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
        # It only stills a change of scheme, and has every element restyled twice as a page starts.
        if "[data-md-color-switching]" in selector:
            return False
        return used.issuperset(re.findall(r"\.([a-zA-Z][\w-]*)", _BRACKETS.sub("", selector)))

    def rewrite(rule: re.Match[str]) -> str:
        selectors = ",".join(filter(can_match, _SELECTOR.findall(rule[1])))
        return selectors and selectors + rule[2]

    css = _RULE.sub(rewrite, css)
    # An icon is a custom property that holds a picture.
    read = set(re.findall(r"var\((--[\w-]+)", css)) | used
    return re.sub(rf"(--md-[\w-]+):url\((?:{_STRING})\);?", lambda icon: icon[0] * (icon[1] in read), css)
