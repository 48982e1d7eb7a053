# The four classes of Kohmoto et al. on their Figure 1. The pieces are model-labelled: placed where the
# authors' crops seem to lie, and turned to follow the lines.
title: KBo 23.1++ / KUB 30.38
photographs: {figure: figure1.png}
classes:
  - name: "1"
    writer: first writer
    pieces:
      - {photograph: figure, centre: [288, 242], size: [153, 32], angle: 7}
      - {photograph: figure, centre: [293, 302], size: [146, 32], angle: 8}
      - {photograph: figure, centre: [302, 358], size: [149, 32], angle: 7}
      - {photograph: figure, centre: [331, 442], size: [182, 32], angle: 7}
      - {photograph: figure, centre: [325, 484], size: [166, 32], angle: 4}
  - name: "2"
    writer: first writer
    pieces:
      - {photograph: figure, centre: [962, 460], size: [101, 32], angle: 3}
      - {photograph: figure, centre: [956, 496], size: [93, 32], angle: -1}
      - {photograph: figure, centre: [1226, 209], size: [139, 32], angle: 4}
      - {photograph: figure, centre: [1218, 251], size: [164, 32], angle: 6}
      - {photograph: figure, centre: [1152, 370], size: [111, 32], angle: 6}
  - name: "3"
    writer: second writer
    pieces:
      - {photograph: figure, centre: [1678, 444], size: [98, 32], angle: 6}
      - {photograph: figure, centre: [1674, 495], size: [119, 32], angle: 6}
      - {photograph: figure, centre: [1676, 528], size: [131, 32], angle: 6}
  - name: "4"
    writer: second writer
    pieces:
      - {photograph: figure, centre: [1892, 454], size: [72, 32], angle: 0}
      - {photograph: figure, centre: [1908, 486], size: [101, 32], angle: 4}
      - {photograph: figure, centre: [1931, 544], size: [140, 32], angle: 6}
      - {photograph: figure, centre: [1944, 576], size: [152, 32], angle: 6}
      - {photograph: figure, centre: [1956, 608], size: [127, 32], angle: 6}
questions:
  - name: low on column II   # probably the second writer's, on the photograph of class 2
    pieces:
      - {photograph: figure, centre: [1155, 650], size: [152, 32], angle: 6}
      - {photograph: figure, centre: [1140, 746], size: [152, 32], angle: 4}
