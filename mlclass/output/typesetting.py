"""Markdown as HTML. Formulas become MathML, which browsers set with no script and no network."""

import re
from functools import cache
from typing import Any

from latex2mathml.converter import convert
from markdown_it import MarkdownIt
from markupsafe import Markup

from mlclass.lessons.blocks import markdown_parser

DISPLAY = {"math_inline": "inline", "math_inline_double": "block", "math_block": "block"}

# Where the converter's spacing is not TeX's: "logh" for log h, and "( − 1)" for (−1).
FUNCTION_NAME = re.compile("<mi>(?=[a-z]{2})")
SIGN = re.compile("((?:&#x00028;|&#x0002C;|&#x0003D;)</mo><mo)(?=>&#x02212;)")  # After ( , or =.
FORMULA_AND_MARK = re.compile(r'<math [^>]*"inline">(?:(?!</math>).)*</math>[.,:;?)]+')


def paragraphs(markdown: str) -> Markup:
    html = _parser().render(markdown)
    return Markup(FORMULA_AND_MARK.sub(r'<span class="unbroken">\g<0></span>', html))


def phrase(markdown: str) -> Markup:
    return Markup(_parser().renderInline(markdown))


@cache
def _parser() -> MarkdownIt:
    parser = markdown_parser()
    for name in DISPLAY:
        parser.add_render_rule(name, _formula)
    return parser


def _formula(renderer: object, tokens: Any, i: int, *_: object) -> str:
    latex, display = tokens[i].content, DISPLAY[tokens[i].type]
    # MathML does not wrap. Formulas that stand side by side are set apart, so that they can.
    pieces = [piece for piece in latex.split(r"\qquad") if piece.strip()]
    if display == "block" and len(pieces) > 1 and all(map(_is_whole, pieces)):
        return f'<span class="side-by-side">{"".join(_mathml(p, display) for p in pieces)}</span>'
    return _mathml(latex, display)


def _is_whole(latex: str) -> bool:
    pairs = [("{", "}"), (r"\begin", r"\end"), (r"\left", r"\right")]
    return all(latex.count(opening) == latex.count(closing) for opening, closing in pairs)


def _mathml(latex: str, display: str) -> str:
    mathml = convert(latex.strip(), display=display)
    return SIGN.sub(r'\1 form="prefix"', FUNCTION_NAME.sub('<mi class="function">', mathml))
