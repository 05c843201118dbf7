# The shipped GGNN-AM, which gives a purchase its category. `make category-model` trains it, and exports it with the
# temperature that tools/score_categories.py has fitted.
Global:
  epoch_num: 2
  print_batch_step: 100

Architecture:
  model_type: cls
  algorithm: GGNN-AM
  Head: {name: GGNNHead, width: 48, filters: 32, kernel_sizes: [1, 2], dropout: 0.3, evidence_dropout: 0.2}

Loss:
  name: ClsLoss

Optimizer:
  name: Adam
  lr: {name: Linear, learning_rate: 0.004, warmup_epoch: 0.3}
  regularizer: {name: L2, factor: 0.00001}

Metric:
  name: ClsMetric

Train:
  dataset:
    name: MixedDataSet
    parts:
      generated: {name: GeneratedCategories, count: 8000}
      expenses: {name: CategorisedPurchases, folder: train_data/expenses, values_file: labels/expenses.jsonl, ratio: 2}
      strangers: {name: CategorisedPurchases, folder: train_data/strangers, values_file: labels/strangers.jsonl, ratio: 2}
      photos:
        {name: CategorisedPurchases, folder: train_data/wildreceipt/unlabelled, values_file: labels/wildreceipt.jsonl}
    transforms:
      - WordGraph: {window: 3, leave_own_out: true, printed: true, least_texts: 4, least_windows: 8}
      - WordStatistics: {printed: true, least_texts: 2}
      - TradeEvidence:
      - TextClassTarget:
  loader: {shuffle: true, batch_size_per_card: 16, keep_samples: true, most_pairs: 4000000}

# Every real document is trained on. tools/score_categories.py scores these settings on folds of them.
Eval:
  dataset: {name: GeneratedCategories, count: 300, first: 1000000}
  loader: {batch_size_per_card: 32, keep_samples: true}
