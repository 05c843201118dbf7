# CGN on Weibo's posts.
_BASE_: _base_/cgn.yml

Train:
  dataset:
    label_file_list: [train_data/weibo_ner/weiboNER_2nd_conll.train]

Eval:
  dataset:
    label_file_list: [train_data/weibo_ner/weiboNER_2nd_conll.dev]
