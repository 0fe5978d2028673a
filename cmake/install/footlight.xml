<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-footlight">
    <comment>Footlight game</comment>
    <comment xml:lang="de">Footlight-Spiel</comment>
    <comment xml:lang="es">Juego de Footlight</comment>
    <sub-class-of type="application/zip"/>
    <icon name="footlight"/>
    <glob pattern="*.footlight"/>
  </mime-type>
</mime-info>
