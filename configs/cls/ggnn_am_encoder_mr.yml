_BASE_: [ggnn_am_mr.yml, _base_/encoder.yml]
