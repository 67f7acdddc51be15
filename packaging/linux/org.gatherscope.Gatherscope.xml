<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gatherscope-case">
    <comment>Gatherscope case</comment>
    <comment xml:lang="es">Caso de Gatherscope</comment>
    <comment xml:lang="ja">Gatherscope ケース</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.gatherscope.Gatherscope"/>
    <glob pattern="*.gscase"/>
    <magic priority="60">
      <match type="string" offset="0:32" value="&quot;format&quot;: &quot;gatherscope-case&quot;"/>
    </magic>
  </mime-type>
</mime-info>
