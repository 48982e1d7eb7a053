# Old Kingdom shapes of some common hieroglyphs, as sunk reliefs show them: slimmer than in print,
# and with few inner lines. They face left, as fonts' signs do. old-aramaic.yaml explains strokes;
# an `outline` is a polygon that is cut away whole, and a `counter` is left standing within it.
fitted: true
letters:
  - character: 𓄿
    name: G1
    forms:
      - name: flat head and long hooked beak
        strokes:
          - outline 99,96 85,72 65,48 45,32 41,20 41,8 33,2 21,3 1,6 0,12 7,10 23,13 27,20 21,32 21,46 29,62 31,72 41,68 45,78 51,74 55,68 73,80 87,99
          - line 45,74,1.3 44,82 39,92
          - line 33,68,1.3 31,80 23,92
          - line 47,93 39,92 23,92 5,93
      - name: stout, with a thin beak
        strokes:
          - outline 95,95 83,73 65,49 45,31 40,19 40,6 33,2 21,3 17,7 23,13 24,21 19,33 20,47 27,61 29,71 39,69 43,79 49,75 53,71 69,81 85,99
          - line 21,5,0.8 1,6,0.6 0,10,0.5
          - line 41,75,1.3 40,83 35,93
          - line 29,69,1.3 27,81 19,93
          - line 43,94 35,93 19,93 1,94
  - character: 𓅂
    name: G4
    forms:
      - name: round head and short beak
        weight: 1.5
        strokes:
          - outline 94,94 78,70 58,48 38,32 32,22 32,8 24,1 14,2 4,8 6,12 16,13 18,22 13,34 15,48 24,62 26,72 36,68 39,78 46,74 49,68 66,78 84,99
          - line 40,74,1.3 39,82 34,92
          - line 28,68,1.3 26,80 18,92
          - line 42,93 34,92 18,92 0,93
  - character: 𓅃
    name: G5
    forms:
      - name: hooked beak and long narrow tail
        weight: 1.5
        strokes:
          - outline 90,96 76,76 66,56 52,36 38,22 32,8 22,0 10,1 3,8 4,13 10,12 12,20 10,34 16,50 22,60 23,70 32,66 37,74 44,68 58,76 68,84 80,102
          - line 38,72,1.3 40,82 36,92
          - line 25,66,1.3 24,78 18,91
          - line 46,93 36,92 18,91 0,92
  - character: 𓅓
    name: G17
    forms:
      - name: square head, facing out
        weight: 1.5
        strokes:
          - outline 82,91 72,69 56,45 38,29 32,19 32,3 22,1 9,2 6,9 8,21 6,35 10,51 20,65 22,77 32,73 36,81 44,75 56,83 74,99
          - line 38,79,1.4 34,91
          - line 24,73,1.4 18,90
          - line 46,93 34,91 18,90 0,92
  - character: 𓅱
    name: G43
    forms:
      - name: upright chick
        weight: 1.5
        strokes:
          - outline 64,73 56,51 42,33 28,23 26,9 20,2 12,3 1,9 10,14 12,21 10,35 16,53 24,65 34,69 46,71 58,79
          - line 42,69,1.3 46,81 38,97
          - line 26,63,1.3 30,79 20,96
          - line 48,99 38,97 20,96 0,97
  - character: 𓅧
    name: G35
    forms:
      - name: thin neck and long beak
        weight: 1.5
        strokes:
          - outline 100,96 84,74 64,52 42,36 34,24 34,10 28,3 18,3 8,7 0,8 0,13 14,13 22,18 20,30 18,42 24,58 32,68 34,74 42,70 46,78 52,72 72,82 90,99
          - line 46,74,1.3 45,82 40,92
          - line 34,68,1.3 32,80 24,92
          - line 48,93 40,92 24,92 6,93
  - character: 𓅪
    name: G37
    forms:
      - name: squatting sparrow
        weight: 1.5
        strokes:
          - outline 94,94 78,74 60,46 42,30 34,14 24,6 14,7 5,14 14,18 16,32 20,48 32,62 46,70 66,82 84,99
          - line 38,66 28,72 2,72
          - line 46,70 34,78 0,80
  - character: 𓅨
    name: G36
    forms:
      - name: swallow
        weight: 1.5
        strokes:
          - outline 104,83 78,67 60,47 38,31 28,15 16,9 8,12 0,17 8,22 10,37 18,53 34,65 54,71 78,79 92,93 90,83
          - line 46,69 46,81 36,91
          - line 32,63 32,77 20,90
          - line 50,92 36,91 20,90 2,91
  - character: 𓅭
    name: G39
    forms:
      - name: pintail
        weight: 1.5
        strokes:
          - outline 104,78 84,66 62,52 42,48 26,44 26,34 34,22 34,10 26,4 16,7 0,16 18,16 24,16 22,24 14,38 14,52 24,68 38,74 60,76 80,80
          - line 50,74 54,84 46,98
          - line 36,72 36,84 28,97
          - line 54,99 46,98 28,97 8,98
  - character: 𓅆
    name: G7
    forms:
      - name: on a tall standard
        weight: 1.5
        strokes:
          - outline 72,66 62,46 48,26 34,14 28,4 18,0 10,5 14,10 14,22 22,38 30,46 42,48 64,68
          - line 36,46 34,60
          - line 26,42 22,60
          - line 48,62 36,62 6,62 0,54
          - line 38,62,1.2 37,100,1.2
  - character: 𓇋
    name: M17
    forms:
      - name: slender reed leaf
        strokes:
          - outline 16,100 16,20 12,8 4,0 1,2 1,30 0,64 11,71 12,100
      - name: narrow, with a curved tip
        strokes:
          - outline 13,100 13,30 11,12 6,3 0,0 0,20 0,66 9,72 10,100
      - name: reed leaf with a broad blade
        strokes:
          - outline 20,100 19,30 15,12 5,0 2,4 2,36 0,68 14,72 15,100
  - character: 𓆄
    name: H6
    forms:
      - name: feather with a curled tip
        weight: 1.5
        strokes:
          - outline 6,100 7,72 16,68 15,24 19,17 22,10 19,3 11,0 3,4 0,14 0,60 1,100
  - character: 𓇍
    name: M18
    forms:
      - name: on legs
        weight: 1.5
        strokes:
          - outline 34,66 34,20 30,8 22,0 19,4 19,30 17,56 26,66
          - line 33,66 35,98 8,99
          - line 25,64 16,94 0,95
  - character: 𓌢
    name: T22
    forms:
      - name: arrowhead
        weight: 1.5
        strokes:
          - outline 11,0 6,0 6,70 4,74 0,68 0,84 4,100 13,100 17,84 17,68 13,74 11,70
  - character: 𓊤
    name: P8
    forms:
      - name: oar
        weight: 1.5
        strokes:
          - outline 12,0 6,0 6,66 3,80 0,90 3,98 9,101 15,98 17,90 14,80 12,66
  - character: 𓉺
    name: O28
    forms:
      - name: pillar with a tenon
        weight: 1.5
        strokes:
          - outline 11,0 7,0 7,22 2,24 0,100 17,100 15,24 11,22
  - character: 𓊹
    name: R8
    forms:
      - name: pennant
        weight: 1.5
        strokes:
          - outline 40,100 40,0 0,3 0,13 33,17 34,100
  - character: 𓋴
    name: S29
    forms:
      - name: folded cloth
        weight: 1.5
        strokes:
          - outline 20,76 19,8 16,2 10,0 4,2 1,8 0,100 6,100 6,10 10,6 14,10 14,76
  - character: 𓍘
    name: U33
    forms:
      - name: pestle
        weight: 1.5
        strokes:
          - outline 0,2 10,6 15,14 16,70 11,90 15,100 23,98 26,88 22,70 21,14 16,4 8,0
  - character: 𓃹
    name: E34
    forms:
      - name: compact hare
        weight: 1.5
        strokes:
          - outline 78,70 72,58 58,53 38,54 28,50 22,44 12,46 4,56 8,61 18,60 20,68 0,70 0,75 76,76
          - outline 22,46 38,39 54,26 38,27 24,36 18,44
          - outline 26,50 44,48 64,38 46,37 30,43
  - character: 𓃛
    name: E9
    forms:
      - name: with its tail up
        weight: 1.5
        strokes:
          - outline 82,76 78,64 62,58 40,60 30,52 24,38 14,36 0,50 6,53 18,47 22,62 26,74 56,78
          - line 82,74 92,64 94,28
          - line 22,38 32,24
          - line 16,36 18,20
          - line 80,80 40,80
          - line 26,70 4,72 2,78 30,80
  - character: 𓂋
    name: D21
    forms:
      - name: lips round an opening
        strokes:
          - outline 100,50 86,42 68,37 50,35 32,37 14,42 0,50 14,57 32,63 50,65 68,63 86,57
          - counter 68,56 50,58 32,56 16,50 32,44 50,42 68,44 84,50
      - name: cut as two lines
        strokes:
          - curve 100,50,1.2 76,40,1.5 50,36,1.6 24,40,1.5 0,50,1.2
          - curve 100,50,1.2 76,59,1.5 50,63,1.6 24,59,1.5 0,50,1.2
  - character: 𓁹
    name: D4
    forms:
      - name: with its pupil
        weight: 1.5
        strokes:
          - curve 100,60 70,48 42,36 20,44 0,58
          - curve 100,60 70,62 38,64 0,58
          - outline 30,48 32,54 37,58 43,58 48,54 50,48 48,42 43,38 37,38 32,42
  - character: 𓂧
    name: D46
    forms:
      - name: long hand
        weight: 1.5
        strokes:
          - outline 100,48 78,49 68,43 56,38 38,37 36,40 54,43 58,47 30,46 6,48 0,53 4,59 30,62 64,63 78,60 100,62
  - character: 𓂝
    name: D36
    forms:
      - name: forearm
        weight: 1.5
        strokes:
          - outline 100,32 87,32 86,54 42,57 30,52 14,51 14,54 26,57 8,59 0,66 4,69 24,67 40,63 100,65
  - character: 𓍿
    name: V13
    forms:
      - name: tethering rope
        weight: 1.5
        strokes:
          - curve 23,40 59,41 89,42 99,52 89,62 59,61 23,59
          - ring 23,40 11,34 1,38 11,44
          - ring 23,59 11,54 0,58 11,65
  - character: 𓎡
    name: V31
    forms:
      - name: basket with a loop
        weight: 1.5
        strokes:
          - outline 84,34 0,34 4,46 14,57 28,64 44,66 60,63 74,54 82,43
          - curve 84,36 92,46 100,60 94,66 89,56 86,40
  - character: 𓈖
    name: N35
    forms:
      - name: ten ripples
        strokes:
          - line 100,55,1.1 95,45,1.1 90,55,1.1 85,45,1.1 80,55,1.1 75,45,1.1 70,55,1.1 65,45,1.1 60,55,1.1 55,45,1.1 50,55,1.1 45,45,1.1 40,55,1.1 35,45,1.1 30,55,1.1 25,45,1.1 20,55,1.1 15,45,1.1 10,55,1.1 5,45,1.1 0,55,1.1
      - name: twelve ripples
        strokes:
          - line 100,54,1.1 96,46,1.1 92,54,1.1 88,46,1.1 83,54,1.1 79,46,1.1 75,54,1.1 71,46,1.1 67,54,1.1 62,46,1.1 58,54,1.1 54,46,1.1 50,54,1.1 46,46,1.1 42,54,1.1 38,46,1.1 33,54,1.1 29,46,1.1 25,54,1.1 21,46,1.1 17,54,1.1 12,46,1.1 8,54,1.1 4,46,1.1 0,54,1.1
      - name: eight ripples
        strokes:
          - line 100,56,1.3 94,44,1.3 88,56,1.3 81,44,1.3 75,56,1.3 69,44,1.3 62,56,1.3 56,44,1.3 50,56,1.3 44,44,1.3 38,56,1.3 31,44,1.3 25,56,1.3 19,44,1.3 12,56,1.3 6,44,1.3 0,56,1.3
  - character: 𓈏
    name: N30
    forms:
      - name: hill with shrubs
        weight: 1.5
        strokes:
          - outline 100,56 94,52 86,59 74,52 58,45 57,32 43,32 42,45 26,52 14,59 6,52 0,56 10,68 90,68
  - character: 𓇿
    name: N17
    forms:
      - name: flat land
        weight: 1.5
        strokes:
          - outline 100,50 96,46 4,46 0,50 4,55 96,55
  - character: 𓈀
    name: N18
    forms:
      - name: sandy tract
        weight: 1.5
        strokes:
          - outline 100,50 97,44 91,42 9,42 3,44 0,50 3,56 9,58 91,58 97,56
  - character: 𓆑
    name: I9
    forms:
      - name: horned viper
        weight: 1.5
        strokes:
          - outline 100,67 76,58 60,51 48,50 32,55 22,53 16,44 6,43 0,47 10,52 16,61 30,65 50,60 72,64
          - line 12,43 20,33
          - line 8,43 0,33
  - character: 𓉿
    name: O31
    forms:
      - name: door leaf
        weight: 1.5
        strokes:
          - outline 100,38 0,38 0,42 10,43 10,62 90,62 90,43 100,41
  - character: 𓏌
    name: W24
    forms:
      - name: round pot
        weight: 1.5
        strokes:
          - outline 28,29 8,29 9,35 3,41 0,51 3,62 10,69 18,71 26,69 33,62 36,51 33,41 27,35
  - character: 𓇳
    name: N5
    forms:
      - name: disc with a small centre
        weight: 1.5
        strokes:
          - outline 0,50 2,59 7,67 15,72 24,74 33,72 41,67 46,59 48,50 46,41 41,33 33,28 24,26 15,28 7,33 2,41
          - counter 20,46 24,45 28,46 29,50 28,54 24,55 20,54 19,50
  - character: 𓍃
    name: U15
    forms:
      - name: sledge
        weight: 1.5
        strokes:
          - outline 100,44 38,44 22,44 14,36 8,32 0,38 8,42 16,54 30,57 100,57
          - ring 8,44 2,60 8,68 12,58
  - character: 𓐝
    name: Aa15
    forms:
      - name: tapering side
        weight: 1.5
        strokes:
          - outline 100,38 70,40 30,42 6,44 0,49 4,56 16,61 60,60 100,59
  - character: 𓇮
    name: M44
    forms:
      - name: narrow thorn
        weight: 1.5
        strokes:
          - outline 9,0 7,0 0,100 17,100
  - character: 𓅜
    name: G25
    forms:
      - name: crested ibis
        weight: 1.5
        strokes:
          - outline 104,78 86,60 64,46 46,40 40,30 44,16 40,6 30,3 22,9 8,22 0,38 12,25 26,16 32,18 28,34 30,50 42,64 62,72 84,78
          - line 42,10 52,20
          - line 56,70 60,82 52,98
          - line 44,64 44,80 34,97
          - line 60,99 52,98 34,97 14,98
  - character: 𓇓
    name: M23
    forms:
      - name: sedge
        weight: 1.5
        strokes:
          - curve 18,100 19,50 18,14 12,2 4,4
          - curve 19,62 28,54 36,56
          - curve 19,62 10,54 0,56
          - curve 19,76 28,68 36,72
          - curve 19,76 10,68 0,72
  - character: 𓏏
    name: X1
    forms:
      - name: low loaf
        weight: 1.5
        strokes:
          - outline 42,60 40,52 35,45 28,41 21,40 14,41 7,45 2,52 0,60
