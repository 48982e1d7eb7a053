format: 1
description: Pages of Arabic in naskh on paper, with rubrics, notes and the marks of age.
kind: page
image: {size: 1024, width: 768}
outputs: [mask, boxes, lines]
text: {source: arabic, fonts: [Amiri, Amiri Bold, Amiri Italic]}

hand:
  bold: [0, 0.018]
  contrast: [0.2, 0.7]
  pen_angle: [50, 75]
  swell: [0.1, 0.4]
  jitter: [0.02, 0.055]
  bend: [0.08, 0.25]
  slant: [-8, 8]
  proportion: [0.85, 1.15]

page:
  lines: [11, 21]
  columns: {choice: [1, 2], weights: [5, 1]}
  margin: [0.1, 0.19]
  leading: [1.15, 1.6]
  word_gap: [0.03, 0.2]
  wander: [0.02, 0.07]
  ragged: [0.03, 0.14]
  dips: [0.1, 0.45]
  rubrics: {choice: [0, [0.02, 0.12]], weights: [1, 3]}
  headings: [0, 0.08]
  notes: {choice: [0, [0.2, 0.7]]}
  ruling: {choice: [0, [0.03, 0.1]]}
  frame: {choice: [0, [0.4, 0.7]], weights: [3, 1]}
  warp: [0, 0.15]
  neighbours: 0.6

materials:
  paper: {lightness: [0.66, 0.86], warmth: [0.06, 0.2], tint: [-0.03, 0.01], mottle: [0.004, 0.014],
    grain: [0.004, 0.012], fibres: [0.005, 0.04], roughness: [0.005, 0.04], waviness: [0, 0.04]}
surface: {material: paper, relief: flat}
ink: {chance: 1, darkness: [0.7, 0.9], warmth: [0, 0.25], spread: [0, 0.3], uneven: [0, 0.25], dry: [0, 0.2]}

damage:
  bleed: {chance: 0.7, strength: [0.04, 0.2], spread: [0.6, 2], blotches: [0.2, 0.8], warmth: [0.1, 0.4]}
  corrosion: {chance: 0.2, halo: [0.1, 0.3], spread: [1.5, 3], holes: [0, 0.1]}
  tides: {chance: 0.4, area: [0.1, 0.4], size: [5, 14], stain: [0.03, 0.14], line: [0.04, 0.2], warmth: [0.2, 0.6]}
  foxing: {chance: 0.5, count: [0.2, 2], radius: [0.02, 0.12], darkness: [0.08, 0.3], warmth: [0.3, 0.8]}
  mould: {chance: 0.15, area: [0.03, 0.15], darkness: [0.2, 0.5]}
  folds: {chance: 0.2, darkness: [0.05, 0.25], width: [0.008, 0.02]}
  fading: {chance: 0.3, amount: [0.1, 0.45]}
  flaking: {chance: 0.15, area: [0.01, 0.08]}
  wormholes: {chance: 0.2, count: [0.05, 0.4], radius: [0.012, 0.028]}
  tears: {chance: 0.35, depth: [0.08, 0.45]}

light: {azimuth: [-180, 180], elevation: [45, 80], ambient: [0.5, 0.9], shadows: 0, occlusion: 0, falloff: [0, 0.12]}

camera:
  view: {roll: [-1.5, 1.5], perspective: [0, 0.015]}
  surround: {chance: 0.85, width: [0.01, 0.05], lightness: [0.05, 0.22]}
  shading: {chance: 0.5, amount: [0.03, 0.15], size: [8, 16]}
  focus: {chance: 0.8, blur: [0.002, 0.006]}
  exposure: {gain: [0.92, 1.08], saturation: {choice: [0, [0.8, 1.2]], weights: [1, 11]}}
  grain: {chance: 0.7, amount: [0.002, 0.012]}

train: {task: restore, samples: 2000, batch_size: 2}
