"""``python -m ninetynine`` and the ``ninetynine`` command."""

import sys

from ninetynine._cli.main import main

if __name__ == "__main__":
    sys.exit(main())
