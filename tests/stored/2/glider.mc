[M2] (lifesax)
#R B36/S23
#G 12
#N Glider
#O Guy
#C It moves.
$$$$$$*$.*$
.......*$
**$
4 0 1 2 3
