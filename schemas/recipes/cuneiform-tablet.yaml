format: 1
extends: cuneiform-sign
description: Whole clay tablets with ruled lines, fingerprints, cracks and broken edges.
kind: tablet
image: {size: 1024, width: 768, padding: 0}
outputs: [mask, boxes, lines]

# These two sections are a scribe's habits.
hand:
  width: [0.36, 0.64]
  swell: 0.15
  jitter: 0.04
  reshape: 0.4
  bend: 0.08
  slant: [-16, 8]
  proportion: [0.75, 1.25]
  variant: [0, 1]
stylus:
  pressure: [0.8, 1.25]
  angle: [-20, 20]
  tilt: [-0.2, 0.5]
  head: [0.25, 0.8]
  tail: [0.85, 1.3]
  rise: [-12, 10]
  uprights: [0.8, 1.35]
  spacing: [-0.12, 0.3]
  scatter: 0.025

tablet:
  lines: [18, 28]
  leading: [1, 1.28]
  rules: {choice: [1, [0.15, 0.4]]}
  wander: [0.02, 0.12]
  blanks: [0.02, 0.12]
  breaks: {choice: [0, [0.05, 0.3]], weights: [1, 3]}

materials:
  clay: {lightness: [0.4, 0.66], warmth: [0.1, 0.4], mottle: [0.01, 0.05], grain: [0.005, 0.04], roughness: [0.01, 0.12], lumps: [0.01, 0.06], waviness: [0.02, 0.1]}
surface:
  incised: {depth: [0.32, 0.52], tone: [-0.25, 0.05]}
clay: {softness: [0.1, 0.45], lips: [0.03, 0.2], hollow: [0.02, 0.15], sag: 0, curve: [0.03, 0.2]}

damage:
  erosion: {rounding: [0.01, 0.05], wear: [0.05, 0.35]}
  chips: {chance: 0.4, area: [0.002, 0.02], depth: [0.2, 0.7]}
  cracks: {chance: 0.6, width: [0.015, 0.05], depth: [0.01, 0.04]}
  accretion: {area: [0.01, 0.06], tone: [-0.2, 0.25]}
  stains: {tone: [-0.2, 0.1]}
  fingerprints: {chance: 0.7, count: [2, 8], slope: [0.1, 0.3]}

light: {azimuth: {choice: [[-80, 20], [-180, 180]]}, elevation: [22, 60], ambient: [0.1, 0.5], shadows: [0.3, 1], occlusion: [0.1, 1], falloff: [0, 0.2]}

camera:
  view: {roll: [-3, 3], perspective: [0, 0.03]}
  surround: {lightness: {choice: [[0.03, 0.15], [0.6, 0.9]], weights: [3, 1]}}
  focus: {blur: [0.002, 0.007]}
  sharpening: {chance: 0}
  exposure: {contrast: [0.9, 1.4], shadows: 0}
