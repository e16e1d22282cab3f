"""The steps of a round, one stage of the rules in each file."""
