"""What differs between the panels' controllers. Each family of luma is imported when needed."""

__all__: list[str] = []
