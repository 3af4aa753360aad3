"""The raw materials of sound: filtered noise, ringing tones and ways to join them. Times are in seconds."""

from collections.abc import Iterable
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.ui.sound.names import SAMPLE_RATE

Wave: TypeAlias = NDArray[np.float64]
Partial: TypeAlias = tuple[float, float, float]
"""A multiple of the pitch, its strength, and its decay time as a share of the whole tone's."""

_DECAYS_HEARD = 6  # After six decay times a sound has fallen by 52 dB.
_TONGUING = 0.014
_VIBRATO_RATE, _VIBRATO_DEPTH = 5.5, 0.6
_MOST_PARTIALS, _BRIGHTEST_HORN = 8, 5000


def moments(length: float) -> Wave:
    return np.arange(round(length * SAMPLE_RATE), dtype=np.float64) / SAMPLE_RATE


def noise(random: np.random.Generator, length: float, low: float, high: float) -> Wave:
    """Hiss of unit strength, falling away below `low` and above `high` hertz."""
    count = round(length * SAMPLE_RATE)
    padded = 1 << count.bit_length()  # The transform is many times quicker at a power of two.
    hertz = np.fft.rfftfreq(padded, 1 / SAMPLE_RATE) + 1
    band = 1 / np.sqrt((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 6))
    hiss: Wave = np.fft.irfft(np.fft.rfft(random.standard_normal(padded)) * band)[:count]
    return hiss / float(hiss.std())


def struck(wave: Wave, attack: float, decay: float) -> Wave:
    """The wave rising quickly and dying away."""
    time = moments(len(wave) / SAMPLE_RATE)
    envelope: Wave = (1 - np.exp(-time / attack)) * np.exp(-time / decay)
    return wave * envelope


def burst(random: np.random.Generator, low: float, high: float, attack: float, decay: float) -> Wave:
    return struck(noise(random, decay * _DECAYS_HEARD, low, high), attack, decay)


def swell(wave: Wave, crest: float) -> Wave:
    """The wave fading in until the share `crest` of its length, and then out."""
    phase = np.interp(np.linspace(0, 1, len(wave)), (0, crest, 1), (0, np.pi / 2, np.pi))
    envelope: Wave = np.sin(phase) ** 2
    return wave * envelope


def tone(pitch: float, partials: Iterable[Partial], attack: float, decay: float) -> Wave:
    def ring(multiple: float, strength: float, share: float) -> Wave:
        time = moments(decay * share * _DECAYS_HEARD)
        return struck(strength * np.sin(2 * np.pi * pitch * multiple * time), attack, decay * share)

    return layered((0, ring(*partial)) for partial in partials)


def horn(pitch: float, length: float) -> Wave:
    """A blown note. As in real brass, the louder it is the brighter."""
    time = moments(length)
    breath = (1 - np.exp(-time / _TONGUING)) * np.sqrt(np.clip((length - time) / (length * 0.6), 0, 1))
    phase = 2 * np.pi * pitch * time + _VIBRATO_DEPTH * time * np.sin(2 * np.pi * _VIBRATO_RATE * time)
    # Each partial is the last one turned once more, which is far quicker than a sine for each.
    turn = np.exp(1j * phase) * np.sqrt(breath)
    partial, note = breath * turn, np.zeros(len(time))
    for multiple in range(1, min(_MOST_PARTIALS, int(_BRIGHTEST_HORN / pitch)) + 1):
        note += partial.imag / multiple**1.2
        partial *= turn
    return note


def layered(parts: Iterable[tuple[float, Wave]]) -> Wave:
    """The sum of waves, each with its starting time."""
    placed = [(round(start * SAMPLE_RATE), wave) for start, wave in parts]
    total = np.zeros(max(start + len(wave) for start, wave in placed))
    for start, wave in placed:
        total[start : start + len(wave)] += wave
    return total
