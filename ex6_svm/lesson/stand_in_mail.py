"""Our vocabulary, and mail that is generated from it. It says nothing about real spam."""

from functools import cache
from itertools import product

import numpy as np

from coursekit.arrays import Array

SIZE = 1899  # The course's, which every emailFeatures counts on.
SHARE_OF_SPAM = 0.32

# Stems, the most frequent first: those that lean to spam, those that lean away, and the rest.
SPAM = """
click prize winner guarante unsubscrib cash claim offer bonu cheap discount dollarnumb urgent free
lotteri miracl exclus congratul credit loan profit incom invest risk instant bargain casino jackpot
luxuri pill wealth select reward limit expir deal earn rich secret refund voucher gift amaz bui
sale monei million debt approv hurri lucki
"""
ORDINARY = """
meet thank wrote agenda draft patch minut lunch review attach question note tomorrow schedul
librari server error version lectur homework chapter garden dinner weekend report budget colleagu
project updat code test bug folder script seminar room train recip photo birthdai holidai discuss
paper figur result data problem idea think yesterdai kitchen
"""
SHARED = """
the to and you of number in is for it that thi your on with be have ar we httpaddr not or from at
will can if as all by our emailaddr now my but do get more here out an so time there about just no
up what thei new like when onli would how ani some which ha wa pleas mail dai know make see us
peopl want work need than then them also first wai veri good well who other these most after befor
becaus could should over into back take give send find look help week year month todai home name
list messag address link page email phone call write read start keep come go let sai tell ask try
each everi mani much few last next same long great best littl old small larg right still never
alwai again even where why while until through between under around down off two three five hour
morn friend famili offic compani busi servic order price cost pai card account bank inform detail
repli receiv visit open close chang move bring leav hold run walk plai live show follow includ
thing place world citi hous door book water food car road market school team group part end point
case fact life hand side line word stori music game light tabl window dog cat fox hors bird green
brown red blue black white quick slow earli late jump talk wait watch happi sure readi dollar
ticket trip station river yellow young zebra zone zoo
"""

SAMPLES = {
    "emailSample1.txt": """\
> Does anyone know how much the train to the seminar costs?
A ticket was $24 last week, and the trip takes about 2 hours. The <b>schedule</b> is at
https://trains.example/times and I have attached my notes on the lecture.
Send any questions to office@school.example before the meeting tomorrow. Thanks!
""",
    "emailSample2.txt": """\
I read the draft of chapter 3 over lunch. The results look right, but I think the second
figure uses the old data. Could you run the script again and update the report?
We can discuss it at the meeting, in room 12.
""",
    "spamSample1.txt": """\
<h1>CONGRATULATIONS, lucky winner!</h1>
You have been selected for a cash prize of $5000, guaranteed, with no risk.
This exclusive offer expires today, so hurry: click http://prizes.example/claim?id=77 now
to claim your free bonus. To unsubscribe, write to stop@prizes.example
""",
    "spamSample2.txt": """\
Cheap loans, approved in an instant! Bad credit is no problem.
Get $900 in cash today. Click here for our limited discount: http://loans.example
""",
}


@cache
def stems_by_kind() -> tuple[list[str], list[str], list[str]]:
    """Made-up stems, such as "bidop", stand for the many rare words of a real vocabulary."""
    spam, ordinary, shared = SPAM.split(), ORDINARY.split(), SHARED.split()
    syllables = product("bdfgklmnprstv", "aeiou", "dklmnrv", "aou", "bkp")
    made_up = np.random.RandomState(0).permutation(["".join(each) for each in syllables]).tolist()
    return spam, ordinary, [*shared, *made_up][: SIZE - len(spam) - len(ordinary)]


def vocabulary() -> list[str]:
    return sorted(stem for stems in stems_by_kind() for stem in stems)


def messages(m: int, seed: int) -> tuple[Array, Array]:
    """(X, y): which stems each message has, and whether it is spam."""
    spam, ordinary, shared = stems_by_kind()
    leaning = 0.42 / np.sqrt(np.arange(len(spam) + len(ordinary)) + 3)
    typical, stray = leaning, leaning / 8
    neutral = 8 / (np.arange(len(shared)) + 8)
    rates = np.array(  # How often a stem comes up in ordinary mail, and in spam.
        [
            [*stray[: len(spam)], *typical[: len(ordinary)], *neutral],
            [*1.5 * typical[: len(spam)], *stray[: len(ordinary)], *neutral],
        ]
    )[:, np.argsort([*spam, *ordinary, *shared])]

    rng = np.random.RandomState(seed)
    y = (rng.uniform(size=m) < SHARE_OF_SPAM).astype(int)
    lengths = rng.uniform(0.7, 2, (m, 1))
    X = rng.random_sample((m, SIZE)) / lengths < rates[y]
    return X.astype(float), y.astype(float)
