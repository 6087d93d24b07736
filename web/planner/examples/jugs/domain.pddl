; Conditional effects: pouring stops when one jug is
; empty or the other is full.
(define (domain jugs)
  (:requirements :typing :fluents :conditional-effects
    :equality)
  (:types jug)
  (:functions (size ?j - jug) (water ?j - jug))

  (:action pour
    :parameters (?from ?to - jug)
    :precondition (and
      (not (= ?from ?to))
      (> (water ?from) 0))
    :effect (and
      (when (<= (+ (water ?from) (water ?to)) (size ?to))
        (and
          (increase (water ?to) (water ?from))
          (assign (water ?from) 0)))
      (when (> (+ (water ?from) (water ?to)) (size ?to))
        (and
          (decrease (water ?from)
            (- (size ?to) (water ?to)))
          (assign (water ?to) (size ?to)))))))
