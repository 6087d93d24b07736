(define (problem storm)
  (:domain blackout)
  (:objects
    dam mill market school clinic farm - place
    s1 s2 s3 s4 s5 s6 s7 - switch)
  (:init
    (plant dam)
    (flooded mill)
    (joins s1 dam mill)
    (joins s2 mill market)
    (joins s3 market school)
    (joins s4 mill clinic)
    (joins s5 dam farm)
    (joins s6 farm school)
    (joins s7 school clinic)
    (closed s1) (closed s2) (closed s3)
    (closed s4))
  (:goal (and
    (safe)
    (live market)
    (live clinic))))
