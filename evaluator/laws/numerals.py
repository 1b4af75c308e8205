"""Article and annex numbers, as Arabic, Chinese or Roman numerals."""

_CHINESE_DIGITS = dict(zip("零一二三四五六七八九", range(10), strict=True)) | {"〇": 0, "两": 2}
_CHINESE_UNITS = {"十": 10, "百": 100, "千": 1000}
_ROMAN_UNITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")

CHINESE_NUMERALS = "".join([*_CHINESE_DIGITS, *_CHINESE_UNITS])


def read_number(written: str) -> int:
    """24 from "24", "二十四" or "二四"."""
    if written.isdecimal():
        return int(written)
    total = pending = 0
    for character in written:
        if character in _CHINESE_UNITS:
            total += (pending or 1) * _CHINESE_UNITS[character]
            pending = 0
        else:
            pending = pending * 10 + _CHINESE_DIGITS[character]
    return total + pending


def annex(number: int) -> str:
    return f"Annex {'X' * (number // 10)}{_ROMAN_UNITS[number % 10]}"
