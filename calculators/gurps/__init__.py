"""Calculators for GURPS Martial Arts."""
