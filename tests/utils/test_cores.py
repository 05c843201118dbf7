import os
import subprocess
import sys

import pytest

from ppkie.utils import cores

V1 = "cpu,cpuacct/cpu.cfs_{}_us"


@pytest.mark.parametrize(
    ("groups", "files", "quota"),
    [
        ("0::/", {"cpu.max": "200000 100000\n"}, 2),
        ("0::/", {"cpu.max": "50000 100000\n"}, 1),
        ("0::/", {"cpu.max": "max 100000\n"}, None),
        ("0::/pod/app", {"pod/cpu.max": "250000 100000", "pod/app/cpu.max": "800000 100000"}, 3),
        ("5:memory:/x\n4:cpu,cpuacct:/docker/a1", {V1.format("quota"): "200000", V1.format("period"): "100000"}, 2),
        ("4:cpu,cpuacct:/", {V1.format("quota"): "-1", V1.format("period"): "100000"}, None),
        (None, {}, None),
    ],
)
def test_the_quota_is_read_from_either_version_of_control_groups(tmp_path, groups, files, quota):
    written = {f"sys/fs/cgroup/{name}": text for name, text in files.items()} | {"proc/self/cgroup": groups}
    for name, text in written.items():
        if text:
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text)
    assert cores.cpu_quota(tmp_path) == quota


@pytest.mark.parametrize(("quota", "threads"), [(2, 2), (100, 64), (None, 64)])
def test_threads_are_the_fewer_of_cores_and_quota(monkeypatch, quota, threads):
    monkeypatch.delenv("OMP_NUM_THREADS", raising=False)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(64), raising=False)
    monkeypatch.setattr(cores, "cpu_quota", lambda: quota)
    assert (cores.thread_count(), cores.thread_count(5)) == (threads, 5)


@pytest.mark.parametrize(("stated", "threads"), [({}, 64), ({"OMP_NUM_THREADS": "1"}, 1)])
def test_importing_paddle_leaves_the_number_of_threads_as_it_was(stated, threads):
    program = """
from ppkie.utils import cores
from ppkie.utils.paddle_setup import import_paddle
cores.usable_cores = lambda: 64
import_paddle()
print(cores.thread_count())
"""
    environment = {name: value for name, value in os.environ.items() if "THREADS" not in name} | stated
    assert int(subprocess.check_output([sys.executable, "-c", program], env=environment)) == threads


def test_numpy_and_opencv_start_no_thread_under_a_quota_of_one_core():
    program = """
from ppkie.utils import cores
cores.cpu_quota = lambda: 1
cores.fit_pools_to_quota()
import cv2, numpy, psutil
cv2.GaussianBlur(numpy.ones((900, 900), "f") @ numpy.ones((900, 900), "f"), (9, 9), 0)
print(psutil.Process().num_threads(), cv2.getNumThreads())
"""
    environment = {name: value for name, value in os.environ.items() if "THREADS" not in name}
    assert subprocess.check_output([sys.executable, "-c", program], env=environment).split() == [b"1", b"1"]
