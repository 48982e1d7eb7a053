format: 1
extends: manuscript-scans
description: The manuscript paper's EfficientNet-B7, with its Table 2, on your own pages.
image: {size: 600}
train:
  model: tf_efficientnet_b7
  pretrained: true
  samples: 38_529
  validation_samples: 8256
  epochs: 60
  patience: 10
  batch_size: 64
  optimizer: adam
  learning_rate: 0.001
  half_life: 1_000_000   # so the rate stays as it is
  weight_decay: 0.001
  label_smoothing: 0
