"""Dates as people write them, with or without a time of day."""

import re
from collections.abc import Sequence
from datetime import date, datetime
from functools import cache, partial

import numpy as np

from coursekit.arrays import Array

TIME = re.compile(
    r"(?:T|,? +)(\d\d?)(?::|(?=\d{4}))(\d\d)(?::?(\d\d(?:\.\d+)?))? ?([AP]M)? ?"
    r"(?:Z|UTC|GMT|([-+]\d\d):?(\d\d)?)?$",
    re.IGNORECASE,
)
WEEKDAY = re.compile(r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*,? ", re.IGNORECASE)
QUARTER = re.compile(r"(?P<year>\d{4}) ?Q(?P<q>[1-4])|Q(?P<q2>[1-4]) (?P<year2>\d{4})")
WEEK = re.compile(r"\d{4} ?W\d\d?")
# With a space for any of - / . and comma. The formats in one group may fit the same cells.
FORMATS = [
    ["%Y %m %d"],
    ["%m %d %Y", "%d %m %Y"],
    ["%m %d %y", "%d %m %y", "%y %m %d"],
    *([each] for each in ["%d %b %Y", "%b %d %Y", "%Y %b %d", "%d %b %y", "%b %d %y"]),
    *([each] for each in ["%Y %m", "%m %Y", "%b %Y", "%Y %b", "%b %y", "%Y%m%d"]),
]
# Dates that are counted: the least and the most that is plausible, how many make a day, and the 0.
COUNTS = [
    (20_000, 60_000, 1, date(1899, 12, 30)),
    (3e8, 3e9, 86_400, date(1970, 1, 1)),
    (3e11, 3e12, 86_400_000, date(1970, 1, 1)),
]
MOSTLY = 0.9


def readings(cells: Sequence[str]) -> list[Array]:
    """Each way in which these different cells are dates, in days. NaN marks a cell that is none.

    There are two ways if nothing shows whether 01/02/2024 is in January or in February.
    """
    sample = cells[:: max(len(cells) // 20, 1)]
    if sum(bool(re.search(r"\d\d", cell)) and len(cell) < 50 for cell in sample) < len(sample) / 2:
        return []
    for group in FORMATS:
        found = [_days(cells, each) for each in group if _share_read(_days(sample, each)) > 0.5]
        best = max(map(_share_read, found), default=0)
        if best >= MOSTLY:
            return [days for days in found if _share_read(days) == best]
    return []


def from_numbers(numbers: Array) -> Array | None:
    """As days, if they are dates as a spreadsheet or Unix counts them, or such as 20240131."""
    known = numbers[~np.isnan(numbers)]
    for least, most, per_day, start in COUNTS:
        if known.size and least < known.min() and known.max() < most:
            return numbers / per_day + start.toordinal()
    if not known.size or known.min() < 19000101 or known.max() > 21000101:
        return None
    days = _days([f"{number:.15g}" for number in numbers], "%Y%m%d")
    return days if np.array_equal(np.isnan(days), np.isnan(numbers)) else None


def is_in_order(days: Array) -> bool:
    """Forwards or backwards. A table may start again now and then, as for each of a few shops."""
    steps = np.sign(np.diff(days[~np.isnan(days)]))
    steps = steps[steps != 0]
    return len(steps) >= 4 and max(np.mean(steps > 0), np.mean(steps < 0)) >= MOSTLY


def as_date(days: float) -> str:
    return date.fromordinal(int(days)).isoformat()


def _share_read(days: Array) -> float:
    return float(np.mean(~np.isnan(days))) if len(days) else 0.0


def _days(cells: Sequence[str], date_format: str) -> Array:
    day_of = cache(partial(_day, date_format=date_format))  # Many times share one day.
    days = []
    for cell in cells:
        time = TIME.search(cell)
        days.append(day_of(cell[: time.start()]) + _part_of_day(time) if time else day_of(cell))
    return np.array(days)


def _day(text: str, date_format: str) -> float:
    text = re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", WEEKDAY.sub("", text))
    text = re.sub(r"[-/., ]+", " ", text).strip()
    if quarter := QUARTER.fullmatch(text):
        month = 3 * int(quarter["q"] or quarter["q2"]) - 2
        text = f"{quarter['year'] or quarter['year2']} {month}"
    if WEEK.fullmatch(text) and date_format == FORMATS[0][0]:
        text, date_format = f"{text.replace(' ', '')} 1", "%GW%V %u"  # Its Monday.
    for each in dict.fromkeys([date_format, date_format.replace("%b", "%B")]):
        try:
            day = datetime.strptime(text, each)
        except ValueError:
            continue
        is_compact = " " not in text
        if not is_compact or (len(text) == 8 and 1900 <= day.year < 2100):
            return day.toordinal()
    return np.nan


def _part_of_day(time: re.Match[str]) -> float:
    hour, minute, second, half, zone_hours, zone_minutes = time.groups()
    hours = int(hour) % 12 + 12 * (half.upper() == "PM") if half else int(hour)
    minutes = 60 * hours + int(minute) + float(second or 0) / 60
    if zone_hours:
        minutes -= 60 * int(zone_hours) + int(zone_hours[0] + (zone_minutes or "0"))
    return minutes / (24 * 60)
