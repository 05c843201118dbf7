"""The `ppkie` program."""

import gc
import sys

from ppkie.cli import main


def run() -> None:
    # A run on one photo would spend a tenth of its time looking for garbage among modules, most of that as it exits.
    gc.set_threshold(50_000)
    status = main()
    gc.freeze()
    sys.exit(status)


if __name__ == "__main__":
    run()
