# MAF on Twitter-2017. Posts whose pictures are missing use their text alone.
_BASE_: _base_/maf.yml

Train:
  dataset:
    label_file_list: [train_data/twitter_mner/twitter2017/train.txt]
    data_dir: train_data/twitter_mner/twitter2017_images

Eval:
  dataset:
    label_file_list: [train_data/twitter_mner/twitter2017/valid.txt]
    data_dir: train_data/twitter_mner/twitter2017_images
