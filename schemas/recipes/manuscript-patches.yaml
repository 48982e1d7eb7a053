format: 1
description: Patches of Latin cursive from a fine pen, on many papers, aged in every way.
kind: patch
image: {size: 128}
outputs: [mask, clean]
text:
  source: latin
  fonts: [Great Vibes, Dancing Script, Caveat, Zeyada, EB Garamond Italic]
  font_forms: skeleton

hand:
  width: {choice: [[0.015, 0.055], [0.055, 0.12]], weights: [3, 2]}
  contrast: [0, 0.7]
  swell: [0.1, 0.6]
  jitter: [0.02, 0.1]
  bend: [0.1, 0.5]
  slant: [-8, 32]
  proportion: {choice: [[0.8, 1.5], [1.5, 2.5]], weights: [5, 1]}

page:
  pitch: {choice: [[32, 70], [70, 140], [140, 260]], weights: [4, 4, 1]}
  lines: [8, 20]
  margin: [0.04, 0.12]
  gaps: 0.2
  mask_spread: 1
  rim: 0.04
  leading: [0.8, 1.6]
  word_gap: [0.1, 0.6]
  wander: [0, 0.15]
  ragged: [0, 0.2]
  dips: {choice: [[0, 0.25], [0.25, 0.55]], weights: [3, 1]}
  rubrics: {choice: [0, [0.1, 0.5]], weights: [12, 1]}
  headings: 0.06
  ruling: {choice: [0, [0.03, 0.12]], weights: [9, 1]}
  frame: {choice: [0, [0.2, 0.7]], weights: [8, 1]}
  warp: [0, 0.3]

materials:
  paper:
    lightness: {choice: [[0.33, 0.55], [0.55, 0.95]], weights: [1, 3]}
    warmth: {choice: [[-0.04, 0.2], [0.2, 0.42]], weights: [5, 1]}
    tint: {choice: [[-0.04, 0.02], [-0.2, 0.06]], weights: [7, 1]}
    mottle: {choice: [[0.003, 0.02], [0.02, 0.06]], weights: [3, 1]}
    grain: {choice: [[0.002, 0.02], [0.02, 0.07]], weights: [3, 1]}
    pits: {choice: [0, [0.05, 0.35]], weights: [5, 1]}
    roughness: {choice: [[0, 0.05], [0.05, 0.25]], weights: [3, 1]}
    streaks: {choice: [0, [0, 0.2]], weights: [4, 1]}
    fibres: {choice: [[0, 0.05], [0.05, 0.3]], weights: [5, 1]}
    crossing: {choice: [0, 1, [0, 1]]}
surface: {material: paper, relief: flat}

ink:
  chance: 1
  darkness: {choice: [[0.2, 0.45], [0.45, 0.9]], weights: [1, 3]}
  warmth: {choice: [[-0.05, 0.2], [0.2, 0.55]], weights: [3, 2]}
  tint: [-0.03, 0.06]
  spread: [0, 0.4]
  uneven: {choice: [[0, 0.25], [0.25, 0.55]]}
  dry: {choice: [[0, 0.2], [0.2, 0.6]], weights: [3, 1]}

damage:
  bleed:
    chance: 0.75
    strength: {choice: [[0.05, 0.3], [0.3, 0.7]], weights: [2, 3]}
    spread: [1.1, 3.8]
    blotches: {choice: [[0, 0.15], [0.15, 0.9]], weights: [2, 3]}
    warmth: [-0.2, 0.25]
    crosswise: 0.1
  corrosion: {chance: 0.2, halo: [0.05, 0.35], spread: [1, 4], holes: [0, 0.03]}
  stains: {chance: 0.2, area: [0.03, 0.4], tone: [-0.55, 0.1], warmth: [0, 0.2]}
  tides: {chance: 0.2, area: [0.2, 0.7], size: [1.5, 6], stain: [0.05, 0.5], line: [0, 0.3], warmth: [0, 0.7]}
  foxing:
    chance: 0.35
    count: [0.5, 5]
    radius: {choice: [[0.006, 0.025], [0.025, 0.1], [0.1, 0.3]], weights: [3, 3, 1]}
    darkness: [0.08, 0.5]
    warmth: [0.1, 0.9]
  mould: {chance: 0.12, area: [0.1, 0.6], darkness: [0.15, 0.7]}
  folds: {chance: 0.08, darkness: [0.1, 0.6], width: [0.008, 0.06]}
  fading: {chance: 0.2, amount: [0.1, 0.5]}
  flaking: {chance: 0.1, area: [0.01, 0.08], size: [0, 0.3]}
  wormholes: {chance: 0.01, count: [0.5, 1.5], radius: [0.02, 0.06]}
  tears: {chance: 0.3, depth: [0.05, 0.3]}

light: {azimuth: [-180, 180], elevation: [35, 80], ambient: [0.4, 0.9], shadows: 0, occlusion: 0, falloff: [0, 0.1]}

camera:
  view: {roll: {choice: [[-4, 4], [-60, 60]], weights: [9, 1]}}
  surround: {chance: 1, lightness: {choice: [[0.02, 0.25], [0.25, 1]], weights: [3, 1]}}
  shading: {chance: 0.2, amount: [0.05, 0.4], size: [2, 6]}
  focus: {chance: 0.9, blur: {choice: [[0.003, 0.009], [0.009, 0.016]], weights: [3, 1]}}
  resolution: {chance: 0.04, pixels: [64, 110]}
  exposure: {gain: [0.9, 1.1], contrast: [0.9, 1.2], saturation: {choice: [0, [0.6, 1.2]], weights: [1, 4]}}
  grain: {chance: 0.85, amount: {choice: [[0.002, 0.015], [0.015, 0.04]], weights: [4, 1]}}
  compression: {chance: 0.3, quality: [40, 95]}

train: {task: restore, samples: 40_000, validation_samples: 192, batch_size: 16, learning_rate: 0.006, weight_decay: 0.05}
