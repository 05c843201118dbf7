# The shipped SMA, which answers questions about a receipt. It reads no pixels and downloads nothing: the receipt model
# gives its tokens their features, and the shipped word pieces give the question's. `make question-model` trains it.
# Eval has wordings that training lacks, asked of the words that OCR finds.
_BASE_: _base_/sma_small.yml

Global:
  epoch_num: 5
  eval_epoch_step: 1000
  print_batch_step: 200

Architecture:
  Head: {width: 96, edge_width: 48}

Metric:
  main_indicator: anls

Train:
  dataset:
    name: MixedDataSet
    parts:
      wildreceipt:
        name: ReceiptQuestions
        receipts: {label_file_list: [train_data/wildreceipt/train.txt]}
        everyday: true
        rounds: 6
        boxes_ratio: 0.03
        ocr_ratio: 0.32
      photos:
        {name: PurchaseQuestions, folder: train_data/wildreceipt/unlabelled, values_file: labels/wildreceipt.jsonl,
         rounds: 2, ratio: 0.17}
      strangers:
        {name: PurchaseQuestions, folder: train_data/strangers, values_file: labels/strangers.jsonl, rounds: 2, ratio: 0.2}
    transforms:
      - Tokens:
      - WordMeanings: {dim: 48}
      - SceneNodes: {most_tokens: null, most_objects: 10, straighten: true, hash_buckets: 2048}
      - ReceiptClasses:
      - Mentions: {by_line: true}
      - RoleGraph: {across: 0.04, neighbours: 6}
      - AnswerSteps: {most_words: 0, most_steps: 20}

Eval:
  dataset:
    name: ReceiptQuestions
    receipts: {label_file_list: [train_data/wildreceipt/val.txt]}
    held_out: true
    boxes_ratio: 0
    ocr_ratio: 1
  loader: {batch_size_per_card: 8}
