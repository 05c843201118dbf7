format_version: 4
weights_crc32: 1635220341
description:
  inputs:
  - name: mask
    shape: [1, -1]
    dtype: float32
  - name: character_ids
    shape: [1, -1]
    dtype: int64
  - name: word_traits
    shape: [1, -1, 3]
    dtype: int64
  - name: word_places
    shape: [1, 3, -1, -1]
    dtype: float32
  - name: graphs
    shape: [1, 3, -1, -1]
    dtype: float32
  - name: character_nodes
    shape: [1, -1, -1]
    dtype: float32
  - name: word_nodes
    shape: [1, -1, -1]
    dtype: float32
  - name: word_characters
    shape: [1, -1, -1]
    dtype: float32
  outputs:
  - name: emissions
    shape: [1, -1, 33]
    dtype: float32
  - name: transitions
    shape: [1, 34, 34]
    dtype: float32
  about_outputs: '`emissions` and `transitions` for a sentence''s characters. With
    no `graphs` it is a BiLSTM-CRF. A character is its vector from `CharacterVectors`,
    its state from `BertStates`, or both.'
  preprocessing:
  - name: Tokens
    does: '`tokens`, their `token_spans` in the text, and `mask` (N,). A text that
      its file has split stays so.'
    settings: {unit: character}
    resources: []
  - name: CharacterVectors
    does: '`character_ids` (N,), and the table that the head''s embedding starts from.
      The characters are those of the file at `path` or of the BERT `model`, and those
      seen twice in training, which start at random. Unless there is a file, each
      has `dim` numbers.'
    settings: {path: null, dim: 80, model: google-bert/bert-base-chinese}
    resources: [known_characters, character_table]
  - name: LexiconGraphs
    does: '`graphs` (3, N, N) over a sentence''s n characters and m words. Each match
      of two or more characters is a word. `character_nodes` (N, n) and `word_nodes`
      (N, m) put the two kinds in their places among the nodes. `word_characters`
      (m, n) takes the mean over each word''s characters. `word_traits` (m, 3) are
      ids for its length, and for the frequency and the tag that the lexicon gives
      it. `word_places` (3, m, n) marks its first, inner and last characters. `words`
      lists them, for `WordVectors`.'
    settings: {path: train_data/vectors/zh_lexicon.txt}
    resources: [lexicon_words, lexicon_traits]
config:
  Global:
    img_scale: [1024, 512]
    use_gpu: true
  Architecture:
    model_type: ner
    algorithm: CGN
    Head:
      name: CGNHead
      graphs: [containing, transition, lattice]
      width: 200
      heads: 3
      head_width: 30
      word_traits: true
      hint_width: 32
      character_dropout: 0.25
      word_dropout: 0.3
      dropout: 0.2
      graph_dropout: 0.0
  PostProcess: {name: NERPostProcess, piece_characters: 250, entity_bonus: 0}
  Metric: {name: NERMetric}
  Eval:
    dataset:
      transforms:
      - Tokens: {unit: character}
      - CharacterVectors: {path: null, dim: 80, model: google-bert/bert-base-chinese}
      - LexiconGraphs: {path: train_data/vectors/zh_lexicon.txt}
      - TagTargets: {}
resources:
  num_traits: 73
  classes: [CONT, EDU, LOC, NAME, ORG, PRO, RACE, TITLE]
arrays: [known_characters, character_table, lexicon_words, lexicon_traits]
outputs: [emissions, transitions]
