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
        <source>Plays the sprite&apos;s animation walk while it moves, talk while it has a speech bubble, and idle otherwise, whatever moves it. Any of them may be missing. The picture should face right.
act_turns: mirror the picture when going left.
act_pose, act_x, act_y: what it remembers from the last tick.</source>
        <translation>Reproduce la animación walk del sprite mientras se mueve, talk mientras tiene un bocadillo, e idle el resto del tiempo, lo mueva lo que lo mueva. Puede faltar cualquiera. La imagen debe mirar a la derecha.
act_turns: reflejar la imagen al ir a la izquierda.
act_pose, act_x, act_y: lo que recuerda del último tic.</translation>
    </message>
    <message>
        <source>Walks to wherever the scene is clicked. A blocked player finds its way round walls, so give its sprite a small box at the feet. The picture should face right.
walk_speed: pixels a tick.
obeys_clicks: make it false while the story takes over.
goal_x, goal_y, set_off: to send it somewhere from a cue, set the goal and make set_off true.
in(&apos;on the way&apos;) is true until it arrives.</source>
        <translation>Camina adonde se haga clic en la escena. Un actor bloqueable rodea los muros, así que dale a su sprite una caja pequeña en los pies. La imagen debe mirar a la derecha.
walk_speed: píxeles por tic.
obeys_clicks: ponlo a false mientras manda la historia.
goal_x, goal_y, set_off: para enviarlo a un sitio desde una señal, fija la meta y pon set_off a true.
in(&apos;on the way&apos;) se cumple hasta que llega.</translation>
    </message>
    <message>
        <source>Shrinks as it goes up the screen, as if into the distance. Put the sprite&apos;s origin at its feet.
far_y, far_scale: at this y and above, it has this scale.
near_y, near_scale: at this y and below, it has this scale. In between, the scale changes evenly.</source>
        <translation>Encoge al subir por la pantalla, como si se alejara. Pon el origen del sprite en los pies.
far_y, far_scale: en esta y y más arriba, tiene esta escala.
near_y, near_scale: en esta y y más abajo, tiene esta escala. Entre ambas, la escala cambia de forma uniforme.</translation>
    </message>
    <message>
        <source>Travels from point to point. A solid player carries whoever stands on it.
path: the [x, y] points in the scene, which the stage&apos;s path tool draws.
path_speed: pixels a tick.
path_pause: ticks of rest at each point.
path_repeats: false stops at the last point.
path_reverses: true comes back along the path; false goes straight to the first point.
path_step counts the points that it has reached, and is set for you.</source>
        <translation>Viaja de punto en punto. Un actor sólido lleva a quien esté encima.
path: los puntos [x, y] de la escena, que dibuja la herramienta de ruta del escenario.
path_speed: píxeles por tic.
path_pause: tics de descanso en cada punto.
path_repeats: con false se detiene en el último punto.
path_reverses: con true vuelve por la ruta; con false va directo al primer punto.
path_step cuenta los puntos alcanzados y se fija solo.</translation>
    </message>
    <message>
        <source>Walks to the right and back again, for ever. A blocked player also turns when something stops it. The picture should face right.
patrol_speed: pixels a tick.
patrol_distance: how far from its starting place it goes; with 0 it turns only when it is stopped.
patrol_start is where it began, and is set for you.</source>
        <translation>Camina a la derecha y vuelve, sin fin. Un actor bloqueable también gira cuando algo lo detiene. La imagen debe mirar a la derecha.
patrol_speed: píxeles por tic.
patrol_distance: cuánto se aleja de su punto de partida; con 0 solo gira cuando lo detienen.
patrol_start es donde empezó, y se fija solo.</translation>
    </message>
    <message>
        <source>Runs and jumps with the inputs left, right and jump. Makes the player blocked, and gives it gravity if it has none. The picture should face right.
run_speed: pixels a tick.
run_grip: speed gained or lost in a tick.
jump_height: pixels, with jump held.
jump_cut: share of the upward speed that is kept when jump is let go.
fall_speed: the fastest fall.
coyote_ticks: how long after running off an edge a jump still works.
buffer_ticks: how long before landing a press still counts.
in_control: false ignores the inputs.</source>
        <translation>Corre y salta con las entradas left, right y jump. Hace al actor bloqueable y le da gravedad si no tiene. La imagen debe mirar a la derecha.
run_speed: píxeles por tic.
run_grip: velocidad que gana o pierde en un tic.
jump_height: píxeles, manteniendo jump.
jump_cut: parte de la velocidad de subida que conserva al soltar jump.
fall_speed: la caída más rápida.
coyote_ticks: cuánto tiempo tras salir de un borde aún puede saltar.
buffer_ticks: cuánto tiempo antes de aterrizar cuenta una pulsación.
in_control: con false ignora las entradas.</translation>
    </message>
    <message>
        <source>Removes the player once it has left the camera&apos;s view: for shots, sparks and whatever scrolls past.
screen_margin: how many pixels beyond the view it may go.
wait_until_seen: true spares a player that starts outside the view until it has come in.</source>
        <translation>Quita al actor cuando sale de la vista de la cámara: para disparos, chispas y todo lo que pasa de largo.
screen_margin: cuántos píxeles puede salirse de la vista.
wait_until_seen: con true respeta a un actor que empieza fuera hasta que haya entrado.</translation>
    </message>
    <message>
        <source>Moves in eight directions with the inputs left, right, up and down, no faster on a diagonal. Makes the player blocked, so it slides along walls.
move_speed: pixels a tick.
move_grip: speed gained or lost in a tick; a small one feels like ice.
move_slip: pixels by which it may miss a gap and still slip in.
move_flips: mirror the picture, which should face right, when going left.</source>
        <translation>Se mueve en ocho direcciones con las entradas left, right, up y down, sin ir más rápido en diagonal. Hace al actor bloqueable, así que se desliza por los muros.
move_speed: píxeles por tic.
move_grip: velocidad que gana o pierde en un tic; un valor pequeño parece hielo.
move_slip: píxeles por los que puede fallar un hueco y aun así colarse.
move_flips: reflejar la imagen, que debe mirar a la derecha, al ir a la izquierda.</translation>
    </message>
    <message>
        <source>A player that has wholly left the scene on one side comes back in on the other.
wrap_x: wrap between left and right.
wrap_y: wrap between top and bottom.</source>
        <translation>Un actor que ha salido del todo por un lado de la escena vuelve a entrar por el otro.
wrap_x: entre izquierda y derecha.
wrap_y: entre arriba y abajo.</translation>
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
    <message>
        <source>at once</source>
        <translation>al instante</translation>
    </message>
    <message>
        <source>when</source>
        <translation>cuando</translation>
    </message>
    <message>
        <source>if</source>
        <translation>si</translation>
    </message>
    <message>
        <source>do</source>
        <translation>hacer</translation>
    </message>
    <message>
        <source>go to</source>
        <translation>ir a</translation>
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
        <source>A new variable, which lasts for the whole game.</source>
        <translation>Una variable nueva, que dura todo el juego.</translation>
    </message>
    <message>
        <source>A new variable, which starts afresh with the scene.</source>
        <translation>Una variable nueva, que se reinicia con la escena.</translation>
    </message>
    <message>
        <source>A new variable of this player&apos;s own.</source>
        <translation>Una variable nueva, propia de este actor.</translation>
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
</context>
<context>
    <name>LayerGrowth</name>
    <message>
        <source>“%1” grows to the left or upward, so its corner moves and its cells get new columns and rows. This code cannot follow by itself:</source>
        <translation>«%1» crece hacia la izquierda o hacia arriba, así que su esquina se mueve y sus celdas cambian de columna y de fila. Este código no puede adaptarse solo:</translation>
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
        <source>Paint a sprite with the + beside Sprites in the browser, then drag it here.</source>
        <translation>Pinta un sprite con el + junto a Sprites en el explorador y arrástralo aquí.</translation>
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
        <source>A point-and-click adventure</source>
        <translation>Una aventura gráfica</translation>
    </message>
    <message>
        <source>A scrolling level</source>
        <translation>Un nivel con scroll</translation>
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
        <source>The right button picks up tiles</source>
        <translation>El botón derecho recoge baldosas</translation>
    </message>
    <message>
        <source>Add a tile layer, or select one in the cast</source>
        <translation>Añade una capa de baldosas o elige una en el reparto</translation>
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
    <name>Vocabulary</name>
    <message>
        <source>By default: %1</source>
        <translation>Por defecto: %1</translation>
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
        <source>it is clicked</source>
        <translation>recibe un clic</translation>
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
        <source>it hits something</source>
        <translation>choca con algo</translation>
    </message>
    <message>
        <source>it parts from something</source>
        <translation>se separa de algo</translation>
    </message>
    <message>
        <source>it has passed a portal</source>
        <translation>ha cruzado un portal</translation>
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
        <source>it is squeezed</source>
        <translation>queda aplastado</translation>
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
        <source>the program will only run where Footlight&apos;s own libraries are installed; for one that runs on any Linux, run &apos;./dev runtimes&apos; in Footlight&apos;s source folder and export again</source>
        <translation>el programa solo funcionará donde estén instaladas las bibliotecas de Footlight; para que funcione en cualquier Linux, ejecuta &apos;./dev runtimes&apos; en la carpeta del código de Footlight y exporta de nuevo</translation>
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
        <source>A folder with a program for Linux. There is nothing to install.</source>
        <translation>Una carpeta con un programa para Linux. No hay que instalar nada.</translation>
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
        <source>this is not a PCX, DCX, PNG, GIF, BMP, JPEG or Aseprite picture</source>
        <translation>esto no es una imagen PCX, DCX, PNG, GIF, BMP, JPEG ni de Aseprite</translation>
    </message>
    <message>
        <source>a picture can be written without loss only as .png, .pcx, .gif or .bmp</source>
        <translation>una imagen solo se puede escribir sin pérdida como .png, .pcx, .gif o .bmp</translation>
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
        <source>pixels in frame %1 cannot be unpacked</source>
        <translation>no se pueden descomprimir los píxeles del fotograma %1</translation>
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
        <source>a palette can be written as .gpl, .pal, .act or .hex</source>
        <translation>una paleta se puede escribir como .gpl, .pal, .act o .hex</translation>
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
        <source>this is not a picture, palette, sound or font of a kind that Footlight reads</source>
        <translation>esto no es una imagen, paleta, sonido ni fuente de un tipo que Footlight lea</translation>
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
        <source>the folder holds no picture, palette, sound or font</source>
        <translation>la carpeta no contiene imágenes, paletas, sonidos ni fuentes</translation>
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
        <source>The scene&apos;s players with this name, role or tag, in turn order.</source>
        <translation>Los actores de la escena con este nombre, rol o etiqueta, por orden de turno.</translation>
    </message>
    <message>
        <source>How many of the scene&apos;s players have this name, role or tag.</source>
        <translation>Cuántos actores de la escena tienen este nombre, rol o etiqueta.</translation>
    </message>
    <message>
        <source>The nearest other player with this name, role or tag, or null.</source>
        <translation>El otro actor más cercano con este nombre, rol o etiqueta, o null.</translation>
    </message>
    <message>
        <source>Whether its box overlaps, or is stopped by, such a player, a zone or &apos;wall&apos;.</source>
        <translation>Si su caja se solapa o topa con un actor así, una zona o &apos;wall&apos;.</translation>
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
        <source>Whether a list holds this item.</source>
        <translation>Si una lista contiene este elemento.</translation>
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
        <source>Changes one of its tiles. -1 empties it.</source>
        <translation>Cambia una de sus baldosas. -1 la vacía.</translation>
    </message>
    <message>
        <source>Plays a sound once.</source>
        <translation>Reproduce un sonido una vez.</translation>
    </message>
    <message>
        <source>Loops a sound in place of the current music. null stops it.</source>
        <translation>Repite un sonido en lugar de la música actual. null la detiene.</translation>
    </message>
    <message>
        <source>Builds a scene anew at the end of this tick, in place of the current one.</source>
        <translation>Monta una escena desde cero al final de este tic, en lugar de la actual.</translation>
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
        <source>Asks for one of the options, and gives its index from 0. An empty option is hidden.</source>
        <translation>Pide una de las opciones y devuelve su índice desde 0. Una opción vacía se oculta.</translation>
    </message>
    <message>
        <source>The ticks since the game began.</source>
        <translation>Los tics desde que empezó el juego.</translation>
    </message>
    <message>
        <source>The value of the message that is being heard.</source>
        <translation>El valor del mensaje que se está recibiendo.</translation>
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
        <source>An input, a key or &apos;any&apos; goes down.</source>
        <translation>Se pulsa una entrada, una tecla o &apos;any&apos;.</translation>
    </message>
    <message>
        <source>An input, a key or &apos;any&apos; goes up.</source>
        <translation>Se suelta una entrada, una tecla o &apos;any&apos;.</translation>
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
        <source>this input does nothing; add &apos;press&apos;, &apos;release&apos;, &apos;pointer&apos;, &apos;click&apos;, &apos;lift&apos; or &apos;send&apos;</source>
        <translation>esta entrada no hace nada; añade &apos;press&apos;, &apos;release&apos;, &apos;pointer&apos;, &apos;click&apos;, &apos;lift&apos; o &apos;send&apos;</translation>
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
        <source>write &apos;and&apos;, &apos;or&apos; and &apos;not&apos; as words</source>
        <translation>escribe &apos;and&apos;, &apos;or&apos; y &apos;not&apos; como palabras</translation>
    </message>
    <message>
        <source>text in cues goes in straight single quotes</source>
        <translation>en las señales, el texto va entre comillas simples rectas</translation>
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
        <source>The colour of its text.</source>
        <translation>El color de su texto.</translation>
    </message>
    <message>
        <source>How its lines are aligned: within its width, or else about x.</source>
        <translation>Cómo se alinean sus líneas: dentro de su ancho o, si no, respecto a x.</translation>
    </message>
    <message>
        <source>Its text wraps at this many pixels. 0 never wraps.</source>
        <translation>Su texto salta de línea a estos píxeles. Con 0, nunca.</translation>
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
        <source>Rows of the sprite&apos;s frame numbers, drawn and collided cell by cell. -1 is empty.</source>
        <translation>Filas de números de fotograma del sprite, que se dibujan y chocan celda a celda. -1 es vacío.</translation>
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
        <source>The collider while it plays, in place of the sprite&apos;s.</source>
        <translation>La caja de colisión mientras se reproduce, en lugar de la del sprite.</translation>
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
        <source>The pointer&apos;s button goes down at this pixel.</source>
        <translation>El botón del puntero se pulsa en este píxel.</translation>
    </message>
    <message>
        <source>The pointer&apos;s button goes up at this pixel.</source>
        <translation>El botón del puntero se suelta en este píxel.</translation>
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
        <source>--target gif needs either --take or --seconds, and no other target has them</source>
        <translation>--target gif necesita --take o --seconds, y ningún otro destino los admite</translation>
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
        <source>Drag across an area to shade it from the first colour to the second.</source>
        <translation>Arrastra sobre un área para sombrearla del primer color al segundo.</translation>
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
        <source>What was renamed: a saved variable, or an asset that one may name.</source>
        <translation>Lo que cambió de nombre: una variable guardada o un recurso que una de ellas puede nombrar.</translation>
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
        <source>Double-click to add a state.
Then drag from its edge to add a cue.</source>
        <translation>Haz doble clic para añadir un estado.
Luego arrastra desde su borde para añadir una señal.</translation>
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
        <source>How many pixels of the GIF stand for one of the game, each way</source>
        <translation>Cuántos píxeles del GIF equivalen a uno del juego, en cada sentido</translation>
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
        <source>Cue</source>
        <translation>Señal</translation>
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
        <source>Paused: click a player to watch it</source>
        <translation>En pausa: clic en un actor para observarlo</translation>
    </message>
    <message>
        <source>Replay: press a key to take over</source>
        <translation>Repetición: pulsa una tecla para jugar</translation>
    </message>
    <message>
        <source>Click here to use the keys</source>
        <translation>Haz clic aquí para usar las teclas</translation>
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
        <source>An input is a name for something to press, such as “jump”. Cues use the name, and any of its keys or gamepad buttons will do. On the web, each input also gets a touch button.</source>
        <translation>Una entrada es un nombre para algo que se pulsa, como «jump». Las señales usan el nombre, y sirve cualquiera de sus teclas o botones de mando. En la web, cada entrada tiene además un botón táctil.</translation>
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
        <source>Edit Its Role</source>
        <translation>Editar su rol</translation>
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
</context>
<context>
    <name>footlight::KeyEditor</name>
    <message>
        <source>Choose a key</source>
        <translation>Elegir tecla</translation>
    </message>
    <message>
        <source>Click, then press the key</source>
        <translation>Haz clic y pulsa la tecla</translation>
    </message>
    <message>
        <source>Choose a gamepad button or a key from a list</source>
        <translation>Elegir un botón de mando o una tecla de una lista</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>Pulsa una tecla…</translation>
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
        <source>always, or such as: x &gt; 100</source>
        <translation>siempre, o p. ej.: x &gt; 100</translation>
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
        <source>Cues</source>
        <translation>Señales</translation>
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
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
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
    <message>
        <source>Saved.</source>
        <translation>Guardado.</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>Tutorial</translation>
    </message>
    <message>
        <source>About Footlight…</source>
        <translation>Acerca de Footlight…</translation>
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
</context>
<context>
    <name>footlight::SceneForm</name>
    <message>
        <source>Stop the music that is playing</source>
        <translation>Detener la música que suena</translation>
    </message>
    <message>
        <source>Set music</source>
        <translation>Cambiar la música</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variables</translation>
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
        <source>Tiles are a sprite&apos;s frames, painted in a grid. Use one layer for the floor, and a solid one for walls.</source>
        <translation>Las baldosas son los fotogramas de un sprite, pintados en una cuadrícula. Usa una capa para el suelo y otra sólida para los muros.</translation>
    </message>
    <message>
        <source>Solid Layer</source>
        <translation>Capa sólida</translation>
    </message>
    <message>
        <source>Paint the Tiles</source>
        <translation>Pintar las baldosas</translation>
    </message>
    <message>
        <source>Every tile of this layer stops players as a wall does</source>
        <translation>Cada baldosa de esta capa detiene a los actores como un muro</translation>
    </message>
    <message>
        <source>Add Tile Layer…</source>
        <translation>Añadir capa de baldosas…</translation>
    </message>
    <message>
        <source>Set solid</source>
        <translation>Fijar sólido</translation>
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
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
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
        <source>List of Numbers</source>
        <translation>Lista de números</translation>
    </message>
    <message>
        <source>List of Texts</source>
        <translation>Lista de textos</translation>
    </message>
    <message>
        <source>Add variable</source>
        <translation>Añadir variable</translation>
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
        <source>New here? Make a game in ten minutes</source>
        <translation>¿Primera vez? Haz un juego en diez minutos</translation>
    </message>
    <message>
        <source>The tutorial goes from an empty stage to a web page that your friends can play.</source>
        <translation>El tutorial (en inglés) va de un escenario vacío a una página web en la que pueden jugar tus amigos.</translation>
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
</context>
<context>
    <name>footlight::importing::OutlookView</name>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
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
        <source>Add Empty Frame</source>
        <translation>Añadir fotograma vacío</translation>
    </message>
    <message>
        <source>Duplicate Frame</source>
        <translation>Duplicar fotograma</translation>
    </message>
    <message>
        <source>Delete Frame</source>
        <translation>Eliminar fotograma</translation>
    </message>
    <message>
        <source>Onion Skin</source>
        <translation>Papel cebolla</translation>
    </message>
    <message>
        <source>Whole Sheet</source>
        <translation>Hoja entera</translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation>Fotograma anterior</translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation>Fotograma siguiente</translation>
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
</context>
</TS>
