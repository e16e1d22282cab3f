"""A Game of Thrones, first edition, with A Clash of Kings."""
