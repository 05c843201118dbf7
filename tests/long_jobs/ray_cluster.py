"""Runs a Ray cluster of two nodes on loopback, prints its address, and stops when its input closes."""

import sys

from ray._private.node import Node
from ray.cluster_utils import Cluster

if __name__ == "__main__":
    # Even with usage reporting off, this process asks cloud metadata addresses and reports that it is off.
    Node.start_api_server = lambda *_, **__: None
    cluster = Cluster()
    for _ in range(2):
        cluster.add_node(num_cpus=1, node_ip_address="127.0.0.1", include_dashboard=False, no_monitor=True)
    print(cluster.address, flush=True)
    sys.stdin.read()
    cluster.shutdown()
