"""What a player can be judged against. The values are the keys of stored grades, so they must not change."""

from enum import StrEnum


class Standard(StrEnum):
    """What a player chooses to be judged against."""

    BASIC = "basic"
    HI_LO = "hi-lo"
    PERFECT = "perfect"

    @property
    def label(self) -> str:
        return {"basic": "Basic strategy", "hi-lo": "Hi-Lo", "perfect": "Perfect play"}[self]


class PlanStandard(StrEnum):
    """A player's own plan, bets included. Only the rounds that were played with one are judged by it."""

    PLAN = "plan"
    STRICT = "strict"
    """Every departure is a mistake, even one that the very cards happened to favour."""

    @property
    def label(self) -> str:
        return {"plan": "My plan", "strict": "My plan, strictly"}[self]


AnyStandard = Standard | PlanStandard
