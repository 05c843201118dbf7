"""Data sets with no archive that a program may fetch: where to get each, and how to lay it out."""

SOURCES = {
    "funsd": "unpack dataset.zip from https://guillaumejaume.github.io/FUNSD/, for training_data/ and testing_data/",
    "xfund_zh": "save zh.train.json and zh.val.json from https://github.com/doc-analysis/XFUND, without 'zh.'",
    "cord_r": "unpack CORD-r from https://github.com/chongzhangFDU/Token-Path-Prediction-Datasets",
    "sroie": "copy the folders of data/ from https://github.com/zzzDavid/ICDAR-2019-SROIE, for box/, key/ and img/",
    "weibo_ner": "copy weiboNER_2nd_conll.train, .dev and .test from data/ of https://github.com/hltcoe/golden-horse",
    "resume_ner": "copy the three .char.bmes files from ResumeNER/ of https://github.com/jiesutd/LatticeLSTM",
    "msra": "get MSRA's NER corpus from the SIGHAN 2006 bakeoff, and save train and test as .char.bmes columns",
    "ontonotes": "get OntoNotes 4.0 (LDC2011T03), and save its Chinese train, dev and test as .char.bmes columns",
    **dict.fromkeys(
        ("mr", "r8", "ohsumed"),
        "take its texts and split from data/ of https://github.com/yao8839836/text_gcn, "
        "and save train.tsv and test.tsv with a text, a tab and a class on each line",
    ),
    "vectors": "save glove.6B.50d.txt from https://nlp.stanford.edu/projects/glove/ as glove.6B.50d.subset.txt, "
    "jieba/dict.txt from https://github.com/fxsjy/jieba as zh_lexicon.txt, and Chinese character vectors in "
    "word2vec's text form, such as Tencent AI Lab's, as zh_chars.200d.txt",
    "twitter_mner": "copy twitter2015/ and twitter2017/ from data/ of https://github.com/jefferyYu/UMT, and unpack "
    "the pictures that it links to as twitter2015_images/ and twitter2017_images/",
    "textvqa": "save the question files, the Rosetta OCR files and train_images/ from https://textvqa.org/dataset/",
    "stvqa": "register at https://rrc.cvc.uab.es/?ch=11, and unpack train_task_3.json and the images' folders",
}
