"""The few inks that the court figures are printed in."""

from sprites.theme import Colour

OUTLINE: Colour = (36, 30, 44)
VELLUM: Colour = (246, 236, 208)
GILT: Colour = (226, 174, 62)
CRIMSON: Colour = (190, 36, 46)
NAVY: Colour = (34, 62, 126)
GREEN: Colour = (26, 106, 80)
STEEL: Colour = (200, 212, 224)
LINEN: Colour = (255, 253, 246)
SKIN: Colour = (253, 226, 198)
BLUSH: Colour = (247, 190, 168)
SILVER: Colour = (226, 226, 228)
FLAXEN: Colour = (236, 190, 96)
AUBURN: Colour = (164, 84, 40)
RAVEN: Colour = (66, 56, 72)
