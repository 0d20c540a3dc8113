"""How search finds and describes the pages that are neither rules nor calculators."""

from typing import NamedTuple


class Signpost(NamedTuple):
    summary: str
    aliases: str
    game: str = ""
    """The only game that the page is about, if there is one."""


BY_TEMPLATE = {
    "game.md": Signpost("Every rule of this game.", "all rules, list of rules, index, contents, browse"),
    "combining.md": Signpost(
        "The chart of which options can be used together.",
        "chart, chart of options, which options combine, combine options, options together, what stacks, "
        "stacking options, compatible options, matrix, can I do both, use together, mix options, "
        "what goes with what, options at the same time, maneuvers together",
    ),
    "screen.md": Signpost(
        "The key numbers on one sheet, to print.",
        "cheat sheet, quick reference, reference card, summary, print, printable, handout, dm screen",
    ),
    "not-covered.md": Signpost(
        "Topics that are left to the books, and the pages of those most asked for.",
        "missing rules, not here, left out, magic, spells, psionics, disease, falling damage, "
        "explosions, drowning, vehicles, climbing, swimming, stealth",
    ),
    "pinned.md": Signpost(
        "Your calculators on one page.", "pins, favorites, bookmarks, dashboard, my calculators"
    ),
    "characters.md": Signpost(
        "Open a file, enter a character or take a stock fighter.",
        "character sheet, gcs, gca, gca5, import character, upload sheet, load character, add character, "
        "new character, edit character, my fighters, npc, stock fighters, pregens, stat block, agents, "
        "character assistant, sample characters, ready made fighters",
    ),
    "rulings.md": Signpost(
        "What this site decides where the books are silent, and the other readings.",
        "faq, errata, interpretation, ambiguous, unclear, rules as written, raw, switches, other reading",
    ),
    "house-rules.md": Signpost("What this table plays differently.", "homebrew, our rules, table rules"),
    "backup.md": Signpost(
        "Copy what you have saved to a file, or to another device.",
        "backup, restore, save my data, transfer, sync, new phone, move to another device, delete my data",
    ),
}
ELSEWHERE = {
    ("calculators/", "Calculators"): Signpost(
        "Every calculator.", "all calculators, tools, calc, dice roller"
    ),
    ("manual/using/", "Using the site"): Signpost(
        "Links, pins, rulings and offline use.",
        "help, manual, offline, no signal, no internet, install the app, home screen, share a link, "
        "dark mode",
    ),
    ("manual/fight/#foes-that-play-themselves", "Foes that play themselves"): Signpost(
        "In a fight, hand a side to the site, and give it standing orders.",
        "standing orders, site plays the foes, site runs the monsters, autoplay, "
        "automate npcs, enemy ai, npc tactics, solo play",
        game="gurps",
    ),
    ("manual/fight/#parties-and-encounters", "Parties and encounters"): Signpost(
        "Save a group of fighters for another fight, with or without their wounds.",
        "save a party, saved encounters, prepare an encounter, carry wounds to the next fight",
        game="gurps",
    ),
    ("manual/fight/#stat-blocks-and-conditions", "Stat blocks and conditions"): Signpost(
        "In a fight, roll from a stat block, or add a modifier of your own.",
        "add a condition, custom condition, gm condition, spell effect, buff, roll from the stat block",
        game="gurps",
    ),
    ("manual/fight/#what-should-i-do", "What should I do?"): Signpost(
        "On a fighter's turn, list the best few choices with their odds.",
        "advice, suggest a move, best move, hint",
        game="gurps",
    ),
    ("manual/house-rules/", "Making house rules"): Signpost(
        "Change numbers, set rulings and turn options off.",
        "house rules, homebrew, change a number, turn off an option, customize",
    ),
    ("about/", "About"): Signpost("Credits and licenses.", "credits, license, copyright, sources, privacy"),
}
"""The hand-written pages and the list of calculators, by address and title."""
