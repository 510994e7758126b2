"""A number as a spreadsheet shows it under a format such as 0%, +0;-0 or 000."""

import re
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction

BUILT_IN = {
    1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 5: "$#,##0;($#,##0)", 6: "$#,##0;($#,##0)",
    7: "$#,##0.00;($#,##0.00)", 8: "$#,##0.00;($#,##0.00)", 9: "0%", 10: "0.00%", 12: "# ?/?", 13: "# ??/??",
    14: "m/d/yy", 15: "d-mmm-yy", 22: "m/d/yy h:mm", 37: "#,##0;(#,##0)", 38: "#,##0;(#,##0)",
    39: "#,##0.00;(#,##0.00)", 40: "#,##0.00;(#,##0.00)",
}  # fmt: skip
"""The formats that a workbook names by number alone (ECMA-376, 18.8.30)."""
_TOKEN = re.compile(r'"[^"]*"|\[[^\]]*\]|[\\_*].|General|[#0?][#0?,./ ]*[#0?]|\.?[#0?]+|.', re.DOTALL)


def shown_as(number: float, code: str) -> str | None:
    """Return None for a format that this does not know, such as a scientific or conditional one."""
    if len(code) > 255 or abs(number) >= 1e15 or re.search(r"\[[<>=]|[#0][eE][-+]", code):
        return None
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    sign, tokens = "-" if number < 0 else "", sections[0]
    if number < 0 and len(sections) > 1:
        sign, tokens = "", sections[1]
    elif number == 0 and len(sections) > 2:
        tokens = sections[2]
    if sum("0" in token and token[0] in "#0?." for token in tokens) > 1:
        return None
    size = Decimal(f"{abs(number):.15g}") * 100 ** tokens.count("%")
    return sign + "".join(_piece(token, size) for token in tokens).strip()


def _piece(token: str, size: Decimal) -> str:
    if token in ("General", "@"):
        return f"{float(size):.15g}"
    if token[0] in "#0?." and token != ".":
        return _fraction(token, size) if "/" in token else _digits(token, size)
    if token[0] == "[":  # A colour, or a currency as in [$€-407].
        return token[2:-1].partition("-")[0] if token[1:2] == "$" else ""
    return "" if token[0] in "_*" else token.removeprefix("\\").strip('"')


def _digits(pattern: str, size: Decimal) -> str:
    from babel.numbers import format_decimal

    if not pattern.strip("?"):
        return str(round(size) or "")
    with localcontext(rounding=ROUND_HALF_UP, prec=300):
        return format_decimal(size, pattern.replace("?", "#").replace(" ", ""), locale="en")


def _fraction(pattern: str, size: Decimal) -> str:
    nearest = Fraction(size).limit_denominator(max(1, 10 ** len(pattern.partition("/")[2]) - 1))
    whole, part = divmod(nearest, 1)
    return f"{whole} {part}" if whole and part and " " in pattern else str(nearest)
