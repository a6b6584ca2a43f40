"""Records unchanged steps of several kinds while other processes use the CPU: shared_cpu.py FOLDER

FOLDER/LOAD gets the traces that were made with LOAD busy processes for each core, for report_steps.sh to read.
"""
import os
import pathlib
import subprocess
import sys

import torch
from torch import nn

LOADS, TRIALS, STEPS = (0, 0.5, 1, 2), 4, 8

torch.manual_seed(0)
torch.set_num_threads(1)
layer = nn.TransformerEncoderLayer(256, 4, 1024, batch_first=True)
model = nn.TransformerEncoder(layer, 4).cuda()
optimizer = torch.optim.SGD(model.parameters(), 1e-4)
tokens, wide = torch.randn(4, 64, 256, device="cuda"), torch.randn(4096, 4096, device="cuda")
graph = torch.cuda.CUDAGraph()
wide @ wide
with torch.cuda.graph(graph):
    wide @ wide


def load(rounds):
    """A fixed amount of work, which takes longer on a shared CPU."""
    return sum(i * i for i in range(rounds * 20000))


def train():
    model(tokens).square().mean().backward()
    optimizer.step()
    optimizer.zero_grad()


def generate():
    with torch.no_grad():
        for _ in range(6):
            model(tokens[:1]).argmax().item()


WORKLOADS = {
    "train": train,
    "generate": generate,
    "loader": lambda: (load(20), train()),
    "hidden-loader": lambda: (load(10), train(), [wide @ wide for _ in range(12)]),
    "some-launches": lambda: (load(10), model.layers[0](tokens).sum().item()),
    "few-launches": lambda: (load(10), (wide @ wide).sum().item()),
    "one-graph": lambda: (load(10), graph.replay(), torch.cuda.synchronize()),
}


def record(step, path):
    schedule = torch.profiler.schedule(wait=0, warmup=1, active=STEPS, repeat=1)
    with torch.profiler.profile(schedule=schedule) as profiler:
        for index in range(1 + STEPS):
            if index > 0:
                profiler.step()
            step()
        torch.cuda.synchronize()
    profiler.export_chrome_trace(str(path))


for step in WORKLOADS.values():
    step()
for share in LOADS:
    folder = pathlib.Path(sys.argv[1], str(share))
    folder.mkdir(parents=True, exist_ok=True)
    count = int(share * len(os.sched_getaffinity(0)))
    neighbours = [subprocess.Popen(["timeout", "120", "sh", "-c", "while :; do :; done"]) for _ in range(count)]
    for trial in range(TRIALS):
        for name, step in WORKLOADS.items():
            record(step, folder / f"torch.{trial}.{name}.json")
    for neighbour in neighbours:
        neighbour.terminate()
        neighbour.wait()
