"""What a trophy can be made of. Trophies are read into this, so it needs no pygame."""

from typing import Literal, NamedTuple, TypeAlias

Body: TypeAlias = Literal["cup", "figure", "grand-cup", "medal", "plaque", "rosette", "shield", "wheel"]
Metal: TypeAlias = Literal["bronze", "gold", "silver"]
Enamel: TypeAlias = Literal["blue", "green", "purple", "red", "teal"]
Emblem: TypeAlias = Literal[
    "balloon", "cards", "cocktail", "crown", "feather", "flag", "glasses", "globe", "golf", "hand", "key",
    "laurel", "lightning", "mortarboard", "people", "rings", "scales", "scissors", "signpost", "spade",
    "star", "stars", "suitcase", "suits", "sun", "swords", "target", "teacup", "twenty-one", "umbrella",
]  # fmt: skip


class Design(NamedTuple):
    body: Body
    emblem: Emblem
    metal: Metal
    enamel: Enamel
