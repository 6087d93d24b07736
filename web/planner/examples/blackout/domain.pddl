; A recursive derived predicate: power flows through
; every closed switch.
(define (domain blackout)
  (:requirements :adl :derived-predicates)
  (:types place switch)
  (:predicates
    (plant ?p - place)
    (flooded ?p - place)
    (joins ?s - switch ?a ?b - place)
    (closed ?s - switch)
    (live ?p - place)
    (safe))

  (:derived (live ?p - place)
    (or
      (plant ?p)
      (exists (?s - switch ?other - place)
        (and
          (closed ?s)
          (or (joins ?s ?p ?other) (joins ?s ?other ?p))
          (live ?other)))))

  (:derived (safe)
    (forall (?p - place)
      (imply (flooded ?p) (not (live ?p)))))

  (:action open
    :parameters (?s - switch)
    :precondition (closed ?s)
    :effect (not (closed ?s)))

  (:action close
    :parameters (?s - switch)
    :precondition (and (safe) (not (closed ?s)))
    :effect (closed ?s)))
