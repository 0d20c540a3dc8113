"""Agents: entering one by hand, the stock ones, showing one, and their scores."""

from .agent import describe, enter
from .stock import STOCK

STOCK_IN_FORMS = False
"""The forms offer no stock agents: they ask for so few figures that a menu would be in the way."""

__all__ = ["STOCK", "describe", "enter"]
