"""Training, evaluation, checkpoints and export. Nothing here knows a model."""
