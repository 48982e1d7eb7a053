format: 1
description: Egyptian hieroglyphs in sunk relief, facing either way, with remains of paint.
image: {size: 64, padding: 0.5}   # thin signs get more pixels, and still show that they are thin

script:
  fonts: [Noto Sans Egyptian Hieroglyphs, Aegyptus]   # fonts-noto-core and fonts-ancient-scripts
  font_forms: outline
  supplement: old-kingdom
  # 125 signs that occur in the Pyramid Texts of Unas. Any of Unicode's can be listed instead.
  characters: [
    A55, D1, D2, D4, D10, D19, D21, D28, D34, D35, D36, D39, D46, D52, D53, D54, D56, D58, D60,
    E1, E9, E23, E34, F4, F9, F13, F16, F21, F26, F29, F31, F32, F34, F35, G1, G4, G5, G7, G10,
    G17, G21, G25, G29, G35, G36, G37, G39, G40, G43, G50, H6, I9, I10, L1, M3, M17, M18, M20,
    M23, M42, M44, N1, N5, N14, N17, N18, N26, N29, N30, N31, N35, N37, N41, O1, O4, O11, O28,
    O31, O34, O49, O50, O51, P6, P8, Q1, Q3, Q7, R8, S28, S29, S34, T20, T22, T28, T30, U1, U7,
    U15, U28, U33, V4, V7, V13, V16, V24, V28, V30, V31, W11, W15, W18, W19, W24, W25, X1, X8, Y2,
    Y3, Y5, Z1, Z7, Z11, Aa15, Aa26, Aa27
  ]

hand:
  width: [0.022, 0.05]        # for an outline, the run of the cut's walls
  bold: {choice: [0, [0, 0.018]], weights: [2, 1]}
  fill: {choice: [1, [0, 1]], weights: [3, 2]}
  jitter: [0.01, 0.08]
  reshape: [0.3, 1]           # a font has one carver's proportions
  bend: [0, 0.12]
  slant: [-5, 5]
  proportion: [0.72, 1.35]
  mirror: 0.5

layout:
  margin: [0, 0.06]
  border: [0.03, 0.14]
  offset: [0.2, 1]
  stretch: [0.85, 1]
  max_stretch: [3.5, 6]
  neighbours: 0.2
  gap: [0.04, 0.25]
  lines: 0.1
  line_gap: [0.04, 0.2]

surface:
  material: {limestone: 3, plaster: 3, sandstone: 0.5}
  relief: {incised: 15, raised: 1}
  max_clutter: [0.1, 0.2]
  incised:
    profile: {u: 2, flat: 2, rounded: 0.5}
    depth: [0.4, 1.5]
    ragged: [0.03, 0.25]
    polish: [-1, 0.3]
    tone: [-0.25, 0.08]
    soil: {choice: [0, [-0.3, 0]]}
    detail: {choice: [0, [0.1, 0.8]], weights: [1, 2]}
  raised:
    profile: {u: 1, rounded: 1}
    depth: [0.3, 1]
    ragged: [0.03, 0.2]
    detail: [-0.4, 0]

ink: {chance: 0.5, darkness: [0.12, 0.6], warmth: [-0.3, 0.1], tint: [-0.1, 0], uneven: [0, 0.6], dry: [0, 0.4]}

damage:
  max_loss: 0.3
  erosion: {chance: 0.3, rounding: [0.05, 0.25], wear: [0.1, 0.6]}
  chips: {chance: 0.1, area: [0.005, 0.04], depth: [0.1, 0.6], tone: [-0.1, 0.1]}
  cracks: {chance: 0.05, width: [0.01, 0.03], depth: [0.003, 0.015]}
  stains: {chance: 0.2, area: [0.1, 0.4], tone: [-0.2, 0.1], warmth: [0, 0.1]}
  fading: {chance: 0.3, amount: [0.3, 1]}
  flaking: {chance: 0.5, area: [0.05, 0.75], size: [0.6, 0.95]}

light:
  azimuth: {choice: [[-110, 110], [-180, 180]], weights: [2, 1]}
  elevation: [10, 45]
  min_shadow: [0.5, 1.8]
  ambient: [0.03, 0.3]
  shadows: [0.8, 1]
  occlusion: {choice: [[0, 0.15], [0.15, 0.8]]}
  falloff: [0, 0.15]

camera:
  view: {roll: [-4, 4], perspective: [0, 0.08]}
  focus: {chance: 0.6, blur: [0.004, 0.012]}
  resolution: {chance: 0.12, pixels: [30, 56]}
  exposure: {gain: [0.75, 1.25], contrast: [0.9, 1.7], highlights: {choice: [[0, 0.2], [0.2, 1]]}, warmth: [-0.08, 0.05]}
  grain: {chance: 0.8, amount: [0.004, 0.022]}
  compression: {chance: 0.3, quality: [50, 95]}

train: {samples: 480_000, several_views: true}
