import sys

from ppkie.cli import main

sys.exit(main())
