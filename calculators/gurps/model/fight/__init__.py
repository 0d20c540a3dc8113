"""A whole fight: `step(rules, Fight(), Join(...))`, and so on. `fight.question` says what it waits for."""

from typing import TYPE_CHECKING

from cornerman.kit.lazy import on_demand

from ..errors import Misstep

if TYPE_CHECKING:
    from .history import Fight, play, step
    from .policy import suggestion
else:
    __getattr__ = on_demand(__name__, {"history": ["Fight", "play", "step"], "policy": ["suggestion"]})

__all__ = ["Fight", "Misstep", "play", "step", "suggestion"]
