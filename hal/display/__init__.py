"""The panel: its bus, its drivers and its pixel formats."""
