"""The settings that only writing in wedges has. Lengths on the clay are in line heights."""

from pydantic import Field

from .fields import Quantity, Section, quantity

MAX_TABLET_AREA = 12_000
"""In squares of one line's height, with all that a turned picture reaches."""


class Stylus(Section):
    """How one scribe presses wedges. `hand.width` is the breadth of their heads."""

    pressure: Quantity = quantity(1, 0.3, 2.5, "Multiplies the relief's depth.")
    angle: Quantity = quantity(
        0, -40, 40, "Clockwise turn of each head against its tail, in degrees."
    )
    tilt: Quantity = quantity(
        0,
        -0.7,
        0.7,
        "How much wider a vertical's right face is, and a horizontal's lower one, as a share.",
    )
    head: Quantity = quantity(
        0.5, 0.15, 1.2, "Its length behind the deepest point, in half widths."
    )
    tail: Quantity = quantity(1, 0.5, 1.8, "Multiplies the length of tails.")
    rise: Quantity = quantity(0, -25, 25, "How far horizontal wedges point upward, in degrees.")
    uprights: Quantity = quantity(1, 0.6, 1.6, "Size of vertical wedges beside horizontal ones.")
    spacing: Quantity = quantity(
        0.1, -0.4, 1, "On a tablet, the gap between signs, in line heights."
    )
    scatter: Quantity = quantity(0, 0, 0.15, "How far each wedge strays, in line heights.")


class Clay(Section):
    """How the clay yields to the stylus, and the shape of its face."""

    softness: Quantity = quantity(0.2, 0.02, 1.5, "Rounding of a wedge's rim, in its depths.")
    lips: Quantity = quantity(
        0, 0, 0.6, "Height of the clay that a wedge pushes up, in its depths."
    )
    squeeze: Quantity = quantity(0, 0, 0.9, "Share of an earlier wedge that a later one closes.")
    hollow: Quantity = quantity(0, 0, 0.5, "How far a wedge's sides curve inward.")
    sag: Quantity = quantity(0, 0, 3, "How far the clay round a wedge sinks with it.")
    curve: Quantity = quantity(0, 0, 1, "Slope of the face at the edge of the picture.")


class Tablet(Section):
    """How a tablet is filled."""

    lines: Quantity = quantity(16, 1, 100, "Lines from the picture's top to its bottom.")
    whole: Quantity = quantity(1, 0, 1, "Chance that its edges show. Else it fills the picture.")
    leading: Quantity = quantity(1.15, 0.8, 3, "From one line to the next, in line heights.")
    rules: Quantity = quantity(0, 0, 1, "Chance of a ruled line above each line of signs.")
    wander: Quantity = quantity(0, 0, 0.5, "How far a line strays, in line heights.")
    blanks: Quantity = quantity(0, 0, 0.6, "Chance of a space after a sign.")
    breaks: Quantity = quantity(0, 0, 0.6, "How far in its edges are broken, as a share of it.")
    drift: Quantity = quantity(
        0, 0, 1, "How far the scribe's habits have become those of scribe 0 by the last line."
    )


class Scribes(Section):
    """A scribe is one lasting draw of `hand` and `stylus`, made from the seed and the scribe's
    number. All else, such as the light, is still drawn for each sample."""

    count: int = Field(
        default=0,
        ge=0,
        le=10_000,
        description="How many there are. With 0, each sample has its own.",
    )
    label: bool = Field(default=False, description="Sample i is by scribe i % count, its class.")
