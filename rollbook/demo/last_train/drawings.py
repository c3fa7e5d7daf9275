"""The viaduct by night, and a blueprint of car nine."""

from itertools import product

from rollbook.demo.canvas import Canvas, placed
from wiki.pictures.encoding import Encoded

NIGHT, IRON, LAMP, SIGNAL, HAZE = "#12132e", "#080916", "#ffd58a", "#ff4d5e", "#e0569b"
BLUE, CHALK, PENCIL = "#173f73", "#e6f0ff", "#ffd166"

ENGINE = [(0, 0), (0, -30), (60, -30), (92, -8), (92, 0)]


def viaduct() -> Encoded:
    canvas = Canvas(1100, 600, NIGHT)
    canvas.haze(480, HAZE, 150)
    for star in canvas.scatter(70, (0, 0), (1100, 220)):
        canvas.disc(star, 1, "#ffffff99")
    canvas.glow((930, 150), 230, "#9fe8ff")
    for x, top in (830, 170), (868, 105), (908, 50), (950, 120), (990, 85), (1030, 190):
        spire = [(x, 480), (x, top + 30), (x + 16, top), (x + 32, top + 30), (x + 32, 480)]
        canvas.shape(spire, "#56699f", "#b9ecff", 1)
    _roofs(canvas, "#35224f", 290, 400)
    _line(canvas)
    _roofs(canvas, "#15122b", 395, 455)
    canvas.box((0, 480), (1100, 120), "#0b1026")
    for ripple in canvas.scatter(170, (-20, 484), (1100, 110)):
        colour = canvas.random.choice([HAZE, LAMP, "#6fd6e8"])
        canvas.line(placed([(0, 0), (canvas.random.uniform(8, 50), 0)], ripple), f"{colour}55", 1.5)
    canvas.words((220, 80), "The Halcyon Line", 46, LAMP)
    canvas.words((220, 126), "Leave it all behind", 24, "#f0b5d3")
    return canvas.encoded()


def _roofs(canvas: Canvas, colour: str, highest: int, lowest: int) -> None:
    for x in range(0, 1100, 44):
        top = canvas.random.randint(highest, lowest)
        canvas.box((x, top), (40, 480 - top), colour)
        for window in product(range(x + 6, x + 36, 11), range(top + 8, 470, 14)):
            if canvas.random.random() < 0.18:
                canvas.box(window, (4, 6), f"{LAMP}bb")


def _line(canvas: Canvas) -> None:
    canvas.box((0, 290), (1100, 14), IRON)
    for x in range(50, 1200, 140):
        canvas.shape([(x - 6, 300), (x + 6, 300), (x + 12, 480), (x - 12, 480)], IRON)
        canvas.line([(x - 70, 300), (x, 360), (x + 70, 300)], IRON, 4)
    for car in range(9):
        x = 30 + car * 64
        canvas.box((x, 260), (60, 27), IRON, "#6d6a9c", 1)
        for window in range(4 if car else 0):  # The last car has none.
            canvas.box((x + 6 + window * 13, 267), (8, 9), LAMP)
    canvas.shape([(690, 276), (800, 258), (800, 290)], f"{LAMP}44")
    canvas.shape(placed(ENGINE, (606, 287)), IRON, "#6d6a9c", 1)
    canvas.line([(770, 290), (770, 225)], IRON, 4)
    canvas.glow((770, 222), 60, SIGNAL)
    canvas.disc((770, 222), 7, SIGNAL)


def car_nine() -> Encoded:
    canvas = Canvas(1100, 600, BLUE)
    for rule in range(0, 1100, 25):
        canvas.line([(rule, 0), (rule, 600)], f"{CHALK}1c", 1)
        canvas.line([(0, rule), (1100, rule)], f"{CHALK}1c", 1)
    canvas.box((16, 16), (1068, 568), ink=CHALK)
    canvas.box((110, 150), (880, 230), BLUE, CHALK, 4)
    canvas.box((124, 164), (852, 202), ink=CHALK, width=1)
    canvas.line([(50, 441), (1050, 441)], CHALK, 3)
    for x in 210, 290, 810, 890:
        canvas.disc((x, 410), 30, BLUE, CHALK, 3)
        canvas.disc((x, 410), 7, CHALK)
    for x in 70, 990:
        canvas.box((x, 345), (40, 14), ink=CHALK)
    for x, y in product(range(150, 660, 26), range(186, 340, 44)):
        is_theirs = y == 274 and 330 < x < 420
        canvas.box((x, y), (12, 28), PENCIL if is_theirs else "", f"{CHALK}bb", 1)
        canvas.line([(x - 7, y + 31), (x + 19, y + 31)], CHALK, 1.5)
    canvas.line([(700, 164), (700, 366)], CHALK, 5)
    for radius in 84, 70, 18:
        canvas.disc((838, 265), radius, ink=CHALK, width=3)
    for x, y in (50, 0), (25, 43), (-25, 43):
        canvas.line(placed([(x, y), (-x, -y)], (838, 265)), CHALK, 3)
    for at, to, remark in (
        ((400, 490), (378, 308), "Why are these four warm?"),
        ((850, 85), (840, 178), "One door. No keyhole."),
    ):
        canvas.line([at, to], PENCIL)
        canvas.words(at, remark, 28, PENCIL, halo=BLUE)
    canvas.words((215, 85), "Car Nine", 54, CHALK)
    canvas.box((724, 504), (360, 80), BLUE, CHALK)
    canvas.words((904, 530), "The Halcyon Trust", 26, CHALK)
    canvas.words((904, 562), "Drawn by J. S. Do not remember.", 19, CHALK)
    return canvas.encoded()


DRAWINGS = {"viaduct": viaduct, "car_nine": car_nine}
