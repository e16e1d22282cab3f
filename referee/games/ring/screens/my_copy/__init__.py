"""My copy: what the table reads from its own components, where ours are blank or doubtful."""
