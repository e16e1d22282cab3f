"""What differs between a server and a tablet alone. Nothing else knows its host."""
