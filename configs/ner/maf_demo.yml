# MAF on generated posts, in which only the picture settles an entity's class.
_BASE_: _base_/maf_small.yml

Global:
  epoch_num: 5

Train:
  dataset: {name: GeneratedPosts, count: 2000}

Eval:
  dataset: {name: GeneratedPosts, count: 200, first: 100000}
