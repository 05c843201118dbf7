import re
from pathlib import Path

from setuptools import find_namespace_packages, setup

HERE = Path(__file__).parent
BENCHMARKS = ["psutil>=5.9"]
TOKENIZERS = ["tokenizers>=0.15"]  # for an encoder whose pieces are not BERT's, such as XLM-RoBERTa
TRAINING = ["faker>=30", "huggingface_hub", "matplotlib>=3.7", "onnx>=1.16", "safetensors", "setuptools"]
TRAINING += [*BENCHMARKS, *TOKENIZERS]
# Every folder is a package, with Python in it or not, and every file in one is shipped.
PACKAGES = find_namespace_packages(include=["ppkie", "ppkie.*"], exclude=["*.__pycache__"])
CONFIGS = ["ppkie.configs", *(f"ppkie.configs.{name}" for name in find_namespace_packages("configs"))]

setup(
    name="ppkie",
    version=re.findall(r'__version__ = "(.+)"', (HERE / "ppkie" / "__init__.py").read_text("utf-8"))[0],
    description="Key information extraction on PaddlePaddle: checked, typed data from photos of receipts and forms",
    long_description=(HERE / "README.md").read_text("utf-8"),
    long_description_content_type="text/markdown",
    license="Apache-2.0",
    python_requires=">=3.10.12",  # the first with tarfile's extraction filters
    packages=[*PACKAGES, *CONFIGS],
    package_dir={"ppkie.configs": "configs"},
    package_data={"": ["*"]},
    entry_points={"console_scripts": ["ppkie = ppkie.__main__:run"]},
    install_requires=[
        "babel>=2.19",  # the first that knows of Bulgaria's euro
        "compressed-rtf>=1.0.7",
        "cssselect2>=0.8",
        "defusedxml>=0.7",
        "filelock>=3.12",
        "numpy>=1.26",
        "olefile>=0.47",
        "onnxruntime>=1.20",
        "opencv-python-headless>=4.9",
        "openpyxl>=3.1",
        "phonenumberslite>=8.13",  # phonenumbers without its tables of towns and carriers
        "pillow>=11.3",  # the first that reads AVIF; older ones also swap a rotated TIFF's size
        "pillow-heif>=1.8",  # the first whose wheels have libheif 1.23.4, which mends CVE-2026-84383
        "pyahocorasick>=2.1",
        "pyclipper>=1.3",
        "pypdf>=5",  # PDFium does not tell which layer an annotation is in
        "pypdfium2>=5",
        "python-bidi>=0.6",
        "python-stdnum>=1.20",
        "pyyaml>=6",
        "rapidfuzz>=3",
        "rapidocr~=3.10.0",  # for the PP-OCR models in it, which are what ours trained on
        "tinycss2>=1.4",
        "tinyhtml5~=2.0",  # reading/mail_text/parsing.py watches its stack of open elements
        "tqdm>=4.66",
        "webencodings>=0.5.1",
    ],
    # The two Paddle packages overwrite each other, so install one of `cpu` and `gpu`.
    extras_require={
        # Each is left out where it has no wheel, and the command that needs it then says which Python has one.
        "cpu": [
            "paddlepaddle~=3.3.1; python_version < '3.14' and platform_machine != 'aarch64'",
            "paddlepaddle>=3.2.2,<3.4; python_version < '3.14' and platform_machine == 'aarch64'",
            "paddle2onnx~=2.1.0; python_version < '3.13'",
            *TRAINING,
        ],
        "gpu": [
            "paddlepaddle-gpu==2.6.2",
            "paddle2onnx~=1.3.1",
            "onnx<1.18",
            "numpy<2",
            "opencv-python-headless<4.12",
            *TRAINING,
        ],
        "serve": ["fastapi>=0.115", "pydantic>=2", "python-multipart>=0.0.18", "uvicorn>=0.30"],
        "ray": ["ray[data]>=2.50"],
        "tokenizers": TOKENIZERS,
        "visualdl": ["visualdl>=2.5.3"],
        "benchmark": BENCHMARKS,
        "dev": [
            "axe-playwright-python",
            "httpx",
            "hypothesis",
            "import-linter~=2.3",
            "jsonschema",
            "mypy",
            "playwright",
            "pytest",
            "pytest-xdist",
            "ruff",
            "types-defusedxml",
            "types-openpyxl",
            "types-psutil",
            "types-PyYAML",
            "types-tqdm",
        ],
    },
)
