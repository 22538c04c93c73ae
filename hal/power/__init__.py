"""Turning the device off."""
