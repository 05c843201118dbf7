"""What a purchase was for."""

CATEGORY = "category"  # the field's name
# Those that the shipped model gives. A person may use any others.
CATEGORIES = (
    *("meals", "groceries", "lodging", "transport", "fuel", "parking", "telecom", "utilities", "software"),
    *("office", "equipment", "clothing", "health", "leisure", "services", "postage", "fees", "other"),
)
