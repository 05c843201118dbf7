"""Measurements of speed and of accuracy that are too long for tests."""
