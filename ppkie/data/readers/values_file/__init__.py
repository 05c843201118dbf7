"""A values file: the right values of some documents, to score a model by or to learn from.

values = read_values("values.csv", types={"order": "identifier"})
matches = match_files(values.documents, "pdfs/")
for path, known in matches.found:
    known.fields["total"].values    # (Decimal("12.50"),)
"""

from ppkie.data.readers.values_file.known import Column, Known, KnownDocument, ValuesFile, column_name
from ppkie.data.readers.values_file.matching import Matches, match_files
from ppkie.data.readers.values_file.reading import read_values

__all__ = ["Column", "Known", "KnownDocument", "Matches", "ValuesFile", "column_name", "match_files", "read_values"]
