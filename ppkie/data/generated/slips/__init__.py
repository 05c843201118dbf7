"""Generated purchases on narrow paper: till receipts, refunds, tickets and card slips of many countries."""

from ppkie.data.generated.slips.generator import SLIP_KINDS, generate_slip, slip_locale_names

__all__ = ["SLIP_KINDS", "generate_slip", "slip_locale_names"]
