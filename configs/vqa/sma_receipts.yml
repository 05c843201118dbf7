# SMA on questions generated from WildReceipt's labels, asked of the labelled boxes and of the words that OCR finds.
# Eval has wordings that training lacks, and is scored once, at the end.
_BASE_: _base_/sma_small.yml

Global:
  epoch_num: 4
  eval_epoch_step: 1000

Metric:
  main_indicator: anls

Train:
  dataset:
    name: ReceiptQuestions
    receipts: {label_file_list: [train_data/wildreceipt/train.txt]}
    rounds: 4
    boxes_ratio: 0.35
    ocr_ratio: 0.15
    transforms:
      - Tokens:
      - BertStates: {model: sentence-transformers/all-MiniLM-L6-v2, token_pieces: 3}
      - SceneNodes: {most_tokens: null, straighten: true}
      - Appearance: {model: timm/resnet18.a1_in1k, size: 320, stages: 2}
      - RecogniserFeatures:
      - Mentions:
      - RoleGraph: {across: 0.04}
      - AnswerSteps: {most_words: 0, most_steps: 16}

Eval:
  dataset:
    name: ReceiptQuestions
    receipts: {label_file_list: [train_data/wildreceipt/val.txt]}
    held_out: true
  loader: {batch_size_per_card: 8}
