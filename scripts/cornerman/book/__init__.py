"""From YAML files to validated rules, joined to their calculators."""

from .book import Book, Game
from .load import load_book
from .problems import Problem, Problems

__all__ = ["Book", "Game", "Problem", "Problems", "load_book"]
