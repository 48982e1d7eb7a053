format: 1
extends: scans-efficientnet-b7
description: The manuscript paper's AmoebaNet-A, with its Table 2, on your own pages.
image: {size: 224}
train: {model: amoebanet_a, pretrained: false}   # no weights of it are published for torch
