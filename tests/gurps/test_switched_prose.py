"""A rule's page never contradicts the reading that a group has chosen."""

from cornerman.book.prose import Switched


def switches_followed(rule):
    for passage in (rule, *rule.parts):
        for text in (
            passage.summary,
            passage.text,
            *passage.steps,
            *passage.limits,
            *passage.glance.values(),
        ):
            if isinstance(text, Switched):
                yield from text.variants[0][0]


def test_every_switch_rewords_its_own_rule(book):
    game = book.games["gurps"]
    for switch, ruling in game.data["rulings"].items():
        assert switch in switches_followed(game.rules[ruling["rule"]])
