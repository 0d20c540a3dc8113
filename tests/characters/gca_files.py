"""Writes small GCA 5 files."""

from xml.sax.saxutils import escape


def xml(value, item="trait"):
    """A mapping's keys become elements, and each of a list's members an element named `item`."""
    if isinstance(value, dict):
        return "".join(f"<{key}>{xml(each, _ITEMS.get(key, 'trait'))}</{key}>" for key, each in value.items())
    if isinstance(value, list):
        return "".join(f'<{item} idkey="{each.get("name", "")}">{xml(each)}</{item}>' for each in value)
    return escape(str(value))


_ITEMS = {"attackmodes": "attackmode", "body": "bodyitem", "loadouts": "loadout", "items": "item"}
_ITEMS["basicdamages"] = "basicdamage"


def mode(name, skill, level, dice, kind, **more):
    figures = {"charskillscore": level, "chardamage": dice, "chardamtype": kind}
    return {"name": name, "charskillused": f'"SK:{skill}"', **figures, **more}


def body(**dr):
    return [{"name": part, "dr": text} for part, text in dr.items()]


def gca(scores=(), traits=(), **parts):
    figures = {"ST": 13, "DX": 12, "HT": 11, "Will": 10, "Hit Points": 14, "Basic Speed": 5.75, "Dodge": 9}
    axe = mode("Swing", "Axe/Mace", 14, "2d+1", "cut", damage="sw+2", charparryscore="11U", charreach="1")
    thrown = mode("Thrown", "Thrown Weapon", 12, "2d+1", "cut", charrangemax=19)
    lists = {
        "attributes": [{"name": name, "score": score} for name, score in (figures | dict(scores)).items()],
        "advantages": [
            {"name": "Combat Reflexes", "level": 1},
            {"name": "Fit", "level": 2, "calcs": {"levelnames": "Fit, Very Fit"}},
        ],
        "skills": [
            {"name": "Axe/Mace", "level": 14, "type": "DX/A"},
            {"name": "Wrestling", "level": 13, "type": "DX/A"},
            {"name": "Arm Lock", "nameext": "Wrestling", "level": 15, "type": "Tech/A"},
        ],
        "equipment": [{"name": "Axe", "attackmodes": [axe, thrown]}],
    }
    character = {
        "name": "Åsa & co",
        "body": body(Torso="3*", Skull="2"),
        "traits": lists | dict(traits),
        "basicdamages": [{"st": 13, "thbase": 1, "thadd": 0, "swbase": 2, "swadd": -1}],
    }
    text = f'<?xml version="1.0"?>\r\n<gca5 xmlns="gca5">{xml({"character": character | parts})}</gca5>'
    return text.encode("utf-8-sig")
