"""Mock hardware: pins, buses, controllers that decode pixels, and a virtual clock."""

__all__: list[str] = []
