# Materials that any recipe can name in `surface.material`. Its own `materials` section changes
# single fields of them, or adds others.
plain: {}
basalt:
  lightness: [0.22, 0.55]
  warmth: [-0.08, 0.18]
  tint: [-0.02, 0.03]
  mottle: [0.01, 0.07]
  grain: [0.02, 0.14]
  specks: {choice: [0, [0.1, 0.9]], weights: [3, 2]}
  pits: [0, 0.6]
  roughness: [0.04, 0.3]
  lumps: [0.02, 0.16]
  waviness: [0, 0.12]
  streaks: {choice: [0, [0.03, 0.2]], weights: [2, 1]}
limestone:
  lightness: [0.5, 0.72]
  warmth: [0, 0.16]
  tint: [-0.01, 0.02]
  mottle: [0.01, 0.05]
  grain: [0.005, 0.05]
  pits: [0, 0.3]
  roughness: [0.01, 0.18]
  lumps: [0.01, 0.12]
  waviness: [0, 0.12]
  streaks: {choice: [0, [0.03, 0.15]], weights: [2, 1]}
sandstone:
  lightness: [0.28, 0.62]
  warmth: [0.12, 0.32]
  tint: [-0.06, 0.02]
  mottle: [0.01, 0.06]
  grain: [0.02, 0.09]
  specks: [0, 0.2]
  roughness: [0.06, 0.28]
  lumps: [0.02, 0.14]
  waviness: [0, 0.1]
  streaks: [0, 0.2]
marble:
  lightness: [0.6, 0.8]
  warmth: [-0.02, 0.1]
  mottle: [0.01, 0.05]
  grain: [0.005, 0.03]
  veins: {choice: [0, [0.08, 0.35]], weights: [1, 3]}
  sheen: [0, 0.25]
  roughness: [0.005, 0.08]
  lumps: [0, 0.04]
  waviness: [0, 0.04]
plaster:
  lightness: [0.6, 0.82]
  warmth: [0.02, 0.12]
  mottle: [0.01, 0.05]
  grain: [0.005, 0.03]
  pits: [0, 0.25]
  roughness: [0.02, 0.1]
  lumps: [0.01, 0.06]
  waviness: [0.02, 0.14]
  streaks: [0, 0.1]           # the trowel's marks
clay:
  lightness: [0.42, 0.66]
  warmth: [0.12, 0.28]
  tint: [-0.02, 0.02]
  mottle: [0.01, 0.06]
  grain: [0.005, 0.03]
  pits: [0, 0.2]
  roughness: [0.01, 0.08]
  lumps: [0.02, 0.1]
  waviness: [0.08, 0.3]
bronze:
  lightness: [0.3, 0.45]
  warmth: [0.15, 0.36]
  tint: [-0.05, 0]
  mottle: [0.02, 0.1]
  grain: [0.005, 0.04]
  sheen: [0.2, 1]
  pits: [0, 0.3]
  roughness: [0.01, 0.12]
  lumps: [0.01, 0.08]
  waviness: [0.03, 0.2]       # the hammer's marks
  streaks: [0, 0.08]
  patina: [0.03, 0.6]
  patina_lightness: [0.33, 0.46]
  patina_warmth: [-0.12, 0]
  patina_tint: [-0.18, -0.08]
lead:
  lightness: [0.36, 0.5]
  warmth: [-0.03, 0.08]
  mottle: [0.01, 0.05]
  grain: [0.005, 0.04]
  sheen: [0.1, 0.7]
  pits: [0, 0.3]
  roughness: [0.02, 0.14]
  lumps: [0.01, 0.07]
  waviness: [0.03, 0.2]
  patina: [0.02, 0.35]
  patina_lightness: [0.46, 0.56]
  patina_warmth: [0.02, 0.1]
potsherd:
  lightness: [0.45, 0.72]
  warmth: [0.1, 0.34]
  tint: [-0.01, 0.04]
  mottle: [0.02, 0.08]
  grain: [0.01, 0.06]
  specks: {choice: [0, [0.1, 0.5]]}   # the grit in the clay
  pits: [0, 0.4]
  roughness: [0.02, 0.14]
  lumps: [0.01, 0.06]
  waviness: [0.03, 0.18]
  fibres: [0, 0.12]           # the wheel's marks
  crossing: 0
papyrus:
  lightness: [0.4, 0.72]
  warmth: [0.1, 0.36]
  tint: [-0.06, 0.03]
  mottle: [0.01, 0.08]
  grain: [0.005, 0.07]
  pits: {choice: [0, [0.1, 0.6]], weights: [2, 1]}
  roughness: [0.01, 0.15]
  lumps: [0, 0.05]
  fibres: [0.08, 0.55]
  crossing: {choice: [[0, 0.4], [0.6, 1]], weights: [3, 2]}   # written along the fibres, or across
parchment:
  lightness: [0.62, 0.82]
  warmth: [0.06, 0.2]
  mottle: [0.02, 0.06]
  grain: [0.005, 0.025]
  pits: {choice: [0, [0.1, 0.3]]}     # the hair side shows follicles
  veins: [0, 0.05]
  sheen: [0, 0.15]
  roughness: [0.005, 0.05]
  lumps: [0, 0.04]
  waviness: [0.03, 0.16]
paper:
  lightness: [0.7, 0.88]
  warmth: [0.02, 0.14]
  mottle: [0.005, 0.03]
  grain: [0.005, 0.02]
  roughness: [0.01, 0.07]
  waviness: [0, 0.06]
  fibres: [0.01, 0.07]        # the mould's laid lines
  crossing: [0, 0.2]
