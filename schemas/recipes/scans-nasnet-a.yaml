format: 1
extends: scans-efficientnet-b7
description: The manuscript paper's NASNet-A, with its Table 2, on your own pages.
image: {size: 331}
train: {model: nasnetalarge}
