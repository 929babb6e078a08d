[M2] (lifelib)
#CLL state-numbering lifelib
#R g4b2s345
1 1 6 2 0
1 14 0 0 0
2 1 2 0 0
3 3 0 0 0
4 0 0 0 4 0
