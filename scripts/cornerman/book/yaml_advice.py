"""Advice for common YAML mistakes, such as an unquoted colon or #."""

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
    """Advice on a syntax error. `line` is the line on which the parser stopped."""
    causes = [advice for sign, advice in _LIKELY_CAUSES.items() if re.search(sign, text, re.MULTILINE)]
    found = _KEY_AND_VALUE.fullmatch(line[:500])
    if not causes and found and line.strip() != found["value"] and _SPECIAL.fullmatch(found["value"]):
        return [f"{QUOTE_IT}: {_in_quotes(found['value'])}"]
    return causes


def advice_on_comment(value: str, rest_of_line: str) -> str | None:
    """Advice if a # in unquoted text, as in `Table #2`, was probably not meant to start a comment."""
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
