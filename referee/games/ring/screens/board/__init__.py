"""Our own drawing of what lies on the table."""
