# The shipped model: receipt_base.yml, trained further with real documents whose values are model-labelled.
# `make receipt-model` runs both rounds, and fits the ranker and the confidence between them.
_BASE_: [receipt_base.yml, _base_/receipt_ranker.yml]

Global:
  pretrained_model: output/receipt_base/latest
  epoch_num: 10

Optimizer:
  lr: {learning_rate: 0.0015}

Train:
  dataset:
    parts:
      slips: {first: 8000, count: 3000, ratio: 0.1}
      paper: {first: 8000, count: 4000, ratio: 0.13}
      wildreceipt: {ratio_list: 0.5, ocr_ratio: 0.6}
      sroie: {ratio_list: 0.1}
      cord: {ratio_list: 0.03}
      expenses: {name: PurchaseValues, folder: train_data/expenses, values_file: labels/expenses.jsonl}
      photos:
        {name: PurchaseValues, folder: train_data/wildreceipt/unlabelled, values_file: labels/wildreceipt.jsonl, ratio: 0.8}
      strangers: {name: PurchaseValues, folder: train_data/strangers, values_file: labels/strangers.jsonl}
