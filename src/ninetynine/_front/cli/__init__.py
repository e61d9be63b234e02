"""The command line. It uses the public API alone, as any front end would."""
