"""Cornerman: a rules reference for tabletop martial arts."""
