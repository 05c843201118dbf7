# MAF on small encoders: the first layers of MiniLM, and 49 regions from three stages of ResNet-18.
_BASE_: maf.yml

Architecture:
  Backbone: {layers: 1}
  Head: {width: 128}

Train:
  dataset:
    transforms:
      - Tokens:
      - BertStates: {model: sentence-transformers/all-MiniLM-L6-v2, layers: 3, for_backbone: true, token_pieces: 4}
      - PictureRegions: {model: timm/resnet18.a1_in1k, size: 112, stages: 3}
      - TagTargets:
  loader: {keep_samples: true}
