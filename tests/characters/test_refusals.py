import json

import pytest

from calculators.gurps.characters import MOST_BYTES, read
from characters.gcs_files import container, gcs, skill
from cornerman.kit import Refusal

XML = '<?xml version="1.0" ?>\n<character id="4" version="5"></character>'
NO_LEVELS = {"type": "character", "profile": {}, "skills": [{"type": "skill", "name": "Judo"}]}
OTHER_FILES = {
    "empty": (b"", "is empty"),
    "blank": (b" \r\n", "is empty"),
    "pdf": (b"%PDF-1.7\n\xe2\xe3", "a PDF"),
    "png": (b"\x89PNG\r\n\x1a\n\0\0", "an image"),
    "jpeg": (b"\xff\xd8\xff\xe0\0\x10JFIF", "an image"),
    "zip": (b"PK\x03\x04\x14\0", "an archive"),
    "gca": (b'<?xml version="1.0"?>\n<gca5><character>', "GCA"),
    "xml character": (XML.encode(), "XML format.*no computed levels.*by hand"),
    "xml character in UTF-16": (XML.encode("utf-16"), "XML format"),
    "other xml": (b'<?xml version="1.0"?><skill_list/>', "XML file, but not"),
    "web page": (b"\n<!DOCTYPE html><html>", "web page"),
    "text": (b"Inigo, Rapier-18", "not a GCS character"),
    "cut short": (b'{\n"version": 5,\n"id": "A1', "cut short.*line 3"),
    "latin-1": (gcs(profile={"name": "Íñigo"}).decode().encode("latin-1"), "not UTF-8"),
    "json list": ([1, 2], "JSON, but not"),
    "another program's character": ({"type": "character", "system": {}}, "JSON, but not"),
    "library 4": ({"type": "skill_list", "version": 4, "rows": []}, "library"),
    "library 5": ({"version": 5, "rows": []}, "library"),
    "template 4": ({"type": "template", "version": 4}, "template.*Apply it"),
    "template 5": ({"version": 5, "id": "B123", "skills": [skill("Judo")]}, "template"),
    "loot": ({"version": 5, "id": "L123"}, "loot"),
    "format 1": (NO_LEVELS | {"version": 1}, "no computed levels.*cannot open"),
    "format 2 without levels": (NO_LEVELS | {"version": 2}, "no computed levels.*save it again"),
    "deep lists": (b"[" * 200_000, "nested too deeply"),
    "deep objects": (b'{"a\\\\":' * 200_000, "nested too deeply"),
    "deep in UTF-16": (('["•",' + "[" * 200_000).encode("utf-16"), "nested too deeply"),
}


@pytest.mark.parametrize("kind", OTHER_FILES)
def test_a_refusal_says_what_the_file_is(kind):
    content, message = OTHER_FILES[kind]
    with pytest.raises(Refusal, match=message) as refused:
        read(content if isinstance(content, bytes) else json.dumps(content).encode())
    assert [fault.input for fault in refused.value.faults] == ["file"]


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
