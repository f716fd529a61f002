<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.yendor.Yendor</id>
  <name>Yendor</name>
  <summary>A roguelike, and the workshop that makes it</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <developer_name>The Yendor project</developer_name>
  <description>
    <p>
      Yendor plays The Crown of Yendor, Rogue, Hack and Imoria. Each game is a pack of data, and the same window
      edits it: change a monster, see its odds move, press F5 and fight it.
    </p>
    <ul>
      <li>Editors for monsters, items, levels and rules</li>
      <li>Any saved game opens at any turn, with every roll of the dice</li>
      <li>An auto-player that measures a change over thousands of games</li>
      <li>Play by keyboard alone, by mouse alone, or with a screen reader</li>
    </ul>
  </description>
  <launchable type="desktop-id">yendor.desktop</launchable>
  <provides>
    <binary>yendor</binary>
    <mediatype>application/x-yendor-pack</mediatype>
    <mediatype>application/x-yendor-save</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <requires>
    <display_length compare="ge">640</display_length>
  </requires>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="0.1.0" date="2026-12-31"/>
  </releases>
</component>
