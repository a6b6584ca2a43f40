"""Six steps of a compiled model under PyTorch's profiler: compiled.py TRACE [changed]

The change adds a small kernel, which renumbers the others, and gives the layer norm four times the rows.
"""
import sys

import torch
import torch.nn.functional as F

changed = "changed" in sys.argv
x, w = torch.randn(8192, 4096, device="cuda"), torch.randn(4096, 64, device="cuda")
rows = torch.randn(65536 if changed else 16384, 4096, device="cuda")


@torch.compile
def step(x, w, rows):
    scores = F.softmax(x @ (w.cos() if changed else w) @ w.T, -1)
    return F.layer_norm(rows + scores[0], (4096,)), F.gelu(scores @ w)


step(x, w, rows)
with torch.profiler.profile(schedule=torch.profiler.schedule(wait=0, warmup=1, active=6, repeat=1)) as profiler:
    for _ in range(7):
        step(x, w, rows)
        torch.cuda.synchronize()
        profiler.step()
profiler.export_chrome_trace(sys.argv[1])
