"""Puts the site's content inside the wheel, so that an installed command needs no checkout."""

from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

CONTENT = ("docs", "rules_data", "mkdocs.yml", "package.json", "package-lock.json")


class BundleContent(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # An editable install reads the checkout, where a copy would only go stale.
        if version != "editable":
            for name in CONTENT:
                build_data["force_include"][str(Path(self.root, name))] = f"cornerman/content/{name}"
            build_data["force_include"][str(Path(self.root, "calculators"))] = "cornerman/games"
