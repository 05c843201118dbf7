"""Key information extraction: from a photo of a document to checked, typed data."""

__version__ = "0.1.0"
