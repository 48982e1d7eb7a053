format: 1
description: Cursive cuneiform signs, pressed wedge by wedge into worn clay, among their neighbours.
image: {size: 64, padding: 0.3}
script:
  alphabet: cuneiform
  fallback: [Noto Sans Cuneiform]   # for any other sign that `characters` lists
  font_forms: wedges

hand:
  width: [0.42, 0.85]         # of a wedge's head
  swell: [0.05, 0.25]
  jitter: [0.02, 0.1]
  reshape: [0.2, 1]
  bend: [0, 0.2]
  slant: {choice: [[-8, 10], [-24, 0]], weights: [5, 2]}
  proportion: [0.72, 1.4]

stylus:
  angle: [-18, 14]
  tilt: [-0.05, 0.4]
  head: [0.2, 0.75]
  tail: [0.9, 1.28]
  rise: [-14, 5]
  uprights: [0.85, 1.3]
  scatter: [0.01, 0.05]

layout:
  margin: [0, 0.06]
  border: [0, 0.25]
  offset: [0.2, 1]
  stretch: [0.85, 1]
  max_stretch: 3
  neighbours: 0.75
  gap: [-0.25, 0.15]
  hang: 0
  lines: 0.5
  line_gap: [-0.15, 0.2]
  rules: 0.35

materials:
  clay:
    lightness: [0.28, 0.66]
    warmth: [0, 0.4]
    tint: [-0.04, 0.04]
    mottle: {choice: [[0.01, 0.05], [0.05, 0.14]], weights: [4, 1]}
    grain: {choice: [[0.005, 0.04], [0.04, 0.18]], weights: [3, 1]}
    specks: {choice: [0, [0.1, 0.6]], weights: [3, 1]}
    pits: [0, 0.4]
    roughness: {choice: [[0.01, 0.1], [0.1, 0.35]], weights: [3, 1]}
    lumps: [0.01, 0.12]
    waviness: [0.03, 0.22]

surface:
  material: clay
  max_clutter: 0.8
  incised:
    depth: [0.23, 0.58]       # in widths of a head
    tone: {choice: [[-0.25, 0.05], [-0.55, -0.2], [0.1, 0.5]], weights: [10, 3, 1]}

clay:
  softness: [0.1, 0.9]
  lips: [0, 0.22]
  squeeze: [0, 0.45]
  hollow: [0, 0.2]
  sag: {choice: [0, [0.2, 1.5]]}
  curve: [0, 0.3]

damage:
  max_loss: 0.3
  erosion: {chance: 0.5, rounding: [0.01, 0.06], wear: [0.05, 0.5]}
  chips: {chance: 0.15, area: [0.01, 0.08], depth: [0.05, 0.3], tone: [-0.1, 0.15]}
  cracks: {chance: 0.12, width: [0.008, 0.03], depth: [0.003, 0.015]}
  accretion: {chance: 0.1, area: [0.03, 0.2], thickness: [0.001, 0.005], tone: [-0.4, 0.35]}
  stains: {chance: 0.3, area: [0.1, 0.4], tone: [-0.35, 0.2], warmth: [-0.05, 0.1]}
  fingerprints: {chance: 0.08, slope: [0.05, 0.25]}

light:
  azimuth: {choice: [[-70, 10], [-110, 70], [-180, 180]], weights: [12, 5, 1]}   # by custom, top left
  elevation: [25, 70]
  min_shadow: 0.15
  ambient: [0.08, 0.5]
  shadows: [0, 0.9]
  occlusion: [0.05, 1.1]
  sheen: {choice: [0, [0.05, 0.5]], weights: [2, 1]}
  falloff: [0, 0.25]

camera:
  view: {roll: [-9, 9], perspective: [0, 0.12]}
  focus: {chance: 0.6, blur: [0.003, 0.015], depth_of_field: [0, 1]}
  sharpening: {chance: 0.3, radius: {choice: [[0.008, 0.03], [0.03, 0.12]]}, amount: [0.2, 1.3]}
  exposure: {gain: [0.8, 1.2], contrast: [0.8, 1.7], shadows: [-0.4, 0.8], warmth: [-0.05, 0.05]}
  grain: {chance: 0.6, amount: [0.002, 0.015]}
  compression: {chance: 0.2, quality: [55, 95]}

train: {samples: 640_000, several_views: true}
