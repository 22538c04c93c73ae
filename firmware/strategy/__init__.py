"""Computer players. Importing a module of this package loads NumPy, which is slow on a Pi."""

__all__: list[str] = []
