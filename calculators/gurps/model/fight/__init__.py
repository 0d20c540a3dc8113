"""A whole fight: `step(rules, Fight(), event)`, and so on. `fight.question` says what it is waiting for."""

from .missteps import Misstep
from .replay import Fight, play, rewound, step
from .suggestions import suggestion

__all__ = ["Fight", "Misstep", "play", "rewound", "step", "suggestion"]
