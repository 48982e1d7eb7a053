format: 1
description: Crops of your own pages, degraded on the fly. Give --set scans.folder=PAGES.
kind: scan
image: {size: 128}
outputs: [clean]
degradation: {preset: technique-1}
light: {shadows: 0, occlusion: 0}
train: {samples: 24_000, batch_size: 48}
