<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES">
<context>
    <name>ActionFields</name>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>set it to</source>
        <translation>poner a</translation>
    </message>
    <message>
        <source>add</source>
        <translation>sumar</translation>
    </message>
    <message>
        <source>subtract</source>
        <translation>restar</translation>
    </message>
    <message>
        <source>multiply by</source>
        <translation>multiplicar por</translation>
    </message>
    <message>
        <source>divide by</source>
        <translation>dividir entre</translation>
    </message>
    <message>
        <source>How</source>
        <translation>Cómo</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>A name for it, if needed</source>
        <translation>Un nombre, si hace falta</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>Uno más</translation>
    </message>
    <message>
        <source>One fewer</source>
        <translation>Uno menos</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Quién</translation>
    </message>
    <message>
        <source>Change branches</source>
        <translation>Cambiar ramas</translation>
    </message>
    <message>
        <source>What it gives, if anything</source>
        <translation>Lo que devuelve, si hay algo</translation>
    </message>
    <message>
        <source>keep the remainder by</source>
        <translation>dejar el resto entre</translation>
    </message>
</context>
<context>
    <name>ActionPicker</name>
    <message>
        <source>Add action</source>
        <translation>Añadir acción</translation>
    </message>
    <message>
        <source>Takes time, so it goes into the steps of &apos;%1&apos;.</source>
        <translation>Lleva tiempo, así que va en los pasos de &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Takes time, so it goes into the steps of a new state.</source>
        <translation>Lleva tiempo, así que va en los pasos de un estado nuevo.</translation>
    </message>
    <message>
        <source>Takes time, so it works only in the steps of a state.</source>
        <translation>Lleva tiempo, así que solo sirve en los pasos de un estado.</translation>
    </message>
    <message>
        <source>busy</source>
        <translation>ocupado</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>quieto</translation>
    </message>
    <message>
        <source>Search, or type a statement, such as: game.score += 10</source>
        <translation>Busca o escribe una instrucción, como: game.score += 10</translation>
    </message>
    <message>
        <source>Counts something, such as a score.</source>
        <translation>Cuenta algo, como los puntos.</translation>
    </message>
    <message>
        <source>Add to a new variable…</source>
        <translation>Sumar a una variable nueva…</translation>
    </message>
    <message>
        <source>Search in plain words, such as: sound, jump, score</source>
        <translation>Busca con tus palabras, como: sonido, salto, puntos</translation>
    </message>
    <message>
        <source>Adds this block. Go on typing for its first action.</source>
        <translation>Añade este bloque. Sigue escribiendo para su primera acción.</translation>
    </message>
</context>
<context>
    <name>AreaTool</name>
    <message>
        <source>Add portal</source>
        <translation>Añadir portal</translation>
    </message>
    <message>
        <source>Add wall</source>
        <translation>Añadir muro</translation>
    </message>
    <message>
        <source>Add zone</source>
        <translation>Añadir zona</translation>
    </message>
    <message>
        <source>Drag from corner to corner</source>
        <translation>Arrastra de esquina a esquina</translation>
    </message>
</context>
<context>
    <name>Behaviour</name>
    <message>
        <source>Plays the sprite&apos;s animation walk while it moves, talk while it has a speech bubble, and idle otherwise, whatever moves it. Any of them may be missing. The picture should face right.</source>
        <translation>Reproduce la animación walk del sprite mientras se mueve, talk mientras tiene un bocadillo, e idle si no, lo mueva lo que lo mueva. Puede faltar cualquiera. La imagen debe mirar a la derecha.</translation>
    </message>
    <message>
        <source>Turns round</source>
        <translation>Se da la vuelta</translation>
    </message>
    <message>
        <source>Mirrors the picture when it goes left.</source>
        <translation>Refleja la imagen cuando va a la izquierda.</translation>
    </message>
    <message>
        <source>Goes after the nearest player with the tag hero while it sees one, and then to where it saw one last. With gravity it goes only left and right. The picture should face right.</source>
        <translation>Persigue al actor más cercano con la etiqueta hero mientras lo ve, y luego va adonde lo vio por última vez. Con gravedad solo va a izquierda y derecha. La imagen debe mirar a la derecha.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Pixels in each tick.</source>
        <translation>Píxeles por tic.</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>Vista</translation>
    </message>
    <message>
        <source>How far it sees, in pixels. Walls hide a hero.</source>
        <translation>Hasta dónde ve, en píxeles. Los muros ocultan a un héroe.</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>Paciencia</translation>
    </message>
    <message>
        <source>For how many ticks it goes on after losing sight.</source>
        <translation>Cuántos tics sigue tras perderlo de vista.</translation>
    </message>
    <message>
        <source>Walks to wherever the scene is clicked. A blocked player finds its way round walls. To send it somewhere from a cue, set goal_x and goal_y, and make set_off true.</source>
        <translation>Camina adonde se haga clic en la escena. Un actor bloqueable rodea los muros. Para enviarlo desde una señal, fija goal_x y goal_y, y pon set_off a true.</translation>
    </message>
    <message>
        <source>Obeys clicks</source>
        <translation>Obedece clics</translation>
    </message>
    <message>
        <source>Without this only cues can send it somewhere.</source>
        <translation>Sin esto, solo las señales pueden enviarlo.</translation>
    </message>
    <message>
        <source>Shrinks as it goes up the screen, evenly between two lines. Put the sprite&apos;s origin at its feet.</source>
        <translation>Se encoge al subir por la pantalla, de forma uniforme entre dos líneas. Pon el origen del sprite en sus pies.</translation>
    </message>
    <message>
        <source>Far line</source>
        <translation>Línea lejana</translation>
    </message>
    <message>
        <source>At this y and above, it has the far scale.</source>
        <translation>En esta y, y más arriba, tiene la escala lejana.</translation>
    </message>
    <message>
        <source>Far scale</source>
        <translation>Escala lejana</translation>
    </message>
    <message>
        <source>Its size at the far line.</source>
        <translation>Su tamaño en la línea lejana.</translation>
    </message>
    <message>
        <source>Near line</source>
        <translation>Línea cercana</translation>
    </message>
    <message>
        <source>At this y and below, it has the near scale.</source>
        <translation>En esta y, y más abajo, tiene la escala cercana.</translation>
    </message>
    <message>
        <source>Near scale</source>
        <translation>Escala cercana</translation>
    </message>
    <message>
        <source>Its size at the near line.</source>
        <translation>Su tamaño en la línea cercana.</translation>
    </message>
    <message>
        <source>Travels from point to point. A solid player carries whoever stands on it.</source>
        <translation>Viaja de punto a punto. Un actor sólido lleva a quien esté encima.</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Ruta</translation>
    </message>
    <message>
        <source>Points of the scene, which the stage&apos;s path tool draws.</source>
        <translation>Puntos de la escena, que dibuja la herramienta de ruta del escenario.</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>Descanso</translation>
    </message>
    <message>
        <source>Ticks of rest at each point.</source>
        <translation>Tics de descanso en cada punto.</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Se repite</translation>
    </message>
    <message>
        <source>Without this it stops at the last point.</source>
        <translation>Sin esto se detiene en el último punto.</translation>
    </message>
    <message>
        <source>Comes back</source>
        <translation>Regresa</translation>
    </message>
    <message>
        <source>Comes back along the path, and not straight to the first point.</source>
        <translation>Regresa por la ruta, y no directo al primer punto.</translation>
    </message>
    <message>
        <source>Steps from square to square with the inputs left, right, up and down, wherever there is room. Makes the player blocked. The input interact sends the message interact to the player ahead that has the tag usable.</source>
        <translation>Avanza de casilla en casilla con las entradas left, right, up y down, donde haya sitio. Hace al actor bloqueable. La entrada interact envía el mensaje interact al actor de delante con la etiqueta usable.</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Casilla</translation>
    </message>
    <message>
        <source>The length of a step, in pixels.</source>
        <translation>El largo de un paso, en píxeles.</translation>
    </message>
    <message>
        <source>Step time</source>
        <translation>Tics por paso</translation>
    </message>
    <message>
        <source>How many ticks a step takes.</source>
        <translation>Cuántos tics dura un paso.</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>How many pixels ahead the input interact reaches.</source>
        <translation>Cuántos píxeles alcanza por delante la entrada interact.</translation>
    </message>
    <message>
        <source>Mirrors the picture, which should face right, when it goes left.</source>
        <translation>Refleja la imagen, que debe mirar a la derecha, cuando va a la izquierda.</translation>
    </message>
    <message>
        <source>Animates</source>
        <translation>Se anima</translation>
    </message>
    <message>
        <source>Plays walk_up, idle_down and the like, or else walk and idle.</source>
        <translation>Reproduce walk_up, idle_down y similares, o si no walk e idle.</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Mira hacia</translation>
    </message>
    <message>
        <source>At first: up, down, left or right.</source>
        <translation>Al principio: up, down, left o right.</translation>
    </message>
    <message>
        <source>In control</source>
        <translation>Controlable</translation>
    </message>
    <message>
        <source>Without this it ignores the inputs.</source>
        <translation>Sin esto ignora las entradas.</translation>
    </message>
    <message>
        <source>Loses health when it gets the message hurt, whose value is how much. It flashes, is knocked back, and is safe for a moment. A player with the tag hero is also hurt by touching one with the tag foe. With no health left it sends itself the message beaten.</source>
        <translation>Pierde salud al recibir el mensaje hurt, cuyo valor dice cuánta. Destella, retrocede y queda a salvo un momento. Un actor con la etiqueta hero también se daña al tocar a uno con la etiqueta foe. Sin salud, se envía el mensaje beaten.</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Salud</translation>
    </message>
    <message>
        <source>What it begins with. heal(amount) gives it back, up to this.</source>
        <translation>Con cuánta empieza. heal(amount) la devuelve, hasta este valor.</translation>
    </message>
    <message>
        <source>Knock-back</source>
        <translation>Retroceso</translation>
    </message>
    <message>
        <source>How fast it is thrown back, in pixels a tick.</source>
        <translation>A qué velocidad sale despedido, en píxeles por tic.</translation>
    </message>
    <message>
        <source>Safe time</source>
        <translation>Tiempo a salvo</translation>
    </message>
    <message>
        <source>For how many ticks after a blow nothing hurts it.</source>
        <translation>Cuántos tics tras un golpe nada lo daña.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Plays when it is hurt.</source>
        <translation>Suena cuando recibe daño.</translation>
    </message>
    <message>
        <source>Ends when beaten</source>
        <translation>Acaba al perder</translation>
    </message>
    <message>
        <source>A hero&apos;s scene starts again, and anyone else is removed.</source>
        <translation>La escena de un héroe vuelve a empezar, y cualquier otro se quita.</translation>
    </message>
    <message>
        <source>Walks to the right and back again, for ever. A blocked player also turns when something stops it. The picture should face right.</source>
        <translation>Camina a la derecha y vuelve, sin fin. Un actor bloqueable también gira cuando algo lo detiene. La imagen debe mirar a la derecha.</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distancia</translation>
    </message>
    <message>
        <source>How far from its starting place it goes. With 0 it turns only when it is stopped.</source>
        <translation>Cuánto se aleja de su punto de partida. Con 0 solo gira cuando algo lo detiene.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Added to game.score.</source>
        <translation>Se suma a game.score.</translation>
    </message>
    <message>
        <source>Plays when it is taken.</source>
        <translation>Suena al recogerlo.</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>Partículas</translation>
    </message>
    <message>
        <source>Burst from it when it is taken.</source>
        <translation>Saltan de él al recogerlo.</translation>
    </message>
    <message>
        <source>Runs, jumps and climbs with the inputs left, right, up, down and jump. Makes the player blocked, and gives it gravity if it has none. It climbs whatever has the tag ladder, and down with jump drops through a one-way floor. The picture should face right.</source>
        <translation>Corre, salta y trepa con las entradas left, right, up, down y jump. Hace al actor bloqueable y le da gravedad si no tiene. Trepa por lo que tenga la etiqueta ladder, y down con jump atraviesa un suelo de un sentido. La imagen debe mirar a la derecha.</translation>
    </message>
    <message>
        <source>Grip</source>
        <translation>Agarre</translation>
    </message>
    <message>
        <source>Speed gained or lost in a tick. A small one feels like ice.</source>
        <translation>Velocidad que gana o pierde por tic. Con poca parece hielo.</translation>
    </message>
    <message>
        <source>Jump height</source>
        <translation>Altura de salto</translation>
    </message>
    <message>
        <source>In pixels, with jump held.</source>
        <translation>En píxeles, manteniendo jump.</translation>
    </message>
    <message>
        <source>Jumps in the air</source>
        <translation>Saltos en el aire</translation>
    </message>
    <message>
        <source>1 gives a double jump.</source>
        <translation>1 da un doble salto.</translation>
    </message>
    <message>
        <source>Wall jumps</source>
        <translation>Saltos de pared</translation>
    </message>
    <message>
        <source>Slides down a wall that it presses against, and can jump off it.</source>
        <translation>Resbala por un muro contra el que empuja, y puede saltar desde él.</translation>
    </message>
    <message>
        <source>Climbing speed</source>
        <translation>Vel. al trepar</translation>
    </message>
    <message>
        <source>On a ladder, in pixels a tick.</source>
        <translation>En una escalera, en píxeles por tic.</translation>
    </message>
    <message>
        <source>Short hop</source>
        <translation>Salto corto</translation>
    </message>
    <message>
        <source>The share of the upward speed that is kept when jump is let go.</source>
        <translation>La fracción de la velocidad de subida que queda al soltar jump.</translation>
    </message>
    <message>
        <source>Fastest fall</source>
        <translation>Caída máxima</translation>
    </message>
    <message>
        <source>Late jump</source>
        <translation>Salto tardío</translation>
    </message>
    <message>
        <source>For how many ticks after running off an edge a jump still works.</source>
        <translation>Cuántos tics tras salir de un borde aún se puede saltar.</translation>
    </message>
    <message>
        <source>Early jump</source>
        <translation>Salto anticipado</translation>
    </message>
    <message>
        <source>For how many ticks before landing a press still counts.</source>
        <translation>Cuántos tics antes de aterrizar cuenta ya una pulsación.</translation>
    </message>
    <message>
        <source>Removes the player once it has left the camera&apos;s view: for shots, sparks and whatever scrolls past.</source>
        <translation>Quita al actor cuando sale de la vista de la cámara: para disparos, chispas y lo que pase de largo.</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Margen</translation>
    </message>
    <message>
        <source>How many pixels beyond the view it may go.</source>
        <translation>Cuántos píxeles puede salirse de la vista.</translation>
    </message>
    <message>
        <source>Waits until seen</source>
        <translation>Espera a verse</translation>
    </message>
    <message>
        <source>Spares a player that starts outside the view until it has come in.</source>
        <translation>Respeta a un actor que empieza fuera de la vista hasta que haya entrado.</translation>
    </message>
    <message>
        <source>Fires a role the way that it faces while the input shoot is held, or by itself at a hero whom it sees. Give that role the behaviour shot.</source>
        <translation>Dispara un rol hacia donde mira mientras se mantiene la entrada shoot, o por sí solo a un héroe que vea. Da a ese rol la conducta shot.</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Disparo</translation>
    </message>
    <message>
        <source>The role that it fires.</source>
        <translation>El rol que dispara.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>The ticks from one shot to the next.</source>
        <translation>Los tics de un disparo al siguiente.</translation>
    </message>
    <message>
        <source>Plays with each shot.</source>
        <translation>Suena con cada disparo.</translation>
    </message>
    <message>
        <source>Fires by itself within</source>
        <translation>Dispara solo a</translation>
    </message>
    <message>
        <source>Above 0, it ignores the input, and aims at a hero within this many pixels.</source>
        <translation>Con más de 0, ignora la entrada y apunta a un héroe a menos de estos píxeles.</translation>
    </message>
    <message>
        <source>Sends the message hurt to the foe that it hits, or to the hero if no hero fired it, and is then gone. A wall ends it too.</source>
        <translation>Envía el mensaje hurt al enemigo que alcanza, o al héroe si no lo disparó un héroe, y desaparece. Un muro también acaba con él.</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Daño</translation>
    </message>
    <message>
        <source>How much health it takes.</source>
        <translation>Cuánta salud quita.</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Dura</translation>
    </message>
    <message>
        <source>The ticks after which it is gone anyway.</source>
        <translation>Los tics tras los que desaparece de todos modos.</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Gira</translation>
    </message>
    <message>
        <source>Turns the picture, which should face right, the way that it flies.</source>
        <translation>Gira la imagen, que debe mirar a la derecha, hacia donde vuela.</translation>
    </message>
    <message>
        <source>Cannot leave the camera&apos;s view.</source>
        <translation>No puede salir de la vista de la cámara.</translation>
    </message>
    <message>
        <source>How many pixels it keeps from the edges.</source>
        <translation>A cuántos píxeles de los bordes se mantiene.</translation>
    </message>
    <message>
        <source>Moves in eight directions with the inputs left, right, up and down, no faster on a diagonal. Makes the player blocked, so it slides along walls. The input interact sends the message interact to the player ahead that has the tag usable.</source>
        <translation>Se mueve en ocho direcciones con las entradas left, right, up y down, sin ir más rápido en diagonal. Hace al actor bloqueable, así que se desliza por los muros. La entrada interact envía el mensaje interact al actor de delante con la etiqueta usable.</translation>
    </message>
    <message>
        <source>Slips round corners</source>
        <translation>Dobla esquinas</translation>
    </message>
    <message>
        <source>By how many pixels it may miss a gap and still slip in.</source>
        <translation>Por cuántos píxeles puede fallar un hueco y aun así colarse.</translation>
    </message>
    <message>
        <source>Strolls about at random, with rests, and keeps near the place where it began. With gravity it goes only left and right. The picture should face right.</source>
        <translation>Pasea al azar, con descansos, cerca de donde empezó. Con gravedad solo va a izquierda y derecha. La imagen debe mirar a la derecha.</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>Further than this many pixels from where it began, it turns back.</source>
        <translation>A más de estos píxeles de donde empezó, da la vuelta.</translation>
    </message>
    <message>
        <source>Stroll</source>
        <translation>Paseo</translation>
    </message>
    <message>
        <source>About how many ticks it goes one way.</source>
        <translation>Más o menos cuántos tics va en una dirección.</translation>
    </message>
    <message>
        <source>About how many ticks it stands in between.</source>
        <translation>Más o menos cuántos tics se para entremedias.</translation>
    </message>
    <message>
        <source>A player that has wholly left the scene on one side comes back in on the other.</source>
        <translation>Un actor que sale del todo de la escena por un lado vuelve a entrar por el otro.</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>Izq. y derecha</translation>
    </message>
    <message>
        <source>Wraps between the left and the right.</source>
        <translation>Pasa entre la izquierda y la derecha.</translation>
    </message>
    <message>
        <source>Top and bottom</source>
        <translation>Arriba y abajo</translation>
    </message>
    <message>
        <source>Wraps between the top and the bottom.</source>
        <translation>Pasa entre arriba y abajo.</translation>
    </message>
    <message>
        <source>Shares one focus with the other controls of its scene, which have the tag menu_control. A role makes it a kind of control by replacing use, nudge, grab, drag, let_go and refresh.</source>
        <translation>Comparte un foco con los demás controles de su escena, que tienen la etiqueta menu_control. Un rol lo convierte en un tipo de control al sustituir use, nudge, grab, drag, let_go y refresh.</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>Activo</translation>
    </message>
    <message>
        <source>Otherwise it is dim, and the focus passes it by.</source>
        <translation>Si no, se atenúa y el foco lo pasa por alto.</translation>
    </message>
    <message>
        <source>First focus</source>
        <translation>Foco inicial</translation>
    </message>
    <message>
        <source>It has the focus when its scene begins.</source>
        <translation>Tiene el foco cuando empieza su escena.</translation>
    </message>
    <message>
        <source>Move sound</source>
        <translation>Al enfocar</translation>
    </message>
    <message>
        <source>Plays when the focus comes to it.</source>
        <translation>Suena cuando recibe el foco.</translation>
    </message>
    <message>
        <source>Use sound</source>
        <translation>Al usar</translation>
    </message>
    <message>
        <source>Plays when it is used.</source>
        <translation>Suena cuando se usa.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>What it shows.</source>
        <translation>Lo que muestra.</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>The value when it is full.</source>
        <translation>El valor cuando está lleno.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Rótulo</translation>
    </message>
    <message>
        <source>The words on it.</source>
        <translation>Las palabras que lleva.</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Elementos</translation>
    </message>
    <message>
        <source>The texts to pick from.</source>
        <translation>Los textos entre los que elegir.</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>Elegido</translation>
    </message>
    <message>
        <source>The place of the selected item, from 0.</source>
        <translation>La posición del elemento elegido, desde 0.</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>A text at the right of each item, such as its price.</source>
        <translation>Un texto a la derecha de cada elemento, como su precio.</translation>
    </message>
    <message>
        <source>Icons</source>
        <translation>Iconos</translation>
    </message>
    <message>
        <source>A sprite for each item.</source>
        <translation>Un sprite para cada elemento.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>More than one make it a grid.</source>
        <translation>Con más de una es una cuadrícula.</translation>
    </message>
    <message>
        <source>Row height</source>
        <translation>Alto de fila</translation>
    </message>
    <message>
        <source>In pixels.</source>
        <translation>En píxeles.</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>The value when it is empty.</source>
        <translation>El valor cuando está vacío.</translation>
    </message>
    <message>
        <source>Step size</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>How far a key moves it. With 0 it slides freely.</source>
        <translation>Cuánto lo mueve una tecla. Con 0 se desliza libremente.</translation>
    </message>
    <message>
        <source>Switched on</source>
        <translation>Encendido</translation>
    </message>
    <message>
        <source>Whether it is on.</source>
        <translation>Si está encendido.</translation>
    </message>
    <message>
        <source>Lets the hero win by touching it, as a flag at the finish does. It says so, and leads to the next scene, or starts this one again with no score.</source>
        <translation>Hace ganar al héroe cuando lo toca, como una bandera en la meta. Lo anuncia y lleva a la escena siguiente, o reinicia esta sin puntos.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>What it says when it is reached.</source>
        <translation>Lo que dice cuando lo alcanzan.</translation>
    </message>
    <message>
        <source>Plays when it is reached.</source>
        <translation>Suena cuando lo alcanzan.</translation>
    </message>
    <message>
        <source>Score needed</source>
        <translation>Puntos mínimos</translation>
    </message>
    <message>
        <source>With less than this, touching it does nothing.</source>
        <translation>Con menos, tocarlo no hace nada.</translation>
    </message>
    <message>
        <source>Next scene</source>
        <translation>Sigue con</translation>
    </message>
    <message>
        <source>Without one, this scene starts again.</source>
        <translation>Si no hay ninguna, esta escena vuelve a empezar.</translation>
    </message>
    <message>
        <source>Is collected by the hero, as a coin is, and adds to the score. A hero is any player with that tag. For anything more, give it a cue of its own for hitting the hero.</source>
        <translation>El héroe lo recoge, como una moneda, y suma puntos. Es héroe todo actor con la etiqueta hero. Para algo más, dale una señal propia para el choque con el héroe.</translation>
    </message>
    <message>
        <source>Survives falls</source>
        <translation>Reaparece</translation>
    </message>
    <message>
        <source>After a fall out of the scene, it is put where it last landed.</source>
        <translation>Tras caer fuera de la escena, vuelve adonde aterrizó por última vez.</translation>
    </message>
</context>
<context>
    <name>BrowserFolders</name>
    <message>
        <source>folder</source>
        <translation>carpeta</translation>
    </message>
    <message>
        <source>New folder</source>
        <translation>Nueva carpeta</translation>
    </message>
    <message>
        <source>A folder needs a name, without a slash in it.</source>
        <translation>Una carpeta necesita un nombre, sin barras.</translation>
    </message>
    <message>
        <source>There is a folder “%1” here already.</source>
        <translation>Aquí ya hay una carpeta «%1».</translation>
    </message>
    <message>
        <source>Rename folder</source>
        <translation>Renombrar carpeta</translation>
    </message>
    <message>
        <source>A folder cannot go inside itself.</source>
        <translation>Una carpeta no puede ir dentro de sí misma.</translation>
    </message>
    <message>
        <source>Move to folder</source>
        <translation>Mover a carpeta</translation>
    </message>
    <message>
        <source>%1, in no folder</source>
        <translation>%1, sin carpeta</translation>
    </message>
    <message>
        <source>A folder, or a name for a new one</source>
        <translation>Una carpeta, o un nombre para una nueva</translation>
    </message>
</context>
<context>
    <name>CaptionWriter</name>
    <message>
        <source>at first</source>
        <translation>al principio</translation>
    </message>
    <message>
        <source>from any state</source>
        <translation>desde todo estado</translation>
    </message>
    <message>
        <source>from any state in here</source>
        <translation>desde todo estado de aquí</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>y %n más</numerusform>
            <numerusform>y %n más</numerusform>
        </translation>
    </message>
    <message>
        <source>entering</source>
        <translation>al entrar</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>pasos</translation>
    </message>
    <message>
        <source>every tick</source>
        <translation>cada tic</translation>
    </message>
    <message>
        <source>leaving</source>
        <translation>al salir</translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>si no</translation>
    </message>
</context>
<context>
    <name>Catalogue</name>
    <message>
        <source>Set %1</source>
        <translation>Cambiar %1</translation>
    </message>
    <message>
        <source>If</source>
        <translation>Si</translation>
    </message>
    <message>
        <source>Does some actions if a condition holds, and others if not.</source>
        <translation>Hace unas acciones si se cumple una condición, y otras si no.</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Does some actions a number of times.</source>
        <translation>Hace unas acciones varias veces.</translation>
    </message>
    <message>
        <source>For each</source>
        <translation>Para cada</translation>
    </message>
    <message>
        <source>Does some actions for each item of a list.</source>
        <translation>Hace unas acciones por cada elemento de una lista.</translation>
    </message>
    <message>
        <source>While</source>
        <translation>Mientras</translation>
    </message>
    <message>
        <source>Does some actions for as long as a condition holds.</source>
        <translation>Hace unas acciones mientras se cumpla una condición.</translation>
    </message>
    <message>
        <source>Let</source>
        <translation>Definir</translation>
    </message>
    <message>
        <source>Gives a value a name, until the end of this list.</source>
        <translation>Da nombre a un valor, hasta el final de esta lista.</translation>
    </message>
    <message>
        <source>Write code</source>
        <translation>Escribir código</translation>
    </message>
    <message>
        <source>Any one statement of the cue language.</source>
        <translation>Una instrucción cualquiera del lenguaje de señales.</translation>
    </message>
    <message>
        <source>Set a player&apos;s %1</source>
        <translation>Fijar %1 de un actor</translation>
    </message>
    <message>
        <source>Adds this statement as it is typed.</source>
        <translation>Añade esta instrucción tal como está escrita.</translation>
    </message>
    <message>
        <source>Call %1</source>
        <translation>Llamar a %1</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>A la vez</translation>
    </message>
    <message>
        <source>Runs lists of steps side by side, until all have ended.</source>
        <translation>Ejecuta listas de pasos a la vez, hasta que terminan todas.</translation>
    </message>
    <message>
        <source>Question with answers</source>
        <translation>Pregunta con respuestas</translation>
    </message>
    <message>
        <source>Asks a question, and does the steps of the answer that is chosen.</source>
        <translation>Hace una pregunta y ejecuta los pasos de la respuesta elegida.</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>Sumar a %1</translation>
    </message>
    <message>
        <source>count increase points plus subtract lose</source>
        <translation>contar aumentar puntos más restar perder</translation>
    </message>
</context>
<context>
    <name>CellReader</name>
    <message>
        <source>In row %1 of %2, %3 may have decimals or thousands; type it again.</source>
        <translation>En la fila %1 de %2, %3 puede tener decimales o miles; escríbelo de nuevo.</translation>
    </message>
    <message>
        <source>In row %1 of %2, %3 is not %4.</source>
        <translation>En la fila %1 de %2, %3 no es %4.</translation>
    </message>
    <message>
        <source>The column %1 is text, since it holds %2.</source>
        <translation>La columna %1 es de texto, porque contiene %2.</translation>
    </message>
    <message>
        <source>Cells that do not fit, and are kept in red for you to mend: %1.</source>
        <translation>Celdas que no encajan y quedan en rojo para que las corrijas: %1.</translation>
    </message>
    <message>
        <source>What stands above the columns&apos; names was left out, from “%1” on.</source>
        <translation>Se omitió lo que hay sobre los nombres de las columnas, desde «%1».</translation>
    </message>
    <message>
        <source>The column “%1” is called %2.</source>
        <translation>La columna «%1» se llama %2.</translation>
    </message>
    <message>
        <source>Rows that the file lacks, and that Undo brings back: %1.</source>
        <translation>Filas que faltan en el archivo, y que Deshacer recupera: %1.</translation>
    </message>
    <message>
        <source>The file was read as Windows-1252. If letters look wrong, save it as CSV in UTF-8.</source>
        <translation>El archivo se leyó como Windows-1252. Si las letras se ven mal, guárdalo como CSV en UTF-8.</translation>
    </message>
</context>
<context>
    <name>Choice</name>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>Desde arriba</translation>
    </message>
    <message>
        <source>As in the cast</source>
        <translation>Como el reparto</translation>
    </message>
    <message>
        <source>Lowest in front</source>
        <translation>El más bajo delante</translation>
    </message>
    <message>
        <source>Shallow</source>
        <translation>Superficial</translation>
    </message>
    <message>
        <source>Deep</source>
        <translation>Profundo</translation>
    </message>
    <message>
        <source>Saved variable</source>
        <translation>Variable guardada</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rol</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>Sprite</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Esquinas</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Bordes</translation>
    </message>
    <message>
        <source>Corners and edges</source>
        <translation>Esquinas y bordes</translation>
    </message>
    <message>
        <source>Where reading starts</source>
        <translation>Al inicio de lectura</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Caja</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Disco</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Estela</translation>
    </message>
    <message>
        <source>Tiled</source>
        <translation>En mosaico</translation>
    </message>
    <message>
        <source>In nine slices</source>
        <translation>En nueve cortes</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Sumar</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>Multiplicar</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Suave</translation>
    </message>
    <message>
        <source>Stepped</source>
        <translation>Escalonado</translation>
    </message>
    <message>
        <source>Dithered</source>
        <translation>Tramado</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>Fundido</translation>
    </message>
    <message>
        <source>Wipe</source>
        <translation>Barrido</translation>
    </message>
    <message>
        <source>Iris</source>
        <translation>Iris</translation>
    </message>
    <message>
        <source>Dissolve</source>
        <translation>Disolver</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Deslizar</translation>
    </message>
    <message>
        <source>Emitter</source>
        <translation>Emisor</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Campo</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Cuadrada</translation>
    </message>
    <message>
        <source>Pulse</source>
        <translation>Pulso</translation>
    </message>
    <message>
        <source>Saw</source>
        <translation>Sierra</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Triangular</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>Seno</translation>
    </message>
    <message>
        <source>Organ</source>
        <translation>Órgano</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Ruido</translation>
    </message>
    <message>
        <source>Major</source>
        <translation>Mayor</translation>
    </message>
    <message>
        <source>Minor</source>
        <translation>Menor</translation>
    </message>
    <message>
        <source>Pentatonic</source>
        <translation>Pentatónica</translation>
    </message>
    <message>
        <source>Minor pentatonic</source>
        <translation>Pentatónica menor</translation>
    </message>
    <message>
        <source>Blues</source>
        <translation>Blues</translation>
    </message>
    <message>
        <source>Dorian</source>
        <translation>Dórica</translation>
    </message>
    <message>
        <source>Harmonic minor</source>
        <translation>Menor armónica</translation>
    </message>
    <message>
        <source>All notes</source>
        <translation>Todas las notas</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>Botón</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Cruceta</translation>
    </message>
    <message>
        <source>Stick</source>
        <translation>Palanca</translation>
    </message>
</context>
<context>
    <name>DoubtfulUses</name>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>y %n más</numerusform>
            <numerusform>y %n más</numerusform>
        </translation>
    </message>
    <message>
        <source>Check These Uses</source>
        <translation>Revisa estos usos</translation>
    </message>
    <message>
        <source>Go On</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Show Uses</source>
        <translation>Ver usos</translation>
    </message>
    <message>
        <source>The game was changed by something else meanwhile. Please try again.</source>
        <translation>Algo ha cambiado el juego mientras tanto. Inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>Check what is listed under Uses, which could not follow the change.</source>
        <translation>Revisa lo que aparece en Usos: no ha podido seguir el cambio.</translation>
    </message>
</context>
<context>
    <name>EffectPreset</name>
    <message>
        <source>Coin</source>
        <translation>Moneda</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Salto</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Golpe</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Disparo</translation>
    </message>
    <message>
        <source>Explosion</source>
        <translation>Explosión</translation>
    </message>
    <message>
        <source>Power-up</source>
        <translation>Mejora</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Blip</source>
        <translation>Pitido</translation>
    </message>
</context>
<context>
    <name>EmitterPreset</name>
    <message>
        <source>Dust</source>
        <translation>Polvo</translation>
    </message>
    <message>
        <source>Sparks</source>
        <translation>Chispas</translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation>Humo</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Fuego</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Lluvia</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Nieve</translation>
    </message>
    <message>
        <source>Confetti</source>
        <translation>Confeti</translation>
    </message>
</context>
<context>
    <name>FileKind</name>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>Escenas</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rol</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>Roles</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>Conducta</translation>
    </message>
    <message>
        <source>Behaviours</source>
        <translation>Conductas</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fondo</translation>
    </message>
    <message>
        <source>Backgrounds</source>
        <translation>Fondos</translation>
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
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Sonidos</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Fonts</source>
        <translation>Fuentes</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Traducción</translation>
    </message>
    <message>
        <source>Translations</source>
        <translation>Traducciones</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Toma</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>Tomas</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>Emitter</source>
        <translation>Emisor</translation>
    </message>
    <message>
        <source>Emitters</source>
        <translation>Emisores</translation>
    </message>
</context>
<context>
    <name>FilePrompts</name>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>Palettes</source>
        <translation>Paletas</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Sonidos</translation>
    </message>
    <message>
        <source>Fonts</source>
        <translation>Fuentes</translation>
    </message>
    <message>
        <source>All that can be imported</source>
        <translation>Todo lo importable</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Mapas</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tablas</translation>
    </message>
</context>
<context>
    <name>FloorAdvice</name>
    <message>
        <source>&apos;%1&apos; falls through &apos;%2&apos;, because that is not solid.</source>
        <translation>&apos;%1&apos; atraviesa &apos;%2&apos; al caer, porque no es sólido.</translation>
    </message>
    <message>
        <source>Make It Solid</source>
        <translation>Hacerlo sólido</translation>
    </message>
    <message>
        <source>&apos;%1&apos; falls through the floor, because Blocked is off for it.</source>
        <translation>&apos;%1&apos; atraviesa el suelo, porque tiene Bloqueable desactivado.</translation>
    </message>
    <message>
        <source>Turn Blocked On</source>
        <translation>Activar Bloqueable</translation>
    </message>
    <message>
        <source>&apos;%1&apos; falls out of the scene, because nothing under it is solid.</source>
        <translation>&apos;%1&apos; se cae de la escena, porque debajo no hay nada sólido.</translation>
    </message>
    <message>
        <source>Add a Floor</source>
        <translation>Añadir un suelo</translation>
    </message>
</context>
<context>
    <name>Gesture</name>
    <message>
        <source>%1 × %2 at %3, %4</source>
        <translation>%1 × %2 en %3, %4</translation>
    </message>
</context>
<context>
    <name>ItemPicker</name>
    <message>
        <source>New Sprite…</source>
        <translation>Nuevo sprite…</translation>
    </message>
    <message>
        <source>Ready-made</source>
        <translation>Ya hecho</translation>
    </message>
    <message>
        <source>Tiles to paint</source>
        <translation>Baldosas</translation>
    </message>
    <message>
        <source>floor platform ground wall</source>
        <translation>suelo plataforma tierra pared</translation>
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
        <translation>Veloc. x</translation>
    </message>
    <message>
        <source>Speed y</source>
        <translation>Veloc. y</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Bloqueable</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Sólido</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Rebote</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>Sprite</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Fotograma</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animación</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>Visible</translation>
    </message>
    <message>
        <source>Flip x</source>
        <translation>Voltear x</translation>
    </message>
    <message>
        <source>Flip y</source>
        <translation>Voltear y</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Ángulo</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacidad</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Capa</translation>
    </message>
    <message>
        <source>Parallax</source>
        <translation>Paralaje</translation>
    </message>
    <message>
        <source>Repeat x</source>
        <translation>Repetir x</translation>
    </message>
    <message>
        <source>Repeat y</source>
        <translation>Repetir y</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Font size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>Alinear</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Typewriter</source>
        <translation>Tecleo</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Baldosas</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rol</translation>
    </message>
    <message>
        <source>Emerge</source>
        <translation>Sale de</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>Behaviours</source>
        <translation>Conductas</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Máquina</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Área</translation>
    </message>
    <message>
        <source>Through</source>
        <translation>Sentido</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Destino</translation>
    </message>
    <message>
        <source>Arrive</source>
        <translation>Llegada</translation>
    </message>
    <message>
        <source>If</source>
        <translation>Si</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fondo</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>Icono</translation>
    </message>
    <message>
        <source>Tick rate</source>
        <translation>Tics/s</translation>
    </message>
    <message>
        <source>First scene</source>
        <translation>Escena inicial</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Entradas</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Guardadas</translation>
    </message>
    <message>
        <source>Dialogue</source>
        <translation>Diálogo</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>Margen</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>Borde</translation>
    </message>
    <message>
        <source>Highlight</source>
        <translation>Resalte</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Frame size</source>
        <translation>Fotograma</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Caja</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>Transparente</translation>
    </message>
    <message>
        <source>Animations</source>
        <translation>Animaciones</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>Ciclos</translation>
    </message>
    <message>
        <source>Ticks</source>
        <translation>Tics</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Bucle</translation>
    </message>
    <message>
        <source>Initial</source>
        <translation>Inicial</translation>
    </message>
    <message>
        <source>Parallel</source>
        <translation>Paralelo</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>Re-enter</source>
        <translation>Reentrar</translation>
    </message>
    <message>
        <source>Stays removed</source>
        <translation>No reaparece</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Estirado</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Grosor</translation>
    </message>
    <message>
        <source>Scale x</source>
        <translation>Escala x</translation>
    </message>
    <message>
        <source>Scale y</source>
        <translation>Escala y</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Tinte</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>Destello</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>Fusión</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Contorno</translation>
    </message>
    <message>
        <source>Shadow</source>
        <translation>Sombra</translation>
    </message>
    <message>
        <source>Shadow x</source>
        <translation>Sombra x</translation>
    </message>
    <message>
        <source>Shadow y</source>
        <translation>Sombra y</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Luz</translation>
    </message>
    <message>
        <source>Light edge</source>
        <translation>Borde de luz</translation>
    </message>
    <message>
        <source>Light shadows</source>
        <translation>Sombras de luz</translation>
    </message>
    <message>
        <source>Emitter</source>
        <translation>Emisor</translation>
    </message>
    <message>
        <source>Emitting</source>
        <translation>Emitiendo</translation>
    </message>
    <message>
        <source>Light colour</source>
        <translation>Color de luz</translation>
    </message>
    <message>
        <source>Darkness</source>
        <translation>Oscuridad</translation>
    </message>
    <message>
        <source>Dark colour</source>
        <translation>Color oscuro</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Cámara</translation>
    </message>
    <message>
        <source>Follows</source>
        <translation>Sigue a</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>Suavizado</translation>
    </message>
    <message>
        <source>Dead zone w</source>
        <translation>Zona muerta x</translation>
    </message>
    <message>
        <source>Dead zone h</source>
        <translation>Zona muerta y</translation>
    </message>
    <message>
        <source>Look ahead x</source>
        <translation>Anticipo x</translation>
    </message>
    <message>
        <source>Look ahead y</source>
        <translation>Anticipo y</translation>
    </message>
    <message>
        <source>Rooms</source>
        <translation>Salas</translation>
    </message>
    <message>
        <source>Transition</source>
        <translation>Transición</translation>
    </message>
    <message>
        <source>Transition ticks</source>
        <translation>Tics transición</translation>
    </message>
    <message>
        <source>Slices</source>
        <translation>Cortes</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Variantes</translation>
    </message>
    <message>
        <source>In a burst</source>
        <translation>Por ráfaga</translation>
    </message>
    <message>
        <source>In a second</source>
        <translation>Por segundo</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>Vida</translation>
    </message>
    <message>
        <source>Variety</source>
        <translation>Variedad</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Apertura</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Viento</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Rozamiento</translation>
    </message>
    <message>
        <source>Sway</source>
        <translation>Vaivén</translation>
    </message>
    <message>
        <source>End size</source>
        <translation>Tamaño final</translation>
    </message>
    <message>
        <source>End opacity</source>
        <translation>Opacidad final</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Random colours</source>
        <translation>Colores al azar</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>Brillo</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Held at point</source>
        <translation>En el punto</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Redonda</translation>
    </message>
    <message>
        <source>Opens</source>
        <translation>Abre</translation>
    </message>
    <message>
        <source>Music fade</source>
        <translation>Fundido música</translation>
    </message>
    <message>
        <source>Terrains</source>
        <translation>Terrenos</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Pendiente</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>Made from five</source>
        <translation>Hecha de cinco</translation>
    </message>
    <message>
        <source>Joins by</source>
        <translation>Se une por</translation>
    </message>
    <message>
        <source>May flip</source>
        <translation>Volteable</translation>
    </message>
    <message>
        <source>May turn</source>
        <translation>Girable</translation>
    </message>
    <message>
        <source>Save picture</source>
        <translation>Foto de partida</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Caracteres</translation>
    </message>
    <message>
        <source>Fixed width</source>
        <translation>Ancho fijo</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Espaciado</translation>
    </message>
    <message>
        <source>Space width</source>
        <translation>Ancho espacio</translation>
    </message>
    <message>
        <source>Line height</source>
        <translation>Alto de línea</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Línea base</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Funciones</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Backlog</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>Hablantes</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>Hablante</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Retrato</translation>
    </message>
    <message>
        <source>Mood</source>
        <translation>Ánimo</translation>
    </message>
    <message>
        <source>Moods</source>
        <translation>Ánimos</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>Voz</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Tono</translation>
    </message>
    <message>
        <source>Fill the screen</source>
        <translation>Llenar la pantalla</translation>
    </message>
</context>
<context>
    <name>LayerGrowth</name>
    <message>
        <source>“%1” grows to the left or upward, so its corner moves and its cells get new columns and rows. This code cannot follow by itself:</source>
        <translation>«%1» crece hacia la izquierda o hacia arriba, así que su esquina se mueve y sus celdas cambian de columna y de fila. Este código no puede adaptarse solo:</translation>
    </message>
</context>
<context>
    <name>LayerTool</name>
    <message>
        <source>Only square tiles can be turned</source>
        <translation>Solo se pueden girar las baldosas cuadradas</translation>
    </message>
    <message>
        <source>A terrain chooses its own tiles. Pick a tile to flip or turn</source>
        <translation>Un terreno elige sus baldosas. Elige una baldosa para voltearla o girarla</translation>
    </message>
    <message>
        <source>Select some tiles first (M), or the whole layer (S)</source>
        <translation>Selecciona antes baldosas (M), o toda la capa (S)</translation>
    </message>
    <message>
        <source>The copied tiles are from another sprite, which has more frames</source>
        <translation>Las baldosas copiadas son de otro sprite, que tiene más fotogramas</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>First, a backdrop. In the inspector at the right, click the box beside &lt;b&gt;Background&lt;/b&gt; and pick &lt;b&gt;%1&lt;/b&gt;.</source>
        <translation>Primero, un decorado. En el inspector, a la derecha, haz clic en el campo junto a &lt;b&gt;Fondo&lt;/b&gt; y elige &lt;b&gt;%1&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Click &lt;b&gt;Add Player&lt;/b&gt; and pick &lt;b&gt;score&lt;/b&gt;. Drag it to the top left corner.</source>
        <translation>Haz clic en &lt;b&gt;Añadir actor&lt;/b&gt; y elige &lt;b&gt;score&lt;/b&gt;, el marcador. Arrástralo a la esquina superior izquierda.</translation>
    </message>
    <message>
        <source>New here? Make a game in ten minutes</source>
        <translation>¿Primera vez? Haz un juego en diez minutos</translation>
    </message>
    <message>
        <source>A card shows you each step. You need no code.</source>
        <translation>Una tarjeta te guía paso a paso, sin código.</translation>
    </message>
    <message>
        <source>Boo</source>
        <translation>Bu</translation>
    </message>
    <message>
        <source>Everything on the stage is a &lt;i&gt;player&lt;/i&gt;. Click &lt;b&gt;Add Player&lt;/b&gt; and pick &lt;b&gt;hero&lt;/b&gt;.</source>
        <translation>Todo lo que hay en el escenario es un &lt;i&gt;actor&lt;/i&gt;. Haz clic en &lt;b&gt;Añadir actor&lt;/b&gt; y elige &lt;b&gt;hero&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>A &lt;i&gt;behaviour&lt;/i&gt; teaches a player something. With the hero selected, click &lt;b&gt;Add Behaviour&lt;/b&gt; and pick &lt;b&gt;top_down&lt;/b&gt;. Then add &lt;b&gt;stay_on_screen&lt;/b&gt; too.</source>
        <translation>Una &lt;i&gt;conducta&lt;/i&gt; le enseña algo a un actor. Con el héroe seleccionado, haz clic en &lt;b&gt;Añadir conducta&lt;/b&gt; y elige &lt;b&gt;top_down&lt;/b&gt;. Añade también &lt;b&gt;stay_on_screen&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Click &lt;b&gt;Play&lt;/b&gt;, and walk about with the arrow keys.</source>
        <translation>Haz clic en &lt;b&gt;Jugar&lt;/b&gt; y pasea con las flechas.</translation>
    </message>
    <message>
        <source>It walks! Click &lt;b&gt;Stop&lt;/b&gt; when you have had enough.</source>
        <translation>¡Camina! Haz clic en &lt;b&gt;Detener&lt;/b&gt; cuando quieras.</translation>
    </message>
    <message>
        <source>Add one more player, &lt;b&gt;sweet&lt;/b&gt;, and drag it away from the hero.</source>
        <translation>Añade otro actor, el caramelo &lt;b&gt;sweet&lt;/b&gt;, y arrástralo lejos del héroe.</translation>
    </message>
    <message>
        <source>Give the sweet a rule. Click &lt;b&gt;Cues&lt;/b&gt; in the inspector, then &lt;b&gt;Add a Rule&lt;/b&gt;, and pick &lt;b&gt;When I touch hero&lt;/b&gt;.</source>
        <translation>Dale una regla al caramelo. Haz clic en &lt;b&gt;Señales&lt;/b&gt; en el inspector, luego en &lt;b&gt;Añadir una regla&lt;/b&gt;, y elige &lt;b&gt;Cuando toco hero&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>What happens then? Click the &lt;b&gt;+&lt;/b&gt; beside &lt;b&gt;Do&lt;/b&gt;, and pick &lt;b&gt;Play a sound&lt;/b&gt;.</source>
        <translation>¿Qué pasa entonces? Haz clic en el &lt;b&gt;+&lt;/b&gt; junto a &lt;b&gt;Hacer&lt;/b&gt; y elige &lt;b&gt;Reproducir sonido&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Click the box beside &lt;b&gt;Sound&lt;/b&gt;. Pick &lt;b&gt;Sound from the Library&lt;/b&gt;, and there &lt;b&gt;coin&lt;/b&gt;.</source>
        <translation>Haz clic en el campo junto a &lt;b&gt;Sonido&lt;/b&gt;. Elige &lt;b&gt;Sonido de la biblioteca&lt;/b&gt; y allí &lt;b&gt;coin&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Now let the rule &lt;i&gt;add 1 to score&lt;/i&gt;. Click the &lt;b&gt;+&lt;/b&gt; again, and pick &lt;b&gt;Add to score&lt;/b&gt;.</source>
        <translation>La regla sigue con &lt;i&gt;suma 1 a score&lt;/i&gt;. Haz clic otra vez en el &lt;b&gt;+&lt;/b&gt; y elige &lt;b&gt;Sumar a score&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Go back to the stage, and click the sweet. Press Ctrl+D for a copy, which has the rule too, and drag it somewhere else. Make at least three sweets.</source>
        <translation>Vuelve al escenario y haz clic en el caramelo. Ctrl+D hace una copia con su regla; arrástrala a otro sitio. Haz al menos tres caramelos.</translation>
    </message>
    <message>
        <source>Now for some danger. Add the player &lt;b&gt;ghost&lt;/b&gt;, and drag it far from the hero.</source>
        <translation>Ahora, algo de peligro. Añade el fantasma &lt;b&gt;ghost&lt;/b&gt; y arrástralo lejos del héroe.</translation>
    </message>
    <message>
        <source>Give the ghost the behaviour &lt;b&gt;chase&lt;/b&gt;.</source>
        <translation>Dale al fantasma la conducta &lt;b&gt;chase&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>It sees only what is near. Set its &lt;b&gt;Sight&lt;/b&gt; to &lt;b&gt;%1&lt;/b&gt;, so that there is nowhere to hide.</source>
        <translation>Solo ve lo que tiene cerca. Pon su &lt;b&gt;Vista&lt;/b&gt; en &lt;b&gt;%1&lt;/b&gt; para que no haya dónde esconderse.</translation>
    </message>
    <message>
        <source>Click the hero, and give it the behaviour &lt;b&gt;health&lt;/b&gt;. After three frights, the game starts again.</source>
        <translation>Haz clic en el héroe y dale la conducta &lt;b&gt;health&lt;/b&gt;. Tras tres sustos, el juego vuelve a empezar.</translation>
    </message>
    <message>
        <source>Click &lt;b&gt;Play&lt;/b&gt; and get a sweet. Then stand still, and wait for the ghost.</source>
        <translation>Haz clic en &lt;b&gt;Jugar&lt;/b&gt; y consigue un caramelo. Luego no te muevas y espera al fantasma.</translation>
    </message>
    <message>
        <source>You have made a game! Press Ctrl+S to keep it. &lt;b&gt;Export&lt;/b&gt; turns it into a web page for your friends.</source>
        <translation>¡Has hecho un juego! Ctrl+S lo guarda. &lt;b&gt;Exportar&lt;/b&gt; lo convierte en una página web para tus amigos.</translation>
    </message>
    <message>
        <source>Make a platformer</source>
        <translation>Un plataformas</translation>
    </message>
    <message>
        <source>Ground, jumps and coins</source>
        <translation>Suelo, saltos y monedas</translation>
    </message>
    <message>
        <source>My Platformer</source>
        <translation>Mi plataformas</translation>
    </message>
    <message>
        <source>Ground is painted with tiles. Click the tool &lt;b&gt;Rectangle of Tiles&lt;/b&gt;, then &lt;b&gt;Add Tile Layer&lt;/b&gt;, and pick &lt;b&gt;ground&lt;/b&gt;.</source>
        <translation>El suelo se pinta con baldosas. Haz clic en la herramienta &lt;b&gt;Rectángulo de baldosas&lt;/b&gt;, luego en &lt;b&gt;Añadir capa de baldosas&lt;/b&gt;, y elige &lt;b&gt;ground&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Drag a long floor across the bottom of the stage. Its edges join by themselves.</source>
        <translation>Arrastra un suelo largo por la parte baja del escenario. Sus bordes se unen solos.</translation>
    </message>
    <message>
        <source>Click &lt;b&gt;Add Player&lt;/b&gt; and pick &lt;b&gt;hero&lt;/b&gt;. Keep it above the floor.</source>
        <translation>Haz clic en &lt;b&gt;Añadir actor&lt;/b&gt; y elige &lt;b&gt;hero&lt;/b&gt;. Déjalo por encima del suelo.</translation>
    </message>
    <message>
        <source>Click &lt;b&gt;Add Behaviour&lt;/b&gt; and pick &lt;b&gt;platformer&lt;/b&gt;, to run and jump. Then add &lt;b&gt;act&lt;/b&gt;, which moves the hero&apos;s legs.</source>
        <translation>Haz clic en &lt;b&gt;Añadir conducta&lt;/b&gt; y elige &lt;b&gt;platformer&lt;/b&gt;, para correr y saltar. Añade luego &lt;b&gt;act&lt;/b&gt;, que mueve las piernas.</translation>
    </message>
    <message>
        <source>Add the player &lt;b&gt;coin&lt;/b&gt;. Drag it away from the hero, to a little above the floor.</source>
        <translation>Añade la moneda &lt;b&gt;coin&lt;/b&gt;. Arrástrala lejos del héroe, un poco por encima del suelo.</translation>
    </message>
    <message>
        <source>Give the coin the behaviour &lt;b&gt;pick_up&lt;/b&gt;.</source>
        <translation>Dale a la moneda la conducta &lt;b&gt;pick_up&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>That is a platformer! Paint more ground, and copy the coin with Ctrl+D. Ctrl+S keeps your game, and &lt;b&gt;Export&lt;/b&gt; shares it.</source>
        <translation>¡Ya tienes un plataformas! Pinta más suelo y copia la moneda con Ctrl+D. Ctrl+S guarda tu juego y &lt;b&gt;Exportar&lt;/b&gt; lo comparte.</translation>
    </message>
    <message>
        <source>Make a cartoon</source>
        <translation>Un corto animado</translation>
    </message>
    <message>
        <source>A cat walks and talks</source>
        <translation>Un gato anda y habla</translation>
    </message>
    <message>
        <source>My Cartoon</source>
        <translation>Mi corto</translation>
    </message>
    <message>
        <source>Click &lt;b&gt;Add Player&lt;/b&gt; and pick &lt;b&gt;cat&lt;/b&gt;.</source>
        <translation>Haz clic en &lt;b&gt;Añadir actor&lt;/b&gt; y elige el gato, &lt;b&gt;cat&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Drag the cat to where it should begin. Then click the film button over the stage, and choose &lt;b&gt;New Sequence&lt;/b&gt;.</source>
        <translation>Arrastra el gato a donde debe empezar. Luego haz clic en la película sobre el escenario y elige &lt;b&gt;Nueva secuencia&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Click the ruler under the stage at 2 seconds. Then drag the cat to where it should be by then.</source>
        <translation>Haz clic en los 2 segundos de la regla bajo el escenario. Luego arrastra el gato a donde debe estar entonces.</translation>
    </message>
    <message>
        <source>Click &lt;b&gt;Say&lt;/b&gt;, type what the cat says, and press Enter.</source>
        <translation>Haz clic en &lt;b&gt;Decir&lt;/b&gt;, escribe lo que dice el gato y pulsa Intro.</translation>
    </message>
    <message>
        <source>Tick &lt;b&gt;Plays at the start&lt;/b&gt;.</source>
        <translation>Marca &lt;b&gt;Empieza sola&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Click &lt;b&gt;Play&lt;/b&gt; at the top of the window, and watch.</source>
        <translation>Haz clic en &lt;b&gt;Jugar&lt;/b&gt;, arriba en la ventana, y mira.</translation>
    </message>
    <message>
        <source>That is a cartoon! Add more moments and more players. Ctrl+S keeps it, and &lt;b&gt;Export&lt;/b&gt; makes a GIF of it.</source>
        <translation>¡Ya tienes un corto! Añade más momentos y actores. Ctrl+S lo guarda y &lt;b&gt;Exportar&lt;/b&gt; lo convierte en un GIF.</translation>
    </message>
    <message>
        <source>Make a story</source>
        <translation>Una historia</translation>
    </message>
    <message>
        <source>Lines, faces and choices</source>
        <translation>Frases, caras y opciones</translation>
    </message>
    <message>
        <source>My Story</source>
        <translation>Mi historia</translation>
    </message>
    <message>
        <source>Click &lt;b&gt;The Scene&apos;s Cues&lt;/b&gt; in the inspector, and then &lt;b&gt;Script&lt;/b&gt;. Type a name, a colon and a line: &lt;b&gt;Wizard: Who goes there?&lt;/b&gt;</source>
        <translation>Haz clic en &lt;b&gt;Señales de la escena&lt;/b&gt; en el inspector y luego en &lt;b&gt;Guion&lt;/b&gt;. Escribe un nombre, dos puntos y una frase: &lt;b&gt;Mago: ¿Quién anda ahí?&lt;/b&gt;</translation>
    </message>
    <message>
        <source>The game does not know this speaker yet. When your line is finished, click the button under the script to add them.</source>
        <translation>El juego aún no conoce a quien habla. Cuando termines tu frase, añádelo con el botón bajo el texto.</translation>
    </message>
    <message>
        <source>Click &lt;b&gt;Add Answer&lt;/b&gt; and type one, such as &lt;b&gt;A friend&lt;/b&gt;. Then add a second answer.</source>
        <translation>Haz clic en &lt;b&gt;Añadir respuesta&lt;/b&gt; y escribe una, como &lt;b&gt;Un amigo&lt;/b&gt;. Añade luego una segunda respuesta.</translation>
    </message>
    <message>
        <source>Click &lt;b&gt;Speakers&lt;/b&gt;. For the &lt;b&gt;Portrait&lt;/b&gt;, pick &lt;b&gt;wizard_face&lt;/b&gt;.</source>
        <translation>Haz clic en &lt;b&gt;Hablantes&lt;/b&gt;. Como &lt;b&gt;Retrato&lt;/b&gt;, elige &lt;b&gt;wizard_face&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Go back to the stage. Click &lt;b&gt;Add Player&lt;/b&gt; and pick &lt;b&gt;wizard&lt;/b&gt;.</source>
        <translation>Vuelve al escenario. Haz clic en &lt;b&gt;Añadir actor&lt;/b&gt; y elige el mago, &lt;b&gt;wizard&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Click &lt;b&gt;Play&lt;/b&gt;, and choose an answer.</source>
        <translation>Haz clic en &lt;b&gt;Jugar&lt;/b&gt; y elige una respuesta.</translation>
    </message>
    <message>
        <source>That is a story! In the script, lines that you indent under an answer follow from it. Ctrl+S keeps your story, and &lt;b&gt;Export&lt;/b&gt; shares it.</source>
        <translation>¡Ya tienes una historia! Las líneas que sangres bajo una respuesta vienen tras ella. Ctrl+S guarda tu historia y &lt;b&gt;Exportar&lt;/b&gt; la comparte.</translation>
    </message>
    <message>
        <source>A sweet can be eaten only once, so the rule ends with &lt;i&gt;remove me&lt;/i&gt;. Click the &lt;b&gt;+&lt;/b&gt; and pick &lt;b&gt;Remove me&lt;/b&gt;.</source>
        <translation>Un caramelo solo se come una vez, así que la regla acaba con &lt;i&gt;quítame&lt;/i&gt;. Haz clic en el &lt;b&gt;+&lt;/b&gt; y elige &lt;b&gt;Quitarme&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Now something to win. Add the player &lt;b&gt;flag&lt;/b&gt;, and stand it at the far end of the floor.</source>
        <translation>Ahora, una meta. Añade la bandera &lt;b&gt;flag&lt;/b&gt; y ponla al final del suelo.</translation>
    </message>
    <message>
        <source>Give the flag the behaviour &lt;b&gt;goal&lt;/b&gt;.</source>
        <translation>Dale a la bandera la conducta &lt;b&gt;goal&lt;/b&gt;.</translation>
    </message>
    <message>
        <source>Click &lt;b&gt;Play&lt;/b&gt;, get the coin and reach the flag. The arrow keys run, and Space jumps.</source>
        <translation>Haz clic en &lt;b&gt;Jugar&lt;/b&gt;, consigue la moneda y llega a la bandera. Corre con las flechas y salta con Espacio.</translation>
    </message>
</context>
<context>
    <name>Library</name>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
</context>
<context>
    <name>LightGesture</name>
    <message>
        <source>Resize light</source>
        <translation>Redimensionar luz</translation>
    </message>
    <message>
        <source>Light %1</source>
        <translation>Luz %1</translation>
    </message>
</context>
<context>
    <name>MapOutlook</name>
    <message>
        <source>A scene of %1 × %2.</source>
        <translation>Una escena de %1 × %2.</translation>
    </message>
    <message>
        <source>Scenes: %1. This is “%2”.</source>
        <translation>Escenas: %1. Esta es «%2».</translation>
    </message>
    <message>
        <source>Sprites: %1. Players: %2. Walls: %3. Zones: %4. Portals: %5.</source>
        <translation>Sprites: %1. Actores: %2. Muros: %3. Zonas: %4. Portales: %5.</translation>
    </message>
</context>
<context>
    <name>MapRefresh</name>
    <message>
        <source>“%1” was not imported, so it has no source.</source>
        <translation>«%1» no se importó, así que no tiene original.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>Refresh Anyway</source>
        <translation>Actualizar igualmente</translation>
    </message>
    <message>
        <source>Refresh from source</source>
        <translation>Actualizar desde el original</translation>
    </message>
    <message>
        <source>Refreshed “%1” from %2</source>
        <translation>Se actualizó «%1» desde %2</translation>
    </message>
    <message>
        <source>Refresh from Source</source>
        <translation>Actualizar desde el original</translation>
    </message>
</context>
<context>
    <name>MoveGesture</name>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>To %1, %2</source>
        <translation>A %1, %2</translation>
    </message>
</context>
<context>
    <name>NewVariables</name>
    <message>
        <source>%1, new for the game</source>
        <translation>%1, nueva para el juego</translation>
    </message>
    <message>
        <source>A new variable, which lasts for the whole game.</source>
        <translation>Una variable nueva, que dura todo el juego.</translation>
    </message>
    <message>
        <source>%1, new for the scene</source>
        <translation>%1, nueva para la escena</translation>
    </message>
    <message>
        <source>A new variable, which starts afresh with the scene.</source>
        <translation>Una variable nueva, que se reinicia con la escena.</translation>
    </message>
    <message>
        <source>%1, new for this player</source>
        <translation>%1, nueva para este actor</translation>
    </message>
    <message>
        <source>A new variable of this player&apos;s own.</source>
        <translation>Una variable nueva, propia de este actor.</translation>
    </message>
</context>
<context>
    <name>Outlooks</name>
    <message>
        <source>mono</source>
        <translation>mono</translation>
    </message>
    <message>
        <source>stereo</source>
        <translation>estéreo</translation>
    </message>
    <message>
        <source>%L1 s, %L2 Hz, %3.</source>
        <translation>%L1 s, %L2 Hz, %3.</translation>
    </message>
    <message>
        <source>Colours: %1.</source>
        <translation>Colores: %1.</translation>
    </message>
    <message>
        <source>Each pixel keeps its index, and shows the new colour of that index.</source>
        <translation>Cada píxel conserva su índice y muestra el nuevo color de ese índice.</translation>
    </message>
    <message>
        <source>One picture of %1.</source>
        <translation>Una imagen de %1.</translation>
    </message>
    <message>
        <source>The palettes differ and are merged into one: every pixel keeps its colour, but some may get another index.</source>
        <translation>Las paletas difieren y se funden en una: cada píxel conserva su color, pero algunos pueden cambiar de índice.</translation>
    </message>
    <message>
        <source>No one palette can hold all of this, so the sprite is in full colour: every pixel keeps its colour.</source>
        <translation>No cabe todo en una paleta, así que el sprite queda a todo color: cada píxel conserva su color.</translation>
    </message>
    <message>
        <source>Colours in the palette: %1.</source>
        <translation>Colores de la paleta: %1.</translation>
    </message>
    <message>
        <source>Full colour.</source>
        <translation>A todo color.</translation>
    </message>
    <message>
        <source>Animations: %1.</source>
        <translation>Animaciones: %1.</translation>
    </message>
    <message>
        <source>The shaded pixels belong to no frame.</source>
        <translation>Los píxeles sombreados no son de ningún fotograma.</translation>
    </message>
    <message numerus="yes">
        <source>%n channels</source>
        <translation>
            <numerusform>%n canal</numerusform>
            <numerusform>%n canales</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n frames of %1.</source>
        <translation>
            <numerusform>%n fotograma de %1.</numerusform>
            <numerusform>%n fotogramas de %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A tune of %n voices, which Footlight&apos;s own instruments will play.</source>
        <translation>
            <numerusform>Una melodía de %n voz, que tocarán los instrumentos de Footlight.</numerusform>
            <numerusform>Una melodía de %n voces, que tocarán los instrumentos de Footlight.</numerusform>
        </translation>
    </message>
    <message>
        <source>As music it repeats from %L1 s.</source>
        <translation>Como música se repite desde %L1 s.</translation>
    </message>
    <message>
        <source>Characters: %1. Its letters become a sprite, which you can paint.</source>
        <translation>Caracteres: %1. Sus letras pasan a ser un sprite, que puedes pintar.</translation>
    </message>
    <message>
        <source>Layers: %1.</source>
        <translation>Capas: %1.</translation>
    </message>
    <message>
        <source>The layers of joined files are flattened.</source>
        <translation>Las capas de los archivos unidos se aplanan.</translation>
    </message>
</context>
<context>
    <name>OutsideChange</name>
    <message>
        <source>Another program changed %1, so your drag was cancelled.</source>
        <translation>Otro programa cambió %1, así que se canceló el arrastre.</translation>
    </message>
</context>
<context>
    <name>PathTool</name>
    <message>
        <source>Click to add a point, drag to move one, right-click to remove one</source>
        <translation>Clic añade un punto, arrastrar lo mueve, clic derecho lo quita</translation>
    </message>
    <message>
        <source>Click the player that should follow a path</source>
        <translation>Haz clic en el actor que debe seguir una ruta</translation>
    </message>
    <message>
        <source>Draw path</source>
        <translation>Dibujar ruta</translation>
    </message>
</context>
<context>
    <name>Patterns</name>
    <message>
        <source>%1 without its sign</source>
        <translation>%1 sin signo</translation>
    </message>
    <message>
        <source>the smallest of %1, %2</source>
        <translation>el menor de %1, %2</translation>
    </message>
    <message>
        <source>the largest of %1, %2</source>
        <translation>el mayor de %1, %2</translation>
    </message>
    <message>
        <source>%1 kept from %2 to %3</source>
        <translation>%1 limitado entre %2 y %3</translation>
    </message>
    <message>
        <source>%1 rounded down</source>
        <translation>%1 redondeado hacia abajo</translation>
    </message>
    <message>
        <source>%1 rounded up</source>
        <translation>%1 redondeado hacia arriba</translation>
    </message>
    <message>
        <source>%1 rounded</source>
        <translation>%1 redondeado</translation>
    </message>
    <message>
        <source>the sign of %1</source>
        <translation>el signo de %1</translation>
    </message>
    <message>
        <source>the square root of %1</source>
        <translation>la raíz cuadrada de %1</translation>
    </message>
    <message>
        <source>the sine of %1</source>
        <translation>el seno de %1</translation>
    </message>
    <message>
        <source>the cosine of %1</source>
        <translation>el coseno de %1</translation>
    </message>
    <message>
        <source>the angle toward %2 across and %1 down</source>
        <translation>el ángulo hacia %2 a la derecha y %1 abajo</translation>
    </message>
    <message>
        <source>%1 to the power of %2</source>
        <translation>%1 elevado a %2</translation>
    </message>
    <message>
        <source>%3 of the way from %1 to %2</source>
        <translation>%3 del camino de %1 a %2</translation>
    </message>
    <message>
        <source>%1 moved toward %2 by %3</source>
        <translation>%1 acercado a %2 en %3</translation>
    </message>
    <message>
        <source>a random number from %1 to %2</source>
        <translation>un número al azar de %1 a %2</translation>
    </message>
    <message>
        <source>the push from %1 to %2</source>
        <translation>el empuje de %1 a %2</translation>
    </message>
    <message>
        <source>the name of the key for %1</source>
        <translation>el nombre de la tecla de %1</translation>
    </message>
    <message>
        <source>the picture of the key for %1</source>
        <translation>la imagen de la tecla de %1</translation>
    </message>
    <message>
        <source>each %1</source>
        <translation>cada %1</translation>
    </message>
    <message>
        <source>each %1 around %9</source>
        <translation>cada %1 alrededor de %9</translation>
    </message>
    <message>
        <source>the number of %1</source>
        <translation>el número de %1</translation>
    </message>
    <message>
        <source>the nearest %1</source>
        <translation>el %1 más cercano</translation>
    </message>
    <message>
        <source>the %1 nearest to %9</source>
        <translation>el %1 más cercano a %9</translation>
    </message>
    <message>
        <source>the middle of %1 at %2, %3</source>
        <translation>el centro de %1 en %2, %3</translation>
    </message>
    <message>
        <source>I am speaking</source>
        <translation>estoy hablando</translation>
    </message>
    <message>
        <source>%9 is speaking</source>
        <translation>%9 está hablando</translation>
    </message>
    <message>
        <source>my distance to %1</source>
        <translation>mi distancia a %1</translation>
    </message>
    <message>
        <source>the distance from %9 to %1</source>
        <translation>la distancia de %9 a %1</translation>
    </message>
    <message>
        <source>my tile at %1, %2</source>
        <translation>mi baldosa en %1, %2</translation>
    </message>
    <message>
        <source>the tile of %9 at %1, %2</source>
        <translation>la baldosa de %9 en %1, %2</translation>
    </message>
    <message>
        <source>the length of %1</source>
        <translation>la longitud de %1</translation>
    </message>
    <message>
        <source>%1 with its tags</source>
        <translation>%1 con sus etiquetas</translation>
    </message>
    <message>
        <source>%1 translated</source>
        <translation>%1 traducido</translation>
    </message>
    <message>
        <source>the place of %1 in %9</source>
        <translation>la posición de %1 en %9</translation>
    </message>
    <message>
        <source>a list of %1 times %2</source>
        <translation>una lista con %1 veces %2</translation>
    </message>
    <message>
        <source>the part of %1 from %2</source>
        <translation>la parte de %1 desde %2</translation>
    </message>
    <message>
        <source>any one of %1</source>
        <translation>uno cualquiera de %1</translation>
    </message>
    <message>
        <source>the sum of %1</source>
        <translation>la suma de %1</translation>
    </message>
    <message>
        <source>%1 split at %2</source>
        <translation>%1 partido por %2</translation>
    </message>
    <message>
        <source>%1 joined by %2</source>
        <translation>%1 unido con %2</translation>
    </message>
    <message>
        <source>%1 in capitals</source>
        <translation>%1 en mayúsculas</translation>
    </message>
    <message>
        <source>%1 in small letters</source>
        <translation>%1 en minúsculas</translation>
    </message>
    <message>
        <source>%1 as a number</source>
        <translation>%1 como número</translation>
    </message>
    <message>
        <source>put %1 at the end of %9</source>
        <translation>pon %1 al final de %9</translation>
    </message>
    <message>
        <source>take item %1 out of %9</source>
        <translation>saca el elemento %1 de %9</translation>
    </message>
    <message>
        <source>send %1</source>
        <translation>envía %1</translation>
    </message>
    <message>
        <source>send %1 to %9</source>
        <translation>envía %1 a %9</translation>
    </message>
    <message>
        <source>send %1 to myself</source>
        <translation>envíame %1</translation>
    </message>
    <message>
        <source>make a new %1 at %2, %3</source>
        <translation>crea %1 en %2, %3</translation>
    </message>
    <message>
        <source>remove me</source>
        <translation>quítame</translation>
    </message>
    <message>
        <source>remove %9</source>
        <translation>quita %9</translation>
    </message>
    <message>
        <source>attach me to %1</source>
        <translation>úneme a %1</translation>
    </message>
    <message>
        <source>attach %9 to %1</source>
        <translation>une %9 a %1</translation>
    </message>
    <message>
        <source>detach me</source>
        <translation>suéltame</translation>
    </message>
    <message>
        <source>detach %9</source>
        <translation>suelta %9</translation>
    </message>
    <message>
        <source>take %1 out of %9</source>
        <translation>saca %1 de %9</translation>
    </message>
    <message>
        <source>put %2 into %9 at place %1</source>
        <translation>inserta %2 en %9 en la posición %1</translation>
    </message>
    <message>
        <source>take the last out of %9</source>
        <translation>saca el último de %9</translation>
    </message>
    <message>
        <source>empty %9</source>
        <translation>vacía %9</translation>
    </message>
    <message>
        <source>reverse %9</source>
        <translation>invierte %9</translation>
    </message>
    <message>
        <source>shuffle %9</source>
        <translation>baraja %9</translation>
    </message>
    <message>
        <source>sort %9</source>
        <translation>ordena %9</translation>
    </message>
    <message>
        <source>sort %9 by %1</source>
        <translation>ordena %9 por %1</translation>
    </message>
    <message>
        <source>bring me to the front</source>
        <translation>tráeme al frente</translation>
    </message>
    <message>
        <source>bring %9 to the front</source>
        <translation>trae %9 al frente</translation>
    </message>
    <message>
        <source>send me to the back</source>
        <translation>envíame al fondo</translation>
    </message>
    <message>
        <source>send %9 to the back</source>
        <translation>envía %9 al fondo</translation>
    </message>
    <message>
        <source>put me behind %1</source>
        <translation>ponme detrás de %1</translation>
    </message>
    <message>
        <source>put %9 behind %1</source>
        <translation>pon %9 detrás de %1</translation>
    </message>
    <message>
        <source>put me in front of %1</source>
        <translation>ponme delante de %1</translation>
    </message>
    <message>
        <source>put %9 in front of %1</source>
        <translation>pon %9 delante de %1</translation>
    </message>
    <message>
        <source>show me only within %3 by %4 at %1, %2</source>
        <translation>muéstrame solo dentro de %3 por %4 en %1, %2</translation>
    </message>
    <message>
        <source>show %9 only within %3 by %4 at %1, %2</source>
        <translation>muestra %9 solo dentro de %3 por %4 en %1, %2</translation>
    </message>
    <message>
        <source>show all of me</source>
        <translation>muéstrame entero</translation>
    </message>
    <message>
        <source>show all of %9</source>
        <translation>muestra %9 entero</translation>
    </message>
    <message>
        <source>come out of %1</source>
        <translation>sal de %1</translation>
    </message>
    <message>
        <source>let %9 come out of %1</source>
        <translation>haz que %9 salga de %1</translation>
    </message>
    <message>
        <source>set my tile in column %1, row %2 to %3</source>
        <translation>pon mi baldosa de la columna %1, fila %2 a %3</translation>
    </message>
    <message>
        <source>set the tile of %9 in column %1, row %2 to %3</source>
        <translation>pon la baldosa de %9 de la columna %1, fila %2 a %3</translation>
    </message>
    <message>
        <source>build %1 at %2, %3</source>
        <translation>construye %1 en %2, %3</translation>
    </message>
    <message>
        <source>build %1 on %9 at %2, %3</source>
        <translation>construye %1 sobre %9 en %2, %3</translation>
    </message>
    <message>
        <source>dig at %1, %2</source>
        <translation>excava en %1, %2</translation>
    </message>
    <message>
        <source>dig into %9 at %1, %2</source>
        <translation>excava %9 en %1, %2</translation>
    </message>
    <message>
        <source>drop through the floor</source>
        <translation>cae a través del suelo</translation>
    </message>
    <message>
        <source>let %9 drop through the floor</source>
        <translation>haz que %9 caiga a través del suelo</translation>
    </message>
    <message>
        <source>burst %1 at %2, %3</source>
        <translation>lanza %1 en %2, %3</translation>
    </message>
    <message>
        <source>shake the screen by %1 for %2</source>
        <translation>sacude la pantalla %1 durante %2</translation>
    </message>
    <message>
        <source>freeze the game for %1</source>
        <translation>congela el juego durante %1</translation>
    </message>
    <message>
        <source>play %1</source>
        <translation>reproduce %1</translation>
    </message>
    <message>
        <source>play %1 at %9</source>
        <translation>reproduce %1 en %9</translation>
    </message>
    <message>
        <source>keep playing %1</source>
        <translation>repite %1</translation>
    </message>
    <message>
        <source>keep playing %1 at %9</source>
        <translation>repite %1 en %9</translation>
    </message>
    <message>
        <source>stop the sound %1</source>
        <translation>detén el sonido %1</translation>
    </message>
    <message>
        <source>play the music %1</source>
        <translation>pon la música %1</translation>
    </message>
    <message>
        <source>go to the scene %1</source>
        <translation>ve a la escena %1</translation>
    </message>
    <message>
        <source>open %1 on top</source>
        <translation>abre %1 encima</translation>
    </message>
    <message>
        <source>close %1</source>
        <translation>cierra %1</translation>
    </message>
    <message>
        <source>quit the game</source>
        <translation>sal del juego</translation>
    </message>
    <message>
        <source>save the game in slot %1</source>
        <translation>guarda la partida en la ranura %1</translation>
    </message>
    <message>
        <source>load the game from slot %1</source>
        <translation>carga la partida de la ranura %1</translation>
    </message>
    <message>
        <source>erase slot %1</source>
        <translation>borra la ranura %1</translation>
    </message>
    <message>
        <source>the label of slot %1</source>
        <translation>el rótulo de la ranura %1</translation>
    </message>
    <message>
        <source>the date of slot %1</source>
        <translation>la fecha de la ranura %1</translation>
    </message>
    <message>
        <source>the newest slot</source>
        <translation>la ranura más reciente</translation>
    </message>
    <message>
        <source>reset the saved data</source>
        <translation>restablece los datos guardados</translation>
    </message>
    <message>
        <source>reset the keys</source>
        <translation>restablece las teclas</translation>
    </message>
    <message>
        <source>bring back the removed players</source>
        <translation>recupera los actores quitados</translation>
    </message>
    <message>
        <source>write %1 to the log</source>
        <translation>escribe %1 en el registro</translation>
    </message>
    <message>
        <source>perform %1</source>
        <translation>representa %1</translation>
    </message>
    <message>
        <source>let %9 perform %1</source>
        <translation>haz que %9 represente %1</translation>
    </message>
    <message>
        <source>start %1</source>
        <translation>inicia %1</translation>
    </message>
    <message>
        <source>start %1 of %9</source>
        <translation>inicia %1 de %9</translation>
    </message>
    <message>
        <source>wait for %1</source>
        <translation>espera a %1</translation>
    </message>
    <message>
        <source>wait for %1 of %9</source>
        <translation>espera a %1 de %9</translation>
    </message>
    <message>
        <source>skip %1</source>
        <translation>salta %1</translation>
    </message>
    <message>
        <source>skip %1 of %9</source>
        <translation>salta %1 de %9</translation>
    </message>
    <message>
        <source>stop %1</source>
        <translation>detén %1</translation>
    </message>
    <message>
        <source>stop %1 of %9</source>
        <translation>detén %1 de %9</translation>
    </message>
    <message>
        <source>%1 is playing</source>
        <translation>%1 está en marcha</translation>
    </message>
    <message>
        <source>wait %1</source>
        <translation>espera %1</translation>
    </message>
    <message>
        <source>change %1 smoothly to %2 in %3</source>
        <translation>cambia %1 suavemente a %2 en %3</translation>
    </message>
    <message>
        <source>change %1 of %9 smoothly to %2 in %3</source>
        <translation>cambia %1 de %9 suavemente a %2 en %3</translation>
    </message>
    <message>
        <source>walk to %1, %2 at speed %3</source>
        <translation>camina a %1, %2 con velocidad %3</translation>
    </message>
    <message>
        <source>walk %9 to %1, %2 at speed %3</source>
        <translation>lleva %9 a %1, %2 con velocidad %3</translation>
    </message>
    <message>
        <source>fade the screen to darkness %1 in %2</source>
        <translation>funde la pantalla a oscuridad %1 en %2</translation>
    </message>
    <message>
        <source>say %1</source>
        <translation>di %1</translation>
    </message>
    <message>
        <source>%9 says %1</source>
        <translation>%9 dice %1</translation>
    </message>
    <message>
        <source>%1 says %2</source>
        <translation>%1 dice %2</translation>
    </message>
    <message>
        <source>offer the choice of %1</source>
        <translation>da a elegir entre %1</translation>
    </message>
    <message>
        <source>ask %1</source>
        <translation>pregunta %1</translation>
    </message>
    <message>
        <source>let a key be chosen for %1</source>
        <translation>deja elegir una tecla para %1</translation>
    </message>
    <message>
        <source>the game&apos;s ticks</source>
        <translation>los tics del juego</translation>
    </message>
    <message>
        <source>the ticks in this state</source>
        <translation>los tics en este estado</translation>
    </message>
    <message>
        <source>the value received</source>
        <translation>el valor recibido</translation>
    </message>
    <message>
        <source>this player</source>
        <translation>este actor</translation>
    </message>
    <message>
        <source>the other player</source>
        <translation>otro actor</translation>
    </message>
    <message>
        <source>the side of the hit, across</source>
        <translation>el lado del choque, horizontal</translation>
    </message>
    <message>
        <source>the side of the hit, down</source>
        <translation>el lado del choque, vertical</translation>
    </message>
    <message>
        <source>camera x</source>
        <translation>cámara x</translation>
    </message>
    <message>
        <source>camera y</source>
        <translation>cámara y</translation>
    </message>
    <message>
        <source>whom the camera follows</source>
        <translation>a quién sigue la cámara</translation>
    </message>
    <message>
        <source>camera zoom</source>
        <translation>zoom de la cámara</translation>
    </message>
    <message>
        <source>camera width</source>
        <translation>ancho de la cámara</translation>
    </message>
    <message>
        <source>camera height</source>
        <translation>alto de la cámara</translation>
    </message>
    <message>
        <source>camera smoothing</source>
        <translation>suavizado de la cámara</translation>
    </message>
    <message>
        <source>dead zone width</source>
        <translation>ancho de la zona muerta</translation>
    </message>
    <message>
        <source>dead zone height</source>
        <translation>alto de la zona muerta</translation>
    </message>
    <message>
        <source>camera look-ahead x</source>
        <translation>anticipación x de la cámara</translation>
    </message>
    <message>
        <source>camera look-ahead y</source>
        <translation>anticipación y de la cámara</translation>
    </message>
    <message>
        <source>camera rooms</source>
        <translation>salas de la cámara</translation>
    </message>
    <message>
        <source>pointer x</source>
        <translation>puntero x</translation>
    </message>
    <message>
        <source>pointer y</source>
        <translation>puntero y</translation>
    </message>
    <message>
        <source>pointer pressed</source>
        <translation>puntero pulsado</translation>
    </message>
    <message>
        <source>the current scene</source>
        <translation>la escena actual</translation>
    </message>
    <message>
        <source>scene width</source>
        <translation>ancho de la escena</translation>
    </message>
    <message>
        <source>scene height</source>
        <translation>alto de la escena</translation>
    </message>
    <message>
        <source>scene darkness</source>
        <translation>oscuridad de la escena</translation>
    </message>
    <message>
        <source>strength of shakes</source>
        <translation>fuerza de las sacudidas</translation>
    </message>
    <message>
        <source>screen width</source>
        <translation>ancho de la pantalla</translation>
    </message>
    <message>
        <source>screen height</source>
        <translation>alto de la pantalla</translation>
    </message>
    <message>
        <source>game language</source>
        <translation>idioma del juego</translation>
    </message>
    <message>
        <source>text speed</source>
        <translation>velocidad del texto</translation>
    </message>
    <message>
        <source>skipping lines</source>
        <translation>saltar líneas</translation>
    </message>
    <message>
        <source>game languages</source>
        <translation>idiomas del juego</translation>
    </message>
    <message>
        <source>game inputs</source>
        <translation>entradas del juego</translation>
    </message>
    <message>
        <source>game title</source>
        <translation>título del juego</translation>
    </message>
    <message>
        <source>full screen</source>
        <translation>pantalla completa</translation>
    </message>
    <message>
        <source>overall volume</source>
        <translation>volumen general</translation>
    </message>
    <message>
        <source>music volume</source>
        <translation>volumen de la música</translation>
    </message>
    <message>
        <source>effects volume</source>
        <translation>volumen de los efectos</translation>
    </message>
    <message>
        <source>the music&apos;s beats</source>
        <translation>los pulsos de la música</translation>
    </message>
    <message>
        <source>stop the music</source>
        <translation>detén la música</translation>
    </message>
    <message>
        <source>stop all sounds</source>
        <translation>detén todos los sonidos</translation>
    </message>
    <message>
        <source>at once</source>
        <translation>enseguida</translation>
    </message>
    <message>
        <source>when %1 is clicked</source>
        <translation>cuando se hace clic en %1</translation>
    </message>
    <message>
        <source>when I am clicked</source>
        <translation>cuando me hacen clic</translation>
    </message>
    <message>
        <source>when there is a click</source>
        <translation>cuando hay un clic</translation>
    </message>
    <message>
        <source>when %1 is pressed</source>
        <translation>cuando se pulsa %1</translation>
    </message>
    <message>
        <source>when %1 is released</source>
        <translation>cuando se suelta %1</translation>
    </message>
    <message>
        <source>when a character is typed</source>
        <translation>cuando se teclea un carácter</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>tras %1</translation>
    </message>
    <message>
        <source>every %1</source>
        <translation>cada %1</translation>
    </message>
    <message>
        <source>when %1 arrives</source>
        <translation>cuando llega %1</translation>
    </message>
    <message>
        <source>when I touch %1</source>
        <translation>cuando toco %1</translation>
    </message>
    <message>
        <source>when I stop touching %1</source>
        <translation>cuando dejo de tocar %1</translation>
    </message>
    <message>
        <source>when I am squeezed</source>
        <translation>cuando me aplastan</translation>
    </message>
    <message>
        <source>when I have gone through %1</source>
        <translation>cuando he cruzado %1</translation>
    </message>
    <message>
        <source>on each beat</source>
        <translation>en cada pulso</translation>
    </message>
    <message>
        <source>when this state is done</source>
        <translation>cuando este estado termina</translation>
    </message>
    <message>
        <source>when my animation ends</source>
        <translation>cuando termina mi animación</translation>
    </message>
    <message>
        <source>when a save has been loaded</source>
        <translation>cuando se ha cargado una partida</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>%1 plus %2</source>
        <translation>%1 más %2</translation>
    </message>
    <message>
        <source>%1 minus %2</source>
        <translation>%1 menos %2</translation>
    </message>
    <message>
        <source>%1 times %2</source>
        <translation>%1 por %2</translation>
    </message>
    <message>
        <source>%1 divided by %2</source>
        <translation>%1 entre %2</translation>
    </message>
    <message>
        <source>%1 modulo %2</source>
        <translation>%1 módulo %2</translation>
    </message>
    <message>
        <source>set %1 to %2</source>
        <translation>pon %1 a %2</translation>
    </message>
    <message>
        <source>add %2 to %1</source>
        <translation>suma %2 a %1</translation>
    </message>
    <message>
        <source>take %2 from %1</source>
        <translation>resta %2 de %1</translation>
    </message>
    <message>
        <source>multiply %1 by %2</source>
        <translation>multiplica %1 por %2</translation>
    </message>
    <message>
        <source>divide %1 by %2</source>
        <translation>divide %1 entre %2</translation>
    </message>
    <message>
        <source>keep the remainder of %1 by %2</source>
        <translation>deja el resto de %1 entre %2</translation>
    </message>
    <message>
        <source>%1 %2 %3</source>
        <extracomment>The order of a claim after &quot;if&quot;. %2 is its verb, and %1 and %3 are what usually stands before and after that.</extracomment>
        <translation>%1 %2 %3</translation>
    </message>
    <message>
        <source>a chance of %1 *comes* true</source>
        <translation>se cumple una probabilidad de %1</translation>
    </message>
    <message>
        <source>%1 *is* held down</source>
        <translation>%1 está pulsada</translation>
    </message>
    <message>
        <source>the state *is* %1</source>
        <translation>el estado es %1</translation>
    </message>
    <message>
        <source>%9 *is* in the state %1</source>
        <translation>%9 está en el estado %1</translation>
    </message>
    <message>
        <source>I *am* touching %1</source>
        <translation>estoy tocando %1</translation>
    </message>
    <message>
        <source>%9 *is* touching %1</source>
        <translation>%9 está tocando %1</translation>
    </message>
    <message>
        <source>I *can* see %1</source>
        <translation>veo a %1</translation>
    </message>
    <message>
        <source>%9 *can* see %1</source>
        <translation>%9 ve a %1</translation>
    </message>
    <message>
        <source>%1 *is* at %2, %3</source>
        <translation>hay %1 en %2, %3</translation>
    </message>
    <message>
        <source>%9 *finds* %1 at %2, %3</source>
        <translation>%9 encuentra %1 en %2, %3</translation>
    </message>
    <message>
        <source>I *would* fit at %1, %2</source>
        <translation>quepo en %1, %2</translation>
    </message>
    <message>
        <source>%9 *would* fit at %1, %2</source>
        <translation>%9 cabe en %1, %2</translation>
    </message>
    <message>
        <source>the pointer *is* on me</source>
        <translation>el puntero está sobre mí</translation>
    </message>
    <message>
        <source>the pointer *is* on %9</source>
        <translation>el puntero está sobre %9</translation>
    </message>
    <message>
        <source>I *have* the animation %1</source>
        <translation>tengo la animación %1</translation>
    </message>
    <message>
        <source>%9 *has* the animation %1</source>
        <translation>%9 tiene la animación %1</translation>
    </message>
    <message>
        <source>%1 *is* there</source>
        <translation>%1 existe</translation>
    </message>
    <message>
        <source>I *have* %1 at %2, %3</source>
        <translation>tengo %1 en %2, %3</translation>
    </message>
    <message>
        <source>%9 *has* %1 at %2, %3</source>
        <translation>%9 tiene %1 en %2, %3</translation>
    </message>
    <message>
        <source>%9 *holds* %1</source>
        <translation>%9 contiene %1</translation>
    </message>
    <message>
        <source>slot %1 *holds* a game</source>
        <translation>la ranura %1 tiene una partida</translation>
    </message>
    <message>
        <source>%9 *is* performing %1</source>
        <translation>%9 está representando %1</translation>
    </message>
    <message>
        <source>%1 *is* not held down</source>
        <translation>%1 no está pulsada</translation>
    </message>
    <message>
        <source>the state *is* not %1</source>
        <translation>el estado no es %1</translation>
    </message>
    <message>
        <source>%9 *is* not in the state %1</source>
        <translation>%9 no está en el estado %1</translation>
    </message>
    <message>
        <source>I *am* not touching %1</source>
        <translation>no estoy tocando %1</translation>
    </message>
    <message>
        <source>%9 *is* not touching %1</source>
        <translation>%9 no está tocando %1</translation>
    </message>
    <message>
        <source>I *cannot* see %1</source>
        <translation>no veo a %1</translation>
    </message>
    <message>
        <source>%9 *cannot* see %1</source>
        <translation>%9 no ve a %1</translation>
    </message>
    <message>
        <source>%1 *is* gone</source>
        <translation>%1 ya no existe</translation>
    </message>
    <message>
        <source>%9 *does* not hold %1</source>
        <translation>%9 no contiene %1</translation>
    </message>
    <message>
        <source>%1 *is* %2</source>
        <translation>%1 es %2</translation>
    </message>
    <message>
        <source>%1 *is* not %2</source>
        <translation>%1 no es %2</translation>
    </message>
    <message>
        <source>%1 *is* less than %2</source>
        <translation>%1 es menor que %2</translation>
    </message>
    <message>
        <source>%1 *is* more than %2</source>
        <translation>%1 es mayor que %2</translation>
    </message>
    <message>
        <source>%1 *is* at most %2</source>
        <translation>%1 es como mucho %2</translation>
    </message>
    <message>
        <source>%1 *is* at least %2</source>
        <translation>%1 es al menos %2</translation>
    </message>
</context>
<context>
    <name>Phrasing</name>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>an empty list</source>
        <translation>una lista vacía</translation>
    </message>
    <message>
        <source>item %2 of %1</source>
        <translation>el elemento %2 de %1</translation>
    </message>
    <message>
        <source>not (%1)</source>
        <translation>no (%1)</translation>
    </message>
    <message>
        <source>%2, and call the result %1</source>
        <translation>%2 y llama %1 al resultado</translation>
    </message>
    <message>
        <source>let %1 be %2</source>
        <translation>sea %1 igual a %2</translation>
    </message>
    <message>
        <source>give back %1</source>
        <translation>devuelve %1</translation>
    </message>
    <message>
        <source>leave the loop</source>
        <translation>sal del bucle</translation>
    </message>
    <message>
        <source>go on to the next pass</source>
        <translation>pasa a la siguiente vuelta</translation>
    </message>
    <message>
        <source>stop here</source>
        <translation>para aquí</translation>
    </message>
    <message>
        <source>do %1</source>
        <translation>haz %1</translation>
    </message>
    <message>
        <source>show me</source>
        <translation>muéstrame</translation>
    </message>
    <message>
        <source>hide me</source>
        <translation>ocúltame</translation>
    </message>
    <message>
        <source>show %1</source>
        <translation>muestra %1</translation>
    </message>
    <message>
        <source>hide %1</source>
        <translation>oculta %1</translation>
    </message>
    <message>
        <source>let the camera follow %1</source>
        <translation>haz que la cámara siga a %1</translation>
    </message>
    <message>
        <source>%1 second</source>
        <translation>%1 segundo</translation>
    </message>
    <message>
        <source>%1 seconds</source>
        <translation>%1 segundos</translation>
    </message>
    <message>
        <source>%1 tick</source>
        <translation>%1 tic</translation>
    </message>
    <message>
        <source>%1 ticks</source>
        <translation>%1 tics</translation>
    </message>
    <message>
        <source>the narrator</source>
        <translation>el narrador</translation>
    </message>
    <message>
        <source>“</source>
        <translation>«</translation>
    </message>
    <message>
        <source>”</source>
        <translation>»</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>the scene</source>
        <translation>la escena</translation>
    </message>
    <message>
        <source>the game</source>
        <translation>el juego</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 con %2</translation>
    </message>
    <message>
        <source>%2 if %1, otherwise %3</source>
        <comment>%1 is a clause</comment>
        <translation>%2 si %1, si no %3</translation>
    </message>
    <message>
        <source>I *am* on the floor</source>
        <translation>estoy en el suelo</translation>
    </message>
    <message>
        <source>%1 *is* yes</source>
        <translation>%1 es sí</translation>
    </message>
    <message>
        <source>I *am* in the air</source>
        <translation>estoy en el aire</translation>
    </message>
    <message>
        <source>%1 *is* no</source>
        <translation>%1 es no</translation>
    </message>
</context>
<context>
    <name>PictureFiles</name>
    <message>
        <source>Export Sheet</source>
        <translation>Exportar hoja</translation>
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
        <translation>Exportar animación</translation>
    </message>
    <message>
        <source>Animated GIF (*.gif)</source>
        <translation>GIF animado (*.gif)</translation>
    </message>
    <message>
        <source>PNG, frames in a row (*.png)</source>
        <translation>PNG, fotogramas en fila (*.png)</translation>
    </message>
    <message>
        <source>PCX, frames in a row (*.pcx)</source>
        <translation>PCX, fotogramas en fila (*.pcx)</translation>
    </message>
    <message>
        <source>A GIF has no translucent pixels, and at most 255 colours in a frame. Some pixels of the exported file will differ from the sprite&apos;s.</source>
        <translation>Un GIF no tiene píxeles translúcidos, ni más de 255 colores por fotograma. Algunos píxeles del archivo exportado diferirán de los del sprite.</translation>
    </message>
    <message>
        <source>Export Anyway</source>
        <translation>Exportar igualmente</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>Load Palette</source>
        <translation>Cargar paleta</translation>
    </message>
    <message>
        <source>RIFF palette (*.pal)</source>
        <translation>Paleta RIFF (*.pal)</translation>
    </message>
    <message>
        <source>GIMP palette (*.gpl)</source>
        <translation>Paleta de GIMP (*.gpl)</translation>
    </message>
    <message>
        <source>JASC palette (*.pal)</source>
        <translation>Paleta JASC (*.pal)</translation>
    </message>
    <message>
        <source>Adobe colour table (*.act)</source>
        <translation>Tabla de colores de Adobe (*.act)</translation>
    </message>
    <message>
        <source>Hex lines (*.hex)</source>
        <translation>Líneas hexadecimales (*.hex)</translation>
    </message>
    <message>
        <source>Save Palette</source>
        <translation>Guardar paleta</translation>
    </message>
    <message>
        <source>Refresh from Source</source>
        <translation>Actualizar desde el original</translation>
    </message>
    <message>
        <source>Export Sheet…</source>
        <translation>Exportar hoja…</translation>
    </message>
    <message>
        <source>Export Picture…</source>
        <translation>Exportar imagen…</translation>
    </message>
    <message>
        <source>Export Animation…</source>
        <translation>Exportar animación…</translation>
    </message>
    <message>
        <source>PNG with JSON, frames in an array (*.json)</source>
        <translation>PNG con JSON, fotogramas en array (*.json)</translation>
    </message>
    <message>
        <source>WebP (*.webp)</source>
        <translation>WebP (*.webp)</translation>
    </message>
    <message>
        <source>Aseprite, with layers (*.aseprite)</source>
        <translation>Aseprite, con capas (*.aseprite)</translation>
    </message>
    <message>
        <source>OpenRaster, with layers (*.ora)</source>
        <translation>OpenRaster, con capas (*.ora)</translation>
    </message>
    <message>
        <source>PNG with JSON, frames in a hash (*.json)</source>
        <translation>PNG con JSON, fotogramas en hash (*.json)</translation>
    </message>
    <message>
        <source>%1 is there already.</source>
        <translation>%1 ya existe.</translation>
    </message>
    <message>
        <source>Replace It</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>“%1” is no run of neighbouring frames, so it has no tag in that file.</source>
        <translation>«%1» no es una serie de fotogramas contiguos, así que no tiene etiqueta en ese archivo.</translation>
    </message>
    <message>
        <source>Animated GIF, %1 times as large (*.gif)</source>
        <translation>GIF animado, %1 veces más grande (*.gif)</translation>
    </message>
    <message>
        <source>Animated PNG (*.apng)</source>
        <translation>PNG animado (*.apng)</translation>
    </message>
    <message>
        <source>Animated WebP (*.webp)</source>
        <translation>WebP animado (*.webp)</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>Elegir una imagen</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>Adobe swatch exchange (*.ase)</source>
        <translation>Intercambio de muestras de Adobe (*.ase)</translation>
    </message>
    <message>
        <source>Photoshop swatches (*.aco)</source>
        <translation>Muestras de Photoshop (*.aco)</translation>
    </message>
    <message>
        <source>Paint.NET palette (*.txt)</source>
        <translation>Paleta de Paint.NET (*.txt)</translation>
    </message>
    <message>
        <source>Forget the Source</source>
        <translation>Olvidar el original</translation>
    </message>
</context>
<context>
    <name>Reading</name>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>y %n más</numerusform>
            <numerusform>y %n más</numerusform>
        </translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>si no</translation>
    </message>
    <message>
        <source>on every tick</source>
        <translation>en cada tic</translation>
    </message>
    <message>
        <source>at the same time</source>
        <translation>a la vez</translation>
    </message>
    <message>
        <source>ask %1 with answers</source>
        <translation>pregunta %1 con respuestas</translation>
    </message>
    <message>
        <source>for each item of %1</source>
        <translation>por cada elemento de %1</translation>
    </message>
    <message>
        <source>for each %2 of %1</source>
        <translation>por cada %2 de %1</translation>
    </message>
    <message>
        <source>repeat %1 times</source>
        <translation>repite %1 veces</translation>
    </message>
    <message>
        <source>repeat %1 times, counting in %2</source>
        <translation>repite %1 veces, contando en %2</translation>
    </message>
    <message>
        <source>go to %1</source>
        <translation>ve a %1</translation>
    </message>
    <message>
        <source>if %1</source>
        <comment>%1 is a clause</comment>
        <translation>si %1</translation>
    </message>
    <message>
        <source>for as long as %1</source>
        <comment>%1 is a clause</comment>
        <translation>mientras %1</translation>
    </message>
    <message>
        <source>as soon as %1</source>
        <comment>%1 is a clause</comment>
        <translation>en cuanto %1</translation>
    </message>
</context>
<context>
    <name>ReadyMade</name>
    <message>
        <source>Add %1</source>
        <translation>Añadir %1</translation>
    </message>
</context>
<context>
    <name>Recipes</name>
    <message>
        <source>Remove me</source>
        <translation>Quitarme</translation>
    </message>
    <message>
        <source>Takes this player out of the scene.</source>
        <translation>Saca a este actor de la escena.</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>Makes a player invisible.</source>
        <translation>Hace invisible a un actor.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Makes a player visible again.</source>
        <translation>Vuelve a hacer visible a un actor.</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Salto</translation>
    </message>
    <message>
        <source>Gives a player speed upward. Gravity brings it back.</source>
        <translation>Hace saltar a un actor. La gravedad lo devuelve.</translation>
    </message>
    <message>
        <source>Turn back</source>
        <translation>Dar media vuelta</translation>
    </message>
    <message>
        <source>Reverses a player&apos;s speed from left to right.</source>
        <translation>Invierte la velocidad horizontal de un actor.</translation>
    </message>
    <message>
        <source>Stop moving</source>
        <translation>Dejar de moverse</translation>
    </message>
    <message>
        <source>Takes away a player&apos;s speed.</source>
        <translation>Quita la velocidad a un actor.</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>Destello</translation>
    </message>
    <message>
        <source>Makes a player white, and lets that fade.</source>
        <translation>Pone blanco a un actor y deja que se desvanezca.</translation>
    </message>
    <message>
        <source>Pan the camera</source>
        <translation>Desplazar la cámara</translation>
    </message>
    <message>
        <source>Slides the camera sideways.</source>
        <translation>Desliza la cámara de lado.</translation>
    </message>
    <message>
        <source>Follow with the camera</source>
        <translation>Seguir con la cámara</translation>
    </message>
    <message>
        <source>Keeps a player in view.</source>
        <translation>Mantiene a un actor a la vista.</translation>
    </message>
    <message>
        <source>Restart the scene</source>
        <translation>Reiniciar la escena</translation>
    </message>
    <message>
        <source>Builds the current scene anew.</source>
        <translation>Vuelve a montar la escena actual.</translation>
    </message>
</context>
<context>
    <name>RehearsedTakes</name>
    <message>
        <source>Keep as Test</source>
        <translation>Guardar como prueba</translation>
    </message>
    <message>
        <source>Looking for a new way…</source>
        <translation>Buscando otro camino…</translation>
    </message>
    <message>
        <source>Mend Take</source>
        <translation>Reparar toma</translation>
    </message>
    <message>
        <source>Kept as the take “%1”</source>
        <translation>Guardado como la toma «%1»</translation>
    </message>
    <message>
        <source>Mended the take “%1”</source>
        <translation>Toma «%1» reparada</translation>
    </message>
</context>
<context>
    <name>Rename</name>
    <message>
        <source>Rename %1 to %2</source>
        <translation>Renombrar %1 a %2</translation>
    </message>
    <message>
        <source>Relink %1</source>
        <translation>Revincular %1</translation>
    </message>
</context>
<context>
    <name>ReplacedSheet</name>
    <message>
        <source>The source has another size, so frames get new numbers or are gone. These may not show what they did:</source>
        <translation>El original tiene otro tamaño, así que hay fotogramas que cambian de número o desaparecen. Puede que esto ya no muestre lo mismo:</translation>
    </message>
</context>
<context>
    <name>ResizeGesture</name>
    <message>
        <source>Resize</source>
        <translation>Redimensionar</translation>
    </message>
</context>
<context>
    <name>SavedFiles</name>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
</context>
<context>
    <name>SequenceTool</name>
    <message>
        <source>That makes no key. Close the sequence to change the layout.</source>
        <translation>Eso no crea ninguna clave. Cierra la secuencia para cambiar la disposición.</translation>
    </message>
    <message>
        <source>Record path</source>
        <translation>Grabar ruta</translation>
    </message>
    <message>
        <source>Set key</source>
        <translation>Fijar clave</translation>
    </message>
    <message>
        <source>Straighten path</source>
        <translation>Enderezar ruta</translation>
    </message>
    <message>
        <source>Hold a player and move it to record its path</source>
        <translation>Sujeta un actor y muévelo para grabar su ruta</translation>
    </message>
    <message>
        <source>Drag a part to make a key</source>
        <translation>Arrastra una pieza para crear una clave</translation>
    </message>
    <message>
        <source>Drag a player or the camera&apos;s frame to make a key</source>
        <translation>Arrastra un actor o el marco de la cámara para crear una clave</translation>
    </message>
</context>
<context>
    <name>ShapeTool</name>
    <message>
        <source>Add shape</source>
        <translation>Añadir forma</translation>
    </message>
    <message>
        <source>Drag from end to end; Shift for steps of 45°</source>
        <translation>Arrastra de extremo a extremo; Mayús para pasos de 45°</translation>
    </message>
    <message>
        <source>Drag from corner to corner; Shift for equal sides</source>
        <translation>Arrastra de esquina a esquina; Mayús para lados iguales</translation>
    </message>
</context>
<context>
    <name>SharingAdvice</name>
    <message>
        <source>&apos;%1&apos; looks like &apos;%2&apos;, but the rules for &apos;%2&apos; do not hold for it.</source>
        <translation>&apos;%1&apos; se parece a &apos;%2&apos;, pero las reglas de &apos;%2&apos; no se le aplican.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; and others look like &apos;%2&apos;, but the rules for &apos;%2&apos; do not hold for them.</source>
        <translation>&apos;%1&apos; y otros se parecen a &apos;%2&apos;, pero las reglas de &apos;%2&apos; no se les aplican.</translation>
    </message>
    <message>
        <source>Share the Rules</source>
        <translation>Compartir las reglas</translation>
    </message>
</context>
<context>
    <name>SoundRequest</name>
    <message>
        <source>New Effect…</source>
        <translation>Nuevo efecto…</translation>
    </message>
    <message>
        <source>New Tune…</source>
        <translation>Nueva melodía…</translation>
    </message>
    <message>
        <source>Sound from the Library…</source>
        <translation>Sonido de la biblioteca…</translation>
    </message>
    <message>
        <source>Import a Sound…</source>
        <translation>Importar un sonido…</translation>
    </message>
</context>
<context>
    <name>SourceRefresh</name>
    <message>
        <source>“%1” was not imported, so it has no source.</source>
        <translation>«%1» no se importó, así que no tiene original.</translation>
    </message>
    <message>
        <source>“%1” has been changed here since it was imported. Refreshing replaces those changes.</source>
        <translation>«%1» se ha modificado aquí desde que se importó. Al actualizar se reemplazan esos cambios.</translation>
    </message>
    <message>
        <source>Refresh Anyway</source>
        <translation>Actualizar igualmente</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>Refresh from source</source>
        <translation>Actualizar desde el original</translation>
    </message>
    <message>
        <source>Refreshed “%1” from %2</source>
        <translation>Se actualizó «%1» desde %2</translation>
    </message>
    <message>
        <source>Where Are %1 to %2? Select Them All</source>
        <translation>¿Dónde están los archivos de %1 a %2? Selecciónalos todos</translation>
    </message>
    <message>
        <source>Where Is %1?</source>
        <translation>¿Dónde está %1?</translation>
    </message>
    <message numerus="yes">
        <source>Select the %n files from %1 to %2.</source>
        <translation>
            <numerusform>Selecciona %n archivo, de %1 a %2.</numerusform>
            <numerusform>Selecciona los %n archivos de %1 a %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The source of “%1” has changed. Open it, and choose File &gt; Refresh from Source to take that in.</source>
        <translation>El original de «%1» ha cambiado. Ábrelo y elige Archivo &gt; Actualizar desde el original para incorporarlo.</translation>
    </message>
    <message>
        <source>Forget the source</source>
        <translation>Olvidar el original</translation>
    </message>
    <message>
        <source>“%1” no longer follows its source.</source>
        <translation>«%1» ya no sigue a su original.</translation>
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
        <translation>Arrastra aquí un sprite o un rol desde el explorador.</translation>
    </message>
    <message>
        <source>Click Add Player to pick from the library, or to paint a sprite.</source>
        <translation>Haz clic en «Añadir actor» para elegir de la biblioteca o pintar un sprite.</translation>
    </message>
</context>
<context>
    <name>StoredPicture</name>
    <message>
        <source>Changed outside</source>
        <translation>Cambiado fuera</translation>
    </message>
    <message>
        <source>Earlier layers</source>
        <translation>Capas anteriores</translation>
    </message>
</context>
<context>
    <name>StretchGesture</name>
    <message>
        <source>Stretch</source>
        <translation>Estirar</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Redimensionar</translation>
    </message>
    <message>
        <source>%1; Shift for whole frames</source>
        <translation>%1; Mayús para fotogramas enteros</translation>
    </message>
</context>
<context>
    <name>Template</name>
    <message>
        <source>An empty game</source>
        <translation>Un juego vacío</translation>
    </message>
    <message>
        <source>A short cartoon</source>
        <translation>Un corto animado</translation>
    </message>
    <message>
        <source>An endless runner</source>
        <translation>Una carrera sin fin</translation>
    </message>
    <message>
        <source>A scrolling level</source>
        <translation>Un nivel con scroll</translation>
    </message>
    <message>
        <source>A platformer to start from</source>
        <translation>Plantilla de plataformas</translation>
    </message>
    <message>
        <source>A top-down room to start from</source>
        <translation>Plantilla de sala cenital</translation>
    </message>
    <message>
        <source>A point-and-click room to start from</source>
        <translation>Plantilla de aventura gráfica</translation>
    </message>
    <message>
        <source>A cartoon to start from</source>
        <translation>Plantilla de corto animado</translation>
    </message>
    <message>
        <source>An action adventure</source>
        <translation>Una aventura de acción</translation>
    </message>
    <message>
        <source>A falling-block duel</source>
        <translation>Un duelo de bloques</translation>
    </message>
    <message>
        <source>Point and click</source>
        <translation>Una aventura gráfica</translation>
    </message>
</context>
<context>
    <name>TextTool</name>
    <message>
        <source>Add text</source>
        <translation>Añadir texto</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Click where the text should begin</source>
        <translation>Haz clic donde deba empezar el texto</translation>
    </message>
</context>
<context>
    <name>TileSelectTool</name>
    <message>
        <source>Move tiles</source>
        <translation>Mover baldosas</translation>
    </message>
    <message>
        <source>Add a tile layer, or select one in the cast</source>
        <translation>Añade una capa de baldosas o elige una en el reparto</translation>
    </message>
    <message>
        <source>Drag over tiles to select them</source>
        <translation>Arrastra sobre baldosas para seleccionarlas</translation>
    </message>
    <message>
        <source>%1 × %2 tiles. Drag to move them, or with Ctrl to copy</source>
        <translation>%1 × %2 baldosas. Arrastra para moverlas, o con Ctrl para copiar</translation>
    </message>
    <message>
        <source>Turn tiles</source>
        <translation>Girar baldosas</translation>
    </message>
    <message>
        <source>Flip tiles</source>
        <translation>Voltear baldosas</translation>
    </message>
    <message>
        <source>Duplicate tiles</source>
        <translation>Duplicar baldosas</translation>
    </message>
    <message>
        <source>Erase tiles</source>
        <translation>Borrar baldosas</translation>
    </message>
</context>
<context>
    <name>TileTool</name>
    <message>
        <source>Erase tiles</source>
        <translation>Borrar baldosas</translation>
    </message>
    <message>
        <source>Paint tiles</source>
        <translation>Pintar baldosas</translation>
    </message>
    <message>
        <source>Add a tile layer, or select one in the cast</source>
        <translation>Añade una capa de baldosas o elige una en el reparto</translation>
    </message>
    <message>
        <source>The right button picks up tiles. X, Y and Z flip and turn them</source>
        <translation>El botón derecho recoge baldosas. X, Y y Z las voltean y giran</translation>
    </message>
    <message>
        <source>No tile has %1, so the nearest stands in</source>
        <translation>Ninguna baldosa tiene %1, así que se usa la más parecida</translation>
    </message>
</context>
<context>
    <name>Topics</name>
    <message>
        <source>Variables</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Talking</source>
        <translation>Hablar</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Actores</translation>
    </message>
    <message>
        <source>Keys and pointer</source>
        <translation>Teclas y puntero</translation>
    </message>
    <message>
        <source>Camera and screen</source>
        <translation>Cámara y pantalla</translation>
    </message>
    <message>
        <source>Scenes and game</source>
        <translation>Escenas y juego</translation>
    </message>
    <message>
        <source>Time and order</source>
        <translation>Tiempo y orden</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Mensajes</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Cálculo</translation>
    </message>
    <message>
        <source>Lists and texts</source>
        <translation>Listas y textos</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Guardado</translation>
    </message>
    <message>
        <source>create make new shoot clone copy</source>
        <translation>crear nuevo disparar clonar copiar</translation>
    </message>
    <message>
        <source>delete destroy die kill collect vanish</source>
        <translation>borrar destruir morir recoger desaparecer</translation>
    </message>
    <message>
        <source>broadcast tell signal</source>
        <translation>avisar difundir comunicar</translation>
    </message>
    <message>
        <source>carry hold stick</source>
        <translation>llevar sostener pegar</translation>
    </message>
    <message>
        <source>explode sparkle dust smoke</source>
        <translation>explotar chispas polvo humo</translation>
    </message>
    <message>
        <source>quake rumble</source>
        <translation>terremoto temblor</translation>
    </message>
    <message>
        <source>pause hit stop</source>
        <translation>pausa parar</translation>
    </message>
    <message>
        <source>noise beep effect</source>
        <translation>ruido pitido efecto tocar</translation>
    </message>
    <message>
        <source>song tune melody</source>
        <translation>canción melodía</translation>
    </message>
    <message>
        <source>menu pause overlay</source>
        <translation>menú pausa superponer</translation>
    </message>
    <message>
        <source>exit end</source>
        <translation>salir fin</translation>
    </message>
    <message>
        <source>delay sleep pause timer</source>
        <translation>retraso pausa esperar</translation>
    </message>
    <message>
        <source>glide slide animate grow move ease</source>
        <translation>deslizar animar crecer mover</translation>
    </message>
    <message>
        <source>move go chase follow</source>
        <translation>mover ir perseguir seguir</translation>
    </message>
    <message>
        <source>black dark</source>
        <translation>negro oscuro</translation>
    </message>
    <message>
        <source>talk speech bubble dialogue</source>
        <translation>hablar bocadillo diálogo</translation>
    </message>
    <message>
        <source>type enter name</source>
        <translation>escribir introducir nombre</translation>
    </message>
    <message>
        <source>dice roll</source>
        <translation>dado aleatorio</translation>
    </message>
    <message>
        <source>random luck sometimes maybe</source>
        <translation>azar suerte quizá</translation>
    </message>
    <message>
        <source>key button pressed</source>
        <translation>tecla botón pulsada</translation>
    </message>
    <message>
        <source>how many left</source>
        <translation>cuántos quedan</translation>
    </message>
    <message>
        <source>near far close</source>
        <translation>cerca lejos</translation>
    </message>
    <message>
        <source>pan scroll</source>
        <translation>desplazar barrido</translation>
    </message>
    <message>
        <source>position move teleport left right</source>
        <translation>posición mover teletransportar izquierda derecha</translation>
    </message>
    <message>
        <source>position move teleport up down</source>
        <translation>posición mover teletransportar arriba abajo</translation>
    </message>
    <message>
        <source>move run velocity left right</source>
        <translation>mover correr izquierda derecha</translation>
    </message>
    <message>
        <source>move fall velocity up down</source>
        <translation>mover caer arriba abajo</translation>
    </message>
    <message>
        <source>costume picture</source>
        <translation>disfraz imagen</translation>
    </message>
    <message>
        <source>mirror face turn round</source>
        <translation>reflejar voltear</translation>
    </message>
    <message>
        <source>size grow shrink bigger smaller</source>
        <translation>tamaño crecer encoger</translation>
    </message>
    <message>
        <source>rotate turn spin</source>
        <translation>girar rotar</translation>
    </message>
    <message>
        <source>transparent ghost</source>
        <translation>transparente fantasma</translation>
    </message>
    <message>
        <source>ground standing air</source>
        <translation>suelo tierra aire</translation>
    </message>
    <message>
        <source>hits collides bumps collects</source>
        <translation>choca colisiona tocar recoger</translation>
    </message>
    <message>
        <source>parts from leaves</source>
        <translation>deja separa</translation>
    </message>
    <message>
        <source>button keyboard</source>
        <translation>botón teclado pulsar</translation>
    </message>
    <message>
        <source>mouse tap</source>
        <translation>ratón toque</translation>
    </message>
    <message>
        <source>repeat timer always tick</source>
        <translation>repetir temporizador siempre tic</translation>
    </message>
    <message>
        <source>timer delay wait start begin</source>
        <translation>temporizador retraso esperar inicio empezar</translation>
    </message>
    <message>
        <source>level room next win lose switch game over</source>
        <translation>nivel sala siguiente ganar perder cambiar game over fin</translation>
    </message>
    <message>
        <source>if score points lives coins enough all gone reaches</source>
        <translation>si score puntos vidas monedas bastantes todos alcanza</translation>
    </message>
</context>
<context>
    <name>TransformGesture</name>
    <message>
        <source>Scale</source>
        <translation>Escalar</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Scale %1; Shift for whole numbers</source>
        <translation>Escala %1; Mayús para números enteros</translation>
    </message>
    <message>
        <source>%1°; Shift for steps of 15°</source>
        <translation>%1°; Mayús para pasos de 15°</translation>
    </message>
</context>
<context>
    <name>TranslationsPage</name>
    <message>
        <source>Import translations</source>
        <translation>Importar traducciones</translation>
    </message>
    <message>
        <source>Translations taken in: %1.</source>
        <translation>Traducciones incorporadas: %1.</translation>
    </message>
    <message>
        <source>Of texts that the game does not have: %1.</source>
        <translation>De textos que el juego no tiene: %1.</translation>
    </message>
    <message>
        <source>Left out as needing work: %1.</source>
        <translation>Omitidas por estar sin terminar: %1.</translation>
    </message>
</context>
<context>
    <name>ValueCatalogue</name>
    <message>
        <source>A new variable…</source>
        <translation>Una variable nueva…</translation>
    </message>
    <message>
        <source>Write code</source>
        <translation>Escribir código</translation>
    </message>
    <message>
        <source>Any expression of the cue language.</source>
        <translation>Cualquier expresión del lenguaje de señales.</translation>
    </message>
    <message>
        <source>something of %1…</source>
        <translation>algo de %1…</translation>
    </message>
    <message>
        <source>Lists that player&apos;s variables and properties.</source>
        <translation>Muestra las variables y propiedades de ese actor.</translation>
    </message>
    <message>
        <source>Take this away</source>
        <translation>Quitar esto</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>Un número</translation>
    </message>
    <message>
        <source>A text</source>
        <translation>Un texto</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>Sí o no</translation>
    </message>
    <message>
        <source>A fixed value</source>
        <translation>Un valor fijo</translation>
    </message>
    <message>
        <source>As it is typed.</source>
        <translation>Tal como está escrito.</translation>
    </message>
</context>
<context>
    <name>ValuePicker</name>
    <message>
        <source>Search in plain words</source>
        <translation>Busca con tus palabras</translation>
    </message>
    <message>
        <source>Add variable</source>
        <translation>Añadir variable</translation>
    </message>
    <message>
        <source>score</source>
        <translation>puntos</translation>
    </message>
    <message>
        <source>counter</source>
        <translation>contador</translation>
    </message>
    <message>
        <source>Type a name for it</source>
        <translation>Escribe un nombre para ella</translation>
    </message>
</context>
<context>
    <name>Vocabulary</name>
    <message>
        <source>By default: %1</source>
        <translation>Por defecto: %1</translation>
    </message>
</context>
<context>
    <name>Waiting</name>
    <message>
        <source>Checking the game…</source>
        <translation>Comprobando el juego…</translation>
    </message>
</context>
<context>
    <name>WalkBehindTool</name>
    <message>
        <source>Outline the part of the background that players should pass behind</source>
        <translation>Contornea la parte del fondo por detrás de la cual deben pasar los actores</translation>
    </message>
    <message>
        <source>Return to the first point, or press Enter</source>
        <translation>Vuelve al primer punto o pulsa Intro</translation>
    </message>
    <message>
        <source>Add walk-behind</source>
        <translation>Añadir primer plano</translation>
    </message>
    <message>
        <source>The scene now sorts its players by y.</source>
        <translation>La escena ordena ahora sus actores por y.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>the condition holds</source>
        <translation>se cumple la condición</translation>
    </message>
    <message>
        <source>a key is pressed</source>
        <translation>se pulsa una tecla</translation>
    </message>
    <message>
        <source>a key is released</source>
        <translation>se suelta una tecla</translation>
    </message>
    <message>
        <source>after a time</source>
        <translation>pasa un tiempo</translation>
    </message>
    <message>
        <source>every so often</source>
        <translation>cada cierto tiempo</translation>
    </message>
    <message>
        <source>a message arrives</source>
        <translation>llega un mensaje</translation>
    </message>
    <message>
        <source>this state is done</source>
        <translation>termina este estado</translation>
    </message>
    <message>
        <source>the animation ends</source>
        <translation>acaba la animación</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Elemento</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Mensaje</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Actor</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Fila</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Qué</translation>
    </message>
    <message>
        <source>Easing</source>
        <translation>Curva</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Darkness</source>
        <translation>Oscuridad</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Opción</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Veces</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>While</source>
        <translation>Mientras</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>The dialogue box</source>
        <translation>El cuadro de diálogo</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>Esta máquina</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Constante</translation>
    </message>
    <message>
        <source>Slow at the start</source>
        <translation>Lento al principio</translation>
    </message>
    <message>
        <source>Slow at the end</source>
        <translation>Lento al final</translation>
    </message>
    <message>
        <source>Slow at both ends</source>
        <translation>Lento en los extremos</translation>
    </message>
    <message>
        <source>Overshoots</source>
        <translation>Se pasa</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>Rebota</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>a character is typed</source>
        <translation>se escribe un carácter</translation>
    </message>
    <message>
        <source>the tune reaches a beat</source>
        <translation>la melodía llega a un pulso</translation>
    </message>
    <message>
        <source>a save has been loaded</source>
        <translation>se ha cargado una partida</translation>
    </message>
    <message>
        <source>No particular place</source>
        <translation>Ningún lugar concreto</translation>
    </message>
    <message>
        <source>Leave the loop (break)</source>
        <translation>Salir del bucle (break)</translation>
    </message>
    <message>
        <source>Go on to the next pass (continue)</source>
        <translation>Ir a la siguiente vuelta (continue)</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Ends the loop around it at once.</source>
        <translation>Termina al instante el bucle que lo rodea.</translation>
    </message>
    <message>
        <source>Skips the rest of this pass of the loop around it.</source>
        <translation>Salta el resto de esta vuelta del bucle que lo rodea.</translation>
    </message>
    <message>
        <source>Ends this function or this list at once. A function may give a value.</source>
        <translation>Termina al instante esta función o esta lista. Una función puede devolver un valor.</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Tono</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Paneo</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>Fundido</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>Indicación</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Most characters</source>
        <translation>Máx. caracteres</translation>
    </message>
    <message>
        <source>Letters on screen</source>
        <translation>Letras en pantalla</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Campo</translation>
    </message>
    <message>
        <source>there is a click</source>
        <translation>hay un clic</translation>
    </message>
    <message>
        <source>I touch something</source>
        <translation>toco algo</translation>
    </message>
    <message>
        <source>I stop touching something</source>
        <translation>dejo de tocar algo</translation>
    </message>
    <message>
        <source>I am squeezed</source>
        <translation>me aplastan</translation>
    </message>
    <message>
        <source>I have passed a portal</source>
        <translation>he cruzado un portal</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Proporción</translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation>Grados</translation>
    </message>
    <message>
        <source>Exponent</source>
        <translation>Exponente</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>One way</source>
        <translation>Un lado</translation>
    </message>
    <message>
        <source>Other way</source>
        <translation>Otro lado</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Separador</translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation>Si no</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Ranura</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Rótulo</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>Píxeles</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>Secuencia</translation>
    </message>
    <message>
        <source>Turned</source>
        <translation>Girada</translation>
    </message>
</context>
<context>
    <name>engine</name>
    <message>
        <source>there is no game or subcommand &apos;%1&apos;; see &apos;footlight --help&apos;</source>
        <translation>no hay ningún juego ni subcomando &apos;%1&apos;; consulta &apos;footlight --help&apos;</translation>
    </message>
    <message>
        <source>the folder cannot be made: %1</source>
        <translation>no se puede crear la carpeta: %1</translation>
    </message>
    <message>
        <source>is not in the game</source>
        <translation>no está en el juego</translation>
    </message>
    <message>
        <source>is neither a game&apos;s folder nor its game.json</source>
        <translation>no es la carpeta de un juego ni su game.json</translation>
    </message>
    <message>
        <source>holds no game</source>
        <translation>no contiene ningún juego</translation>
    </message>
    <message>
        <source>would have no pixels</source>
        <translation>no tendría píxeles</translation>
    </message>
    <message>
        <source>has the same name as &apos;%1&apos;</source>
        <translation>tiene el mismo nombre que &apos;%1&apos;</translation>
    </message>
    <message>
        <source>is not a name that a game&apos;s file can have</source>
        <translation>no es un nombre válido para un archivo del juego</translation>
    </message>
    <message>
        <source>cannot be read, so it is left alone</source>
        <translation>no se puede leer, así que se deja como está</translation>
    </message>
    <message>
        <source>is not valid JSON, so it can only be edited as text</source>
        <translation>no es JSON válido, así que solo se puede editar como texto</translation>
    </message>
    <message>
        <source>has no place for that value</source>
        <translation>no tiene sitio para ese valor</translation>
    </message>
    <message>
        <source>has no place for that text</source>
        <translation>no tiene sitio para ese texto</translation>
    </message>
    <message>
        <source>is already in the game</source>
        <translation>ya está en el juego</translation>
    </message>
    <message>
        <source>was changed by something else meanwhile</source>
        <translation>ha cambiado entretanto por otra causa</translation>
    </message>
    <message>
        <source>a name cannot be empty</source>
        <translation>un nombre no puede estar vacío</translation>
    </message>
    <message>
        <source>a file&apos;s name cannot hold any of %1</source>
        <translation>un nombre de archivo no puede contener ninguno de estos caracteres: %1</translation>
    </message>
    <message>
        <source>a file&apos;s name cannot begin or end with a space or a dot</source>
        <translation>un nombre de archivo no puede empezar ni acabar con un espacio o un punto</translation>
    </message>
    <message>
        <source>that name is too long for a file</source>
        <translation>ese nombre es demasiado largo para un archivo</translation>
    </message>
    <message>
        <source>Windows cannot have a file named &apos;%1&apos;</source>
        <translation>Windows no admite un archivo llamado &apos;%1&apos;</translation>
    </message>
    <message>
        <source>there is already a &apos;%1&apos;</source>
        <translation>ya existe &apos;%1&apos;</translation>
    </message>
    <message>
        <source>is damaged</source>
        <translation>está dañado</translation>
    </message>
    <message>
        <source>cues use this name, so it must be a word of letters, digits and underscores</source>
        <translation>las señales usan este nombre, así que debe ser una palabra de letras, cifras y guiones bajos</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be used here</source>
        <translation>&apos;%1&apos; no se puede usar aquí</translation>
    </message>
    <message>
        <source>&apos;%1&apos; already means something else</source>
        <translation>&apos;%1&apos; ya significa otra cosa</translation>
    </message>
    <message>
        <source>may use &apos;%1&apos; but is not valid JSON; mend it first</source>
        <translation>quizá use &apos;%1&apos;, pero no es JSON válido; corrígelo primero</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no longer there</source>
        <translation>&apos;%1&apos; ya no existe</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be renamed</source>
        <translation>&apos;%1&apos; no se puede renombrar</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>no se puede escribir: %1</translation>
    </message>
    <message>
        <source>is no longer there</source>
        <translation>ya no existe</translation>
    </message>
    <message>
        <source>is being saved by another editor</source>
        <translation>lo está guardando otro editor</translation>
    </message>
    <message>
        <source>is read-only</source>
        <translation>es de solo lectura</translation>
    </message>
    <message>
        <source>cannot be written: the disk may be full</source>
        <translation>no se puede escribir: puede que el disco esté lleno</translation>
    </message>
    <message>
        <source>lies outside the game&apos;s folder</source>
        <translation>está fuera de la carpeta del juego</translation>
    </message>
    <message>
        <source>already holds &apos;%1&apos;; choose a new or empty folder</source>
        <translation>ya contiene &apos;%1&apos;; elige una carpeta nueva o vacía</translation>
    </message>
    <message>
        <source>the game has no folder yet</source>
        <translation>el juego aún no tiene carpeta</translation>
    </message>
    <message>
        <source>was changed by another program too; choose which version to keep</source>
        <translation>también lo ha cambiado otro programa; elige qué versión conservar</translation>
    </message>
    <message>
        <source>no longer holds the game; use Save As</source>
        <translation>ya no contiene el juego; usa «Guardar como»</translation>
    </message>
    <message>
        <source>holds no templates; Footlight is not wholly installed</source>
        <translation>no contiene plantillas; Footlight no está instalado del todo</translation>
    </message>
    <message>
        <source>unknown template &apos;%1&apos;</source>
        <translation>plantilla desconocida &apos;%1&apos;</translation>
    </message>
    <message>
        <source>has no behaviour &apos;%1&apos;</source>
        <translation>no tiene la conducta &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the ready-made player is damaged; install Footlight again, or run &apos;./dev runtimes&apos;</source>
        <translation>el reproductor precompilado está dañado; reinstala Footlight o ejecuta &apos;./dev runtimes&apos;</translation>
    </message>
    <message>
        <source>there is no take &apos;%1&apos;, and the game has none of its own</source>
        <translation>no existe la toma &apos;%1&apos;, y el juego no tiene ninguna propia</translation>
    </message>
    <message>
        <source>there is no take &apos;%1&apos;; the game has these: %2</source>
        <translation>no existe la toma &apos;%1&apos;; el juego tiene estas: %2</translation>
    </message>
    <message>
        <source>would be one of the game&apos;s own files; export to another place</source>
        <translation>sería uno de los archivos del propio juego; exporta a otro lugar</translation>
    </message>
    <message>
        <source>the export was cancelled</source>
        <translation>se canceló la exportación</translation>
    </message>
    <message>
        <source>there is no place to export to</source>
        <translation>no hay ningún lugar al que exportar</translation>
    </message>
    <message>
        <source>there is no target &apos;%1&apos;</source>
        <translation>no existe el destino &apos;%1&apos;</translation>
    </message>
    <message>
        <source>exported %1 (%2 bytes)</source>
        <translation>se exportó %1 (%2 bytes)</translation>
    </message>
    <message>
        <source>a GIF is at most %1 pixels wide and high</source>
        <translation>un GIF mide como máximo %1 píxeles de ancho y de alto</translation>
    </message>
    <message>
        <source>there are no pictures to make a GIF of</source>
        <translation>no hay imágenes con las que hacer un GIF</translation>
    </message>
    <message>
        <source>the GIF would be larger than the limit of %1 MiB</source>
        <translation>el GIF superaría el límite de %1 MiB</translation>
    </message>
    <message>
        <source>the GIF cannot be made: %1</source>
        <translation>no se puede crear el GIF: %1</translation>
    </message>
    <message>
        <source>is in the way, and is not a file that an export can replace</source>
        <translation>está en medio, y no es un archivo que una exportación pueda reemplazar</translation>
    </message>
    <message>
        <source>the ready-made player is from another version of Footlight, and may play the game differently; run &apos;./dev runtimes&apos; and export again</source>
        <translation>el reproductor precompilado es de otra versión de Footlight y puede ejecutar el juego de otra forma; ejecuta &apos;./dev runtimes&apos; y exporta de nuevo</translation>
    </message>
    <message>
        <source>the ready-made player for %1 is missing; run &apos;./dev runtimes&apos; in Footlight&apos;s source folder to build it</source>
        <translation>falta el reproductor precompilado para %1; ejecuta &apos;./dev runtimes&apos; en la carpeta del código de Footlight para compilarlo</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Página web</translation>
    </message>
    <message>
        <source>One HTML file that plays from a double-click or on a site such as itch.io, also on phones.</source>
        <translation>Un archivo HTML que se juega con doble clic o en sitios como itch.io, también en móviles.</translation>
    </message>
    <message>
        <source>Windows</source>
        <translation>Windows</translation>
    </message>
    <message>
        <source>A folder with a program for 64-bit Windows. There is nothing to install.</source>
        <translation>Una carpeta con un programa para Windows de 64 bits. No hay que instalar nada.</translation>
    </message>
    <message>
        <source>Linux</source>
        <translation>Linux</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>Paquete</translation>
    </message>
    <message>
        <source>The game alone in one small file, for anyone who has Footlight.</source>
        <translation>Solo el juego, en un archivo pequeño, para quien tenga Footlight.</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>GIF animado</translation>
    </message>
    <message>
        <source>no whole frame fits into the picture, which is %1 by %2</source>
        <translation>no cabe ningún fotograma entero en la imagen, que mide %1 por %2</translation>
    </message>
    <message>
        <source>a font cannot be converted</source>
        <translation>una fuente no se puede convertir</translation>
    </message>
    <message>
        <source>a file cannot be converted onto itself</source>
        <translation>un archivo no se puede convertir sobre sí mismo</translation>
    </message>
    <message>
        <source>%1 frames of %2x%3 are too many; the limit is %4 frames and %5 pixels in all</source>
        <translation>%1 fotogramas de %2x%3 son demasiados; el límite es de %4 fotogramas y %5 píxeles en total</translation>
    </message>
    <message>
        <source>a tilemap layer uses a tileset that is not in the file</source>
        <translation>una capa de baldosas usa un tileset que no está en el archivo</translation>
    </message>
    <message>
        <source>the layers hold more than %1 pixels in all; merge some of them</source>
        <translation>las capas suman más de %1 píxeles; combina algunas</translation>
    </message>
    <message>
        <source>the Aseprite file is cut short</source>
        <translation>el archivo de Aseprite está incompleto</translation>
    </message>
    <message>
        <source>the Aseprite file is damaged: %1</source>
        <translation>el archivo de Aseprite está dañado: %1</translation>
    </message>
    <message>
        <source>the file uses a feature of a newer Aseprite; export it from there as PNG or GIF</source>
        <translation>el archivo usa una función de un Aseprite más reciente; expórtalo desde allí como PNG o GIF</translation>
    </message>
    <message>
        <source>it has %1 bits to a pixel</source>
        <translation>tiene %1 bits por píxel</translation>
    </message>
    <message>
        <source>it has no frames</source>
        <translation>no tiene fotogramas</translation>
    </message>
    <message>
        <source>frame %1 does not start as a frame should</source>
        <translation>el fotograma %1 no empieza como debería</translation>
    </message>
    <message>
        <source>a part of frame %1 is cut short</source>
        <translation>una parte del fotograma %1 está incompleta</translation>
    </message>
    <message>
        <source>its palette has an impossible size</source>
        <translation>su paleta tiene un tamaño imposible</translation>
    </message>
    <message>
        <source>a layer lies in no group</source>
        <translation>una capa no está en ningún grupo</translation>
    </message>
    <message>
        <source>there are too many layers, or groups more than %1 deep</source>
        <translation>hay demasiadas capas, o grupos con más de %1 niveles</translation>
    </message>
    <message>
        <source>a cel lies on no layer</source>
        <translation>un cel no está en ninguna capa</translation>
    </message>
    <message>
        <source>a cel is linked to a later frame</source>
        <translation>un cel está vinculado a un fotograma posterior</translation>
    </message>
    <message>
        <source>its tiles have no size</source>
        <translation>sus baldosas no tienen tamaño</translation>
    </message>
    <message>
        <source>the tags have more than %1 steps in all</source>
        <translation>las etiquetas suman más de %1 pasos</translation>
    </message>
    <message>
        <source>the layers unpack to more than the limit of %1 MiB</source>
        <translation>las capas descomprimidas superan el límite de %1 MiB</translation>
    </message>
    <message>
        <source>the GIF holds no picture</source>
        <translation>el GIF no contiene ninguna imagen</translation>
    </message>
    <message>
        <source>the GIF is cut short</source>
        <translation>el GIF está incompleto</translation>
    </message>
    <message>
        <source>the GIF is damaged near byte %1</source>
        <translation>el GIF está dañado cerca del byte %1</translation>
    </message>
    <message>
        <source>a GIF holds at most 256 colours; use PNG, or reduce the colours first</source>
        <translation>un GIF admite como máximo 256 colores; usa PNG o reduce antes los colores</translation>
    </message>
    <message>
        <source>a GIF has one clear colour and no translucent ones; use PNG</source>
        <translation>un GIF tiene un color transparente y ninguno translúcido; usa PNG</translation>
    </message>
    <message>
        <source>a palette file has at most %1 colours</source>
        <translation>un archivo de paleta tiene como máximo %1 colores</translation>
    </message>
    <message>
        <source>expected red, green and blue, each from 0 to 255</source>
        <translation>se esperaban rojo, verde y azul, cada uno de 0 a 255</translation>
    </message>
    <message>
        <source>expected the number of colours</source>
        <translation>se esperaba el número de colores</translation>
    </message>
    <message>
        <source>the palette is cut short: it has %1 of %2 colours</source>
        <translation>la paleta está incompleta: tiene %1 de %2 colores</translation>
    </message>
    <message>
        <source>expected a colour as rrggbb</source>
        <translation>se esperaba un color con la forma rrggbb</translation>
    </message>
    <message>
        <source>the palette is cut short</source>
        <translation>la paleta está incompleta</translation>
    </message>
    <message>
        <source>this is not a GIMP, JASC, RIFF or Adobe palette</source>
        <translation>esto no es una paleta de GIMP, JASC, RIFF ni Adobe</translation>
    </message>
    <message>
        <source>this kind of palette file cannot hold the colours&apos; transparency; use .gpl</source>
        <translation>este tipo de archivo de paleta no admite la transparencia de los colores; usa .gpl</translation>
    </message>
    <message>
        <source>an .act file holds at most 256 colours, and there are %1</source>
        <translation>un archivo .act admite como máximo 256 colores, y hay %1</translation>
    </message>
    <message>
        <source>the palette has no colours</source>
        <translation>la paleta no tiene colores</translation>
    </message>
    <message>
        <source>a picture&apos;s palette holds 256 colours, and there are %1</source>
        <translation>la paleta de una imagen admite 256 colores, y hay %1</translation>
    </message>
    <message>
        <source>the picture has no palette, and more than 256 colours</source>
        <translation>la imagen no tiene paleta y tiene más de 256 colores</translation>
    </message>
    <message>
        <source>the %1 is damaged, or of a kind that cannot be read</source>
        <translation>el %1 está dañado o es de un tipo que no se puede leer</translation>
    </message>
    <message>
        <source>the %1 is cut short</source>
        <translation>el %1 está incompleto</translation>
    </message>
    <message>
        <source>a BMP cannot hold transparency; use PNG</source>
        <translation>un BMP no admite transparencia; usa PNG</translation>
    </message>
    <message>
        <source>the BMP cannot be made</source>
        <translation>no se puede crear el BMP</translation>
    </message>
    <message>
        <source>the sound is damaged or cut short</source>
        <translation>el sonido está dañado o incompleto</translation>
    </message>
    <message>
        <source>the sound has no samples</source>
        <translation>el sonido no tiene muestras</translation>
    </message>
    <message>
        <source>the sound cannot be written in this format: %1</source>
        <translation>el sonido no se puede escribir en este formato: %1</translation>
    </message>
    <message>
        <source>a sound can be written as .wav, .voc, .ogg, .flac, .aiff or .mp3</source>
        <translation>un sonido se puede escribir como .wav, .voc, .ogg, .flac, .aiff o .mp3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is in full colour and has no palette to replace</source>
        <translation>&apos;%1&apos; es a todo color y no tiene paleta que reemplazar</translation>
    </message>
    <message>
        <source>a background is one picture, and there are %1</source>
        <translation>un fondo es una sola imagen, y hay %1</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>el archivo está vacío</translation>
    </message>
    <message>
        <source>only palettes and pictures have colours</source>
        <translation>solo las paletas y las imágenes tienen colores</translation>
    </message>
    <message>
        <source>this is not a picture</source>
        <translation>esto no es una imagen</translation>
    </message>
    <message>
        <source>more than %1 MiB cannot be imported at once</source>
        <translation>no se pueden importar más de %1 MiB a la vez</translation>
    </message>
    <message>
        <source>the picture was changed by something else meanwhile</source>
        <translation>la imagen ha cambiado entretanto por otra causa</translation>
    </message>
    <message>
        <source>a palette holds 256 colours; remove some first</source>
        <translation>una paleta admite 256 colores; quita antes algunos</translation>
    </message>
    <message>
        <source>frames of %1x%2 do not fill an image of %3x%4</source>
        <translation>los fotogramas de %1x%2 no llenan una imagen de %3x%4</translation>
    </message>
    <message>
        <source>a sprite needs at least one frame</source>
        <translation>un sprite necesita al menos un fotograma</translation>
    </message>
    <message>
        <source>the animation &apos;%1&apos; needs more than %2 frames</source>
        <translation>la animación &apos;%1&apos; necesita más de %2 fotogramas</translation>
    </message>
    <message>
        <source>that would break up the cycle of colours %1 to %2</source>
        <translation>eso rompería el ciclo de los colores %1 a %2</translation>
    </message>
    <message>
        <source>the picture uses those colours; replace them first</source>
        <translation>la imagen usa esos colores; reemplázalos primero</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Sólido</translation>
    </message>
    <message>
        <source>Dense</source>
        <translation>Denso</translation>
    </message>
    <message>
        <source>Three quarters</source>
        <translation>Tres cuartos</translation>
    </message>
    <message>
        <source>Half</source>
        <translation>Mitad</translation>
    </message>
    <message>
        <source>Quarter</source>
        <translation>Un cuarto</translation>
    </message>
    <message>
        <source>Sparse</source>
        <translation>Disperso</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>Diagonales</translation>
    </message>
    <message>
        <source>Shift adds, Alt takes away. Drag the selection or its handles; Ctrl drags a copy.</source>
        <translation>Mayús añade, Alt quita. Arrastra la selección o sus tiradores; Ctrl arrastra una copia.</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Lápiz</translation>
    </message>
    <message>
        <source>Shift joins to the last point. Alt picks a colour.</source>
        <translation>Mayús une con el último punto. Alt toma un color.</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Goma</translation>
    </message>
    <message>
        <source>Shift joins to the last point.</source>
        <translation>Mayús une con el último punto.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Shift keeps to even slopes.</source>
        <translation>Mayús mantiene pendientes regulares.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectángulo</translation>
    </message>
    <message>
        <source>Shift makes a square. Ctrl draws from the centre.</source>
        <translation>Mayús hace un cuadrado. Ctrl dibuja desde el centro.</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Elipse</translation>
    </message>
    <message>
        <source>Shift makes a circle. Ctrl draws from the centre.</source>
        <translation>Mayús hace un círculo. Ctrl dibuja desde el centro.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Rellenar</translation>
    </message>
    <message>
        <source>Click an area to fill it.</source>
        <translation>Haz clic en un área para rellenarla.</translation>
    </message>
    <message>
        <source>Replace Colour</source>
        <translation>Reemplazar color</translation>
    </message>
    <message>
        <source>Click a colour to replace it wherever it is.</source>
        <translation>Haz clic en un color para reemplazarlo donde esté.</translation>
    </message>
    <message>
        <source>Picker</source>
        <translation>Cuentagotas</translation>
    </message>
    <message>
        <source>Each button picks its own colour.</source>
        <translation>Cada botón toma su propio color.</translation>
    </message>
    <message>
        <source>Select Rectangle</source>
        <translation>Selección rectangular</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>Lazo</translation>
    </message>
    <message>
        <source>Wand</source>
        <translation>Varita</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>Click the point that stands at a player&apos;s x and y.</source>
        <translation>Haz clic en el punto que se sitúa en la x y la y del actor.</translation>
    </message>
    <message>
        <source>Collision Box</source>
        <translation>Caja de colisión</translation>
    </message>
    <message>
        <source>Drag a new box, or the handles of this one.</source>
        <translation>Arrastra para crear una caja, o mueve los tiradores de esta.</translation>
    </message>
    <message>
        <source>Paused because %1</source>
        <translation>En pausa porque %1</translation>
    </message>
    <message>
        <source>Paused at a cue</source>
        <translation>En pausa en una señal</translation>
    </message>
    <message>
        <source>Paused on entering &apos;%1&apos;</source>
        <translation>En pausa al entrar en &apos;%1&apos;</translation>
    </message>
    <message>
        <source>a condition must be true or false, as in hero.y &gt; 200</source>
        <translation>una condición debe ser verdadera o falsa, como hero.y &gt; 200</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not of a kind that can stand here; import it instead</source>
        <translation>&apos;%1&apos; no es de un tipo que pueda ir aquí; impórtalo en su lugar</translation>
    </message>
    <message>
        <source>this scene has no background to cut from</source>
        <translation>esta escena no tiene fondo del que recortar</translation>
    </message>
    <message>
        <source>the outline holds none of the background</source>
        <translation>el contorno no abarca nada del fondo</translation>
    </message>
    <message>
        <source>the sound has %1 samples a second, which is not from %2 to %3</source>
        <translation>el sonido tiene %1 muestras por segundo; se admiten de %2 a %3</translation>
    </message>
    <message>
        <source>the sound has %1 channels, which is not from 1 to %2</source>
        <translation>el sonido tiene %1 canales; se admiten de 1 a %2</translation>
    </message>
    <message>
        <source>the sound is too long; the limit is %1 samples</source>
        <translation>el sonido es demasiado largo; el límite es de %1 muestras</translation>
    </message>
    <message>
        <source>the Ogg file is cut short, or holds no sound</source>
        <translation>el archivo Ogg está incompleto o no contiene sonido</translation>
    </message>
    <message>
        <source>this is not a VOC, WAV or Ogg Vorbis sound</source>
        <translation>esto no es un sonido VOC, WAV ni Ogg Vorbis</translation>
    </message>
    <message>
        <source>the VOC file holds no sound</source>
        <translation>el archivo VOC no contiene sonido</translation>
    </message>
    <message>
        <source>the block is damaged</source>
        <translation>el bloque está dañado</translation>
    </message>
    <message>
        <source>codec %1 is unknown</source>
        <translation>el códec %1 es desconocido</translation>
    </message>
    <message>
        <source>the VOC block at byte %1 cannot be read</source>
        <translation>no se puede leer el bloque VOC del byte %1</translation>
    </message>
    <message>
        <source>the VOC file is cut short at byte %1</source>
        <translation>el archivo VOC se corta en el byte %1</translation>
    </message>
    <message>
        <source>the WAV file&apos;s format is damaged</source>
        <translation>el formato del archivo WAV está dañado</translation>
    </message>
    <message>
        <source>the WAV file is compressed (format %1, %2 bits); import it to convert it</source>
        <translation>el archivo WAV está comprimido (formato %1, %2 bits); impórtalo para convertirlo</translation>
    </message>
    <message>
        <source>the WAV file is cut short at byte %1</source>
        <translation>el archivo WAV se corta en el byte %1</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>no se puede leer: %1</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 MiB</source>
        <translation>supera el límite de %1 MiB</translation>
    </message>
    <message>
        <source>%1; did you mean &apos;%2&apos;?</source>
        <translation>%1; ¿querías decir &apos;%2&apos;?</translation>
    </message>
    <message>
        <source>A number without its sign.</source>
        <translation>Un número sin su signo.</translation>
    </message>
    <message>
        <source>The smallest of two or more numbers.</source>
        <translation>El menor de dos o más números.</translation>
    </message>
    <message>
        <source>The largest of two or more numbers.</source>
        <translation>El mayor de dos o más números.</translation>
    </message>
    <message>
        <source>A number, kept from low to high.</source>
        <translation>Un número, limitado entre low y high.</translation>
    </message>
    <message>
        <source>Rounds down.</source>
        <translation>Redondea hacia abajo.</translation>
    </message>
    <message>
        <source>Rounds up.</source>
        <translation>Redondea hacia arriba.</translation>
    </message>
    <message>
        <source>Rounds to the nearest whole number; halves go away from zero.</source>
        <translation>Redondea al entero más cercano; las mitades se alejan del cero.</translation>
    </message>
    <message>
        <source>-1, 0 or 1, as the number is negative, zero or positive.</source>
        <translation>-1, 0 o 1, según el número sea negativo, cero o positivo.</translation>
    </message>
    <message>
        <source>The square root.</source>
        <translation>La raíz cuadrada.</translation>
    </message>
    <message>
        <source>The sine of an angle in degrees.</source>
        <translation>El seno de un ángulo en grados.</translation>
    </message>
    <message>
        <source>The cosine of an angle in degrees.</source>
        <translation>El coseno de un ángulo en grados.</translation>
    </message>
    <message>
        <source>The angle of a direction, in degrees clockwise from the right.</source>
        <translation>El ángulo de una dirección, en grados en sentido horario desde la derecha.</translation>
    </message>
    <message>
        <source>A whole number from low to high, both included.</source>
        <translation>Un número entero entre low y high, ambos incluidos.</translation>
    </message>
    <message>
        <source>True for this share of the time, from 0 to 1.</source>
        <translation>Verdadero con esta probabilidad, de 0 a 1.</translation>
    </message>
    <message>
        <source>Whether an input or key is down.</source>
        <translation>Si una entrada o tecla está pulsada.</translation>
    </message>
    <message>
        <source>Whether a state is active.</source>
        <translation>Si un estado está activo.</translation>
    </message>
    <message>
        <source>How many of the scene&apos;s players have this name, role or tag.</source>
        <translation>Cuántos actores de la escena tienen este nombre, rol o etiqueta.</translation>
    </message>
    <message>
        <source>Pixels from its origin to another player&apos;s.</source>
        <translation>Píxeles desde su origen hasta el de otro actor.</translation>
    </message>
    <message>
        <source>Whether a player is there: not null, and not removed.</source>
        <translation>Si un actor existe: no es null ni se ha quitado.</translation>
    </message>
    <message>
        <source>The frame number of its tile at a point of the scene, or -1.</source>
        <translation>El número de fotograma de su baldosa en un punto de la escena, o -1.</translation>
    </message>
    <message>
        <source>The number of items in a list, or of characters in a text.</source>
        <translation>El número de elementos de una lista o de caracteres de un texto.</translation>
    </message>
    <message>
        <source>Lets the [tags] in a text take effect when it is shown.</source>
        <translation>Hace que las [etiquetas] de un texto surtan efecto al mostrarlo.</translation>
    </message>
    <message>
        <source>A text in the current language, or as it is if it has no translation.</source>
        <translation>Un texto en el idioma actual, o tal cual si no tiene traducción.</translation>
    </message>
    <message>
        <source>Adds an item to the end of a list.</source>
        <translation>Añade un elemento al final de una lista.</translation>
    </message>
    <message>
        <source>Takes an item out of a list. The first has index 0.</source>
        <translation>Quita un elemento de una lista. El primero tiene el índice 0.</translation>
    </message>
    <message>
        <source>Sends a message to every machine, or to one player&apos;s. It arrives after this phase of the tick.</source>
        <translation>Envía un mensaje a todas las máquinas o a las de un actor. Llega tras esta fase del tic.</translation>
    </message>
    <message>
        <source>Sends a message to this machine alone, before anything else happens.</source>
        <translation>Envía un mensaje solo a esta máquina, antes de que pase nada más.</translation>
    </message>
    <message>
        <source>Adds a player of a role in front of the others, and gives it.</source>
        <translation>Añade un actor de un rol delante de los demás y lo devuelve.</translation>
    </message>
    <message>
        <source>Takes a player out of the scene.</source>
        <translation>Quita un actor de la escena.</translation>
    </message>
    <message>
        <source>Draws it in front of the rest of its layer.</source>
        <translation>Lo dibuja delante del resto de su capa.</translation>
    </message>
    <message>
        <source>Draws it behind the rest of its layer.</source>
        <translation>Lo dibuja detrás del resto de su capa.</translation>
    </message>
    <message>
        <source>Draws it directly behind another player, in that player&apos;s layer.</source>
        <translation>Lo dibuja justo detrás de otro actor, en la capa de este.</translation>
    </message>
    <message>
        <source>Draws it directly in front of another player, in that player&apos;s layer.</source>
        <translation>Lo dibuja justo delante de otro actor, en la capa de este.</translation>
    </message>
    <message>
        <source>Draws only what of it lies within a rectangle of the scene.</source>
        <translation>Dibuja solo la parte que queda dentro de un rectángulo de la escena.</translation>
    </message>
    <message>
        <source>Draws all of it again.</source>
        <translation>Vuelve a dibujarlo entero.</translation>
    </message>
    <message>
        <source>Puts it just beyond a portal, hidden, to walk in.</source>
        <translation>Lo pone oculto justo detrás de un portal, para que entre andando.</translation>
    </message>
    <message>
        <source>Shows a scene over the current one. With pause, those beneath stand still.</source>
        <translation>Muestra una escena sobre la actual. Con pause, las de debajo se detienen.</translation>
    </message>
    <message>
        <source>Ends a scene that is open over the current one.</source>
        <translation>Termina una escena abierta sobre la actual.</translation>
    </message>
    <message>
        <source>Ends the game after this tick.</source>
        <translation>Termina el juego tras este tic.</translation>
    </message>
    <message>
        <source>Gives every saved variable its first value again.</source>
        <translation>Devuelve cada variable guardada a su valor inicial.</translation>
    </message>
    <message>
        <source>Writes a value to the log.</source>
        <translation>Escribe un valor en el registro.</translation>
    </message>
    <message>
        <source>Waits for a number of ticks.</source>
        <translation>Espera un número de tics.</translation>
    </message>
    <message>
        <source>Changes a property or variable smoothly. It may also be &apos;game.NAME&apos;, &apos;scene.NAME&apos; or &apos;camera.x&apos;.</source>
        <translation>Cambia suavemente una propiedad o variable. También puede ser &apos;game.NAME&apos;, &apos;scene.NAME&apos; o &apos;camera.x&apos;.</translation>
    </message>
    <message>
        <source>Walks to a point. A blocked player goes round walls, to the nearest point that it can reach.</source>
        <translation>Camina hasta un punto. Un actor bloqueable rodea los muros, hasta el punto más cercano que pueda alcanzar.</translation>
    </message>
    <message>
        <source>Darkens the screen, from 0, clear, to 1, black. It lasts across scenes.</source>
        <translation>Oscurece la pantalla, de 0 (nada) a 1 (negro). Se mantiene entre escenas.</translation>
    </message>
    <message>
        <source>The ticks since the game began.</source>
        <translation>Los tics desde que empezó el juego.</translation>
    </message>
    <message>
        <source>The player that owns this code.</source>
        <translation>El actor al que pertenece este código.</translation>
    </message>
    <message>
        <source>The player that was met, or that sent the message; otherwise null.</source>
        <translation>El actor con el que se topó o que envió el mensaje; si no, null.</translation>
    </message>
    <message>
        <source>In a hit: -1 or 1, pointing away from what stopped the player at its side; otherwise 0.</source>
        <translation>En un choque: -1 o 1, en sentido opuesto a lo que detuvo al actor por un lado; si no, 0.</translation>
    </message>
    <message>
        <source>In a hit: -1 for a floor, 1 for a ceiling; otherwise 0.</source>
        <translation>En un choque: -1 para un suelo, 1 para un techo; si no, 0.</translation>
    </message>
    <message>
        <source>The scene&apos;s x at the left of the screen.</source>
        <translation>La x de la escena en el borde izquierdo de la pantalla.</translation>
    </message>
    <message>
        <source>The scene&apos;s y at the top of the screen.</source>
        <translation>La y de la escena en el borde superior de la pantalla.</translation>
    </message>
    <message>
        <source>The player that is centred, within the scene&apos;s size, at the end of each tick; or null.</source>
        <translation>El actor que se centra al final de cada tic, dentro del tamaño de la escena; o null.</translation>
    </message>
    <message>
        <source>The pointer&apos;s x in the scene.</source>
        <translation>La x del puntero en la escena.</translation>
    </message>
    <message>
        <source>The pointer&apos;s y in the scene.</source>
        <translation>La y del puntero en la escena.</translation>
    </message>
    <message>
        <source>Whether the pointer&apos;s button is down.</source>
        <translation>Si el botón del puntero está pulsado.</translation>
    </message>
    <message>
        <source>The current scene, whatever is open over it.</source>
        <translation>La escena actual, haya lo que haya abierto encima.</translation>
    </message>
    <message>
        <source>The width of this scene.</source>
        <translation>El ancho de esta escena.</translation>
    </message>
    <message>
        <source>The height of this scene.</source>
        <translation>El alto de esta escena.</translation>
    </message>
    <message>
        <source>The width of the screen.</source>
        <translation>El ancho de la pantalla.</translation>
    </message>
    <message>
        <source>The height of the screen.</source>
        <translation>El alto de la pantalla.</translation>
    </message>
    <message>
        <source>The translation in use, or &apos;&apos; for the game&apos;s own language.</source>
        <translation>La traducción en uso, o &apos;&apos; para el idioma propio del juego.</translation>
    </message>
    <message>
        <source>The volume of all sound, from 0 to 1.</source>
        <translation>El volumen de todo el sonido, de 0 a 1.</translation>
    </message>
    <message>
        <source>The pointer is pressed on this player&apos;s picture. For a director: in a zone, or anywhere, if no player took the click.</source>
        <translation>Se hace clic en la imagen de este actor. Para un director: en una zona o en cualquier sitio, si ningún actor recibió el clic.</translation>
    </message>
    <message>
        <source>A message is sent or raised. &apos;arg&apos; is its value and &apos;other&apos; its sender.</source>
        <translation>Llega un mensaje de send o raise. &apos;arg&apos; es su valor y &apos;other&apos; su remitente.</translation>
    </message>
    <message>
        <source>Its box begins to overlap, or is stopped by, a player (by name, role or tag), a zone or &apos;wall&apos;.</source>
        <translation>Su caja empieza a solaparse o topa con un actor (por nombre, rol o etiqueta), una zona o &apos;wall&apos;.</translation>
    </message>
    <message>
        <source>Such a contact ends.</source>
        <translation>Termina uno de esos contactos.</translation>
    </message>
    <message>
        <source>The player has gone wholly through a portal.</source>
        <translation>El actor ha cruzado del todo un portal.</translation>
    </message>
    <message>
        <source>This state&apos;s steps have ended, or it has reached a final state.</source>
        <translation>Los pasos de este estado han acabado, o ha llegado a un estado final.</translation>
    </message>
    <message>
        <source>An animation that does not loop, or a typewriter, has ended.</source>
        <translation>Ha acabado una animación sin bucle o un tecleo.</translation>
    </message>
    <message>
        <source>the sprite &apos;%1&apos; has no frame %2; its last is %3</source>
        <translation>el sprite &apos;%1&apos; no tiene el fotograma %2; el último es el %3</translation>
    </message>
    <message>
        <source>an animation needs at least one frame</source>
        <translation>una animación necesita al menos un fotograma</translation>
    </message>
    <message>
        <source>there are %1 frames but %2 times</source>
        <translation>hay %1 fotogramas, pero %2 duraciones</translation>
    </message>
    <message>
        <source>a frame cannot be larger than the image, which is %1 by %2</source>
        <translation>un fotograma no puede ser mayor que la imagen, que mide %1 por %2</translation>
    </message>
    <message>
        <source>&apos;to&apos; must not be less than &apos;from&apos;</source>
        <translation>&apos;to&apos; no puede ser menor que &apos;from&apos;</translation>
    </message>
    <message>
        <source>the image has no palette, so nothing can cycle</source>
        <translation>la imagen no tiene paleta, así que no puede haber ciclos</translation>
    </message>
    <message>
        <source>only a function or an action can be called</source>
        <translation>solo se puede llamar a una función o a una acción</translation>
    </message>
    <message>
        <source>unknown function or action &apos;%1&apos;</source>
        <translation>función o acción desconocida &apos;%1&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes nothing before a dot</source>
        <translation>&apos;%1&apos; no admite nada antes de un punto</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a list before a dot</source>
        <translation>&apos;%1&apos; necesita una lista antes de un punto</translation>
    </message>
    <message>
        <source>wrong number of arguments; write %1</source>
        <translation>número de argumentos incorrecto; escribe %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is an action, and only a value belongs here</source>
        <translation>&apos;%1&apos; es una acción, y aquí solo cabe un valor</translation>
    </message>
    <message>
        <source>expected %1, but this is %2</source>
        <translation>se esperaba %1, pero esto es %2</translation>
    </message>
    <message>
        <source>expected a name in single quotes</source>
        <translation>se esperaba un nombre entre comillas simples</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 tiles</source>
        <translation>se supera el límite de %1 baldosas</translation>
    </message>
    <message>
        <source>this machine has two states called &apos;%1&apos;</source>
        <translation>esta máquina tiene dos estados llamados &apos;%1&apos;</translation>
    </message>
    <message>
        <source>a history is only ever a target, so it cannot have &apos;%1&apos;</source>
        <translation>un historial solo es un destino, así que no puede tener &apos;%1&apos;</translation>
    </message>
    <message>
        <source>a history needs states beside it</source>
        <translation>un historial necesita estados a su lado</translation>
    </message>
    <message>
        <source>a final state cannot have states inside it</source>
        <translation>un estado final no puede tener estados dentro</translation>
    </message>
    <message>
        <source>the initial state must lie inside this one</source>
        <translation>el estado inicial debe estar dentro de este</translation>
    </message>
    <message>
        <source>a history cannot start in itself, or in a history beside it</source>
        <translation>un historial no puede empezar en sí mismo ni en un historial a su lado</translation>
    </message>
    <message>
        <source>unknown state &apos;%1&apos;</source>
        <translation>estado desconocido &apos;%1&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be active together with the states before it</source>
        <translation>&apos;%1&apos; no puede estar activo a la vez que los estados anteriores</translation>
    </message>
    <message>
        <source>unknown trigger &apos;%1&apos;</source>
        <translation>disparador desconocido &apos;%1&apos;</translation>
    </message>
    <message>
        <source>write this trigger like &apos;%1&apos;</source>
        <translation>escribe este disparador como &apos;%1&apos;</translation>
    </message>
    <message>
        <source>only a player&apos;s machine can hear &apos;%1&apos;</source>
        <translation>solo la máquina de un actor puede recibir &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the cue on &apos;%1&apos;</source>
        <translation>la señal de &apos;%1&apos;</translation>
    </message>
    <message>
        <source>this cue without a trigger</source>
        <translation>esta señal sin disparador</translation>
    </message>
    <message>
        <source>%1 is hidden by an earlier one</source>
        <translation>%1 queda tapada por otra anterior</translation>
    </message>
    <message>
        <source>%1 is hidden by those of the states inside</source>
        <translation>%1 queda tapada por las de los estados internos</translation>
    </message>
    <message>
        <source>nothing leads to the state &apos;%1&apos;</source>
        <translation>nada lleva al estado &apos;%1&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is an action, and gives no value</source>
        <translation>&apos;%1&apos; es una acción y no devuelve ningún valor</translation>
    </message>
    <message>
        <source>expected %1: a name in quotes will do, but computed text will not</source>
        <translation>se esperaba %1: sirve un nombre entre comillas, pero no un texto calculado</translation>
    </message>
    <message>
        <source>expected text, but this is %1; insert it with {…} instead</source>
        <translation>se esperaba texto, pero esto es %1; insértalo con {…}</translation>
    </message>
    <message>
        <source>this is nested deeper than the limit of %1 levels</source>
        <translation>esto supera el límite de %1 niveles de anidamiento</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is in both &apos;vars&apos; and &apos;saved&apos;</source>
        <translation>&apos;%1&apos; está tanto en &apos;vars&apos; como en &apos;saved&apos;</translation>
    </message>
    <message>
        <source>a player cannot be saved</source>
        <translation>un actor no se puede guardar</translation>
    </message>
    <message>
        <source>the behaviour &apos;%1&apos; is listed twice</source>
        <translation>la conducta &apos;%1&apos; aparece dos veces</translation>
    </message>
    <message>
        <source>two behaviours have a variable &apos;%1&apos;; declare it here too if they should share it</source>
        <translation>dos conductas tienen una variable &apos;%1&apos;; declárala también aquí si deben compartirla</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be a name in cues; use letters, digits and _</source>
        <translation>&apos;%1&apos; no puede ser un nombre en las señales; usa letras, cifras y _</translation>
    </message>
    <message>
        <source>in &apos;%1&apos;: expected %2</source>
        <translation>en &apos;%1&apos;: se esperaba %2</translation>
    </message>
    <message>
        <source>unknown name &apos;%1&apos;; did you mean &apos;%2&apos;?</source>
        <translation>nombre desconocido &apos;%1&apos;; ¿querías decir &apos;%2&apos;?</translation>
    </message>
    <message>
        <source>unknown name &apos;%1&apos;</source>
        <translation>nombre desconocido &apos;%1&apos;</translation>
    </message>
    <message>
        <source>unknown variable &apos;%1&apos;</source>
        <translation>variable desconocida &apos;%1&apos;</translation>
    </message>
    <message>
        <source>this needs a player, and the code belongs to none; name one before a dot</source>
        <translation>esto necesita un actor, y el código no es de ninguno; nombra uno antes de un punto</translation>
    </message>
    <message>
        <source>this can only be read</source>
        <translation>esto solo se puede leer</translation>
    </message>
    <message>
        <source>unknown scene &apos;%1&apos;</source>
        <translation>escena desconocida &apos;%1&apos;</translation>
    </message>
    <message>
        <source>unknown role &apos;%1&apos;</source>
        <translation>rol desconocido &apos;%1&apos;</translation>
    </message>
    <message>
        <source>unknown behaviour &apos;%1&apos;</source>
        <translation>conducta desconocida &apos;%1&apos;</translation>
    </message>
    <message>
        <source>unknown background &apos;%1&apos;</source>
        <translation>fondo desconocido &apos;%1&apos;</translation>
    </message>
    <message>
        <source>unknown sprite &apos;%1&apos;</source>
        <translation>sprite desconocido &apos;%1&apos;</translation>
    </message>
    <message>
        <source>unknown sound &apos;%1&apos;</source>
        <translation>sonido desconocido &apos;%1&apos;</translation>
    </message>
    <message>
        <source>unknown font &apos;%1&apos;</source>
        <translation>fuente desconocida &apos;%1&apos;</translation>
    </message>
    <message>
        <source>there is no translation &apos;%1&apos;</source>
        <translation>no existe la traducción &apos;%1&apos;</translation>
    </message>
    <message>
        <source>unknown input or key &apos;%1&apos;</source>
        <translation>entrada o tecla desconocida &apos;%1&apos;</translation>
    </message>
    <message>
        <source>unknown key &apos;%1&apos;</source>
        <translation>clave desconocida &apos;%1&apos;</translation>
    </message>
    <message>
        <source>no player, role, tag or zone is called &apos;%1&apos;</source>
        <translation>ningún actor, rol, etiqueta ni zona se llama &apos;%1&apos;</translation>
    </message>
    <message>
        <source>unknown portal &apos;%1&apos;</source>
        <translation>portal desconocido &apos;%1&apos;</translation>
    </message>
    <message>
        <source>unknown zone &apos;%1&apos;</source>
        <translation>zona desconocida &apos;%1&apos;</translation>
    </message>
    <message>
        <source>unknown animation &apos;%1&apos;</source>
        <translation>animación desconocida &apos;%1&apos;</translation>
    </message>
    <message>
        <source>this scene has no player &apos;%1&apos;</source>
        <translation>esta escena no tiene el actor &apos;%1&apos;</translation>
    </message>
    <message>
        <source>this scene has two players called &apos;%1&apos;</source>
        <translation>esta escena tiene dos actores llamados &apos;%1&apos;</translation>
    </message>
    <message>
        <source>this scene has two portals called &apos;%1&apos;</source>
        <translation>esta escena tiene dos portales llamados &apos;%1&apos;</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 players</source>
        <translation>se supera el límite de %1 actores</translation>
    </message>
    <message>
        <source>&apos;arrive&apos; needs a &apos;to&apos;</source>
        <translation>&apos;arrive&apos; necesita un &apos;to&apos;</translation>
    </message>
    <message>
        <source>this does nothing; an action is an assignment, a call or a &apos;let&apos;</source>
        <translation>esto no hace nada; una acción es una asignación, una llamada o un &apos;let&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be a name in cues</source>
        <translation>&apos;%1&apos; no puede ser un nombre en las señales</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no key to press</source>
        <translation>&apos;%1&apos; no tiene ninguna tecla que pulsar</translation>
    </message>
    <message>
        <source>unknown saved variable &apos;%1&apos;</source>
        <translation>variable guardada desconocida &apos;%1&apos;</translation>
    </message>
    <message>
        <source>a name cannot be computed; choose between quoted names with ? and :</source>
        <translation>un nombre no se puede calcular; elige entre nombres entrecomillados con ? y :</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is none of these: %2</source>
        <translation>&apos;%1&apos; no es ninguno de estos: %2</translation>
    </message>
    <message>
        <source>expected a colour such as &apos;#ff8800&apos;</source>
        <translation>se esperaba un color como &apos;#ff8800&apos;</translation>
    </message>
    <message>
        <source>expected a width and decimals, such as {score:05} or {time:.2}</source>
        <translation>se esperaban un ancho y decimales, como {score:05} o {time:.2}</translation>
    </message>
    <message>
        <source>nothing leads to the scene &apos;%1&apos;</source>
        <translation>nada lleva a la escena &apos;%1&apos;</translation>
    </message>
    <message>
        <source>nothing uses &apos;%1&apos;</source>
        <translation>nada usa &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the message &apos;%1&apos; is never heard</source>
        <translation>el mensaje &apos;%1&apos; nunca se recibe</translation>
    </message>
    <message>
        <source>the message &apos;%1&apos; is never sent</source>
        <translation>el mensaje &apos;%1&apos; nunca se envía</translation>
    </message>
    <message>
        <source>no font has the character &apos;%1&apos;</source>
        <translation>ninguna fuente tiene el carácter &apos;%1&apos;</translation>
    </message>
    <message>
        <source>%1 has no translation of &apos;%2&apos;</source>
        <translation>%1 no tiene traducción de &apos;%2&apos;</translation>
    </message>
    <message>
        <source>this number is malformed or too large</source>
        <translation>este número está mal escrito o es demasiado grande</translation>
    </message>
    <message>
        <source>this text has no closing quote; write \&apos; for a quote inside text</source>
        <translation>a este texto le falta la comilla de cierre; escribe \&apos; para una comilla dentro del texto</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing here</source>
        <translation>aquí falta &apos;%1&apos;</translation>
    </message>
    <message>
        <source>this ends before it is finished</source>
        <translation>esto acaba antes de estar completo</translation>
    </message>
    <message>
        <source>&apos;=&apos; assigns; write &apos;==&apos; to compare</source>
        <translation>&apos;=&apos; asigna; escribe &apos;==&apos; para comparar</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not belong here</source>
        <translation>&apos;%1&apos; no va aquí</translation>
    </message>
    <message>
        <source>this is a DCX file of several pages; import it to make a sprite of them</source>
        <translation>esto es un archivo DCX de varias páginas; impórtalo para hacer un sprite con ellas</translation>
    </message>
    <message>
        <source>this is not a PCX or PNG image</source>
        <translation>esto no es una imagen PCX ni PNG</translation>
    </message>
    <message>
        <source>the PCX file&apos;s palette is damaged or cut short</source>
        <translation>la paleta del archivo PCX está dañada o incompleta</translation>
    </message>
    <message>
        <source>the PCX file&apos;s header is damaged or cut short</source>
        <translation>la cabecera del archivo PCX está dañada o incompleta</translation>
    </message>
    <message>
        <source>there is no kind of PCX with %1 bits in %2 planes</source>
        <translation>no existe ningún tipo de PCX con %1 bits en %2 planos</translation>
    </message>
    <message>
        <source>the PCX file&apos;s rows of %1 bytes cannot hold %2 pixels</source>
        <translation>en las filas de %1 bytes del archivo PCX no caben %2 píxeles</translation>
    </message>
    <message>
        <source>the PCX file is cut short at byte %1, in row %2 of %3</source>
        <translation>el archivo PCX se corta en el byte %1, en la fila %2 de %3</translation>
    </message>
    <message>
        <source>the DCX file&apos;s list of pages is damaged or cut short</source>
        <translation>la lista de páginas del archivo DCX está dañada o incompleta</translation>
    </message>
    <message>
        <source>page %1 cannot be read</source>
        <translation>no se puede leer la página %1</translation>
    </message>
    <message>
        <source>a PCX palette cannot hold transparency; use PNG</source>
        <translation>una paleta PCX no admite transparencia; usa PNG</translation>
    </message>
    <message>
        <source>the image has no pixels</source>
        <translation>la imagen no tiene píxeles</translation>
    </message>
    <message>
        <source>the image is too large at %1x%2; the limit is %3 pixels a side and %4 in all</source>
        <translation>la imagen de %1x%2 es demasiado grande; el límite es de %3 píxeles por lado y %4 en total</translation>
    </message>
    <message>
        <source>the PNG file is cut short</source>
        <translation>el archivo PNG está incompleto</translation>
    </message>
    <message>
        <source>the PNG file is damaged (%1)</source>
        <translation>el archivo PNG está dañado (%1)</translation>
    </message>
    <message>
        <source>the image cannot be written as PNG (%1)</source>
        <translation>la imagen no se puede escribir como PNG (%1)</translation>
    </message>
    <message>
        <source>changed its size while the game was open</source>
        <translation>cambió de tamaño con el juego abierto</translation>
    </message>
    <message>
        <source>is a link that leads out of the game&apos;s folder</source>
        <translation>es un enlace que sale de la carpeta del juego</translation>
    </message>
    <message>
        <source>holds more than the limit of %1 files</source>
        <translation>supera el límite de %1 archivos</translation>
    </message>
    <message>
        <source>the file ends before its brackets are closed</source>
        <translation>el archivo acaba sin cerrar sus llaves o corchetes</translation>
    </message>
    <message>
        <source>the file is UTF-16; save it as UTF-8</source>
        <translation>el archivo es UTF-16; guárdalo como UTF-8</translation>
    </message>
    <message>
        <source>the file holds zero bytes where text should be; it may have been damaged by a crash</source>
        <translation>el archivo tiene bytes nulos donde debería haber texto; puede que lo dañara un cierre inesperado</translation>
    </message>
    <message>
        <source>the file holds a merge conflict; keep one side and delete the markers</source>
        <translation>el archivo contiene un conflicto de fusión; conserva un lado y borra las marcas</translation>
    </message>
    <message>
        <source>JSON has no comments; use a &quot;note&quot; key instead</source>
        <translation>JSON no tiene comentarios; usa una clave &quot;note&quot; en su lugar</translation>
    </message>
    <message>
        <source>this text is not UTF-8; save the file as UTF-8</source>
        <translation>este texto no es UTF-8; guarda el archivo como UTF-8</translation>
    </message>
    <message>
        <source>this text has no closing quote on its line, or holds a tab</source>
        <translation>este texto no tiene comilla de cierre en su línea, o contiene un tabulador</translation>
    </message>
    <message>
        <source>this text has a backslash that JSON does not allow; write it twice</source>
        <translation>este texto tiene una barra invertida que JSON no permite; escríbela dos veces</translation>
    </message>
    <message>
        <source>keys and text need straight double quotes</source>
        <translation>las claves y el texto necesitan comillas dobles rectas</translation>
    </message>
    <message>
        <source>there is a comma too many before &apos;%1&apos;</source>
        <translation>sobra una coma antes de &apos;%1&apos;</translation>
    </message>
    <message>
        <source>a comma, colon, bracket or value is missing or out of place here</source>
        <translation>aquí falta o sobra una coma, dos puntos, una llave, un corchete o un valor</translation>
    </message>
    <message>
        <source>the file holds more than the limit of %1 values</source>
        <translation>el archivo supera el límite de %1 valores</translation>
    </message>
    <message>
        <source>the key &apos;%1&apos; is repeated</source>
        <translation>la clave &apos;%1&apos; está repetida</translation>
    </message>
    <message>
        <source>is a zip with no game.json in it</source>
        <translation>es un zip sin game.json</translation>
    </message>
    <message>
        <source>holds &apos;%1&apos; twice</source>
        <translation>contiene &apos;%1&apos; dos veces</translation>
    </message>
    <message>
        <source>gives the same name as %1; rename or remove one of them</source>
        <translation>da el mismo nombre que %1; renombra o quita uno de los dos</translation>
    </message>
    <message>
        <source>is missing, so this is not a game</source>
        <translation>falta, así que esto no es un juego</translation>
    </message>
    <message>
        <source>Where the origin stands, in pixels from the scene&apos;s left edge.</source>
        <translation>Dónde está el origen, en píxeles desde el borde izquierdo de la escena.</translation>
    </message>
    <message>
        <source>Where the origin stands, in pixels from the scene&apos;s top edge.</source>
        <translation>Dónde está el origen, en píxeles desde el borde superior de la escena.</translation>
    </message>
    <message>
        <source>Pixels moved to the right in each tick.</source>
        <translation>Píxeles que avanza a la derecha en cada tic.</translation>
    </message>
    <message>
        <source>Pixels moved down in each tick.</source>
        <translation>Píxeles que baja en cada tic.</translation>
    </message>
    <message>
        <source>Added to vy in each tick.</source>
        <translation>Se suma a vy en cada tic.</translation>
    </message>
    <message>
        <source>Walls and solid players stop it.</source>
        <translation>Los muros y los actores sólidos lo detienen.</translation>
    </message>
    <message>
        <source>It stops blocked players: from all sides, or with &apos;top&apos; only from above.</source>
        <translation>Detiene a los actores bloqueables: por todos los lados o, con &apos;top&apos;, solo desde arriba.</translation>
    </message>
    <message>
        <source>The share of its speed that it keeps, reversed, when it is stopped.</source>
        <translation>La parte de su velocidad que conserva, invertida, cuando algo lo detiene.</translation>
    </message>
    <message>
        <source>The sheet that it shows. Assigning one stops the animation.</source>
        <translation>La hoja que muestra. Asignar una detiene la animación.</translation>
    </message>
    <message>
        <source>The frame that it shows, from 0. Assigning one stops the animation.</source>
        <translation>El fotograma que muestra, desde 0. Asignar uno detiene la animación.</translation>
    </message>
    <message>
        <source>The sprite&apos;s animation that is playing. Assigning the current one does nothing.</source>
        <translation>La animación del sprite que está en marcha. Asignar la actual no hace nada.</translation>
    </message>
    <message>
        <source>An unseen player runs its machine, but is not drawn, clicked or hit.</source>
        <translation>Un actor invisible ejecuta su máquina, pero no se dibuja ni recibe clics o choques.</translation>
    </message>
    <message>
        <source>Mirrors it from left to right about its origin.</source>
        <translation>Lo refleja de izquierda a derecha respecto a su origen.</translation>
    </message>
    <message>
        <source>Mirrors it from top to bottom about its origin.</source>
        <translation>Lo refleja de arriba abajo respecto a su origen.</translation>
    </message>
    <message>
        <source>Enlarges its picture and its box about its origin.</source>
        <translation>Amplía su imagen y su caja respecto a su origen.</translation>
    </message>
    <message>
        <source>Turns its picture, but not its box, in degrees clockwise.</source>
        <translation>Gira su imagen, pero no su caja, en grados en sentido horario.</translation>
    </message>
    <message>
        <source>From 0, clear, to 1, solid.</source>
        <translation>De 0 (transparente) a 1 (opaco).</translation>
    </message>
    <message>
        <source>Lower layers are drawn first.</source>
        <translation>Las capas más bajas se dibujan primero.</translation>
    </message>
    <message>
        <source>Its share of the camera&apos;s movement. 0 pins it to the screen.</source>
        <translation>Su parte del movimiento de la cámara. 0 lo fija a la pantalla.</translation>
    </message>
    <message>
        <source>Repeats its picture across the screen.</source>
        <translation>Repite su imagen a lo ancho de la pantalla.</translation>
    </message>
    <message>
        <source>Repeats its picture down the screen.</source>
        <translation>Repite su imagen a lo alto de la pantalla.</translation>
    </message>
    <message>
        <source>The font of its text. Without one, the built-in pixel font.</source>
        <translation>La fuente de su texto. Sin ella, la fuente de píxeles integrada.</translation>
    </message>
    <message>
        <source>The height of its letters in pixels. 0 is the font&apos;s usual size.</source>
        <translation>La altura de sus letras en píxeles. 0 es el tamaño habitual de la fuente.</translation>
    </message>
    <message>
        <source>Ticks for each character of its text to appear. 0 shows all at once.</source>
        <translation>Tics que tarda en aparecer cada carácter de su texto. 0 lo muestra todo de golpe.</translation>
    </message>
    <message>
        <source>Something stopped it from falling in the last tick.</source>
        <translation>Algo detuvo su caída en el último tic.</translation>
    </message>
    <message>
        <source>Its name. A spawned player is named after its role.</source>
        <translation>Su nombre. Un actor creado al jugar se llama como su rol.</translation>
    </message>
    <message>
        <source>Its role, or null.</source>
        <translation>Su rol, o null.</translation>
    </message>
    <message>
        <source>The left edge of its box.</source>
        <translation>El borde izquierdo de su caja.</translation>
    </message>
    <message>
        <source>The right edge of its box.</source>
        <translation>El borde derecho de su caja.</translation>
    </message>
    <message>
        <source>The top edge of its box.</source>
        <translation>El borde superior de su caja.</translation>
    </message>
    <message>
        <source>The bottom edge of its box.</source>
        <translation>El borde inferior de su caja.</translation>
    </message>
    <message>
        <source>Text shown in place of a sprite. In a file, each {expression} in it is kept up to date.</source>
        <translation>Texto que se muestra en lugar de un sprite. En un archivo, cada {expresión} que contiene se mantiene al día.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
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
        <translation>true o false</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un número</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>un número entero</translation>
    </message>
    <message>
        <source>a colour such as &quot;#ff8800&quot;</source>
        <translation>un color como &quot;#ff8800&quot;</translation>
    </message>
    <message>
        <source>a name in quotes</source>
        <translation>un nombre entre comillas</translation>
    </message>
    <message>
        <source>[x, y]</source>
        <translation>[x, y]</translation>
    </message>
    <message>
        <source>[width, height]</source>
        <translation>[ancho, alto]</translation>
    </message>
    <message>
        <source>[x, y, width, height]</source>
        <translation>[x, y, ancho, alto]</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>una lista</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>un objeto</translation>
    </message>
    <message>
        <source>an object with the key &apos;%1&apos;</source>
        <translation>un objeto con la clave &apos;%1&apos;</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>texto entre comillas</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>un número de %1 a %2</translation>
    </message>
    <message>
        <source>the key &apos;%1&apos; is missing</source>
        <translation>falta la clave &apos;%1&apos;</translation>
    </message>
    <message>
        <source>expected %1</source>
        <translation>se esperaba %1</translation>
    </message>
    <message>
        <source>A remark for people. It does not change play.</source>
        <translation>Un comentario para personas. No afecta al juego.</translation>
    </message>
    <message>
        <source>What the editor remembers, such as a diagram&apos;s positions.</source>
        <translation>Lo que recuerda el editor, como las posiciones de un diagrama.</translation>
    </message>
    <message>
        <source>The actions of each pass.</source>
        <translation>Las acciones de cada vuelta.</translation>
    </message>
    <message>
        <source>The condition.</source>
        <translation>La condición.</translation>
    </message>
    <message>
        <source>The actions if it holds.</source>
        <translation>Las acciones si se cumple.</translation>
    </message>
    <message>
        <source>The actions if it does not.</source>
        <translation>Las acciones si no se cumple.</translation>
    </message>
    <message>
        <source>The number of passes.</source>
        <translation>El número de vueltas.</translation>
    </message>
    <message>
        <source>A name for the number of the pass, from 0.</source>
        <translation>Un nombre para el número de la vuelta, desde 0.</translation>
    </message>
    <message>
        <source>A list. There is one pass for each item that it has at the start.</source>
        <translation>Una lista. Hay una vuelta por cada elemento que tenga al empezar.</translation>
    </message>
    <message>
        <source>A name for the item.</source>
        <translation>Un nombre para el elemento.</translation>
    </message>
    <message>
        <source>There is another pass for as long as this holds.</source>
        <translation>Hay otra vuelta mientras esto se cumpla.</translation>
    </message>
    <message>
        <source>The cue is taken only if this holds.</source>
        <translation>La señal solo se dispara si esto se cumple.</translation>
    </message>
    <message>
        <source>Actions, run between leaving the old states and entering the new.</source>
        <translation>Acciones que se ejecutan entre salir de los estados anteriores y entrar en los nuevos.</translation>
    </message>
    <message>
        <source>The state to go to, or several in different regions of a parallel state.</source>
        <translation>El estado al que ir, o varios en distintas regiones de un estado paralelo.</translation>
    </message>
    <message>
        <source>Leaves and enters the cue&apos;s own state even when going to a state inside it.</source>
        <translation>Sale y vuelve a entrar en el estado de la señal aunque vaya a un estado interno.</translation>
    </message>
    <message>
        <source>Actions run on entry.</source>
        <translation>Acciones que se ejecutan al entrar.</translation>
    </message>
    <message>
        <source>Actions run in each tick while it is active.</source>
        <translation>Acciones que se ejecutan en cada tic mientras está activo.</translation>
    </message>
    <message>
        <source>Actions run on exit.</source>
        <translation>Acciones que se ejecutan al salir.</translation>
    </message>
    <message>
        <source>Actions run in order while it is active. Only here may an action take time.</source>
        <translation>Acciones que se ejecutan en orden mientras está activo. Solo aquí puede una acción llevar tiempo.</translation>
    </message>
    <message>
        <source>Its rules. The first that fits is taken, and those of inner states come first.</source>
        <translation>Sus reglas. Se aplica la primera que encaje, y las de los estados internos van antes.</translation>
    </message>
    <message>
        <source>The states inside it.</source>
        <translation>Los estados que contiene.</translation>
    </message>
    <message>
        <source>The inner state to start in, if not the first. For a history, where to go the first time.</source>
        <translation>El estado interno en el que empezar, si no es el primero. En un historial, adónde ir la primera vez.</translation>
    </message>
    <message>
        <source>All of its inner states are active at once.</source>
        <translation>Todos sus estados internos están activos a la vez.</translation>
    </message>
    <message>
        <source>Any text, unique within its machine.</source>
        <translation>Cualquier texto, único en su máquina.</translation>
    </message>
    <message>
        <source>Going here returns to the inner state, or to all the nested states, that its parent was last in.</source>
        <translation>Venir aquí devuelve al estado interno, o a todos los estados anidados, en que estuvo su padre por última vez.</translation>
    </message>
    <message>
        <source>Reaching it makes its parent done.</source>
        <translation>Al alcanzarlo, su padre termina.</translation>
    </message>
    <message>
        <source>Where the box stands on the screen. It grows upward if it must. By default it lies along the bottom.</source>
        <translation>Dónde está el cuadro en la pantalla. Crece hacia arriba si hace falta. Por defecto ocupa la parte inferior.</translation>
    </message>
    <message>
        <source>Pixels between the box&apos;s edge and its text.</source>
        <translation>Píxeles entre el borde del cuadro y su texto.</translation>
    </message>
    <message>
        <source>The colour of the text.</source>
        <translation>El color del texto.</translation>
    </message>
    <message>
        <source>The colour of the box.</source>
        <translation>El color del cuadro.</translation>
    </message>
    <message>
        <source>The colour of its edge.</source>
        <translation>El color de su borde.</translation>
    </message>
    <message>
        <source>The colour of the chosen option.</source>
        <translation>El color de la opción elegida.</translation>
    </message>
    <message>
        <source>A sprite that is cut in thirds both ways and tiled, in place of background and border.</source>
        <translation>Un sprite que se corta en tercios en ambos sentidos y se repite, en lugar del fondo y el borde.</translation>
    </message>
    <message>
        <source>Ticks for each character to appear. 0 shows all at once.</source>
        <translation>Tics que tarda en aparecer cada carácter. 0 lo muestra todo de golpe.</translation>
    </message>
    <message>
        <source>The version of the game format.</source>
        <translation>La versión del formato del juego.</translation>
    </message>
    <message>
        <source>Names the game&apos;s saved data. A new game gets its own.</source>
        <translation>Identifica los datos guardados del juego. Cada juego nuevo recibe el suyo.</translation>
    </message>
    <message>
        <source>Shown on the window and the web page.</source>
        <translation>Se muestra en la ventana y en la página web.</translation>
    </message>
    <message>
        <source>The sprite whose first frame is the game&apos;s icon.</source>
        <translation>El sprite cuyo primer fotograma es el icono del juego.</translation>
    </message>
    <message>
        <source>The screen, in pixels.</source>
        <translation>La pantalla, en píxeles.</translation>
    </message>
    <message>
        <source>Ticks in a second.</source>
        <translation>Tics por segundo.</translation>
    </message>
    <message>
        <source>The first scene.</source>
        <translation>La primera escena.</translation>
    </message>
    <message>
        <source>Names for what can be pressed, each with its keys and gamepad buttons.</source>
        <translation>Nombres para lo que se puede pulsar, cada uno con sus teclas y botones de mando.</translation>
    </message>
    <message>
        <source>Variables that last for the whole game, with their first values.</source>
        <translation>Variables que duran todo el juego, con sus valores iniciales.</translation>
    </message>
    <message>
        <source>Variables that also last between runs, with their first values.</source>
        <translation>Variables que también se conservan entre partidas, con sus valores iniciales.</translation>
    </message>
    <message>
        <source>How &apos;say&apos; and &apos;choose&apos; look.</source>
        <translation>El aspecto de &apos;say&apos; y &apos;choose&apos;.</translation>
    </message>
    <message>
        <source>The machine that runs in every scene.</source>
        <translation>La máquina que funciona en todas las escenas.</translation>
    </message>
    <message>
        <source>Names that it shares with others, for &apos;hit&apos;, &apos;all&apos; and the like.</source>
        <translation>Nombres que comparte con otros, para &apos;hit&apos;, &apos;all&apos; y similares.</translation>
    </message>
    <message>
        <source>Its variables, with their first values.</source>
        <translation>Sus variables, con sus valores iniciales.</translation>
    </message>
    <message>
        <source>Machines that run beside its own.</source>
        <translation>Máquinas que funcionan junto a la suya.</translation>
    </message>
    <message>
        <source>Its own machine.</source>
        <translation>Su propia máquina.</translation>
    </message>
    <message>
        <source>Unique within its scene.</source>
        <translation>Único en su escena.</translation>
    </message>
    <message>
        <source>Gives whatever the player does not set itself.</source>
        <translation>Aporta todo lo que el actor no fija por sí mismo.</translation>
    </message>
    <message>
        <source>It starts in this portal, to walk in.</source>
        <translation>Empieza en este portal, para entrar andando.</translation>
    </message>
    <message>
        <source>The doorway.</source>
        <translation>El umbral.</translation>
    </message>
    <message>
        <source>The way out. Whoever walks this way is hidden beyond that edge.</source>
        <translation>La salida. Quien camina en este sentido queda oculto tras ese borde.</translation>
    </message>
    <message>
        <source>The scene that a player tagged &apos;traveller&apos; takes the game to.</source>
        <translation>La escena a la que lleva el juego un actor con la etiqueta &apos;traveller&apos;.</translation>
    </message>
    <message>
        <source>The portal of that scene from which the traveller emerges.</source>
        <translation>El portal de esa escena por el que sale el viajero.</translation>
    </message>
    <message>
        <source>While this is false, the doorway is a wall.</source>
        <translation>Mientras esto sea falso, el umbral es un muro.</translation>
    </message>
    <message>
        <source>What &apos;hit&apos;, &apos;part&apos; and &apos;click&apos; call it. Zones may share a name.</source>
        <translation>Cómo la llaman &apos;hit&apos;, &apos;part&apos; y &apos;click&apos;. Varias zonas pueden compartir nombre.</translation>
    </message>
    <message>
        <source>Its area.</source>
        <translation>Su área.</translation>
    </message>
    <message>
        <source>The picture behind everything.</source>
        <translation>La imagen que hay detrás de todo.</translation>
    </message>
    <message>
        <source>The colour behind everything. A scene that is open over another is clear without one.</source>
        <translation>El color que hay detrás de todo. Sin él, una escena abierta sobre otra es transparente.</translation>
    </message>
    <message>
        <source>The area that the camera stays within. By default, the larger of the screen and the background.</source>
        <translation>El área de la que no sale la cámara. Por defecto, la mayor entre la pantalla y el fondo.</translation>
    </message>
    <message>
        <source>Within a layer, players are drawn in the list&apos;s order, or by the bottoms of their boxes.</source>
        <translation>Dentro de una capa, los actores se dibujan en el orden de la lista o según la base de sus cajas.</translation>
    </message>
    <message>
        <source>Starts with the scene. null stops the music; without the key it plays on.</source>
        <translation>Empieza con la escena. null detiene la música; sin la clave, sigue sonando.</translation>
    </message>
    <message>
        <source>From back to front.</source>
        <translation>De atrás hacia delante.</translation>
    </message>
    <message>
        <source>Doorways that hide whoever walks through them.</source>
        <translation>Umbrales que ocultan a quien los cruza.</translation>
    </message>
    <message>
        <source>Rectangles that stop blocked players.</source>
        <translation>Rectángulos que detienen a los actores bloqueables.</translation>
    </message>
    <message>
        <source>Named areas.</source>
        <translation>Áreas con nombre.</translation>
    </message>
    <message>
        <source>Variables that last as long as the scene, with their first values.</source>
        <translation>Variables que duran lo que la escena, con sus valores iniciales.</translation>
    </message>
    <message>
        <source>The director.</source>
        <translation>El director.</translation>
    </message>
    <message>
        <source>Its settings. They join its owner&apos;s variables, and the owner may override them.</source>
        <translation>Sus ajustes. Se suman a las variables de su dueño, que puede sustituirlos.</translation>
    </message>
    <message>
        <source>Runs beside its owner&apos;s own machine.</source>
        <translation>Funciona junto a la máquina propia de su dueño.</translation>
    </message>
    <message>
        <source>The frames, in order.</source>
        <translation>Los fotogramas, en orden.</translation>
    </message>
    <message>
        <source>How long each frame is shown: one number, or one for each frame.</source>
        <translation>Cuánto se muestra cada fotograma: un número, o uno por fotograma.</translation>
    </message>
    <message>
        <source>It starts again after its last frame.</source>
        <translation>Vuelve a empezar tras su último fotograma.</translation>
    </message>
    <message>
        <source>The first palette index of the range.</source>
        <translation>El primer índice de paleta del intervalo.</translation>
    </message>
    <message>
        <source>The last palette index of the range.</source>
        <translation>El último índice de paleta del intervalo.</translation>
    </message>
    <message>
        <source>Ticks between steps.</source>
        <translation>Tics entre pasos.</translation>
    </message>
    <message>
        <source>Ranges of the palette that rotate, for water, fire and neon.</source>
        <translation>Intervalos de la paleta que rotan, para agua, fuego y neón.</translation>
    </message>
    <message>
        <source>Frames of this size fill the sheet in rows. Without it the sheet is one frame.</source>
        <translation>Los fotogramas de este tamaño llenan la hoja por filas. Sin él, la hoja es un solo fotograma.</translation>
    </message>
    <message>
        <source>The point of the frame that stands at the player&apos;s x and y.</source>
        <translation>El punto del fotograma que se sitúa en la x y la y del actor.</translation>
    </message>
    <message>
        <source>The collider, within the frame. By default, all of the frame.</source>
        <translation>La caja de colisión, dentro del fotograma. Por defecto, todo el fotograma.</translation>
    </message>
    <message>
        <source>The palette index or colour that is not drawn. By default index 0 of a PCX, or a PNG&apos;s own transparency.</source>
        <translation>El índice de paleta o color que no se dibuja. Por defecto, el índice 0 de un PCX o la transparencia propia de un PNG.</translation>
    </message>
    <message>
        <source>Its animations, by name.</source>
        <translation>Sus animaciones, por nombre.</translation>
    </message>
    <message>
        <source>The tick in which it happens.</source>
        <translation>El tic en el que ocurre.</translation>
    </message>
    <message>
        <source>A key or input goes down.</source>
        <translation>Se pulsa una tecla o entrada.</translation>
    </message>
    <message>
        <source>A key or input goes up.</source>
        <translation>Se suelta una tecla o entrada.</translation>
    </message>
    <message>
        <source>The pointer moves to this pixel of the screen.</source>
        <translation>El puntero va a este píxel de la pantalla.</translation>
    </message>
    <message>
        <source>A message goes to every machine.</source>
        <translation>Se envía un mensaje a todas las máquinas.</translation>
    </message>
    <message>
        <source>It is checked after this tick.</source>
        <translation>Se comprueba tras este tic.</translation>
    </message>
    <message>
        <source>What must hold, as the scene&apos;s director would read it.</source>
        <translation>Lo que debe cumplirse, tal como lo leería el director de la escena.</translation>
    </message>
    <message>
        <source>The scene to start in, if not the game&apos;s first.</source>
        <translation>La escena en la que empezar, si no es la primera del juego.</translation>
    </message>
    <message>
        <source>Decides the random numbers.</source>
        <translation>Determina los números aleatorios.</translation>
    </message>
    <message>
        <source>The language to play in, if not the game&apos;s own.</source>
        <translation>El idioma en el que jugar, si no es el propio del juego.</translation>
    </message>
    <message>
        <source>Starting values of saved variables.</source>
        <translation>Valores iniciales de las variables guardadas.</translation>
    </message>
    <message>
        <source>How long it lasts. By default, until its last input or expectation.</source>
        <translation>Cuánto dura. Por defecto, hasta su última entrada o expectativa.</translation>
    </message>
    <message>
        <source>What is pressed, and when.</source>
        <translation>Qué se pulsa y cuándo.</translation>
    </message>
    <message>
        <source>What &apos;footlight test&apos; checks.</source>
        <translation>Lo que comprueba &apos;footlight test&apos;.</translation>
    </message>
    <message>
        <source>this game has format %1, which needs a newer Footlight; this one reads format %2</source>
        <translation>este juego tiene el formato %1, que necesita un Footlight más reciente; este lee el formato %2</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>an empty list</source>
        <translation>una lista vacía</translation>
    </message>
    <message>
        <source>a list of numbers</source>
        <translation>una lista de números</translation>
    </message>
    <message>
        <source>a list of true or false</source>
        <translation>una lista de true o false</translation>
    </message>
    <message>
        <source>a player</source>
        <translation>un actor</translation>
    </message>
    <message>
        <source>a list of players</source>
        <translation>una lista de actores</translation>
    </message>
    <message>
        <source>a scene</source>
        <translation>una escena</translation>
    </message>
    <message>
        <source>a list of scenes</source>
        <translation>una lista de escenas</translation>
    </message>
    <message>
        <source>a role</source>
        <translation>un rol</translation>
    </message>
    <message>
        <source>a list of roles</source>
        <translation>una lista de roles</translation>
    </message>
    <message>
        <source>a sprite</source>
        <translation>un sprite</translation>
    </message>
    <message>
        <source>a list of sprites</source>
        <translation>una lista de sprites</translation>
    </message>
    <message>
        <source>a sound</source>
        <translation>un sonido</translation>
    </message>
    <message>
        <source>a list of sounds</source>
        <translation>una lista de sonidos</translation>
    </message>
    <message>
        <source>a font</source>
        <translation>una fuente</translation>
    </message>
    <message>
        <source>a list of fonts</source>
        <translation>una lista de fuentes</translation>
    </message>
    <message>
        <source>text</source>
        <translation>texto</translation>
    </message>
    <message>
        <source>a list of texts</source>
        <translation>una lista de textos</translation>
    </message>
    <message>
        <source>any value</source>
        <translation>cualquier valor</translation>
    </message>
    <message>
        <source>a list of nulls</source>
        <translation>una lista de valores null</translation>
    </message>
    <message>
        <source>expected an empty list such as {&quot;list&quot;: &quot;text&quot;}, or an asset such as {&quot;scene&quot;: &quot;hall&quot;}</source>
        <translation>se esperaba una lista vacía como {&quot;list&quot;: &quot;text&quot;} o un recurso como {&quot;scene&quot;: &quot;hall&quot;}</translation>
    </message>
    <message>
        <source>an empty list must say what it is for, such as {&quot;list&quot;: &quot;text&quot;}</source>
        <translation>una lista vacía debe decir para qué es, como {&quot;list&quot;: &quot;text&quot;}</translation>
    </message>
    <message>
        <source>expected %1, like the list&apos;s first item</source>
        <translation>se esperaba %1, como el primer elemento de la lista</translation>
    </message>
    <message>
        <source>a list in which each item is %1</source>
        <translation>una lista en la que cada elemento es %1</translation>
    </message>
    <message>
        <source>is damaged in the package</source>
        <translation>está dañado en el paquete</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is locked with a password</source>
        <translation>&apos;%1&apos; está protegido con contraseña</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is compressed by a method other than Deflate</source>
        <translation>&apos;%1&apos; está comprimido con un método distinto de Deflate</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is larger than the limit of %2 MiB</source>
        <translation>&apos;%1&apos; supera el límite de %2 MiB</translation>
    </message>
    <message>
        <source>the files together are larger than the limit of %1 MiB</source>
        <translation>los archivos juntos superan el límite de %1 MiB</translation>
    </message>
    <message>
        <source>is not a game&apos;s package, or is cut short</source>
        <translation>no es el paquete de un juego, o está incompleto</translation>
    </message>
    <message>
        <source>there is not enough memory to pack the files</source>
        <translation>no hay memoria suficiente para empaquetar los archivos</translation>
    </message>
    <message>
        <source>the package would be larger than the limit of %1 MiB</source>
        <translation>el paquete superaría el límite de %1 MiB</translation>
    </message>
    <message>
        <source>a negative number has no square root</source>
        <translation>un número negativo no tiene raíz cuadrada</translation>
    </message>
    <message>
        <source>there is no whole number to choose from %1 to %2</source>
        <translation>no hay ningún entero que elegir entre %1 y %2</translation>
    </message>
    <message>
        <source>there is no scene here</source>
        <translation>aquí no hay ninguna escena</translation>
    </message>
    <message>
        <source>this list is longer than the limit of %1 items</source>
        <translation>esta lista supera el límite de %1 elementos</translation>
    </message>
    <message>
        <source>these messages never settle: more than %1 have been sent at once</source>
        <translation>estos mensajes no acaban nunca: se han enviado más de %1 a la vez</translation>
    </message>
    <message>
        <source>the speed must be more than 0</source>
        <translation>la velocidad debe ser mayor que 0</translation>
    </message>
    <message>
        <source>every option is empty, so nothing could be chosen</source>
        <translation>todas las opciones están vacías, así que no se podría elegir nada</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 contacts at once</source>
        <translation>se supera el límite de %1 contactos a la vez</translation>
    </message>
    <message>
        <source>the player &apos;%1&apos; has no variable &apos;%2&apos;</source>
        <translation>el actor &apos;%1&apos; no tiene la variable &apos;%2&apos;</translation>
    </message>
    <message>
        <source>the scene &apos;%1&apos; has no variable &apos;%2&apos;</source>
        <translation>la escena &apos;%1&apos; no tiene la variable &apos;%2&apos;</translation>
    </message>
    <message>
        <source>division by zero</source>
        <translation>división entre cero</translation>
    </message>
    <message>
        <source>these cues never settle: one event has led to more than %1 of them</source>
        <translation>estas señales no acaban nunca: un evento ha disparado más de %1</translation>
    </message>
    <message>
        <source>this point is too far away</source>
        <translation>este punto está demasiado lejos</translation>
    </message>
    <message>
        <source>the sprite of &apos;%1&apos; has no animation &apos;%2&apos;</source>
        <translation>el sprite de &apos;%1&apos; no tiene la animación &apos;%2&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no tile in column %2 of row %3</source>
        <translation>&apos;%1&apos; no tiene baldosa en la columna %2 de la fila %3</translation>
    </message>
    <message>
        <source>there is no role here</source>
        <translation>aquí no hay ningún rol</translation>
    </message>
    <message>
        <source>there is no player here; ask exists(…) first</source>
        <translation>aquí no hay ningún actor; pregunta antes exists(…)</translation>
    </message>
    <message>
        <source>the player &apos;%1&apos; has been removed</source>
        <translation>el actor &apos;%1&apos; se ha quitado</translation>
    </message>
    <message>
        <source>this player has been removed; ask exists(…) first</source>
        <translation>este actor se ha quitado; pregunta antes exists(…)</translation>
    </message>
    <message>
        <source>the scene &apos;%1&apos; has no portal &apos;%2&apos;</source>
        <translation>la escena &apos;%1&apos; no tiene el portal &apos;%2&apos;</translation>
    </message>
    <message>
        <source>in tick %1, %2 could not be worked out</source>
        <translation>en el tic %1 no se pudo calcular %2</translation>
    </message>
    <message>
        <source>in tick %1, expected %2, but found %3</source>
        <translation>en el tic %1 se esperaba %2, pero se encontró %3</translation>
    </message>
    <message>
        <source>expected %1 in tick %2, but the run ended in tick %3</source>
        <translation>se esperaba %1 en el tic %2, pero la partida acabó en el tic %3</translation>
    </message>
    <message>
        <source>this never ends: one tick has passed the limit of %1 loop passes and cues</source>
        <translation>esto no acaba nunca: un tic ha superado el límite de %1 vueltas de bucle y señales</translation>
    </message>
    <message>
        <source>one tick has passed the limit of %1 MiB of texts and lists</source>
        <translation>un tic ha superado el límite de %1 MiB de textos y listas</translation>
    </message>
    <message>
        <source>a file that the game needs is damaged</source>
        <translation>un archivo que el juego necesita está dañado</translation>
    </message>
    <message>
        <source>scenes are opened without end, or past the limit of %1 at once</source>
        <translation>se abren escenas sin fin, o por encima del límite de %1 a la vez</translation>
    </message>
    <message>
        <source>in tick %1</source>
        <translation>en el tic %1</translation>
    </message>
    <message>
        <source>%1, for &apos;%2&apos;</source>
        <translation>%1, para &apos;%2&apos;</translation>
    </message>
    <message>
        <source>%1, in the state &apos;%2&apos;</source>
        <translation>%1, en el estado &apos;%2&apos;</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>this text is longer than the limit of %1 bytes</source>
        <translation>este texto supera el límite de %1 bytes</translation>
    </message>
    <message>
        <source>a list of mixed values cannot hold another; give it a first item to fix its type</source>
        <translation>una lista de valores mezclados no puede contener otra; dale un primer elemento para fijar su tipo</translation>
    </message>
    <message>
        <source>there is no item %1 in a list of %2</source>
        <translation>no existe el elemento %1 en una lista de %2</translation>
    </message>
    <message>
        <source>these two players are in different scenes</source>
        <translation>estos dos actores están en escenas distintas</translation>
    </message>
    <message>
        <source>this is not a TrueType font, or it is damaged</source>
        <translation>esto no es una fuente TrueType, o está dañada</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a colour; write it as [color=#rrggbb]</source>
        <translation>&apos;%1&apos; no es un color; escríbelo como [color=#rrggbb]</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a whole number of ticks, as in [pause=30]</source>
        <translation>&apos;%1&apos; no es un número entero de tics, como en [pause=30]</translation>
    </message>
    <message>
        <source>a C++ object threw an exception (in tick %1)</source>
        <translation>un objeto de C++ lanzó una excepción (en el tic %1)</translation>
    </message>
    <message>
        <source>is damaged, and has been set aside as &apos;%1&apos;</source>
        <translation>está dañado y se ha apartado como &apos;%1&apos;</translation>
    </message>
    <message>
        <source>there is no display to open a window on; --headless plays without one</source>
        <translation>no hay pantalla en la que abrir una ventana; --headless juega sin ella</translation>
    </message>
    <message>
        <source>cannot open a window: %1</source>
        <translation>no se puede abrir una ventana: %1</translation>
    </message>
    <message>
        <source>%1 (paused)</source>
        <translation>%1 (en pausa)</translation>
    </message>
    <message>
        <source>%1 takes a whole number from %2 to %3</source>
        <translation>%1 admite un número entero de %2 a %3</translation>
    </message>
    <message>
        <source>--help lists the options</source>
        <translation>--help muestra las opciones</translation>
    </message>
    <message>
        <source>name one game to play: its folder or its package</source>
        <translation>indica un solo juego: su carpeta o su paquete</translation>
    </message>
    <message>
        <source>unknown keyboard key or gamepad button &apos;%1&apos;</source>
        <translation>tecla o botón desconocido &apos;%1&apos;</translation>
    </message>
    <message>
        <source>A silent film of the game as it plays by itself, or of a run that you saved as a take.</source>
        <translation>Una película muda del juego funcionando solo, o de una partida que guardaste como toma.</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Degradado</translation>
    </message>
    <message>
        <source>Whether it could stand at a point without being in a wall or a solid player.</source>
        <translation>Si podría estar en un punto sin quedar dentro de un muro o de un actor sólido.</translation>
    </message>
    <message>
        <source>Whether the pointer is on its picture.</source>
        <translation>Si el puntero está sobre su imagen.</translation>
    </message>
    <message>
        <source>Whether its speech bubble is on the screen.</source>
        <translation>Si su bocadillo está en pantalla.</translation>
    </message>
    <message>
        <source>Whether its sprite has an animation of this name.</source>
        <translation>Si su sprite tiene una animación con este nombre.</translation>
    </message>
    <message>
        <source>Players that have stayed removed are there again when their scenes are next built.</source>
        <translation>Los actores que seguían quitados vuelven a estar la próxima vez que se monte su escena.</translation>
    </message>
    <message>
        <source>Shows a dialogue box, or a speech bubble over a player, for a time or else until a key or click.</source>
        <translation>Muestra un cuadro de diálogo, o un bocadillo sobre un actor, durante un tiempo o hasta una tecla o un clic.</translation>
    </message>
    <message>
        <source>The ticks that this state has lasted: 1 in its first update.</source>
        <translation>Los tics que lleva este estado: 1 en su primera actualización.</translation>
    </message>
    <message>
        <source>As soon as its condition holds. That is tried in each tick, and after every event.</source>
        <translation>En cuanto se cumple su condición. Se comprueba en cada tic y tras cada evento.</translation>
    </message>
    <message>
        <source>Once, when this state has lasted so long.</source>
        <translation>Una vez, cuando este estado ha durado este tiempo.</translation>
    </message>
    <message>
        <source>Again and again, with this long between, while this state lasts.</source>
        <translation>Una y otra vez, con este intervalo, mientras dure este estado.</translation>
    </message>
    <message>
        <source>a cue without a trigger needs a state to go to, or it would be taken for ever</source>
        <translation>una señal sin disparador necesita un estado al que ir, o se ejecutaría sin fin</translation>
    </message>
    <message>
        <source>cues with neither trigger nor condition lead back to &apos;%1&apos; for ever</source>
        <translation>unas señales sin disparador ni condición vuelven sin fin a &apos;%1&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a role, and no player here has that name; put one on stage, or write nearest(&apos;%1&apos;)</source>
        <translation>&apos;%1&apos; es un rol, y ningún actor de aquí se llama así; pon uno en el escenario o escribe nearest(&apos;%1&apos;)</translation>
    </message>
    <message>
        <source>Once removed, it is not there when its scene is built again, as a key that was taken should not be.</source>
        <translation>Una vez quitado, no está cuando su escena se monta de nuevo, como una llave que ya se recogió.</translation>
    </message>
    <message>
        <source>The trigger. Without one, the cue is taken as soon as its condition holds.</source>
        <translation>El disparador. Sin él, la señal se ejecuta en cuanto se cumple su condición.</translation>
    </message>
    <message>
        <source>the walls here make more than the limit of %1 areas to find a way through</source>
        <translation>los muros de aquí superan el límite de %1 áreas por las que buscar un camino</translation>
    </message>
    <message>
        <source>one tick has passed the limit of %1 players and walls to search among</source>
        <translation>un tic ha superado el límite de %1 actores y muros entre los que buscar</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes time, so it belongs among a state&apos;s steps</source>
        <translation>&apos;%1&apos; lleva tiempo, así que va entre los pasos de un estado</translation>
    </message>
    <message>
        <source>the file would hold more than the limit of %1 values</source>
        <translation>el archivo superaría el límite de %1 valores</translation>
    </message>
    <message>
        <source>the file would be nested deeper than the limit of %1 levels</source>
        <translation>el archivo superaría el límite de %1 niveles de anidamiento</translation>
    </message>
    <message>
        <source>the scene would have more than the limit of %1 players</source>
        <translation>la escena superaría el límite de %1 actores</translation>
    </message>
    <message>
        <source>the file would be larger than the limit of %1 MiB</source>
        <translation>el archivo superaría el límite de %1 MiB</translation>
    </message>
    <message>
        <source>the game would hold more than the limit of %1 files</source>
        <translation>el juego superaría el límite de %1 archivos</translation>
    </message>
    <message>
        <source>is not valid JSON; mend it first, so that players&apos; saves can follow the new name</source>
        <translation>no es JSON válido; arréglalo primero para que las partidas guardadas sigan el nuevo nombre</translation>
    </message>
    <message>
        <source>the MP3 is cut short at byte %1</source>
        <translation>el MP3 se corta en el byte %1</translation>
    </message>
    <message>
        <source>the MP3 is damaged near byte %1</source>
        <translation>el MP3 está dañado cerca del byte %1</translation>
    </message>
    <message>
        <source>this is not a VOC, WAV, Ogg, Opus, FLAC, MP3 or AIFF sound, or it is damaged</source>
        <translation>esto no es un sonido VOC, WAV, Ogg, Opus, FLAC, MP3 ni AIFF, o está dañado</translation>
    </message>
    <message>
        <source>the WAV file&apos;s format is damaged, or is not one that Footlight reads; save it as plain PCM</source>
        <translation>el formato del archivo WAV está dañado o Footlight no lo lee; guárdalo como PCM simple</translation>
    </message>
    <message>
        <source>the Ogg file is damaged near byte %1</source>
        <translation>el archivo Ogg está dañado cerca del byte %1</translation>
    </message>
    <message>
        <source>the Ogg file holds no Vorbis, Opus or FLAC sound</source>
        <translation>el archivo Ogg no contiene sonido Vorbis, Opus ni FLAC</translation>
    </message>
    <message>
        <source>the Ogg file is cut short at byte %1</source>
        <translation>el archivo Ogg se corta en el byte %1</translation>
    </message>
    <message>
        <source>the Ogg file holds Opus or FLAC, and games play Vorbis; import it to convert it</source>
        <translation>el archivo Ogg contiene Opus o FLAC, y los juegos reproducen Vorbis; impórtalo para convertirlo</translation>
    </message>
    <message>
        <source>the Ogg file&apos;s Vorbis headers are damaged or cut short</source>
        <translation>las cabeceras Vorbis del archivo Ogg están dañadas o incompletas</translation>
    </message>
    <message>
        <source>the Ogg file joins sounds of different rates or channels; import it to convert it</source>
        <translation>el archivo Ogg une sonidos con distintas frecuencias o canales; impórtalo para convertirlo</translation>
    </message>
    <message>
        <source>Add to a list</source>
        <translation>Añadir a una lista</translation>
    </message>
    <message>
        <source>Take out of a list</source>
        <translation>Quitar de una lista</translation>
    </message>
    <message>
        <source>Send a message</source>
        <translation>Enviar un mensaje</translation>
    </message>
    <message>
        <source>Raise a message</source>
        <translation>Enviarse un mensaje</translation>
    </message>
    <message>
        <source>Spawn a player</source>
        <translation>Crear un actor</translation>
    </message>
    <message>
        <source>Remove a player</source>
        <translation>Quitar un actor</translation>
    </message>
    <message>
        <source>Bring to the front</source>
        <translation>Traer al frente</translation>
    </message>
    <message>
        <source>Send to the back</source>
        <translation>Enviar al fondo</translation>
    </message>
    <message>
        <source>Go behind</source>
        <translation>Ponerse detrás de</translation>
    </message>
    <message>
        <source>Go in front of</source>
        <translation>Ponerse delante de</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Recortar</translation>
    </message>
    <message>
        <source>Unclip</source>
        <translation>Quitar recorte</translation>
    </message>
    <message>
        <source>Emerge from a portal</source>
        <translation>Salir de un portal</translation>
    </message>
    <message>
        <source>Change a tile</source>
        <translation>Cambiar una baldosa</translation>
    </message>
    <message>
        <source>Play a sound</source>
        <translation>Reproducir sonido</translation>
    </message>
    <message>
        <source>Play music</source>
        <translation>Poner música</translation>
    </message>
    <message>
        <source>Go to a scene</source>
        <translation>Ir a una escena</translation>
    </message>
    <message>
        <source>Open a scene on top</source>
        <translation>Abrir escena encima</translation>
    </message>
    <message>
        <source>Close a scene</source>
        <translation>Cerrar una escena</translation>
    </message>
    <message>
        <source>Quit the game</source>
        <translation>Salir del juego</translation>
    </message>
    <message>
        <source>Reset saved data</source>
        <translation>Restablecer lo guardado</translation>
    </message>
    <message>
        <source>Bring back removed players</source>
        <translation>Recuperar los actores quitados</translation>
    </message>
    <message>
        <source>Write to the log</source>
        <translation>Escribir en el registro</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Esperar</translation>
    </message>
    <message>
        <source>Change smoothly</source>
        <translation>Cambiar suavemente</translation>
    </message>
    <message>
        <source>Walk to a point</source>
        <translation>Caminar a un punto</translation>
    </message>
    <message>
        <source>Fade the screen</source>
        <translation>Fundir la pantalla</translation>
    </message>
    <message>
        <source>Say</source>
        <translation>Decir</translation>
    </message>
    <message>
        <source>Offer a choice</source>
        <translation>Ofrecer opciones</translation>
    </message>
    <message>
        <source>no &apos;%1&apos; has a variable &apos;%2&apos;</source>
        <translation>ningún &apos;%1&apos; tiene una variable &apos;%2&apos;</translation>
    </message>
    <message>
        <source>the role &apos;%1&apos; has no variable &apos;%2&apos;</source>
        <translation>el rol &apos;%1&apos; no tiene ninguna variable &apos;%2&apos;</translation>
    </message>
    <message>
        <source>expected %1, but the message &apos;%2&apos; is sent without a value</source>
        <translation>se esperaba %1, pero el mensaje &apos;%2&apos; se envía sin valor</translation>
    </message>
    <message>
        <source>expected %1, but the message &apos;%2&apos; carries %3</source>
        <translation>se esperaba %1, pero el mensaje &apos;%2&apos; lleva %3</translation>
    </message>
    <message>
        <source>Lasts to the end of its list.</source>
        <translation>Dura hasta el final de su lista.</translation>
    </message>
    <message>
        <source>A player.</source>
        <translation>Un actor.</translation>
    </message>
    <message>
        <source>Variable: %1</source>
        <translation>Variable: %1</translation>
    </message>
    <message>
        <source>this variable hides the property &apos;%1&apos;</source>
        <translation>esta variable oculta la propiedad &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Its former name.</source>
        <translation>Su nombre anterior.</translation>
    </message>
    <message>
        <source>The name that it was given.</source>
        <translation>El nombre que recibió.</translation>
    </message>
    <message>
        <source>The language of the game&apos;s own texts, such as en or pt_BR. Whoever prefers it gets no translation.</source>
        <translation>El idioma de los textos del propio juego, como en o pt_BR. Quien lo prefiera no recibe traducción.</translation>
    </message>
    <message>
        <source>The renames that players&apos; saves follow, oldest first. The editor adds to it; never shorten it.</source>
        <translation>Los cambios de nombre que siguen las partidas guardadas, del más antiguo al más nuevo. El editor amplía la lista; no la acortes nunca.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has a position or a speed that is too large to hold</source>
        <translation>&apos;%1&apos; tiene una posición o una velocidad demasiado grande</translation>
    </message>
    <message>
        <source>this makes a number that is too large to hold</source>
        <translation>esto da un número demasiado grande</translation>
    </message>
    <message>
        <source>this snapshot is damaged, or is of another version of the game</source>
        <translation>esta instantánea está dañada o es de otra versión del juego</translation>
    </message>
    <message>
        <source>the game had stopped at a fault (in tick %1)</source>
        <translation>el juego se había detenido por un fallo (en el tic %1)</translation>
    </message>
    <message>
        <source>this is a WOFF2 font, which games cannot read; use its TrueType or OpenType file</source>
        <translation>es una fuente WOFF2, que los juegos no pueden leer; usa su archivo TrueType u OpenType</translation>
    </message>
    <message>
        <source>the font&apos;s characters are colour pictures, which games cannot draw; use sprites</source>
        <translation>los caracteres de la fuente son imágenes en color, que los juegos no pueden dibujar; usa sprites</translation>
    </message>
    <message>
        <source>the font has no Unicode, Symbol or Mac Roman character map, so no text can use it</source>
        <translation>la fuente no tiene tabla de caracteres Unicode, Symbol ni Mac Roman, así que ningún texto puede usarla</translation>
    </message>
    <message>
        <source>the font&apos;s characters are blank or damaged</source>
        <translation>los caracteres de la fuente están vacíos o dañados</translation>
    </message>
    <message>
        <source>is damaged and cannot be set aside: %1</source>
        <translation>está dañado y no se puede apartar: %1</translation>
    </message>
    <message>
        <source>the system gives no folder for saved data</source>
        <translation>el sistema no ofrece una carpeta para los datos guardados</translation>
    </message>
    <message>
        <source>is in use by another game</source>
        <translation>lo está usando otro juego</translation>
    </message>
    <message>
        <source>Your progress cannot be saved.
%1</source>
        <translation>No se puede guardar tu progreso.
%1</translation>
    </message>
    <message>
        <source>Your saved progress was damaged, and has been set aside.</source>
        <translation>Tu progreso guardado estaba dañado y se ha apartado.</translation>
    </message>
    <message>
        <source>Your progress is saved again.</source>
        <translation>Tu progreso vuelve a guardarse.</translation>
    </message>
    <message>
        <source>%1 (not saved)</source>
        <translation>%1 (sin guardar)</translation>
    </message>
    <message>
        <source>%1 takes a folder</source>
        <translation>%1 necesita una carpeta</translation>
    </message>
    <message>
        <source>the game&apos;s progress has not been saved</source>
        <translation>no se ha guardado el progreso del juego</translation>
    </message>
    <message>
        <source>This game needs the file &apos;%1&apos; beside its program.
Unpack the whole folder, and start the game from there.</source>
        <translation>Este juego necesita el archivo &apos;%1&apos; junto a su programa.
Descomprime toda la carpeta e inicia el juego desde allí.</translation>
    </message>
    <message>
        <source>that would take %1x%2 tiles, and the limit for one layer is %3</source>
        <translation>eso ocuparía %1x%2 baldosas, y el límite de una capa es %3</translation>
    </message>
    <message>
        <source>A blocked player begins to have no room for its box. &apos;other&apos; is the solid that presses it, if any.</source>
        <translation>Un actor bloqueable se queda sin sitio para su caja. &apos;other&apos; es el sólido que lo aprieta, si lo hay.</translation>
    </message>
    <message>
        <source>these translations would break the game, so none was taken in</source>
        <translation>estas traducciones romperían el juego, así que no se incorporó ninguna</translation>
    </message>
    <message>
        <source>the goal was not reached</source>
        <translation>no se alcanzó la meta</translation>
    </message>
    <message>
        <source>the sheet has no room for 42 more tiles</source>
        <translation>en la hoja no caben 42 baldosas más</translation>
    </message>
    <message>
        <source>16 tiles that join by corners</source>
        <translation>16 baldosas unidas por esquinas</translation>
    </message>
    <message>
        <source>16 tiles that join by edges, strips at the left</source>
        <translation>16 baldosas unidas por bordes, tiras a la izquierda</translation>
    </message>
    <message>
        <source>16 tiles that join by edges, strips at the right</source>
        <translation>16 baldosas unidas por bordes, tiras a la derecha</translation>
    </message>
    <message>
        <source>47 tiles, 12 by 4</source>
        <translation>47 baldosas, 12 por 4</translation>
    </message>
    <message>
        <source>47 tiles, 7 by 7</source>
        <translation>47 baldosas, 7 por 7</translation>
    </message>
    <message>
        <source>47 tiles in a run, the inside first</source>
        <translation>47 baldosas seguidas, primero el interior</translation>
    </message>
    <message>
        <source>16 tiles that join by corners, as their pixels show</source>
        <translation>16 baldosas unidas por esquinas, según sus píxeles</translation>
    </message>
    <message>
        <source>16 tiles that join by edges, as their pixels show</source>
        <translation>16 baldosas unidas por bordes, según sus píxeles</translation>
    </message>
    <message>
        <source>47 tiles, as their pixels show</source>
        <translation>47 baldosas, según sus píxeles</translation>
    </message>
    <message>
        <source>--target gif and video need either --take or --seconds, and no other target has them</source>
        <translation>--target gif y video necesitan --take o --seconds, y ningún otro destino los admite</translation>
    </message>
    <message>
        <source>making a video needs the program ffmpeg, which is not on the PATH</source>
        <translation>para hacer un vídeo hace falta el programa ffmpeg, que no está en el PATH</translation>
    </message>
    <message>
        <source>ffmpeg could not make the video: %1</source>
        <translation>ffmpeg no pudo hacer el vídeo: %1</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Vídeo</translation>
    </message>
    <message>
        <source>A film with sound, of the game as it plays by itself or of a take, as MP4 or WebM. It needs the program ffmpeg.</source>
        <translation>Una película con sonido, del juego funcionando solo o de una toma, en MP4 o WebM. Necesita el programa ffmpeg.</translation>
    </message>
    <message>
        <source>frame %1 of the PNG lies outside it</source>
        <translation>el fotograma %1 del PNG queda fuera de él</translation>
    </message>
    <message>
        <source>this is not a PCX, DCX, PNG, GIF, BMP, JPEG, WebP, OpenRaster or Aseprite picture</source>
        <translation>esto no es una imagen PCX, DCX, PNG, GIF, BMP, JPEG, WebP, OpenRaster ni Aseprite</translation>
    </message>
    <message>
        <source>a picture can be written without loss only as .png, .pcx, .gif, .bmp, .webp, .apng, .ora or .aseprite</source>
        <translation>una imagen solo se puede escribir sin pérdida como .png, .pcx, .gif, .bmp, .webp, .apng, .ora o .aseprite</translation>
    </message>
    <message>
        <source>line %1 is not valid XML</source>
        <translation>la línea %1 no es XML válido</translation>
    </message>
    <message>
        <source>this is version %1 of BMFont&apos;s binary form, and only version 3 can be read</source>
        <translation>esta es la versión %1 del formato binario de BMFont, y solo se puede leer la 3</translation>
    </message>
    <message>
        <source>the font is cut short</source>
        <translation>la fuente está incompleta</translation>
    </message>
    <message>
        <source>this is not a font of BMFont&apos;s, or it has no characters</source>
        <translation>esto no es una fuente de BMFont, o no tiene caracteres</translation>
    </message>
    <message>
        <source>character %1 is on page %2, which the font does not list</source>
        <translation>el carácter %1 está en la página %2, que no figura en la fuente</translation>
    </message>
    <message>
        <source>its letters are larger than the limit of %1 pixels</source>
        <translation>sus letras superan el límite de %1 píxeles</translation>
    </message>
    <message>
        <source>character %1 lies outside its page, &apos;%2&apos;</source>
        <translation>el carácter %1 queda fuera de su página, &apos;%2&apos;</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 cells</source>
        <translation>supera el límite de %1 celdas</translation>
    </message>
    <message>
        <source>a quotation mark in row %1 is never closed</source>
        <translation>unas comillas de la fila %1 no se cierran</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>Solista</translation>
    </message>
    <message>
        <source>Pulse</source>
        <translation>Pulso</translation>
    </message>
    <message>
        <source>Flute</source>
        <translation>Flauta</translation>
    </message>
    <message>
        <source>Brass</source>
        <translation>Metales</translation>
    </message>
    <message>
        <source>Strings</source>
        <translation>Cuerdas</translation>
    </message>
    <message>
        <source>Organ</source>
        <translation>Órgano</translation>
    </message>
    <message>
        <source>Piano</source>
        <translation>Piano</translation>
    </message>
    <message>
        <source>Pluck</source>
        <translation>Punteo</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Campana</translation>
    </message>
    <message>
        <source>Bass</source>
        <translation>Bajo</translation>
    </message>
    <message>
        <source>Growling bass</source>
        <translation>Bajo áspero</translation>
    </message>
    <message>
        <source>track %1 of the MIDI file is damaged</source>
        <translation>la pista %1 del archivo MIDI está dañada</translation>
    </message>
    <message>
        <source>track %1 of the MIDI file is cut short</source>
        <translation>la pista %1 del archivo MIDI está incompleta</translation>
    </message>
    <message>
        <source>the MIDI file has more than the limit of %1 events</source>
        <translation>el archivo MIDI supera el límite de %1 eventos</translation>
    </message>
    <message>
        <source>the MIDI file&apos;s header is damaged</source>
        <translation>la cabecera del archivo MIDI está dañada</translation>
    </message>
    <message>
        <source>the MIDI file has no notes</source>
        <translation>el archivo MIDI no tiene notas</translation>
    </message>
    <message>
        <source>the tune has more than the limit of %1 notes and markers</source>
        <translation>la melodía supera el límite de %1 notas y marcadores</translation>
    </message>
    <message>
        <source>the MIDI file is longer than the limit of %1 bars</source>
        <translation>el archivo MIDI supera el límite de %1 compases</translation>
    </message>
    <message>
        <source>the OpenRaster file is damaged: %1</source>
        <translation>el archivo OpenRaster está dañado: %1</translation>
    </message>
    <message>
        <source>it describes no image</source>
        <translation>no describe ninguna imagen</translation>
    </message>
    <message>
        <source>its list of layers cannot be read</source>
        <translation>su lista de capas no se puede leer</translation>
    </message>
    <message>
        <source>it lacks %1</source>
        <translation>le falta %1</translation>
    </message>
    <message>
        <source>groups cannot lie more than %1 deep</source>
        <translation>los grupos no pueden anidarse más de %1 niveles</translation>
    </message>
    <message>
        <source>the layer &apos;%1&apos; blends by %2, which cannot be done here; merge it first</source>
        <translation>la capa &apos;%1&apos; se fusiona con %2, que aquí no es posible; combínala antes</translation>
    </message>
    <message>
        <source>expected a colour as aarrggbb</source>
        <translation>se esperaba un color como aarrggbb</translation>
    </message>
    <message>
        <source>a palette can be written as .gpl, .pal, .act, .ase, .aco, .txt or .hex</source>
        <translation>una paleta se puede escribir como .gpl, .pal, .act, .ase, .aco, .txt o .hex</translation>
    </message>
    <message>
        <source>line %1 is not as a PO file&apos;s should be</source>
        <translation>la línea %1 no es válida en un archivo PO</translation>
    </message>
    <message>
        <source>colour %1 is of a kind that only Adobe&apos;s programs know; convert it to RGB there</source>
        <translation>el color %1 es de un tipo que solo conocen los programas de Adobe; conviértelo allí a RGB</translation>
    </message>
    <message>
        <source>this is not a file of Photoshop&apos;s colour swatches</source>
        <translation>esto no es un archivo de muestras de Photoshop</translation>
    </message>
    <message>
        <source>this is not text in UTF-8; save it again, and choose UTF-8 as its encoding</source>
        <translation>esto no es texto en UTF-8; guárdalo de nuevo con la codificación UTF-8</translation>
    </message>
    <message>
        <source>this is not a Targa picture in grey or full colour</source>
        <translation>esto no es una imagen Targa en grises o a todo color</translation>
    </message>
    <message>
        <source>the picture is cut short</source>
        <translation>la imagen está incompleta</translation>
    </message>
    <message>
        <source>its tiles are damaged, or are more or fewer than its size says</source>
        <translation>sus baldosas están dañadas, o son más o menos de lo que indica su tamaño</translation>
    </message>
    <message>
        <source>its tiles are compressed with &apos;%1&apos;, and only zlib, gzip and zstd can be read</source>
        <translation>sus baldosas están comprimidas con &apos;%1&apos;, y solo se pueden leer zlib, gzip y zstd</translation>
    </message>
    <message>
        <source>its Base64 is damaged</source>
        <translation>su Base64 está dañado</translation>
    </message>
    <message>
        <source>its tiles are encoded as &apos;%1&apos;, and only CSV and Base64 can be read</source>
        <translation>sus baldosas están codificadas como &apos;%1&apos;, y solo se pueden leer CSV y Base64</translation>
    </message>
    <message>
        <source>this is neither XML nor JSON</source>
        <translation>esto no es XML ni JSON</translation>
    </message>
    <message>
        <source>this is not MOD, XM, S3M or IT music, or it is damaged</source>
        <translation>esto no es música MOD, XM, S3M ni IT, o está dañada</translation>
    </message>
    <message>
        <source>Ogg Vorbis cannot hold a sound of %1 samples a second</source>
        <translation>Ogg Vorbis no admite un sonido de %1 muestras por segundo</translation>
    </message>
    <message>
        <source>a WebP is at most %1 pixels a side; use PNG</source>
        <translation>un WebP tiene como máximo %1 píxeles de lado; usa PNG</translation>
    </message>
    <message>
        <source>the WebP cannot be made</source>
        <translation>no se puede crear el WebP</translation>
    </message>
    <message>
        <source>save the font&apos;s pages as PNG or Targa</source>
        <translation>guarda las páginas de la fuente como PNG o Targa</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 pages</source>
        <translation>supera el límite de %1 páginas</translation>
    </message>
    <message>
        <source>its page &apos;%1&apos; must be in the same folder</source>
        <translation>su página &apos;%1&apos; debe estar en la misma carpeta</translation>
    </message>
    <message>
        <source>its page &apos;%1&apos; cannot be read</source>
        <translation>su página &apos;%1&apos; no se puede leer</translation>
    </message>
    <message>
        <source>its pages have more than the limit of %1 pixels</source>
        <translation>sus páginas superan el límite de %1 píxeles</translation>
    </message>
    <message>
        <source>Entities that show LDtk&apos;s own icons become plain shapes</source>
        <translation>Las entidades con iconos propios de LDtk pasan a ser formas simples</translation>
    </message>
    <message>
        <source>The pictures of entities are not cropped, and are sliced in thirds</source>
        <translation>Las imágenes de las entidades no se recortan, y se cortan en tercios</translation>
    </message>
    <message>
        <source>each level must have an id of its own, and a name</source>
        <translation>cada nivel debe tener un id propio y un nombre</translation>
    </message>
    <message>
        <source>The custom data of tiles is left out</source>
        <translation>Se omiten los datos personalizados de las baldosas</translation>
    </message>
    <message>
        <source>its level &apos;%1&apos; has no list of layers</source>
        <translation>su nivel &apos;%1&apos; no tiene lista de capas</translation>
    </message>
    <message>
        <source>Neighbours that share no side get no portal</source>
        <translation>Los vecinos sin un lado común no reciben portal</translation>
    </message>
    <message>
        <source>Layers have one parallax, which is the horizontal one</source>
        <translation>Las capas tienen un solo paralaje, el horizontal</translation>
    </message>
    <message>
        <source>Layers are not scaled by their parallax</source>
        <translation>Las capas no se escalan según su paralaje</translation>
    </message>
    <message>
        <source>Auto-layers bring their tiles, but their rules stay in LDtk</source>
        <translation>Las capas automáticas traen sus baldosas, pero sus reglas se quedan en LDtk</translation>
    </message>
    <message>
        <source>Layers whose tile set has no file are left out</source>
        <translation>Se omiten las capas cuyo conjunto de baldosas no tiene archivo</translation>
    </message>
    <message>
        <source>Tiles that no tile set has are left out</source>
        <translation>Se omiten las baldosas que no están en ningún conjunto</translation>
    </message>
    <message>
        <source>its layer &apos;%1&apos; has more or fewer values than its size says</source>
        <translation>su capa &apos;%1&apos; tiene más o menos valores de lo que indica su tamaño</translation>
    </message>
    <message>
        <source>its file &apos;%1&apos; cannot be used</source>
        <translation>su archivo &apos;%1&apos; no se puede usar</translation>
    </message>
    <message>
        <source>its &apos;%1&apos; must be a number from %2 to %3</source>
        <translation>su &apos;%1&apos; debe ser un número de %2 a %3</translation>
    </message>
    <message>
        <source>a picture within it cannot be read</source>
        <translation>una imagen que contiene no se puede leer</translation>
    </message>
    <message>
        <source>its tile set &apos;%1&apos; cannot be used</source>
        <translation>su conjunto de baldosas &apos;%1&apos; no se puede usar</translation>
    </message>
    <message>
        <source>it uses a part of &apos;%1&apos; that lies outside the picture</source>
        <translation>usa una parte de &apos;%1&apos; que queda fuera de la imagen</translation>
    </message>
    <message>
        <source>its layers have more than the limit of %1 cells</source>
        <translation>sus capas superan el límite de %1 celdas</translation>
    </message>
    <message>
        <source>its pictures and sprites have more than the limit of %1 pixels</source>
        <translation>sus imágenes y sprites superan el límite de %1 píxeles</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 layers and objects</source>
        <translation>supera el límite de %1 capas y objetos</translation>
    </message>
    <message>
        <source>it has no levels</source>
        <translation>no tiene niveles</translation>
    </message>
    <message>
        <source>this is only a part of a map; import the .tmx, .tmj or .ldtk file that uses it</source>
        <translation>esto es solo parte de un mapa; importa el archivo .tmx, .tmj o .ldtk que lo usa</translation>
    </message>
    <message>
        <source>this is neither a map of Tiled nor a project of LDtk</source>
        <translation>esto no es un mapa de Tiled ni un proyecto de LDtk</translation>
    </message>
    <message>
        <source>The same values or pictures have been changed both here and in the map, whose own will replace yours</source>
        <translation>Los mismos valores o imágenes han cambiado aquí y en el mapa; los del mapa sustituirán a los tuyos</translation>
    </message>
    <message>
        <source>These are gone from the map, and so are removed</source>
        <translation>Estos ya no están en el mapa, así que se quitan</translation>
    </message>
    <message>
        <source>These are gone from the map, but stay since they were changed here</source>
        <translation>Estos ya no están en el mapa, pero se quedan porque se cambiaron aquí</translation>
    </message>
    <message>
        <source>%1: %2 and %3 more.</source>
        <translation>%1: %2 y %3 más.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>These levels are added</source>
        <translation>Se añaden estos niveles</translation>
    </message>
    <message>
        <source>These levels are gone from the project, but their scenes stay</source>
        <translation>Estos niveles ya no están en el proyecto, pero sus escenas se quedan</translation>
    </message>
    <message>
        <source>The frames of these sprites have new numbers, so refresh other maps and check what else uses them</source>
        <translation>Los fotogramas de estos sprites tienen números nuevos; actualiza otros mapas y revisa qué más los usa</translation>
    </message>
    <message>
        <source>it lies outside the map&apos;s project, which is the folder %1; move it there, or save a Tiled project in a folder that holds both</source>
        <translation>está fuera del proyecto del mapa, que es la carpeta %1; muévelo allí, o guarda un proyecto de Tiled en una carpeta que contenga ambos</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>no existe ese archivo</translation>
    </message>
    <message>
        <source>Properties of another type than their role&apos;s variables get other names</source>
        <translation>Las propiedades de distinto tipo que las variables de su rol reciben otros nombres</translation>
    </message>
    <message>
        <source>something in it lies more than %1 pixels from its corner</source>
        <translation>algo en él queda a más de %1 píxeles de su esquina</translation>
    </message>
    <message>
        <source>Properties that no variable can hold are left out</source>
        <translation>Se omiten las propiedades que no caben en una variable</translation>
    </message>
    <message>
        <source>Properties get names that cues can use</source>
        <translation>Las propiedades reciben nombres que las señales pueden usar</translation>
    </message>
    <message>
        <source>Empty layers are left out</source>
        <translation>Se omiten las capas vacías</translation>
    </message>
    <message>
        <source>a layer has more than the limit of %1 tiles</source>
        <translation>una capa supera el límite de %1 baldosas</translation>
    </message>
    <message>
        <source>the tiles of a layer are too large for its grid, or too far apart</source>
        <translation>las baldosas de una capa son demasiado grandes para su cuadrícula, o están muy separadas</translation>
    </message>
    <message>
        <source>its layer &apos;%1&apos; cannot be read</source>
        <translation>su capa &apos;%1&apos; no se puede leer</translation>
    </message>
    <message>
        <source>Tiles that are not square cannot be turned</source>
        <translation>Las baldosas no cuadradas no se pueden girar</translation>
    </message>
    <message>
        <source>Tiles keep their own size, and do not take the grid&apos;s</source>
        <translation>Las baldosas conservan su tamaño y no toman el de la cuadrícula</translation>
    </message>
    <message>
        <source>The properties of object layers are left out</source>
        <translation>Se omiten las propiedades de las capas de objetos</translation>
    </message>
    <message>
        <source>its file &apos;%1&apos; is not a template</source>
        <translation>su archivo &apos;%1&apos; no es una plantilla</translation>
    </message>
    <message>
        <source>Objects whose tiles no tile set has are left without a picture</source>
        <translation>Los objetos cuyas baldosas no están en ningún conjunto quedan sin imagen</translation>
    </message>
    <message>
        <source>Objects cannot be flipped along their diagonal</source>
        <translation>Los objetos no se pueden voltear en diagonal</translation>
    </message>
    <message>
        <source>Texts are in the built-in font, plain, and at the top of their boxes</source>
        <translation>Los textos van en la fuente integrada, sin estilo y en lo alto de sus cajas</translation>
    </message>
    <message>
        <source>Polygons and lines become a &apos;path&apos;, and neither stop nor touch anyone</source>
        <translation>Los polígonos y las líneas pasan a ser un &apos;path&apos;, y no detienen ni tocan a nadie</translation>
    </message>
    <message>
        <source>Turned areas become the upright box around them</source>
        <translation>Las áreas giradas pasan a ser la caja recta que las rodea</translation>
    </message>
    <message>
        <source>Classes lack their defaults, since this file is not in the project</source>
        <translation>A las clases les faltan sus valores iniciales, porque este archivo no está en el proyecto</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 values</source>
        <translation>supera el límite de %1 valores</translation>
    </message>
    <message>
        <source>Parallax counts from the scene&apos;s top left, and not from the map&apos;s own origin</source>
        <translation>El paralaje cuenta desde la esquina superior izquierda de la escena, no desde el origen del mapa</translation>
    </message>
    <message>
        <source>its file &apos;%1&apos; is not a tile set</source>
        <translation>su archivo &apos;%1&apos; no es un conjunto de baldosas</translation>
    </message>
    <message>
        <source>The blend modes of layers are left out</source>
        <translation>Se omiten los modos de fusión de las capas</translation>
    </message>
    <message>
        <source>The properties of groups are left out</source>
        <translation>Se omiten las propiedades de los grupos</translation>
    </message>
    <message>
        <source>Layers of unknown kinds are left out</source>
        <translation>Se omiten las capas de tipo desconocido</translation>
    </message>
    <message>
        <source>Image layers that name no file are left out</source>
        <translation>Se omiten las capas de imagen sin archivo</translation>
    </message>
    <message>
        <source>this map is %1, and only orthogonal maps can be imported</source>
        <translation>este mapa es %1, y solo se pueden importar mapas ortogonales</translation>
    </message>
    <message>
        <source>Terrains that may flip only one way do not flip</source>
        <translation>Los terrenos que solo pueden voltearse en un sentido no se voltean</translation>
    </message>
    <message>
        <source>Terrain sets that are empty, too large, or share tiles with another of their kind are left out</source>
        <translation>Se omiten los conjuntos de terrenos vacíos, demasiado grandes o que comparten baldosas con otro de su tipo</translation>
    </message>
    <message>
        <source>The probabilities of terrains are left out, but not those of their tiles</source>
        <translation>Se omiten las probabilidades de los terrenos, pero no las de sus baldosas</translation>
    </message>
    <message>
        <source>Wang sets from before Tiled 1.5 are left out until they are saved again</source>
        <translation>Se omiten los conjuntos Wang anteriores a Tiled 1.5 hasta que se guarden de nuevo</translation>
    </message>
    <message>
        <source>The properties of tile sets are left out</source>
        <translation>Se omiten las propiedades de los conjuntos de baldosas</translation>
    </message>
    <message>
        <source>What is said of tiles past the end of their picture, or past the limit, is left out</source>
        <translation>Se omite lo indicado sobre baldosas más allá del final de su imagen o del límite</translation>
    </message>
    <message>
        <source>Tiles in layers keep only properties that are true or false, as tags</source>
        <translation>Las baldosas de las capas solo conservan las propiedades true o false, como etiquetas</translation>
    </message>
    <message>
        <source>Collision shapes that are neither one box nor one slope become the box around them</source>
        <translation>Las formas de colisión que no son una caja ni una pendiente pasan a ser la caja que las rodea</translation>
    </message>
    <message>
        <source>Animations whose tiles are missing, or differ in size, are left out</source>
        <translation>Se omiten las animaciones cuyas baldosas faltan o difieren en tamaño</translation>
    </message>
    <message>
        <source>Tiles past the limit on described tiles are solid</source>
        <translation>Las baldosas más allá del límite de baldosas descritas son sólidas</translation>
    </message>
    <message>
        <source>this is not a picture, palette, sound, font or map of a kind that Footlight reads</source>
        <translation>esto no es una imagen, paleta, sonido, fuente ni mapa de un tipo que Footlight lea</translation>
    </message>
    <message>
        <source>the folder holds no picture, palette, sound, font or map</source>
        <translation>la carpeta no contiene ninguna imagen, paleta, sonido, fuente ni mapa</translation>
    </message>
    <message>
        <source>the palette has no room for the colours that these layers make; convert to full colour first</source>
        <translation>en la paleta no caben los colores que dan estas capas; convierte antes a todo color</translation>
    </message>
    <message>
        <source>a picture needs at least one layer</source>
        <translation>una imagen necesita al menos una capa</translation>
    </message>
    <message>
        <source>only layers that lie next to each other in one group can be merged</source>
        <translation>solo se pueden combinar capas contiguas de un mismo grupo</translation>
    </message>
    <message>
        <source>hidden layers and references are not merged</source>
        <translation>las capas ocultas y las referencias no se combinan</translation>
    </message>
    <message>
        <source>there is no room there for all of those cels</source>
        <translation>ahí no caben todos esos cels</translation>
    </message>
    <message>
        <source>the layer is locked</source>
        <translation>la capa está bloqueada</translation>
    </message>
    <message>
        <source>cels of &apos;%1&apos; cannot go into &apos;%2&apos;, which is of another kind</source>
        <translation>los cels de &apos;%1&apos; no pueden ir a &apos;%2&apos;, que es de otro tipo</translation>
    </message>
    <message>
        <source>some of its pixels cannot be unpacked</source>
        <translation>algunos de sus píxeles no se pueden descomprimir</translation>
    </message>
    <message>
        <source>%1 frames of %2x%3 are too many; the limit is %4 pixels in all</source>
        <translation>%1 fotogramas de %2x%3 son demasiados; el límite es de %4 píxeles en total</translation>
    </message>
    <message>
        <source>this is not an Aseprite file</source>
        <translation>esto no es un archivo de Aseprite</translation>
    </message>
    <message>
        <source>some frames have a palette of their own; convert to full colour first</source>
        <translation>algunos fotogramas tienen paleta propia; convierte antes a todo color</translation>
    </message>
    <message>
        <source>%1 layers in %2 frames are too many</source>
        <translation>%1 capas en %2 fotogramas son demasiadas</translation>
    </message>
    <message>
        <source>a cel of &apos;%1&apos; lies too far outside the picture</source>
        <translation>un cel de &apos;%1&apos; queda demasiado lejos de la imagen</translation>
    </message>
    <message>
        <source>it has more than 256 colours; reduce them first</source>
        <translation>tiene más de 256 colores; redúcelos antes</translation>
    </message>
    <message>
        <source>together they need %1 colours, and a palette holds 256</source>
        <translation>juntas necesitan %1 colores, y en una paleta caben 256</translation>
    </message>
    <message>
        <source>&apos;%1&apos; shares this palette</source>
        <translation>&apos;%1&apos; comparte esta paleta</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot share this palette</source>
        <translation>&apos;%1&apos; no puede compartir esta paleta</translation>
    </message>
    <message>
        <source>the layers in %1 cannot be used</source>
        <translation>las capas de %1 no se pueden usar</translation>
    </message>
    <message>
        <source>Spray</source>
        <translation>Aerosol</translation>
    </message>
    <message>
        <source>It goes on for as long as the button is down.</source>
        <translation>Sigue mientras el botón esté pulsado.</translation>
    </message>
    <message>
        <source>Drag across an area to shade it from the first colour to the second, or through the selected colours.</source>
        <translation>Arrastra sobre un área para sombrearla del primer color al segundo, o por los colores seleccionados.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Drag a point to where this frame holds things, such as a hand.</source>
        <translation>Arrastra un punto adonde este fotograma sujeta cosas, como una mano.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Drag the selected cels, or the selection. Ctrl takes the layer under the pointer.</source>
        <translation>Arrastra los cels seleccionados, o la selección. Ctrl toma la capa bajo el puntero.</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Curva</translation>
    </message>
    <message>
        <source>Drag from end to end, then click twice to bend it.</source>
        <translation>Arrastra de extremo a extremo, y haz clic dos veces para curvarla.</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polígono</translation>
    </message>
    <message>
        <source>Click each corner. Click the first or the last again, or press Enter, to end.</source>
        <translation>Haz clic en cada esquina. Para terminar, repite la primera o la última, o pulsa Intro.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Type in the bar above, then click where the text is to stand.</source>
        <translation>Escribe en la barra de arriba y haz clic donde irá el texto.</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Mano</translation>
    </message>
    <message>
        <source>Drag to look around.</source>
        <translation>Arrastra para desplazar la vista.</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Click to zoom in. The right button zooms out.</source>
        <translation>Haz clic para acercar. El botón derecho aleja.</translation>
    </message>
    <message>
        <source>the game has ended; step back to change a value</source>
        <translation>el juego ha terminado; retrocede para cambiar un valor</translation>
    </message>
    <message>
        <source>that player has left the stage</source>
        <translation>ese actor ha dejado el escenario</translation>
    </message>
    <message>
        <source>the take expects nothing, so there is no goal to mend it for</source>
        <translation>la toma no espera nada, así que no hay meta para repararla</translation>
    </message>
    <message>
        <source>no way to what &apos;%1&apos; expects was found, so it stays as it is</source>
        <translation>no se encontró camino a lo que espera &apos;%1&apos;, así que queda como está</translation>
    </message>
    <message>
        <source>Paused at a call of &apos;%1&apos;</source>
        <translation>En pausa en una llamada a &apos;%1&apos;</translation>
    </message>
    <message>
        <source>this table has more than the limit of %1 columns</source>
        <translation>esta tabla supera el límite de %1 columnas</translation>
    </message>
    <message>
        <source>this table has more than the limit of %1 cells</source>
        <translation>esta tabla supera el límite de %1 celdas</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>está vacío</translation>
    </message>
    <message>
        <source>no row has the headings: &apos;text&apos; over the game&apos;s own words, and a code such as &apos;de&apos; over each language</source>
        <translation>ninguna fila tiene los encabezados: &apos;text&apos; sobre los textos del juego y un código como &apos;de&apos; sobre cada idioma</translation>
    </message>
    <message>
        <source>two columns are headed &apos;%1&apos;</source>
        <translation>dos columnas se titulan &apos;%1&apos;</translation>
    </message>
    <message>
        <source>no column is headed &apos;%1&apos;</source>
        <translation>ninguna columna se titula &apos;%1&apos;</translation>
    </message>
    <message>
        <source>it does not say its language; name the file after it, as in de.po</source>
        <translation>no indica su idioma; ponlo como nombre del archivo, como en de.po</translation>
    </message>
    <message>
        <source>a PO file holds one language; name the file after it, as in de.po</source>
        <translation>un archivo PO contiene un idioma; ponlo como nombre del archivo, como en de.po</translation>
    </message>
    <message>
        <source>translations are written as .csv, .po or .pot, which &apos;%1&apos; is not</source>
        <translation>las traducciones se escriben como .csv, .po o .pot, y &apos;%1&apos; no lo es</translation>
    </message>
    <message>
        <source>the library is missing; Footlight is not wholly installed</source>
        <translation>falta la biblioteca; Footlight no está instalado del todo</translation>
    </message>
    <message>
        <source>the pattern &apos;%1&apos; would be longer than the limit of %2 bars</source>
        <translation>el patrón &apos;%1&apos; superaría el límite de %2 compases</translation>
    </message>
    <message>
        <source>one of these players has a fault; see Problems</source>
        <translation>uno de estos actores tiene un fallo; mira en Problemas</translation>
    </message>
    <message>
        <source>only players can be the parts of a role</source>
        <translation>solo los actores pueden ser piezas de un rol</translation>
    </message>
    <message>
        <source>a role cannot be a part of itself</source>
        <translation>un rol no puede ser pieza de sí mismo</translation>
    </message>
    <message>
        <source>A number to the power of another.</source>
        <translation>Un número elevado a otro.</translation>
    </message>
    <message>
        <source>The number that lies this share of the way from one to another.</source>
        <translation>El número que está a esta fracción del camino de uno a otro.</translation>
    </message>
    <message>
        <source>A number, moved by a step toward a goal but never past it.</source>
        <translation>Un número, movido un paso hacia una meta sin pasarse nunca.</translation>
    </message>
    <message>
        <source>From -1 to 1: how far the second input is pressed, less how far the first is. A stick gives the values between.</source>
        <translation>De -1 a 1: cuánto se pulsa la segunda entrada, menos la primera. Una palanca da los valores intermedios.</translation>
    </message>
    <message>
        <source>The key or button that an input has on the device that was last used, for a prompt.</source>
        <translation>La tecla o el botón de una entrada en el último dispositivo usado, para una indicación.</translation>
    </message>
    <message>
        <source>The scene&apos;s players with this name, role or tag, in turn order. With a range, those within that distance of this one.</source>
        <translation>Los actores de la escena con este nombre, rol o etiqueta, por turno. Con un alcance, los que están a esa distancia de este.</translation>
    </message>
    <message>
        <source>The nearest other player with this name, role or tag, within the range if there is one; or null.</source>
        <translation>El otro actor más cercano con este nombre, rol o etiqueta, dentro del alcance si lo hay; o null.</translation>
    </message>
    <message>
        <source>Whether its box overlaps, or is stopped by, such a player or tile, a zone or &apos;wall&apos;.</source>
        <translation>Si su caja se solapa o choca con tal actor o baldosa, una zona o &apos;wall&apos;.</translation>
    </message>
    <message>
        <source>Whether no wall or solid lies between the middles of their boxes.</source>
        <translation>Si no hay muro ni sólido entre los centros de sus cajas.</translation>
    </message>
    <message>
        <source>Whether such a player or tile, a zone or &apos;wall&apos; is at a point of its scene.</source>
        <translation>Si en un punto de su escena hay tal actor o baldosa, una zona o &apos;wall&apos;.</translation>
    </message>
    <message>
        <source>The x of the middle of what found_at finds, or else the x that it is given.</source>
        <translation>La x del centro de lo que encuentra found_at, o si no la x que recibe.</translation>
    </message>
    <message>
        <source>Whether its tiles have this terrain at a point of the scene.</source>
        <translation>Si sus baldosas tienen este terreno en un punto de la escena.</translation>
    </message>
    <message>
        <source>Whether a list holds this item, or a record of this name; or whether a text holds this part.</source>
        <translation>Si una lista contiene este elemento o un registro con este nombre; o si un texto contiene esta parte.</translation>
    </message>
    <message>
        <source>Where an item first is in a list, or a part in a text, from 0; or -1.</source>
        <translation>Dónde aparece primero un elemento en una lista, o una parte en un texto, desde 0; o -1.</translation>
    </message>
    <message>
        <source>A list with so many copies of an item.</source>
        <translation>Una lista con tantas copias de un elemento.</translation>
    </message>
    <message>
        <source>The part of a list or a text from one index up to, but without, another.</source>
        <translation>La parte de una lista o un texto desde un índice hasta otro, sin incluirlo.</translation>
    </message>
    <message>
        <source>One item of a list, at random.</source>
        <translation>Un elemento de una lista, al azar.</translation>
    </message>
    <message>
        <source>All the numbers of a list, added up.</source>
        <translation>La suma de todos los números de una lista.</translation>
    </message>
    <message>
        <source>The parts of a text between its separators. With &apos;&apos;, its characters.</source>
        <translation>Las partes de un texto entre sus separadores. Con &apos;&apos;, sus caracteres.</translation>
    </message>
    <message>
        <source>The items of a list as one text, with a separator between them.</source>
        <translation>Los elementos de una lista como un texto, con un separador entre ellos.</translation>
    </message>
    <message>
        <source>A text in capital letters.</source>
        <translation>Un texto en mayúsculas.</translation>
    </message>
    <message>
        <source>A text in small letters.</source>
        <translation>Un texto en minúsculas.</translation>
    </message>
    <message>
        <source>The number that a text spells. If it spells none, that is a fault, unless another number is given.</source>
        <translation>El número escrito en un texto. Si no hay ninguno es un fallo, salvo que se dé otro número.</translation>
    </message>
    <message>
        <source>Makes it move, flip, turn and scale with another player: from where it is, or at a point of that player&apos;s sprite.</source>
        <translation>Hace que se mueva, voltee, gire y escale con otro actor: desde donde está, o en un punto del sprite de ese actor.</translation>
    </message>
    <message>
        <source>Attach to a player</source>
        <translation>Unir a un actor</translation>
    </message>
    <message>
        <source>Lets it go from its parent, where it is.</source>
        <translation>Lo suelta de su portador, donde está.</translation>
    </message>
    <message>
        <source>Detach</source>
        <translation>Soltar</translation>
    </message>
    <message>
        <source>Takes the first such item out of a list, if it has one.</source>
        <translation>Quita de una lista el primer elemento igual, si lo hay.</translation>
    </message>
    <message>
        <source>Remove an item from a list</source>
        <translation>Quitar un elemento de una lista</translation>
    </message>
    <message>
        <source>Puts an item into a list, before the one at an index.</source>
        <translation>Pone un elemento en una lista, antes del que está en un índice.</translation>
    </message>
    <message>
        <source>Insert into a list</source>
        <translation>Insertar en una lista</translation>
    </message>
    <message>
        <source>Takes the last item out of a list, and gives it.</source>
        <translation>Quita el último elemento de una lista y lo devuelve.</translation>
    </message>
    <message>
        <source>Take the last of a list</source>
        <translation>Sacar el último de una lista</translation>
    </message>
    <message>
        <source>Takes every item out of a list.</source>
        <translation>Quita todos los elementos de una lista.</translation>
    </message>
    <message>
        <source>Empty a list</source>
        <translation>Vaciar una lista</translation>
    </message>
    <message>
        <source>Turns a list back to front.</source>
        <translation>Invierte el orden de una lista.</translation>
    </message>
    <message>
        <source>Reverse a list</source>
        <translation>Invertir una lista</translation>
    </message>
    <message>
        <source>Puts a list in a random order.</source>
        <translation>Pone una lista en orden aleatorio.</translation>
    </message>
    <message>
        <source>Shuffle a list</source>
        <translation>Barajar una lista</translation>
    </message>
    <message>
        <source>Sorts numbers from the smallest, or texts in any letter case.</source>
        <translation>Ordena números de menor a mayor, o textos sin distinguir mayúsculas.</translation>
    </message>
    <message>
        <source>Sort a list</source>
        <translation>Ordenar una lista</translation>
    </message>
    <message>
        <source>Sorts records by one of their fields. Those that are equal in it keep their order.</source>
        <translation>Ordena registros por uno de sus campos. Los que empatan conservan su orden.</translation>
    </message>
    <message>
        <source>Sort a list of records</source>
        <translation>Ordenar una lista de registros</translation>
    </message>
    <message>
        <source>Changes one of its tiles, which may be flipped and then turned a quarter clockwise. -1 empties it.</source>
        <translation>Cambia una de sus baldosas, que puede voltearse y luego girarse un cuarto a la derecha. -1 la vacía.</translation>
    </message>
    <message>
        <source>Puts a terrain on its tiles at a point of the scene, and joins it to what is around.</source>
        <translation>Pone un terreno en sus baldosas en un punto de la escena, y lo une a lo que hay alrededor.</translation>
    </message>
    <message>
        <source>Build a terrain</source>
        <translation>Construir terreno</translation>
    </message>
    <message>
        <source>Takes away its terrain or tile at a point of the scene. A terrain&apos;s edges close round the hole.</source>
        <translation>Quita su terreno o baldosa en un punto de la escena. Los bordes de un terreno se cierran en torno al hueco.</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Cavar</translation>
    </message>
    <message>
        <source>For a time, floors that stop only from above do not hold it.</source>
        <translation>Durante un tiempo, no lo sostienen los suelos que solo detienen desde arriba.</translation>
    </message>
    <message>
        <source>Drop through a floor</source>
        <translation>Caer a través de un suelo</translation>
    </message>
    <message>
        <source>Gives off an emitter&apos;s particles at a point, all at once. They are only for show.</source>
        <translation>Lanza de golpe las partículas de un emisor en un punto. Son solo visuales.</translation>
    </message>
    <message>
        <source>Burst particles</source>
        <translation>Lanzar partículas</translation>
    </message>
    <message>
        <source>Shakes this scene&apos;s picture, less and less. It is only for show.</source>
        <translation>Sacude la imagen de esta escena, cada vez menos. Es solo visual.</translation>
    </message>
    <message>
        <source>Shake the screen</source>
        <translation>Sacudir la pantalla</translation>
    </message>
    <message>
        <source>Holds the game still for a moment, to give a blow its weight. Keys and clicks are still heard.</source>
        <translation>Detiene el juego un instante, para dar peso a un golpe. Las teclas y los clics se siguen oyendo.</translation>
    </message>
    <message>
        <source>Freeze for a moment</source>
        <translation>Congelar un instante</translation>
    </message>
    <message>
        <source>Plays a sound once. Pitch 2 is an octave up, and pan goes from -1, left, to 1. With a player, it comes from that player&apos;s place.</source>
        <translation>Reproduce un sonido una vez. El tono 2 es una octava más, y el paneo va de -1, izquierda, a 1. Con un actor, suena desde su lugar.</translation>
    </message>
    <message>
        <source>Repeats a sound for as long as this state lasts. Doing it again changes the volume, pitch and pan. With a player, it follows that player&apos;s place.</source>
        <translation>Repite un sonido mientras dure este estado. Hacerlo de nuevo cambia volumen, tono y paneo. Con un actor, sigue su posición.</translation>
    </message>
    <message>
        <source>Loop a sound in this state</source>
        <translation>Repetir un sonido en este estado</translation>
    </message>
    <message>
        <source>Ends every copy of a sound that &apos;play&apos; or &apos;loop&apos; has started. null ends those of all sounds.</source>
        <translation>Detiene cada copia de un sonido iniciada por &apos;play&apos; o &apos;loop&apos;. null detiene las de todos.</translation>
    </message>
    <message>
        <source>Stop a sound</source>
        <translation>Detener un sonido</translation>
    </message>
    <message>
        <source>Loops a sound in place of the current music, which fades into it for so many ticks. null stops it.</source>
        <translation>Repite un sonido en lugar de la música actual, que se funde con él durante esos tics. null la detiene.</translation>
    </message>
    <message>
        <source>Builds a scene anew at the end of this tick, in place of the current one. It is already running while a transition reveals it.</source>
        <translation>Monta de nuevo una escena al final de este tic, en lugar de la actual. Ya está en marcha mientras una transición la descubre.</translation>
    </message>
    <message>
        <source>Stores the whole running game in a slot, from 0 to 99, at the end of the tick.</source>
        <translation>Guarda todo el juego en marcha en una ranura, de 0 a 99, al final del tic.</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Guardar la partida</translation>
    </message>
    <message>
        <source>Goes on from what a slot holds, at the end of the tick. It does nothing if the slot is empty.</source>
        <translation>Continúa desde lo que hay en una ranura, al final del tic. No hace nada si está vacía.</translation>
    </message>
    <message>
        <source>Load a saved game</source>
        <translation>Cargar una partida</translation>
    </message>
    <message>
        <source>Empties a save slot.</source>
        <translation>Vacía una ranura de guardado.</translation>
    </message>
    <message>
        <source>Erase a saved game</source>
        <translation>Borrar una partida</translation>
    </message>
    <message>
        <source>Whether a slot holds a saved game.</source>
        <translation>Si una ranura contiene una partida guardada.</translation>
    </message>
    <message>
        <source>The label that a slot was saved with; empty if it has none.</source>
        <translation>El rótulo con que se guardó una ranura; vacío si no tiene.</translation>
    </message>
    <message>
        <source>When a slot was saved, such as 2031-05-17 09:30; empty if that is not known.</source>
        <translation>Cuándo se guardó una ranura, como 2031-05-17 09:30; vacío si no se sabe.</translation>
    </message>
    <message>
        <source>The slot that was saved last, or -1 if all are empty.</source>
        <translation>La última ranura guardada, o -1 si todas están vacías.</translation>
    </message>
    <message>
        <source>Gives every input the game&apos;s own keys again.</source>
        <translation>Devuelve a cada entrada las teclas propias del juego.</translation>
    </message>
    <message>
        <source>Reset the keys</source>
        <translation>Restablecer las teclas</translation>
    </message>
    <message>
        <source>Gives what is typed before Enter. A gamepad or the pointer picks from the letters, which are A to Z and digits unless others are given.</source>
        <translation>Devuelve lo escrito antes de Intro. Un mando o el puntero eligen entre las letras, que son de la A a la Z y cifras si no se dan otras.</translation>
    </message>
    <message>
        <source>Ask for a text</source>
        <translation>Pedir un texto</translation>
    </message>
    <message>
        <source>Waits for a key, which replaces the input&apos;s keys of the same device and lasts between runs. Escape gives false.</source>
        <translation>Espera una tecla, que sustituye a las de la entrada en el mismo dispositivo y se conserva entre partidas. Escape devuelve false.</translation>
    </message>
    <message>
        <source>Let a key be chosen</source>
        <translation>Dejar elegir una tecla</translation>
    </message>
    <message>
        <source>The value of the message that is being heard, the name of the key that is pressed or released, or the character that is typed.</source>
        <translation>El valor del mensaje que se está oyendo, el nombre de la tecla pulsada o soltada, o el carácter escrito.</translation>
    </message>
    <message>
        <source>How many times this scene is enlarged: a whole number from 1 to 8.</source>
        <translation>Cuántas veces se amplía esta escena: un número entero de 1 a 8.</translation>
    </message>
    <message>
        <source>The width of the part of the scene that is on the screen.</source>
        <translation>El ancho de la parte de la escena que está en pantalla.</translation>
    </message>
    <message>
        <source>The height of the part of the scene that is on the screen.</source>
        <translation>El alto de la parte de la escena que está en pantalla.</translation>
    </message>
    <message>
        <source>How many ticks it lags behind. With 0 it keeps up.</source>
        <translation>Cuántos tics va por detrás. Con 0 no se retrasa.</translation>
    </message>
    <message>
        <source>The width of a box in which the followed player can move without moving it.</source>
        <translation>El ancho de una caja en la que el actor seguido puede moverse sin moverla.</translation>
    </message>
    <message>
        <source>The height of a box in which the followed player can move without moving it.</source>
        <translation>El alto de una caja en la que el actor seguido puede moverse sin moverla.</translation>
    </message>
    <message>
        <source>How many pixels it looks ahead of a player that goes left or right.</source>
        <translation>Cuántos píxeles se adelanta a un actor que va a izquierda o derecha.</translation>
    </message>
    <message>
        <source>How many pixels it looks ahead of a player that goes up or down.</source>
        <translation>Cuántos píxeles se adelanta a un actor que sube o baja.</translation>
    </message>
    <message>
        <source>While the followed player is in a zone of this name, it keeps within that zone.</source>
        <translation>Mientras el actor seguido está en una zona con este nombre, no sale de esa zona.</translation>
    </message>
    <message>
        <source>How dark this scene is where no light reaches, from 0 to 1.</source>
        <translation>Lo oscura que es esta escena donde no llega la luz, de 0 a 1.</translation>
    </message>
    <message>
        <source>How much of every shake and flash is shown, from 0 to 1. Offer it to those whom they disturb.</source>
        <translation>Cuánto se muestra de cada sacudida y destello, de 0 a 1. Ofrécelo a quienes les molesten.</translation>
    </message>
    <message>
        <source>The volume of music, from 0 to 1. It multiplies game.volume.</source>
        <translation>El volumen de la música, de 0 a 1. Multiplica a game.volume.</translation>
    </message>
    <message>
        <source>The volume of all sound but music, from 0 to 1. It multiplies game.volume.</source>
        <translation>El volumen de todo salvo la música, de 0 a 1. Multiplica a game.volume.</translation>
    </message>
    <message>
        <source>The beats since the music began, with their fraction, if it is a tune; otherwise 0.</source>
        <translation>Los pulsos desde que empezó la música, con su fracción, si es una melodía; si no, 0.</translation>
    </message>
    <message>
        <source>An input, a key or &apos;any&apos; goes down. &apos;arg&apos; is the key&apos;s name.</source>
        <translation>Se pulsa una entrada, una tecla o &apos;any&apos;. &apos;arg&apos; es el nombre de la tecla.</translation>
    </message>
    <message>
        <source>An input, a key or &apos;any&apos; goes up. &apos;arg&apos; is the key&apos;s name.</source>
        <translation>Se suelta una entrada, una tecla o &apos;any&apos;. &apos;arg&apos; es el nombre de la tecla.</translation>
    </message>
    <message>
        <source>A character is typed, in the user&apos;s own layout or input method. &apos;arg&apos; is that character.</source>
        <translation>Se escribe un carácter, con el teclado o método de entrada del usuario. &apos;arg&apos; es ese carácter.</translation>
    </message>
    <message>
        <source>The music, if it is a tune, reaches a beat. &apos;arg&apos; is the beat&apos;s number in its bar, from 1.</source>
        <translation>La música, si es una melodía, llega a un pulso. &apos;arg&apos; es su número en el compás, desde 1.</translation>
    </message>
    <message>
        <source>A save slot has been loaded, in which this machine was running.</source>
        <translation>Se ha cargado una ranura en la que esta máquina estaba en marcha.</translation>
    </message>
    <message>
        <source>a table can only be read; copy it, or one of its rows, to a variable and change that</source>
        <translation>una tabla solo se puede leer; cópiala, o una de sus filas, a una variable y cambia esa</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a copy, so this does not change the list; write {&quot;repeat&quot;: &quot;len(%2)&quot;, &quot;as&quot;: &quot;i&quot;} and change %2[i]</source>
        <translation>&apos;%1&apos; es una copia, así que esto no cambia la lista; escribe {&quot;repeat&quot;: &quot;len(%2)&quot;, &quot;as&quot;: &quot;i&quot;} y cambia %2[i]</translation>
    </message>
    <message>
        <source>there are %1 frames but %2 boxes</source>
        <translation>hay %1 fotogramas pero %2 cajas</translation>
    </message>
    <message>
        <source>a point needs an [x, y] for each frame</source>
        <translation>un punto necesita un [x, y] por fotograma</translation>
    </message>
    <message>
        <source>the frames of &apos;%1&apos; are too large for letters; give the sprite a frame size</source>
        <translation>los fotogramas de &apos;%1&apos; son demasiado grandes para letras; da al sprite un tamaño de fotograma</translation>
    </message>
    <message>
        <source>there are %1 characters but only %2 frames</source>
        <translation>hay %1 caracteres pero solo %2 fotogramas</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot leave a &apos;together&apos;</source>
        <translation>&apos;%1&apos; no puede salir de un &apos;together&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; belongs inside a &apos;repeat&apos;, an &apos;each&apos; or a &apos;while&apos;</source>
        <translation>&apos;%1&apos; va dentro de un &apos;repeat&apos;, un &apos;each&apos; o un &apos;while&apos;</translation>
    </message>
    <message>
        <source>this plays nothing; name a sound in single quotes</source>
        <translation>esto no reproduce nada; nombra un sonido entre comillas simples</translation>
    </message>
    <message>
        <source>the middle slice must lie within the frame, and must not be empty</source>
        <translation>el corte central debe quedar dentro del fotograma y no estar vacío</translation>
    </message>
    <message>
        <source>the image has no colour %1, so this changes nothing</source>
        <translation>la imagen no tiene el color %1, así que esto no cambia nada</translation>
    </message>
    <message>
        <source>&apos;+&apos; joins a list to another list; write add(…) for one item</source>
        <translation>&apos;+&apos; une una lista a otra; escribe add(…) para un elemento</translation>
    </message>
    <message>
        <source>&apos;%1&apos; changes things, and only a value belongs here</source>
        <translation>&apos;%1&apos; cambia cosas, y aquí solo va un valor</translation>
    </message>
    <message>
        <source>a function cannot have more than %1 parameters</source>
        <translation>una función no puede tener más de %1 parámetros</translation>
    </message>
    <message>
        <source>write a parameter with its default, such as &quot;amount = 1&quot;</source>
        <translation>escribe el parámetro con su valor inicial, como &quot;amount = 1&quot;</translation>
    </message>
    <message>
        <source>there are two parameters called &apos;%1&apos;</source>
        <translation>hay dos parámetros llamados &apos;%1&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; can end without giving a value; end it with a &apos;return&apos;</source>
        <translation>&apos;%1&apos; puede terminar sin devolver un valor; termínala con &apos;return&apos;</translation>
    </message>
    <message>
        <source>only a function can return a value</source>
        <translation>solo una función puede devolver un valor</translation>
    </message>
    <message>
        <source>this function gives %1 elsewhere, so this &apos;return&apos; needs a value too</source>
        <translation>esta función devuelve %1 en otro lugar, así que este &apos;return&apos; también necesita un valor</translation>
    </message>
    <message>
        <source>the font of this text lacks the character &apos;%1&apos;; the font &apos;%2&apos; has it</source>
        <translation>a la fuente de este texto le falta el carácter &apos;%1&apos;; la fuente &apos;%2&apos; lo tiene</translation>
    </message>
    <message>
        <source>its owner already has a part or a variable called &apos;%1&apos;</source>
        <translation>su dueño ya tiene una pieza o una variable llamada &apos;%1&apos;</translation>
    </message>
    <message>
        <source>two behaviours have a function &apos;%1&apos;; write one here to take the place of both</source>
        <translation>dos conductas tienen una función &apos;%1&apos;; escribe aquí una que sustituya a ambas</translation>
    </message>
    <message>
        <source>only records have fields; write sort() for this list</source>
        <translation>solo los registros tienen campos; escribe sort() para esta lista</translation>
    </message>
    <message>
        <source>%1 has no order to sort by</source>
        <translation>%1 no tiene un orden por el que ordenar</translation>
    </message>
    <message>
        <source>say which field to sort by, as in sort_by(&apos;price&apos;)</source>
        <translation>indica por qué campo ordenar, como en sort_by(&apos;price&apos;)</translation>
    </message>
    <message>
        <source>the single quotes are part of this text; outside code, write &quot;%1&quot;</source>
        <translation>las comillas simples son parte de este texto; fuera del código, escribe &quot;%1&quot;</translation>
    </message>
    <message>
        <source>a table cannot hold players; for a picture write {&quot;sprite&quot;: null}</source>
        <translation>una tabla no puede contener actores; para una imagen escribe {&quot;sprite&quot;: null}</translation>
    </message>
    <message>
        <source>this table has two rows called &apos;%1&apos;</source>
        <translation>esta tabla tiene dos filas llamadas &apos;%1&apos;</translation>
    </message>
    <message>
        <source>unknown variable or field &apos;%1&apos;</source>
        <translation>variable o campo desconocido &apos;%1&apos;</translation>
    </message>
    <message>
        <source>a call needs brackets; write %1()</source>
        <translation>una llamada necesita paréntesis; escribe %1()</translation>
    </message>
    <message>
        <source>a name goes in single quotes; write &apos;%1&apos;</source>
        <translation>un nombre va entre comillas simples; escribe &apos;%1&apos;</translation>
    </message>
    <message>
        <source>write &apos;%1&apos; in place of &apos;%2&apos;</source>
        <translation>escribe &apos;%1&apos; en lugar de &apos;%2&apos;</translation>
    </message>
    <message>
        <source>unknown name &apos;%1&apos; (text goes in single quotes, as &apos;%1&apos;)</source>
        <translation>nombre desconocido &apos;%1&apos; (el texto va entre comillas simples, como &apos;%1&apos;)</translation>
    </message>
    <message>
        <source>write len(…) for the number of items or characters</source>
        <translation>escribe len(…) para el número de elementos o caracteres</translation>
    </message>
    <message>
        <source>this is a list of records; pick one first, as in [0] or [&apos;potion&apos;]</source>
        <translation>esto es una lista de registros; elige antes uno, como en [0] o [&apos;potion&apos;]</translation>
    </message>
    <message>
        <source>unknown emitter &apos;%1&apos;</source>
        <translation>emisor desconocido &apos;%1&apos;</translation>
    </message>
    <message>
        <source>unknown table &apos;%1&apos;</source>
        <translation>tabla desconocida &apos;%1&apos;</translation>
    </message>
    <message>
        <source>unknown terrain &apos;%1&apos;</source>
        <translation>terreno desconocido &apos;%1&apos;</translation>
    </message>
    <message>
        <source>unknown player &apos;%1&apos;</source>
        <translation>actor desconocido &apos;%1&apos;</translation>
    </message>
    <message>
        <source>no sprite has a point &apos;%1&apos;</source>
        <translation>ningún sprite tiene un punto &apos;%1&apos;</translation>
    </message>
    <message>
        <source>no sprite has a variant &apos;%1&apos;</source>
        <translation>ningún sprite tiene una variante &apos;%1&apos;</translation>
    </message>
    <message>
        <source>unknown field &apos;%1&apos;</source>
        <translation>campo desconocido &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the table &apos;%1&apos; has no row &apos;%2&apos;</source>
        <translation>la tabla &apos;%1&apos; no tiene la fila &apos;%2&apos;</translation>
    </message>
    <message>
        <source>parts lie within each other deeper than the limit of %1</source>
        <translation>las piezas se anidan más allá del límite de %1</translation>
    </message>
    <message>
        <source>the role &apos;%1&apos; would be a part of itself, without end</source>
        <translation>el rol &apos;%1&apos; sería pieza de sí mismo, sin fin</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 parts, with theirs</source>
        <translation>se supera el límite de %1 piezas, contando las suyas</translation>
    </message>
    <message>
        <source>the sprite &apos;%1&apos; has no point &apos;%2&apos;</source>
        <translation>el sprite &apos;%1&apos; no tiene el punto &apos;%2&apos;</translation>
    </message>
    <message>
        <source>Table: %1</source>
        <translation>Tabla: %1</translation>
    </message>
    <message>
        <source>Field: %1</source>
        <translation>Campo: %1</translation>
    </message>
    <message>
        <source>a record needs a field; write one like {name: &apos;Key&apos;, price: 5}</source>
        <translation>un registro necesita un campo; escríbelo como {name: &apos;Key&apos;, price: 5}</translation>
    </message>
    <message>
        <source>this record has more than the limit of %1 fields</source>
        <translation>este registro supera el límite de %1 campos</translation>
    </message>
    <message>
        <source>this record lacks the field &apos;%1&apos;</source>
        <translation>a este registro le falta el campo &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the table &apos;%1&apos; cannot be read; mend it first</source>
        <translation>la tabla &apos;%1&apos; no se puede leer; corrígela antes</translation>
    </message>
    <message>
        <source>records are found by name only if they have a text called &apos;name&apos;</source>
        <translation>los registros solo se encuentran por nombre si tienen un texto llamado &apos;name&apos;</translation>
    </message>
    <message>
        <source>a record&apos;s field is reached with a dot, as in item.price</source>
        <translation>al campo de un registro se llega con un punto, como en item.price</translation>
    </message>
    <message>
        <source>a text&apos;s characters can only be read; make a new text with slice(…) and +</source>
        <translation>los caracteres de un texto solo se pueden leer; crea otro texto con slice(…) y +</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 open scenes</source>
        <translation>se supera el límite de %1 escenas abiertas</translation>
    </message>
    <message>
        <source>a scene cannot be open over itself</source>
        <translation>una escena no puede abrirse sobre sí misma</translation>
    </message>
    <message>
        <source>&apos;==&apos; compares; write &apos;=&apos; to assign</source>
        <translation>&apos;==&apos; compara; escribe &apos;=&apos; para asignar</translation>
    </message>
    <message>
        <source>write the place like &apos;game.score&apos; or &apos;hero.x&apos;, and its new value in &apos;to&apos;</source>
        <translation>escribe el lugar como &apos;game.score&apos; o &apos;hero.x&apos;, y su nuevo valor en &apos;to&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; can only be read</source>
        <translation>&apos;%1&apos; solo se puede leer</translation>
    </message>
    <message>
        <source>this input does nothing; add &apos;press&apos;, &apos;release&apos;, &apos;pointer&apos;, &apos;click&apos;, &apos;lift&apos;, &apos;type&apos;, &apos;send&apos; or &apos;set&apos;</source>
        <translation>esta entrada no hace nada; añade &apos;press&apos;, &apos;release&apos;, &apos;pointer&apos;, &apos;click&apos;, &apos;lift&apos;, &apos;type&apos;, &apos;send&apos; o &apos;set&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; goes with &apos;%2&apos;</source>
        <translation>&apos;%1&apos; va con &apos;%2&apos;</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 terrains</source>
        <translation>se supera el límite de %1 terrenos</translation>
    </message>
    <message>
        <source>expected a frame&apos;s number, such as &quot;3&quot;</source>
        <translation>se esperaba el número de un fotograma, como &quot;3&quot;</translation>
    </message>
    <message>
        <source>only the first %1 frames can be described as tiles</source>
        <translation>solo los primeros %1 fotogramas se pueden describir como baldosas</translation>
    </message>
    <message>
        <source>a slope is [left, right]: two heights from 0 to %1</source>
        <translation>una pendiente es [izquierda, derecha]: dos alturas de 0 a %1</translation>
    </message>
    <message>
        <source>expected three rows of # and ., such as &quot;##./##./...&quot;</source>
        <translation>se esperaban tres filas de # y ., como &quot;##./##./...&quot;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; already lies on that part of the tile</source>
        <translation>&apos;%1&apos; ya ocupa esa parte de la baldosa</translation>
    </message>
    <message>
        <source>nothing calls &apos;%1&apos;</source>
        <translation>nada llama a &apos;%1&apos;</translation>
    </message>
    <message>
        <source>this part hides its owner&apos;s property &apos;%1&apos;</source>
        <translation>esta pieza tapa la propiedad &apos;%1&apos; de su dueño</translation>
    </message>
    <message>
        <source>mend the code of these actions first</source>
        <translation>corrige antes el código de estas acciones</translation>
    </message>
    <message>
        <source>&apos;%1&apos; would mean something else in a function; leave it out</source>
        <translation>&apos;%1&apos; significaría otra cosa en una función; déjalo fuera</translation>
    </message>
    <message>
        <source>a function gives one value, but these actions set both &apos;%1&apos; and &apos;%2&apos;</source>
        <translation>una función devuelve un valor, pero estas acciones cambian &apos;%1&apos; y &apos;%2&apos;</translation>
    </message>
    <message>
        <source>One of the game&apos;s own functions.</source>
        <translation>Una de las funciones propias del juego.</translation>
    </message>
    <message>
        <source>there is no &apos;%1&apos;; write %2 %3= 1</source>
        <translation>no existe &apos;%1&apos;; escribe %2 %3= 1</translation>
    </message>
    <message>
        <source>there is no &apos;//&apos;; write floor(a / b) to divide, or put a remark in a &quot;note&quot;</source>
        <translation>no existe &apos;//&apos;; escribe floor(a / b) para dividir, o pon el comentario en una &quot;note&quot;</translation>
    </message>
    <message>
        <source>code has no comments; put a remark in a &quot;note&quot;, or a colour in single quotes</source>
        <translation>el código no tiene comentarios; ponlos en una &quot;note&quot;, o un color entre comillas simples</translation>
    </message>
    <message>
        <source>write pow(a, b) for a power</source>
        <translation>escribe pow(a, b) para una potencia</translation>
    </message>
    <message>
        <source>an action needs no &apos;;&apos;; write each as an item of its own</source>
        <translation>una acción no necesita &apos;;&apos;; escribe cada una como un elemento aparte</translation>
    </message>
    <message>
        <source>text in cues goes in straight single quotes; write &apos;%1&apos;</source>
        <translation>el texto de las señales va entre comillas simples rectas; escribe &apos;%1&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not an action; write a block such as {&quot;if&quot;: &quot;x &gt; 0&quot;, &quot;then&quot;: […], &quot;else&quot;: […]}</source>
        <translation>&apos;%1&apos; no es una acción; escribe un bloque como {&quot;if&quot;: &quot;x &gt; 0&quot;, &quot;then&quot;: […], &quot;else&quot;: […]}</translation>
    </message>
    <message>
        <source>a loop is a block, such as {&quot;each&quot;: &quot;bag&quot;, &quot;as&quot;: &quot;item&quot;, &quot;do&quot;: […]}; there are also &quot;repeat&quot; and &quot;while&quot;</source>
        <translation>un bucle es un bloque, como {&quot;each&quot;: &quot;bag&quot;, &quot;as&quot;: &quot;item&quot;, &quot;do&quot;: […]}; también hay &quot;repeat&quot; y &quot;while&quot;</translation>
    </message>
    <message>
        <source>a function is written under &quot;functions&quot;, beside &quot;vars&quot;</source>
        <translation>una función se escribe en &quot;functions&quot;, junto a &quot;vars&quot;</translation>
    </message>
    <message>
        <source>text goes in single quotes; write %1(&apos;%2&apos;)</source>
        <translation>el texto va entre comillas simples; escribe %1(&apos;%2&apos;)</translation>
    </message>
    <message>
        <source>a field&apos;s name takes no quotes; write a record like {name: &apos;Key&apos;, price: 5}</source>
        <translation>el nombre de un campo no lleva comillas; escribe un registro como {name: &apos;Key&apos;, price: 5}</translation>
    </message>
    <message>
        <source>&apos;:&apos; is missing here; write a record like {name: &apos;Key&apos;, price: 5}</source>
        <translation>aquí falta &apos;:&apos;; escribe un registro como {name: &apos;Key&apos;, price: 5}</translation>
    </message>
    <message>
        <source>The particles of one burst.</source>
        <translation>Las partículas de una ráfaga.</translation>
    </message>
    <message>
        <source>The particles in each second while a player has it as its emitter.</source>
        <translation>Las partículas por segundo mientras un actor lo tiene como emisor.</translation>
    </message>
    <message>
        <source>The ticks that a particle lasts, at most.</source>
        <translation>Los tics que dura una partícula, como máximo.</translation>
    </message>
    <message>
        <source>How far the life and speed of a particle may fall short, from 0 to 1.</source>
        <translation>Cuánto pueden quedarse cortas la vida y la velocidad de una partícula, de 0 a 1.</translation>
    </message>
    <message>
        <source>Particles start anywhere in an area of this width.</source>
        <translation>Las partículas nacen en cualquier punto de un área de este ancho.</translation>
    </message>
    <message>
        <source>Particles start anywhere in an area of this height.</source>
        <translation>Las partículas nacen en cualquier punto de un área de este alto.</translation>
    </message>
    <message>
        <source>The pixels that a particle moves in its first tick, at most.</source>
        <translation>Los píxeles que avanza una partícula en su primer tic, como máximo.</translation>
    </message>
    <message>
        <source>Where particles head, in degrees clockwise from the right. -90 is up.</source>
        <translation>Hacia dónde van las partículas, en grados en sentido horario desde la derecha. -90 es arriba.</translation>
    </message>
    <message>
        <source>The width of the fan about that direction, in degrees.</source>
        <translation>La anchura del abanico en torno a esa dirección, en grados.</translation>
    </message>
    <message>
        <source>Added to the speed downward in each tick.</source>
        <translation>Se suma a la velocidad hacia abajo en cada tic.</translation>
    </message>
    <message>
        <source>Added to the speed to the right in each tick.</source>
        <translation>Se suma a la velocidad hacia la derecha en cada tic.</translation>
    </message>
    <message>
        <source>The share of its speed that a particle loses in each tick.</source>
        <translation>La fracción de su velocidad que pierde una partícula en cada tic.</translation>
    </message>
    <message>
        <source>The pixels that a particle swings from side to side.</source>
        <translation>Los píxeles que oscila una partícula de lado a lado.</translation>
    </message>
    <message>
        <source>The shape of a particle. A streak lies along its way.</source>
        <translation>La forma de una partícula. Una estela sigue su trayectoria.</translation>
    </message>
    <message>
        <source>Shown in place of that shape. Its frames play once in a particle&apos;s life.</source>
        <translation>Se muestra en lugar de esa forma. Sus fotogramas pasan una vez en la vida de una partícula.</translation>
    </message>
    <message>
        <source>The width of a new particle, or the length of a streak.</source>
        <translation>El ancho de una partícula nueva, o el largo de una estela.</translation>
    </message>
    <message>
        <source>Its size at the end of its life.</source>
        <translation>Su tamaño al final de su vida.</translation>
    </message>
    <message>
        <source>The opacity of a new particle.</source>
        <translation>La opacidad de una partícula nueva.</translation>
    </message>
    <message>
        <source>Its opacity at the end of its life.</source>
        <translation>Su opacidad al final de su vida.</translation>
    </message>
    <message>
        <source>The colours that a particle goes through in its life. They tint a sprite.</source>
        <translation>Los colores por los que pasa una partícula en su vida. Tiñen un sprite.</translation>
    </message>
    <message>
        <source>Each particle keeps one of the colours.</source>
        <translation>Cada partícula conserva uno de los colores.</translation>
    </message>
    <message>
        <source>The particles are drawn in front of the scene&apos;s darkness, and so of its players.</source>
        <translation>Las partículas se dibujan delante de la oscuridad de la escena, y por tanto de sus actores.</translation>
    </message>
    <message>
        <source>A burst is drawn in front of the players of this layer.</source>
        <translation>Una ráfaga se dibuja delante de los actores de esta capa.</translation>
    </message>
    <message>
        <source>keys and text need straight double quotes; write &quot;%1&quot;</source>
        <translation>las claves y el texto necesitan comillas dobles rectas; escribe &quot;%1&quot;</translation>
    </message>
    <message>
        <source>this is not the JSON of a sheet from Aseprite or TexturePacker</source>
        <translation>esto no es el JSON de una hoja de Aseprite o TexturePacker</translation>
    </message>
    <message>
        <source>the frame &apos;%1&apos; has no size</source>
        <translation>el fotograma &apos;%1&apos; no tiene tamaño</translation>
    </message>
    <message>
        <source>the frame &apos;%1&apos; lies outside the image, which is %2 by %3</source>
        <translation>el fotograma &apos;%1&apos; queda fuera de la imagen, que mide %2 por %3</translation>
    </message>
    <message>
        <source>The colour of its text or its shape.</source>
        <translation>El color de su texto o su forma.</translation>
    </message>
    <message>
        <source>How its lines are aligned: within its width, or else about x. &apos;start&apos; is the left, or the right for right-to-left text.</source>
        <translation>Cómo se alinean sus líneas: en su ancho, o si no respecto a x. &apos;start&apos; es la izquierda, o la derecha en texto de derecha a izquierda.</translation>
    </message>
    <message>
        <source>The width of its shape or its stretched sprite. Its text wraps at this many pixels, unless it is 0.</source>
        <translation>El ancho de su forma o de su sprite estirado. Su texto salta de línea a estos píxeles, salvo que sea 0.</translation>
    </message>
    <message>
        <source>The player that it is attached to, such as a part&apos;s owner, or null.</source>
        <translation>El actor al que está unido, como el dueño de una pieza, o null.</translation>
    </message>
    <message>
        <source>While it is attached: pixels to the right of its parent&apos;s origin or point, before the parent&apos;s flip, scale and angle.</source>
        <translation>Mientras está unido: píxeles a la derecha del origen o punto de su portador, antes del volteo, la escala y el ángulo de este.</translation>
    </message>
    <message>
        <source>While it is attached: pixels below its parent&apos;s origin or point, before the parent&apos;s flip, scale and angle.</source>
        <translation>Mientras está unido: píxeles bajo el origen o punto de su portador, antes del volteo, la escala y el ángulo de este.</translation>
    </message>
    <message>
        <source>Rows of the sprite&apos;s frame numbers, drawn and collided cell by cell. -1 is empty. In a file, hundred millions flip and turn a tile.</source>
        <translation>Filas de números de fotograma del sprite, que se dibujan y chocan celda a celda. -1 es vacío. En un archivo, las centenas de millón voltean y giran una baldosa.</translation>
    </message>
    <message>
        <source>Shown in place of a sprite, width by height, in its colour. A line runs from the top left to the bottom right.</source>
        <translation>Se muestra en lugar de un sprite, ancho por alto, en su color. Una línea va de arriba a la izquierda a abajo a la derecha.</translation>
    </message>
    <message>
        <source>Its sprite and its box fill its width and height: by tiling the frame, or by keeping its edges and tiling its middle.</source>
        <translation>Su sprite y su caja llenan su ancho y alto: repitiendo el fotograma, o conservando sus bordes y repitiendo el centro.</translation>
    </message>
    <message>
        <source>The height of its shape or its stretched sprite.</source>
        <translation>El alto de su forma o de su sprite estirado.</translation>
    </message>
    <message>
        <source>Of a line, or of the outline of a box or a disc. With 0 they are filled.</source>
        <translation>De una línea, o del contorno de una caja o un disco. Con 0 van rellenos.</translation>
    </message>
    <message>
        <source>A save slot whose picture it shows in place of its shape, unless the slot is empty. -1 is none.</source>
        <translation>Una ranura cuya imagen muestra en lugar de su forma, salvo que esté vacía. -1 es ninguna.</translation>
    </message>
    <message>
        <source>Multiplies its scale from left to right.</source>
        <translation>Multiplica su escala horizontal.</translation>
    </message>
    <message>
        <source>Multiplies its scale from top to bottom.</source>
        <translation>Multiplica su escala vertical.</translation>
    </message>
    <message>
        <source>The colours in which it wears each sprite that has a variant of this name.</source>
        <translation>Los colores con que lleva cada sprite que tenga una variante con este nombre.</translation>
    </message>
    <message>
        <source>Multiplies its colours. White leaves them as they are.</source>
        <translation>Multiplica sus colores. El blanco los deja como están.</translation>
    </message>
    <message>
        <source>Mixes its colours with white, from 0 to 1.</source>
        <translation>Mezcla sus colores con blanco, de 0 a 1.</translation>
    </message>
    <message>
        <source>Whether it covers, brightens or darkens what lies behind it.</source>
        <translation>Si tapa, aclara u oscurece lo que hay detrás.</translation>
    </message>
    <message>
        <source>The colour of a line around its picture or its letters, or null.</source>
        <translation>El color de una línea en torno a su imagen o sus letras, o null.</translation>
    </message>
    <message>
        <source>The colour of a shadow behind it, or null.</source>
        <translation>El color de una sombra detrás, o null.</translation>
    </message>
    <message>
        <source>How far its shadow lies to the right.</source>
        <translation>Cuánto se desplaza su sombra a la derecha.</translation>
    </message>
    <message>
        <source>How far its shadow lies below it.</source>
        <translation>Cuánto se desplaza su sombra hacia abajo.</translation>
    </message>
    <message>
        <source>It lights a dark scene this far from its middle.</source>
        <translation>Ilumina una escena oscura hasta esta distancia de su centro.</translation>
    </message>
    <message>
        <source>The colour of its light.</source>
        <translation>El color de su luz.</translation>
    </message>
    <message>
        <source>How its light fades away.</source>
        <translation>Cómo se desvanece su luz.</translation>
    </message>
    <message>
        <source>Walls, solid tiles and solid players cast shadows in its light.</source>
        <translation>Los muros, y las baldosas y actores sólidos, proyectan sombras con su luz.</translation>
    </message>
    <message>
        <source>Gives off particles from its middle, tick after tick.</source>
        <translation>Emite partículas desde su centro, tic tras tic.</translation>
    </message>
    <message>
        <source>While this is false, its emitter rests.</source>
        <translation>Mientras sea false, su emisor descansa.</translation>
    </message>
    <message>
        <source>there is no &apos;%1&apos;; put another {&quot;if&quot;: …} inside &quot;else&quot;</source>
        <translation>no existe &apos;%1&apos;; pon otro {&quot;if&quot;: …} dentro de &quot;else&quot;</translation>
    </message>
    <message>
        <source>Lists of steps that run side by side. It ends with the last of them.</source>
        <translation>Listas de pasos que se ejecutan a la vez. Termina con la última.</translation>
    </message>
    <message>
        <source>Its actions. &apos;return&apos; ends it, and may give a value.</source>
        <translation>Sus acciones. &apos;return&apos; la termina, y puede devolver un valor.</translation>
    </message>
    <message>
        <source>Its parameters, each with the default that fixes its type, such as &quot;amount = 1&quot;.</source>
        <translation>Sus parámetros, cada uno con el valor inicial que fija su tipo, como &quot;amount = 1&quot;.</translation>
    </message>
    <message>
        <source>Lists of actions that code can call by name.</source>
        <translation>Listas de acciones que el código puede llamar por su nombre.</translation>
    </message>
    <message>
        <source>What was renamed: a saved variable, an asset, a field, an input, or any other name that a save slot holds.</source>
        <translation>Lo que cambió de nombre: una variable guardada, un recurso, un campo, una entrada u otro nombre que contenga una ranura.</translation>
    </message>
    <message>
        <source>Each column&apos;s default, which fixes its type. Rows can be found by a column of text that is called &apos;name&apos;.</source>
        <translation>El valor inicial de cada columna, que fija su tipo. Las filas se pueden buscar por una columna de texto llamada &apos;name&apos;.</translation>
    </message>
    <message>
        <source>Each row&apos;s values, where they differ from the defaults.</source>
        <translation>Los valores de cada fila, donde difieren de los iniciales.</translation>
    </message>
    <message>
        <source>Players that come with it and are attached, from back to front. Their x and y are from its origin, and a layer below 0 is behind it.</source>
        <translation>Actores que lo acompañan unidos a él, de atrás adelante. Sus x e y cuentan desde su origen, y una capa menor que 0 queda detrás.</translation>
    </message>
    <message>
        <source>What its owner calls it, as in boss.turret.</source>
        <translation>Cómo la llama su dueño, como en boss.turret.</translation>
    </message>
    <message>
        <source>Gives whatever the part does not set itself.</source>
        <translation>Aporta lo que la pieza no fija por sí misma.</translation>
    </message>
    <message>
        <source>The point of its owner&apos;s sprite that holds it. Its x and y are then from there.</source>
        <translation>El punto del sprite de su dueño que la sujeta. Sus x e y cuentan entonces desde ahí.</translation>
    </message>
    <message>
        <source>How this scene gives way to that one. A wipe or a slide goes the traveller&apos;s way.</source>
        <translation>Cómo da paso esta escena a aquella. Un barrido o deslizamiento sigue el sentido del viajero.</translation>
    </message>
    <message>
        <source>How long the transition lasts.</source>
        <translation>Cuánto dura la transición.</translation>
    </message>
    <message>
        <source>The player that it follows from the start.</source>
        <translation>El actor al que sigue desde el principio.</translation>
    </message>
    <message>
        <source>How many times this scene is enlarged. Scenes on top of it are not.</source>
        <translation>Cuántas veces se amplía esta escena. Las que están encima no se amplían.</translation>
    </message>
    <message>
        <source>What it follows, and how.</source>
        <translation>A qué sigue, y cómo.</translation>
    </message>
    <message>
        <source>How dark it is where no player&apos;s light reaches, from 0 to 1.</source>
        <translation>Lo oscuro que está donde no llega la luz de ningún actor, de 0 a 1.</translation>
    </message>
    <message>
        <source>What full darkness leaves of white.</source>
        <translation>Lo que la oscuridad total deja del blanco.</translation>
    </message>
    <message>
        <source>Ticks in which the music that is playing fades into this scene&apos;s.</source>
        <translation>Tics en que la música que suena se funde con la de esta escena.</translation>
    </message>
    <message>
        <source>Scenes, such as a score panel, that are open over it whenever it is shown. They last from one such scene to the next.</source>
        <translation>Escenas, como un marcador, abiertas sobre ella siempre que se muestra. Perduran de una de estas escenas a la siguiente.</translation>
    </message>
    <message>
        <source>Those of its variables that its owner&apos;s other behaviours may have too.</source>
        <translation>Las variables suyas que también pueden tener las demás conductas de su dueño.</translation>
    </message>
    <message>
        <source>Tags and messages that it names, and that a game need not have.</source>
        <translation>Etiquetas y mensajes que nombra, y que un juego no necesita tener.</translation>
    </message>
    <message>
        <source>The collider while it plays, in place of the sprite&apos;s: one, or one for each step, with null for none.</source>
        <translation>La caja de colisión mientras se reproduce, en lugar de la del sprite: una, o una por paso, con null para ninguna.</translation>
    </message>
    <message>
        <source>In a solid layer: how solid this tile is, in place of the layer&apos;s.</source>
        <translation>En una capa sólida: la solidez de esta baldosa, en lugar de la de la capa.</translation>
    </message>
    <message>
        <source>Its collider, in place of the sprite&apos;s.</source>
        <translation>Su caja de colisión, en lugar de la del sprite.</translation>
    </message>
    <message>
        <source>The floor&apos;s height above the cell&apos;s bottom, at its left and right edges. It replaces the box.</source>
        <translation>La altura del suelo sobre la base de la celda, en sus bordes izquierdo y derecho. Sustituye a la caja.</translation>
    </message>
    <message>
        <source>Names for &apos;hit&apos;, &apos;part&apos;, &apos;touching&apos; and &apos;found_at&apos;.</source>
        <translation>Nombres para &apos;hit&apos;, &apos;part&apos;, &apos;touching&apos; y &apos;found_at&apos;.</translation>
    </message>
    <message>
        <source>One of the sprite&apos;s animations, which a layer shows in its place.</source>
        <translation>Una de las animaciones del sprite, que una capa muestra en su lugar.</translation>
    </message>
    <message>
        <source>For each terrain, the ninths of the tile that it lies on: three rows of # and ., parted by slashes.</source>
        <translation>Para cada terreno, los novenos de la baldosa que ocupa: tres filas de # y ., separadas por barras.</translation>
    </message>
    <message>
        <source>How often a terrain or a random brush chooses it, against other tiles that would do.</source>
        <translation>Con qué frecuencia la elige un terreno o un pincel al azar, frente a otras baldosas válidas.</translation>
    </message>
    <message>
        <source>The editor puts it together from its terrain&apos;s five painted tiles whenever they change.</source>
        <translation>El editor la compone con las cinco baldosas pintadas de su terreno cada vez que cambian.</translation>
    </message>
    <message>
        <source>Which parts of its tiles must agree with their neighbours.</source>
        <translation>Qué partes de sus baldosas deben coincidir con sus vecinas.</translation>
    </message>
    <message>
        <source>Its tiles may be flipped where none fits as it is.</source>
        <translation>Sus baldosas se pueden voltear donde ninguna encaje tal cual.</translation>
    </message>
    <message>
        <source>Its tiles may be turned where none fits as it is.</source>
        <translation>Sus baldosas se pueden girar donde ninguna encaje tal cual.</translation>
    </message>
    <message>
        <source>Its box is a circle for &apos;hit&apos; and &apos;touching&apos;.</source>
        <translation>Su caja es un círculo para &apos;hit&apos; y &apos;touching&apos;.</translation>
    </message>
    <message>
        <source>Named places that players can be attached to, with one [x, y] for each frame. The last serves for any further frames.</source>
        <translation>Lugares con nombre a los que unir actores, con un [x, y] por fotograma. El último vale para los demás fotogramas.</translation>
    </message>
    <message>
        <source>The middle of the frame, which is tiled when it is stretched in slices. By default, the middle third.</source>
        <translation>El centro del fotograma, que se repite al estirarlo por cortes. Por defecto, el tercio central.</translation>
    </message>
    <message>
        <source>Other colours to show it in, by name. Each gives new colours for some of the image&apos;s own.</source>
        <translation>Otros colores con que mostrarlo, por nombre. Cada variante sustituye algunos colores de la imagen.</translation>
    </message>
    <message>
        <source>Kinds of ground whose tiles join up by themselves, by name. Later ones lie over earlier ones.</source>
        <translation>Tipos de suelo cuyas baldosas se unen solas, por nombre. Los posteriores quedan sobre los anteriores.</translation>
    </message>
    <message>
        <source>What its frames are as tiles, by number.</source>
        <translation>Lo que son sus fotogramas como baldosas, por número.</translation>
    </message>
    <message>
        <source>The shape of its wave.</source>
        <translation>La forma de su onda.</translation>
    </message>
    <message>
        <source>A recording to play in place of the wave.</source>
        <translation>Una grabación que suena en lugar de la onda.</translation>
    </message>
    <message>
        <source>The pitch of an effect or a drum. With a sample, the pitch that the recording has.</source>
        <translation>El tono de un efecto o un tambor. Con una muestra, el tono que tiene la grabación.</translation>
    </message>
    <message>
        <source>How long its curves last, and so an effect or a drum.</source>
        <translation>Cuánto duran sus curvas, y por tanto un efecto o un tambor.</translation>
    </message>
    <message>
        <source>How loud it is.</source>
        <translation>Lo fuerte que suena.</translation>
    </message>
    <message>
        <source>Semitones above its pitch, at evenly spaced times. A longer note keeps the last.</source>
        <translation>Semitonos sobre su tono, a intervalos iguales. Una nota más larga mantiene el último.</translation>
    </message>
    <message>
        <source>The pitch jumps from each point of its curve to the next, and does not slide.</source>
        <translation>El tono salta de un punto de su curva al siguiente, sin deslizarse.</translation>
    </message>
    <message>
        <source>How many times the pitch curve is played.</source>
        <translation>Cuántas veces se recorre la curva de tono.</translation>
    </message>
    <message>
        <source>Shares of its volume, at evenly spaced times. A longer note keeps the last.</source>
        <translation>Fracciones de su volumen, a intervalos iguales. Una nota más larga mantiene la última.</translation>
    </message>
    <message>
        <source>The share of it that is hiss.</source>
        <translation>La fracción que es siseo.</translation>
    </message>
    <message>
        <source>Below 0 it is duller, and above 0 thinner.</source>
        <translation>Bajo 0 suena más apagado, y sobre 0 más fino.</translation>
    </message>
    <message>
        <source>Semitones by which its pitch wavers.</source>
        <translation>Semitonos que oscila su tono.</translation>
    </message>
    <message>
        <source>How many times it wavers in a second.</source>
        <translation>Cuántas veces oscila por segundo.</translation>
    </message>
    <message>
        <source>Seconds in which it dies away after its end.</source>
        <translation>Segundos en que se apaga tras su final.</translation>
    </message>
    <message>
        <source>Unique within its tune.</source>
        <translation>Único dentro de su melodía.</translation>
    </message>
    <message>
        <source>What plays its notes.</source>
        <translation>Lo que toca sus notas.</translation>
    </message>
    <message>
        <source>Instruments by name. Its notes name those, in place of pitches.</source>
        <translation>Instrumentos por nombre. Sus notas los nombran en lugar de tonos.</translation>
    </message>
    <message>
        <source>From -1, on the left, to 1.</source>
        <translation>De -1, a la izquierda, a 1.</translation>
    </message>
    <message>
        <source>Its step in the pattern, from 0.</source>
        <translation>Su paso en el patrón, desde 0.</translation>
    </message>
    <message>
        <source>A message that goes to every machine when the music gets there.</source>
        <translation>Un mensaje que va a todas las máquinas cuando la música llega ahí.</translation>
    </message>
    <message>
        <source>How long it is.</source>
        <translation>Cuánto dura.</translation>
    </message>
    <message>
        <source>For each voice, a text for each bar, with a word for each step.</source>
        <translation>Para cada voz, un texto por compás, con una palabra por paso.</translation>
    </message>
    <message>
        <source>Places that cues hear of.</source>
        <translation>Lugares de los que se avisa a las señales.</translation>
    </message>
    <message>
        <source>Beats in a minute.</source>
        <translation>Pulsos por minuto.</translation>
    </message>
    <message>
        <source>How late every second step is. At 1 that is half a step.</source>
        <translation>Cuánto se retrasa uno de cada dos pasos. Con 1 es medio paso.</translation>
    </message>
    <message>
        <source>Beats in a bar.</source>
        <translation>Pulsos por compás.</translation>
    </message>
    <message>
        <source>Steps in a beat.</source>
        <translation>Pasos por pulso.</translation>
    </message>
    <message>
        <source>The first note of its scale.</source>
        <translation>La primera nota de su escala.</translation>
    </message>
    <message>
        <source>The notes that the editor offers. It does not change play.</source>
        <translation>Las notas que ofrece el editor. No cambia la reproducción.</translation>
    </message>
    <message>
        <source>Those who play it.</source>
        <translation>Quienes la tocan.</translation>
    </message>
    <message>
        <source>Its parts.</source>
        <translation>Sus partes.</translation>
    </message>
    <message>
        <source>The names of patterns, as they are played. By default each is played once.</source>
        <translation>Los nombres de los patrones, según se tocan. Por defecto cada uno suena una vez.</translation>
    </message>
    <message>
        <source>The entry of the order, from 0, to which it goes back as music.</source>
        <translation>La entrada del orden, desde 0, a la que vuelve como música.</translation>
    </message>
    <message>
        <source>Makes this file an effect: one note of this instrument.</source>
        <translation>Hace de este archivo un efecto: una nota de este instrumento.</translation>
    </message>
    <message>
        <source>Makes this file a tune.</source>
        <translation>Hace de este archivo una melodía.</translation>
    </message>
    <message>
        <source>Seconds into the recording of the same name at which it starts.</source>
        <translation>El segundo de la grabación del mismo nombre en que empieza.</translation>
    </message>
    <message>
        <source>Seconds into the recording at which it ends.</source>
        <translation>El segundo de la grabación en que termina.</translation>
    </message>
    <message>
        <source>Seconds into the recording at which its repeats start. By default, as its tags say.</source>
        <translation>El segundo de la grabación en que empiezan sus repeticiones. Por defecto, según sus etiquetas.</translation>
    </message>
    <message>
        <source>Seconds into the recording at which it goes back. By default, as its tags say.</source>
        <translation>El segundo de la grabación en que vuelve atrás. Por defecto, según sus etiquetas.</translation>
    </message>
    <message>
        <source>Decibels by which the recording is made louder.</source>
        <translation>Decibelios que se amplifica la grabación.</translation>
    </message>
    <message>
        <source>The sheet of letters, one in each frame.</source>
        <translation>La hoja de letras, una por fotograma.</translation>
    </message>
    <message>
        <source>What the frames show, in order. Line breaks do not count.</source>
        <translation>Lo que muestran los fotogramas, en orden. Los saltos de línea no cuentan.</translation>
    </message>
    <message>
        <source>Each letter is as wide as its frame, and not just as what is painted in it.</source>
        <translation>Cada letra es tan ancha como su fotograma, y no solo como lo pintado en él.</translation>
    </message>
    <message>
        <source>Pixels after each letter.</source>
        <translation>Píxeles tras cada letra.</translation>
    </message>
    <message>
        <source>The width of a space. By default, half a frame.</source>
        <translation>El ancho de un espacio. Por defecto, medio fotograma.</translation>
    </message>
    <message>
        <source>From one line to the next, and the font&apos;s usual size. By default, a frame&apos;s height.</source>
        <translation>De una línea a la siguiente, y el tamaño habitual de la fuente. Por defecto, el alto de un fotograma.</translation>
    </message>
    <message>
        <source>How far below the top of the line its letters stand, beside those of other fonts. By default, a frame&apos;s height.</source>
        <translation>A qué distancia del borde superior de la línea se apoyan sus letras, junto a las de otras fuentes. Por defecto, el alto de un fotograma.</translation>
    </message>
    <message>
        <source>For each frame, the pixels from its letter to the next, in place of its width and the spacing.</source>
        <translation>Para cada fotograma, los píxeles de su letra a la siguiente, en lugar de su ancho y el espaciado.</translation>
    </message>
    <message>
        <source>With advances or a fixed width: the point of a frame that stands at the top left of a letter&apos;s place.</source>
        <translation>Con avances o ancho fijo: el punto de un fotograma que queda arriba a la izquierda del sitio de una letra.</translation>
    </message>
    <message>
        <source>Pixels to add between two characters, by the pair.</source>
        <translation>Píxeles que se añaden entre dos caracteres, por pareja.</translation>
    </message>
    <message>
        <source>How far it is pressed, as a stick or a trigger is: one number, or one for each tick from this one on. It is down from 0.5.</source>
        <translation>Cuánto se pulsa, como una palanca o un gatillo: un número, o uno por tic a partir de este. Cuenta como pulsada desde 0.5.</translation>
    </message>
    <message>
        <source>The pointer&apos;s left button goes down at this pixel.</source>
        <translation>El botón izquierdo del puntero se pulsa en este píxel.</translation>
    </message>
    <message>
        <source>The pointer&apos;s left button goes up at this pixel.</source>
        <translation>El botón izquierdo del puntero se suelta en este píxel.</translation>
    </message>
    <message>
        <source>These characters are typed.</source>
        <translation>Se escriben estos caracteres.</translation>
    </message>
    <message>
        <source>A variable or a property changes at the end of the tick: game.score, scene.open or hero.x.</source>
        <translation>Una variable o propiedad cambia al final del tic: game.score, scene.open o hero.x.</translation>
    </message>
    <message>
        <source>Its new value. A player or an asset is given by its name.</source>
        <translation>Su nuevo valor. Un actor o un recurso se da por su nombre.</translation>
    </message>
    <message>
        <source>The scene whose variable or placed player is meant.</source>
        <translation>La escena a cuya variable o actor colocado se refiere.</translation>
    </message>
    <message>
        <source>Which of the spawned players of that role is meant, from the oldest.</source>
        <translation>A cuál de los actores creados de ese rol se refiere, desde el más antiguo.</translation>
    </message>
    <message>
        <source>The local time becomes this, such as 2031-05-17 09:30. Save slots are marked with it.</source>
        <translation>La hora local pasa a ser esta, como 2031-05-17 09:30. Las ranuras se marcan con ella.</translation>
    </message>
    <message>
        <source>in &apos;%1&apos;: expected a volume from 1 to 100 after the @</source>
        <translation>en &apos;%1&apos;: se esperaba un volumen de 1 a 100 tras la @</translation>
    </message>
    <message>
        <source>in &apos;%1&apos;: expected a number of steps from 1 to %2 after the colon</source>
        <translation>en &apos;%1&apos;: se esperaba un número de pasos de 1 a %2 tras los dos puntos</translation>
    </message>
    <message>
        <source>the voice &apos;%1&apos; has no drum &apos;%2&apos;</source>
        <translation>la voz &apos;%1&apos; no tiene el tambor &apos;%2&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a note; write one such as C4 or F#5, a dot for a rest, or a dash to hold</source>
        <translation>&apos;%1&apos; no es una nota; escribe una como C4 o F#5, un punto para un silencio o un guion para mantener</translation>
    </message>
    <message>
        <source>a bar of this tune has %1 steps, and this has more</source>
        <translation>un compás de esta melodía tiene %1 pasos, y este tiene más</translation>
    </message>
    <message>
        <source>there are more notes in one step than there are keys</source>
        <translation>hay más notas en un paso que teclas</translation>
    </message>
    <message>
        <source>a dash holds the note before it, and there is none</source>
        <translation>un guion mantiene la nota anterior, y no hay ninguna</translation>
    </message>
    <message>
        <source>the pattern has %1 bars, and these are more</source>
        <translation>el patrón tiene %1 compases, y aquí hay más</translation>
    </message>
    <message>
        <source>holds no &apos;effect&apos; or &apos;tune&apos;, and no recording of its name stands beside it</source>
        <translation>no contiene &apos;effect&apos; ni &apos;tune&apos;, y no hay a su lado una grabación con su nombre</translation>
    </message>
    <message>
        <source>a sample must be a recording, and &apos;%1&apos; is an effect or a tune</source>
        <translation>una muestra debe ser una grabación, y &apos;%1&apos; es un efecto o una melodía</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has more than the limit of %2 items</source>
        <translation>&apos;%1&apos; supera el límite de %2 elementos</translation>
    </message>
    <message>
        <source>a drum&apos;s name must be one word, without any of + : @</source>
        <translation>el nombre de un tambor debe ser una palabra, sin + : @</translation>
    </message>
    <message>
        <source>the pattern has steps from 0 to %1</source>
        <translation>el patrón tiene pasos de 0 a %1</translation>
    </message>
    <message>
        <source>the tune has no voice &apos;%1&apos;</source>
        <translation>la melodía no tiene la voz &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the tune has no pattern &apos;%1&apos;</source>
        <translation>la melodía no tiene el patrón &apos;%1&apos;</translation>
    </message>
    <message>
        <source>a tune must play at least one pattern</source>
        <translation>una melodía debe tocar al menos un patrón</translation>
    </message>
    <message>
        <source>the order has entries from 0 to %1</source>
        <translation>el orden tiene entradas de 0 a %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be later than &apos;%2&apos;</source>
        <translation>&apos;%1&apos; debe ser posterior a &apos;%2&apos;</translation>
    </message>
    <message>
        <source>only a recording can be trimmed, or have a gain or loop points</source>
        <translation>solo una grabación se puede recortar, o tener ganancia o puntos de bucle</translation>
    </message>
    <message>
        <source>a sound is an effect or a tune, and cannot be both</source>
        <translation>un sonido es un efecto o una melodía, no ambos</translation>
    </message>
    <message>
        <source>an emitter</source>
        <translation>un emisor</translation>
    </message>
    <message>
        <source>a list of emitters</source>
        <translation>una lista de emisores</translation>
    </message>
    <message>
        <source>a record with %1</source>
        <translation>un registro con %1</translation>
    </message>
    <message>
        <source>a list of records with %1</source>
        <translation>una lista de registros con %1</translation>
    </message>
    <message>
        <source>the scene &apos;%1&apos;</source>
        <translation>la escena &apos;%1&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; in the scene &apos;%2&apos;</source>
        <translation>&apos;%1&apos; en la escena &apos;%2&apos;</translation>
    </message>
    <message>
        <source>a whole machine</source>
        <translation>una máquina entera</translation>
    </message>
    <message>
        <source>the state &apos;%1&apos;</source>
        <translation>el estado &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the cue &apos;if %1&apos;</source>
        <translation>la señal &apos;if %1&apos;</translation>
    </message>
    <message>
        <source>the cue &apos;%1&apos;</source>
        <translation>la señal &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the line %1</source>
        <translation>la línea %1</translation>
    </message>
    <message>
        <source>the goal %1 cannot be read</source>
        <translation>la meta %1 no se puede leer</translation>
    </message>
    <message>
        <source>no scene can read the goal %1</source>
        <translation>ninguna escena puede leer la meta %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; leaves the scene &apos;%2&apos; at %3, %4</source>
        <translation>&apos;%1&apos; sale de la escena &apos;%2&apos; en %3, %4</translation>
    </message>
    <message>
        <source>&apos;%1&apos; sticks in a wall of the scene &apos;%2&apos; at %3, %4</source>
        <translation>&apos;%1&apos; se atasca en un muro de la escena &apos;%2&apos; en %3, %4</translation>
    </message>
    <message>
        <source>a way to the goal</source>
        <translation>un camino a la meta</translation>
    </message>
    <message>
        <source>no way on to the goal was found from here, in the scene &apos;%1&apos;</source>
        <translation>no se encontró camino a la meta desde aquí, en la escena &apos;%1&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be attached to itself</source>
        <translation>&apos;%1&apos; no se puede unir a sí mismo</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be attached to &apos;%2&apos;, which is attached to it; detach that first</source>
        <translation>&apos;%1&apos; no se puede unir a &apos;%2&apos;, que está unido a él; suéltalo antes</translation>
    </message>
    <message>
        <source>the sprite of &apos;%1&apos; has no point &apos;%2&apos;</source>
        <translation>el sprite de &apos;%1&apos; no tiene el punto &apos;%2&apos;</translation>
    </message>
    <message>
        <source>players are attached to each other deeper than the limit of %1</source>
        <translation>la cadena de actores unidos supera el límite de %1</translation>
    </message>
    <message>
        <source>more than the limit of %1 players are attached to &apos;%2&apos;</source>
        <translation>se supera el límite de %1 actores unidos a &apos;%2&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no offset, since it is not attached</source>
        <translation>&apos;%1&apos; no tiene desplazamiento, porque no está unido</translation>
    </message>
    <message>
        <source>a part is drawn with its owner; detach it to put it beside another player</source>
        <translation>una pieza se dibuja con su dueño; suéltala para ponerla junto a otro actor</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not one of the game&apos;s inputs, so it has no keys to replace</source>
        <translation>&apos;%1&apos; no es una entrada del juego, así que no tiene teclas que sustituir</translation>
    </message>
    <message>
        <source>an answer, and the letters for it, can be from 1 to %1 characters</source>
        <translation>una respuesta, y sus letras, pueden tener de 1 a %1 caracteres</translation>
    </message>
    <message>
        <source>this list is empty; ask len(…) first</source>
        <translation>esta lista está vacía; consulta antes len(…)</translation>
    </message>
    <message>
        <source>a list cannot have %1 items</source>
        <translation>una lista no puede tener %1 elementos</translation>
    </message>
    <message>
        <source>%1 to the power of %2 is not a number</source>
        <translation>%1 elevado a %2 no es un número</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number; write number(text, 0) to get 0 for such a text</source>
        <translation>&apos;%1&apos; no es un número; escribe number(text, 0) para obtener 0 con un texto así</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no tiles</source>
        <translation>&apos;%1&apos; no tiene baldosas</translation>
    </message>
    <message>
        <source>the sprite of &apos;%1&apos; has no terrain &apos;%2&apos;</source>
        <translation>el sprite de &apos;%1&apos; no tiene el terreno &apos;%2&apos;</translation>
    </message>
    <message>
        <source>the scene &apos;%1&apos; has no function &apos;%2&apos;</source>
        <translation>la escena &apos;%1&apos; no tiene la función &apos;%2&apos;</translation>
    </message>
    <message>
        <source>the player &apos;%1&apos; has no function &apos;%2&apos;</source>
        <translation>el actor &apos;%1&apos; no tiene la función &apos;%2&apos;</translation>
    </message>
    <message>
        <source>functions are calling each other deeper than the limit of %1 calls</source>
        <translation>las funciones se llaman entre sí más allá del límite de %1 llamadas</translation>
    </message>
    <message>
        <source>the calls that are under way hold more than the limit of %1 values</source>
        <translation>las llamadas en curso superan el límite de %1 valores</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is given more arguments than it has parameters</source>
        <translation>&apos;%1&apos; recibe más argumentos que parámetros tiene</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has ended without giving a value</source>
        <translation>&apos;%1&apos; ha terminado sin devolver un valor</translation>
    </message>
    <message>
        <source>%1, within %2 more calls</source>
        <translation>%1, dentro de %2 llamadas más</translation>
    </message>
    <message>
        <source>%1, in the function &apos;%2&apos; called at %3:%4</source>
        <translation>%1, en la función &apos;%2&apos; llamada en %3:%4</translation>
    </message>
    <message>
        <source>%1, %2 times over</source>
        <translation>%1, %2 veces</translation>
    </message>
    <message>
        <source>there is no character %1 in a text of %2</source>
        <translation>no hay carácter %1 en un texto de %2</translation>
    </message>
    <message>
        <source>the table &apos;%1&apos; has no row &apos;%2&apos;; ask has(…) first</source>
        <translation>la tabla &apos;%1&apos; no tiene la fila &apos;%2&apos;; consulta antes has(…)</translation>
    </message>
    <message>
        <source>this list has no record called &apos;%1&apos;; ask has(…) first</source>
        <translation>esta lista no tiene un registro llamado &apos;%1&apos;; consulta antes has(…)</translation>
    </message>
    <message>
        <source>this is %1, which has no field &apos;%2&apos;</source>
        <translation>esto es %1, que no tiene el campo &apos;%2&apos;</translation>
    </message>
    <message>
        <source>the scene &apos;%1&apos; is not running</source>
        <translation>la escena &apos;%1&apos; no está en marcha</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not on stage</source>
        <translation>&apos;%1&apos; no está en el escenario</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be changed: %2</source>
        <translation>&apos;%1&apos; no se puede cambiar: %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot give its value, because its owner has gone</source>
        <translation>&apos;%1&apos; no puede devolver su valor, porque su dueño ya no está</translation>
    </message>
    <message>
        <source>the game is too large to save: a slot holds at most %1 values and %2 MiB</source>
        <translation>el juego es demasiado grande para guardarlo: una ranura admite hasta %1 valores y %2 MiB</translation>
    </message>
    <message>
        <source>a save slot is a whole number from 0 to %1, which %2 is not</source>
        <translation>una ranura es un número entero de 0 a %1, y %2 no lo es</translation>
    </message>
    <message>
        <source>%1, acting as &apos;%2&apos;</source>
        <translation>%1, actuando como &apos;%2&apos;</translation>
    </message>
    <message>
        <source>this takes more than %1 loop passes</source>
        <translation>esto necesita más de %1 vueltas de bucle</translation>
    </message>
    <message>
        <source>The run is saved as %1</source>
        <translation>La partida se guardó como %1</translation>
    </message>
    <message>
        <source>The run could not be saved: %1</source>
        <translation>No se pudo guardar la partida: %1</translation>
    </message>
    <message>
        <source>Press Enter or click to save the run. Escape closes.</source>
        <translation>Pulsa Intro o haz clic para guardar la partida. Escape cierra.</translation>
    </message>
    <message>
        <source>Escape closes.</source>
        <translation>Escape cierra.</translation>
    </message>
    <message>
        <source>A saved game was damaged, and has been set aside.</source>
        <translation>Una partida guardada estaba dañada y se ha apartado.</translation>
    </message>
    <message>
        <source>the run has more than %1 keys and moves, which is too many to keep</source>
        <translation>la partida tiene más de %1 teclas y movimientos, demasiados para conservarla</translation>
    </message>
    <message>
        <source>The game has stopped because of a mistake in it. You did nothing wrong.

If you save this run and send the file to the game&apos;s maker, they can watch what happened. It holds the keys that you pressed, what you typed and your saved games. Nothing is sent by itself.

%1</source>
        <translation>El juego se ha detenido por un error suyo. No has hecho nada mal.

Si guardas esta partida y envías el archivo a quien hizo el juego, podrá ver lo que pasó. Contiene las teclas que pulsaste, lo que escribiste y tus partidas guardadas. Nada se envía solo.

%1</translation>
    </message>
    <message>
        <source>%1 takes a file</source>
        <translation>%1 necesita un archivo</translation>
    </message>
    <message>
        <source>is missing; Footlight is not wholly installed</source>
        <translation>falta; Footlight no está instalado del todo</translation>
    </message>
    <message>
        <source>must be mended before anything ready-made can be added</source>
        <translation>debe corregirse antes de poder añadir algo ya hecho</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 sequences</source>
        <translation>se supera el límite de %1 secuencias</translation>
    </message>
    <message>
        <source>The same key or button, drawn as one, to insert in a text that is shown.</source>
        <translation>La misma tecla o botón, como dibujo, para insertar en un texto que se muestra.</translation>
    </message>
    <message>
        <source>Plays a sequence of the scene, or of a player&apos;s role, and waits for its end. It stops if this state is left.</source>
        <translation>Reproduce una secuencia de la escena, o del rol de un actor, y espera a que termine. Se detiene si se sale de este estado.</translation>
    </message>
    <message>
        <source>Perform a sequence</source>
        <translation>Representar una secuencia</translation>
    </message>
    <message>
        <source>Plays a sequence from its start, once or in a loop, and goes on at once.</source>
        <translation>Reproduce una secuencia desde el principio, una vez o en bucle, y sigue sin esperar.</translation>
    </message>
    <message>
        <source>Start a sequence</source>
        <translation>Iniciar una secuencia</translation>
    </message>
    <message>
        <source>Waits for as long as a sequence is playing.</source>
        <translation>Espera mientras se reproduce una secuencia.</translation>
    </message>
    <message>
        <source>Wait for a sequence</source>
        <translation>Esperar a una secuencia</translation>
    </message>
    <message>
        <source>Takes a playing sequence to its end. Its messages are still sent.</source>
        <translation>Lleva al final una secuencia en curso. Sus mensajes se envían igualmente.</translation>
    </message>
    <message>
        <source>Skip a sequence</source>
        <translation>Saltar una secuencia</translation>
    </message>
    <message>
        <source>Stops a sequence where it is.</source>
        <translation>Detiene una secuencia donde está.</translation>
    </message>
    <message>
        <source>Stop a sequence</source>
        <translation>Detener una secuencia</translation>
    </message>
    <message>
        <source>Whether a sequence is playing.</source>
        <translation>Si se está reproduciendo una secuencia.</translation>
    </message>
    <message>
        <source>Shows a line with the name, the portrait and the voice of one of the game&apos;s speakers, until a key or click.</source>
        <translation>Muestra una frase con el nombre, el retrato y la voz de un hablante del juego, hasta una tecla o un clic.</translation>
    </message>
    <message>
        <source>Speak as someone</source>
        <translation>Hablar como alguien</translation>
    </message>
    <message>
        <source>Asks for one of the options, or for one of a list of texts, and gives its index from 0. An empty option is hidden.</source>
        <translation>Pide una de las opciones, o un texto de una lista, y da su índice desde 0. Una opción vacía se oculta.</translation>
    </message>
    <message>
        <source>How fast a dialogue is typed, from 0.1 to 100. 2 is twice as fast as the dialogue&apos;s typewriter.</source>
        <translation>La velocidad a la que se teclea un diálogo, de 0.1 a 100. 2 es el doble que su tecleo normal.</translation>
    </message>
    <message>
        <source>While it is true, lines rush by. A key, a click or something to answer ends it.</source>
        <translation>Mientras es verdadero, las frases pasan deprisa. Acaba con una tecla, un clic o algo que responder.</translation>
    </message>
    <message>
        <source>The names of the game&apos;s translations.</source>
        <translation>Los nombres de las traducciones del juego.</translation>
    </message>
    <message>
        <source>The names of the game&apos;s inputs.</source>
        <translation>Los nombres de las entradas del juego.</translation>
    </message>
    <message>
        <source>The game&apos;s title.</source>
        <translation>El título del juego.</translation>
    </message>
    <message>
        <source>Changing it makes the game fill the screen, or go back to its window.</source>
        <translation>Al cambiarlo, el juego llena la pantalla o vuelve a su ventana.</translation>
    </message>
    <message>
        <source>unknown speaker &apos;%1&apos;</source>
        <translation>hablante desconocido &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the speaker has no mood &apos;%1&apos;</source>
        <translation>el hablante no tiene el ánimo &apos;%1&apos;</translation>
    </message>
    <message>
        <source>this track needs a &apos;player&apos;</source>
        <translation>esta pista necesita un &apos;player&apos;</translation>
    </message>
    <message>
        <source>a sequence cannot have a track for &apos;%1&apos;</source>
        <translation>una secuencia no puede tener una pista para &apos;%1&apos;</translation>
    </message>
    <message>
        <source>this role has no part &apos;%1&apos;</source>
        <translation>este rol no tiene la pieza &apos;%1&apos;</translation>
    </message>
    <message>
        <source>unknown sequence &apos;%1&apos;</source>
        <translation>secuencia desconocida &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the portrait has no frame %1</source>
        <translation>el retrato no tiene el fotograma %1</translation>
    </message>
    <message>
        <source>The question, which stays above the answers. It may be empty.</source>
        <translation>La pregunta, que permanece sobre las respuestas. Puede estar vacía.</translation>
    </message>
    <message>
        <source>Who asks it.</source>
        <translation>Quién la hace.</translation>
    </message>
    <message>
        <source>One of that speaker&apos;s moods.</source>
        <translation>Uno de los ánimos de ese hablante.</translation>
    </message>
    <message>
        <source>What the answer says.</source>
        <translation>Lo que dice la respuesta.</translation>
    </message>
    <message>
        <source>It is offered only if this holds.</source>
        <translation>Solo se ofrece si esto se cumple.</translation>
    </message>
    <message>
        <source>The steps that follow from it.</source>
        <translation>Los pasos que la siguen.</translation>
    </message>
    <message>
        <source>The answers.</source>
        <translation>Las respuestas.</translation>
    </message>
    <message>
        <source>While this is held, lines rush by until there is something to answer.</source>
        <translation>Mientras se mantiene, las frases pasan deprisa hasta que haya algo que responder.</translation>
    </message>
    <message>
        <source>This shows what has been said so far.</source>
        <translation>Muestra lo que se ha dicho hasta ahora.</translation>
    </message>
    <message>
        <source>The name that is shown, if not the one that cues use.</source>
        <translation>El nombre que se muestra, si no es el que usan las señales.</translation>
    </message>
    <message>
        <source>The colour of the name. By default, the dialogue&apos;s highlight.</source>
        <translation>El color del nombre. Por defecto, el de resalte del diálogo.</translation>
    </message>
    <message>
        <source>The sprite that is shown with each line. Without a mood, its first frame.</source>
        <translation>El sprite que acompaña a cada frase. Sin ánimo, su primer fotograma.</translation>
    </message>
    <message>
        <source>Names for other frames of the portrait.</source>
        <translation>Nombres para otros fotogramas del retrato.</translation>
    </message>
    <message>
        <source>A blip that is played as a line begins, and again and again while it is typed.</source>
        <translation>Un pitido que suena al empezar una frase, y una y otra vez mientras se teclea.</translation>
    </message>
    <message>
        <source>The pitch of the voice. 2 is an octave up.</source>
        <translation>El tono de la voz. 2 es una octava más alto.</translation>
    </message>
    <message>
        <source>Those who have lines, by name.</source>
        <translation>Quienes tienen frases, por nombre.</translation>
    </message>
    <message>
        <source>When it is reached, from the start of the sequence.</source>
        <translation>Cuándo se alcanza, desde el inicio de la secuencia.</translation>
    </message>
    <message>
        <source>The property&apos;s value, an [x, y], &quot;front&quot; or &quot;back&quot;, words, a sound, a message, or a fade&apos;s darkness.</source>
        <translation>El valor de la propiedad, un [x, y], &quot;front&quot; o &quot;back&quot;, palabras, un sonido, un mensaje o la oscuridad de un fundido.</translation>
    </message>
    <message>
        <source>How it gets here from the key before: by name, or as the heights of a curve&apos;s two handles.</source>
        <translation>Cómo llega aquí desde la clave anterior: por nombre, o con las alturas de los dos tiradores de una curva.</translation>
    </message>
    <message>
        <source>Bends the way here through this point.</source>
        <translation>Curva el camino hasta aquí para que pase por este punto.</translation>
    </message>
    <message>
        <source>How long its words are shown.</source>
        <translation>Cuánto tiempo se muestran sus palabras.</translation>
    </message>
    <message>
        <source>Whose track it is: one of the scene&apos;s players, or of the role&apos;s parts. A role&apos;s own has none.</source>
        <translation>De quién es la pista: de un actor de la escena o de una pieza del rol. Las del propio rol no lo llevan.</translation>
    </message>
    <message>
        <source>A property, or path, order, say, sound, message, fade or camera.</source>
        <translation>Una propiedad, o path, order, say, sound, message, fade o camera.</translation>
    </message>
    <message>
        <source>For a path: the animation that plays while it is under way.</source>
        <translation>Para una ruta: la animación que se reproduce por el camino.</translation>
    </message>
    <message>
        <source>For a path: the way that its picture faces, if it should be flipped to face where it goes.</source>
        <translation>Para una ruta: hacia dónde mira su imagen, si debe voltearse para mirar adonde va.</translation>
    </message>
    <message>
        <source>Its key frames.</source>
        <translation>Sus fotogramas clave.</translation>
    </message>
    <message>
        <source>Its ticks, if it should last longer than its keys.</source>
        <translation>Sus tics, si debe durar más que sus claves.</translation>
    </message>
    <message>
        <source>It plays by itself when its scene or its player starts.</source>
        <translation>Se reproduce sola cuando empieza su escena o su actor.</translation>
    </message>
    <message>
        <source>When it plays by itself, it does so again and again.</source>
        <translation>Cuando se reproduce sola, lo hace una y otra vez.</translation>
    </message>
    <message>
        <source>What it changes.</source>
        <translation>Lo que cambia.</translation>
    </message>
    <message>
        <source>Sets of key frames that cues can perform, by name.</source>
        <translation>Conjuntos de fotogramas clave que las señales pueden representar, por nombre.</translation>
    </message>
    <message>
        <source>this sequence has more than the limit of %1 tracks</source>
        <translation>esta secuencia supera el límite de %1 pistas</translation>
    </message>
    <message>
        <source>this sequence has more than the limit of %1 keys</source>
        <translation>esta secuencia supera el límite de %1 claves</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a sprite and a frame, as in [icon=coin:2]</source>
        <translation>&apos;%1&apos; no es un sprite y un fotograma, como en [icon=coin:2]</translation>
    </message>
    <message>
        <source>A cross presses its four ways. A stick leans them, as a gamepad&apos;s does.</source>
        <translation>Una cruceta pulsa sus cuatro direcciones. Una palanca las inclina, como la de un mando.</translation>
    </message>
    <message>
        <source>What a button presses.</source>
        <translation>Lo que pulsa un botón.</translation>
    </message>
    <message>
        <source>The words on a button, if not the name of what it presses.</source>
        <translation>Las palabras de un botón, si no son el nombre de lo que pulsa.</translation>
    </message>
    <message>
        <source>What a cross or a stick presses that way.</source>
        <translation>Lo que una cruceta o una palanca pulsa en esa dirección.</translation>
    </message>
    <message>
        <source>The side of the screen that it keeps to.</source>
        <translation>El lado de la pantalla en el que se queda.</translation>
    </message>
    <message>
        <source>From that side to its middle, in points. A phone is about 390 wide.</source>
        <translation>Desde ese lado hasta su centro, en puntos. Un móvil mide unos 390 de ancho.</translation>
    </message>
    <message>
        <source>From the bottom to its middle.</source>
        <translation>Desde abajo hasta su centro.</translation>
    </message>
    <message>
        <source>Its width and height. A finger needs about 48.</source>
        <translation>Su anchura y altura. Un dedo necesita unos 48.</translation>
    </message>
    <message>
        <source>The picture grows by any factor, and not only by whole numbers. On a phone it always does.</source>
        <translation>La imagen crece en cualquier factor, y no solo en números enteros. En un móvil siempre es así.</translation>
    </message>
    <message>
        <source>The controls on a touch screen. Without this, they are laid out from what the cues use.</source>
        <translation>Los controles en una pantalla táctil. Sin esto, se disponen según lo que usan las señales.</translation>
    </message>
    <message>
        <source>it was cancelled, and nothing has changed</source>
        <translation>se ha cancelado y no ha cambiado nada</translation>
    </message>
    <message>
        <source>the game was changed by something else meanwhile</source>
        <translation>algo ha cambiado el juego mientras tanto</translation>
    </message>
    <message>
        <source>the game is being saved already</source>
        <translation>el juego ya se está guardando</translation>
    </message>
    <message>
        <source>building the player was cancelled</source>
        <translation>se canceló la compilación del reproductor</translation>
    </message>
    <message>
        <source>the player could not be built (see %1): %2</source>
        <translation>no se pudo compilar el reproductor (consulta %1): %2</translation>
    </message>
    <message>
        <source>the program will only run where Footlight&apos;s own libraries are installed; for one that runs elsewhere, run &apos;./dev runtimes&apos; in Footlight&apos;s source folder and export again</source>
        <translation>el programa solo funcionará donde estén instaladas las bibliotecas de Footlight; para que funcione en otros equipos, ejecuta &apos;./dev runtimes&apos; en la carpeta del código de Footlight y exporta de nuevo</translation>
    </message>
    <message>
        <source>A folder with a program for 64-bit Linux on a PC, from Debian 10 and Ubuntu 20.04 on. There is nothing to install.</source>
        <translation>Una carpeta con un programa para Linux de 64 bits en PC, desde Debian 10 y Ubuntu 20.04. No hay que instalar nada.</translation>
    </message>
    <message>
        <source>47 tiles in a run, the inside last</source>
        <translation>47 baldosas seguidas, al final el interior</translation>
    </message>
</context>
<context>
    <name>footlight::Actions</name>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Seleccionar todo</translation>
    </message>
    <message>
        <source>Deselect</source>
        <translation>Deseleccionar</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Zoom to Fit</source>
        <translation>Ajustar a la vista</translation>
    </message>
</context>
<context>
    <name>footlight::AdviceCard</name>
    <message>
        <source>Advice</source>
        <translation>Consejo</translation>
    </message>
    <message>
        <source>It Is Meant So</source>
        <translation>Es a propósito</translation>
    </message>
    <message>
        <source>It is meant so: do not say this again</source>
        <translation>Es a propósito: no volver a decirlo</translation>
    </message>
    <message>
        <source>Dismiss advice</source>
        <translation>Descartar consejo</translation>
    </message>
</context>
<context>
    <name>footlight::AlertBar</name>
    <message>
        <source>Press these keys to answer with the keyboard</source>
        <translation>Pulsa estas teclas para responder con el teclado</translation>
    </message>
</context>
<context>
    <name>footlight::AreaForm</name>
    <message>
        <source>Make the Way Back</source>
        <translation>Crear la vuelta</translation>
    </message>
    <message>
        <source>Gives the other scene a portal that leads back through this one</source>
        <translation>Da a la otra escena un portal que lleva de vuelta por este</translation>
    </message>
    <message>
        <source>Make the way back</source>
        <translation>Crear la vuelta</translation>
    </message>
    <message>
        <source>Nobody can go through yet: only a player with the tag “traveller” takes the game to another scene.</source>
        <translation>Aún no puede pasar nadie: solo un actor con la etiqueta «traveller» lleva el juego a otra escena.</translation>
    </message>
    <message>
        <source>Choose the Traveller…</source>
        <translation>Elegir al viajero…</translation>
    </message>
    <message>
        <source>Choose the traveller</source>
        <translation>Elegir al viajero</translation>
    </message>
</context>
<context>
    <name>footlight::ArgumentField</name>
    <message>
        <source>%1, as an expression</source>
        <translation>%1, como expresión</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>Text; {x} inserts a value</source>
        <translation>Texto; {x} inserta un valor</translation>
    </message>
    <message>
        <source>Use an expression</source>
        <translation>Usar una expresión</translation>
    </message>
    <message>
        <source>Pick a point on the stage</source>
        <translation>Elegir un punto del escenario</translation>
    </message>
    <message>
        <source>0 to 1</source>
        <translation>de 0 a 1</translation>
    </message>
    <message>
        <source>Pick a frame</source>
        <translation>Elegir un fotograma</translation>
    </message>
    <message>
        <source>Use an expression: %1</source>
        <translation>Usar una expresión: %1</translation>
    </message>
    <message>
        <source>A number of ticks, such as 30, or of seconds, such as 0.5s</source>
        <translation>Un número de tics, como 30, o de segundos, como 0.5s</translation>
    </message>
    <message numerus="yes">
        <source>= %n ticks</source>
        <translation>
            <numerusform>= %n tic</numerusform>
            <numerusform>= %n tics</numerusform>
        </translation>
    </message>
    <message>
        <source>ticks = %1s</source>
        <translation>tics = %1s</translation>
    </message>
    <message>
        <source>ticks</source>
        <translation>tics</translation>
    </message>
    <message>
        <source>always, or such as: x &gt; 100</source>
        <translation>siempre, o p. ej.: x &gt; 100</translation>
    </message>
    <message>
        <source>Pick a value: %1</source>
        <translation>Elegir un valor: %1</translation>
    </message>
    <message>
        <source>Pick a variable or another value</source>
        <translation>Elegir una variable u otro valor</translation>
    </message>
</context>
<context>
    <name>footlight::BehaviourList</name>
    <message>
        <source>Add Behaviour…</source>
        <translation>Añadir conducta…</translation>
    </message>
    <message>
        <source>The game has no behaviour of this name.</source>
        <translation>El juego no tiene ninguna conducta con este nombre.</translation>
    </message>
    <message>
        <source>Click to open its cues.</source>
        <translation>Haz clic para abrir sus señales.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>Remove this behaviour</source>
        <translation>Quitar esta conducta</translation>
    </message>
    <message>
        <source>Add behaviour</source>
        <translation>Añadir conducta</translation>
    </message>
    <message>
        <source>Remove behaviour</source>
        <translation>Quitar conducta</translation>
    </message>
</context>
<context>
    <name>footlight::Browser</name>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Search the game</source>
        <translation>Buscar en el juego</translation>
    </message>
    <message>
        <source>Add to the game</source>
        <translation>Añadir al juego</translation>
    </message>
    <message>
        <source>Find Uses</source>
        <translation>Buscar usos</translation>
    </message>
    <message>
        <source>Import Files…</source>
        <translation>Importar archivos…</translation>
    </message>
    <message>
        <source>Start the Game Here</source>
        <translation>Empezar el juego aquí</translation>
    </message>
    <message>
        <source>Set the first scene</source>
        <translation>Fijar la escena inicial</translation>
    </message>
    <message>
        <source>Locate Its File…</source>
        <translation>Localizar su archivo…</translation>
    </message>
    <message>
        <source>Replace with a File…</source>
        <translation>Reemplazar por un archivo…</translation>
    </message>
    <message>
        <source>Use Another Instead…</source>
        <translation>Usar otro en su lugar…</translation>
    </message>
    <message>
        <source>Make It Anew…</source>
        <translation>Crear de nuevo…</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Eliminar %1</translation>
    </message>
    <message>
        <source>Deleted %1. Undo brings it back.</source>
        <translation>Se eliminó %1. Deshacer lo recupera.</translation>
    </message>
    <message>
        <source>Choose the File for “%1”</source>
        <translation>Elegir el archivo de «%1»</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>Reemplazar %1</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Entradas</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Browser</source>
        <translation>Explorador</translation>
    </message>
    <message>
        <source>The game&apos;s own pages</source>
        <translation>Las páginas del juego</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>Nueva carpeta</translation>
    </message>
    <message>
        <source>Move to Folder…</source>
        <translation>Mover a carpeta…</translation>
    </message>
    <message>
        <source>Use as a Font…</source>
        <translation>Usar como fuente…</translation>
    </message>
    <message>
        <source>Ready-Made</source>
        <translation>Ya hechos</translation>
    </message>
    <message>
        <source>Sprite from the Library…</source>
        <translation>Sprite de la biblioteca…</translation>
    </message>
</context>
<context>
    <name>footlight::BrowserTree</name>
    <message>
        <source>The game&apos;s scenes, roles, pictures and sounds</source>
        <translation>Las escenas, roles, imágenes y sonidos del juego</translation>
    </message>
    <message>
        <source>The game uses this, but its file is missing. Right-click to relink it.</source>
        <translation>El juego usa esto, pero falta su archivo. Haz clic derecho para revincularlo.</translation>
    </message>
    <message>
        <source>The game starts here.</source>
        <translation>El juego empieza aquí.</translation>
    </message>
</context>
<context>
    <name>footlight::CastList</name>
    <message>
        <source>Cast, from front to back</source>
        <translation>Reparto, de delante hacia atrás</translation>
    </message>
    <message>
        <source>Front to back. Drag a player to reorder it.</source>
        <translation>De delante hacia atrás. Arrastra un actor para reordenarlo.</translation>
    </message>
    <message>
        <source>Hide it in the editor. The game still shows it.</source>
        <translation>Ocultarlo en el editor. El juego lo sigue mostrando.</translation>
    </message>
    <message>
        <source>Lock it, so that clicks on the stage pass through it.</source>
        <translation>Bloquearlo, para que los clics del escenario lo atraviesen.</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Bloquear</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Desbloquear</translation>
    </message>
    <message>
        <source>This scene sorts by y, so the order only settles ties. Change the layer to override it.</source>
        <translation>Esta escena ordena por y, así que el orden solo decide empates. Cambia la capa para imponerlo.</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>Reordenar</translation>
    </message>
    <message>
        <source>The scene&apos;s players will be listed here.</source>
        <translation>Aquí aparecerán los actores de la escena.</translation>
    </message>
    <message>
        <source>Drag a sprite or a role onto the stage to make it a part.</source>
        <translation>Arrastra un sprite o un rol al escenario para que sea una pieza.</translation>
    </message>
</context>
<context>
    <name>footlight::CastModel</name>
    <message>
        <source>Wall %1</source>
        <translation>Muro %1</translation>
    </message>
    <message>
        <source>→ %1</source>
        <translation>→ %1</translation>
    </message>
    <message>
        <source>layer %1</source>
        <translation>capa %1</translation>
    </message>
    <message>
        <source>solid</source>
        <translation>sólido</translation>
    </message>
</context>
<context>
    <name>footlight::ColorEditor</name>
    <message>
        <source>Choose a colour</source>
        <translation>Elegir un color</translation>
    </message>
</context>
<context>
    <name>footlight::ColorListEditor</name>
    <message>
        <source>Add a Colour</source>
        <translation>Añadir un color</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>Color %1</translation>
    </message>
    <message>
        <source>Remove colour %1</source>
        <translation>Quitar color %1</translation>
    </message>
</context>
<context>
    <name>footlight::CompletionPopup</name>
    <message>
        <source>Completions</source>
        <translation>Sugerencias</translation>
    </message>
</context>
<context>
    <name>footlight::CueWorkspace</name>
    <message>
        <source>Cues</source>
        <translation>Señales</translation>
    </message>
    <message>
        <source>This player&apos;s role has a machine. Anything here runs in place of it.</source>
        <translation>El rol de este actor tiene una máquina. Lo que haya aquí funciona en su lugar.</translation>
    </message>
    <message>
        <source>Open the Role</source>
        <translation>Abrir el rol</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>Diagrama</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Whose machine</source>
        <translation>De quién es la máquina</translation>
    </message>
    <message>
        <source>The scene&apos;s director and each of its players can have a machine.</source>
        <translation>El director de la escena y cada uno de sus actores pueden tener una máquina.</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Ficha</translation>
    </message>
    <message>
        <source>The text is not valid JSON, so this shows its last good version and cannot be edited.</source>
        <translation>El texto no es JSON válido, así que se muestra su última versión correcta y no se puede editar.</translation>
    </message>
    <message>
        <source>Go to the Fault</source>
        <translation>Ir al fallo</translation>
    </message>
    <message>
        <source>Director</source>
        <translation>Director</translation>
    </message>
    <message>
        <source>Line %1, column %2</source>
        <translation>Línea %1, columna %2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Following %1</source>
        <translation>Siguiendo a %1</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Propiedades</translation>
    </message>
    <message>
        <source>The role and each of its parts can have a machine.</source>
        <translation>El rol y cada una de sus piezas pueden tener una máquina.</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Guion</translation>
    </message>
    <message>
        <source>Name (mood): line  ·  - answer  ·  &gt; action  ·  Tab indents</source>
        <translation>Nombre (ánimo): frase  ·  - respuesta  ·  &gt; acción  ·  Tab sangra</translation>
    </message>
    <message>
        <source>Show Code</source>
        <translation>Mostrar el código</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
</context>
<context>
    <name>footlight::DiagramCommands</name>
    <message>
        <source>Add State</source>
        <translation>Añadir estado</translation>
    </message>
    <message>
        <source>Add State Inside</source>
        <translation>Añadir estado dentro</translation>
    </message>
    <message>
        <source>Add Cue</source>
        <translation>Añadir señal</translation>
    </message>
    <message>
        <source>Start Here</source>
        <translation>Empezar aquí</translation>
    </message>
    <message>
        <source>Choose first state</source>
        <translation>Elegir el estado inicial</translation>
    </message>
    <message>
        <source>Collapse</source>
        <translation>Contraer</translation>
    </message>
    <message>
        <source>Move Later in Order</source>
        <translation>Retrasar en el orden</translation>
    </message>
    <message>
        <source>Move Earlier in Order</source>
        <translation>Adelantar en el orden</translation>
    </message>
    <message>
        <source>Change order</source>
        <translation>Cambiar el orden</translation>
    </message>
    <message>
        <source>The clipboard holds no states or cues.</source>
        <translation>El portapapeles no contiene estados ni señales.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Arrange Automatically</source>
        <translation>Organizar automáticamente</translation>
    </message>
    <message>
        <source>Arrange diagram</source>
        <translation>Organizar el diagrama</translation>
    </message>
    <message>
        <source>Show Actions</source>
        <translation>Mostrar acciones</translation>
    </message>
    <message>
        <source>Pause Here</source>
        <translation>Pausar aquí</translation>
    </message>
    <message>
        <source>Why This State?</source>
        <translation>¿Por qué este estado?</translation>
    </message>
    <message>
        <source>Add Function</source>
        <translation>Añadir función</translation>
    </message>
</context>
<context>
    <name>footlight::DiagramView</name>
    <message>
        <source>Nest state</source>
        <translation>Anidar estado</translation>
    </message>
    <message>
        <source>Move state</source>
        <translation>Mover estado</translation>
    </message>
    <message>
        <source>Move label</source>
        <translation>Mover rótulo</translation>
    </message>
    <message>
        <source>Move arrow</source>
        <translation>Mover flecha</translation>
    </message>
    <message>
        <source>State diagram</source>
        <translation>Diagrama de estados</translation>
    </message>
    <message>
        <source>State name</source>
        <translation>Nombre del estado</translation>
    </message>
    <message>
        <source>Drag from here to a state, to add a cue.</source>
        <translation>Arrastra de aquí a un estado para añadir una señal.</translation>
    </message>
    <message>
        <source>Drag this end to another state.</source>
        <translation>Arrastra este extremo a otro estado.</translation>
    </message>
    <message>
        <source>state</source>
        <translation>estado</translation>
    </message>
    <message>
        <source>Add state</source>
        <translation>Añadir estado</translation>
    </message>
    <message>
        <source>Expand state</source>
        <translation>Expandir estado</translation>
    </message>
    <message>
        <source>Collapse state</source>
        <translation>Contraer estado</translation>
    </message>
    <message>
        <source>Add a Rule</source>
        <translation>Añadir una regla</translation>
    </message>
    <message>
        <source>A rule says what happens, and when:
“When I touch the hero, play a sound, remove me.”

States come later, for what acts differently from time to time.</source>
        <translation>Una regla dice qué pasa y cuándo:
«Cuando toco al héroe, reproduce un sonido, quítame.»

Los estados vienen después, para lo que actúa distinto según el momento.</translation>
    </message>
    <message>
        <source>Add a State</source>
        <translation>Añadir un estado</translation>
    </message>
    <message>
        <source>Double-click to add a state.
Then drag from its edge to add a cue.</source>
        <translation>Haz doble clic para añadir un estado.
Luego arrastra desde su borde para añadir una señal.</translation>
    </message>
</context>
<context>
    <name>footlight::Document</name>
    <message>
        <source>Take the files on disk</source>
        <translation>Usar los archivos del disco</translation>
    </message>
    <message>
        <source>Recover unsaved work</source>
        <translation>Recuperar trabajo sin guardar</translation>
    </message>
    <message>
        <source>Reload from disk</source>
        <translation>Recargar del disco</translation>
    </message>
</context>
<context>
    <name>footlight::EaseCurve</name>
    <message>
        <source>Easing curve</source>
        <translation>Curva de suavizado</translation>
    </message>
    <message>
        <source>Drag a handle to shape the way to this key</source>
        <translation>Arrastra un tirador para dar forma al camino hasta esta clave</translation>
    </message>
    <message>
        <source>Left and Right choose a handle. Up and Down move it.</source>
        <translation>Izquierda y Derecha eligen un tirador. Arriba y Abajo lo mueven.</translation>
    </message>
</context>
<context>
    <name>footlight::EmitterCanvas</name>
    <message>
        <source>Particles</source>
        <translation>Partículas</translation>
    </message>
</context>
<context>
    <name>footlight::EmitterWorkspace</name>
    <message>
        <source>Drag it about, or aim it by the round handle</source>
        <translation>Arrástralo, o apúntalo con el tirador redondo</translation>
    </message>
    <message>
        <source>Adjust emitter</source>
        <translation>Ajustar emisor</translation>
    </message>
    <message>
        <source>How the emitter is shown</source>
        <translation>Cómo se muestra el emisor</translation>
    </message>
    <message>
        <source>Pause the Particles</source>
        <translation>Pausar las partículas</translation>
    </message>
    <message>
        <source>Show emitter</source>
        <translation>Mostrar emisor</translation>
    </message>
    <message>
        <source>Bursts</source>
        <translation>Ráfagas</translation>
    </message>
    <message>
        <source>As the action “Burst particles” plays it</source>
        <translation>Como lo reproduce la acción «Lanzar partículas»</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Continuo</translation>
    </message>
    <message>
        <source>As a player&apos;s emitter plays it</source>
        <translation>Como lo reproduce el emisor de un actor</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>Fondo</translation>
    </message>
    <message>
        <source>The colour that it is shown against here</source>
        <translation>El color sobre el que se muestra aquí</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Plantillas</translation>
    </message>
    <message>
        <source>Start again from “%1”</source>
        <translation>Empezar de nuevo desde «%1»</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>Partículas</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Use preset %1</source>
        <translation>Usar plantilla %1</translation>
    </message>
</context>
<context>
    <name>footlight::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>Export to</source>
        <translation>Exportar a</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>E&amp;xaminar…</translation>
    </message>
    <message>
        <source>Export &amp;to</source>
        <translation>&amp;Destino</translation>
    </message>
    <message>
        <source>Put it in a &amp;zip file, ready to upload</source>
        <translation>En un archivo &amp;zip, listo para subir</translation>
    </message>
    <message>
        <source>&amp;Scale</source>
        <translation>E&amp;scala</translation>
    </message>
    <message>
        <source>Show the &amp;Folder</source>
        <translation>Ver &amp;carpeta</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportar</translation>
    </message>
    <message>
        <source>Where to Put the Folder “%1”</source>
        <translation>Dónde poner la carpeta «%1»</translation>
    </message>
    <message>
        <source>Nothing was exported: %1</source>
        <translation>No se exportó nada: %1</translation>
    </message>
    <message>
        <source>A game with errors cannot be exported. Click one to go there.</source>
        <translation>Un juego con errores no se puede exportar. Haz clic en uno para ir allí.</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>«%1» ya existe. ¿Reemplazarlo?</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>Exported “%1” (%2).</source>
        <translation>Se exportó «%1» (%2).</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>The game, playing by itself</source>
        <translation>El juego, funcionando solo</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>The film ends sooner if the game quits</source>
        <translation>La película acaba antes si el juego termina</translation>
    </message>
    <message>
        <source>F&amp;ilm</source>
        <translation>&amp;Película</translation>
    </message>
    <message>
        <source>&amp;Length</source>
        <translation>D&amp;uración</translation>
    </message>
    <message>
        <source>&amp;Open It</source>
        <translation>A&amp;brir</translation>
    </message>
    <message>
        <source>How many pixels of the film stand for one of the game, each way</source>
        <translation>Cuántos píxeles de la película equivalen a uno del juego, en cada sentido</translation>
    </message>
    <message>
        <source>Build the &amp;Player</source>
        <translation>Compilar el &amp;reproductor</translation>
    </message>
    <message>
        <source>Without an up-to-date player, the export may not play elsewhere as it does here.</source>
        <translation>Sin un reproductor actualizado, puede que la exportación no funcione en otros equipos igual que aquí.</translation>
    </message>
    <message>
        <source>This export needs a player that has not been built yet.</source>
        <translation>Esta exportación necesita un reproductor que aún no se ha compilado.</translation>
    </message>
    <message>
        <source>Building it can take half an hour, may download compilers, and may ask for your password to install packages.</source>
        <translation>Compilarlo puede tardar media hora, descargar compiladores y pedirte la contraseña para instalar paquetes.</translation>
    </message>
    <message>
        <source>Building the player…</source>
        <translation>Compilando el reproductor…</translation>
    </message>
    <message>
        <source>The player is built. Now you can export.</source>
        <translation>El reproductor está compilado. Ya puedes exportar.</translation>
    </message>
</context>
<context>
    <name>footlight::FieldRows</name>
    <message>
        <source>Revert %1</source>
        <translation>Restablecer %1</translation>
    </message>
    <message>
        <source>This overrides the role. Click to revert it.</source>
        <translation>Esto sustituye al valor del rol. Haz clic para restablecerlo.</translation>
    </message>
    <message>
        <source>Revert to the default</source>
        <translation>Volver al valor por defecto</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Cambiar %1</translation>
    </message>
</context>
<context>
    <name>footlight::FindBar</name>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Reemplazar por</translation>
    </message>
    <message>
        <source>Aa</source>
        <translation>Aa</translation>
    </message>
    <message>
        <source>Match letter case</source>
        <translation>Distinguir mayúsculas</translation>
    </message>
    <message>
        <source>Previous (Shift+Enter)</source>
        <translation>Anterior (Mayús+Intro)</translation>
    </message>
    <message>
        <source>Next (Enter)</source>
        <translation>Siguiente (Intro)</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>Replace all (Ctrl+Enter)</source>
        <translation>Reemplazar todo (Ctrl+Intro)</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>Cerrar (Esc)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message numerus="yes">
        <source>%n replaced</source>
        <translation>
            <numerusform>%n reemplazado</numerusform>
            <numerusform>%n reemplazados</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>footlight::FontPage</name>
    <message>
        <source>The quick brown fox jumps over the lazy dog. 0123456789</source>
        <translation>El veloz murciélago hindú comía feliz cardillo y kiwi. 0123456789</translation>
    </message>
    <message>
        <source>Text to try</source>
        <translation>Texto de prueba</translation>
    </message>
    <message>
        <source>Type here to try the font.</source>
        <translation>Escribe aquí para probar la fuente.</translation>
    </message>
    <message>
        <source>How the font looks</source>
        <translation>Aspecto de la fuente</translation>
    </message>
    <message>
        <source>Paint the Letters</source>
        <translation>Pintar las letras</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Cambiar %1</translation>
    </message>
    <message>
        <source>Its usual size is %1 pixels.</source>
        <translation>Su tamaño habitual es de %1 píxeles.</translation>
    </message>
    <message>
        <source>The font cannot be drawn. Problems says why.</source>
        <translation>La fuente no se puede dibujar. El motivo está en Problemas.</translation>
    </message>
    <message>
        <source>Frames: %1. Characters: %2.</source>
        <translation>Fotogramas: %1. Caracteres: %2.</translation>
    </message>
    <message>
        <source>It lacks the character “%1”.</source>
        <translation>Le falta el carácter «%1».</translation>
    </message>
</context>
<context>
    <name>footlight::FormRow</name>
    <message>
        <source>Move Up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Change order</source>
        <translation>Cambiar el orden</translation>
    </message>
    <message>
        <source>Add Action Below</source>
        <translation>Añadir una acción debajo</translation>
    </message>
    <message>
        <source>Make a Function</source>
        <translation>Convertir en función</translation>
    </message>
</context>
<context>
    <name>footlight::FormView</name>
    <message>
        <source>Form</source>
        <translation>Ficha</translation>
    </message>
    <message>
        <source>A remark for people</source>
        <translation>Un comentario para personas</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>The whole machine</source>
        <translation>Toda la máquina</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Go up to the state that holds this</source>
        <translation>Subir al estado que contiene esto</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Función</translation>
    </message>
    <message>
        <source>Go back to the machine</source>
        <translation>Volver a la máquina</translation>
    </message>
    <message>
        <source>Rule (cue)</source>
        <translation>Regla (señal)</translation>
    </message>
</context>
<context>
    <name>footlight::FunctionBar</name>
    <message>
        <source>Functions</source>
        <translation>Funciones</translation>
    </message>
    <message>
        <source>From %1. Double-click to open it.</source>
        <translation>De %1. Doble clic para abrirla.</translation>
    </message>
</context>
<context>
    <name>footlight::GameChoices</name>
    <message>
        <source>New Game</source>
        <translation>Nuevo juego</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>&amp;Start with</source>
        <translation>&amp;Partir de</translation>
    </message>
    <message>
        <source>My Game</source>
        <translation>Mi juego</translation>
    </message>
    <message>
        <source>Open a Game&apos;s Folder</source>
        <translation>Abrir la carpeta de un juego</translation>
    </message>
</context>
<context>
    <name>footlight::GameFolderDialog</name>
    <message>
        <source>Location</source>
        <translation>Ubicación</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Examinar…</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>The game will be the folder %1</source>
        <translation>El juego será la carpeta %1</translation>
    </message>
</context>
<context>
    <name>footlight::GamePage</name>
    <message>
        <source>game.json is not valid JSON at the moment.</source>
        <translation>game.json no es JSON válido en este momento.</translation>
    </message>
    <message>
        <source>Show the Error</source>
        <translation>Mostrar el error</translation>
    </message>
</context>
<context>
    <name>footlight::GameScreen</name>
    <message>
        <source>Your game plays here, and follows your edits as you make them.</source>
        <translation>Tu juego se ejecuta aquí y sigue tus cambios según los haces.</translation>
    </message>
    <message>
        <source>Game screen</source>
        <translation>Pantalla del juego</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Click to go there</source>
        <translation>Haz clic para ir allí</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Replay: press a key to take over</source>
        <translation>Repetición: pulsa una tecla para jugar</translation>
    </message>
    <message>
        <source>Click here to use the keys</source>
        <translation>Haz clic aquí para usar las teclas</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Escenario</translation>
    </message>
    <message>
        <source>Makes the game small, so that you can use the stage&apos;s tools while it plays</source>
        <translation>Reduce el juego, para usar las herramientas del escenario mientras se juega</translation>
    </message>
    <message>
        <source>Show the Stage</source>
        <translation>Mostrar el escenario</translation>
    </message>
    <message>
        <source>Paused: click or drag a player</source>
        <translation>En pausa: clic o arrastra un actor</translation>
    </message>
</context>
<context>
    <name>footlight::GoalButton</name>
    <message>
        <source>Goal</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>Choose a Goal…</source>
        <translation>Elegir meta…</translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation>Meta: %1</translation>
    </message>
    <message>
        <source>Goal: the state %1</source>
        <translation>Meta: el estado %1</translation>
    </message>
    <message>
        <source>Goal: %1, %2 in %3</source>
        <translation>Meta: %1, %2 en %3</translation>
    </message>
    <message>
        <source>Goal: the scene %1</source>
        <translation>Meta: la escena %1</translation>
    </message>
    <message>
        <source>No goal</source>
        <translation>Sin meta</translation>
    </message>
    <message>
        <source>only look for trouble</source>
        <translation>solo buscar problemas</translation>
    </message>
    <message>
        <source>A spot on the stage…</source>
        <translation>Un lugar del escenario…</translation>
    </message>
    <message>
        <source>the end of %1</source>
        <translation>el final de %1</translation>
    </message>
    <message>
        <source>scene</source>
        <translation>escena</translation>
    </message>
    <message>
        <source>state in %1</source>
        <translation>estado de %1</translation>
    </message>
    <message>
        <source>Search, or type a condition such as game.score &gt; 9</source>
        <translation>Busca, o escribe una condición como game.score &gt; 9</translation>
    </message>
    <message>
        <source>condition</source>
        <translation>condición</translation>
    </message>
</context>
<context>
    <name>footlight::InputsPage</name>
    <message>
        <source>Add Input</source>
        <translation>Añadir entrada</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Entradas</translation>
    </message>
    <message>
        <source>Input name</source>
        <translation>Nombre de la entrada</translation>
    </message>
    <message>
        <source>Add a Key</source>
        <translation>Añadir tecla</translation>
    </message>
    <message>
        <source>Add a key to %1</source>
        <translation>Añadir una tecla a %1</translation>
    </message>
    <message>
        <source>Remove this input</source>
        <translation>Quitar esta entrada</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>Remove this key</source>
        <translation>Quitar esta tecla</translation>
    </message>
    <message>
        <source>Remove %1 from %2</source>
        <translation>Quitar %1 de %2</translation>
    </message>
    <message>
        <source>Remove key</source>
        <translation>Quitar tecla</translation>
    </message>
    <message>
        <source>Add key</source>
        <translation>Añadir tecla</translation>
    </message>
    <message>
        <source>Add input</source>
        <translation>Añadir entrada</translation>
    </message>
    <message>
        <source>An input is a name for something to press, such as “jump”. Cues use the name, and any of its keys or buttons will do. “pad.a” is on any gamepad, and “pad2.a” on the second.</source>
        <translation>Una entrada es un nombre para algo que se pulsa, como «jump». Las señales usan el nombre, y vale cualquiera de sus teclas o botones. «pad.a» está en cualquier mando, y «pad2.a» en el segundo.</translation>
    </message>
    <message>
        <source>Touch controls</source>
        <translation>Controles táctiles</translation>
    </message>
    <message>
        <source>What the web page shows on a phone. They follow what the cues use, until you drag or change one.</source>
        <translation>Lo que la página web muestra en un móvil. Siguen lo que usan las señales, hasta que arrastres o cambies uno.</translation>
    </message>
</context>
<context>
    <name>footlight::Inspector</name>
    <message>
        <source>Player</source>
        <translation>Actor</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Muro</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zona</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspector</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Renaming it changes every use too</source>
        <translation>Al renombrarlo cambian también todos sus usos</translation>
    </message>
    <message>
        <source>Scene %1</source>
        <translation>Escena %1</translation>
    </message>
    <message>
        <source>Make a role</source>
        <translation>Crear un rol</translation>
    </message>
    <message numerus="yes">
        <source>%n players</source>
        <translation>
            <numerusform>%n actor</numerusform>
            <numerusform>%n actores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n portals</source>
        <translation>
            <numerusform>%n portal</numerusform>
            <numerusform>%n portales</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n walls</source>
        <translation>
            <numerusform>%n muro</numerusform>
            <numerusform>%n muros</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n zones</source>
        <translation>
            <numerusform>%n zona</numerusform>
            <numerusform>%n zonas</numerusform>
        </translation>
    </message>
    <message>
        <source>Make a Role</source>
        <translation>Crear un rol</translation>
    </message>
    <message>
        <source>Opens the properties that all players of its role share</source>
        <translation>Abre las propiedades que comparten todos los actores de su rol</translation>
    </message>
    <message>
        <source>Moves its properties and cues into a role, which other players can share</source>
        <translation>Pasa sus propiedades y señales a un rol, que otros actores pueden compartir</translation>
    </message>
    <message>
        <source>Cues</source>
        <translation>Señales</translation>
    </message>
    <message>
        <source>The Scene&apos;s Cues</source>
        <translation>Señales de la escena</translation>
    </message>
    <message>
        <source>Opens the machine that says what it does</source>
        <translation>Abre la máquina que dice lo que hace</translation>
    </message>
    <message>
        <source>Opens the machine of its director</source>
        <translation>Abre la máquina de su director</translation>
    </message>
    <message>
        <source>Push to the Role</source>
        <translation>Pasar al rol</translation>
    </message>
    <message>
        <source>Push to the Role: moves its own values, shown in bold, into its role</source>
        <translation>Pasar al rol: mueve a su rol sus valores propios, en negrita</translation>
    </message>
    <message>
        <source>Push to the role</source>
        <translation>Pasar al rol</translation>
    </message>
    <message>
        <source>Push All to the Role</source>
        <translation>Pasar todo al rol</translation>
    </message>
    <message>
        <source>Role %1</source>
        <translation>Rol %1</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Pieza</translation>
    </message>
    <message numerus="yes">
        <source>%n parts</source>
        <translation>
            <numerusform>%n pieza</numerusform>
            <numerusform>%n piezas</numerusform>
        </translation>
    </message>
    <message>
        <source>The Role&apos;s Cues</source>
        <translation>Señales del rol</translation>
    </message>
    <message>
        <source>Its Role</source>
        <translation>Su rol</translation>
    </message>
</context>
<context>
    <name>footlight::ItemWorkspace</name>
    <message>
        <source>Show the Error</source>
        <translation>Mostrar el error</translation>
    </message>
    <message>
        <source>This cannot be shown: %1</source>
        <translation>Esto no se puede mostrar: %1</translation>
    </message>
</context>
<context>
    <name>footlight::KeyEditor</name>
    <message>
        <source>Choose a key</source>
        <translation>Elegir tecla</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>Pulsa una tecla…</translation>
    </message>
    <message>
        <source>Click, then press the key, the right or middle button, or turn the wheel</source>
        <translation>Haz clic y pulsa la tecla, el botón derecho o central, o gira la rueda</translation>
    </message>
    <message>
        <source>Choose a key, or a button of the pointer or a gamepad, from a list</source>
        <translation>Elegir de una lista una tecla, o un botón del puntero o de un mando</translation>
    </message>
</context>
<context>
    <name>footlight::KeyForm</name>
    <message>
        <source>Walking animation</source>
        <translation>Animación al andar</translation>
    </message>
    <message>
        <source>The animation that plays while it is under way</source>
        <translation>La animación que se reproduce por el camino</translation>
    </message>
    <message>
        <source>Glides</source>
        <translation>Se desliza</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Orientación</translation>
    </message>
    <message>
        <source>Which way its picture faces. It is flipped to face where it goes.</source>
        <translation>Hacia dónde mira su imagen. Se voltea para mirar adonde va.</translation>
    </message>
    <message>
        <source>No turning</source>
        <translation>Sin girar</translation>
    </message>
    <message>
        <source>Faces right</source>
        <translation>A la derecha</translation>
    </message>
    <message>
        <source>Faces left</source>
        <translation>A la izquierda</translation>
    </message>
    <message>
        <source>Easing</source>
        <translation>Curva</translation>
    </message>
    <message>
        <source>How it gets here from the key before</source>
        <translation>Cómo llega aquí desde la clave anterior</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>Uniforme</translation>
    </message>
    <message>
        <source>Slow start</source>
        <translation>Inicio lento</translation>
    </message>
    <message>
        <source>Slow end</source>
        <translation>Final lento</translation>
    </message>
    <message>
        <source>Slow start and end</source>
        <translation>Inicio y final lentos</translation>
    </message>
    <message>
        <source>Overshoot</source>
        <translation>Se pasa y vuelve</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Rebote</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Salto</translation>
    </message>
    <message>
        <source>Own curve</source>
        <translation>Curva propia</translation>
    </message>
    <message>
        <source>No key is selected</source>
        <translation>Ninguna clave seleccionada</translation>
    </message>
    <message numerus="yes">
        <source>%n key(s)</source>
        <translation>
            <numerusform>%n clave</numerusform>
            <numerusform>%n claves</numerusform>
        </translation>
    </message>
    <message>
        <source>Value of the key</source>
        <translation>Valor de la clave</translation>
    </message>
    <message>
        <source>Change key</source>
        <translation>Cambiar clave</translation>
    </message>
    <message>
        <source>Ease keys</source>
        <translation>Suavizar claves</translation>
    </message>
    <message>
        <source>Change walk</source>
        <translation>Cambiar forma de andar</translation>
    </message>
</context>
<context>
    <name>footlight::LibraryDialog</name>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>Your game gets copies of its own, which you can repaint. Hold Ctrl to pick several.</source>
        <translation>Tu juego recibe sus propias copias, que puedes repintar. Mantén Ctrl para elegir varios.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Add from the library</source>
        <translation>Añadir de la biblioteca</translation>
    </message>
    <message>
        <source>Added. Drag it from the browser onto the stage.</source>
        <translation>Añadido. Arrástralo del explorador al escenario.</translation>
    </message>
</context>
<context>
    <name>footlight::LogPanel</name>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>What your cues pass to log(…) appears here while the game plays.</source>
        <translation>Lo que tus señales pasan a log(…) aparece aquí mientras se juega.</translation>
    </message>
    <message>
        <source>Clear Log</source>
        <translation>Vaciar el registro</translation>
    </message>
</context>
<context>
    <name>footlight::LookForm</name>
    <message>
        <source>This scene has no darkness yet, so no light shows. Click beside the players to set it.</source>
        <translation>Esta escena aún no tiene oscuridad, así que no se ve ninguna luz. Haz clic fuera de los actores para fijarla.</translation>
    </message>
    <message>
        <source>Light and Particles</source>
        <translation>Luz y partículas</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Variants…</source>
        <translation>Variantes…</translation>
    </message>
    <message>
        <source>Gives its sprite other sets of colours</source>
        <translation>Da a su sprite otros juegos de colores</translation>
    </message>
    <message>
        <source>Slices…</source>
        <translation>Cortes…</translation>
    </message>
    <message>
        <source>Sets which parts of its sprite stretch</source>
        <translation>Fija qué partes de su sprite se estiran</translation>
    </message>
</context>
<context>
    <name>footlight::MachinePage</name>
    <message>
        <source>When</source>
        <translation>Cuando</translation>
    </message>
    <message>
        <source>Change trigger</source>
        <translation>Cambiar disparador</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Which</source>
        <translation>Cuál</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Only if</source>
        <translation>Solo si</translation>
    </message>
    <message>
        <source>Do</source>
        <translation>Hacer</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>Ir a</translation>
    </message>
    <message>
        <source>Leave and enter its own state too</source>
        <translation>Reentrar en su propio estado</translation>
    </message>
    <message>
        <source>and</source>
        <translation>y</translation>
    </message>
    <message>
        <source>Change cues</source>
        <translation>Cambiar señales</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Add action: %1</source>
        <translation>Añadir acción: %1</translation>
    </message>
    <message>
        <source>then</source>
        <translation>entonces</translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>si no</translation>
    </message>
    <message>
        <source>do</source>
        <translation>hacer</translation>
    </message>
    <message>
        <source>Add cue</source>
        <translation>Añadir señal</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Ordinary</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Parallel: all inside at once</source>
        <translation>Paralelo: todos a la vez</translation>
    </message>
    <message>
        <source>Final: its parent is done</source>
        <translation>Final: su padre termina</translation>
    </message>
    <message>
        <source>History: back to the last state</source>
        <translation>Historial: al último estado</translation>
    </message>
    <message>
        <source>Deep history: at every level</source>
        <translation>Historial profundo: cada nivel</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Change kind of state</source>
        <translation>Cambiar el tipo de estado</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>Dentro de</translation>
    </message>
    <message>
        <source>Nest state</source>
        <translation>Anidar estado</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>At first</source>
        <translation>Al principio</translation>
    </message>
    <message>
        <source>Starts in</source>
        <translation>Empieza en</translation>
    </message>
    <message>
        <source>On entering</source>
        <translation>Al entrar</translation>
    </message>
    <message>
        <source>Steps, over time</source>
        <translation>Pasos, en el tiempo</translation>
    </message>
    <message>
        <source>On every tick</source>
        <translation>En cada tic</translation>
    </message>
    <message>
        <source>On leaving</source>
        <translation>Al salir</translation>
    </message>
    <message>
        <source>Check on Every Tick Instead</source>
        <translation>Mejor comprobar en cada tic</translation>
    </message>
    <message>
        <source>Its own picture</source>
        <translation>Su propia imagen</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>En cualquier parte</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Dónde</translation>
    </message>
    <message>
        <source>Stay in this state</source>
        <translation>Seguir en el estado</translation>
    </message>
    <message>
        <source>The first state</source>
        <translation>El primer estado</translation>
    </message>
    <message>
        <source>Add action at the end: %1</source>
        <translation>Añadir una acción al final: %1</translation>
    </message>
    <message>
        <source>No other state</source>
        <translation>Ningún otro estado</translation>
    </message>
    <message>
        <source>Pause when it is called</source>
        <translation>Pausar al llamarla</translation>
    </message>
    <message>
        <source>Find Uses</source>
        <translation>Buscar usos</translation>
    </message>
    <message>
        <source>Delete function</source>
        <translation>Eliminar función</translation>
    </message>
    <message>
        <source>Name of parameter %1</source>
        <translation>Nombre del parámetro %1</translation>
    </message>
    <message>
        <source>Default of parameter %1</source>
        <translation>Valor inicial del parámetro %1</translation>
    </message>
    <message>
        <source>The default fixes the type: 0, &apos;text&apos;, false, [0], {sound: null}, or null for a player.</source>
        <translation>El valor inicial fija el tipo: 0, &apos;text&apos;, false, [0], {sound: null}, o null para un actor.</translation>
    </message>
    <message>
        <source>Remove parameter %1</source>
        <translation>Quitar parámetro %1</translation>
    </message>
    <message>
        <source>Remove parameter</source>
        <translation>Quitar parámetro</translation>
    </message>
    <message>
        <source>Gives %1.</source>
        <translation>Devuelve %1.</translation>
    </message>
    <message>
        <source>Takes time, so only steps can call it.</source>
        <translation>Lleva tiempo, así que solo los pasos pueden llamarla.</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parámetros</translation>
    </message>
    <message>
        <source>Add parameter</source>
        <translation>Añadir parámetro</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Funciones</translation>
    </message>
    <message>
        <source>Add function</source>
        <translation>Añadir función</translation>
    </message>
    <message>
        <source>Open function %1</source>
        <translation>Abrir función %1</translation>
    </message>
    <message>
        <source>branch %1</source>
        <translation>rama %1</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>Hablante</translation>
    </message>
    <message>
        <source>Mood</source>
        <translation>Ánimo</translation>
    </message>
    <message>
        <source>Answer %1</source>
        <translation>Respuesta %1</translation>
    </message>
    <message>
        <source>Only if…</source>
        <translation>Solo si…</translation>
    </message>
    <message>
        <source>Condition of answer %1</source>
        <translation>Condición de la respuesta %1</translation>
    </message>
    <message>
        <source>Remove answer %1</source>
        <translation>Quitar la respuesta %1</translation>
    </message>
    <message>
        <source>Remove answer</source>
        <translation>Quitar respuesta</translation>
    </message>
    <message>
        <source>Add answer</source>
        <translation>Añadir respuesta</translation>
    </message>
    <message>
        <source>after answer %1</source>
        <translation>tras la respuesta %1</translation>
    </message>
    <message>
        <source>Rules (cues)</source>
        <translation>Reglas (señales)</translation>
    </message>
    <message>
        <source>Add Another Rule</source>
        <translation>Añadir otra regla</translation>
    </message>
</context>
<context>
    <name>footlight::MainWindow</name>
    <message>
        <source>This game is open in another Footlight window too. Each takes in the other&apos;s saves.</source>
        <translation>Este juego también está abierto en otra ventana de Footlight. Cada una incorpora lo que guarda la otra.</translation>
    </message>
    <message>
        <source>New Game…</source>
        <translation>Nuevo juego…</translation>
    </message>
    <message>
        <source>Open Game…</source>
        <translation>Abrir juego…</translation>
    </message>
    <message>
        <source>Open Recent…</source>
        <translation>Abrir reciente…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Show the Game&apos;s Folder</source>
        <translation>Ver la carpeta del juego</translation>
    </message>
    <message>
        <source>Close Game</source>
        <translation>Cerrar juego</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>Preferencias…</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>About Footlight…</source>
        <translation>Acerca de Footlight…</translation>
    </message>
    <message>
        <source>Tutorials…</source>
        <translation>Tutoriales…</translation>
    </message>
</context>
<context>
    <name>footlight::ManualWindow</name>
    <message>
        <source>Footlight Manual</source>
        <translation>Manual de Footlight</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Buscar en el manual</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
</context>
<context>
    <name>footlight::MapCanvas</name>
    <message>
        <source>Map of the game</source>
        <translation>Mapa del juego</translation>
    </message>
    <message>
        <source>Arrange the map</source>
        <translation>Organizar el mapa</translation>
    </message>
    <message>
        <source>%1 (start)</source>
        <translation>%1 (inicio)</translation>
    </message>
    <message>
        <source>Solid arrows are portals, dashed ones are cues. Double-click opens a scene.</source>
        <translation>Las flechas continuas son portales; las discontinuas, señales. Doble clic abre una escena.</translation>
    </message>
</context>
<context>
    <name>footlight::MenuBar</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Scene</source>
        <translation>E&amp;scena</translation>
    </message>
    <message>
        <source>&amp;Image</source>
        <translation>&amp;Imagen</translation>
    </message>
    <message>
        <source>&amp;Cues</source>
        <translation>Seña&amp;les</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Ay&amp;uda</translation>
    </message>
    <message>
        <source>&amp;Layer</source>
        <translation>&amp;Capa</translation>
    </message>
    <message>
        <source>F&amp;rame</source>
        <translation>&amp;Fotograma</translation>
    </message>
</context>
<context>
    <name>footlight::NameEditor</name>
    <message>
        <source>None</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Escuchar</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Varios</translation>
    </message>
    <message>
        <source>New Emitter</source>
        <translation>Nuevo emisor</translation>
    </message>
</context>
<context>
    <name>footlight::NamePicker</name>
    <message>
        <source>or press a key…</source>
        <translation>o pulsa una tecla…</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>Pulsa una tecla</translation>
    </message>
</context>
<context>
    <name>footlight::NewItemDialog</name>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Ancho</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>A&amp;lto</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>New Scene</source>
        <translation>Nueva escena</translation>
    </message>
    <message>
        <source>New Role</source>
        <translation>Nuevo rol</translation>
    </message>
    <message>
        <source>New Behaviour</source>
        <translation>Nueva conducta</translation>
    </message>
    <message>
        <source>New Sprite</source>
        <translation>Nuevo sprite</translation>
    </message>
    <message>
        <source>New Background</source>
        <translation>Nuevo fondo</translation>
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
        <translation>Una hoja de letras nueva</translation>
    </message>
    <message>
        <source>New Table</source>
        <translation>Nueva tabla</translation>
    </message>
    <message>
        <source>New Font</source>
        <translation>Nueva fuente</translation>
    </message>
    <message>
        <source>New Emitter</source>
        <translation>Nuevo emisor</translation>
    </message>
    <message>
        <source>From the Library…</source>
        <translation>De la biblioteca…</translation>
    </message>
</context>
<context>
    <name>footlight::OpenMachine</name>
    <message>
        <source>The game</source>
        <translation>El juego</translation>
    </message>
    <message>
        <source>Mend the text first: it is not valid JSON.</source>
        <translation>Corrige antes el texto: no es JSON válido.</translation>
    </message>
    <message>
        <source>There is already a state named &apos;%1&apos;.</source>
        <translation>Ya hay un estado llamado &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Rename state</source>
        <translation>Renombrar estado</translation>
    </message>
    <message>
        <source>Add cue</source>
        <translation>Añadir señal</translation>
    </message>
    <message>
        <source>Add function</source>
        <translation>Añadir función</translation>
    </message>
    <message>
        <source>Make a function</source>
        <translation>Convertir en función</translation>
    </message>
    <message>
        <source>Delete function</source>
        <translation>Eliminar función</translation>
    </message>
</context>
<context>
    <name>footlight::OpenSequence</name>
    <message>
        <source>Add sequence</source>
        <translation>Añadir secuencia</translation>
    </message>
    <message>
        <source>Delete sequence</source>
        <translation>Eliminar secuencia</translation>
    </message>
    <message>
        <source>Change sequence</source>
        <translation>Cambiar secuencia</translation>
    </message>
    <message>
        <source>Delete keys</source>
        <translation>Eliminar claves</translation>
    </message>
    <message>
        <source>Set key</source>
        <translation>Fijar clave</translation>
    </message>
</context>
<context>
    <name>footlight::OpensForm</name>
    <message>
        <source>Preview over</source>
        <translation>Ver sobre</translation>
    </message>
    <message>
        <source>A scene without a colour or a background is clear while it is open over another. The stage shows this one beneath it. It does not change the game.</source>
        <translation>Una escena sin color ni fondo es transparente mientras está abierta sobre otra. El escenario muestra esta debajo. No cambia el juego.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Do not open it</source>
        <translation>No abrirla</translation>
    </message>
    <message>
        <source>Opens</source>
        <translation>Abre</translation>
    </message>
    <message>
        <source>Also opens</source>
        <translation>Abre también</translation>
    </message>
</context>
<context>
    <name>footlight::PhonePreview</name>
    <message>
        <source>Upright phone</source>
        <translation>Móvil en vertical</translation>
    </message>
    <message>
        <source>Phone on its side</source>
        <translation>Móvil en horizontal</translation>
    </message>
</context>
<context>
    <name>footlight::PlayerDrag</name>
    <message>
        <source>A cue made &apos;%1&apos;. Change that cue to put it elsewhere.</source>
        <translation>Una señal creó a &apos;%1&apos;. Cambia esa señal para ponerlo en otro lugar.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; came from another scene. Go back in the run to move it there.</source>
        <translation>&apos;%1&apos; vino de otra escena. Retrocede en la partida para moverlo allí.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has changed since this run was played, so it cannot be moved here.</source>
        <translation>&apos;%1&apos; ha cambiado desde esta partida, así que no se puede mover aquí.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is locked. Unlock it in the cast to move it.</source>
        <translation>&apos;%1&apos; está bloqueado. Desbloquéalo en el reparto para moverlo.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a tile layer. Click it first to move all of it.</source>
        <translation>&apos;%1&apos; es una capa de baldosas. Haz clic primero para moverla entera.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Moved where &apos;%1&apos; starts. The run is played again from there.</source>
        <translation>Se movió el inicio de &apos;%1&apos;. La partida se repite desde allí.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; now starts there, but by this moment it is back where it was.</source>
        <translation>&apos;%1&apos; empieza ahora allí, pero en este momento ya ha vuelto a donde estaba.</translation>
    </message>
    <message>
        <source>It will start at %1, %2</source>
        <translation>Empezará en %1, %2</translation>
    </message>
    <message>
        <source>To %1, %2</source>
        <translation>A %1, %2</translation>
    </message>
</context>
<context>
    <name>footlight::PlayerForm</name>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>A variable of its role.</source>
        <translation>Una variable de su rol.</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>Contactos</translation>
    </message>
</context>
<context>
    <name>footlight::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>The system&apos;s language</source>
        <translation>El idioma del sistema</translation>
    </message>
    <message>
        <source>The translations are machine-made.</source>
        <translation>Las traducciones son automáticas.</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Atajos</translation>
    </message>
</context>
<context>
    <name>footlight::Preview</name>
    <message>
        <source>Save Screenshot</source>
        <translation>Guardar captura</translation>
    </message>
    <message>
        <source>Save %1 to %2 as a GIF</source>
        <translation>Guardar de %1 a %2 como GIF</translation>
    </message>
    <message>
        <source>Making the GIF…</source>
        <translation>Creando el GIF…</translation>
    </message>
    <message>
        <source>Playing the last version that worked: %1</source>
        <translation>Se juega la última versión que funcionaba: %1</translation>
    </message>
    <message>
        <source>The game has quit</source>
        <translation>El juego ha terminado</translation>
    </message>
    <message>
        <source>The game cannot play yet: %1</source>
        <translation>Aún no se puede jugar: %1</translation>
    </message>
    <message>
        <source>Play the game first, then ask why it is in a state.</source>
        <translation>Juega primero y pregunta luego por qué está en un estado.</translation>
    </message>
    <message>
        <source>Searching the run…</source>
        <translation>Buscando en la partida…</translation>
    </message>
    <message>
        <source>That state has not been entered so far in this run.</source>
        <translation>En esta partida aún no se ha entrado en ese estado.</translation>
    </message>
    <message>
        <source>A cue entered &apos;%1&apos; at tick %2</source>
        <translation>Una señal llevó a &apos;%1&apos; en el tic %2</translation>
    </message>
    <message>
        <source>Its machine started in &apos;%1&apos; at tick %2</source>
        <translation>Su máquina empezó en &apos;%1&apos; en el tic %2</translation>
    </message>
    <message>
        <source>The next run starts with nothing saved.</source>
        <translation>La próxima partida empieza sin nada guardado.</translation>
    </message>
    <message>
        <source>Save take</source>
        <translation>Guardar toma</translation>
    </message>
    <message>
        <source>Add expectation</source>
        <translation>Añadir expectativa</translation>
    </message>
    <message>
        <source>The run is now the take &apos;%1&apos;.</source>
        <translation>La partida es ahora la toma &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>At tick %1, the take &apos;%2&apos; expects: %3</source>
        <translation>En el tic %1, la toma &apos;%2&apos; espera: %3</translation>
    </message>
    <message>
        <source>PNG (*.png)</source>
        <translation>PNG (*.png)</translation>
    </message>
    <message>
        <source>Animated GIF (*.gif)</source>
        <translation>GIF animado (*.gif)</translation>
    </message>
    <message>
        <source>Save “%1” as a Video</source>
        <translation>Guardar «%1» como vídeo</translation>
    </message>
    <message>
        <source>MP4 video (*.mp4)</source>
        <translation>Vídeo MP4 (*.mp4)</translation>
    </message>
    <message>
        <source>WebM video (*.webm)</source>
        <translation>Vídeo WebM (*.webm)</translation>
    </message>
    <message>
        <source>Making the video…</source>
        <translation>Creando el vídeo…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>That run is of another game.</source>
        <translation>Esa partida es de otro juego.</translation>
    </message>
</context>
<context>
    <name>footlight::PreviewControls</name>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Cronología</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>Tomas</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Observar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Play This Scene</source>
        <translation>Jugar esta escena</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>Paso atrás</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>Paso adelante</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Más lento</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Más rápido</translation>
    </message>
    <message>
        <source>Show Trails</source>
        <translation>Mostrar estelas</translation>
    </message>
    <message>
        <source>Show Boxes</source>
        <translation>Mostrar cajas</translation>
    </message>
    <message>
        <source>Show Walls and Solids</source>
        <translation>Mostrar muros y sólidos</translation>
    </message>
    <message>
        <source>Show Portals and Zones</source>
        <translation>Mostrar portales y zonas</translation>
    </message>
    <message>
        <source>Large or Small Preview</source>
        <translation>Vista previa grande o pequeña</translation>
    </message>
    <message>
        <source>New Random Numbers Each Run</source>
        <translation>Azar nuevo en cada partida</translation>
    </message>
    <message>
        <source>Play in Language…</source>
        <translation>Jugar en un idioma…</translation>
    </message>
    <message>
        <source>Forget Saved Variables</source>
        <translation>Olvidar variables guardadas</translation>
    </message>
    <message>
        <source>Save Take</source>
        <translation>Guardar toma</translation>
    </message>
    <message>
        <source>Expect This</source>
        <translation>Verificar esto</translation>
    </message>
    <message>
        <source>Run All Takes</source>
        <translation>Probar las tomas</translation>
    </message>
    <message>
        <source>Save Screenshot…</source>
        <translation>Guardar captura…</translation>
    </message>
    <message>
        <source>Save GIF…</source>
        <translation>Guardar GIF…</translation>
    </message>
    <message>
        <source>Speed: %L1×</source>
        <translation>Velocidad: %L1×</translation>
    </message>
    <message>
        <source>The game&apos;s own</source>
        <translation>El del juego</translation>
    </message>
    <message>
        <source>Play in Language</source>
        <translation>Jugar en un idioma</translation>
    </message>
    <message>
        <source>Language:</source>
        <translation>Idioma:</translation>
    </message>
    <message>
        <source>Open a Player&apos;s Run…</source>
        <translation>Abrir la partida de un jugador…</translation>
    </message>
    <message>
        <source>Runs (*%1)</source>
        <translation>Partidas (*%1)</translation>
    </message>
    <message>
        <source>Open a Run</source>
        <translation>Abrir una partida</translation>
    </message>
    <message>
        <source>Rehearsal</source>
        <translation>Ensayo</translation>
    </message>
    <message>
        <source>Rehearse</source>
        <translation>Ensayar</translation>
    </message>
</context>
<context>
    <name>footlight::ProblemNote</name>
    <message>
        <source>Add the Variable %1</source>
        <translation>Añadir la variable %1</translation>
    </message>
    <message>
        <source>Add variable</source>
        <translation>Añadir variable</translation>
    </message>
</context>
<context>
    <name>footlight::ProblemsPanel</name>
    <message>
        <source>No problems. Errors and warnings appear here as you work.</source>
        <translation>No hay problemas. Los errores y avisos aparecen aquí mientras trabajas.</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Problemas (%1)</translation>
    </message>
</context>
<context>
    <name>footlight::Prompts</name>
    <message>
        <source>Unsaved Changes</source>
        <translation>Cambios sin guardar</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>¿Guardar los cambios de «%1»?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Don&apos;t Save</source>
        <translation>No guardar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>The game could not be saved. Your edits are still open here.</source>
        <translation>No se pudo guardar el juego. Tus cambios siguen abiertos aquí.</translation>
    </message>
    <message>
        <source>Not Opened</source>
        <translation>No se abrió</translation>
    </message>
    <message>
        <source>The game could not be opened.</source>
        <translation>No se pudo abrir el juego.</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>y %n más</numerusform>
            <numerusform>y %n más</numerusform>
        </translation>
    </message>
    <message>
        <source>About Footlight</source>
        <translation>Acerca de Footlight</translation>
    </message>
    <message>
        <source>A studio for 2D pixel-art games, under the MIT licence. It is built with Qt %1.</source>
        <translation>Un estudio para juegos 2D de pixel art, con licencia MIT. Hecho con Qt %1.</translation>
    </message>
    <message>
        <source>The folder of “%1” is gone, so what is open here may be the only copy. Save it?</source>
        <translation>La carpeta de «%1» ha desaparecido, así que lo que está abierto puede ser la única copia. ¿Guardarlo?</translation>
    </message>
    <message>
        <source>Another program has changed files in which you have unsaved edits: %1.</source>
        <translation>Otro programa ha cambiado archivos en los que tienes cambios sin guardar: %1.</translation>
    </message>
    <message>
        <source>Another program has deleted files that are still open here: %1.</source>
        <translation>Otro programa ha borrado archivos que siguen abiertos aquí: %1.</translation>
    </message>
    <message>
        <source>Keeping yours writes them when you save. Taking theirs can be undone.</source>
        <translation>Si conservas los tuyos, se escribirán al guardar. Usar los suyos se puede deshacer.</translation>
    </message>
    <message>
        <source>The game is no longer in %1. Your work is still open here. Bring the folder back, or save it elsewhere.</source>
        <translation>El juego ya no está en %1. Tu trabajo sigue abierto aquí. Recupera la carpeta o guárdalo en otro sitio.</translation>
    </message>
    <message>
        <source>Footlight stopped before your work on “%1” was saved. It kept a copy from %2: %3.</source>
        <translation>Footlight se cerró antes de guardar tu trabajo en «%1». Conservó una copia del %2: %3.</translation>
    </message>
    <message>
        <source>The game is no longer in %1, so only these files can be opened until it is back.</source>
        <translation>El juego ya no está en %1, así que solo se pueden abrir estos archivos hasta que vuelva.</translation>
    </message>
    <message>
        <source>These files cannot be read, and were not copied: %1.</source>
        <translation>Estos archivos no se pueden leer y no se han copiado: %1.</translation>
    </message>
</context>
<context>
    <name>footlight::RecoveryOffers</name>
    <message>
        <source>Recover</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Find the Folder…</source>
        <translation>Buscar la carpeta…</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Ask Next Time</source>
        <translation>Preguntar la próxima vez</translation>
    </message>
</context>
<context>
    <name>footlight::RehearsalPanel</name>
    <message>
        <source>From the preview&apos;s tick</source>
        <translation>Desde el tic de la vista previa</translation>
    </message>
    <message>
        <source>A rehearsal plays your game by itself. It looks for faults, holes in walls and parts that it cannot reach, and for a way to a goal if you choose one.</source>
        <translation>Un ensayo juega solo a tu juego. Busca fallos, huecos en los muros y partes inalcanzables, y un camino a la meta si eliges una.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Hallazgos</translation>
    </message>
    <message>
        <source>Keep as Test</source>
        <translation>Guardar como prueba</translation>
    </message>
    <message>
        <source>Find a Way There</source>
        <translation>Buscar un camino</translation>
    </message>
    <message>
        <source>A rehearsal cannot run until the game&apos;s errors are fixed.</source>
        <translation>No se puede ensayar hasta corregir los errores del juego.</translation>
    </message>
    <message>
        <source>Nothing has been found yet.</source>
        <translation>Aún no se ha encontrado nada.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Rehearse</source>
        <translation>Ensayar</translation>
    </message>
    <message>
        <source>It reached everything, and found no trouble.</source>
        <translation>Llegó a todo y no encontró problemas.</translation>
    </message>
    <message>
        <source>The game has changed since.</source>
        <translation>El juego ha cambiado desde entonces.</translation>
    </message>
    <message>
        <source>The goal can be reached.</source>
        <translation>La meta se puede alcanzar.</translation>
    </message>
    <message>
        <source>The goal was not reached.</source>
        <translation>No se alcanzó la meta.</translation>
    </message>
    <message>
        <source>No trouble was found.</source>
        <translation>No se encontraron problemas.</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) of play.</source>
        <translation>
            <numerusform>%n minuto de juego.</numerusform>
            <numerusform>%n minutos de juego.</numerusform>
        </translation>
    </message>
    <message>
        <source>after %L1 s</source>
        <translation>tras %L1 s</translation>
    </message>
    <message>
        <source>Not reached: %1</source>
        <translation>Sin alcanzar: %1</translation>
    </message>
    <message>
        <source>The game in the preview has ended. Rewind it to rehearse from there.</source>
        <translation>El juego de la vista previa ha terminado. Rebobínalo para ensayar desde ahí.</translation>
    </message>
    <message>
        <source>The stage is pink where the hero got to.</source>
        <translation>El escenario está rosa allí donde llegó el héroe.</translation>
    </message>
    <message>
        <source>Not reached in behaviours: %1</source>
        <translation>Sin alcanzar en conductas: %1</translation>
    </message>
</context>
<context>
    <name>footlight::RoleWorkspace</name>
    <message>
        <source>Every player of this role has these values, unless it overrides them.</source>
        <translation>Cada actor de este rol tiene estos valores, salvo que los sustituya.</translation>
    </message>
    <message>
        <source>Open Its Cues</source>
        <translation>Abrir sus señales</translation>
    </message>
    <message>
        <source>Find Uses</source>
        <translation>Buscar usos</translation>
    </message>
    <message>
        <source>Edit Its Parts</source>
        <translation>Editar sus piezas</translation>
    </message>
</context>
<context>
    <name>footlight::Saver</name>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Not saved. First choose, at the top of the window, which version to keep.</source>
        <translation>Sin guardar. Elige primero, arriba en la ventana, qué versión conservar.</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>A &amp;different game, whose players have saves of their own</source>
        <translation>Un juego &amp;distinto, con sus propias partidas guardadas</translation>
    </message>
    <message>
        <source>Clear it if you are only moving the game, so that those who have played it keep their saves.</source>
        <translation>Desmárcalo si solo estás moviendo el juego, para que quienes lo han jugado conserven sus partidas.</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Guardado.</translation>
    </message>
    <message>
        <source>Saved, but not everything: %1</source>
        <translation>Guardado, pero no todo: %1</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Conservar los míos</translation>
    </message>
    <message>
        <source>Take Theirs</source>
        <translation>Usar los suyos</translation>
    </message>
</context>
<context>
    <name>footlight::SceneCommands</name>
    <message>
        <source>Align</source>
        <translation>Alinear</translation>
    </message>
    <message>
        <source>Hide or Show</source>
        <translation>Ocultar o mostrar</translation>
    </message>
    <message>
        <source>Hide or show</source>
        <translation>Ocultar o mostrar</translation>
    </message>
    <message>
        <source>Lock or Unlock</source>
        <translation>Bloquear o desbloquear</translation>
    </message>
    <message>
        <source>Lock or unlock</source>
        <translation>Bloquear o desbloquear</translation>
    </message>
    <message>
        <source>Find Uses</source>
        <translation>Buscar usos</translation>
    </message>
    <message>
        <source>Make a Role from It</source>
        <translation>Crear un rol a partir de él</translation>
    </message>
    <message>
        <source>Bring to Front</source>
        <translation>Traer al frente</translation>
    </message>
    <message>
        <source>Bring Forward</source>
        <translation>Traer adelante</translation>
    </message>
    <message>
        <source>Send Backward</source>
        <translation>Enviar atrás</translation>
    </message>
    <message>
        <source>Send to Back</source>
        <translation>Enviar al fondo</translation>
    </message>
    <message>
        <source>Flip Horizontally</source>
        <translation>Voltear en horizontal</translation>
    </message>
    <message>
        <source>Flip Vertically</source>
        <translation>Voltear en vertical</translation>
    </message>
    <message>
        <source>Rotate Right</source>
        <translation>Girar a la derecha</translation>
    </message>
    <message>
        <source>Rotate Left</source>
        <translation>Girar a la izquierda</translation>
    </message>
    <message>
        <source>Double the Size</source>
        <translation>Doblar el tamaño</translation>
    </message>
    <message>
        <source>Halve the Size</source>
        <translation>Reducir a la mitad</translation>
    </message>
    <message>
        <source>Align Left Edges</source>
        <translation>Alinear a la izquierda</translation>
    </message>
    <message>
        <source>Align Centres</source>
        <translation>Centrar en horizontal</translation>
    </message>
    <message>
        <source>Align Right Edges</source>
        <translation>Alinear a la derecha</translation>
    </message>
    <message>
        <source>Align Tops</source>
        <translation>Alinear arriba</translation>
    </message>
    <message>
        <source>Align Middles</source>
        <translation>Centrar en vertical</translation>
    </message>
    <message>
        <source>Align Bottoms</source>
        <translation>Alinear abajo</translation>
    </message>
    <message>
        <source>Distribute Horizontally</source>
        <translation>Distribuir en horizontal</translation>
    </message>
    <message>
        <source>Distribute Vertically</source>
        <translation>Distribuir en vertical</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>La selección</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>New name, here and wherever it is used:</source>
        <translation>Nuevo nombre, aquí y donde se use:</translation>
    </message>
    <message>
        <source>Open Its Cues</source>
        <translation>Abrir sus señales</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Group into a Role</source>
        <translation>Agrupar en un rol</translation>
    </message>
    <message>
        <source>The others become parts of %1. Double-click it to edit them.</source>
        <translation>Los demás pasan a ser piezas de %1. Haz doble clic en él para editarlas.</translation>
    </message>
    <message>
        <source>Ungroup Its Parts</source>
        <translation>Desagrupar sus piezas</translation>
    </message>
</context>
<context>
    <name>footlight::SceneForm</name>
    <message>
        <source>Set music</source>
        <translation>Cambiar la música</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Cámara</translation>
    </message>
    <message>
        <source>Stop the music</source>
        <translation>Detener la música</translation>
    </message>
</context>
<context>
    <name>footlight::ScriptEdit</name>
    <message>
        <source>Script</source>
        <translation>Guion</translation>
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
        <translation>Escribe o pega una conversación:

Mira: ¿Quién anda ahí?
Mira (enfadada): ¿Y bien?
    - Un amigo
        Mira: Entonces pasa.
    - Nadie [if tick &gt; 60]
        &gt; wait(1s)
Una frase sin nombre no la dice nadie.</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Nadie</translation>
    </message>
    <message>
        <source>Add speaker</source>
        <translation>Añadir hablante</translation>
    </message>
    <message>
        <source>Search, or type a statement, such as: game.score += 10</source>
        <translation>Busca o escribe una instrucción, como: game.score += 10</translation>
    </message>
    <message>
        <source>Waving letters</source>
        <translation>Letras que ondean</translation>
    </message>
    <message>
        <source>Shaking letters</source>
        <translation>Letras que tiemblan</translation>
    </message>
    <message>
        <source>Coloured letters</source>
        <translation>Letras de color</translation>
    </message>
    <message>
        <source>Its key or button</source>
        <translation>Su tecla o botón</translation>
    </message>
    <message>
        <source>As an icon</source>
        <translation>Como icono</translation>
    </message>
</context>
<context>
    <name>footlight::ScriptPage</name>
    <message>
        <source>Whose steps</source>
        <translation>De quién son los pasos</translation>
    </message>
    <message>
        <source>The state whose steps this script is.</source>
        <translation>El estado cuyos pasos son este guion.</translation>
    </message>
    <message>
        <source>Who Speaks</source>
        <translation>Quién habla</translation>
    </message>
    <message>
        <source>Add Answer</source>
        <translation>Añadir respuesta</translation>
    </message>
    <message>
        <source>Add Action</source>
        <translation>Añadir acción</translation>
    </message>
    <message>
        <source>Add Effect</source>
        <translation>Añadir efecto</translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>Hablantes</translation>
    </message>
    <message>
        <source>The whole machine</source>
        <translation>Toda la máquina</translation>
    </message>
    <message>
        <source>Write script</source>
        <translation>Escribir guion</translation>
    </message>
    <message>
        <source>Add the Variable %1</source>
        <translation>Añadir la variable %1</translation>
    </message>
    <message>
        <source>Add to the Speakers: %1</source>
        <translation>Añadir a los hablantes: %1</translation>
    </message>
    <message>
        <source>Add variable</source>
        <translation>Añadir variable</translation>
    </message>
    <message>
        <source>Add speakers</source>
        <translation>Añadir hablantes</translation>
    </message>
</context>
<context>
    <name>footlight::SearchPopup</name>
    <message>
        <source>new</source>
        <translation>nuevo</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Search, or type a new name</source>
        <translation>Busca o escribe un nombre nuevo</translation>
    </message>
    <message>
        <source>There are none yet.</source>
        <translation>Todavía no hay nada.</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>No hay coincidencias.</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todo</translation>
    </message>
</context>
<context>
    <name>footlight::SequencePanel</name>
    <message>
        <source>Plays at the start</source>
        <translation>Empieza sola</translation>
    </message>
    <message>
        <source>Sequences</source>
        <translation>Secuencias</translation>
    </message>
    <message>
        <source>New Sequence</source>
        <translation>Nueva secuencia</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>Secuencia</translation>
    </message>
    <message>
        <source>Name of the sequence</source>
        <translation>Nombre de la secuencia</translation>
    </message>
    <message>
        <source>Play the Sequence</source>
        <translation>Reproducir la secuencia</translation>
    </message>
    <message>
        <source>Record the Next Drag as a Path</source>
        <translation>Grabar el próximo arrastre como ruta</translation>
    </message>
    <message>
        <source>Length in seconds</source>
        <translation>Duración en segundos</translation>
    </message>
    <message>
        <source>s</source>
        <comment>seconds</comment>
        <translation>s</translation>
    </message>
    <message>
        <source>Say</source>
        <translation>Decir</translation>
    </message>
    <message>
        <source>Give the selected player words at this moment</source>
        <translation>Dar palabras al actor seleccionado en este momento</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clave</translation>
    </message>
    <message>
        <source>Again and Again</source>
        <translation>Una y otra vez</translation>
    </message>
    <message>
        <source>Delete the Sequence</source>
        <translation>Eliminar la secuencia</translation>
    </message>
    <message>
        <source>Close the Sequence</source>
        <translation>Cerrar la secuencia</translation>
    </message>
    <message>
        <source>Camera Is Here</source>
        <translation>La cámara está aquí</translation>
    </message>
    <message>
        <source>Stands Here</source>
        <translation>Se queda aquí</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animación</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Comes to the Front</source>
        <translation>Pasa al frente</translation>
    </message>
    <message>
        <source>Goes to the Back</source>
        <translation>Pasa al fondo</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Message…</source>
        <translation>Mensaje…</translation>
    </message>
    <message>
        <source>Fade In</source>
        <translation>Fundido de entrada</translation>
    </message>
    <message>
        <source>Fade Out</source>
        <translation>Fundido de salida</translation>
    </message>
    <message>
        <source>Hello!</source>
        <translation>¡Hola!</translation>
    </message>
</context>
<context>
    <name>footlight::SettingsPage</name>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>What the game is called, how large it is, and where it starts.</source>
        <translation>Cómo se llama el juego, qué tamaño tiene y dónde empieza.</translation>
    </message>
    <message>
        <source>Dialogue</source>
        <translation>Diálogo</translation>
    </message>
    <message>
        <source>How the box of say(…) and choose(…) looks.</source>
        <translation>El aspecto del cuadro de say(…) y choose(…).</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Cambiar %1</translation>
    </message>
    <message>
        <source>Box sprite</source>
        <translation>Sprite del cuadro</translation>
    </message>
    <message>
        <source>Box colour</source>
        <translation>Color del cuadro</translation>
    </message>
    <message>
        <source>Text colour</source>
        <translation>Color del texto</translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>Hablantes</translation>
    </message>
    <message>
        <source>Those who have lines in a script. Each mood is a frame of the portrait.</source>
        <translation>Quienes tienen frases en un guion. Cada ánimo es un fotograma del retrato.</translation>
    </message>
    <message>
        <source>Forget Them</source>
        <translation>Olvidarlos</translation>
    </message>
    <message>
        <source>Players&apos; saves need them to follow what you have renamed. Forget them only before your first release.</source>
        <translation>Las partidas guardadas los necesitan para seguir lo que has renombrado. Olvídalos solo antes de publicar por primera vez.</translation>
    </message>
    <message>
        <source>Former names</source>
        <translation>Nombres anteriores</translation>
    </message>
    <message>
        <source>Forget former names</source>
        <translation>Olvidar los nombres anteriores</translation>
    </message>
</context>
<context>
    <name>footlight::ShortcutsPage</name>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Find a command</source>
        <translation>Buscar un comando</translation>
    </message>
    <message>
        <source>Find a command or a key</source>
        <translation>Buscar un comando o una tecla</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Atajos</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Atajo</translation>
    </message>
    <message>
        <source>New shortcut</source>
        <translation>Nuevo atajo</translation>
    </message>
    <message>
        <source>Choose a command, press Enter, and then its new keys. A workspace&apos;s commands are listed while it has a tab open.</source>
        <translation>Elige un comando, pulsa Intro y luego sus nuevas teclas. Los comandos de un espacio de trabajo aparecen mientras tenga una pestaña abierta.</translation>
    </message>
    <message>
        <source>The same keys are used for: %1. Neither works until one is changed.</source>
        <translation>Las mismas teclas se usan para: %1. Ninguno funciona hasta cambiar uno.</translation>
    </message>
</context>
<context>
    <name>footlight::SlicesCanvas</name>
    <message>
        <source>Slices of the sprite</source>
        <translation>Cortes del sprite</translation>
    </message>
</context>
<context>
    <name>footlight::SlicesWorkspace</name>
    <message>
        <source>Drag the lines. When a player stretches this sprite, its corners stay as they are, and what lies between them is repeated.</source>
        <translation>Arrastra las líneas. Cuando un actor estira este sprite, sus esquinas no cambian y lo que hay entre ellas se repite.</translation>
    </message>
    <message>
        <source>Set slices</source>
        <translation>Cambiar cortes</translation>
    </message>
</context>
<context>
    <name>footlight::SpeakersForm</name>
    <message>
        <source>Add Speaker</source>
        <translation>Añadir hablante</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Speaker&apos;s name</source>
        <translation>Nombre del hablante</translation>
    </message>
    <message>
        <source>Shown as</source>
        <translation>Se ve como</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Cambiar %1</translation>
    </message>
    <message>
        <source>Add Mood</source>
        <translation>Añadir ánimo</translation>
    </message>
    <message>
        <source>Add a mood to %1</source>
        <translation>Añadir un ánimo a %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>Pick the frame of the portrait</source>
        <translation>Elegir el fotograma del retrato</translation>
    </message>
    <message>
        <source>Frame for %1</source>
        <translation>Fotograma para %1</translation>
    </message>
    <message>
        <source>Mood&apos;s name</source>
        <translation>Nombre del ánimo</translation>
    </message>
    <message>
        <source>Add speaker</source>
        <translation>Añadir hablante</translation>
    </message>
    <message>
        <source>Add mood</source>
        <translation>Añadir ánimo</translation>
    </message>
</context>
<context>
    <name>footlight::StageCanvas</name>
    <message>
        <source>Stage</source>
        <translation>Escenario</translation>
    </message>
    <message>
        <source>Add to scene</source>
        <translation>Añadir a la escena</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Desplazar</translation>
    </message>
    <message>
        <source>Click a point, or press Esc</source>
        <translation>Haz clic en un punto o pulsa Esc</translation>
    </message>
</context>
<context>
    <name>footlight::StageContext</name>
    <message>
        <source>Stage</source>
        <translation>Escenario</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Propiedades</translation>
    </message>
    <message>
        <source>Cast</source>
        <translation>Reparto</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspector</translation>
    </message>
    <message>
        <source>Map of the Game</source>
        <translation>Mapa del juego</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Add machine</source>
        <translation>Añadir máquina</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Variantes</translation>
    </message>
    <message>
        <source>Slices</source>
        <translation>Cortes</translation>
    </message>
    <message>
        <source>Tile Set</source>
        <translation>Baldosas</translation>
    </message>
</context>
<context>
    <name>footlight::StageWorkspace</name>
    <message>
        <source>Stage tools</source>
        <translation>Herramientas del escenario</translation>
    </message>
    <message>
        <source>Select and Move</source>
        <translation>Seleccionar y mover</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Draw a Path</source>
        <translation>Dibujar una ruta</translation>
    </message>
    <message>
        <source>Outline a Walk-behind</source>
        <translation>Contornear un primer plano</translation>
    </message>
    <message>
        <source>Draw a Portal</source>
        <translation>Dibujar un portal</translation>
    </message>
    <message>
        <source>Draw Walls</source>
        <translation>Dibujar muros</translation>
    </message>
    <message>
        <source>Draw a Zone</source>
        <translation>Dibujar una zona</translation>
    </message>
    <message>
        <source>Stamp Tiles</source>
        <translation>Estampar baldosas</translation>
    </message>
    <message>
        <source>Rectangle of Tiles</source>
        <translation>Rectángulo de baldosas</translation>
    </message>
    <message>
        <source>Fill with Tiles</source>
        <translation>Rellenar con baldosas</translation>
    </message>
    <message>
        <source>Erase Tiles</source>
        <translation>Borrar baldosas</translation>
    </message>
    <message>
        <source>Stage commands</source>
        <translation>Comandos del escenario</translation>
    </message>
    <message>
        <source>Add Player…</source>
        <translation>Añadir actor…</translation>
    </message>
    <message>
        <source>Add Tile Layer…</source>
        <translation>Añadir capa de baldosas…</translation>
    </message>
    <message>
        <source>Open the Director&apos;s Cues</source>
        <translation>Abrir las señales del director</translation>
    </message>
    <message>
        <source>Align and Distribute</source>
        <translation>Alinear y distribuir</translation>
    </message>
    <message>
        <source>Show Portals, Walls and Zones</source>
        <translation>Mostrar portales, muros y zonas</translation>
    </message>
    <message>
        <source>Show Players&apos; Boxes</source>
        <translation>Mostrar cajas de los actores</translation>
    </message>
    <message>
        <source>Show Grid</source>
        <translation>Mostrar cuadrícula</translation>
    </message>
    <message>
        <source>Snap to Grid</source>
        <translation>Ajustar a la cuadrícula</translation>
    </message>
    <message>
        <source>Grid size</source>
        <translation>Tamaño de cuadrícula</translation>
    </message>
    <message>
        <source>The grid&apos;s size in pixels</source>
        <translation>El tamaño de la cuadrícula en píxeles</translation>
    </message>
    <message>
        <source>This scene&apos;s file is not valid JSON, so the stage cannot show it.</source>
        <translation>El archivo de esta escena no es JSON válido, así que el escenario no puede mostrarla.</translation>
    </message>
    <message>
        <source>Add player</source>
        <translation>Añadir actor</translation>
    </message>
    <message>
        <source>Add tile layer</source>
        <translation>Añadir capa de baldosas</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Cuadrícula</translation>
    </message>
    <message>
        <source>Show the Error</source>
        <translation>Mostrar el error</translation>
    </message>
    <message>
        <source>Draw a Box</source>
        <translation>Dibujar una caja</translation>
    </message>
    <message>
        <source>Draw a Disc</source>
        <translation>Dibujar un disco</translation>
    </message>
    <message>
        <source>Draw a Line</source>
        <translation>Dibujar una línea</translation>
    </message>
    <message>
        <source>Line of Tiles</source>
        <translation>Línea de baldosas</translation>
    </message>
    <message>
        <source>Select Tiles</source>
        <translation>Seleccionar baldosas</translation>
    </message>
    <message>
        <source>Add Part…</source>
        <translation>Añadir pieza…</translation>
    </message>
    <message>
        <source>Open the Role&apos;s Cues</source>
        <translation>Abrir las señales del rol</translation>
    </message>
    <message>
        <source>Show the Scenes That It Opens</source>
        <translation>Mostrar las escenas que abre</translation>
    </message>
    <message>
        <source>Show Darkness and Lights</source>
        <translation>Mostrar oscuridad y luces</translation>
    </message>
    <message>
        <source>Show What Is Solid</source>
        <translation>Mostrar lo sólido</translation>
    </message>
    <message>
        <source>This role&apos;s file is not valid JSON, so the stage cannot show it.</source>
        <translation>El archivo de este rol no es JSON válido, así que el escenario no puede mostrarlo.</translation>
    </message>
</context>
<context>
    <name>footlight::StructureDialog</name>
    <message>
        <source>Add Item</source>
        <translation>Añadir elemento</translation>
    </message>
    <message>
        <source>Add Field</source>
        <translation>Añadir campo</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hecho</translation>
    </message>
    <message>
        <source>Move field</source>
        <translation>Mover campo</translation>
    </message>
    <message>
        <source>Add field</source>
        <translation>Añadir campo</translation>
    </message>
    <message>
        <source>Without “%1” this would be no record. Add another field first.</source>
        <translation>Sin «%1» esto no sería un registro. Añade antes otro campo.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
</context>
<context>
    <name>footlight::StructureTree</name>
    <message>
        <source>Items and fields</source>
        <translation>Elementos y campos</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Each item</source>
        <translation>Cada elemento</translation>
    </message>
    <message>
        <source>“%1” is not %2.</source>
        <translation>«%1» no es %2.</translation>
    </message>
</context>
<context>
    <name>footlight::Studio</name>
    <message>
        <source>This cannot be renamed until the problems in %1 are mended.</source>
        <translation>Esto no se puede renombrar hasta corregir los problemas de %1.</translation>
    </message>
    <message>
        <source>Still in Use</source>
        <translation>Todavía en uso</translation>
    </message>
    <message>
        <source>“%1” is still used here:</source>
        <translation>«%1» aún se usa aquí:</translation>
    </message>
    <message>
        <source>Delete Anyway</source>
        <translation>Eliminar igualmente</translation>
    </message>
    <message>
        <source>Show Uses</source>
        <translation>Ver usos</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>y %n más</numerusform>
            <numerusform>y %n más</numerusform>
        </translation>
    </message>
    <message>
        <source>This text may stand for “%1” in play, and a rename cannot follow it:</source>
        <translation>Este texto puede significar «%1» al jugar, y el cambio de nombre no puede seguirlo:</translation>
    </message>
</context>
<context>
    <name>footlight::TableCommands</name>
    <message>
        <source>Sort rows</source>
        <translation>Ordenar filas</translation>
    </message>
    <message>
        <source>Add Column</source>
        <translation>Añadir columna</translation>
    </message>
    <message>
        <source>Add column</source>
        <translation>Añadir columna</translation>
    </message>
    <message>
        <source>Sort Ascending</source>
        <translation>Orden ascendente</translation>
    </message>
    <message>
        <source>Sort Descending</source>
        <translation>Orden descendente</translation>
    </message>
    <message>
        <source>Rename Column</source>
        <translation>Renombrar columna</translation>
    </message>
    <message>
        <source>Change Type…</source>
        <translation>Cambiar tipo…</translation>
    </message>
    <message>
        <source>Set Default…</source>
        <translation>Fijar valor inicial…</translation>
    </message>
    <message>
        <source>Move Column Left</source>
        <translation>Mover columna a la izquierda</translation>
    </message>
    <message>
        <source>Move Column Right</source>
        <translation>Mover columna a la derecha</translation>
    </message>
    <message>
        <source>Find Uses of Column</source>
        <translation>Buscar usos de la columna</translation>
    </message>
    <message>
        <source>Delete Column</source>
        <translation>Eliminar columna</translation>
    </message>
    <message>
        <source>More for This Column</source>
        <translation>Más para esta columna</translation>
    </message>
    <message>
        <source>Change column&apos;s type</source>
        <translation>Cambiar tipo de columna</translation>
    </message>
    <message>
        <source>Default of %1</source>
        <translation>Valor inicial de %1</translation>
    </message>
    <message>
        <source>Move column</source>
        <translation>Mover columna</translation>
    </message>
    <message>
        <source>A table needs at least one column.</source>
        <translation>Una tabla necesita al menos una columna.</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Eliminar %1</translation>
    </message>
    <message>
        <source>Clear Cells</source>
        <translation>Vaciar celdas</translation>
    </message>
    <message>
        <source>Paste cells</source>
        <translation>Pegar celdas</translation>
    </message>
    <message>
        <source>Clear cells</source>
        <translation>Vaciar celdas</translation>
    </message>
    <message>
        <source>This cell does not fit its column. Clear it, or change the column&apos;s type.</source>
        <translation>Esta celda no encaja en su columna. Vacíala o cambia el tipo de la columna.</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Cambiar %1</translation>
    </message>
    <message>
        <source>Add Row</source>
        <translation>Añadir fila</translation>
    </message>
    <message>
        <source>Insert Row Above</source>
        <translation>Insertar fila encima</translation>
    </message>
    <message>
        <source>Duplicate Rows</source>
        <translation>Duplicar filas</translation>
    </message>
    <message>
        <source>Duplicate rows</source>
        <translation>Duplicar filas</translation>
    </message>
    <message>
        <source>Move Rows Up</source>
        <translation>Subir filas</translation>
    </message>
    <message>
        <source>Move Rows Down</source>
        <translation>Bajar filas</translation>
    </message>
    <message>
        <source>Delete Rows</source>
        <translation>Eliminar filas</translation>
    </message>
    <message>
        <source>Find Uses of Rows</source>
        <translation>Buscar usos de las filas</translation>
    </message>
    <message>
        <source>Add row</source>
        <translation>Añadir fila</translation>
    </message>
    <message>
        <source>Move rows</source>
        <translation>Mover filas</translation>
    </message>
    <message>
        <source>One of these rows</source>
        <translation>Una de estas filas</translation>
    </message>
    <message>
        <source>Delete rows</source>
        <translation>Eliminar filas</translation>
    </message>
</context>
<context>
    <name>footlight::TableGrid</name>
    <message>
        <source>Cells</source>
        <translation>Celdas</translation>
    </message>
    <message>
        <source>Column name</source>
        <translation>Nombre de columna</translation>
    </message>
</context>
<context>
    <name>footlight::TableModel</name>
    <message>
        <source>This is not %1.</source>
        <translation>Esto no es %1.</translation>
    </message>
    <message>
        <source>Each cell is %1. Right-click for more.</source>
        <translation>Cada celda es %1. Clic derecho para más.</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Cambiar %1</translation>
    </message>
</context>
<context>
    <name>footlight::TableWorkspace</name>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>%1 cannot be imported: %2</source>
        <translation>No se puede importar %1: %2</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importar %1</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Import CSV…</source>
        <translation>Importar CSV…</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>Exportar CSV…</translation>
    </message>
    <message>
        <source>Type in the empty row, or paste cells from a spreadsheet with their headings.</source>
        <translation>Escribe en la fila vacía, o pega celdas de una hoja de cálculo con sus encabezados.</translation>
    </message>
    <message>
        <source>Cues find a row by its name: tables.%1[&apos;%2&apos;]</source>
        <translation>Las señales buscan una fila por su nombre: tables.%1[&apos;%2&apos;]</translation>
    </message>
    <message>
        <source>Rows: %1</source>
        <translation>Filas: %1</translation>
    </message>
    <message>
        <source>Import CSV</source>
        <translation>Importar CSV</translation>
    </message>
    <message>
        <source>This table has no columns to export.</source>
        <translation>Esta tabla no tiene columnas que exportar.</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation>Exportar CSV</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>Escribiendo…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
</context>
<context>
    <name>footlight::TakesPanel</name>
    <message>
        <source>A take replays a run, and checks that it still ends well. Play, then choose Save Take.</source>
        <translation>Una toma repite una partida y comprueba que sigue acabando bien. Juega y elige luego «Guardar toma».</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>Tomas</translation>
    </message>
    <message>
        <source>Takes cannot run until the game&apos;s errors are fixed.</source>
        <translation>Las tomas no se pueden probar hasta corregir los errores del juego.</translation>
    </message>
    <message>
        <source>%1 of %2 pass</source>
        <translation>Correctas: %1 de %2</translation>
    </message>
    <message>
        <source>Running %1 of %2…</source>
        <translation>Probando %1 de %2…</translation>
    </message>
    <message>
        <source>Plays without a fault, but expects nothing</source>
        <translation>Se juega sin fallos, pero no espera nada</translation>
    </message>
    <message>
        <source>Expectations that hold: %1</source>
        <translation>Expectativas cumplidas: %1</translation>
    </message>
    <message>
        <source>Fails. Double-click to see the moment.</source>
        <translation>Falla. Haz doble clic para ver el momento.</translation>
    </message>
    <message>
        <source>Tick %1</source>
        <translation>Tic %1</translation>
    </message>
    <message>
        <source>Mend</source>
        <translation>Reparar</translation>
    </message>
    <message>
        <source>Find new input with which this take meets the same expectations</source>
        <translation>Buscar nuevas entradas con las que esta toma cumpla lo mismo que espera</translation>
    </message>
    <message>
        <source>Save Take as Video…</source>
        <translation>Guardar toma como vídeo…</translation>
    </message>
    <message>
        <source>There is no take yet. Play, then choose Save Take.</source>
        <translation>Aún no hay tomas. Juega y elige Guardar toma.</translation>
    </message>
</context>
<context>
    <name>footlight::TerrainForm</name>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Add Terrain</source>
        <translation>Añadir terreno</translation>
    </message>
    <message>
        <source>Terrain&apos;s name</source>
        <translation>Nombre del terreno</translation>
    </message>
    <message>
        <source>Add terrain</source>
        <translation>Añadir terreno</translation>
    </message>
    <message>
        <source>Drag over the parts of the tiles where this terrain lies.</source>
        <translation>Arrastra sobre las partes de las baldosas que ocupa este terreno.</translation>
    </message>
    <message>
        <source>Tiles that it lacks, for which the nearest stand in: %1</source>
        <translation>Baldosas que le faltan, suplidas por las más parecidas: %1</translation>
    </message>
    <message>
        <source>It has every tile. %1 are made from five, and follow when you repaint those.</source>
        <translation>Tiene todas las baldosas. %1 salen de cinco, y cambian cuando las repintas.</translation>
    </message>
    <message>
        <source>It has every tile.</source>
        <translation>Tiene todas las baldosas.</translation>
    </message>
    <message>
        <source>Make All 47 Tiles from These Five</source>
        <translation>Crear las 47 con estas cinco</translation>
    </message>
    <message>
        <source>Select Five Tiles to Make All 47</source>
        <translation>Elige cinco para crear las 47</translation>
    </message>
    <message>
        <source>The five show the terrain alone, in an upright strip, in a level strip, where two strips cross, and inside</source>
        <translation>Las cinco muestran el terreno solo, en tira vertical, en tira horizontal, en un cruce de tiras y por dentro</translation>
    </message>
    <message>
        <source>Mark Its Corners by Hand</source>
        <translation>Marcar esquinas a mano</translation>
    </message>
    <message>
        <source>Mark Its Edges by Hand</source>
        <translation>Marcar bordes a mano</translation>
    </message>
    <message>
        <source>Mark Corners and Edges by Hand</source>
        <translation>Marcar esquinas y bordes a mano</translation>
    </message>
    <message>
        <source>Remove terrain</source>
        <translation>Quitar terreno</translation>
    </message>
</context>
<context>
    <name>footlight::TerrainList</name>
    <message>
        <source>Terrains</source>
        <translation>Terrenos</translation>
    </message>
    <message>
        <source>top left</source>
        <translation>arriba a la izquierda</translation>
    </message>
    <message>
        <source>top</source>
        <translation>arriba</translation>
    </message>
    <message>
        <source>top right</source>
        <translation>arriba a la derecha</translation>
    </message>
    <message>
        <source>left</source>
        <translation>izquierda</translation>
    </message>
    <message>
        <source>middle</source>
        <translation>centro</translation>
    </message>
    <message>
        <source>right</source>
        <translation>derecha</translation>
    </message>
    <message>
        <source>bottom left</source>
        <translation>abajo a la izquierda</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>abajo</translation>
    </message>
    <message>
        <source>bottom right</source>
        <translation>abajo a la derecha</translation>
    </message>
    <message>
        <source>“%1” at %2</source>
        <translation>«%1»: %2</translation>
    </message>
</context>
<context>
    <name>footlight::TextInPlace</name>
    <message>
        <source>Edit text</source>
        <translation>Editar texto</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Enter keeps the text. Shift+Enter starts a new line.</source>
        <translation>Intro acepta el texto. Mayús+Intro empieza una línea nueva.</translation>
    </message>
    <message>
        <source>Braces show a value, as in: Score {game.score}</source>
        <translation>Las llaves muestran un valor, como en: Puntos {game.score}</translation>
    </message>
</context>
<context>
    <name>footlight::TextView</name>
    <message>
        <source>Text of %1</source>
        <translation>Texto de %1</translation>
    </message>
    <message>
        <source>Go to Definition</source>
        <translation>Ir a la definición</translation>
    </message>
    <message>
        <source>Find Uses</source>
        <translation>Buscar usos</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Completar</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>Reemplazar…</translation>
    </message>
    <message>
        <source>Find Next</source>
        <translation>Buscar siguiente</translation>
    </message>
    <message>
        <source>Find Previous</source>
        <translation>Buscar anterior</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Escritura</translation>
    </message>
    <message>
        <source>The cursor is not on the name of anything in this game.</source>
        <translation>El cursor no está sobre el nombre de nada de este juego.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>New name:</source>
        <translation>Nuevo nombre:</translation>
    </message>
</context>
<context>
    <name>footlight::TileForm</name>
    <message>
        <source>left</source>
        <translation>izquierda</translation>
    </message>
    <message>
        <source>right</source>
        <translation>derecha</translation>
    </message>
    <message>
        <source>Animate These Frames</source>
        <translation>Animar estos fotogramas</translation>
    </message>
    <message>
        <source>The first of them will play them all, wherever it is on a layer</source>
        <translation>El primero los reproducirá todos, dondequiera que esté en una capa</translation>
    </message>
    <message>
        <source>Click a tile, or drag over several, to give them tags, an animation or a weight.</source>
        <translation>Haz clic en una baldosa, o arrastra sobre varias, para darles etiquetas, una animación o un peso.</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>Fotograma %1</translation>
    </message>
    <message>
        <source>%1 frames</source>
        <translation>%1 fotogramas</translation>
    </message>
    <message>
        <source>Animate tiles</source>
        <translation>Animar baldosas</translation>
    </message>
</context>
<context>
    <name>footlight::TilePalette</name>
    <message>
        <source>Tile palette</source>
        <translation>Paleta de baldosas</translation>
    </message>
    <message>
        <source>Click a tile to paint with, or drag over several</source>
        <translation>Haz clic en una baldosa para pintar con ella, o arrastra sobre varias</translation>
    </message>
</context>
<context>
    <name>footlight::TilePanel</name>
    <message>
        <source>Solid Layer</source>
        <translation>Capa sólida</translation>
    </message>
    <message>
        <source>Paint the Tiles</source>
        <translation>Pintar las baldosas</translation>
    </message>
    <message>
        <source>Add Tile Layer…</source>
        <translation>Añadir capa de baldosas…</translation>
    </message>
    <message>
        <source>Set solid</source>
        <translation>Fijar sólido</translation>
    </message>
    <message>
        <source>Tiles are a sprite&apos;s frames, painted in a grid. Add a tile layer to begin.</source>
        <translation>Las baldosas son fotogramas de un sprite, pintados en una cuadrícula. Añade una capa de baldosas para empezar.</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Tile Set</source>
        <translation>Baldosas</translation>
    </message>
    <message>
        <source>Its tiles stop players as walls do, except those that the tile set lets through</source>
        <translation>Sus baldosas detienen a los actores como muros, salvo las que el conjunto deja atravesar</translation>
    </message>
    <message>
        <source>Each cell takes one of the picked tiles, by their weights (D)</source>
        <translation>Cada celda toma una de las baldosas elegidas, según su peso (D)</translation>
    </message>
    <message>
        <source>Say which tiles are solid, slope, move or join up as a terrain</source>
        <translation>Indica qué baldosas son sólidas, se inclinan, se mueven o forman un terreno</translation>
    </message>
    <message>
        <source>Paint with a terrain, and its edges and corners join by themselves</source>
        <translation>Pinta con un terreno, y sus bordes y esquinas se unen solos</translation>
    </message>
</context>
<context>
    <name>footlight::TileSetCanvas</name>
    <message>
        <source>Tiles</source>
        <translation>Baldosas</translation>
    </message>
    <message>
        <source>Add a terrain first</source>
        <translation>Añade antes un terreno</translation>
    </message>
    <message>
        <source>Describe tiles</source>
        <translation>Describir baldosas</translation>
    </message>
</context>
<context>
    <name>footlight::TileSetWorkspace</name>
    <message>
        <source>Tile</source>
        <translation>Baldosa</translation>
    </message>
    <message>
        <source>Terrains</source>
        <translation>Terrenos</translation>
    </message>
    <message>
        <source>Tile set tools</source>
        <translation>Herramientas del conjunto de baldosas</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Seleccionar</translation>
    </message>
    <message>
        <source>Shift adds to the selection</source>
        <translation>Mayús añade a la selección</translation>
    </message>
    <message>
        <source>Drag over tiles. Red ones stop players, once their layer is solid</source>
        <translation>Arrastra sobre baldosas. Las rojas detienen a los actores si su capa es sólida</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Sólido</translation>
    </message>
    <message>
        <source>One-way</source>
        <translation>Un sentido</translation>
    </message>
    <message>
        <source>Drag over tiles that stop players only from above</source>
        <translation>Arrastra sobre las baldosas que solo detienen desde arriba</translation>
    </message>
    <message>
        <source>Passable</source>
        <translation>Atravesable</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Caja</translation>
    </message>
    <message>
        <source>Drag a box within a tile. The right button takes it away</source>
        <translation>Arrastra una caja dentro de una baldosa. El botón derecho la quita</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Pendiente</translation>
    </message>
    <message>
        <source>Drag along the ground, over one tile or several. Ctrl frees the heights. The right button takes it away</source>
        <translation>Arrastra por el suelo, sobre una o varias baldosas. Ctrl libera las alturas. El botón derecho la quita</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Drag over the parts where the terrain lies. The right button clears them</source>
        <translation>Arrastra sobre las partes que ocupa el terreno. El botón derecho las borra</translation>
    </message>
    <message>
        <source>Paint the Tiles</source>
        <translation>Pintar las baldosas</translation>
    </message>
    <message>
        <source>Make It a Terrain</source>
        <translation>Convertir en terreno</translation>
    </message>
    <message>
        <source>This sheet looks like a terrain: %1.</source>
        <translation>Esta hoja parece un terreno: %1.</translation>
    </message>
    <message>
        <source>Five tiles can make a whole terrain. Paint it alone, in an upright strip, in a level strip, where two strips cross, and inside.</source>
        <translation>Cinco baldosas bastan para un terreno. Píntalo solo, en tira vertical, en tira horizontal, en un cruce de tiras y por dentro.</translation>
    </message>
</context>
<context>
    <name>footlight::TimelinePanel</name>
    <message>
        <source>Play the game. Then drag here to any moment of the run.</source>
        <translation>Juega. Luego arrastra aquí hasta cualquier momento de la partida.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>Position in the run</source>
        <translation>Posición en la partida</translation>
    </message>
    <message>
        <source>%1  updating…</source>
        <translation>%1  calculando…</translation>
    </message>
    <message>
        <source>%1  tick %2</source>
        <translation>%1  tic %2</translation>
    </message>
</context>
<context>
    <name>footlight::TimelineView</name>
    <message>
        <source>Timeline</source>
        <translation>Cronología</translation>
    </message>
    <message>
        <source>Left and Right step, with Shift by a second. I and O set the ends of a range.</source>
        <translation>Izquierda y Derecha dan un paso; con Mayús, un segundo. I y O fijan los extremos de un intervalo.</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Mensajes</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Sonidos</translation>
    </message>
    <message>
        <source>Director</source>
        <translation>Director</translation>
    </message>
    <message>
        <source>Since your last edit, the run differs from tick %1 on</source>
        <translation>Desde tu último cambio, la partida difiere a partir del tic %1</translation>
    </message>
    <message>
        <source>Tick %1: %2</source>
        <translation>Tic %1: %2</translation>
    </message>
    <message>
        <source>Drag to any moment. Shift+drag selects a range, and the wheel zooms.</source>
        <translation>Arrastra a cualquier momento. Mayús+arrastrar elige un intervalo y la rueda hace zoom.</translation>
    </message>
    <message>
        <source>Start the Range Here</source>
        <translation>Empezar el tramo aquí</translation>
    </message>
    <message>
        <source>End the Range Here</source>
        <translation>Terminar el tramo aquí</translation>
    </message>
    <message>
        <source>Speech</source>
        <translation>Habla</translation>
    </message>
    <message>
        <source>Changed by hand at tick %1: %2</source>
        <translation>Cambiado a mano en el tic %1: %2</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
</context>
<context>
    <name>footlight::TouchForm</name>
    <message>
        <source>Button</source>
        <translation>Botón</translation>
    </message>
    <message>
        <source>Cross</source>
        <translation>Cruceta</translation>
    </message>
    <message>
        <source>Stick</source>
        <translation>Palanca</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Presses</source>
        <translation>Pulsa</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Rótulo</translation>
    </message>
    <message>
        <source>Move touch control</source>
        <translation>Mover control táctil</translation>
    </message>
    <message>
        <source>Touch control</source>
        <translation>Control táctil</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Añadir…</translation>
    </message>
    <message>
        <source>Add a touch control</source>
        <translation>Añadir un control táctil</translation>
    </message>
    <message>
        <source>Remove touch control</source>
        <translation>Quitar control táctil</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Forget this layout, and follow what the cues use</source>
        <translation>Olvidar esta disposición y seguir lo que usan las señales</translation>
    </message>
    <message>
        <source>Reset touch controls</source>
        <translation>Restablecer controles táctiles</translation>
    </message>
    <message>
        <source>No control presses: %1</source>
        <translation>Ningún control pulsa: %1</translation>
    </message>
    <message>
        <source>Add touch control</source>
        <translation>Añadir control táctil</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Cambiar %1</translation>
    </message>
</context>
<context>
    <name>footlight::TrackRows</name>
    <message>
        <source>Move keys</source>
        <translation>Mover claves</translation>
    </message>
    <message>
        <source>Paste keys</source>
        <translation>Pegar claves</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Ruta</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Speech</source>
        <translation>Habla</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Mensaje</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>Fundido</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Cámara</translation>
    </message>
    <message>
        <source>%L1 s  tick %2</source>
        <translation>%L1 s  tic %2</translation>
    </message>
    <message>
        <source>Click a moment on the ruler. Then drag something on the stage, or change it in the inspector.</source>
        <translation>Haz clic en un momento de la regla. Luego arrastra algo en el escenario o cámbialo en el inspector.</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>Left and Right scrub. With Ctrl, the arrows go from key to key, and with Alt they move the selected keys. Space plays.</source>
        <translation>Izquierda y Derecha recorren el tiempo. Con Ctrl, las flechas van de clave en clave, y con Alt mueven las claves seleccionadas. Espacio reproduce.</translation>
    </message>
</context>
<context>
    <name>footlight::TranslationsModel</name>
    <message>
        <source>As written in the game</source>
        <translation>Como está en el juego</translation>
    </message>
    <message>
        <source>The game does not show this text, unless a variable holds it.</source>
        <translation>El juego no muestra este texto, salvo que lo contenga una variable.</translation>
    </message>
    <message>
        <source>Translate</source>
        <translation>Traducir</translation>
    </message>
    <message>
        <source>Clear translations</source>
        <translation>Borrar traducciones</translation>
    </message>
</context>
<context>
    <name>footlight::TranslationsPage</name>
    <message>
        <source>The texts of your players, and of say(…) and choose(…), will be listed here.</source>
        <translation>Aquí aparecerán los textos de tus actores y los de say(…) y choose(…).</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Search the texts</source>
        <translation>Buscar en los textos</translation>
    </message>
    <message>
        <source>Add Language</source>
        <translation>Añadir idioma</translation>
    </message>
    <message>
        <source>Add a language to begin.</source>
        <translation>Añade un idioma para empezar.</translation>
    </message>
    <message>
        <source>Still to translate: %1</source>
        <translation>Por traducir: %1</translation>
    </message>
    <message>
        <source>Everything is translated.</source>
        <translation>Todo está traducido.</translation>
    </message>
    <message>
        <source>Add language</source>
        <translation>Añadir idioma</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Takes in translations from a CSV or PO file.</source>
        <translation>Incorpora traducciones de un archivo CSV o PO.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Writes a file for translators.</source>
        <translation>Escribe un archivo para traductores.</translation>
    </message>
    <message>
        <source>All Languages for a Spreadsheet (CSV)…</source>
        <translation>Todos los idiomas para hoja de cálculo (CSV)…</translation>
    </message>
    <message>
        <source>%1 for Poedit (PO)…</source>
        <translation>%1 para Poedit (PO)…</translation>
    </message>
    <message>
        <source>Export Translations</source>
        <translation>Exportar traducciones</translation>
    </message>
    <message>
        <source>translations</source>
        <translation>traducciones</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>Import Translations</source>
        <translation>Importar traducciones</translation>
    </message>
</context>
<context>
    <name>footlight::TriggerBox</name>
    <message>
        <source>Search, or type: after 2s</source>
        <translation>Busca o escribe: after 2s</translation>
    </message>
    <message>
        <source>Change trigger</source>
        <translation>Cambiar disparador</translation>
    </message>
    <message>
        <source>When does it happen?</source>
        <translation>¿Cuándo ocurre?</translation>
    </message>
</context>
<context>
    <name>footlight::UsesPanel</name>
    <message>
        <source>Right-click anything in the browser and choose Find Uses.</source>
        <translation>Haz clic derecho en algo del explorador y elige «Buscar usos».</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Usos</translation>
    </message>
    <message>
        <source>“%1” is not used anywhere.</source>
        <translation>«%1» no se usa en ningún sitio.</translation>
    </message>
</context>
<context>
    <name>footlight::ValueBuilder</name>
    <message>
        <source>Another condition</source>
        <translation>Otra condición</translation>
    </message>
    <message>
        <source>never; click to choose</source>
        <translation>nunca; haz clic y elige</translation>
    </message>
    <message>
        <source>always; click to choose</source>
        <translation>siempre; haz clic y elige</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
</context>
<context>
    <name>footlight::ValueEditor</name>
    <message>
        <source>w</source>
        <comment>width</comment>
        <translation>an</translation>
    </message>
    <message>
        <source>h</source>
        <comment>height</comment>
        <translation>al</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vacío</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Cambiar %1</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Yes or No</source>
        <translation>Sí o no</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Actor</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>List of Records</source>
        <translation>Lista de registros</translation>
    </message>
    <message>
        <source>List Of</source>
        <translation>Lista de</translation>
    </message>
    <message>
        <source>Lists of Numbers</source>
        <translation>Listas de números</translation>
    </message>
    <message>
        <source>Lists of Texts</source>
        <translation>Listas de textos</translation>
    </message>
</context>
<context>
    <name>footlight::ValueParts</name>
    <message>
        <source>If</source>
        <translation>Si</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Entonces</translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation>Si no</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Elemento</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>Menos</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Quién</translation>
    </message>
    <message>
        <source>The opposite</source>
        <translation>Lo contrario</translation>
    </message>
    <message>
        <source>How</source>
        <translation>Cómo</translation>
    </message>
</context>
<context>
    <name>footlight::VariablesPage</name>
    <message>
        <source>Game variables</source>
        <translation>Variables del juego</translation>
    </message>
    <message>
        <source>They last from scene to scene, and start from these values each time. Cues call them game.NAME.</source>
        <translation>Duran de una escena a otra y empiezan siempre con estos valores. Las señales las llaman game.NAME.</translation>
    </message>
    <message>
        <source>Saved variables</source>
        <translation>Variables guardadas</translation>
    </message>
    <message>
        <source>They also last from one run to the next, as a best score should. Cues call them game.NAME too.</source>
        <translation>Duran además de una partida a otra, como un récord. Las señales también las llaman game.NAME.</translation>
    </message>
</context>
<context>
    <name>footlight::VariablesTable</name>
    <message>
        <source>Add Variable</source>
        <translation>Añadir variable</translation>
    </message>
    <message>
        <source>Variable name</source>
        <translation>Nombre de la variable</translation>
    </message>
    <message>
        <source>Find uses, or remove</source>
        <translation>Buscar usos o quitar</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Cambiar %1</translation>
    </message>
    <message>
        <source>Find Uses</source>
        <translation>Buscar usos</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>Add variable</source>
        <translation>Añadir variable</translation>
    </message>
</context>
<context>
    <name>footlight::VariantCanvas</name>
    <message>
        <source>The sprite and its variant</source>
        <translation>El sprite y su variante</translation>
    </message>
</context>
<context>
    <name>footlight::VariantsWorkspace</name>
    <message>
        <source>A variant shows this sprite in other colours, such as those of a second team. Each player chooses which it wears.</source>
        <translation>Una variante muestra este sprite con otros colores, como los de un segundo equipo. Cada actor elige cuál lleva.</translation>
    </message>
    <message>
        <source>New Variant</source>
        <translation>Nueva variante</translation>
    </message>
    <message>
        <source>Click a colour in the picture, and with Shift several</source>
        <translation>Haz clic en un color de la imagen, o en varios con Mayús</translation>
    </message>
    <message>
        <source>Variant commands</source>
        <translation>Comandos de variante</translation>
    </message>
    <message>
        <source>Rename Variant</source>
        <translation>Renombrar variante</translation>
    </message>
    <message>
        <source>Delete Variant</source>
        <translation>Eliminar variante</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Variantes</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Pasa a</translation>
    </message>
    <message>
        <source>What the selected colours become. Empty it to leave them as they are.</source>
        <translation>En qué se convierten los colores seleccionados. Vacíalo para dejarlos como están.</translation>
    </message>
    <message>
        <source>Shift hue</source>
        <translation>Girar tono</translation>
    </message>
    <message>
        <source>Turns the selected colours, or else all, round the colour wheel, and keeps their shading.</source>
        <translation>Gira los colores seleccionados, o todos, por el círculo cromático, y conserva su sombreado.</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>Change variant</source>
        <translation>Cambiar variante</translation>
    </message>
    <message>
        <source>New variant</source>
        <translation>Nueva variante</translation>
    </message>
    <message>
        <source>Rename variant</source>
        <translation>Renombrar variante</translation>
    </message>
    <message>
        <source>Delete variant</source>
        <translation>Eliminar variante</translation>
    </message>
</context>
<context>
    <name>footlight::WatchPanel</name>
    <message>
        <source>States and variables</source>
        <translation>Estados y variables</translation>
    </message>
    <message>
        <source>Condition to pause at</source>
        <translation>Condición para pausar</translation>
    </message>
    <message>
        <source>Pause when… such as hero.y &gt; 200</source>
        <translation>Pausar si… p. ej. hero.y &gt; 200</translation>
    </message>
    <message>
        <source>Why This State?</source>
        <translation>¿Por qué este estado?</translation>
    </message>
    <message>
        <source>Expect This Value</source>
        <translation>Verificar este valor</translation>
    </message>
    <message>
        <source>state</source>
        <translation>estado</translation>
    </message>
    <message>
        <source>Pause at</source>
        <translation>Pausar en</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not on stage now</source>
        <translation>&apos;%1&apos; no está ahora en el escenario</translation>
    </message>
    <message>
        <source>Ctrl+click a player in the preview to watch it</source>
        <translation>Ctrl+clic en un actor de la vista previa para observarlo</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Play the game to watch its variables</source>
        <translation>Juega para observar las variables</translation>
    </message>
    <message>
        <source>A take cannot name this. It knows the game, the scene, and its named players.</source>
        <translation>Una toma no puede nombrar esto. Conoce el juego, la escena y sus actores con nombre.</translation>
    </message>
    <message>
        <source>New value of %1</source>
        <translation>Nuevo valor de %1</translation>
    </message>
    <message>
        <source>Change This Value</source>
        <translation>Cambiar este valor</translation>
    </message>
    <message>
        <source>Show All Properties</source>
        <translation>Mostrar todas las propiedades</translation>
    </message>
    <message>
        <source>waits in</source>
        <translation>espera en</translation>
    </message>
    <message>
        <source>A list or a record cannot be changed here while it holds a player.</source>
        <translation>Una lista o un registro no se puede cambiar aquí mientras contenga un actor.</translation>
    </message>
    <message>
        <source>%1 in the Running Game</source>
        <translation>%1 en el juego en marcha</translation>
    </message>
</context>
<context>
    <name>footlight::WelcomePage</name>
    <message>
        <source>Paint, stage and cue your own pixel-art games.</source>
        <translation>Pinta, monta y dirige tus propios juegos de pixel art.</translation>
    </message>
    <message>
        <source>New Game…</source>
        <translation>Nuevo juego…</translation>
    </message>
    <message>
        <source>Open Game…</source>
        <translation>Abrir juego…</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>Preferencias…</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>Click one to play it, then change anything you like.</source>
        <translation>Haz clic en uno para jugarlo y cambia luego lo que quieras.</translation>
    </message>
    <message>
        <source>Recent games</source>
        <translation>Juegos recientes</translation>
    </message>
    <message>
        <source>Your own games will be listed here.</source>
        <translation>Aquí aparecerán tus propios juegos.</translation>
    </message>
    <message>
        <source>Starters</source>
        <translation>Plantillas</translation>
    </message>
    <message>
        <source>One small scene that already plays. Make it your own.</source>
        <translation>Una pequeña escena que ya funciona. Hazla tuya.</translation>
    </message>
</context>
<context>
    <name>footlight::Workbench</name>
    <message>
        <source>Search Commands…</source>
        <translation>Buscar comandos…</translation>
    </message>
    <message>
        <source>Go to Anything…</source>
        <translation>Ir a cualquier cosa…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Deshacer: %1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Rehacer: %1</translation>
    </message>
    <message>
        <source>Next Tab</source>
        <translation>Pestaña siguiente</translation>
    </message>
    <message>
        <source>Previous Tab</source>
        <translation>Pestaña anterior</translation>
    </message>
    <message>
        <source>Close Tab</source>
        <translation>Cerrar pestaña</translation>
    </message>
    <message>
        <source>Reset Panels</source>
        <translation>Restablecer paneles</translation>
    </message>
    <message>
        <source>Undo: earlier steps were dropped</source>
        <translation>Deshacer: se descartaron los pasos anteriores</translation>
    </message>
    <message>
        <source>The oldest steps can no longer be undone. Undo keeps at most %1 MiB.</source>
        <translation>Los pasos más antiguos ya no se pueden deshacer. Deshacer guarda como máximo %1 MiB.</translation>
    </message>
</context>
<context>
    <name>footlight::WorkspaceTabs</name>
    <message>
        <source>Double-click a scene, role or sprite in the browser to open it.</source>
        <translation>Haz doble clic en una escena, un rol o un sprite del explorador para abrirlo.</translation>
    </message>
    <message>
        <source>Open tabs</source>
        <translation>Pestañas abiertas</translation>
    </message>
    <message>
        <source>Make a scene first, then pick a point on its stage.</source>
        <translation>Crea antes una escena y elige luego un punto de su escenario.</translation>
    </message>
</context>
<context>
    <name>footlight::importing::ArrivalForm</name>
    <message>
        <source>&amp;Compress as Ogg</source>
        <translation>&amp;Comprimir como Ogg</translation>
    </message>
    <message>
        <source>A sprite is shown by players. A background fills a scene.</source>
        <translation>Un sprite lo muestran los actores. Un fondo llena una escena.</translation>
    </message>
    <message>
        <source>Import &amp;as</source>
        <translation>Importar c&amp;omo</translation>
    </message>
    <message>
        <source>What the game calls it</source>
        <translation>Cómo se llama en el juego</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>&amp;Frame size</source>
        <translation>&amp;Fotograma</translation>
    </message>
    <message>
        <source>The width and height of one frame</source>
        <translation>El ancho y el alto de un fotograma</translation>
    </message>
    <message>
        <source>&amp;Margin</source>
        <translation>&amp;Margen</translation>
    </message>
    <message>
        <source>Pixels to the left of the first frame, and above it</source>
        <translation>Píxeles a la izquierda del primer fotograma y por encima</translation>
    </message>
    <message>
        <source>&amp;Spacing</source>
        <translation>&amp;Espaciado</translation>
    </message>
    <message>
        <source>Pixels between columns, and between rows</source>
        <translation>Píxeles entre columnas y entre filas</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Arriba a la izquierda</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Bottom centre</source>
        <translation>Abajo en el centro</translation>
    </message>
    <message>
        <source>Where a smaller picture stands in its frame</source>
        <translation>Dónde se sitúa una imagen más pequeña en su fotograma</translation>
    </message>
    <message>
        <source>A&amp;lign</source>
        <translation>A&amp;linear</translation>
    </message>
    <message>
        <source>About a tenth of the size, with a slight loss of quality. It suits music.</source>
        <translation>Ocupa cerca de una décima parte, con una leve pérdida de calidad. Va bien para música.</translation>
    </message>
    <message>
        <source>No colour</source>
        <translation>Ningún color</translation>
    </message>
    <message>
        <source>One palette index</source>
        <translation>Un índice de paleta</translation>
    </message>
    <message>
        <source>One colour</source>
        <translation>Un color</translation>
    </message>
    <message>
        <source>What is not drawn. Transparency that the file has of its own is always kept.</source>
        <translation>Lo que no se dibuja. La transparencia propia del archivo siempre se conserva.</translation>
    </message>
    <message>
        <source>&amp;Transparent</source>
        <translation>&amp;Transparente</translation>
    </message>
    <message>
        <source>Transparent index</source>
        <translation>Índice transparente</translation>
    </message>
    <message>
        <source>Transparent colour</source>
        <translation>Color transparente</translation>
    </message>
    <message>
        <source>Click the picture to pick the transparent colour.</source>
        <translation>Haz clic en la imagen para elegir el color transparente.</translation>
    </message>
    <message>
        <source>A new sprite</source>
        <translation>Un sprite nuevo</translation>
    </message>
    <message>
        <source>The picture that gets this palette</source>
        <translation>La imagen que recibe esta paleta</translation>
    </message>
    <message>
        <source>&amp;Use for</source>
        <translation>&amp;Usar en</translation>
    </message>
    <message>
        <source>Frame width</source>
        <translation>Ancho del fotograma</translation>
    </message>
    <message>
        <source>Frame height</source>
        <translation>Alto del fotograma</translation>
    </message>
    <message>
        <source>Left margin</source>
        <translation>Margen izquierdo</translation>
    </message>
    <message>
        <source>Top margin</source>
        <translation>Margen superior</translation>
    </message>
    <message>
        <source>Column spacing</source>
        <translation>Espacio entre columnas</translation>
    </message>
    <message>
        <source>Row spacing</source>
        <translation>Espacio entre filas</translation>
    </message>
    <message>
        <source>This sheet looks like a terrain: %1.</source>
        <translation>Esta hoja parece un terreno: %1.</translation>
    </message>
    <message>
        <source>Make it a te&amp;rrain</source>
        <translation>&amp;Hacerla terreno</translation>
    </message>
</context>
<context>
    <name>footlight::importing::ImportDialog</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>&amp;Join numbered files</source>
        <translation>Unir &amp;archivos numerados</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importar</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Things to import</source>
        <translation>Elementos que importar</translation>
    </message>
    <message>
        <source>Pictures such as walk1.png and walk2.png become the frames of one sprite</source>
        <translation>Imágenes como walk1.png y walk2.png pasan a ser los fotogramas de un sprite</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>Two of these are called “%1”.</source>
        <translation>Dos de estos se llaman «%1».</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Reemplazar</translation>
    </message>
    <message>
        <source>The game already has “%1”, which this replaces.</source>
        <translation>El juego ya tiene «%1», y esto lo reemplaza.</translation>
    </message>
    <message>
        <source>in line %1, %2</source>
        <translation>en la línea %1, %2</translation>
    </message>
    <message>
        <source>%1 cannot be imported: %2.</source>
        <translation>No se puede importar %1: %2.</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Importando…</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importar %1</translation>
    </message>
    <message>
        <source>Import files</source>
        <translation>Importar archivos</translation>
    </message>
    <message>
        <source>Imported “%1”</source>
        <translation>Se importó «%1»</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message numerus="yes">
        <source>Imported %n things</source>
        <translation>
            <numerusform>%n elemento importado</numerusform>
            <numerusform>%n elementos importados</numerusform>
        </translation>
    </message>
    <message>
        <source>What cannot come as it is</source>
        <translation>Lo que no puede venir tal cual</translation>
    </message>
    <message>
        <source>Not everything can come as it is.</source>
        <translation>No todo puede venir tal cual.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
</context>
<context>
    <name>footlight::importing::OutlookView</name>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
</context>
<context>
    <name>footlight::importing::PictureKeeper</name>
    <message>
        <source>Follow the layer file</source>
        <translation>Seguir el archivo de capas</translation>
    </message>
    <message>
        <source>“%1” now shows what was saved in its layer file</source>
        <translation>«%1» muestra ahora lo guardado en su archivo de capas</translation>
    </message>
    <message>
        <source>Unpack %1</source>
        <translation>Desempaquetar %1</translation>
    </message>
    <message>
        <source>“%1” was a packed sheet, and is now a sprite with its frames</source>
        <translation>«%1» era una hoja empaquetada, y ahora es un sprite con sus fotogramas</translation>
    </message>
</context>
<context>
    <name>footlight::paint::AnimationPanel</name>
    <message>
        <source>Ticks that each selected step lasts, or every step if none is selected</source>
        <translation>Tics que dura cada paso seleccionado, o todos si no hay ninguno seleccionado</translation>
    </message>
    <message>
        <source>Select some frames, and press + to make an animation of them.</source>
        <translation>Selecciona fotogramas y pulsa + para hacer una animación con ellos.</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animación</translation>
    </message>
    <message>
        <source>Steps of the animation</source>
        <translation>Pasos de la animación</translation>
    </message>
    <message>
        <source>Loop Animation</source>
        <translation>Animación en bucle</translation>
    </message>
    <message>
        <source>Change looping</source>
        <translation>Cambiar el bucle</translation>
    </message>
    <message>
        <source>Give the Animation Its Own Box</source>
        <translation>Dar a la animación su propia caja</translation>
    </message>
    <message>
        <source>Change box</source>
        <translation>Cambiar la caja</translation>
    </message>
    <message>
        <source>Animation Commands</source>
        <translation>Comandos de animación</translation>
    </message>
    <message>
        <source>Add the Selected Frames as Steps</source>
        <translation>Añadir los fotogramas seleccionados como pasos</translation>
    </message>
    <message>
        <source>Remove the Selected Steps</source>
        <translation>Quitar los pasos seleccionados</translation>
    </message>
    <message>
        <source>Rename Animation…</source>
        <translation>Renombrar animación…</translation>
    </message>
    <message>
        <source>Delete Animation</source>
        <translation>Eliminar animación</translation>
    </message>
    <message>
        <source>New Animation…</source>
        <translation>Nueva animación…</translation>
    </message>
    <message>
        <source>No animation</source>
        <translation>Sin animación</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nombre:</translation>
    </message>
    <message>
        <source>This sprite already has an animation called &apos;%1&apos;.</source>
        <translation>Este sprite ya tiene una animación llamada &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>New Animation</source>
        <translation>Nueva animación</translation>
    </message>
    <message>
        <source>New animation</source>
        <translation>Nueva animación</translation>
    </message>
    <message>
        <source>Rename Animation</source>
        <translation>Renombrar animación</translation>
    </message>
    <message>
        <source>Delete animation</source>
        <translation>Eliminar animación</translation>
    </message>
    <message>
        <source>Add steps</source>
        <translation>Añadir pasos</translation>
    </message>
    <message>
        <source>Remove steps</source>
        <translation>Quitar pasos</translation>
    </message>
    <message>
        <source>Move step</source>
        <translation>Mover paso</translation>
    </message>
    <message>
        <source>Change timing</source>
        <translation>Cambiar la duración</translation>
    </message>
    <message numerus="yes">
        <source>Frame %1 for %n ticks</source>
        <translation>
            <numerusform>Fotograma %1 durante %n tic</numerusform>
            <numerusform>Fotograma %1 durante %n tics</numerusform>
        </translation>
    </message>
    <message>
        <source>Ticks: </source>
        <translation>Tics: </translation>
    </message>
    <message>
        <source>Play Backward</source>
        <translation>Reproducir hacia atrás</translation>
    </message>
    <message>
        <source>Play To and Fro</source>
        <translation>Reproducir en vaivén</translation>
    </message>
    <message>
        <source>Reverse steps</source>
        <translation>Invertir pasos</translation>
    </message>
</context>
<context>
    <name>footlight::paint::ColorPanel</name>
    <message>
        <source>Edit the Palette&apos;s Colour</source>
        <translation>Editar el color de la paleta</translation>
    </message>
    <message>
        <source>Swap Colours</source>
        <translation>Intercambiar colores</translation>
    </message>
    <message>
        <source>First colour: the left button paints with it</source>
        <translation>Primer color: el botón izquierdo pinta con él</translation>
    </message>
    <message>
        <source>Second colour: the right button paints with it. Click, or press X, to swap them</source>
        <translation>Segundo color: el botón derecho pinta con él. Haz clic o pulsa X para intercambiarlos</translation>
    </message>
    <message>
        <source>First colour</source>
        <translation>Primer color</translation>
    </message>
    <message>
        <source>Second colour</source>
        <translation>Segundo color</translation>
    </message>
    <message>
        <source>Colour code</source>
        <translation>Código de color</translation>
    </message>
    <message>
        <source>#rrggbb, or #rrggbbaa with opacity</source>
        <translation>#rrggbb, o #rrggbbaa con opacidad</translation>
    </message>
    <message>
        <source>Edit colour</source>
        <translation>Editar color</translation>
    </message>
    <message>
        <source>A colour is written as #rrggbb.</source>
        <translation>Un color se escribe como #rrggbb.</translation>
    </message>
</context>
<context>
    <name>footlight::paint::ColorPicker</name>
    <message>
        <source>Colour picker</source>
        <translation>Selector de color</translation>
    </message>
</context>
<context>
    <name>footlight::paint::Easel</name>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Canvas Size</source>
        <translation>Tamaño del lienzo</translation>
    </message>
    <message>
        <source>Adds room around every frame, or cuts some off. Pixels keep their size.</source>
        <translation>Añade espacio alrededor de cada fotograma, o lo recorta. Los píxeles conservan su tamaño.</translation>
    </message>
    <message>
        <source>Resize canvas</source>
        <translation>Redimensionar el lienzo</translation>
    </message>
    <message>
        <source>Scale Image</source>
        <translation>Escalar imagen</translation>
    </message>
    <message>
        <source>Stretches every frame to this size.</source>
        <translation>Estira cada fotograma a este tamaño.</translation>
    </message>
    <message>
        <source>Scale image</source>
        <translation>Escalar imagen</translation>
    </message>
    <message>
        <source>Slice into Frames</source>
        <translation>Dividir en fotogramas</translation>
    </message>
    <message>
        <source>Cuts the sheet of %1×%2 pixels into frames of this size. No pixel changes.</source>
        <translation>Divide la hoja de %1×%2 píxeles en fotogramas de este tamaño. No cambia ningún píxel.</translation>
    </message>
    <message>
        <source>Slice into frames</source>
        <translation>Dividir en fotogramas</translation>
    </message>
    <message>
        <source>Nothing is drawn, so nothing would be left.</source>
        <translation>No hay nada dibujado, así que no quedaría nada.</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>Recortar bordes</translation>
    </message>
    <message>
        <source>Reduce colours</source>
        <translation>Reducir colores</translation>
    </message>
    <message>
        <source>Canvas Size…</source>
        <translation>Tamaño del lienzo…</translation>
    </message>
    <message>
        <source>Scale Image…</source>
        <translation>Escalar imagen…</translation>
    </message>
    <message>
        <source>Crop to Selection</source>
        <translation>Recortar a la selección</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Recortar</translation>
    </message>
    <message>
        <source>Trim Empty Edges</source>
        <translation>Recortar bordes vacíos</translation>
    </message>
    <message>
        <source>Slice into Frames…</source>
        <translation>Dividir en fotogramas…</translation>
    </message>
    <message>
        <source>Reduce Colours…</source>
        <translation>Reducir colores…</translation>
    </message>
    <message>
        <source>Convert to Full Colour</source>
        <translation>Convertir a todo color</translation>
    </message>
    <message>
        <source>Convert to full colour</source>
        <translation>Convertir a todo color</translation>
    </message>
    <message>
        <source>The clipboard holds no image.</source>
        <translation>El portapapeles no contiene ninguna imagen.</translation>
    </message>
    <message>
        <source>This picture cannot hold all of the pasted colours. Use the nearest ones that it can?</source>
        <translation>En esta imagen no caben todos los colores pegados. ¿Usar los más parecidos?</translation>
    </message>
    <message>
        <source>The pasted image is larger than the frame. Drag or scale it, or undo and enlarge the canvas.</source>
        <translation>La imagen pegada es mayor que el fotograma. Arrástrala o escálala, o deshaz y amplía el lienzo.</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Invert Selection</source>
        <translation>Invertir selección</translation>
    </message>
    <message>
        <source>Fill with the First Colour</source>
        <translation>Rellenar con el primer color</translation>
    </message>
    <message>
        <source>Outline with the First Colour</source>
        <translation>Contornear con el primer color</translation>
    </message>
    <message>
        <source>Run Animation and Cycles</source>
        <translation>Reproducir animación y ciclos</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Rellenar</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Contornear</translation>
    </message>
    <message>
        <source>Move origin</source>
        <translation>Mover el origen</translation>
    </message>
    <message>
        <source>Change box</source>
        <translation>Cambiar la caja</translation>
    </message>
    <message>
        <source>Scale selection</source>
        <translation>Escalar selección</translation>
    </message>
    <message>
        <source>Rotate selection</source>
        <translation>Girar selección</translation>
    </message>
    <message>
        <source>Move selection</source>
        <translation>Mover selección</translation>
    </message>
    <message>
        <source>Fix %1 first: %2</source>
        <translation>Arregla primero %1: %2</translation>
    </message>
    <message>
        <source>Origin at the Centre</source>
        <translation>Origen en el centro</translation>
    </message>
    <message>
        <source>Origin at the Feet</source>
        <translation>Origen en los pies</translation>
    </message>
    <message>
        <source>Fit the Box to the Drawing</source>
        <translation>Ajustar la caja al dibujo</translation>
    </message>
    <message>
        <source>Flip Horizontally</source>
        <translation>Voltear en horizontal</translation>
    </message>
    <message>
        <source>Flip Vertically</source>
        <translation>Voltear en vertical</translation>
    </message>
    <message>
        <source>Rotate Left</source>
        <translation>Girar a la izquierda</translation>
    </message>
    <message>
        <source>Rotate Right</source>
        <translation>Girar a la derecha</translation>
    </message>
    <message>
        <source>Each frame number will mean another picture. These name frames:</source>
        <translation>Cada número de fotograma será otra imagen. Esto nombra fotogramas:</translation>
    </message>
    <message>
        <source>The copied cels need %1 frames from here on, and %2 layers from here down.</source>
        <translation>Los cels copiados necesitan %1 fotogramas desde aquí y %2 capas hacia abajo.</translation>
    </message>
    <message>
        <source>“%1” is hidden. Show it to paint on it.</source>
        <translation>«%1» está oculta. Muéstrala para pintar en ella.</translation>
    </message>
    <message>
        <source>“%1” is locked.</source>
        <translation>«%1» está bloqueada.</translation>
    </message>
    <message>
        <source>“%1” is a group. Choose a layer in it to paint on.</source>
        <translation>«%1» es un grupo. Elige una de sus capas para pintar.</translation>
    </message>
    <message>
        <source>“%1” is a reference, which is only for tracing.</source>
        <translation>«%1» es una referencia, que solo sirve para calcar.</translation>
    </message>
    <message>
        <source>“%1” is a tilemap. Make it an ordinary layer, in its menu, to paint on it.</source>
        <translation>«%1» es un mapa de baldosas. Hazla capa normal, en su menú, para pintar en ella.</translation>
    </message>
    <message>
        <source>Round Box</source>
        <translation>Caja redonda</translation>
    </message>
    <message>
        <source>A Box for Each Step</source>
        <translation>Una caja por paso</translation>
    </message>
    <message>
        <source>No Box in This Step</source>
        <translation>Sin caja en este paso</translation>
    </message>
    <message>
        <source>Hue and Saturation…</source>
        <translation>Tono y saturación…</translation>
    </message>
    <message>
        <source>First select what the brush is to be, of up to %1 pixels a side.</source>
        <translation>Selecciona antes lo que será el pincel, de hasta %1 píxeles de lado.</translation>
    </message>
    <message>
        <source>Nothing is drawn in the selection, on this layer.</source>
        <translation>No hay nada dibujado en la selección, en esta capa.</translation>
    </message>
    <message>
        <source>Nothing is drawn here to transform.</source>
        <translation>Aquí no hay nada dibujado que transformar.</translation>
    </message>
    <message>
        <source>Copy Merged</source>
        <translation>Copiar combinado</translation>
    </message>
    <message>
        <source>Make a Brush of the Selection</source>
        <translation>Crear pincel con la selección</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>Transformar</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Add point</source>
        <translation>Añadir punto</translation>
    </message>
    <message>
        <source>Move point</source>
        <translation>Mover punto</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nombre:</translation>
    </message>
    <message>
        <source>This sprite already has a point called &apos;%1&apos;.</source>
        <translation>Este sprite ya tiene un punto llamado &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>New Point</source>
        <translation>Nuevo punto</translation>
    </message>
    <message>
        <source>Rename Point</source>
        <translation>Renombrar punto</translation>
    </message>
    <message>
        <source>Delete point</source>
        <translation>Eliminar punto</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punto</translation>
    </message>
    <message>
        <source>The point that a click moves</source>
        <translation>El punto que se mueve con un clic</translation>
    </message>
    <message>
        <source>No points</source>
        <translation>Sin puntos</translation>
    </message>
    <message>
        <source>New Point…</source>
        <translation>Nuevo punto…</translation>
    </message>
    <message>
        <source>Rename Point…</source>
        <translation>Renombrar punto…</translation>
    </message>
    <message>
        <source>Find Uses of the Point</source>
        <translation>Buscar usos del punto</translation>
    </message>
    <message>
        <source>Delete Point</source>
        <translation>Eliminar punto</translation>
    </message>
</context>
<context>
    <name>footlight::paint::FrameCommands</name>
    <message>
        <source>Duplicate frame</source>
        <translation>Duplicar fotograma</translation>
    </message>
    <message>
        <source>Add frame</source>
        <translation>Añadir fotograma</translation>
    </message>
    <message>
        <source>Delete frames</source>
        <translation>Eliminar fotogramas</translation>
    </message>
    <message>
        <source>Move frame</source>
        <translation>Mover fotograma</translation>
    </message>
    <message>
        <source>Frames get new numbers. This code cannot follow by itself:</source>
        <translation>Los fotogramas cambian de número. Este código no puede adaptarse solo:</translation>
    </message>
    <message>
        <source>Add Empty Frame</source>
        <translation>Añadir fotograma vacío</translation>
    </message>
    <message>
        <source>Duplicate Frames</source>
        <translation>Duplicar fotogramas</translation>
    </message>
    <message>
        <source>Delete Frames</source>
        <translation>Eliminar fotogramas</translation>
    </message>
    <message>
        <source>Duplicate Frames, Linked</source>
        <translation>Duplicar fotogramas vinculados</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Invertir</translation>
    </message>
    <message>
        <source>Ping-Pong</source>
        <translation>Ping-pong</translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation>Fotograma anterior</translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation>Fotograma siguiente</translation>
    </message>
    <message>
        <source>First Frame</source>
        <translation>Primer fotograma</translation>
    </message>
    <message>
        <source>Last Frame</source>
        <translation>Último fotograma</translation>
    </message>
    <message>
        <source>Select All Frames</source>
        <translation>Seleccionar todos los fotogramas</translation>
    </message>
    <message>
        <source>Ping-pong</source>
        <translation>Ping-pong</translation>
    </message>
</context>
<context>
    <name>footlight::paint::FrameStrip</name>
    <message>
        <source>Frame %1</source>
        <translation>Fotograma %1</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Fotogramas</translation>
    </message>
    <message>
        <source>Onion Skin</source>
        <translation>Papel cebolla</translation>
    </message>
    <message>
        <source>Whole Sheet</source>
        <translation>Hoja entera</translation>
    </message>
</context>
<context>
    <name>footlight::paint::HueDialog</name>
    <message>
        <source>Hue and Saturation</source>
        <translation>Tono y saturación</translation>
    </message>
    <message>
        <source>The selected pixels</source>
        <translation>Los píxeles seleccionados</translation>
    </message>
    <message>
        <source>The selected cels</source>
        <translation>Los cels seleccionados</translation>
    </message>
    <message>
        <source>The selected colours</source>
        <translation>Los colores seleccionados</translation>
    </message>
    <message>
        <source>The whole palette</source>
        <translation>Toda la paleta</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>Tono</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>Saturación</translation>
    </message>
    <message>
        <source>Lightness</source>
        <translation>Claridad</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>&amp;Change</source>
        <translation>Ca&amp;mbiar</translation>
    </message>
    <message>
        <source>Change hue and saturation</source>
        <translation>Cambiar tono y saturación</translation>
    </message>
</context>
<context>
    <name>footlight::paint::InPlacePainter</name>
    <message>
        <source>Painting %1 in place</source>
        <translation>Pintando %1 en su sitio</translation>
    </message>
    <message>
        <source>Painting “%1” in place. Esc ends it.</source>
        <translation>Pintando «%1» en su sitio. Esc termina.</translation>
    </message>
    <message>
        <source>Paint tools</source>
        <translation>Herramientas de pintura</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hecho</translation>
    </message>
    <message>
        <source>Open in the Paint Workspace</source>
        <translation>Abrir en el espacio de pintura</translation>
    </message>
    <message>
        <source>Swap Colours</source>
        <translation>Intercambiar colores</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Capa</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Paleta</translation>
    </message>
</context>
<context>
    <name>footlight::paint::LayerCommands</name>
    <message>
        <source>New Layer</source>
        <translation>Nueva capa</translation>
    </message>
    <message>
        <source>New Reference Layer from a File…</source>
        <translation>Nueva capa de referencia desde archivo…</translation>
    </message>
    <message>
        <source>Duplicate Layer</source>
        <translation>Duplicar capa</translation>
    </message>
    <message>
        <source>Duplicate layer</source>
        <translation>Duplicar capa</translation>
    </message>
    <message>
        <source> copy</source>
        <translation> copia</translation>
    </message>
    <message>
        <source>Delete Layer</source>
        <translation>Eliminar capa</translation>
    </message>
    <message>
        <source>Delete layer</source>
        <translation>Eliminar capa</translation>
    </message>
    <message>
        <source>Rename Layer…</source>
        <translation>Renombrar capa…</translation>
    </message>
    <message>
        <source>Show or Hide Layer</source>
        <translation>Mostrar u ocultar capa</translation>
    </message>
    <message>
        <source>Lock or Unlock Layer</source>
        <translation>Bloquear o desbloquear capa</translation>
    </message>
    <message>
        <source>Show This Layer Alone, or All Again</source>
        <translation>Mostrar solo esta capa, o todas</translation>
    </message>
    <message>
        <source>Make It a Reference</source>
        <translation>Convertir en referencia</translation>
    </message>
    <message>
        <source>Make a reference</source>
        <translation>Convertir en referencia</translation>
    </message>
    <message>
        <source>Make It an Ordinary Layer</source>
        <translation>Convertir en capa normal</translation>
    </message>
    <message>
        <source>Move Layer Up</source>
        <translation>Subir capa</translation>
    </message>
    <message>
        <source>Move Layer Down</source>
        <translation>Bajar capa</translation>
    </message>
    <message>
        <source>Move layer</source>
        <translation>Mover capa</translation>
    </message>
    <message>
        <source>Group Layers</source>
        <translation>Agrupar capas</translation>
    </message>
    <message>
        <source>Group layers</source>
        <translation>Agrupar capas</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Grupo %1</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>Desagrupar</translation>
    </message>
    <message>
        <source>Merge Down</source>
        <translation>Combinar hacia abajo</translation>
    </message>
    <message>
        <source>Flatten Visible Layers</source>
        <translation>Aplanar capas visibles</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>Aplanar</translation>
    </message>
    <message>
        <source>Link Cels</source>
        <translation>Vincular cels</translation>
    </message>
    <message>
        <source>Link cels</source>
        <translation>Vincular cels</translation>
    </message>
    <message>
        <source>Unlink Cels</source>
        <translation>Desvincular cels</translation>
    </message>
    <message>
        <source>Unlink cels</source>
        <translation>Desvincular cels</translation>
    </message>
    <message>
        <source>Clear Cels</source>
        <translation>Vaciar cels</translation>
    </message>
    <message>
        <source>Clear cels</source>
        <translation>Vaciar cels</translation>
    </message>
    <message>
        <source>Cel Opacity…</source>
        <translation>Opacidad del cel…</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Capa %1</translation>
    </message>
    <message>
        <source>Show layer</source>
        <translation>Mostrar capa</translation>
    </message>
    <message>
        <source>Hide layer</source>
        <translation>Ocultar capa</translation>
    </message>
    <message>
        <source>Lock layer</source>
        <translation>Bloquear capa</translation>
    </message>
    <message>
        <source>Unlock layer</source>
        <translation>Desbloquear capa</translation>
    </message>
    <message>
        <source>Show layer alone</source>
        <translation>Mostrar solo la capa</translation>
    </message>
    <message>
        <source>New layer</source>
        <translation>Nueva capa</translation>
    </message>
    <message>
        <source>New reference layer</source>
        <translation>Nueva capa de referencia</translation>
    </message>
    <message>
        <source>Reference %1</source>
        <translation>Referencia %1</translation>
    </message>
    <message>
        <source>Rename Layer</source>
        <translation>Renombrar capa</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nombre:</translation>
    </message>
    <message>
        <source>Rename layer</source>
        <translation>Renombrar capa</translation>
    </message>
    <message>
        <source>There is no layer below “%1” to merge it with.</source>
        <translation>No hay capa bajo «%1» con la que combinarla.</translation>
    </message>
    <message>
        <source>Merge layers</source>
        <translation>Combinar capas</translation>
    </message>
    <message>
        <source>Make an ordinary layer</source>
        <translation>Convertir en capa normal</translation>
    </message>
    <message>
        <source>Cel Opacity</source>
        <translation>Opacidad del cel</translation>
    </message>
    <message>
        <source>Opacity, in percent:</source>
        <translation>Opacidad, en porcentaje:</translation>
    </message>
    <message>
        <source>Change cel opacity</source>
        <translation>Cambiar opacidad del cel</translation>
    </message>
    <message>
        <source>Copy cels</source>
        <translation>Copiar cels</translation>
    </message>
    <message>
        <source>Move cels</source>
        <translation>Mover cels</translation>
    </message>
    <message>
        <source>Blend mode</source>
        <translation>Modo de fusión</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>Multiplicar</translation>
    </message>
    <message>
        <source>Screen</source>
        <comment>blend mode</comment>
        <translation>Trama</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Superponer</translation>
    </message>
    <message>
        <source>Darken</source>
        <translation>Oscurecer</translation>
    </message>
    <message>
        <source>Lighten</source>
        <translation>Aclarar</translation>
    </message>
    <message>
        <source>Dodge</source>
        <translation>Sobreexponer</translation>
    </message>
    <message>
        <source>Burn</source>
        <translation>Subexponer</translation>
    </message>
    <message>
        <source>Hard light</source>
        <translation>Luz fuerte</translation>
    </message>
    <message>
        <source>Soft light</source>
        <translation>Luz suave</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Diferencia</translation>
    </message>
    <message>
        <source>Exclusion</source>
        <translation>Exclusión</translation>
    </message>
    <message>
        <source>Hue</source>
        <translation>Tono</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>Saturación</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Luminosity</source>
        <translation>Luminosidad</translation>
    </message>
    <message>
        <source>Addition</source>
        <translation>Sumar</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>Restar</translation>
    </message>
    <message>
        <source>Divide</source>
        <translation>Dividir</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>Layer Commands</source>
        <translation>Comandos de capa</translation>
    </message>
    <message>
        <source>Layer opacity</source>
        <translation>Opacidad de la capa</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>The layer file cannot be used.</source>
        <translation>El archivo de capas no se puede usar.</translation>
    </message>
    <message>
        <source>Change blend mode</source>
        <translation>Cambiar modo de fusión</translation>
    </message>
    <message>
        <source>Change layer opacity</source>
        <translation>Cambiar opacidad de la capa</translation>
    </message>
</context>
<context>
    <name>footlight::paint::LayerGrid</name>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>%1, frame %2</source>
        <translation>%1, fotograma %2</translation>
    </message>
    <message>
        <source>Show or hide. Alt-click shows this layer alone</source>
        <translation>Mostrar u ocultar. Alt+clic muestra solo esta capa</translation>
    </message>
    <message>
        <source>Lock or unlock</source>
        <translation>Bloquear o desbloquear</translation>
    </message>
    <message>
        <source>Drag to select cels. Drag the selection, or with Alt one cel, to move it</source>
        <translation>Arrastra para seleccionar cels. Arrastra la selección, o un cel con Alt, para moverla</translation>
    </message>
</context>
<context>
    <name>footlight::paint::LoopPreview</name>
    <message>
        <source>Looping preview</source>
        <translation>Vista previa en bucle</translation>
    </message>
    <message>
        <source>Click, or press Enter, to run the animation</source>
        <translation>Haz clic o pulsa Intro para reproducir la animación</translation>
    </message>
</context>
<context>
    <name>footlight::paint::PaintCanvas</name>
    <message>
        <source>Canvas</source>
        <translation>Lienzo</translation>
    </message>
    <message>
        <source>Zoom to %1%</source>
        <translation>Zoom al %1%</translation>
    </message>
</context>
<context>
    <name>footlight::paint::PaintWorkspace</name>
    <message>
        <source>Paint</source>
        <translation>Pintar</translation>
    </message>
    <message>
        <source>This picture cannot be shown: %1</source>
        <translation>No se puede mostrar esta imagen: %1</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>selección de %1</translation>
    </message>
    <message>
        <source>indexed</source>
        <translation>indexada</translation>
    </message>
    <message>
        <source>full colour</source>
        <translation>a todo color</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>origin %1, %2</source>
        <translation>origen %1, %2</translation>
    </message>
    <message>
        <source>box %1</source>
        <translation>caja %1</translation>
    </message>
    <message>
        <source>Layers and Frames (Tab)</source>
        <translation>Capas y fotogramas (Tab)</translation>
    </message>
</context>
<context>
    <name>footlight::paint::PaletteCommands</name>
    <message>
        <source>Add the First Colour to the Palette</source>
        <translation>Añadir el primer color a la paleta</translation>
    </message>
    <message>
        <source>Add colour</source>
        <translation>Añadir color</translation>
    </message>
    <message>
        <source>Make the First Colour Transparent, or Solid Again</source>
        <translation>Hacer transparente el primer color, u opaco de nuevo</translation>
    </message>
    <message>
        <source>Cycle the Selected Colours</source>
        <translation>Hacer un ciclo con los colores seleccionados</translation>
    </message>
    <message>
        <source>Add a Ramp from the First Colour to the Second…</source>
        <translation>Añadir una rampa del primer color al segundo…</translation>
    </message>
    <message>
        <source>Blend Between the Selected Colours</source>
        <translation>Degradar entre los colores seleccionados</translation>
    </message>
    <message>
        <source>Sort Colours by Brightness</source>
        <translation>Ordenar colores por brillo</translation>
    </message>
    <message>
        <source>Sort Colours by Hue</source>
        <translation>Ordenar colores por tono</translation>
    </message>
    <message>
        <source>Remove the Selected Colours</source>
        <translation>Quitar los colores seleccionados</translation>
    </message>
    <message>
        <source>Remove All Unused Colours</source>
        <translation>Quitar todos los colores sin usar</translation>
    </message>
    <message>
        <source>Replace the Palette from a File…</source>
        <translation>Reemplazar la paleta desde un archivo…</translation>
    </message>
    <message>
        <source>Add Colours from a File…</source>
        <translation>Añadir colores de un archivo…</translation>
    </message>
    <message>
        <source>Save the Palette…</source>
        <translation>Guardar la paleta…</translation>
    </message>
    <message>
        <source>Remove Cycle</source>
        <translation>Quitar ciclo</translation>
    </message>
    <message>
        <source>Remove cycle</source>
        <translation>Quitar ciclo</translation>
    </message>
    <message>
        <source>First select %1 or more neighbouring colours: click one, and Shift-click another.</source>
        <translation>Selecciona antes %1 o más colores contiguos: haz clic en uno y Mayús+clic en otro.</translation>
    </message>
    <message>
        <source>Move colour</source>
        <translation>Mover color</translation>
    </message>
    <message>
        <source>Add a Ramp</source>
        <translation>Añadir una rampa</translation>
    </message>
    <message>
        <source>Colours, both ends included:</source>
        <translation>Colores, con ambos extremos:</translation>
    </message>
    <message>
        <source>Add ramp</source>
        <translation>Añadir rampa</translation>
    </message>
    <message>
        <source>Blend colours</source>
        <translation>Degradar colores</translation>
    </message>
    <message>
        <source>Sort colours</source>
        <translation>Ordenar colores</translation>
    </message>
    <message>
        <source>Remove colours</source>
        <translation>Quitar colores</translation>
    </message>
    <message>
        <source>Replace palette</source>
        <translation>Reemplazar paleta</translation>
    </message>
    <message>
        <source>The palette already has all of those colours.</source>
        <translation>La paleta ya tiene todos esos colores.</translation>
    </message>
    <message>
        <source>Add colours</source>
        <translation>Añadir colores</translation>
    </message>
    <message>
        <source>A palette has from 1 to 256 colours, and this picture does not.</source>
        <translation>Una paleta tiene de 1 a 256 colores, y esta imagen no.</translation>
    </message>
    <message>
        <source>Choose transparent colour</source>
        <translation>Elegir el color transparente</translation>
    </message>
    <message>
        <source>Cycle colours</source>
        <translation>Crear ciclo de colores</translation>
    </message>
    <message>
        <source>Share the Palette with Other Pictures…</source>
        <translation>Compartir la paleta con otras imágenes…</translation>
    </message>
    <message>
        <source>Share palette</source>
        <translation>Compartir paleta</translation>
    </message>
    <message>
        <source>In these layers it is entry %1 that is transparent.</source>
        <translation>En estas capas la entrada transparente es la %1.</translation>
    </message>
</context>
<context>
    <name>footlight::paint::PalettePanel</name>
    <message>
        <source>Ticks between the cycle&apos;s steps</source>
        <translation>Tics entre los pasos del ciclo</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Paleta</translation>
    </message>
    <message>
        <source>Palette Commands</source>
        <translation>Comandos de paleta</translation>
    </message>
    <message>
        <source>Previous Colour</source>
        <translation>Color anterior</translation>
    </message>
    <message>
        <source>Next Colour</source>
        <translation>Color siguiente</translation>
    </message>
    <message>
        <source>The colours of this cycle</source>
        <translation>Los colores de este ciclo</translation>
    </message>
    <message>
        <source>Change cycle</source>
        <translation>Cambiar ciclo</translation>
    </message>
    <message numerus="yes">
        <source>Shared with %n other pictures</source>
        <translation>
            <numerusform>Compartida con %n imagen más</numerusform>
            <numerusform>Compartida con %n imágenes más</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>footlight::paint::ReduceDialog</name>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Reduce Colours</source>
        <translation>Reducir colores</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Dithering</source>
        <translation>Tramado</translation>
    </message>
    <message>
        <source>No dithering</source>
        <translation>Sin tramado</translation>
    </message>
    <message>
        <source>Ordered dithering</source>
        <translation>Tramado ordenado</translation>
    </message>
    <message>
        <source>Diffused dithering</source>
        <translation>Tramado por difusión</translation>
    </message>
    <message>
        <source>Hold to Compare</source>
        <translation>Mantén para comparar</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Procesando…</translation>
    </message>
    <message>
        <source>More than %1 colours become %2.</source>
        <translation>Más de %1 colores pasan a ser %2.</translation>
    </message>
    <message>
        <source>%1 colours become %2.</source>
        <translation>%1 colores pasan a ser %2.</translation>
    </message>
    <message>
        <source>All colours are kept.</source>
        <translation>Se conservan todos los colores.</translation>
    </message>
    <message>
        <source>Index 0 is transparent.</source>
        <translation>El índice 0 es transparente.</translation>
    </message>
    <message>
        <source>Translucent pixels become clear or solid.</source>
        <translation>Los píxeles translúcidos pasan a transparentes u opacos.</translation>
    </message>
    <message>
        <source>Colour cycles are removed.</source>
        <translation>Se quitan los ciclos de color.</translation>
    </message>
</context>
<context>
    <name>footlight::paint::SharingDialog</name>
    <message>
        <source>Share the Palette</source>
        <translation>Compartir la paleta</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>The game has no other picture yet.</source>
        <translation>El juego aún no tiene otra imagen.</translation>
    </message>
    <message>
        <source>Changing a colour in one of these pictures changes it in all. They go on looking as they do now: their own colours join the palette.</source>
        <translation>Cambiar un color en una de estas imágenes lo cambia en todas. Siguen viéndose como ahora: sus colores se suman a la paleta.</translation>
    </message>
    <message>
        <source>Tick All</source>
        <translation>Marcar todas</translation>
    </message>
</context>
<context>
    <name>footlight::paint::SizeDialog</name>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Keep proportions</source>
        <translation>Mantener proporciones</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Arriba a la izquierda</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Arriba a la derecha</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Abajo a la izquierda</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Abajo a la derecha</translation>
    </message>
    <message>
        <source>Keep at</source>
        <translation>Anclaje</translation>
    </message>
</context>
<context>
    <name>footlight::paint::Toolbox</name>
    <message>
        <source>Dither pattern</source>
        <translation>Patrón de tramado</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>Tamaño del pincel</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>Pincel más grande</translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation>Pincel más pequeño</translation>
    </message>
    <message>
        <source>Round Brush</source>
        <translation>Pincel redondo</translation>
    </message>
    <message>
        <source>Pixel Perfect</source>
        <translation>Píxel perfecto</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>Relleno</translation>
    </message>
    <message>
        <source>Connected Only</source>
        <translation>Solo contiguos</translation>
    </message>
    <message>
        <source>In All Frames</source>
        <translation>En todos los fotogramas</translation>
    </message>
    <message>
        <source>Tiled View</source>
        <translation>Vista en mosaico</translation>
    </message>
    <message>
        <source>Pixel Grid</source>
        <translation>Cuadrícula de píxeles</translation>
    </message>
    <message>
        <source>Mirror Horizontally</source>
        <translation>Simetría horizontal</translation>
    </message>
    <message>
        <source>Mirror Vertically</source>
        <translation>Simetría vertical</translation>
    </message>
    <message>
        <source>To shade, first select a ramp in the palette: click one colour, and Shift-click another.</source>
        <translation>Para sombrear, selecciona antes una rampa en la paleta: clic en un color y Mayús+clic en otro.</translation>
    </message>
    <message>
        <source>First type the text, in the bar above the canvas.</source>
        <translation>Escribe antes el texto, en la barra sobre el lienzo.</translation>
    </message>
    <message>
        <source>Onion Skin Settings</source>
        <translation>Ajustes del papel cebolla</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Frames before</source>
        <translation>Fotogramas antes</translation>
    </message>
    <message>
        <source>Frames after</source>
        <translation>Fotogramas después</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacidad</translation>
    </message>
    <message>
        <source>Red before, blue after</source>
        <translation>Rojo antes, azul después</translation>
    </message>
    <message>
        <source>In front</source>
        <translation>Delante</translation>
    </message>
    <message>
        <source>Current layer only</source>
        <translation>Solo la capa actual</translation>
    </message>
    <message>
        <source>Text to paint</source>
        <translation>Texto que pintar</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Built-in font</source>
        <translation>Fuente integrada</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tamaño del texto</translation>
    </message>
    <message>
        <source>Usual size</source>
        <translation>Tamaño habitual</translation>
    </message>
    <message>
        <source>Keep the Brush&apos;s Own Colours</source>
        <translation>Conservar los colores del pincel</translation>
    </message>
    <message>
        <source>Back to the Plain Brush</source>
        <translation>Volver al pincel normal</translation>
    </message>
    <message>
        <source>Follow the Pen&apos;s Pressure</source>
        <translation>Seguir la presión del lápiz</translation>
    </message>
    <message>
        <source>Spray width</source>
        <translation>Ancho del aerosol</translation>
    </message>
    <message>
        <source>Shade Along the Selected Colours</source>
        <translation>Sombrear con los colores seleccionados</translation>
    </message>
    <message>
        <source>Clean Rotation</source>
        <translation>Giro limpio</translation>
    </message>
</context>
<context>
    <name>footlight::sound::CurveEditor</name>
    <message>
        <source>Pitch curve</source>
        <translation>Curva de tono</translation>
    </message>
    <message>
        <source>Volume curve</source>
        <translation>Curva de volumen</translation>
    </message>
    <message>
        <source>Left and Right choose a point, and Up and Down move it.</source>
        <translation>Izquierda y Derecha eligen un punto, y Arriba y Abajo lo mueven.</translation>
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
        <translation>Crear un efecto</translation>
    </message>
    <message>
        <source>Each click makes another. Undo brings back the last.</source>
        <translation>Cada clic crea otro. Deshacer recupera el anterior.</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Variar</translation>
    </message>
    <message>
        <source>Vary the effect</source>
        <translation>Variar el efecto</translation>
    </message>
    <message>
        <source>Change it a little, by chance</source>
        <translation>Cambiarlo un poco, al azar</translation>
    </message>
    <message>
        <source>Draw on a curve, or drag a slider  ·  Space plays</source>
        <translation>Dibuja una curva o mueve un control  ·  Espacio reproduce</translation>
    </message>
</context>
<context>
    <name>footlight::sound::InstrumentPanel</name>
    <message>
        <source>In steps</source>
        <translation>A saltos</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>Aplanar</translation>
    </message>
    <message>
        <source>Pitch over time, in semitones</source>
        <translation>Tono en el tiempo, en semitonos</translation>
    </message>
    <message>
        <source>Volume over time</source>
        <translation>Volumen en el tiempo</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Onda</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Muestra</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Tono</translation>
    </message>
    <message>
        <source> Hz</source>
        <translation> Hz</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Tone</source>
        <translation>Timbre</translation>
    </message>
    <message>
        <source>Hiss</source>
        <translation>Siseo</translation>
    </message>
    <message>
        <source>Vibrato</source>
        <translation>Vibrato</translation>
    </message>
    <message>
        <source>Vibrato rate</source>
        <translation>Vel. vibrato</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Caída</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Repeticiones</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Cambiar %1</translation>
    </message>
</context>
<context>
    <name>footlight::sound::OrderBar</name>
    <message>
        <source>Take this pattern out of the order</source>
        <translation>Quitar este patrón del orden</translation>
    </message>
    <message>
        <source>Repeat from here</source>
        <translation>Repetir desde aquí</translation>
    </message>
    <message>
        <source>Order of patterns</source>
        <translation>Orden de los patrones</translation>
    </message>
    <message>
        <source>Drag to change the order. Double-click to rename.</source>
        <translation>Arrastra para cambiar el orden. Doble clic para renombrar.</translation>
    </message>
    <message>
        <source>Add a pattern</source>
        <translation>Añadir un patrón</translation>
    </message>
    <message>
        <source>As music, it goes back to this pattern. Those before it are heard once.</source>
        <translation>Como música, vuelve a este patrón. Los anteriores suenan una vez.</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>Compases</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Patrones</translation>
    </message>
    <message>
        <source>Move a pattern</source>
        <translation>Mover un patrón</translation>
    </message>
    <message>
        <source>Remove a pattern</source>
        <translation>Quitar un patrón</translation>
    </message>
    <message>
        <source>Set the loop</source>
        <translation>Cambiar el bucle</translation>
    </message>
    <message>
        <source>Set the bars</source>
        <translation>Cambiar los compases</translation>
    </message>
    <message>
        <source>How long this pattern is. To make it shorter, first empty its last bar.</source>
        <translation>Lo que dura este patrón. Para acortarlo, vacía antes su último compás.</translation>
    </message>
    <message>
        <source>A Copy to Change</source>
        <translation>Una copia para cambiar</translation>
    </message>
    <message>
        <source>An Empty Pattern</source>
        <translation>Un patrón vacío</translation>
    </message>
    <message>
        <source>%1 Again</source>
        <translation>%1 otra vez</translation>
    </message>
    <message>
        <source>Rename the Pattern</source>
        <translation>Renombrar el patrón</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Rename a pattern</source>
        <translation>Renombrar un patrón</translation>
    </message>
</context>
<context>
    <name>footlight::sound::PianoRoll</name>
    <message>
        <source>Add a note</source>
        <translation>Añadir una nota</translation>
    </message>
    <message>
        <source>Piano roll</source>
        <translation>Rollo de piano</translation>
    </message>
    <message>
        <source>The arrows move the cursor, and Enter adds or removes a note.</source>
        <translation>Las flechas mueven el cursor, e Intro añade o quita una nota.</translation>
    </message>
    <message>
        <source>Remove notes</source>
        <translation>Quitar notas</translation>
    </message>
    <message>
        <source>Change notes</source>
        <translation>Cambiar notas</translation>
    </message>
    <message>
        <source>Remove the marker</source>
        <translation>Quitar el marcador</translation>
    </message>
    <message>
        <source>The message that cues hear here</source>
        <translation>El mensaje que oyen aquí las señales</translation>
    </message>
    <message>
        <source>Set a marker</source>
        <translation>Poner un marcador</translation>
    </message>
    <message>
        <source>Paste notes</source>
        <translation>Pegar notas</translation>
    </message>
    <message>
        <source>Duplicate notes</source>
        <translation>Duplicar notas</translation>
    </message>
    <message>
        <source>Marker…</source>
        <translation>Marcador…</translation>
    </message>
</context>
<context>
    <name>footlight::sound::RecordingPage</name>
    <message>
        <source>Drag the handles  ·  A click plays from there  ·  The wheel zooms</source>
        <translation>Arrastra los tiradores  ·  Un clic reproduce desde ahí  ·  La rueda amplía</translation>
    </message>
    <message>
        <source>As a Loop</source>
        <translation>En bucle</translation>
    </message>
    <message>
        <source>Listen to it as music, which repeats</source>
        <translation>Escucharlo como música, que se repite</translation>
    </message>
    <message>
        <source>Hear the Join</source>
        <translation>Oír la unión</translation>
    </message>
    <message>
        <source>Listen from just before the loop&apos;s end</source>
        <translation>Escuchar desde justo antes del final del bucle</translation>
    </message>
    <message>
        <source>Trim Silence</source>
        <translation>Quitar silencio</translation>
    </message>
    <message>
        <source>Normalise</source>
        <translation>Normalizar</translation>
    </message>
    <message>
        <source>Set the gain so that its loudest part just fits</source>
        <translation>Ajustar la ganancia para que la parte más fuerte quepa justo</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Reset the sound</source>
        <translation>Restablecer el sonido</translation>
    </message>
    <message>
        <source>Play it as its file has it</source>
        <translation>Reproducirlo tal como está en su archivo</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Loop start</source>
        <translation>Inicio de bucle</translation>
    </message>
    <message>
        <source>Loop end</source>
        <translation>Fin de bucle</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Ganancia</translation>
    </message>
    <message>
        <source> dB</source>
        <translation> dB</translation>
    </message>
    <message>
        <source>Set the gain</source>
        <translation>Cambiar la ganancia</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>This sound cannot be played: %1</source>
        <translation>Este sonido no se puede reproducir: %1</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>Recortar</translation>
    </message>
    <message>
        <source>Set the loop</source>
        <translation>Cambiar el bucle</translation>
    </message>
    <message>
        <source>Trim silence</source>
        <translation>Quitar silencio</translation>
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
        <translation>Con ritmo y línea de bajo</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vacía</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Añadir %1</translation>
    </message>
    <message>
        <source>Sounds to choose from</source>
        <translation>Sonidos para elegir</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Click one to hear it.</source>
        <translation>Haz clic en uno para oírlo.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
</context>
<context>
    <name>footlight::sound::SoundPage</name>
    <message>
        <source>Export Sound</source>
        <translation>Exportar sonido</translation>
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
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Escuchar</translation>
    </message>
    <message>
        <source>Listen, or stop (Space)</source>
        <translation>Escuchar o detener (Espacio)</translation>
    </message>
    <message>
        <source>Export Sound…</source>
        <translation>Exportar sonido…</translation>
    </message>
    <message>
        <source>Save it as WAV or Ogg, for other programs</source>
        <translation>Guardarlo como WAV u Ogg, para otros programas</translation>
    </message>
</context>
<context>
    <name>footlight::sound::SoundWorkspace</name>
    <message>
        <source>This sound cannot be played: %1</source>
        <translation>Este sonido no se puede reproducir: %1</translation>
    </message>
    <message>
        <source>Show the Text</source>
        <translation>Mostrar el texto</translation>
    </message>
</context>
<context>
    <name>footlight::sound::TunePage</name>
    <message>
        <source>Shape its sound</source>
        <translation>Moldear su sonido</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>Tambor</translation>
    </message>
    <message>
        <source>Change this instrument with curves and sliders, or give it a sample</source>
        <translation>Cambiar este instrumento con curvas y controles, o darle una muestra</translation>
    </message>
    <message>
        <source>Click adds a note  ·  Right-click removes  ·  Shift-drag selects  ·  Letter keys play</source>
        <translation>Clic añade nota  ·  Clic derecho quita  ·  Mayús+arrastrar elige  ·  Las letras tocan</translation>
    </message>
    <message>
        <source>This Pattern Only</source>
        <translation>Solo este patrón</translation>
    </message>
    <message>
        <source>Listen to the pattern that is shown, round and round</source>
        <translation>Escuchar en bucle el patrón que se muestra</translation>
    </message>
    <message>
        <source>Write with the Keys</source>
        <translation>Escribir con teclas</translation>
    </message>
    <message>
        <source>The letter keys write the notes that they play: at the cursor, or in time while you listen</source>
        <translation>Las teclas de letras escriben las notas que tocan: en el cursor, o a tiempo mientras escuchas</translation>
    </message>
    <message>
        <source>Send a message to the game&apos;s cues when the music reaches the cursor</source>
        <translation>Enviar un mensaje a las señales del juego cuando la música llegue al cursor</translation>
    </message>
    <message>
        <source>Back to the notes</source>
        <translation>Volver a las notas</translation>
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
        <translation>Pulsos por compás</translation>
    </message>
    <message>
        <source>Steps in a beat</source>
        <translation>Pasos por pulso</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Tonalidad</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Scale lock</source>
        <translation>Fijar a la escala</translation>
    </message>
    <message>
        <source>Offer only notes of the scale, and move the tune&apos;s notes along when it is changed</source>
        <translation>Ofrecer solo notas de la escala, y mover las de la melodía cuando cambie</translation>
    </message>
    <message>
        <source>Set the tempo</source>
        <translation>Cambiar el tempo</translation>
    </message>
    <message>
        <source>Set the swing</source>
        <translation>Cambiar el swing</translation>
    </message>
    <message>
        <source>Beats</source>
        <translation>Pulsos</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Set the metre</source>
        <translation>Cambiar el compás</translation>
    </message>
    <message>
        <source>Set the scale</source>
        <translation>Cambiar la escala</translation>
    </message>
</context>
<context>
    <name>footlight::sound::VoicePanel</name>
    <message>
        <source>Add a voice</source>
        <translation>Añadir una voz</translation>
    </message>
    <message>
        <source>Remove this voice and its notes</source>
        <translation>Quitar esta voz y sus notas</translation>
    </message>
    <message>
        <source>Instrument</source>
        <translation>Instrumento</translation>
    </message>
    <message>
        <source>Voice&apos;s volume</source>
        <translation>Volumen de la voz</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Paneo</translation>
    </message>
    <message>
        <source>Voices</source>
        <translation>Voces</translation>
    </message>
    <message>
        <source>Untick a voice to listen without it. Double-click to rename.</source>
        <translation>Desmarca una voz para escuchar sin ella. Doble clic para renombrar.</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Cambiar %1</translation>
    </message>
    <message>
        <source>Choose an instrument</source>
        <translation>Elegir un instrumento</translation>
    </message>
    <message>
        <source>Drums</source>
        <translation>Batería</translation>
    </message>
    <message>
        <source>Remove a voice</source>
        <translation>Quitar una voz</translation>
    </message>
    <message>
        <source>Rename a voice</source>
        <translation>Renombrar una voz</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Propio</translation>
    </message>
</context>
<context>
    <name>footlight::sound::WaveformView</name>
    <message>
        <source>Waveform</source>
        <translation>Forma de onda</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Bucle</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>Recortar</translation>
    </message>
</context>
<context>
    <name>footlight::tutorial::TutorialCard</name>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>Tutorial</translation>
    </message>
    <message>
        <source>Go on without doing this step</source>
        <translation>Seguir sin hacer este paso</translation>
    </message>
    <message>
        <source>Close the tutorial, and keep the game</source>
        <translation>Cerrar el tutorial y conservar el juego</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hecho</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Paso %1 de %2</translation>
    </message>
</context>
<context>
    <name>std::filesystem</name>
    <message>
        <source>Where Is %1?</source>
        <translation>¿Dónde está %1?</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
</context>
</TS>
