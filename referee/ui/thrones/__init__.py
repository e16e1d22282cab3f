"""The screens of A Game of Thrones."""
