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
    mathml = convert(tokens[i].content.strip(), display=DISPLAY[tokens[i].type])
    return SIGN.sub(r'\1 form="prefix"', FUNCTION_NAME.sub('<mi class="function">', mathml))
