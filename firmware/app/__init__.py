"""The running console: its loop, and the parts that the loop drives."""
