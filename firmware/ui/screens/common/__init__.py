"""What a screen is, and the menus, pages and pieces that screens are built from."""
