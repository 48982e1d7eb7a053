# A number is a constant (0.3), a range ([0.1, 0.5]) or a weighted choice of those
# ({choice: [0, [0.1, 0.5]], weights: [3, 1]}). docs/recipe-reference.md explains every field.
format: 1
description: Old Aramaic letters, incised or raised, on weathered basalt, limestone and sandstone.
seed: 0
outputs: [mask, boxes]
image: {size: 64, channels: 3}
script: {alphabet: old-aramaic}

hand:
  width: [0.09, 0.195]        # in line heights
  swell: [0, 0.3]
  contrast: [0, 0.3]
  jitter: [0.015, 0.06]
  bend: [0, 0.45]
  reshape: [0, 0.8]
  slant: [-12, 26]
  proportion: [0.74, 1.35]

layout:
  margin: {choice: [[0, 0.14], [0.14, 0.32], [0.32, 0.5]], weights: [10, 9, 1]}
  offset: [0.3, 1]
  stretch: [0, 1]             # photographs are stretched to a square before a model sees them
  neighbours: 0.55
  gap: [-0.04, 0.35]
  dividers: 0.12
  lines: 0.3
  line_gap: [0.08, 0.35]
  rules: 0.2

materials:                    # these are built in, so only changes are needed
  basalt: {grain: [0.03, 0.24], roughness: [0.05, 0.42]}

surface:
  material: {basalt: 3, limestone: 1, sandstone: 1}
  relief: {incised: 2, raised: 3}
  max_clutter: 1.1            # keeps a shallow letter from being lost in rough stone
  incised:
    profile: {v: 1, u: 2, flat: 0.5, rounded: 2}
    depth: [0.2, 0.6]         # in stroke widths
    ragged: [0.03, 0.22]
    polish: [-0.4, 0.7]
    tone: {choice: [[-0.3, 0.05], [0.3, 1]], weights: [9, 1]}
  raised:
    profile: {v: 0.5, u: 2, flat: 1, rounded: 3}
    spread: [1, 1.4]
    depth: [0.22, 0.8]
    ragged: [0.02, 0.18]
    polish: [-0.3, 0.6]
    tone: [-0.15, 0.35]
    soil: [-0.35, 0.2]
    soil_warmth: {choice: [0, [0.05, 0.35]]}

damage:
  max_loss: 0.35              # these two bound what damage takes from the labelled letter
  min_depth: 0.2
  erosion: {chance: 0.8, rounding: [0.05, 0.3], wear: [0.1, 0.8]}
  chips: {chance: 0.3, area: [0.01, 0.1], depth: [0.1, 0.55], tone: [-0.12, 0.18]}
  cracks: {chance: 0.12, width: [0.01, 0.035], depth: [0.003, 0.02]}
  accretion: {chance: 0.15, area: [0.03, 0.2], thickness: [0.001, 0.008], tone: [-0.15, 0.35]}
  stains: {chance: 0.4, area: [0.1, 0.5], tone: [-0.25, 0.2], warmth: [-0.05, 0.2]}
  fading: {chance: 0.5, amount: [0.3, 1]}

light:
  azimuth: {choice: [[-100, 100], [-180, 180]], weights: [2, 1]}   # the sun and most lamps stand above the stone
  elevation: [18, 52]
  min_shadow: 0.25
  ambient: [0.08, 0.55]
  shadows: [0.4, 1]
  occlusion: [0.2, 1]
  sheen: {choice: [0, [0.1, 0.8]], weights: [2, 1]}
  falloff: [0, 0.3]

camera:
  view: {roll: [-12, 12], perspective: [0, 0.12], lens: [-0.03, 0.05]}
  focus: {chance: 0.45, blur: [0.004, 0.018], depth_of_field: [0, 1]}
  motion: {chance: 0.1, length: [0.02, 0.07]}
  resolution: {chance: 0.15, pixels: [18, 48]}
  sharpening: {chance: 0.15, radius: [0.008, 0.06], amount: [0.2, 1.2]}
  exposure:
    gain: [0.8, 1.2]
    contrast: [0.8, 1.7]
    shadows: {choice: [0, [-0.4, 0.8]]}
    warmth: [-0.05, 0.08]
    tint: [-0.03, 0.02]
  grain: {chance: 0.6, amount: [0.002, 0.025]}
  compression: {chance: 0.25, quality: [50, 95]}

train:
  model: glyphnet
  samples: 512_000
  batch_size: 192
  several_views: true
