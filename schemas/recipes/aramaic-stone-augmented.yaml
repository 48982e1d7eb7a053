# The augmentations are those of section 4.1.4 of Aioanei et al., "Deep Aramaic", PLoS ONE 19(4),
# 2024. The paper gives no strengths, so these are ours.
format: 1
extends: aramaic-stone
description: aramaic-stone, then the augmentations of the Deep Aramaic paper.

augment:
  # Rotation, skew, zoom, a shifted crop and another perspective.
  - name: Affine
    args: {rotate: [-10, 10], shear: [-6, 6], scale: [0.88, 1.06], translate_percent: [-0.04, 0.04],
           border_mode: 1, p: 0.7}
  - name: Perspective
    args: {scale: [0.01, 0.04], border_mode: 1, p: 0.3}
  # The paper also mirrors letters, which turns some into others. Raise p to do as it does.
  - name: HorizontalFlip
    args: {p: 0}
  # Edge deformations.
  - name: OneOf
    args: {p: 0.3}
    transforms:
      - {name: GridDistortion, args: {num_steps: 4, distort_limit: 0.15, border_mode: 1}}
      - {name: ElasticTransform, args: {alpha: 30, sigma: 6, border_mode: 1}}
  # Brightness, contrast, saturation and hue.
  - name: ColorJitter
    args: {brightness: 0.2, contrast: 0.2, saturation: 0.3, hue: 0.03, p: 0.7}
  # Noise, speckles and blotches.
  - name: OneOf
    args: {p: 0.4}
    transforms:
      - {name: GaussNoise, args: {std_range: [0.01, 0.04]}}
      - {name: SaltAndPepper, args: {amount: [0.002, 0.01]}}
      - {name: PlasmaShadow, args: {shadow_intensity_range: [0.1, 0.4]}}
  - name: GaussianBlur
    args: {sigma_limit: [0.3, 1], p: 0.25}
