# GGNN-AM on MR, with a frozen encoder in place of GloVe.
_BASE_: [ggnn_am_mr.yml, _base_/encoder.yml]
