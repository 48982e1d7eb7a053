"""A plain torch loop on several ranks:  torchrun --nproc-per-node 2 examples/torchrun.py"""

import torch
import torch.distributed as distributed
from torch import nn

from glyphstream.schemas import Recipe
from glyphstream.trainers import StreamDataset

distributed.init_process_group("gloo")
model = nn.parallel.DistributedDataParallel(nn.Sequential(nn.Flatten(), nn.Linear(64 * 64 * 3, 22)))
optimizer = torch.optim.AdamW(model.parameters())

with StreamDataset(Recipe.load("aramaic-stone"), samples=1001, batch_size=50, workers=1) as dataset:
    for epoch in range(2):
        seen = torch.zeros(1001)
        for batch in dataset:
            optimizer.zero_grad()
            nn.functional.cross_entropy(model(batch["image"] / 255), batch["label"]).backward()
            optimizer.step()
            seen[batch["index"]] += 1
        distributed.all_reduce(seen)
        if distributed.get_rank() == 0:
            print(f"epoch {epoch}: {int((seen == 1).sum())} samples seen once")

distributed.destroy_process_group()
