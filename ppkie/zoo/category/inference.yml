format_version: 4
weights_crc32: 2716390851
description:
  inputs:
  - name: edges
    shape: [1, -1, -1]
    dtype: float32
  - name: mask
    shape: [1, -1]
    dtype: float32
  - name: word_classes
    shape: [1, -1, 18]
    dtype: float32
  - name: word_statistics
    shape: [1, -1, 4]
    dtype: float32
  - name: knowledge
    shape: [1, -1, 58]
    dtype: float32
  - name: evidence
    shape: [1, -1, 4, 18]
    dtype: float32
  outputs:
  - name: logits
    shape: [1, 18]
    dtype: float32
  about_outputs: '`logits` (B, C). Without `attention`, a word''s edges are weighted
    by their PMI. A word is the sum of its projected vector from `WordVectors`, its
    projected state from `BertStates`, and with `learned_words` a vector of its own.
    `TradeEvidence` adds its meaning and what is listed of it. In training, each word
    loses all that is known of its classes with the chance `evidence_dropout`, as
    a new text''s words often do. The logits are divided by `temperature`, which calibrates
    a trained model.'
  preprocessing:
  - name: WordGraph
    does: '`edges` (N, N): the PMI of two words that share a window in this text,
      where it is positive, and else 0. PMI is log(windows with both * all windows
      / (windows with one * windows with the other)), in the training texts. With
      `leave_own_out`, a training text''s own windows do not count towards its edges.
      Otherwise every pair in it has been seen, unlike in a new text, and the model
      trains on denser graphs than it will meet. `words` lists the nodes, `word_ids`
      (N,) numbers those seen in `least_texts` training texts, and `mask` (N,) is
      over nodes. `encoded`, if there is one for the tokens, becomes the mean for
      each node. A `printed` text needs no `Tokens`: its nodes are its first words,
      without numbers, signs and accents. The model stays small with `least_windows`
      above 1: it forgets rarer pairs, and words that are not in `least_texts`.'
    settings: {window: 3, leave_own_out: true, least_texts: 4, printed: true, least_windows: 8,
      num_words: 17199}
    resources: [graph_words, word_counts, pair_counts]
  - name: WordStatistics
    does: 'For the `words` of `WordGraph`: `word_classes` (N, C), how much more than
      usual a word''s training texts have each class, and `word_statistics` (N, 4):
      its count here, its first place, its texts'' number and their agreement. A training
      text is left out of its own counts, or each rare word would give its class away.
      `printed` must be as in `WordGraph`. A word that is in fewer than `least_texts`
      is forgotten.'
    settings: {printed: true, least_texts: 2}
    resources: [classes, counted_words, counted_classes, class_counts]
  - name: TradeEvidence
    does: 'For the `words` of a `printed` `WordGraph`: `evidence` (N, 4, C), the categories
      of the listed sellers, goods, notes and brands that start in a word, and `knowledge`
      (N, K): its meaning, its place, and how good those finds are. Spaces do not
      count in a search, since OCR loses them and compounds have none.'
    settings: {}
    resources: [classes, trade_keys, trade_table]
config:
  Global:
    img_scale: [1024, 512]
    use_gpu: true
  Architecture:
    model_type: cls
    algorithm: GGNN-AM
    Head:
      name: GGNNHead
      learned_words: false
      width: 48
      steps: 2
      attention: true
      kernel_sizes: [1, 2]
      filters: 32
      input_dropout: 0.2
      dropout: 0.3
      evidence_dropout: 0.2
      temperature: 1.2
  PostProcess: {name: CLSPostProcess, piece_characters: 5000}
  Metric: {name: ClsMetric}
  Eval:
    dataset:
      transforms:
      - WordGraph: {window: 3, leave_own_out: true, least_texts: 4, printed: true,
          least_windows: 8}
      - WordStatistics: {printed: true, least_texts: 2}
      - TradeEvidence: {}
      - TextClassTarget: {}
resources:
  classes: [clothing, equipment, fees, fuel, groceries, health, leisure, lodging,
    meals, office, other, parking, postage, services, software, telecom, transport,
    utilities]
  num_words: 17199
  counted_classes: [clothing, equipment, fees, fuel, groceries, health, leisure, lodging,
    meals, office, other, parking, postage, services, software, telecom, transport,
    utilities]
  knowledge_dim: 58
arrays: [graph_words, word_counts, pair_counts, counted_words, class_counts, trade_keys,
  trade_table]
outputs: [logits]
