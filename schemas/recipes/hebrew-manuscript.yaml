format: 1
extends: arabic-manuscript
description: Pages of square Hebrew on ruled parchment, in up to three columns.
text: {source: hebrew, fonts: [Frank Ruhl Libre, Cardo]}
hand: {bold: [0.003, 0.02], pen_angle: [80, 100], slant: [-9, 2], jitter: [0.015, 0.04]}
page:
  lines: [16, 26]
  columns: {choice: [1, 2, 3], weights: [3, 3, 1]}
  leading: [1.15, 1.6]
  word_gap: [0.2, 0.35]
  wander: [0.01, 0.04]
  rubrics: {choice: [0, [0.01, 0.04]], weights: [3, 1]}
  ruling: [0.03, 0.14]
  frame: 0
materials:
  parchment: {lightness: [0.7, 0.86], mottle: [0.006, 0.022], grain: [0.004, 0.012], veins: [0, 0.02], pits: [0, 0.15],
    waviness: [0.02, 0.08], sheen: 0}
surface: {material: parchment}
ink: {darkness: [0.6, 0.88], warmth: [0.1, 0.35]}
