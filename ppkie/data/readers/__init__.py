"""Label files and saved OCR results, as pages. doc/label_formats.md describes the forms."""

from ppkie.data.readers.forms import FORMS
from ppkie.data.readers.lists import read_characters, read_class_list
from ppkie.data.readers.problems import Problem
from ppkie.data.readers.reading import read_labels
from ppkie.data.readers.sources import is_label_source

__all__ = ["FORMS", "Problem", "is_label_source", "read_characters", "read_class_list", "read_labels"]
