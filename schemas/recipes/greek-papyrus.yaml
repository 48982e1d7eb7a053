format: 1
description: Ptolemaic Greek, cursive and bookhand, in ink on papyrus.
image: {size: 48, padding: 0.5}   # real crops are small, and their proportions tell iota from tau
script: {alphabet: greek, styles: [cursive, bookhand]}

hand:
  width: {choice: [[0.07, 0.2], [0.2, 0.32]], weights: [3, 1]}
  swell: [0.05, 0.35]
  contrast: [0, 0.35]
  jitter: [0.02, 0.09]
  bend: [0, 0.25]
  reshape: [0, 0.8]
  slant: [-10, 18]
  proportion: [0.62, 1.55]
  hooks: [0, 0.3]

layout:
  margin: [0, 0.08]
  border: [0, 0.38]
  offset: [0.3, 1]
  stretch: [0.8, 1]
  max_stretch: [2, 3.6]
  neighbours: 0.8
  gap: [-0.15, 0.4]
  hang: [0, 0.3]
  ligatures: [0.3, 1]
  lines: 0.1
  line_gap: [0, 0.4]

surface: {material: papyrus, relief: flat}

ink:
  chance: 1
  darkness: {choice: [[0.2, 0.45], [0.45, 0.88]]}
  warmth: [-0.1, 0.2]
  tint: [-0.02, 0.02]
  spread: [0, 0.7]
  uneven: [0, 0.55]
  dry: {choice: [[0, 0.3], [0.3, 0.9]]}

damage:
  max_loss: 0.2
  erosion: {chance: 0.3, rounding: 0, wear: [0.2, 0.9]}
  cracks: {chance: 0.08, width: [0.01, 0.04], depth: [0.002, 0.01]}
  stains: {chance: 0.3, area: [0.1, 0.5], tone: [-0.25, 0.1], warmth: [0, 0.1]}
  fading: {chance: 0.3, amount: [0.1, 0.6]}
  flaking: {chance: 0.45, area: [0.03, 0.3]}
  lacunae: {chance: 0.06, area: [0.01, 0.12], backing: [0.5, 0.95]}

light:
  azimuth: [-180, 180]
  elevation: [40, 80]
  ambient: [0.4, 0.9]
  shadows: [0, 0.5]
  occlusion: [0, 0.4]
  falloff: [0, 0.12]

camera:
  view: {roll: [-9, 9], perspective: [0, 0.08]}
  focus: {chance: 0.5, blur: [0.004, 0.03]}
  resolution: {chance: 0.35, pixels: [14, 36]}
  sharpening: {chance: 0.3, radius: [0.01, 0.1], amount: [0.2, 1.3]}
  exposure: {gain: [0.85, 1.15], contrast: [0.8, 1.4], warmth: [-0.1, 0.08], tint: [-0.02, 0.02]}
  grain: {chance: 0.5, amount: [0.002, 0.02]}
  compression: {chance: 0.3, quality: [50, 95]}

train: {samples: 640_000, several_views: true}
