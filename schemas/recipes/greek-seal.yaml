format: 1
extends: aramaic-metal
description: Byzantine Greek capitals, struck in relief on lead seals.
script: {alphabet: greek, styles: [byzantine]}

hand:
  width: [0.11, 0.18]
  contrast: [0.1, 0.5]
  pen_angle: 0                # uprights are heavier than bars
  jitter: [0.01, 0.045]
  bend: [0, 0.2]
  slant: [-6, 8]
  proportion: [0.75, 1.1]
  serifs: [0.4, 1]

layout: {neighbours: 0.85, gap: [0, 0.22], hang: 0, dividers: 0.04, lines: 0.6, line_gap: [0.08, 0.25], rules: 0}
surface:
  material: lead
  relief: raised
  raised: {spread: [1, 1.2], profile: {rounded: 2, u: 1, flat: 1}}
