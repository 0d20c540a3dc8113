"""Finds the site's content, inside an installed wheel or at the top of a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_IS_INSTALLED = (_PACKAGE / "content").is_dir()
ROOT = _PACKAGE / "content" if _IS_INSTALLED else _PACKAGE.parents[1]
RULES = ROOT / "rules_data"
CALCULATORS = _PACKAGE / "games" if _IS_INSTALLED else ROOT / "calculators"
