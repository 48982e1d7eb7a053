# The set-up of Aioanei et al., "Deep Aramaic" (2024), sections 4.3 and 5. It wants a GPU.
# timm publishes no ImageNet weights for ResNet152V2. Name a file of them in train.weights, or use
# another of the paper's models: --model ResNet50V2, InceptionV3 or EfficientNetV2B0.
format: 1
extends: aramaic-stone-augmented
description: The Deep Aramaic paper's set-up, with ResNet152V2 on 250,000 pictures of 224 px.
image: {size: 224}

train:
  model: ResNet152V2
  pretrained: true
  samples: 225_000
  validation_samples: 25_000
  epochs: 30
  patience: 5                 # the paper stops early on validation accuracy, but gives no number
  batch_size: 32
  optimizer: adam
  learning_rate: 0.001
  half_life: 15
  weight_decay: 1.0e-5
  label_smoothing: 0
  several_views: false
