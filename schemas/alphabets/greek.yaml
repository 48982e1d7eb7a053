# The 24 Greek letters, in five styles:
#   cursive    documents on papyrus, 3rd to 1st century BCE
#   bookhand   literary papyri of the same time
#   archaic    stone, before the Ionic alphabet spread
#   classical  stone, from the 4th century BCE into Roman times
#   byzantine  lead seals
#
# old-aramaic.yaml explains the strokes. Here the body of a letter is 100 high. In ink, a form's
# last point is where the pen leaves it for a ligature.
letters:
  - character: Α
    name: alpha
    spellings: [alfa]
    forms:
      - name: looped wedge
        styles: [cursive]
        weight: 1.5
        strokes: ["curve 62,10 34,62 4,100 0,84 36,56 66,40", "curve 56,0 70,44 100,70 130,74"]
      - name: narrow loop, rising to a peak
        styles: [cursive]
        weight: 1.5
        strokes: ["curve 60,30 28,56 0,96 22,84 56,42 70,0", "curve 70,0 82,44 112,66 136,62"]
      - name: wedge with the loop blotted
        styles: [cursive]
        weight: 2
        strokes: ["line 0,94,1.3 36,56,1.6 62,30", "curve 58,0 66,34 92,60 126,70"]
      - name: wedge
        styles: [cursive]
        weight: 1.5
        strokes: ["curve 0,86,1.4 34,54,1.3 64,4", "curve 64,4 86,40 124,60"]
      - name: flat hook
        styles: [cursive]
        strokes: ["curve 14,40 0,70,1.3 40,40,1.3 72,10", "curve 72,10 90,30 130,36"]
      - name: round loop and tall back
        styles: [cursive]
        strokes: ["curve 56,44 20,56 0,86 20,98 50,66 60,0", "curve 60,0 68,56 90,84 116,80"]
      - name: open hook
        styles: [cursive]
        weight: 0.6
        strokes: ["curve 22,50 2,80 16,94 48,60 62,6", "curve 62,6 76,52 112,70"]
      - name: heavy foot and a tall peak
        styles: [cursive]
        strokes: ["curve 0,96,1.6 16,88,1.7 44,52 58,-6", "curve 58,-6 66,36 88,62 112,56"]
      - name: foot curled under
        styles: [cursive]
        weight: 0.8
        strokes: ["curve 22,104 2,98 14,66 52,14", "curve 46,2 66,20 84,48 112,50"]
      - name: crossed with a rising bar
        styles: [cursive, bookhand]
        strokes: ["line 54,10 16,74 0,100", "line 16,74 74,52", "line 46,0 54,10 74,52 104,96"]
      - name: angular, in one turn
        styles: [bookhand]
        strokes: ["line 54,24 0,90 72,56", "curve 40,0 72,56 104,98"]
      - name: level bar
        styles: [bookhand, classical]
        strokes: ["line 0,100 18,62 45,0 72,62 90,100", "line 18,62 72,62"]
      - name: broken bar
        styles: [classical, byzantine]
        strokes: ["line 0,100 20,56 45,0 70,56 90,100", "line 20,56 45,80 70,56"]
      - name: slanting bar
        styles: [archaic]
        strokes: ["line 0,100 10,76 42,0 64,52 84,100", "line 10,76 64,52"]
      - name: bowed side
        styles: [archaic]
        strokes: ["curve 0,100 8,50 56,0", "line 56,0 60,66 62,100", "line 8,50 60,66"]
      - name: capped
        styles: [byzantine]
        strokes: ["line 0,100 16,62 38,0", "line 52,0 74,62 88,100", "line 16,62 74,62", "line 10,0 38,0 52,0 76,0"]
      - name: uncial
        styles: [byzantine]
        strokes: ["line 20,0 48,36 86,100", "curve 48,36 8,70 6,96 36,88 60,56"]

  - character: Β
    name: beta
    spellings: [vita]
    forms:
      - name: tall, two bowls
        styles: [cursive, bookhand]
        weight: 2
        strokes: ["line 6,-50 4,50 0,140", "curve 6,-50 44,-36 44,4 16,34", "curve 16,34 62,70 60,124 0,140"]
      - name: shallow waist
        styles: [cursive]
        weight: 2
        strokes: ["line 12,-46 8,134", "curve 12,-46 44,-30 38,24 60,80 52,128 -8,140"]
      - name: flat base
        styles: [cursive]
        weight: 1.5
        strokes: ["line 14,-40 6,130", "curve 14,-40 48,-24 28,34 70,84 66,126", "line -10,134 6,130 66,126"]
      - name: small head, large belly
        styles: [cursive]
        strokes: ["curve 20,130 0,100 10,20 26,-44 48,-40 42,-2 16,30", "curve 16,30 62,62 66,112 20,130"]
      - name: two uprights
        styles: [cursive]
        weight: 1.5
        strokes: ["curve 10,-30 6,60 0,120 24,126 48,104 46,30 42,-36 24,-40"]
      - name: open at the top
        styles: [cursive]
        weight: 0.6
        strokes: ["line 8,-36 2,122", "curve 44,-30 48,40 50,104 30,126 -8,126"]
      - name: two round bowls
        styles: [classical, byzantine]
        strokes: ["line 0,0 0,46 0,100", "curve 0,0 38,4 46,26 0,46", "curve 0,46 50,56 52,88 0,100"]
      - name: pointed bowls
        styles: [archaic]
        strokes: ["line 0,0 0,50 0,100", "line 0,0 46,24 0,50 50,74 0,100"]
      - name: open below, like R
        styles: [byzantine]
        weight: 1.5
        strokes: ["line 0,0 0,48 0,100", "curve 0,0 42,6 44,32 0,48", "curve 0,48 30,60 46,90 62,100"]
      - name: on a base
        styles: [byzantine]
        strokes: ["line 6,0 6,100", "curve 6,0 44,8 40,32 20,44", "curve 20,44 56,64 44,100", "line -4,100 6,100 44,100 64,100"]

  - character: Γ
    name: gamma
    forms:
      - name: square
        styles: [cursive, bookhand]
        weight: 2
        strokes: ["line 0,100 4,0 86,-2"]
      - name: bar reaching back
        styles: [cursive]
        weight: 1.5
        strokes: ["line 20,0 14,104", "line 0,2 20,0 104,-2"]
      - name: hooked foot
        styles: [cursive]
        strokes: ["curve 12,0 16,60 10,100 -8,108", "line 6,-2 96,0"]
      - name: rounded shoulder
        styles: [cursive]
        strokes: ["curve 0,100 6,40 20,6 52,0 96,6"]
      - name: long bar
        styles: [cursive]
        strokes: ["curve 6,0 8,50 0,84", "curve 6,0 60,0 124,6"]
      - name: hung from a link
        styles: [cursive]
        strokes: ["line 30,0 28,70", "curve 28,70 24,100 8,108", "line 0,4 30,0 96,-2"]
      - name: long stem
        styles: [cursive]
        strokes: ["line 10,-10 10,0 2,130", "line 10,0 76,-6"]
      - name: square
        styles: [classical, byzantine]
        strokes: ["line 0,100 0,0 62,0"]
      - name: with a drop
        styles: [byzantine]
        strokes: ["line 0,100 0,0 60,0 60,22"]
      - name: peaked
        styles: [archaic]
        strokes: ["line 0,100 30,0 62,60"]
      - name: drooping arm
        styles: [archaic]
        strokes: ["line 0,100 2,0 54,26"]

  - character: Δ
    name: delta
    forms:
      - name: triangle with a raised side
        styles: [cursive, bookhand]
        weight: 2
        strokes: ["line 50,14 0,88 104,84", "curve 40,-8 50,14 76,54 104,84"]
      - name: low and wide
        styles: [cursive]
        weight: 1.5
        strokes: ["line 62,14 0,72 108,68", "curve 54,0 62,14 90,42 130,52"]
      - name: rounded
        styles: [cursive]
        weight: 1.5
        strokes: ["curve 56,26 14,58 2,84 44,88 92,74 74,40 44,-4"]
      - name: loop with a link
        styles: [cursive]
        weight: 1.5
        strokes: ["curve 56,20 12,54 4,80 50,82 84,64", "curve 46,0 66,28 96,46 130,44"]
      - name: flattened loop
        styles: [cursive]
        weight: 1.2
        strokes: ["curve 62,20 16,40 0,64 50,68 96,54 76,28 56,4"]
      - name: loop under a link
        styles: [cursive]
        weight: 0.7
        strokes: ["curve 50,14 12,36 10,66 56,66 84,44 60,16", "line 14,4 60,16 116,12"]
      - name: tall back
        styles: [cursive]
        weight: 0.7
        strokes: ["curve 44,40 0,92 30,94 66,80 54,30 50,-26"]
      - name: triangle
        styles: [bookhand, classical, byzantine, archaic]
        strokes: ["line 46,0 0,100 92,100 46,0"]
      - name: wide base with spurs
        styles: [byzantine]
        strokes: ["line 14,90 48,8 82,90", "line 38,-6 48,8", "line 0,104 0,90 14,90 82,90 96,90 96,104"]
      - name: right-angled
        styles: [archaic]
        weight: 0.6
        strokes: ["line 0,0 0,100 70,92 0,0"]

  - character: Ε
    name: epsilon
    forms:
      - name: round, long tongue
        styles: [cursive, bookhand]
        weight: 2
        strokes: ["curve 66,-12 30,-6 4,44 10,92 40,108 72,96", "line 4,44 96,42"]
      - name: round, short tongue
        styles: [bookhand]
        weight: 1.5
        strokes: ["curve 62,2 30,0 2,48 22,96 64,94", "line 2,48 50,48"]
      - name: detached tongue
        styles: [cursive]
        weight: 1.5
        strokes: ["curve 60,-6 32,-14 4,40 8,96 36,110 62,96", "line 30,44 72,42"]
      - name: tall cap
        styles: [cursive]
        weight: 1.5
        strokes: ["curve 6,30 26,-16 50,-36 66,-22", "curve 6,30 2,76 20,102 48,96", "line 6,30 82,30"]
      - name: tongue crosses the back
        styles: [cursive]
        strokes: ["curve 68,-16 34,0 14,44 22,90 60,102", "line -6,46 14,44 100,40"]
      - name: cap, tongue and short foot
        styles: [cursive]
        strokes: ["line 6,34 56,-24", "curve 6,34 6,74 34,88", "curve 6,34 44,36 90,28"]
      - name: squarish
        styles: [cursive]
        weight: 0.7
        strokes: ["line 64,-4 8,0 4,46 2,96 66,94", "line 4,46 78,44"]
      - name: square
        styles: [classical, byzantine]
        strokes: ["line 60,0 0,0 0,50 0,100 60,100", "line 0,50 46,50"]
      - name: lunate
        styles: [classical, byzantine]
        strokes: ["curve 72,10 40,0 0,50 40,100 72,90", "line 0,50 54,50"]
      - name: drooping bars and a tail
        styles: [archaic]
        strokes: ["line 50,18 0,0 0,32 0,64 0,104", "line 0,32 48,50", "line 0,64 46,82"]

  - character: Ζ
    name: zeta
    forms:
      - name: like Z
        styles: [cursive, bookhand]
        weight: 2
        strokes: ["line 4,4 88,0 0,88 108,86"]
      - name: waved bars
        styles: [cursive]
        weight: 1.5
        strokes: ["curve 0,14 30,0 80,2", "line 80,2 6,84", "curve 6,84 50,74 90,84 116,98"]
      - name: steep middle
        styles: [cursive, bookhand]
        weight: 1.5
        strokes: ["line 0,2 62,0 96,0", "line 62,0 36,72", "curve 0,80 36,72 104,78"]
      - name: rounded, like 2
        styles: [cursive]
        weight: 0.7
        strokes: ["curve 8,16 40,-4 62,14 40,56 0,88", "curve 0,88 40,82 76,104 70,124"]
      - name: upright middle
        styles: [classical, archaic]
        strokes: ["line 0,0 36,0 72,0", "line 36,0 36,100", "line 0,100 36,100 72,100"]
      - name: like Z
        styles: [classical, byzantine]
        strokes: ["line 0,0 72,0 0,100 76,100"]
      - name: with a tail
        styles: [byzantine]
        strokes: ["line 4,0 64,0 0,84", "curve 0,84 50,84 66,98 46,112"]

  - character: Η
    name: eta
    spellings: [ita]
    forms:
      - name: curved right leg
        styles: [cursive, bookhand]
        weight: 2
        strokes: ["line 4,-14 4,38 0,100", "line 4,38 70,32", "curve 78,0 70,32 72,76 96,94"]
      - name: high bar, hooked leg
        styles: [cursive]
        weight: 2
        strokes: ["line 6,-20 6,22 0,100", "line 6,22 78,18", "curve 100,6 78,18 66,56 78,88 104,86"]
      - name: like h
        styles: [cursive]
        weight: 2
        strokes: ["line 6,-44 4,36 0,100", "curve 4,36 40,30 62,24", "curve 62,24 64,64 78,92"]
      - name: like h, running on
        styles: [cursive]
        weight: 1.5
        strokes: ["line 8,-40 2,90", "curve 2,90 20,46 48,28", "curve 48,28 54,70 72,72 100,30"]
      - name: zigzag
        styles: [cursive]
        strokes: ["line 10,-16 0,84 56,20 60,76 92,60"]
      - name: bar to the top of the leg
        styles: [cursive]
        strokes: ["line 4,-20 4,40 0,100", "line 4,40 66,24", "line 68,4 66,24 68,84"]
      - name: wide and low
        styles: [cursive]
        weight: 1.2
        strokes: ["line 4,-16 6,16 2,70", "curve 6,16 50,16 92,8", "curve 98,-2 92,8 88,44 96,66"]
      - name: tall stem, small shoulder
        styles: [cursive]
        weight: 0.7
        strokes: ["line 8,-50 6,40 2,104", "curve 6,40 30,44 46,26", "curve 46,26 46,60 58,78"]
      - name: like H
        styles: [bookhand, classical, byzantine]
        weight: 1.5
        strokes: ["line 0,0 0,48 0,100", "line 72,0 72,48 72,100", "line 0,48 72,48"]
      - name: closed
        styles: [archaic]
        strokes: ["line 0,0 56,0 56,50 56,100 0,100 0,50 0,0", "line 0,50 56,50"]
      - name: like h
        styles: [byzantine]
        weight: 0.5
        strokes: ["line 0,0 0,50 0,100", "curve 0,50 44,44 58,64 58,100"]

  - character: Θ
    name: theta
    spellings: [thita]
    forms:
      - name: oval, bar running on
        styles: [cursive, bookhand]
        weight: 2
        strokes: ["ring 36,-6 66,44 36,100 2,50", "line 2,50 66,44 100,42"]
      - name: pear-shaped
        styles: [cursive]
        weight: 1.5
        strokes: ["curve 44,-14 12,30 2,80 34,100 66,70 58,20 44,-14", "line 14,48 98,42"]
      - name: oval, bar inside
        styles: [cursive, bookhand]
        weight: 1.5
        strokes: ["ring 32,0 62,48 32,100 0,50", "line 0,50 62,48"]
      - name: round, bar through both sides
        styles: [cursive]
        strokes: ["ring 42,6 80,48 42,90 4,50", "line -12,52 104,44"]
      - name: round, with a dot
        styles: [bookhand]
        weight: 0.7
        strokes: ["ring 44,0 88,48 44,96 0,48", "line 36,48 52,48"]
      - name: open at the side
        styles: [cursive]
        weight: 0.7
        strokes: ["curve 62,40 52,4 24,6 0,54 18,96 52,88 62,64", "line 6,50 96,40"]
      - name: dotted
        styles: [classical, archaic]
        strokes: ["ring 48,0 96,50 48,100 0,50", "line 47,50 49,50"]
      - name: barred
        styles: [classical, byzantine]
        strokes: ["ring 38,0 76,50 38,100 0,50", "line 0,50 76,50"]
      - name: crossed
        styles: [archaic]
        strokes: ["ring 48,0 96,50 48,100 0,50", "line 0,50 96,50", "line 48,0 48,100"]

  - character: Ι
    name: iota
    forms:
      - name: upright
        styles: [cursive, bookhand]
        weight: 2
        strokes: ["line 6,-6 0,110"]
      - name: long
        styles: [cursive]
        weight: 2
        strokes: ["curve 8,-10 8,70 0,170"]
      - name: hung from a link
        styles: [cursive]
        weight: 2
        strokes: ["line -26,4 10,0", "curve 10,0 10,70 0,140"]
      - name: hooked foot
        styles: [cursive]
        strokes: ["curve 10,-10 14,70 8,130 -10,144"]
      - name: hooked head
        styles: [cursive]
        strokes: ["line 18,10 8,-8", "curve 8,-8 8,60 0,130"]
      - name: bowed
        styles: [cursive]
        strokes: ["curve -8,0 12,14 16,70 0,124"]
      - name: heavy head
        styles: [cursive]
        strokes: ["line 6,-10,1.5 6,20,1.1 0,130,0.8"]
      - name: knobbed head
        styles: [cursive]
        weight: 1.5
        strokes: ["line 2,-8,1.7 6,6,1.5 6,24 4,126"]
      - name: serifed foot
        styles: [cursive]
        strokes: ["line 8,-8 8,122", "line -10,128 8,122 20,120"]
      - name: heavy foot
        styles: [cursive]
        weight: 0.7
        strokes: ["line 4,-8,0.8 6,80 4,122,1.5"]
      - name: upright
        styles: [classical, byzantine, archaic]
        strokes: ["line 0,0 0,100"]

  - character: Κ
    name: kappa
    forms:
      - name: tall stem
        styles: [cursive, bookhand]
        weight: 2
        strokes: ["line 6,-34 4,48 0,110", "line 70,0 4,48", "curve 4,48 44,68 88,80"]
      - name: arms like a c
        styles: [cursive]
        weight: 2
        strokes: ["line 8,-36 2,104", "curve 78,4 44,18 14,48 42,74 92,72"]
      - name: level lower arm
        styles: [cursive]
        weight: 1.5
        strokes: ["line 8,-24 4,50 0,100", "line 66,-2 4,50", "line 4,50 34,46 100,58"]
      - name: like u
        styles: [cursive]
        weight: 1.5
        strokes: ["curve 12,-26 2,50 8,88 34,54 66,10", "curve 66,10 52,48 68,76 100,70"]
      - name: stem and a rising stroke
        styles: [cursive]
        strokes: ["line 10,-20 0,92 36,48 74,6", "curve 36,48 64,66 102,68"]
      - name: like K
        styles: [bookhand, classical, byzantine]
        weight: 1.5
        strokes: ["line 0,0 0,52 0,100", "line 60,0 0,52 66,100"]
      - name: short arms
        styles: [archaic]
        strokes: ["line 0,0 0,50 0,100", "line 42,22 0,50 44,76"]

  - character: Λ
    name: lambda
    spellings: [lamda]
    forms:
      - name: peak with a raised side
        styles: [cursive, bookhand]
        weight: 2
        strokes: ["line 52,30 0,100", "curve 38,-10 52,30 80,70 112,90"]
      - name: right leg running on
        styles: [cursive]
        weight: 2
        strokes: ["curve 50,26 30,64 0,100", "curve 40,-6 54,28 86,44 130,44"]
      - name: low and wide
        styles: [cursive]
        weight: 1.5
        strokes: ["curve 0,74 34,44 56,4", "curve 56,4 84,36 134,46"]
      - name: tall stem on two feet
        styles: [cursive]
        strokes: ["curve 48,40 30,78 0,96", "curve 44,-24 48,40 70,80 100,88"]
      - name: short right leg
        styles: [cursive]
        strokes: ["line 0,100 48,4", "line 34,-4 48,4 104,36"]
      - name: peak
        styles: [bookhand, classical, byzantine]
        weight: 1.5
        strokes: ["line 0,100 44,0 88,100"]
      - name: raised side
        styles: [byzantine]
        strokes: ["line 44,26 0,100", "line 28,0 44,26 84,100"]
      - name: short right leg
        styles: [archaic]
        strokes: ["line 0,100 36,0 66,54"]

  - character: Μ
    name: mu
    spellings: [my]
    forms:
      - name: deep saddle
        styles: [cursive]
        weight: 2
        strokes: ["curve 0,104 20,60 30,4", "curve 30,4 44,52 68,58 94,4", "curve 94,4 104,52 134,70"]
      - name: shallow saddle
        styles: [cursive]
        weight: 2
        strokes: ["curve 0,96 16,50 24,4", "curve 24,4 62,26 106,2", "curve 106,2 114,42 138,66"]
      - name: almost flat
        styles: [cursive]
        weight: 1.5
        strokes: ["curve 0,84 14,44 18,6", "curve 18,6 70,14 124,2", "line 124,2 132,52"]
      - name: waves
        styles: [cursive]
        strokes: ["curve 0,80 22,44 34,6", "curve 34,6 54,44 74,30 92,-4", "curve 92,-4 108,26 132,34"]
      - name: two peaks, running on
        styles: [cursive]
        weight: 1.5
        strokes: ["line 0,84 36,6", "curve 36,6 58,48 76,42 100,4", "curve 100,4 120,38 156,36"]
      - name: long first leg
        styles: [cursive]
        strokes: ["curve 0,134 20,70 28,4", "curve 28,4 40,54 66,56 86,6", "curve 86,6 98,52 124,56"]
      - name: shallow saddle on a long leg
        styles: [cursive]
        weight: 1.2
        strokes: ["curve 0,112 16,56 22,0", "curve 22,0 46,28 84,14", "curve 84,14 92,48 118,62"]
      - name: deep cup, like u
        styles: [cursive]
        strokes: ["line 0,122 12,50 18,0", "curve 18,0 26,60 54,66 78,6", "curve 78,6 84,60 110,66"]
      - name: two arches
        styles: [cursive]
        weight: 0.7
        strokes: ["curve 0,84 14,30 32,4 56,36", "curve 56,36 82,6 100,22 116,62"]
      - name: saddle to the line
        styles: [bookhand]
        strokes: ["curve 0,100 16,60 22,0", "curve 22,0 40,78 62,80 88,0", "curve 88,0 96,70 118,98"]
      - name: splayed
        styles: [bookhand, classical]
        strokes: ["line 0,100 22,0 56,70 90,0 112,100"]
      - name: upright
        styles: [classical, byzantine]
        strokes: ["line 0,100 0,0 44,60 88,0 88,100"]
      - name: hanging saddle
        styles: [byzantine]
        strokes: ["line 0,0 0,100", "line 90,0 90,100", "curve 0,0 24,50 45,64 66,50 90,0"]
      - name: short last leg
        styles: [archaic]
        strokes: ["line 0,100 20,0 50,50 76,4 96,60"]

  - character: Ν
    name: nu
    spellings: [ny]
    forms:
      - name: like N
        styles: [cursive, bookhand]
        weight: 2
        strokes: ["line 0,100 8,0 76,78 82,-8"]
      - name: raised right side
        styles: [cursive]
        weight: 2.5
        strokes: ["line 0,104 10,14 72,52 82,-40"]
      - name: stepped
        styles: [cursive]
        weight: 1.5
        strokes: ["line 0,110 10,36 74,34 82,-44"]
      - name: shallow diagonal
        styles: [cursive]
        weight: 1.5
        strokes: ["line 10,-4 8,12 0,96", "line 8,12 84,50", "line 84,62 84,50 88,-18"]
      - name: rounded
        styles: [cursive]
        strokes: ["curve 0,96 8,44 16,8", "curve 16,8 44,50 72,60 86,-22"]
      - name: wavering stroke
        styles: [cursive]
        weight: 0.5
        strokes: ["curve 0,110 12,54 48,40 66,14 60,-34"]
      - name: running on from the top
        styles: [cursive]
        strokes: ["line 0,96 8,8 68,64 76,-8 110,-6"]
      - name: diagonal nearly level
        styles: [cursive]
        strokes: ["line 6,0 8,18 2,96", "curve 8,18 40,34 74,40", "line 76,-10 74,40 74,78"]
      - name: narrow and upright
        styles: [cursive]
        weight: 0.7
        strokes: ["line 2,104 4,6 54,74 58,-8"]
      - name: like N
        styles: [classical, byzantine]
        strokes: ["line 0,100 0,0 70,100 70,0"]
      - name: low diagonal
        styles: [byzantine]
        strokes: ["line 0,0 0,20 0,100", "line 0,20 68,76", "line 68,0 68,76 68,100"]
      - name: raised right side
        styles: [archaic]
        strokes: ["line 0,100 14,10 54,62 72,-4"]

  - character: Ξ
    name: xi
    spellings: [ksi]
    forms:
      - name: three bars
        styles: [cursive, bookhand]
        weight: 2
        strokes: ["curve 0,4 44,-4 92,0", "line 28,46 66,44", "curve -2,98 46,88 102,96"]
      - name: arched bars and a dot
        styles: [cursive, bookhand]
        strokes: ["curve 0,10 44,-8 88,2", "line 38,42 52,42", "curve 0,104 44,80 96,102"]
      - name: zigzag
        styles: [cursive]
        weight: 2
        strokes: ["line 0,0 88,-4 30,40 72,42 4,94", "curve 4,94 56,88 110,96"]
      - name: bar over a z
        styles: [cursive]
        weight: 1.5
        strokes: ["line 0,0 96,-4", "line 26,38 70,36 8,90", "curve 8,90 56,84 108,92"]
      - name: joined by a stem
        styles: [cursive]
        strokes: ["line 0,0 56,-2 104,-2", "line 56,-2 38,34 62,46 36,80", "curve 0,90 36,80 110,88"]
      - name: with a tail
        styles: [cursive]
        weight: 0.7
        strokes: ["line 6,-20 66,-22 18,24 60,30 4,84", "curve 4,84 56,84 68,112 40,136"]
      - name: three bars
        styles: [classical]
        strokes: ["line 0,0 76,0", "line 14,50 62,50", "line 0,100 76,100"]
      - name: bars on a stem
        styles: [classical, archaic]
        strokes: ["line 0,0 36,0 72,0", "line 8,50 36,50 64,50", "line 0,100 36,100 72,100", "line 36,0 36,50 36,100"]
      - name: zigzag
        styles: [byzantine]
        strokes: ["line 4,0 62,0 14,42 56,44 0,88", "curve 0,88 52,88 62,100 46,112"]

  - character: Ο
    name: omicron
    spellings: [omikron]
    forms:
      - name: small
        styles: [cursive, bookhand]
        weight: 2.5
        strokes: ["ring 26,8 52,34 26,62 0,36"]
      - name: pear-shaped
        styles: [cursive]
        weight: 1.5
        strokes: ["curve 30,2 6,28 4,56 30,62 54,46 44,18 30,2"]
      - name: blotted
        styles: [cursive]
        strokes: ["ring 16,12,1.2 32,28,1.2 16,44,1.2 0,28,1.2"]
      - name: hung from a link
        styles: [cursive]
        strokes: ["curve 34,4 6,18 4,48 30,56 48,34 34,4", "line 18,2 34,4 72,2"]
      - name: open at the top
        styles: [cursive]
        weight: 0.7
        strokes: ["curve 12,8 0,38 22,58 48,42 42,10 28,6"]
      - name: blotted, on a link
        styles: [cursive]
        weight: 0.8
        strokes: ["ring 20,8,1.4 38,26,1.4 20,42,1.4 2,26,1.4", "line 20,8 62,6"]
      - name: drop-shaped
        styles: [cursive]
        weight: 0.7
        strokes: ["curve 22,0 4,36 4,58 30,60 46,44 22,0"]
      - name: oval
        styles: [cursive, bookhand]
        strokes: ["ring 32,4 62,42 30,84 0,44"]
      - name: round
        styles: [classical, byzantine, archaic]
        strokes: ["ring 46,0 92,50 46,100 0,50"]
      - name: small
        styles: [classical, archaic]
        weight: 0.6
        strokes: ["ring 30,18 60,50 30,82 0,50"]
      - name: narrow
        styles: [byzantine]
        strokes: ["ring 30,0 60,50 30,100 0,50"]

  - character: Π
    name: pi
    forms:
      - name: curved right leg
        styles: [cursive, bookhand]
        weight: 2.5
        strokes: ["curve 24,2 22,56 10,96", "curve 88,0 78,44 88,80 116,82", "line 0,4 24,2 88,0 120,-2"]
      - name: wide and low
        styles: [cursive]
        weight: 1.5
        strokes: ["curve 28,2 26,44 12,76", "curve 116,0 104,36 116,64 144,62", "line 0,2 28,2 116,0 160,-2"]
      - name: legs flaring
        styles: [cursive]
        weight: 1.5
        strokes: ["curve 30,2 28,60 16,92 -2,92", "curve 76,0 74,58 88,88 108,86", "line 4,4 30,2 76,0 112,0"]
      - name: right leg short and straight
        styles: [cursive]
        weight: 1.5
        strokes: ["line 22,2 16,84", "line 92,0 96,60", "line 4,4 22,2 92,0 108,0"]
      - name: in one run
        styles: [cursive]
        strokes: ["line 0,96 12,4 100,0", "curve 100,0 80,30 84,68 118,76"]
      - name: arch
        styles: [cursive]
        strokes: ["curve 0,92 14,30 48,2 84,24 98,70 118,84"]
      - name: bar sagging between short legs
        styles: [cursive]
        strokes: ["curve 0,-4 26,6 70,10 100,4 132,-2", "curve 26,6 24,40 8,66", "curve 100,4 90,36 100,58 122,56"]
      - name: legs close together
        styles: [cursive]
        weight: 0.6
        strokes: ["curve 16,2 18,70 4,104", "curve 58,0 60,70 52,98", "line 6,4 16,2 58,0 84,0"]
      - name: square
        styles: [bookhand, classical, byzantine]
        weight: 1.5
        strokes: ["line 12,0 12,100", "line 76,0 76,100", "line 0,0 12,0 76,0 88,0"]
      - name: short right leg
        styles: [classical, archaic]
        strokes: ["line 0,100 0,0 58,0 58,48"]

  - character: Ρ
    name: rho
    spellings: [ro]
    forms:
      - name: small bowl
        styles: [cursive, bookhand]
        weight: 2.5
        strokes: ["curve 6,0 6,80 0,164", "curve 6,0 36,-2 46,22 30,44 6,46"]
      - name: bowl almost closed up
        styles: [cursive]
        weight: 1.2
        strokes: ["curve 6,0 8,90 0,176", "curve 6,0 26,0 32,18 8,36"]
      - name: hooked foot
        styles: [cursive]
        weight: 1.5
        strokes: ["curve 12,4 14,90 10,150 -8,164", "curve 12,4 34,-6 46,16 14,44"]
      - name: open bowl
        styles: [cursive]
        weight: 1.5
        strokes: ["curve 4,6 8,80 2,166", "curve 4,6 28,-4 44,14 34,40"]
      - name: hung from a link
        styles: [cursive]
        strokes: ["line -24,4 8,4", "curve 8,4 10,80 2,160", "curve 8,4 34,-4 44,20 12,42"]
      - name: large bowl
        styles: [bookhand]
        strokes: ["line 6,0 6,60 0,140", "curve 6,0 50,4 56,36 6,60"]
      - name: round bowl
        styles: [classical, byzantine]
        strokes: ["line 0,0 0,52 0,100", "curve 0,0 42,6 46,38 0,52"]
      - name: pointed bowl
        styles: [archaic]
        strokes: ["line 0,100 0,52 0,0 48,24 0,52"]
      - name: with a leg
        styles: [archaic]
        weight: 0.6
        strokes: ["line 0,100 0,48 0,0", "curve 0,0 42,10 38,38 0,48", "line 0,48 40,76"]

  - character: Σ
    name: sigma
    spellings: [ς, ϲ, Ϲ]
    forms:
      - name: lunate
        styles: [cursive, bookhand]
        weight: 2
        strokes: ["curve 62,10 34,2 2,40 20,78 62,74"]
      - name: flat cap running on
        styles: [cursive]
        weight: 2.5
        strokes: ["curve 22,6 2,40 16,70 52,68", "curve 10,6 22,6 60,0 100,4"]
      - name: short foot
        styles: [cursive]
        weight: 1.5
        strokes: ["curve 34,72 8,62 4,28 34,4 84,8"]
      - name: cap turning down
        styles: [cursive]
        weight: 1.5
        strokes: ["curve 36,70 6,56 10,16 46,2 78,20 88,44"]
      - name: hung from a bar
        styles: [cursive]
        strokes: ["curve 30,2 12,36 22,68 58,68", "line -10,4 30,2 96,0"]
      - name: tall and open
        styles: [cursive]
        strokes: ["curve 48,-4 18,10 0,56 14,92 48,90"]
      - name: arch
        styles: [cursive]
        weight: 0.5
        strokes: ["curve 10,56 0,34 30,6 70,14 100,40"]
      - name: small and heavy
        styles: [cursive]
        weight: 1.2
        strokes: ["curve 50,6,1.2 24,2,1.2 2,30,1.2 16,56,1.2 50,52,1.2"]
      - name: four bars
        styles: [classical]
        strokes: ["line 68,0 0,0 38,50 0,100 68,100"]
      - name: splayed bars
        styles: [classical, archaic]
        strokes: ["line 66,-4 0,16 40,50 0,84 66,104"]
      - name: lunate
        styles: [classical, byzantine]
        strokes: ["curve 74,12 42,0 0,50 42,100 74,88"]
      - name: square
        styles: [classical, byzantine]
        weight: 0.5
        strokes: ["line 60,0 0,0 0,100 60,100"]
      - name: three bars
        styles: [archaic]
        strokes: ["line 48,0 0,34 48,62 4,100"]

  - character: Τ
    name: tau
    forms:
      - name: like T
        styles: [cursive, bookhand]
        weight: 2
        strokes: ["line 52,0 48,96", "line 0,2 52,0 104,-2"]
      - name: bar hooked on the left
        styles: [cursive]
        weight: 2
        strokes: ["curve 62,0 62,56 52,96", "curve 2,26 4,6 30,0 62,0 112,0"]
      - name: long on the left
        styles: [cursive]
        weight: 1.5
        strokes: ["curve 0,8 40,0 76,2", "curve 76,2 70,50 66,90", "line 76,2 104,0"]
      - name: split bar
        styles: [cursive]
        weight: 1.5
        strokes: ["curve 0,20 20,0 48,12 52,56 44,96", "curve 52,56 58,14 80,0 108,2"]
      - name: bar dipping to the stem
        styles: [cursive]
        weight: 1.5
        strokes: ["curve 0,14 22,0 54,14", "curve 54,14 54,60 46,98", "curve 54,14 76,2 110,2"]
      - name: foot turned right
        styles: [cursive]
        strokes: ["curve 60,0 48,44 54,82 80,88", "line 0,4 60,0 110,-2"]
      - name: foot turned left
        styles: [cursive]
        strokes: ["curve 54,0 58,60 48,98 28,104", "curve 0,6 54,0 106,2"]
      - name: wide and low
        styles: [cursive]
        strokes: ["line 72,0 70,66", "line 0,0 72,0 140,0"]
      - name: left arm arched
        styles: [cursive]
        weight: 2
        strokes: ["curve 2,46 6,14 30,0 56,12", "curve 56,12 58,56 50,98", "curve 56,12 80,4 108,4"]
      - name: left arm looped down
        styles: [cursive]
        weight: 0.8
        strokes: ["curve 16,44 0,30 14,6 56,4 104,0", "curve 56,4 60,54 54,96"]
      - name: narrow
        styles: [cursive]
        weight: 0.8
        strokes: ["line 34,0 32,104", "curve 0,10 12,0 34,0 68,-2"]
      - name: like T
        styles: [classical, byzantine, archaic]
        strokes: ["line 0,0 40,0 80,0", "line 40,0 40,100"]
      - name: with drops
        styles: [byzantine]
        strokes: ["line 0,20 0,0 40,0 80,0 80,20", "line 40,0 40,100"]

  - character: Υ
    name: upsilon
    spellings: [ypsilon]
    forms:
      - name: like Y
        styles: [cursive, bookhand]
        weight: 1.5
        strokes: ["line 0,-4 44,44 40,120", "line 44,44 90,-6"]
      - name: shallow cup
        styles: [cursive]
        weight: 2
        strokes: ["curve 54,26 50,70 38,114", "curve 0,0 26,16 54,26", "curve 54,26 80,8 108,-6"]
      - name: cup with a curved stem
        styles: [cursive]
        weight: 2
        strokes: ["curve 0,0 36,24 66,16 86,-8", "curve 86,-8 58,36 48,80 66,108"]
      - name: hooked left arm
        styles: [cursive]
        weight: 1.5
        strokes: ["curve 0,14 14,-4 40,12 52,42", "line 52,42 44,112", "curve 52,42 70,8 104,-4"]
      - name: stem from the right arm
        styles: [cursive]
        weight: 1.5
        strokes: ["curve 0,2 30,20 62,26", "curve 92,-8 62,26 44,74 26,112"]
      - name: foot turned right
        styles: [cursive]
        strokes: ["curve 4,-10 24,20 44,30", "line 80,-14 44,30", "curve 44,30 36,80 48,104 74,98"]
      - name: deep and narrow
        styles: [cursive]
        strokes: ["curve 0,16 12,-2 34,56", "line 70,-24 34,56 22,116"]
      - name: almost flat
        styles: [cursive]
        weight: 0.4
        strokes: ["curve 72,14 62,50 60,92", "curve 0,0 40,12 72,14 112,-4"]
      - name: tall left arm, short right
        styles: [cursive]
        weight: 1.5
        strokes: ["curve 0,-30 14,6 24,40", "curve 24,40 20,80 8,116", "curve 24,40 44,22 66,18"]
      - name: cup on a curled tail
        styles: [cursive]
        weight: 0.8
        strokes: ["curve 0,-10 10,22 36,34 66,4", "curve 66,4 30,56 28,90 62,92"]
      - name: like Y
        styles: [classical, byzantine, archaic]
        strokes: ["line 0,0 38,48 76,0", "line 38,48 38,100"]
      - name: like V
        styles: [byzantine, archaic]
        strokes: ["line 0,0 38,100 76,0"]

  - character: Φ
    name: phi
    spellings: [fi]
    forms:
      - name: small flat bowl
        styles: [cursive, bookhand]
        weight: 2.5
        strokes: ["curve 42,-84 40,40 32,176", "ring 40,18 78,38 38,58 0,42"]
      - name: bowl closed up
        styles: [cursive]
        weight: 2
        strokes: ["curve 38,-84 38,40 30,176", "ring 36,28 68,38 36,48 2,42"]
      - name: arch across the stem
        styles: [cursive]
        weight: 1.5
        strokes: ["curve 40,-80 38,40 32,170", "curve 12,56 0,46 22,26 54,26 82,44"]
      - name: loop on the left, hooked foot
        styles: [cursive]
        weight: 1.5
        strokes: ["curve 44,-80 44,60 38,156 18,172", "curve 44,54 12,58 0,42 36,24 86,32"]
      - name: loop on the right
        styles: [cursive]
        strokes: ["curve 34,-84 32,50 26,170", "curve 0,44 36,24 68,28 62,52 32,56"]
      - name: round bowl
        styles: [bookhand]
        strokes: ["line 44,-60 40,150", "ring 42,6 84,42 42,78 0,42"]
      - name: long stem
        styles: [classical, byzantine]
        strokes: ["line 44,-8 44,108", "ring 44,22 88,50 44,78 0,50"]
      - name: stem within the ring
        styles: [archaic]
        strokes: ["ring 44,0 88,50 44,100 0,50", "line 44,0 44,100"]

  - character: Χ
    name: chi
    spellings: [khi]
    forms:
      - name: like X
        styles: [cursive, bookhand]
        weight: 2
        strokes: ["line 4,0 96,98", "line 0,100 94,0"]
      - name: rising stroke running on
        styles: [cursive]
        weight: 2
        strokes: ["curve 14,0 56,44 104,92", "curve 0,100 42,48 84,10 128,4"]
      - name: hooked start
        styles: [cursive]
        weight: 1.5
        strokes: ["curve 0,14 18,0 52,40 96,94", "curve 0,104 46,48 100,2"]
      - name: wide
        styles: [cursive]
        weight: 1.5
        strokes: ["curve 10,4 64,34 126,76", "curve 0,84 56,36 122,-2"]
      - name: long left leg
        styles: [cursive]
        strokes: ["line 26,0 96,78", "curve 0,124 46,50 98,-2"]
      - name: like X
        styles: [classical, byzantine]
        strokes: ["line 0,0 78,100", "line 78,0 0,100"]
      - name: upright cross
        styles: [archaic]
        strokes: ["line 44,4 44,96", "line 0,50 88,50"]

  - character: Ψ
    name: psi
    forms:
      - name: cup
        styles: [cursive, bookhand]
        weight: 2
        strokes: ["curve 54,-76 52,50 46,166", "curve 0,10 20,48 52,56 86,44 106,4"]
      - name: flat bar
        styles: [cursive]
        weight: 1.5
        strokes: ["curve 54,-76 52,40 46,150 34,164", "curve 0,24 18,42 56,42 108,34"]
      - name: like V
        styles: [cursive, bookhand]
        weight: 1.5
        strokes: ["line 52,-76 50,62 46,160", "line 0,6 50,62 102,2"]
      - name: waved bar
        styles: [cursive]
        strokes: ["line 56,-70 50,156", "curve -4,40 14,22 34,48 70,46 96,20 116,24"]
      - name: cup
        styles: [classical, byzantine]
        strokes: ["line 40,0 40,60 40,100", "curve 0,4 10,44 40,60 70,44 80,4"]
      - name: like V
        styles: [classical, archaic]
        strokes: ["line 40,0 40,56 40,100", "line 0,6 40,56 80,6"]

  - character: Ω
    name: omega
    forms:
      - name: two cups
        styles: [cursive, bookhand]
        weight: 2.5
        strokes: ["curve 20,4 0,42 20,72 50,56 58,18", "curve 58,18 66,58 96,70 118,38 104,2"]
      - name: low middle
        styles: [cursive]
        weight: 1.5
        strokes: ["curve 16,4 0,40 22,64 56,46", "curve 56,46 88,62 116,36 110,0"]
      - name: second cup flattened
        styles: [cursive]
        weight: 2
        strokes: ["curve 16,4 0,34 20,52 48,36 56,12", "curve 56,12 74,32 110,30 140,10"]
      - name: wave
        styles: [cursive]
        weight: 1.5
        strokes: ["curve 8,4 2,34 26,42 56,16", "curve 56,16 80,30 116,26 152,24"]
      - name: running on from the top
        styles: [cursive]
        weight: 1.5
        strokes: ["curve 22,6 0,36 18,58 50,44 58,14", "curve 58,14 70,48 100,46 112,6", "line 112,6 146,6"]
      - name: low and open
        styles: [cursive]
        strokes: ["curve 4,20 10,44 40,40 58,14", "curve 58,14 74,40 104,42 134,30"]
      - name: low waves
        styles: [cursive]
        weight: 1.5
        strokes: ["curve 6,14 4,40 30,44 52,22", "curve 52,22 70,42 96,40 112,20", "line 112,20 150,14"]
      - name: flat base
        styles: [cursive]
        strokes: ["curve 18,6 0,40 30,52 60,46 100,50 128,34 124,6", "line 60,46 64,14"]
      - name: cup and a peak
        styles: [cursive]
        weight: 1.5
        strokes: ["curve 18,8 0,36 18,54 52,36 76,10", "curve 76,10 96,36 132,44"]
      - name: cup, then a long rise
        styles: [cursive]
        strokes: ["curve 12,16 2,42 30,50 62,30", "curve 62,30 84,40 116,26 138,0"]
      - name: deep cups
        styles: [cursive, bookhand]
        strokes: ["curve 22,0 0,52 16,92 44,76 52,16", "curve 52,16 58,76 86,88 102,46 88,0"]
      - name: horseshoe
        styles: [classical, archaic]
        weight: 1.5
        strokes: ["line 0,100 30,100", "curve 30,100 8,46 48,0 88,46 66,100", "line 66,100 96,100"]
      - name: two cups
        styles: [classical, byzantine]
        strokes: ["curve 22,4 0,56 22,100 48,70 50,36", "curve 50,36 52,70 78,100 100,56 78,4"]
      - name: angular
        styles: [byzantine]
        weight: 0.6
        strokes: ["line 0,4 22,100 50,40 78,100 100,4"]

dividers:
  - {name: dot, strokes: ["line 0,46 0,50"]}
  - {name: three dots, styles: [archaic], strokes: ["line 0,14 0,17", "line 0,48 0,51", "line 0,82 0,85"]}
  - {name: cross, styles: [byzantine], strokes: ["line 30,20 30,80", "line 0,50 60,50"]}
