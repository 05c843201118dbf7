# WildReceipt's labelled boxes. Training fetches the data set if its folder is missing.
Global:
  class_path: train_data/wildreceipt/class_list.txt

Train:
  dataset:
    name: SimpleDataSet
    data_dir: train_data/wildreceipt
    label_file_list: [train_data/wildreceipt/train.txt]

Eval:
  dataset:
    name: SimpleDataSet
    data_dir: train_data/wildreceipt
    label_file_list: [train_data/wildreceipt/val.txt]
