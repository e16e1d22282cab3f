"""My copy: correcting the components."""
