; With jugs of 12, 8 and 4 no plan exists,
; and the planner proves it.
(define (problem halves)
  (:domain jugs)
  (:objects big middle small - jug)
  (:init
    (= (size big) 12) (= (water big) 12)
    (= (size middle) 7) (= (water middle) 0)
    (= (size small) 5) (= (water small) 0))
  (:goal (and
    (= (water big) 6)
    (= (water middle) 6))))
