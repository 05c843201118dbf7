# CGN on Weibo's posts.
_BASE_: _base_/cgn.yml

Architecture:
  Head: {hint_width: 32}

Optimizer:
  lr_scales: {embedding: 0.3}

PostProcess:
  entity_bonus: 0.5

Train:
  dataset:
    label_file_list: [train_data/weibo_ner/weiboNER_2nd_conll.train]

Eval:
  dataset:
    label_file_list: [train_data/weibo_ner/weiboNER_2nd_conll.dev]
