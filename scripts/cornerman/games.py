"""Each game's code, as `cornerman.games.<game>`. In a wheel, a real package takes its place."""

from . import content

__path__ = [str(content.CALCULATORS)]
