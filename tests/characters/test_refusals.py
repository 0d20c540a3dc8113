import json
import re

import pytest

from calculators.gurps.characters import MOST_BYTES, read
from characters.gcs_files import container, gcs, skill
from cornerman.kit import Refusal

XML = '<?xml version="1.0" ?>\n<character id="4" version="5"></character>'
NO_LEVELS = {"type": "character", "profile": {}, "skills": [{"type": "skill", "name": "Judo"}]}
OTHER_FILES = {
    "blank": b" \r\n",
    "pdf": b"%PDF-1.7\n\xe2\xe3",
    "png": b"\x89PNG\r\n\x1a\n\0\0",
    "zip": b"PK\x03\x04\x14\0",
    "other xml": b'<?xml version="1.0"?><skill_list/>',
    "a virtual tabletop's xml": b'<?xml version="1.0"?><root version="4"><character/></root>',
    "xml in an unknown encoding": b'<?xml version="1.0" encoding="klingon"?><gca5/>',
    "web page": b"\n<!DOCTYPE html><html>",
    "text": b"Inigo, Rapier-18",
    "latin-1": gcs(profile={"name": "Íñigo"}).decode().encode("latin-1"),
    "json list": [1, 2],
    "another program's character": {"type": "character", "system": {}},
    "library 4": {"type": "skill_list", "version": 4, "rows": []},
    "library 5": {"version": 5, "rows": []},
    "loot": {"version": 5, "id": "L123"},
}
EXPLAINED = {
    "empty": (b"", "is empty"),
    "xml character": (XML.encode(), "XML format.*no computed levels.*by hand"),
    "xml character in UTF-16": (XML.encode("utf-16"), "XML format"),
    "cut short": (b'{\n"version": 5,\n"id": "A1', "cut short.*line 3"),
    "xml cut short": (b'<?xml version="1.0"?>\n<gca5><character>', "cut short.*line 2"),
    "template 4": ({"type": "template", "version": 4}, "template.*Apply it"),
    "template 5": ({"version": 5, "id": "B123", "skills": [skill("Judo")]}, "template"),
    "format 1": (NO_LEVELS | {"version": 1}, "no computed levels.*cannot open"),
    "format 2 without levels": (NO_LEVELS | {"version": 2}, "no computed levels.*Save it again"),
    "deep lists": (b"[" * 200_000, "nested too deeply"),
    "deep objects": (b'{"a\\\\":' * 200_000, "nested too deeply"),
    "deep in UTF-16": (('["•",' + "[" * 200_000).encode("utf-16"), "nested too deeply"),
    "deep xml": (b"<gca5>" + b"<a>" * 200_000, "nested too deeply"),
    "wide xml": (b"<gca5>" + b"<a/>" * 300_001, "too many"),
    "entities": (b'<!DOCTYPE gca5 [<!ENTITY a "aaa">]><gca5>&a;</gca5>', "document type declaration"),
}


def refusal_of(content):
    with pytest.raises(Refusal) as refused:
        read(content if isinstance(content, bytes) else json.dumps(content).encode())
    (fault,) = refused.value.faults
    assert fault.input == "file"
    return fault.message


@pytest.mark.parametrize("kind", OTHER_FILES)
def test_every_other_kind_of_file_gets_one_refusal(kind):
    assert refusal_of(OTHER_FILES[kind]) == (
        "This file cannot be read as a character: only GCS (.gcs) and GCA 5 (.gca5) character files are. "
        "Save the character from one of those programs, or enter the fighter by hand."
    )


@pytest.mark.parametrize("kind", EXPLAINED)
def test_a_refusal_says_more_where_more_is_known(kind):
    content, message = EXPLAINED[kind]
    assert re.search(message, refusal_of(content))


def test_the_size_limit():
    content = gcs(profile={"name": "Inigo", "portrait": "A" * (MOST_BYTES - 1000)}).ljust(MOST_BYTES)
    assert read(content).name == "Inigo"
    with pytest.raises(Refusal, match="over 20 MB"):
        read(content + b" ")


def test_brackets_in_text_are_not_nesting():
    assert read(gcs(notes=['"' + "[" * 1000, "\\", "{" * 1000])).name == "Inigo"


def test_many_containers_are_not_too_deep():
    row = skill("Judo")
    for _ in range(60):
        row = container("skill", row)
    assert read(gcs(skills=[row])).skills[0].name == "Judo"


def test_a_number_of_any_length_is_only_absurd():
    assert read(gcs(skills=[skill("Judo", 77)]).replace(b"77", b"7" * 10_000)).skills == []
