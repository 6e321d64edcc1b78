"""Shows a result: as a page, in the terminal, and for a whole class. Nothing here judges."""
