"""Calculators for Top Secret/S.I."""
