"""Pack an export for ppkie/zoo, so that it holds its weights once and not three times.

python tools/pack_model.py output/form/inference ppkie/zoo/form

The export must come from Paddle 2. Packing runs under either Paddle, and checks the result on both runtimes.
"""

import argparse
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from ppkie.utils.errors import PpkieError
from ppkie.utils.paddle_setup import import_paddle


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("export", type=Path)
    parser.add_argument("folder", type=Path, help="its README.md stays")
    parser.add_argument("--half", action="store_true", help="round large tensors to float16, which halves the size")
    args = parser.parse_args()
    import_paddle()
    from ppkie.engine.packing import pack

    try:
        differences = pack(args.export, args.folder, args.half)
    except PpkieError as error:
        sys.exit(str(error))
    sizes = {file.relative_to(args.folder): file.stat().st_size for file in args.folder.rglob("*") if file.is_file()}
    for name, size in [*sorted(sizes.items()), ("in all", sum(sizes.values()))]:
        print(f"{size / 1e6:6.2f} MB {name}")
    print("largest differences:", ", ".join(f"{name} {each:.1e}" for name, each in differences.items()))


if __name__ == "__main__":
    main()
