"""How each sound is made. Pitches are in hertz and times in seconds."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.random import Generator

from game.ui.sound.names import SAMPLE_RATE, Sound, section_of
from game.ui.sound.waves import Partial, Wave, burst, layered, noise, struck, swell, tone

_FULL_SCALE = 32_767
_FADE_OUT = 0.008
_MIDDLE_C = 261.63
_CLAY: Sequence[Partial] = ((1, 1, 1), (1.52, 0.7, 0.75), (2.21, 0.35, 0.5), (0.37, 0.5, 0.8))
_BELL: Sequence[Partial] = ((1, 1, 1), (2, 0.24, 0.6), (3.01, 0.07, 0.35), (4.16, 0.04, 0.2))
_WOOD: Sequence[Partial] = ((1, 1, 1), (2, 0.3, 0.6), (3.9, 0.12, 0.2))


def synthesise(sound: Sound, take: int) -> bytes:
    """16-bit mono samples. Each `take` is a slightly different performance."""
    recipe, level = _RECIPES[sound]
    wave = recipe(np.random.default_rng([take, *sound.encode()]))
    fade = round(_FADE_OUT * SAMPLE_RATE)
    wave[-fade:] *= np.linspace(1, 0, fade)
    wave *= level * section_of(sound).peak * _FULL_SCALE / np.abs(wave).max()
    return wave.astype(np.int16).tobytes()


def _pat(random: Generator) -> Wave:
    """Something light landing on padded cloth."""
    return burst(random, 110, 520, 0.002, 0.014)


def _slide(random: Generator) -> Wave:
    length, brightness = random.uniform(0.13, 0.17), random.uniform(0.88, 1.12)
    swish = swell(noise(random, length, 900 * brightness, 3800 * brightness), 0.25)
    return layered([(0, swish * 0.6), (length * 0.4, _pat(random))])


def _flip(random: Generator) -> Wave:
    snap = burst(random, 1100, random.uniform(3800, 4800), 0.0006, 0.007)
    air = swell(noise(random, 0.05, 500, 2400), 0.7)
    landing = random.uniform(0.03, 0.04)
    return layered([(0, air * 0.16), (landing, snap), (landing + 0.004, _pat(random) * 0.6)])


def _shuffle(random: Generator) -> Wave:
    """A riffle, the bridge that runs the halves together, and two taps to square the deck."""

    def run_of_cards(
        start: float, length: float, brightest: float, strength: float
    ) -> list[tuple[float, Wave]]:
        return [
            (
                start + length * share**0.85 + random.uniform(0, 0.005),
                burst(random, 700, brightest, 0.0005, 0.005) * strength * (0.35 + np.sin(np.pi * share)),
            )
            for share in np.linspace(0, 1, 34)
        ]

    bridge = (0.6, swell(noise(random, 0.36, 600, 3000), 0.4) * 0.2)
    taps = [(1.02, _pat(random) * 1.3), (1.13, _pat(random))]
    return layered([*run_of_cards(0, 0.5, 4400, 0.8), *run_of_cards(0.6, 0.3, 3000, 0.4), bridge, *taps])


def _clack(random: Generator) -> Wave:
    ringing = tone(random.uniform(2050, 2550), _CLAY, 0.0003, 0.008)
    return layered([(0, ringing), (0, burst(random, 900, 4500, 0.0003, 0.003) * 0.6)])


def _chip(random: Generator) -> Wave:
    bounce = random.uniform(0.03, 0.045)
    return layered([(0, _clack(random)), (0, _pat(random) * 0.3), (bounce, _clack(random) * 0.4)])


def _chips(random: Generator) -> Wave:
    starts = np.cumsum(random.uniform(0.025, 0.055, 7))
    clacks = [(start, _clack(random) * random.uniform(0.6, 1) * 0.88**n) for n, start in enumerate(starts)]
    return layered(
        [(0, _chip(random)), (0, struck(noise(random, 0.3, 400, 2000), 0.03, 0.07) * 0.12), *clacks]
    )


def _tune(
    semitones: Sequence[int], beat: float, voice: Sequence[Partial], decay: float
) -> Callable[[Generator], Wave]:
    """A recipe for notes counted from middle C, played with a human's unevenness."""

    def play(random: Generator) -> Wave:
        key = _MIDDLE_C * random.uniform(0.992, 1.008)
        return layered(
            (
                number * beat + random.uniform(0, 0.008),
                tone(key * 2 ** (note / 12), voice, 0.004, decay) * random.uniform(0.8, 1),
            )
            for number, note in enumerate(semitones)
        )

    return play


_RECIPES: dict[Sound, tuple[Callable[[Generator], Wave], float]] = {  # With a share of the section's peak.
    Sound.SLIDE: (_slide, 0.6),
    Sound.FLIP: (_flip, 0.9),
    Sound.SHUFFLE: (_shuffle, 0.9),
    Sound.CHIP: (_chip, 0.95),
    Sound.CHIPS: (_chips, 1),
    Sound.WIN: (_tune((12, 16, 19), 0.085, _BELL, 0.16), 0.9),
    Sound.LOSS: (_tune((0, -3), 0.15, _WOOD, 0.11), 0.7),
    Sound.PUSH: (_tune((7, 7), 0.13, _WOOD, 0.07), 0.6),
    Sound.BLACKJACK: (_tune((7, 12, 16, 19, 24, 28), 0.07, _BELL, 0.24), 1),
    Sound.LIFT: (_clack, 0.5),
    Sound.BIG_WIN: (_tune((7, 12, 16, 19, 16, 19, 24, 28, 31), 0.09, _BELL, 0.2), 1),
    Sound.CHEER: (_tune((12, 16, 19, 24), 0.12, _BELL, 0.24), 1),
    Sound.RECEIPT: (_shuffle, 0.6),
    Sound.REFUSED: (_tune((-5, -6), 0.09, _WOOD, 0.03), 0.55),
}
