"""Where the public data sets are: the files that a program may fetch, and what a person must get."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

_GITHUB = "https://raw.githubusercontent.com"
_TEXT_GCN = f"{_GITHUB}/yao8839836/text_gcn/5fa0c35dbe09453a8f724c3f3eb8b6f172deb18c/data"
_UMT = f"{_GITHUB}/jefferyYu/UMT/f2e9574abb8f557b1a364692e0bef059512c31de/data"
_WEIBO = f"{_GITHUB}/hltcoe/golden-horse/master/data"
_RESUME = f"{_GITHUB}/jiesutd/LatticeLSTM/master/ResumeNER"


@dataclass(frozen=True)
class Download:
    """A file, or with `member`, a file or folder in a zip archive. `sha256` is that of the download.

    A `table` of texts and classes is rewritten as TSV, and `sha256` is that of the result. Its classes stand before
    each text, or at `labels_url`.
    """

    url: str
    sha256: str
    member: str | None = None
    form: Literal["file", "table"] = "file"
    labels_url: str | None = None


@dataclass(frozen=True)
class Source:
    """`files` are by their path in the set's folder. `by_hand` says how to get what they leave out.

    `from_bert` names files of character vectors, each with the BERT that it is made from and its width. A BERT is a
    large download, so such a file is made only when a config reads it.
    """

    files: Mapping[str, Download] = field(default_factory=dict)
    by_hand: str = ""
    terms: str = ""
    from_bert: Mapping[str, tuple[str, int]] = field(default_factory=dict)


def _files(address: str, checksums: Mapping[str, str]) -> dict[str, Download]:
    return {name: Download(f"{address}/{name}", sha256) for name, sha256 in checksums.items()}


def _mr(split: str, sha256: str) -> Download:
    texts, labels = (f"{_TEXT_GCN}/mr/{kind}_{split}.txt" for kind in ("text", "label"))
    return Download(texts, sha256, form="table", labels_url=labels)


def _r8(split: str, sha256: str) -> Download:
    return Download(f"{_TEXT_GCN}/R8/{split}.txt", sha256, form="table")


def _funsd(split: str) -> Download:
    sha256 = "c31735649e4f441bcbb4fd0f379574f7520b42286e80b01d80b445649d54761f"
    return Download("https://guillaumejaume.github.io/FUNSD/dataset.zip", sha256, f"dataset/{split}")


SOURCES = {
    "funsd": Source(
        {split: _funsd(split) for split in ("training_data", "testing_data")},
        terms="Jaume et al. 2019; for non-commercial research and education",
    ),
    "xfund_zh": Source(
        by_hand="save zh.train.json and zh.val.json from https://github.com/doc-analysis/XFUND, without 'zh.'"
    ),
    "cord_r": Source(by_hand="unpack CORD-r from https://github.com/chongzhangFDU/Token-Path-Prediction-Datasets"),
    "sroie": Source(
        by_hand="copy the folders of data/ from https://github.com/zzzDavid/ICDAR-2019-SROIE, for box/, key/ and img/"
    ),
    "weibo_ner": Source(
        _files(
            _WEIBO,
            {
                "weiboNER_2nd_conll.train": "4e8954c54ab33b0afc9a8abb85715c47422645cc6d1b49fdb24540f4a427e997",
                "weiboNER_2nd_conll.dev": "e72730d83aac680505280b6301c879b3ba470d29ac308979d48cdc58ee4907cc",
                "weiboNER_2nd_conll.test": "faaf6c0ebde5348b935cfd5c89f0f22c9e0779d60667d8b5efbc647b6707d50e",
            },
        ),
        terms="Peng and Dredze 2015, revised by He and Sun; CC BY-SA 3.0",
    ),
    "resume_ner": Source(
        _files(
            _RESUME,
            {
                "train.char.bmes": "93b9bb0be5dd4730121587f9dc1378de3fbbe55cba1c575edec271f822c27be7",
                "dev.char.bmes": "1b0d67153e6e8543e9444936ed1b107bd843078c282533898085e1a9aa293952",
                "test.char.bmes": "c4a9f42622819a4b59f66e184d446ebfa89b2f1dbba06e11d70675e59fe7e79b",
            },
        ),
        terms="Zhang and Yang 2018; no licence stated",
    ),
    "msra": Source(
        by_hand="get MSRA's NER corpus from the SIGHAN 2006 bakeoff, and save train and test as .char.bmes columns"
    ),
    "ontonotes": Source(
        by_hand="get OntoNotes 4.0 (LDC2011T03), and save its Chinese train, dev and test as .char.bmes columns"
    ),
    "mr": Source(
        {
            "train.tsv": _mr("train", "cff79656abb5fdb6d50b9e030fe46f37505e2dd595c6d031e93e12efb6cd3a81"),
            "test.tsv": _mr("test", "4c9a9963c357dffc6127a7f84cc6deb32720f434aa17d48fc25c06aa51dbad75"),
        },
        terms="Pang and Lee 2005; for research",
    ),
    "r8": Source(
        {
            "train.tsv": _r8("train", "02862e3b072c68f7aed4c3f3697fea81b1472b3e1fa903e064de8bb59d448456"),
            "test.tsv": _r8("test", "4b9181a7ef49ab22dfc213102551afc0a6b30833a2c4486e7dbe886818c1fdcb"),
        },
        terms="Reuters-21578; for research",
    ),
    "ohsumed": Source(
        by_hand="take its texts and split from data/ of https://github.com/yao8839836/text_gcn, "
        "and save train.tsv and test.tsv with a text, a tab and a class on each line"
    ),
    "vectors": Source(
        {
            "zh_lexicon.txt": Download(
                f"{_GITHUB}/fxsjy/jieba/v0.42.1/jieba/dict.txt",
                "7197c3211ddd98962b036cdf40324d1ea2bfaa12bd028e68faa70111a88e12a8",
            ),
            "glove.6B.50d.subset.txt": Download(
                "https://downloads.cs.stanford.edu/nlp/data/glove.6B.zip",
                "617afb2fe6cbd085c235baf7a465b96f4112bd7f7ccb2b2cbd649fed9cbcf2fb",
                "glove.6B.50d.txt",
            ),
        },
        terms="jieba, MIT; GloVe by Pennington et al. 2014, PDDL; Google's Chinese BERT, Apache-2.0",
        from_bert={"zh_chars.200d.txt": ("google-bert/bert-base-chinese", 200)},
    ),
    "twitter_mner": Source(
        _files(
            _UMT,
            {
                "twitter2015/train.txt": "a6246e37aa1c8acd738747fa8257e01775f2a1cc0d4f36f82f9d41d6246ad6fa",
                "twitter2015/valid.txt": "9dcc7f9df7331de3c9cdf67a3450e041c41c6254b5e43925c576e2dfaaabe2ad",
                "twitter2015/test.txt": "edb2665b89bfe58bca06a2c10b9b31cbfa95456135b6a4cbf55c872e48d9b8f9",
                "twitter2017/train.txt": "801e149e8635b19d66b4ec1212c329be340ada501b35c5fa55455fb6f53633be",
                "twitter2017/valid.txt": "41b5db90cb32059c14c2c3ccd50845fb77f1e3d3e4f7d0c210a61bc507d8a73e",
                "twitter2017/test.txt": "a7d9e172ae85bd3e35276eb2b01ce223321bdc92a47b234e24305d72e7a05243",
            },
        ),
        "unpack the pictures that https://github.com/jefferyYu/UMT links to as twitter2015_images/ and "
        "twitter2017_images/",
        "Zhang et al. 2018 and Lu et al. 2018; no licence stated",
    ),
    "textvqa": Source(
        _files(
            "https://dl.fbaipublicfiles.com/textvqa/data",
            {"TextVQA_0.5.1_val.json": "4ceb5aadc1a41719d0a3e4dfdf06838bcfee1db569a9a65ee67d31c99893081d"},
        ),
        "save the training questions, the Rosetta OCR files and train_images/ from https://textvqa.org/dataset/",
        "Singh et al. 2019; CC BY 4.0",
    ),
    "stvqa": Source(
        by_hand="register at https://rrc.cvc.uab.es/?ch=11, and unpack train_task_3.json and the images' folders"
    ),
}
