"""Plain data that the strategy and the storage hand to the screens, which put it into words."""
