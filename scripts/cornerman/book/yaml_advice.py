"""Where YAML reads a line otherwise than its author meant, and what to tell them."""

import re

from cornerman.kit import Dice, typed

QUOTE_IT = "If that is one piece of text, put quotes around it"
_LIKELY_CAUSES = {
    r"^ *\t": "Indent with spaces, not tabs.",
    r"\xa0": "The file has no-break spaces, as if pasted from a web page: retype them as plain ones.",
    r"^```": "Remove the lines of backticks.",
    r"^ *//": "A comment starts with #, not //.",
}
_KEY_AND_VALUE = re.compile(r"\s*(?:- +)*(?:[^\s\"'{\[#][^:]*: +)?(?P<value>\S.*?)\s*")
_SPECIAL = re.compile(r"""[-?:,\[\]{}&*!|>%@`"'].*|.*:(\s.*)?""")


def advice_on_syntax(text: str, line: str) -> list[str]:
    """`line` is the one on which the parser gave up."""
    causes = [advice for sign, advice in _LIKELY_CAUSES.items() if re.search(sign, text, re.MULTILINE)]
    found = _KEY_AND_VALUE.fullmatch(line[:500])
    if not causes and found and line.strip() != found["value"] and _SPECIAL.fullmatch(found["value"]):
        return [f"{QUOTE_IT}: {_in_quotes(found['value'])}"]
    return causes


def advice_on_comment(value: str, rest_of_line: str) -> str | None:
    """Tells a # that belongs to unquoted text, as in `Table #2`, from one that starts a comment."""
    if not rest_of_line.lstrip().startswith("#"):
        return None
    if typed.whole_number(value) is not None or typed.yes_or_no(value) is not None or Dice.parse(value):
        return None
    is_numbered = re.match(r"\s+#(\d|\s*\d+\s*$)", rest_of_line)
    is_prose = not re.fullmatch(r"[a-z0-9_-]*|.+/.+", value)
    if not (is_numbered or (is_prose and re.match(r" #[^\s#]", rest_of_line))):
        return None
    whole = _in_quotes(f"{value}{rest_of_line}".strip())
    return f"is cut short at the #. Put quotes around it, as {whole}, or start a comment with “# ”."


def _in_quotes(text: str) -> str:
    return f'"{text}"' if not set(text) & set('"\\') else "'" + text.replace("'", "''") + "'"
