<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.dicegames.DiceGames</id>
  <name>Dice Games</name>
  <summary>Two dice games with exact advice</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Dice Games authors</developer_name>
  <description>
    <p>
      Five Dice is the thirteen-box score-sheet game, and Doubles is a three-dice game for rounds,
      chips or points. Play against the computer or pass the laptop to friends.
    </p>
    <p>A coach gives exact hints, and a review splits each score into luck and skill.</p>
  </description>
  {homepage}
  <launchable type="desktop-id">org.dicegames.DiceGames.desktop</launchable>
  <provides>
    <binary>dicegames</binary>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="money-gambling">moderate</content_attribute>
  </content_rating>
  <releases>
    <release version="{version}" date="{day}"/>
  </releases>
</component>
