"""Plumbing that every layer may use: errors, limits, files, configs and registries."""
