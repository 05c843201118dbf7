# MAF on generated posts, in which only the picture settles an entity's class.
_BASE_: _base_/maf_small.yml

Global:
  epoch_num: 4

# The classes are learned in one epoch. Matching is the slow part, so it gets most of the loss.
Loss:
  crf_weight: 0.2

Optimizer:
  lr: {learning_rate: 0.002}

Train:
  dataset: {name: GeneratedPosts, count: 4000}

Eval:
  dataset: {name: GeneratedPosts, count: 200, first: 100000}
