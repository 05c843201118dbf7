"""PDFs: their pixels and their own text."""
