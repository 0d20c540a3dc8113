"""Measures the built site beside stock Pyodide. Run it with scripts/benchmark."""
