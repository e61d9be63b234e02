"""One module for each language, named by its code, that defines ``CATALOGUE``."""
