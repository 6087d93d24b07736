; Try it with one tree fewer.
(define (problem clearing)
  (:domain pogo)
  (:objects
    oak ash elm fir - tree
    bench - table)
  (:init
    (at bench)
    (standing oak) (standing ash)
    (standing elm) (standing fir)
    (= (logs) 0) (= (planks) 0)
    (= (sticks) 0) (= (taps) 0)
    (= (rubber) 0))
  (:goal (has-pogo)))
