"""Writes small GCS files. Rows are given as format 4 has them, and respelt for the other formats."""

import json

FORMATS = [2, 3, 4, 5]
_ID_LETTERS = {"skill": "s", "technique": "q", "trait": "t", "modifier": "m", "equipment": "e"}
_ID_LETTERS |= {"melee_weapon": "w", "ranged_weapon": "W", "skill_container": "S", "trait_container": "T"}


def skill(name, level=12, **more):
    return {"type": "skill", "name": name, "calc": {"level": level}, **more}


def technique(name, base, level=12, **more):
    default = {"type": "skill", "name": base} if isinstance(base, str) else base
    return skill(name, level, type="technique", default=default, **more)


def trait(name, **more):
    return {"type": "trait", "name": name, **more}


def modifier(name, **more):
    return {"type": "modifier", "name": name, **more}


def container(kind, *children, **more):
    return {"type": f"{kind}_container", "name": "Box", "children": list(children), **more}


def weapon(kind, penalties):
    defaults = [{"type": "skill", "name": name, "modifier": amount} for name, amount in penalties.items()]
    return {"type": "equipment", "weapons": [{"type": f"{kind}_weapon", "defaults": defaults}]}


def document(version=5, **parts):
    scores = {"st": 11, "dx": 14, "will": 12, "basic_speed": 6.25}
    character = {
        "type": "character",
        "version": version,
        "profile": {"name": "Inigo"},
        "attributes": [{"attr_id": name, "calc": {"value": value}} for name, value in scores.items()],
        "calc": {"thrust": "1d-1"},
    }
    return _respelt(character | parts, version)


def gcs(version=5, **parts):
    return json.dumps(document(version, **parts), indent="\t", ensure_ascii=False).encode()


def _respelt(value, version):
    if isinstance(value, list):
        return [_respelt(each, version) for each in value]
    if not isinstance(value, dict):
        return value
    row = {key: _respelt(each, version) for key, each in value.items()}
    if version < 4:
        row = {{"traits": "advantages", "tags": "categories"}.get(k, k): each for k, each in row.items()}
        if "levels" in row:
            row["levels"] = str(row["levels"])
    if version >= 5 and row.get("type") == "character":
        row["id"] = "A" + row.pop("type")
    # A default has a type too, and keeps it.
    elif version >= 5 and row.get("type") in _ID_LETTERS and (row["type"] != "skill" or "calc" in row):
        row["id"] = _ID_LETTERS[row.pop("type")] + "1234"
    return row
