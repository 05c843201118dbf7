"""A user's own documents with a values file, and no boxes.

study = study_values("pdfs/", "values.csv")
study.schema.fields, study.problems
pages = study.dataset(study.examples, study.words(study.examples)).examples
"""

from ppkie.data.datasets.own.study import Study, study_values

__all__ = ["Study", "study_values"]
