_BASE_: [ggnn_am_ohsumed.yml, _base_/encoder.yml]
