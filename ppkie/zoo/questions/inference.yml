format_version: 4
weights_crc32: 1808795583
description:
  inputs:
  - name: token_phoc
    shape: [1, -1, 604]
    dtype: float32
  - name: token_mentions
    shape: [1, -1, 7]
    dtype: float32
  - name: token_classes
    shape: [1, -1, 48]
    dtype: float32
  - name: encoded
    shape: [1, -1, 145]
    dtype: float32
  - name: token_boxes
    shape: [1, -1, 4]
    dtype: float32
  - name: object_boxes
    shape: [1, -1, 4]
    dtype: float32
  - name: mask
    shape: [1, -1]
    dtype: float32
  - name: token_mask
    shape: [1, -1]
    dtype: float32
  - name: object_mask
    shape: [1, -1]
    dtype: float32
  - name: previous_words
    shape: [1, -1]
    dtype: int64
  - name: previous_tokens
    shape: [1, -1]
    dtype: int64
  - name: token_grams
    shape: [1, -1, -1]
    dtype: int64
  - name: oo_neighbours
    shape: [1, -1, -1]
    dtype: int64
  - name: oo_edges
    shape: [1, -1, -1, 5]
    dtype: float32
  - name: ot_neighbours
    shape: [1, -1, -1]
    dtype: int64
  - name: ot_edges
    shape: [1, -1, -1, 5]
    dtype: float32
  - name: tt_neighbours
    shape: [1, -1, -1]
    dtype: int64
  - name: tt_edges
    shape: [1, -1, -1, 5]
    dtype: float32
  - name: to_neighbours
    shape: [1, -1, -1]
    dtype: int64
  - name: to_edges
    shape: [1, -1, -1, 5]
    dtype: float32
  outputs:
  - name: word_logits
    shape: [1, 1, 1]
    dtype: float32
  - name: token_logits
    shape: [1, 1, -1]
    dtype: float32
  - name: token_attention
    shape: [1, -1]
    dtype: float32
  - name: object_attention
    shape: [1, -1]
    dtype: float32
  about_outputs: For each step, `word_logits` (B, T, V) and `token_logits` (B, T,
    M), given what the steps before it gave. `token_attention` (B, M) and `object_attention`
    (B, N) are the graph's. A token's word is its vector from `WordVectors`, or without
    that transform the mean of learned vectors for its n-grams.
  preprocessing:
  - name: Tokens
    does: '`tokens`, their `token_spans` in the text, and `mask` (N,). A text that
      its file has split stays so.'
    settings: {unit: word}
    resources: []
  - name: WordMeanings
    does: As `HashedWords`, with what the shipped word pieces know, so that a word
      is like its synonyms. A token also has the meaning of the one before it, and
      whether the page prints it. Nothing is downloaded.
    settings: {dim: 48}
    resources: []
  - name: SceneNodes
    does: The first `most_tokens` OCR tokens (all, if it is empty) and `most_objects`
      objects. Both kinds get `*_mask`, `*_boxes` (N, 4) as shares of the image, and
      `*_bounds` (N, 4) in its pixels. Tokens get `words`, `lines`, `token_phoc` (M,
      604) and hashed `token_grams`. A detector's features become `object_features`.
      With no detector, the objects are blocks of lines and a grid of regions. With
      `straighten`, for documents, the boxes are shares of the text's extent once
      it is turned upright.
    settings: {most_tokens: null, most_objects: 10, straighten: true, hash_buckets: 2048,
      detector_dim: 0}
    resources: []
  - name: ReceiptClasses
    does: '`token_classes` (M, C + 1): each token''s classes by the receipt model,
      and whether it goes on from the last. The classes are kept by name, so that
      a later receipt model with more of them still fits.'
    settings: {}
    resources: [receipt_classes]
  - name: Mentions
    does: '`token_mentions` (M, 2): how well a token fits somewhere in the question,
      and how much of it a word there is. `by_line` adds five columns: how much of
      the token''s line the question names, and that as a share of the most that any
      line has, for its own line, the two above and the one below.'
    settings: {by_line: true}
    resources: []
  - name: RoleGraph
    does: 'For each role `oo`, `ot`, `tt` and `to`: `*_neighbours` (N, K) and `*_edges`
      (N, K, 5), on a signed log scale. `across` scales horizontal distance. Well
      under 1, a price''s nearest tokens are those of its own line.'
    settings: {neighbours: 6, across: 0.04}
    resources: []
  - name: AnswerSteps
    does: '`previous_words` and `previous_tokens` (T,): what each step gave, counted
      from 1, for the next to start from. The vocabulary is the `most_words` commonest
      words of the training answers, and word 0 ends an answer. Training adds `word_targets`
      (T, V), `token_targets` (T, M) and `step_mask` (T,), for the best answer that
      can be spelled. The first step also rewards the other answers'' first words
      by what they are worth.'
    settings: {most_words: 0, most_steps: 20}
    resources: [answer_words]
config:
  Global:
    img_scale: [1024, 512]
    use_gpu: true
  Architecture:
    model_type: vqa
    algorithm: SMA
    Backbone: null
    Head: {name: SMAHead, width: 96, edge_width: 48, layers: 2, heads: 4, edge_attention: true,
      shortcuts: true, dropout: 0.1}
  PostProcess: {name: VQAPostProcess}
  Metric: {name: VQAMetric, main_indicator: anls}
  Eval:
    dataset:
      transforms:
      - Tokens: {unit: word}
      - WordMeanings: {dim: 48}
      - SceneNodes: {most_tokens: null, most_objects: 10, straighten: true, hash_buckets: 2048}
      - ReceiptClasses: {}
      - Mentions: {by_line: true}
      - RoleGraph: {neighbours: 6, across: 0.04}
      - AnswerSteps: {most_words: 0, most_steps: 20}
resources:
  encoder_dim: 145
  hash_buckets: 2048
  detector_dim: 0
  receipt_classes: [Ignore, Store_name_value, Store_name_key, Store_addr_value, Store_addr_key,
    Tel_value, Tel_key, Date_value, Date_key, Time_value, Time_key, Prod_item_value,
    Prod_item_key, Prod_quantity_value, Prod_quantity_key, Prod_price_value, Prod_price_key,
    Subtotal_value, Subtotal_key, Tax_value, Tax_key, Tips_value, Tips_key, Total_value,
    Total_key, Others, Invoice_no_value, Invoice_no_key, Order_no_value, Order_no_key,
    Due_date_value, Due_date_key, Amount_due_value, Amount_due_key, Customer_name_value,
    Customer_name_key, Tax_id_value, Tax_id_key, Iban_value, Iban_key, Customer_addr_value,
    Tax_rate_value, Tax_net_value, Tax_gross_value, Prod_unit_price_value, Prod_discount_value,
    Paid_value]
  class_dim: 48
  mention_dim: 7
  num_answer_words: 1
  most_steps: 20
arrays: [answer_words]
outputs: [word_logits, token_logits, token_attention, object_attention]
