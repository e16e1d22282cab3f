"""The rules that no one step owns, and what steps and boxes are built from."""
