"""Wires without a Pi: mock pins, a bus whose far end decodes pixels, and a virtual clock."""

__all__: list[str] = []
