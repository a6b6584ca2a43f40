"""Steps that wait for the CPU and launch only a graph, so the trace cannot show the host's speed: one_graph.py OUTPUT WORK"""
import sys

import torch

x = torch.randn(2048, 2048, device="cuda")
x @ x
graph = torch.cuda.CUDAGraph()
with torch.cuda.graph(graph):
    x @ x
with torch.profiler.profile() as profiler:
    for _ in range(8):
        with torch.profiler.record_function("step"):
            sum(i * i for i in range(int(sys.argv[2]) * 200000))
            graph.replay()
            torch.cuda.synchronize()
profiler.export_chrome_trace(sys.argv[1])
