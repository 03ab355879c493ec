<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.adjoin.play</id>
  <name>Adjoin</name>
  <summary>Three games about what touches what</summary>
  <developer_name>The Adjoin contributors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <description>
    <p>
      Adjoin is a box of three table games. It works offline, saves every move, and has no adverts,
      accounts or tracking.
    </p>
    <ul>
      <li>Words: trace words through a grid of letters, with a new board for everyone each day</li>
      <li>Destructo-Block: break groups of blocks to clear each level</li>
      <li>Ice Field: lead castaways across the floes</li>
    </ul>
  </description>
  <launchable type="desktop-id">Adjoin.desktop</launchable>
  <provides>
    <binary>adjoin</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <requires>
    <display_length compare="ge">320</display_length>
  </requires>
  <content_rating type="oars-1.1" />
</component>
