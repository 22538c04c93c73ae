"""Rule sets, their files and their limits."""
