format: 1
extends: hebrew-manuscript
description: Pages of Latin on parchment and paper, in book hands and cursive.
text: {source: latin, fonts: [Cardo, Cardo Italic, EB Garamond Italic, Dancing Script]}
hand: {bold: [0.004, 0.024], contrast: [0.5, 0.7], pen_angle: [30, 50], slant: [-4, 8], proportion: [0.8, 1.05]}
page:
  columns: {choice: [1, 2]}
  rubrics: {choice: [0, [0.02, 0.08]], weights: [1, 3]}
  frame: {choice: [0, [0.1, 0.3]], weights: [3, 1]}
surface: {material: [parchment, paper]}
