"""What only a real Pi has: its pins and buses, systemd, and doctor's checks."""
