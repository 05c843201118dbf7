"""Paper that records no purchase: the back of a till roll, a coupon or a queue number."""

from __future__ import annotations

from ppkie.data.generated.marks import plain
from ppkie.data.generated.slips.roll import CENTRE, LEFT
from ppkie.data.generated.slips.slip import Slip


def print_back(slip: Slip) -> None:
    """A roll's back repeats one print all along its length."""
    rng, align = slip.rng, slip.rng.choice((LEFT, CENTRE))
    blocks = [(slip.name, rng.choice((1, 1.6, 2.4)))] * slip.chance(0.5)
    style = rng.choice(("terms", "terms", "advert", "advert", "bare"))
    if style == "terms":
        blocks += [(text, rng.choice((0.7, 1))) for text in slip.distinct("terms", rng.randint(2, 8))]
    if style == "advert":
        blocks += [(text, rng.choice((1, 1, 1.5, 2.2))) for text in slip.distinct("advert", rng.randint(2, 5))]
        if slip.chance(0.5):
            blocks += [(slip.phrase("retail_name"), 1.6), (slip.phrase("address").replace(";", "¶"), 1)]
            blocks.append((f"{slip.phrase('tel_key')} {slip.say('phone')}", 1))
    for table in rng.sample(("paper_note", "web", "thanks", "slogan", "footer"), rng.randint(1, 3)):
        blocks.append((slip.phrase(table), 1))
    for _ in range(rng.choice((1, 1, 2, 3))):
        for text, size in blocks:
            slip.write(plain(text), align, size)
            slip.gap(0.5)
        slip.roll.skip(rng.uniform(1, 8))


def print_other(slip: Slip) -> None:
    slip.write(slip.name, CENTRE, slip.rng.choice((1, 1.6, 2)))
    if slip.chance(0.5):
        slip.write(slip.phrase("address").replace(";", "¶"))
    slip.gap()
    for line in slip.phrase("no_purchase").split("¶"):
        slip.write(plain(line), CENTRE, slip.rng.choice((1, 1, 1.5, 2)))
        slip.gap(0.5)
    for table in slip.rng.sample(("reference", "other_date", "thanks", "web", "advert"), slip.rng.randint(1, 3)):
        slip.write(plain(slip.phrase(table)))
