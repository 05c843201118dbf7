"""Train the model of a config."""

from __future__ import annotations

import argparse

from ppkie.cli.options import add_config_arguments


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_config_arguments(parser)


def run(args: argparse.Namespace) -> int:
    from ppkie.utils.config import load_config
    from ppkie.utils.paddle_setup import import_paddle

    config = load_config(args.config, args.opt)
    import_paddle()
    from ppkie.engine.trainer import train

    train(config)
    return 0
