# The sections and keys of PaddleOCR 2.10's SDMGR config.
Global:
  use_gpu: True
  epoch_num: 60
  log_smooth_window: 20
  print_batch_step: 50
  save_model_dir: ./output/kie/
  save_epoch_step: 50
  eval_batch_step: [0, 80]
  load_static_weights: False
  cal_metric_during_train: False
  pretrained_model:
  checkpoints:
  save_inference_dir:
  use_visualdl: False
  class_path: &classes ./train_data/wildreceipt/class_list.txt
  infer_img:
  save_res_path:
  img_scale: [1024, 512]
Architecture: {model_type: kie, algorithm: SDMGR, Transform: , Backbone: {name: Kie_backbone}, Head: {name: SDMGRHead}}
Loss: {name: SDMGRLoss}
Optimizer:
  name: Adam
  beta1: 0.9
  beta2: 0.999
  regularizer: {name: L2, factor: 0.00005}
  lr:
    name: Piecewise
    learning_rate: 0.001
    decay_epochs: [60, 80, 100]
    values: [0.001, 0.0001, 0.00001]
    warmup_epoch: 2
PostProcess: {name: None}
Metric: {name: KIEMetric, main_indicator: hmean}
Train:
  dataset:
    name: SimpleDataSet
    data_dir: ./train_data/wildreceipt/
    label_file_list: [./train_data/wildreceipt/wildreceipt_train.txt]
    ratio_list: [1.0]
    transforms:
      - DecodeImage: &decode {img_mode: RGB, channel_first: False}
      - NormalizeImage: &normalize {scale: 1, mean: [123.675, 116.28, 103.53], std: [58.395, 57.12, 57.375], order: hwc}
      - KieLabelEncode: {character_dict_path: ./train_data/wildreceipt/dict.txt, class_path: *classes}
      - KieResize:
      - ToCHWImage:
      - KeepKeys: {keep_keys: [image, relations, texts, points, labels, tag, shape]}
  loader: {shuffle: True, drop_last: False, batch_size_per_card: 4, num_workers: 4}
Eval:
  dataset:
    name: SimpleDataSet
    data_dir: ./train_data/wildreceipt
    label_file_list: [./train_data/wildreceipt/wildreceipt_val.txt]
    transforms:
      - DecodeImage: *decode
      - KieLabelEncode: {character_dict_path: ./train_data/wildreceipt/dict.txt}
      - KieResize:
      - NormalizeImage: *normalize
      - ToCHWImage:
      - KeepKeys: {keep_keys: [image, relations, texts, points, labels, tag, ori_image, ori_boxes, shape]}
  loader: {shuffle: False, drop_last: False, batch_size_per_card: 1, num_workers: 4}
