import sys

from war.tools.cli import main

if __name__ == "__main__":
    sys.exit(main())
