"""Generated forms with their entities and links, without pixels."""

from ppkie.data.generated.forms.generator import FORM_CLASSES, generate_chinese_form, generate_form
from ppkie.data.generated.forms.purchases import as_form

__all__ = ["FORM_CLASSES", "as_form", "generate_chinese_form", "generate_form"]
