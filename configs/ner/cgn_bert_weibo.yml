# CGN on Weibo's posts, with a frozen BERT as the character encoder.
_BASE_: cgn_weibo.yml

Global:
  epoch_num: 8

Architecture:
  Head: {character_dropout: 0.3, hint_width: 0}

Optimizer:
  lr: {learning_rate: 0.002}
  lr_scales:

PostProcess:
  entity_bonus: 0

Train:
  dataset:
    transforms:
      - Tokens: {unit: character}
      - BertStates: {model: google-bert/bert-base-chinese}
      - LexiconGraphs: {path: train_data/vectors/zh_lexicon.txt}
      - TagTargets:
