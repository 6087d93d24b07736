; Numbers as resources: wood becomes planks and sticks,
; and those become a pogo stick.
(define (domain pogo)
  (:requirements :typing :fluents
    :negative-preconditions)
  (:types tree table - place)
  (:predicates
    (at ?p - place)
    (standing ?t - tree)
    (tapped ?t - tree)
    (has-pogo))
  (:functions (logs) (planks) (sticks) (taps) (rubber))

  (:action walk
    :parameters (?from ?to - place)
    :precondition (at ?from)
    :effect (and (not (at ?from)) (at ?to)))

  (:action fell
    :parameters (?t - tree)
    :precondition (and
      (at ?t)
      (standing ?t)
      (not (tapped ?t)))
    :effect (and
      (not (standing ?t))
      (increase (logs) 1)))

  (:action saw-planks
    :precondition (>= (logs) 1)
    :effect (and
      (decrease (logs) 1)
      (increase (planks) 4)))

  (:action split-sticks
    :precondition (>= (planks) 2)
    :effect (and
      (decrease (planks) 2)
      (increase (sticks) 4)))

  (:action build-tap
    :parameters (?t - table)
    :precondition (and
      (at ?t)
      (>= (planks) 5)
      (>= (sticks) 1))
    :effect (and
      (decrease (planks) 5)
      (decrease (sticks) 1)
      (increase (taps) 1)))

  (:action draw-rubber
    :parameters (?t - tree)
    :precondition (and
      (at ?t)
      (standing ?t)
      (>= (taps) 1))
    :effect (and
      (tapped ?t)
      (decrease (taps) 1)
      (increase (rubber) 1)))

  (:action build-pogo
    :parameters (?t - table)
    :precondition (and
      (at ?t)
      (>= (planks) 2)
      (>= (sticks) 4)
      (>= (rubber) 1))
    :effect (and
      (has-pogo)
      (decrease (planks) 2)
      (decrease (sticks) 4)
      (decrease (rubber) 1))))
