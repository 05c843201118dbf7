"""Generated documents with their labels and true values, for training, tests and benchmarks.

`slips`, `paper` and `forms` each lay out one medium. They share the locales, the wordings and their notation, and the
first two share the sale. `receipts` shows slips as WildReceipt would label them.
"""

from ppkie.data.generated.dataset import write_receipts
from ppkie.data.generated.drawing import draw_receipt
from ppkie.data.generated.purchase import RECEIPT_CLASSES, TrueItem
from ppkie.data.generated.receipts import Receipt, Truth, generate_receipt, locale_names
from ppkie.data.generated.slips import generate_slip, slip_locale_names

__all__ = [
    "RECEIPT_CLASSES",
    "Receipt",
    "TrueItem",
    "Truth",
    "draw_receipt",
    "generate_receipt",
    "generate_slip",
    "locale_names",
    "slip_locale_names",
    "write_receipts",
]
