"""Writes resources/sounds from arithmetic: python packaging/make_sounds.py"""

import random
import struct
import wave
from math import exp, pi, sin
from pathlib import Path

from dicegames.core import tumble

RATE = 22050
PEAK = 0.22
FOLDER = Path(__file__).resolve().parent.parent / "resources" / "sounds"

Samples = list[float]


def chime(pitch: float, seconds: float = 0.3) -> Samples:
    times = (n / RATE for n in range(int(seconds * RATE)))
    return [
        (sin(2 * pi * pitch * t) + 0.2 * sin(4 * pi * pitch * t))
        * min(1, t * 300)
        * exp(-6 * t / seconds)
        for t in times
    ]


def knock(pitch: float, loudness: float) -> Samples:
    """A die on wood: two ringing tones under a puff of noise."""
    noise = random.Random(pitch)
    times = (n / RATE for n in range(int(0.05 * RATE)))
    return [
        loudness
        * min(1, t * 3000)
        * exp(-130 * t)
        * (sin(2 * pi * pitch * t) + 0.5 * sin(4.7 * pi * pitch * t) + noise.uniform(-0.4, 0.4))
        for t in times
    ]


def mixed(*parts: tuple[float, Samples]) -> Samples:
    """Each part starts at its time, in seconds."""
    total = [0.0] * max(int(start * RATE) + len(part) for start, part in parts)
    for start, part in parts:
        for n, sample in enumerate(part, int(start * RATE)):
            total[n] += sample
    return total


def clatter(dice: int, late: bool) -> Samples:
    """A knock for each time that a die strikes the felt, softer as it comes from lower."""
    pitches = (900, 1250, 780, 1100, 960)
    return mixed(
        *(
            ((start + length * when) / 1000, knock(pitch * (1 + when / 5), height**0.4))
            for pitch, (start, length) in zip(pitches, tumble.flights(dice, late), strict=False)
            for when, height in tumble.BOUNCES
        )
    )


def fanfare() -> Samples:
    """Three calls, each higher than the last, and then a chord that rings."""
    calls = ((392, 523, 659), (523, 659, 784), (659, 784, 1047))
    notes = [
        (0.42 * call + 0.1 * place, chime(pitch, 0.6))
        for call, pitches in enumerate(calls)
        for place, pitch in enumerate(pitches)
    ]
    return mixed(*notes, *((1.35, chime(pitch, 1.6)) for pitch in (523, 784, 1047, 1319)))


def write(name: str, samples: Samples, loudness: float = 1) -> None:
    scale = 32767 * PEAK * loudness / max(map(abs, samples))
    with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{len(samples)}h", *(round(s * scale) for s in samples)))


if __name__ == "__main__":
    FOLDER.mkdir(parents=True, exist_ok=True)
    for dice in range(1, 6):
        for late in (False, True)[: 2 if dice <= 3 else 1]:
            write(tumble.sound_name(dice, late), clatter(dice, late), 0.6 + 0.08 * dice)
    write("land", mixed((0, knock(900, 1)), (0.03, knock(1250, 0.6))), 0.8)
    write("hold", knock(620, 1), 0.6)
    write("score", mixed((0, chime(659)), (0.07, chime(880))), 0.7)
    write("loss", mixed((0, chime(330)), (0.12, chime(247))), 0.7)
    write("fanfare", fanfare())
    write("tie", mixed((0, chime(587, 0.15)), (0.13, chime(587))), 0.6)
    write("win", mixed(*((0.09 * n, chime(p, 0.5)) for n, p in enumerate((523, 659, 784, 1047)))))
