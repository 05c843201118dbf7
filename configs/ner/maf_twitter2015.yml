# MAF on Twitter-2015. Posts whose pictures are missing use their text alone.
_BASE_: _base_/maf.yml

Train:
  dataset:
    label_file_list: [train_data/twitter_mner/twitter2015/train.txt]
    data_dir: train_data/twitter_mner/twitter2015_images

Eval:
  dataset:
    label_file_list: [train_data/twitter_mner/twitter2015/valid.txt]
    data_dir: train_data/twitter_mner/twitter2015_images
