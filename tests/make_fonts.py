"""Makes the two fonts for Cyrillic and Greek out of Noto: `python tests/make_fonts.py /usr/share/fonts/truetype/noto`.

It needs Debian's fonts-noto-core and fonts-noto-extra, and `pip install fonttools skia-pathops`.
"""

import sys
from pathlib import Path

import pathops
from fontTools import subset
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

FONTS = Path(__file__).parents[1] / "arcade/ratscrew/ui/art/fonts"
LETTERS = "20-17F,18F,192,1A0-1B0,1C4-233,259,2BB-2BC,300-30C,384-3CE,400-45F,490-4FF,1E00-1EF9,2010-203A,20AC,2116"
"""Latin, Greek, Cyrillic and punctuation."""
WIDER, TALLER = 16, 25
"""Thousandths of an em added to each side of a headline's strokes, so that the serifs become slabs."""
LARGER = 1.02


def trimmed(path):
    font = TTFont(path, recalcTimestamp=False)
    subsetter = subset.Subsetter(subset.Options(hinting=False, layout_features=["kern"], notdef_outline=True))
    subsetter.populate(unicodes=subset.parse_unicodes(LETTERS))
    subsetter.subset(font)
    return font


def thicken(font):
    shapes, outlines = font.getGlyphSet(), {}
    for name in font.getGlyphOrder():
        outlines[name] = pathops.Path()
        shapes[name].draw(outlines[name].getPen(glyphSet=shapes))
    for name, outline in outlines.items():
        # A stroke is as thick one way as the other, so the letter is squashed while it is stroked.
        squashed = outline.transform(1, 0, 0, WIDER / TALLER, 0, 0)
        edge = pathops.Path(squashed)
        edge.stroke(2 * WIDER, pathops.LineCap.BUTT_CAP, pathops.LineJoin.MITER_JOIN, 1.6)
        thick = pathops.op(squashed, edge, pathops.PathOp.UNION, clockwise=True)
        pen = TTGlyphPen(None)
        thick.transform(LARGER, 0, 0, LARGER * TALLER / WIDER, WIDER, TALLER).draw(pen)
        font["glyf"][name] = glyph = pen.glyph()
        glyph.recalcBounds(font["glyf"])
        font["hmtx"][name] = round(font["hmtx"][name][0] * LARGER) + 2 * WIDER + 6, glyph.xMin


def save(font, family, beside):
    """With the line height of the font that it stands in for, so that the two share a baseline."""
    other = TTFont(FONTS / beside)["hhea"]
    font["hhea"].ascent = font["OS/2"].sTypoAscender = font["OS/2"].usWinAscent = other.ascent
    font["hhea"].descent = font["OS/2"].sTypoDescender = other.descent
    font["OS/2"].usWinDescent = -other.descent
    for record in font["name"].names:
        if record.nameID in (1, 3, 4, 6):
            record.string = family
    font.save(FONTS / f"{family}.ttf")


if __name__ == "__main__":
    noto = Path(sys.argv[1])
    save(trimmed(noto / "NotoSans-SemiCondensedBold.ttf"), "RatscrewSans", "AtkinsonHyperlegible-Bold.ttf")
    slab = trimmed(noto / "NotoSerif-SemiCondensedBlack.ttf")
    thicken(slab)
    save(slab, "RatscrewSlab", "AlfaSlabOne-Regular.ttf")
