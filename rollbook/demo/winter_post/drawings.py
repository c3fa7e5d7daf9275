"""Harrow Pass at dusk, and the stamp on every letter in the sack."""

from collections.abc import Sequence
from math import sin

from rollbook.demo.canvas import Canvas, Point, placed, smooth
from wiki.pictures.encoding import Encoded

DUSK, SNOW, PINE, FLAME, RED = "#2b3d63", "#eef3f8", "#1b2c3a", "#ffc46b", "#a8372b"
ENVELOPE, CREAM, POSTMARK = "#d9c7a3", "#fbf6e9", "#2a2320cc"

RIDGES = (
    (
        "#8e9bbd",
        [(0, 300), (130, 210), (330, 300), (560, 330), (760, 250), (960, 190), (1100, 280)],
    ),
    ("#c5d0e4", [(0, 330), (270, 140), (470, 290), (590, 290), (820, 110), (1100, 350)]),
    (SNOW, [(0, 400), (200, 440), (480, 400), (760, 380), (1100, 450)]),
)
ROAD = [(250, 650), (640, 590), (330, 520), (720, 450), (440, 380), (600, 335), (530, 292)]
FIR = [(0, -60), (12, -34), (6, -34), (18, -10), (2, -10), (2, 0)]
HOSPICE = [(0, 0), (0, -26), (18, -46), (36, -26), (74, -26), (82, -14), (82, 0)]
BEACON = [(-10, 0), (-7, -40), (-12, -40), (-12, -50), (12, -50), (12, -40), (7, -40), (10, 0)]


def harrow_pass() -> Encoded:
    canvas = Canvas(1100, 650, DUSK)
    canvas.haze(400, "#f5b9a0", 255)
    canvas.glow((990, 80), 90, SNOW)
    canvas.disc((990, 80), 24, SNOW)
    for colour, peaks in RIDGES:
        _ridge(canvas, colour, peaks)
    canvas.line(smooth(ROAD), "#b4c0d6", 7)
    for step in smooth(ROAD, 3)[::2]:
        canvas.disc(step, 3, RED)
    canvas.shape(placed(BEACON, (530, 296)), PINE)
    canvas.glow((700, 425), 60, FLAME)
    canvas.shape(placed(HOSPICE, (670, 440)), PINE)
    canvas.box((683, 418), (9, 12), FLAME)
    woods = canvas.scatter(34, (0, 520), (230, 150)) + canvas.scatter(44, (800, 510), (300, 160))
    fir = [*FIR, *((-x, y) for x, y in reversed(FIR))]
    for x, y in sorted(woods, key=lambda tree: tree[1]):
        canvas.shape(placed(fir, (x, y), (y - 380) / 170), PINE if y > 590 else "#3f566b")
    for flake in canvas.scatter(200, (0, 0), (1100, 650)):
        canvas.disc(flake, canvas.random.uniform(0.7, 2), "#ffffffaa")
    canvas.words((545, 70), "Harrow Pass", 54, SNOW)
    canvas.words((535, 222), "The beacon", 26, SNOW)
    for at, name in ((830, 440), "The hospice"), ((635, 530), "The switchbacks"):
        canvas.words(at, name, 26, PINE, halo=SNOW)
    return canvas.encoded()


def _ridge(canvas: Canvas, colour: str, peaks: Sequence[Point]) -> None:
    skyline = canvas.rough(peaks, 14)
    canvas.shape([*skyline, (1100, 650), (0, 650)], colour)
    for n, (x, y) in enumerate(peaks):
        if y < 150:  # A high peak has a face in shadow.
            face = skyline[(n - 1) * 16 : n * 16 + 1]
            canvas.shape([*face, *canvas.rough([(x, y), (x - 60, 460)], 30)], "#8191b8")


def stamp() -> Encoded:
    canvas = Canvas(720, 480, ENVELOPE)
    canvas.box((130, 40), (320, 400), CREAM)
    for along in range(0, 401, 20):
        for hole in (130, 40 + along), (450, 40 + along):
            canvas.disc(hole, 6, ENVELOPE)
        for hole in (130 + along, 40), (130 + along, 440):
            canvas.disc(hole, 6, ENVELOPE)
    canvas.box((154, 64), (272, 352), RED)
    canvas.box((162, 72), (256, 336), ink=CREAM)
    canvas.glow((290, 190), 110, FLAME)
    hills = [(163, 300), (205, 250), (250, 300), (330, 300), (380, 240), (417, 290)]
    canvas.shape([*canvas.rough(hills, 5, 2), (417, 345), (163, 345)], CREAM)
    canvas.shape(placed(BEACON, (290, 305), 2), CREAM)
    flame = [(290, 202), (262, 192), (284, 165), (288, 135), (300, 168), (318, 192), (290, 202)]
    canvas.shape(smooth(flame, 2), FLAME)
    canvas.words((290, 104), "WINTER POST", 32, CREAM)
    canvas.words((290, 376), "Two Pence", 32, CREAM)
    for radius in 92, 82:
        canvas.disc((480, 280), radius, ink=POSTMARK, width=3)
    for y, words, size in (243, "HARROW", 24), (280, "31 FEB", 36), (317, "PAID", 24):
        canvas.words((480, y), words, size, POSTMARK)
    for y in range(232, 340, 24):
        canvas.line([(x, y + 7 * sin(x / 14)) for x in range(580, 704, 2)], POSTMARK, 3)
    return canvas.encoded()


DRAWINGS = {"harrow_pass": harrow_pass, "stamp": stamp}
