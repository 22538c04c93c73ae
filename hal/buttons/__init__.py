"""Switches: read through gpiozero, debounced, and mapped to events."""
