# GGNN-AM on Ohsumed, with a frozen encoder in place of GloVe.
_BASE_: [ggnn_am_ohsumed.yml, _base_/encoder.yml]
