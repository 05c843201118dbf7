"""Prediction from an export: runtimes, OCR, the extractor and its outputs."""
