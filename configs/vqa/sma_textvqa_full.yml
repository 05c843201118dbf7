# SMA on all of TextVQA, with its images and Rosetta's OCR. Not run on this data.
_BASE_: _base_/sma.yml

Train:
  dataset:
    label_file_list: [train_data/textvqa/TextVQA_0.5.1_train.json]
    ocr_file_list: [train_data/textvqa/TextVQA_Rosetta_OCR_v0.2_train.json]
    data_dir: train_data/textvqa/train_images

Eval:
  dataset:
    label_file_list: [train_data/textvqa/TextVQA_0.5.1_val.json]
    ocr_file_list: [train_data/textvqa/TextVQA_Rosetta_OCR_v0.2_val.json]
    data_dir: train_data/textvqa/train_images
