! A boat.
2k11hj3l@!
2O
O.O

12.O
