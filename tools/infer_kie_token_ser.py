"""The same as `ppkie infer-ser`."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from ppkie.cli import run_command

if __name__ == "__main__":
    sys.exit(run_command("infer-ser"))
