"""A bank's or a card's statement, and which of its lines paid which document.

statement = read_statement("march.csv")
documents, unmatched = with_payments(extractor.documents("march/"), statement)
"""

from ppkie.collection.statements.matching import Matching, Settled, doubt_about, match_payments, with_payments
from ppkie.collection.statements.reading import read_statement
from ppkie.collection.statements.statement import Statement

__all__ = ["Matching", "Settled", "Statement", "doubt_about", "match_payments", "read_statement", "with_payments"]
