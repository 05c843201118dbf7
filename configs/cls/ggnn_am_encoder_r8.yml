# GGNN-AM on R8, with a frozen encoder in place of GloVe.
_BASE_: [ggnn_am_r8.yml, _base_/encoder.yml]
