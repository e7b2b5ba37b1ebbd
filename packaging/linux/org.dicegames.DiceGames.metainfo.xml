<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.dicegames.DiceGames</id>
  <name>Dice Games</name>
  <name xml:lang="de">Würfelspiele</name>
  <name xml:lang="es">Juegos de dados</name>
  <name xml:lang="fr">Jeux de dés</name>
  <name xml:lang="sv">Tärningsspel</name>
  <summary>Two dice games with exact advice</summary>
  <summary xml:lang="de">Zwei Würfelspiele mit exakten Tipps</summary>
  <summary xml:lang="es">Dos juegos de dados con consejos exactos</summary>
  <summary xml:lang="fr">Deux jeux de dés aux conseils exacts</summary>
  <summary xml:lang="sv">Två tärningsspel med exakta råd</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Dice Games authors</developer_name>
  <description>
    <p>
      Five Dice is the score-sheet game, with sheets for Yatzy, Yacht, Generala and your own house
      rules. Doubles is a three-dice game for rounds, chips or points.
    </p>
    <p>
      Play against the computer, pass the laptop round, or let everybody play from their own phone
      on the home network, with nothing to install. With real dice, the app is the score pad.
    </p>
    <p>A coach gives exact hints, and a review splits each score into luck and choices.</p>
  </description>
  {keywords}
  {homepage}
  {screenshots}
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
