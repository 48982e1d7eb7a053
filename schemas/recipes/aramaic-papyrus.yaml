format: 1
extends: greek-papyrus
description: Imperial Aramaic, in ink from a chisel-edged rush, on papyrus.
image: {size: 64}
script: {alphabet: imperial-aramaic}

hand:
  width: [0.1, 0.19]
  contrast: [0.3, 0.7]
  pen_angle: [35, 75]         # strokes that run down to the left are thin
  jitter: [0.015, 0.06]
  bend: [0, 0.35]
  slant: [-8, 14]
  proportion: [0.75, 1.3]
  hooks: [0, 0.1]

layout: {margin: [0.02, 0.15], border: [0, 0.25], gap: [0, 0.35], ligatures: 0, lines: 0.2, line_gap: [0.1, 0.5]}
camera:
  focus: {blur: [0.004, 0.018]}
  resolution: {chance: 0.15, pixels: [20, 48]}
train: {samples: 512_000}
