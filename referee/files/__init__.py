"""Files that people type and read: situations, records and My copy."""
