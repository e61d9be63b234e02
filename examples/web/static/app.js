// Only a page from a browser's cache asks for this file, and it needs replacing.
location.reload();
