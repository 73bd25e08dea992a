<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-understudy-game">
    <comment>Understudy game</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.understudy"/>
  </mime-type>
</mime-info>
