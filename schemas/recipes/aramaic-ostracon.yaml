format: 1
extends: aramaic-papyrus
description: Imperial Aramaic in black ink, and sometimes red, on potsherds.
surface: {material: potsherd}
ink: {darkness: [0.5, 0.88], warmth: [-0.05, 0.15], red: 0.2, spread: [0.1, 0.8]}

damage:
  chips: {chance: 0.2, area: [0.01, 0.08], depth: [0.1, 0.5], tone: [-0.1, 0.2]}
  accretion: {chance: 0.25, area: [0.03, 0.2], thickness: [0.001, 0.005], tone: [0, 0.35]}
  fading: {chance: 0.5, amount: [0.2, 0.7]}
  lacunae: {chance: 0}

light: {elevation: [30, 70], ambient: [0.3, 0.8], falloff: [0, 0.3]}   # a sherd is curved
