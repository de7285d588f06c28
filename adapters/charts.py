"""Renders a build's radar chart and an attitude's cause chart. Pillow is imported lazily."""

import io
import math
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from engine.campaign.events import AttitudeCause
from engine.items.types import MAX_SCORE

if TYPE_CHECKING:
    from PIL import Image, ImageDraw, ImageFont

    Font = ImageFont.FreeTypeFont | ImageFont.ImageFont

_BACKGROUND_COLOR, _PANEL_COLOR, _GRID_COLOR = "#1b2530", "#2a3947", "#415567"
_TEXT_COLOR, _MUTED_COLOR, _BONUS_COLOR, _POSITIVE_COLOR, _NEGATIVE_COLOR = (
    "#eef2f5",
    "#a3b3c0",
    "#f2c14e",
    "#5fc9a0",
    "#ef7b6b",
)
# Pillow's default font has no CJK glyphs. These fonts ship with Linux, macOS and Windows.
_CJK_FONTS = ("NotoSansCJK-Regular.ttc", "wqy-microhei.ttc", "Hiragino Sans GB.ttc", "msyh.ttc")
# Charts are drawn at this scale and downsampled, because Pillow does not antialias shapes.
_SUPERSAMPLING_FACTOR = 2
_BOX_WIDTH, _BOX_HEIGHT, _GAP, _MAX_LINES = 520, 190, 70, 5
_MAX_CHAIN_LENGTH = 2


class PillowChartRenderer:
    def render_axes_chart(self, scores: dict[str, int], bonuses: dict[str, float]) -> bytes:
        image, draw = _create_canvas(1200, 900)
        large_font, small_font = (_load_font(size, "".join(scores)) for size in (40, 32))

        def get_point(axis_index: int, score: float) -> tuple[float, float]:
            angle, radius = math.tau * axis_index / len(scores), 320 * score / MAX_SCORE
            return 600 + radius * math.sin(angle), 450 - radius * math.cos(angle)

        vertices = [get_point(axis_index, score) for axis_index, score in enumerate(scores.values())]
        draw.polygon(vertices, fill="#2f6670")
        for ring in range(2, MAX_SCORE + 1, 2):
            draw.polygon(
                [get_point(axis_index, ring) for axis_index in range(len(scores))],
                outline=_GRID_COLOR,
                width=2,
            )
        for axis_index, (name, score) in enumerate(scores.items()):
            draw.line([get_point(0, 0), get_point(axis_index, MAX_SCORE)], _GRID_COLOR, 2)
            x, y = get_point(axis_index, MAX_SCORE * (1.42 if axis_index % 3 else 1.22))
            draw.text((x, y - 20), f"{name[:14]} {score}", _TEXT_COLOR, large_font, "mm")
            if bonuses.get(name):
                draw.text((x, y + 24), f"{bonuses[name]:+.0%}", _BONUS_COLOR, small_font, "mm")
        draw.line([*vertices, *vertices[:2]], _POSITIVE_COLOR, 7, "curve")
        return _encode_png(image)

    def render_causes_chart(self, heading: str, approval: int, causes: Sequence[AttitudeCause]) -> bytes:
        """Render one row per cause, oldest first, each connected to the character's box on the right."""
        column_count = min(_MAX_CHAIN_LENGTH, max(1, *(len(cause.chain) for cause in causes)))
        right = 40 + column_count * (_BOX_WIDTH + _GAP) - _GAP
        height = max(360, 40 + len(causes) * (_BOX_HEIGHT + 30))
        image, draw = _create_canvas(right + 640, height)
        sample_text = heading + "".join(text for cause in causes for text in cause.chain)
        body_font, large_font = _load_font(27, sample_text), _load_font(36, sample_text)
        heading_left, center_y = right + 260, height // 2
        for row, cause in enumerate(causes):
            top = (height - len(causes) * (_BOX_HEIGHT + 30) + 30) // 2 + row * (_BOX_HEIGHT + 30)
            row_center, amount = (
                top + _BOX_HEIGHT // 2,
                cause.deltas.get("approval", sum(cause.deltas.values())),
            )
            color = _POSITIVE_COLOR if amount >= 0 else _NEGATIVE_COLOR
            draw.line(
                [(right, row_center), (right + 130, row_center), (heading_left, center_y)],
                color,
                4 + min(abs(amount), 24) // 3,
                "curve",
            )
            draw.text((right + 65, row_center - 32), f"{amount:+}", color, large_font, "mm")
            for depth, text in enumerate(reversed(cause.chain[-column_count:] or [cause.text])):
                left = right - _BOX_WIDTH - depth * (_BOX_WIDTH + _GAP)
                box_right = left + _BOX_WIDTH
                draw.rounded_rectangle(
                    (left, top, box_right, top + _BOX_HEIGHT),
                    18,
                    _PANEL_COLOR,
                    _GRID_COLOR if depth else color,
                    3,
                )
                lines = _wrap_text(text, body_font, _BOX_WIDTH - 44)
                draw.multiline_text(
                    (left + 22, row_center), lines, _MUTED_COLOR if depth else _TEXT_COLOR, body_font, "lm", 6
                )
                if depth:
                    draw.line([(box_right, row_center), (box_right + _GAP - 16, row_center)], _MUTED_COLOR, 5)
                    draw.regular_polygon((box_right + _GAP - 16, row_center, 16), 3, -90, _MUTED_COLOR)
        color = _POSITIVE_COLOR if approval >= 0 else _NEGATIVE_COLOR
        draw.rounded_rectangle(
            (heading_left, center_y - 110, heading_left + 350, center_y + 110), 40, _PANEL_COLOR, color, 6
        )
        heading_text = "\n".join(_wrap_text(line, large_font, 320) for line in heading.splitlines())
        draw.multiline_text(
            (heading_left + 175, center_y), heading_text, _TEXT_COLOR, large_font, "mm", 10, "center"
        )
        return _encode_png(image)


def _create_canvas(width: int, height: int) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    from PIL import Image, ImageDraw

    image = Image.new("RGB", (width, height), _BACKGROUND_COLOR)
    return image, ImageDraw.Draw(image)


def _load_font(size: int, sample_text: str) -> Font:
    from PIL import ImageFont

    for name in _CJK_FONTS if max(sample_text, default="") >= "\u2e80" else ():
        with suppress(OSError):
            return ImageFont.truetype(name, size)
    return ImageFont.load_default(size)


def _wrap_text(text: str, font: Font, width: int) -> str:
    lines = [""]
    for character in " ".join(text.split()):
        if font.getlength(lines[-1] + character) > width:
            if len(lines) == _MAX_LINES:
                lines[-1] = lines[-1][:-2] + "..."
                break
            head, space, tail = lines[-1].rpartition(" ")
            lines[-1:] = [head, tail] if space else [tail, ""]
        lines[-1] = (lines[-1] + character).lstrip()
    return "\n".join(lines)


def _encode_png(image: Image.Image) -> bytes:
    content = io.BytesIO()
    image.reduce(_SUPERSAMPLING_FACTOR).quantize(128).save(content, "PNG", optimize=True)
    return content.getvalue()
