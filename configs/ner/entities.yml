# The shipped CGN, which finds people, organisations and places in Chinese text. `make entity-model` trains it.
# Its classes are Resume's.
_BASE_: _base_/cgn.yml

Global:
  epoch_num: 8

Architecture:
  Head: {hint_width: 32, heads: 3, character_dropout: 0.25, word_dropout: 0.3, dropout: 0.2}

Optimizer:
  lr: {learning_rate: 0.005, warmup_epoch: 0.2}
  lr_scales: {embedding: 0.5}

Train:
  dataset:
    name: MixedDataSet
    parts:
      resume: {name: TaggedSentences, label_file_list: [train_data/resume_ner/train.char.bmes]}
      weibo:
        name: TaggedSentences
        label_file_list: [train_data/weibo_ner/weiboNER_2nd_conll.train]
        class_map: &weibo
          {PER.NAM: NAME, ORG.NAM: ORG, GPE.NAM: LOC, LOC.NAM: LOC, PER.NOM: O, ORG.NOM: O, GPE.NOM: O, LOC.NOM: O}
        ratio_list: 0.5
      generated: {name: GeneratedEntities, lexicon: train_data/vectors/zh_lexicon.txt, count: 100000, ratio: 0.12}
    transforms:
      - Tokens: {unit: character}
      - CharacterVectors: {model: google-bert/bert-base-chinese, dim: 80}
      - LexiconGraphs: {path: train_data/vectors/zh_lexicon.txt}
      - TagTargets:
  loader: {batch_size_per_card: 32, keep_samples: false}

Eval:
  dataset:
    label_file_list: [train_data/resume_ner/dev.char.bmes, train_data/weibo_ner/weiboNER_2nd_conll.dev]
    class_map: *weibo
