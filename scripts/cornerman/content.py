"""Where the site's content is: inside an installed wheel, or at the top of a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
ROOT = _PACKAGE / "content" if (_PACKAGE / "content").is_dir() else _PACKAGE.parents[1]
RULES = ROOT / "rules_data"
CALCULATORS = ROOT / "calculators"
