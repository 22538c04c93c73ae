"""Facts from the lower layers, put into words."""
