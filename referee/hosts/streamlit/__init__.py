"""Starting the server, and keeping it to the house."""
