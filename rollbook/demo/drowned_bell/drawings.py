"""A map of the fen in ink, and the abbey's seal in wax."""

from math import sin

from rollbook.demo.canvas import Canvas, Point, placed, ring, smooth
from wiki.pictures.encoding import Encoded

PAPER, INK, SEA, REED, RED = "#efe2c2", "#3d2f20", "#a9c2bb", "#6f7a45", "#96301f"
WAX, WAX_LIT, WAX_SHADED = "#9a2a20", "#cc5c48", "#5c140f"

COAST = [(560, 0), (640, 110), (600, 220), (690, 330), (640, 450), (760, 560), (730, 700)]
RIVER = [(0, 150), (150, 120), (250, 230), (400, 130), (520, 210), (640, 180)]
CAUSEWAY = [(215, 470), (330, 500), (400, 370), (560, 440), (700, 400), (850, 290)]
HOUSE = [(-14, 0), (-14, -20), (-18, -20), (0, -40), (18, -20), (14, -20), (14, 0)]
TOWER = [(-22, 0), (-19, -84), (-25, -84), (0, -135), (25, -84), (19, -84), (22, 0)]
NAVE = [(20, 0), (20, -34), (74, -30), (96, 0)]
HALF_A_BELL = [(0, -100), (48, -98), (58, -30), (62, 30), (98, 62)]


def fen() -> Encoded:
    canvas = Canvas(1100, 700, PAPER)
    _sea(canvas)
    for x, y in canvas.scatter(110, (40, 40), (540, 620)):
        for lean in (-6, 0, 6):
            canvas.line([(x + lean / 3, y), (x + lean, y - 13 + abs(lean) / 2)], REED, 1.3)
        canvas.line([(x - 10, y + 2), (x + 10, y + 2)], f"{REED}88", 1)
    river = smooth(RIVER)
    canvas.line(river[:-17], INK, 15)
    canvas.line(river, SEA, 12)
    for stone in smooth(CAUSEWAY, 3)[3:-3]:
        canvas.disc(stone, 4.5, RED)
    _landmarks(canvas)
    for at, name, size, paper in (
        ((165, 535), "Eelmarket", 36, PAPER),
        ((470, 490), "The Widow’s Causeway", 26, PAPER),
        ((440, 262), "Gibbet mound", 24, PAPER),
        ((935, 330), "Saint Orrin’s", 36, SEA),
        ((880, 545), "Heron’s Holm", 24, SEA),
    ):
        canvas.words(at, name, size, INK, halo=paper)
    canvas.box((50, 590), (390, 62), PAPER, INK)
    canvas.words((245, 620), "The Fen at Low Water", 34, RED)
    canvas.disc((1005, 615), 30, ink=INK, width=1.5)
    canvas.shape(ring((1005, 615), [46, 9, 24, 9] * 4), PAPER, INK, 1.5)
    canvas.words((1005, 554), "N", 22, INK)
    canvas.box((0, 0), (1100, 700), ink=PAPER, width=22)
    canvas.box((14, 14), (1072, 672), ink=INK, width=3)
    canvas.box((22, 22), (1056, 656), ink=INK, width=1)
    return canvas.encoded()


def _sea(canvas: Canvas) -> None:
    coast = canvas.rough(COAST, 26)
    canvas.shape([*coast, (1100, 700), (1100, 0)], SEA)
    for out, ink in (0, INK), (9, f"{INK}66"), (20, f"{INK}33"):
        canvas.line(placed(coast, (out, 0)), ink, 1.2 if out else 2.5)
    for x, y in canvas.scatter(26, (770, 40), (270, 620)):
        canvas.line([(x + n, y + 2.5 * sin(n / 2.5)) for n in range(32)], f"{INK}55", 1.2)


def _landmarks(canvas: Canvas) -> None:
    for x, y in (135, 440), (180, 432), (105, 478), (150, 484), (195, 474):
        for stilt in (-10, 10):
            canvas.line([(x + stilt, y), (x + stilt, y + 14)], INK)
        canvas.shape(placed(HOUSE, (x, y)), "#d9bf8c", INK)
        canvas.box((x - 3, y - 13), (6, 12), INK)
    canvas.shape(smooth([(390, 350), (440, 305), (490, 350)]), "#c9c08a", INK)
    canvas.line([(436, 328), (436, 285), (458, 285), (458, 300)], INK, 3)
    canvas.shape(
        canvas.rough([(830, 500), (880, 475), (930, 505), (875, 522), (830, 500)], 7), PAPER, INK
    )
    canvas.line([(880, 502), (878, 470), (864, 452)], INK, 3)
    canvas.line([(879, 480), (896, 458)], INK)
    for part in NAVE, TOWER:
        canvas.shape(placed(part, (880, 295)), "#d8d2bf", INK, 2.5)
    canvas.shape(_bell((880, 236), 0.13), RED)
    for radius in 52, 66, 80:
        around = ring((880, 232), [radius] * 60)
        canvas.line(around[8:15], RED, 1.5)
        canvas.line(around[46:53], RED, 1.5)


def seal() -> Encoded:
    canvas = Canvas(1100, 480, PAPER)
    for tail in (-1, 1):
        ribbon = [(0, 0), (tail * 470, 100), (tail * 425, 128), (tail * 452, 170), (0, 70)]
        canvas.shape(placed(ribbon, (550, 230)), "#38574f")
    edge = ring((550, 235), [canvas.random.uniform(196, 218) for _ in range(18)])
    blob = smooth([*edge, *edge[:3]], 3)[8:-8]
    for shift, colour in (9, "#00000030"), (3, WAX_SHADED), (-3, WAX_LIT), (0, WAX):
        canvas.shape(placed(blob, (shift, shift)), colour)
    for shift, colour in (3, WAX_SHADED), (-2, "#e0806a"), (0, "#b8412f"):  # Lit from the left.
        x, y = 550 + shift, 235 + shift
        canvas.disc((x, y), 172, ink=colour, width=6)
        for bead in ring((x, y), [151] * 44):
            canvas.disc(bead, 4, colour)
        canvas.disc((x, y - 104), 13, ink=colour, width=6)
        canvas.disc((x, y + 22), 12, colour)
        canvas.shape(_bell((x, y - 28), 0.66), colour)
        wave = [(x + n, y + 50 + 5 * sin(n / 7)) for n in range(-105, 106, 2)]
        canvas.line(wave, colour, 5)
        canvas.words((x, y + 88), "WE WARN", 34, colour)
    return canvas.encoded()


def _bell(at: Point, scale: float) -> list[Point]:
    right = smooth(HALF_A_BELL, 3)
    return placed([*right, *((-x, y) for x, y in reversed(right))], at, scale)


DRAWINGS = {"fen": fen, "seal": seal}
