# SMA on TextVQA's validation questions and their OCR words alone, split 4 to 1 by image.
# The fifth part is the test, so it is scored once, at the end. sma_textvqa_full.yml has the whole benchmark.
_BASE_: _base_/sma_small.yml

Global:
  epoch_num: 4
  eval_epoch_step: 1000

Architecture:
  Head: {dropout: 0.2}

Optimizer:
  lr: {learning_rate: 0.001}

Train:
  dataset:
    label_file_list: [train_data/textvqa/TextVQA_0.5.1_val.json]
    ocr_file_list: [train_data/textvqa/val_ocr_tokens.jsonl]
    folds: {count: 5, take: [1, 2, 3, 4]}
    transforms:
      - Tokens:
      - BertStates: {model: sentence-transformers/all-MiniLM-L6-v2}
      - SceneNodes: {most_tokens: 50, most_objects: 12}
      - Mentions:
      - RoleGraph:
      - AnswerSteps: {most_words: 500}
  loader: {keep_samples: true}

Eval:
  dataset:
    label_file_list: [train_data/textvqa/TextVQA_0.5.1_val.json]
    ocr_file_list: [train_data/textvqa/val_ocr_tokens.jsonl]
    folds: {count: 5, take: [0]}
