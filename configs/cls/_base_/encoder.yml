# The states of a small frozen English encoder, in place of GloVe.
Train:
  dataset:
    transforms:
      - Tokens:
      - BertStates: {model: sentence-transformers/all-MiniLM-L6-v2, window: 256}
      - WordGraph: {window: 3, leave_own_out: true}
      - WordStatistics:
      - TextClassTarget:
