"""Generated full-page documents: invoices, bills, credit notes, tickets, and papers that cannot be booked."""

from ppkie.data.generated.paper.generator import PAPER_KINDS, generate_paper

__all__ = ["PAPER_KINDS", "generate_paper"]
