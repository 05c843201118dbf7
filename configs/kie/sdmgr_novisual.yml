# SDMGR without the image: text and layout only.
_BASE_: [_base_/sdmgr.yml, _base_/wildreceipt.yml]
