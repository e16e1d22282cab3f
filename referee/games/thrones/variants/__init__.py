"""The nine variants of A Clash of Kings. Each is the `VARIANT` of the module with its name."""
