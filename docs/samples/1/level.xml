<?xml version="1.0" encoding="utf-8"?>
<Level width="2">
  <Camera x="0" y="-1" minWidth="25" maxWidth="35" />
  <Birds>
    <Bird type="BirdRed" />
    <Bird type="BirdYellow" />
  </Birds>
  <Slingshot x="-8" y="-2.5" />
  <GameObjects>
    <Block type="RectMedium" material="wood" x="0" y="-2.66" rotation="90" />
    <Block type="SquareSmall" material="ice" x="2" y="-3.285" rotation="0" />
    <Pig type="BasicSmall" material="" x="1" y="-3.27" rotation="0" />
    <TNT type="" material="" x="3" y="-3.2" rotation="0" />
  </GameObjects>
</Level>
