"""The body chart: a head in profile beside a whole figure, each place at least a thumb wide."""

from collections.abc import Mapping, Sequence
from typing import Any

from cornerman.kit import Diagram, Shape

from ..model.anatomy import CANNOT_AIM
from ..model.locations import BEAST_PLACES, Location
from .working import name_of

NEEDS_OTHER_DAMAGE: Mapping[str, Mapping[str, Sequence[str]]] = {
    target: {"type": types} for target, types in CANNOT_AIM.items()
}
"""The `barred_if` that hides targets which the input `type` cannot aim at."""

_HEAD = (
    Shape(Location.SPINE, "M26 140H52V244H2V216Q26 204 26 170Z", "Spine", (27, 226)),
    Shape(Location.NECK, "M52 140H100V244H52Z", "Neck", (76, 226)),
    Shape(Location.NECK_ARTERY, "M100 180H128Q128 200 152 208V244H100Z", "Artery", (125, 226)),
    Shape(Location.SKULL, "M26 146Q2 112 2 76Q2 2 76 2Q136 2 142 52H78V146Z", "Skull", (66, 32)),
    Shape(Location.EYE, "M78 52H142Q146 72 140 98H78Z", "Eye", (111, 76)),
    Shape(Location.FACE, "M66 98H114V146H66Z", "Face", (91, 123)),
    Shape(Location.NOSE, "M114 98H140L162 134Q162 142 142 146H114Z", "Nose", (135, 126)),
    Shape(Location.JAW, "M58 146H142V176Q142 194 122 194Q66 190 58 146Z", "Jaw", (104, 168)),
    Shape(Location.EAR, "M20 100Q20 74 44 74Q68 74 68 100Q68 134 48 134Q26 130 20 100Z", "Ear", (45, 103)),
)
_FIGURE = (
    Shape("", "M234 15A14 14 0 1 1 262 15A14 14 0 1 1 234 15Z"),
    Shape(Location.ARM, "M212 32V112H168V58Q168 32 194 32Z", "Arm", (190, 76)),
    Shape(Location.LIMB_ARTERY, "M284 32V112H328V58Q328 32 302 32Z", "Artery", (306, 76)),
    Shape(Location.HAND, "M168 112H212V136Q212 158 190 158Q168 158 168 136Z", "Hand", (190, 133)),
    Shape(Location.HAND, "M284 112H328V136Q328 158 306 158Q284 158 284 136Z", "Hand", (306, 133)),
    Shape(Location.LEG, "M212 120H248L246 204H202L204 164Q212 156 212 136Z", "Leg", (225, 184)),
    Shape(Location.LEG, "M284 120H248L250 204H294L292 164Q284 156 284 136Z", "Leg", (271, 184)),
    Shape(Location.FOOT, "M202 204H246V248H184Q184 232 202 226Z", "Foot", (223, 229)),
    Shape(Location.FOOT, "M294 204H250V248H312Q312 232 294 226Z", "Foot", (273, 229)),
    Shape(Location.TORSO, "M212 32H284V122H212Z", "Torso", (248, 101)),
    Shape(Location.VITALS, "M220 32H276V60Q276 78 248 78Q220 78 220 60Z", "Vitals", (248, 54)),
    Shape(Location.GROIN, "M218 122H278Q278 166 248 166Q218 166 218 122Z", "Groin", (248, 140)),
)


def body_chart(label: str, **extras: Any) -> Diagram:
    """The body chart as an input, whose value is a `Location`."""
    places: dict[str, str] = {place: name_of(place) for place in (*Location, *BEAST_PLACES)}
    return Diagram(label, places, shapes=(*_HEAD, *_FIGURE), size=(330, 250), **extras)
