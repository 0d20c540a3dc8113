"""What the readers refuse, and how they say so."""

from cornerman.kit import Refusal, Sheet

FILES = "a GCS or GCA 5 file"
MOST_MEGABYTES = 20
MOST_BYTES = MOST_MEGABYTES * 1_000_000
# A container takes two levels. A browser's stack overflows long before Python's own limit is reached.
MOST_DEPTH = 250
MOST_SKILLS = 1000
MOST_ATTACKS = MOST_TRAITS = MOST_PLACES = 200

BY_HAND = "enter the fighter by hand"


def refusal(message: str) -> Refusal:
    return Refusal("file", message)


def unreadable(broken_at: tuple[int, int] | None = None) -> Refusal:
    """The Refusal for a file of no known format. `broken_at` is the line and column where parsing failed."""
    damage = ""
    if broken_at:
        damage = " If it is one, it is damaged or cut short at line {}, column {}.".format(*broken_at)
    return refusal(
        "This file cannot be read as a character: only GCS (.gcs) and GCA 5 (.gca5) character files are."
        f"{damage} Save the character from one of those programs, or {BY_HAND}."
    )


def too_early(what: str) -> Refusal:
    return refusal(
        f"{what} It holds no computed levels, and current GCS cannot open it. Bring it up to date through "
        f"older releases of GCS, or {BY_HAND}."
    )


def too_deep() -> Refusal:
    return refusal(f"This file is nested too deeply to be a character: over {MOST_DEPTH} levels.")


def require_sound_size(content: bytes) -> None:
    if not content:
        raise refusal("This file is empty. Save or download the character again.")
    if len(content) > MOST_BYTES:
        raise refusal(
            f"This file is over {MOST_MEGABYTES} MB. If it is a character, remove the portrait and save it "
            "again."
        )


def require_few_rows(sheet: Sheet) -> None:
    for count, most, what in (
        (len(sheet.skills), MOST_SKILLS, "skills"),
        (len(sheet.weapons), MOST_ATTACKS, "melee attacks"),
        (len(sheet.ranged_weapons) + len(sheet.spare_weapons), MOST_ATTACKS, "ranged and spare attacks"),
        (len(sheet.traits), MOST_TRAITS, "combat traits"),
        (len(sheet.body), MOST_PLACES, "hit locations"),
    ):
        if count > most:
            raise refusal(f"This character has {count:,} {what}. The most that can be read is {most:,}.")
