"""The small drawings beside the rules about position."""
