"""A mypy plugin that holds every name which a game's code reads from its rules to the YAML files.

`rules.posture` gets a type that says which rule it is, and so on down to a table, so the check follows
variables. A plain `Rule`, such as a parameter, may be any rule of the game. It imports nothing of
Cornerman's, so that mypy still runs when Cornerman does not.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from difflib import get_close_matches
from functools import cache, partial
from pathlib import Path
from typing import Any

import yaml
from mypy.errorcodes import ATTR_DEFINED
from mypy.nodes import MypyFile
from mypy.plugin import AttributeContext, MethodContext, Plugin, ReportConfigContext
from mypy.types import Instance, LiteralType, Type, UnionType, get_proper_type

ROOT = Path(__file__).resolve().parents[2]
KIT, KNOWN = "cornerman.kit.rules", "rule_names.known"
NAMESPACES = ("dice", "table", "dice_table", "ruling", "outcome")
ANY = {"KnownRule": ["*"], "KnownTable": ["*.*.*"]}
"""The path of a value that may be one of several."""
Names = dict[str, "Names"]
Context = AttributeContext | MethodContext


@cache
def names_of(game: str) -> Names:
    """A tree of every name, as Python reaches it: posture, table, defense, lying."""
    names: Names = {"readings": {}}
    for path in sorted((ROOT / "rules_data").glob("*/[!_.]*.yml")):
        if path.parent.name.replace("-", "_") != game:
            continue
        rule = names[path.stem.replace("-", "_")] = {kind: {} for kind in NAMESPACES}
        # `cornerman check` reports a broken file.
        with suppress(yaml.YAMLError, AttributeError, TypeError):
            data = yaml.load(path.read_bytes(), yaml.CBaseLoader)
            for name, figure in data.get("numbers", {}).items():
                rows = figure if isinstance(figure, dict) else {}
                is_dice = "d" in str(list(rows.values()) or figure).lower()
                kind = "_".join(["dice"] * is_dice + ["table"] * bool(rows))
                (rule[kind] if kind else rule).setdefault(name, {key: {} for key in rows})
            rule["outcome"] = {key: {} for key in data.get("outcomes", ())}
            for ruling in data.get("rulings", ()):
                rule["ruling"] |= {ruling["id"]: {}} if "id" in ruling else {}
                names["readings"] |= {ruling["switch"]: {}} if "switch" in ruling else {}
    return names


def game_of(file: str) -> str | None:
    match Path(file).resolve().parts[len(ROOT.parts) :]:
        case ["calculators", game, _, *_]:
            return game
    return None


def names_at(game: str, path: str) -> list[str]:
    """The names under a dotted path, in which * is any name."""
    found = [names_of(game)]
    for step in filter(None, path.split(".")):
        found = [
            names
            for parent in found
            for name, names in parent.items()
            if name == step or (step == "*" and name != "readings")
        ]
    return [name for names in found for name in names]


def require(ctx: Context, game: str, path: str, name: str) -> bool:
    names = names_at(game, path)
    if name not in names:
        nearest = "".join(f'; maybe "{each}"?' for each in get_close_matches(name, names, n=1))
        owner = f"rules.{path}".removesuffix(".").replace("*", "<any>")
        ctx.api.fail(f'{owner} has no "{name}" in rules_data{nearest}', ctx.context, code=ATTR_DEFINED)
    return name in names


def literals(of: Type) -> Iterator[str]:
    """Each string that a value of this type can be, where the type says."""
    match found := get_proper_type(of):
        case UnionType():
            for item in found.items:
                yield from literals(item)
        case LiteralType() if found.is_enum_literal():
            yield member_value(found.fallback, str(found.value))
        case LiteralType():
            yield str(found.value)
        case Instance() if found.last_known_value:
            yield from literals(found.last_known_value)
        case Instance() if found.type.is_enum:
            yield from (member_value(found, member) for member in found.type.enum_members)


def member_value(enum: Instance, member: str) -> str:
    """The value of a StrEnum's member. With auto(), that is its name in lower case."""
    declared = enum.type[member].type
    is_written = isinstance(value := get_proper_type(declared), Instance) and value.last_known_value
    return next(literals(declared)) if declared and is_written else member.lower()


def paths_of(owner: Type) -> list[str]:
    found = get_proper_type(owner)
    if not isinstance(found, Instance):
        return []
    if found.type.module_name == KNOWN:
        return list(literals(found.args[0])) or ANY.get(found.type.name, [])
    return {f"{KIT}.Rules": [""], f"{KIT}.Rule": ["*"]}.get(found.type.fullname, [])


class RuleNames(Plugin):
    def get_additional_deps(self, file: MypyFile) -> list[tuple[int, str, int]]:
        return [(10, KNOWN, -1)] if game_of(file.path) else []

    def report_config_data(self, ctx: ReportConfigContext) -> Any:
        """Makes mypy check a game's code again whenever the names in its YAML change."""
        game = game_of(ctx.path)
        return game and names_of(game)

    def get_attribute_hook(self, fullname: str) -> Callable[[AttributeContext], Type] | None:
        owner, _, name = fullname.rpartition(".")
        if owner not in (f"{KIT}.Rules", f"{KIT}.Rule", f"{KIT}.ByName"):
            return None
        declared = self.lookup_fully_qualified(fullname)
        return None if declared and name not in (*NAMESPACES, "readings") else partial(self.attribute, name)

    def get_method_hook(self, fullname: str) -> Callable[[MethodContext], Type] | None:
        owner, _, name = fullname.rpartition(".")
        if owner in (f"{KNOWN}.KnownTable", f"{KIT}.Rules") and name in ("__getitem__", "get"):
            return partial(self.lookup, name)
        return None

    def attribute(self, name: str, ctx: AttributeContext) -> Type:
        game, result = game_of(ctx.api.path), get_proper_type(ctx.default_attr_type)
        paths = paths_of(ctx.type)
        if not (game and paths and all(require(ctx, game, path, name) for path in paths)):
            return result
        if not isinstance(result, Instance):
            return result
        text = ctx.api.named_generic_type("builtins.str", [])
        path = UnionType.make_union([LiteralType(f"{each}.{name}".lstrip("."), text) for each in paths])
        known = {"Rule": "KnownRule", "ByName": "KnownNames", "Mapping": "KnownTable"}.get(result.type.name)
        symbol = known and self.lookup_fully_qualified(f"{KNOWN}.{known}")
        return Instance(symbol.node, [path, *result.args[-1:]]) if symbol else result  # type: ignore[arg-type]

    def lookup(self, method: str, ctx: MethodContext) -> Type:
        """Checks a table lookup. Indexing needs every key that the type allows; `get` allows missing ones."""
        if (game := game_of(ctx.api.path)) and ctx.arg_types[0]:
            keys = list(literals(ctx.arg_types[0][0]))
            for path in paths_of(ctx.type):
                if method == "__getitem__" or not set(keys) & set(names_at(game, path)):
                    for key in keys:
                        require(ctx, game, path, key if path else key.replace("-", "_"))
        return ctx.default_return_type


def plugin(version: str) -> type[Plugin]:
    return RuleNames
