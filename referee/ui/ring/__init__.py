"""The screens of The Lord of the Rings."""
