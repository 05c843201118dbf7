# SDMGR on generated receipts: nothing to download, and it learns in under three minutes on one core.
_BASE_: _base_/sdmgr.yml

Global:
  epoch_num: 6
  eval_epoch_step: 2

Train:
  dataset: {name: GeneratedReceipts, count: 300}

Eval:
  dataset: {name: GeneratedReceipts, first: 300, count: 60}
