"""Characters for the browser tests."""

from playwright.sync_api import expect

from characters.gcs_files import attack, document, humanoid, scores, skill, technique, trait

NAME = "Ysolde <img src=x onerror=alert(1)>"


def ysolde(saber=20, name=NAME, file_id="A1"):
    """A GCS file."""
    return {
        "version": 5,
        "id": file_id,
        "profile": {"name": name},
        "attributes": [{"attr_id": each, "calc": {"value": 12}} for each in ("st", "dx", "will")],
        "traits": [
            {"id": "t1", "name": "Combat Reflexes"},
            {"id": "t2", "name": "Enhanced Parry (Saber)", "levels": 1, "can_level": True},
        ],
        "skills": [
            {"id": "s1", "name": "Saber", "calc": {"level": saber}},
            {"id": "s2", "name": "Karate", "calc": {"level": 14}},
        ],
    }


def martial_artist():
    """A GCS file of an unarmed fighter, whose lock, choke and sweep are techniques on her sheet."""
    blows = [
        attack("Karate", 15, "Punch", "1d cr", "thr", parry="11"),
        attack("Karate", 13, "Kick", "1d+1 cr", "thr"),
    ]
    return document(
        profile={"name": "Tamsin"},
        attributes=scores(st=11, dx=14, iq=11, ht=12, will=12, hp=12, fp=12, basic_speed=6.5),
        calc={"thrust": "1d-1", "swing": "1d+1", "basic_lift": "24 lb", "dodge": [10]},
        skills=[
            skill("Karate", 15),
            skill("Judo", 15),
            technique("Arm Lock", "Judo", 17),
            technique("Choke Hold", "Judo", 14),
            technique("Sweeping Kick", "Judo", 14),
        ],
        traits=[trait("Combat Reflexes"), trait("Natural Attacks", weapons=blows)],
        settings=humanoid(),
    )


def with_ysolde(visitor):
    visitor.open("characters/").upload(ysolde(), "ysolde.gcs").reads(f"Saved {NAME}.")
    return visitor


def correct(visitor, who="", **figures):
    card = visitor.page.locator("character-card", has_text=who).first
    card.locator("[data-do=edit]").click()
    for name, text in figures.items():
        card.locator(f'[name="{name}"]').fill(str(text))
    card.get_by_role("button", name="Save corrections").click()
    expect(card.locator("[data-editor]")).to_be_hidden()


def agent_form(visitor, style_score=None, **fields):
    """The Top Secret entry form, opened and filled in."""
    entry = visitor.page.locator("character-entry[game=topsecret]")
    entry.locator("[data-by-hand]").evaluate("(fold) => { fold.open = true }")
    if style_score:
        entry.locator("[data-rows=styles] [data-row=add]").click()
        fields["styles.1.score"] = style_score
    for name, text in fields.items():
        entry.locator(f'[name="{name}"]').fill(str(text))
    return entry


def save_agent(visitor, **fields):
    entry = agent_form(visitor, **fields)
    entry.locator("[data-save]").click()
    expect(entry.locator("[data-form-message]")).to_contain_text("Saved")
