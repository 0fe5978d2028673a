<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>ActionFields</name>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Setze</translation>
    </message>
    <message>
        <source>set it to</source>
        <translation>setzen auf</translation>
    </message>
    <message>
        <source>add</source>
        <translation>addieren</translation>
    </message>
    <message>
        <source>subtract</source>
        <translation>abziehen</translation>
    </message>
    <message>
        <source>multiply by</source>
        <translation>multiplizieren mit</translation>
    </message>
    <message>
        <source>divide by</source>
        <translation>teilen durch</translation>
    </message>
    <message>
        <source>How</source>
        <translation>Wie</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>A name for it, if needed</source>
        <translation>Ein Name dafür, falls nötig</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>Eins mehr</translation>
    </message>
    <message>
        <source>One fewer</source>
        <translation>Eins weniger</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>Change branches</source>
        <translation>Zweige ändern</translation>
    </message>
    <message>
        <source>What it gives, if anything</source>
        <translation>Was sie liefert, falls etwas</translation>
    </message>
    <message>
        <source>keep the remainder by</source>
        <translation>Rest bei Teilung durch</translation>
    </message>
</context>
<context>
    <name>ActionPicker</name>
    <message>
        <source>Add action</source>
        <translation>Aktion hinzufügen</translation>
    </message>
    <message>
        <source>Takes time, so it goes into the steps of &apos;%1&apos;.</source>
        <translation>Braucht Zeit und kommt darum in die Schritte von &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Takes time, so it goes into the steps of a new state.</source>
        <translation>Braucht Zeit und kommt darum in die Schritte eines neuen Zustands.</translation>
    </message>
    <message>
        <source>Takes time, so it works only in the steps of a state.</source>
        <translation>Braucht Zeit und geht darum nur in den Schritten eines Zustands.</translation>
    </message>
    <message>
        <source>busy</source>
        <translation>beschäftigt</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>ruhend</translation>
    </message>
    <message>
        <source>Search, or type a statement, such as: game.score += 10</source>
        <translation>Suchen oder eine Anweisung tippen, etwa: game.score += 10</translation>
    </message>
    <message>
        <source>Counts something, such as a score.</source>
        <translation>Zählt etwas, zum Beispiel Punkte.</translation>
    </message>
    <message>
        <source>Add to a new variable…</source>
        <translation>Neue Variable erhöhen…</translation>
    </message>
    <message>
        <source>Search in plain words, such as: sound, jump, score</source>
        <translation>Suche in eigenen Worten, etwa: Klang, Sprung, Punkte</translation>
    </message>
    <message>
        <source>Adds this block. Go on typing for its first action.</source>
        <translation>Fügt diesen Block hinzu. Tippe weiter für seine erste Aktion.</translation>
    </message>
</context>
<context>
    <name>AreaTool</name>
    <message>
        <source>Add portal</source>
        <translation>Portal hinzufügen</translation>
    </message>
    <message>
        <source>Add wall</source>
        <translation>Wand hinzufügen</translation>
    </message>
    <message>
        <source>Add zone</source>
        <translation>Zone hinzufügen</translation>
    </message>
    <message>
        <source>Drag from corner to corner</source>
        <translation>Von Ecke zu Ecke ziehen</translation>
    </message>
</context>
<context>
    <name>Behaviour</name>
    <message>
        <source>Plays the sprite&apos;s animation walk while it moves, talk while it has a speech bubble, and idle otherwise, whatever moves it. Any of them may be missing. The picture should face right.</source>
        <translation>Spielt die Animation walk des Sprites, solange sie sich bewegt, talk, solange sie eine Sprechblase hat, und sonst idle, egal was sie bewegt. Jede davon darf fehlen. Das Bild sollte nach rechts blicken.</translation>
    </message>
    <message>
        <source>Turns round</source>
        <translation>Dreht sich um</translation>
    </message>
    <message>
        <source>Mirrors the picture when it goes left.</source>
        <translation>Spiegelt das Bild, wenn sie nach links geht.</translation>
    </message>
    <message>
        <source>Goes after the nearest player with the tag hero while it sees one, and then to where it saw one last. With gravity it goes only left and right. The picture should face right.</source>
        <translation>Verfolgt die nächste Figur mit dem Tag hero, solange sie eine sieht, und geht dann dorthin, wo sie zuletzt eine sah. Mit Schwerkraft geht sie nur nach links und rechts. Das Bild sollte nach rechts blicken.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Pixels in each tick.</source>
        <translation>Pixel je Tick.</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>Sicht</translation>
    </message>
    <message>
        <source>How far it sees, in pixels. Walls hide a hero.</source>
        <translation>Wie weit sie sieht, in Pixeln. Wände verbergen einen Helden.</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>Geduld</translation>
    </message>
    <message>
        <source>For how many ticks it goes on after losing sight.</source>
        <translation>Wie viele Ticks sie ohne Sichtkontakt weitermacht.</translation>
    </message>
    <message>
        <source>Walks to wherever the scene is clicked. A blocked player finds its way round walls. To send it somewhere from a cue, set goal_x and goal_y, and make set_off true.</source>
        <translation>Geht dorthin, wo die Szene angeklickt wird. Eine blockierbare Figur findet den Weg um Wände. Um sie per Cue loszuschicken, setze goal_x und goal_y und set_off auf true.</translation>
    </message>
    <message>
        <source>Obeys clicks</source>
        <translation>Folgt Klicks</translation>
    </message>
    <message>
        <source>Without this only cues can send it somewhere.</source>
        <translation>Ohne dies können nur Cues sie losschicken.</translation>
    </message>
    <message>
        <source>Shrinks as it goes up the screen, evenly between two lines. Put the sprite&apos;s origin at its feet.</source>
        <translation>Schrumpft nach oben hin, gleichmäßig zwischen zwei Linien. Setze den Ursprung des Sprites an seine Füße.</translation>
    </message>
    <message>
        <source>Far line</source>
        <translation>Ferne Linie</translation>
    </message>
    <message>
        <source>At this y and above, it has the far scale.</source>
        <translation>Bei diesem y und darüber hat sie die ferne Größe.</translation>
    </message>
    <message>
        <source>Far scale</source>
        <translation>Ferne Größe</translation>
    </message>
    <message>
        <source>Its size at the far line.</source>
        <translation>Ihre Größe an der fernen Linie.</translation>
    </message>
    <message>
        <source>Near line</source>
        <translation>Nahe Linie</translation>
    </message>
    <message>
        <source>At this y and below, it has the near scale.</source>
        <translation>Bei diesem y und darunter hat sie die nahe Größe.</translation>
    </message>
    <message>
        <source>Near scale</source>
        <translation>Nahe Größe</translation>
    </message>
    <message>
        <source>Its size at the near line.</source>
        <translation>Ihre Größe an der nahen Linie.</translation>
    </message>
    <message>
        <source>Travels from point to point. A solid player carries whoever stands on it.</source>
        <translation>Wandert von Punkt zu Punkt. Eine feste Figur trägt, wer auf ihr steht.</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Points of the scene, which the stage&apos;s path tool draws.</source>
        <translation>Punkte der Szene, die das Pfadwerkzeug der Bühne zeichnet.</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Ticks of rest at each point.</source>
        <translation>Ticks Pause an jedem Punkt.</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Wiederholt</translation>
    </message>
    <message>
        <source>Without this it stops at the last point.</source>
        <translation>Ohne dies hält sie am letzten Punkt an.</translation>
    </message>
    <message>
        <source>Comes back</source>
        <translation>Kehrt um</translation>
    </message>
    <message>
        <source>Comes back along the path, and not straight to the first point.</source>
        <translation>Kehrt auf dem Pfad zurück, nicht direkt zum ersten Punkt.</translation>
    </message>
    <message>
        <source>Steps from square to square with the inputs left, right, up and down, wherever there is room. Makes the player blocked. The input interact sends the message interact to the player ahead that has the tag usable.</source>
        <translation>Geht mit den Eingaben left, right, up und down von Feld zu Feld, wo Platz ist. Macht die Figur blockierbar. Die Eingabe interact sendet die Nachricht interact an die Figur davor, die das Tag usable hat.</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>The length of a step, in pixels.</source>
        <translation>Die Länge eines Schritts, in Pixeln.</translation>
    </message>
    <message>
        <source>Step time</source>
        <translation>Schrittdauer</translation>
    </message>
    <message>
        <source>How many ticks a step takes.</source>
        <translation>Wie viele Ticks ein Schritt dauert.</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>How many pixels ahead the input interact reaches.</source>
        <translation>Wie viele Pixel die Eingabe interact nach vorn reicht.</translation>
    </message>
    <message>
        <source>Mirrors the picture, which should face right, when it goes left.</source>
        <translation>Spiegelt das Bild, das nach rechts blicken sollte, wenn sie nach links geht.</translation>
    </message>
    <message>
        <source>Animates</source>
        <translation>Animiert</translation>
    </message>
    <message>
        <source>Plays walk_up, idle_down and the like, or else walk and idle.</source>
        <translation>Spielt walk_up, idle_down und so weiter, sonst walk und idle.</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Blickrichtung</translation>
    </message>
    <message>
        <source>At first: up, down, left or right.</source>
        <translation>Zu Beginn: up, down, left oder right.</translation>
    </message>
    <message>
        <source>In control</source>
        <translation>Steuerbar</translation>
    </message>
    <message>
        <source>Without this it ignores the inputs.</source>
        <translation>Ohne dies ignoriert sie die Eingaben.</translation>
    </message>
    <message>
        <source>Loses health when it gets the message hurt, whose value is how much. It flashes, is knocked back, and is safe for a moment. A player with the tag hero is also hurt by touching one with the tag foe. With no health left it sends itself the message beaten.</source>
        <translation>Verliert Energie durch die Nachricht hurt, deren Wert die Menge ist. Sie blinkt, wird zurückgestoßen und ist kurz geschützt. Eine Figur mit dem Tag hero wird auch verletzt, wenn sie eine mit dem Tag foe berührt. Ohne Energie sendet sie sich die Nachricht beaten.</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>What it begins with. heal(amount) gives it back, up to this.</source>
        <translation>Womit sie beginnt. heal(amount) füllt bis hierhin auf.</translation>
    </message>
    <message>
        <source>Knock-back</source>
        <translation>Rückstoß</translation>
    </message>
    <message>
        <source>How fast it is thrown back, in pixels a tick.</source>
        <translation>Wie schnell sie zurückgeworfen wird, in Pixeln je Tick.</translation>
    </message>
    <message>
        <source>Safe time</source>
        <translation>Schutzzeit</translation>
    </message>
    <message>
        <source>For how many ticks after a blow nothing hurts it.</source>
        <translation>Wie viele Ticks nach einem Treffer nichts sie verletzt.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Klang</translation>
    </message>
    <message>
        <source>Plays when it is hurt.</source>
        <translation>Spielt, wenn sie verletzt wird.</translation>
    </message>
    <message>
        <source>Ends when beaten</source>
        <translation>Endet besiegt</translation>
    </message>
    <message>
        <source>A hero&apos;s scene starts again, and anyone else is removed.</source>
        <translation>Die Szene eines Helden beginnt neu, alle anderen werden entfernt.</translation>
    </message>
    <message>
        <source>Walks to the right and back again, for ever. A blocked player also turns when something stops it. The picture should face right.</source>
        <translation>Geht endlos nach rechts und wieder zurück. Eine blockierbare Figur kehrt auch um, wenn etwas sie aufhält. Das Bild sollte nach rechts blicken.</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Strecke</translation>
    </message>
    <message>
        <source>How far from its starting place it goes. With 0 it turns only when it is stopped.</source>
        <translation>Wie weit sie sich vom Start entfernt. Bei 0 kehrt sie nur um, wenn sie aufgehalten wird.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Added to game.score.</source>
        <translation>Wird zu game.score addiert.</translation>
    </message>
    <message>
        <source>Plays when it is taken.</source>
        <translation>Spielt beim Einsammeln.</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>Partikel</translation>
    </message>
    <message>
        <source>Burst from it when it is taken.</source>
        <translation>Werden beim Einsammeln ausgestoßen.</translation>
    </message>
    <message>
        <source>Runs, jumps and climbs with the inputs left, right, up, down and jump. Makes the player blocked, and gives it gravity if it has none. It climbs whatever has the tag ladder, and down with jump drops through a one-way floor. The picture should face right.</source>
        <translation>Läuft, springt und klettert mit den Eingaben left, right, up, down und jump. Macht die Figur blockierbar und gibt ihr Schwerkraft, falls sie keine hat. Sie erklettert alles mit dem Tag ladder, und down mit jump lässt sie durch einen einseitigen Boden fallen. Das Bild sollte nach rechts blicken.</translation>
    </message>
    <message>
        <source>Grip</source>
        <translation>Haftung</translation>
    </message>
    <message>
        <source>Speed gained or lost in a tick. A small one feels like ice.</source>
        <translation>Tempo, das je Tick gewonnen oder verloren wird. Wenig fühlt sich an wie Eis.</translation>
    </message>
    <message>
        <source>Jump height</source>
        <translation>Sprunghöhe</translation>
    </message>
    <message>
        <source>In pixels, with jump held.</source>
        <translation>In Pixeln, wenn jump gehalten wird.</translation>
    </message>
    <message>
        <source>Jumps in the air</source>
        <translation>Luftsprünge</translation>
    </message>
    <message>
        <source>1 gives a double jump.</source>
        <translation>1 ergibt einen Doppelsprung.</translation>
    </message>
    <message>
        <source>Wall jumps</source>
        <translation>Wandsprünge</translation>
    </message>
    <message>
        <source>Slides down a wall that it presses against, and can jump off it.</source>
        <translation>Rutscht an einer Wand herab, gegen die sie drückt, und kann davon abspringen.</translation>
    </message>
    <message>
        <source>Climbing speed</source>
        <translation>Klettertempo</translation>
    </message>
    <message>
        <source>On a ladder, in pixels a tick.</source>
        <translation>Auf einer Leiter, in Pixeln je Tick.</translation>
    </message>
    <message>
        <source>Short hop</source>
        <translation>Kurzer Sprung</translation>
    </message>
    <message>
        <source>The share of the upward speed that is kept when jump is let go.</source>
        <translation>Der Anteil des Aufwärtstempos, der beim Loslassen von jump bleibt.</translation>
    </message>
    <message>
        <source>Fastest fall</source>
        <translation>Max. Falltempo</translation>
    </message>
    <message>
        <source>Late jump</source>
        <translation>Später Sprung</translation>
    </message>
    <message>
        <source>For how many ticks after running off an edge a jump still works.</source>
        <translation>Wie viele Ticks nach Verlassen einer Kante ein Sprung noch geht.</translation>
    </message>
    <message>
        <source>Early jump</source>
        <translation>Früher Sprung</translation>
    </message>
    <message>
        <source>For how many ticks before landing a press still counts.</source>
        <translation>Wie viele Ticks vor der Landung ein Druck schon zählt.</translation>
    </message>
    <message>
        <source>Removes the player once it has left the camera&apos;s view: for shots, sparks and whatever scrolls past.</source>
        <translation>Entfernt die Figur, sobald sie das Kamerabild verlassen hat: für Schüsse, Funken und alles, was vorbeizieht.</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>How many pixels beyond the view it may go.</source>
        <translation>Wie viele Pixel sie über das Bild hinaus darf.</translation>
    </message>
    <message>
        <source>Waits until seen</source>
        <translation>Erst wenn gesehen</translation>
    </message>
    <message>
        <source>Spares a player that starts outside the view until it has come in.</source>
        <translation>Verschont eine Figur, die außerhalb des Bildes beginnt, bis sie hereingekommen ist.</translation>
    </message>
    <message>
        <source>Fires a role the way that it faces while the input shoot is held, or by itself at a hero whom it sees. Give that role the behaviour shot.</source>
        <translation>Feuert eine Rolle in Blickrichtung, solange die Eingabe shoot gehalten wird, oder von selbst auf einen Helden, den sie sieht. Gib jener Rolle das Verhalten shot.</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Schuss</translation>
    </message>
    <message>
        <source>The role that it fires.</source>
        <translation>Die Rolle, die sie abfeuert.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>The ticks from one shot to the next.</source>
        <translation>Die Ticks von einem Schuss zum nächsten.</translation>
    </message>
    <message>
        <source>Plays with each shot.</source>
        <translation>Spielt bei jedem Schuss.</translation>
    </message>
    <message>
        <source>Fires by itself within</source>
        <translation>Feuert selbst bis</translation>
    </message>
    <message>
        <source>Above 0, it ignores the input, and aims at a hero within this many pixels.</source>
        <translation>Über 0 ignoriert sie die Eingabe und zielt auf einen Helden im Umkreis so vieler Pixel.</translation>
    </message>
    <message>
        <source>Sends the message hurt to the foe that it hits, or to the hero if no hero fired it, and is then gone. A wall ends it too.</source>
        <translation>Sendet die Nachricht hurt an den getroffenen Gegner, oder an den Helden, wenn kein Held geschossen hat, und verschwindet dann. Auch eine Wand beendet den Schuss.</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>How much health it takes.</source>
        <translation>Wie viel Energie er nimmt.</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>The ticks after which it is gone anyway.</source>
        <translation>Die Ticks, nach denen er ohnehin verschwindet.</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Dreht sich</translation>
    </message>
    <message>
        <source>Turns the picture, which should face right, the way that it flies.</source>
        <translation>Dreht das Bild, das nach rechts blicken sollte, in Flugrichtung.</translation>
    </message>
    <message>
        <source>Cannot leave the camera&apos;s view.</source>
        <translation>Kann das Kamerabild nicht verlassen.</translation>
    </message>
    <message>
        <source>How many pixels it keeps from the edges.</source>
        <translation>Wie viele Pixel Abstand sie zu den Rändern hält.</translation>
    </message>
    <message>
        <source>Moves in eight directions with the inputs left, right, up and down, no faster on a diagonal. Makes the player blocked, so it slides along walls. The input interact sends the message interact to the player ahead that has the tag usable.</source>
        <translation>Bewegt sich mit den Eingaben left, right, up und down in acht Richtungen, diagonal nicht schneller. Macht die Figur blockierbar, sodass sie an Wänden entlanggleitet. Die Eingabe interact sendet die Nachricht interact an die Figur davor, die das Tag usable hat.</translation>
    </message>
    <message>
        <source>Slips round corners</source>
        <translation>Gleitet um Ecken</translation>
    </message>
    <message>
        <source>By how many pixels it may miss a gap and still slip in.</source>
        <translation>Um wie viele Pixel sie eine Lücke verfehlen darf und doch hineingleitet.</translation>
    </message>
    <message>
        <source>Strolls about at random, with rests, and keeps near the place where it began. With gravity it goes only left and right. The picture should face right.</source>
        <translation>Schlendert zufällig umher, mit Pausen, und bleibt nahe ihrem Startpunkt. Mit Schwerkraft geht sie nur nach links und rechts. Das Bild sollte nach rechts blicken.</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Umkreis</translation>
    </message>
    <message>
        <source>Further than this many pixels from where it began, it turns back.</source>
        <translation>Weiter als so viele Pixel vom Start entfernt kehrt sie um.</translation>
    </message>
    <message>
        <source>Stroll</source>
        <translation>Gehzeit</translation>
    </message>
    <message>
        <source>About how many ticks it goes one way.</source>
        <translation>Etwa wie viele Ticks sie in eine Richtung geht.</translation>
    </message>
    <message>
        <source>About how many ticks it stands in between.</source>
        <translation>Etwa wie viele Ticks sie dazwischen steht.</translation>
    </message>
    <message>
        <source>A player that has wholly left the scene on one side comes back in on the other.</source>
        <translation>Eine Figur, die die Szene auf einer Seite ganz verlassen hat, kommt auf der anderen wieder herein.</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>Links und rechts</translation>
    </message>
    <message>
        <source>Wraps between the left and the right.</source>
        <translation>Wechselt zwischen links und rechts.</translation>
    </message>
    <message>
        <source>Top and bottom</source>
        <translation>Oben und unten</translation>
    </message>
    <message>
        <source>Wraps between the top and the bottom.</source>
        <translation>Wechselt zwischen oben und unten.</translation>
    </message>
    <message>
        <source>Shares one focus with the other controls of its scene, which have the tag menu_control. A role makes it a kind of control by replacing use, nudge, grab, drag, let_go and refresh.</source>
        <translation>Teilt einen Fokus mit den anderen Bedienelementen der Szene, die das Tag menu_control haben. Eine Rolle macht daraus ein eigenes Bedienelement, indem sie use, nudge, grab, drag, let_go und refresh ersetzt.</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Otherwise it is dim, and the focus passes it by.</source>
        <translation>Sonst ist es blass, und der Fokus übergeht es.</translation>
    </message>
    <message>
        <source>First focus</source>
        <translation>Erster Fokus</translation>
    </message>
    <message>
        <source>It has the focus when its scene begins.</source>
        <translation>Es hat den Fokus, wenn seine Szene beginnt.</translation>
    </message>
    <message>
        <source>Move sound</source>
        <translation>Fokusklang</translation>
    </message>
    <message>
        <source>Plays when the focus comes to it.</source>
        <translation>Erklingt, wenn es den Fokus bekommt.</translation>
    </message>
    <message>
        <source>Use sound</source>
        <translation>Wahlklang</translation>
    </message>
    <message>
        <source>Plays when it is used.</source>
        <translation>Erklingt, wenn es benutzt wird.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>What it shows.</source>
        <translation>Was es anzeigt.</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Höchstwert</translation>
    </message>
    <message>
        <source>The value when it is full.</source>
        <translation>Der Wert, wenn es voll ist.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Aufschrift</translation>
    </message>
    <message>
        <source>The words on it.</source>
        <translation>Die Worte darauf.</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>The texts to pick from.</source>
        <translation>Die Texte zur Auswahl.</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>Ausgewählt</translation>
    </message>
    <message>
        <source>The place of the selected item, from 0.</source>
        <translation>Die Stelle des gewählten Eintrags, ab 0.</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>A text at the right of each item, such as its price.</source>
        <translation>Ein Text rechts an jedem Eintrag, etwa sein Preis.</translation>
    </message>
    <message>
        <source>Icons</source>
        <translation>Symbole</translation>
    </message>
    <message>
        <source>A sprite for each item.</source>
        <translation>Ein Sprite für jeden Eintrag.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>More than one make it a grid.</source>
        <translation>Mit mehr als einer wird es ein Raster.</translation>
    </message>
    <message>
        <source>Row height</source>
        <translation>Zeilenhöhe</translation>
    </message>
    <message>
        <source>In pixels.</source>
        <translation>In Pixeln.</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>Tiefstwert</translation>
    </message>
    <message>
        <source>The value when it is empty.</source>
        <translation>Der Wert, wenn es leer ist.</translation>
    </message>
    <message>
        <source>Step size</source>
        <translation>Schrittweite</translation>
    </message>
    <message>
        <source>How far a key moves it. With 0 it slides freely.</source>
        <translation>Wie weit eine Taste es bewegt. Mit 0 gleitet es frei.</translation>
    </message>
    <message>
        <source>Switched on</source>
        <translation>Eingeschaltet</translation>
    </message>
    <message>
        <source>Whether it is on.</source>
        <translation>Ob es eingeschaltet ist.</translation>
    </message>
    <message>
        <source>Lets the hero win by touching it, as a flag at the finish does. It says so, and leads to the next scene, or starts this one again with no score.</source>
        <translation>Lässt den Helden gewinnen, wenn er es berührt, wie eine Fahne am Ziel. Es sagt das und führt zur nächsten Szene oder beginnt diese ohne Punkte neu.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>What it says when it is reached.</source>
        <translation>Was es sagt, wenn es erreicht wird.</translation>
    </message>
    <message>
        <source>Plays when it is reached.</source>
        <translation>Erklingt, wenn es erreicht wird.</translation>
    </message>
    <message>
        <source>Score needed</source>
        <translation>Nötige Punkte</translation>
    </message>
    <message>
        <source>With less than this, touching it does nothing.</source>
        <translation>Mit weniger bewirkt die Berührung nichts.</translation>
    </message>
    <message>
        <source>Next scene</source>
        <translation>Nächste Szene</translation>
    </message>
    <message>
        <source>Without one, this scene starts again.</source>
        <translation>Ohne eine beginnt diese Szene neu.</translation>
    </message>
    <message>
        <source>Is collected by the hero, as a coin is, and adds to the score. A hero is any player with that tag. For anything more, give it a cue of its own for hitting the hero.</source>
        <translation>Wird vom Helden eingesammelt wie eine Münze und gibt Punkte. Held ist jede Figur mit dem Tag hero. Für mehr gib ihr einen eigenen Cue für den Treffer mit dem Helden.</translation>
    </message>
    <message>
        <source>Survives falls</source>
        <translation>Übersteht Stürze</translation>
    </message>
    <message>
        <source>After a fall out of the scene, it is put where it last landed.</source>
        <translation>Nach einem Sturz aus der Szene steht die Figur wieder dort, wo sie zuletzt gelandet ist.</translation>
    </message>
</context>
<context>
    <name>BrowserFolders</name>
    <message>
        <source>folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>New folder</source>
        <translation>Neuer Ordner</translation>
    </message>
    <message>
        <source>A folder needs a name, without a slash in it.</source>
        <translation>Ein Ordner braucht einen Namen ohne Schrägstrich.</translation>
    </message>
    <message>
        <source>There is a folder “%1” here already.</source>
        <translation>Hier gibt es schon einen Ordner „%1“.</translation>
    </message>
    <message>
        <source>Rename folder</source>
        <translation>Ordner umbenennen</translation>
    </message>
    <message>
        <source>A folder cannot go inside itself.</source>
        <translation>Ein Ordner kann nicht in sich selbst liegen.</translation>
    </message>
    <message>
        <source>Move to folder</source>
        <translation>In Ordner verschieben</translation>
    </message>
    <message>
        <source>%1, in no folder</source>
        <translation>%1, in keinem Ordner</translation>
    </message>
    <message>
        <source>A folder, or a name for a new one</source>
        <translation>Ein Ordner oder ein Name für einen neuen</translation>
    </message>
</context>
<context>
    <name>CaptionWriter</name>
    <message>
        <source>at first</source>
        <translation>anfangs</translation>
    </message>
    <message>
        <source>from any state</source>
        <translation>aus jedem Zustand</translation>
    </message>
    <message>
        <source>from any state in here</source>
        <translation>aus jedem Zustand hier</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n weitere</numerusform>
            <numerusform>und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>entering</source>
        <translation>Betreten</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>every tick</source>
        <translation>jeder Tick</translation>
    </message>
    <message>
        <source>leaving</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>sonst</translation>
    </message>
</context>
<context>
    <name>Catalogue</name>
    <message>
        <source>Set %1</source>
        <translation>%1 setzen</translation>
    </message>
    <message>
        <source>If</source>
        <translation>Wenn</translation>
    </message>
    <message>
        <source>Does some actions if a condition holds, and others if not.</source>
        <translation>Führt Aktionen aus, wenn eine Bedingung gilt, und sonst andere.</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Wiederhole</translation>
    </message>
    <message>
        <source>Does some actions a number of times.</source>
        <translation>Führt Aktionen mehrmals aus.</translation>
    </message>
    <message>
        <source>For each</source>
        <translation>Für jedes</translation>
    </message>
    <message>
        <source>Does some actions for each item of a list.</source>
        <translation>Führt Aktionen für jedes Element einer Liste aus.</translation>
    </message>
    <message>
        <source>While</source>
        <translation>Solange</translation>
    </message>
    <message>
        <source>Does some actions for as long as a condition holds.</source>
        <translation>Führt Aktionen aus, solange eine Bedingung gilt.</translation>
    </message>
    <message>
        <source>Let</source>
        <translation>Definiere</translation>
    </message>
    <message>
        <source>Gives a value a name, until the end of this list.</source>
        <translation>Gibt einem Wert einen Namen, bis zum Ende dieser Liste.</translation>
    </message>
    <message>
        <source>Write code</source>
        <translation>Code schreiben</translation>
    </message>
    <message>
        <source>Any one statement of the cue language.</source>
        <translation>Eine beliebige Anweisung der Cue-Sprache.</translation>
    </message>
    <message>
        <source>Set a player&apos;s %1</source>
        <translation>%1 einer Figur setzen</translation>
    </message>
    <message>
        <source>Adds this statement as it is typed.</source>
        <translation>Fügt diese Anweisung so hinzu, wie sie getippt ist.</translation>
    </message>
    <message>
        <source>Call %1</source>
        <translation>%1 aufrufen</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Zugleich</translation>
    </message>
    <message>
        <source>Runs lists of steps side by side, until all have ended.</source>
        <translation>Führt Listen von Schritten nebeneinander aus, bis alle beendet sind.</translation>
    </message>
    <message>
        <source>Question with answers</source>
        <translation>Frage mit Antworten</translation>
    </message>
    <message>
        <source>Asks a question, and does the steps of the answer that is chosen.</source>
        <translation>Stellt eine Frage und führt die Schritte der gewählten Antwort aus.</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>%1 erhöhen</translation>
    </message>
    <message>
        <source>count increase points plus subtract lose</source>
        <translation>zählen addieren erhöhe punkte plus abziehen verlieren</translation>
    </message>
</context>
<context>
    <name>CellReader</name>
    <message>
        <source>In row %1 of %2, %3 may have decimals or thousands; type it again.</source>
        <translation>In Zeile %1 von %2 kann %3 Dezimal- oder Tausenderstellen haben; tippe es neu ein.</translation>
    </message>
    <message>
        <source>In row %1 of %2, %3 is not %4.</source>
        <translation>In Zeile %1 von %2 passt %3 nicht; erwartet: %4.</translation>
    </message>
    <message>
        <source>The column %1 is text, since it holds %2.</source>
        <translation>Die Spalte %1 ist Text, da sie %2 enthält.</translation>
    </message>
    <message>
        <source>Cells that do not fit, and are kept in red for you to mend: %1.</source>
        <translation>Zellen, die nicht passen und zum Korrigieren rot bleiben: %1.</translation>
    </message>
    <message>
        <source>What stands above the columns&apos; names was left out, from “%1” on.</source>
        <translation>Was über den Spaltennamen steht, wurde ausgelassen, ab „%1“.</translation>
    </message>
    <message>
        <source>The column “%1” is called %2.</source>
        <translation>Die Spalte „%1“ heißt %2.</translation>
    </message>
    <message>
        <source>Rows that the file lacks, and that Undo brings back: %1.</source>
        <translation>Zeilen, die der Datei fehlen und die Rückgängig zurückholt: %1.</translation>
    </message>
    <message>
        <source>The file was read as Windows-1252. If letters look wrong, save it as CSV in UTF-8.</source>
        <translation>Die Datei wurde als Windows-1252 gelesen. Sehen Buchstaben falsch aus, speichere sie als CSV in UTF-8.</translation>
    </message>
</context>
<context>
    <name>Choice</name>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>Von oben</translation>
    </message>
    <message>
        <source>As in the cast</source>
        <translation>Wie die Besetzung</translation>
    </message>
    <message>
        <source>Lowest in front</source>
        <translation>Unterste vorn</translation>
    </message>
    <message>
        <source>Shallow</source>
        <translation>Flach</translation>
    </message>
    <message>
        <source>Deep</source>
        <translation>Tief</translation>
    </message>
    <message>
        <source>Saved variable</source>
        <translation>Gespeicherte Variable</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>Sprite</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Klang</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Schrift</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Ecken</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Kanten</translation>
    </message>
    <message>
        <source>Corners and edges</source>
        <translation>Ecken und Kanten</translation>
    </message>
    <message>
        <source>Where reading starts</source>
        <translation>Am Leseanfang</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Kreis</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Strich</translation>
    </message>
    <message>
        <source>Tiled</source>
        <translation>Gekachelt</translation>
    </message>
    <message>
        <source>In nine slices</source>
        <translation>In neun Slices</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Addieren</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>Multiplizieren</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Weich</translation>
    </message>
    <message>
        <source>Stepped</source>
        <translation>Gestuft</translation>
    </message>
    <message>
        <source>Dithered</source>
        <translation>Gerastert</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>Blende</translation>
    </message>
    <message>
        <source>Wipe</source>
        <translation>Wischen</translation>
    </message>
    <message>
        <source>Iris</source>
        <translation>Iris</translation>
    </message>
    <message>
        <source>Dissolve</source>
        <translation>Auflösen</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Schieben</translation>
    </message>
    <message>
        <source>Emitter</source>
        <translation>Emitter</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Pulse</source>
        <translation>Puls</translation>
    </message>
    <message>
        <source>Saw</source>
        <translation>Sägezahn</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Dreieck</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>Sinus</translation>
    </message>
    <message>
        <source>Organ</source>
        <translation>Orgel</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>Major</source>
        <translation>Dur</translation>
    </message>
    <message>
        <source>Minor</source>
        <translation>Moll</translation>
    </message>
    <message>
        <source>Pentatonic</source>
        <translation>Pentatonik</translation>
    </message>
    <message>
        <source>Minor pentatonic</source>
        <translation>Moll-Pentatonik</translation>
    </message>
    <message>
        <source>Blues</source>
        <translation>Blues</translation>
    </message>
    <message>
        <source>Dorian</source>
        <translation>Dorisch</translation>
    </message>
    <message>
        <source>Harmonic minor</source>
        <translation>Harmonisch Moll</translation>
    </message>
    <message>
        <source>All notes</source>
        <translation>Alle Töne</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>Knopf</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Steuerkreuz</translation>
    </message>
    <message>
        <source>Stick</source>
        <translation>Stick</translation>
    </message>
</context>
<context>
    <name>DoubtfulUses</name>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n weitere</numerusform>
            <numerusform>und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Check These Uses</source>
        <translation>Diese Stellen prüfen</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Fortfahren</translation>
    </message>
    <message>
        <source>Show Uses</source>
        <translation>Verwendungen zeigen</translation>
    </message>
    <message>
        <source>The game was changed by something else meanwhile. Please try again.</source>
        <translation>Das Spiel wurde inzwischen anderweitig geändert. Versuche es noch einmal.</translation>
    </message>
    <message>
        <source>Check what is listed under Uses, which could not follow the change.</source>
        <translation>Prüfe die Einträge unter Verwendung: Sie konnten der Änderung nicht folgen.</translation>
    </message>
</context>
<context>
    <name>EffectPreset</name>
    <message>
        <source>Coin</source>
        <translation>Münze</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Sprung</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Schuss</translation>
    </message>
    <message>
        <source>Explosion</source>
        <translation>Explosion</translation>
    </message>
    <message>
        <source>Power-up</source>
        <translation>Power-up</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Blip</source>
        <translation>Piep</translation>
    </message>
</context>
<context>
    <name>EmitterPreset</name>
    <message>
        <source>Dust</source>
        <translation>Staub</translation>
    </message>
    <message>
        <source>Sparks</source>
        <translation>Funken</translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation>Rauch</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Regen</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Schnee</translation>
    </message>
    <message>
        <source>Confetti</source>
        <translation>Konfetti</translation>
    </message>
</context>
<context>
    <name>FileKind</name>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>Szenen</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>Rollen</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>Verhalten</translation>
    </message>
    <message>
        <source>Behaviours</source>
        <translation>Verhalten</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>Backgrounds</source>
        <translation>Hintergründe</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>Sprite</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>Sprites</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Klang</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Klänge</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Schrift</translation>
    </message>
    <message>
        <source>Fonts</source>
        <translation>Schriften</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Übersetzung</translation>
    </message>
    <message>
        <source>Translations</source>
        <translation>Übersetzungen</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Take</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>Takes</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Emitter</source>
        <translation>Emitter</translation>
    </message>
    <message>
        <source>Emitters</source>
        <translation>Emitter</translation>
    </message>
</context>
<context>
    <name>FilePrompts</name>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Palettes</source>
        <translation>Paletten</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Klänge</translation>
    </message>
    <message>
        <source>Fonts</source>
        <translation>Schriften</translation>
    </message>
    <message>
        <source>All that can be imported</source>
        <translation>Alles Importierbare</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
</context>
<context>
    <name>FloorAdvice</name>
    <message>
        <source>&apos;%1&apos; falls through &apos;%2&apos;, because that is not solid.</source>
        <translation>&apos;%1&apos; fällt durch &apos;%2&apos;, denn das ist nicht fest.</translation>
    </message>
    <message>
        <source>Make It Solid</source>
        <translation>Fest machen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; falls through the floor, because Blocked is off for it.</source>
        <translation>&apos;%1&apos; fällt durch den Boden, denn Blockierbar ist ausgeschaltet.</translation>
    </message>
    <message>
        <source>Turn Blocked On</source>
        <translation>Blockierbar einschalten</translation>
    </message>
    <message>
        <source>&apos;%1&apos; falls out of the scene, because nothing under it is solid.</source>
        <translation>&apos;%1&apos; fällt aus der Szene, denn darunter ist nichts fest.</translation>
    </message>
    <message>
        <source>Add a Floor</source>
        <translation>Boden hinzufügen</translation>
    </message>
</context>
<context>
    <name>Gesture</name>
    <message>
        <source>%1 × %2 at %3, %4</source>
        <translation>%1 × %2 bei %3, %4</translation>
    </message>
</context>
<context>
    <name>ItemPicker</name>
    <message>
        <source>New Sprite…</source>
        <translation>Neues Sprite…</translation>
    </message>
    <message>
        <source>Ready-made</source>
        <translation>Vorgefertigt</translation>
    </message>
    <message>
        <source>Tiles to paint</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>floor platform ground wall</source>
        <translation>boden plattform erde wand</translation>
    </message>
</context>
<context>
    <name>Key</name>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Speed x</source>
        <translation>Tempo x</translation>
    </message>
    <message>
        <source>Speed y</source>
        <translation>Tempo y</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Schwerkraft</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Blockierbar</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Fest</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Abprall</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>Sprite</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>Sichtbar</translation>
    </message>
    <message>
        <source>Flip x</source>
        <translation>Spiegeln x</translation>
    </message>
    <message>
        <source>Flip y</source>
        <translation>Spiegeln y</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Parallax</source>
        <translation>Parallaxe</translation>
    </message>
    <message>
        <source>Repeat x</source>
        <translation>Wiederh. x</translation>
    </message>
    <message>
        <source>Repeat y</source>
        <translation>Wiederh. y</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Schrift</translation>
    </message>
    <message>
        <source>Font size</source>
        <translation>Schriftgröße</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Typewriter</source>
        <translation>Tippeffekt</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Emerge</source>
        <translation>Auftritt</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Behaviours</source>
        <translation>Verhalten</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Automat</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Through</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Arrive</source>
        <translation>Ankunft</translation>
    </message>
    <message>
        <source>If</source>
        <translation>Wenn</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Sortierung</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>Symbol</translation>
    </message>
    <message>
        <source>Tick rate</source>
        <translation>Tickrate</translation>
    </message>
    <message>
        <source>First scene</source>
        <translation>Startszene</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Dialogue</source>
        <translation>Dialog</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>Innenrand</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>Rahmen</translation>
    </message>
    <message>
        <source>Highlight</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Frame size</source>
        <translation>Framegröße</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Ursprung</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Box</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>Transparent</translation>
    </message>
    <message>
        <source>Animations</source>
        <translation>Animationen</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>Zyklen</translation>
    </message>
    <message>
        <source>Ticks</source>
        <translation>Ticks</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>Initial</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>Parallel</source>
        <translation>Parallel</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historie</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Re-enter</source>
        <translation>Neu betreten</translation>
    </message>
    <message>
        <source>Stays removed</source>
        <translation>Bleibt entfernt</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Dehnung</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Dicke</translation>
    </message>
    <message>
        <source>Scale x</source>
        <translation>Skalierung x</translation>
    </message>
    <message>
        <source>Scale y</source>
        <translation>Skalierung y</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Tönung</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>Blitz</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Umriss</translation>
    </message>
    <message>
        <source>Shadow</source>
        <translation>Schatten</translation>
    </message>
    <message>
        <source>Shadow x</source>
        <translation>Schatten x</translation>
    </message>
    <message>
        <source>Shadow y</source>
        <translation>Schatten y</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Light edge</source>
        <translation>Lichtrand</translation>
    </message>
    <message>
        <source>Light shadows</source>
        <translation>Lichtschatten</translation>
    </message>
    <message>
        <source>Emitter</source>
        <translation>Emitter</translation>
    </message>
    <message>
        <source>Emitting</source>
        <translation>Emittiert</translation>
    </message>
    <message>
        <source>Light colour</source>
        <translation>Lichtfarbe</translation>
    </message>
    <message>
        <source>Darkness</source>
        <translation>Dunkelheit</translation>
    </message>
    <message>
        <source>Dark colour</source>
        <translation>Dunkelfarbe</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Follows</source>
        <translation>Folgt</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>Glättung</translation>
    </message>
    <message>
        <source>Dead zone w</source>
        <translation>Totzone B</translation>
    </message>
    <message>
        <source>Dead zone h</source>
        <translation>Totzone H</translation>
    </message>
    <message>
        <source>Look ahead x</source>
        <translation>Vorausblick x</translation>
    </message>
    <message>
        <source>Look ahead y</source>
        <translation>Vorausblick y</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Räume</translation>
    </message>
    <message>
        <source>Transition</source>
        <translation>Übergang</translation>
    </message>
    <message>
        <source>Transition ticks</source>
        <translation>Übergangsticks</translation>
    </message>
    <message>
        <source>Slices</source>
        <translation>Slices</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>In a burst</source>
        <translation>Je Stoß</translation>
    </message>
    <message>
        <source>In a second</source>
        <translation>Je Sekunde</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>Lebensdauer</translation>
    </message>
    <message>
        <source>Variety</source>
        <translation>Varianz</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Wind</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Reibung</translation>
    </message>
    <message>
        <source>Sway</source>
        <translation>Pendeln</translation>
    </message>
    <message>
        <source>End size</source>
        <translation>Endgröße</translation>
    </message>
    <message>
        <source>End opacity</source>
        <translation>Enddeckkraft</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Random colours</source>
        <translation>Zufallsfarben</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>Leuchten</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>Held at point</source>
        <translation>Am Punkt</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Rund</translation>
    </message>
    <message>
        <source>Opens</source>
        <translation>Öffnet</translation>
    </message>
    <message>
        <source>Music fade</source>
        <translation>Musikblende</translation>
    </message>
    <message>
        <source>Terrains</source>
        <translation>Terrains</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Schräge</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Made from five</source>
        <translation>Aus fünf erzeugt</translation>
    </message>
    <message>
        <source>Joins by</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>May flip</source>
        <translation>Spiegelbar</translation>
    </message>
    <message>
        <source>May turn</source>
        <translation>Drehbar</translation>
    </message>
    <message>
        <source>Save picture</source>
        <translation>Spielstandbild</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Zeichen</translation>
    </message>
    <message>
        <source>Fixed width</source>
        <translation>Feste Breite</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Space width</source>
        <translation>Leerzeichen</translation>
    </message>
    <message>
        <source>Line height</source>
        <translation>Zeilenhöhe</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Grundlinie</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Funktionen</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Backlog</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>Sprecher</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>Sprecher</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Porträt</translation>
    </message>
    <message>
        <source>Mood</source>
        <translation>Stimmung</translation>
    </message>
    <message>
        <source>Moods</source>
        <translation>Stimmungen</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>Stimme</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Tonhöhe</translation>
    </message>
    <message>
        <source>Fill the screen</source>
        <translation>Bildschirm füllen</translation>
    </message>
</context>
<context>
    <name>LayerGrowth</name>
    <message>
        <source>“%1” grows to the left or upward, so its corner moves and its cells get new columns and rows. This code cannot follow by itself:</source>
        <translation>„%1“ wächst nach links oder oben. Die Ecke verschiebt sich, und die Zellen bekommen neue Spalten und Zeilen. Dieser Code kann nicht von selbst folgen:</translation>
    </message>
</context>
<context>
    <name>LayerTool</name>
    <message>
        <source>Only square tiles can be turned</source>
        <translation>Nur quadratische Kacheln lassen sich drehen</translation>
    </message>
    <message>
        <source>A terrain chooses its own tiles. Pick a tile to flip or turn</source>
        <translation>Ein Terrain wählt seine Kacheln selbst. Wähle eine Kachel zum Spiegeln oder Drehen</translation>
    </message>
    <message>
        <source>Select some tiles first (M), or the whole layer (S)</source>
        <translation>Wähle erst Kacheln aus (M) oder die ganze Ebene (S)</translation>
    </message>
    <message>
        <source>The copied tiles are from another sprite, which has more frames</source>
        <translation>Die kopierten Kacheln stammen aus einem anderen Sprite mit mehr Frames</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>First, a backdrop. In the inspector at the right, click the box beside &lt;b&gt;Background&lt;/b&gt; and pick &lt;b&gt;%1&lt;/b&gt;.</source>
        <translation>Zuerst eine Kulisse. Klicke rechts im Inspektor auf das Feld neben &lt;b&gt;Hintergrund&lt;/b&gt; und wähle &lt;b&gt;%1&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Click &lt;b&gt;Add Player&lt;/b&gt; and pick &lt;b&gt;score&lt;/b&gt;. Drag it to the top left corner.</source>
        <translation>Klicke auf &lt;b&gt;Figur hinzufügen&lt;/b&gt; und wähle &lt;b&gt;score&lt;/b&gt;, den Punktestand. Zieh ihn in die linke obere Ecke.</translation>
    </message>
    <message>
        <source>New here? Make a game in ten minutes</source>
        <translation>Neu hier? Mach ein Spiel in zehn Minuten</translation>
    </message>
    <message>
        <source>A card shows you each step. You need no code.</source>
        <translation>Eine Karte zeigt dir jeden Schritt, ganz ohne Code.</translation>
    </message>
    <message>
        <source>Boo</source>
        <translation>Buh</translation>
    </message>
    <message>
        <source>Everything on the stage is a &lt;i&gt;player&lt;/i&gt;. Click &lt;b&gt;Add Player&lt;/b&gt; and pick &lt;b&gt;hero&lt;/b&gt;.</source>
        <translation>Alles auf der Bühne ist eine &lt;i&gt;Figur&lt;/i&gt;. Klicke auf &lt;b&gt;Figur hinzufügen&lt;/b&gt; und wähle &lt;b&gt;hero&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>A &lt;i&gt;behaviour&lt;/i&gt; teaches a player something. With the hero selected, click &lt;b&gt;Add Behaviour&lt;/b&gt; and pick &lt;b&gt;top_down&lt;/b&gt;. Then add &lt;b&gt;stay_on_screen&lt;/b&gt; too.</source>
        <translation>Ein &lt;i&gt;Verhalten&lt;/i&gt; bringt einer Figur etwas bei. Wähle den Helden aus, klicke auf &lt;b&gt;Verhalten hinzufügen&lt;/b&gt; und wähle &lt;b&gt;top_down&lt;/b&gt;. Füge dann noch &lt;b&gt;stay_on_screen&lt;/b&gt; hinzu.</translation>
    </message>
    <message>
        <source>Click &lt;b&gt;Play&lt;/b&gt;, and walk about with the arrow keys.</source>
        <translation>Klicke auf &lt;b&gt;Spielen&lt;/b&gt; und lauf mit den Pfeiltasten herum.</translation>
    </message>
    <message>
        <source>It walks! Click &lt;b&gt;Stop&lt;/b&gt; when you have had enough.</source>
        <translation>Er läuft! Klicke auf &lt;b&gt;Stopp&lt;/b&gt;, wenn du genug hast.</translation>
    </message>
    <message>
        <source>Add one more player, &lt;b&gt;sweet&lt;/b&gt;, and drag it away from the hero.</source>
        <translation>Füge noch eine Figur hinzu, das Bonbon &lt;b&gt;sweet&lt;/b&gt;, und zieh sie vom Helden weg.</translation>
    </message>
    <message>
        <source>Give the sweet a rule. Click &lt;b&gt;Cues&lt;/b&gt; in the inspector, then &lt;b&gt;Add a Rule&lt;/b&gt;, and pick &lt;b&gt;When I touch hero&lt;/b&gt;.</source>
        <translation>Gib dem Bonbon eine Regel. Klicke im Inspektor auf &lt;b&gt;Cues&lt;/b&gt;, dann auf &lt;b&gt;Regel hinzufügen&lt;/b&gt;, und wähle &lt;b&gt;Wenn ich hero berühre&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>What happens then? Click the &lt;b&gt;+&lt;/b&gt; beside &lt;b&gt;Do&lt;/b&gt;, and pick &lt;b&gt;Play a sound&lt;/b&gt;.</source>
        <translation>Was geschieht dann? Klicke auf das &lt;b&gt;+&lt;/b&gt; neben &lt;b&gt;Tue&lt;/b&gt; und wähle &lt;b&gt;Klang abspielen&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Click the box beside &lt;b&gt;Sound&lt;/b&gt;. Pick &lt;b&gt;Sound from the Library&lt;/b&gt;, and there &lt;b&gt;coin&lt;/b&gt;.</source>
        <translation>Klicke auf das Feld neben &lt;b&gt;Klang&lt;/b&gt;. Wähle &lt;b&gt;Klang aus der Bibliothek&lt;/b&gt; und dort &lt;b&gt;coin&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Now let the rule &lt;i&gt;add 1 to score&lt;/i&gt;. Click the &lt;b&gt;+&lt;/b&gt; again, and pick &lt;b&gt;Add to score&lt;/b&gt;.</source>
        <translation>Weiter geht die Regel mit &lt;i&gt;erhöhe score um 1&lt;/i&gt;. Klicke wieder auf das &lt;b&gt;+&lt;/b&gt; und wähle &lt;b&gt;score erhöhen&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Go back to the stage, and click the sweet. Press Ctrl+D for a copy, which has the rule too, and drag it somewhere else. Make at least three sweets.</source>
        <translation>Geh zurück zur Bühne und klicke das Bonbon an. Strg+D macht eine Kopie samt Regel; zieh sie woandershin. Mach mindestens drei Bonbons.</translation>
    </message>
    <message>
        <source>Now for some danger. Add the player &lt;b&gt;ghost&lt;/b&gt;, and drag it far from the hero.</source>
        <translation>Jetzt wird es gefährlich. Füge den Geist &lt;b&gt;ghost&lt;/b&gt; hinzu und zieh ihn weit vom Helden weg.</translation>
    </message>
    <message>
        <source>Give the ghost the behaviour &lt;b&gt;chase&lt;/b&gt;.</source>
        <translation>Gib dem Geist das Verhalten &lt;b&gt;chase&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>It sees only what is near. Set its &lt;b&gt;Sight&lt;/b&gt; to &lt;b&gt;%1&lt;/b&gt;, so that there is nowhere to hide.</source>
        <translation>Er sieht nur, was nah ist. Setze seine &lt;b&gt;Sicht&lt;/b&gt; auf &lt;b&gt;%1&lt;/b&gt;, damit sich niemand verstecken kann.</translation>
    </message>
    <message>
        <source>Click the hero, and give it the behaviour &lt;b&gt;health&lt;/b&gt;. After three frights, the game starts again.</source>
        <translation>Klicke den Helden an und gib ihm das Verhalten &lt;b&gt;health&lt;/b&gt;. Nach drei Schrecken beginnt das Spiel von vorn.</translation>
    </message>
    <message>
        <source>Click &lt;b&gt;Play&lt;/b&gt; and get a sweet. Then stand still, and wait for the ghost.</source>
        <translation>Klicke auf &lt;b&gt;Spielen&lt;/b&gt; und hol dir ein Bonbon. Bleib dann stehen und warte auf den Geist.</translation>
    </message>
    <message>
        <source>You have made a game! Press Ctrl+S to keep it. &lt;b&gt;Export&lt;/b&gt; turns it into a web page for your friends.</source>
        <translation>Du hast ein Spiel gemacht! Strg+S speichert es. &lt;b&gt;Exportieren&lt;/b&gt; macht daraus eine Webseite für deine Freunde.</translation>
    </message>
    <message>
        <source>Make a platformer</source>
        <translation>Ein Jump ’n’ Run</translation>
    </message>
    <message>
        <source>Ground, jumps and coins</source>
        <translation>Boden, Sprünge, Münzen</translation>
    </message>
    <message>
        <source>My Platformer</source>
        <translation>Mein Jump and Run</translation>
    </message>
    <message>
        <source>Ground is painted with tiles. Click the tool &lt;b&gt;Rectangle of Tiles&lt;/b&gt;, then &lt;b&gt;Add Tile Layer&lt;/b&gt;, and pick &lt;b&gt;ground&lt;/b&gt;.</source>
        <translation>Boden malt man mit Kacheln. Klicke auf das Werkzeug &lt;b&gt;Rechteck aus Kacheln&lt;/b&gt;, dann auf &lt;b&gt;Kachelebene hinzufügen&lt;/b&gt;, und wähle &lt;b&gt;ground&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Drag a long floor across the bottom of the stage. Its edges join by themselves.</source>
        <translation>Zieh unten auf der Bühne einen langen Boden auf. Seine Ränder fügen sich von selbst zusammen.</translation>
    </message>
    <message>
        <source>Click &lt;b&gt;Add Player&lt;/b&gt; and pick &lt;b&gt;hero&lt;/b&gt;. Keep it above the floor.</source>
        <translation>Klicke auf &lt;b&gt;Figur hinzufügen&lt;/b&gt; und wähle &lt;b&gt;hero&lt;/b&gt;. Lass ihn über dem Boden.</translation>
    </message>
    <message>
        <source>Click &lt;b&gt;Add Behaviour&lt;/b&gt; and pick &lt;b&gt;platformer&lt;/b&gt;, to run and jump. Then add &lt;b&gt;act&lt;/b&gt;, which moves the hero&apos;s legs.</source>
        <translation>Klicke auf &lt;b&gt;Verhalten hinzufügen&lt;/b&gt; und wähle &lt;b&gt;platformer&lt;/b&gt;, zum Laufen und Springen. Füge dann &lt;b&gt;act&lt;/b&gt; hinzu, das die Beine bewegt.</translation>
    </message>
    <message>
        <source>Add the player &lt;b&gt;coin&lt;/b&gt;. Drag it away from the hero, to a little above the floor.</source>
        <translation>Füge die Münze &lt;b&gt;coin&lt;/b&gt; hinzu. Zieh sie vom Helden weg, knapp über den Boden.</translation>
    </message>
    <message>
        <source>Give the coin the behaviour &lt;b&gt;pick_up&lt;/b&gt;.</source>
        <translation>Gib der Münze das Verhalten &lt;b&gt;pick_up&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>That is a platformer! Paint more ground, and copy the coin with Ctrl+D. Ctrl+S keeps your game, and &lt;b&gt;Export&lt;/b&gt; shares it.</source>
        <translation>Fertig ist das Jump ’n’ Run! Male mehr Boden und kopiere die Münze mit Strg+D. Strg+S speichert dein Spiel, und mit &lt;b&gt;Exportieren&lt;/b&gt; gibst du es weiter.</translation>
    </message>
    <message>
        <source>Make a cartoon</source>
        <translation>Ein Trickfilm</translation>
    </message>
    <message>
        <source>A cat walks and talks</source>
        <translation>Eine Katze läuft und spricht</translation>
    </message>
    <message>
        <source>My Cartoon</source>
        <translation>Mein Trickfilm</translation>
    </message>
    <message>
        <source>Click &lt;b&gt;Add Player&lt;/b&gt; and pick &lt;b&gt;cat&lt;/b&gt;.</source>
        <translation>Klicke auf &lt;b&gt;Figur hinzufügen&lt;/b&gt; und wähle die Katze, &lt;b&gt;cat&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Drag the cat to where it should begin. Then click the film button over the stage, and choose &lt;b&gt;New Sequence&lt;/b&gt;.</source>
        <translation>Zieh die Katze dorthin, wo sie beginnen soll. Klicke dann auf den Film über der Bühne und wähle &lt;b&gt;Neue Sequenz&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Click the ruler under the stage at 2 seconds. Then drag the cat to where it should be by then.</source>
        <translation>Klicke auf dem Lineal unter der Bühne auf 2 Sekunden. Zieh die Katze dann dorthin, wo sie bis dahin sein soll.</translation>
    </message>
    <message>
        <source>Click &lt;b&gt;Say&lt;/b&gt;, type what the cat says, and press Enter.</source>
        <translation>Klicke auf &lt;b&gt;Sagen&lt;/b&gt;, tippe, was die Katze sagt, und drücke die Eingabetaste.</translation>
    </message>
    <message>
        <source>Tick &lt;b&gt;Plays at the start&lt;/b&gt;.</source>
        <translation>Setze den Haken bei &lt;b&gt;Läuft beim Start&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Click &lt;b&gt;Play&lt;/b&gt; at the top of the window, and watch.</source>
        <translation>Klicke oben im Fenster auf &lt;b&gt;Spielen&lt;/b&gt; und schau zu.</translation>
    </message>
    <message>
        <source>That is a cartoon! Add more moments and more players. Ctrl+S keeps it, and &lt;b&gt;Export&lt;/b&gt; makes a GIF of it.</source>
        <translation>Fertig ist der Trickfilm! Füge weitere Momente und Figuren hinzu. Strg+S speichert ihn, und &lt;b&gt;Exportieren&lt;/b&gt; macht ein GIF daraus.</translation>
    </message>
    <message>
        <source>Make a story</source>
        <translation>Eine Geschichte</translation>
    </message>
    <message>
        <source>Lines, faces and choices</source>
        <translation>Worte, Gesichter, Fragen</translation>
    </message>
    <message>
        <source>My Story</source>
        <translation>Meine Geschichte</translation>
    </message>
    <message>
        <source>Click &lt;b&gt;The Scene&apos;s Cues&lt;/b&gt; in the inspector, and then &lt;b&gt;Script&lt;/b&gt;. Type a name, a colon and a line: &lt;b&gt;Wizard: Who goes there?&lt;/b&gt;</source>
        <translation>Klicke im Inspektor auf &lt;b&gt;Cues der Szene&lt;/b&gt; und dann auf &lt;b&gt;Drehbuch&lt;/b&gt;. Tippe einen Namen, einen Doppelpunkt und einen Satz: &lt;b&gt;Zauberer: Wer da?&lt;/b&gt;</translation>
    </message>
    <message>
        <source>The game does not know this speaker yet. When your line is finished, click the button under the script to add them.</source>
        <translation>Diesen Sprecher kennt das Spiel noch nicht. Wenn dein Satz fertig ist, füge ihn mit dem Knopf unter dem Text hinzu.</translation>
    </message>
    <message>
        <source>Click &lt;b&gt;Add Answer&lt;/b&gt; and type one, such as &lt;b&gt;A friend&lt;/b&gt;. Then add a second answer.</source>
        <translation>Klicke auf &lt;b&gt;Neue Antwort&lt;/b&gt; und tippe eine, etwa &lt;b&gt;Ein Freund&lt;/b&gt;. Füge dann eine zweite Antwort hinzu.</translation>
    </message>
    <message>
        <source>Click &lt;b&gt;Speakers&lt;/b&gt;. For the &lt;b&gt;Portrait&lt;/b&gt;, pick &lt;b&gt;wizard_face&lt;/b&gt;.</source>
        <translation>Klicke auf &lt;b&gt;Sprecher&lt;/b&gt;. Wähle als &lt;b&gt;Porträt&lt;/b&gt; &lt;b&gt;wizard_face&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Go back to the stage. Click &lt;b&gt;Add Player&lt;/b&gt; and pick &lt;b&gt;wizard&lt;/b&gt;.</source>
        <translation>Geh zurück zur Bühne. Klicke auf &lt;b&gt;Figur hinzufügen&lt;/b&gt; und wähle den Zauberer, &lt;b&gt;wizard&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Click &lt;b&gt;Play&lt;/b&gt;, and choose an answer.</source>
        <translation>Klicke auf &lt;b&gt;Spielen&lt;/b&gt; und wähle eine Antwort.</translation>
    </message>
    <message>
        <source>That is a story! In the script, lines that you indent under an answer follow from it. Ctrl+S keeps your story, and &lt;b&gt;Export&lt;/b&gt; shares it.</source>
        <translation>Fertig ist die Geschichte! Zeilen, die du unter einer Antwort einrückst, folgen auf sie. Strg+S speichert deine Geschichte, und mit &lt;b&gt;Exportieren&lt;/b&gt; gibst du sie weiter.</translation>
    </message>
    <message>
        <source>A sweet can be eaten only once, so the rule ends with &lt;i&gt;remove me&lt;/i&gt;. Click the &lt;b&gt;+&lt;/b&gt; and pick &lt;b&gt;Remove me&lt;/b&gt;.</source>
        <translation>Ein Bonbon kann man nur einmal essen, also endet die Regel mit &lt;i&gt;entferne mich&lt;/i&gt;. Klicke auf das &lt;b&gt;+&lt;/b&gt; und wähle &lt;b&gt;Mich entfernen&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Now something to win. Add the player &lt;b&gt;flag&lt;/b&gt;, and stand it at the far end of the floor.</source>
        <translation>Nun ein Ziel. Füge die Fahne &lt;b&gt;flag&lt;/b&gt; hinzu und stell sie ans andere Ende des Bodens.</translation>
    </message>
    <message>
        <source>Give the flag the behaviour &lt;b&gt;goal&lt;/b&gt;.</source>
        <translation>Gib der Fahne das Verhalten &lt;b&gt;goal&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Click &lt;b&gt;Play&lt;/b&gt;, get the coin and reach the flag. The arrow keys run, and Space jumps.</source>
        <translation>Klicke auf &lt;b&gt;Spielen&lt;/b&gt;, hol die Münze und erreiche die Fahne. Mit den Pfeiltasten läufst du, mit der Leertaste springst du.</translation>
    </message>
</context>
<context>
    <name>Library</name>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
</context>
<context>
    <name>LightGesture</name>
    <message>
        <source>Resize light</source>
        <translation>Lichtgröße ändern</translation>
    </message>
    <message>
        <source>Light %1</source>
        <translation>Licht %1</translation>
    </message>
</context>
<context>
    <name>MapOutlook</name>
    <message>
        <source>A scene of %1 × %2.</source>
        <translation>Eine Szene von %1 × %2.</translation>
    </message>
    <message>
        <source>Scenes: %1. This is “%2”.</source>
        <translation>Szenen: %1. Dies ist „%2“.</translation>
    </message>
    <message>
        <source>Sprites: %1. Players: %2. Walls: %3. Zones: %4. Portals: %5.</source>
        <translation>Sprites: %1. Figuren: %2. Wände: %3. Zonen: %4. Portale: %5.</translation>
    </message>
</context>
<context>
    <name>MapRefresh</name>
    <message>
        <source>“%1” was not imported, so it has no source.</source>
        <translation>„%1“ wurde nicht importiert und hat daher keine Quelle.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Refresh Anyway</source>
        <translation>Trotzdem aktualisieren</translation>
    </message>
    <message>
        <source>Refresh from source</source>
        <translation>Aus Quelle aktualisieren</translation>
    </message>
    <message>
        <source>Refreshed “%1” from %2</source>
        <translation>„%1“ aus %2 aktualisiert</translation>
    </message>
    <message>
        <source>Refresh from Source</source>
        <translation>Aus Quelle aktualisieren</translation>
    </message>
</context>
<context>
    <name>MoveGesture</name>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>To %1, %2</source>
        <translation>Nach %1, %2</translation>
    </message>
</context>
<context>
    <name>NewVariables</name>
    <message>
        <source>%1, new for the game</source>
        <translation>%1, neu für das Spiel</translation>
    </message>
    <message>
        <source>A new variable, which lasts for the whole game.</source>
        <translation>Eine neue Variable, die das ganze Spiel über gilt.</translation>
    </message>
    <message>
        <source>%1, new for the scene</source>
        <translation>%1, neu für die Szene</translation>
    </message>
    <message>
        <source>A new variable, which starts afresh with the scene.</source>
        <translation>Eine neue Variable, die mit der Szene von vorn beginnt.</translation>
    </message>
    <message>
        <source>%1, new for this player</source>
        <translation>%1, neu für diese Figur</translation>
    </message>
    <message>
        <source>A new variable of this player&apos;s own.</source>
        <translation>Eine neue Variable, die dieser Figur gehört.</translation>
    </message>
</context>
<context>
    <name>Outlooks</name>
    <message>
        <source>mono</source>
        <translation>Mono</translation>
    </message>
    <message>
        <source>stereo</source>
        <translation>Stereo</translation>
    </message>
    <message>
        <source>%L1 s, %L2 Hz, %3.</source>
        <translation>%L1 s, %L2 Hz, %3.</translation>
    </message>
    <message>
        <source>Colours: %1.</source>
        <translation>Farben: %1.</translation>
    </message>
    <message>
        <source>Each pixel keeps its index, and shows the new colour of that index.</source>
        <translation>Jedes Pixel behält seinen Index und zeigt dessen neue Farbe.</translation>
    </message>
    <message>
        <source>One picture of %1.</source>
        <translation>Ein Bild mit %1.</translation>
    </message>
    <message>
        <source>The palettes differ and are merged into one: every pixel keeps its colour, but some may get another index.</source>
        <translation>Die Paletten unterscheiden sich und werden vereint: Jedes Pixel behält seine Farbe, aber nicht immer seinen Index.</translation>
    </message>
    <message>
        <source>No one palette can hold all of this, so the sprite is in full colour: every pixel keeps its colour.</source>
        <translation>Keine Palette fasst all das, daher ist das Sprite in Echtfarben: Jedes Pixel behält seine Farbe.</translation>
    </message>
    <message>
        <source>Colours in the palette: %1.</source>
        <translation>Farben in der Palette: %1.</translation>
    </message>
    <message>
        <source>Full colour.</source>
        <translation>Echtfarben.</translation>
    </message>
    <message>
        <source>Animations: %1.</source>
        <translation>Animationen: %1.</translation>
    </message>
    <message>
        <source>The shaded pixels belong to no frame.</source>
        <translation>Die schattierten Pixel gehören zu keinem Frame.</translation>
    </message>
    <message numerus="yes">
        <source>%n channels</source>
        <translation>
            <numerusform>%n Kanal</numerusform>
            <numerusform>%n Kanäle</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n frames of %1.</source>
        <translation>
            <numerusform>%n Frame zu %1.</numerusform>
            <numerusform>%n Frames zu %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A tune of %n voices, which Footlight&apos;s own instruments will play.</source>
        <translation>
            <numerusform>Eine Melodie mit %n Stimme, die Footlights eigene Instrumente spielen.</numerusform>
            <numerusform>Eine Melodie mit %n Stimmen, die Footlights eigene Instrumente spielen.</numerusform>
        </translation>
    </message>
    <message>
        <source>As music it repeats from %L1 s.</source>
        <translation>Als Musik wiederholt sie sich ab %L1 s.</translation>
    </message>
    <message>
        <source>Characters: %1. Its letters become a sprite, which you can paint.</source>
        <translation>Zeichen: %1. Ihre Buchstaben werden ein Sprite, das du bemalen kannst.</translation>
    </message>
    <message>
        <source>Layers: %1.</source>
        <translation>Ebenen: %1.</translation>
    </message>
    <message>
        <source>The layers of joined files are flattened.</source>
        <translation>Die Ebenen vereinter Dateien werden reduziert.</translation>
    </message>
</context>
<context>
    <name>OutsideChange</name>
    <message>
        <source>Another program changed %1, so your drag was cancelled.</source>
        <translation>Ein anderes Programm hat %1 geändert, daher wurde das Ziehen abgebrochen.</translation>
    </message>
</context>
<context>
    <name>PathTool</name>
    <message>
        <source>Click to add a point, drag to move one, right-click to remove one</source>
        <translation>Klick setzt einen Punkt, Ziehen verschiebt ihn, Rechtsklick entfernt ihn</translation>
    </message>
    <message>
        <source>Click the player that should follow a path</source>
        <translation>Klicke auf die Figur, die einem Pfad folgen soll</translation>
    </message>
    <message>
        <source>Draw path</source>
        <translation>Pfad zeichnen</translation>
    </message>
</context>
<context>
    <name>Patterns</name>
    <message>
        <source>%1 without its sign</source>
        <translation>%1 ohne Vorzeichen</translation>
    </message>
    <message>
        <source>the smallest of %1, %2</source>
        <translation>das Kleinste von %1, %2</translation>
    </message>
    <message>
        <source>the largest of %1, %2</source>
        <translation>das Größte von %1, %2</translation>
    </message>
    <message>
        <source>%1 kept from %2 to %3</source>
        <translation>%1 begrenzt auf %2 bis %3</translation>
    </message>
    <message>
        <source>%1 rounded down</source>
        <translation>%1 abgerundet</translation>
    </message>
    <message>
        <source>%1 rounded up</source>
        <translation>%1 aufgerundet</translation>
    </message>
    <message>
        <source>%1 rounded</source>
        <translation>%1 gerundet</translation>
    </message>
    <message>
        <source>the sign of %1</source>
        <translation>Vorzeichen von %1</translation>
    </message>
    <message>
        <source>the square root of %1</source>
        <translation>Wurzel aus %1</translation>
    </message>
    <message>
        <source>the sine of %1</source>
        <translation>Sinus von %1</translation>
    </message>
    <message>
        <source>the cosine of %1</source>
        <translation>Kosinus von %1</translation>
    </message>
    <message>
        <source>the angle toward %2 across and %1 down</source>
        <translation>Winkel zu %2 nach rechts und %1 nach unten</translation>
    </message>
    <message>
        <source>%1 to the power of %2</source>
        <translation>%1 hoch %2</translation>
    </message>
    <message>
        <source>%3 of the way from %1 to %2</source>
        <translation>%3 des Wegs von %1 nach %2</translation>
    </message>
    <message>
        <source>%1 moved toward %2 by %3</source>
        <translation>%1 um %3 näher an %2</translation>
    </message>
    <message>
        <source>a random number from %1 to %2</source>
        <translation>eine Zufallszahl von %1 bis %2</translation>
    </message>
    <message>
        <source>the push from %1 to %2</source>
        <translation>Ausschlag von %1 nach %2</translation>
    </message>
    <message>
        <source>the name of the key for %1</source>
        <translation>Name der Taste für %1</translation>
    </message>
    <message>
        <source>the picture of the key for %1</source>
        <translation>Bild der Taste für %1</translation>
    </message>
    <message>
        <source>each %1</source>
        <translation>alle %1</translation>
    </message>
    <message>
        <source>each %1 around %9</source>
        <translation>alle %1 um %9</translation>
    </message>
    <message>
        <source>the number of %1</source>
        <translation>Anzahl von %1</translation>
    </message>
    <message>
        <source>the nearest %1</source>
        <translation>nächste Figur %1</translation>
    </message>
    <message>
        <source>the %1 nearest to %9</source>
        <translation>nächste Figur %1 bei %9</translation>
    </message>
    <message>
        <source>the middle of %1 at %2, %3</source>
        <translation>Mitte von %1 bei %2, %3</translation>
    </message>
    <message>
        <source>I am speaking</source>
        <translation>ich spreche</translation>
    </message>
    <message>
        <source>%9 is speaking</source>
        <translation>%9 spricht</translation>
    </message>
    <message>
        <source>my distance to %1</source>
        <translation>mein Abstand zu %1</translation>
    </message>
    <message>
        <source>the distance from %9 to %1</source>
        <translation>Abstand von %9 zu %1</translation>
    </message>
    <message>
        <source>my tile at %1, %2</source>
        <translation>meine Kachel bei %1, %2</translation>
    </message>
    <message>
        <source>the tile of %9 at %1, %2</source>
        <translation>Kachel von %9 bei %1, %2</translation>
    </message>
    <message>
        <source>the length of %1</source>
        <translation>Länge von %1</translation>
    </message>
    <message>
        <source>%1 with its tags</source>
        <translation>%1 mit seinen Tags</translation>
    </message>
    <message>
        <source>%1 translated</source>
        <translation>%1 übersetzt</translation>
    </message>
    <message>
        <source>the place of %1 in %9</source>
        <translation>Stelle von %1 in %9</translation>
    </message>
    <message>
        <source>a list of %1 times %2</source>
        <translation>eine Liste mit %1 mal %2</translation>
    </message>
    <message>
        <source>the part of %1 from %2</source>
        <translation>Teil von %1 ab %2</translation>
    </message>
    <message>
        <source>any one of %1</source>
        <translation>irgendeins aus %1</translation>
    </message>
    <message>
        <source>the sum of %1</source>
        <translation>Summe von %1</translation>
    </message>
    <message>
        <source>%1 split at %2</source>
        <translation>%1 getrennt bei %2</translation>
    </message>
    <message>
        <source>%1 joined by %2</source>
        <translation>%1 verbunden mit %2</translation>
    </message>
    <message>
        <source>%1 in capitals</source>
        <translation>%1 in Großbuchstaben</translation>
    </message>
    <message>
        <source>%1 in small letters</source>
        <translation>%1 in Kleinbuchstaben</translation>
    </message>
    <message>
        <source>%1 as a number</source>
        <translation>%1 als Zahl</translation>
    </message>
    <message>
        <source>put %1 at the end of %9</source>
        <translation>hänge %1 an %9 an</translation>
    </message>
    <message>
        <source>take item %1 out of %9</source>
        <translation>nimm Eintrag %1 aus %9</translation>
    </message>
    <message>
        <source>send %1</source>
        <translation>sende %1</translation>
    </message>
    <message>
        <source>send %1 to %9</source>
        <translation>sende %1 an %9</translation>
    </message>
    <message>
        <source>send %1 to myself</source>
        <translation>sende %1 an mich selbst</translation>
    </message>
    <message>
        <source>make a new %1 at %2, %3</source>
        <translation>erzeuge %1 bei %2, %3</translation>
    </message>
    <message>
        <source>remove me</source>
        <translation>entferne mich</translation>
    </message>
    <message>
        <source>remove %9</source>
        <translation>entferne %9</translation>
    </message>
    <message>
        <source>attach me to %1</source>
        <translation>hefte mich an %1</translation>
    </message>
    <message>
        <source>attach %9 to %1</source>
        <translation>hefte %9 an %1</translation>
    </message>
    <message>
        <source>detach me</source>
        <translation>löse mich</translation>
    </message>
    <message>
        <source>detach %9</source>
        <translation>löse %9</translation>
    </message>
    <message>
        <source>take %1 out of %9</source>
        <translation>nimm %1 aus %9</translation>
    </message>
    <message>
        <source>put %2 into %9 at place %1</source>
        <translation>füge %2 in %9 an Stelle %1 ein</translation>
    </message>
    <message>
        <source>take the last out of %9</source>
        <translation>nimm das Letzte aus %9</translation>
    </message>
    <message>
        <source>empty %9</source>
        <translation>leere %9</translation>
    </message>
    <message>
        <source>reverse %9</source>
        <translation>kehre %9 um</translation>
    </message>
    <message>
        <source>shuffle %9</source>
        <translation>mische %9</translation>
    </message>
    <message>
        <source>sort %9</source>
        <translation>sortiere %9</translation>
    </message>
    <message>
        <source>sort %9 by %1</source>
        <translation>sortiere %9 nach %1</translation>
    </message>
    <message>
        <source>bring me to the front</source>
        <translation>hole mich nach vorn</translation>
    </message>
    <message>
        <source>bring %9 to the front</source>
        <translation>hole %9 nach vorn</translation>
    </message>
    <message>
        <source>send me to the back</source>
        <translation>stelle mich nach hinten</translation>
    </message>
    <message>
        <source>send %9 to the back</source>
        <translation>stelle %9 nach hinten</translation>
    </message>
    <message>
        <source>put me behind %1</source>
        <translation>stelle mich hinter %1</translation>
    </message>
    <message>
        <source>put %9 behind %1</source>
        <translation>stelle %9 hinter %1</translation>
    </message>
    <message>
        <source>put me in front of %1</source>
        <translation>stelle mich vor %1</translation>
    </message>
    <message>
        <source>put %9 in front of %1</source>
        <translation>stelle %9 vor %1</translation>
    </message>
    <message>
        <source>show me only within %3 by %4 at %1, %2</source>
        <translation>zeige mich nur in %3 mal %4 bei %1, %2</translation>
    </message>
    <message>
        <source>show %9 only within %3 by %4 at %1, %2</source>
        <translation>zeige %9 nur in %3 mal %4 bei %1, %2</translation>
    </message>
    <message>
        <source>show all of me</source>
        <translation>zeige mich ganz</translation>
    </message>
    <message>
        <source>show all of %9</source>
        <translation>zeige %9 ganz</translation>
    </message>
    <message>
        <source>come out of %1</source>
        <translation>komm aus %1</translation>
    </message>
    <message>
        <source>let %9 come out of %1</source>
        <translation>lass %9 aus %1 kommen</translation>
    </message>
    <message>
        <source>set my tile in column %1, row %2 to %3</source>
        <translation>setze meine Kachel in Spalte %1, Zeile %2 auf %3</translation>
    </message>
    <message>
        <source>set the tile of %9 in column %1, row %2 to %3</source>
        <translation>setze die Kachel von %9 in Spalte %1, Zeile %2 auf %3</translation>
    </message>
    <message>
        <source>build %1 at %2, %3</source>
        <translation>baue %1 bei %2, %3</translation>
    </message>
    <message>
        <source>build %1 on %9 at %2, %3</source>
        <translation>baue %1 auf %9 bei %2, %3</translation>
    </message>
    <message>
        <source>dig at %1, %2</source>
        <translation>grabe bei %1, %2</translation>
    </message>
    <message>
        <source>dig into %9 at %1, %2</source>
        <translation>grabe in %9 bei %1, %2</translation>
    </message>
    <message>
        <source>drop through the floor</source>
        <translation>falle durch den Boden</translation>
    </message>
    <message>
        <source>let %9 drop through the floor</source>
        <translation>lass %9 durch den Boden fallen</translation>
    </message>
    <message>
        <source>burst %1 at %2, %3</source>
        <translation>versprühe %1 bei %2, %3</translation>
    </message>
    <message>
        <source>shake the screen by %1 for %2</source>
        <translation>schüttle das Bild um %1 für %2</translation>
    </message>
    <message>
        <source>freeze the game for %1</source>
        <translation>halte das Spiel für %1 an</translation>
    </message>
    <message>
        <source>play %1</source>
        <translation>spiele %1</translation>
    </message>
    <message>
        <source>play %1 at %9</source>
        <translation>spiele %1 bei %9</translation>
    </message>
    <message>
        <source>keep playing %1</source>
        <translation>spiele %1 immer wieder</translation>
    </message>
    <message>
        <source>keep playing %1 at %9</source>
        <translation>spiele %1 immer wieder bei %9</translation>
    </message>
    <message>
        <source>stop the sound %1</source>
        <translation>stoppe den Klang %1</translation>
    </message>
    <message>
        <source>play the music %1</source>
        <translation>spiele die Musik %1</translation>
    </message>
    <message>
        <source>go to the scene %1</source>
        <translation>gehe zur Szene %1</translation>
    </message>
    <message>
        <source>open %1 on top</source>
        <translation>öffne %1 darüber</translation>
    </message>
    <message>
        <source>close %1</source>
        <translation>schließe %1</translation>
    </message>
    <message>
        <source>quit the game</source>
        <translation>beende das Spiel</translation>
    </message>
    <message>
        <source>save the game in slot %1</source>
        <translation>speichere das Spiel auf Platz %1</translation>
    </message>
    <message>
        <source>load the game from slot %1</source>
        <translation>lade das Spiel von Platz %1</translation>
    </message>
    <message>
        <source>erase slot %1</source>
        <translation>lösche Platz %1</translation>
    </message>
    <message>
        <source>the label of slot %1</source>
        <translation>Beschriftung von Platz %1</translation>
    </message>
    <message>
        <source>the date of slot %1</source>
        <translation>Datum von Platz %1</translation>
    </message>
    <message>
        <source>the newest slot</source>
        <translation>neuester Platz</translation>
    </message>
    <message>
        <source>reset the saved data</source>
        <translation>setze die gespeicherten Daten zurück</translation>
    </message>
    <message>
        <source>reset the keys</source>
        <translation>setze die Tasten zurück</translation>
    </message>
    <message>
        <source>bring back the removed players</source>
        <translation>hole entfernte Figuren zurück</translation>
    </message>
    <message>
        <source>write %1 to the log</source>
        <translation>schreibe %1 ins Protokoll</translation>
    </message>
    <message>
        <source>perform %1</source>
        <translation>führe %1 auf</translation>
    </message>
    <message>
        <source>let %9 perform %1</source>
        <translation>lass %9 %1 aufführen</translation>
    </message>
    <message>
        <source>start %1</source>
        <translation>starte %1</translation>
    </message>
    <message>
        <source>start %1 of %9</source>
        <translation>starte %1 von %9</translation>
    </message>
    <message>
        <source>wait for %1</source>
        <translation>warte auf %1</translation>
    </message>
    <message>
        <source>wait for %1 of %9</source>
        <translation>warte auf %1 von %9</translation>
    </message>
    <message>
        <source>skip %1</source>
        <translation>überspringe %1</translation>
    </message>
    <message>
        <source>skip %1 of %9</source>
        <translation>überspringe %1 von %9</translation>
    </message>
    <message>
        <source>stop %1</source>
        <translation>stoppe %1</translation>
    </message>
    <message>
        <source>stop %1 of %9</source>
        <translation>stoppe %1 von %9</translation>
    </message>
    <message>
        <source>%1 is playing</source>
        <translation>%1 läuft</translation>
    </message>
    <message>
        <source>wait %1</source>
        <translation>warte %1</translation>
    </message>
    <message>
        <source>change %1 smoothly to %2 in %3</source>
        <translation>ändere %1 in %3 sanft auf %2</translation>
    </message>
    <message>
        <source>change %1 of %9 smoothly to %2 in %3</source>
        <translation>ändere %1 von %9 in %3 sanft auf %2</translation>
    </message>
    <message>
        <source>walk to %1, %2 at speed %3</source>
        <translation>gehe mit Tempo %3 nach %1, %2</translation>
    </message>
    <message>
        <source>walk %9 to %1, %2 at speed %3</source>
        <translation>lass %9 mit Tempo %3 nach %1, %2 gehen</translation>
    </message>
    <message>
        <source>fade the screen to darkness %1 in %2</source>
        <translation>blende in %2 auf Dunkelheit %1</translation>
    </message>
    <message>
        <source>say %1</source>
        <translation>sage %1</translation>
    </message>
    <message>
        <source>%9 says %1</source>
        <translation>%9 sagt %1</translation>
    </message>
    <message>
        <source>%1 says %2</source>
        <translation>%1 sagt %2</translation>
    </message>
    <message>
        <source>offer the choice of %1</source>
        <translation>biete %1 zur Wahl an</translation>
    </message>
    <message>
        <source>ask %1</source>
        <translation>frage %1</translation>
    </message>
    <message>
        <source>let a key be chosen for %1</source>
        <translation>lass eine Taste für %1 wählen</translation>
    </message>
    <message>
        <source>the game&apos;s ticks</source>
        <translation>Ticks des Spiels</translation>
    </message>
    <message>
        <source>the ticks in this state</source>
        <translation>Ticks in diesem Zustand</translation>
    </message>
    <message>
        <source>the value received</source>
        <translation>empfangener Wert</translation>
    </message>
    <message>
        <source>this player</source>
        <translation>diese Figur</translation>
    </message>
    <message>
        <source>the other player</source>
        <translation>andere Figur</translation>
    </message>
    <message>
        <source>the side of the hit, across</source>
        <translation>Seite des Stoßes, waagrecht</translation>
    </message>
    <message>
        <source>the side of the hit, down</source>
        <translation>Seite des Stoßes, senkrecht</translation>
    </message>
    <message>
        <source>camera x</source>
        <translation>Kamera x</translation>
    </message>
    <message>
        <source>camera y</source>
        <translation>Kamera y</translation>
    </message>
    <message>
        <source>whom the camera follows</source>
        <translation>Ziel der Kamera</translation>
    </message>
    <message>
        <source>camera zoom</source>
        <translation>Kamerazoom</translation>
    </message>
    <message>
        <source>camera width</source>
        <translation>Kamerabreite</translation>
    </message>
    <message>
        <source>camera height</source>
        <translation>Kamerahöhe</translation>
    </message>
    <message>
        <source>camera smoothing</source>
        <translation>Kameraglättung</translation>
    </message>
    <message>
        <source>dead zone width</source>
        <translation>Breite der Totzone</translation>
    </message>
    <message>
        <source>dead zone height</source>
        <translation>Höhe der Totzone</translation>
    </message>
    <message>
        <source>camera look-ahead x</source>
        <translation>Kameravorlauf x</translation>
    </message>
    <message>
        <source>camera look-ahead y</source>
        <translation>Kameravorlauf y</translation>
    </message>
    <message>
        <source>camera rooms</source>
        <translation>Kameraräume</translation>
    </message>
    <message>
        <source>pointer x</source>
        <translation>Zeiger x</translation>
    </message>
    <message>
        <source>pointer y</source>
        <translation>Zeiger y</translation>
    </message>
    <message>
        <source>pointer pressed</source>
        <translation>Zeiger gedrückt</translation>
    </message>
    <message>
        <source>the current scene</source>
        <translation>aktuelle Szene</translation>
    </message>
    <message>
        <source>scene width</source>
        <translation>Szenenbreite</translation>
    </message>
    <message>
        <source>scene height</source>
        <translation>Szenenhöhe</translation>
    </message>
    <message>
        <source>scene darkness</source>
        <translation>Dunkelheit der Szene</translation>
    </message>
    <message>
        <source>strength of shakes</source>
        <translation>Stärke von Erschütterungen</translation>
    </message>
    <message>
        <source>screen width</source>
        <translation>Bildbreite</translation>
    </message>
    <message>
        <source>screen height</source>
        <translation>Bildhöhe</translation>
    </message>
    <message>
        <source>game language</source>
        <translation>Spielsprache</translation>
    </message>
    <message>
        <source>text speed</source>
        <translation>Texttempo</translation>
    </message>
    <message>
        <source>skipping lines</source>
        <translation>Zeilen überspringen</translation>
    </message>
    <message>
        <source>game languages</source>
        <translation>Spielsprachen</translation>
    </message>
    <message>
        <source>game inputs</source>
        <translation>Eingaben des Spiels</translation>
    </message>
    <message>
        <source>game title</source>
        <translation>Spieltitel</translation>
    </message>
    <message>
        <source>full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>overall volume</source>
        <translation>Gesamtlautstärke</translation>
    </message>
    <message>
        <source>music volume</source>
        <translation>Musiklautstärke</translation>
    </message>
    <message>
        <source>effects volume</source>
        <translation>Effektlautstärke</translation>
    </message>
    <message>
        <source>the music&apos;s beats</source>
        <translation>Schläge der Musik</translation>
    </message>
    <message>
        <source>stop the music</source>
        <translation>stoppe die Musik</translation>
    </message>
    <message>
        <source>stop all sounds</source>
        <translation>stoppe alle Klänge</translation>
    </message>
    <message>
        <source>at once</source>
        <translation>sofort</translation>
    </message>
    <message>
        <source>when %1 is clicked</source>
        <translation>wenn %1 angeklickt wird</translation>
    </message>
    <message>
        <source>when I am clicked</source>
        <translation>wenn ich angeklickt werde</translation>
    </message>
    <message>
        <source>when there is a click</source>
        <translation>wenn geklickt wird</translation>
    </message>
    <message>
        <source>when %1 is pressed</source>
        <translation>wenn %1 gedrückt wird</translation>
    </message>
    <message>
        <source>when %1 is released</source>
        <translation>wenn %1 losgelassen wird</translation>
    </message>
    <message>
        <source>when a character is typed</source>
        <translation>wenn ein Zeichen getippt wird</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>nach %1</translation>
    </message>
    <message>
        <source>every %1</source>
        <translation>alle %1</translation>
    </message>
    <message>
        <source>when %1 arrives</source>
        <translation>wenn %1 ankommt</translation>
    </message>
    <message>
        <source>when I touch %1</source>
        <translation>wenn ich %1 berühre</translation>
    </message>
    <message>
        <source>when I stop touching %1</source>
        <translation>wenn ich %1 nicht mehr berühre</translation>
    </message>
    <message>
        <source>when I am squeezed</source>
        <translation>wenn ich eingequetscht werde</translation>
    </message>
    <message>
        <source>when I have gone through %1</source>
        <translation>wenn ich durch %1 gegangen bin</translation>
    </message>
    <message>
        <source>on each beat</source>
        <translation>bei jedem Schlag</translation>
    </message>
    <message>
        <source>when this state is done</source>
        <translation>wenn dieser Zustand fertig ist</translation>
    </message>
    <message>
        <source>when my animation ends</source>
        <translation>wenn meine Animation endet</translation>
    </message>
    <message>
        <source>when a save has been loaded</source>
        <translation>wenn ein Spielstand geladen wurde</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>%1 plus %2</source>
        <translation>%1 plus %2</translation>
    </message>
    <message>
        <source>%1 minus %2</source>
        <translation>%1 minus %2</translation>
    </message>
    <message>
        <source>%1 times %2</source>
        <translation>%1 mal %2</translation>
    </message>
    <message>
        <source>%1 divided by %2</source>
        <translation>%1 geteilt durch %2</translation>
    </message>
    <message>
        <source>%1 modulo %2</source>
        <translation>%1 modulo %2</translation>
    </message>
    <message>
        <source>set %1 to %2</source>
        <translation>setze %1 auf %2</translation>
    </message>
    <message>
        <source>add %2 to %1</source>
        <translation>erhöhe %1 um %2</translation>
    </message>
    <message>
        <source>take %2 from %1</source>
        <translation>verringere %1 um %2</translation>
    </message>
    <message>
        <source>multiply %1 by %2</source>
        <translation>multipliziere %1 mit %2</translation>
    </message>
    <message>
        <source>divide %1 by %2</source>
        <translation>teile %1 durch %2</translation>
    </message>
    <message>
        <source>keep the remainder of %1 by %2</source>
        <translation>behalte den Rest von %1 durch %2</translation>
    </message>
    <message>
        <source>%1 %2 %3</source>
        <extracomment>The order of a claim after &quot;if&quot;. %2 is its verb, and %1 and %3 are what usually stands before and after that.</extracomment>
        <translation>%1 %3 %2</translation>
    </message>
    <message>
        <source>a chance of %1 *comes* true</source>
        <translation>eine Chance von %1 *gelingt*</translation>
    </message>
    <message>
        <source>%1 *is* held down</source>
        <translation>%1 *ist* gedrückt</translation>
    </message>
    <message>
        <source>the state *is* %1</source>
        <translation>der Zustand *ist* %1</translation>
    </message>
    <message>
        <source>%9 *is* in the state %1</source>
        <translation>%9 *ist* im Zustand %1</translation>
    </message>
    <message>
        <source>I *am* touching %1</source>
        <translation>ich *berühre* %1</translation>
    </message>
    <message>
        <source>%9 *is* touching %1</source>
        <translation>%9 *berührt* %1</translation>
    </message>
    <message>
        <source>I *can* see %1</source>
        <translation>ich *sehe* %1</translation>
    </message>
    <message>
        <source>%9 *can* see %1</source>
        <translation>%9 *sieht* %1</translation>
    </message>
    <message>
        <source>%1 *is* at %2, %3</source>
        <translation>%1 *ist* bei %2, %3</translation>
    </message>
    <message>
        <source>%9 *finds* %1 at %2, %3</source>
        <translation>%9 *findet* %1 bei %2, %3</translation>
    </message>
    <message>
        <source>I *would* fit at %1, %2</source>
        <translation>ich *hätte* bei %1, %2 Platz</translation>
    </message>
    <message>
        <source>%9 *would* fit at %1, %2</source>
        <translation>%9 *hätte* bei %1, %2 Platz</translation>
    </message>
    <message>
        <source>the pointer *is* on me</source>
        <translation>der Zeiger *ist* auf mir</translation>
    </message>
    <message>
        <source>the pointer *is* on %9</source>
        <translation>der Zeiger *ist* auf %9</translation>
    </message>
    <message>
        <source>I *have* the animation %1</source>
        <translation>ich *habe* die Animation %1</translation>
    </message>
    <message>
        <source>%9 *has* the animation %1</source>
        <translation>%9 *hat* die Animation %1</translation>
    </message>
    <message>
        <source>%1 *is* there</source>
        <translation>%1 *ist* da</translation>
    </message>
    <message>
        <source>I *have* %1 at %2, %3</source>
        <translation>ich *habe* %1 bei %2, %3</translation>
    </message>
    <message>
        <source>%9 *has* %1 at %2, %3</source>
        <translation>%9 *hat* %1 bei %2, %3</translation>
    </message>
    <message>
        <source>%9 *holds* %1</source>
        <translation>%9 *enthält* %1</translation>
    </message>
    <message>
        <source>slot %1 *holds* a game</source>
        <translation>Platz %1 *enthält* ein Spiel</translation>
    </message>
    <message>
        <source>%9 *is* performing %1</source>
        <translation>%9 *spielt* gerade %1</translation>
    </message>
    <message>
        <source>%1 *is* not held down</source>
        <translation>%1 *ist* nicht gedrückt</translation>
    </message>
    <message>
        <source>the state *is* not %1</source>
        <translation>der Zustand *ist* nicht %1</translation>
    </message>
    <message>
        <source>%9 *is* not in the state %1</source>
        <translation>%9 *ist* nicht im Zustand %1</translation>
    </message>
    <message>
        <source>I *am* not touching %1</source>
        <translation>ich *berühre* %1 nicht</translation>
    </message>
    <message>
        <source>%9 *is* not touching %1</source>
        <translation>%9 *berührt* %1 nicht</translation>
    </message>
    <message>
        <source>I *cannot* see %1</source>
        <translation>ich *sehe* %1 nicht</translation>
    </message>
    <message>
        <source>%9 *cannot* see %1</source>
        <translation>%9 *sieht* %1 nicht</translation>
    </message>
    <message>
        <source>%1 *is* gone</source>
        <translation>%1 *ist* weg</translation>
    </message>
    <message>
        <source>%9 *does* not hold %1</source>
        <translation>%9 *enthält* %1 nicht</translation>
    </message>
    <message>
        <source>%1 *is* %2</source>
        <translation>%1 *ist* %2</translation>
    </message>
    <message>
        <source>%1 *is* not %2</source>
        <translation>%1 *ist* nicht %2</translation>
    </message>
    <message>
        <source>%1 *is* less than %2</source>
        <translation>%1 *ist* kleiner als %2</translation>
    </message>
    <message>
        <source>%1 *is* more than %2</source>
        <translation>%1 *ist* größer als %2</translation>
    </message>
    <message>
        <source>%1 *is* at most %2</source>
        <translation>%1 *ist* höchstens %2</translation>
    </message>
    <message>
        <source>%1 *is* at least %2</source>
        <translation>%1 *ist* mindestens %2</translation>
    </message>
</context>
<context>
    <name>Phrasing</name>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>an empty list</source>
        <translation>eine leere Liste</translation>
    </message>
    <message>
        <source>item %2 of %1</source>
        <translation>Eintrag %2 von %1</translation>
    </message>
    <message>
        <source>not (%1)</source>
        <translation>nicht (%1)</translation>
    </message>
    <message>
        <source>%2, and call the result %1</source>
        <translation>%2 und nenne das Ergebnis %1</translation>
    </message>
    <message>
        <source>let %1 be %2</source>
        <translation>%1 sei %2</translation>
    </message>
    <message>
        <source>give back %1</source>
        <translation>gib %1 zurück</translation>
    </message>
    <message>
        <source>leave the loop</source>
        <translation>verlasse die Schleife</translation>
    </message>
    <message>
        <source>go on to the next pass</source>
        <translation>gehe zum nächsten Durchlauf</translation>
    </message>
    <message>
        <source>stop here</source>
        <translation>höre hier auf</translation>
    </message>
    <message>
        <source>do %1</source>
        <translation>führe %1 aus</translation>
    </message>
    <message>
        <source>show me</source>
        <translation>zeige mich</translation>
    </message>
    <message>
        <source>hide me</source>
        <translation>verstecke mich</translation>
    </message>
    <message>
        <source>show %1</source>
        <translation>zeige %1</translation>
    </message>
    <message>
        <source>hide %1</source>
        <translation>verstecke %1</translation>
    </message>
    <message>
        <source>let the camera follow %1</source>
        <translation>richte die Kamera auf %1</translation>
    </message>
    <message>
        <source>%1 second</source>
        <translation>%1 Sekunde</translation>
    </message>
    <message>
        <source>%1 seconds</source>
        <translation>%1 Sekunden</translation>
    </message>
    <message>
        <source>%1 tick</source>
        <translation>%1 Tick</translation>
    </message>
    <message>
        <source>%1 ticks</source>
        <translation>%1 Ticks</translation>
    </message>
    <message>
        <source>the narrator</source>
        <translation>der Erzähler</translation>
    </message>
    <message>
        <source>“</source>
        <translation>„</translation>
    </message>
    <message>
        <source>”</source>
        <translation>“</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>the scene</source>
        <translation>der Szene</translation>
    </message>
    <message>
        <source>the game</source>
        <translation>dem Spiel</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 mit %2</translation>
    </message>
    <message>
        <source>%2 if %1, otherwise %3</source>
        <comment>%1 is a clause</comment>
        <translation>%2, falls %1, sonst %3</translation>
    </message>
    <message>
        <source>I *am* on the floor</source>
        <translation>ich *stehe* auf dem Boden</translation>
    </message>
    <message>
        <source>%1 *is* yes</source>
        <translation>%1 *gilt*</translation>
    </message>
    <message>
        <source>I *am* in the air</source>
        <translation>ich *bin* in der Luft</translation>
    </message>
    <message>
        <source>%1 *is* no</source>
        <translation>%1 *gilt* nicht</translation>
    </message>
</context>
<context>
    <name>PictureFiles</name>
    <message>
        <source>Export Sheet</source>
        <translation>Bogen exportieren</translation>
    </message>
    <message>
        <source>PNG (*.png)</source>
        <translation>PNG (*.png)</translation>
    </message>
    <message>
        <source>PCX (*.pcx)</source>
        <translation>PCX (*.pcx)</translation>
    </message>
    <message>
        <source>GIF (*.gif)</source>
        <translation>GIF (*.gif)</translation>
    </message>
    <message>
        <source>Export Animation</source>
        <translation>Animation exportieren</translation>
    </message>
    <message>
        <source>Animated GIF (*.gif)</source>
        <translation>Animiertes GIF (*.gif)</translation>
    </message>
    <message>
        <source>PNG, frames in a row (*.png)</source>
        <translation>PNG, Frames in einer Reihe (*.png)</translation>
    </message>
    <message>
        <source>PCX, frames in a row (*.pcx)</source>
        <translation>PCX, Frames in einer Reihe (*.pcx)</translation>
    </message>
    <message>
        <source>A GIF has no translucent pixels, and at most 255 colours in a frame. Some pixels of the exported file will differ from the sprite&apos;s.</source>
        <translation>Ein GIF hat keine durchscheinenden Pixel und höchstens 255 Farben je Frame. Einige Pixel der exportierten Datei werden vom Sprite abweichen.</translation>
    </message>
    <message>
        <source>Export Anyway</source>
        <translation>Trotzdem exportieren</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Wird exportiert…</translation>
    </message>
    <message>
        <source>Load Palette</source>
        <translation>Palette laden</translation>
    </message>
    <message>
        <source>RIFF palette (*.pal)</source>
        <translation>RIFF-Palette (*.pal)</translation>
    </message>
    <message>
        <source>GIMP palette (*.gpl)</source>
        <translation>GIMP-Palette (*.gpl)</translation>
    </message>
    <message>
        <source>JASC palette (*.pal)</source>
        <translation>JASC-Palette (*.pal)</translation>
    </message>
    <message>
        <source>Adobe colour table (*.act)</source>
        <translation>Adobe-Farbtabelle (*.act)</translation>
    </message>
    <message>
        <source>Hex lines (*.hex)</source>
        <translation>Hex-Zeilen (*.hex)</translation>
    </message>
    <message>
        <source>Save Palette</source>
        <translation>Palette speichern</translation>
    </message>
    <message>
        <source>Refresh from Source</source>
        <translation>Aus Quelle aktualisieren</translation>
    </message>
    <message>
        <source>Export Sheet…</source>
        <translation>Bogen exportieren…</translation>
    </message>
    <message>
        <source>Export Picture…</source>
        <translation>Bild exportieren…</translation>
    </message>
    <message>
        <source>Export Animation…</source>
        <translation>Animation exportieren…</translation>
    </message>
    <message>
        <source>PNG with JSON, frames in an array (*.json)</source>
        <translation>PNG mit JSON, Frames als Array (*.json)</translation>
    </message>
    <message>
        <source>WebP (*.webp)</source>
        <translation>WebP (*.webp)</translation>
    </message>
    <message>
        <source>Aseprite, with layers (*.aseprite)</source>
        <translation>Aseprite, mit Ebenen (*.aseprite)</translation>
    </message>
    <message>
        <source>OpenRaster, with layers (*.ora)</source>
        <translation>OpenRaster, mit Ebenen (*.ora)</translation>
    </message>
    <message>
        <source>PNG with JSON, frames in a hash (*.json)</source>
        <translation>PNG mit JSON, Frames als Hash (*.json)</translation>
    </message>
    <message>
        <source>%1 is there already.</source>
        <translation>%1 gibt es schon.</translation>
    </message>
    <message>
        <source>Replace It</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>“%1” is no run of neighbouring frames, so it has no tag in that file.</source>
        <translation>„%1“ ist keine Folge benachbarter Frames und hat daher in jener Datei kein Tag.</translation>
    </message>
    <message>
        <source>Animated GIF, %1 times as large (*.gif)</source>
        <translation>Animiertes GIF, %1-mal so groß (*.gif)</translation>
    </message>
    <message>
        <source>Animated PNG (*.apng)</source>
        <translation>Animiertes PNG (*.apng)</translation>
    </message>
    <message>
        <source>Animated WebP (*.webp)</source>
        <translation>Animiertes WebP (*.webp)</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>Bild wählen</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Adobe swatch exchange (*.ase)</source>
        <translation>Adobe-Farbfeldaustausch (*.ase)</translation>
    </message>
    <message>
        <source>Photoshop swatches (*.aco)</source>
        <translation>Photoshop-Farbfelder (*.aco)</translation>
    </message>
    <message>
        <source>Paint.NET palette (*.txt)</source>
        <translation>Paint.NET-Palette (*.txt)</translation>
    </message>
    <message>
        <source>Forget the Source</source>
        <translation>Quelle vergessen</translation>
    </message>
</context>
<context>
    <name>Reading</name>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n weitere</numerusform>
            <numerusform>und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>sonst</translation>
    </message>
    <message>
        <source>on every tick</source>
        <translation>in jedem Tick</translation>
    </message>
    <message>
        <source>at the same time</source>
        <translation>gleichzeitig</translation>
    </message>
    <message>
        <source>ask %1 with answers</source>
        <translation>frage %1 mit Antworten</translation>
    </message>
    <message>
        <source>for each item of %1</source>
        <translation>für jeden Eintrag von %1</translation>
    </message>
    <message>
        <source>for each %2 of %1</source>
        <translation>für jedes %2 aus %1</translation>
    </message>
    <message>
        <source>repeat %1 times</source>
        <translation>wiederhole %1 mal</translation>
    </message>
    <message>
        <source>repeat %1 times, counting in %2</source>
        <translation>wiederhole %1 mal und zähle in %2</translation>
    </message>
    <message>
        <source>go to %1</source>
        <translation>gehe zu %1</translation>
    </message>
    <message>
        <source>if %1</source>
        <comment>%1 is a clause</comment>
        <translation>falls %1</translation>
    </message>
    <message>
        <source>for as long as %1</source>
        <comment>%1 is a clause</comment>
        <translation>solange %1</translation>
    </message>
    <message>
        <source>as soon as %1</source>
        <comment>%1 is a clause</comment>
        <translation>sobald %1</translation>
    </message>
</context>
<context>
    <name>ReadyMade</name>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
</context>
<context>
    <name>Recipes</name>
    <message>
        <source>Remove me</source>
        <translation>Mich entfernen</translation>
    </message>
    <message>
        <source>Takes this player out of the scene.</source>
        <translation>Nimmt diese Figur aus der Szene.</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Makes a player invisible.</source>
        <translation>Macht eine Figur unsichtbar.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Makes a player visible again.</source>
        <translation>Macht eine Figur wieder sichtbar.</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Sprung</translation>
    </message>
    <message>
        <source>Gives a player speed upward. Gravity brings it back.</source>
        <translation>Lässt eine Figur nach oben springen. Die Schwerkraft holt sie zurück.</translation>
    </message>
    <message>
        <source>Turn back</source>
        <translation>Umkehren</translation>
    </message>
    <message>
        <source>Reverses a player&apos;s speed from left to right.</source>
        <translation>Kehrt das waagrechte Tempo einer Figur um.</translation>
    </message>
    <message>
        <source>Stop moving</source>
        <translation>Stehen bleiben</translation>
    </message>
    <message>
        <source>Takes away a player&apos;s speed.</source>
        <translation>Nimmt einer Figur ihr Tempo.</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>Blitz</translation>
    </message>
    <message>
        <source>Makes a player white, and lets that fade.</source>
        <translation>Lässt eine Figur weiß aufblitzen.</translation>
    </message>
    <message>
        <source>Pan the camera</source>
        <translation>Kamera schwenken</translation>
    </message>
    <message>
        <source>Slides the camera sideways.</source>
        <translation>Schiebt die Kamera zur Seite.</translation>
    </message>
    <message>
        <source>Follow with the camera</source>
        <translation>Mit der Kamera folgen</translation>
    </message>
    <message>
        <source>Keeps a player in view.</source>
        <translation>Behält eine Figur im Bild.</translation>
    </message>
    <message>
        <source>Restart the scene</source>
        <translation>Szene neu starten</translation>
    </message>
    <message>
        <source>Builds the current scene anew.</source>
        <translation>Baut die aktuelle Szene neu auf.</translation>
    </message>
</context>
<context>
    <name>RehearsedTakes</name>
    <message>
        <source>Keep as Test</source>
        <translation>Als Test behalten</translation>
    </message>
    <message>
        <source>Looking for a new way…</source>
        <translation>Neuer Weg wird gesucht…</translation>
    </message>
    <message>
        <source>Mend Take</source>
        <translation>Take reparieren</translation>
    </message>
    <message>
        <source>Kept as the take “%1”</source>
        <translation>Als Take „%1“ behalten</translation>
    </message>
    <message>
        <source>Mended the take “%1”</source>
        <translation>Take „%1“ repariert</translation>
    </message>
</context>
<context>
    <name>Rename</name>
    <message>
        <source>Rename %1 to %2</source>
        <translation>%1 in %2 umbenennen</translation>
    </message>
    <message>
        <source>Relink %1</source>
        <translation>%1 neu verknüpfen</translation>
    </message>
</context>
<context>
    <name>ReplacedSheet</name>
    <message>
        <source>The source has another size, so frames get new numbers or are gone. These may not show what they did:</source>
        <translation>Die Quelle hat eine andere Größe, daher bekommen Frames neue Nummern oder fallen weg. Diese Stellen zeigen vielleicht etwas anderes:</translation>
    </message>
</context>
<context>
    <name>ResizeGesture</name>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
</context>
<context>
    <name>SavedFiles</name>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
</context>
<context>
    <name>SequenceTool</name>
    <message>
        <source>That makes no key. Close the sequence to change the layout.</source>
        <translation>Das ergibt kein Schlüsselbild. Schließe die Sequenz, um die Anordnung zu ändern.</translation>
    </message>
    <message>
        <source>Record path</source>
        <translation>Pfad aufnehmen</translation>
    </message>
    <message>
        <source>Set key</source>
        <translation>Schlüsselbild setzen</translation>
    </message>
    <message>
        <source>Straighten path</source>
        <translation>Pfad begradigen</translation>
    </message>
    <message>
        <source>Hold a player and move it to record its path</source>
        <translation>Halte eine Figur fest und bewege sie, um ihren Pfad aufzunehmen</translation>
    </message>
    <message>
        <source>Drag a part to make a key</source>
        <translation>Ziehe ein Teil, um ein Schlüsselbild zu setzen</translation>
    </message>
    <message>
        <source>Drag a player or the camera&apos;s frame to make a key</source>
        <translation>Ziehe eine Figur oder den Kamerarahmen für ein Schlüsselbild</translation>
    </message>
</context>
<context>
    <name>ShapeTool</name>
    <message>
        <source>Add shape</source>
        <translation>Form hinzufügen</translation>
    </message>
    <message>
        <source>Drag from end to end; Shift for steps of 45°</source>
        <translation>Ziehe von Ende zu Ende; Umschalt für 45°-Schritte</translation>
    </message>
    <message>
        <source>Drag from corner to corner; Shift for equal sides</source>
        <translation>Ziehe von Ecke zu Ecke; Umschalt für gleiche Seiten</translation>
    </message>
</context>
<context>
    <name>SharingAdvice</name>
    <message>
        <source>&apos;%1&apos; looks like &apos;%2&apos;, but the rules for &apos;%2&apos; do not hold for it.</source>
        <translation>&apos;%1&apos; sieht aus wie &apos;%2&apos;, aber die Regeln für &apos;%2&apos; gelten dafür nicht.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; and others look like &apos;%2&apos;, but the rules for &apos;%2&apos; do not hold for them.</source>
        <translation>&apos;%1&apos; und andere sehen aus wie &apos;%2&apos;, aber die Regeln für &apos;%2&apos; gelten für sie nicht.</translation>
    </message>
    <message>
        <source>Share the Rules</source>
        <translation>Regeln teilen</translation>
    </message>
</context>
<context>
    <name>SoundRequest</name>
    <message>
        <source>New Effect…</source>
        <translation>Neuer Effekt…</translation>
    </message>
    <message>
        <source>New Tune…</source>
        <translation>Neue Melodie…</translation>
    </message>
    <message>
        <source>Sound from the Library…</source>
        <translation>Klang aus der Bibliothek…</translation>
    </message>
    <message>
        <source>Import a Sound…</source>
        <translation>Klang importieren…</translation>
    </message>
</context>
<context>
    <name>SourceRefresh</name>
    <message>
        <source>“%1” was not imported, so it has no source.</source>
        <translation>„%1“ wurde nicht importiert und hat daher keine Quelle.</translation>
    </message>
    <message>
        <source>“%1” has been changed here since it was imported. Refreshing replaces those changes.</source>
        <translation>„%1“ wurde hier seit dem Import geändert. Das Aktualisieren ersetzt diese Änderungen.</translation>
    </message>
    <message>
        <source>Refresh Anyway</source>
        <translation>Trotzdem aktualisieren</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Refresh from source</source>
        <translation>Aus Quelle aktualisieren</translation>
    </message>
    <message>
        <source>Refreshed “%1” from %2</source>
        <translation>„%1“ aus %2 aktualisiert</translation>
    </message>
    <message>
        <source>Where Are %1 to %2? Select Them All</source>
        <translation>Wo sind %1 bis %2? Wähle alle aus</translation>
    </message>
    <message>
        <source>Where Is %1?</source>
        <translation>Wo ist %1?</translation>
    </message>
    <message numerus="yes">
        <source>Select the %n files from %1 to %2.</source>
        <translation>
            <numerusform>Wähle die %n Datei von %1 bis %2 aus.</numerusform>
            <numerusform>Wähle die %n Dateien von %1 bis %2 aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>The source of “%1” has changed. Open it, and choose File &gt; Refresh from Source to take that in.</source>
        <translation>Die Quelle von „%1“ hat sich geändert. Öffne es und wähle Datei &gt; Aus Quelle aktualisieren, um das zu übernehmen.</translation>
    </message>
    <message>
        <source>Forget the source</source>
        <translation>Quelle vergessen</translation>
    </message>
    <message>
        <source>“%1” no longer follows its source.</source>
        <translation>„%1“ folgt seiner Quelle nicht mehr.</translation>
    </message>
</context>
<context>
    <name>StageOverlay</name>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>Drag a sprite or a role here from the browser.</source>
        <translation>Zieh ein Sprite oder eine Rolle aus der Übersicht hierher.</translation>
    </message>
    <message>
        <source>Click Add Player to pick from the library, or to paint a sprite.</source>
        <translation>Klicke auf „Figur hinzufügen“, um aus der Bibliothek zu wählen oder ein Sprite zu malen.</translation>
    </message>
</context>
<context>
    <name>StoredPicture</name>
    <message>
        <source>Changed outside</source>
        <translation>Extern geändert</translation>
    </message>
    <message>
        <source>Earlier layers</source>
        <translation>Frühere Ebenen</translation>
    </message>
</context>
<context>
    <name>StretchGesture</name>
    <message>
        <source>Stretch</source>
        <translation>Dehnen</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>%1; Shift for whole frames</source>
        <translation>%1; Umschalt für ganze Frames</translation>
    </message>
</context>
<context>
    <name>Template</name>
    <message>
        <source>An empty game</source>
        <translation>Ein leeres Spiel</translation>
    </message>
    <message>
        <source>A short cartoon</source>
        <translation>Ein kurzer Trickfilm</translation>
    </message>
    <message>
        <source>An endless runner</source>
        <translation>Ein Endlosrenner</translation>
    </message>
    <message>
        <source>A scrolling level</source>
        <translation>Ein scrollendes Level</translation>
    </message>
    <message>
        <source>A platformer to start from</source>
        <translation>Vorlage für ein Jump ’n’ Run</translation>
    </message>
    <message>
        <source>A top-down room to start from</source>
        <translation>Vorlage für einen Raum von oben</translation>
    </message>
    <message>
        <source>A point-and-click room to start from</source>
        <translation>Vorlage für Point-and-Click</translation>
    </message>
    <message>
        <source>A cartoon to start from</source>
        <translation>Vorlage für einen Trickfilm</translation>
    </message>
    <message>
        <source>An action adventure</source>
        <translation>Ein Action-Abenteuer</translation>
    </message>
    <message>
        <source>A falling-block duel</source>
        <translation>Ein Duell mit Blöcken</translation>
    </message>
    <message>
        <source>Point and click</source>
        <translation>Point-and-Click</translation>
    </message>
</context>
<context>
    <name>TextTool</name>
    <message>
        <source>Add text</source>
        <translation>Text hinzufügen</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Click where the text should begin</source>
        <translation>Klicke, wo der Text beginnen soll</translation>
    </message>
</context>
<context>
    <name>TileSelectTool</name>
    <message>
        <source>Move tiles</source>
        <translation>Kacheln verschieben</translation>
    </message>
    <message>
        <source>Add a tile layer, or select one in the cast</source>
        <translation>Füge eine Kachelebene hinzu oder wähle eine in der Besetzung</translation>
    </message>
    <message>
        <source>Drag over tiles to select them</source>
        <translation>Ziehe über Kacheln, um sie auszuwählen</translation>
    </message>
    <message>
        <source>%1 × %2 tiles. Drag to move them, or with Ctrl to copy</source>
        <translation>%1 × %2 Kacheln. Ziehen verschiebt sie, mit Strg wird kopiert</translation>
    </message>
    <message>
        <source>Turn tiles</source>
        <translation>Kacheln drehen</translation>
    </message>
    <message>
        <source>Flip tiles</source>
        <translation>Kacheln spiegeln</translation>
    </message>
    <message>
        <source>Duplicate tiles</source>
        <translation>Kacheln duplizieren</translation>
    </message>
    <message>
        <source>Erase tiles</source>
        <translation>Kacheln radieren</translation>
    </message>
</context>
<context>
    <name>TileTool</name>
    <message>
        <source>Erase tiles</source>
        <translation>Kacheln radieren</translation>
    </message>
    <message>
        <source>Paint tiles</source>
        <translation>Kacheln malen</translation>
    </message>
    <message>
        <source>Add a tile layer, or select one in the cast</source>
        <translation>Füge eine Kachelebene hinzu oder wähle eine in der Besetzung</translation>
    </message>
    <message>
        <source>The right button picks up tiles. X, Y and Z flip and turn them</source>
        <translation>Die rechte Taste nimmt Kacheln auf. X, Y und Z spiegeln und drehen sie</translation>
    </message>
    <message>
        <source>No tile has %1, so the nearest stands in</source>
        <translation>Keine Kachel hat %1, daher springt die ähnlichste ein</translation>
    </message>
</context>
<context>
    <name>Topics</name>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Klang</translation>
    </message>
    <message>
        <source>Talking</source>
        <translation>Sprechen</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Figuren</translation>
    </message>
    <message>
        <source>Keys and pointer</source>
        <translation>Tasten und Zeiger</translation>
    </message>
    <message>
        <source>Camera and screen</source>
        <translation>Kamera und Bild</translation>
    </message>
    <message>
        <source>Scenes and game</source>
        <translation>Szenen und Spiel</translation>
    </message>
    <message>
        <source>Time and order</source>
        <translation>Zeit und Ablauf</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Nachrichten</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Rechnen</translation>
    </message>
    <message>
        <source>Lists and texts</source>
        <translation>Listen und Texte</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>create make new shoot clone copy</source>
        <translation>erzeugen erstellen neu schießen klonen</translation>
    </message>
    <message>
        <source>delete destroy die kill collect vanish</source>
        <translation>löschen zerstören sterben einsammeln verschwinden</translation>
    </message>
    <message>
        <source>broadcast tell signal</source>
        <translation>mitteilen melden signal</translation>
    </message>
    <message>
        <source>carry hold stick</source>
        <translation>tragen halten kleben</translation>
    </message>
    <message>
        <source>explode sparkle dust smoke</source>
        <translation>explodieren funkeln staub rauch</translation>
    </message>
    <message>
        <source>quake rumble</source>
        <translation>beben wackeln</translation>
    </message>
    <message>
        <source>pause hit stop</source>
        <translation>pause anhalten</translation>
    </message>
    <message>
        <source>noise beep effect</source>
        <translation>geräusch ton piepen sound abspielen</translation>
    </message>
    <message>
        <source>song tune melody</source>
        <translation>lied melodie</translation>
    </message>
    <message>
        <source>menu pause overlay</source>
        <translation>menü pause einblenden</translation>
    </message>
    <message>
        <source>exit end</source>
        <translation>verlassen ende</translation>
    </message>
    <message>
        <source>delay sleep pause timer</source>
        <translation>verzögern pause warten</translation>
    </message>
    <message>
        <source>glide slide animate grow move ease</source>
        <translation>gleiten schieben animieren wachsen bewegen</translation>
    </message>
    <message>
        <source>move go chase follow</source>
        <translation>bewegen laufen jagen folgen</translation>
    </message>
    <message>
        <source>black dark</source>
        <translation>schwarz dunkel abblenden</translation>
    </message>
    <message>
        <source>talk speech bubble dialogue</source>
        <translation>reden sprechblase dialog</translation>
    </message>
    <message>
        <source>type enter name</source>
        <translation>eintippen eingeben name</translation>
    </message>
    <message>
        <source>dice roll</source>
        <translation>würfel zufall</translation>
    </message>
    <message>
        <source>random luck sometimes maybe</source>
        <translation>zufall glück manchmal vielleicht</translation>
    </message>
    <message>
        <source>key button pressed</source>
        <translation>taste knopf gedrückt</translation>
    </message>
    <message>
        <source>how many left</source>
        <translation>wie viele übrig</translation>
    </message>
    <message>
        <source>near far close</source>
        <translation>nah fern entfernung</translation>
    </message>
    <message>
        <source>pan scroll</source>
        <translation>schwenken scrollen</translation>
    </message>
    <message>
        <source>position move teleport left right</source>
        <translation>position bewegen teleportieren links rechts</translation>
    </message>
    <message>
        <source>position move teleport up down</source>
        <translation>position bewegen teleportieren oben unten</translation>
    </message>
    <message>
        <source>move run velocity left right</source>
        <translation>bewegen laufen geschwindigkeit links rechts</translation>
    </message>
    <message>
        <source>move fall velocity up down</source>
        <translation>bewegen fallen geschwindigkeit oben unten</translation>
    </message>
    <message>
        <source>costume picture</source>
        <translation>kostüm bild</translation>
    </message>
    <message>
        <source>mirror face turn round</source>
        <translation>spiegeln umdrehen</translation>
    </message>
    <message>
        <source>size grow shrink bigger smaller</source>
        <translation>größe wachsen schrumpfen</translation>
    </message>
    <message>
        <source>rotate turn spin</source>
        <translation>drehen rotieren</translation>
    </message>
    <message>
        <source>transparent ghost</source>
        <translation>durchsichtig transparent geist</translation>
    </message>
    <message>
        <source>ground standing air</source>
        <translation>boden stehen luft</translation>
    </message>
    <message>
        <source>hits collides bumps collects</source>
        <translation>trifft kollidiert stößt berühren einsammeln</translation>
    </message>
    <message>
        <source>parts from leaves</source>
        <translation>verlässt trennt</translation>
    </message>
    <message>
        <source>button keyboard</source>
        <translation>knopf tastatur drücken</translation>
    </message>
    <message>
        <source>mouse tap</source>
        <translation>maus antippen klicken</translation>
    </message>
    <message>
        <source>repeat timer always tick</source>
        <translation>wiederholen timer immer tick</translation>
    </message>
    <message>
        <source>timer delay wait start begin</source>
        <translation>timer verzögerung warten start anfang</translation>
    </message>
    <message>
        <source>level room next win lose switch game over</source>
        <translation>level raum weiter gewinnen verlieren wechseln game over spielende</translation>
    </message>
    <message>
        <source>if score points lives coins enough all gone reaches</source>
        <translation>falls score punkte leben münzen genug alle weg erreicht</translation>
    </message>
</context>
<context>
    <name>TransformGesture</name>
    <message>
        <source>Scale</source>
        <translation>Skalieren</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Scale %1; Shift for whole numbers</source>
        <translation>Maßstab %1; Umschalt für ganze Zahlen</translation>
    </message>
    <message>
        <source>%1°; Shift for steps of 15°</source>
        <translation>%1°; Umschalt für Schritte von 15°</translation>
    </message>
</context>
<context>
    <name>TranslationsPage</name>
    <message>
        <source>Import translations</source>
        <translation>Übersetzungen importieren</translation>
    </message>
    <message>
        <source>Translations taken in: %1.</source>
        <translation>Übernommene Übersetzungen: %1.</translation>
    </message>
    <message>
        <source>Of texts that the game does not have: %1.</source>
        <translation>Zu Texten, die das Spiel nicht hat: %1.</translation>
    </message>
    <message>
        <source>Left out as needing work: %1.</source>
        <translation>Als unfertig ausgelassen: %1.</translation>
    </message>
</context>
<context>
    <name>ValueCatalogue</name>
    <message>
        <source>A new variable…</source>
        <translation>Eine neue Variable…</translation>
    </message>
    <message>
        <source>Write code</source>
        <translation>Code schreiben</translation>
    </message>
    <message>
        <source>Any expression of the cue language.</source>
        <translation>Ein beliebiger Ausdruck der Cue-Sprache.</translation>
    </message>
    <message>
        <source>something of %1…</source>
        <translation>etwas von %1…</translation>
    </message>
    <message>
        <source>Lists that player&apos;s variables and properties.</source>
        <translation>Listet die Variablen und Eigenschaften dieser Figur auf.</translation>
    </message>
    <message>
        <source>Take this away</source>
        <translation>Dies weglassen</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>Eine Zahl</translation>
    </message>
    <message>
        <source>A text</source>
        <translation>Ein Text</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>Ja oder nein</translation>
    </message>
    <message>
        <source>A fixed value</source>
        <translation>Ein fester Wert</translation>
    </message>
    <message>
        <source>As it is typed.</source>
        <translation>So, wie es getippt ist.</translation>
    </message>
</context>
<context>
    <name>ValuePicker</name>
    <message>
        <source>Search in plain words</source>
        <translation>Suche in eigenen Worten</translation>
    </message>
    <message>
        <source>Add variable</source>
        <translation>Variable hinzufügen</translation>
    </message>
    <message>
        <source>score</source>
        <translation>punkte</translation>
    </message>
    <message>
        <source>counter</source>
        <translation>zähler</translation>
    </message>
    <message>
        <source>Type a name for it</source>
        <translation>Tippe einen Namen dafür</translation>
    </message>
</context>
<context>
    <name>Vocabulary</name>
    <message>
        <source>By default: %1</source>
        <translation>Standard: %1</translation>
    </message>
</context>
<context>
    <name>Waiting</name>
    <message>
        <source>Checking the game…</source>
        <translation>Das Spiel wird geprüft…</translation>
    </message>
</context>
<context>
    <name>WalkBehindTool</name>
    <message>
        <source>Outline the part of the background that players should pass behind</source>
        <translation>Umrande den Teil des Hintergrunds, hinter dem Figuren vorbeigehen sollen</translation>
    </message>
    <message>
        <source>Return to the first point, or press Enter</source>
        <translation>Kehre zum ersten Punkt zurück oder drücke Enter</translation>
    </message>
    <message>
        <source>Add walk-behind</source>
        <translation>Vordergrund hinzufügen</translation>
    </message>
    <message>
        <source>The scene now sorts its players by y.</source>
        <translation>Die Szene sortiert ihre Figuren jetzt nach y.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>the condition holds</source>
        <translation>die Bedingung gilt</translation>
    </message>
    <message>
        <source>a key is pressed</source>
        <translation>eine Taste gedrückt wird</translation>
    </message>
    <message>
        <source>a key is released</source>
        <translation>eine Taste losgelassen wird</translation>
    </message>
    <message>
        <source>after a time</source>
        <translation>eine Zeit um ist</translation>
    </message>
    <message>
        <source>every so often</source>
        <translation>regelmäßig</translation>
    </message>
    <message>
        <source>a message arrives</source>
        <translation>eine Nachricht eintrifft</translation>
    </message>
    <message>
        <source>this state is done</source>
        <translation>dieser Zustand fertig ist</translation>
    </message>
    <message>
        <source>the animation ends</source>
        <translation>die Animation endet</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Element</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Index</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Nachricht</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Figur</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Klang</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Easing</source>
        <translation>Kurve</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Darkness</source>
        <translation>Dunkelheit</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>While</source>
        <translation>Solange</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>The dialogue box</source>
        <translation>Die Dialogbox</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>Dieser Automat</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Gleichmäßig</translation>
    </message>
    <message>
        <source>Slow at the start</source>
        <translation>Anfangs langsam</translation>
    </message>
    <message>
        <source>Slow at the end</source>
        <translation>Am Ende langsam</translation>
    </message>
    <message>
        <source>Slow at both ends</source>
        <translation>Beidseits langsam</translation>
    </message>
    <message>
        <source>Overshoots</source>
        <translation>Schießt hinaus</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>Federt</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>a character is typed</source>
        <translation>ein Zeichen getippt wird</translation>
    </message>
    <message>
        <source>the tune reaches a beat</source>
        <translation>die Melodie einen Schlag erreicht</translation>
    </message>
    <message>
        <source>a save has been loaded</source>
        <translation>ein Spielstand geladen wurde</translation>
    </message>
    <message>
        <source>No particular place</source>
        <translation>Kein bestimmter Ort</translation>
    </message>
    <message>
        <source>Leave the loop (break)</source>
        <translation>Schleife verlassen (break)</translation>
    </message>
    <message>
        <source>Go on to the next pass (continue)</source>
        <translation>Zum nächsten Durchlauf (continue)</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Zurückkehren</translation>
    </message>
    <message>
        <source>Ends the loop around it at once.</source>
        <translation>Beendet die umgebende Schleife sofort.</translation>
    </message>
    <message>
        <source>Skips the rest of this pass of the loop around it.</source>
        <translation>Überspringt den Rest dieses Durchlaufs der umgebenden Schleife.</translation>
    </message>
    <message>
        <source>Ends this function or this list at once. A function may give a value.</source>
        <translation>Beendet diese Funktion oder Liste sofort. Eine Funktion kann einen Wert liefern.</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Tonhöhe</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Panorama</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>Blende</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Most characters</source>
        <translation>Max. Zeichen</translation>
    </message>
    <message>
        <source>Letters on screen</source>
        <translation>Buchstaben im Bild</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>there is a click</source>
        <translation>geklickt wird</translation>
    </message>
    <message>
        <source>I touch something</source>
        <translation>ich etwas berühre</translation>
    </message>
    <message>
        <source>I stop touching something</source>
        <translation>ich etwas nicht mehr berühre</translation>
    </message>
    <message>
        <source>I am squeezed</source>
        <translation>ich eingequetscht werde</translation>
    </message>
    <message>
        <source>I have passed a portal</source>
        <translation>ich ein Portal passiert habe</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>Tiefstwert</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Höchstwert</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation>Grad</translation>
    </message>
    <message>
        <source>Exponent</source>
        <translation>Exponent</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>One way</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Other way</source>
        <translation>Gegenrichtung</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Umkreis</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Trenner</translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation>Sonst</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Aufschrift</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Pixel</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>Sequenz</translation>
    </message>
    <message>
        <source>Turned</source>
        <translation>Gedreht</translation>
    </message>
</context>
<context>
    <name>engine</name>
    <message>
        <source>there is no game or subcommand &apos;%1&apos;; see &apos;footlight --help&apos;</source>
        <translation>es gibt kein Spiel und keinen Unterbefehl &apos;%1&apos;; siehe &apos;footlight --help&apos;</translation>
    </message>
    <message>
        <source>the folder cannot be made: %1</source>
        <translation>der Ordner lässt sich nicht anlegen: %1</translation>
    </message>
    <message>
        <source>is not in the game</source>
        <translation>ist nicht im Spiel</translation>
    </message>
    <message>
        <source>is neither a game&apos;s folder nor its game.json</source>
        <translation>ist weder der Ordner eines Spiels noch dessen game.json</translation>
    </message>
    <message>
        <source>holds no game</source>
        <translation>enthält kein Spiel</translation>
    </message>
    <message>
        <source>would have no pixels</source>
        <translation>hätte keine Pixel</translation>
    </message>
    <message>
        <source>has the same name as &apos;%1&apos;</source>
        <translation>hat denselben Namen wie &apos;%1&apos;</translation>
    </message>
    <message>
        <source>is not a name that a game&apos;s file can have</source>
        <translation>ist kein zulässiger Name für eine Spieldatei</translation>
    </message>
    <message>
        <source>cannot be read, so it is left alone</source>
        <translation>ist nicht lesbar und bleibt daher unverändert</translation>
    </message>
    <message>
        <source>is not valid JSON, so it can only be edited as text</source>
        <translation>ist kein gültiges JSON und lässt sich nur als Text bearbeiten</translation>
    </message>
    <message>
        <source>has no place for that value</source>
        <translation>hat keine Stelle für diesen Wert</translation>
    </message>
    <message>
        <source>has no place for that text</source>
        <translation>hat keine Stelle für diesen Text</translation>
    </message>
    <message>
        <source>is already in the game</source>
        <translation>ist schon im Spiel</translation>
    </message>
    <message>
        <source>was changed by something else meanwhile</source>
        <translation>wurde inzwischen anderweitig geändert</translation>
    </message>
    <message>
        <source>a name cannot be empty</source>
        <translation>ein Name darf nicht leer sein</translation>
    </message>
    <message>
        <source>a file&apos;s name cannot hold any of %1</source>
        <translation>ein Dateiname darf keines dieser Zeichen enthalten: %1</translation>
    </message>
    <message>
        <source>a file&apos;s name cannot begin or end with a space or a dot</source>
        <translation>ein Dateiname darf nicht mit einem Leerzeichen oder Punkt beginnen oder enden</translation>
    </message>
    <message>
        <source>that name is too long for a file</source>
        <translation>dieser Name ist zu lang für eine Datei</translation>
    </message>
    <message>
        <source>Windows cannot have a file named &apos;%1&apos;</source>
        <translation>unter Windows darf keine Datei &apos;%1&apos; heißen</translation>
    </message>
    <message>
        <source>there is already a &apos;%1&apos;</source>
        <translation>&apos;%1&apos; gibt es schon</translation>
    </message>
    <message>
        <source>is damaged</source>
        <translation>ist beschädigt</translation>
    </message>
    <message>
        <source>cues use this name, so it must be a word of letters, digits and underscores</source>
        <translation>Cues verwenden diesen Namen, daher muss er ein Wort aus Buchstaben, Ziffern und Unterstrichen sein</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be used here</source>
        <translation>&apos;%1&apos; ist hier nicht verwendbar</translation>
    </message>
    <message>
        <source>&apos;%1&apos; already means something else</source>
        <translation>&apos;%1&apos; bedeutet schon etwas anderes</translation>
    </message>
    <message>
        <source>may use &apos;%1&apos; but is not valid JSON; mend it first</source>
        <translation>verwendet vielleicht &apos;%1&apos;, ist aber kein gültiges JSON; korrigiere das zuerst</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no longer there</source>
        <translation>&apos;%1&apos; ist nicht mehr da</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be renamed</source>
        <translation>&apos;%1&apos; lässt sich nicht umbenennen</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>lässt sich nicht schreiben: %1</translation>
    </message>
    <message>
        <source>is no longer there</source>
        <translation>ist nicht mehr da</translation>
    </message>
    <message>
        <source>is being saved by another editor</source>
        <translation>wird gerade von einem anderen Editor gespeichert</translation>
    </message>
    <message>
        <source>is read-only</source>
        <translation>ist schreibgeschützt</translation>
    </message>
    <message>
        <source>cannot be written: the disk may be full</source>
        <translation>lässt sich nicht schreiben: Der Datenträger ist vielleicht voll</translation>
    </message>
    <message>
        <source>lies outside the game&apos;s folder</source>
        <translation>liegt außerhalb des Spielordners</translation>
    </message>
    <message>
        <source>already holds &apos;%1&apos;; choose a new or empty folder</source>
        <translation>enthält schon &apos;%1&apos;; wähle einen neuen oder leeren Ordner</translation>
    </message>
    <message>
        <source>the game has no folder yet</source>
        <translation>das Spiel hat noch keinen Ordner</translation>
    </message>
    <message>
        <source>was changed by another program too; choose which version to keep</source>
        <translation>wurde auch von einem anderen Programm geändert; wähle, welche Fassung bleibt</translation>
    </message>
    <message>
        <source>no longer holds the game; use Save As</source>
        <translation>enthält das Spiel nicht mehr; verwende „Speichern unter“</translation>
    </message>
    <message>
        <source>holds no templates; Footlight is not wholly installed</source>
        <translation>enthält keine Vorlagen; Footlight ist nicht vollständig installiert</translation>
    </message>
    <message>
        <source>unknown template &apos;%1&apos;</source>
        <translation>unbekannte Vorlage &apos;%1&apos;</translation>
    </message>
    <message>
        <source>has no behaviour &apos;%1&apos;</source>
        <translation>hat kein Verhalten &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the ready-made player is damaged; install Footlight again, or run &apos;./dev runtimes&apos;</source>
        <translation>der fertige Player ist beschädigt; installiere Footlight neu oder führe &apos;./dev runtimes&apos; aus</translation>
    </message>
    <message>
        <source>there is no take &apos;%1&apos;, and the game has none of its own</source>
        <translation>es gibt keinen Take &apos;%1&apos;, und das Spiel hat keine eigenen</translation>
    </message>
    <message>
        <source>there is no take &apos;%1&apos;; the game has these: %2</source>
        <translation>es gibt keinen Take &apos;%1&apos;; das Spiel hat diese: %2</translation>
    </message>
    <message>
        <source>would be one of the game&apos;s own files; export to another place</source>
        <translation>wäre eine der Dateien des Spiels; exportiere an einen anderen Ort</translation>
    </message>
    <message>
        <source>the export was cancelled</source>
        <translation>der Export wurde abgebrochen</translation>
    </message>
    <message>
        <source>there is no place to export to</source>
        <translation>es fehlt ein Ort für den Export</translation>
    </message>
    <message>
        <source>there is no target &apos;%1&apos;</source>
        <translation>es gibt kein Ziel &apos;%1&apos;</translation>
    </message>
    <message>
        <source>exported %1 (%2 bytes)</source>
        <translation>%1 exportiert (%2 Bytes)</translation>
    </message>
    <message>
        <source>a GIF is at most %1 pixels wide and high</source>
        <translation>ein GIF ist höchstens %1 Pixel breit und hoch</translation>
    </message>
    <message>
        <source>there are no pictures to make a GIF of</source>
        <translation>es gibt keine Bilder für ein GIF</translation>
    </message>
    <message>
        <source>the GIF would be larger than the limit of %1 MiB</source>
        <translation>das GIF wäre größer als die Grenze von %1 MiB</translation>
    </message>
    <message>
        <source>the GIF cannot be made: %1</source>
        <translation>das GIF lässt sich nicht erstellen: %1</translation>
    </message>
    <message>
        <source>is in the way, and is not a file that an export can replace</source>
        <translation>ist im Weg und keine Datei, die ein Export ersetzen kann</translation>
    </message>
    <message>
        <source>the ready-made player is from another version of Footlight, and may play the game differently; run &apos;./dev runtimes&apos; and export again</source>
        <translation>der fertige Player stammt aus einer anderen Footlight-Version und spielt das Spiel vielleicht anders; führe &apos;./dev runtimes&apos; aus und exportiere erneut</translation>
    </message>
    <message>
        <source>the ready-made player for %1 is missing; run &apos;./dev runtimes&apos; in Footlight&apos;s source folder to build it</source>
        <translation>der fertige Player für %1 fehlt; führe &apos;./dev runtimes&apos; in Footlights Quellordner aus, um ihn zu bauen</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>One HTML file that plays from a double-click or on a site such as itch.io, also on phones.</source>
        <translation>Eine HTML-Datei, die per Doppelklick oder auf Seiten wie itch.io läuft, auch auf Handys.</translation>
    </message>
    <message>
        <source>Windows</source>
        <translation>Windows</translation>
    </message>
    <message>
        <source>A folder with a program for 64-bit Windows. There is nothing to install.</source>
        <translation>Ein Ordner mit einem Programm für 64-Bit-Windows. Ohne Installation.</translation>
    </message>
    <message>
        <source>Linux</source>
        <translation>Linux</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>The game alone in one small file, for anyone who has Footlight.</source>
        <translation>Nur das Spiel in einer kleinen Datei, für alle, die Footlight haben.</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>Animiertes GIF</translation>
    </message>
    <message>
        <source>no whole frame fits into the picture, which is %1 by %2</source>
        <translation>kein ganzer Frame passt in das Bild, das %1 mal %2 misst</translation>
    </message>
    <message>
        <source>a font cannot be converted</source>
        <translation>eine Schrift lässt sich nicht umwandeln</translation>
    </message>
    <message>
        <source>a file cannot be converted onto itself</source>
        <translation>eine Datei lässt sich nicht in sich selbst umwandeln</translation>
    </message>
    <message>
        <source>%1 frames of %2x%3 are too many; the limit is %4 frames and %5 pixels in all</source>
        <translation>%1 Frames mit %2x%3 sind zu viele; die Grenze liegt bei %4 Frames und insgesamt %5 Pixeln</translation>
    </message>
    <message>
        <source>a tilemap layer uses a tileset that is not in the file</source>
        <translation>eine Tilemap-Ebene verwendet ein Tileset, das nicht in der Datei ist</translation>
    </message>
    <message>
        <source>the layers hold more than %1 pixels in all; merge some of them</source>
        <translation>die Ebenen haben insgesamt mehr als %1 Pixel; vereine einige davon</translation>
    </message>
    <message>
        <source>the Aseprite file is cut short</source>
        <translation>die Aseprite-Datei ist unvollständig</translation>
    </message>
    <message>
        <source>the Aseprite file is damaged: %1</source>
        <translation>die Aseprite-Datei ist beschädigt: %1</translation>
    </message>
    <message>
        <source>the file uses a feature of a newer Aseprite; export it from there as PNG or GIF</source>
        <translation>die Datei nutzt eine Funktion eines neueren Aseprite; exportiere sie dort als PNG oder GIF</translation>
    </message>
    <message>
        <source>it has %1 bits to a pixel</source>
        <translation>sie hat %1 Bit je Pixel</translation>
    </message>
    <message>
        <source>it has no frames</source>
        <translation>sie hat keine Frames</translation>
    </message>
    <message>
        <source>frame %1 does not start as a frame should</source>
        <translation>Frame %1 beginnt nicht wie ein Frame</translation>
    </message>
    <message>
        <source>a part of frame %1 is cut short</source>
        <translation>ein Teil von Frame %1 ist unvollständig</translation>
    </message>
    <message>
        <source>its palette has an impossible size</source>
        <translation>ihre Palette hat eine unmögliche Größe</translation>
    </message>
    <message>
        <source>a layer lies in no group</source>
        <translation>eine Ebene liegt in keiner Gruppe</translation>
    </message>
    <message>
        <source>there are too many layers, or groups more than %1 deep</source>
        <translation>es gibt zu viele Ebenen, oder Gruppen sind tiefer als %1 Stufen verschachtelt</translation>
    </message>
    <message>
        <source>a cel lies on no layer</source>
        <translation>ein Cel liegt auf keiner Ebene</translation>
    </message>
    <message>
        <source>a cel is linked to a later frame</source>
        <translation>ein Cel ist mit einem späteren Frame verknüpft</translation>
    </message>
    <message>
        <source>its tiles have no size</source>
        <translation>ihre Kacheln haben keine Größe</translation>
    </message>
    <message>
        <source>the tags have more than %1 steps in all</source>
        <translation>die Tags haben insgesamt mehr als %1 Schritte</translation>
    </message>
    <message>
        <source>the layers unpack to more than the limit of %1 MiB</source>
        <translation>die Ebenen überschreiten entpackt die Grenze von %1 MiB</translation>
    </message>
    <message>
        <source>the GIF holds no picture</source>
        <translation>das GIF enthält kein Bild</translation>
    </message>
    <message>
        <source>the GIF is cut short</source>
        <translation>das GIF ist unvollständig</translation>
    </message>
    <message>
        <source>the GIF is damaged near byte %1</source>
        <translation>das GIF ist nahe Byte %1 beschädigt</translation>
    </message>
    <message>
        <source>a GIF holds at most 256 colours; use PNG, or reduce the colours first</source>
        <translation>ein GIF fasst höchstens 256 Farben; nimm PNG oder reduziere erst die Farben</translation>
    </message>
    <message>
        <source>a GIF has one clear colour and no translucent ones; use PNG</source>
        <translation>ein GIF hat eine transparente Farbe und keine durchscheinenden; nimm PNG</translation>
    </message>
    <message>
        <source>a palette file has at most %1 colours</source>
        <translation>eine Palettendatei hat höchstens %1 Farben</translation>
    </message>
    <message>
        <source>expected red, green and blue, each from 0 to 255</source>
        <translation>erwartet werden Rot, Grün und Blau, je von 0 bis 255</translation>
    </message>
    <message>
        <source>expected the number of colours</source>
        <translation>erwartet wird die Anzahl der Farben</translation>
    </message>
    <message>
        <source>the palette is cut short: it has %1 of %2 colours</source>
        <translation>die Palette ist unvollständig: Sie hat %1 von %2 Farben</translation>
    </message>
    <message>
        <source>expected a colour as rrggbb</source>
        <translation>erwartet wird eine Farbe als rrggbb</translation>
    </message>
    <message>
        <source>the palette is cut short</source>
        <translation>die Palette ist unvollständig</translation>
    </message>
    <message>
        <source>this is not a GIMP, JASC, RIFF or Adobe palette</source>
        <translation>das ist keine GIMP-, JASC-, RIFF- oder Adobe-Palette</translation>
    </message>
    <message>
        <source>this kind of palette file cannot hold the colours&apos; transparency; use .gpl</source>
        <translation>diese Art Palettendatei kann keine Transparenz speichern; nimm .gpl</translation>
    </message>
    <message>
        <source>an .act file holds at most 256 colours, and there are %1</source>
        <translation>eine .act-Datei fasst höchstens 256 Farben, es sind aber %1</translation>
    </message>
    <message>
        <source>the palette has no colours</source>
        <translation>die Palette hat keine Farben</translation>
    </message>
    <message>
        <source>a picture&apos;s palette holds 256 colours, and there are %1</source>
        <translation>die Palette eines Bildes fasst 256 Farben, es sind aber %1</translation>
    </message>
    <message>
        <source>the picture has no palette, and more than 256 colours</source>
        <translation>das Bild hat keine Palette und mehr als 256 Farben</translation>
    </message>
    <message>
        <source>the %1 is damaged, or of a kind that cannot be read</source>
        <translation>die %1-Datei ist beschädigt oder von einer nicht lesbaren Art</translation>
    </message>
    <message>
        <source>the %1 is cut short</source>
        <translation>die %1-Datei ist unvollständig</translation>
    </message>
    <message>
        <source>a BMP cannot hold transparency; use PNG</source>
        <translation>ein BMP kann keine Transparenz speichern; nimm PNG</translation>
    </message>
    <message>
        <source>the BMP cannot be made</source>
        <translation>das BMP lässt sich nicht erstellen</translation>
    </message>
    <message>
        <source>the sound is damaged or cut short</source>
        <translation>der Klang ist beschädigt oder unvollständig</translation>
    </message>
    <message>
        <source>the sound has no samples</source>
        <translation>der Klang hat keine Samples</translation>
    </message>
    <message>
        <source>the sound cannot be written in this format: %1</source>
        <translation>der Klang lässt sich nicht in diesem Format schreiben: %1</translation>
    </message>
    <message>
        <source>a sound can be written as .wav, .voc, .ogg, .flac, .aiff or .mp3</source>
        <translation>ein Klang lässt sich als .wav, .voc, .ogg, .flac, .aiff oder .mp3 schreiben</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is in full colour and has no palette to replace</source>
        <translation>&apos;%1&apos; ist in Echtfarben und hat keine Palette zum Ersetzen</translation>
    </message>
    <message>
        <source>a background is one picture, and there are %1</source>
        <translation>ein Hintergrund ist ein einzelnes Bild, es sind aber %1</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>only palettes and pictures have colours</source>
        <translation>nur Paletten und Bilder haben Farben</translation>
    </message>
    <message>
        <source>this is not a picture</source>
        <translation>das ist kein Bild</translation>
    </message>
    <message>
        <source>more than %1 MiB cannot be imported at once</source>
        <translation>mehr als %1 MiB lassen sich nicht auf einmal importieren</translation>
    </message>
    <message>
        <source>the picture was changed by something else meanwhile</source>
        <translation>das Bild wurde inzwischen anderweitig geändert</translation>
    </message>
    <message>
        <source>a palette holds 256 colours; remove some first</source>
        <translation>eine Palette fasst 256 Farben; entferne erst einige</translation>
    </message>
    <message>
        <source>frames of %1x%2 do not fill an image of %3x%4</source>
        <translation>Frames mit %1x%2 füllen ein Bild mit %3x%4 nicht aus</translation>
    </message>
    <message>
        <source>a sprite needs at least one frame</source>
        <translation>ein Sprite braucht mindestens einen Frame</translation>
    </message>
    <message>
        <source>the animation &apos;%1&apos; needs more than %2 frames</source>
        <translation>die Animation &apos;%1&apos; braucht mehr als %2 Frames</translation>
    </message>
    <message>
        <source>that would break up the cycle of colours %1 to %2</source>
        <translation>das würde den Zyklus der Farben %1 bis %2 zerreißen</translation>
    </message>
    <message>
        <source>the picture uses those colours; replace them first</source>
        <translation>das Bild verwendet diese Farben; ersetze sie zuerst</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Voll</translation>
    </message>
    <message>
        <source>Dense</source>
        <translation>Dicht</translation>
    </message>
    <message>
        <source>Three quarters</source>
        <translation>Drei Viertel</translation>
    </message>
    <message>
        <source>Half</source>
        <translation>Halb</translation>
    </message>
    <message>
        <source>Quarter</source>
        <translation>Viertel</translation>
    </message>
    <message>
        <source>Sparse</source>
        <translation>Spärlich</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>Diagonalen</translation>
    </message>
    <message>
        <source>Shift adds, Alt takes away. Drag the selection or its handles; Ctrl drags a copy.</source>
        <translation>Umschalt fügt hinzu, Alt nimmt weg. Ziehe die Auswahl oder ihre Griffe; Strg zieht eine Kopie.</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Stift</translation>
    </message>
    <message>
        <source>Shift joins to the last point. Alt picks a colour.</source>
        <translation>Umschalt verbindet mit dem letzten Punkt. Alt nimmt eine Farbe auf.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>Shift joins to the last point.</source>
        <translation>Umschalt verbindet mit dem letzten Punkt.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Shift keeps to even slopes.</source>
        <translation>Umschalt hält gleichmäßige Steigungen.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Shift makes a square. Ctrl draws from the centre.</source>
        <translation>Umschalt ergibt ein Quadrat. Strg zeichnet von der Mitte aus.</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Ellipse</translation>
    </message>
    <message>
        <source>Shift makes a circle. Ctrl draws from the centre.</source>
        <translation>Umschalt ergibt einen Kreis. Strg zeichnet von der Mitte aus.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Click an area to fill it.</source>
        <translation>Klicke auf eine Fläche, um sie zu füllen.</translation>
    </message>
    <message>
        <source>Replace Colour</source>
        <translation>Farbe ersetzen</translation>
    </message>
    <message>
        <source>Click a colour to replace it wherever it is.</source>
        <translation>Klicke auf eine Farbe, um sie überall zu ersetzen.</translation>
    </message>
    <message>
        <source>Picker</source>
        <translation>Pipette</translation>
    </message>
    <message>
        <source>Each button picks its own colour.</source>
        <translation>Jede Maustaste nimmt ihre eigene Farbe auf.</translation>
    </message>
    <message>
        <source>Select Rectangle</source>
        <translation>Rechteckauswahl</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>Lasso</translation>
    </message>
    <message>
        <source>Wand</source>
        <translation>Zauberstab</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Ursprung</translation>
    </message>
    <message>
        <source>Click the point that stands at a player&apos;s x and y.</source>
        <translation>Klicke auf den Punkt, der bei x und y einer Figur steht.</translation>
    </message>
    <message>
        <source>Collision Box</source>
        <translation>Kollisionsbox</translation>
    </message>
    <message>
        <source>Drag a new box, or the handles of this one.</source>
        <translation>Ziehe eine neue Box auf oder ziehe an den Griffen dieser.</translation>
    </message>
    <message>
        <source>Paused because %1</source>
        <translation>Pausiert wegen %1</translation>
    </message>
    <message>
        <source>Paused at a cue</source>
        <translation>Bei einem Cue pausiert</translation>
    </message>
    <message>
        <source>Paused on entering &apos;%1&apos;</source>
        <translation>Beim Betreten von &apos;%1&apos; pausiert</translation>
    </message>
    <message>
        <source>a condition must be true or false, as in hero.y &gt; 200</source>
        <translation>eine Bedingung muss wahr oder falsch sein, wie hero.y &gt; 200</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not of a kind that can stand here; import it instead</source>
        <translation>&apos;%1&apos; ist nicht von einer Art, die hier stehen kann; importiere es stattdessen</translation>
    </message>
    <message>
        <source>this scene has no background to cut from</source>
        <translation>diese Szene hat keinen Hintergrund zum Ausschneiden</translation>
    </message>
    <message>
        <source>the outline holds none of the background</source>
        <translation>der Umriss enthält nichts vom Hintergrund</translation>
    </message>
    <message>
        <source>the sound has %1 samples a second, which is not from %2 to %3</source>
        <translation>der Klang hat %1 Samples pro Sekunde; erlaubt sind %2 bis %3</translation>
    </message>
    <message>
        <source>the sound has %1 channels, which is not from 1 to %2</source>
        <translation>der Klang hat %1 Kanäle; erlaubt sind 1 bis %2</translation>
    </message>
    <message>
        <source>the sound is too long; the limit is %1 samples</source>
        <translation>der Klang ist zu lang; die Grenze liegt bei %1 Samples</translation>
    </message>
    <message>
        <source>the Ogg file is cut short, or holds no sound</source>
        <translation>die Ogg-Datei ist unvollständig oder enthält keinen Klang</translation>
    </message>
    <message>
        <source>this is not a VOC, WAV or Ogg Vorbis sound</source>
        <translation>das ist kein VOC-, WAV- oder Ogg-Vorbis-Klang</translation>
    </message>
    <message>
        <source>the VOC file holds no sound</source>
        <translation>die VOC-Datei enthält keinen Klang</translation>
    </message>
    <message>
        <source>the block is damaged</source>
        <translation>der Block ist beschädigt</translation>
    </message>
    <message>
        <source>codec %1 is unknown</source>
        <translation>Codec %1 ist unbekannt</translation>
    </message>
    <message>
        <source>the VOC block at byte %1 cannot be read</source>
        <translation>der VOC-Block bei Byte %1 ist nicht lesbar</translation>
    </message>
    <message>
        <source>the VOC file is cut short at byte %1</source>
        <translation>die VOC-Datei bricht bei Byte %1 ab</translation>
    </message>
    <message>
        <source>the WAV file&apos;s format is damaged</source>
        <translation>das Format der WAV-Datei ist beschädigt</translation>
    </message>
    <message>
        <source>the WAV file is compressed (format %1, %2 bits); import it to convert it</source>
        <translation>die WAV-Datei ist komprimiert (Format %1, %2 Bit); importiere sie, um sie umzuwandeln</translation>
    </message>
    <message>
        <source>the WAV file is cut short at byte %1</source>
        <translation>die WAV-Datei bricht bei Byte %1 ab</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>ist nicht lesbar: %1</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 MiB</source>
        <translation>ist größer als die Grenze von %1 MiB</translation>
    </message>
    <message>
        <source>%1; did you mean &apos;%2&apos;?</source>
        <translation>%1; meintest du &apos;%2&apos;?</translation>
    </message>
    <message>
        <source>A number without its sign.</source>
        <translation>Eine Zahl ohne ihr Vorzeichen.</translation>
    </message>
    <message>
        <source>The smallest of two or more numbers.</source>
        <translation>Die kleinste von zwei oder mehr Zahlen.</translation>
    </message>
    <message>
        <source>The largest of two or more numbers.</source>
        <translation>Die größte von zwei oder mehr Zahlen.</translation>
    </message>
    <message>
        <source>A number, kept from low to high.</source>
        <translation>Eine Zahl, begrenzt auf low bis high.</translation>
    </message>
    <message>
        <source>Rounds down.</source>
        <translation>Rundet ab.</translation>
    </message>
    <message>
        <source>Rounds up.</source>
        <translation>Rundet auf.</translation>
    </message>
    <message>
        <source>Rounds to the nearest whole number; halves go away from zero.</source>
        <translation>Rundet auf die nächste ganze Zahl; Hälften von null weg.</translation>
    </message>
    <message>
        <source>-1, 0 or 1, as the number is negative, zero or positive.</source>
        <translation>-1, 0 oder 1, je nachdem, ob die Zahl negativ, null oder positiv ist.</translation>
    </message>
    <message>
        <source>The square root.</source>
        <translation>Die Quadratwurzel.</translation>
    </message>
    <message>
        <source>The sine of an angle in degrees.</source>
        <translation>Der Sinus eines Winkels in Grad.</translation>
    </message>
    <message>
        <source>The cosine of an angle in degrees.</source>
        <translation>Der Kosinus eines Winkels in Grad.</translation>
    </message>
    <message>
        <source>The angle of a direction, in degrees clockwise from the right.</source>
        <translation>Der Winkel einer Richtung, in Grad im Uhrzeigersinn von rechts aus.</translation>
    </message>
    <message>
        <source>A whole number from low to high, both included.</source>
        <translation>Eine ganze Zahl von low bis high, beide eingeschlossen.</translation>
    </message>
    <message>
        <source>True for this share of the time, from 0 to 1.</source>
        <translation>Wahr mit dieser Wahrscheinlichkeit, von 0 bis 1.</translation>
    </message>
    <message>
        <source>Whether an input or key is down.</source>
        <translation>Ob eine Eingabe oder Taste gedrückt ist.</translation>
    </message>
    <message>
        <source>Whether a state is active.</source>
        <translation>Ob ein Zustand aktiv ist.</translation>
    </message>
    <message>
        <source>How many of the scene&apos;s players have this name, role or tag.</source>
        <translation>Wie viele Figuren der Szene diesen Namen, diese Rolle oder dieses Tag haben.</translation>
    </message>
    <message>
        <source>Pixels from its origin to another player&apos;s.</source>
        <translation>Pixel von ihrem Ursprung bis zu dem einer anderen Figur.</translation>
    </message>
    <message>
        <source>Whether a player is there: not null, and not removed.</source>
        <translation>Ob eine Figur da ist: nicht null und nicht entfernt.</translation>
    </message>
    <message>
        <source>The frame number of its tile at a point of the scene, or -1.</source>
        <translation>Die Framenummer ihrer Kachel an einem Punkt der Szene, oder -1.</translation>
    </message>
    <message>
        <source>The number of items in a list, or of characters in a text.</source>
        <translation>Die Anzahl der Elemente einer Liste oder der Zeichen eines Textes.</translation>
    </message>
    <message>
        <source>Lets the [tags] in a text take effect when it is shown.</source>
        <translation>Lässt die [Tags] in einem Text wirken, wenn er gezeigt wird.</translation>
    </message>
    <message>
        <source>A text in the current language, or as it is if it has no translation.</source>
        <translation>Ein Text in der aktuellen Sprache, oder unverändert, wenn er keine Übersetzung hat.</translation>
    </message>
    <message>
        <source>Adds an item to the end of a list.</source>
        <translation>Hängt ein Element an das Ende einer Liste.</translation>
    </message>
    <message>
        <source>Takes an item out of a list. The first has index 0.</source>
        <translation>Entfernt ein Element aus einer Liste. Das erste hat den Index 0.</translation>
    </message>
    <message>
        <source>Sends a message to every machine, or to one player&apos;s. It arrives after this phase of the tick.</source>
        <translation>Sendet eine Nachricht an alle Automaten oder an die einer Figur. Sie trifft nach dieser Phase des Ticks ein.</translation>
    </message>
    <message>
        <source>Sends a message to this machine alone, before anything else happens.</source>
        <translation>Sendet eine Nachricht nur an diesen Automaten, bevor etwas anderes geschieht.</translation>
    </message>
    <message>
        <source>Adds a player of a role in front of the others, and gives it.</source>
        <translation>Fügt eine Figur einer Rolle vor den anderen hinzu und gibt sie zurück.</translation>
    </message>
    <message>
        <source>Takes a player out of the scene.</source>
        <translation>Nimmt eine Figur aus der Szene.</translation>
    </message>
    <message>
        <source>Draws it in front of the rest of its layer.</source>
        <translation>Zeichnet sie vor dem Rest ihrer Ebene.</translation>
    </message>
    <message>
        <source>Draws it behind the rest of its layer.</source>
        <translation>Zeichnet sie hinter dem Rest ihrer Ebene.</translation>
    </message>
    <message>
        <source>Draws it directly behind another player, in that player&apos;s layer.</source>
        <translation>Zeichnet sie direkt hinter einer anderen Figur, in deren Ebene.</translation>
    </message>
    <message>
        <source>Draws it directly in front of another player, in that player&apos;s layer.</source>
        <translation>Zeichnet sie direkt vor einer anderen Figur, in deren Ebene.</translation>
    </message>
    <message>
        <source>Draws only what of it lies within a rectangle of the scene.</source>
        <translation>Zeichnet von ihr nur, was in einem Rechteck der Szene liegt.</translation>
    </message>
    <message>
        <source>Draws all of it again.</source>
        <translation>Zeichnet sie wieder ganz.</translation>
    </message>
    <message>
        <source>Puts it just beyond a portal, hidden, to walk in.</source>
        <translation>Stellt sie verborgen direkt hinter ein Portal, damit sie hereinkommt.</translation>
    </message>
    <message>
        <source>Shows a scene over the current one. With pause, those beneath stand still.</source>
        <translation>Zeigt eine Szene über der aktuellen. Mit pause stehen die darunter still.</translation>
    </message>
    <message>
        <source>Ends a scene that is open over the current one.</source>
        <translation>Beendet eine Szene, die über der aktuellen geöffnet ist.</translation>
    </message>
    <message>
        <source>Ends the game after this tick.</source>
        <translation>Beendet das Spiel nach diesem Tick.</translation>
    </message>
    <message>
        <source>Gives every saved variable its first value again.</source>
        <translation>Setzt jede gespeicherte Variable auf ihren Anfangswert zurück.</translation>
    </message>
    <message>
        <source>Writes a value to the log.</source>
        <translation>Schreibt einen Wert ins Protokoll.</translation>
    </message>
    <message>
        <source>Waits for a number of ticks.</source>
        <translation>Wartet eine Anzahl von Ticks.</translation>
    </message>
    <message>
        <source>Changes a property or variable smoothly. It may also be &apos;game.NAME&apos;, &apos;scene.NAME&apos; or &apos;camera.x&apos;.</source>
        <translation>Ändert eine Eigenschaft oder Variable sanft. Möglich sind auch &apos;game.NAME&apos;, &apos;scene.NAME&apos; oder &apos;camera.x&apos;.</translation>
    </message>
    <message>
        <source>Walks to a point. A blocked player goes round walls, to the nearest point that it can reach.</source>
        <translation>Geht zu einem Punkt. Eine blockierbare Figur umgeht Wände, bis zum nächsten erreichbaren Punkt.</translation>
    </message>
    <message>
        <source>Darkens the screen, from 0, clear, to 1, black. It lasts across scenes.</source>
        <translation>Verdunkelt den Bildschirm, von 0 (klar) bis 1 (schwarz). Das bleibt über Szenen hinweg.</translation>
    </message>
    <message>
        <source>The ticks since the game began.</source>
        <translation>Die Ticks seit Spielbeginn.</translation>
    </message>
    <message>
        <source>The player that owns this code.</source>
        <translation>Die Figur, der dieser Code gehört.</translation>
    </message>
    <message>
        <source>The player that was met, or that sent the message; otherwise null.</source>
        <translation>Die Figur, die getroffen wurde oder die Nachricht gesendet hat; sonst null.</translation>
    </message>
    <message>
        <source>In a hit: -1 or 1, pointing away from what stopped the player at its side; otherwise 0.</source>
        <translation>Bei einem Treffer: -1 oder 1, weg von dem, was die Figur seitlich gestoppt hat; sonst 0.</translation>
    </message>
    <message>
        <source>In a hit: -1 for a floor, 1 for a ceiling; otherwise 0.</source>
        <translation>Bei einem Treffer: -1 für einen Boden, 1 für eine Decke; sonst 0.</translation>
    </message>
    <message>
        <source>The scene&apos;s x at the left of the screen.</source>
        <translation>Das x der Szene am linken Bildschirmrand.</translation>
    </message>
    <message>
        <source>The scene&apos;s y at the top of the screen.</source>
        <translation>Das y der Szene am oberen Bildschirmrand.</translation>
    </message>
    <message>
        <source>The player that is centred, within the scene&apos;s size, at the end of each tick; or null.</source>
        <translation>Die Figur, die am Ende jedes Ticks innerhalb der Szenengröße zentriert wird; oder null.</translation>
    </message>
    <message>
        <source>The pointer&apos;s x in the scene.</source>
        <translation>Das x des Zeigers in der Szene.</translation>
    </message>
    <message>
        <source>The pointer&apos;s y in the scene.</source>
        <translation>Das y des Zeigers in der Szene.</translation>
    </message>
    <message>
        <source>Whether the pointer&apos;s button is down.</source>
        <translation>Ob die Taste des Zeigers gedrückt ist.</translation>
    </message>
    <message>
        <source>The current scene, whatever is open over it.</source>
        <translation>Die aktuelle Szene, egal was darüber geöffnet ist.</translation>
    </message>
    <message>
        <source>The width of this scene.</source>
        <translation>Die Breite dieser Szene.</translation>
    </message>
    <message>
        <source>The height of this scene.</source>
        <translation>Die Höhe dieser Szene.</translation>
    </message>
    <message>
        <source>The width of the screen.</source>
        <translation>Die Breite des Bildschirms.</translation>
    </message>
    <message>
        <source>The height of the screen.</source>
        <translation>Die Höhe des Bildschirms.</translation>
    </message>
    <message>
        <source>The translation in use, or &apos;&apos; for the game&apos;s own language.</source>
        <translation>Die verwendete Übersetzung, oder &apos;&apos; für die eigene Sprache des Spiels.</translation>
    </message>
    <message>
        <source>The volume of all sound, from 0 to 1.</source>
        <translation>Die Gesamtlautstärke, von 0 bis 1.</translation>
    </message>
    <message>
        <source>The pointer is pressed on this player&apos;s picture. For a director: in a zone, or anywhere, if no player took the click.</source>
        <translation>Das Bild dieser Figur wird angeklickt. Für die Regie: in einer Zone oder irgendwo, wenn keine Figur den Klick genommen hat.</translation>
    </message>
    <message>
        <source>A message is sent or raised. &apos;arg&apos; is its value and &apos;other&apos; its sender.</source>
        <translation>Eine Nachricht kommt von send oder raise. &apos;arg&apos; ist ihr Wert und &apos;other&apos; ihr Absender.</translation>
    </message>
    <message>
        <source>Its box begins to overlap, or is stopped by, a player (by name, role or tag), a zone or &apos;wall&apos;.</source>
        <translation>Ihre Box beginnt eine Figur (nach Name, Rolle oder Tag), eine Zone oder &apos;wall&apos; zu überlappen oder wird davon gestoppt.</translation>
    </message>
    <message>
        <source>Such a contact ends.</source>
        <translation>Ein solcher Kontakt endet.</translation>
    </message>
    <message>
        <source>The player has gone wholly through a portal.</source>
        <translation>Die Figur ist ganz durch ein Portal gegangen.</translation>
    </message>
    <message>
        <source>This state&apos;s steps have ended, or it has reached a final state.</source>
        <translation>Die Schritte dieses Zustands sind zu Ende, oder er hat einen Endzustand erreicht.</translation>
    </message>
    <message>
        <source>An animation that does not loop, or a typewriter, has ended.</source>
        <translation>Eine Animation ohne Schleife oder ein Tippeffekt ist zu Ende.</translation>
    </message>
    <message>
        <source>the sprite &apos;%1&apos; has no frame %2; its last is %3</source>
        <translation>das Sprite &apos;%1&apos; hat keinen Frame %2; sein letzter ist %3</translation>
    </message>
    <message>
        <source>an animation needs at least one frame</source>
        <translation>eine Animation braucht mindestens einen Frame</translation>
    </message>
    <message>
        <source>there are %1 frames but %2 times</source>
        <translation>es gibt %1 Frames, aber %2 Zeiten</translation>
    </message>
    <message>
        <source>a frame cannot be larger than the image, which is %1 by %2</source>
        <translation>ein Frame darf nicht größer sein als das Bild, das %1 mal %2 misst</translation>
    </message>
    <message>
        <source>&apos;to&apos; must not be less than &apos;from&apos;</source>
        <translation>&apos;to&apos; darf nicht kleiner als &apos;from&apos; sein</translation>
    </message>
    <message>
        <source>the image has no palette, so nothing can cycle</source>
        <translation>das Bild hat keine Palette, daher ist kein Zyklus möglich</translation>
    </message>
    <message>
        <source>only a function or an action can be called</source>
        <translation>nur eine Funktion oder Aktion lässt sich aufrufen</translation>
    </message>
    <message>
        <source>unknown function or action &apos;%1&apos;</source>
        <translation>unbekannte Funktion oder Aktion &apos;%1&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes nothing before a dot</source>
        <translation>&apos;%1&apos; erlaubt nichts vor einem Punkt</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a list before a dot</source>
        <translation>&apos;%1&apos; braucht eine Liste vor einem Punkt</translation>
    </message>
    <message>
        <source>wrong number of arguments; write %1</source>
        <translation>falsche Anzahl von Argumenten; schreibe %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is an action, and only a value belongs here</source>
        <translation>&apos;%1&apos; ist eine Aktion, hierher gehört aber ein Wert</translation>
    </message>
    <message>
        <source>expected %1, but this is %2</source>
        <translation>erwartet wird %1, aber das ist %2</translation>
    </message>
    <message>
        <source>expected a name in single quotes</source>
        <translation>erwartet wird ein Name in einfachen Anführungszeichen</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 tiles</source>
        <translation>die Grenze von %1 Kacheln ist überschritten</translation>
    </message>
    <message>
        <source>this machine has two states called &apos;%1&apos;</source>
        <translation>dieser Automat hat zwei Zustände namens &apos;%1&apos;</translation>
    </message>
    <message>
        <source>a history is only ever a target, so it cannot have &apos;%1&apos;</source>
        <translation>eine Historie ist immer nur ein Ziel und kann daher kein &apos;%1&apos; haben</translation>
    </message>
    <message>
        <source>a history needs states beside it</source>
        <translation>eine Historie braucht Zustände neben sich</translation>
    </message>
    <message>
        <source>a final state cannot have states inside it</source>
        <translation>ein Endzustand kann keine inneren Zustände haben</translation>
    </message>
    <message>
        <source>the initial state must lie inside this one</source>
        <translation>der Anfangszustand muss in diesem liegen</translation>
    </message>
    <message>
        <source>a history cannot start in itself, or in a history beside it</source>
        <translation>eine Historie kann nicht in sich selbst oder einer Historie daneben beginnen</translation>
    </message>
    <message>
        <source>unknown state &apos;%1&apos;</source>
        <translation>unbekannter Zustand &apos;%1&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be active together with the states before it</source>
        <translation>&apos;%1&apos; kann nicht zugleich mit den Zuständen davor aktiv sein</translation>
    </message>
    <message>
        <source>unknown trigger &apos;%1&apos;</source>
        <translation>unbekannter Auslöser &apos;%1&apos;</translation>
    </message>
    <message>
        <source>write this trigger like &apos;%1&apos;</source>
        <translation>schreibe diesen Auslöser wie &apos;%1&apos;</translation>
    </message>
    <message>
        <source>only a player&apos;s machine can hear &apos;%1&apos;</source>
        <translation>nur der Automat einer Figur kann &apos;%1&apos; empfangen</translation>
    </message>
    <message>
        <source>the cue on &apos;%1&apos;</source>
        <translation>der Cue für &apos;%1&apos;</translation>
    </message>
    <message>
        <source>this cue without a trigger</source>
        <translation>dieser Cue ohne Auslöser</translation>
    </message>
    <message>
        <source>%1 is hidden by an earlier one</source>
        <translation>%1 wird von einem früheren verdeckt</translation>
    </message>
    <message>
        <source>%1 is hidden by those of the states inside</source>
        <translation>%1 wird von denen der inneren Zustände verdeckt</translation>
    </message>
    <message>
        <source>nothing leads to the state &apos;%1&apos;</source>
        <translation>nichts führt zum Zustand &apos;%1&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is an action, and gives no value</source>
        <translation>&apos;%1&apos; ist eine Aktion und liefert keinen Wert</translation>
    </message>
    <message>
        <source>expected %1: a name in quotes will do, but computed text will not</source>
        <translation>erwartet wird %1: Ein Name in Anführungszeichen geht, berechneter Text nicht</translation>
    </message>
    <message>
        <source>expected text, but this is %1; insert it with {…} instead</source>
        <translation>erwartet wird Text, aber das ist %1; füge es stattdessen mit {…} ein</translation>
    </message>
    <message>
        <source>this is nested deeper than the limit of %1 levels</source>
        <translation>das ist tiefer verschachtelt als die Grenze von %1 Stufen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is in both &apos;vars&apos; and &apos;saved&apos;</source>
        <translation>&apos;%1&apos; steht sowohl in &apos;vars&apos; als auch in &apos;saved&apos;</translation>
    </message>
    <message>
        <source>a player cannot be saved</source>
        <translation>eine Figur lässt sich nicht speichern</translation>
    </message>
    <message>
        <source>the behaviour &apos;%1&apos; is listed twice</source>
        <translation>das Verhalten &apos;%1&apos; ist zweimal aufgeführt</translation>
    </message>
    <message>
        <source>two behaviours have a variable &apos;%1&apos;; declare it here too if they should share it</source>
        <translation>zwei Verhalten haben eine Variable &apos;%1&apos;; deklariere sie auch hier, wenn sie geteilt werden soll</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be a name in cues; use letters, digits and _</source>
        <translation>&apos;%1&apos; kann in Cues kein Name sein; verwende Buchstaben, Ziffern und _</translation>
    </message>
    <message>
        <source>in &apos;%1&apos;: expected %2</source>
        <translation>in &apos;%1&apos;: erwartet wird %2</translation>
    </message>
    <message>
        <source>unknown name &apos;%1&apos;; did you mean &apos;%2&apos;?</source>
        <translation>unbekannter Name &apos;%1&apos;; meintest du &apos;%2&apos;?</translation>
    </message>
    <message>
        <source>unknown name &apos;%1&apos;</source>
        <translation>unbekannter Name &apos;%1&apos;</translation>
    </message>
    <message>
        <source>unknown variable &apos;%1&apos;</source>
        <translation>unbekannte Variable &apos;%1&apos;</translation>
    </message>
    <message>
        <source>this needs a player, and the code belongs to none; name one before a dot</source>
        <translation>das braucht eine Figur, und der Code gehört zu keiner; nenne eine vor einem Punkt</translation>
    </message>
    <message>
        <source>this can only be read</source>
        <translation>das lässt sich nur lesen</translation>
    </message>
    <message>
        <source>unknown scene &apos;%1&apos;</source>
        <translation>unbekannte Szene &apos;%1&apos;</translation>
    </message>
    <message>
        <source>unknown role &apos;%1&apos;</source>
        <translation>unbekannte Rolle &apos;%1&apos;</translation>
    </message>
    <message>
        <source>unknown behaviour &apos;%1&apos;</source>
        <translation>unbekanntes Verhalten &apos;%1&apos;</translation>
    </message>
    <message>
        <source>unknown background &apos;%1&apos;</source>
        <translation>unbekannter Hintergrund &apos;%1&apos;</translation>
    </message>
    <message>
        <source>unknown sprite &apos;%1&apos;</source>
        <translation>unbekanntes Sprite &apos;%1&apos;</translation>
    </message>
    <message>
        <source>unknown sound &apos;%1&apos;</source>
        <translation>unbekannter Klang &apos;%1&apos;</translation>
    </message>
    <message>
        <source>unknown font &apos;%1&apos;</source>
        <translation>unbekannte Schrift &apos;%1&apos;</translation>
    </message>
    <message>
        <source>there is no translation &apos;%1&apos;</source>
        <translation>es gibt keine Übersetzung &apos;%1&apos;</translation>
    </message>
    <message>
        <source>unknown input or key &apos;%1&apos;</source>
        <translation>unbekannte Eingabe oder Taste &apos;%1&apos;</translation>
    </message>
    <message>
        <source>unknown key &apos;%1&apos;</source>
        <translation>unbekannter Schlüssel &apos;%1&apos;</translation>
    </message>
    <message>
        <source>no player, role, tag or zone is called &apos;%1&apos;</source>
        <translation>keine Figur, Rolle, Zone und kein Tag heißt &apos;%1&apos;</translation>
    </message>
    <message>
        <source>unknown portal &apos;%1&apos;</source>
        <translation>unbekanntes Portal &apos;%1&apos;</translation>
    </message>
    <message>
        <source>unknown zone &apos;%1&apos;</source>
        <translation>unbekannte Zone &apos;%1&apos;</translation>
    </message>
    <message>
        <source>unknown animation &apos;%1&apos;</source>
        <translation>unbekannte Animation &apos;%1&apos;</translation>
    </message>
    <message>
        <source>this scene has no player &apos;%1&apos;</source>
        <translation>diese Szene hat keine Figur &apos;%1&apos;</translation>
    </message>
    <message>
        <source>this scene has two players called &apos;%1&apos;</source>
        <translation>diese Szene hat zwei Figuren namens &apos;%1&apos;</translation>
    </message>
    <message>
        <source>this scene has two portals called &apos;%1&apos;</source>
        <translation>diese Szene hat zwei Portale namens &apos;%1&apos;</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 players</source>
        <translation>die Grenze von %1 Figuren ist überschritten</translation>
    </message>
    <message>
        <source>&apos;arrive&apos; needs a &apos;to&apos;</source>
        <translation>&apos;arrive&apos; braucht ein &apos;to&apos;</translation>
    </message>
    <message>
        <source>this does nothing; an action is an assignment, a call or a &apos;let&apos;</source>
        <translation>das bewirkt nichts; eine Aktion ist eine Zuweisung, ein Aufruf oder ein &apos;let&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be a name in cues</source>
        <translation>&apos;%1&apos; kann in Cues kein Name sein</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no key to press</source>
        <translation>&apos;%1&apos; hat keine Taste zum Drücken</translation>
    </message>
    <message>
        <source>unknown saved variable &apos;%1&apos;</source>
        <translation>unbekannte gespeicherte Variable &apos;%1&apos;</translation>
    </message>
    <message>
        <source>a name cannot be computed; choose between quoted names with ? and :</source>
        <translation>ein Name lässt sich nicht berechnen; wähle mit ? und : zwischen Namen in Anführungszeichen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is none of these: %2</source>
        <translation>&apos;%1&apos; ist nichts davon: %2</translation>
    </message>
    <message>
        <source>expected a colour such as &apos;#ff8800&apos;</source>
        <translation>erwartet wird eine Farbe wie &apos;#ff8800&apos;</translation>
    </message>
    <message>
        <source>expected a width and decimals, such as {score:05} or {time:.2}</source>
        <translation>erwartet werden Breite und Nachkommastellen, wie {score:05} oder {time:.2}</translation>
    </message>
    <message>
        <source>nothing leads to the scene &apos;%1&apos;</source>
        <translation>nichts führt zur Szene &apos;%1&apos;</translation>
    </message>
    <message>
        <source>nothing uses &apos;%1&apos;</source>
        <translation>nichts verwendet &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the message &apos;%1&apos; is never heard</source>
        <translation>die Nachricht &apos;%1&apos; wird nie empfangen</translation>
    </message>
    <message>
        <source>the message &apos;%1&apos; is never sent</source>
        <translation>die Nachricht &apos;%1&apos; wird nie gesendet</translation>
    </message>
    <message>
        <source>no font has the character &apos;%1&apos;</source>
        <translation>keine Schrift hat das Zeichen &apos;%1&apos;</translation>
    </message>
    <message>
        <source>%1 has no translation of &apos;%2&apos;</source>
        <translation>%1 hat keine Übersetzung für &apos;%2&apos;</translation>
    </message>
    <message>
        <source>this number is malformed or too large</source>
        <translation>diese Zahl ist fehlerhaft oder zu groß</translation>
    </message>
    <message>
        <source>this text has no closing quote; write \&apos; for a quote inside text</source>
        <translation>diesem Text fehlt das schließende Anführungszeichen; schreibe \&apos; für eines im Text</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing here</source>
        <translation>hier fehlt &apos;%1&apos;</translation>
    </message>
    <message>
        <source>this ends before it is finished</source>
        <translation>das endet, bevor es vollständig ist</translation>
    </message>
    <message>
        <source>&apos;=&apos; assigns; write &apos;==&apos; to compare</source>
        <translation>&apos;=&apos; weist zu; schreibe &apos;==&apos; zum Vergleichen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not belong here</source>
        <translation>&apos;%1&apos; gehört nicht hierher</translation>
    </message>
    <message>
        <source>this is a DCX file of several pages; import it to make a sprite of them</source>
        <translation>das ist eine DCX-Datei mit mehreren Seiten; importiere sie, um daraus ein Sprite zu machen</translation>
    </message>
    <message>
        <source>this is not a PCX or PNG image</source>
        <translation>das ist kein PCX- oder PNG-Bild</translation>
    </message>
    <message>
        <source>the PCX file&apos;s palette is damaged or cut short</source>
        <translation>die Palette der PCX-Datei ist beschädigt oder unvollständig</translation>
    </message>
    <message>
        <source>the PCX file&apos;s header is damaged or cut short</source>
        <translation>der Kopf der PCX-Datei ist beschädigt oder unvollständig</translation>
    </message>
    <message>
        <source>there is no kind of PCX with %1 bits in %2 planes</source>
        <translation>es gibt kein PCX mit %1 Bit in %2 Farbebenen</translation>
    </message>
    <message>
        <source>the PCX file&apos;s rows of %1 bytes cannot hold %2 pixels</source>
        <translation>die Zeilen der PCX-Datei mit %1 Bytes fassen keine %2 Pixel</translation>
    </message>
    <message>
        <source>the PCX file is cut short at byte %1, in row %2 of %3</source>
        <translation>die PCX-Datei bricht bei Byte %1 ab, in Zeile %2 von %3</translation>
    </message>
    <message>
        <source>the DCX file&apos;s list of pages is damaged or cut short</source>
        <translation>die Seitenliste der DCX-Datei ist beschädigt oder unvollständig</translation>
    </message>
    <message>
        <source>page %1 cannot be read</source>
        <translation>Seite %1 ist nicht lesbar</translation>
    </message>
    <message>
        <source>a PCX palette cannot hold transparency; use PNG</source>
        <translation>eine PCX-Palette kann keine Transparenz speichern; nimm PNG</translation>
    </message>
    <message>
        <source>the image has no pixels</source>
        <translation>das Bild hat keine Pixel</translation>
    </message>
    <message>
        <source>the image is too large at %1x%2; the limit is %3 pixels a side and %4 in all</source>
        <translation>das Bild ist mit %1x%2 zu groß; die Grenze liegt bei %3 Pixeln je Seite und %4 insgesamt</translation>
    </message>
    <message>
        <source>the PNG file is cut short</source>
        <translation>die PNG-Datei ist unvollständig</translation>
    </message>
    <message>
        <source>the PNG file is damaged (%1)</source>
        <translation>die PNG-Datei ist beschädigt (%1)</translation>
    </message>
    <message>
        <source>the image cannot be written as PNG (%1)</source>
        <translation>das Bild lässt sich nicht als PNG schreiben (%1)</translation>
    </message>
    <message>
        <source>changed its size while the game was open</source>
        <translation>hat sich in der Größe geändert, während das Spiel geöffnet war</translation>
    </message>
    <message>
        <source>is a link that leads out of the game&apos;s folder</source>
        <translation>ist ein Link, der aus dem Spielordner hinausführt</translation>
    </message>
    <message>
        <source>holds more than the limit of %1 files</source>
        <translation>überschreitet die Grenze von %1 Dateien</translation>
    </message>
    <message>
        <source>the file ends before its brackets are closed</source>
        <translation>die Datei endet, bevor ihre Klammern geschlossen sind</translation>
    </message>
    <message>
        <source>the file is UTF-16; save it as UTF-8</source>
        <translation>die Datei ist UTF-16; speichere sie als UTF-8</translation>
    </message>
    <message>
        <source>the file holds zero bytes where text should be; it may have been damaged by a crash</source>
        <translation>die Datei enthält Nullbytes, wo Text stehen sollte; vielleicht hat ein Absturz sie beschädigt</translation>
    </message>
    <message>
        <source>the file holds a merge conflict; keep one side and delete the markers</source>
        <translation>die Datei enthält einen Merge-Konflikt; behalte eine Seite und lösche die Markierungen</translation>
    </message>
    <message>
        <source>JSON has no comments; use a &quot;note&quot; key instead</source>
        <translation>JSON kennt keine Kommentare; verwende stattdessen einen Schlüssel &quot;note&quot;</translation>
    </message>
    <message>
        <source>this text is not UTF-8; save the file as UTF-8</source>
        <translation>dieser Text ist kein UTF-8; speichere die Datei als UTF-8</translation>
    </message>
    <message>
        <source>this text has no closing quote on its line, or holds a tab</source>
        <translation>diesem Text fehlt in seiner Zeile das schließende Anführungszeichen, oder er enthält einen Tabulator</translation>
    </message>
    <message>
        <source>this text has a backslash that JSON does not allow; write it twice</source>
        <translation>dieser Text enthält einen Backslash, den JSON nicht erlaubt; schreibe ihn doppelt</translation>
    </message>
    <message>
        <source>keys and text need straight double quotes</source>
        <translation>Schlüssel und Text brauchen gerade doppelte Anführungszeichen</translation>
    </message>
    <message>
        <source>there is a comma too many before &apos;%1&apos;</source>
        <translation>vor &apos;%1&apos; steht ein Komma zu viel</translation>
    </message>
    <message>
        <source>a comma, colon, bracket or value is missing or out of place here</source>
        <translation>hier fehlt ein Komma, ein Doppelpunkt, eine Klammer oder ein Wert, oder eines davon steht falsch</translation>
    </message>
    <message>
        <source>the file holds more than the limit of %1 values</source>
        <translation>die Datei überschreitet die Grenze von %1 Werten</translation>
    </message>
    <message>
        <source>the key &apos;%1&apos; is repeated</source>
        <translation>der Schlüssel &apos;%1&apos; kommt mehrfach vor</translation>
    </message>
    <message>
        <source>is a zip with no game.json in it</source>
        <translation>ist ein Zip ohne game.json</translation>
    </message>
    <message>
        <source>holds &apos;%1&apos; twice</source>
        <translation>enthält &apos;%1&apos; zweimal</translation>
    </message>
    <message>
        <source>gives the same name as %1; rename or remove one of them</source>
        <translation>ergibt denselben Namen wie %1; benenne eine der Dateien um oder entferne sie</translation>
    </message>
    <message>
        <source>is missing, so this is not a game</source>
        <translation>fehlt, daher ist das kein Spiel</translation>
    </message>
    <message>
        <source>Where the origin stands, in pixels from the scene&apos;s left edge.</source>
        <translation>Wo der Ursprung steht, in Pixeln vom linken Rand der Szene.</translation>
    </message>
    <message>
        <source>Where the origin stands, in pixels from the scene&apos;s top edge.</source>
        <translation>Wo der Ursprung steht, in Pixeln vom oberen Rand der Szene.</translation>
    </message>
    <message>
        <source>Pixels moved to the right in each tick.</source>
        <translation>Pixel nach rechts in jedem Tick.</translation>
    </message>
    <message>
        <source>Pixels moved down in each tick.</source>
        <translation>Pixel nach unten in jedem Tick.</translation>
    </message>
    <message>
        <source>Added to vy in each tick.</source>
        <translation>Wird in jedem Tick zu vy addiert.</translation>
    </message>
    <message>
        <source>Walls and solid players stop it.</source>
        <translation>Wände und feste Figuren stoppen sie.</translation>
    </message>
    <message>
        <source>It stops blocked players: from all sides, or with &apos;top&apos; only from above.</source>
        <translation>Sie stoppt blockierbare Figuren: von allen Seiten, oder mit &apos;top&apos; nur von oben.</translation>
    </message>
    <message>
        <source>The share of its speed that it keeps, reversed, when it is stopped.</source>
        <translation>Der Anteil ihres Tempos, den sie umgekehrt behält, wenn sie gestoppt wird.</translation>
    </message>
    <message>
        <source>The sheet that it shows. Assigning one stops the animation.</source>
        <translation>Der Bogen, den sie zeigt. Eine Zuweisung stoppt die Animation.</translation>
    </message>
    <message>
        <source>The frame that it shows, from 0. Assigning one stops the animation.</source>
        <translation>Der Frame, den sie zeigt, ab 0. Eine Zuweisung stoppt die Animation.</translation>
    </message>
    <message>
        <source>The sprite&apos;s animation that is playing. Assigning the current one does nothing.</source>
        <translation>Die laufende Animation des Sprites. Die aktuelle zuzuweisen bewirkt nichts.</translation>
    </message>
    <message>
        <source>An unseen player runs its machine, but is not drawn, clicked or hit.</source>
        <translation>Der Automat einer unsichtbaren Figur läuft, aber sie wird nicht gezeichnet, angeklickt oder getroffen.</translation>
    </message>
    <message>
        <source>Mirrors it from left to right about its origin.</source>
        <translation>Spiegelt sie an ihrem Ursprung von links nach rechts.</translation>
    </message>
    <message>
        <source>Mirrors it from top to bottom about its origin.</source>
        <translation>Spiegelt sie an ihrem Ursprung von oben nach unten.</translation>
    </message>
    <message>
        <source>Enlarges its picture and its box about its origin.</source>
        <translation>Vergrößert ihr Bild und ihre Box um ihren Ursprung.</translation>
    </message>
    <message>
        <source>Turns its picture, but not its box, in degrees clockwise.</source>
        <translation>Dreht ihr Bild, aber nicht ihre Box, in Grad im Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>From 0, clear, to 1, solid.</source>
        <translation>Von 0 (transparent) bis 1 (deckend).</translation>
    </message>
    <message>
        <source>Lower layers are drawn first.</source>
        <translation>Niedrigere Ebenen werden zuerst gezeichnet.</translation>
    </message>
    <message>
        <source>Its share of the camera&apos;s movement. 0 pins it to the screen.</source>
        <translation>Ihr Anteil an der Kamerabewegung. 0 heftet sie an den Bildschirm.</translation>
    </message>
    <message>
        <source>Repeats its picture across the screen.</source>
        <translation>Wiederholt ihr Bild über die Breite des Bildschirms.</translation>
    </message>
    <message>
        <source>Repeats its picture down the screen.</source>
        <translation>Wiederholt ihr Bild über die Höhe des Bildschirms.</translation>
    </message>
    <message>
        <source>The font of its text. Without one, the built-in pixel font.</source>
        <translation>Die Schrift ihres Textes. Ohne Angabe die eingebaute Pixelschrift.</translation>
    </message>
    <message>
        <source>The height of its letters in pixels. 0 is the font&apos;s usual size.</source>
        <translation>Die Höhe ihrer Buchstaben in Pixeln. 0 ist die übliche Größe der Schrift.</translation>
    </message>
    <message>
        <source>Ticks for each character of its text to appear. 0 shows all at once.</source>
        <translation>Ticks, bis jedes Zeichen ihres Textes erscheint. 0 zeigt alles sofort.</translation>
    </message>
    <message>
        <source>Something stopped it from falling in the last tick.</source>
        <translation>Etwas hat im letzten Tick ihren Fall gestoppt.</translation>
    </message>
    <message>
        <source>Its name. A spawned player is named after its role.</source>
        <translation>Ihr Name. Eine erzeugte Figur heißt wie ihre Rolle.</translation>
    </message>
    <message>
        <source>Its role, or null.</source>
        <translation>Ihre Rolle, oder null.</translation>
    </message>
    <message>
        <source>The left edge of its box.</source>
        <translation>Die linke Kante ihrer Box.</translation>
    </message>
    <message>
        <source>The right edge of its box.</source>
        <translation>Die rechte Kante ihrer Box.</translation>
    </message>
    <message>
        <source>The top edge of its box.</source>
        <translation>Die obere Kante ihrer Box.</translation>
    </message>
    <message>
        <source>The bottom edge of its box.</source>
        <translation>Die untere Kante ihrer Box.</translation>
    </message>
    <message>
        <source>Text shown in place of a sprite. In a file, each {expression} in it is kept up to date.</source>
        <translation>Text, der statt eines Sprites gezeigt wird. In einer Datei bleibt jeder {Ausdruck} darin aktuell.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>null</source>
        <translation>null</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>a colour such as &quot;#ff8800&quot;</source>
        <translation>eine Farbe wie &quot;#ff8800&quot;</translation>
    </message>
    <message>
        <source>a name in quotes</source>
        <translation>ein Name in Anführungszeichen</translation>
    </message>
    <message>
        <source>[x, y]</source>
        <translation>[x, y]</translation>
    </message>
    <message>
        <source>[width, height]</source>
        <translation>[Breite, Höhe]</translation>
    </message>
    <message>
        <source>[x, y, width, height]</source>
        <translation>[x, y, Breite, Höhe]</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>ein Objekt</translation>
    </message>
    <message>
        <source>an object with the key &apos;%1&apos;</source>
        <translation>ein Objekt mit dem Schlüssel &apos;%1&apos;</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>eine Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>the key &apos;%1&apos; is missing</source>
        <translation>der Schlüssel &apos;%1&apos; fehlt</translation>
    </message>
    <message>
        <source>expected %1</source>
        <translation>erwartet wird %1</translation>
    </message>
    <message>
        <source>A remark for people. It does not change play.</source>
        <translation>Eine Anmerkung für Menschen. Sie ändert nichts am Spiel.</translation>
    </message>
    <message>
        <source>What the editor remembers, such as a diagram&apos;s positions.</source>
        <translation>Was sich der Editor merkt, etwa die Positionen in einem Diagramm.</translation>
    </message>
    <message>
        <source>The actions of each pass.</source>
        <translation>Die Aktionen jedes Durchgangs.</translation>
    </message>
    <message>
        <source>The condition.</source>
        <translation>Die Bedingung.</translation>
    </message>
    <message>
        <source>The actions if it holds.</source>
        <translation>Die Aktionen, wenn sie gilt.</translation>
    </message>
    <message>
        <source>The actions if it does not.</source>
        <translation>Die Aktionen, wenn sie nicht gilt.</translation>
    </message>
    <message>
        <source>The number of passes.</source>
        <translation>Die Anzahl der Durchgänge.</translation>
    </message>
    <message>
        <source>A name for the number of the pass, from 0.</source>
        <translation>Ein Name für die Nummer des Durchgangs, ab 0.</translation>
    </message>
    <message>
        <source>A list. There is one pass for each item that it has at the start.</source>
        <translation>Eine Liste. Es gibt einen Durchgang für jedes Element, das sie zu Beginn hat.</translation>
    </message>
    <message>
        <source>A name for the item.</source>
        <translation>Ein Name für das Element.</translation>
    </message>
    <message>
        <source>There is another pass for as long as this holds.</source>
        <translation>Solange dies gilt, folgt ein weiterer Durchgang.</translation>
    </message>
    <message>
        <source>The cue is taken only if this holds.</source>
        <translation>Der Cue wird nur ausgelöst, wenn dies gilt.</translation>
    </message>
    <message>
        <source>Actions, run between leaving the old states and entering the new.</source>
        <translation>Aktionen zwischen dem Verlassen der alten Zustände und dem Betreten der neuen.</translation>
    </message>
    <message>
        <source>The state to go to, or several in different regions of a parallel state.</source>
        <translation>Der Zielzustand, oder mehrere in verschiedenen Regionen eines parallelen Zustands.</translation>
    </message>
    <message>
        <source>Leaves and enters the cue&apos;s own state even when going to a state inside it.</source>
        <translation>Verlässt und betritt den eigenen Zustand des Cues auch dann, wenn das Ziel darin liegt.</translation>
    </message>
    <message>
        <source>Actions run on entry.</source>
        <translation>Aktionen beim Betreten.</translation>
    </message>
    <message>
        <source>Actions run in each tick while it is active.</source>
        <translation>Aktionen in jedem Tick, solange er aktiv ist.</translation>
    </message>
    <message>
        <source>Actions run on exit.</source>
        <translation>Aktionen beim Verlassen.</translation>
    </message>
    <message>
        <source>Actions run in order while it is active. Only here may an action take time.</source>
        <translation>Aktionen, die der Reihe nach laufen, solange er aktiv ist. Nur hier darf eine Aktion Zeit brauchen.</translation>
    </message>
    <message>
        <source>Its rules. The first that fits is taken, and those of inner states come first.</source>
        <translation>Seine Regeln. Die erste passende gilt, und die der inneren Zustände gehen vor.</translation>
    </message>
    <message>
        <source>The states inside it.</source>
        <translation>Die Zustände darin.</translation>
    </message>
    <message>
        <source>The inner state to start in, if not the first. For a history, where to go the first time.</source>
        <translation>Der innere Anfangszustand, falls nicht der erste. Bei einer Historie das Ziel beim ersten Mal.</translation>
    </message>
    <message>
        <source>All of its inner states are active at once.</source>
        <translation>Alle seine inneren Zustände sind zugleich aktiv.</translation>
    </message>
    <message>
        <source>Any text, unique within its machine.</source>
        <translation>Beliebiger Text, eindeutig in seinem Automaten.</translation>
    </message>
    <message>
        <source>Going here returns to the inner state, or to all the nested states, that its parent was last in.</source>
        <translation>Führt zurück zum inneren Zustand oder zu allen verschachtelten Zuständen, in denen der Elternzustand zuletzt war.</translation>
    </message>
    <message>
        <source>Reaching it makes its parent done.</source>
        <translation>Wird er erreicht, ist sein Elternzustand fertig.</translation>
    </message>
    <message>
        <source>Where the box stands on the screen. It grows upward if it must. By default it lies along the bottom.</source>
        <translation>Wo die Box auf dem Bildschirm steht. Sie wächst bei Bedarf nach oben. Standardmäßig liegt sie am unteren Rand.</translation>
    </message>
    <message>
        <source>Pixels between the box&apos;s edge and its text.</source>
        <translation>Pixel zwischen dem Rand der Box und ihrem Text.</translation>
    </message>
    <message>
        <source>The colour of the text.</source>
        <translation>Die Farbe des Textes.</translation>
    </message>
    <message>
        <source>The colour of the box.</source>
        <translation>Die Farbe der Box.</translation>
    </message>
    <message>
        <source>The colour of its edge.</source>
        <translation>Die Farbe ihres Rahmens.</translation>
    </message>
    <message>
        <source>The colour of the chosen option.</source>
        <translation>Die Farbe der gewählten Option.</translation>
    </message>
    <message>
        <source>A sprite that is cut in thirds both ways and tiled, in place of background and border.</source>
        <translation>Ein Sprite, das in beide Richtungen gedrittelt und gekachelt wird, statt Hintergrund und Rahmen.</translation>
    </message>
    <message>
        <source>Ticks for each character to appear. 0 shows all at once.</source>
        <translation>Ticks, bis jedes Zeichen erscheint. 0 zeigt alles sofort.</translation>
    </message>
    <message>
        <source>The version of the game format.</source>
        <translation>Die Version des Spielformats.</translation>
    </message>
    <message>
        <source>Names the game&apos;s saved data. A new game gets its own.</source>
        <translation>Benennt den Spielstand. Ein neues Spiel bekommt eine eigene.</translation>
    </message>
    <message>
        <source>Shown on the window and the web page.</source>
        <translation>Erscheint am Fenster und auf der Webseite.</translation>
    </message>
    <message>
        <source>The sprite whose first frame is the game&apos;s icon.</source>
        <translation>Das Sprite, dessen erster Frame das Symbol des Spiels ist.</translation>
    </message>
    <message>
        <source>The screen, in pixels.</source>
        <translation>Der Bildschirm, in Pixeln.</translation>
    </message>
    <message>
        <source>Ticks in a second.</source>
        <translation>Ticks pro Sekunde.</translation>
    </message>
    <message>
        <source>The first scene.</source>
        <translation>Die erste Szene.</translation>
    </message>
    <message>
        <source>Names for what can be pressed, each with its keys and gamepad buttons.</source>
        <translation>Namen für das, was sich drücken lässt, jeweils mit Tasten und Gamepad-Knöpfen.</translation>
    </message>
    <message>
        <source>Variables that last for the whole game, with their first values.</source>
        <translation>Variablen für das ganze Spiel, mit ihren Anfangswerten.</translation>
    </message>
    <message>
        <source>Variables that also last between runs, with their first values.</source>
        <translation>Variablen, die auch zwischen Läufen erhalten bleiben, mit ihren Anfangswerten.</translation>
    </message>
    <message>
        <source>How &apos;say&apos; and &apos;choose&apos; look.</source>
        <translation>Wie &apos;say&apos; und &apos;choose&apos; aussehen.</translation>
    </message>
    <message>
        <source>The machine that runs in every scene.</source>
        <translation>Der Automat, der in jeder Szene läuft.</translation>
    </message>
    <message>
        <source>Names that it shares with others, for &apos;hit&apos;, &apos;all&apos; and the like.</source>
        <translation>Namen, die sie mit anderen teilt, für &apos;hit&apos;, &apos;all&apos; und Ähnliches.</translation>
    </message>
    <message>
        <source>Its variables, with their first values.</source>
        <translation>Ihre Variablen, mit ihren Anfangswerten.</translation>
    </message>
    <message>
        <source>Machines that run beside its own.</source>
        <translation>Automaten, die neben ihrem eigenen laufen.</translation>
    </message>
    <message>
        <source>Its own machine.</source>
        <translation>Ihr eigener Automat.</translation>
    </message>
    <message>
        <source>Unique within its scene.</source>
        <translation>Eindeutig in der Szene.</translation>
    </message>
    <message>
        <source>Gives whatever the player does not set itself.</source>
        <translation>Liefert alles, was die Figur nicht selbst festlegt.</translation>
    </message>
    <message>
        <source>It starts in this portal, to walk in.</source>
        <translation>Sie beginnt in diesem Portal, um hereinzukommen.</translation>
    </message>
    <message>
        <source>The doorway.</source>
        <translation>Der Durchgang.</translation>
    </message>
    <message>
        <source>The way out. Whoever walks this way is hidden beyond that edge.</source>
        <translation>Der Weg hinaus. Wer in diese Richtung geht, wird hinter dieser Kante verborgen.</translation>
    </message>
    <message>
        <source>The scene that a player tagged &apos;traveller&apos; takes the game to.</source>
        <translation>Die Szene, in die eine Figur mit dem Tag &apos;traveller&apos; das Spiel führt.</translation>
    </message>
    <message>
        <source>The portal of that scene from which the traveller emerges.</source>
        <translation>Das Portal jener Szene, aus dem die reisende Figur auftritt.</translation>
    </message>
    <message>
        <source>While this is false, the doorway is a wall.</source>
        <translation>Solange dies falsch ist, ist der Durchgang eine Wand.</translation>
    </message>
    <message>
        <source>What &apos;hit&apos;, &apos;part&apos; and &apos;click&apos; call it. Zones may share a name.</source>
        <translation>So heißt sie für &apos;hit&apos;, &apos;part&apos; und &apos;click&apos;. Zonen dürfen denselben Namen haben.</translation>
    </message>
    <message>
        <source>Its area.</source>
        <translation>Ihr Bereich.</translation>
    </message>
    <message>
        <source>The picture behind everything.</source>
        <translation>Das Bild hinter allem.</translation>
    </message>
    <message>
        <source>The colour behind everything. A scene that is open over another is clear without one.</source>
        <translation>Die Farbe hinter allem. Eine Szene, die über einer anderen geöffnet ist, ist ohne sie transparent.</translation>
    </message>
    <message>
        <source>The area that the camera stays within. By default, the larger of the screen and the background.</source>
        <translation>Der Bereich, in dem die Kamera bleibt. Standardmäßig das Größere von Bildschirm und Hintergrund.</translation>
    </message>
    <message>
        <source>Within a layer, players are drawn in the list&apos;s order, or by the bottoms of their boxes.</source>
        <translation>In einer Ebene werden Figuren in der Reihenfolge der Liste gezeichnet oder nach den Unterkanten ihrer Boxen.</translation>
    </message>
    <message>
        <source>Starts with the scene. null stops the music; without the key it plays on.</source>
        <translation>Beginnt mit der Szene. null stoppt die Musik; ohne den Schlüssel spielt sie weiter.</translation>
    </message>
    <message>
        <source>From back to front.</source>
        <translation>Von hinten nach vorn.</translation>
    </message>
    <message>
        <source>Doorways that hide whoever walks through them.</source>
        <translation>Durchgänge, die verbergen, wer hindurchgeht.</translation>
    </message>
    <message>
        <source>Rectangles that stop blocked players.</source>
        <translation>Rechtecke, die blockierbare Figuren stoppen.</translation>
    </message>
    <message>
        <source>Named areas.</source>
        <translation>Benannte Bereiche.</translation>
    </message>
    <message>
        <source>Variables that last as long as the scene, with their first values.</source>
        <translation>Variablen für die Dauer der Szene, mit ihren Anfangswerten.</translation>
    </message>
    <message>
        <source>The director.</source>
        <translation>Die Regie.</translation>
    </message>
    <message>
        <source>Its settings. They join its owner&apos;s variables, and the owner may override them.</source>
        <translation>Seine Einstellungen. Sie kommen zu den Variablen seiner Figur hinzu, die sie überschreiben darf.</translation>
    </message>
    <message>
        <source>Runs beside its owner&apos;s own machine.</source>
        <translation>Läuft neben dem eigenen Automaten seiner Figur.</translation>
    </message>
    <message>
        <source>The frames, in order.</source>
        <translation>Die Frames, der Reihe nach.</translation>
    </message>
    <message>
        <source>How long each frame is shown: one number, or one for each frame.</source>
        <translation>Wie lange jeder Frame gezeigt wird: eine Zahl, oder eine je Frame.</translation>
    </message>
    <message>
        <source>It starts again after its last frame.</source>
        <translation>Sie beginnt nach ihrem letzten Frame von vorn.</translation>
    </message>
    <message>
        <source>The first palette index of the range.</source>
        <translation>Der erste Palettenindex des Bereichs.</translation>
    </message>
    <message>
        <source>The last palette index of the range.</source>
        <translation>Der letzte Palettenindex des Bereichs.</translation>
    </message>
    <message>
        <source>Ticks between steps.</source>
        <translation>Ticks zwischen den Schritten.</translation>
    </message>
    <message>
        <source>Ranges of the palette that rotate, for water, fire and neon.</source>
        <translation>Bereiche der Palette, die rotieren, für Wasser, Feuer und Neon.</translation>
    </message>
    <message>
        <source>Frames of this size fill the sheet in rows. Without it the sheet is one frame.</source>
        <translation>Frames dieser Größe füllen den Bogen zeilenweise. Ohne Angabe ist der Bogen ein einziger Frame.</translation>
    </message>
    <message>
        <source>The point of the frame that stands at the player&apos;s x and y.</source>
        <translation>Der Punkt des Frames, der bei x und y der Figur steht.</translation>
    </message>
    <message>
        <source>The collider, within the frame. By default, all of the frame.</source>
        <translation>Die Kollisionsbox im Frame. Standardmäßig der ganze Frame.</translation>
    </message>
    <message>
        <source>The palette index or colour that is not drawn. By default index 0 of a PCX, or a PNG&apos;s own transparency.</source>
        <translation>Der Palettenindex oder die Farbe, die nicht gezeichnet wird. Standardmäßig Index 0 eines PCX oder die eigene Transparenz eines PNG.</translation>
    </message>
    <message>
        <source>Its animations, by name.</source>
        <translation>Seine Animationen, nach Namen.</translation>
    </message>
    <message>
        <source>The tick in which it happens.</source>
        <translation>Der Tick, in dem es geschieht.</translation>
    </message>
    <message>
        <source>A key or input goes down.</source>
        <translation>Eine Taste oder Eingabe wird gedrückt.</translation>
    </message>
    <message>
        <source>A key or input goes up.</source>
        <translation>Eine Taste oder Eingabe wird losgelassen.</translation>
    </message>
    <message>
        <source>The pointer moves to this pixel of the screen.</source>
        <translation>Der Zeiger bewegt sich zu diesem Pixel des Bildschirms.</translation>
    </message>
    <message>
        <source>A message goes to every machine.</source>
        <translation>Eine Nachricht geht an alle Automaten.</translation>
    </message>
    <message>
        <source>It is checked after this tick.</source>
        <translation>Wird nach diesem Tick geprüft.</translation>
    </message>
    <message>
        <source>What must hold, as the scene&apos;s director would read it.</source>
        <translation>Was gelten muss, aus Sicht der Regie der Szene.</translation>
    </message>
    <message>
        <source>The scene to start in, if not the game&apos;s first.</source>
        <translation>Die Startszene, falls nicht die erste des Spiels.</translation>
    </message>
    <message>
        <source>Decides the random numbers.</source>
        <translation>Bestimmt die Zufallszahlen.</translation>
    </message>
    <message>
        <source>The language to play in, if not the game&apos;s own.</source>
        <translation>Die Sprache, in der gespielt wird, falls nicht die eigene des Spiels.</translation>
    </message>
    <message>
        <source>Starting values of saved variables.</source>
        <translation>Anfangswerte der gespeicherten Variablen.</translation>
    </message>
    <message>
        <source>How long it lasts. By default, until its last input or expectation.</source>
        <translation>Wie lange er dauert. Standardmäßig bis zur letzten Eingabe oder Erwartung.</translation>
    </message>
    <message>
        <source>What is pressed, and when.</source>
        <translation>Was gedrückt wird, und wann.</translation>
    </message>
    <message>
        <source>What &apos;footlight test&apos; checks.</source>
        <translation>Was &apos;footlight test&apos; prüft.</translation>
    </message>
    <message>
        <source>this game has format %1, which needs a newer Footlight; this one reads format %2</source>
        <translation>dieses Spiel hat Format %1 und braucht ein neueres Footlight; dieses hier liest Format %2</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>an empty list</source>
        <translation>eine leere Liste</translation>
    </message>
    <message>
        <source>a list of numbers</source>
        <translation>eine Liste von Zahlen</translation>
    </message>
    <message>
        <source>a list of true or false</source>
        <translation>eine Liste aus true oder false</translation>
    </message>
    <message>
        <source>a player</source>
        <translation>eine Figur</translation>
    </message>
    <message>
        <source>a list of players</source>
        <translation>eine Liste von Figuren</translation>
    </message>
    <message>
        <source>a scene</source>
        <translation>eine Szene</translation>
    </message>
    <message>
        <source>a list of scenes</source>
        <translation>eine Liste von Szenen</translation>
    </message>
    <message>
        <source>a role</source>
        <translation>eine Rolle</translation>
    </message>
    <message>
        <source>a list of roles</source>
        <translation>eine Liste von Rollen</translation>
    </message>
    <message>
        <source>a sprite</source>
        <translation>ein Sprite</translation>
    </message>
    <message>
        <source>a list of sprites</source>
        <translation>eine Liste von Sprites</translation>
    </message>
    <message>
        <source>a sound</source>
        <translation>ein Klang</translation>
    </message>
    <message>
        <source>a list of sounds</source>
        <translation>eine Liste von Klängen</translation>
    </message>
    <message>
        <source>a font</source>
        <translation>eine Schrift</translation>
    </message>
    <message>
        <source>a list of fonts</source>
        <translation>eine Liste von Schriften</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>a list of texts</source>
        <translation>eine Liste von Texten</translation>
    </message>
    <message>
        <source>any value</source>
        <translation>ein beliebiger Wert</translation>
    </message>
    <message>
        <source>a list of nulls</source>
        <translation>eine Liste von null-Werten</translation>
    </message>
    <message>
        <source>expected an empty list such as {&quot;list&quot;: &quot;text&quot;}, or an asset such as {&quot;scene&quot;: &quot;hall&quot;}</source>
        <translation>erwartet wird eine leere Liste wie {&quot;list&quot;: &quot;text&quot;} oder eine Ressource wie {&quot;scene&quot;: &quot;hall&quot;}</translation>
    </message>
    <message>
        <source>an empty list must say what it is for, such as {&quot;list&quot;: &quot;text&quot;}</source>
        <translation>eine leere Liste muss angeben, wofür sie ist, etwa {&quot;list&quot;: &quot;text&quot;}</translation>
    </message>
    <message>
        <source>expected %1, like the list&apos;s first item</source>
        <translation>erwartet wird %1, wie das erste Element der Liste</translation>
    </message>
    <message>
        <source>a list in which each item is %1</source>
        <translation>eine Liste, in der jedes Element %1 ist</translation>
    </message>
    <message>
        <source>is damaged in the package</source>
        <translation>ist im Paket beschädigt</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is locked with a password</source>
        <translation>&apos;%1&apos; ist mit einem Passwort geschützt</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is compressed by a method other than Deflate</source>
        <translation>&apos;%1&apos; ist mit einem anderen Verfahren als Deflate komprimiert</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is larger than the limit of %2 MiB</source>
        <translation>&apos;%1&apos; ist größer als die Grenze von %2 MiB</translation>
    </message>
    <message>
        <source>the files together are larger than the limit of %1 MiB</source>
        <translation>die Dateien sind zusammen größer als die Grenze von %1 MiB</translation>
    </message>
    <message>
        <source>is not a game&apos;s package, or is cut short</source>
        <translation>ist kein Spielpaket oder ist unvollständig</translation>
    </message>
    <message>
        <source>there is not enough memory to pack the files</source>
        <translation>der Speicher reicht nicht, um die Dateien zu packen</translation>
    </message>
    <message>
        <source>the package would be larger than the limit of %1 MiB</source>
        <translation>das Paket wäre größer als die Grenze von %1 MiB</translation>
    </message>
    <message>
        <source>a negative number has no square root</source>
        <translation>eine negative Zahl hat keine Quadratwurzel</translation>
    </message>
    <message>
        <source>there is no whole number to choose from %1 to %2</source>
        <translation>von %1 bis %2 gibt es keine ganze Zahl zur Auswahl</translation>
    </message>
    <message>
        <source>there is no scene here</source>
        <translation>hier ist keine Szene</translation>
    </message>
    <message>
        <source>this list is longer than the limit of %1 items</source>
        <translation>diese Liste überschreitet die Grenze von %1 Elementen</translation>
    </message>
    <message>
        <source>these messages never settle: more than %1 have been sent at once</source>
        <translation>diese Nachrichten nehmen kein Ende: Mehr als %1 wurden auf einmal gesendet</translation>
    </message>
    <message>
        <source>the speed must be more than 0</source>
        <translation>das Tempo muss größer als 0 sein</translation>
    </message>
    <message>
        <source>every option is empty, so nothing could be chosen</source>
        <translation>alle Optionen sind leer, daher ließe sich nichts wählen</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 contacts at once</source>
        <translation>die Grenze von %1 gleichzeitigen Kontakten ist überschritten</translation>
    </message>
    <message>
        <source>the player &apos;%1&apos; has no variable &apos;%2&apos;</source>
        <translation>die Figur &apos;%1&apos; hat keine Variable &apos;%2&apos;</translation>
    </message>
    <message>
        <source>the scene &apos;%1&apos; has no variable &apos;%2&apos;</source>
        <translation>die Szene &apos;%1&apos; hat keine Variable &apos;%2&apos;</translation>
    </message>
    <message>
        <source>division by zero</source>
        <translation>Division durch null</translation>
    </message>
    <message>
        <source>these cues never settle: one event has led to more than %1 of them</source>
        <translation>diese Cues nehmen kein Ende: Ein Ereignis hat mehr als %1 davon ausgelöst</translation>
    </message>
    <message>
        <source>this point is too far away</source>
        <translation>dieser Punkt ist zu weit entfernt</translation>
    </message>
    <message>
        <source>the sprite of &apos;%1&apos; has no animation &apos;%2&apos;</source>
        <translation>das Sprite von &apos;%1&apos; hat keine Animation &apos;%2&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no tile in column %2 of row %3</source>
        <translation>&apos;%1&apos; hat keine Kachel in Spalte %2 von Zeile %3</translation>
    </message>
    <message>
        <source>there is no role here</source>
        <translation>hier ist keine Rolle</translation>
    </message>
    <message>
        <source>there is no player here; ask exists(…) first</source>
        <translation>hier ist keine Figur; frage zuerst exists(…)</translation>
    </message>
    <message>
        <source>the player &apos;%1&apos; has been removed</source>
        <translation>die Figur &apos;%1&apos; wurde entfernt</translation>
    </message>
    <message>
        <source>this player has been removed; ask exists(…) first</source>
        <translation>diese Figur wurde entfernt; frage zuerst exists(…)</translation>
    </message>
    <message>
        <source>the scene &apos;%1&apos; has no portal &apos;%2&apos;</source>
        <translation>die Szene &apos;%1&apos; hat kein Portal &apos;%2&apos;</translation>
    </message>
    <message>
        <source>in tick %1, %2 could not be worked out</source>
        <translation>in Tick %1 ließ sich %2 nicht auswerten</translation>
    </message>
    <message>
        <source>in tick %1, expected %2, but found %3</source>
        <translation>in Tick %1 wurde %2 erwartet, aber %3 gefunden</translation>
    </message>
    <message>
        <source>expected %1 in tick %2, but the run ended in tick %3</source>
        <translation>%1 wurde in Tick %2 erwartet, aber der Lauf endete in Tick %3</translation>
    </message>
    <message>
        <source>this never ends: one tick has passed the limit of %1 loop passes and cues</source>
        <translation>das endet nie: Ein Tick hat die Grenze von %1 Schleifendurchgängen und Cues überschritten</translation>
    </message>
    <message>
        <source>one tick has passed the limit of %1 MiB of texts and lists</source>
        <translation>ein Tick hat die Grenze von %1 MiB an Texten und Listen überschritten</translation>
    </message>
    <message>
        <source>a file that the game needs is damaged</source>
        <translation>eine Datei, die das Spiel braucht, ist beschädigt</translation>
    </message>
    <message>
        <source>scenes are opened without end, or past the limit of %1 at once</source>
        <translation>Szenen werden endlos geöffnet, oder mehr als die Grenze von %1 zugleich</translation>
    </message>
    <message>
        <source>in tick %1</source>
        <translation>in Tick %1</translation>
    </message>
    <message>
        <source>%1, for &apos;%2&apos;</source>
        <translation>%1, für &apos;%2&apos;</translation>
    </message>
    <message>
        <source>%1, in the state &apos;%2&apos;</source>
        <translation>%1, im Zustand &apos;%2&apos;</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>this text is longer than the limit of %1 bytes</source>
        <translation>dieser Text überschreitet die Grenze von %1 Bytes</translation>
    </message>
    <message>
        <source>a list of mixed values cannot hold another; give it a first item to fix its type</source>
        <translation>eine Liste gemischter Werte kann keine weitere enthalten; gib ihr ein erstes Element, das ihren Typ festlegt</translation>
    </message>
    <message>
        <source>there is no item %1 in a list of %2</source>
        <translation>es gibt kein Element %1 in einer Liste der Länge %2</translation>
    </message>
    <message>
        <source>these two players are in different scenes</source>
        <translation>diese beiden Figuren sind in verschiedenen Szenen</translation>
    </message>
    <message>
        <source>this is not a TrueType font, or it is damaged</source>
        <translation>das ist keine TrueType-Schrift, oder sie ist beschädigt</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a colour; write it as [color=#rrggbb]</source>
        <translation>&apos;%1&apos; ist keine Farbe; schreibe sie als [color=#rrggbb]</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a whole number of ticks, as in [pause=30]</source>
        <translation>&apos;%1&apos; ist keine ganze Zahl von Ticks, wie in [pause=30]</translation>
    </message>
    <message>
        <source>a C++ object threw an exception (in tick %1)</source>
        <translation>ein C++-Objekt hat eine Ausnahme geworfen (in Tick %1)</translation>
    </message>
    <message>
        <source>is damaged, and has been set aside as &apos;%1&apos;</source>
        <translation>ist beschädigt und wurde als &apos;%1&apos; beiseitegelegt</translation>
    </message>
    <message>
        <source>there is no display to open a window on; --headless plays without one</source>
        <translation>es gibt keine Anzeige für ein Fenster; --headless spielt ohne</translation>
    </message>
    <message>
        <source>cannot open a window: %1</source>
        <translation>es lässt sich kein Fenster öffnen: %1</translation>
    </message>
    <message>
        <source>%1 (paused)</source>
        <translation>%1 (pausiert)</translation>
    </message>
    <message>
        <source>%1 takes a whole number from %2 to %3</source>
        <translation>%1 erwartet eine ganze Zahl von %2 bis %3</translation>
    </message>
    <message>
        <source>--help lists the options</source>
        <translation>--help listet die Optionen auf</translation>
    </message>
    <message>
        <source>name one game to play: its folder or its package</source>
        <translation>nenne genau ein Spiel: seinen Ordner oder sein Paket</translation>
    </message>
    <message>
        <source>unknown keyboard key or gamepad button &apos;%1&apos;</source>
        <translation>unbekannte Taste &apos;%1&apos;</translation>
    </message>
    <message>
        <source>A silent film of the game as it plays by itself, or of a run that you saved as a take.</source>
        <translation>Ein Stummfilm des Spiels, wie es von selbst läuft, oder eines Laufs, den du als Take gespeichert hast.</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Whether it could stand at a point without being in a wall or a solid player.</source>
        <translation>Ob sie an einem Punkt stehen könnte, ohne in einer Wand oder einer festen Figur zu stecken.</translation>
    </message>
    <message>
        <source>Whether the pointer is on its picture.</source>
        <translation>Ob der Zeiger auf ihrem Bild ist.</translation>
    </message>
    <message>
        <source>Whether its speech bubble is on the screen.</source>
        <translation>Ob ihre Sprechblase zu sehen ist.</translation>
    </message>
    <message>
        <source>Whether its sprite has an animation of this name.</source>
        <translation>Ob ihr Sprite eine Animation dieses Namens hat.</translation>
    </message>
    <message>
        <source>Players that have stayed removed are there again when their scenes are next built.</source>
        <translation>Figuren, die entfernt geblieben sind, sind wieder da, wenn ihre Szenen neu aufgebaut werden.</translation>
    </message>
    <message>
        <source>Shows a dialogue box, or a speech bubble over a player, for a time or else until a key or click.</source>
        <translation>Zeigt eine Dialogbox oder eine Sprechblase über einer Figur, eine Zeit lang oder sonst bis zu einer Taste oder einem Klick.</translation>
    </message>
    <message>
        <source>The ticks that this state has lasted: 1 in its first update.</source>
        <translation>Die Ticks, die dieser Zustand schon dauert: 1 bei seiner ersten Aktualisierung.</translation>
    </message>
    <message>
        <source>As soon as its condition holds. That is tried in each tick, and after every event.</source>
        <translation>Sobald seine Bedingung gilt. Das wird in jedem Tick und nach jedem Ereignis geprüft.</translation>
    </message>
    <message>
        <source>Once, when this state has lasted so long.</source>
        <translation>Einmal, wenn dieser Zustand so lange gedauert hat.</translation>
    </message>
    <message>
        <source>Again and again, with this long between, while this state lasts.</source>
        <translation>Immer wieder, in diesem Abstand, solange dieser Zustand dauert.</translation>
    </message>
    <message>
        <source>a cue without a trigger needs a state to go to, or it would be taken for ever</source>
        <translation>ein Cue ohne Auslöser braucht einen Zielzustand, sonst würde er endlos ausgeführt</translation>
    </message>
    <message>
        <source>cues with neither trigger nor condition lead back to &apos;%1&apos; for ever</source>
        <translation>Cues ohne Auslöser und Bedingung führen endlos zu &apos;%1&apos; zurück</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a role, and no player here has that name; put one on stage, or write nearest(&apos;%1&apos;)</source>
        <translation>&apos;%1&apos; ist eine Rolle, und keine Figur hier heißt so; stell eine auf die Bühne oder schreib nearest(&apos;%1&apos;)</translation>
    </message>
    <message>
        <source>Once removed, it is not there when its scene is built again, as a key that was taken should not be.</source>
        <translation>Einmal entfernt, fehlt sie auch, wenn ihre Szene neu aufgebaut wird, wie ein Schlüssel, der genommen wurde.</translation>
    </message>
    <message>
        <source>The trigger. Without one, the cue is taken as soon as its condition holds.</source>
        <translation>Der Auslöser. Ohne ihn wird der Cue ausgeführt, sobald seine Bedingung gilt.</translation>
    </message>
    <message>
        <source>the walls here make more than the limit of %1 areas to find a way through</source>
        <translation>die Wände hier ergeben für die Wegsuche mehr als die erlaubten %1 Flächen</translation>
    </message>
    <message>
        <source>one tick has passed the limit of %1 players and walls to search among</source>
        <translation>ein Tick hat die Grenze von %1 zu durchsuchenden Figuren und Wänden überschritten</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes time, so it belongs among a state&apos;s steps</source>
        <translation>&apos;%1&apos; braucht Zeit und gehört darum in die Schritte eines Zustands</translation>
    </message>
    <message>
        <source>the file would hold more than the limit of %1 values</source>
        <translation>die Datei hätte mehr als die erlaubten %1 Werte</translation>
    </message>
    <message>
        <source>the file would be nested deeper than the limit of %1 levels</source>
        <translation>die Datei wäre tiefer verschachtelt als die erlaubten %1 Ebenen</translation>
    </message>
    <message>
        <source>the scene would have more than the limit of %1 players</source>
        <translation>die Szene hätte mehr als die erlaubten %1 Figuren</translation>
    </message>
    <message>
        <source>the file would be larger than the limit of %1 MiB</source>
        <translation>die Datei wäre größer als die erlaubten %1 MiB</translation>
    </message>
    <message>
        <source>the game would hold more than the limit of %1 files</source>
        <translation>das Spiel hätte mehr als die erlaubten %1 Dateien</translation>
    </message>
    <message>
        <source>is not valid JSON; mend it first, so that players&apos; saves can follow the new name</source>
        <translation>ist kein gültiges JSON; repariere die Datei zuerst, damit Spielstände dem neuen Namen folgen können</translation>
    </message>
    <message>
        <source>the MP3 is cut short at byte %1</source>
        <translation>die MP3-Datei bricht bei Byte %1 ab</translation>
    </message>
    <message>
        <source>the MP3 is damaged near byte %1</source>
        <translation>die MP3-Datei ist nahe Byte %1 beschädigt</translation>
    </message>
    <message>
        <source>this is not a VOC, WAV, Ogg, Opus, FLAC, MP3 or AIFF sound, or it is damaged</source>
        <translation>das ist kein VOC-, WAV-, Ogg-, Opus-, FLAC-, MP3- oder AIFF-Klang, oder er ist beschädigt</translation>
    </message>
    <message>
        <source>the WAV file&apos;s format is damaged, or is not one that Footlight reads; save it as plain PCM</source>
        <translation>das Format der WAV-Datei ist beschädigt oder wird von Footlight nicht gelesen; speichere sie als einfaches PCM</translation>
    </message>
    <message>
        <source>the Ogg file is damaged near byte %1</source>
        <translation>die Ogg-Datei ist nahe Byte %1 beschädigt</translation>
    </message>
    <message>
        <source>the Ogg file holds no Vorbis, Opus or FLAC sound</source>
        <translation>die Ogg-Datei enthält keinen Vorbis-, Opus- oder FLAC-Klang</translation>
    </message>
    <message>
        <source>the Ogg file is cut short at byte %1</source>
        <translation>die Ogg-Datei bricht bei Byte %1 ab</translation>
    </message>
    <message>
        <source>the Ogg file holds Opus or FLAC, and games play Vorbis; import it to convert it</source>
        <translation>die Ogg-Datei enthält Opus oder FLAC, Spiele spielen aber Vorbis; importiere sie, um sie umzuwandeln</translation>
    </message>
    <message>
        <source>the Ogg file&apos;s Vorbis headers are damaged or cut short</source>
        <translation>die Vorbis-Kopfdaten der Ogg-Datei sind beschädigt oder unvollständig</translation>
    </message>
    <message>
        <source>the Ogg file joins sounds of different rates or channels; import it to convert it</source>
        <translation>die Ogg-Datei verbindet Klänge mit verschiedenen Raten oder Kanälen; importiere sie, um sie umzuwandeln</translation>
    </message>
    <message>
        <source>Add to a list</source>
        <translation>An Liste anhängen</translation>
    </message>
    <message>
        <source>Take out of a list</source>
        <translation>Aus Liste entfernen</translation>
    </message>
    <message>
        <source>Send a message</source>
        <translation>Nachricht senden</translation>
    </message>
    <message>
        <source>Raise a message</source>
        <translation>Nachricht an sich selbst</translation>
    </message>
    <message>
        <source>Spawn a player</source>
        <translation>Figur erzeugen</translation>
    </message>
    <message>
        <source>Remove a player</source>
        <translation>Figur entfernen</translation>
    </message>
    <message>
        <source>Bring to the front</source>
        <translation>Ganz nach vorn</translation>
    </message>
    <message>
        <source>Send to the back</source>
        <translation>Ganz nach hinten</translation>
    </message>
    <message>
        <source>Go behind</source>
        <translation>Stellen hinter</translation>
    </message>
    <message>
        <source>Go in front of</source>
        <translation>Stellen vor</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Beschneiden</translation>
    </message>
    <message>
        <source>Unclip</source>
        <translation>Beschnitt aufheben</translation>
    </message>
    <message>
        <source>Emerge from a portal</source>
        <translation>Aus Portal auftreten</translation>
    </message>
    <message>
        <source>Change a tile</source>
        <translation>Kachel ändern</translation>
    </message>
    <message>
        <source>Play a sound</source>
        <translation>Klang abspielen</translation>
    </message>
    <message>
        <source>Play music</source>
        <translation>Musik abspielen</translation>
    </message>
    <message>
        <source>Go to a scene</source>
        <translation>Zu Szene gehen</translation>
    </message>
    <message>
        <source>Open a scene on top</source>
        <translation>Szene darüber öffnen</translation>
    </message>
    <message>
        <source>Close a scene</source>
        <translation>Szene schließen</translation>
    </message>
    <message>
        <source>Quit the game</source>
        <translation>Spiel beenden</translation>
    </message>
    <message>
        <source>Reset saved data</source>
        <translation>Spielstand zurücksetzen</translation>
    </message>
    <message>
        <source>Bring back removed players</source>
        <translation>Entfernte Figuren zurückholen</translation>
    </message>
    <message>
        <source>Write to the log</source>
        <translation>Ins Protokoll schreiben</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>Change smoothly</source>
        <translation>Sanft ändern</translation>
    </message>
    <message>
        <source>Walk to a point</source>
        <translation>Zu Punkt gehen</translation>
    </message>
    <message>
        <source>Fade the screen</source>
        <translation>Bild ab- oder aufblenden</translation>
    </message>
    <message>
        <source>Say</source>
        <translation>Sagen</translation>
    </message>
    <message>
        <source>Offer a choice</source>
        <translation>Auswahl anbieten</translation>
    </message>
    <message>
        <source>no &apos;%1&apos; has a variable &apos;%2&apos;</source>
        <translation>kein &apos;%1&apos; hat eine Variable &apos;%2&apos;</translation>
    </message>
    <message>
        <source>the role &apos;%1&apos; has no variable &apos;%2&apos;</source>
        <translation>die Rolle &apos;%1&apos; hat keine Variable &apos;%2&apos;</translation>
    </message>
    <message>
        <source>expected %1, but the message &apos;%2&apos; is sent without a value</source>
        <translation>erwartet: %1, aber die Nachricht &apos;%2&apos; wird ohne Wert gesendet</translation>
    </message>
    <message>
        <source>expected %1, but the message &apos;%2&apos; carries %3</source>
        <translation>erwartet: %1, aber der Wert der Nachricht &apos;%2&apos; ist %3</translation>
    </message>
    <message>
        <source>Lasts to the end of its list.</source>
        <translation>Gilt bis zum Ende ihrer Liste.</translation>
    </message>
    <message>
        <source>A player.</source>
        <translation>Eine Figur.</translation>
    </message>
    <message>
        <source>Variable: %1</source>
        <translation>Variable: %1</translation>
    </message>
    <message>
        <source>this variable hides the property &apos;%1&apos;</source>
        <translation>diese Variable verdeckt die Eigenschaft &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Its former name.</source>
        <translation>Der frühere Name.</translation>
    </message>
    <message>
        <source>The name that it was given.</source>
        <translation>Der neue Name.</translation>
    </message>
    <message>
        <source>The language of the game&apos;s own texts, such as en or pt_BR. Whoever prefers it gets no translation.</source>
        <translation>Die Sprache der eigenen Texte des Spiels, etwa en oder pt_BR. Wer sie bevorzugt, bekommt keine Übersetzung.</translation>
    </message>
    <message>
        <source>The renames that players&apos; saves follow, oldest first. The editor adds to it; never shorten it.</source>
        <translation>Die Umbenennungen, denen Spielstände folgen, die älteste zuerst. Der Editor ergänzt die Liste; kürze sie nie.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has a position or a speed that is too large to hold</source>
        <translation>&apos;%1&apos; hat eine zu große Position oder Geschwindigkeit</translation>
    </message>
    <message>
        <source>this makes a number that is too large to hold</source>
        <translation>das ergibt eine zu große Zahl</translation>
    </message>
    <message>
        <source>this snapshot is damaged, or is of another version of the game</source>
        <translation>dieser Schnappschuss ist beschädigt oder stammt aus einer anderen Version des Spiels</translation>
    </message>
    <message>
        <source>the game had stopped at a fault (in tick %1)</source>
        <translation>das Spiel hatte wegen eines Fehlers angehalten (in Tick %1)</translation>
    </message>
    <message>
        <source>this is a WOFF2 font, which games cannot read; use its TrueType or OpenType file</source>
        <translation>das ist eine WOFF2-Schrift, die Spiele nicht lesen können; nimm ihre TrueType- oder OpenType-Datei</translation>
    </message>
    <message>
        <source>the font&apos;s characters are colour pictures, which games cannot draw; use sprites</source>
        <translation>die Zeichen der Schrift sind Farbbilder, die Spiele nicht zeichnen können; nimm Sprites</translation>
    </message>
    <message>
        <source>the font has no Unicode, Symbol or Mac Roman character map, so no text can use it</source>
        <translation>die Schrift hat keine Unicode-, Symbol- oder Mac-Roman-Zeichentabelle, daher kann kein Text sie nutzen</translation>
    </message>
    <message>
        <source>the font&apos;s characters are blank or damaged</source>
        <translation>die Zeichen der Schrift sind leer oder beschädigt</translation>
    </message>
    <message>
        <source>is damaged and cannot be set aside: %1</source>
        <translation>ist beschädigt und kann nicht beiseitegelegt werden: %1</translation>
    </message>
    <message>
        <source>the system gives no folder for saved data</source>
        <translation>das System bietet keinen Ordner für gespeicherte Daten</translation>
    </message>
    <message>
        <source>is in use by another game</source>
        <translation>wird von einem anderen Spiel benutzt</translation>
    </message>
    <message>
        <source>Your progress cannot be saved.
%1</source>
        <translation>Dein Fortschritt kann nicht gespeichert werden.
%1</translation>
    </message>
    <message>
        <source>Your saved progress was damaged, and has been set aside.</source>
        <translation>Dein gespeicherter Fortschritt war beschädigt und wurde beiseitegelegt.</translation>
    </message>
    <message>
        <source>Your progress is saved again.</source>
        <translation>Dein Fortschritt wird wieder gespeichert.</translation>
    </message>
    <message>
        <source>%1 (not saved)</source>
        <translation>%1 (nicht gespeichert)</translation>
    </message>
    <message>
        <source>%1 takes a folder</source>
        <translation>%1 braucht einen Ordner</translation>
    </message>
    <message>
        <source>the game&apos;s progress has not been saved</source>
        <translation>der Spielfortschritt wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>This game needs the file &apos;%1&apos; beside its program.
Unpack the whole folder, and start the game from there.</source>
        <translation>Dieses Spiel braucht die Datei &apos;%1&apos; neben seinem Programm.
Entpacke den ganzen Ordner und starte das Spiel von dort.</translation>
    </message>
    <message>
        <source>that would take %1x%2 tiles, and the limit for one layer is %3</source>
        <translation>das bräuchte %1x%2 Kacheln, und für eine Ebene sind %3 erlaubt</translation>
    </message>
    <message>
        <source>A blocked player begins to have no room for its box. &apos;other&apos; is the solid that presses it, if any.</source>
        <translation>Eine blockierbare Figur hat keinen Platz mehr für ihre Box. &apos;other&apos; ist die feste Figur, die sie drückt, falls es eine gibt.</translation>
    </message>
    <message>
        <source>these translations would break the game, so none was taken in</source>
        <translation>diese Übersetzungen würden das Spiel beschädigen, daher wurde keine übernommen</translation>
    </message>
    <message>
        <source>the goal was not reached</source>
        <translation>das Ziel wurde nicht erreicht</translation>
    </message>
    <message>
        <source>the sheet has no room for 42 more tiles</source>
        <translation>der Bogen hat keinen Platz für 42 weitere Kacheln</translation>
    </message>
    <message>
        <source>16 tiles that join by corners</source>
        <translation>16 Kacheln, über Ecken verbunden</translation>
    </message>
    <message>
        <source>16 tiles that join by edges, strips at the left</source>
        <translation>16 Kacheln, über Kanten verbunden, Streifen links</translation>
    </message>
    <message>
        <source>16 tiles that join by edges, strips at the right</source>
        <translation>16 Kacheln, über Kanten verbunden, Streifen rechts</translation>
    </message>
    <message>
        <source>47 tiles, 12 by 4</source>
        <translation>47 Kacheln, 12 mal 4</translation>
    </message>
    <message>
        <source>47 tiles, 7 by 7</source>
        <translation>47 Kacheln, 7 mal 7</translation>
    </message>
    <message>
        <source>47 tiles in a run, the inside first</source>
        <translation>47 Kacheln in Folge, das Innere zuerst</translation>
    </message>
    <message>
        <source>16 tiles that join by corners, as their pixels show</source>
        <translation>16 Kacheln, über Ecken verbunden, laut ihren Pixeln</translation>
    </message>
    <message>
        <source>16 tiles that join by edges, as their pixels show</source>
        <translation>16 Kacheln, über Kanten verbunden, laut ihren Pixeln</translation>
    </message>
    <message>
        <source>47 tiles, as their pixels show</source>
        <translation>47 Kacheln, laut ihren Pixeln</translation>
    </message>
    <message>
        <source>--target gif and video need either --take or --seconds, and no other target has them</source>
        <translation>--target gif und video brauchen entweder --take oder --seconds, und kein anderes Ziel hat sie</translation>
    </message>
    <message>
        <source>making a video needs the program ffmpeg, which is not on the PATH</source>
        <translation>für ein Video wird das Programm ffmpeg gebraucht, das nicht im PATH ist</translation>
    </message>
    <message>
        <source>ffmpeg could not make the video: %1</source>
        <translation>ffmpeg konnte das Video nicht erstellen: %1</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Video</translation>
    </message>
    <message>
        <source>A film with sound, of the game as it plays by itself or of a take, as MP4 or WebM. It needs the program ffmpeg.</source>
        <translation>Ein Film mit Ton, vom Spiel, wie es von selbst läuft, oder von einem Take, als MP4 oder WebM. Braucht das Programm ffmpeg.</translation>
    </message>
    <message>
        <source>frame %1 of the PNG lies outside it</source>
        <translation>Frame %1 des PNG liegt außerhalb davon</translation>
    </message>
    <message>
        <source>this is not a PCX, DCX, PNG, GIF, BMP, JPEG, WebP, OpenRaster or Aseprite picture</source>
        <translation>das ist kein PCX-, DCX-, PNG-, GIF-, BMP-, JPEG-, WebP-, OpenRaster- oder Aseprite-Bild</translation>
    </message>
    <message>
        <source>a picture can be written without loss only as .png, .pcx, .gif, .bmp, .webp, .apng, .ora or .aseprite</source>
        <translation>ein Bild lässt sich nur als .png, .pcx, .gif, .bmp, .webp, .apng, .ora oder .aseprite verlustfrei schreiben</translation>
    </message>
    <message>
        <source>line %1 is not valid XML</source>
        <translation>Zeile %1 ist kein gültiges XML</translation>
    </message>
    <message>
        <source>this is version %1 of BMFont&apos;s binary form, and only version 3 can be read</source>
        <translation>das ist Version %1 des Binärformats von BMFont, lesbar ist nur Version 3</translation>
    </message>
    <message>
        <source>the font is cut short</source>
        <translation>die Schrift ist unvollständig</translation>
    </message>
    <message>
        <source>this is not a font of BMFont&apos;s, or it has no characters</source>
        <translation>das ist keine BMFont-Schrift, oder sie hat keine Zeichen</translation>
    </message>
    <message>
        <source>character %1 is on page %2, which the font does not list</source>
        <translation>Zeichen %1 liegt auf Seite %2, die die Schrift nicht aufführt</translation>
    </message>
    <message>
        <source>its letters are larger than the limit of %1 pixels</source>
        <translation>ihre Buchstaben sind größer als die erlaubten %1 Pixel</translation>
    </message>
    <message>
        <source>character %1 lies outside its page, &apos;%2&apos;</source>
        <translation>Zeichen %1 liegt außerhalb seiner Seite &apos;%2&apos;</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 cells</source>
        <translation>sie hat mehr als die erlaubten %1 Zellen</translation>
    </message>
    <message>
        <source>a quotation mark in row %1 is never closed</source>
        <translation>ein Anführungszeichen in Zeile %1 wird nie geschlossen</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>Lead</translation>
    </message>
    <message>
        <source>Pulse</source>
        <translation>Puls</translation>
    </message>
    <message>
        <source>Flute</source>
        <translation>Flöte</translation>
    </message>
    <message>
        <source>Brass</source>
        <translation>Bläser</translation>
    </message>
    <message>
        <source>Strings</source>
        <translation>Streicher</translation>
    </message>
    <message>
        <source>Organ</source>
        <translation>Orgel</translation>
    </message>
    <message>
        <source>Piano</source>
        <translation>Klavier</translation>
    </message>
    <message>
        <source>Pluck</source>
        <translation>Gezupft</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Glocke</translation>
    </message>
    <message>
        <source>Bass</source>
        <translation>Bass</translation>
    </message>
    <message>
        <source>Growling bass</source>
        <translation>Knurrbass</translation>
    </message>
    <message>
        <source>track %1 of the MIDI file is damaged</source>
        <translation>Spur %1 der MIDI-Datei ist beschädigt</translation>
    </message>
    <message>
        <source>track %1 of the MIDI file is cut short</source>
        <translation>Spur %1 der MIDI-Datei ist unvollständig</translation>
    </message>
    <message>
        <source>the MIDI file has more than the limit of %1 events</source>
        <translation>die MIDI-Datei hat mehr als die erlaubten %1 Ereignisse</translation>
    </message>
    <message>
        <source>the MIDI file&apos;s header is damaged</source>
        <translation>der Kopf der MIDI-Datei ist beschädigt</translation>
    </message>
    <message>
        <source>the MIDI file has no notes</source>
        <translation>die MIDI-Datei hat keine Noten</translation>
    </message>
    <message>
        <source>the tune has more than the limit of %1 notes and markers</source>
        <translation>die Melodie hat mehr als die erlaubten %1 Noten und Marker</translation>
    </message>
    <message>
        <source>the MIDI file is longer than the limit of %1 bars</source>
        <translation>die MIDI-Datei ist länger als die erlaubten %1 Takte</translation>
    </message>
    <message>
        <source>the OpenRaster file is damaged: %1</source>
        <translation>die OpenRaster-Datei ist beschädigt: %1</translation>
    </message>
    <message>
        <source>it describes no image</source>
        <translation>sie beschreibt kein Bild</translation>
    </message>
    <message>
        <source>its list of layers cannot be read</source>
        <translation>ihre Ebenenliste ist nicht lesbar</translation>
    </message>
    <message>
        <source>it lacks %1</source>
        <translation>ihr fehlt %1</translation>
    </message>
    <message>
        <source>groups cannot lie more than %1 deep</source>
        <translation>Gruppen lassen sich höchstens %1 tief verschachteln</translation>
    </message>
    <message>
        <source>the layer &apos;%1&apos; blends by %2, which cannot be done here; merge it first</source>
        <translation>die Ebene &apos;%1&apos; mischt mit %2, was hier nicht geht; vereine sie zuerst</translation>
    </message>
    <message>
        <source>expected a colour as aarrggbb</source>
        <translation>erwartet wird eine Farbe als aarrggbb</translation>
    </message>
    <message>
        <source>a palette can be written as .gpl, .pal, .act, .ase, .aco, .txt or .hex</source>
        <translation>eine Palette lässt sich als .gpl, .pal, .act, .ase, .aco, .txt oder .hex schreiben</translation>
    </message>
    <message>
        <source>line %1 is not as a PO file&apos;s should be</source>
        <translation>Zeile %1 passt nicht in eine PO-Datei</translation>
    </message>
    <message>
        <source>colour %1 is of a kind that only Adobe&apos;s programs know; convert it to RGB there</source>
        <translation>Farbe %1 ist von einer Art, die nur Adobes Programme kennen; wandle sie dort in RGB um</translation>
    </message>
    <message>
        <source>this is not a file of Photoshop&apos;s colour swatches</source>
        <translation>das ist keine Datei mit Photoshop-Farbfeldern</translation>
    </message>
    <message>
        <source>this is not text in UTF-8; save it again, and choose UTF-8 as its encoding</source>
        <translation>das ist kein Text in UTF-8; speichere ihn erneut mit der Kodierung UTF-8</translation>
    </message>
    <message>
        <source>this is not a Targa picture in grey or full colour</source>
        <translation>das ist kein Targa-Bild in Graustufen oder Echtfarben</translation>
    </message>
    <message>
        <source>the picture is cut short</source>
        <translation>das Bild ist unvollständig</translation>
    </message>
    <message>
        <source>its tiles are damaged, or are more or fewer than its size says</source>
        <translation>ihre Kacheln sind beschädigt oder mehr oder weniger, als ihre Größe angibt</translation>
    </message>
    <message>
        <source>its tiles are compressed with &apos;%1&apos;, and only zlib, gzip and zstd can be read</source>
        <translation>ihre Kacheln sind mit &apos;%1&apos; komprimiert, lesbar sind nur zlib, gzip und zstd</translation>
    </message>
    <message>
        <source>its Base64 is damaged</source>
        <translation>ihr Base64 ist beschädigt</translation>
    </message>
    <message>
        <source>its tiles are encoded as &apos;%1&apos;, and only CSV and Base64 can be read</source>
        <translation>ihre Kacheln sind als &apos;%1&apos; kodiert, lesbar sind nur CSV und Base64</translation>
    </message>
    <message>
        <source>this is neither XML nor JSON</source>
        <translation>das ist weder XML noch JSON</translation>
    </message>
    <message>
        <source>this is not MOD, XM, S3M or IT music, or it is damaged</source>
        <translation>das ist keine MOD-, XM-, S3M- oder IT-Musik, oder sie ist beschädigt</translation>
    </message>
    <message>
        <source>Ogg Vorbis cannot hold a sound of %1 samples a second</source>
        <translation>Ogg Vorbis kann keinen Klang mit %1 Samples pro Sekunde speichern</translation>
    </message>
    <message>
        <source>a WebP is at most %1 pixels a side; use PNG</source>
        <translation>ein WebP hat höchstens %1 Pixel je Seite; nimm PNG</translation>
    </message>
    <message>
        <source>the WebP cannot be made</source>
        <translation>das WebP lässt sich nicht erstellen</translation>
    </message>
    <message>
        <source>save the font&apos;s pages as PNG or Targa</source>
        <translation>speichere die Seiten der Schrift als PNG oder Targa</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 pages</source>
        <translation>sie hat mehr als die erlaubten %1 Seiten</translation>
    </message>
    <message>
        <source>its page &apos;%1&apos; must be in the same folder</source>
        <translation>ihre Seite &apos;%1&apos; muss im selben Ordner liegen</translation>
    </message>
    <message>
        <source>its page &apos;%1&apos; cannot be read</source>
        <translation>ihre Seite &apos;%1&apos; ist nicht lesbar</translation>
    </message>
    <message>
        <source>its pages have more than the limit of %1 pixels</source>
        <translation>ihre Seiten haben mehr als die erlaubten %1 Pixel</translation>
    </message>
    <message>
        <source>Entities that show LDtk&apos;s own icons become plain shapes</source>
        <translation>Entitäten mit LDtks eigenen Symbolen werden zu einfachen Formen</translation>
    </message>
    <message>
        <source>The pictures of entities are not cropped, and are sliced in thirds</source>
        <translation>Die Bilder von Entitäten werden nicht zugeschnitten und in Drittel geteilt</translation>
    </message>
    <message>
        <source>each level must have an id of its own, and a name</source>
        <translation>jedes Level braucht eine eigene ID und einen Namen</translation>
    </message>
    <message>
        <source>The custom data of tiles is left out</source>
        <translation>Eigene Daten von Kacheln entfallen</translation>
    </message>
    <message>
        <source>its level &apos;%1&apos; has no list of layers</source>
        <translation>das Level &apos;%1&apos; hat keine Ebenenliste</translation>
    </message>
    <message>
        <source>Neighbours that share no side get no portal</source>
        <translation>Nachbarn ohne gemeinsame Seite bekommen kein Portal</translation>
    </message>
    <message>
        <source>Layers have one parallax, which is the horizontal one</source>
        <translation>Ebenen haben nur eine Parallaxe, die waagerechte</translation>
    </message>
    <message>
        <source>Layers are not scaled by their parallax</source>
        <translation>Ebenen werden nicht mit ihrer Parallaxe skaliert</translation>
    </message>
    <message>
        <source>Auto-layers bring their tiles, but their rules stay in LDtk</source>
        <translation>Auto-Ebenen bringen ihre Kacheln mit, ihre Regeln bleiben in LDtk</translation>
    </message>
    <message>
        <source>Layers whose tile set has no file are left out</source>
        <translation>Ebenen, deren Kachelsatz keine Datei hat, entfallen</translation>
    </message>
    <message>
        <source>Tiles that no tile set has are left out</source>
        <translation>Kacheln, die in keinem Kachelsatz sind, entfallen</translation>
    </message>
    <message>
        <source>its layer &apos;%1&apos; has more or fewer values than its size says</source>
        <translation>die Ebene &apos;%1&apos; hat mehr oder weniger Werte, als ihre Größe angibt</translation>
    </message>
    <message>
        <source>its file &apos;%1&apos; cannot be used</source>
        <translation>ihre Datei &apos;%1&apos; ist nicht verwendbar</translation>
    </message>
    <message>
        <source>its &apos;%1&apos; must be a number from %2 to %3</source>
        <translation>&apos;%1&apos; muss eine Zahl von %2 bis %3 sein</translation>
    </message>
    <message>
        <source>a picture within it cannot be read</source>
        <translation>ein Bild darin ist nicht lesbar</translation>
    </message>
    <message>
        <source>its tile set &apos;%1&apos; cannot be used</source>
        <translation>ihr Kachelsatz &apos;%1&apos; ist nicht verwendbar</translation>
    </message>
    <message>
        <source>it uses a part of &apos;%1&apos; that lies outside the picture</source>
        <translation>sie verwendet einen Teil von &apos;%1&apos;, der außerhalb des Bildes liegt</translation>
    </message>
    <message>
        <source>its layers have more than the limit of %1 cells</source>
        <translation>ihre Ebenen haben mehr als die erlaubten %1 Zellen</translation>
    </message>
    <message>
        <source>its pictures and sprites have more than the limit of %1 pixels</source>
        <translation>ihre Bilder und Sprites haben mehr als die erlaubten %1 Pixel</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 layers and objects</source>
        <translation>sie hat mehr als die erlaubten %1 Ebenen und Objekte</translation>
    </message>
    <message>
        <source>it has no levels</source>
        <translation>sie hat keine Level</translation>
    </message>
    <message>
        <source>this is only a part of a map; import the .tmx, .tmj or .ldtk file that uses it</source>
        <translation>das ist nur ein Teil einer Karte; importiere die .tmx-, .tmj- oder .ldtk-Datei, die ihn verwendet</translation>
    </message>
    <message>
        <source>this is neither a map of Tiled nor a project of LDtk</source>
        <translation>das ist weder eine Tiled-Karte noch ein LDtk-Projekt</translation>
    </message>
    <message>
        <source>The same values or pictures have been changed both here and in the map, whose own will replace yours</source>
        <translation>Dieselben Werte oder Bilder wurden hier und in der Karte geändert; die der Karte ersetzen deine</translation>
    </message>
    <message>
        <source>These are gone from the map, and so are removed</source>
        <translation>Diese fehlen nun in der Karte und werden entfernt</translation>
    </message>
    <message>
        <source>These are gone from the map, but stay since they were changed here</source>
        <translation>Diese fehlen nun in der Karte, bleiben aber, da sie hier geändert wurden</translation>
    </message>
    <message>
        <source>%1: %2 and %3 more.</source>
        <translation>%1: %2 und %3 weitere.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>These levels are added</source>
        <translation>Diese Level kommen hinzu</translation>
    </message>
    <message>
        <source>These levels are gone from the project, but their scenes stay</source>
        <translation>Diese Level fehlen nun im Projekt, ihre Szenen bleiben aber</translation>
    </message>
    <message>
        <source>The frames of these sprites have new numbers, so refresh other maps and check what else uses them</source>
        <translation>Die Frames dieser Sprites haben neue Nummern; aktualisiere andere Karten und prüfe, was sie sonst verwendet</translation>
    </message>
    <message>
        <source>it lies outside the map&apos;s project, which is the folder %1; move it there, or save a Tiled project in a folder that holds both</source>
        <translation>sie liegt außerhalb des Projekts der Karte, dem Ordner %1; verschiebe sie dorthin oder speichere ein Tiled-Projekt in einem Ordner, der beide enthält</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>diese Datei gibt es nicht</translation>
    </message>
    <message>
        <source>Properties of another type than their role&apos;s variables get other names</source>
        <translation>Eigenschaften mit anderem Typ als die Variablen ihrer Rolle bekommen andere Namen</translation>
    </message>
    <message>
        <source>something in it lies more than %1 pixels from its corner</source>
        <translation>etwas darin liegt mehr als %1 Pixel von ihrer Ecke entfernt</translation>
    </message>
    <message>
        <source>Properties that no variable can hold are left out</source>
        <translation>Eigenschaften, die in keine Variable passen, entfallen</translation>
    </message>
    <message>
        <source>Properties get names that cues can use</source>
        <translation>Eigenschaften bekommen Namen, die Cues verwenden können</translation>
    </message>
    <message>
        <source>Empty layers are left out</source>
        <translation>Leere Ebenen entfallen</translation>
    </message>
    <message>
        <source>a layer has more than the limit of %1 tiles</source>
        <translation>eine Ebene hat mehr als die erlaubten %1 Kacheln</translation>
    </message>
    <message>
        <source>the tiles of a layer are too large for its grid, or too far apart</source>
        <translation>die Kacheln einer Ebene sind zu groß für ihr Raster oder zu weit auseinander</translation>
    </message>
    <message>
        <source>its layer &apos;%1&apos; cannot be read</source>
        <translation>ihre Ebene &apos;%1&apos; ist nicht lesbar</translation>
    </message>
    <message>
        <source>Tiles that are not square cannot be turned</source>
        <translation>Nicht quadratische Kacheln lassen sich nicht drehen</translation>
    </message>
    <message>
        <source>Tiles keep their own size, and do not take the grid&apos;s</source>
        <translation>Kacheln behalten ihre Größe und nehmen nicht die des Rasters an</translation>
    </message>
    <message>
        <source>The properties of object layers are left out</source>
        <translation>Die Eigenschaften von Objektebenen entfallen</translation>
    </message>
    <message>
        <source>its file &apos;%1&apos; is not a template</source>
        <translation>ihre Datei &apos;%1&apos; ist keine Vorlage</translation>
    </message>
    <message>
        <source>Objects whose tiles no tile set has are left without a picture</source>
        <translation>Objekte, deren Kacheln in keinem Kachelsatz sind, bleiben ohne Bild</translation>
    </message>
    <message>
        <source>Objects cannot be flipped along their diagonal</source>
        <translation>Objekte lassen sich nicht diagonal spiegeln</translation>
    </message>
    <message>
        <source>Texts are in the built-in font, plain, and at the top of their boxes</source>
        <translation>Texte stehen schlicht in der eingebauten Schrift, oben in ihren Boxen</translation>
    </message>
    <message>
        <source>Polygons and lines become a &apos;path&apos;, and neither stop nor touch anyone</source>
        <translation>Polygone und Linien werden zu einem &apos;path&apos; und halten niemanden auf und berühren niemanden</translation>
    </message>
    <message>
        <source>Turned areas become the upright box around them</source>
        <translation>Gedrehte Bereiche werden zur aufrechten Box um sie herum</translation>
    </message>
    <message>
        <source>Classes lack their defaults, since this file is not in the project</source>
        <translation>Klassen fehlen ihre Standardwerte, da diese Datei nicht im Projekt ist</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 values</source>
        <translation>sie hat mehr als die erlaubten %1 Werte</translation>
    </message>
    <message>
        <source>Parallax counts from the scene&apos;s top left, and not from the map&apos;s own origin</source>
        <translation>Die Parallaxe zählt von oben links in der Szene, nicht vom Ursprung der Karte</translation>
    </message>
    <message>
        <source>its file &apos;%1&apos; is not a tile set</source>
        <translation>ihre Datei &apos;%1&apos; ist kein Kachelsatz</translation>
    </message>
    <message>
        <source>The blend modes of layers are left out</source>
        <translation>Die Mischmodi von Ebenen entfallen</translation>
    </message>
    <message>
        <source>The properties of groups are left out</source>
        <translation>Die Eigenschaften von Gruppen entfallen</translation>
    </message>
    <message>
        <source>Layers of unknown kinds are left out</source>
        <translation>Ebenen unbekannter Art entfallen</translation>
    </message>
    <message>
        <source>Image layers that name no file are left out</source>
        <translation>Bildebenen ohne Datei entfallen</translation>
    </message>
    <message>
        <source>this map is %1, and only orthogonal maps can be imported</source>
        <translation>diese Karte ist %1, und nur orthogonale Karten lassen sich importieren</translation>
    </message>
    <message>
        <source>Terrains that may flip only one way do not flip</source>
        <translation>Terrains, die nur in eine Richtung spiegeln dürfen, spiegeln nicht</translation>
    </message>
    <message>
        <source>Terrain sets that are empty, too large, or share tiles with another of their kind are left out</source>
        <translation>Terrainsätze, die leer oder zu groß sind oder Kacheln mit einem gleichartigen teilen, entfallen</translation>
    </message>
    <message>
        <source>The probabilities of terrains are left out, but not those of their tiles</source>
        <translation>Die Wahrscheinlichkeiten von Terrains entfallen, die ihrer Kacheln nicht</translation>
    </message>
    <message>
        <source>Wang sets from before Tiled 1.5 are left out until they are saved again</source>
        <translation>Wang-Sätze von vor Tiled 1.5 entfallen, bis sie neu gespeichert werden</translation>
    </message>
    <message>
        <source>The properties of tile sets are left out</source>
        <translation>Die Eigenschaften von Kachelsätzen entfallen</translation>
    </message>
    <message>
        <source>What is said of tiles past the end of their picture, or past the limit, is left out</source>
        <translation>Angaben zu Kacheln jenseits des Bildendes oder der Obergrenze entfallen</translation>
    </message>
    <message>
        <source>Tiles in layers keep only properties that are true or false, as tags</source>
        <translation>Kacheln in Ebenen behalten nur Eigenschaften, die true oder false sind, als Tags</translation>
    </message>
    <message>
        <source>Collision shapes that are neither one box nor one slope become the box around them</source>
        <translation>Kollisionsformen, die weder eine Box noch eine Schräge sind, werden zur Box um sie herum</translation>
    </message>
    <message>
        <source>Animations whose tiles are missing, or differ in size, are left out</source>
        <translation>Animationen, deren Kacheln fehlen oder verschieden groß sind, entfallen</translation>
    </message>
    <message>
        <source>Tiles past the limit on described tiles are solid</source>
        <translation>Kacheln jenseits der Obergrenze für beschriebene Kacheln sind fest</translation>
    </message>
    <message>
        <source>this is not a picture, palette, sound, font or map of a kind that Footlight reads</source>
        <translation>das ist kein Bild, keine Palette, kein Klang, keine Schrift und keine Karte, die Footlight lesen kann</translation>
    </message>
    <message>
        <source>the folder holds no picture, palette, sound, font or map</source>
        <translation>der Ordner enthält kein Bild, keine Palette, keinen Klang, keine Schrift und keine Karte</translation>
    </message>
    <message>
        <source>the palette has no room for the colours that these layers make; convert to full colour first</source>
        <translation>die Palette hat keinen Platz für die Farben, die diese Ebenen ergeben; wandle erst in Echtfarben um</translation>
    </message>
    <message>
        <source>a picture needs at least one layer</source>
        <translation>ein Bild braucht mindestens eine Ebene</translation>
    </message>
    <message>
        <source>only layers that lie next to each other in one group can be merged</source>
        <translation>nur benachbarte Ebenen einer Gruppe lassen sich vereinen</translation>
    </message>
    <message>
        <source>hidden layers and references are not merged</source>
        <translation>ausgeblendete Ebenen und Referenzen werden nicht vereint</translation>
    </message>
    <message>
        <source>there is no room there for all of those cels</source>
        <translation>dort ist nicht für alle diese Cels Platz</translation>
    </message>
    <message>
        <source>the layer is locked</source>
        <translation>die Ebene ist gesperrt</translation>
    </message>
    <message>
        <source>cels of &apos;%1&apos; cannot go into &apos;%2&apos;, which is of another kind</source>
        <translation>Cels von &apos;%1&apos; können nicht in &apos;%2&apos;, da sie von anderer Art ist</translation>
    </message>
    <message>
        <source>some of its pixels cannot be unpacked</source>
        <translation>einige Pixel lassen sich nicht entpacken</translation>
    </message>
    <message>
        <source>%1 frames of %2x%3 are too many; the limit is %4 pixels in all</source>
        <translation>%1 Frames zu %2x%3 sind zu viele; erlaubt sind insgesamt %4 Pixel</translation>
    </message>
    <message>
        <source>this is not an Aseprite file</source>
        <translation>das ist keine Aseprite-Datei</translation>
    </message>
    <message>
        <source>some frames have a palette of their own; convert to full colour first</source>
        <translation>einige Frames haben eine eigene Palette; wandle erst in Echtfarben um</translation>
    </message>
    <message>
        <source>%1 layers in %2 frames are too many</source>
        <translation>%1 Ebenen in %2 Frames sind zu viele</translation>
    </message>
    <message>
        <source>a cel of &apos;%1&apos; lies too far outside the picture</source>
        <translation>ein Cel von &apos;%1&apos; liegt zu weit außerhalb des Bildes</translation>
    </message>
    <message>
        <source>it has more than 256 colours; reduce them first</source>
        <translation>es hat mehr als 256 Farben; reduziere sie zuerst</translation>
    </message>
    <message>
        <source>together they need %1 colours, and a palette holds 256</source>
        <translation>zusammen brauchen sie %1 Farben, und eine Palette fasst 256</translation>
    </message>
    <message>
        <source>&apos;%1&apos; shares this palette</source>
        <translation>&apos;%1&apos; teilt diese Palette</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot share this palette</source>
        <translation>&apos;%1&apos; kann diese Palette nicht teilen</translation>
    </message>
    <message>
        <source>the layers in %1 cannot be used</source>
        <translation>die Ebenen in %1 sind nicht verwendbar</translation>
    </message>
    <message>
        <source>Spray</source>
        <translation>Sprühdose</translation>
    </message>
    <message>
        <source>It goes on for as long as the button is down.</source>
        <translation>Sprüht, solange die Taste gedrückt ist.</translation>
    </message>
    <message>
        <source>Drag across an area to shade it from the first colour to the second, or through the selected colours.</source>
        <translation>Ziehe über eine Fläche, um sie von der ersten zur zweiten Farbe oder durch die gewählten Farben zu schattieren.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Drag a point to where this frame holds things, such as a hand.</source>
        <translation>Ziehe einen Punkt dorthin, wo dieser Frame etwas hält, etwa an eine Hand.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Drag the selected cels, or the selection. Ctrl takes the layer under the pointer.</source>
        <translation>Ziehe die gewählten Cels oder die Auswahl. Strg nimmt die Ebene unter dem Zeiger.</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Kurve</translation>
    </message>
    <message>
        <source>Drag from end to end, then click twice to bend it.</source>
        <translation>Ziehe von Ende zu Ende und klicke dann zweimal, um sie zu biegen.</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polygon</translation>
    </message>
    <message>
        <source>Click each corner. Click the first or the last again, or press Enter, to end.</source>
        <translation>Klicke jede Ecke an. Zum Beenden klicke die erste oder letzte erneut an oder drücke Enter.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Type in the bar above, then click where the text is to stand.</source>
        <translation>Tippe in die Leiste oben und klicke dann, wo der Text stehen soll.</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Hand</translation>
    </message>
    <message>
        <source>Drag to look around.</source>
        <translation>Ziehe, um dich umzusehen.</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Click to zoom in. The right button zooms out.</source>
        <translation>Ein Klick vergrößert. Die rechte Taste verkleinert.</translation>
    </message>
    <message>
        <source>the game has ended; step back to change a value</source>
        <translation>das Spiel ist zu Ende; geh zurück, um einen Wert zu ändern</translation>
    </message>
    <message>
        <source>that player has left the stage</source>
        <translation>diese Figur hat die Bühne verlassen</translation>
    </message>
    <message>
        <source>the take expects nothing, so there is no goal to mend it for</source>
        <translation>der Take erwartet nichts, also gibt es kein Ziel für die Reparatur</translation>
    </message>
    <message>
        <source>no way to what &apos;%1&apos; expects was found, so it stays as it is</source>
        <translation>kein Weg zu dem gefunden, was &apos;%1&apos; erwartet; der Take bleibt, wie er ist</translation>
    </message>
    <message>
        <source>Paused at a call of &apos;%1&apos;</source>
        <translation>Beim Aufruf von &apos;%1&apos; angehalten</translation>
    </message>
    <message>
        <source>this table has more than the limit of %1 columns</source>
        <translation>diese Tabelle hat mehr als die erlaubten %1 Spalten</translation>
    </message>
    <message>
        <source>this table has more than the limit of %1 cells</source>
        <translation>diese Tabelle hat mehr als die erlaubten %1 Zellen</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>sie ist leer</translation>
    </message>
    <message>
        <source>no row has the headings: &apos;text&apos; over the game&apos;s own words, and a code such as &apos;de&apos; over each language</source>
        <translation>keine Zeile hat die Überschriften: &apos;text&apos; über den Texten des Spiels und ein Kürzel wie &apos;de&apos; über jeder Sprache</translation>
    </message>
    <message>
        <source>two columns are headed &apos;%1&apos;</source>
        <translation>zwei Spalten heißen &apos;%1&apos;</translation>
    </message>
    <message>
        <source>no column is headed &apos;%1&apos;</source>
        <translation>keine Spalte heißt &apos;%1&apos;</translation>
    </message>
    <message>
        <source>it does not say its language; name the file after it, as in de.po</source>
        <translation>sie nennt ihre Sprache nicht; benenne die Datei danach, etwa de.po</translation>
    </message>
    <message>
        <source>a PO file holds one language; name the file after it, as in de.po</source>
        <translation>eine PO-Datei enthält eine Sprache; benenne die Datei danach, etwa de.po</translation>
    </message>
    <message>
        <source>translations are written as .csv, .po or .pot, which &apos;%1&apos; is not</source>
        <translation>Übersetzungen werden als .csv, .po oder .pot geschrieben, und &apos;%1&apos; ist nichts davon</translation>
    </message>
    <message>
        <source>the library is missing; Footlight is not wholly installed</source>
        <translation>die Bibliothek fehlt; Footlight ist nicht vollständig installiert</translation>
    </message>
    <message>
        <source>the pattern &apos;%1&apos; would be longer than the limit of %2 bars</source>
        <translation>das Pattern &apos;%1&apos; wäre länger als die erlaubten %2 Takte</translation>
    </message>
    <message>
        <source>one of these players has a fault; see Problems</source>
        <translation>eine dieser Figuren hat einen Fehler; siehe Probleme</translation>
    </message>
    <message>
        <source>only players can be the parts of a role</source>
        <translation>nur Figuren können Teile einer Rolle sein</translation>
    </message>
    <message>
        <source>a role cannot be a part of itself</source>
        <translation>eine Rolle kann nicht Teil ihrer selbst sein</translation>
    </message>
    <message>
        <source>A number to the power of another.</source>
        <translation>Eine Zahl hoch eine andere.</translation>
    </message>
    <message>
        <source>The number that lies this share of the way from one to another.</source>
        <translation>Die Zahl, die um diesen Anteil auf dem Weg von einer zur anderen liegt.</translation>
    </message>
    <message>
        <source>A number, moved by a step toward a goal but never past it.</source>
        <translation>Eine Zahl, um einen Schritt auf ein Ziel zu bewegt, aber nie darüber hinaus.</translation>
    </message>
    <message>
        <source>From -1 to 1: how far the second input is pressed, less how far the first is. A stick gives the values between.</source>
        <translation>Von -1 bis 1: wie weit die zweite Eingabe gedrückt ist, minus die erste. Ein Stick liefert Zwischenwerte.</translation>
    </message>
    <message>
        <source>The key or button that an input has on the device that was last used, for a prompt.</source>
        <translation>Die Taste einer Eingabe auf dem zuletzt benutzten Gerät, für einen Hinweis.</translation>
    </message>
    <message>
        <source>The scene&apos;s players with this name, role or tag, in turn order. With a range, those within that distance of this one.</source>
        <translation>Die Figuren der Szene mit diesem Namen, dieser Rolle oder diesem Tag, in Zugfolge. Mit Reichweite nur die in diesem Abstand.</translation>
    </message>
    <message>
        <source>The nearest other player with this name, role or tag, within the range if there is one; or null.</source>
        <translation>Die nächste andere Figur mit diesem Namen, dieser Rolle oder diesem Tag, in Reichweite, falls angegeben; sonst null.</translation>
    </message>
    <message>
        <source>Whether its box overlaps, or is stopped by, such a player or tile, a zone or &apos;wall&apos;.</source>
        <translation>Ob ihre Box eine solche Figur oder Kachel, eine Zone oder &apos;wall&apos; überlappt oder davon aufgehalten wird.</translation>
    </message>
    <message>
        <source>Whether no wall or solid lies between the middles of their boxes.</source>
        <translation>Ob zwischen den Mitten ihrer Boxen keine Wand und nichts Festes liegt.</translation>
    </message>
    <message>
        <source>Whether such a player or tile, a zone or &apos;wall&apos; is at a point of its scene.</source>
        <translation>Ob an einem Punkt ihrer Szene eine solche Figur oder Kachel, eine Zone oder &apos;wall&apos; ist.</translation>
    </message>
    <message>
        <source>The x of the middle of what found_at finds, or else the x that it is given.</source>
        <translation>Das x der Mitte dessen, was found_at findet, sonst das übergebene x.</translation>
    </message>
    <message>
        <source>Whether its tiles have this terrain at a point of the scene.</source>
        <translation>Ob ihre Kacheln an einem Punkt der Szene dieses Terrain haben.</translation>
    </message>
    <message>
        <source>Whether a list holds this item, or a record of this name; or whether a text holds this part.</source>
        <translation>Ob eine Liste dieses Element oder einen Datensatz dieses Namens enthält, oder ein Text diesen Teil.</translation>
    </message>
    <message>
        <source>Where an item first is in a list, or a part in a text, from 0; or -1.</source>
        <translation>Wo ein Element in einer Liste oder ein Teil in einem Text zuerst steht, ab 0; sonst -1.</translation>
    </message>
    <message>
        <source>A list with so many copies of an item.</source>
        <translation>Eine Liste mit so vielen Kopien eines Elements.</translation>
    </message>
    <message>
        <source>The part of a list or a text from one index up to, but without, another.</source>
        <translation>Der Teil einer Liste oder eines Texts von einem Index bis vor einen anderen.</translation>
    </message>
    <message>
        <source>One item of a list, at random.</source>
        <translation>Ein zufälliges Element einer Liste.</translation>
    </message>
    <message>
        <source>All the numbers of a list, added up.</source>
        <translation>Die Summe aller Zahlen einer Liste.</translation>
    </message>
    <message>
        <source>The parts of a text between its separators. With &apos;&apos;, its characters.</source>
        <translation>Die Teile eines Texts zwischen seinen Trennzeichen. Mit &apos;&apos; seine Zeichen.</translation>
    </message>
    <message>
        <source>The items of a list as one text, with a separator between them.</source>
        <translation>Die Elemente einer Liste als ein Text, mit einem Trennzeichen dazwischen.</translation>
    </message>
    <message>
        <source>A text in capital letters.</source>
        <translation>Ein Text in Großbuchstaben.</translation>
    </message>
    <message>
        <source>A text in small letters.</source>
        <translation>Ein Text in Kleinbuchstaben.</translation>
    </message>
    <message>
        <source>The number that a text spells. If it spells none, that is a fault, unless another number is given.</source>
        <translation>Die Zahl, die in einem Text steht. Steht dort keine, ist das ein Fehler, außer eine Ersatzzahl ist angegeben.</translation>
    </message>
    <message>
        <source>Makes it move, flip, turn and scale with another player: from where it is, or at a point of that player&apos;s sprite.</source>
        <translation>Bewegt, spiegelt, dreht und skaliert sie mit einer anderen Figur: von ihrem Platz aus oder an einem Punkt von deren Sprite.</translation>
    </message>
    <message>
        <source>Attach to a player</source>
        <translation>An Figur anheften</translation>
    </message>
    <message>
        <source>Lets it go from its parent, where it is.</source>
        <translation>Löst sie an Ort und Stelle von ihrem Träger.</translation>
    </message>
    <message>
        <source>Detach</source>
        <translation>Ablösen</translation>
    </message>
    <message>
        <source>Takes the first such item out of a list, if it has one.</source>
        <translation>Nimmt das erste solche Element aus einer Liste, falls vorhanden.</translation>
    </message>
    <message>
        <source>Remove an item from a list</source>
        <translation>Element aus Liste entfernen</translation>
    </message>
    <message>
        <source>Puts an item into a list, before the one at an index.</source>
        <translation>Fügt ein Element vor dem an einem Index in eine Liste ein.</translation>
    </message>
    <message>
        <source>Insert into a list</source>
        <translation>In Liste einfügen</translation>
    </message>
    <message>
        <source>Takes the last item out of a list, and gives it.</source>
        <translation>Nimmt das letzte Element aus einer Liste und liefert es.</translation>
    </message>
    <message>
        <source>Take the last of a list</source>
        <translation>Letztes aus Liste nehmen</translation>
    </message>
    <message>
        <source>Takes every item out of a list.</source>
        <translation>Nimmt alle Elemente aus einer Liste.</translation>
    </message>
    <message>
        <source>Empty a list</source>
        <translation>Liste leeren</translation>
    </message>
    <message>
        <source>Turns a list back to front.</source>
        <translation>Kehrt die Reihenfolge einer Liste um.</translation>
    </message>
    <message>
        <source>Reverse a list</source>
        <translation>Liste umkehren</translation>
    </message>
    <message>
        <source>Puts a list in a random order.</source>
        <translation>Bringt eine Liste in zufällige Reihenfolge.</translation>
    </message>
    <message>
        <source>Shuffle a list</source>
        <translation>Liste mischen</translation>
    </message>
    <message>
        <source>Sorts numbers from the smallest, or texts in any letter case.</source>
        <translation>Sortiert Zahlen aufsteigend oder Texte ohne Rücksicht auf Großschreibung.</translation>
    </message>
    <message>
        <source>Sort a list</source>
        <translation>Liste sortieren</translation>
    </message>
    <message>
        <source>Sorts records by one of their fields. Those that are equal in it keep their order.</source>
        <translation>Sortiert Datensätze nach einem ihrer Felder. Gleiche behalten ihre Reihenfolge.</translation>
    </message>
    <message>
        <source>Sort a list of records</source>
        <translation>Datensätze sortieren</translation>
    </message>
    <message>
        <source>Changes one of its tiles, which may be flipped and then turned a quarter clockwise. -1 empties it.</source>
        <translation>Ändert eine ihrer Kacheln, wahlweise gespiegelt und dann um ein Viertel im Uhrzeigersinn gedreht. -1 leert sie.</translation>
    </message>
    <message>
        <source>Puts a terrain on its tiles at a point of the scene, and joins it to what is around.</source>
        <translation>Setzt an einem Punkt der Szene ein Terrain auf ihre Kacheln und verbindet es mit der Umgebung.</translation>
    </message>
    <message>
        <source>Build a terrain</source>
        <translation>Terrain bauen</translation>
    </message>
    <message>
        <source>Takes away its terrain or tile at a point of the scene. A terrain&apos;s edges close round the hole.</source>
        <translation>Entfernt ihr Terrain oder ihre Kachel an einem Punkt der Szene. Die Kanten eines Terrains schließen sich um das Loch.</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Graben</translation>
    </message>
    <message>
        <source>For a time, floors that stop only from above do not hold it.</source>
        <translation>Böden, die nur von oben aufhalten, tragen sie eine Zeit lang nicht.</translation>
    </message>
    <message>
        <source>Drop through a floor</source>
        <translation>Durch Boden fallen</translation>
    </message>
    <message>
        <source>Gives off an emitter&apos;s particles at a point, all at once. They are only for show.</source>
        <translation>Stößt die Partikel eines Emitters an einem Punkt auf einmal aus. Sie sind nur Optik.</translation>
    </message>
    <message>
        <source>Burst particles</source>
        <translation>Partikel ausstoßen</translation>
    </message>
    <message>
        <source>Shakes this scene&apos;s picture, less and less. It is only for show.</source>
        <translation>Lässt das Bild dieser Szene abklingend wackeln. Das ist nur Optik.</translation>
    </message>
    <message>
        <source>Shake the screen</source>
        <translation>Bild wackeln lassen</translation>
    </message>
    <message>
        <source>Holds the game still for a moment, to give a blow its weight. Keys and clicks are still heard.</source>
        <translation>Hält das Spiel kurz an, um einem Schlag Wucht zu geben. Tasten und Klicks werden weiter gehört.</translation>
    </message>
    <message>
        <source>Freeze for a moment</source>
        <translation>Kurz einfrieren</translation>
    </message>
    <message>
        <source>Plays a sound once. Pitch 2 is an octave up, and pan goes from -1, left, to 1. With a player, it comes from that player&apos;s place.</source>
        <translation>Spielt einen Klang einmal. Tonhöhe 2 ist eine Oktave höher, Panorama reicht von -1 (links) bis 1. Mit einer Figur kommt er von deren Ort.</translation>
    </message>
    <message>
        <source>Repeats a sound for as long as this state lasts. Doing it again changes the volume, pitch and pan. With a player, it follows that player&apos;s place.</source>
        <translation>Wiederholt einen Klang, solange dieser Zustand dauert. Ein erneuter Aufruf ändert Lautstärke, Tonhöhe und Panorama. Mit einer Figur folgt er deren Ort.</translation>
    </message>
    <message>
        <source>Loop a sound in this state</source>
        <translation>Klang im Zustand wiederholen</translation>
    </message>
    <message>
        <source>Ends every copy of a sound that &apos;play&apos; or &apos;loop&apos; has started. null ends those of all sounds.</source>
        <translation>Beendet jede Wiedergabe eines Klangs, die &apos;play&apos; oder &apos;loop&apos; gestartet hat. null beendet die aller Klänge.</translation>
    </message>
    <message>
        <source>Stop a sound</source>
        <translation>Klang stoppen</translation>
    </message>
    <message>
        <source>Loops a sound in place of the current music, which fades into it for so many ticks. null stops it.</source>
        <translation>Wiederholt einen Klang anstelle der aktuellen Musik, die so viele Ticks lang überblendet. null stoppt sie.</translation>
    </message>
    <message>
        <source>Builds a scene anew at the end of this tick, in place of the current one. It is already running while a transition reveals it.</source>
        <translation>Baut am Ende dieses Ticks eine Szene neu auf, anstelle der aktuellen. Sie läuft schon, während ein Übergang sie aufdeckt.</translation>
    </message>
    <message>
        <source>Stores the whole running game in a slot, from 0 to 99, at the end of the tick.</source>
        <translation>Speichert am Ende des Ticks das ganze laufende Spiel in einem Speicherplatz von 0 bis 99.</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Spiel speichern</translation>
    </message>
    <message>
        <source>Goes on from what a slot holds, at the end of the tick. It does nothing if the slot is empty.</source>
        <translation>Macht am Ende des Ticks mit dem Inhalt eines Speicherplatzes weiter. Ist er leer, geschieht nichts.</translation>
    </message>
    <message>
        <source>Load a saved game</source>
        <translation>Spielstand laden</translation>
    </message>
    <message>
        <source>Empties a save slot.</source>
        <translation>Leert einen Speicherplatz.</translation>
    </message>
    <message>
        <source>Erase a saved game</source>
        <translation>Spielstand löschen</translation>
    </message>
    <message>
        <source>Whether a slot holds a saved game.</source>
        <translation>Ob ein Speicherplatz einen Spielstand enthält.</translation>
    </message>
    <message>
        <source>The label that a slot was saved with; empty if it has none.</source>
        <translation>Die Bezeichnung, mit der ein Speicherplatz gespeichert wurde; leer, wenn er keine hat.</translation>
    </message>
    <message>
        <source>When a slot was saved, such as 2031-05-17 09:30; empty if that is not known.</source>
        <translation>Wann ein Speicherplatz gespeichert wurde, etwa 2031-05-17 09:30; leer, wenn unbekannt.</translation>
    </message>
    <message>
        <source>The slot that was saved last, or -1 if all are empty.</source>
        <translation>Der zuletzt gespeicherte Speicherplatz, oder -1, wenn alle leer sind.</translation>
    </message>
    <message>
        <source>Gives every input the game&apos;s own keys again.</source>
        <translation>Gibt jeder Eingabe wieder die Tasten des Spiels.</translation>
    </message>
    <message>
        <source>Reset the keys</source>
        <translation>Tasten zurücksetzen</translation>
    </message>
    <message>
        <source>Gives what is typed before Enter. A gamepad or the pointer picks from the letters, which are A to Z and digits unless others are given.</source>
        <translation>Liefert, was vor Enter getippt wird. Gamepad oder Zeiger wählen aus den Buchstaben: A bis Z und Ziffern, falls keine anderen angegeben sind.</translation>
    </message>
    <message>
        <source>Ask for a text</source>
        <translation>Nach Text fragen</translation>
    </message>
    <message>
        <source>Waits for a key, which replaces the input&apos;s keys of the same device and lasts between runs. Escape gives false.</source>
        <translation>Wartet auf eine Taste, die die Tasten der Eingabe auf demselben Gerät ersetzt und über Läufe hinweg gilt. Escape liefert false.</translation>
    </message>
    <message>
        <source>Let a key be chosen</source>
        <translation>Taste wählen lassen</translation>
    </message>
    <message>
        <source>The value of the message that is being heard, the name of the key that is pressed or released, or the character that is typed.</source>
        <translation>Der Wert der gerade gehörten Nachricht, der Name der gedrückten oder losgelassenen Taste oder das getippte Zeichen.</translation>
    </message>
    <message>
        <source>How many times this scene is enlarged: a whole number from 1 to 8.</source>
        <translation>Wievielfach diese Szene vergrößert wird: eine ganze Zahl von 1 bis 8.</translation>
    </message>
    <message>
        <source>The width of the part of the scene that is on the screen.</source>
        <translation>Die Breite des sichtbaren Teils der Szene.</translation>
    </message>
    <message>
        <source>The height of the part of the scene that is on the screen.</source>
        <translation>Die Höhe des sichtbaren Teils der Szene.</translation>
    </message>
    <message>
        <source>How many ticks it lags behind. With 0 it keeps up.</source>
        <translation>Wie viele Ticks sie hinterherhinkt. Bei 0 hält sie Schritt.</translation>
    </message>
    <message>
        <source>The width of a box in which the followed player can move without moving it.</source>
        <translation>Die Breite einer Box, in der sich die verfolgte Figur bewegen kann, ohne sie zu bewegen.</translation>
    </message>
    <message>
        <source>The height of a box in which the followed player can move without moving it.</source>
        <translation>Die Höhe einer Box, in der sich die verfolgte Figur bewegen kann, ohne sie zu bewegen.</translation>
    </message>
    <message>
        <source>How many pixels it looks ahead of a player that goes left or right.</source>
        <translation>Wie viele Pixel sie einer Figur vorausblickt, die nach links oder rechts geht.</translation>
    </message>
    <message>
        <source>How many pixels it looks ahead of a player that goes up or down.</source>
        <translation>Wie viele Pixel sie einer Figur vorausblickt, die nach oben oder unten geht.</translation>
    </message>
    <message>
        <source>While the followed player is in a zone of this name, it keeps within that zone.</source>
        <translation>Solange die verfolgte Figur in einer Zone dieses Namens ist, bleibt sie in dieser Zone.</translation>
    </message>
    <message>
        <source>How dark this scene is where no light reaches, from 0 to 1.</source>
        <translation>Wie dunkel diese Szene ist, wo kein Licht hinkommt, von 0 bis 1.</translation>
    </message>
    <message>
        <source>How much of every shake and flash is shown, from 0 to 1. Offer it to those whom they disturb.</source>
        <translation>Wie viel von jedem Wackeln und Blitzen gezeigt wird, von 0 bis 1. Biete es denen an, die das stört.</translation>
    </message>
    <message>
        <source>The volume of music, from 0 to 1. It multiplies game.volume.</source>
        <translation>Die Lautstärke der Musik, von 0 bis 1. Wird mit game.volume multipliziert.</translation>
    </message>
    <message>
        <source>The volume of all sound but music, from 0 to 1. It multiplies game.volume.</source>
        <translation>Die Lautstärke aller Klänge außer Musik, von 0 bis 1. Wird mit game.volume multipliziert.</translation>
    </message>
    <message>
        <source>The beats since the music began, with their fraction, if it is a tune; otherwise 0.</source>
        <translation>Die Schläge seit Beginn der Musik, mit Bruchteil, wenn sie eine Melodie ist; sonst 0.</translation>
    </message>
    <message>
        <source>An input, a key or &apos;any&apos; goes down. &apos;arg&apos; is the key&apos;s name.</source>
        <translation>Eine Eingabe, eine Taste oder &apos;any&apos; wird gedrückt. &apos;arg&apos; ist der Name der Taste.</translation>
    </message>
    <message>
        <source>An input, a key or &apos;any&apos; goes up. &apos;arg&apos; is the key&apos;s name.</source>
        <translation>Eine Eingabe, eine Taste oder &apos;any&apos; wird losgelassen. &apos;arg&apos; ist der Name der Taste.</translation>
    </message>
    <message>
        <source>A character is typed, in the user&apos;s own layout or input method. &apos;arg&apos; is that character.</source>
        <translation>Ein Zeichen wird getippt, im eigenen Layout oder mit der eigenen Eingabemethode. &apos;arg&apos; ist dieses Zeichen.</translation>
    </message>
    <message>
        <source>The music, if it is a tune, reaches a beat. &apos;arg&apos; is the beat&apos;s number in its bar, from 1.</source>
        <translation>Die Musik erreicht einen Schlag, wenn sie eine Melodie ist. &apos;arg&apos; ist seine Nummer im Takt, ab 1.</translation>
    </message>
    <message>
        <source>A save slot has been loaded, in which this machine was running.</source>
        <translation>Ein Spielstand wurde geladen, in dem dieser Automat lief.</translation>
    </message>
    <message>
        <source>a table can only be read; copy it, or one of its rows, to a variable and change that</source>
        <translation>eine Tabelle lässt sich nur lesen; kopiere sie oder eine ihrer Zeilen in eine Variable und ändere diese</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a copy, so this does not change the list; write {&quot;repeat&quot;: &quot;len(%2)&quot;, &quot;as&quot;: &quot;i&quot;} and change %2[i]</source>
        <translation>&apos;%1&apos; ist eine Kopie, das ändert die Liste also nicht; schreibe {&quot;repeat&quot;: &quot;len(%2)&quot;, &quot;as&quot;: &quot;i&quot;} und ändere %2[i]</translation>
    </message>
    <message>
        <source>there are %1 frames but %2 boxes</source>
        <translation>es gibt %1 Frames, aber %2 Boxen</translation>
    </message>
    <message>
        <source>a point needs an [x, y] for each frame</source>
        <translation>ein Punkt braucht ein [x, y] für jeden Frame</translation>
    </message>
    <message>
        <source>the frames of &apos;%1&apos; are too large for letters; give the sprite a frame size</source>
        <translation>die Frames von &apos;%1&apos; sind zu groß für Buchstaben; gib dem Sprite eine Framegröße</translation>
    </message>
    <message>
        <source>there are %1 characters but only %2 frames</source>
        <translation>es gibt %1 Zeichen, aber nur %2 Frames</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot leave a &apos;together&apos;</source>
        <translation>&apos;%1&apos; kann ein &apos;together&apos; nicht verlassen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; belongs inside a &apos;repeat&apos;, an &apos;each&apos; or a &apos;while&apos;</source>
        <translation>&apos;%1&apos; gehört in ein &apos;repeat&apos;, &apos;each&apos; oder &apos;while&apos;</translation>
    </message>
    <message>
        <source>this plays nothing; name a sound in single quotes</source>
        <translation>das spielt nichts; nenne einen Klang in einfachen Anführungszeichen</translation>
    </message>
    <message>
        <source>the middle slice must lie within the frame, and must not be empty</source>
        <translation>das mittlere Slice muss im Frame liegen und darf nicht leer sein</translation>
    </message>
    <message>
        <source>the image has no colour %1, so this changes nothing</source>
        <translation>das Bild hat keine Farbe %1, das ändert also nichts</translation>
    </message>
    <message>
        <source>&apos;+&apos; joins a list to another list; write add(…) for one item</source>
        <translation>&apos;+&apos; verbindet eine Liste mit einer anderen; schreibe add(…) für ein Element</translation>
    </message>
    <message>
        <source>&apos;%1&apos; changes things, and only a value belongs here</source>
        <translation>&apos;%1&apos; verändert etwas, und hierher gehört nur ein Wert</translation>
    </message>
    <message>
        <source>a function cannot have more than %1 parameters</source>
        <translation>eine Funktion kann höchstens %1 Parameter haben</translation>
    </message>
    <message>
        <source>write a parameter with its default, such as &quot;amount = 1&quot;</source>
        <translation>schreibe einen Parameter mit Standardwert, etwa &quot;amount = 1&quot;</translation>
    </message>
    <message>
        <source>there are two parameters called &apos;%1&apos;</source>
        <translation>es gibt zwei Parameter namens &apos;%1&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; can end without giving a value; end it with a &apos;return&apos;</source>
        <translation>&apos;%1&apos; kann enden, ohne einen Wert zu liefern; beende sie mit &apos;return&apos;</translation>
    </message>
    <message>
        <source>only a function can return a value</source>
        <translation>nur eine Funktion kann einen Wert liefern</translation>
    </message>
    <message>
        <source>this function gives %1 elsewhere, so this &apos;return&apos; needs a value too</source>
        <translation>diese Funktion liefert anderswo einen Wert (%1), daher braucht auch dieses &apos;return&apos; einen</translation>
    </message>
    <message>
        <source>the font of this text lacks the character &apos;%1&apos;; the font &apos;%2&apos; has it</source>
        <translation>der Schrift dieses Texts fehlt das Zeichen &apos;%1&apos;; die Schrift &apos;%2&apos; hat es</translation>
    </message>
    <message>
        <source>its owner already has a part or a variable called &apos;%1&apos;</source>
        <translation>sein Besitzer hat schon ein Teil oder eine Variable namens &apos;%1&apos;</translation>
    </message>
    <message>
        <source>two behaviours have a function &apos;%1&apos;; write one here to take the place of both</source>
        <translation>zwei Verhalten haben eine Funktion &apos;%1&apos;; schreibe hier eine, die beide ersetzt</translation>
    </message>
    <message>
        <source>only records have fields; write sort() for this list</source>
        <translation>nur Datensätze haben Felder; schreibe sort() für diese Liste</translation>
    </message>
    <message>
        <source>%1 has no order to sort by</source>
        <translation>%1 hat keine Reihenfolge zum Sortieren</translation>
    </message>
    <message>
        <source>say which field to sort by, as in sort_by(&apos;price&apos;)</source>
        <translation>gib an, nach welchem Feld sortiert wird, etwa sort_by(&apos;price&apos;)</translation>
    </message>
    <message>
        <source>the single quotes are part of this text; outside code, write &quot;%1&quot;</source>
        <translation>die einfachen Anführungszeichen gehören zu diesem Text; schreibe außerhalb von Code &quot;%1&quot;</translation>
    </message>
    <message>
        <source>a table cannot hold players; for a picture write {&quot;sprite&quot;: null}</source>
        <translation>eine Tabelle kann keine Figuren enthalten; schreibe für ein Bild {&quot;sprite&quot;: null}</translation>
    </message>
    <message>
        <source>this table has two rows called &apos;%1&apos;</source>
        <translation>diese Tabelle hat zwei Zeilen namens &apos;%1&apos;</translation>
    </message>
    <message>
        <source>unknown variable or field &apos;%1&apos;</source>
        <translation>unbekannte Variable oder unbekanntes Feld &apos;%1&apos;</translation>
    </message>
    <message>
        <source>a call needs brackets; write %1()</source>
        <translation>ein Aufruf braucht Klammern; schreibe %1()</translation>
    </message>
    <message>
        <source>a name goes in single quotes; write &apos;%1&apos;</source>
        <translation>ein Name steht in einfachen Anführungszeichen; schreibe &apos;%1&apos;</translation>
    </message>
    <message>
        <source>write &apos;%1&apos; in place of &apos;%2&apos;</source>
        <translation>schreibe &apos;%1&apos; statt &apos;%2&apos;</translation>
    </message>
    <message>
        <source>unknown name &apos;%1&apos; (text goes in single quotes, as &apos;%1&apos;)</source>
        <translation>unbekannter Name &apos;%1&apos; (Text steht in einfachen Anführungszeichen, wie &apos;%1&apos;)</translation>
    </message>
    <message>
        <source>write len(…) for the number of items or characters</source>
        <translation>schreibe len(…) für die Anzahl der Elemente oder Zeichen</translation>
    </message>
    <message>
        <source>this is a list of records; pick one first, as in [0] or [&apos;potion&apos;]</source>
        <translation>das ist eine Liste von Datensätzen; wähle erst einen, etwa mit [0] oder [&apos;potion&apos;]</translation>
    </message>
    <message>
        <source>unknown emitter &apos;%1&apos;</source>
        <translation>unbekannter Emitter &apos;%1&apos;</translation>
    </message>
    <message>
        <source>unknown table &apos;%1&apos;</source>
        <translation>unbekannte Tabelle &apos;%1&apos;</translation>
    </message>
    <message>
        <source>unknown terrain &apos;%1&apos;</source>
        <translation>unbekanntes Terrain &apos;%1&apos;</translation>
    </message>
    <message>
        <source>unknown player &apos;%1&apos;</source>
        <translation>unbekannte Figur &apos;%1&apos;</translation>
    </message>
    <message>
        <source>no sprite has a point &apos;%1&apos;</source>
        <translation>kein Sprite hat einen Punkt &apos;%1&apos;</translation>
    </message>
    <message>
        <source>no sprite has a variant &apos;%1&apos;</source>
        <translation>kein Sprite hat eine Variante &apos;%1&apos;</translation>
    </message>
    <message>
        <source>unknown field &apos;%1&apos;</source>
        <translation>unbekanntes Feld &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the table &apos;%1&apos; has no row &apos;%2&apos;</source>
        <translation>die Tabelle &apos;%1&apos; hat keine Zeile &apos;%2&apos;</translation>
    </message>
    <message>
        <source>parts lie within each other deeper than the limit of %1</source>
        <translation>Teile sind tiefer verschachtelt als die erlaubten %1 Stufen</translation>
    </message>
    <message>
        <source>the role &apos;%1&apos; would be a part of itself, without end</source>
        <translation>die Rolle &apos;%1&apos; wäre endlos ein Teil ihrer selbst</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 parts, with theirs</source>
        <translation>es gibt samt Unterteilen mehr als die erlaubten %1 Teile</translation>
    </message>
    <message>
        <source>the sprite &apos;%1&apos; has no point &apos;%2&apos;</source>
        <translation>das Sprite &apos;%1&apos; hat keinen Punkt &apos;%2&apos;</translation>
    </message>
    <message>
        <source>Table: %1</source>
        <translation>Tabelle: %1</translation>
    </message>
    <message>
        <source>Field: %1</source>
        <translation>Feld: %1</translation>
    </message>
    <message>
        <source>a record needs a field; write one like {name: &apos;Key&apos;, price: 5}</source>
        <translation>ein Datensatz braucht ein Feld; schreibe ihn wie {name: &apos;Key&apos;, price: 5}</translation>
    </message>
    <message>
        <source>this record has more than the limit of %1 fields</source>
        <translation>dieser Datensatz hat mehr als die erlaubten %1 Felder</translation>
    </message>
    <message>
        <source>this record lacks the field &apos;%1&apos;</source>
        <translation>diesem Datensatz fehlt das Feld &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the table &apos;%1&apos; cannot be read; mend it first</source>
        <translation>die Tabelle &apos;%1&apos; ist nicht lesbar; repariere sie zuerst</translation>
    </message>
    <message>
        <source>records are found by name only if they have a text called &apos;name&apos;</source>
        <translation>Datensätze werden nur nach Namen gefunden, wenn sie einen Text namens &apos;name&apos; haben</translation>
    </message>
    <message>
        <source>a record&apos;s field is reached with a dot, as in item.price</source>
        <translation>das Feld eines Datensatzes erreichst du mit einem Punkt, wie in item.price</translation>
    </message>
    <message>
        <source>a text&apos;s characters can only be read; make a new text with slice(…) and +</source>
        <translation>die Zeichen eines Texts lassen sich nur lesen; bilde einen neuen Text mit slice(…) und +</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 open scenes</source>
        <translation>es sind mehr als die erlaubten %1 Szenen offen</translation>
    </message>
    <message>
        <source>a scene cannot be open over itself</source>
        <translation>eine Szene kann nicht über sich selbst offen sein</translation>
    </message>
    <message>
        <source>&apos;==&apos; compares; write &apos;=&apos; to assign</source>
        <translation>&apos;==&apos; vergleicht; schreibe &apos;=&apos; zum Zuweisen</translation>
    </message>
    <message>
        <source>write the place like &apos;game.score&apos; or &apos;hero.x&apos;, and its new value in &apos;to&apos;</source>
        <translation>schreibe die Stelle wie &apos;game.score&apos; oder &apos;hero.x&apos; und ihren neuen Wert in &apos;to&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; can only be read</source>
        <translation>&apos;%1&apos; lässt sich nur lesen</translation>
    </message>
    <message>
        <source>this input does nothing; add &apos;press&apos;, &apos;release&apos;, &apos;pointer&apos;, &apos;click&apos;, &apos;lift&apos;, &apos;type&apos;, &apos;send&apos; or &apos;set&apos;</source>
        <translation>diese Eingabe tut nichts; ergänze &apos;press&apos;, &apos;release&apos;, &apos;pointer&apos;, &apos;click&apos;, &apos;lift&apos;, &apos;type&apos;, &apos;send&apos; oder &apos;set&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; goes with &apos;%2&apos;</source>
        <translation>&apos;%1&apos; gehört zu &apos;%2&apos;</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 terrains</source>
        <translation>es gibt mehr als die erlaubten %1 Terrains</translation>
    </message>
    <message>
        <source>expected a frame&apos;s number, such as &quot;3&quot;</source>
        <translation>erwartet wird die Nummer eines Frames, etwa &quot;3&quot;</translation>
    </message>
    <message>
        <source>only the first %1 frames can be described as tiles</source>
        <translation>nur die ersten %1 Frames lassen sich als Kacheln beschreiben</translation>
    </message>
    <message>
        <source>a slope is [left, right]: two heights from 0 to %1</source>
        <translation>eine Schräge ist [links, rechts]: zwei Höhen von 0 bis %1</translation>
    </message>
    <message>
        <source>expected three rows of # and ., such as &quot;##./##./...&quot;</source>
        <translation>erwartet werden drei Reihen aus # und ., etwa &quot;##./##./...&quot;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; already lies on that part of the tile</source>
        <translation>&apos;%1&apos; liegt schon auf diesem Teil der Kachel</translation>
    </message>
    <message>
        <source>nothing calls &apos;%1&apos;</source>
        <translation>nichts ruft &apos;%1&apos; auf</translation>
    </message>
    <message>
        <source>this part hides its owner&apos;s property &apos;%1&apos;</source>
        <translation>dieses Teil verdeckt die Eigenschaft &apos;%1&apos; seines Besitzers</translation>
    </message>
    <message>
        <source>mend the code of these actions first</source>
        <translation>repariere zuerst den Code dieser Aktionen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; would mean something else in a function; leave it out</source>
        <translation>&apos;%1&apos; hieße in einer Funktion etwas anderes; lass es weg</translation>
    </message>
    <message>
        <source>a function gives one value, but these actions set both &apos;%1&apos; and &apos;%2&apos;</source>
        <translation>eine Funktion liefert einen Wert, aber diese Aktionen setzen &apos;%1&apos; und &apos;%2&apos;</translation>
    </message>
    <message>
        <source>One of the game&apos;s own functions.</source>
        <translation>Eine der eigenen Funktionen des Spiels.</translation>
    </message>
    <message>
        <source>there is no &apos;%1&apos;; write %2 %3= 1</source>
        <translation>es gibt kein &apos;%1&apos;; schreibe %2 %3= 1</translation>
    </message>
    <message>
        <source>there is no &apos;//&apos;; write floor(a / b) to divide, or put a remark in a &quot;note&quot;</source>
        <translation>es gibt kein &apos;//&apos;; schreibe floor(a / b) zum Teilen oder eine Bemerkung in eine &quot;note&quot;</translation>
    </message>
    <message>
        <source>code has no comments; put a remark in a &quot;note&quot;, or a colour in single quotes</source>
        <translation>Code hat keine Kommentare; schreibe eine Bemerkung in eine &quot;note&quot; oder eine Farbe in einfache Anführungszeichen</translation>
    </message>
    <message>
        <source>write pow(a, b) for a power</source>
        <translation>schreibe pow(a, b) für eine Potenz</translation>
    </message>
    <message>
        <source>an action needs no &apos;;&apos;; write each as an item of its own</source>
        <translation>eine Aktion braucht kein &apos;;&apos;; schreibe jede als eigenes Element</translation>
    </message>
    <message>
        <source>text in cues goes in straight single quotes; write &apos;%1&apos;</source>
        <translation>Text in Cues steht in geraden einfachen Anführungszeichen; schreibe &apos;%1&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not an action; write a block such as {&quot;if&quot;: &quot;x &gt; 0&quot;, &quot;then&quot;: […], &quot;else&quot;: […]}</source>
        <translation>&apos;%1&apos; ist keine Aktion; schreibe einen Block wie {&quot;if&quot;: &quot;x &gt; 0&quot;, &quot;then&quot;: […], &quot;else&quot;: […]}</translation>
    </message>
    <message>
        <source>a loop is a block, such as {&quot;each&quot;: &quot;bag&quot;, &quot;as&quot;: &quot;item&quot;, &quot;do&quot;: […]}; there are also &quot;repeat&quot; and &quot;while&quot;</source>
        <translation>eine Schleife ist ein Block wie {&quot;each&quot;: &quot;bag&quot;, &quot;as&quot;: &quot;item&quot;, &quot;do&quot;: […]}; es gibt auch &quot;repeat&quot; und &quot;while&quot;</translation>
    </message>
    <message>
        <source>a function is written under &quot;functions&quot;, beside &quot;vars&quot;</source>
        <translation>eine Funktion steht unter &quot;functions&quot;, neben &quot;vars&quot;</translation>
    </message>
    <message>
        <source>text goes in single quotes; write %1(&apos;%2&apos;)</source>
        <translation>Text steht in einfachen Anführungszeichen; schreibe %1(&apos;%2&apos;)</translation>
    </message>
    <message>
        <source>a field&apos;s name takes no quotes; write a record like {name: &apos;Key&apos;, price: 5}</source>
        <translation>ein Feldname hat keine Anführungszeichen; schreibe einen Datensatz wie {name: &apos;Key&apos;, price: 5}</translation>
    </message>
    <message>
        <source>&apos;:&apos; is missing here; write a record like {name: &apos;Key&apos;, price: 5}</source>
        <translation>hier fehlt &apos;:&apos;; schreibe einen Datensatz wie {name: &apos;Key&apos;, price: 5}</translation>
    </message>
    <message>
        <source>The particles of one burst.</source>
        <translation>Die Partikel eines Stoßes.</translation>
    </message>
    <message>
        <source>The particles in each second while a player has it as its emitter.</source>
        <translation>Die Partikel je Sekunde, solange eine Figur ihn als Emitter hat.</translation>
    </message>
    <message>
        <source>The ticks that a particle lasts, at most.</source>
        <translation>Die Ticks, die ein Partikel höchstens lebt.</translation>
    </message>
    <message>
        <source>How far the life and speed of a particle may fall short, from 0 to 1.</source>
        <translation>Wie weit Lebensdauer und Tempo eines Partikels darunter liegen dürfen, von 0 bis 1.</translation>
    </message>
    <message>
        <source>Particles start anywhere in an area of this width.</source>
        <translation>Partikel starten irgendwo in einem Bereich dieser Breite.</translation>
    </message>
    <message>
        <source>Particles start anywhere in an area of this height.</source>
        <translation>Partikel starten irgendwo in einem Bereich dieser Höhe.</translation>
    </message>
    <message>
        <source>The pixels that a particle moves in its first tick, at most.</source>
        <translation>Die Pixel, die ein Partikel im ersten Tick höchstens zurücklegt.</translation>
    </message>
    <message>
        <source>Where particles head, in degrees clockwise from the right. -90 is up.</source>
        <translation>Wohin Partikel fliegen, in Grad im Uhrzeigersinn von rechts. -90 ist oben.</translation>
    </message>
    <message>
        <source>The width of the fan about that direction, in degrees.</source>
        <translation>Die Breite des Fächers um diese Richtung, in Grad.</translation>
    </message>
    <message>
        <source>Added to the speed downward in each tick.</source>
        <translation>Kommt in jedem Tick zum Tempo nach unten hinzu.</translation>
    </message>
    <message>
        <source>Added to the speed to the right in each tick.</source>
        <translation>Kommt in jedem Tick zum Tempo nach rechts hinzu.</translation>
    </message>
    <message>
        <source>The share of its speed that a particle loses in each tick.</source>
        <translation>Der Anteil seines Tempos, den ein Partikel je Tick verliert.</translation>
    </message>
    <message>
        <source>The pixels that a particle swings from side to side.</source>
        <translation>Die Pixel, die ein Partikel hin und her pendelt.</translation>
    </message>
    <message>
        <source>The shape of a particle. A streak lies along its way.</source>
        <translation>Die Form eines Partikels. Ein Strich liegt in Flugrichtung.</translation>
    </message>
    <message>
        <source>Shown in place of that shape. Its frames play once in a particle&apos;s life.</source>
        <translation>Wird statt dieser Form gezeigt. Seine Frames laufen einmal im Leben eines Partikels ab.</translation>
    </message>
    <message>
        <source>The width of a new particle, or the length of a streak.</source>
        <translation>Die Breite eines neuen Partikels oder die Länge eines Strichs.</translation>
    </message>
    <message>
        <source>Its size at the end of its life.</source>
        <translation>Seine Größe am Ende seines Lebens.</translation>
    </message>
    <message>
        <source>The opacity of a new particle.</source>
        <translation>Die Deckkraft eines neuen Partikels.</translation>
    </message>
    <message>
        <source>Its opacity at the end of its life.</source>
        <translation>Seine Deckkraft am Ende seines Lebens.</translation>
    </message>
    <message>
        <source>The colours that a particle goes through in its life. They tint a sprite.</source>
        <translation>Die Farben, die ein Partikel im Leben durchläuft. Sie tönen ein Sprite.</translation>
    </message>
    <message>
        <source>Each particle keeps one of the colours.</source>
        <translation>Jedes Partikel behält eine der Farben.</translation>
    </message>
    <message>
        <source>The particles are drawn in front of the scene&apos;s darkness, and so of its players.</source>
        <translation>Die Partikel werden vor der Dunkelheit der Szene gezeichnet, also auch vor ihren Figuren.</translation>
    </message>
    <message>
        <source>A burst is drawn in front of the players of this layer.</source>
        <translation>Ein Stoß wird vor den Figuren dieser Ebene gezeichnet.</translation>
    </message>
    <message>
        <source>keys and text need straight double quotes; write &quot;%1&quot;</source>
        <translation>Schlüssel und Text brauchen gerade doppelte Anführungszeichen; schreibe &quot;%1&quot;</translation>
    </message>
    <message>
        <source>this is not the JSON of a sheet from Aseprite or TexturePacker</source>
        <translation>das ist nicht das JSON eines Bogens aus Aseprite oder TexturePacker</translation>
    </message>
    <message>
        <source>the frame &apos;%1&apos; has no size</source>
        <translation>der Frame &apos;%1&apos; hat keine Größe</translation>
    </message>
    <message>
        <source>the frame &apos;%1&apos; lies outside the image, which is %2 by %3</source>
        <translation>der Frame &apos;%1&apos; liegt außerhalb des Bildes, das %2 mal %3 misst</translation>
    </message>
    <message>
        <source>The colour of its text or its shape.</source>
        <translation>Die Farbe ihres Texts oder ihrer Form.</translation>
    </message>
    <message>
        <source>How its lines are aligned: within its width, or else about x. &apos;start&apos; is the left, or the right for right-to-left text.</source>
        <translation>Wie ihre Zeilen ausgerichtet sind: in ihrer Breite, sonst um x. &apos;start&apos; ist links, bei Text von rechts nach links rechts.</translation>
    </message>
    <message>
        <source>The width of its shape or its stretched sprite. Its text wraps at this many pixels, unless it is 0.</source>
        <translation>Die Breite ihrer Form oder ihres gedehnten Sprites. Ihr Text bricht nach so vielen Pixeln um, außer bei 0.</translation>
    </message>
    <message>
        <source>The player that it is attached to, such as a part&apos;s owner, or null.</source>
        <translation>Die Figur, an die sie geheftet ist, etwa der Besitzer eines Teils, oder null.</translation>
    </message>
    <message>
        <source>While it is attached: pixels to the right of its parent&apos;s origin or point, before the parent&apos;s flip, scale and angle.</source>
        <translation>Solange sie angeheftet ist: Pixel rechts vom Ursprung oder Punkt ihres Trägers, vor dessen Spiegelung, Skalierung und Winkel.</translation>
    </message>
    <message>
        <source>While it is attached: pixels below its parent&apos;s origin or point, before the parent&apos;s flip, scale and angle.</source>
        <translation>Solange sie angeheftet ist: Pixel unter dem Ursprung oder Punkt ihres Trägers, vor dessen Spiegelung, Skalierung und Winkel.</translation>
    </message>
    <message>
        <source>Rows of the sprite&apos;s frame numbers, drawn and collided cell by cell. -1 is empty. In a file, hundred millions flip and turn a tile.</source>
        <translation>Reihen von Framenummern des Sprites, die Zelle für Zelle gezeichnet werden und kollidieren. -1 ist leer. In einer Datei spiegeln und drehen Hundertmillionen eine Kachel.</translation>
    </message>
    <message>
        <source>Shown in place of a sprite, width by height, in its colour. A line runs from the top left to the bottom right.</source>
        <translation>Wird statt eines Sprites gezeigt, Breite mal Höhe, in ihrer Farbe. Eine Linie läuft von oben links nach unten rechts.</translation>
    </message>
    <message>
        <source>Its sprite and its box fill its width and height: by tiling the frame, or by keeping its edges and tiling its middle.</source>
        <translation>Ihr Sprite und ihre Box füllen Breite und Höhe: Der Frame wird gekachelt, oder seine Ränder bleiben und seine Mitte wird gekachelt.</translation>
    </message>
    <message>
        <source>The height of its shape or its stretched sprite.</source>
        <translation>Die Höhe ihrer Form oder ihres gedehnten Sprites.</translation>
    </message>
    <message>
        <source>Of a line, or of the outline of a box or a disc. With 0 they are filled.</source>
        <translation>Die einer Linie oder des Umrisses eines Rechtecks oder Kreises. Bei 0 sind diese gefüllt.</translation>
    </message>
    <message>
        <source>A save slot whose picture it shows in place of its shape, unless the slot is empty. -1 is none.</source>
        <translation>Ein Speicherplatz, dessen Bild sie statt ihrer Form zeigt, außer er ist leer. -1 ist keiner.</translation>
    </message>
    <message>
        <source>Multiplies its scale from left to right.</source>
        <translation>Multipliziert ihre waagerechte Skalierung.</translation>
    </message>
    <message>
        <source>Multiplies its scale from top to bottom.</source>
        <translation>Multipliziert ihre senkrechte Skalierung.</translation>
    </message>
    <message>
        <source>The colours in which it wears each sprite that has a variant of this name.</source>
        <translation>Die Farben, in denen sie jedes Sprite trägt, das eine Variante dieses Namens hat.</translation>
    </message>
    <message>
        <source>Multiplies its colours. White leaves them as they are.</source>
        <translation>Multipliziert ihre Farben. Weiß lässt sie, wie sie sind.</translation>
    </message>
    <message>
        <source>Mixes its colours with white, from 0 to 1.</source>
        <translation>Mischt ihre Farben mit Weiß, von 0 bis 1.</translation>
    </message>
    <message>
        <source>Whether it covers, brightens or darkens what lies behind it.</source>
        <translation>Ob sie verdeckt, aufhellt oder abdunkelt, was hinter ihr liegt.</translation>
    </message>
    <message>
        <source>The colour of a line around its picture or its letters, or null.</source>
        <translation>Die Farbe einer Linie um ihr Bild oder ihre Buchstaben, oder null.</translation>
    </message>
    <message>
        <source>The colour of a shadow behind it, or null.</source>
        <translation>Die Farbe eines Schattens hinter ihr, oder null.</translation>
    </message>
    <message>
        <source>How far its shadow lies to the right.</source>
        <translation>Wie weit ihr Schatten rechts liegt.</translation>
    </message>
    <message>
        <source>How far its shadow lies below it.</source>
        <translation>Wie weit ihr Schatten unter ihr liegt.</translation>
    </message>
    <message>
        <source>It lights a dark scene this far from its middle.</source>
        <translation>So weit von ihrer Mitte aus erhellt sie eine dunkle Szene.</translation>
    </message>
    <message>
        <source>The colour of its light.</source>
        <translation>Die Farbe ihres Lichts.</translation>
    </message>
    <message>
        <source>How its light fades away.</source>
        <translation>Wie ihr Licht ausläuft.</translation>
    </message>
    <message>
        <source>Walls, solid tiles and solid players cast shadows in its light.</source>
        <translation>Wände, feste Kacheln und feste Figuren werfen in ihrem Licht Schatten.</translation>
    </message>
    <message>
        <source>Gives off particles from its middle, tick after tick.</source>
        <translation>Gibt Tick für Tick Partikel aus ihrer Mitte ab.</translation>
    </message>
    <message>
        <source>While this is false, its emitter rests.</source>
        <translation>Solange dies false ist, ruht ihr Emitter.</translation>
    </message>
    <message>
        <source>there is no &apos;%1&apos;; put another {&quot;if&quot;: …} inside &quot;else&quot;</source>
        <translation>es gibt kein &apos;%1&apos;; setze ein weiteres {&quot;if&quot;: …} in &quot;else&quot;</translation>
    </message>
    <message>
        <source>Lists of steps that run side by side. It ends with the last of them.</source>
        <translation>Listen von Schritten, die nebeneinander laufen. Es endet mit der letzten.</translation>
    </message>
    <message>
        <source>Its actions. &apos;return&apos; ends it, and may give a value.</source>
        <translation>Ihre Aktionen. &apos;return&apos; beendet sie und kann einen Wert liefern.</translation>
    </message>
    <message>
        <source>Its parameters, each with the default that fixes its type, such as &quot;amount = 1&quot;.</source>
        <translation>Ihre Parameter, jeder mit dem Standardwert, der seinen Typ festlegt, etwa &quot;amount = 1&quot;.</translation>
    </message>
    <message>
        <source>Lists of actions that code can call by name.</source>
        <translation>Listen von Aktionen, die Code beim Namen aufrufen kann.</translation>
    </message>
    <message>
        <source>What was renamed: a saved variable, an asset, a field, an input, or any other name that a save slot holds.</source>
        <translation>Was umbenannt wurde: eine gespeicherte Variable, eine Ressource, ein Feld, eine Eingabe oder ein anderer Name in einem Spielstand.</translation>
    </message>
    <message>
        <source>Each column&apos;s default, which fixes its type. Rows can be found by a column of text that is called &apos;name&apos;.</source>
        <translation>Der Standardwert jeder Spalte, der ihren Typ festlegt. Zeilen lassen sich über eine Textspalte namens &apos;name&apos; finden.</translation>
    </message>
    <message>
        <source>Each row&apos;s values, where they differ from the defaults.</source>
        <translation>Die Werte jeder Zeile, wo sie vom Standard abweichen.</translation>
    </message>
    <message>
        <source>Players that come with it and are attached, from back to front. Their x and y are from its origin, and a layer below 0 is behind it.</source>
        <translation>Figuren, die mitkommen und angeheftet sind, von hinten nach vorn. Ihr x und y zählt vom Ursprung, und eine Ebene unter 0 liegt dahinter.</translation>
    </message>
    <message>
        <source>What its owner calls it, as in boss.turret.</source>
        <translation>Wie sein Besitzer es nennt, wie in boss.turret.</translation>
    </message>
    <message>
        <source>Gives whatever the part does not set itself.</source>
        <translation>Liefert, was das Teil nicht selbst festlegt.</translation>
    </message>
    <message>
        <source>The point of its owner&apos;s sprite that holds it. Its x and y are then from there.</source>
        <translation>Der Punkt am Sprite seines Besitzers, der es hält. Sein x und y zählt dann von dort.</translation>
    </message>
    <message>
        <source>How this scene gives way to that one. A wipe or a slide goes the traveller&apos;s way.</source>
        <translation>Wie diese Szene in jene übergeht. Wischen und Schieben folgen der Richtung des Reisenden.</translation>
    </message>
    <message>
        <source>How long the transition lasts.</source>
        <translation>Wie lange der Übergang dauert.</translation>
    </message>
    <message>
        <source>The player that it follows from the start.</source>
        <translation>Die Figur, der sie von Anfang an folgt.</translation>
    </message>
    <message>
        <source>How many times this scene is enlarged. Scenes on top of it are not.</source>
        <translation>Wievielfach diese Szene vergrößert wird. Szenen darüber werden es nicht.</translation>
    </message>
    <message>
        <source>What it follows, and how.</source>
        <translation>Wem sie folgt, und wie.</translation>
    </message>
    <message>
        <source>How dark it is where no player&apos;s light reaches, from 0 to 1.</source>
        <translation>Wie dunkel es ist, wo kein Licht einer Figur hinkommt, von 0 bis 1.</translation>
    </message>
    <message>
        <source>What full darkness leaves of white.</source>
        <translation>Was volle Dunkelheit von Weiß übrig lässt.</translation>
    </message>
    <message>
        <source>Ticks in which the music that is playing fades into this scene&apos;s.</source>
        <translation>Ticks, in denen die laufende Musik in die dieser Szene überblendet.</translation>
    </message>
    <message>
        <source>Scenes, such as a score panel, that are open over it whenever it is shown. They last from one such scene to the next.</source>
        <translation>Szenen, etwa eine Punkteanzeige, die über ihr offen sind, wann immer sie gezeigt wird. Sie bleiben von einer solchen Szene zur nächsten.</translation>
    </message>
    <message>
        <source>Those of its variables that its owner&apos;s other behaviours may have too.</source>
        <translation>Diejenigen seiner Variablen, die auch andere Verhalten seines Besitzers haben dürfen.</translation>
    </message>
    <message>
        <source>Tags and messages that it names, and that a game need not have.</source>
        <translation>Tags und Nachrichten, die es nennt und die ein Spiel nicht haben muss.</translation>
    </message>
    <message>
        <source>The collider while it plays, in place of the sprite&apos;s: one, or one for each step, with null for none.</source>
        <translation>Die Kollisionsbox, während sie läuft, statt der des Sprites: eine, oder eine je Schritt, mit null für keine.</translation>
    </message>
    <message>
        <source>In a solid layer: how solid this tile is, in place of the layer&apos;s.</source>
        <translation>In einer festen Ebene: wie fest diese Kachel ist, abweichend von der Ebene.</translation>
    </message>
    <message>
        <source>Its collider, in place of the sprite&apos;s.</source>
        <translation>Ihre Kollisionsbox, statt der des Sprites.</translation>
    </message>
    <message>
        <source>The floor&apos;s height above the cell&apos;s bottom, at its left and right edges. It replaces the box.</source>
        <translation>Die Höhe des Bodens über der Unterkante der Zelle, am linken und rechten Rand. Ersetzt die Box.</translation>
    </message>
    <message>
        <source>Names for &apos;hit&apos;, &apos;part&apos;, &apos;touching&apos; and &apos;found_at&apos;.</source>
        <translation>Namen für &apos;hit&apos;, &apos;part&apos;, &apos;touching&apos; und &apos;found_at&apos;.</translation>
    </message>
    <message>
        <source>One of the sprite&apos;s animations, which a layer shows in its place.</source>
        <translation>Eine Animation des Sprites, die eine Ebene an ihrer Stelle zeigt.</translation>
    </message>
    <message>
        <source>For each terrain, the ninths of the tile that it lies on: three rows of # and ., parted by slashes.</source>
        <translation>Für jedes Terrain die Neuntel der Kachel, auf denen es liegt: drei Reihen aus # und ., getrennt durch Schrägstriche.</translation>
    </message>
    <message>
        <source>How often a terrain or a random brush chooses it, against other tiles that would do.</source>
        <translation>Wie oft ein Terrain oder Zufallspinsel sie wählt, verglichen mit anderen passenden Kacheln.</translation>
    </message>
    <message>
        <source>The editor puts it together from its terrain&apos;s five painted tiles whenever they change.</source>
        <translation>Der Editor setzt sie aus den fünf gemalten Kacheln ihres Terrains zusammen, sobald diese sich ändern.</translation>
    </message>
    <message>
        <source>Which parts of its tiles must agree with their neighbours.</source>
        <translation>Welche Teile seiner Kacheln zu den Nachbarn passen müssen.</translation>
    </message>
    <message>
        <source>Its tiles may be flipped where none fits as it is.</source>
        <translation>Seine Kacheln dürfen gespiegelt werden, wo sonst keine passt.</translation>
    </message>
    <message>
        <source>Its tiles may be turned where none fits as it is.</source>
        <translation>Seine Kacheln dürfen gedreht werden, wo sonst keine passt.</translation>
    </message>
    <message>
        <source>Its box is a circle for &apos;hit&apos; and &apos;touching&apos;.</source>
        <translation>Seine Box ist für &apos;hit&apos; und &apos;touching&apos; ein Kreis.</translation>
    </message>
    <message>
        <source>Named places that players can be attached to, with one [x, y] for each frame. The last serves for any further frames.</source>
        <translation>Benannte Stellen, an die sich Figuren heften lassen, mit einem [x, y] je Frame. Das letzte gilt für alle weiteren Frames.</translation>
    </message>
    <message>
        <source>The middle of the frame, which is tiled when it is stretched in slices. By default, the middle third.</source>
        <translation>Die Mitte des Frames, die beim Dehnen in Slices gekachelt wird. Standard ist das mittlere Drittel.</translation>
    </message>
    <message>
        <source>Other colours to show it in, by name. Each gives new colours for some of the image&apos;s own.</source>
        <translation>Andere Farben dafür, nach Namen. Jede Variante ersetzt einige Farben des Bildes.</translation>
    </message>
    <message>
        <source>Kinds of ground whose tiles join up by themselves, by name. Later ones lie over earlier ones.</source>
        <translation>Bodenarten, deren Kacheln sich von selbst verbinden, nach Namen. Spätere liegen über früheren.</translation>
    </message>
    <message>
        <source>What its frames are as tiles, by number.</source>
        <translation>Was seine Frames als Kacheln sind, nach Nummer.</translation>
    </message>
    <message>
        <source>The shape of its wave.</source>
        <translation>Die Form seiner Welle.</translation>
    </message>
    <message>
        <source>A recording to play in place of the wave.</source>
        <translation>Eine Aufnahme, die statt der Welle spielt.</translation>
    </message>
    <message>
        <source>The pitch of an effect or a drum. With a sample, the pitch that the recording has.</source>
        <translation>Die Tonhöhe eines Effekts oder einer Trommel. Mit einem Sample die Tonhöhe der Aufnahme.</translation>
    </message>
    <message>
        <source>How long its curves last, and so an effect or a drum.</source>
        <translation>Wie lange seine Kurven dauern, und damit ein Effekt oder eine Trommel.</translation>
    </message>
    <message>
        <source>How loud it is.</source>
        <translation>Die Lautstärke.</translation>
    </message>
    <message>
        <source>Semitones above its pitch, at evenly spaced times. A longer note keeps the last.</source>
        <translation>Halbtöne über seiner Tonhöhe, in gleichen Zeitabständen. Eine längere Note behält den letzten Wert.</translation>
    </message>
    <message>
        <source>The pitch jumps from each point of its curve to the next, and does not slide.</source>
        <translation>Die Tonhöhe springt von Punkt zu Punkt ihrer Kurve und gleitet nicht.</translation>
    </message>
    <message>
        <source>How many times the pitch curve is played.</source>
        <translation>Wie oft die Tonhöhenkurve gespielt wird.</translation>
    </message>
    <message>
        <source>Shares of its volume, at evenly spaced times. A longer note keeps the last.</source>
        <translation>Anteile seiner Lautstärke, in gleichen Zeitabständen. Eine längere Note behält den letzten Wert.</translation>
    </message>
    <message>
        <source>The share of it that is hiss.</source>
        <translation>Der Anteil, der Zischen ist.</translation>
    </message>
    <message>
        <source>Below 0 it is duller, and above 0 thinner.</source>
        <translation>Unter 0 klingt es dumpfer, über 0 dünner.</translation>
    </message>
    <message>
        <source>Semitones by which its pitch wavers.</source>
        <translation>Halbtöne, um die seine Tonhöhe schwankt.</translation>
    </message>
    <message>
        <source>How many times it wavers in a second.</source>
        <translation>Wie oft es in einer Sekunde schwankt.</translation>
    </message>
    <message>
        <source>Seconds in which it dies away after its end.</source>
        <translation>Sekunden, in denen es nach seinem Ende ausklingt.</translation>
    </message>
    <message>
        <source>Unique within its tune.</source>
        <translation>Eindeutig innerhalb der Melodie.</translation>
    </message>
    <message>
        <source>What plays its notes.</source>
        <translation>Was ihre Noten spielt.</translation>
    </message>
    <message>
        <source>Instruments by name. Its notes name those, in place of pitches.</source>
        <translation>Instrumente nach Namen. Ihre Noten nennen diese statt Tonhöhen.</translation>
    </message>
    <message>
        <source>From -1, on the left, to 1.</source>
        <translation>Von -1 (links) bis 1.</translation>
    </message>
    <message>
        <source>Its step in the pattern, from 0.</source>
        <translation>Sein Schritt im Pattern, ab 0.</translation>
    </message>
    <message>
        <source>A message that goes to every machine when the music gets there.</source>
        <translation>Eine Nachricht, die an jeden Automaten geht, wenn die Musik dort ankommt.</translation>
    </message>
    <message>
        <source>How long it is.</source>
        <translation>Wie lang es ist.</translation>
    </message>
    <message>
        <source>For each voice, a text for each bar, with a word for each step.</source>
        <translation>Für jede Stimme ein Text je Takt, mit einem Wort je Schritt.</translation>
    </message>
    <message>
        <source>Places that cues hear of.</source>
        <translation>Stellen, von denen Cues erfahren.</translation>
    </message>
    <message>
        <source>Beats in a minute.</source>
        <translation>Schläge pro Minute.</translation>
    </message>
    <message>
        <source>How late every second step is. At 1 that is half a step.</source>
        <translation>Wie spät jeder zweite Schritt kommt. Bei 1 ist das ein halber Schritt.</translation>
    </message>
    <message>
        <source>Beats in a bar.</source>
        <translation>Schläge je Takt.</translation>
    </message>
    <message>
        <source>Steps in a beat.</source>
        <translation>Schritte je Schlag.</translation>
    </message>
    <message>
        <source>The first note of its scale.</source>
        <translation>Der Grundton ihrer Tonleiter.</translation>
    </message>
    <message>
        <source>The notes that the editor offers. It does not change play.</source>
        <translation>Die Töne, die der Editor anbietet. Ändert die Wiedergabe nicht.</translation>
    </message>
    <message>
        <source>Those who play it.</source>
        <translation>Die Stimmen, die sie spielen.</translation>
    </message>
    <message>
        <source>Its parts.</source>
        <translation>Ihre Teile.</translation>
    </message>
    <message>
        <source>The names of patterns, as they are played. By default each is played once.</source>
        <translation>Die Namen der Patterns in Spielreihenfolge. Standardmäßig wird jedes einmal gespielt.</translation>
    </message>
    <message>
        <source>The entry of the order, from 0, to which it goes back as music.</source>
        <translation>Der Eintrag der Abfolge, ab 0, zu dem sie als Musik zurückspringt.</translation>
    </message>
    <message>
        <source>Makes this file an effect: one note of this instrument.</source>
        <translation>Macht diese Datei zum Effekt: eine Note dieses Instruments.</translation>
    </message>
    <message>
        <source>Makes this file a tune.</source>
        <translation>Macht diese Datei zur Melodie.</translation>
    </message>
    <message>
        <source>Seconds into the recording of the same name at which it starts.</source>
        <translation>Die Sekunde der gleichnamigen Aufnahme, bei der er beginnt.</translation>
    </message>
    <message>
        <source>Seconds into the recording at which it ends.</source>
        <translation>Die Sekunde der Aufnahme, bei der er endet.</translation>
    </message>
    <message>
        <source>Seconds into the recording at which its repeats start. By default, as its tags say.</source>
        <translation>Die Sekunde der Aufnahme, bei der Wiederholungen beginnen. Standardmäßig laut ihren Tags.</translation>
    </message>
    <message>
        <source>Seconds into the recording at which it goes back. By default, as its tags say.</source>
        <translation>Die Sekunde der Aufnahme, bei der er zurückspringt. Standardmäßig laut ihren Tags.</translation>
    </message>
    <message>
        <source>Decibels by which the recording is made louder.</source>
        <translation>Dezibel, um die die Aufnahme lauter wird.</translation>
    </message>
    <message>
        <source>The sheet of letters, one in each frame.</source>
        <translation>Der Buchstabenbogen, einer je Frame.</translation>
    </message>
    <message>
        <source>What the frames show, in order. Line breaks do not count.</source>
        <translation>Was die Frames zeigen, der Reihe nach. Zeilenumbrüche zählen nicht.</translation>
    </message>
    <message>
        <source>Each letter is as wide as its frame, and not just as what is painted in it.</source>
        <translation>Jeder Buchstabe ist so breit wie sein Frame, nicht nur wie das darin Gemalte.</translation>
    </message>
    <message>
        <source>Pixels after each letter.</source>
        <translation>Pixel nach jedem Buchstaben.</translation>
    </message>
    <message>
        <source>The width of a space. By default, half a frame.</source>
        <translation>Die Breite eines Leerzeichens. Standard ist ein halber Frame.</translation>
    </message>
    <message>
        <source>From one line to the next, and the font&apos;s usual size. By default, a frame&apos;s height.</source>
        <translation>Von einer Zeile zur nächsten, und die übliche Größe der Schrift. Standard ist die Framehöhe.</translation>
    </message>
    <message>
        <source>How far below the top of the line its letters stand, beside those of other fonts. By default, a frame&apos;s height.</source>
        <translation>Wie weit unter der Zeilenoberkante ihre Buchstaben neben denen anderer Schriften stehen. Standard ist die Framehöhe.</translation>
    </message>
    <message>
        <source>For each frame, the pixels from its letter to the next, in place of its width and the spacing.</source>
        <translation>Für jeden Frame die Pixel von seinem Buchstaben zum nächsten, statt Breite und Abstand.</translation>
    </message>
    <message>
        <source>With advances or a fixed width: the point of a frame that stands at the top left of a letter&apos;s place.</source>
        <translation>Mit Vorschüben oder fester Breite: der Punkt eines Frames, der oben links am Platz eines Buchstabens steht.</translation>
    </message>
    <message>
        <source>Pixels to add between two characters, by the pair.</source>
        <translation>Zusätzliche Pixel zwischen zwei Zeichen, je Paar.</translation>
    </message>
    <message>
        <source>How far it is pressed, as a stick or a trigger is: one number, or one for each tick from this one on. It is down from 0.5.</source>
        <translation>Wie weit sie gedrückt ist, wie ein Stick oder Trigger: eine Zahl, oder eine je Tick ab diesem. Ab 0.5 gilt sie als gedrückt.</translation>
    </message>
    <message>
        <source>The pointer&apos;s left button goes down at this pixel.</source>
        <translation>Die linke Zeigertaste wird an diesem Pixel gedrückt.</translation>
    </message>
    <message>
        <source>The pointer&apos;s left button goes up at this pixel.</source>
        <translation>Die linke Zeigertaste wird an diesem Pixel losgelassen.</translation>
    </message>
    <message>
        <source>These characters are typed.</source>
        <translation>Diese Zeichen werden getippt.</translation>
    </message>
    <message>
        <source>A variable or a property changes at the end of the tick: game.score, scene.open or hero.x.</source>
        <translation>Eine Variable oder Eigenschaft ändert sich am Ende des Ticks: game.score, scene.open oder hero.x.</translation>
    </message>
    <message>
        <source>Its new value. A player or an asset is given by its name.</source>
        <translation>Ihr neuer Wert. Eine Figur oder Ressource wird mit Namen angegeben.</translation>
    </message>
    <message>
        <source>The scene whose variable or placed player is meant.</source>
        <translation>Die Szene, deren Variable oder platzierte Figur gemeint ist.</translation>
    </message>
    <message>
        <source>Which of the spawned players of that role is meant, from the oldest.</source>
        <translation>Welche der erzeugten Figuren dieser Rolle gemeint ist, ab der ältesten.</translation>
    </message>
    <message>
        <source>The local time becomes this, such as 2031-05-17 09:30. Save slots are marked with it.</source>
        <translation>Die Ortszeit wird hierauf gesetzt, etwa 2031-05-17 09:30. Spielstände werden damit markiert.</translation>
    </message>
    <message>
        <source>in &apos;%1&apos;: expected a volume from 1 to 100 after the @</source>
        <translation>in &apos;%1&apos;: nach dem @ wird eine Lautstärke von 1 bis 100 erwartet</translation>
    </message>
    <message>
        <source>in &apos;%1&apos;: expected a number of steps from 1 to %2 after the colon</source>
        <translation>in &apos;%1&apos;: nach dem Doppelpunkt wird eine Schrittzahl von 1 bis %2 erwartet</translation>
    </message>
    <message>
        <source>the voice &apos;%1&apos; has no drum &apos;%2&apos;</source>
        <translation>die Stimme &apos;%1&apos; hat keine Trommel &apos;%2&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a note; write one such as C4 or F#5, a dot for a rest, or a dash to hold</source>
        <translation>&apos;%1&apos; ist keine Note; schreibe eine wie C4 oder F#5, einen Punkt als Pause oder einen Strich zum Halten</translation>
    </message>
    <message>
        <source>a bar of this tune has %1 steps, and this has more</source>
        <translation>ein Takt dieser Melodie hat %1 Schritte, und dieser hat mehr</translation>
    </message>
    <message>
        <source>there are more notes in one step than there are keys</source>
        <translation>ein Schritt hat mehr Noten, als es Tasten gibt</translation>
    </message>
    <message>
        <source>a dash holds the note before it, and there is none</source>
        <translation>ein Strich hält die Note davor, und es gibt keine</translation>
    </message>
    <message>
        <source>the pattern has %1 bars, and these are more</source>
        <translation>das Pattern hat %1 Takte, und das sind mehr</translation>
    </message>
    <message>
        <source>holds no &apos;effect&apos; or &apos;tune&apos;, and no recording of its name stands beside it</source>
        <translation>enthält weder &apos;effect&apos; noch &apos;tune&apos;, und daneben liegt keine gleichnamige Aufnahme</translation>
    </message>
    <message>
        <source>a sample must be a recording, and &apos;%1&apos; is an effect or a tune</source>
        <translation>ein Sample muss eine Aufnahme sein, und &apos;%1&apos; ist ein Effekt oder eine Melodie</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has more than the limit of %2 items</source>
        <translation>&apos;%1&apos; hat mehr als die erlaubten %2 Elemente</translation>
    </message>
    <message>
        <source>a drum&apos;s name must be one word, without any of + : @</source>
        <translation>der Name einer Trommel muss ein Wort sein, ohne + : @</translation>
    </message>
    <message>
        <source>the pattern has steps from 0 to %1</source>
        <translation>das Pattern hat Schritte von 0 bis %1</translation>
    </message>
    <message>
        <source>the tune has no voice &apos;%1&apos;</source>
        <translation>die Melodie hat keine Stimme &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the tune has no pattern &apos;%1&apos;</source>
        <translation>die Melodie hat kein Pattern &apos;%1&apos;</translation>
    </message>
    <message>
        <source>a tune must play at least one pattern</source>
        <translation>eine Melodie muss mindestens ein Pattern spielen</translation>
    </message>
    <message>
        <source>the order has entries from 0 to %1</source>
        <translation>die Abfolge hat Einträge von 0 bis %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be later than &apos;%2&apos;</source>
        <translation>&apos;%1&apos; muss später sein als &apos;%2&apos;</translation>
    </message>
    <message>
        <source>only a recording can be trimmed, or have a gain or loop points</source>
        <translation>nur eine Aufnahme lässt sich kürzen oder kann Pegel und Schleifenpunkte haben</translation>
    </message>
    <message>
        <source>a sound is an effect or a tune, and cannot be both</source>
        <translation>ein Klang ist ein Effekt oder eine Melodie, nicht beides</translation>
    </message>
    <message>
        <source>an emitter</source>
        <translation>ein Emitter</translation>
    </message>
    <message>
        <source>a list of emitters</source>
        <translation>eine Liste von Emittern</translation>
    </message>
    <message>
        <source>a record with %1</source>
        <translation>ein Datensatz mit %1</translation>
    </message>
    <message>
        <source>a list of records with %1</source>
        <translation>eine Liste von Datensätzen mit %1</translation>
    </message>
    <message>
        <source>the scene &apos;%1&apos;</source>
        <translation>die Szene &apos;%1&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; in the scene &apos;%2&apos;</source>
        <translation>&apos;%1&apos; in der Szene &apos;%2&apos;</translation>
    </message>
    <message>
        <source>a whole machine</source>
        <translation>ein ganzer Automat</translation>
    </message>
    <message>
        <source>the state &apos;%1&apos;</source>
        <translation>der Zustand &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the cue &apos;if %1&apos;</source>
        <translation>der Cue &apos;if %1&apos;</translation>
    </message>
    <message>
        <source>the cue &apos;%1&apos;</source>
        <translation>der Cue &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the line %1</source>
        <translation>die Zeile %1</translation>
    </message>
    <message>
        <source>the goal %1 cannot be read</source>
        <translation>das Ziel %1 ist nicht lesbar</translation>
    </message>
    <message>
        <source>no scene can read the goal %1</source>
        <translation>keine Szene kann das Ziel %1 lesen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; leaves the scene &apos;%2&apos; at %3, %4</source>
        <translation>&apos;%1&apos; verlässt die Szene &apos;%2&apos; bei %3, %4</translation>
    </message>
    <message>
        <source>&apos;%1&apos; sticks in a wall of the scene &apos;%2&apos; at %3, %4</source>
        <translation>&apos;%1&apos; steckt bei %3, %4 in einer Wand der Szene &apos;%2&apos;</translation>
    </message>
    <message>
        <source>a way to the goal</source>
        <translation>ein Weg zum Ziel</translation>
    </message>
    <message>
        <source>no way on to the goal was found from here, in the scene &apos;%1&apos;</source>
        <translation>von hier, in der Szene &apos;%1&apos;, wurde kein Weg zum Ziel gefunden</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be attached to itself</source>
        <translation>&apos;%1&apos; lässt sich nicht an sich selbst heften</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be attached to &apos;%2&apos;, which is attached to it; detach that first</source>
        <translation>&apos;%1&apos; lässt sich nicht an &apos;%2&apos; heften, das daran geheftet ist; löse das zuerst</translation>
    </message>
    <message>
        <source>the sprite of &apos;%1&apos; has no point &apos;%2&apos;</source>
        <translation>das Sprite von &apos;%1&apos; hat keinen Punkt &apos;%2&apos;</translation>
    </message>
    <message>
        <source>players are attached to each other deeper than the limit of %1</source>
        <translation>Figuren sind tiefer aneinandergeheftet als die erlaubten %1 Stufen</translation>
    </message>
    <message>
        <source>more than the limit of %1 players are attached to &apos;%2&apos;</source>
        <translation>an &apos;%2&apos; sind mehr als die erlaubten %1 Figuren geheftet</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no offset, since it is not attached</source>
        <translation>&apos;%1&apos; hat keinen Versatz, da nicht angeheftet</translation>
    </message>
    <message>
        <source>a part is drawn with its owner; detach it to put it beside another player</source>
        <translation>ein Teil wird mit seinem Besitzer gezeichnet; löse es ab, um es neben eine andere Figur zu setzen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not one of the game&apos;s inputs, so it has no keys to replace</source>
        <translation>&apos;%1&apos; ist keine Eingabe des Spiels und hat daher keine Tasten zum Ersetzen</translation>
    </message>
    <message>
        <source>an answer, and the letters for it, can be from 1 to %1 characters</source>
        <translation>eine Antwort und die Buchstaben dafür können 1 bis %1 Zeichen lang sein</translation>
    </message>
    <message>
        <source>this list is empty; ask len(…) first</source>
        <translation>diese Liste ist leer; frage erst len(…) ab</translation>
    </message>
    <message>
        <source>a list cannot have %1 items</source>
        <translation>eine Liste kann nicht %1 Elemente haben</translation>
    </message>
    <message>
        <source>%1 to the power of %2 is not a number</source>
        <translation>%1 hoch %2 ist keine Zahl</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number; write number(text, 0) to get 0 for such a text</source>
        <translation>&apos;%1&apos; ist keine Zahl; schreibe number(text, 0), um für solchen Text 0 zu erhalten</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no tiles</source>
        <translation>&apos;%1&apos; hat keine Kacheln</translation>
    </message>
    <message>
        <source>the sprite of &apos;%1&apos; has no terrain &apos;%2&apos;</source>
        <translation>das Sprite von &apos;%1&apos; hat kein Terrain &apos;%2&apos;</translation>
    </message>
    <message>
        <source>the scene &apos;%1&apos; has no function &apos;%2&apos;</source>
        <translation>die Szene &apos;%1&apos; hat keine Funktion &apos;%2&apos;</translation>
    </message>
    <message>
        <source>the player &apos;%1&apos; has no function &apos;%2&apos;</source>
        <translation>die Figur &apos;%1&apos; hat keine Funktion &apos;%2&apos;</translation>
    </message>
    <message>
        <source>functions are calling each other deeper than the limit of %1 calls</source>
        <translation>Funktionen rufen einander tiefer auf als die erlaubten %1 Aufrufe</translation>
    </message>
    <message>
        <source>the calls that are under way hold more than the limit of %1 values</source>
        <translation>die laufenden Aufrufe halten mehr als die erlaubten %1 Werte</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is given more arguments than it has parameters</source>
        <translation>&apos;%1&apos; bekommt mehr Argumente, als sie Parameter hat</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has ended without giving a value</source>
        <translation>&apos;%1&apos; endete, ohne einen Wert zu liefern</translation>
    </message>
    <message>
        <source>%1, within %2 more calls</source>
        <translation>%1, in %2 weiteren Aufrufen</translation>
    </message>
    <message>
        <source>%1, in the function &apos;%2&apos; called at %3:%4</source>
        <translation>%1, in der Funktion &apos;%2&apos;, aufgerufen bei %3:%4</translation>
    </message>
    <message>
        <source>%1, %2 times over</source>
        <translation>%1, %2-mal</translation>
    </message>
    <message>
        <source>there is no character %1 in a text of %2</source>
        <translation>es gibt kein Zeichen %1 in einem Text der Länge %2</translation>
    </message>
    <message>
        <source>the table &apos;%1&apos; has no row &apos;%2&apos;; ask has(…) first</source>
        <translation>die Tabelle &apos;%1&apos; hat keine Zeile &apos;%2&apos;; frage erst has(…) ab</translation>
    </message>
    <message>
        <source>this list has no record called &apos;%1&apos;; ask has(…) first</source>
        <translation>diese Liste hat keinen Datensatz namens &apos;%1&apos;; frage erst has(…) ab</translation>
    </message>
    <message>
        <source>this is %1, which has no field &apos;%2&apos;</source>
        <translation>das ist %1 und hat kein Feld &apos;%2&apos;</translation>
    </message>
    <message>
        <source>the scene &apos;%1&apos; is not running</source>
        <translation>die Szene &apos;%1&apos; läuft nicht</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not on stage</source>
        <translation>&apos;%1&apos; ist nicht auf der Bühne</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be changed: %2</source>
        <translation>&apos;%1&apos; lässt sich nicht ändern: %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot give its value, because its owner has gone</source>
        <translation>&apos;%1&apos; kann keinen Wert liefern, weil ihr Besitzer weg ist</translation>
    </message>
    <message>
        <source>the game is too large to save: a slot holds at most %1 values and %2 MiB</source>
        <translation>das Spiel ist zu groß zum Speichern: ein Speicherplatz fasst höchstens %1 Werte und %2 MiB</translation>
    </message>
    <message>
        <source>a save slot is a whole number from 0 to %1, which %2 is not</source>
        <translation>ein Speicherplatz ist eine ganze Zahl von 0 bis %1, und %2 ist keine solche</translation>
    </message>
    <message>
        <source>%1, acting as &apos;%2&apos;</source>
        <translation>%1, als &apos;%2&apos;</translation>
    </message>
    <message>
        <source>this takes more than %1 loop passes</source>
        <translation>das braucht mehr als %1 Schleifendurchläufe</translation>
    </message>
    <message>
        <source>The run is saved as %1</source>
        <translation>Der Lauf ist gespeichert als %1</translation>
    </message>
    <message>
        <source>The run could not be saved: %1</source>
        <translation>Der Lauf konnte nicht gespeichert werden: %1</translation>
    </message>
    <message>
        <source>Press Enter or click to save the run. Escape closes.</source>
        <translation>Enter oder ein Klick speichert den Lauf. Escape schließt.</translation>
    </message>
    <message>
        <source>Escape closes.</source>
        <translation>Escape schließt.</translation>
    </message>
    <message>
        <source>A saved game was damaged, and has been set aside.</source>
        <translation>Ein Spielstand war beschädigt und wurde beiseitegelegt.</translation>
    </message>
    <message>
        <source>the run has more than %1 keys and moves, which is too many to keep</source>
        <translation>der Lauf hat mehr als %1 Tasten und Bewegungen, zu viele zum Aufbewahren</translation>
    </message>
    <message>
        <source>The game has stopped because of a mistake in it. You did nothing wrong.

If you save this run and send the file to the game&apos;s maker, they can watch what happened. It holds the keys that you pressed, what you typed and your saved games. Nothing is sent by itself.

%1</source>
        <translation>Das Spiel wurde wegen eines Fehlers darin angehalten. Du hast nichts falsch gemacht.

Wenn du diesen Lauf speicherst und die Datei an die Person schickst, die das Spiel gemacht hat, kann sie sehen, was passiert ist. Die Datei enthält deine Tastendrücke, was du getippt hast, und deine Spielstände. Nichts wird von selbst gesendet.

%1</translation>
    </message>
    <message>
        <source>%1 takes a file</source>
        <translation>%1 braucht eine Datei</translation>
    </message>
    <message>
        <source>is missing; Footlight is not wholly installed</source>
        <translation>fehlt; Footlight ist nicht vollständig installiert</translation>
    </message>
    <message>
        <source>must be mended before anything ready-made can be added</source>
        <translation>muss korrigiert werden, bevor sich Vorgefertigtes hinzufügen lässt</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 sequences</source>
        <translation>die Grenze von %1 Sequenzen ist überschritten</translation>
    </message>
    <message>
        <source>The same key or button, drawn as one, to insert in a text that is shown.</source>
        <translation>Dieselbe Taste als Bild, zum Einfügen in einen angezeigten Text.</translation>
    </message>
    <message>
        <source>Plays a sequence of the scene, or of a player&apos;s role, and waits for its end. It stops if this state is left.</source>
        <translation>Spielt eine Sequenz der Szene oder der Rolle einer Figur und wartet auf ihr Ende. Sie hält an, wenn dieser Zustand verlassen wird.</translation>
    </message>
    <message>
        <source>Perform a sequence</source>
        <translation>Sequenz aufführen</translation>
    </message>
    <message>
        <source>Plays a sequence from its start, once or in a loop, and goes on at once.</source>
        <translation>Spielt eine Sequenz von vorn, einmal oder als Schleife, und macht sofort weiter.</translation>
    </message>
    <message>
        <source>Start a sequence</source>
        <translation>Sequenz starten</translation>
    </message>
    <message>
        <source>Waits for as long as a sequence is playing.</source>
        <translation>Wartet, solange eine Sequenz läuft.</translation>
    </message>
    <message>
        <source>Wait for a sequence</source>
        <translation>Auf eine Sequenz warten</translation>
    </message>
    <message>
        <source>Takes a playing sequence to its end. Its messages are still sent.</source>
        <translation>Bringt eine laufende Sequenz an ihr Ende. Ihre Nachrichten werden trotzdem gesendet.</translation>
    </message>
    <message>
        <source>Skip a sequence</source>
        <translation>Sequenz überspringen</translation>
    </message>
    <message>
        <source>Stops a sequence where it is.</source>
        <translation>Hält eine Sequenz an, wo sie gerade ist.</translation>
    </message>
    <message>
        <source>Stop a sequence</source>
        <translation>Sequenz anhalten</translation>
    </message>
    <message>
        <source>Whether a sequence is playing.</source>
        <translation>Ob eine Sequenz läuft.</translation>
    </message>
    <message>
        <source>Shows a line with the name, the portrait and the voice of one of the game&apos;s speakers, until a key or click.</source>
        <translation>Zeigt eine Zeile mit Name, Porträt und Stimme eines Sprechers des Spiels, bis zu einer Taste oder einem Klick.</translation>
    </message>
    <message>
        <source>Speak as someone</source>
        <translation>Als jemand sprechen</translation>
    </message>
    <message>
        <source>Asks for one of the options, or for one of a list of texts, and gives its index from 0. An empty option is hidden.</source>
        <translation>Fragt nach einer der Optionen oder einem Text aus einer Liste und liefert den Index ab 0. Eine leere Option wird ausgeblendet.</translation>
    </message>
    <message>
        <source>How fast a dialogue is typed, from 0.1 to 100. 2 is twice as fast as the dialogue&apos;s typewriter.</source>
        <translation>Wie schnell ein Dialog getippt wird, von 0.1 bis 100. 2 ist doppelt so schnell wie sein Tippeffekt.</translation>
    </message>
    <message>
        <source>While it is true, lines rush by. A key, a click or something to answer ends it.</source>
        <translation>Solange es wahr ist, rauschen die Zeilen vorbei. Eine Taste, ein Klick oder eine Frage beendet das.</translation>
    </message>
    <message>
        <source>The names of the game&apos;s translations.</source>
        <translation>Die Namen der Übersetzungen des Spiels.</translation>
    </message>
    <message>
        <source>The names of the game&apos;s inputs.</source>
        <translation>Die Namen der Eingaben des Spiels.</translation>
    </message>
    <message>
        <source>The game&apos;s title.</source>
        <translation>Der Titel des Spiels.</translation>
    </message>
    <message>
        <source>Changing it makes the game fill the screen, or go back to its window.</source>
        <translation>Eine Änderung lässt das Spiel den Bildschirm füllen oder in sein Fenster zurückkehren.</translation>
    </message>
    <message>
        <source>unknown speaker &apos;%1&apos;</source>
        <translation>unbekannter Sprecher &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the speaker has no mood &apos;%1&apos;</source>
        <translation>der Sprecher hat keine Stimmung &apos;%1&apos;</translation>
    </message>
    <message>
        <source>this track needs a &apos;player&apos;</source>
        <translation>diese Spur braucht einen &apos;player&apos;</translation>
    </message>
    <message>
        <source>a sequence cannot have a track for &apos;%1&apos;</source>
        <translation>eine Sequenz kann keine Spur für &apos;%1&apos; haben</translation>
    </message>
    <message>
        <source>this role has no part &apos;%1&apos;</source>
        <translation>diese Rolle hat kein Teil &apos;%1&apos;</translation>
    </message>
    <message>
        <source>unknown sequence &apos;%1&apos;</source>
        <translation>unbekannte Sequenz &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the portrait has no frame %1</source>
        <translation>das Porträt hat keinen Frame %1</translation>
    </message>
    <message>
        <source>The question, which stays above the answers. It may be empty.</source>
        <translation>Die Frage, die über den Antworten stehen bleibt. Sie darf leer sein.</translation>
    </message>
    <message>
        <source>Who asks it.</source>
        <translation>Wer sie stellt.</translation>
    </message>
    <message>
        <source>One of that speaker&apos;s moods.</source>
        <translation>Eine Stimmung dieses Sprechers.</translation>
    </message>
    <message>
        <source>What the answer says.</source>
        <translation>Der Text der Antwort.</translation>
    </message>
    <message>
        <source>It is offered only if this holds.</source>
        <translation>Sie wird nur angeboten, wenn dies gilt.</translation>
    </message>
    <message>
        <source>The steps that follow from it.</source>
        <translation>Die Schritte, die auf sie folgen.</translation>
    </message>
    <message>
        <source>The answers.</source>
        <translation>Die Antworten.</translation>
    </message>
    <message>
        <source>While this is held, lines rush by until there is something to answer.</source>
        <translation>Solange dies gehalten wird, rauschen die Zeilen bis zur nächsten Frage vorbei.</translation>
    </message>
    <message>
        <source>This shows what has been said so far.</source>
        <translation>Dies zeigt, was bisher gesagt wurde.</translation>
    </message>
    <message>
        <source>The name that is shown, if not the one that cues use.</source>
        <translation>Der angezeigte Name, falls er nicht der aus den Cues ist.</translation>
    </message>
    <message>
        <source>The colour of the name. By default, the dialogue&apos;s highlight.</source>
        <translation>Die Farbe des Namens. Ohne Angabe die Auswahlfarbe des Dialogs.</translation>
    </message>
    <message>
        <source>The sprite that is shown with each line. Without a mood, its first frame.</source>
        <translation>Das Sprite, das zu jeder Zeile erscheint. Ohne Stimmung sein erster Frame.</translation>
    </message>
    <message>
        <source>Names for other frames of the portrait.</source>
        <translation>Namen für weitere Frames des Porträts.</translation>
    </message>
    <message>
        <source>A blip that is played as a line begins, and again and again while it is typed.</source>
        <translation>Ein kurzer Ton zu Beginn einer Zeile, und immer wieder, während sie getippt wird.</translation>
    </message>
    <message>
        <source>The pitch of the voice. 2 is an octave up.</source>
        <translation>Die Tonhöhe der Stimme. 2 ist eine Oktave höher.</translation>
    </message>
    <message>
        <source>Those who have lines, by name.</source>
        <translation>Alle, die etwas sagen, nach Namen.</translation>
    </message>
    <message>
        <source>When it is reached, from the start of the sequence.</source>
        <translation>Wann es erreicht wird, ab dem Anfang der Sequenz.</translation>
    </message>
    <message>
        <source>The property&apos;s value, an [x, y], &quot;front&quot; or &quot;back&quot;, words, a sound, a message, or a fade&apos;s darkness.</source>
        <translation>Der Wert der Eigenschaft, ein [x, y], &quot;front&quot; oder &quot;back&quot;, Worte, ein Klang, eine Nachricht oder die Dunkelheit einer Blende.</translation>
    </message>
    <message>
        <source>How it gets here from the key before: by name, or as the heights of a curve&apos;s two handles.</source>
        <translation>Wie es vom vorigen Schlüsselbild hierher kommt: als Name oder als Höhen der beiden Griffe einer Kurve.</translation>
    </message>
    <message>
        <source>Bends the way here through this point.</source>
        <translation>Biegt den Weg hierher durch diesen Punkt.</translation>
    </message>
    <message>
        <source>How long its words are shown.</source>
        <translation>Wie lange seine Worte zu sehen sind.</translation>
    </message>
    <message>
        <source>Whose track it is: one of the scene&apos;s players, or of the role&apos;s parts. A role&apos;s own has none.</source>
        <translation>Wem die Spur gehört: einer Figur der Szene oder einem Teil der Rolle. Bei der Rolle selbst entfällt das.</translation>
    </message>
    <message>
        <source>A property, or path, order, say, sound, message, fade or camera.</source>
        <translation>Eine Eigenschaft oder path, order, say, sound, message, fade oder camera.</translation>
    </message>
    <message>
        <source>For a path: the animation that plays while it is under way.</source>
        <translation>Für einen Pfad: die Animation, die unterwegs läuft.</translation>
    </message>
    <message>
        <source>For a path: the way that its picture faces, if it should be flipped to face where it goes.</source>
        <translation>Für einen Pfad: wohin das Bild blickt, falls es in Laufrichtung gespiegelt werden soll.</translation>
    </message>
    <message>
        <source>Its key frames.</source>
        <translation>Ihre Schlüsselbilder.</translation>
    </message>
    <message>
        <source>Its ticks, if it should last longer than its keys.</source>
        <translation>Ihre Ticks, falls sie länger dauern soll als ihre Schlüsselbilder.</translation>
    </message>
    <message>
        <source>It plays by itself when its scene or its player starts.</source>
        <translation>Sie läuft von selbst, wenn ihre Szene oder ihre Figur startet.</translation>
    </message>
    <message>
        <source>When it plays by itself, it does so again and again.</source>
        <translation>Wenn sie von selbst läuft, dann immer wieder.</translation>
    </message>
    <message>
        <source>What it changes.</source>
        <translation>Was sie ändert.</translation>
    </message>
    <message>
        <source>Sets of key frames that cues can perform, by name.</source>
        <translation>Folgen von Schlüsselbildern, die Cues aufführen können, nach Namen.</translation>
    </message>
    <message>
        <source>this sequence has more than the limit of %1 tracks</source>
        <translation>diese Sequenz überschreitet die Grenze von %1 Spuren</translation>
    </message>
    <message>
        <source>this sequence has more than the limit of %1 keys</source>
        <translation>diese Sequenz überschreitet die Grenze von %1 Schlüsselbildern</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a sprite and a frame, as in [icon=coin:2]</source>
        <translation>&apos;%1&apos; ist kein Sprite mit Frame, wie in [icon=coin:2]</translation>
    </message>
    <message>
        <source>A cross presses its four ways. A stick leans them, as a gamepad&apos;s does.</source>
        <translation>Ein Steuerkreuz drückt seine vier Richtungen. Ein Stick neigt sie, wie der eines Gamepads.</translation>
    </message>
    <message>
        <source>What a button presses.</source>
        <translation>Was ein Knopf drückt.</translation>
    </message>
    <message>
        <source>The words on a button, if not the name of what it presses.</source>
        <translation>Die Worte auf einem Knopf, wenn nicht der Name dessen, was er drückt.</translation>
    </message>
    <message>
        <source>What a cross or a stick presses that way.</source>
        <translation>Was ein Steuerkreuz oder Stick in dieser Richtung drückt.</translation>
    </message>
    <message>
        <source>The side of the screen that it keeps to.</source>
        <translation>Die Seite des Bildschirms, an die es sich hält.</translation>
    </message>
    <message>
        <source>From that side to its middle, in points. A phone is about 390 wide.</source>
        <translation>Von dieser Seite bis zu seiner Mitte, in Punkten. Ein Handy ist etwa 390 breit.</translation>
    </message>
    <message>
        <source>From the bottom to its middle.</source>
        <translation>Vom unteren Rand bis zu seiner Mitte.</translation>
    </message>
    <message>
        <source>Its width and height. A finger needs about 48.</source>
        <translation>Seine Breite und Höhe. Ein Finger braucht etwa 48.</translation>
    </message>
    <message>
        <source>The picture grows by any factor, and not only by whole numbers. On a phone it always does.</source>
        <translation>Das Bild wächst um jeden Faktor, nicht nur um ganze Zahlen. Auf einem Handy ist das immer so.</translation>
    </message>
    <message>
        <source>The controls on a touch screen. Without this, they are laid out from what the cues use.</source>
        <translation>Die Steuerung auf einem Touchscreen. Fehlt dies, wird sie nach dem angeordnet, was die Cues verwenden.</translation>
    </message>
    <message>
        <source>it was cancelled, and nothing has changed</source>
        <translation>der Vorgang wurde abgebrochen, und nichts wurde geändert</translation>
    </message>
    <message>
        <source>the game was changed by something else meanwhile</source>
        <translation>das Spiel wurde inzwischen anderweitig geändert</translation>
    </message>
    <message>
        <source>the game is being saved already</source>
        <translation>das Spiel wird bereits gespeichert</translation>
    </message>
    <message>
        <source>building the player was cancelled</source>
        <translation>das Bauen des Players wurde abgebrochen</translation>
    </message>
    <message>
        <source>the player could not be built (see %1): %2</source>
        <translation>der Player ließ sich nicht bauen (siehe %1): %2</translation>
    </message>
    <message>
        <source>the program will only run where Footlight&apos;s own libraries are installed; for one that runs elsewhere, run &apos;./dev runtimes&apos; in Footlight&apos;s source folder and export again</source>
        <translation>das Programm läuft nur, wo Footlights eigene Bibliotheken installiert sind; damit es auch anderswo läuft, führe &apos;./dev runtimes&apos; in Footlights Quellordner aus und exportiere erneut</translation>
    </message>
    <message>
        <source>A folder with a program for 64-bit Linux on a PC, from Debian 10 and Ubuntu 20.04 on. There is nothing to install.</source>
        <translation>Ein Ordner mit einem Programm für 64-Bit-Linux auf dem PC, ab Debian 10 und Ubuntu 20.04. Ohne Installation.</translation>
    </message>
    <message>
        <source>47 tiles in a run, the inside last</source>
        <translation>47 Kacheln in Folge, das Innere zuletzt</translation>
    </message>
</context>
<context>
    <name>footlight::Actions</name>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Alles auswählen</translation>
    </message>
    <message>
        <source>Deselect</source>
        <translation>Auswahl aufheben</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom to Fit</source>
        <translation>Einpassen</translation>
    </message>
</context>
<context>
    <name>footlight::AdviceCard</name>
    <message>
        <source>Advice</source>
        <translation>Rat</translation>
    </message>
    <message>
        <source>It Is Meant So</source>
        <translation>Das ist Absicht</translation>
    </message>
    <message>
        <source>It is meant so: do not say this again</source>
        <translation>Das ist Absicht: nicht mehr darauf hinweisen</translation>
    </message>
    <message>
        <source>Dismiss advice</source>
        <translation>Rat ausblenden</translation>
    </message>
</context>
<context>
    <name>footlight::AlertBar</name>
    <message>
        <source>Press these keys to answer with the keyboard</source>
        <translation>Drücke diese Tasten, um mit der Tastatur zu antworten</translation>
    </message>
</context>
<context>
    <name>footlight::AreaForm</name>
    <message>
        <source>Make the Way Back</source>
        <translation>Rückweg anlegen</translation>
    </message>
    <message>
        <source>Gives the other scene a portal that leads back through this one</source>
        <translation>Gibt der anderen Szene ein Portal, das durch dieses zurückführt</translation>
    </message>
    <message>
        <source>Make the way back</source>
        <translation>Rückweg anlegen</translation>
    </message>
    <message>
        <source>Nobody can go through yet: only a player with the tag “traveller” takes the game to another scene.</source>
        <translation>Noch kann niemand hindurch: Nur eine Figur mit dem Tag „traveller“ bringt das Spiel in eine andere Szene.</translation>
    </message>
    <message>
        <source>Choose the Traveller…</source>
        <translation>Reisende Figur wählen…</translation>
    </message>
    <message>
        <source>Choose the traveller</source>
        <translation>Reisende Figur wählen</translation>
    </message>
</context>
<context>
    <name>footlight::ArgumentField</name>
    <message>
        <source>%1, as an expression</source>
        <translation>%1, als Ausdruck</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>Text; {x} inserts a value</source>
        <translation>Text; {x} fügt einen Wert ein</translation>
    </message>
    <message>
        <source>Use an expression</source>
        <translation>Ausdruck verwenden</translation>
    </message>
    <message>
        <source>Pick a point on the stage</source>
        <translation>Punkt auf der Bühne wählen</translation>
    </message>
    <message>
        <source>0 to 1</source>
        <translation>0 bis 1</translation>
    </message>
    <message>
        <source>Pick a frame</source>
        <translation>Frame wählen</translation>
    </message>
    <message>
        <source>Use an expression: %1</source>
        <translation>Ausdruck verwenden: %1</translation>
    </message>
    <message>
        <source>A number of ticks, such as 30, or of seconds, such as 0.5s</source>
        <translation>Eine Anzahl Ticks, etwa 30, oder Sekunden, etwa 0.5s</translation>
    </message>
    <message numerus="yes">
        <source>= %n ticks</source>
        <translation>
            <numerusform>= %n Tick</numerusform>
            <numerusform>= %n Ticks</numerusform>
        </translation>
    </message>
    <message>
        <source>ticks = %1s</source>
        <translation>Ticks = %1s</translation>
    </message>
    <message>
        <source>ticks</source>
        <translation>Ticks</translation>
    </message>
    <message>
        <source>always, or such as: x &gt; 100</source>
        <translation>immer, oder etwa: x &gt; 100</translation>
    </message>
    <message>
        <source>Pick a value: %1</source>
        <translation>Wert wählen: %1</translation>
    </message>
    <message>
        <source>Pick a variable or another value</source>
        <translation>Eine Variable oder einen anderen Wert wählen</translation>
    </message>
</context>
<context>
    <name>footlight::BehaviourList</name>
    <message>
        <source>Add Behaviour…</source>
        <translation>Verhalten hinzufügen…</translation>
    </message>
    <message>
        <source>The game has no behaviour of this name.</source>
        <translation>Das Spiel hat kein Verhalten dieses Namens.</translation>
    </message>
    <message>
        <source>Click to open its cues.</source>
        <translation>Ein Klick öffnet seine Cues.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Remove this behaviour</source>
        <translation>Dieses Verhalten entfernen</translation>
    </message>
    <message>
        <source>Add behaviour</source>
        <translation>Verhalten hinzufügen</translation>
    </message>
    <message>
        <source>Remove behaviour</source>
        <translation>Verhalten entfernen</translation>
    </message>
</context>
<context>
    <name>footlight::Browser</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search the game</source>
        <translation>Im Spiel suchen</translation>
    </message>
    <message>
        <source>Add to the game</source>
        <translation>Zum Spiel hinzufügen</translation>
    </message>
    <message>
        <source>Find Uses</source>
        <translation>Verwendungen suchen</translation>
    </message>
    <message>
        <source>Import Files…</source>
        <translation>Dateien importieren…</translation>
    </message>
    <message>
        <source>Start the Game Here</source>
        <translation>Spiel hier beginnen</translation>
    </message>
    <message>
        <source>Set the first scene</source>
        <translation>Startszene festlegen</translation>
    </message>
    <message>
        <source>Locate Its File…</source>
        <translation>Datei suchen…</translation>
    </message>
    <message>
        <source>Replace with a File…</source>
        <translation>Durch Datei ersetzen…</translation>
    </message>
    <message>
        <source>Use Another Instead…</source>
        <translation>Anderes verwenden…</translation>
    </message>
    <message>
        <source>Make It Anew…</source>
        <translation>Neu anlegen…</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>Deleted %1. Undo brings it back.</source>
        <translation>%1 gelöscht. „Rückgängig“ holt es zurück.</translation>
    </message>
    <message>
        <source>Choose the File for “%1”</source>
        <translation>Datei für „%1“ wählen</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>%1 ersetzen</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Browser</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>The game&apos;s own pages</source>
        <translation>Die Seiten des Spiels</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>Neuer Ordner</translation>
    </message>
    <message>
        <source>Move to Folder…</source>
        <translation>In Ordner verschieben…</translation>
    </message>
    <message>
        <source>Use as a Font…</source>
        <translation>Als Schrift verwenden…</translation>
    </message>
    <message>
        <source>Ready-Made</source>
        <translation>Vorgefertigt</translation>
    </message>
    <message>
        <source>Sprite from the Library…</source>
        <translation>Sprite aus der Bibliothek…</translation>
    </message>
</context>
<context>
    <name>footlight::BrowserTree</name>
    <message>
        <source>The game&apos;s scenes, roles, pictures and sounds</source>
        <translation>Die Szenen, Rollen, Bilder und Klänge des Spiels</translation>
    </message>
    <message>
        <source>The game uses this, but its file is missing. Right-click to relink it.</source>
        <translation>Das Spiel verwendet dies, aber die Datei fehlt. Ein Rechtsklick verknüpft sie neu.</translation>
    </message>
    <message>
        <source>The game starts here.</source>
        <translation>Hier beginnt das Spiel.</translation>
    </message>
</context>
<context>
    <name>footlight::CastList</name>
    <message>
        <source>Cast, from front to back</source>
        <translation>Besetzung, von vorn nach hinten</translation>
    </message>
    <message>
        <source>Front to back. Drag a player to reorder it.</source>
        <translation>Von vorn nach hinten. Ziehe eine Figur zum Umordnen.</translation>
    </message>
    <message>
        <source>Hide it in the editor. The game still shows it.</source>
        <translation>Im Editor ausblenden. Das Spiel zeigt es weiterhin.</translation>
    </message>
    <message>
        <source>Lock it, so that clicks on the stage pass through it.</source>
        <translation>Sperren, sodass Klicks auf der Bühne hindurchgehen.</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Einblenden</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Entsperren</translation>
    </message>
    <message>
        <source>This scene sorts by y, so the order only settles ties. Change the layer to override it.</source>
        <translation>Diese Szene sortiert nach y, die Reihenfolge zählt nur bei Gleichstand. Ändere die Ebene, um das zu umgehen.</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>Umordnen</translation>
    </message>
    <message>
        <source>The scene&apos;s players will be listed here.</source>
        <translation>Hier erscheinen die Figuren der Szene.</translation>
    </message>
    <message>
        <source>Drag a sprite or a role onto the stage to make it a part.</source>
        <translation>Ziehe ein Sprite oder eine Rolle auf die Bühne, um ein Teil daraus zu machen.</translation>
    </message>
</context>
<context>
    <name>footlight::CastModel</name>
    <message>
        <source>Wall %1</source>
        <translation>Wand %1</translation>
    </message>
    <message>
        <source>→ %1</source>
        <translation>→ %1</translation>
    </message>
    <message>
        <source>layer %1</source>
        <translation>Ebene %1</translation>
    </message>
    <message>
        <source>solid</source>
        <translation>fest</translation>
    </message>
</context>
<context>
    <name>footlight::ColorEditor</name>
    <message>
        <source>Choose a colour</source>
        <translation>Farbe wählen</translation>
    </message>
</context>
<context>
    <name>footlight::ColorListEditor</name>
    <message>
        <source>Add a Colour</source>
        <translation>Farbe hinzufügen</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>Farbe %1</translation>
    </message>
    <message>
        <source>Remove colour %1</source>
        <translation>Farbe %1 entfernen</translation>
    </message>
</context>
<context>
    <name>footlight::CompletionPopup</name>
    <message>
        <source>Completions</source>
        <translation>Vorschläge</translation>
    </message>
</context>
<context>
    <name>footlight::CueWorkspace</name>
    <message>
        <source>Cues</source>
        <translation>Cues</translation>
    </message>
    <message>
        <source>This player&apos;s role has a machine. Anything here runs in place of it.</source>
        <translation>Die Rolle dieser Figur hat einen Automaten. Was hier steht, läuft an seiner Stelle.</translation>
    </message>
    <message>
        <source>Open the Role</source>
        <translation>Rolle öffnen</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Whose machine</source>
        <translation>Wessen Automat</translation>
    </message>
    <message>
        <source>The scene&apos;s director and each of its players can have a machine.</source>
        <translation>Die Regie der Szene und jede ihrer Figuren können einen Automaten haben.</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Formular</translation>
    </message>
    <message>
        <source>The text is not valid JSON, so this shows its last good version and cannot be edited.</source>
        <translation>Der Text ist kein gültiges JSON. Dies zeigt die letzte gültige Fassung und lässt sich nicht bearbeiten.</translation>
    </message>
    <message>
        <source>Go to the Fault</source>
        <translation>Zum Fehler</translation>
    </message>
    <message>
        <source>Director</source>
        <translation>Regie</translation>
    </message>
    <message>
        <source>Line %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Following %1</source>
        <translation>Folgt %1</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>The role and each of its parts can have a machine.</source>
        <translation>Die Rolle und jedes ihrer Teile können einen Automaten haben.</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Drehbuch</translation>
    </message>
    <message>
        <source>Name (mood): line  ·  - answer  ·  &gt; action  ·  Tab indents</source>
        <translation>Name (Stimmung): Zeile  ·  - Antwort  ·  &gt; Aktion  ·  Tab rückt ein</translation>
    </message>
    <message>
        <source>Show Code</source>
        <translation>Code zeigen</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
</context>
<context>
    <name>footlight::DiagramCommands</name>
    <message>
        <source>Add State</source>
        <translation>Zustand hinzufügen</translation>
    </message>
    <message>
        <source>Add State Inside</source>
        <translation>Inneren Zustand hinzufügen</translation>
    </message>
    <message>
        <source>Add Cue</source>
        <translation>Cue hinzufügen</translation>
    </message>
    <message>
        <source>Start Here</source>
        <translation>Hier beginnen</translation>
    </message>
    <message>
        <source>Choose first state</source>
        <translation>Anfangszustand wählen</translation>
    </message>
    <message>
        <source>Collapse</source>
        <translation>Einklappen</translation>
    </message>
    <message>
        <source>Move Later in Order</source>
        <translation>Später einordnen</translation>
    </message>
    <message>
        <source>Move Earlier in Order</source>
        <translation>Früher einordnen</translation>
    </message>
    <message>
        <source>Change order</source>
        <translation>Reihenfolge ändern</translation>
    </message>
    <message>
        <source>The clipboard holds no states or cues.</source>
        <translation>Die Zwischenablage enthält keine Zustände oder Cues.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Arrange Automatically</source>
        <translation>Automatisch anordnen</translation>
    </message>
    <message>
        <source>Arrange diagram</source>
        <translation>Diagramm anordnen</translation>
    </message>
    <message>
        <source>Show Actions</source>
        <translation>Aktionen zeigen</translation>
    </message>
    <message>
        <source>Pause Here</source>
        <translation>Hier pausieren</translation>
    </message>
    <message>
        <source>Why This State?</source>
        <translation>Warum dieser Zustand?</translation>
    </message>
    <message>
        <source>Add Function</source>
        <translation>Funktion hinzufügen</translation>
    </message>
</context>
<context>
    <name>footlight::DiagramView</name>
    <message>
        <source>Nest state</source>
        <translation>Zustand verschachteln</translation>
    </message>
    <message>
        <source>Move state</source>
        <translation>Zustand verschieben</translation>
    </message>
    <message>
        <source>Move label</source>
        <translation>Beschriftung verschieben</translation>
    </message>
    <message>
        <source>Move arrow</source>
        <translation>Pfeil verschieben</translation>
    </message>
    <message>
        <source>State diagram</source>
        <translation>Zustandsdiagramm</translation>
    </message>
    <message>
        <source>State name</source>
        <translation>Zustandsname</translation>
    </message>
    <message>
        <source>Drag from here to a state, to add a cue.</source>
        <translation>Ziehe von hier zu einem Zustand, um einen Cue hinzuzufügen.</translation>
    </message>
    <message>
        <source>Drag this end to another state.</source>
        <translation>Ziehe dieses Ende zu einem anderen Zustand.</translation>
    </message>
    <message>
        <source>state</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Add state</source>
        <translation>Zustand hinzufügen</translation>
    </message>
    <message>
        <source>Expand state</source>
        <translation>Zustand ausklappen</translation>
    </message>
    <message>
        <source>Collapse state</source>
        <translation>Zustand einklappen</translation>
    </message>
    <message>
        <source>Add a Rule</source>
        <translation>Regel hinzufügen</translation>
    </message>
    <message>
        <source>A rule says what happens, and when:
“When I touch the hero, play a sound, remove me.”

States come later, for what acts differently from time to time.</source>
        <translation>Eine Regel sagt, was wann geschieht:
„Wenn ich den Helden berühre, spiele einen Klang, entferne mich.“

Zustände kommen später, für alles, was sich mal so und mal anders verhält.</translation>
    </message>
    <message>
        <source>Add a State</source>
        <translation>Zustand hinzufügen</translation>
    </message>
    <message>
        <source>Double-click to add a state.
Then drag from its edge to add a cue.</source>
        <translation>Ein Doppelklick fügt einen Zustand hinzu.
Ziehe dann von seinem Rand, um einen Cue hinzuzufügen.</translation>
    </message>
</context>
<context>
    <name>footlight::Document</name>
    <message>
        <source>Take the files on disk</source>
        <translation>Dateien vom Datenträger übernehmen</translation>
    </message>
    <message>
        <source>Recover unsaved work</source>
        <translation>Ungespeicherte Arbeit wiederherstellen</translation>
    </message>
    <message>
        <source>Reload from disk</source>
        <translation>Vom Datenträger neu laden</translation>
    </message>
</context>
<context>
    <name>footlight::EaseCurve</name>
    <message>
        <source>Easing curve</source>
        <translation>Verlaufskurve</translation>
    </message>
    <message>
        <source>Drag a handle to shape the way to this key</source>
        <translation>Ziehe einen Griff, um den Weg zu diesem Schlüsselbild zu formen</translation>
    </message>
    <message>
        <source>Left and Right choose a handle. Up and Down move it.</source>
        <translation>Links und Rechts wählen einen Griff. Auf und Ab bewegen ihn.</translation>
    </message>
</context>
<context>
    <name>footlight::EmitterCanvas</name>
    <message>
        <source>Particles</source>
        <translation>Partikel</translation>
    </message>
</context>
<context>
    <name>footlight::EmitterWorkspace</name>
    <message>
        <source>Drag it about, or aim it by the round handle</source>
        <translation>Ziehe ihn umher oder richte ihn am runden Griff aus</translation>
    </message>
    <message>
        <source>Adjust emitter</source>
        <translation>Emitter anpassen</translation>
    </message>
    <message>
        <source>How the emitter is shown</source>
        <translation>Wie der Emitter gezeigt wird</translation>
    </message>
    <message>
        <source>Pause the Particles</source>
        <translation>Partikel anhalten</translation>
    </message>
    <message>
        <source>Show emitter</source>
        <translation>Emitter zeigen</translation>
    </message>
    <message>
        <source>Bursts</source>
        <translation>Stöße</translation>
    </message>
    <message>
        <source>As the action “Burst particles” plays it</source>
        <translation>Wie die Aktion „Partikel ausstoßen“ ihn spielt</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Laufend</translation>
    </message>
    <message>
        <source>As a player&apos;s emitter plays it</source>
        <translation>Wie der Emitter einer Figur ihn spielt</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>The colour that it is shown against here</source>
        <translation>Die Farbe, vor der er hier gezeigt wird</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>Start again from “%1”</source>
        <translation>Mit „%1“ neu beginnen</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>Partikel</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Use preset %1</source>
        <translation>Vorlage %1 verwenden</translation>
    </message>
</context>
<context>
    <name>footlight::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Export to</source>
        <translation>Exportieren nach</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Wählen…</translation>
    </message>
    <message>
        <source>Export &amp;to</source>
        <translation>&amp;Ziel</translation>
    </message>
    <message>
        <source>Put it in a &amp;zip file, ready to upload</source>
        <translation>Als Z&amp;ip-Datei, bereit zum Hochladen</translation>
    </message>
    <message>
        <source>&amp;Scale</source>
        <translation>&amp;Maßstab</translation>
    </message>
    <message>
        <source>Show the &amp;Folder</source>
        <translation>&amp;Ordner zeigen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>Where to Put the Folder “%1”</source>
        <translation>Ort für den Ordner „%1“</translation>
    </message>
    <message>
        <source>Nothing was exported: %1</source>
        <translation>Nichts wurde exportiert: %1</translation>
    </message>
    <message>
        <source>A game with errors cannot be exported. Click one to go there.</source>
        <translation>Ein Spiel mit Fehlern lässt sich nicht exportieren. Ein Klick führt zum Fehler.</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>„%1“ gibt es schon. Ersetzen?</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Wird exportiert…</translation>
    </message>
    <message>
        <source>Exported “%1” (%2).</source>
        <translation>„%1“ exportiert (%2).</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>The game, playing by itself</source>
        <translation>Das Spiel, wie es von selbst läuft</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>The film ends sooner if the game quits</source>
        <translation>Der Film endet früher, wenn das Spiel sich beendet</translation>
    </message>
    <message>
        <source>F&amp;ilm</source>
        <translation>F&amp;ilm</translation>
    </message>
    <message>
        <source>&amp;Length</source>
        <translation>&amp;Länge</translation>
    </message>
    <message>
        <source>&amp;Open It</source>
        <translation>Öff&amp;nen</translation>
    </message>
    <message>
        <source>How many pixels of the film stand for one of the game, each way</source>
        <translation>Wie viele Pixel des Films je Richtung für eines des Spiels stehen</translation>
    </message>
    <message>
        <source>Build the &amp;Player</source>
        <translation>&amp;Player bauen</translation>
    </message>
    <message>
        <source>Without an up-to-date player, the export may not play elsewhere as it does here.</source>
        <translation>Ohne einen aktuellen Player läuft der Export anderswo vielleicht nicht so wie hier.</translation>
    </message>
    <message>
        <source>This export needs a player that has not been built yet.</source>
        <translation>Dieser Export braucht einen Player, der noch nicht gebaut ist.</translation>
    </message>
    <message>
        <source>Building it can take half an hour, may download compilers, and may ask for your password to install packages.</source>
        <translation>Das Bauen kann eine halbe Stunde dauern, Compiler herunterladen und nach deinem Passwort fragen, um Pakete zu installieren.</translation>
    </message>
    <message>
        <source>Building the player…</source>
        <translation>Der Player wird gebaut…</translation>
    </message>
    <message>
        <source>The player is built. Now you can export.</source>
        <translation>Der Player ist gebaut. Jetzt kannst du exportieren.</translation>
    </message>
</context>
<context>
    <name>footlight::FieldRows</name>
    <message>
        <source>Revert %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
    <message>
        <source>This overrides the role. Click to revert it.</source>
        <translation>Dies überschreibt die Rolle. Ein Klick setzt es zurück.</translation>
    </message>
    <message>
        <source>Revert to the default</source>
        <translation>Auf Standard zurücksetzen</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 setzen</translation>
    </message>
</context>
<context>
    <name>footlight::FindBar</name>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>Aa</source>
        <translation>Aa</translation>
    </message>
    <message>
        <source>Match letter case</source>
        <translation>Groß-/Kleinschreibung beachten</translation>
    </message>
    <message>
        <source>Previous (Shift+Enter)</source>
        <translation>Zurück (Umschalt+Enter)</translation>
    </message>
    <message>
        <source>Next (Enter)</source>
        <translation>Weiter (Enter)</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Replace all (Ctrl+Enter)</source>
        <translation>Alle ersetzen (Strg+Enter)</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>Schließen (Esc)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>%n replaced</source>
        <translation>
            <numerusform>%n ersetzt</numerusform>
            <numerusform>%n ersetzt</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>footlight::FontPage</name>
    <message>
        <source>The quick brown fox jumps over the lazy dog. 0123456789</source>
        <translation>Franz jagt im komplett verwahrlosten Taxi quer durch Bayern. 0123456789</translation>
    </message>
    <message>
        <source>Text to try</source>
        <translation>Probetext</translation>
    </message>
    <message>
        <source>Type here to try the font.</source>
        <translation>Tippe hier, um die Schrift zu testen.</translation>
    </message>
    <message>
        <source>How the font looks</source>
        <translation>So sieht die Schrift aus</translation>
    </message>
    <message>
        <source>Paint the Letters</source>
        <translation>Buchstaben malen</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 setzen</translation>
    </message>
    <message>
        <source>Its usual size is %1 pixels.</source>
        <translation>Ihre übliche Größe ist %1 Pixel.</translation>
    </message>
    <message>
        <source>The font cannot be drawn. Problems says why.</source>
        <translation>Die Schrift lässt sich nicht zeichnen. Der Grund steht unter Probleme.</translation>
    </message>
    <message>
        <source>Frames: %1. Characters: %2.</source>
        <translation>Frames: %1. Zeichen: %2.</translation>
    </message>
    <message>
        <source>It lacks the character “%1”.</source>
        <translation>Ihr fehlt das Zeichen „%1“.</translation>
    </message>
</context>
<context>
    <name>footlight::FormRow</name>
    <message>
        <source>Move Up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Change order</source>
        <translation>Reihenfolge ändern</translation>
    </message>
    <message>
        <source>Add Action Below</source>
        <translation>Aktion darunter einfügen</translation>
    </message>
    <message>
        <source>Make a Function</source>
        <translation>Zur Funktion machen</translation>
    </message>
</context>
<context>
    <name>footlight::FormView</name>
    <message>
        <source>Form</source>
        <translation>Formular</translation>
    </message>
    <message>
        <source>A remark for people</source>
        <translation>Eine Anmerkung für Menschen</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>The whole machine</source>
        <translation>Der ganze Automat</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Go up to the state that holds this</source>
        <translation>Zum Zustand, der dies enthält</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>Go back to the machine</source>
        <translation>Zurück zum Automaten</translation>
    </message>
    <message>
        <source>Rule (cue)</source>
        <translation>Regel (Cue)</translation>
    </message>
</context>
<context>
    <name>footlight::FunctionBar</name>
    <message>
        <source>Functions</source>
        <translation>Funktionen</translation>
    </message>
    <message>
        <source>From %1. Double-click to open it.</source>
        <translation>Aus %1. Doppelklick öffnet sie.</translation>
    </message>
</context>
<context>
    <name>footlight::GameChoices</name>
    <message>
        <source>New Game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>&amp;Start with</source>
        <translation>&amp;Vorlage</translation>
    </message>
    <message>
        <source>My Game</source>
        <translation>Mein Spiel</translation>
    </message>
    <message>
        <source>Open a Game&apos;s Folder</source>
        <translation>Ordner eines Spiels öffnen</translation>
    </message>
</context>
<context>
    <name>footlight::GameFolderDialog</name>
    <message>
        <source>Location</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>The game will be the folder %1</source>
        <translation>Das Spiel wird der Ordner %1</translation>
    </message>
</context>
<context>
    <name>footlight::GamePage</name>
    <message>
        <source>game.json is not valid JSON at the moment.</source>
        <translation>game.json ist gerade kein gültiges JSON.</translation>
    </message>
    <message>
        <source>Show the Error</source>
        <translation>Fehler zeigen</translation>
    </message>
</context>
<context>
    <name>footlight::GameScreen</name>
    <message>
        <source>Your game plays here, and follows your edits as you make them.</source>
        <translation>Hier läuft dein Spiel und folgt sofort deinen Änderungen.</translation>
    </message>
    <message>
        <source>Game screen</source>
        <translation>Spielbildschirm</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Click to go there</source>
        <translation>Ein Klick führt dorthin</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Replay: press a key to take over</source>
        <translation>Wiedergabe: Taste drücken zum Übernehmen</translation>
    </message>
    <message>
        <source>Click here to use the keys</source>
        <translation>Hier klicken, um die Tasten zu nutzen</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Bühne</translation>
    </message>
    <message>
        <source>Makes the game small, so that you can use the stage&apos;s tools while it plays</source>
        <translation>Verkleinert das Spiel, damit die Werkzeuge der Bühne nutzbar sind, während es läuft</translation>
    </message>
    <message>
        <source>Show the Stage</source>
        <translation>Bühne zeigen</translation>
    </message>
    <message>
        <source>Paused: click or drag a player</source>
        <translation>Pausiert: Figur anklicken oder ziehen</translation>
    </message>
</context>
<context>
    <name>footlight::GoalButton</name>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Choose a Goal…</source>
        <translation>Ziel wählen…</translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation>Ziel: %1</translation>
    </message>
    <message>
        <source>Goal: the state %1</source>
        <translation>Ziel: Zustand %1</translation>
    </message>
    <message>
        <source>Goal: %1, %2 in %3</source>
        <translation>Ziel: %1, %2 in %3</translation>
    </message>
    <message>
        <source>Goal: the scene %1</source>
        <translation>Ziel: Szene %1</translation>
    </message>
    <message>
        <source>No goal</source>
        <translation>Kein Ziel</translation>
    </message>
    <message>
        <source>only look for trouble</source>
        <translation>nur nach Problemen suchen</translation>
    </message>
    <message>
        <source>A spot on the stage…</source>
        <translation>Eine Stelle auf der Bühne…</translation>
    </message>
    <message>
        <source>the end of %1</source>
        <translation>das Ende von %1</translation>
    </message>
    <message>
        <source>scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>state in %1</source>
        <translation>Zustand in %1</translation>
    </message>
    <message>
        <source>Search, or type a condition such as game.score &gt; 9</source>
        <translation>Suche, oder tippe eine Bedingung wie game.score &gt; 9</translation>
    </message>
    <message>
        <source>condition</source>
        <translation>Bedingung</translation>
    </message>
</context>
<context>
    <name>footlight::InputsPage</name>
    <message>
        <source>Add Input</source>
        <translation>Eingabe hinzufügen</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>Input name</source>
        <translation>Name der Eingabe</translation>
    </message>
    <message>
        <source>Add a Key</source>
        <translation>Neue Taste</translation>
    </message>
    <message>
        <source>Add a key to %1</source>
        <translation>Taste zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>Remove this input</source>
        <translation>Diese Eingabe entfernen</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Remove this key</source>
        <translation>Diese Taste entfernen</translation>
    </message>
    <message>
        <source>Remove %1 from %2</source>
        <translation>%1 aus %2 entfernen</translation>
    </message>
    <message>
        <source>Remove key</source>
        <translation>Taste entfernen</translation>
    </message>
    <message>
        <source>Add key</source>
        <translation>Taste hinzufügen</translation>
    </message>
    <message>
        <source>Add input</source>
        <translation>Eingabe hinzufügen</translation>
    </message>
    <message>
        <source>An input is a name for something to press, such as “jump”. Cues use the name, and any of its keys or buttons will do. “pad.a” is on any gamepad, and “pad2.a” on the second.</source>
        <translation>Eine Eingabe ist ein Name für etwas zum Drücken, etwa „jump“. Cues verwenden den Namen, und jede ihrer Tasten gilt. „pad.a“ liegt auf jedem Gamepad, „pad2.a“ auf dem zweiten.</translation>
    </message>
    <message>
        <source>Touch controls</source>
        <translation>Touch-Steuerung</translation>
    </message>
    <message>
        <source>What the web page shows on a phone. They follow what the cues use, until you drag or change one.</source>
        <translation>Was die Webseite auf einem Handy zeigt. Die Elemente folgen dem, was die Cues verwenden, bis du eines ziehst oder änderst.</translation>
    </message>
</context>
<context>
    <name>footlight::Inspector</name>
    <message>
        <source>Player</source>
        <translation>Figur</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Renaming it changes every use too</source>
        <translation>Umbenennen ändert auch jede Verwendung</translation>
    </message>
    <message>
        <source>Scene %1</source>
        <translation>Szene %1</translation>
    </message>
    <message>
        <source>Make a role</source>
        <translation>Rolle anlegen</translation>
    </message>
    <message numerus="yes">
        <source>%n players</source>
        <translation>
            <numerusform>%n Figur</numerusform>
            <numerusform>%n Figuren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n portals</source>
        <translation>
            <numerusform>%n Portal</numerusform>
            <numerusform>%n Portale</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n walls</source>
        <translation>
            <numerusform>%n Wand</numerusform>
            <numerusform>%n Wände</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n zones</source>
        <translation>
            <numerusform>%n Zone</numerusform>
            <numerusform>%n Zonen</numerusform>
        </translation>
    </message>
    <message>
        <source>Make a Role</source>
        <translation>Rolle anlegen</translation>
    </message>
    <message>
        <source>Opens the properties that all players of its role share</source>
        <translation>Öffnet die Eigenschaften, die alle Figuren ihrer Rolle teilen</translation>
    </message>
    <message>
        <source>Moves its properties and cues into a role, which other players can share</source>
        <translation>Verschiebt ihre Eigenschaften und Cues in eine Rolle, die andere Figuren teilen können</translation>
    </message>
    <message>
        <source>Cues</source>
        <translation>Cues</translation>
    </message>
    <message>
        <source>The Scene&apos;s Cues</source>
        <translation>Cues der Szene</translation>
    </message>
    <message>
        <source>Opens the machine that says what it does</source>
        <translation>Öffnet den Automaten, der sagt, was sie tut</translation>
    </message>
    <message>
        <source>Opens the machine of its director</source>
        <translation>Öffnet den Automaten ihrer Regie</translation>
    </message>
    <message>
        <source>Push to the Role</source>
        <translation>In die Rolle übertragen</translation>
    </message>
    <message>
        <source>Push to the Role: moves its own values, shown in bold, into its role</source>
        <translation>In die Rolle übertragen: verschiebt ihre eigenen, fett gezeigten Werte in ihre Rolle</translation>
    </message>
    <message>
        <source>Push to the role</source>
        <translation>In die Rolle übertragen</translation>
    </message>
    <message>
        <source>Push All to the Role</source>
        <translation>Alles in die Rolle übertragen</translation>
    </message>
    <message>
        <source>Role %1</source>
        <translation>Rolle %1</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message numerus="yes">
        <source>%n parts</source>
        <translation>
            <numerusform>%n Teil</numerusform>
            <numerusform>%n Teile</numerusform>
        </translation>
    </message>
    <message>
        <source>The Role&apos;s Cues</source>
        <translation>Cues der Rolle</translation>
    </message>
    <message>
        <source>Its Role</source>
        <translation>Zur Rolle</translation>
    </message>
</context>
<context>
    <name>footlight::ItemWorkspace</name>
    <message>
        <source>Show the Error</source>
        <translation>Fehler zeigen</translation>
    </message>
    <message>
        <source>This cannot be shown: %1</source>
        <translation>Das lässt sich nicht anzeigen: %1</translation>
    </message>
</context>
<context>
    <name>footlight::KeyEditor</name>
    <message>
        <source>Choose a key</source>
        <translation>Taste wählen</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>Taste drücken…</translation>
    </message>
    <message>
        <source>Click, then press the key, the right or middle button, or turn the wheel</source>
        <translation>Klicke, dann drücke die Taste, die rechte oder mittlere Maustaste, oder dreh das Rad</translation>
    </message>
    <message>
        <source>Choose a key, or a button of the pointer or a gamepad, from a list</source>
        <translation>Eine Taste von Tastatur, Zeiger oder Gamepad aus einer Liste wählen</translation>
    </message>
</context>
<context>
    <name>footlight::KeyForm</name>
    <message>
        <source>Walking animation</source>
        <translation>Laufanimation</translation>
    </message>
    <message>
        <source>The animation that plays while it is under way</source>
        <translation>Die Animation, die unterwegs läuft</translation>
    </message>
    <message>
        <source>Glides</source>
        <translation>Gleitet</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Blickrichtung</translation>
    </message>
    <message>
        <source>Which way its picture faces. It is flipped to face where it goes.</source>
        <translation>Wohin das Bild blickt. Es wird in Laufrichtung gespiegelt.</translation>
    </message>
    <message>
        <source>No turning</source>
        <translation>Ohne Wenden</translation>
    </message>
    <message>
        <source>Faces right</source>
        <translation>Blickt rechts</translation>
    </message>
    <message>
        <source>Faces left</source>
        <translation>Blickt links</translation>
    </message>
    <message>
        <source>Easing</source>
        <translation>Kurve</translation>
    </message>
    <message>
        <source>How it gets here from the key before</source>
        <translation>Wie es vom vorigen Schlüsselbild hierher kommt</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>Gleichmäßig</translation>
    </message>
    <message>
        <source>Slow start</source>
        <translation>Langsamer Anfang</translation>
    </message>
    <message>
        <source>Slow end</source>
        <translation>Langsames Ende</translation>
    </message>
    <message>
        <source>Slow start and end</source>
        <translation>Anfang und Ende langsam</translation>
    </message>
    <message>
        <source>Overshoot</source>
        <translation>Schießt hinaus</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Abprall</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Sprung</translation>
    </message>
    <message>
        <source>Own curve</source>
        <translation>Eigene Kurve</translation>
    </message>
    <message>
        <source>No key is selected</source>
        <translation>Kein Schlüsselbild ausgewählt</translation>
    </message>
    <message numerus="yes">
        <source>%n key(s)</source>
        <translation>
            <numerusform>%n Schlüsselbild</numerusform>
            <numerusform>%n Schlüsselbilder</numerusform>
        </translation>
    </message>
    <message>
        <source>Value of the key</source>
        <translation>Wert des Schlüsselbilds</translation>
    </message>
    <message>
        <source>Change key</source>
        <translation>Schlüsselbild ändern</translation>
    </message>
    <message>
        <source>Ease keys</source>
        <translation>Kurve der Schlüsselbilder ändern</translation>
    </message>
    <message>
        <source>Change walk</source>
        <translation>Gang ändern</translation>
    </message>
</context>
<context>
    <name>footlight::LibraryDialog</name>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Your game gets copies of its own, which you can repaint. Hold Ctrl to pick several.</source>
        <translation>Dein Spiel bekommt eigene Kopien, die du übermalen kannst. Mit Strg wählst du mehrere.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add from the library</source>
        <translation>Aus der Bibliothek hinzufügen</translation>
    </message>
    <message>
        <source>Added. Drag it from the browser onto the stage.</source>
        <translation>Hinzugefügt. Zieh es aus der Übersicht auf die Bühne.</translation>
    </message>
</context>
<context>
    <name>footlight::LogPanel</name>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>What your cues pass to log(…) appears here while the game plays.</source>
        <translation>Was deine Cues an log(…) übergeben, erscheint hier, während das Spiel läuft.</translation>
    </message>
    <message>
        <source>Clear Log</source>
        <translation>Protokoll leeren</translation>
    </message>
</context>
<context>
    <name>footlight::LookForm</name>
    <message>
        <source>This scene has no darkness yet, so no light shows. Click beside the players to set it.</source>
        <translation>Diese Szene hat noch keine Dunkelheit, daher ist kein Licht zu sehen. Klicke neben die Figuren, um sie festzulegen.</translation>
    </message>
    <message>
        <source>Light and Particles</source>
        <translation>Licht und Partikel</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Variants…</source>
        <translation>Varianten…</translation>
    </message>
    <message>
        <source>Gives its sprite other sets of colours</source>
        <translation>Gibt ihrem Sprite weitere Farbsätze</translation>
    </message>
    <message>
        <source>Slices…</source>
        <translation>Slices…</translation>
    </message>
    <message>
        <source>Sets which parts of its sprite stretch</source>
        <translation>Legt fest, welche Teile ihres Sprites sich dehnen</translation>
    </message>
</context>
<context>
    <name>footlight::MachinePage</name>
    <message>
        <source>When</source>
        <translation>Sobald</translation>
    </message>
    <message>
        <source>Change trigger</source>
        <translation>Auslöser ändern</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Which</source>
        <translation>Welche</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Only if</source>
        <translation>Nur wenn</translation>
    </message>
    <message>
        <source>Do</source>
        <translation>Tue</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>Gehe zu</translation>
    </message>
    <message>
        <source>Leave and enter its own state too</source>
        <translation>Eigenen Zustand neu betreten</translation>
    </message>
    <message>
        <source>and</source>
        <translation>und</translation>
    </message>
    <message>
        <source>Change cues</source>
        <translation>Cues ändern</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Add action: %1</source>
        <translation>Aktion hinzufügen: %1</translation>
    </message>
    <message>
        <source>then</source>
        <translation>dann</translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>sonst</translation>
    </message>
    <message>
        <source>do</source>
        <translation>tue</translation>
    </message>
    <message>
        <source>Add cue</source>
        <translation>Cue hinzufügen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Ordinary</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Parallel: all inside at once</source>
        <translation>Parallel: alle inneren zugleich</translation>
    </message>
    <message>
        <source>Final: its parent is done</source>
        <translation>Ende: Elternzustand fertig</translation>
    </message>
    <message>
        <source>History: back to the last state</source>
        <translation>Historie: zum letzten Zustand</translation>
    </message>
    <message>
        <source>Deep history: at every level</source>
        <translation>Tiefe Historie: alle Stufen</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Change kind of state</source>
        <translation>Art des Zustands ändern</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>Liegt in</translation>
    </message>
    <message>
        <source>Nest state</source>
        <translation>Zustand verschachteln</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>At first</source>
        <translation>Anfangs</translation>
    </message>
    <message>
        <source>Starts in</source>
        <translation>Beginnt in</translation>
    </message>
    <message>
        <source>On entering</source>
        <translation>Beim Betreten</translation>
    </message>
    <message>
        <source>Steps, over time</source>
        <translation>Schritte, mit Dauer</translation>
    </message>
    <message>
        <source>On every tick</source>
        <translation>In jedem Tick</translation>
    </message>
    <message>
        <source>On leaving</source>
        <translation>Beim Verlassen</translation>
    </message>
    <message>
        <source>Check on Every Tick Instead</source>
        <translation>Stattdessen in jedem Tick prüfen</translation>
    </message>
    <message>
        <source>Its own picture</source>
        <translation>Ihr eigenes Bild</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Irgendwo</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>Stay in this state</source>
        <translation>Im Zustand bleiben</translation>
    </message>
    <message>
        <source>The first state</source>
        <translation>Der erste Zustand</translation>
    </message>
    <message>
        <source>Add action at the end: %1</source>
        <translation>Aktion am Ende hinzufügen: %1</translation>
    </message>
    <message>
        <source>No other state</source>
        <translation>Kein anderer Zustand</translation>
    </message>
    <message>
        <source>Pause when it is called</source>
        <translation>Beim Aufruf anhalten</translation>
    </message>
    <message>
        <source>Find Uses</source>
        <translation>Verwendungen suchen</translation>
    </message>
    <message>
        <source>Delete function</source>
        <translation>Funktion löschen</translation>
    </message>
    <message>
        <source>Name of parameter %1</source>
        <translation>Name von Parameter %1</translation>
    </message>
    <message>
        <source>Default of parameter %1</source>
        <translation>Standardwert von Parameter %1</translation>
    </message>
    <message>
        <source>The default fixes the type: 0, &apos;text&apos;, false, [0], {sound: null}, or null for a player.</source>
        <translation>Der Standardwert legt den Typ fest: 0, &apos;text&apos;, false, [0], {sound: null} oder null für eine Figur.</translation>
    </message>
    <message>
        <source>Remove parameter %1</source>
        <translation>Parameter %1 entfernen</translation>
    </message>
    <message>
        <source>Remove parameter</source>
        <translation>Parameter entfernen</translation>
    </message>
    <message>
        <source>Gives %1.</source>
        <translation>Liefert: %1.</translation>
    </message>
    <message>
        <source>Takes time, so only steps can call it.</source>
        <translation>Braucht Zeit, daher können nur Schritte sie aufrufen.</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Add parameter</source>
        <translation>Parameter hinzufügen</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Funktionen</translation>
    </message>
    <message>
        <source>Add function</source>
        <translation>Funktion hinzufügen</translation>
    </message>
    <message>
        <source>Open function %1</source>
        <translation>Funktion %1 öffnen</translation>
    </message>
    <message>
        <source>branch %1</source>
        <translation>Zweig %1</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>Sprecher</translation>
    </message>
    <message>
        <source>Mood</source>
        <translation>Stimmung</translation>
    </message>
    <message>
        <source>Answer %1</source>
        <translation>Antwort %1</translation>
    </message>
    <message>
        <source>Only if…</source>
        <translation>Nur wenn…</translation>
    </message>
    <message>
        <source>Condition of answer %1</source>
        <translation>Bedingung der Antwort %1</translation>
    </message>
    <message>
        <source>Remove answer %1</source>
        <translation>Antwort %1 entfernen</translation>
    </message>
    <message>
        <source>Remove answer</source>
        <translation>Antwort entfernen</translation>
    </message>
    <message>
        <source>Add answer</source>
        <translation>Antwort hinzufügen</translation>
    </message>
    <message>
        <source>after answer %1</source>
        <translation>nach Antwort %1</translation>
    </message>
    <message>
        <source>Rules (cues)</source>
        <translation>Regeln (Cues)</translation>
    </message>
    <message>
        <source>Add Another Rule</source>
        <translation>Weitere Regel</translation>
    </message>
</context>
<context>
    <name>footlight::MainWindow</name>
    <message>
        <source>This game is open in another Footlight window too. Each takes in the other&apos;s saves.</source>
        <translation>Dieses Spiel ist auch in einem anderen Footlight-Fenster geöffnet. Jedes übernimmt, was das andere speichert.</translation>
    </message>
    <message>
        <source>New Game…</source>
        <translation>Neues Spiel…</translation>
    </message>
    <message>
        <source>Open Game…</source>
        <translation>Spiel öffnen…</translation>
    </message>
    <message>
        <source>Open Recent…</source>
        <translation>Zuletzt geöffnet…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Show the Game&apos;s Folder</source>
        <translation>Spielordner zeigen</translation>
    </message>
    <message>
        <source>Close Game</source>
        <translation>Spiel schließen</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>Optionen…</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>About Footlight…</source>
        <translation>Über Footlight…</translation>
    </message>
    <message>
        <source>Tutorials…</source>
        <translation>Tutorials…</translation>
    </message>
</context>
<context>
    <name>footlight::ManualWindow</name>
    <message>
        <source>Footlight Manual</source>
        <translation>Footlight-Handbuch</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Im Handbuch suchen</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
</context>
<context>
    <name>footlight::MapCanvas</name>
    <message>
        <source>Map of the game</source>
        <translation>Karte des Spiels</translation>
    </message>
    <message>
        <source>Arrange the map</source>
        <translation>Karte anordnen</translation>
    </message>
    <message>
        <source>%1 (start)</source>
        <translation>%1 (Start)</translation>
    </message>
    <message>
        <source>Solid arrows are portals, dashed ones are cues. Double-click opens a scene.</source>
        <translation>Durchgezogene Pfeile sind Portale, gestrichelte Cues. Doppelklick öffnet eine Szene.</translation>
    </message>
</context>
<context>
    <name>footlight::MenuBar</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Scene</source>
        <translation>&amp;Szene</translation>
    </message>
    <message>
        <source>&amp;Image</source>
        <translation>B&amp;ild</translation>
    </message>
    <message>
        <source>&amp;Cues</source>
        <translation>&amp;Cues</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>Spie&amp;len</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Layer</source>
        <translation>&amp;Ebene</translation>
    </message>
    <message>
        <source>F&amp;rame</source>
        <translation>&amp;Frame</translation>
    </message>
</context>
<context>
    <name>footlight::NameEditor</name>
    <message>
        <source>None</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Anhören</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Verschieden</translation>
    </message>
    <message>
        <source>New Emitter</source>
        <translation>Neuer Emitter</translation>
    </message>
</context>
<context>
    <name>footlight::NamePicker</name>
    <message>
        <source>or press a key…</source>
        <translation>oder Taste drücken…</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>Taste drücken</translation>
    </message>
</context>
<context>
    <name>footlight::NewItemDialog</name>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Breite</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Höhe</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>New Scene</source>
        <translation>Neue Szene</translation>
    </message>
    <message>
        <source>New Role</source>
        <translation>Neue Rolle</translation>
    </message>
    <message>
        <source>New Behaviour</source>
        <translation>Neues Verhalten</translation>
    </message>
    <message>
        <source>New Sprite</source>
        <translation>Neues Sprite</translation>
    </message>
    <message>
        <source>New Background</source>
        <translation>Neuer Hintergrund</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>Sprite</translation>
    </message>
    <message>
        <source>&amp;Sprite</source>
        <translation>&amp;Sprite</translation>
    </message>
    <message>
        <source>A new sheet of letters</source>
        <translation>Ein neuer Buchstabenbogen</translation>
    </message>
    <message>
        <source>New Table</source>
        <translation>Neue Tabelle</translation>
    </message>
    <message>
        <source>New Font</source>
        <translation>Neue Schrift</translation>
    </message>
    <message>
        <source>New Emitter</source>
        <translation>Neuer Emitter</translation>
    </message>
    <message>
        <source>From the Library…</source>
        <translation>Aus der Bibliothek…</translation>
    </message>
</context>
<context>
    <name>footlight::OpenMachine</name>
    <message>
        <source>The game</source>
        <translation>Das Spiel</translation>
    </message>
    <message>
        <source>Mend the text first: it is not valid JSON.</source>
        <translation>Korrigiere zuerst den Text: Er ist kein gültiges JSON.</translation>
    </message>
    <message>
        <source>There is already a state named &apos;%1&apos;.</source>
        <translation>Es gibt schon einen Zustand namens &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Rename state</source>
        <translation>Zustand umbenennen</translation>
    </message>
    <message>
        <source>Add cue</source>
        <translation>Cue hinzufügen</translation>
    </message>
    <message>
        <source>Add function</source>
        <translation>Funktion hinzufügen</translation>
    </message>
    <message>
        <source>Make a function</source>
        <translation>Zur Funktion machen</translation>
    </message>
    <message>
        <source>Delete function</source>
        <translation>Funktion löschen</translation>
    </message>
</context>
<context>
    <name>footlight::OpenSequence</name>
    <message>
        <source>Add sequence</source>
        <translation>Sequenz hinzufügen</translation>
    </message>
    <message>
        <source>Delete sequence</source>
        <translation>Sequenz löschen</translation>
    </message>
    <message>
        <source>Change sequence</source>
        <translation>Sequenz ändern</translation>
    </message>
    <message>
        <source>Delete keys</source>
        <translation>Schlüsselbilder löschen</translation>
    </message>
    <message>
        <source>Set key</source>
        <translation>Schlüsselbild setzen</translation>
    </message>
</context>
<context>
    <name>footlight::OpensForm</name>
    <message>
        <source>Preview over</source>
        <translation>Vorschau über</translation>
    </message>
    <message>
        <source>A scene without a colour or a background is clear while it is open over another. The stage shows this one beneath it. It does not change the game.</source>
        <translation>Eine Szene ohne Farbe und Hintergrund ist durchsichtig, solange sie über einer anderen offen ist. Die Bühne zeigt diese darunter. Das ändert das Spiel nicht.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Do not open it</source>
        <translation>Nicht öffnen</translation>
    </message>
    <message>
        <source>Opens</source>
        <translation>Öffnet</translation>
    </message>
    <message>
        <source>Also opens</source>
        <translation>Öffnet auch</translation>
    </message>
</context>
<context>
    <name>footlight::PhonePreview</name>
    <message>
        <source>Upright phone</source>
        <translation>Handy im Hochformat</translation>
    </message>
    <message>
        <source>Phone on its side</source>
        <translation>Handy im Querformat</translation>
    </message>
</context>
<context>
    <name>footlight::PlayerDrag</name>
    <message>
        <source>A cue made &apos;%1&apos;. Change that cue to put it elsewhere.</source>
        <translation>Ein Cue hat &apos;%1&apos; erzeugt. Für einen anderen Platz diesen Cue ändern.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; came from another scene. Go back in the run to move it there.</source>
        <translation>&apos;%1&apos; kam aus einer anderen Szene. Im Lauf zurückgehen, um die Figur dort zu verschieben.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has changed since this run was played, so it cannot be moved here.</source>
        <translation>&apos;%1&apos; hat sich seit diesem Lauf geändert und lässt sich hier nicht verschieben.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is locked. Unlock it in the cast to move it.</source>
        <translation>&apos;%1&apos; ist gesperrt. Zum Verschieben in der Besetzung entsperren.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a tile layer. Click it first to move all of it.</source>
        <translation>&apos;%1&apos; ist eine Kachelebene. Erst anklicken, um sie ganz zu verschieben.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Moved where &apos;%1&apos; starts. The run is played again from there.</source>
        <translation>Der Start von &apos;%1&apos; ist verschoben. Der Lauf wird von dort neu gespielt.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; now starts there, but by this moment it is back where it was.</source>
        <translation>&apos;%1&apos; startet jetzt dort, ist in diesem Moment aber wieder am alten Platz.</translation>
    </message>
    <message>
        <source>It will start at %1, %2</source>
        <translation>Startet dann bei %1, %2</translation>
    </message>
    <message>
        <source>To %1, %2</source>
        <translation>Nach %1, %2</translation>
    </message>
</context>
<context>
    <name>footlight::PlayerForm</name>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>A variable of its role.</source>
        <translation>Eine Variable ihrer Rolle.</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>Kontakte</translation>
    </message>
</context>
<context>
    <name>footlight::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>The system&apos;s language</source>
        <translation>Systemsprache</translation>
    </message>
    <message>
        <source>The translations are machine-made.</source>
        <translation>Die Übersetzungen sind maschinell erstellt.</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
</context>
<context>
    <name>footlight::Preview</name>
    <message>
        <source>Save Screenshot</source>
        <translation>Bildschirmfoto speichern</translation>
    </message>
    <message>
        <source>Save %1 to %2 as a GIF</source>
        <translation>%1 bis %2 als GIF speichern</translation>
    </message>
    <message>
        <source>Making the GIF…</source>
        <translation>GIF wird erstellt…</translation>
    </message>
    <message>
        <source>Playing the last version that worked: %1</source>
        <translation>Die letzte lauffähige Fassung läuft: %1</translation>
    </message>
    <message>
        <source>The game has quit</source>
        <translation>Das Spiel wurde beendet</translation>
    </message>
    <message>
        <source>The game cannot play yet: %1</source>
        <translation>Das Spiel kann noch nicht laufen: %1</translation>
    </message>
    <message>
        <source>Play the game first, then ask why it is in a state.</source>
        <translation>Spiele zuerst und frage dann, warum das Spiel in einem Zustand ist.</translation>
    </message>
    <message>
        <source>Searching the run…</source>
        <translation>Lauf wird durchsucht…</translation>
    </message>
    <message>
        <source>That state has not been entered so far in this run.</source>
        <translation>Dieser Zustand wurde in diesem Lauf noch nicht betreten.</translation>
    </message>
    <message>
        <source>A cue entered &apos;%1&apos; at tick %2</source>
        <translation>Ein Cue führte in Tick %2 zu &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Its machine started in &apos;%1&apos; at tick %2</source>
        <translation>Sein Automat begann in Tick %2 in &apos;%1&apos;</translation>
    </message>
    <message>
        <source>The next run starts with nothing saved.</source>
        <translation>Der nächste Lauf beginnt ohne Spielstand.</translation>
    </message>
    <message>
        <source>Save take</source>
        <translation>Take speichern</translation>
    </message>
    <message>
        <source>Add expectation</source>
        <translation>Erwartung hinzufügen</translation>
    </message>
    <message>
        <source>The run is now the take &apos;%1&apos;.</source>
        <translation>Der Lauf ist jetzt der Take &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>At tick %1, the take &apos;%2&apos; expects: %3</source>
        <translation>In Tick %1 erwartet der Take &apos;%2&apos;: %3</translation>
    </message>
    <message>
        <source>PNG (*.png)</source>
        <translation>PNG (*.png)</translation>
    </message>
    <message>
        <source>Animated GIF (*.gif)</source>
        <translation>Animiertes GIF (*.gif)</translation>
    </message>
    <message>
        <source>Save “%1” as a Video</source>
        <translation>„%1“ als Video speichern</translation>
    </message>
    <message>
        <source>MP4 video (*.mp4)</source>
        <translation>MP4-Video (*.mp4)</translation>
    </message>
    <message>
        <source>WebM video (*.webm)</source>
        <translation>WebM-Video (*.webm)</translation>
    </message>
    <message>
        <source>Making the video…</source>
        <translation>Video wird erstellt…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>That run is of another game.</source>
        <translation>Dieser Lauf stammt aus einem anderen Spiel.</translation>
    </message>
</context>
<context>
    <name>footlight::PreviewControls</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>Takes</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Beobachten</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Play This Scene</source>
        <translation>Diese Szene spielen</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>Schritt vor</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Wiedergeben</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Langsamer</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Schneller</translation>
    </message>
    <message>
        <source>Show Trails</source>
        <translation>Spuren zeigen</translation>
    </message>
    <message>
        <source>Show Boxes</source>
        <translation>Boxen zeigen</translation>
    </message>
    <message>
        <source>Show Walls and Solids</source>
        <translation>Wände und Festes zeigen</translation>
    </message>
    <message>
        <source>Show Portals and Zones</source>
        <translation>Portale und Zonen zeigen</translation>
    </message>
    <message>
        <source>Large or Small Preview</source>
        <translation>Große oder kleine Vorschau</translation>
    </message>
    <message>
        <source>New Random Numbers Each Run</source>
        <translation>Neue Zufallszahlen je Lauf</translation>
    </message>
    <message>
        <source>Play in Language…</source>
        <translation>In Sprache spielen…</translation>
    </message>
    <message>
        <source>Forget Saved Variables</source>
        <translation>Gespeicherte Variablen vergessen</translation>
    </message>
    <message>
        <source>Save Take</source>
        <translation>Take speichern</translation>
    </message>
    <message>
        <source>Expect This</source>
        <translation>Dies erwarten</translation>
    </message>
    <message>
        <source>Run All Takes</source>
        <translation>Alle Takes prüfen</translation>
    </message>
    <message>
        <source>Save Screenshot…</source>
        <translation>Bildschirmfoto speichern…</translation>
    </message>
    <message>
        <source>Save GIF…</source>
        <translation>GIF speichern…</translation>
    </message>
    <message>
        <source>Speed: %L1×</source>
        <translation>Tempo: %L1×</translation>
    </message>
    <message>
        <source>The game&apos;s own</source>
        <translation>Die des Spiels</translation>
    </message>
    <message>
        <source>Play in Language</source>
        <translation>In Sprache spielen</translation>
    </message>
    <message>
        <source>Language:</source>
        <translation>Sprache:</translation>
    </message>
    <message>
        <source>Open a Player&apos;s Run…</source>
        <translation>Lauf eines Spielers öffnen…</translation>
    </message>
    <message>
        <source>Runs (*%1)</source>
        <translation>Läufe (*%1)</translation>
    </message>
    <message>
        <source>Open a Run</source>
        <translation>Lauf öffnen</translation>
    </message>
    <message>
        <source>Rehearsal</source>
        <translation>Probe</translation>
    </message>
    <message>
        <source>Rehearse</source>
        <translation>Proben</translation>
    </message>
</context>
<context>
    <name>footlight::ProblemNote</name>
    <message>
        <source>Add the Variable %1</source>
        <translation>Variable %1 anlegen</translation>
    </message>
    <message>
        <source>Add variable</source>
        <translation>Variable hinzufügen</translation>
    </message>
</context>
<context>
    <name>footlight::ProblemsPanel</name>
    <message>
        <source>No problems. Errors and warnings appear here as you work.</source>
        <translation>Keine Probleme. Fehler und Warnungen erscheinen hier, während du arbeitest.</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Probleme (%1)</translation>
    </message>
</context>
<context>
    <name>footlight::Prompts</name>
    <message>
        <source>Unsaved Changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Don&apos;t Save</source>
        <translation>Nicht speichern</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The game could not be saved. Your edits are still open here.</source>
        <translation>Das Spiel ließ sich nicht speichern. Deine Änderungen sind hier noch geöffnet.</translation>
    </message>
    <message>
        <source>Not Opened</source>
        <translation>Nicht geöffnet</translation>
    </message>
    <message>
        <source>The game could not be opened.</source>
        <translation>Das Spiel ließ sich nicht öffnen.</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n weitere</numerusform>
            <numerusform>und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>About Footlight</source>
        <translation>Über Footlight</translation>
    </message>
    <message>
        <source>A studio for 2D pixel-art games, under the MIT licence. It is built with Qt %1.</source>
        <translation>Ein Studio für 2D-Pixelart-Spiele, unter der MIT-Lizenz. Erstellt mit Qt %1.</translation>
    </message>
    <message>
        <source>The folder of “%1” is gone, so what is open here may be the only copy. Save it?</source>
        <translation>Der Ordner von „%1“ ist weg. Was hier offen ist, ist vielleicht die einzige Kopie. Speichern?</translation>
    </message>
    <message>
        <source>Another program has changed files in which you have unsaved edits: %1.</source>
        <translation>Ein anderes Programm hat Dateien geändert, in denen du ungespeicherte Änderungen hast: %1.</translation>
    </message>
    <message>
        <source>Another program has deleted files that are still open here: %1.</source>
        <translation>Ein anderes Programm hat Dateien gelöscht, die hier noch offen sind: %1.</translation>
    </message>
    <message>
        <source>Keeping yours writes them when you save. Taking theirs can be undone.</source>
        <translation>Behältst du deine, werden sie beim Speichern geschrieben. Das Übernehmen lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>The game is no longer in %1. Your work is still open here. Bring the folder back, or save it elsewhere.</source>
        <translation>Das Spiel liegt nicht mehr in %1. Deine Arbeit ist hier noch offen. Hole den Ordner zurück oder speichere woanders.</translation>
    </message>
    <message>
        <source>Footlight stopped before your work on “%1” was saved. It kept a copy from %2: %3.</source>
        <translation>Footlight wurde beendet, bevor deine Arbeit an „%1“ gespeichert war. Es gibt eine Kopie vom %2: %3.</translation>
    </message>
    <message>
        <source>The game is no longer in %1, so only these files can be opened until it is back.</source>
        <translation>Das Spiel liegt nicht mehr in %1. Bis es wieder da ist, lassen sich nur diese Dateien öffnen.</translation>
    </message>
    <message>
        <source>These files cannot be read, and were not copied: %1.</source>
        <translation>Diese Dateien sind nicht lesbar und wurden nicht kopiert: %1.</translation>
    </message>
</context>
<context>
    <name>footlight::RecoveryOffers</name>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Find the Folder…</source>
        <translation>Ordner suchen…</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Ask Next Time</source>
        <translation>Nächstes Mal fragen</translation>
    </message>
</context>
<context>
    <name>footlight::RehearsalPanel</name>
    <message>
        <source>From the preview&apos;s tick</source>
        <translation>Ab dem Tick der Vorschau</translation>
    </message>
    <message>
        <source>A rehearsal plays your game by itself. It looks for faults, holes in walls and parts that it cannot reach, and for a way to a goal if you choose one.</source>
        <translation>Eine Probe spielt dein Spiel von selbst. Sie sucht Fehler, Löcher in Wänden und unerreichbare Teile, und einen Weg zum Ziel, wenn du eines wählst.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Funde</translation>
    </message>
    <message>
        <source>Keep as Test</source>
        <translation>Als Test behalten</translation>
    </message>
    <message>
        <source>Find a Way There</source>
        <translation>Weg dorthin suchen</translation>
    </message>
    <message>
        <source>A rehearsal cannot run until the game&apos;s errors are fixed.</source>
        <translation>Eine Probe geht erst, wenn die Fehler des Spiels behoben sind.</translation>
    </message>
    <message>
        <source>Nothing has been found yet.</source>
        <translation>Noch nichts gefunden.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Rehearse</source>
        <translation>Proben</translation>
    </message>
    <message>
        <source>It reached everything, and found no trouble.</source>
        <translation>Alles erreicht, keine Probleme gefunden.</translation>
    </message>
    <message>
        <source>The game has changed since.</source>
        <translation>Das Spiel wurde seitdem geändert.</translation>
    </message>
    <message>
        <source>The goal can be reached.</source>
        <translation>Das Ziel ist erreichbar.</translation>
    </message>
    <message>
        <source>The goal was not reached.</source>
        <translation>Das Ziel wurde nicht erreicht.</translation>
    </message>
    <message>
        <source>No trouble was found.</source>
        <translation>Keine Probleme gefunden.</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) of play.</source>
        <translation>
            <numerusform>%n Minute gespielt.</numerusform>
            <numerusform>%n Minuten gespielt.</numerusform>
        </translation>
    </message>
    <message>
        <source>after %L1 s</source>
        <translation>nach %L1 s</translation>
    </message>
    <message>
        <source>Not reached: %1</source>
        <translation>Nicht erreicht: %1</translation>
    </message>
    <message>
        <source>The game in the preview has ended. Rewind it to rehearse from there.</source>
        <translation>Das Spiel in der Vorschau ist zu Ende. Spule zurück, um von dort zu proben.</translation>
    </message>
    <message>
        <source>The stage is pink where the hero got to.</source>
        <translation>Die Bühne ist rosa, wo der Held hinkam.</translation>
    </message>
    <message>
        <source>Not reached in behaviours: %1</source>
        <translation>In Verhalten nicht erreicht: %1</translation>
    </message>
</context>
<context>
    <name>footlight::RoleWorkspace</name>
    <message>
        <source>Every player of this role has these values, unless it overrides them.</source>
        <translation>Jede Figur dieser Rolle hat diese Werte, sofern sie sie nicht überschreibt.</translation>
    </message>
    <message>
        <source>Open Its Cues</source>
        <translation>Ihre Cues öffnen</translation>
    </message>
    <message>
        <source>Find Uses</source>
        <translation>Verwendungen suchen</translation>
    </message>
    <message>
        <source>Edit Its Parts</source>
        <translation>Teile bearbeiten</translation>
    </message>
</context>
<context>
    <name>footlight::Saver</name>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Not saved. First choose, at the top of the window, which version to keep.</source>
        <translation>Nicht gespeichert. Wähle zuerst oben im Fenster, welche Version bleiben soll.</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>A &amp;different game, whose players have saves of their own</source>
        <translation>Ein &amp;anderes Spiel, mit eigenen Spielständen</translation>
    </message>
    <message>
        <source>Clear it if you are only moving the game, so that those who have played it keep their saves.</source>
        <translation>Entferne den Haken, wenn du das Spiel nur verschiebst. So behalten alle ihre Spielstände.</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Gespeichert.</translation>
    </message>
    <message>
        <source>Saved, but not everything: %1</source>
        <translation>Gespeichert, aber nicht alles: %1</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>Take Theirs</source>
        <translation>Andere übernehmen</translation>
    </message>
</context>
<context>
    <name>footlight::SceneCommands</name>
    <message>
        <source>Align</source>
        <translation>Ausrichten</translation>
    </message>
    <message>
        <source>Hide or Show</source>
        <translation>Aus- oder einblenden</translation>
    </message>
    <message>
        <source>Hide or show</source>
        <translation>Aus- oder einblenden</translation>
    </message>
    <message>
        <source>Lock or Unlock</source>
        <translation>Sperren oder entsperren</translation>
    </message>
    <message>
        <source>Lock or unlock</source>
        <translation>Sperren oder entsperren</translation>
    </message>
    <message>
        <source>Find Uses</source>
        <translation>Verwendungen suchen</translation>
    </message>
    <message>
        <source>Make a Role from It</source>
        <translation>Rolle daraus machen</translation>
    </message>
    <message>
        <source>Bring to Front</source>
        <translation>Ganz nach vorn</translation>
    </message>
    <message>
        <source>Bring Forward</source>
        <translation>Nach vorn</translation>
    </message>
    <message>
        <source>Send Backward</source>
        <translation>Nach hinten</translation>
    </message>
    <message>
        <source>Send to Back</source>
        <translation>Ganz nach hinten</translation>
    </message>
    <message>
        <source>Flip Horizontally</source>
        <translation>Horizontal spiegeln</translation>
    </message>
    <message>
        <source>Flip Vertically</source>
        <translation>Vertikal spiegeln</translation>
    </message>
    <message>
        <source>Rotate Right</source>
        <translation>Nach rechts drehen</translation>
    </message>
    <message>
        <source>Rotate Left</source>
        <translation>Nach links drehen</translation>
    </message>
    <message>
        <source>Double the Size</source>
        <translation>Größe verdoppeln</translation>
    </message>
    <message>
        <source>Halve the Size</source>
        <translation>Größe halbieren</translation>
    </message>
    <message>
        <source>Align Left Edges</source>
        <translation>Links ausrichten</translation>
    </message>
    <message>
        <source>Align Centres</source>
        <translation>Horizontal zentrieren</translation>
    </message>
    <message>
        <source>Align Right Edges</source>
        <translation>Rechts ausrichten</translation>
    </message>
    <message>
        <source>Align Tops</source>
        <translation>Oben ausrichten</translation>
    </message>
    <message>
        <source>Align Middles</source>
        <translation>Vertikal zentrieren</translation>
    </message>
    <message>
        <source>Align Bottoms</source>
        <translation>Unten ausrichten</translation>
    </message>
    <message>
        <source>Distribute Horizontally</source>
        <translation>Horizontal verteilen</translation>
    </message>
    <message>
        <source>Distribute Vertically</source>
        <translation>Vertikal verteilen</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>Die Auswahl</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>New name, here and wherever it is used:</source>
        <translation>Neuer Name, hier und bei jeder Verwendung:</translation>
    </message>
    <message>
        <source>Open Its Cues</source>
        <translation>Ihre Cues öffnen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Group into a Role</source>
        <translation>Zu Rolle gruppieren</translation>
    </message>
    <message>
        <source>The others become parts of %1. Double-click it to edit them.</source>
        <translation>Die anderen werden Teile von %1. Doppelklicke darauf, um sie zu bearbeiten.</translation>
    </message>
    <message>
        <source>Ungroup Its Parts</source>
        <translation>Teile herauslösen</translation>
    </message>
</context>
<context>
    <name>footlight::SceneForm</name>
    <message>
        <source>Set music</source>
        <translation>Musik festlegen</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Stop the music</source>
        <translation>Musik anhalten</translation>
    </message>
</context>
<context>
    <name>footlight::ScriptEdit</name>
    <message>
        <source>Script</source>
        <translation>Drehbuch</translation>
    </message>
    <message>
        <source>Write or paste a conversation:

Mira: Who goes there?
Mira (angry): Well?
    - A friend
        Mira: Then come in.
    - Nobody [if tick &gt; 60]
        &gt; wait(1s)
A line without a name is told by nobody.</source>
        <translation>Schreibe ein Gespräch oder füge eines ein:

Mira: Wer ist da?
Mira (wütend): Nun?
    - Ein Freund
        Mira: Dann komm herein.
    - Niemand [if tick &gt; 60]
        &gt; wait(1s)
Eine Zeile ohne Namen spricht niemand.</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>Add speaker</source>
        <translation>Sprecher hinzufügen</translation>
    </message>
    <message>
        <source>Search, or type a statement, such as: game.score += 10</source>
        <translation>Suchen oder eine Anweisung tippen, etwa: game.score += 10</translation>
    </message>
    <message>
        <source>Waving letters</source>
        <translation>Wogende Buchstaben</translation>
    </message>
    <message>
        <source>Shaking letters</source>
        <translation>Zitternde Buchstaben</translation>
    </message>
    <message>
        <source>Coloured letters</source>
        <translation>Farbige Buchstaben</translation>
    </message>
    <message>
        <source>Its key or button</source>
        <translation>Ihre Taste</translation>
    </message>
    <message>
        <source>As an icon</source>
        <translation>Als Symbol</translation>
    </message>
</context>
<context>
    <name>footlight::ScriptPage</name>
    <message>
        <source>Whose steps</source>
        <translation>Wessen Schritte</translation>
    </message>
    <message>
        <source>The state whose steps this script is.</source>
        <translation>Der Zustand, dessen Schritte dieses Drehbuch zeigt.</translation>
    </message>
    <message>
        <source>Who Speaks</source>
        <translation>Wer spricht</translation>
    </message>
    <message>
        <source>Add Answer</source>
        <translation>Neue Antwort</translation>
    </message>
    <message>
        <source>Add Action</source>
        <translation>Neue Aktion</translation>
    </message>
    <message>
        <source>Add Effect</source>
        <translation>Neuer Effekt</translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>Sprecher</translation>
    </message>
    <message>
        <source>The whole machine</source>
        <translation>Der ganze Automat</translation>
    </message>
    <message>
        <source>Write script</source>
        <translation>Drehbuch schreiben</translation>
    </message>
    <message>
        <source>Add the Variable %1</source>
        <translation>Variable %1 hinzufügen</translation>
    </message>
    <message>
        <source>Add to the Speakers: %1</source>
        <translation>Zu den Sprechern hinzufügen: %1</translation>
    </message>
    <message>
        <source>Add variable</source>
        <translation>Variable hinzufügen</translation>
    </message>
    <message>
        <source>Add speakers</source>
        <translation>Sprecher hinzufügen</translation>
    </message>
</context>
<context>
    <name>footlight::SearchPopup</name>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Search, or type a new name</source>
        <translation>Suchen oder neuen Namen eingeben</translation>
    </message>
    <message>
        <source>There are none yet.</source>
        <translation>Es gibt noch keine.</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Keine Treffer.</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
</context>
<context>
    <name>footlight::SequencePanel</name>
    <message>
        <source>Plays at the start</source>
        <translation>Läuft beim Start</translation>
    </message>
    <message>
        <source>Sequences</source>
        <translation>Sequenzen</translation>
    </message>
    <message>
        <source>New Sequence</source>
        <translation>Neue Sequenz</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>Sequenz</translation>
    </message>
    <message>
        <source>Name of the sequence</source>
        <translation>Name der Sequenz</translation>
    </message>
    <message>
        <source>Play the Sequence</source>
        <translation>Sequenz abspielen</translation>
    </message>
    <message>
        <source>Record the Next Drag as a Path</source>
        <translation>Nächstes Ziehen als Pfad aufnehmen</translation>
    </message>
    <message>
        <source>Length in seconds</source>
        <translation>Länge in Sekunden</translation>
    </message>
    <message>
        <source>s</source>
        <comment>seconds</comment>
        <translation>s</translation>
    </message>
    <message>
        <source>Say</source>
        <translation>Sagen</translation>
    </message>
    <message>
        <source>Give the selected player words at this moment</source>
        <translation>Der ausgewählten Figur in diesem Moment Worte geben</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüsselbild</translation>
    </message>
    <message>
        <source>Again and Again</source>
        <translation>Immer wieder</translation>
    </message>
    <message>
        <source>Delete the Sequence</source>
        <translation>Sequenz löschen</translation>
    </message>
    <message>
        <source>Close the Sequence</source>
        <translation>Sequenz schließen</translation>
    </message>
    <message>
        <source>Camera Is Here</source>
        <translation>Kamera steht hier</translation>
    </message>
    <message>
        <source>Stands Here</source>
        <translation>Steht hier</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Comes to the Front</source>
        <translation>Kommt nach vorn</translation>
    </message>
    <message>
        <source>Goes to the Back</source>
        <translation>Geht nach hinten</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Klang</translation>
    </message>
    <message>
        <source>Message…</source>
        <translation>Nachricht…</translation>
    </message>
    <message>
        <source>Fade In</source>
        <translation>Aufblenden</translation>
    </message>
    <message>
        <source>Fade Out</source>
        <translation>Abblenden</translation>
    </message>
    <message>
        <source>Hello!</source>
        <translation>Hallo!</translation>
    </message>
</context>
<context>
    <name>footlight::SettingsPage</name>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>What the game is called, how large it is, and where it starts.</source>
        <translation>Wie das Spiel heißt, wie groß es ist und wo es beginnt.</translation>
    </message>
    <message>
        <source>Dialogue</source>
        <translation>Dialog</translation>
    </message>
    <message>
        <source>How the box of say(…) and choose(…) looks.</source>
        <translation>Wie die Box von say(…) und choose(…) aussieht.</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 setzen</translation>
    </message>
    <message>
        <source>Box sprite</source>
        <translation>Sprite der Box</translation>
    </message>
    <message>
        <source>Box colour</source>
        <translation>Farbe der Box</translation>
    </message>
    <message>
        <source>Text colour</source>
        <translation>Textfarbe</translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>Sprecher</translation>
    </message>
    <message>
        <source>Those who have lines in a script. Each mood is a frame of the portrait.</source>
        <translation>Alle, die in einem Drehbuch etwas sagen. Jede Stimmung ist ein Frame des Porträts.</translation>
    </message>
    <message>
        <source>Forget Them</source>
        <translation>Vergessen</translation>
    </message>
    <message>
        <source>Players&apos; saves need them to follow what you have renamed. Forget them only before your first release.</source>
        <translation>Spielstände brauchen sie, um deinen Umbenennungen zu folgen. Vergiss sie nur vor der ersten Veröffentlichung.</translation>
    </message>
    <message>
        <source>Former names</source>
        <translation>Frühere Namen</translation>
    </message>
    <message>
        <source>Forget former names</source>
        <translation>Frühere Namen vergessen</translation>
    </message>
</context>
<context>
    <name>footlight::ShortcutsPage</name>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Find a command</source>
        <translation>Befehl suchen</translation>
    </message>
    <message>
        <source>Find a command or a key</source>
        <translation>Befehl oder Taste suchen</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Kürzel</translation>
    </message>
    <message>
        <source>New shortcut</source>
        <translation>Neues Kürzel</translation>
    </message>
    <message>
        <source>Choose a command, press Enter, and then its new keys. A workspace&apos;s commands are listed while it has a tab open.</source>
        <translation>Wähle einen Befehl, drücke Enter und dann seine neuen Tasten. Die Befehle eines Arbeitsbereichs stehen hier, solange er einen Tab offen hat.</translation>
    </message>
    <message>
        <source>The same keys are used for: %1. Neither works until one is changed.</source>
        <translation>Dieselben Tasten gelten für: %1. Keiner geht, bis einer geändert wird.</translation>
    </message>
</context>
<context>
    <name>footlight::SlicesCanvas</name>
    <message>
        <source>Slices of the sprite</source>
        <translation>Slices des Sprites</translation>
    </message>
</context>
<context>
    <name>footlight::SlicesWorkspace</name>
    <message>
        <source>Drag the lines. When a player stretches this sprite, its corners stay as they are, and what lies between them is repeated.</source>
        <translation>Ziehe die Linien. Dehnt eine Figur dieses Sprite, bleiben seine Ecken gleich, und was dazwischen liegt, wird wiederholt.</translation>
    </message>
    <message>
        <source>Set slices</source>
        <translation>Slices festlegen</translation>
    </message>
</context>
<context>
    <name>footlight::SpeakersForm</name>
    <message>
        <source>Add Speaker</source>
        <translation>Sprecher hinzufügen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Speaker&apos;s name</source>
        <translation>Name des Sprechers</translation>
    </message>
    <message>
        <source>Shown as</source>
        <translation>Gezeigt als</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 setzen</translation>
    </message>
    <message>
        <source>Add Mood</source>
        <translation>Neue Stimmung</translation>
    </message>
    <message>
        <source>Add a mood to %1</source>
        <translation>Stimmung zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Pick the frame of the portrait</source>
        <translation>Frame des Porträts wählen</translation>
    </message>
    <message>
        <source>Frame for %1</source>
        <translation>Frame für %1</translation>
    </message>
    <message>
        <source>Mood&apos;s name</source>
        <translation>Name der Stimmung</translation>
    </message>
    <message>
        <source>Add speaker</source>
        <translation>Sprecher hinzufügen</translation>
    </message>
    <message>
        <source>Add mood</source>
        <translation>Stimmung hinzufügen</translation>
    </message>
</context>
<context>
    <name>footlight::StageCanvas</name>
    <message>
        <source>Stage</source>
        <translation>Bühne</translation>
    </message>
    <message>
        <source>Add to scene</source>
        <translation>Zur Szene hinzufügen</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Verrücken</translation>
    </message>
    <message>
        <source>Click a point, or press Esc</source>
        <translation>Klicke auf einen Punkt oder drücke Esc</translation>
    </message>
</context>
<context>
    <name>footlight::StageContext</name>
    <message>
        <source>Stage</source>
        <translation>Bühne</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Cast</source>
        <translation>Besetzung</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Map of the Game</source>
        <translation>Karte des Spiels</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Add machine</source>
        <translation>Automat hinzufügen</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>Slices</source>
        <translation>Slices</translation>
    </message>
    <message>
        <source>Tile Set</source>
        <translation>Kachelsatz</translation>
    </message>
</context>
<context>
    <name>footlight::StageWorkspace</name>
    <message>
        <source>Stage tools</source>
        <translation>Bühnenwerkzeuge</translation>
    </message>
    <message>
        <source>Select and Move</source>
        <translation>Auswählen und verschieben</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Draw a Path</source>
        <translation>Pfad zeichnen</translation>
    </message>
    <message>
        <source>Outline a Walk-behind</source>
        <translation>Vordergrund umranden</translation>
    </message>
    <message>
        <source>Draw a Portal</source>
        <translation>Portal zeichnen</translation>
    </message>
    <message>
        <source>Draw Walls</source>
        <translation>Wände zeichnen</translation>
    </message>
    <message>
        <source>Draw a Zone</source>
        <translation>Zone zeichnen</translation>
    </message>
    <message>
        <source>Stamp Tiles</source>
        <translation>Kacheln stempeln</translation>
    </message>
    <message>
        <source>Rectangle of Tiles</source>
        <translation>Rechteck aus Kacheln</translation>
    </message>
    <message>
        <source>Fill with Tiles</source>
        <translation>Mit Kacheln füllen</translation>
    </message>
    <message>
        <source>Erase Tiles</source>
        <translation>Kacheln radieren</translation>
    </message>
    <message>
        <source>Stage commands</source>
        <translation>Bühnenbefehle</translation>
    </message>
    <message>
        <source>Add Player…</source>
        <translation>Figur hinzufügen…</translation>
    </message>
    <message>
        <source>Add Tile Layer…</source>
        <translation>Kachelebene hinzufügen…</translation>
    </message>
    <message>
        <source>Open the Director&apos;s Cues</source>
        <translation>Cues der Regie öffnen</translation>
    </message>
    <message>
        <source>Align and Distribute</source>
        <translation>Ausrichten und verteilen</translation>
    </message>
    <message>
        <source>Show Portals, Walls and Zones</source>
        <translation>Portale, Wände und Zonen zeigen</translation>
    </message>
    <message>
        <source>Show Players&apos; Boxes</source>
        <translation>Boxen der Figuren zeigen</translation>
    </message>
    <message>
        <source>Show Grid</source>
        <translation>Raster zeigen</translation>
    </message>
    <message>
        <source>Snap to Grid</source>
        <translation>Am Raster einrasten</translation>
    </message>
    <message>
        <source>Grid size</source>
        <translation>Rastergröße</translation>
    </message>
    <message>
        <source>The grid&apos;s size in pixels</source>
        <translation>Die Größe des Rasters in Pixeln</translation>
    </message>
    <message>
        <source>This scene&apos;s file is not valid JSON, so the stage cannot show it.</source>
        <translation>Die Datei dieser Szene ist kein gültiges JSON, daher kann die Bühne sie nicht zeigen.</translation>
    </message>
    <message>
        <source>Add player</source>
        <translation>Figur hinzufügen</translation>
    </message>
    <message>
        <source>Add tile layer</source>
        <translation>Kachelebene hinzufügen</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Show the Error</source>
        <translation>Fehler zeigen</translation>
    </message>
    <message>
        <source>Draw a Box</source>
        <translation>Rechteck zeichnen</translation>
    </message>
    <message>
        <source>Draw a Disc</source>
        <translation>Kreis zeichnen</translation>
    </message>
    <message>
        <source>Draw a Line</source>
        <translation>Linie zeichnen</translation>
    </message>
    <message>
        <source>Line of Tiles</source>
        <translation>Kachellinie</translation>
    </message>
    <message>
        <source>Select Tiles</source>
        <translation>Kacheln auswählen</translation>
    </message>
    <message>
        <source>Add Part…</source>
        <translation>Teil hinzufügen…</translation>
    </message>
    <message>
        <source>Open the Role&apos;s Cues</source>
        <translation>Cues der Rolle öffnen</translation>
    </message>
    <message>
        <source>Show the Scenes That It Opens</source>
        <translation>Mitgeöffnete Szenen zeigen</translation>
    </message>
    <message>
        <source>Show Darkness and Lights</source>
        <translation>Dunkelheit und Lichter zeigen</translation>
    </message>
    <message>
        <source>Show What Is Solid</source>
        <translation>Zeigen, was fest ist</translation>
    </message>
    <message>
        <source>This role&apos;s file is not valid JSON, so the stage cannot show it.</source>
        <translation>Die Datei dieser Rolle ist kein gültiges JSON, daher kann die Bühne sie nicht zeigen.</translation>
    </message>
</context>
<context>
    <name>footlight::StructureDialog</name>
    <message>
        <source>Add Item</source>
        <translation>Neues Element</translation>
    </message>
    <message>
        <source>Add Field</source>
        <translation>Neues Feld</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Move field</source>
        <translation>Feld verschieben</translation>
    </message>
    <message>
        <source>Add field</source>
        <translation>Feld hinzufügen</translation>
    </message>
    <message>
        <source>Without “%1” this would be no record. Add another field first.</source>
        <translation>Ohne „%1“ wäre das kein Datensatz. Füge erst ein anderes Feld hinzu.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
</context>
<context>
    <name>footlight::StructureTree</name>
    <message>
        <source>Items and fields</source>
        <translation>Elemente und Felder</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Each item</source>
        <translation>Jedes Element</translation>
    </message>
    <message>
        <source>“%1” is not %2.</source>
        <translation>„%1“ passt nicht; erwartet: %2.</translation>
    </message>
</context>
<context>
    <name>footlight::Studio</name>
    <message>
        <source>This cannot be renamed until the problems in %1 are mended.</source>
        <translation>Dies lässt sich erst umbenennen, wenn die Probleme in %1 behoben sind.</translation>
    </message>
    <message>
        <source>Still in Use</source>
        <translation>Noch in Verwendung</translation>
    </message>
    <message>
        <source>“%1” is still used here:</source>
        <translation>„%1“ wird hier noch verwendet:</translation>
    </message>
    <message>
        <source>Delete Anyway</source>
        <translation>Trotzdem löschen</translation>
    </message>
    <message>
        <source>Show Uses</source>
        <translation>Verwendungen zeigen</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n weitere</numerusform>
            <numerusform>und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>This text may stand for “%1” in play, and a rename cannot follow it:</source>
        <translation>Dieser Text steht im Spiel vielleicht für „%1“, und das Umbenennen kann ihm nicht folgen:</translation>
    </message>
</context>
<context>
    <name>footlight::TableCommands</name>
    <message>
        <source>Sort rows</source>
        <translation>Zeilen sortieren</translation>
    </message>
    <message>
        <source>Add Column</source>
        <translation>Spalte hinzufügen</translation>
    </message>
    <message>
        <source>Add column</source>
        <translation>Spalte hinzufügen</translation>
    </message>
    <message>
        <source>Sort Ascending</source>
        <translation>Aufsteigend sortieren</translation>
    </message>
    <message>
        <source>Sort Descending</source>
        <translation>Absteigend sortieren</translation>
    </message>
    <message>
        <source>Rename Column</source>
        <translation>Spalte umbenennen</translation>
    </message>
    <message>
        <source>Change Type…</source>
        <translation>Typ ändern…</translation>
    </message>
    <message>
        <source>Set Default…</source>
        <translation>Standardwert festlegen…</translation>
    </message>
    <message>
        <source>Move Column Left</source>
        <translation>Spalte nach links</translation>
    </message>
    <message>
        <source>Move Column Right</source>
        <translation>Spalte nach rechts</translation>
    </message>
    <message>
        <source>Find Uses of Column</source>
        <translation>Verwendungen der Spalte suchen</translation>
    </message>
    <message>
        <source>Delete Column</source>
        <translation>Spalte löschen</translation>
    </message>
    <message>
        <source>More for This Column</source>
        <translation>Mehr zu dieser Spalte</translation>
    </message>
    <message>
        <source>Change column&apos;s type</source>
        <translation>Spaltentyp ändern</translation>
    </message>
    <message>
        <source>Default of %1</source>
        <translation>Standardwert von %1</translation>
    </message>
    <message>
        <source>Move column</source>
        <translation>Spalte verschieben</translation>
    </message>
    <message>
        <source>A table needs at least one column.</source>
        <translation>Eine Tabelle braucht mindestens eine Spalte.</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>Clear Cells</source>
        <translation>Zellen leeren</translation>
    </message>
    <message>
        <source>Paste cells</source>
        <translation>Zellen einfügen</translation>
    </message>
    <message>
        <source>Clear cells</source>
        <translation>Zellen leeren</translation>
    </message>
    <message>
        <source>This cell does not fit its column. Clear it, or change the column&apos;s type.</source>
        <translation>Diese Zelle passt nicht zu ihrer Spalte. Leere sie oder ändere den Spaltentyp.</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 setzen</translation>
    </message>
    <message>
        <source>Add Row</source>
        <translation>Zeile hinzufügen</translation>
    </message>
    <message>
        <source>Insert Row Above</source>
        <translation>Zeile oberhalb einfügen</translation>
    </message>
    <message>
        <source>Duplicate Rows</source>
        <translation>Zeilen duplizieren</translation>
    </message>
    <message>
        <source>Duplicate rows</source>
        <translation>Zeilen duplizieren</translation>
    </message>
    <message>
        <source>Move Rows Up</source>
        <translation>Zeilen nach oben</translation>
    </message>
    <message>
        <source>Move Rows Down</source>
        <translation>Zeilen nach unten</translation>
    </message>
    <message>
        <source>Delete Rows</source>
        <translation>Zeilen löschen</translation>
    </message>
    <message>
        <source>Find Uses of Rows</source>
        <translation>Verwendungen der Zeilen suchen</translation>
    </message>
    <message>
        <source>Add row</source>
        <translation>Zeile hinzufügen</translation>
    </message>
    <message>
        <source>Move rows</source>
        <translation>Zeilen verschieben</translation>
    </message>
    <message>
        <source>One of these rows</source>
        <translation>Eine dieser Zeilen</translation>
    </message>
    <message>
        <source>Delete rows</source>
        <translation>Zeilen löschen</translation>
    </message>
</context>
<context>
    <name>footlight::TableGrid</name>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>Column name</source>
        <translation>Spaltenname</translation>
    </message>
</context>
<context>
    <name>footlight::TableModel</name>
    <message>
        <source>This is not %1.</source>
        <translation>Das passt nicht; erwartet: %1.</translation>
    </message>
    <message>
        <source>Each cell is %1. Right-click for more.</source>
        <translation>Jede Zelle ist %1. Rechtsklick für mehr.</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 setzen</translation>
    </message>
</context>
<context>
    <name>footlight::TableWorkspace</name>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>%1 cannot be imported: %2</source>
        <translation>%1 lässt sich nicht importieren: %2</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Import CSV…</source>
        <translation>CSV importieren…</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>CSV exportieren…</translation>
    </message>
    <message>
        <source>Type in the empty row, or paste cells from a spreadsheet with their headings.</source>
        <translation>Tippe in die leere Zeile oder füge Zellen samt Überschriften aus einer Tabellenkalkulation ein.</translation>
    </message>
    <message>
        <source>Cues find a row by its name: tables.%1[&apos;%2&apos;]</source>
        <translation>Cues finden eine Zeile über ihren Namen: tables.%1[&apos;%2&apos;]</translation>
    </message>
    <message>
        <source>Rows: %1</source>
        <translation>Zeilen: %1</translation>
    </message>
    <message>
        <source>Import CSV</source>
        <translation>CSV importieren</translation>
    </message>
    <message>
        <source>This table has no columns to export.</source>
        <translation>Diese Tabelle hat keine Spalten zum Exportieren.</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation>CSV exportieren</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>Wird geschrieben…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
</context>
<context>
    <name>footlight::TakesPanel</name>
    <message>
        <source>A take replays a run, and checks that it still ends well. Play, then choose Save Take.</source>
        <translation>Ein Take gibt einen Lauf wieder und prüft, ob er noch gut endet. Spiele und wähle dann „Take speichern“.</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>Takes</translation>
    </message>
    <message>
        <source>Takes cannot run until the game&apos;s errors are fixed.</source>
        <translation>Takes laufen erst, wenn die Fehler des Spiels behoben sind.</translation>
    </message>
    <message>
        <source>%1 of %2 pass</source>
        <translation>%1 von %2 bestanden</translation>
    </message>
    <message>
        <source>Running %1 of %2…</source>
        <translation>Prüfe %1 von %2…</translation>
    </message>
    <message>
        <source>Plays without a fault, but expects nothing</source>
        <translation>Läuft ohne Fehler, erwartet aber nichts</translation>
    </message>
    <message>
        <source>Expectations that hold: %1</source>
        <translation>Erfüllte Erwartungen: %1</translation>
    </message>
    <message>
        <source>Fails. Double-click to see the moment.</source>
        <translation>Schlägt fehl. Ein Doppelklick zeigt den Moment.</translation>
    </message>
    <message>
        <source>Tick %1</source>
        <translation>Tick %1</translation>
    </message>
    <message>
        <source>Mend</source>
        <translation>Reparieren</translation>
    </message>
    <message>
        <source>Find new input with which this take meets the same expectations</source>
        <translation>Neue Eingaben suchen, mit denen dieser Take dieselben Erwartungen erfüllt</translation>
    </message>
    <message>
        <source>Save Take as Video…</source>
        <translation>Take als Video speichern…</translation>
    </message>
    <message>
        <source>There is no take yet. Play, then choose Save Take.</source>
        <translation>Es gibt noch keinen Take. Spiele und wähle dann „Take speichern“.</translation>
    </message>
</context>
<context>
    <name>footlight::TerrainForm</name>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Add Terrain</source>
        <translation>Neues Terrain</translation>
    </message>
    <message>
        <source>Terrain&apos;s name</source>
        <translation>Name des Terrains</translation>
    </message>
    <message>
        <source>Add terrain</source>
        <translation>Terrain hinzufügen</translation>
    </message>
    <message>
        <source>Drag over the parts of the tiles where this terrain lies.</source>
        <translation>Ziehe über die Teile der Kacheln, auf denen dieses Terrain liegt.</translation>
    </message>
    <message>
        <source>Tiles that it lacks, for which the nearest stand in: %1</source>
        <translation>Fehlende Kacheln, für die die ähnlichsten einspringen: %1</translation>
    </message>
    <message>
        <source>It has every tile. %1 are made from five, and follow when you repaint those.</source>
        <translation>Es hat alle Kacheln. %1 sind aus fünf erzeugt und folgen, wenn du diese neu malst.</translation>
    </message>
    <message>
        <source>It has every tile.</source>
        <translation>Es hat alle Kacheln.</translation>
    </message>
    <message>
        <source>Make All 47 Tiles from These Five</source>
        <translation>Alle 47 aus diesen fünf erzeugen</translation>
    </message>
    <message>
        <source>Select Five Tiles to Make All 47</source>
        <translation>Fünf Kacheln für alle 47 wählen</translation>
    </message>
    <message>
        <source>The five show the terrain alone, in an upright strip, in a level strip, where two strips cross, and inside</source>
        <translation>Die fünf zeigen das Terrain allein, als senkrechten Streifen, als waagerechten Streifen, als Kreuzung und von innen</translation>
    </message>
    <message>
        <source>Mark Its Corners by Hand</source>
        <translation>Ecken von Hand markieren</translation>
    </message>
    <message>
        <source>Mark Its Edges by Hand</source>
        <translation>Kanten von Hand markieren</translation>
    </message>
    <message>
        <source>Mark Corners and Edges by Hand</source>
        <translation>Ecken und Kanten von Hand markieren</translation>
    </message>
    <message>
        <source>Remove terrain</source>
        <translation>Terrain entfernen</translation>
    </message>
</context>
<context>
    <name>footlight::TerrainList</name>
    <message>
        <source>Terrains</source>
        <translation>Terrains</translation>
    </message>
    <message>
        <source>top left</source>
        <translation>oben links</translation>
    </message>
    <message>
        <source>top</source>
        <translation>oben</translation>
    </message>
    <message>
        <source>top right</source>
        <translation>oben rechts</translation>
    </message>
    <message>
        <source>left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>middle</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>bottom left</source>
        <translation>unten links</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>unten</translation>
    </message>
    <message>
        <source>bottom right</source>
        <translation>unten rechts</translation>
    </message>
    <message>
        <source>“%1” at %2</source>
        <translation>„%1“: %2</translation>
    </message>
</context>
<context>
    <name>footlight::TextInPlace</name>
    <message>
        <source>Edit text</source>
        <translation>Text bearbeiten</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Enter keeps the text. Shift+Enter starts a new line.</source>
        <translation>Enter übernimmt den Text. Umschalt+Enter beginnt eine neue Zeile.</translation>
    </message>
    <message>
        <source>Braces show a value, as in: Score {game.score}</source>
        <translation>Geschweifte Klammern zeigen einen Wert, etwa: Punkte {game.score}</translation>
    </message>
</context>
<context>
    <name>footlight::TextView</name>
    <message>
        <source>Text of %1</source>
        <translation>Text von %1</translation>
    </message>
    <message>
        <source>Go to Definition</source>
        <translation>Zur Definition</translation>
    </message>
    <message>
        <source>Find Uses</source>
        <translation>Verwendungen suchen</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Vervollständigen</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>Ersetzen…</translation>
    </message>
    <message>
        <source>Find Next</source>
        <translation>Weitersuchen</translation>
    </message>
    <message>
        <source>Find Previous</source>
        <translation>Rückwärts suchen</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Tippen</translation>
    </message>
    <message>
        <source>The cursor is not on the name of anything in this game.</source>
        <translation>Der Cursor steht auf keinem Namen aus diesem Spiel.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>New name:</source>
        <translation>Neuer Name:</translation>
    </message>
</context>
<context>
    <name>footlight::TileForm</name>
    <message>
        <source>left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>Animate These Frames</source>
        <translation>Diese Frames animieren</translation>
    </message>
    <message>
        <source>The first of them will play them all, wherever it is on a layer</source>
        <translation>Der erste spielt sie alle ab, wo immer er auf einer Ebene liegt</translation>
    </message>
    <message>
        <source>Click a tile, or drag over several, to give them tags, an animation or a weight.</source>
        <translation>Klicke eine Kachel an oder ziehe über mehrere, um ihnen Tags, eine Animation oder ein Gewicht zu geben.</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>Frame %1</translation>
    </message>
    <message>
        <source>%1 frames</source>
        <translation>%1 Frames</translation>
    </message>
    <message>
        <source>Animate tiles</source>
        <translation>Kacheln animieren</translation>
    </message>
</context>
<context>
    <name>footlight::TilePalette</name>
    <message>
        <source>Tile palette</source>
        <translation>Kachelpalette</translation>
    </message>
    <message>
        <source>Click a tile to paint with, or drag over several</source>
        <translation>Klicke auf eine Kachel zum Malen oder ziehe über mehrere</translation>
    </message>
</context>
<context>
    <name>footlight::TilePanel</name>
    <message>
        <source>Solid Layer</source>
        <translation>Feste Ebene</translation>
    </message>
    <message>
        <source>Paint the Tiles</source>
        <translation>Kacheln malen</translation>
    </message>
    <message>
        <source>Add Tile Layer…</source>
        <translation>Kachelebene hinzufügen…</translation>
    </message>
    <message>
        <source>Set solid</source>
        <translation>Fest setzen</translation>
    </message>
    <message>
        <source>Tiles are a sprite&apos;s frames, painted in a grid. Add a tile layer to begin.</source>
        <translation>Kacheln sind Frames eines Sprites, in ein Raster gemalt. Füge zuerst eine Kachelebene hinzu.</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Tile Set</source>
        <translation>Kachelsatz</translation>
    </message>
    <message>
        <source>Its tiles stop players as walls do, except those that the tile set lets through</source>
        <translation>Ihre Kacheln halten Figuren auf wie Wände, außer denen, die der Kachelsatz durchlässig macht</translation>
    </message>
    <message>
        <source>Each cell takes one of the picked tiles, by their weights (D)</source>
        <translation>Jede Zelle bekommt eine der gewählten Kacheln, nach deren Gewicht (D)</translation>
    </message>
    <message>
        <source>Say which tiles are solid, slope, move or join up as a terrain</source>
        <translation>Festlegen, welche Kacheln fest, schräg oder animiert sind oder ein Terrain bilden</translation>
    </message>
    <message>
        <source>Paint with a terrain, and its edges and corners join by themselves</source>
        <translation>Male mit einem Terrain, und seine Kanten und Ecken fügen sich von selbst</translation>
    </message>
</context>
<context>
    <name>footlight::TileSetCanvas</name>
    <message>
        <source>Tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>Add a terrain first</source>
        <translation>Füge erst ein Terrain hinzu</translation>
    </message>
    <message>
        <source>Describe tiles</source>
        <translation>Kacheln beschreiben</translation>
    </message>
</context>
<context>
    <name>footlight::TileSetWorkspace</name>
    <message>
        <source>Tile</source>
        <translation>Kachel</translation>
    </message>
    <message>
        <source>Terrains</source>
        <translation>Terrains</translation>
    </message>
    <message>
        <source>Tile set tools</source>
        <translation>Kachelsatz-Werkzeuge</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Shift adds to the selection</source>
        <translation>Umschalt erweitert die Auswahl</translation>
    </message>
    <message>
        <source>Drag over tiles. Red ones stop players, once their layer is solid</source>
        <translation>Ziehe über Kacheln. Rote halten Figuren auf, sobald ihre Ebene fest ist</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Fest</translation>
    </message>
    <message>
        <source>One-way</source>
        <translation>Einseitig</translation>
    </message>
    <message>
        <source>Drag over tiles that stop players only from above</source>
        <translation>Ziehe über Kacheln, die Figuren nur von oben aufhalten</translation>
    </message>
    <message>
        <source>Passable</source>
        <translation>Durchlässig</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Box</translation>
    </message>
    <message>
        <source>Drag a box within a tile. The right button takes it away</source>
        <translation>Ziehe eine Box in einer Kachel auf. Die rechte Taste entfernt sie</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Schräge</translation>
    </message>
    <message>
        <source>Drag along the ground, over one tile or several. Ctrl frees the heights. The right button takes it away</source>
        <translation>Ziehe am Boden entlang, über eine oder mehrere Kacheln. Strg gibt die Höhen frei. Die rechte Taste entfernt sie</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>Drag over the parts where the terrain lies. The right button clears them</source>
        <translation>Ziehe über die Teile, auf denen das Terrain liegt. Die rechte Taste leert sie</translation>
    </message>
    <message>
        <source>Paint the Tiles</source>
        <translation>Kacheln malen</translation>
    </message>
    <message>
        <source>Make It a Terrain</source>
        <translation>Zum Terrain machen</translation>
    </message>
    <message>
        <source>This sheet looks like a terrain: %1.</source>
        <translation>Dieser Bogen sieht aus wie ein Terrain: %1.</translation>
    </message>
    <message>
        <source>Five tiles can make a whole terrain. Paint it alone, in an upright strip, in a level strip, where two strips cross, and inside.</source>
        <translation>Fünf Kacheln ergeben ein ganzes Terrain. Male es allein, als senkrechten Streifen, als waagerechten Streifen, als Kreuzung und von innen.</translation>
    </message>
</context>
<context>
    <name>footlight::TimelinePanel</name>
    <message>
        <source>Play the game. Then drag here to any moment of the run.</source>
        <translation>Spiele das Spiel. Ziehe dann hier zu jedem Moment des Laufs.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>Position in the run</source>
        <translation>Position im Lauf</translation>
    </message>
    <message>
        <source>%1  updating…</source>
        <translation>%1  rechnet…</translation>
    </message>
    <message>
        <source>%1  tick %2</source>
        <translation>%1  Tick %2</translation>
    </message>
</context>
<context>
    <name>footlight::TimelineView</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Left and Right step, with Shift by a second. I and O set the ends of a range.</source>
        <translation>Links und Rechts gehen schrittweise, mit Umschalt um eine Sekunde. I und O setzen die Enden eines Bereichs.</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Nachrichten</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Klänge</translation>
    </message>
    <message>
        <source>Director</source>
        <translation>Regie</translation>
    </message>
    <message>
        <source>Since your last edit, the run differs from tick %1 on</source>
        <translation>Seit deiner letzten Änderung weicht der Lauf ab Tick %1 ab</translation>
    </message>
    <message>
        <source>Tick %1: %2</source>
        <translation>Tick %1: %2</translation>
    </message>
    <message>
        <source>Drag to any moment. Shift+drag selects a range, and the wheel zooms.</source>
        <translation>Ziehe zu jedem Moment. Umschalt+Ziehen wählt einen Bereich, das Mausrad zoomt.</translation>
    </message>
    <message>
        <source>Start the Range Here</source>
        <translation>Bereich hier beginnen</translation>
    </message>
    <message>
        <source>End the Range Here</source>
        <translation>Bereich hier beenden</translation>
    </message>
    <message>
        <source>Speech</source>
        <translation>Rede</translation>
    </message>
    <message>
        <source>Changed by hand at tick %1: %2</source>
        <translation>In Tick %1 von Hand geändert: %2</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
</context>
<context>
    <name>footlight::TouchForm</name>
    <message>
        <source>Button</source>
        <translation>Knopf</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Steuerkreuz</translation>
    </message>
    <message>
        <source>Stick</source>
        <translation>Stick</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Presses</source>
        <translation>Drückt</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Aufschrift</translation>
    </message>
    <message>
        <source>Move touch control</source>
        <translation>Touch-Element verschieben</translation>
    </message>
    <message>
        <source>Touch control</source>
        <translation>Touch-Element</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen …</translation>
    </message>
    <message>
        <source>Add a touch control</source>
        <translation>Ein Touch-Element hinzufügen</translation>
    </message>
    <message>
        <source>Remove touch control</source>
        <translation>Touch-Element entfernen</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Forget this layout, and follow what the cues use</source>
        <translation>Diese Anordnung verwerfen und dem folgen, was die Cues verwenden</translation>
    </message>
    <message>
        <source>Reset touch controls</source>
        <translation>Touch-Steuerung zurücksetzen</translation>
    </message>
    <message>
        <source>No control presses: %1</source>
        <translation>Kein Element drückt: %1</translation>
    </message>
    <message>
        <source>Add touch control</source>
        <translation>Touch-Element hinzufügen</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 setzen</translation>
    </message>
</context>
<context>
    <name>footlight::TrackRows</name>
    <message>
        <source>Move keys</source>
        <translation>Schlüsselbilder verschieben</translation>
    </message>
    <message>
        <source>Paste keys</source>
        <translation>Schlüsselbilder einfügen</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Speech</source>
        <translation>Rede</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Klang</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Nachricht</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>Blende</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>%L1 s  tick %2</source>
        <translation>%L1 s  Tick %2</translation>
    </message>
    <message>
        <source>Click a moment on the ruler. Then drag something on the stage, or change it in the inspector.</source>
        <translation>Klicke auf einen Moment im Lineal. Ziehe dann etwas auf der Bühne oder ändere es im Inspektor.</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Spuren</translation>
    </message>
    <message>
        <source>Left and Right scrub. With Ctrl, the arrows go from key to key, and with Alt they move the selected keys. Space plays.</source>
        <translation>Links und Rechts spulen. Mit Strg springen die Pfeile von Schlüsselbild zu Schlüsselbild, mit Alt verschieben sie die ausgewählten. Die Leertaste spielt ab.</translation>
    </message>
</context>
<context>
    <name>footlight::TranslationsModel</name>
    <message>
        <source>As written in the game</source>
        <translation>Wie im Spiel geschrieben</translation>
    </message>
    <message>
        <source>The game does not show this text, unless a variable holds it.</source>
        <translation>Das Spiel zeigt diesen Text nicht, außer eine Variable enthält ihn.</translation>
    </message>
    <message>
        <source>Translate</source>
        <translation>Übersetzen</translation>
    </message>
    <message>
        <source>Clear translations</source>
        <translation>Übersetzungen leeren</translation>
    </message>
</context>
<context>
    <name>footlight::TranslationsPage</name>
    <message>
        <source>The texts of your players, and of say(…) and choose(…), will be listed here.</source>
        <translation>Hier erscheinen die Texte deiner Figuren und die von say(…) und choose(…).</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search the texts</source>
        <translation>In den Texten suchen</translation>
    </message>
    <message>
        <source>Add Language</source>
        <translation>Sprache hinzufügen</translation>
    </message>
    <message>
        <source>Add a language to begin.</source>
        <translation>Füge zuerst eine Sprache hinzu.</translation>
    </message>
    <message>
        <source>Still to translate: %1</source>
        <translation>Noch zu übersetzen: %1</translation>
    </message>
    <message>
        <source>Everything is translated.</source>
        <translation>Alles ist übersetzt.</translation>
    </message>
    <message>
        <source>Add language</source>
        <translation>Sprache hinzufügen</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Takes in translations from a CSV or PO file.</source>
        <translation>Übernimmt Übersetzungen aus einer CSV- oder PO-Datei.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Writes a file for translators.</source>
        <translation>Schreibt eine Datei zum Übersetzen.</translation>
    </message>
    <message>
        <source>All Languages for a Spreadsheet (CSV)…</source>
        <translation>Alle Sprachen als Tabelle (CSV)…</translation>
    </message>
    <message>
        <source>%1 for Poedit (PO)…</source>
        <translation>%1 für Poedit (PO)…</translation>
    </message>
    <message>
        <source>Export Translations</source>
        <translation>Übersetzungen exportieren</translation>
    </message>
    <message>
        <source>translations</source>
        <translation>Übersetzungen</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Import Translations</source>
        <translation>Übersetzungen importieren</translation>
    </message>
</context>
<context>
    <name>footlight::TriggerBox</name>
    <message>
        <source>Search, or type: after 2s</source>
        <translation>Suchen oder tippen: after 2s</translation>
    </message>
    <message>
        <source>Change trigger</source>
        <translation>Auslöser ändern</translation>
    </message>
    <message>
        <source>When does it happen?</source>
        <translation>Wann geschieht es?</translation>
    </message>
</context>
<context>
    <name>footlight::UsesPanel</name>
    <message>
        <source>Right-click anything in the browser and choose Find Uses.</source>
        <translation>Klicke in der Übersicht mit rechts auf etwas und wähle „Verwendungen suchen“.</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Verwendung</translation>
    </message>
    <message>
        <source>“%1” is not used anywhere.</source>
        <translation>„%1“ wird nirgends verwendet.</translation>
    </message>
</context>
<context>
    <name>footlight::ValueBuilder</name>
    <message>
        <source>Another condition</source>
        <translation>Weitere Bedingung</translation>
    </message>
    <message>
        <source>never; click to choose</source>
        <translation>nie; klicke zum Wählen</translation>
    </message>
    <message>
        <source>always; click to choose</source>
        <translation>immer; klicke zum Wählen</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
</context>
<context>
    <name>footlight::ValueEditor</name>
    <message>
        <source>w</source>
        <comment>width</comment>
        <translation>B</translation>
    </message>
    <message>
        <source>h</source>
        <comment>height</comment>
        <translation>H</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 setzen</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Yes or No</source>
        <translation>Ja oder Nein</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Figur</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>List of Records</source>
        <translation>Liste von Datensätzen</translation>
    </message>
    <message>
        <source>List Of</source>
        <translation>Liste von</translation>
    </message>
    <message>
        <source>Lists of Numbers</source>
        <translation>Zahlenlisten</translation>
    </message>
    <message>
        <source>Lists of Texts</source>
        <translation>Textlisten</translation>
    </message>
</context>
<context>
    <name>footlight::ValueParts</name>
    <message>
        <source>If</source>
        <translation>Wenn</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Dann</translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation>Sonst</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Element</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>Minus</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>The opposite</source>
        <translation>Das Gegenteil</translation>
    </message>
    <message>
        <source>How</source>
        <translation>Wie</translation>
    </message>
</context>
<context>
    <name>footlight::VariablesPage</name>
    <message>
        <source>Game variables</source>
        <translation>Spielvariablen</translation>
    </message>
    <message>
        <source>They last from scene to scene, and start from these values each time. Cues call them game.NAME.</source>
        <translation>Sie bleiben von Szene zu Szene erhalten und beginnen jedes Mal mit diesen Werten. In Cues heißen sie game.NAME.</translation>
    </message>
    <message>
        <source>Saved variables</source>
        <translation>Gespeicherte Variablen</translation>
    </message>
    <message>
        <source>They also last from one run to the next, as a best score should. Cues call them game.NAME too.</source>
        <translation>Sie bleiben auch von Lauf zu Lauf erhalten, etwa für einen Rekord. Auch sie heißen in Cues game.NAME.</translation>
    </message>
</context>
<context>
    <name>footlight::VariablesTable</name>
    <message>
        <source>Add Variable</source>
        <translation>Variable hinzufügen</translation>
    </message>
    <message>
        <source>Variable name</source>
        <translation>Variablenname</translation>
    </message>
    <message>
        <source>Find uses, or remove</source>
        <translation>Verwendungen suchen oder entfernen</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 setzen</translation>
    </message>
    <message>
        <source>Find Uses</source>
        <translation>Verwendungen suchen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Add variable</source>
        <translation>Variable hinzufügen</translation>
    </message>
</context>
<context>
    <name>footlight::VariantCanvas</name>
    <message>
        <source>The sprite and its variant</source>
        <translation>Das Sprite und seine Variante</translation>
    </message>
</context>
<context>
    <name>footlight::VariantsWorkspace</name>
    <message>
        <source>A variant shows this sprite in other colours, such as those of a second team. Each player chooses which it wears.</source>
        <translation>Eine Variante zeigt dieses Sprite in anderen Farben, etwa denen eines zweiten Teams. Jede Figur wählt, welche sie trägt.</translation>
    </message>
    <message>
        <source>New Variant</source>
        <translation>Neue Variante</translation>
    </message>
    <message>
        <source>Click a colour in the picture, and with Shift several</source>
        <translation>Klicke eine Farbe im Bild an, mit Umschalt mehrere</translation>
    </message>
    <message>
        <source>Variant commands</source>
        <translation>Variantenbefehle</translation>
    </message>
    <message>
        <source>Rename Variant</source>
        <translation>Variante umbenennen</translation>
    </message>
    <message>
        <source>Delete Variant</source>
        <translation>Variante löschen</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Wird zu</translation>
    </message>
    <message>
        <source>What the selected colours become. Empty it to leave them as they are.</source>
        <translation>Wozu die gewählten Farben werden. Leer lässt sie, wie sie sind.</translation>
    </message>
    <message>
        <source>Shift hue</source>
        <translation>Farbton drehen</translation>
    </message>
    <message>
        <source>Turns the selected colours, or else all, round the colour wheel, and keeps their shading.</source>
        <translation>Dreht die gewählten Farben, sonst alle, im Farbkreis und behält ihre Schattierung.</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>Change variant</source>
        <translation>Variante ändern</translation>
    </message>
    <message>
        <source>New variant</source>
        <translation>Neue Variante</translation>
    </message>
    <message>
        <source>Rename variant</source>
        <translation>Variante umbenennen</translation>
    </message>
    <message>
        <source>Delete variant</source>
        <translation>Variante löschen</translation>
    </message>
</context>
<context>
    <name>footlight::WatchPanel</name>
    <message>
        <source>States and variables</source>
        <translation>Zustände und Variablen</translation>
    </message>
    <message>
        <source>Condition to pause at</source>
        <translation>Bedingung zum Pausieren</translation>
    </message>
    <message>
        <source>Pause when… such as hero.y &gt; 200</source>
        <translation>Pause, wenn… etwa hero.y &gt; 200</translation>
    </message>
    <message>
        <source>Why This State?</source>
        <translation>Warum dieser Zustand?</translation>
    </message>
    <message>
        <source>Expect This Value</source>
        <translation>Diesen Wert erwarten</translation>
    </message>
    <message>
        <source>state</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Pause at</source>
        <translation>Pause bei</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not on stage now</source>
        <translation>&apos;%1&apos; ist gerade nicht auf der Bühne</translation>
    </message>
    <message>
        <source>Ctrl+click a player in the preview to watch it</source>
        <translation>Strg+Klick auf eine Figur in der Vorschau beobachtet sie</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Play the game to watch its variables</source>
        <translation>Spiele, um die Variablen zu beobachten</translation>
    </message>
    <message>
        <source>A take cannot name this. It knows the game, the scene, and its named players.</source>
        <translation>Ein Take kann dies nicht benennen. Er kennt das Spiel, die Szene und ihre benannten Figuren.</translation>
    </message>
    <message>
        <source>New value of %1</source>
        <translation>Neuer Wert von %1</translation>
    </message>
    <message>
        <source>Change This Value</source>
        <translation>Diesen Wert ändern</translation>
    </message>
    <message>
        <source>Show All Properties</source>
        <translation>Alle Eigenschaften zeigen</translation>
    </message>
    <message>
        <source>waits in</source>
        <translation>wartet in</translation>
    </message>
    <message>
        <source>A list or a record cannot be changed here while it holds a player.</source>
        <translation>Eine Liste oder ein Datensatz lässt sich hier nicht ändern, solange eine Figur darin ist.</translation>
    </message>
    <message>
        <source>%1 in the Running Game</source>
        <translation>%1 im laufenden Spiel</translation>
    </message>
</context>
<context>
    <name>footlight::WelcomePage</name>
    <message>
        <source>Paint, stage and cue your own pixel-art games.</source>
        <translation>Male und inszeniere deine eigenen Pixelart-Spiele.</translation>
    </message>
    <message>
        <source>New Game…</source>
        <translation>Neues Spiel…</translation>
    </message>
    <message>
        <source>Open Game…</source>
        <translation>Spiel öffnen…</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>Optionen…</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Click one to play it, then change anything you like.</source>
        <translation>Klicke eines an, um es zu spielen, und ändere dann, was du willst.</translation>
    </message>
    <message>
        <source>Recent games</source>
        <translation>Letzte Spiele</translation>
    </message>
    <message>
        <source>Your own games will be listed here.</source>
        <translation>Hier erscheinen deine eigenen Spiele.</translation>
    </message>
    <message>
        <source>Starters</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>One small scene that already plays. Make it your own.</source>
        <translation>Eine kleine Szene, die schon läuft. Mach sie zu deiner.</translation>
    </message>
</context>
<context>
    <name>footlight::Workbench</name>
    <message>
        <source>Search Commands…</source>
        <translation>Befehle suchen…</translation>
    </message>
    <message>
        <source>Go to Anything…</source>
        <translation>Gehe zu…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Rückgängig: %1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Wiederholen: %1</translation>
    </message>
    <message>
        <source>Next Tab</source>
        <translation>Nächster Tab</translation>
    </message>
    <message>
        <source>Previous Tab</source>
        <translation>Vorheriger Tab</translation>
    </message>
    <message>
        <source>Close Tab</source>
        <translation>Tab schließen</translation>
    </message>
    <message>
        <source>Reset Panels</source>
        <translation>Panels zurücksetzen</translation>
    </message>
    <message>
        <source>Undo: earlier steps were dropped</source>
        <translation>Rückgängig: frühere Schritte wurden verworfen</translation>
    </message>
    <message>
        <source>The oldest steps can no longer be undone. Undo keeps at most %1 MiB.</source>
        <translation>Die ältesten Schritte lassen sich nicht mehr rückgängig machen. Dafür gibt es höchstens %1 MiB.</translation>
    </message>
</context>
<context>
    <name>footlight::WorkspaceTabs</name>
    <message>
        <source>Double-click a scene, role or sprite in the browser to open it.</source>
        <translation>Doppelklicke in der Übersicht auf eine Szene, eine Rolle oder ein Sprite zum Öffnen.</translation>
    </message>
    <message>
        <source>Open tabs</source>
        <translation>Offene Tabs</translation>
    </message>
    <message>
        <source>Make a scene first, then pick a point on its stage.</source>
        <translation>Erstelle zuerst eine Szene und wähle dann einen Punkt auf ihrer Bühne.</translation>
    </message>
</context>
<context>
    <name>footlight::importing::ArrivalForm</name>
    <message>
        <source>&amp;Compress as Ogg</source>
        <translation>Als &amp;Ogg komprimieren</translation>
    </message>
    <message>
        <source>A sprite is shown by players. A background fills a scene.</source>
        <translation>Ein Sprite wird von Figuren gezeigt. Ein Hintergrund füllt eine Szene.</translation>
    </message>
    <message>
        <source>Import &amp;as</source>
        <translation>Import &amp;als</translation>
    </message>
    <message>
        <source>What the game calls it</source>
        <translation>Wie es im Spiel heißt</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;Frame size</source>
        <translation>&amp;Framegröße</translation>
    </message>
    <message>
        <source>The width and height of one frame</source>
        <translation>Breite und Höhe eines Frames</translation>
    </message>
    <message>
        <source>&amp;Margin</source>
        <translation>&amp;Rand</translation>
    </message>
    <message>
        <source>Pixels to the left of the first frame, and above it</source>
        <translation>Pixel links vom ersten Frame und darüber</translation>
    </message>
    <message>
        <source>&amp;Spacing</source>
        <translation>A&amp;bstand</translation>
    </message>
    <message>
        <source>Pixels between columns, and between rows</source>
        <translation>Pixel zwischen Spalten und zwischen Zeilen</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Oben links</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Bottom centre</source>
        <translation>Unten mittig</translation>
    </message>
    <message>
        <source>Where a smaller picture stands in its frame</source>
        <translation>Wo ein kleineres Bild in seinem Frame steht</translation>
    </message>
    <message>
        <source>A&amp;lign</source>
        <translation>Ausri&amp;chtung</translation>
    </message>
    <message>
        <source>About a tenth of the size, with a slight loss of quality. It suits music.</source>
        <translation>Etwa ein Zehntel der Größe, bei leichtem Qualitätsverlust. Gut für Musik.</translation>
    </message>
    <message>
        <source>No colour</source>
        <translation>Keine Farbe</translation>
    </message>
    <message>
        <source>One palette index</source>
        <translation>Ein Palettenindex</translation>
    </message>
    <message>
        <source>One colour</source>
        <translation>Eine Farbe</translation>
    </message>
    <message>
        <source>What is not drawn. Transparency that the file has of its own is always kept.</source>
        <translation>Was nicht gezeichnet wird. Die eigene Transparenz der Datei bleibt immer erhalten.</translation>
    </message>
    <message>
        <source>&amp;Transparent</source>
        <translation>&amp;Transparent</translation>
    </message>
    <message>
        <source>Transparent index</source>
        <translation>Transparenter Index</translation>
    </message>
    <message>
        <source>Transparent colour</source>
        <translation>Transparente Farbe</translation>
    </message>
    <message>
        <source>Click the picture to pick the transparent colour.</source>
        <translation>Klicke ins Bild, um die transparente Farbe zu wählen.</translation>
    </message>
    <message>
        <source>A new sprite</source>
        <translation>Ein neues Sprite</translation>
    </message>
    <message>
        <source>The picture that gets this palette</source>
        <translation>Das Bild, das diese Palette bekommt</translation>
    </message>
    <message>
        <source>&amp;Use for</source>
        <translation>&amp;Verwenden für</translation>
    </message>
    <message>
        <source>Frame width</source>
        <translation>Frame-Breite</translation>
    </message>
    <message>
        <source>Frame height</source>
        <translation>Frame-Höhe</translation>
    </message>
    <message>
        <source>Left margin</source>
        <translation>Linker Rand</translation>
    </message>
    <message>
        <source>Top margin</source>
        <translation>Oberer Rand</translation>
    </message>
    <message>
        <source>Column spacing</source>
        <translation>Spaltenabstand</translation>
    </message>
    <message>
        <source>Row spacing</source>
        <translation>Zeilenabstand</translation>
    </message>
    <message>
        <source>This sheet looks like a terrain: %1.</source>
        <translation>Dieser Bogen sieht aus wie ein Terrain: %1.</translation>
    </message>
    <message>
        <source>Make it a te&amp;rrain</source>
        <translation>&amp;Zum Terrain machen</translation>
    </message>
</context>
<context>
    <name>footlight::importing::ImportDialog</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>&amp;Join numbered files</source>
        <translation>Nummerierte &amp;Dateien vereinen</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importieren</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Things to import</source>
        <translation>Zu importieren</translation>
    </message>
    <message>
        <source>Pictures such as walk1.png and walk2.png become the frames of one sprite</source>
        <translation>Bilder wie walk1.png und walk2.png werden zu den Frames eines Sprites</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Two of these are called “%1”.</source>
        <translation>Zwei davon heißen „%1“.</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>The game already has “%1”, which this replaces.</source>
        <translation>Das Spiel hat schon „%1“; es wird hierdurch ersetzt.</translation>
    </message>
    <message>
        <source>in line %1, %2</source>
        <translation>in Zeile %1: %2</translation>
    </message>
    <message>
        <source>%1 cannot be imported: %2.</source>
        <translation>%1 lässt sich nicht importieren: %2.</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Wird importiert…</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>Import files</source>
        <translation>Dateien importieren</translation>
    </message>
    <message>
        <source>Imported “%1”</source>
        <translation>„%1“ importiert</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message numerus="yes">
        <source>Imported %n things</source>
        <translation>
            <numerusform>%n Element importiert</numerusform>
            <numerusform>%n Elemente importiert</numerusform>
        </translation>
    </message>
    <message>
        <source>What cannot come as it is</source>
        <translation>Was nicht unverändert mitkommt</translation>
    </message>
    <message>
        <source>Not everything can come as it is.</source>
        <translation>Nicht alles kommt unverändert mit.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
</context>
<context>
    <name>footlight::importing::OutlookView</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
</context>
<context>
    <name>footlight::importing::PictureKeeper</name>
    <message>
        <source>Follow the layer file</source>
        <translation>Der Ebenendatei folgen</translation>
    </message>
    <message>
        <source>“%1” now shows what was saved in its layer file</source>
        <translation>„%1“ zeigt jetzt, was in der Ebenendatei gespeichert wurde</translation>
    </message>
    <message>
        <source>Unpack %1</source>
        <translation>%1 entpacken</translation>
    </message>
    <message>
        <source>“%1” was a packed sheet, and is now a sprite with its frames</source>
        <translation>„%1“ war ein gepackter Bogen und ist jetzt ein Sprite mit dessen Frames</translation>
    </message>
</context>
<context>
    <name>footlight::paint::AnimationPanel</name>
    <message>
        <source>Ticks that each selected step lasts, or every step if none is selected</source>
        <translation>Dauer jedes ausgewählten Schritts in Ticks; ohne Auswahl die aller Schritte</translation>
    </message>
    <message>
        <source>Select some frames, and press + to make an animation of them.</source>
        <translation>Wähle Frames aus und drücke +, um daraus eine Animation zu machen.</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Steps of the animation</source>
        <translation>Schritte der Animation</translation>
    </message>
    <message>
        <source>Loop Animation</source>
        <translation>Animation in Schleife</translation>
    </message>
    <message>
        <source>Change looping</source>
        <translation>Schleife ändern</translation>
    </message>
    <message>
        <source>Give the Animation Its Own Box</source>
        <translation>Eigene Box für die Animation</translation>
    </message>
    <message>
        <source>Change box</source>
        <translation>Box ändern</translation>
    </message>
    <message>
        <source>Animation Commands</source>
        <translation>Animationsbefehle</translation>
    </message>
    <message>
        <source>Add the Selected Frames as Steps</source>
        <translation>Ausgewählte Frames als Schritte hinzufügen</translation>
    </message>
    <message>
        <source>Remove the Selected Steps</source>
        <translation>Ausgewählte Schritte entfernen</translation>
    </message>
    <message>
        <source>Rename Animation…</source>
        <translation>Animation umbenennen…</translation>
    </message>
    <message>
        <source>Delete Animation</source>
        <translation>Animation löschen</translation>
    </message>
    <message>
        <source>New Animation…</source>
        <translation>Neue Animation…</translation>
    </message>
    <message>
        <source>No animation</source>
        <translation>Keine Animation</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>This sprite already has an animation called &apos;%1&apos;.</source>
        <translation>Dieses Sprite hat schon eine Animation namens &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>New Animation</source>
        <translation>Neue Animation</translation>
    </message>
    <message>
        <source>New animation</source>
        <translation>Neue Animation</translation>
    </message>
    <message>
        <source>Rename Animation</source>
        <translation>Animation umbenennen</translation>
    </message>
    <message>
        <source>Delete animation</source>
        <translation>Animation löschen</translation>
    </message>
    <message>
        <source>Add steps</source>
        <translation>Schritte hinzufügen</translation>
    </message>
    <message>
        <source>Remove steps</source>
        <translation>Schritte entfernen</translation>
    </message>
    <message>
        <source>Move step</source>
        <translation>Schritt verschieben</translation>
    </message>
    <message>
        <source>Change timing</source>
        <translation>Dauer ändern</translation>
    </message>
    <message numerus="yes">
        <source>Frame %1 for %n ticks</source>
        <translation>
            <numerusform>Frame %1 für %n Tick</numerusform>
            <numerusform>Frame %1 für %n Ticks</numerusform>
        </translation>
    </message>
    <message>
        <source>Ticks: </source>
        <translation>Ticks: </translation>
    </message>
    <message>
        <source>Play Backward</source>
        <translation>Rückwärts abspielen</translation>
    </message>
    <message>
        <source>Play To and Fro</source>
        <translation>Hin und her abspielen</translation>
    </message>
    <message>
        <source>Reverse steps</source>
        <translation>Schritte umkehren</translation>
    </message>
</context>
<context>
    <name>footlight::paint::ColorPanel</name>
    <message>
        <source>Edit the Palette&apos;s Colour</source>
        <translation>Palettenfarbe bearbeiten</translation>
    </message>
    <message>
        <source>Swap Colours</source>
        <translation>Farben tauschen</translation>
    </message>
    <message>
        <source>First colour: the left button paints with it</source>
        <translation>Erste Farbe: Die linke Taste malt damit</translation>
    </message>
    <message>
        <source>Second colour: the right button paints with it. Click, or press X, to swap them</source>
        <translation>Zweite Farbe: Die rechte Taste malt damit. Ein Klick oder X tauscht beide</translation>
    </message>
    <message>
        <source>First colour</source>
        <translation>Erste Farbe</translation>
    </message>
    <message>
        <source>Second colour</source>
        <translation>Zweite Farbe</translation>
    </message>
    <message>
        <source>Colour code</source>
        <translation>Farbcode</translation>
    </message>
    <message>
        <source>#rrggbb, or #rrggbbaa with opacity</source>
        <translation>#rrggbb, oder #rrggbbaa mit Deckkraft</translation>
    </message>
    <message>
        <source>Edit colour</source>
        <translation>Farbe bearbeiten</translation>
    </message>
    <message>
        <source>A colour is written as #rrggbb.</source>
        <translation>Eine Farbe wird als #rrggbb geschrieben.</translation>
    </message>
</context>
<context>
    <name>footlight::paint::ColorPicker</name>
    <message>
        <source>Colour picker</source>
        <translation>Farbwähler</translation>
    </message>
</context>
<context>
    <name>footlight::paint::Easel</name>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Canvas Size</source>
        <translation>Leinwandgröße</translation>
    </message>
    <message>
        <source>Adds room around every frame, or cuts some off. Pixels keep their size.</source>
        <translation>Schafft Platz um jeden Frame oder schneidet etwas ab. Die Pixel behalten ihre Größe.</translation>
    </message>
    <message>
        <source>Resize canvas</source>
        <translation>Leinwandgröße ändern</translation>
    </message>
    <message>
        <source>Scale Image</source>
        <translation>Bild skalieren</translation>
    </message>
    <message>
        <source>Stretches every frame to this size.</source>
        <translation>Streckt jeden Frame auf diese Größe.</translation>
    </message>
    <message>
        <source>Scale image</source>
        <translation>Bild skalieren</translation>
    </message>
    <message>
        <source>Slice into Frames</source>
        <translation>In Frames zerlegen</translation>
    </message>
    <message>
        <source>Cuts the sheet of %1×%2 pixels into frames of this size. No pixel changes.</source>
        <translation>Zerlegt den Bogen mit %1×%2 Pixeln in Frames dieser Größe. Kein Pixel ändert sich.</translation>
    </message>
    <message>
        <source>Slice into frames</source>
        <translation>In Frames zerlegen</translation>
    </message>
    <message>
        <source>Nothing is drawn, so nothing would be left.</source>
        <translation>Es ist nichts gezeichnet, also bliebe nichts übrig.</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>Ränder abschneiden</translation>
    </message>
    <message>
        <source>Reduce colours</source>
        <translation>Farben reduzieren</translation>
    </message>
    <message>
        <source>Canvas Size…</source>
        <translation>Leinwandgröße…</translation>
    </message>
    <message>
        <source>Scale Image…</source>
        <translation>Bild skalieren…</translation>
    </message>
    <message>
        <source>Crop to Selection</source>
        <translation>Auf Auswahl zuschneiden</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Zuschneiden</translation>
    </message>
    <message>
        <source>Trim Empty Edges</source>
        <translation>Leere Ränder abschneiden</translation>
    </message>
    <message>
        <source>Slice into Frames…</source>
        <translation>In Frames zerlegen…</translation>
    </message>
    <message>
        <source>Reduce Colours…</source>
        <translation>Farben reduzieren…</translation>
    </message>
    <message>
        <source>Convert to Full Colour</source>
        <translation>In Echtfarben umwandeln</translation>
    </message>
    <message>
        <source>Convert to full colour</source>
        <translation>In Echtfarben umwandeln</translation>
    </message>
    <message>
        <source>The clipboard holds no image.</source>
        <translation>Die Zwischenablage enthält kein Bild.</translation>
    </message>
    <message>
        <source>This picture cannot hold all of the pasted colours. Use the nearest ones that it can?</source>
        <translation>Dieses Bild fasst nicht alle eingefügten Farben. Die ähnlichsten verwenden?</translation>
    </message>
    <message>
        <source>The pasted image is larger than the frame. Drag or scale it, or undo and enlarge the canvas.</source>
        <translation>Das eingefügte Bild ist größer als der Frame. Ziehe oder skaliere es, oder mache es rückgängig und vergrößere die Leinwand.</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Invert Selection</source>
        <translation>Auswahl umkehren</translation>
    </message>
    <message>
        <source>Fill with the First Colour</source>
        <translation>Mit erster Farbe füllen</translation>
    </message>
    <message>
        <source>Outline with the First Colour</source>
        <translation>Mit erster Farbe umranden</translation>
    </message>
    <message>
        <source>Run Animation and Cycles</source>
        <translation>Animation und Zyklen abspielen</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Umranden</translation>
    </message>
    <message>
        <source>Move origin</source>
        <translation>Ursprung verschieben</translation>
    </message>
    <message>
        <source>Change box</source>
        <translation>Box ändern</translation>
    </message>
    <message>
        <source>Scale selection</source>
        <translation>Auswahl skalieren</translation>
    </message>
    <message>
        <source>Rotate selection</source>
        <translation>Auswahl drehen</translation>
    </message>
    <message>
        <source>Move selection</source>
        <translation>Auswahl verschieben</translation>
    </message>
    <message>
        <source>Fix %1 first: %2</source>
        <translation>Behebe zuerst %1: %2</translation>
    </message>
    <message>
        <source>Origin at the Centre</source>
        <translation>Ursprung in die Mitte</translation>
    </message>
    <message>
        <source>Origin at the Feet</source>
        <translation>Ursprung an die Füße</translation>
    </message>
    <message>
        <source>Fit the Box to the Drawing</source>
        <translation>Box an die Zeichnung anpassen</translation>
    </message>
    <message>
        <source>Flip Horizontally</source>
        <translation>Horizontal spiegeln</translation>
    </message>
    <message>
        <source>Flip Vertically</source>
        <translation>Vertikal spiegeln</translation>
    </message>
    <message>
        <source>Rotate Left</source>
        <translation>Nach links drehen</translation>
    </message>
    <message>
        <source>Rotate Right</source>
        <translation>Nach rechts drehen</translation>
    </message>
    <message>
        <source>Each frame number will mean another picture. These name frames:</source>
        <translation>Jede Frame-Nummer wird ein anderes Bild bedeuten. Diese Stellen nennen Frames:</translation>
    </message>
    <message>
        <source>The copied cels need %1 frames from here on, and %2 layers from here down.</source>
        <translation>Die kopierten Cels brauchen ab hier %1 Frames und abwärts %2 Ebenen.</translation>
    </message>
    <message>
        <source>“%1” is hidden. Show it to paint on it.</source>
        <translation>„%1“ ist ausgeblendet. Blende sie ein, um darauf zu malen.</translation>
    </message>
    <message>
        <source>“%1” is locked.</source>
        <translation>„%1“ ist gesperrt.</translation>
    </message>
    <message>
        <source>“%1” is a group. Choose a layer in it to paint on.</source>
        <translation>„%1“ ist eine Gruppe. Wähle zum Malen eine Ebene darin.</translation>
    </message>
    <message>
        <source>“%1” is a reference, which is only for tracing.</source>
        <translation>„%1“ ist eine Referenz und nur zum Abpausen da.</translation>
    </message>
    <message>
        <source>“%1” is a tilemap. Make it an ordinary layer, in its menu, to paint on it.</source>
        <translation>„%1“ ist eine Tilemap. Mach sie in ihrem Menü zur normalen Ebene, um darauf zu malen.</translation>
    </message>
    <message>
        <source>Round Box</source>
        <translation>Runde Box</translation>
    </message>
    <message>
        <source>A Box for Each Step</source>
        <translation>Eine Box je Schritt</translation>
    </message>
    <message>
        <source>No Box in This Step</source>
        <translation>Keine Box in diesem Schritt</translation>
    </message>
    <message>
        <source>Hue and Saturation…</source>
        <translation>Farbton und Sättigung…</translation>
    </message>
    <message>
        <source>First select what the brush is to be, of up to %1 pixels a side.</source>
        <translation>Wähle erst aus, was der Pinsel werden soll, mit bis zu %1 Pixeln je Seite.</translation>
    </message>
    <message>
        <source>Nothing is drawn in the selection, on this layer.</source>
        <translation>Auf dieser Ebene ist in der Auswahl nichts gezeichnet.</translation>
    </message>
    <message>
        <source>Nothing is drawn here to transform.</source>
        <translation>Hier ist nichts zum Transformieren gezeichnet.</translation>
    </message>
    <message>
        <source>Copy Merged</source>
        <translation>Vereint kopieren</translation>
    </message>
    <message>
        <source>Make a Brush of the Selection</source>
        <translation>Pinsel aus Auswahl</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>Transformieren</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Add point</source>
        <translation>Punkt hinzufügen</translation>
    </message>
    <message>
        <source>Move point</source>
        <translation>Punkt verschieben</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>This sprite already has a point called &apos;%1&apos;.</source>
        <translation>Dieses Sprite hat schon einen Punkt namens &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>New Point</source>
        <translation>Neuer Punkt</translation>
    </message>
    <message>
        <source>Rename Point</source>
        <translation>Punkt umbenennen</translation>
    </message>
    <message>
        <source>Delete point</source>
        <translation>Punkt löschen</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>The point that a click moves</source>
        <translation>Der Punkt, den ein Klick verschiebt</translation>
    </message>
    <message>
        <source>No points</source>
        <translation>Keine Punkte</translation>
    </message>
    <message>
        <source>New Point…</source>
        <translation>Neuer Punkt…</translation>
    </message>
    <message>
        <source>Rename Point…</source>
        <translation>Punkt umbenennen…</translation>
    </message>
    <message>
        <source>Find Uses of the Point</source>
        <translation>Verwendungen des Punkts suchen</translation>
    </message>
    <message>
        <source>Delete Point</source>
        <translation>Punkt löschen</translation>
    </message>
</context>
<context>
    <name>footlight::paint::FrameCommands</name>
    <message>
        <source>Duplicate frame</source>
        <translation>Frame duplizieren</translation>
    </message>
    <message>
        <source>Add frame</source>
        <translation>Frame hinzufügen</translation>
    </message>
    <message>
        <source>Delete frames</source>
        <translation>Frames löschen</translation>
    </message>
    <message>
        <source>Move frame</source>
        <translation>Frame verschieben</translation>
    </message>
    <message>
        <source>Frames get new numbers. This code cannot follow by itself:</source>
        <translation>Frames bekommen neue Nummern. Dieser Code kann nicht von selbst folgen:</translation>
    </message>
    <message>
        <source>Add Empty Frame</source>
        <translation>Leeren Frame hinzufügen</translation>
    </message>
    <message>
        <source>Duplicate Frames</source>
        <translation>Frames duplizieren</translation>
    </message>
    <message>
        <source>Delete Frames</source>
        <translation>Frames löschen</translation>
    </message>
    <message>
        <source>Duplicate Frames, Linked</source>
        <translation>Frames verknüpft duplizieren</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Umkehren</translation>
    </message>
    <message>
        <source>Ping-Pong</source>
        <translation>Pingpong</translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation>Vorheriger Frame</translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation>Nächster Frame</translation>
    </message>
    <message>
        <source>First Frame</source>
        <translation>Erster Frame</translation>
    </message>
    <message>
        <source>Last Frame</source>
        <translation>Letzter Frame</translation>
    </message>
    <message>
        <source>Select All Frames</source>
        <translation>Alle Frames auswählen</translation>
    </message>
    <message>
        <source>Ping-pong</source>
        <translation>Pingpong</translation>
    </message>
</context>
<context>
    <name>footlight::paint::FrameStrip</name>
    <message>
        <source>Frame %1</source>
        <translation>Frame %1</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>Onion Skin</source>
        <translation>Zwiebelschicht</translation>
    </message>
    <message>
        <source>Whole Sheet</source>
        <translation>Ganzer Bogen</translation>
    </message>
</context>
<context>
    <name>footlight::paint::HueDialog</name>
    <message>
        <source>Hue and Saturation</source>
        <translation>Farbton und Sättigung</translation>
    </message>
    <message>
        <source>The selected pixels</source>
        <translation>Die gewählten Pixel</translation>
    </message>
    <message>
        <source>The selected cels</source>
        <translation>Die gewählten Cels</translation>
    </message>
    <message>
        <source>The selected colours</source>
        <translation>Die gewählten Farben</translation>
    </message>
    <message>
        <source>The whole palette</source>
        <translation>Die ganze Palette</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>Farbton</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>Sättigung</translation>
    </message>
    <message>
        <source>Lightness</source>
        <translation>Helligkeit</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>&amp;Change</source>
        <translation>Ä&amp;ndern</translation>
    </message>
    <message>
        <source>Change hue and saturation</source>
        <translation>Farbton und Sättigung ändern</translation>
    </message>
</context>
<context>
    <name>footlight::paint::InPlacePainter</name>
    <message>
        <source>Painting %1 in place</source>
        <translation>%1 an Ort und Stelle malen</translation>
    </message>
    <message>
        <source>Painting “%1” in place. Esc ends it.</source>
        <translation>Du malst „%1“ an Ort und Stelle. Esc beendet das.</translation>
    </message>
    <message>
        <source>Paint tools</source>
        <translation>Malwerkzeuge</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Open in the Paint Workspace</source>
        <translation>Im Malbereich öffnen</translation>
    </message>
    <message>
        <source>Swap Colours</source>
        <translation>Farben tauschen</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
</context>
<context>
    <name>footlight::paint::LayerCommands</name>
    <message>
        <source>New Layer</source>
        <translation>Neue Ebene</translation>
    </message>
    <message>
        <source>New Reference Layer from a File…</source>
        <translation>Neue Referenzebene aus Datei…</translation>
    </message>
    <message>
        <source>Duplicate Layer</source>
        <translation>Ebene duplizieren</translation>
    </message>
    <message>
        <source>Duplicate layer</source>
        <translation>Ebene duplizieren</translation>
    </message>
    <message>
        <source> copy</source>
        <translation> Kopie</translation>
    </message>
    <message>
        <source>Delete Layer</source>
        <translation>Ebene löschen</translation>
    </message>
    <message>
        <source>Delete layer</source>
        <translation>Ebene löschen</translation>
    </message>
    <message>
        <source>Rename Layer…</source>
        <translation>Ebene umbenennen…</translation>
    </message>
    <message>
        <source>Show or Hide Layer</source>
        <translation>Ebene ein- oder ausblenden</translation>
    </message>
    <message>
        <source>Lock or Unlock Layer</source>
        <translation>Ebene sperren oder entsperren</translation>
    </message>
    <message>
        <source>Show This Layer Alone, or All Again</source>
        <translation>Nur diese Ebene zeigen, oder wieder alle</translation>
    </message>
    <message>
        <source>Make It a Reference</source>
        <translation>Zur Referenz machen</translation>
    </message>
    <message>
        <source>Make a reference</source>
        <translation>Zur Referenz machen</translation>
    </message>
    <message>
        <source>Make It an Ordinary Layer</source>
        <translation>Zur normalen Ebene machen</translation>
    </message>
    <message>
        <source>Move Layer Up</source>
        <translation>Ebene nach oben</translation>
    </message>
    <message>
        <source>Move Layer Down</source>
        <translation>Ebene nach unten</translation>
    </message>
    <message>
        <source>Move layer</source>
        <translation>Ebene verschieben</translation>
    </message>
    <message>
        <source>Group Layers</source>
        <translation>Ebenen gruppieren</translation>
    </message>
    <message>
        <source>Group layers</source>
        <translation>Ebenen gruppieren</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Gruppe %1</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>Gruppierung aufheben</translation>
    </message>
    <message>
        <source>Merge Down</source>
        <translation>Nach unten vereinen</translation>
    </message>
    <message>
        <source>Flatten Visible Layers</source>
        <translation>Sichtbare Ebenen reduzieren</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>Reduzieren</translation>
    </message>
    <message>
        <source>Link Cels</source>
        <translation>Cels verknüpfen</translation>
    </message>
    <message>
        <source>Link cels</source>
        <translation>Cels verknüpfen</translation>
    </message>
    <message>
        <source>Unlink Cels</source>
        <translation>Cels trennen</translation>
    </message>
    <message>
        <source>Unlink cels</source>
        <translation>Cels trennen</translation>
    </message>
    <message>
        <source>Clear Cels</source>
        <translation>Cels leeren</translation>
    </message>
    <message>
        <source>Clear cels</source>
        <translation>Cels leeren</translation>
    </message>
    <message>
        <source>Cel Opacity…</source>
        <translation>Cel-Deckkraft…</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Ebene %1</translation>
    </message>
    <message>
        <source>Show layer</source>
        <translation>Ebene einblenden</translation>
    </message>
    <message>
        <source>Hide layer</source>
        <translation>Ebene ausblenden</translation>
    </message>
    <message>
        <source>Lock layer</source>
        <translation>Ebene sperren</translation>
    </message>
    <message>
        <source>Unlock layer</source>
        <translation>Ebene entsperren</translation>
    </message>
    <message>
        <source>Show layer alone</source>
        <translation>Nur diese Ebene zeigen</translation>
    </message>
    <message>
        <source>New layer</source>
        <translation>Neue Ebene</translation>
    </message>
    <message>
        <source>New reference layer</source>
        <translation>Neue Referenzebene</translation>
    </message>
    <message>
        <source>Reference %1</source>
        <translation>Referenz %1</translation>
    </message>
    <message>
        <source>Rename Layer</source>
        <translation>Ebene umbenennen</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>Rename layer</source>
        <translation>Ebene umbenennen</translation>
    </message>
    <message>
        <source>There is no layer below “%1” to merge it with.</source>
        <translation>Unter „%1“ liegt keine Ebene zum Vereinen.</translation>
    </message>
    <message>
        <source>Merge layers</source>
        <translation>Ebenen vereinen</translation>
    </message>
    <message>
        <source>Make an ordinary layer</source>
        <translation>Zur normalen Ebene machen</translation>
    </message>
    <message>
        <source>Cel Opacity</source>
        <translation>Cel-Deckkraft</translation>
    </message>
    <message>
        <source>Opacity, in percent:</source>
        <translation>Deckkraft in Prozent:</translation>
    </message>
    <message>
        <source>Change cel opacity</source>
        <translation>Cel-Deckkraft ändern</translation>
    </message>
    <message>
        <source>Copy cels</source>
        <translation>Cels kopieren</translation>
    </message>
    <message>
        <source>Move cels</source>
        <translation>Cels verschieben</translation>
    </message>
    <message>
        <source>Blend mode</source>
        <translation>Mischmodus</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>Multiplizieren</translation>
    </message>
    <message>
        <source>Screen</source>
        <comment>blend mode</comment>
        <translation>Negativ multipl.</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Überlagern</translation>
    </message>
    <message>
        <source>Darken</source>
        <translation>Abdunkeln</translation>
    </message>
    <message>
        <source>Lighten</source>
        <translation>Aufhellen</translation>
    </message>
    <message>
        <source>Dodge</source>
        <translation>Abwedeln</translation>
    </message>
    <message>
        <source>Burn</source>
        <translation>Nachbelichten</translation>
    </message>
    <message>
        <source>Hard light</source>
        <translation>Hartes Licht</translation>
    </message>
    <message>
        <source>Soft light</source>
        <translation>Weiches Licht</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>Exclusion</source>
        <translation>Ausschluss</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>Farbton</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>Sättigung</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Luminosity</source>
        <translation>Luminanz</translation>
    </message>
    <message>
        <source>Addition</source>
        <translation>Addieren</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>Subtrahieren</translation>
    </message>
    <message>
        <source>Divide</source>
        <translation>Dividieren</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Layer Commands</source>
        <translation>Ebenenbefehle</translation>
    </message>
    <message>
        <source>Layer opacity</source>
        <translation>Deckkraft der Ebene</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>The layer file cannot be used.</source>
        <translation>Die Ebenendatei ist nicht verwendbar.</translation>
    </message>
    <message>
        <source>Change blend mode</source>
        <translation>Mischmodus ändern</translation>
    </message>
    <message>
        <source>Change layer opacity</source>
        <translation>Deckkraft der Ebene ändern</translation>
    </message>
</context>
<context>
    <name>footlight::paint::LayerGrid</name>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>%1, frame %2</source>
        <translation>%1, Frame %2</translation>
    </message>
    <message>
        <source>Show or hide. Alt-click shows this layer alone</source>
        <translation>Ein- oder ausblenden. Alt-Klick zeigt nur diese Ebene</translation>
    </message>
    <message>
        <source>Lock or unlock</source>
        <translation>Sperren oder entsperren</translation>
    </message>
    <message>
        <source>Drag to select cels. Drag the selection, or with Alt one cel, to move it</source>
        <translation>Ziehen wählt Cels aus. Ziehe die Auswahl, oder mit Alt ein Cel, zum Verschieben</translation>
    </message>
</context>
<context>
    <name>footlight::paint::LoopPreview</name>
    <message>
        <source>Looping preview</source>
        <translation>Vorschau in Schleife</translation>
    </message>
    <message>
        <source>Click, or press Enter, to run the animation</source>
        <translation>Ein Klick oder Enter spielt die Animation ab</translation>
    </message>
</context>
<context>
    <name>footlight::paint::PaintCanvas</name>
    <message>
        <source>Canvas</source>
        <translation>Leinwand</translation>
    </message>
    <message>
        <source>Zoom to %1%</source>
        <translation>Zoom auf %1%</translation>
    </message>
</context>
<context>
    <name>footlight::paint::PaintWorkspace</name>
    <message>
        <source>Paint</source>
        <translation>Malen</translation>
    </message>
    <message>
        <source>This picture cannot be shown: %1</source>
        <translation>Dieses Bild lässt sich nicht zeigen: %1</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>%1 ausgewählt</translation>
    </message>
    <message>
        <source>indexed</source>
        <translation>indiziert</translation>
    </message>
    <message>
        <source>full colour</source>
        <translation>Echtfarben</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>origin %1, %2</source>
        <translation>Ursprung %1, %2</translation>
    </message>
    <message>
        <source>box %1</source>
        <translation>Box %1</translation>
    </message>
    <message>
        <source>Layers and Frames (Tab)</source>
        <translation>Ebenen und Frames (Tab)</translation>
    </message>
</context>
<context>
    <name>footlight::paint::PaletteCommands</name>
    <message>
        <source>Add the First Colour to the Palette</source>
        <translation>Erste Farbe zur Palette hinzufügen</translation>
    </message>
    <message>
        <source>Add colour</source>
        <translation>Farbe hinzufügen</translation>
    </message>
    <message>
        <source>Make the First Colour Transparent, or Solid Again</source>
        <translation>Erste Farbe transparent oder wieder deckend machen</translation>
    </message>
    <message>
        <source>Cycle the Selected Colours</source>
        <translation>Zyklus aus ausgewählten Farben</translation>
    </message>
    <message>
        <source>Add a Ramp from the First Colour to the Second…</source>
        <translation>Verlauf von erster zu zweiter Farbe hinzufügen…</translation>
    </message>
    <message>
        <source>Blend Between the Selected Colours</source>
        <translation>Ausgewählte Farben überblenden</translation>
    </message>
    <message>
        <source>Sort Colours by Brightness</source>
        <translation>Farben nach Helligkeit sortieren</translation>
    </message>
    <message>
        <source>Sort Colours by Hue</source>
        <translation>Farben nach Farbton sortieren</translation>
    </message>
    <message>
        <source>Remove the Selected Colours</source>
        <translation>Ausgewählte Farben entfernen</translation>
    </message>
    <message>
        <source>Remove All Unused Colours</source>
        <translation>Alle ungenutzten Farben entfernen</translation>
    </message>
    <message>
        <source>Replace the Palette from a File…</source>
        <translation>Palette aus Datei ersetzen…</translation>
    </message>
    <message>
        <source>Add Colours from a File…</source>
        <translation>Farben aus Datei hinzufügen…</translation>
    </message>
    <message>
        <source>Save the Palette…</source>
        <translation>Palette speichern…</translation>
    </message>
    <message>
        <source>Remove Cycle</source>
        <translation>Zyklus entfernen</translation>
    </message>
    <message>
        <source>Remove cycle</source>
        <translation>Zyklus entfernen</translation>
    </message>
    <message>
        <source>First select %1 or more neighbouring colours: click one, and Shift-click another.</source>
        <translation>Wähle zuerst %1 oder mehr benachbarte Farben: Klicke auf eine und mit Umschalt auf eine andere.</translation>
    </message>
    <message>
        <source>Move colour</source>
        <translation>Farbe verschieben</translation>
    </message>
    <message>
        <source>Add a Ramp</source>
        <translation>Verlauf hinzufügen</translation>
    </message>
    <message>
        <source>Colours, both ends included:</source>
        <translation>Farben, samt beiden Enden:</translation>
    </message>
    <message>
        <source>Add ramp</source>
        <translation>Verlauf hinzufügen</translation>
    </message>
    <message>
        <source>Blend colours</source>
        <translation>Farben überblenden</translation>
    </message>
    <message>
        <source>Sort colours</source>
        <translation>Farben sortieren</translation>
    </message>
    <message>
        <source>Remove colours</source>
        <translation>Farben entfernen</translation>
    </message>
    <message>
        <source>Replace palette</source>
        <translation>Palette ersetzen</translation>
    </message>
    <message>
        <source>The palette already has all of those colours.</source>
        <translation>Die Palette hat all diese Farben schon.</translation>
    </message>
    <message>
        <source>Add colours</source>
        <translation>Farben hinzufügen</translation>
    </message>
    <message>
        <source>A palette has from 1 to 256 colours, and this picture does not.</source>
        <translation>Eine Palette hat 1 bis 256 Farben, dieses Bild aber nicht.</translation>
    </message>
    <message>
        <source>Choose transparent colour</source>
        <translation>Transparente Farbe wählen</translation>
    </message>
    <message>
        <source>Cycle colours</source>
        <translation>Farbzyklus anlegen</translation>
    </message>
    <message>
        <source>Share the Palette with Other Pictures…</source>
        <translation>Palette mit anderen Bildern teilen…</translation>
    </message>
    <message>
        <source>Share palette</source>
        <translation>Palette teilen</translation>
    </message>
    <message>
        <source>In these layers it is entry %1 that is transparent.</source>
        <translation>In diesen Ebenen ist Eintrag %1 der transparente.</translation>
    </message>
</context>
<context>
    <name>footlight::paint::PalettePanel</name>
    <message>
        <source>Ticks between the cycle&apos;s steps</source>
        <translation>Ticks zwischen den Schritten des Zyklus</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Palette Commands</source>
        <translation>Palettenbefehle</translation>
    </message>
    <message>
        <source>Previous Colour</source>
        <translation>Vorherige Farbe</translation>
    </message>
    <message>
        <source>Next Colour</source>
        <translation>Nächste Farbe</translation>
    </message>
    <message>
        <source>The colours of this cycle</source>
        <translation>Die Farben dieses Zyklus</translation>
    </message>
    <message>
        <source>Change cycle</source>
        <translation>Zyklus ändern</translation>
    </message>
    <message numerus="yes">
        <source>Shared with %n other pictures</source>
        <translation>
            <numerusform>Mit %n weiteren Bild geteilt</numerusform>
            <numerusform>Mit %n weiteren Bildern geteilt</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>footlight::paint::ReduceDialog</name>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Reduce Colours</source>
        <translation>Farben reduzieren</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Dithering</source>
        <translation>Dithering</translation>
    </message>
    <message>
        <source>No dithering</source>
        <translation>Kein Dithering</translation>
    </message>
    <message>
        <source>Ordered dithering</source>
        <translation>Geordnetes Dithering</translation>
    </message>
    <message>
        <source>Diffused dithering</source>
        <translation>Gestreutes Dithering</translation>
    </message>
    <message>
        <source>Hold to Compare</source>
        <translation>Zum Vergleich halten</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>More than %1 colours become %2.</source>
        <translation>Aus mehr als %1 Farben werden %2.</translation>
    </message>
    <message>
        <source>%1 colours become %2.</source>
        <translation>Aus %1 Farben werden %2.</translation>
    </message>
    <message>
        <source>All colours are kept.</source>
        <translation>Alle Farben bleiben erhalten.</translation>
    </message>
    <message>
        <source>Index 0 is transparent.</source>
        <translation>Index 0 ist transparent.</translation>
    </message>
    <message>
        <source>Translucent pixels become clear or solid.</source>
        <translation>Durchscheinende Pixel werden transparent oder deckend.</translation>
    </message>
    <message>
        <source>Colour cycles are removed.</source>
        <translation>Farbzyklen werden entfernt.</translation>
    </message>
</context>
<context>
    <name>footlight::paint::SharingDialog</name>
    <message>
        <source>Share the Palette</source>
        <translation>Palette teilen</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>The game has no other picture yet.</source>
        <translation>Das Spiel hat noch kein anderes Bild.</translation>
    </message>
    <message>
        <source>Changing a colour in one of these pictures changes it in all. They go on looking as they do now: their own colours join the palette.</source>
        <translation>Änderst du eine Farbe in einem dieser Bilder, ändert sie sich in allen. Sie sehen weiter aus wie jetzt: Ihre eigenen Farben kommen in die Palette.</translation>
    </message>
    <message>
        <source>Tick All</source>
        <translation>Alle wählen</translation>
    </message>
</context>
<context>
    <name>footlight::paint::SizeDialog</name>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Keep proportions</source>
        <translation>Proportionen behalten</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Oben links</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Oben rechts</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Unten links</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Unten rechts</translation>
    </message>
    <message>
        <source>Keep at</source>
        <translation>Anker</translation>
    </message>
</context>
<context>
    <name>footlight::paint::Toolbox</name>
    <message>
        <source>Dither pattern</source>
        <translation>Dithermuster</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>Pinselgröße</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>Größerer Pinsel</translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation>Kleinerer Pinsel</translation>
    </message>
    <message>
        <source>Round Brush</source>
        <translation>Runder Pinsel</translation>
    </message>
    <message>
        <source>Pixel Perfect</source>
        <translation>Pixelgenau</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>Gefüllt</translation>
    </message>
    <message>
        <source>Connected Only</source>
        <translation>Nur angrenzend</translation>
    </message>
    <message>
        <source>In All Frames</source>
        <translation>In allen Frames</translation>
    </message>
    <message>
        <source>Tiled View</source>
        <translation>Gekachelte Ansicht</translation>
    </message>
    <message>
        <source>Pixel Grid</source>
        <translation>Pixelraster</translation>
    </message>
    <message>
        <source>Mirror Horizontally</source>
        <translation>Waagerecht spiegelnd malen</translation>
    </message>
    <message>
        <source>Mirror Vertically</source>
        <translation>Senkrecht spiegelnd malen</translation>
    </message>
    <message>
        <source>To shade, first select a ramp in the palette: click one colour, and Shift-click another.</source>
        <translation>Wähle zum Schattieren erst eine Farbreihe in der Palette: Klicke eine Farbe an und mit Umschalt eine andere.</translation>
    </message>
    <message>
        <source>First type the text, in the bar above the canvas.</source>
        <translation>Tippe erst den Text in die Leiste über der Leinwand.</translation>
    </message>
    <message>
        <source>Onion Skin Settings</source>
        <translation>Zwiebelschicht einstellen</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Frames before</source>
        <translation>Frames davor</translation>
    </message>
    <message>
        <source>Frames after</source>
        <translation>Frames danach</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>Red before, blue after</source>
        <translation>Rot davor, blau danach</translation>
    </message>
    <message>
        <source>In front</source>
        <translation>Im Vordergrund</translation>
    </message>
    <message>
        <source>Current layer only</source>
        <translation>Nur aktuelle Ebene</translation>
    </message>
    <message>
        <source>Text to paint</source>
        <translation>Zu malender Text</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Schrift</translation>
    </message>
    <message>
        <source>Built-in font</source>
        <translation>Eingebaute Schrift</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Textgröße</translation>
    </message>
    <message>
        <source>Usual size</source>
        <translation>Übliche Größe</translation>
    </message>
    <message>
        <source>Keep the Brush&apos;s Own Colours</source>
        <translation>Eigene Farben des Pinsels behalten</translation>
    </message>
    <message>
        <source>Back to the Plain Brush</source>
        <translation>Zurück zum einfachen Pinsel</translation>
    </message>
    <message>
        <source>Follow the Pen&apos;s Pressure</source>
        <translation>Dem Stiftdruck folgen</translation>
    </message>
    <message>
        <source>Spray width</source>
        <translation>Sprühbreite</translation>
    </message>
    <message>
        <source>Shade Along the Selected Colours</source>
        <translation>Entlang der gewählten Farben schattieren</translation>
    </message>
    <message>
        <source>Clean Rotation</source>
        <translation>Saubere Drehung</translation>
    </message>
</context>
<context>
    <name>footlight::sound::CurveEditor</name>
    <message>
        <source>Pitch curve</source>
        <translation>Tonhöhenkurve</translation>
    </message>
    <message>
        <source>Volume curve</source>
        <translation>Lautstärkekurve</translation>
    </message>
    <message>
        <source>Left and Right choose a point, and Up and Down move it.</source>
        <translation>Links und Rechts wählen einen Punkt, Auf und Ab verschieben ihn.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>footlight::sound::EffectPage</name>
    <message>
        <source>Make an effect</source>
        <translation>Effekt erzeugen</translation>
    </message>
    <message>
        <source>Each click makes another. Undo brings back the last.</source>
        <translation>Jeder Klick erzeugt einen neuen. Rückgängig holt den letzten zurück.</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Variieren</translation>
    </message>
    <message>
        <source>Vary the effect</source>
        <translation>Effekt variieren</translation>
    </message>
    <message>
        <source>Change it a little, by chance</source>
        <translation>Zufällig ein wenig ändern</translation>
    </message>
    <message>
        <source>Draw on a curve, or drag a slider  ·  Space plays</source>
        <translation>Zeichne eine Kurve oder ziehe einen Regler  ·  Leertaste spielt</translation>
    </message>
</context>
<context>
    <name>footlight::sound::InstrumentPanel</name>
    <message>
        <source>In steps</source>
        <translation>In Stufen</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>Glätten</translation>
    </message>
    <message>
        <source>Pitch over time, in semitones</source>
        <translation>Tonhöhenverlauf in Halbtönen</translation>
    </message>
    <message>
        <source>Volume over time</source>
        <translation>Lautstärkeverlauf</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Welle</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Sample</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Tonhöhe</translation>
    </message>
    <message>
        <source> Hz</source>
        <translation> Hz</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>Tone</source>
        <translation>Klangfarbe</translation>
    </message>
    <message>
        <source>Hiss</source>
        <translation>Zischen</translation>
    </message>
    <message>
        <source>Vibrato</source>
        <translation>Vibrato</translation>
    </message>
    <message>
        <source>Vibrato rate</source>
        <translation>Vibratotempo</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Ausklang</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Durchläufe</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 setzen</translation>
    </message>
</context>
<context>
    <name>footlight::sound::OrderBar</name>
    <message>
        <source>Take this pattern out of the order</source>
        <translation>Dieses Pattern aus der Abfolge nehmen</translation>
    </message>
    <message>
        <source>Repeat from here</source>
        <translation>Ab hier wiederholen</translation>
    </message>
    <message>
        <source>Order of patterns</source>
        <translation>Abfolge der Patterns</translation>
    </message>
    <message>
        <source>Drag to change the order. Double-click to rename.</source>
        <translation>Ziehen ändert die Abfolge. Doppelklick benennt um.</translation>
    </message>
    <message>
        <source>Add a pattern</source>
        <translation>Pattern hinzufügen</translation>
    </message>
    <message>
        <source>As music, it goes back to this pattern. Those before it are heard once.</source>
        <translation>Als Musik springt sie zu diesem Pattern zurück. Die davor erklingen einmal.</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>Takte</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Patterns</translation>
    </message>
    <message>
        <source>Move a pattern</source>
        <translation>Pattern verschieben</translation>
    </message>
    <message>
        <source>Remove a pattern</source>
        <translation>Pattern entfernen</translation>
    </message>
    <message>
        <source>Set the loop</source>
        <translation>Schleife festlegen</translation>
    </message>
    <message>
        <source>Set the bars</source>
        <translation>Takte festlegen</translation>
    </message>
    <message>
        <source>How long this pattern is. To make it shorter, first empty its last bar.</source>
        <translation>Die Länge dieses Patterns. Zum Kürzen leere erst seinen letzten Takt.</translation>
    </message>
    <message>
        <source>A Copy to Change</source>
        <translation>Eine Kopie zum Ändern</translation>
    </message>
    <message>
        <source>An Empty Pattern</source>
        <translation>Ein leeres Pattern</translation>
    </message>
    <message>
        <source>%1 Again</source>
        <translation>Noch einmal %1</translation>
    </message>
    <message>
        <source>Rename the Pattern</source>
        <translation>Pattern umbenennen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Rename a pattern</source>
        <translation>Pattern umbenennen</translation>
    </message>
</context>
<context>
    <name>footlight::sound::PianoRoll</name>
    <message>
        <source>Add a note</source>
        <translation>Note hinzufügen</translation>
    </message>
    <message>
        <source>Piano roll</source>
        <translation>Pianorolle</translation>
    </message>
    <message>
        <source>The arrows move the cursor, and Enter adds or removes a note.</source>
        <translation>Die Pfeile bewegen den Cursor, Enter setzt oder entfernt eine Note.</translation>
    </message>
    <message>
        <source>Remove notes</source>
        <translation>Noten entfernen</translation>
    </message>
    <message>
        <source>Change notes</source>
        <translation>Noten ändern</translation>
    </message>
    <message>
        <source>Remove the marker</source>
        <translation>Marker entfernen</translation>
    </message>
    <message>
        <source>The message that cues hear here</source>
        <translation>Die Nachricht, die Cues hier hören</translation>
    </message>
    <message>
        <source>Set a marker</source>
        <translation>Marker setzen</translation>
    </message>
    <message>
        <source>Paste notes</source>
        <translation>Noten einfügen</translation>
    </message>
    <message>
        <source>Duplicate notes</source>
        <translation>Noten duplizieren</translation>
    </message>
    <message>
        <source>Marker…</source>
        <translation>Marker…</translation>
    </message>
</context>
<context>
    <name>footlight::sound::RecordingPage</name>
    <message>
        <source>Drag the handles  ·  A click plays from there  ·  The wheel zooms</source>
        <translation>Ziehe die Griffe  ·  Ein Klick spielt ab dort  ·  Das Rad zoomt</translation>
    </message>
    <message>
        <source>As a Loop</source>
        <translation>Als Schleife</translation>
    </message>
    <message>
        <source>Listen to it as music, which repeats</source>
        <translation>Als Musik anhören, die sich wiederholt</translation>
    </message>
    <message>
        <source>Hear the Join</source>
        <translation>Übergang hören</translation>
    </message>
    <message>
        <source>Listen from just before the loop&apos;s end</source>
        <translation>Ab kurz vor dem Schleifenende anhören</translation>
    </message>
    <message>
        <source>Trim Silence</source>
        <translation>Stille kürzen</translation>
    </message>
    <message>
        <source>Normalise</source>
        <translation>Normalisieren</translation>
    </message>
    <message>
        <source>Set the gain so that its loudest part just fits</source>
        <translation>Den Pegel so setzen, dass die lauteste Stelle gerade passt</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Reset the sound</source>
        <translation>Klang zurücksetzen</translation>
    </message>
    <message>
        <source>Play it as its file has it</source>
        <translation>So spielen, wie er in der Datei steht</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Loop start</source>
        <translation>Loop-Anfang</translation>
    </message>
    <message>
        <source>Loop end</source>
        <translation>Loop-Ende</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Pegel</translation>
    </message>
    <message>
        <source> dB</source>
        <translation> dB</translation>
    </message>
    <message>
        <source>Set the gain</source>
        <translation>Pegel festlegen</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>This sound cannot be played: %1</source>
        <translation>Dieser Klang lässt sich nicht abspielen: %1</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>Kürzen</translation>
    </message>
    <message>
        <source>Set the loop</source>
        <translation>Schleife festlegen</translation>
    </message>
    <message>
        <source>Trim silence</source>
        <translation>Stille kürzen</translation>
    </message>
</context>
<context>
    <name>footlight::sound::SliderRow</name>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
</context>
<context>
    <name>footlight::sound::SoundChooser</name>
    <message>
        <source>With a beat and a bass line</source>
        <translation>Mit Beat und Basslinie</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Sounds to choose from</source>
        <translation>Klänge zur Auswahl</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Click one to hear it.</source>
        <translation>Klicke einen an, um ihn zu hören.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
</context>
<context>
    <name>footlight::sound::SoundPage</name>
    <message>
        <source>Export Sound</source>
        <translation>Klang exportieren</translation>
    </message>
    <message>
        <source>WAV (*.wav)</source>
        <translation>WAV (*.wav)</translation>
    </message>
    <message>
        <source>Ogg Vorbis (*.ogg)</source>
        <translation>Ogg Vorbis (*.ogg)</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Wird exportiert…</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Anhören</translation>
    </message>
    <message>
        <source>Listen, or stop (Space)</source>
        <translation>Anhören oder stoppen (Leertaste)</translation>
    </message>
    <message>
        <source>Export Sound…</source>
        <translation>Klang exportieren…</translation>
    </message>
    <message>
        <source>Save it as WAV or Ogg, for other programs</source>
        <translation>Als WAV oder Ogg für andere Programme speichern</translation>
    </message>
</context>
<context>
    <name>footlight::sound::SoundWorkspace</name>
    <message>
        <source>This sound cannot be played: %1</source>
        <translation>Dieser Klang lässt sich nicht abspielen: %1</translation>
    </message>
    <message>
        <source>Show the Text</source>
        <translation>Text zeigen</translation>
    </message>
</context>
<context>
    <name>footlight::sound::TunePage</name>
    <message>
        <source>Shape its sound</source>
        <translation>Klang formen</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>Trommel</translation>
    </message>
    <message>
        <source>Change this instrument with curves and sliders, or give it a sample</source>
        <translation>Dieses Instrument mit Kurven und Reglern ändern oder ihm ein Sample geben</translation>
    </message>
    <message>
        <source>Click adds a note  ·  Right-click removes  ·  Shift-drag selects  ·  Letter keys play</source>
        <translation>Klick setzt Note  ·  Rechtsklick entfernt  ·  Umschalt-Ziehen wählt  ·  Buchstaben spielen</translation>
    </message>
    <message>
        <source>This Pattern Only</source>
        <translation>Nur dieses Pattern</translation>
    </message>
    <message>
        <source>Listen to the pattern that is shown, round and round</source>
        <translation>Das gezeigte Pattern in Schleife anhören</translation>
    </message>
    <message>
        <source>Write with the Keys</source>
        <translation>Mit Tasten schreiben</translation>
    </message>
    <message>
        <source>The letter keys write the notes that they play: at the cursor, or in time while you listen</source>
        <translation>Die Buchstabentasten schreiben die Noten, die sie spielen: am Cursor oder beim Anhören im Takt</translation>
    </message>
    <message>
        <source>Send a message to the game&apos;s cues when the music reaches the cursor</source>
        <translation>Den Cues des Spiels eine Nachricht senden, wenn die Musik den Cursor erreicht</translation>
    </message>
    <message>
        <source>Back to the notes</source>
        <translation>Zurück zu den Noten</translation>
    </message>
</context>
<context>
    <name>footlight::sound::TuneSettings</name>
    <message>
        <source>Tempo</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Swing</translation>
    </message>
    <message>
        <source>Beats in a bar</source>
        <translation>Schläge je Takt</translation>
    </message>
    <message>
        <source>Steps in a beat</source>
        <translation>Schritte je Schlag</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Tonart</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Tonleiter</translation>
    </message>
    <message>
        <source>Scale lock</source>
        <translation>An Tonleiter binden</translation>
    </message>
    <message>
        <source>Offer only notes of the scale, and move the tune&apos;s notes along when it is changed</source>
        <translation>Nur Töne der Tonleiter anbieten und die Noten beim Wechsel mitverschieben</translation>
    </message>
    <message>
        <source>Set the tempo</source>
        <translation>Tempo festlegen</translation>
    </message>
    <message>
        <source>Set the swing</source>
        <translation>Swing festlegen</translation>
    </message>
    <message>
        <source>Beats</source>
        <translation>Schläge</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Set the metre</source>
        <translation>Taktart festlegen</translation>
    </message>
    <message>
        <source>Set the scale</source>
        <translation>Tonleiter festlegen</translation>
    </message>
</context>
<context>
    <name>footlight::sound::VoicePanel</name>
    <message>
        <source>Add a voice</source>
        <translation>Stimme hinzufügen</translation>
    </message>
    <message>
        <source>Remove this voice and its notes</source>
        <translation>Diese Stimme und ihre Noten entfernen</translation>
    </message>
    <message>
        <source>Instrument</source>
        <translation>Instrument</translation>
    </message>
    <message>
        <source>Voice&apos;s volume</source>
        <translation>Lautstärke der Stimme</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Panorama</translation>
    </message>
    <message>
        <source>Voices</source>
        <translation>Stimmen</translation>
    </message>
    <message>
        <source>Untick a voice to listen without it. Double-click to rename.</source>
        <translation>Entferne den Haken, um ohne die Stimme zu hören. Doppelklick benennt um.</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 setzen</translation>
    </message>
    <message>
        <source>Choose an instrument</source>
        <translation>Instrument wählen</translation>
    </message>
    <message>
        <source>Drums</source>
        <translation>Schlagzeug</translation>
    </message>
    <message>
        <source>Remove a voice</source>
        <translation>Stimme entfernen</translation>
    </message>
    <message>
        <source>Rename a voice</source>
        <translation>Stimme umbenennen</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Eigenes</translation>
    </message>
</context>
<context>
    <name>footlight::sound::WaveformView</name>
    <message>
        <source>Waveform</source>
        <translation>Wellenform</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>Kürzen</translation>
    </message>
</context>
<context>
    <name>footlight::tutorial::TutorialCard</name>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>Tutorial</translation>
    </message>
    <message>
        <source>Go on without doing this step</source>
        <translation>Ohne diesen Schritt weitermachen</translation>
    </message>
    <message>
        <source>Close the tutorial, and keep the game</source>
        <translation>Das Tutorial schließen und das Spiel behalten</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
</context>
<context>
    <name>std::filesystem</name>
    <message>
        <source>Where Is %1?</source>
        <translation>Wo ist %1?</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
</context>
</TS>
