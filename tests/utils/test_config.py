import pytest
from hypothesis import given
from hypothesis import strategies as st

from ppkie.data.datasets import build_dataset
from ppkie.data.imaug import Pipeline
from ppkie.utils.config import dump_yaml, load_config, parse_yaml
from ppkie.utils.errors import PpkieError, UsageError
from ppkie.utils.files import replacing
from ppkie.utils.shipped import SHIPPED_CONFIGS, weights_of_config


@pytest.fixture
def config_file(tmp_path):
    (tmp_path / "base.yml").write_text(
        "Global: {epoch_num: 3, seed: 1}\n"
        "Optimizer: {name: Adam, beta1: 0.5, lr: {name: Cosine, learning_rate: 1e-3}}\n"
        "Train: {dataset: {transforms: [{RandomText: null}, {SpatialRelations: {x_unit: 2}}]}}\n"
    )

    def config_file(text=""):
        (tmp_path / "mine.yml").write_bytes(f"\ufeff_BASE_: base.yml\r\n{text}".encode())
        return tmp_path / "mine.yml"

    return config_file


def test_a_config_inherits_and_overrides(config_file):
    config = load_config(config_file("Global: {epoch_num: 5}"), ["Global.seed=7", "Global.img_scale=[64,32]"])
    assert [config["Global"][key] for key in ("epoch_num", "seed", "img_scale")] == [5, 7, [64, 32]]
    assert config["Optimizer"]["lr"]["learning_rate"] == 0.001
    assert config["Global"]["save_model_dir"] == "output/mine"


def test_another_component_inherits_no_options(config_file):
    assert load_config(config_file("Optimizer: {name: Momentum}"))["Optimizer"] == {"name": "Momentum"}


@pytest.mark.parametrize(
    ("text", "overrides"),
    [
        ("Train: {dataset: {name: SimpleDataSet, label_file_list: FILE}}", []),
        ("", ["Train.dataset={name: SimpleDataSet, label_file_list: FILE}"]),
        ("", ["Train.dataset.name=SimpleDataSet", "Train.dataset.label_file_list=FILE"]),
        ("", ["Train.dataset.label_file_list=FILE", "Train.dataset.name=SimpleDataSet"]),
    ],
)
def test_another_data_set_keeps_the_transforms(receipts, tmp_path, text, overrides):
    text, *overrides = (each.replace("FILE", str(receipts / "val.txt")) for each in (text, *overrides))
    (tmp_path / "own.yml").write_text(f"_BASE_: sdmgr_demo\n{text}", "utf-8")
    dataset = load_config(tmp_path / "own.yml", overrides)["Train"]["dataset"]
    assert dataset["transforms"] == load_config("sdmgr_demo")["Train"]["dataset"]["transforms"]
    assert len(build_dataset(dataset, {}).examples) == 3


def test_a_renamed_data_set_uses_the_keys_that_it_knows_and_still_refuses_a_mistyped_one(tmp_path):
    (tmp_path / "own.yml").write_text("_BASE_: ggnn_am_mr\nTrain: {dataset: {name: GeneratedTexts, count: 20}}")
    assert len(build_dataset(load_config(tmp_path / "own.yml")["Train"]["dataset"], {}).examples) == 18  # its folds
    with pytest.raises(UsageError, match="did you mean 'count'"):
        build_dataset(load_config(tmp_path / "own.yml", ["Train.dataset.cont=3"])["Train"]["dataset"], {})


@pytest.mark.parametrize(
    ("text", "overrides"),
    [("", ["Train.dataset.label_file_list=[mine.tsv]"]), ("Train: {dataset: {label_file_list: [mine.tsv]}}", [])],
)
def test_a_key_that_is_stated_after_the_new_name_is_not_passed_over(tmp_path, text, overrides):
    (tmp_path / "base.yml").write_text("_BASE_: ggnn_am_mr\nTrain: {dataset: {name: GeneratedTexts, count: 2}}")
    (tmp_path / "own.yml").write_text(f"_BASE_: base.yml\n{text}")
    with pytest.raises(UsageError, match="label_file_list"):
        build_dataset(load_config(tmp_path / "own.yml", overrides)["Train"]["dataset"], {})


@pytest.mark.parametrize("steps", ["[{RandomText: null}, {SpatialRelations: {}}]", "[RandomText, SpatialRelations]"])
def test_an_empty_value_drops_a_transform(config_file, steps):
    overrides = [f"Train.dataset.transforms={steps}", "Train.dataset.transforms.RandomText="]
    config = load_config(config_file(), [*overrides, "Train.dataset.transforms.SpatialRelations.x_unit=3"])
    assert config["Train"]["dataset"]["transforms"] == [{"SpatialRelations": {"x_unit": 3}}]


@pytest.mark.parametrize(
    "text", ["Global: {use_wandb: false, kie_det_model_dir: }", "Global: {use_wandb: false}\nwandb: {project: a}"]
)
def test_what_ppkie_lacks_passes_while_it_is_off(config_file, text):
    assert load_config(config_file(text)) == load_config(config_file())


def test_an_override_reaches_a_transform_by_name(config_file):
    config = load_config(config_file(), ["Train.dataset.transforms.RandomText.misread=0.5"])
    assert Pipeline(config["Train"]["dataset"]["transforms"], {}).steps[0].misread == 0.5


@pytest.mark.parametrize(
    ("override", "message"),
    [
        ("Global.epoch_nun=3", "did you mean 'epoch_num'"),
        ("Golbal.epoch_num=3", "did you mean 'Global'"),
        ("Train.datset.name=x", "did you mean 'dataset'"),
        ("Train.dataset.transforms.RandomTxt.misread=1", "did you mean 'RandomText'"),
        ("Train.dataset.transforms.RandomTxt=", "did you mean 'RandomText'"),
        ("Train.dataset.transforms.0=", "by its name"),
        ("Global.use_wandb=true", "does not log to Weights & Biases.*use_visualdl"),
        ("wandb.project=mine", "does not log to Weights & Biases"),
        ("Global.kie_rec_model_dir=rec", "paddle2onnx.*ocr_model_dir"),
        ("Architecture.Backbone.checkpoints=best", "Global.checkpoints=PREFIX"),
        ("Global.epoch_num=three", "must be int"),
        ("Global.epoch_num=0", "1 or more"),
        ("Global.epoch_num", "Section.key=value"),
    ],
)
def test_a_wrong_override_is_explained(config_file, override, message):
    with pytest.raises(UsageError, match=message):
        load_config(config_file(), [override])


@pytest.mark.parametrize(
    ("spec", "message"), [("RandomTxt", "did you mean 'RandomText'"), ({"RandomText": {"misred": 1}}, "'misread'")]
)
def test_a_mistyped_component_is_explained(spec, message):
    with pytest.raises(UsageError, match=message):
        Pipeline([spec], {})


def test_a_config_runs_no_code(config_file, tmp_path):
    with pytest.raises(UsageError, match=r"mine.yml:2: not valid YAML"):
        load_config(config_file(f"Global: !!python/object/apply:os.mkdir ['{tmp_path}/made']"))
    assert not (tmp_path / "made").exists()


def test_circular_bases_and_exploding_anchors_are_refused(tmp_path):
    (tmp_path / "loop.yml").write_text("_BASE_: loop.yml")
    with pytest.raises(UsageError, match="lead back"):
        load_config(tmp_path / "loop.yml")
    levels = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]" for n in range(1, 10)]
    with pytest.raises(PpkieError, match="values in a config"):
        parse_yaml("\n".join(["a0: &a0 [1]", *levels]), "wide.yml")


@given(st.lists(st.text() | st.sampled_from(["1e5", "no", "null", "1:30", "007"]) | st.floats(allow_nan=False)))
def test_dumped_values_come_back_unchanged(values):
    assert parse_yaml(dump_yaml({"values": values}), "dump") == {"values": values}


def test_a_failed_write_keeps_the_old_file(tmp_path):
    (tmp_path / "out.txt").write_text("old")
    with pytest.raises(KeyboardInterrupt), replacing(tmp_path / "out.txt") as temporary:
        temporary.write_text("half")
        raise KeyboardInterrupt
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_a_shipped_config_is_found_from_any_folder_unless_a_file_has_its_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "own.yml").write_text("_BASE_: sdmgr_demo\nGlobal: {seed: 3}")
    for name in ("sdmgr_demo", "configs/kie/sdmgr_demo.yml", "configs\\kie\\sdmgr_demo.yml", "own.yml"):
        assert load_config(name)["Train"]["dataset"]["name"] == "GeneratedReceipts"
    with pytest.raises(UsageError, match="did you mean 'sdmgr_demo'"):
        load_config("configs/kie/sdmgr_dmeo.yml")
    (tmp_path / "configs" / "kie").mkdir(parents=True)
    (tmp_path / "configs" / "kie" / "sdmgr_demo.yml").write_text("Global: {seed: 4}")
    assert load_config("configs/kie/sdmgr_demo.yml")["Global"]["seed"] == 4


def test_only_a_shipped_config_has_shipped_weights(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    name, own = "configs/ner/entities.yml", tmp_path / "configs" / "ner" / "entities.yml"
    assert weights_of_config("entities") == weights_of_config(name) == "ppkie/zoo/entities"
    own.parent.mkdir(parents=True)
    own.write_text((SHIPPED_CONFIGS / "ner" / own.name).read_text("utf-8"), "utf-8", newline="\r\n")
    assert weights_of_config(name) == "ppkie/zoo/entities"
    own.write_text("_BASE_: cgn_resume")
    assert weights_of_config(name) is weights_of_config("cgn_resume") is None
