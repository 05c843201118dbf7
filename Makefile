# Extracting works on any Python from 3.10. The tests export models, and Paddle's converter stops at 3.12.
CAN_TEST = -c 'import sys; sys.exit(not (3, 10, 12) <= sys.version_info < (3, 13))' 2>/dev/null
PYTHON ?= $(or $(firstword $(foreach name,python3 python3.12 python3.11 python3.10,\
	$(shell $(name) $(CAN_TEST) && echo $(name)))),python3)
VENV ?= .venv
GPU_VENV ?= .venv-gpu
BIN = $(VENV)/bin
# Both Paddles read a graph that Paddle 2 exported, and a shipped model holds its weights once.
EXPORT_TO_SHIP = $(GPU_VENV)/bin/ppkie export
# Packing sets the replaced weights aside, where they would ship too. Git has them.
pack = $(BIN)/python tools/pack_model.py output/$(1)/inference ppkie/zoo/$(2) $(3) && rm -rf ppkie/zoo/$(2).old*
PYTEST = OMP_NUM_THREADS=1 $(BIN)/python -m pytest -n 2 --dist loadfile

.PHONY: demo test test-lint test-quick test-js test-slow test-paddle2
.PHONY: receipt-model receipt-ranker form-model category-model entity-model question-model sdmgr-models

demo: $(VENV)/installed-to-extract
	$(BIN)/ppkie prepare-data generated --train 1 --val 1 --output output/demo
	$(BIN)/ppkie extract output/demo/image_files --summary --draw output/demo/drawn
	@echo "The receipts are generated. Their drawings are in output/demo/drawn."

# Installing and type checking each use one core, so other work runs beside them.
test:
	$(MAKE) -j2 $(VENV)/installed test-js
	$(MAKE) -j2 test-lint test-quick

test-lint: $(VENV)/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --no-logo
	$(BIN)/mypy

test-quick: $(VENV)/installed
	$(PYTEST)

# `npx biome check --write` mends the formatting.
test-js: node_modules/installed
	node_modules/.bin/biome check --error-on-warnings
	node_modules/.bin/tsc

# Apart from Ray and VisualDL, these packages serve only as references: for the pretrained encoders, and for entity F1.
test-slow: $(VENV)/installed
	$(BIN)/pip install -q -e ".[ray,visualdl]" torch transformers timm seqeval
	$(PYTEST) -m slow

# The paddlepaddle-gpu that pip installs. Without a card it runs on the CPU.
test-paddle2: $(GPU_VENV)/installed
	$(GPU_VENV)/bin/python -m pytest -m "slow or not slow" tests/engine/test_commands.py tests/test_every_config.py \
		tests/test_deploy.py::test_a_plain_script_runs_every_shipped_model_and_new_exports \
		tests/engine/test_distributed.py::test_a_bad_sample_in_one_process_stops_both_and_is_named
	$(GPU_VENV)/bin/python -m pytest \
		tests/engine/test_distributed.py tests/engine/test_precision.py tests/modeling/test_graphs.py tests/modeling/test_unet.py

# Two models that each lack half of the owners show how sure the last one, which has them all, may be.
# Beside the official split, `prepare-data` writes the shipped model's as shipped_train.txt and shipped_unlabelled/.
SPLIT = train_data/wildreceipt/$(if $(wildcard train_data/wildreceipt/shipped_train.txt),shipped_)
PARTS = Train.dataset.parts
BOXES = '$(PARTS).wildreceipt.label_file_list=[$(SPLIT)train.txt]' 'Eval.dataset.label_file_list=[$(SPLIT)val.txt]'
VALUES = $(BOXES) $(PARTS).photos.folder=$(SPLIT)unlabelled
FOLD_RUNS = output/receipt_fold0 output/receipt_fold1
receipt-model: $(VENV)/installed $(GPU_VENV)/installed
	$(BIN)/ppkie train -c configs/kie/receipt_base.yml -o $(BOXES)
	for fold in 0 1; do \
		others="{count: 2, take: [$$((1 - fold))]}"; run=output/receipt_fold$$fold; \
		$(BIN)/ppkie train -c configs/kie/receipt.yml -o $(VALUES) Global.save_model_dir=$$run \
			"$(PARTS).expenses.folds=$$others" "$(PARTS).photos.folds=$$others" \
			"$(PARTS).strangers.folds=$$others" && \
		$(BIN)/ppkie export -c $$run/config.yml -o Global.checkpoints=$$run/latest || exit 1; \
	done
	$(BIN)/python tools/fit_receipt_ranker.py $(FOLD_RUNS) --output configs/kie/_base_/receipt_ranker.yml
	$(BIN)/ppkie train -c configs/kie/receipt.yml -o $(VALUES)
	$(EXPORT_TO_SHIP) -c configs/kie/receipt.yml -o Global.checkpoints=output/receipt/latest
	$(call pack,receipt,receipt)
	$(BIN)/python tools/fit_history_gain.py $(FOLD_RUNS) --output ppkie/collection/history.yml

# After a change to candidates or features. It needs the two runs that `receipt-model` leaves, and no training.
receipt-ranker: $(VENV)/installed
	$(BIN)/python tools/fit_receipt_ranker.py $(FOLD_RUNS) --output configs/kie/_base_/receipt_ranker.yml --into ppkie/zoo/receipt
	$(BIN)/python tools/fit_history_gain.py $(FOLD_RUNS) --output ppkie/collection/history.yml

form-model: $(VENV)/installed $(GPU_VENV)/installed
	$(BIN)/ppkie train -c configs/kie/form.yml
	$(EXPORT_TO_SHIP) -c configs/kie/form.yml -o Global.checkpoints=output/form/latest
	$(call pack,form,form)

# tools/score_categories.py prints the temperature that fits.
category-model: $(VENV)/installed $(GPU_VENV)/installed
	$(BIN)/ppkie train -c configs/cls/category.yml
	$(EXPORT_TO_SHIP) -c configs/cls/category.yml -o Global.checkpoints=output/category/latest \
		Architecture.Head.temperature=1.2
	$(call pack,category,category)

entity-model: $(VENV)/installed $(GPU_VENV)/installed
	$(BIN)/ppkie train -c configs/ner/entities.yml -o Global.save_model_dir=output/entities_first
	$(BIN)/ppkie train -c configs/ner/entities.yml -o Global.pretrained_model=output/entities_first/latest \
		Global.epoch_num=4 Optimizer.lr.learning_rate=0.0025 Train.dataset.parts.generated.first=100000 \
		Train.dataset.parts.generated.ratio=0.13
	$(EXPORT_TO_SHIP) -c configs/ner/entities.yml -o Global.checkpoints=output/entities/latest
	$(call pack,entities,entities,--half)

question-model: $(VENV)/installed $(GPU_VENV)/installed
	$(BIN)/ppkie train -c configs/vqa/questions.yml -o $(PARTS).photos.folder=$(SPLIT)unlabelled \
		'$(PARTS).wildreceipt.receipts.label_file_list=[$(SPLIT)train.txt]' \
		'Eval.dataset.receipts.label_file_list=[$(SPLIT)val.txt]'
	$(EXPORT_TO_SHIP) -c configs/vqa/questions.yml -o Global.checkpoints=output/questions/latest
	$(call pack,questions,questions,--half)

# Small images teach the U-Net most of what it learns, at a small part of the cost.
SDMGR_SPLIT = 'Train.dataset.label_file_list=[$(SPLIT)train.txt]' 'Eval.dataset.label_file_list=[$(SPLIT)val.txt]'
sdmgr-models: $(VENV)/installed $(GPU_VENV)/installed
	$(BIN)/ppkie train -c configs/kie/sdmgr_novisual.yml -o $(SDMGR_SPLIT)
	$(EXPORT_TO_SHIP) -c configs/kie/sdmgr_novisual.yml -o Global.checkpoints=output/sdmgr_novisual/latest
	$(call pack,sdmgr_novisual,sdmgr)
	$(BIN)/ppkie train -c configs/kie/sdmgr_cpu.yml -o $(SDMGR_SPLIT)
	$(BIN)/ppkie train -c configs/kie/sdmgr.yml -o $(SDMGR_SPLIT) Global.pretrained_model=output/sdmgr_cpu/latest \
		Global.epoch_num=1 Optimizer.lr.learning_rate=0.0005 Optimizer.lr.warmup_epoch=0.1 Train.loader.batch_size_per_card=2
	$(EXPORT_TO_SHIP) -c configs/kie/sdmgr.yml -o Global.checkpoints=output/sdmgr/latest
	$(call pack,sdmgr,sdmgr_unet,--half)

node_modules/installed: package-lock.json
	@command -v npm >/dev/null || { echo "Checking the page's JavaScript needs Node.js and npm." >&2; exit 1; }
	npm ci --ignore-scripts --no-audit --no-fund
	touch $@

$(VENV)/installed-to-extract: setup.py
	test -x $(BIN)/pip || $(PYTHON) -m venv $(VENV)
	$(BIN)/pip install -q -e .
	touch $@

$(VENV)/installed: setup.py
	@test ! -x $(BIN)/python || $(BIN)/python $(CAN_TEST) || \
		{ echo "This needs Python 3.10.12 to 3.12, and $(VENV) has another: remove it, or add VENV=.venv-3.12." >&2; exit 1; }
	@test -x $(BIN)/pip || $(PYTHON) $(CAN_TEST) || \
		{ echo "This needs Python 3.10.12 to 3.12: install one, and add PYTHON=its path if it is not on PATH." >&2; exit 1; }
	test -x $(BIN)/pip || $(PYTHON) -m venv $(VENV)
	$(BIN)/pip install -q -e ".[cpu,serve,dev]"
	touch $@ $(VENV)/installed-to-extract

$(GPU_VENV)/installed: setup.py
	$(PYTHON) -m venv $(GPU_VENV)
	$(GPU_VENV)/bin/pip install -q -e ".[gpu,dev]"
	touch $@
