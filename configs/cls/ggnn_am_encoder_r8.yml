_BASE_: [ggnn_am_r8.yml, _base_/encoder.yml]
