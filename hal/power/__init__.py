"""The battery, and turning the device off."""
