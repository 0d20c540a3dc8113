"""Agents: entering one by hand, showing one, and what each gives a calculator."""

from .agent import describe, enter

__all__ = ["describe", "enter"]
