"""Loads the YAML rule files, validates them and joins them to their calculators."""

from .book import Book, Game
from .load import load_book
from .problems import Problem, Problems

__all__ = ["Book", "Game", "Problem", "Problems", "load_book"]
