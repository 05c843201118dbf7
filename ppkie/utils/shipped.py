"""Files that come with ppkie, found by their paths in a clone wherever it is installed."""

from __future__ import annotations

from pathlib import Path

from ppkie.utils.errors import UsageError, did_you_mean
from ppkie.utils.log import logger

_PACKAGE = Path(__file__).parents[1]
ZOO = _PACKAGE / "zoo"
SHIPPED_MODEL = ZOO / "receipt"
FORM_MODEL = ZOO / "form"
CATEGORY_MODEL = ZOO / "category"
# For each type of model, the one that runs when none is named.
DEFAULT_MODELS = {"kie": SHIPPED_MODEL, "ner": ZOO / "entities", "cls": CATEGORY_MODEL, "vqa": ZOO / "questions"}
# The configs whose weights ship, and the names of those.
_TRAINED = {"sdmgr": "sdmgr_unet", "sdmgr_novisual": "sdmgr"}
_TRAINED |= {name: name for name in ("form", "entities", "category", "questions")}
FONTS = _PACKAGE / "fonts"  # for a machine that has none of its own
# A wheel holds the configs inside the package, and a clone beside it.
SHIPPED_CONFIGS = _PACKAGE / "configs" if (_PACKAGE / "configs").is_dir() else _PACKAGE.parent / "configs"


def find_config(name: str, folder: Path = Path()) -> Path:
    """The file `name` in `folder`, or else the shipped config with that path in a clone, or with that stem."""
    path = Path(name if (folder / name).exists() else name.replace("\\", "/"))
    if (folder / path).exists():
        return folder / path
    by_stem = {file.stem: file for file in SHIPPED_CONFIGS.glob("*/*.yml")}
    shipped = SHIPPED_CONFIGS.parent / path if path.parts[:1] == ("configs",) else by_stem.get(name)
    if shipped and shipped.is_file():
        logger.info(f"using the {name} that ships with ppkie")
        return shipped
    if path.parts[:1] == ("configs",) or name == path.stem:
        raise UsageError(f"{name}: no such file or shipped config: {did_you_mean(path.stem, by_stem)}")
    return folder / path


def find_config_file(name: str) -> Path:
    """A file that a config names. One under `configs/` that is not here is the shipped one."""
    path = Path(name)
    shipped = SHIPPED_CONFIGS.parent / path
    return shipped if path.parts[:1] == ("configs",) and not path.exists() and shipped.is_file() else path


def shipped_models() -> list[str]:
    return sorted(file.parent.name for file in ZOO.glob("*/inference.yml"))


def find_model(name: str | Path) -> Path:
    """The folder `name`, or else the shipped model of that name."""
    return ZOO / name if str(name) in shipped_models() and not Path(name).is_dir() else Path(name)


def weights_of_config(name: str) -> str | None:
    """The shipped weights of the config that `-c` names, if that is a shipped one which has some."""
    path = Path(name.replace("\\", "/"))
    if path.stem not in _TRAINED:
        return None
    # A user's own may have the same name, and a clone's is not the file that a wheel installed.
    shipped = [file.read_bytes().split() for file in SHIPPED_CONFIGS.glob(f"*/{path.stem}.yml")]
    return None if path.is_file() and path.read_bytes().split() not in shipped else f"ppkie/zoo/{_TRAINED[path.stem]}"


def find_weights(name: str) -> str | Path:
    """Weights that a config names. A folder of `ppkie/zoo/` that is not here is the shipped one."""
    path = Path(name)
    return ZOO / path.name if path.parent == Path("ppkie/zoo") and not path.exists() else name
