"""A drawing as SVG, for the page and for files."""

from html import escape

from evaluator.report.drawing.marks import (
    FONTS,
    INK,
    TEXT_SIZE,
    Box,
    Dot,
    Drawing,
    Label,
    Mark,
    Placed,
    Stroke,
)
from evaluator.text import one_line

BASELINE = 0.35  # how far a baseline lies under the middle of its line, in ems


def svg(drawing: Drawing, title: str) -> str:
    width, height = round(drawing.width), round(drawing.height)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img" aria-label="{_text(title)}" '
        f'font-family="{", ".join(FONTS)}, sans-serif" font-size="{TEXT_SIZE}" fill="{INK}">'
        f"{''.join(map(_element, drawing.marks))}</svg>"
    )


def _text(text: str) -> str:
    return escape(one_line(text))


def _element(mark: Mark) -> str:
    match mark:
        case Box(x, y, width, height, colour, hint):
            title = f"<title>{_text(hint)}</title>" if hint else ""
            size = f'width="{width:.1f}" height="{height:.1f}"'
            return f'<rect x="{x:.1f}" y="{y:.1f}" {size} fill="{colour}">{title}</rect>'
        case Stroke(points, colour, width, dashed):
            path = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
            dashes = ' stroke-dasharray="5 4"' if dashed else ""
            pen = f'stroke="{colour}" stroke-width="{width}"{dashes}'
            return f'<polyline points="{path}" fill="none" {pen}/>'
        case Dot(x, y, colour, radius):
            return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius}" fill="{colour}"/>'
        case Label(x, y, text, anchor, colour, size, bold, angle):
            style = f'text-anchor="{anchor}" fill="{colour}" font-size="{size}"'
            style += ' font-weight="600"' if bold else ""
            style += f' transform="rotate({-angle} {x:.1f} {y:.1f})"' if angle else ""
            return f'<text x="{x:.1f}" y="{y + BASELINE * size:.1f}" {style}>{_text(text)}</text>'
        case Placed(x, y, drawing):
            inner = "".join(map(_element, drawing.marks))
            return f'<g transform="translate({x:.1f} {y:.1f})">{inner}</g>'
