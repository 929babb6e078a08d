[M2] (lifelib)
#CLL state-numbering lifelib
#R LifeHistory
1 2 3 4 7
1 11 1 0 0
2 1 2 0 0
3 3 0 0 0
4 0 0 0 4
