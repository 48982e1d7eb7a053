format: 1
extends: aramaic-stone
description: Archaic and classical Greek capitals, cut in marble and limestone.
script: {alphabet: greek, styles: [archaic, classical]}

hand:
  width: [0.06, 0.14]
  swell: [0, 0.2]
  jitter: [0.005, 0.04]
  bend: [0, 0.15]
  reshape: 0
  slant: [-5, 6]
  proportion: [0.8, 1.25]
  serifs: {choice: [0, 1], weights: [2, 1]}

layout: {gap: [0.08, 0.45], hang: 0, dividers: 0.04, rules: 0.08}

surface:
  material: {marble: 3, limestone: 2}
  relief: incised
  incised: {profile: {v: 3, u: 1}, depth: [0.3, 0.8], ragged: [0.01, 0.15], tone: [-0.3, 0.05], soil: [-0.35, 0]}

ink: {chance: 0.12, darkness: [0.45, 0.85], red: 0.8, uneven: [0.2, 0.8]}   # remains of paint
damage:
  flaking: {chance: 0.7, area: [0.1, 0.5]}
camera:
  view: {roll: [-6, 6]}
