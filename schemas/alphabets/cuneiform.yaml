# Cursive cuneiform of the second and first millennia BCE, as wedges in the order of their pressing.
# Each pair of points is a wedge: its deepest point, perhaps with a size, and the tip of its tail.
# The Winkelhaken is a large wedge with a short tail to the left. Signs go by their Unicode names.
format: 1
fitted: true
dividers:
  - strokes: ["wedges 0,30 -14,33 0,60 -14,63"]
letters:
  - name: a
    character: 𒀀
    forms:
      - {styles: [old-babylonian], strokes: ["wedges 0,16 0,100  24,16,0.9 24,60  24,42,0.9 24,100"]}
      - {styles: [old-babylonian], strokes: ["wedges 0,16 0,100  20,16 20,100  20,30,0.8 20,100"]}
      - {strokes: ["wedges 0,16 0,100  32,16,0.9 32,58  32,50,0.9 32,100"]}
      - {styles: [neo-babylonian], strokes: ["wedges 0,16,1.1 0,100  26,16 26,70  26,34 26,100"]}
  - name: a2
    character: 𒀉
    spellings: [á]
    forms:
      - {styles: [old-babylonian], strokes: ["wedges 0,30,0.6 45,30  0,45,0.6 45,45  0,62 110,62  40,16,0.8 40,70  45,16,0.8 125,16  70,38,0.58 60,40  90,38,0.58 80,40  98,58,0.87 82,61  128,16 128,100"]}
      - {styles: [old-babylonian], strokes: ["wedges 0,18,0.7 40,18  0,34,0.7 40,34  0,50,0.7 40,50  0,66 100,66  38,16,0.7 38,60  68,30,0.65 56,32  84,46,0.65 72,48  112,16 112,100"]}
      - {styles: [neo-assyrian], strokes: ["wedges 0,18,0.85 45,18  0,42,0.85 45,42  0,68,0.85 45,68  80,22,0.87 64,25  62,52,0.87 46,55  104,36,0.87 88,39  86,68,0.87 70,71  128,16 128,100"]}
  - name: ab
    character: 𒀊
    forms:
      - {styles: [old-babylonian], strokes: ["wedges 0,40 50,40  0,62 50,62  42,18,0.8 100,18  42,58,0.8 100,58  100,16 100,100"]}
      - {styles: [neo-assyrian], strokes: ["wedges 0,28 40,28  0,60 40,60  40,28,0.9 90,28  40,60,0.9 90,60  92,16 92,100"]}
  - name: ad
    character: 𒀜
    forms:
      - {styles: [neo-assyrian], strokes: ["wedges 0,30 42,30  0,60 42,60  42,18,0.85 105,18  42,64,0.85 105,64  74,42,0.65 62,44  108,16 108,100"]}
  - name: al
    character: 𒀠
    forms:
      - {styles: [neo-assyrian], strokes: ["wedges 0,24 50,24  0,58 50,58  52,16 52,100  80,44,0.87 64,47  60,72,0.7 125,72  125,16 125,100"]}
  - name: an
    character: 𒀭
    spellings: [dingir]
    forms:
      - {styles: [old-babylonian], strokes: ["wedges 0,52,1.1 105,52  50,18 50,100  28,26,0.8 75,63"]}
      - {styles: [old-babylonian], strokes: ["wedges 0,50 100,50  52,16 52,100  22,24,0.8 84,80  22,78,0.8 84,22"]}
      - {styles: [old-babylonian], strokes: ["wedges 0,50,1.1 115,50  44,22,0.85 44,100  62,22,0.85 62,100"]}
      - {styles: [neo-babylonian], strokes: ["wedges 0,45,0.9 40,45  32,48 105,48  66,22 66,100"]}
      - {styles: [neo-babylonian, neo-assyrian], strokes: ["wedges 0,48 48,48  36,48 115,48  78,16 78,100"]}
  - name: ash
    character: 𒀸
    spellings: [aš]
    forms:
      - {strokes: ["wedges 0,45,1.1 100,45"]}
  - name: ba
    character: 𒁀
    forms:
      - {styles: [old-babylonian], strokes: ["wedges 10,18,0.8 70,14  14,38,0.7 70,38  0,58 70,70  70,16 70,100"]}
      - {styles: [neo-assyrian], strokes: ["wedges 0,66 80,66  20,42,0.8 80,42  42,16,0.8 73,41  84,16 84,100"]}
  - name: bad
    character: 𒁁
    forms:
      - {strokes: ["wedges 0,46 80,46  96,46,1.23 74,50"]}
  - name: bar
    character: 𒁇
    forms:
      - {strokes: ["wedges 0,48 95,48  52,16 52,100"]}
  - name: bi
    character: 𒁉
    forms:
      - {strokes: ["wedges 0,26 65,26  0,60 65,60  80,26,0.9 64,29  80,62,0.9 64,65"]}
  - name: bu
    character: 𒁍
    forms:
      - {styles: [old-babylonian], strokes: ["wedges 0,22,0.72 -13,24  20,22,0.72 7,24  40,22,0.72 27,24  0,60,0.72 -13,62  20,60,0.72 7,62  40,60,0.72 27,62  56,46 140,46"]}
      - {styles: [neo-babylonian, neo-assyrian], strokes: ["wedges 0,22,0.8 -14,25  20,22,0.8 6,25  0,60,0.8 -14,63  20,60,0.8 6,63  48,44 130,44"]}
  - name: da
    character: 𒁕
    forms:
      - {styles: [old-babylonian], strokes: ["wedges 0,32,0.6 50,32  0,46,0.6 50,46  0,64 95,64  45,18,0.85 120,18  88,42,0.87 72,45  118,16 118,100"]}
      - {styles: [neo-babylonian], strokes: ["wedges 0,18,0.75 50,18  0,34,0.75 50,34  0,50,0.75 50,50  0,66,0.75 50,66  50,16 50,100  80,40,0.87 64,43  104,16 104,100"]}
      - {styles: [neo-assyrian], strokes: ["wedges 0,18,0.85 45,18  0,42,0.85 45,42  0,68,0.85 45,68  72,55,0.87 56,58  45,18,0.7 105,18  105,16 105,100"]}
  - name: di
    character: 𒁲
    forms:
      - {styles: [old-babylonian], strokes: ["wedges 0,58,1.45 -26,63  32,24,0.85 120,36  40,44,0.6 115,48  14,62,0.8 110,70  112,16,0.9 112,100"]}
      - {styles: [old-babylonian], strokes: ["wedges 0,50,1.45 -26,55  32,22,0.75 105,27  32,42,0.75 105,47  8,64,0.85 95,76"]}
      - {styles: [neo-babylonian, neo-assyrian], strokes: ["wedges 0,50,1.45 -26,55  34,16 34,100  52,32,0.8 125,32  52,60,0.8 125,60  92,16 92,100"]}
  - name: dib
    character: 𒁳
    forms:
      - {styles: [old-babylonian], strokes: ["wedges 0,16 0,75  12,16,0.8 95,16  30,38,0.55 92,38  30,52,0.55 92,52  -4,70 95,70  60,30,0.5 60,65  95,16 95,100"]}
      - {styles: [neo-babylonian, neo-assyrian], strokes: ["wedges 0,16 0,80  18,16,0.8 105,16  18,42,0.8 105,42  4,70 105,70  58,16,0.7 58,80  105,16 105,100"]}
  - name: dim2
    character: 𒁶
    spellings: [dím, gim]
    forms:
      - {styles: [old-babylonian], strokes: ["wedges 0,40,0.85 50,46  0,62,0.85 50,68  38,30,0.8 93,73  56,16,0.9 114,62  125,16 125,100"]}
      - {styles: [neo-assyrian], strokes: ["wedges 0,30 42,30  0,62 42,62  42,18,0.8 120,18  72,58,0.94 55,61  120,16 120,100"]}
  - name: dish
    character: 𒁹
    spellings: [diš]
    forms:
      - {strokes: ["wedges 0,16,1.1 0,100"]}
  - name: du
    character: 𒁺
    forms:
      - {styles: [old-babylonian], strokes: ["wedges 0,40 50,40  0,64 100,64  48,16,0.8 48,60  98,16 98,100"]}
      - {styles: [neo-assyrian], strokes: ["wedges 0,30 45,30  0,62 45,62  45,62,0.85 105,62  58,24,0.7 86,46  106,16 106,100"]}
  - name: e
    character: 𒂊
    forms:
      - {styles: [old-babylonian], strokes: ["wedges 0,30 48,30  0,54 48,54  46,16,0.9 46,100  70,16,0.8 70,58  70,50,0.8 70,100"]}
      - {styles: [neo-assyrian], strokes: ["wedges 0,26 48,26  0,58 48,58  50,16 50,100  80,16,0.9 80,58  80,50,0.9 80,100"]}
  - name: en
    character: 𒂗
    forms:
      - {styles: [old-babylonian], strokes: ["wedges 0,58,1.1 110,58  62,16,0.9 62,62  92,18,0.9 92,66  92,64,0.94 75,67"]}
      - {styles: [old-babylonian], strokes: ["wedges 0,55,1.1 80,55  55,16,0.85 55,60  80,16,0.85 80,60  58,62,0.8 44,65  86,66,0.8 72,69"]}
      - {styles: [neo-babylonian, neo-assyrian], strokes: ["wedges 0,50 55,50  52,16 52,80  80,16 80,80  56,74,0.72 43,76  84,74,0.72 71,76"]}
  - name: esh2
    character: 𒂠
    spellings: [éš]
    forms:
      - {styles: [neo-assyrian], strokes: ["wedges 0,16 0,80  16,18,0.8 90,18  16,42,0.8 90,42  2,70 90,70  90,16 90,100"]}
  - name: ga
    character: 𒂵
    forms:
      - {styles: [neo-assyrian], strokes: ["wedges 0,28 45,28  0,60 45,60  48,16,0.85 48,100  70,16,0.85 70,100  92,16,0.85 92,100  122,30,0.8 108,33  122,62,0.8 108,65"]}
  - name: gal
    character: 𒃲
    forms:
      - {styles: [old-babylonian], strokes: ["wedges 0,16,0.75 55,16  0,30,0.75 55,30  0,46,0.75 55,46  0,62,0.75 55,62  56,16 56,100  66,44 130,44"]}
      - {styles: [neo-assyrian], strokes: ["wedges 0,16,0.9 62,16  0,38,0.9 62,38  0,62,0.9 62,62  64,16 64,100  80,42 140,42"]}
  - name: gi
    character: 𒄀
    forms:
      - {styles: [old-babylonian], strokes: ["wedges 0,52 110,52  36,16,0.8 36,100  54,16,0.8 54,100  88,24,0.65 76,26  106,24,0.65 94,26  124,24,0.65 112,26  100,62,1.01 82,66"]}
      - {styles: [neo-babylonian, neo-assyrian], strokes: ["wedges 0,50 70,50  42,16,0.9 42,100  64,16,0.9 64,100  116,22,0.87 100,25  98,52,0.87 82,55  140,36,0.87 124,39  122,68,0.87 106,71"]}
  - name: gish
    character: 𒄑
    spellings: [giš]
    forms:
      - {styles: [old-babylonian], strokes: ["wedges 0,28 58,32  -6,48 58,52  58,18 58,100"]}
      - {styles: [old-babylonian], strokes: ["wedges 0,34 55,42  0,58 55,66  56,22,1.1 56,100"]}
      - {strokes: ["wedges 0,24 62,24  0,54 62,54  64,16 64,100"]}
      - {styles: [neo-babylonian], strokes: ["wedges 0,22,1.1 75,22  0,50,1.1 75,50  80,16 80,100"]}
  - name: ha
    character: 𒄩
    spellings: [ḫa]
    forms:
      - {styles: [old-babylonian], strokes: ["wedges 0,16,0.9 0,58  0,50,0.9 0,100  26,16,0.9 26,58  26,50,0.9 26,100  58,32,0.8 44,35  58,62,0.8 44,65"]}
      - {styles: [old-babylonian], strokes: ["wedges 0,16 0,62  26,16 26,62  4,62,0.84 -11,65  30,66,0.84 15,69  56,42,0.84 41,45"]}
      - {styles: [neo-babylonian, neo-assyrian], strokes: ["wedges 0,16,0.9 0,58  0,50,0.9 0,100  30,16,0.9 30,58  30,50,0.9 30,100  66,50,1.09 46,54"]}
  - name: hal
    character: 𒄬
    spellings: [ḫal]
    forms:
      - {strokes: ["wedges 0,45 50,45  45,45 125,45"]}
  - name: hi
    character: 𒄭
    spellings: [ḫi]
    forms:
      - {strokes: ["wedges 18,22,0.87 2,25  0,52,0.87 -16,55  42,36,0.87 26,39  24,68,0.87 8,71"]}
  - name: hu
    character: 𒄷
    spellings: [ḫu]
    forms:
      - {styles: [old-babylonian], strokes: ["wedges 0,52 90,52  36,16,0.85 36,100  56,16,0.85 56,100  84,52,1.01 66,56"]}
      - {styles: [neo-assyrian], strokes: ["wedges 0,48 55,48  48,16 48,100  74,58,0.87 58,61  100,16 100,100"]}
  - name: i
    character: 𒄿
    forms:
      - {styles: [old-babylonian], strokes: ["wedges 0,18,0.9 55,18  0,40,0.9 55,40  0,62,0.9 55,62  46,28,0.8 110,28  46,50,0.8 110,50"]}
      - {styles: [neo-assyrian], strokes: ["wedges 0,18,0.9 48,18  0,42,0.9 48,42  0,66,0.9 48,66  50,30,0.9 110,30  50,56,0.9 110,56"]}
  - name: ib
    character: 𒅁
    forms:
      - {styles: [old-babylonian], strokes: ["wedges 0,16 0,70  22,42,0.65 80,42  -4,64 85,64  72,16 72,100  96,16 96,100"]}
      - {styles: [old-babylonian], strokes: ["wedges 0,16 0,65  8,16,0.8 70,16  22,42,0.7 72,42  0,62 78,62  68,16 68,100  92,16 92,100"]}
      - {styles: [old-babylonian], strokes: ["wedges 0,16 0,60  -2,58 100,64  20,40,0.55 95,44  50,16,0.8 50,100  72,16,0.8 72,100  96,16,0.8 96,100"]}
      - {styles: [neo-babylonian, neo-assyrian], strokes: ["wedges 0,16 0,100  16,54,0.9 80,54  78,16 78,100  104,16 104,100"]}
  - name: igi
    character: 𒅆
    forms:
      - {styles: [old-babylonian], strokes: ["wedges 0,56,1.59 -29,62  40,16 40,92  50,40,0.85 115,40"]}
      - {styles: [old-babylonian], strokes: ["wedges 0,52,1.45 -26,57  30,22,0.9 30,90  44,54 150,54"]}
      - {strokes: ["wedges 0,52,1.45 -26,57  38,16 38,100  56,46 125,46"]}
      - {styles: [neo-babylonian], strokes: ["wedges 0,52,1.3 -23,56  30,16,1.1 30,100  52,54,0.9 100,54"]}
  - name: ir
    character: 𒅕
    forms:
      - {styles: [old-babylonian], strokes: ["wedges 0,70 140,56  28,16 135,52  12,30,0.55 12,72  28,30,0.55 28,72  44,30,0.55 44,72"]}
      - {styles: [old-babylonian], strokes: ["wedges 0,66 115,72  36,18,0.9 115,68  14,30,0.6 14,76  30,30,0.6 30,76  46,30,0.6 46,76"]}
      - {styles: [old-babylonian], strokes: ["wedges 0,64 170,48  10,18,0.9 170,46  14,32,0.5 14,88  28,32,0.5 28,88  42,32,0.5 42,88"]}
      - {styles: [neo-babylonian], strokes: ["wedges 0,26,0.7 0,100  18,26,0.7 18,100  36,26,0.7 36,100  20,16 120,16  60,54,0.9 130,54"]}
      - {styles: [neo-babylonian, neo-assyrian], strokes: ["wedges 10,22 125,22  0,64 125,64  26,46,0.6 26,100  46,46,0.6 46,100  66,46,0.6 66,100"]}
  - name: ka
    character: 𒅗
    forms:
      - {styles: [old-babylonian], strokes: ["wedges 0,64 55,64  18,40,0.9 57,71  54,16 54,100  70,38,0.75 130,38  70,62,0.75 130,62  104,18,0.9 104,100"]}
      - {styles: [old-babylonian], strokes: ["wedges 0,62 60,70  12,40,0.8 56,56  50,16 50,80  62,34,0.75 125,40  62,56,0.75 125,62  122,16 122,100"]}
      - {styles: [neo-babylonian], strokes: ["wedges 0,50,0.8 50,50  -6,66,0.8 50,66  36,16,0.85 36,100  58,16,0.85 58,100  68,48,0.75 125,48  68,66,0.75 125,66  118,16 118,100"]}
      - {styles: [neo-assyrian], strokes: ["wedges 0,48 35,48  32,28,0.8 72,28  32,64,0.8 72,64  72,16 72,100  84,64,0.8 135,64  135,16 135,100"]}
  - name: ki
    character: 𒆠
    forms:
      - {styles: [old-babylonian], strokes: ["wedges 0,54,1.45 -26,59  28,20,0.65 95,20  28,36,0.65 95,36  28,52,0.65 95,52  10,68,0.85 95,68  96,16 96,100"]}
      - {styles: [neo-assyrian], strokes: ["wedges 0,50,1.45 -26,55  32,16 32,80  46,18,0.8 110,18  46,42,0.8 110,42  46,70,0.8 110,70  110,16 110,100"]}
  - name: ku
    character: 𒆪
    forms:
      - {styles: [old-babylonian], strokes: ["wedges 0,16 0,70  12,16,0.8 76,16  22,40,0.65 76,40  -2,62 76,62  76,16 76,100"]}
  - name: kur
    character: 𒆳
    forms:
      - {strokes: ["wedges 0,26,0.99 -18,29  0,64,0.99 -18,67  36,46,0.99 18,49"]}
  - name: la
    character: 𒆷
    forms:
      - {styles: [old-babylonian], strokes: ["wedges 0,62 100,62  40,18,0.8 100,18  40,40,0.8 100,40  100,16 100,100"]}
      - {styles: [neo-assyrian], strokes: ["wedges 0,44 40,44  36,18,0.8 95,18  36,42,0.8 95,42  36,66,0.8 95,66  96,16 96,100"]}
  - name: lal
    character: 𒇲
    forms:
      - {strokes: ["wedges 0,16 0,100  18,18 95,18"]}
  - name: lugal
    character: 𒈗
    forms:
      - {styles: [neo-assyrian], strokes: ["wedges 0,28 42,28  0,58 42,58  42,58,0.85 130,58  60,20,0.75 99,51  86,16,0.75 125,47  124,64,0.8 110,67"]}
  - name: ma
    character: 𒈠
    forms:
      - {styles: [old-babylonian], strokes: ["wedges 0,18,0.9 70,18  12,38,0.65 70,38  -2,58 70,58  70,16 70,100"]}
      - {styles: [old-babylonian], strokes: ["wedges 0,20,0.85 85,20  22,42,0.7 85,42  4,64,0.9 85,64  86,16 86,100"]}
      - {strokes: ["wedges 0,16,0.9 72,16  0,38,0.9 72,38  0,60,0.9 72,60  74,16 74,100"]}
      - {styles: [neo-babylonian], strokes: ["wedges 0,18,0.9 60,22  -3,34,0.9 60,38  -6,52,0.9 60,56  62,16,1.1 62,100"]}
  - name: me
    character: 𒈨
    forms:
      - {styles: [old-babylonian], strokes: ["wedges 0,16,1.15 0,100  24,40,0.8 70,40"]}
      - {styles: [old-babylonian], strokes: ["wedges 0,16,1.1 0,100  30,36,0.7 62,36"]}
      - {strokes: ["wedges 0,16 0,100  22,44 95,44"]}
      - {styles: [neo-babylonian], strokes: ["wedges 0,16,1.1 0,100  16,38,0.9 110,48"]}
  - name: mi
    character: 𒈪
    forms:
      - {styles: [neo-assyrian], strokes: ["wedges 0,50,1.45 -26,55  30,30,0.8 70,30  30,58,0.8 70,58  68,30,0.8 120,30  68,58,0.8 120,58"]}
  - name: min
    character: 𒈫
    forms:
      - {strokes: ["wedges 0,16 0,100  32,16 32,100"]}
  - name: mu
    character: 𒈬
    forms:
      - {styles: [old-babylonian], strokes: ["wedges 0,48 120,48  52,22,0.65 40,24  72,22,0.65 60,24  92,22,0.65 80,24  52,60,0.65 40,62  72,60,0.65 60,62  92,60,0.65 80,62"]}
      - {styles: [neo-babylonian, neo-assyrian], strokes: ["wedges 0,48 75,48  66,22,0.8 52,25  86,22,0.8 72,25  66,60,0.8 52,63  86,60,0.8 72,63"]}
  - name: na
    character: 𒈾
    forms:
      - {styles: [old-babylonian], strokes: ["wedges 0,54 80,54  44,30,1.01 26,34  82,16 82,100"]}
      - {styles: [neo-assyrian], strokes: ["wedges 0,50 55,50  38,22,0.75 74,51  62,62,0.8 48,65  92,16 92,100"]}
  - name: ni
    character: 𒉌
    forms:
      - {styles: [old-babylonian], strokes: ["wedges 0,66 115,58  22,18,0.9 115,54  16,32,0.55 16,74  34,32,0.55 34,74"]}
      - {styles: [neo-assyrian], strokes: ["wedges 10,24 110,24  0,64 110,64  30,46,0.6 30,100  52,46,0.6 52,100"]}
  - name: nu
    character: 𒉡
    forms:
      - {strokes: ["wedges 0,50 95,50  34,18,0.85 80,88  46,70,0.65 34,72"]}
  - name: pa
    character: 𒉺
    forms:
      - {strokes: ["wedges 0,32 95,32  0,58 95,58  52,16 52,100"]}
  - name: pi
    character: 𒉿
    forms:
      - {strokes: ["wedges 14,28,1.01 -4,32  0,58,1.01 -18,62  50,16 50,100  66,44 130,44"]}
  - name: ra
    character: 𒊏
    forms:
      - {styles: [neo-assyrian], strokes: ["wedges 0,18,0.85 48,18  0,42,0.85 48,42  0,66,0.85 48,66  48,66,0.8 100,66  76,16,0.9 76,100  102,16,0.9 102,100"]}
  - name: ri
    character: 𒊑
    forms:
      - {styles: [old-babylonian], strokes: ["wedges 0,54,1.1 85,54  30,16,0.8 30,75  52,16,0.8 52,75  78,58,0.87 62,61  98,16 98,100"]}
      - {styles: [old-babylonian], strokes: ["wedges 0,55,1.1 90,55  34,16,0.75 34,80  54,16,0.75 54,80  72,16,0.75 72,80  108,44,1.16 87,48  128,16,0.9 128,100"]}
      - {strokes: ["wedges 0,52 70,52  40,16,0.85 40,100  62,16,0.85 62,100  90,58,0.94 73,61  116,16 116,100"]}
      - {styles: [neo-babylonian], strokes: ["wedges 0,50,1.1 60,50  42,16,0.9 42,85  64,16,0.9 64,85  96,16 96,100  92,62,0.72 79,64"]}
  - name: ru
    character: 𒊒
    forms:
      - {styles: [old-babylonian], strokes: ["wedges 14,30,1.09 -6,34  0,60,1.09 -20,64  34,16,0.6 75,16  34,32,0.6 75,32  40,16 40,100  66,16 66,100"]}
      - {styles: [old-babylonian], strokes: ["wedges 8,32,1.16 -13,36  0,64 90,64  38,18,0.55 72,18  38,34,0.55 72,34  36,16 36,100  68,16 68,100"]}
      - {styles: [old-babylonian], strokes: ["wedges 0,62 80,62  18,16,0.8 18,60  36,22,0.6 70,22  42,16,0.9 42,100  68,16,0.9 68,100"]}
      - {styles: [neo-babylonian], strokes: ["wedges 12,28,1.09 -8,32  0,56,1.09 -20,60  38,16,0.9 38,100  40,42,0.5 70,42  66,16 66,100"]}
      - {styles: [neo-assyrian], strokes: ["wedges 0,74 100,74  14,44,0.7 42,66  48,16,0.85 48,85  72,16,0.85 72,85  96,16,0.85 96,85"]}
  - name: sa
    character: 𒊓
    forms:
      - {styles: [old-babylonian], strokes: ["wedges 0,22,0.6 0,100  14,22,0.6 14,100  28,22,0.6 28,100  42,22,0.6 42,100  10,16,0.85 105,16  0,56 105,56"]}
      - {styles: [old-babylonian], strokes: ["wedges 8,16,0.65 110,16  16,30,0.65 110,30  24,44,0.65 110,44  0,26,0.65 0,100  14,34,0.65 14,100  28,42,0.65 28,100"]}
      - {styles: [neo-babylonian, neo-assyrian], strokes: ["wedges 0,24 75,24  0,58 75,58  40,16,0.9 40,100  80,16,0.8 80,100  98,16,0.8 98,100  116,16,0.8 116,100"]}
  - name: sha
    character: 𒊭
    spellings: [ša]
    forms:
      - {styles: [neo-assyrian], strokes: ["wedges 0,18,0.85 45,18  0,42,0.85 45,42  0,66,0.85 45,66  48,16 48,100  76,30,0.72 63,32  76,60,0.72 63,62  104,16 104,100"]}
  - name: she
    character: 𒊺
    spellings: [še]
    forms:
      - {styles: [old-babylonian], strokes: ["wedges 0,22,0.72 -13,24  20,22,0.72 7,24  40,22,0.72 27,24  60,22,0.72 47,24  0,60,0.72 -13,62  20,60,0.72 7,62  40,60,0.72 27,62  60,60,0.72 47,62"]}
      - {styles: [neo-babylonian, neo-assyrian], strokes: ["wedges 0,22,0.94 -17,25  20,22,0.94 3,25  0,60,0.94 -17,63  20,60,0.94 3,63"]}
  - name: shu
    character: 𒋗
    spellings: [šu]
    forms:
      - {styles: [old-babylonian], strokes: ["wedges 10,16,0.65 72,16  10,30,0.65 72,30  10,44,0.65 72,44  0,62 72,62  72,16 72,100"]}
      - {styles: [neo-assyrian], strokes: ["wedges 18,16,0.7 80,16  14,32,0.7 80,32  10,48,0.7 80,48  0,68 80,68  82,16 82,100"]}
  - name: si
    character: 𒋛
    forms:
      - {styles: [neo-assyrian], strokes: ["wedges 0,62 55,62  20,28,0.8 55,28  56,16 56,100  82,16 82,100"]}
  - name: ta
    character: 𒋫
    forms:
      - {styles: [neo-assyrian], strokes: ["wedges 0,28 45,28  0,60 45,60  42,74,0.8 130,74  56,22,0.65 56,60  78,22,0.65 78,60  104,16,0.9 104,100  128,16,0.9 128,100"]}
  - name: tab
    character: 𒋰
    forms:
      - {strokes: ["wedges 0,30 90,30  0,58 90,58"]}
  - name: te
    character: 𒋼
    forms:
      - {styles: [neo-assyrian], strokes: ["wedges 18,22,0.87 2,25  0,52,0.87 -16,55  42,36,0.87 26,39  24,68,0.87 8,71  76,16 76,100"]}
  - name: ti
    character: 𒋾
    forms:
      - {styles: [neo-assyrian], strokes: ["wedges 0,48 70,48  72,50,0.87 56,53  96,16 96,100  126,48,1.01 108,52"]}
  - name: u
    character: 𒌋
    forms:
      - {strokes: ["wedges 0,48,1.67 -30,54"]}
  - name: u2
    character: 𒌑
    spellings: [ú]
    forms:
      - {styles: [old-babylonian], strokes: ["wedges 0,32 140,32  0,58 140,58  44,16,0.75 44,100  62,16,0.75 62,100  80,16,0.75 80,100"]}
      - {styles: [old-babylonian], strokes: ["wedges 0,34 120,38  0,60 120,64  36,16,0.65 36,100  52,16,0.65 52,100  68,16,0.65 68,100  84,16,0.65 84,100"]}
      - {styles: [neo-babylonian], strokes: ["wedges 0,24 40,24  0,56 40,56  42,16,0.8 42,100  58,16,0.8 58,100  74,16,0.8 74,100  84,28,0.75 125,28  84,54,0.75 125,54"]}
      - {styles: [neo-assyrian], strokes: ["wedges 0,22 45,22  0,52 45,52  52,16,0.85 52,100  74,16,0.85 74,100  96,16,0.85 96,100  116,30,0.75 175,30  116,52,0.75 175,52"]}
  - name: ud
    character: 𒌓
    forms:
      - {styles: [old-babylonian], strokes: ["wedges 12,28,0.9 46,55  0,56,0.9 47,93  48,16,1.1 48,100"]}
      - {styles: [old-babylonian], strokes: ["wedges 10,34,0.9 -6,37  0,56,0.9 -16,59  38,22,1.15 38,100"]}
      - {strokes: ["wedges 14,28,1.04 -5,32  0,58,1.04 -19,62  50,16 50,100"]}
      - {styles: [neo-babylonian], strokes: ["wedges 8,30 39,55  0,52 44,87  44,20,1.1 44,96"]}
  - name: ur
    character: 𒌨
    forms:
      - {styles: [old-babylonian], strokes: ["wedges 0,16 0,75  22,16,0.7 22,48  30,44,0.65 92,44  -2,64 92,64  90,16 90,100"]}
      - {styles: [old-babylonian], strokes: ["wedges 0,16 0,72  10,16,0.8 110,16  26,22,0.6 26,52  48,22,0.6 48,52  54,46,0.55 105,46  -2,66 105,66  102,16 102,100"]}
      - {styles: [old-babylonian], strokes: ["wedges 0,16,0.85 0,100  20,16,0.85 20,100  26,44,0.65 78,44  0,60,0.85 78,60  76,16 76,100"]}
      - {styles: [neo-babylonian, neo-assyrian], strokes: ["wedges 0,16,0.9 0,80  28,16,0.9 28,80  44,44,0.75 100,44  2,70 100,70  100,16 100,100"]}
  - name: za
    character: 𒍝
    forms:
      - {strokes: ["wedges 0,16,0.9 0,58  0,50,0.9 0,100  32,16,0.9 32,58  32,50,0.9 32,100"]}
  - name: ze2
    character: 𒍢
    spellings: [zé]
    forms:
      - {styles: [old-babylonian], strokes: ["wedges 0,40,0.8 42,40  0,60,0.8 42,60  42,18,0.65 92,18  42,32,0.65 92,32  42,46,0.65 92,46  42,62,0.65 92,62  94,16 94,100  116,16 116,100"]}
      - {styles: [old-babylonian], strokes: ["wedges 0,22,0.8 40,22  0,42,0.8 40,42  0,62,0.8 40,62  40,18,0.75 92,18  40,38,0.75 92,38  40,62,0.75 92,62  72,16,0.7 72,100  98,16 98,100"]}
      - {styles: [neo-babylonian, neo-assyrian], strokes: ["wedges 0,28 45,28  0,54 45,54  46,18,0.8 92,18  46,38,0.8 92,38  46,60,0.8 92,60  94,16 94,100  120,16 120,100"]}
  - name: zi
    character: 𒍣
    forms:
      - {styles: [old-babylonian], strokes: ["wedges 0,52 120,52  36,16,0.85 36,100  56,16,0.85 56,100  92,22,0.72 79,24  112,22,0.72 99,24  132,22,0.72 119,24  92,60,0.72 79,62  112,60,0.72 99,62  132,60,0.72 119,62"]}
      - {styles: [old-babylonian], strokes: ["wedges 0,56,1.1 90,56  34,16,0.8 34,100  54,16,0.8 54,100  92,22,0.72 79,24  108,22,0.72 95,24  124,22,0.72 111,24  104,62,1.09 84,66"]}
      - {styles: [neo-babylonian, neo-assyrian], strokes: ["wedges 0,48 70,48  42,16,0.9 42,100  64,16,0.9 64,100  100,22,0.8 86,25  120,22,0.8 106,25  100,60,0.8 86,63  120,60,0.8 106,63"]}
  - name: zu
    character: 𒍪
    forms:
      - {styles: [neo-assyrian], strokes: ["wedges 0,66 85,66  20,42,0.8 85,42  42,16,0.8 73,41  86,16 86,100  110,16 110,100"]}
