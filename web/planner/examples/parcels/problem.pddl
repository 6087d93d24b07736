; Choose "Ever better plans" and watch the cost fall.
(define (problem round)
  (:domain parcels)
  (:objects north east south west - town
            books cello drum easel fern - parcel)
  (:init
    (van-in north) (= (load) 0) (= (fuel-used) 0)
    (= (km north east) 4) (= (km east north) 4)
    (= (km east south) 3) (= (km south east) 3)
    (= (km south west) 5) (= (km west south) 5)
    (= (km west north) 2) (= (km north west) 2)
    (= (km north south) 9) (= (km south north) 9)
    (lies-in books north) (= (weight books) 5)
    (lies-in cello east) (= (weight cello) 4)
    (lies-in drum south) (= (weight drum) 3)
    (lies-in easel west) (= (weight easel) 2)
    (lies-in fern north) (= (weight fern) 1))
  (:goal (and
    (lies-in books south) (lies-in cello west)
    (lies-in drum north) (lies-in easel east)
    (lies-in fern south)))
  (:metric minimize (fuel-used)))
