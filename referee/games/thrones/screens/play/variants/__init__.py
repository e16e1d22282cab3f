"""The screens that the variants of A Clash of Kings add."""
