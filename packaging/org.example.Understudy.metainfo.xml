<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.example.Understudy</id>
  <name>Understudy</name>
  <summary>Make games by showing what should happen</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Understudy authors</developer_name>
  <url type="homepage">https://example.org/understudy</url>
  <description>
    <p>
      Understudy is a game maker for children, teachers and anyone else who does not program. Draw a board and
      press Play. When something happens that has no rule, the game pauses and asks. Show what should happen,
      and it works out the rule and plays on.
    </p>
    <ul>
      <li>Starter games to teach, to watch being taught, or to play</li>
      <li>Your own pictures, sounds and levels, all kept in one file</li>
      <li>Levels from text grids, Sokoban collections, Life patterns and Tiled maps</li>
      <li>Bots that test your levels, and make new ones</li>
      <li>Sharing as one web page that plays offline, on a phone too</li>
      <li>No account and no network</li>
    </ul>
  </description>
  <launchable type="desktop-id">understudy.desktop</launchable>
  <provides>
    <binary>understudy</binary>
    <mediatype>application/x-understudy-game</mediatype>
  </provides>
  <requires>
    <display_length compare="ge">600</display_length>
    <display_length compare="ge" side="longest">1200</display_length>
  </requires>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-29"/>
  </releases>
</component>
