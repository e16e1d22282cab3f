"""The rules that no one step owns, and what steps and variants are built from."""
