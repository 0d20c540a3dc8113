"""Numbers as the site prints them."""

MINUS = "−"


def number(value: object) -> str:
    """A number or dice with a true minus sign, which a line break cannot part from its digits."""
    return str(value).replace("-", MINUS)


def signed(value: int) -> str:
    return number(f"{value:+}") if value else "0"


def span(least: int, most: int) -> str:
    if least == most:
        return number(least)
    return f"{number(least)} to {number(most)}" if least < 0 else f"{least}–{most}"


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{number(count)} {noun if count == 1 else plural or noun + 's'}"


def percent(chance: float) -> str:
    """A chance as a percentage to one decimal, never rounded to 0% or 100%."""
    text = f"{chance * 100:.1f}".removesuffix(".0")
    if text == "0" and chance > 0:
        return "<0.1%"
    if text == "100" and round(chance, 12) < 1:
        return ">99.9%"
    return f"{text}%"


def spelt(value: object) -> str:
    """A value as a link or a form holds it."""
    return "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


def quoted(typed: object) -> str:
    """The user's text in quotes, shortened to fit in a message."""
    text = spelt(typed)
    return f"“{text if len(text) <= 40 else text[:39] + '…'}”"


def times(percentage: int) -> str:
    """A multiplier that is kept as a whole percentage: 150 is ×1.5."""
    return f"×{percentage / 100:g}"
