# SDMGR with links. WildReceipt has none, so they are derived: each X_value is tied to the X_key beside or above it.
_BASE_: sdmgr_novisual.yml

Train:
  dataset: {derive_links: true}

Eval:
  dataset: {derive_links: true}
