"""Markdown with formulas, as HTML."""

from mlclass.output.typesetting import paragraphs


def test_only_whole_formulas_are_set_apart():
    assert paragraphs(r"$$a = 1 \qquad \qquad b = 2$$").count("<math") == 2
    assert paragraphs(r"$$\left( a \qquad b \right)$$").count("<math") == 1


def test_names_and_signs_are_spaced_as_in_tex():
    html = paragraphs(r"$\log h (-1) - 2$")
    assert html.count('class="function"') == html.count('form="prefix"') == 1


def test_html_in_the_text_stays_text():
    assert "<b>" not in paragraphs("a <b> c, $a<b>c$")
