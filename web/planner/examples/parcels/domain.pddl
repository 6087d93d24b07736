; A metric that depends on the state: a laden van burns
; more.
(define (domain parcels)
  (:requirements :typing :fluents)
  (:types town parcel)
  (:predicates
    (van-in ?t - town)
    (lies-in ?p - parcel ?t - town)
    (aboard ?p - parcel))
  (:functions
    (weight ?p - parcel)
    (load)
    (km ?a ?b - town)
    (fuel-used))

  ; Where the distance is undefined, there is no road.
  (:action drive
    :parameters (?from ?to - town)
    :precondition (van-in ?from)
    :effect (and
      (not (van-in ?from))
      (van-in ?to)
      (increase (fuel-used)
        (* (km ?from ?to) (+ 10 (load))))))

  (:action pick-up
    :parameters (?p - parcel ?t - town)
    :precondition (and
      (van-in ?t)
      (lies-in ?p ?t)
      (<= (+ (load) (weight ?p)) 8))
    :effect (and
      (not (lies-in ?p ?t))
      (aboard ?p)
      (increase (load) (weight ?p))))

  (:action drop-off
    :parameters (?p - parcel ?t - town)
    :precondition (and (van-in ?t) (aboard ?p))
    :effect (and
      (not (aboard ?p))
      (lies-in ?p ?t)
      (decrease (load) (weight ?p)))))
