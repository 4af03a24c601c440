### Spanish. This file is model-translated, and no native speaker has checked it.
### docs/languages.md says how to correct it.
###
### pile: pila · row: fila · stock: mazo · deck: baraja · deal: reparto, repartir · move: jugada
### rank: valor · match: pareja, combinar · cover: tapar · fold: plegar · slide: deslizar
### leap: salto, saltar · chain: cadena · sweeper: escoba · behind: detrás · ready: lista
### stranded: aislada · level: nivel · puzzle: puzle · review: repaso · coach: tutor
### assisted: con ayuda · par: par · streak: racha
###
### A card takes no article or adjective, since its gender is not known.

## The language. docs/languages.md says how to translate this file.

language-code = es
language-name = Español

## Pieces

list-comma = { $head }, { $tail }
list-or = { $head } o { $tail }
list-and = { $head } y { $tail }
thousands = { $high } { $low }
decimal = { $whole },{ $fraction }
piles = { $piles ->
    [one] 1 pila
   *[other] { $piles } pilas
}
cards = { $cards ->
    [one] 1 carta
   *[other] { $cards } cartas
}
games = { $games ->
    [one] 1 partida
   *[other] { $games } partidas
}
wins = { $wins ->
    [one] 1 victoria
   *[other] { $wins } victorias
}
card-name = { $rank } de { $suit }
rank-name = { $rank ->
   *[1] as
    [2] dos
    [3] tres
    [4] cuatro
    [5] cinco
    [6] seis
    [7] siete
    [8] ocho
    [9] nueve
    [10] diez
    [11] jota
    [12] reina
    [13] rey
}
suit-name = { $suit ->
   *[clubs] tréboles
    [diamonds] diamantes
    [hearts] corazones
    [spades] picas
}
ranks = { $rank ->
    [1] ases
    [2] doses
    [3] treses
    [4] cuatros
    [5] cincos
    [6] seises
    [7] sietes
    [8] ochos
    [9] nueves
    [10] dieces
    [11] jotas
    [12] reinas
    [13] reyes
   *[other] { $rank }
}
# Jotas and reinas are feminine, and the other ranks masculine.
the-ranks = { $rank ->
    [11] las
    [12] las
   *[other] los
} { ranks }
one-of-the-ranks = { $rank ->
    [11] una
    [12] una
   *[other] uno
} de { the-ranks }
move = { $mover } sobre { $covered }
deal = repartir
dealing = Repartir
dealt = Sale { $card }.

number = { $number ->
    [0] cero
    [1] uno
    [2] dos
    [3] tres
    [4] cuatro
    [5] cinco
    [6] seis
    [7] siete
    [8] ocho
    [9] nueve
   *[other] { $number }
}
number-of-places = { $number ->
    [one] un lugar
   *[other] { number } lugares
}

## Games. A variant or a preset has a name and a sentence, under the name that --rules takes.

game-classic-name = Clásico
game-classic-about = Carta a carta; haz toda jugada antes de repartir. También llamado Idle Year.
game-lenient-name = Flexible
game-lenient-about = Carta a carta, y puedes repartir cuando quieras.
game-open-name = Abierto
game-open-about = Todas las cartas a la vista: un puzle que casi siempre se puede ganar.
game-revenge-name = Revancha
game-revenge-about = Todo a la vista, y una carta sorteada al repartir debe acabar encima.
game-relaxed-name = Relajado
game-relaxed-about = Todo a la vista, y las pilas van también a la derecha.
game-23-skidoo-name = 23 Skidoo
game-23-skidoo-about = Todo a la vista; se mueve dos o tres lugares y se gana con dos pilas.
game-idle-year-1883-name = Idle Year 1883
game-idle-year-1883-about = El Clásico con la regla de 1883: cada pila va a su pareja más cercana.

## Rules

rules-free-move = movimiento libre
rules-reach = alcance { $distances }
rules-two-way = doble sentido
rules-nearest = la más cercana
rules-drawn-last-card = carta final sorteada
rules-last-card = carta final { $card }
title-daily = { $rules } · Diario { $date }
title-numbered = { $rules } · Reparto { $number }
title-short = { $rules } · Reparto { $number } · { cards }
title-own-deck = { $rules } · Tu baraja
how-piles-move = Mueve una pila sobre otra del mismo palo o valor, { $longest ->
    [one] un lugar
   *[other] { $reach } lugares
} a su { $both ->
    [yes] izquierda o derecha
   *[no] izquierda
}.
how-nearest = Una pila con varias parejas debe ir a la más cercana.
how-to-win = { $piles ->
    [one] Ganas con una sola pila.
   *[other] Ganas con { $piles } pilas.
}
how-to-win-under = Para ganar, acaba con { piles } y { $card } encima.
how-to-win-under-drawn = Para ganar, acaba con { piles } y la carta sorteada encima.
last-card-on-top = Carta final { $card }
last-card-in-stock = Carta final { $card }, aún por salir
last-card-buried = La carta final, { $card }, está tapada

## The New game form

field-dealing = Al repartir
field-reach-name = Alcance
field-reach-about = Cuántos lugares se mueve una pila. Para movimiento libre, elige 1, 2 y 3.
field-moves = Jugadas
moves-left-name = Izquierda
moves-left-about = Una pila va a la izquierda, sobre cualquier pareja a su alcance.
moves-nearest-name = Cercana
moves-nearest-about = Una pila va a la izquierda, siempre a su pareja más cercana.
moves-two-way-name = Doble sentido
moves-two-way-about = Una pila puede ir a la izquierda o a la derecha.
field-last-card = Carta final
last-any-name = Cualquiera
last-any-about = Cualquier carta puede acabar encima.
last-drawn-name = Sorteada
last-drawn-about = Para ganar, una carta sorteada al repartir debe acabar encima.
last-named-name = Elegida
last-named-about = Para ganar, la carta que elijas debe acabar encima.
last-card-chosen = Para ganar, { $card } debe acabar encima.
field-rank = Su valor
field-suit = Su palo
size-name = { $cards ->
    [52] Completa
   *[other] { cards }
}
deals-any-name = Cualquiera
deals-any-about = Cualquier reparto.
deals-winnable-name = Ganable
deals-winnable-about = Un reparto que se puede ganar.
deals-easy-name = Fácil
deals-easy-about = Ganable, y fácil según un jugador simulado.
deals-medium-name = Medio
deals-medium-about = Ganable, y de dificultad media según un jugador simulado.
deals-hard-name = Difícil
deals-hard-about = Ganable, y difícil según un jugador simulado.
deals-unavailable = { $graded ->
    [yes] Con estas reglas no se mide la dificultad.
   *[no] Con estas reglas no se pueden elegir repartos ganables.
}
daily-deal-about = { $winnable ->
    [yes] Hoy, el mismo reparto para todos, y se puede ganar.
   *[no] Hoy, el mismo reparto para todos. Con estas reglas quizá no sea ganable.
}

## Settings

switch-auto_deal-name = Autorrepartir
switch-auto_deal-about = Reparte hasta que haya una jugada.
switch-auto_move-name = Automover
switch-auto_move-about = Hace la jugada cuando no hay otra opción.
switch-show_verdict-name = Veredicto en vivo
switch-show_verdict-about = Indica si aún se puede ganar. Mira el mazo, y la partida cuenta como con ayuda.
switch-show_plan-name = Mostrar el plan
switch-show_plan-about = En Abierto, marca las escobas y las cartas de detrás. Solo usa lo visible: no es ayuda.
switch-show_tally-name = Cartas por salir
switch-show_tally-about = Cuenta el mazo por palo y valor, salvo en modo honesto.
switch-hide_arrows-name = Ocultar flechas
switch-hide_arrows-about = Busca tú las parejas.

## How to play

guide-top-cards = Solo cuentan las cartas de encima, y la fila se cierra tras cada jugada.
guide-game-over = La partida acaba cuando no quedan cartas por repartir ni jugadas.
guide-ratings = Cuantas menos pilas, mejor: { $two } o { $three } es excelente; { $four }, muy bien, y { $five }, bien.

## Playing

new-game = Nueva partida: { $title }.
short-deck = Solo tiene { cards }.
notice-pysol = PySolFC reparte todo a la vista. Para jugar igual, elige Abierto (--rules open).
notice-friendly = Un reparto amable, elegido para que salga bien. { $left ->
    [0] Los siguientes serán al azar.
    [one] Queda uno más.
   *[other] Quedan { $left } más.
}
kind-friendly-name = reparto amable
kind-winnable-name = reparto ganable
kind-easy-name = reparto fácil
kind-medium-name = reparto medio
kind-hard-name = reparto difícil
kind-caught-up-name = recuperado
kind-early-name = jugado antes
challenge = { $piles ->
    [one] Un amigo ganó este reparto. ¿Y tú?
   *[other] Un amigo dejó { piles }. ¿Lo superas?
}
challenge-won = Un amigo ganó este reparto. ¿Y tú?
challenge-lost = Un amigo dejó { $result }. ¿Lo superas?
preview-opens = Abre { $moves }.
preview-opens-none = { $left ->
    [0] No deja jugadas.
    [one] No abre nada; queda una jugada.
   *[other] No abre nada; quedan { $left } jugadas.
}
preview-wins = Gana la partida.
unseen = Por salir: { $suits }. Por valor: { $ranks }.
unseen-item = { $name } { $count }
deal-unfiltered = { $why } Este reparto es al azar.
resumed = Sigues con: { $title }.
returned = Vuelves a tu última partida.
moved = Jugada: { $action }.
undone = Deshecho.
your-move = Te toca.
mark-honest = modo honesto
mark-help = { $help ->
    [undo] con deshacer
    [guided] guiada
   *[coach] con el entrenador
}
mark-replayed = repetida
waiting-for-coach = Pensando…
waiting-for-rewind = Mirando atrás…
waiting-for-score = Puntuando tu partida…
waiting-for-deal = Buscando reparto…
waiting-for-puzzle = Creando un puzle…

## Refusals. A clause that starts with a card is also a sentence, with clause-as-sentence round it.

clause-as-sentence = { $clause }.
illegal-stock-empty = { $alone ->
    [yes] No quedan cartas por repartir.
   *[no] no quedan cartas por repartir
}
illegal-move-left = { $alone ->
    [yes] Aún queda una jugada por hacer.
   *[no] aún queda una jugada por hacer
}
illegal-not-on-top = { $card } no está encima de una pila
illegal-onto-itself = { $card } no puede ir sobre su propia pila
illegal-rightward = { $covered } está a la derecha de { $mover }, y las pilas van a la izquierda
illegal-out-of-reach = { $covered } está a { number-of-places }; una pila se mueve { $reach }
illegal-no-match = { $mover } y { $covered } no comparten palo ni valor
illegal-not-nearest = { $mover } debe ir a su pareja más cercana, { $card }
refused-which-target = { $card } puede ir sobre { $targets }. ¿Cuál eliges?
refused-no-such-reach = Lugares que puede moverse una pila: { $reach }.
refused-no-pile-there = No hay ninguna pila { $both ->
    [yes] a { number-of-places } de
   *[no] { number-of-places } a la izquierda de
} { $card }.
refused-no-match = { $card } no comparte palo ni valor con { $others }.
refused-game-over = La partida ha terminado.
refused-nothing-to-undo = No hay nada que deshacer.
refused-no-last-game = No hay una partida anterior a la que volver.
refused-nothing-to-redo = No hay nada que rehacer.
refused-honest-undo = En modo honesto no se puede deshacer hasta el final.
refused-honest-line = En modo honesto, mira cada carta antes de escribir lo que sigue.
refused-honest-hint = En modo honesto no hay pistas hasta el final.
refused-honest-verdict = En modo honesto no hay veredicto hasta el final.
refused-still-winnable = { $won ->
    [yes] Has ganado.
   *[no] Esta posición aún se puede ganar.
}
refused-never-winnable = No se encontró ninguna posición ganable en esta partida.
refused-winnable-unknown = El solucionador no pudo decidir si esta partida llegó a ser ganable.
refused-no-deal = No se encontró un reparto así. Reintenta o elige Cualquiera.
refused-no-answer = La búsqueda no dio respuesta.
refused-review-too-soon = El repaso llega al acabar la partida.
refused-no-review = No hay ningún repaso abierto.
refused-no-best-line = La mejor línea viene con el repaso.
refused-no-mistake = No hay ningún error en este paso.
refused-no-mistakes = El repaso no tiene errores que corregir.
refused-size = Una partida tiene de 1 a 52 cartas.
refused-future-day = El { $date } aún no ha llegado.
refused-no-lesson = Esa lección no existe. Van de la 1 a la { $lessons }.
refused-no-puzzle = Ese puzle no existe. Los niveles van del 1 al { $levels }, y los números, desde el 1.
refused-no-endgame = No tienes finales que repetir. Sale uno de cada partida completa de Abierto que se te escapa al final.
refused-no-practice = No hay lección ni puzle en curso.
refused-practice-review = Las lecciones y los puzles no tienen repaso: se comenta cada jugada.
refused-practice-guard = Las lecciones y los puzles no necesitan guardián: se comenta cada jugada.
refused-take-back-first = Así la fila ya no sale. Deshaz la jugada para seguir.
refused-task-done = Esto ya está. Pasa a lo siguiente.

## The coach

hint-pile = Fíjate en { $card }. Pide otra pista para ver la jugada.
hint-blind = La pista no ve el mazo, así que puede perder lo que ve el veredicto.
hint-meanwhile = Para jugar según salgan las cartas: { $reason }
hint-choice = { $action }: { $mean }
verdict-warning = Veredicto activo: partida con ayuda
verdict-off-later = El veredicto se desactiva también para otras partidas.
verdict-checking = Comprobando…
verdict-peeks = { $peeks ->
    [yes] {" "}(ve el mazo)
   *[no] {""}
}
verdict-winnable = Ganable{ verdict-peeks }
verdict-unwinnable = No ganable; { $proven ->
    [yes] lo mejor
   *[no] lo mejor hallado
}: { $best }{ verdict-peeks }
verdict-unknown = No se sabe; lo mejor hallado: { $best }{ verdict-peeks }
rewound = Vuelves { $steps ->
    [one] 1 paso
   *[other] { $steps } pasos
}, a la última posición ganable.
rewound-unsure = Es la última conocida: el solucionador no pudo decidir la siguiente.
guard-on = El guardián está activo: deshace toda jugada que haga perder la partida.
guard-off = El guardián está desactivado.
guard-name = Guardián
guard-about = Deshace toda jugada que haga perder esta partida, y dice por qué.
guard-stopped = { $action }, no. { $cause }
guard-offers-hint = ¿Atascado? Pide una pista.
guard-unsure = El guardián no sabe si eso aún gana, así que vale.
guard-was-lost = Antes de esa jugada tampoco se podía ganar, así que vale.
stops = { $stops ->
    [one] 1 parada
   *[other] { $stops } paradas
}
refused-guard-rules = El guardián necesita todas las cartas a la vista, como en Abierto.
refused-honest-guard = En modo honesto no hay guardián.
refused-nothing-to-confirm = Ninguna jugada espera confirmación.
refused-no-slip = No consta ninguna jugada que costara la victoria.
cover-question = Eso taparía { $card }, { $sweeper ->
    [yes] una de tus escobas.
   *[no] una carta marcada.
}
cover-anyway = Taparla igualmente
needs-matches = { $card } aún no puede moverse: { $matches }.
needs-far = a { $card } le { $piles ->
    [one] sobra
   *[other] sobran
} { piles } de distancia
needs-none = { $card } no tiene pareja a la que ir.
needs-cover = { $card } { $piles ->
    [0] ya puede taparla.
   *[other] podría taparla con { piles } menos en medio.
}

## The end of a game

game-over = Fin de la partida.
result = { piles }{ $wrong ->
    [yes] {" "}con otra carta encima
   *[no] {""}
}
result-unfinished = { $current ->
    [yes] en curso
   *[no] sin terminar
}
result-then = { $first }, luego { $result }
result-and-par = { $result }, { $proven ->
    [yes] par
   *[no] par de como mucho
} { $par }
outcome-win = { $piles ->
    [one] Una pila: ¡ganaste!
   *[other] { $piles } pilas: ¡ganaste!
}
outcome-coach-won = { piles }: ganó el tutor.
outcome-wrong-card = { piles }, pero { $card } quedó debajo.
outcome-excellent = { piles }: ¡excelente!
outcome-very-good = { piles }: ¡muy bien!
outcome-good = { piles }: ¡bien!
outcome-fair = { piles }: aceptable.
outcome-long = { piles }: una fila larga.
outcome-left = Acabas con { piles }.
outcome-against-coach = { $order ->
    [ahead] ¡{ piles } menos que el entrenador!
    [level] Igual que el entrenador.
   *[behind] { piles } más que el entrenador.
}
outcome-won-with = { $help ->
    [none] Ganada sin ninguna ayuda.
    [undo] Ganada con tus propias jugadas, deshaciendo.
   *[coach] Ganada con ayuda del entrenador.
}
outcome-guided = Guiada, { stops }. { $clean ->
    [yes] Ya puedes jugar sin el guardián.
   *[no] Próxima meta: sin paradas ni pistas.
}
outcome-harder = En el Curso te espera un reparto más difícil.
outcome-slipped = Este reparto se podía ganar. La victoria se escapó en la jugada { $number }, { $action }.
outcome-go-back = Volver a la jugada { $number }
outcome-next = { $next ->
    [guided] Otro reparto guiado
    [alone] Probar a solas
   *[same] Otra partida
}
slip-again = Esta posición aún se puede ganar, pero no con { $action }.
outcome-later-try = { $result } en este intento.
outcome-stands = Tu resultado sigue siendo { $result }.
outcome-untouched = Sin jugadas que hacer, no cuenta.
outcome-replayed = Un reparto repetido no da récord sin ayuda.
outcome-best = { $assisted ->
    [yes] récord con ayuda
   *[no] récord
}
outcome-your-best = Tu { outcome-best } es { $best }.
outcome-equals-best = Igualas tu { outcome-best }.
outcome-first-best = Es tu { outcome-best } por ahora.
outcome-new-best = ¡Nuevo { outcome-best }!
par-reached = Es el par: este reparto no da para más.
par-is = El par, viendo todas las cartas, es { $par }.
par-is-a-win = Viendo todas las cartas, este reparto se puede ganar.
par-unproven = El par es como mucho { $par } (sin demostrar).
share-title = Acordeón · { $title }
share-result = { $result }; el tutor dejó { $coach }
share-choices = { $choices ->
    [0] Nada que decidir
   *[other] Buenas decisiones: { $good } de { $choices }
}
skill-coach = { $blind ->
    [yes] El tutor, sin ver el mazo, como tú, dejó { $left }.
   *[no] El tutor dejó { $left }.
}
skill-choices = { $choices ->
    [0] No tuviste nada que decidir.
    [one] Decidiste una vez, y { $good ->
        [0] había algo mejor.
       *[other] acertaste.
    }
   *[other] Decidiste bien { $good ->
        [one] una vez
       *[other] { $good } veces
    } de { $choices }.
}
skill-helped = Buenas decisiones, con ayuda: { $good } de { $choices }.
challenge-result = { $order ->
    [beaten] ¡Superas a tu amigo, que dejó { $piles }!
    [equalled] Empatas con tu amigo, que dejó { $piles }.
   *[missed] Sigue ganando tu amigo, que dejó { $piles }.
}
challenge-won-result = { $won ->
    [yes] Lo habéis ganado los dos.
   *[no] Tu amigo ganó este reparto.
}
share-later = Después: { $result }
daily-streak = Racha diaria: { $days ->
    [one] 1 día
   *[other] { $days } días
}.

## The review

study-next = Sigue: { $action }.{ $unlucky ->
    [yes] {" "}Buena decisión, pero las cartas ocultas no acompañaron.
   *[no] {""}
}
study-end = Final: { $result }.
study-left-here = La partida se dejó aquí.
study-turn = Saca una carta e indica cuál es.
study-play-on = Haz cualquier jugada. Cada línea que pruebes se guarda.
study-assumes = { $buried ->
    [0] { $cards ->
        [one] Sin cartas tapadas indicadas, se supone que falta por salir la otra.
       *[other] Sin cartas tapadas indicadas, se supone que faltan por salir las otras { $cards }.
    }
   *[other] Se supone que faltan { $cards } por salir.
}
board-real = { $rules } · Tus cartas
board-help-note = La partida sigue: otras jugadas cuentan como deshacer, y el consejo como ayuda.
board-play = { $resumes ->
    [yes] Seguir la partida
   *[no] Jugar este reparto
}
board-end = Fin
board-game-line = { $own ->
    [yes] Tu partida
   *[no] La partida
}: { $end }
board-side-line = Desde la jugada { $number }, { $action }: { $end }
worth-wins = gana
worth-expected = { $mean } pilas de media
worth-leaves = { $proven ->
    [yes] { $result }
   *[no] no gana; se llega a { $result }
}
worth-unknown = no se sabe
worth-thinking = comprobando…
worth-left = dejada en { piles }
tried = Ya probado aquí: { $moves }.
tried-move = { $action } ({ $end })
lines-full = La línea que dejaste no se guarda: una partida guarda { $most } como mucho.
refused-lines-full = No cabe otra línea además de estas { $most }. Olvida una primero.
refused-no-line = { $lines ->
    [0] Aún no se ha jugado ninguna línea.
   *[other] Esa línea no existe. La última es la { $lines }.
}
refused-not-a-side-line = Solo se puede olvidar una línea alternativa.
refused-no-cards = Hace falta un reparto entero, con todas sus cartas conocidas.
refused-card-unknown = Indica qué carta has sacado.
refused-no-card-wanted = Aquí no falta ninguna carta nueva.
refused-honest-board = En modo honesto no hay tablero de análisis hasta el final.
setup-refused-cards = No se pueden usar estas cartas: { $cause }.
setup-needs-last-card = con cartas por salir, hay que nombrar la última carta en las reglas caseras
setup-line-cut = Las jugadas desde la { $number } ya no encajan. Las cartas se conservan.
claim-doubted = El archivo dice que gana, pero { $lost ->
    [yes] { $moves ->
        [0] este reparto no se puede ganar.
       *[other] no es así: sus jugadas dejan { $result }, sin victoria posible.
    }
   *[no] sus jugadas se detienen antes, en { $result }.
}
study-find-better = ¿Ves algo mejor?
mistake-on-average = { $action } cuesta unas { $cost } pilas en promedio.
mistake-exact = { $proven ->
    [yes] { $action } costó { piles }.
   *[no] { $action } parece costar { piles } (sin demostrar).
}
mistake-loses-win = { $proven ->
    [yes] { $action } costó la victoria.
   *[no] { $action } parece costar la victoria (sin demostrar).
}
mistake-answer = Mejor: { $reason }
review-result = { result-and-par }.{ $proven ->
    [yes] {""}
   *[no] {" "}El par no está demostrado.
}
review-moment = La jugada { $number } fue la clave: { $cost }
review-no-better = { $proven ->
    [yes] Este reparto no da para más.
   *[no] No se encontró un resultado mejor.
}
review-mistakes = { $mistakes ->
    [0] Sin errores claros.
    [one] 1 error.
   *[other] { $mistakes } errores.
}
review-luck = { $unlucky ->
    [0] El par exige ver el mazo.
    [one] 1 buena decisión tuvo mala suerte; el par exige ver el mazo.
   *[other] { $unlucky } buenas decisiones tuvieron mala suerte; el par exige ver el mazo.
}
review-course = Mínimo de pilas aún posible: { $course }.
review-course-point = { $piles }{ $proven ->
    [yes] {""}
   *[no] {" "}(sin demostrar)
} { $step ->
    [0] al principio
   *[other] tras la acción { $step }
}
review-mistake = Error { $number }, acción { $action }: { $text }
review-best-line = Mejor línea: { $line }
review-graph = Mínimo de pilas aún posible{ $stock ->
    [yes] , viendo el mazo
   *[no] {""}
}. Cada subida es una pérdida definitiva.
review-loop-over = Ese era el último error.
review-bettered = Encontraste una jugada mejor en { $bettered } de { $mistakes }.
mistake-task = { $wins ->
    [yes] Busca una jugada que aún gane.
   *[no] { $blind ->
        [yes] Busca la mejor opción.
       *[no] Busca una jugada mejor.
    }
}
review-no-move = sin jugada

## Learning

plan-clearing = Tus escobas son { the-ranks }. Despeja { cards } detrás, empezando por la derecha.
plan-sweeping = Tus escobas, { the-ranks }, están juntas. Mueve antes otras cartas, empezando por la derecha.
plan-finishing = Piensa el final, con { piles }, antes de mover. Ya puedes tapar cualquier carta.
plan-changed = Nuevas escobas.
plan-unavailable = El plan se verá en partidas de Abierto sin reglas caseras.
plan-honest = En modo honesto no hay plan hasta el final.
habits-how = Haz estas preguntas en orden. Quédate con las jugadas que digan sí; si no hay, pasa a la siguiente.
habit-spares = ¿Quedan encima todas las escobas?
habit-clears = ¿Mueve o tapa una carta de detrás de una escoba?
habit-readies = ¿Puede moverse luego una carta de detrás de una escoba?
habit-stays = ¿Se quedan las escobas en su sitio?
habit-rightmost = ¿Es la de más a la derecha?
habit-finish = Con ocho pilas, piensa el resto.
habits-name = Los cinco hábitos
sign-sweeper = escoba
sign-behind = detrás de una escoba
sign-stranded = carta aislada
sign-marked = marcada
sign-hint = el montón que se mueve
sign-target = su destino
sign-warning = cuidado
sign-too-far = { piles } de más
sign-stuck = no puede moverse
sign-can-cover = puede taparla
course-welcome = En Abierto casi siempre se puede ganar. Unas lecciones breves enseñan cómo.
course-summary = Lecciones superadas: { $passed } de { $lessons }. Puzles resueltos: { $solved }.
path-lessons = Lecciones
path-lessons-note = { $passed } de { $lessons }.
path-clean = Una victoria guiada sin paradas
path-clean-note = Tu mejor marca: { stops }.
path-clean-first = El guardián vigila, sin tener que intervenir.
path-alone = Una victoria a solas
path-alone-note = Un reparto fácil sin guardián. Deshaz cuanto quieras.
course-level = Nivel { $level }
course-solved = { $solved ->
    [0] Ninguno resuelto
    [one] 1 resuelto
   *[other] { $solved } resueltos
}
course-deal = Reparto completo { $grade ->
    [easy] fácil
    [medium] medio
   *[hard] difícil
}
course-deal-note = Las 52 cartas, y se puede ganar.
course-endgames = Tus finales
course-endgames-note = Si una partida completa de Abierto se te escapa al final, ese final vuelve aquí.
heading-lesson = Lección { $number } de { $lessons } · { $name }
heading-puzzle = Nivel { $level } · Puzle { $number }
heading-daily-place = { $date } · Puzle { $place } de 3
heading-endgame = Un final tuyo
heading-mistake = Error { $number } de { $mistakes }
puzzle-task = Pliega esta fila en una sola pila.
endgame-task = Esta fila es de una partida que perdiste. Aún se puede plegar en una sola pila.
puzzle-solved = { $clean ->
    [yes] ¡Resuelto sin errores!
   *[no] Resuelto.
}
level-up = ¡Subes al nivel { $level } de { $levels }!
level-down = Ahora, el nivel { $level }, para ganar soltura.
level-one-more = Uno más así y superas este nivel.
level-stays = Resuelve dos seguidos, sin errores ni pistas, para superar el nivel.
level-all-passed = Era el último nivel. ¡A los repartos completos!
task-still-wins = Sí, así aún ganas.
task-still-reaches = Sí, así aún puedes dejar { piles }, lo mejor que queda.
task-unsure = El entrenador no sabe si eso aún gana.
task-good-choice = Sí, es una buena decisión.
task-prospect = { $open ->
    [yes] Compensa en promedio; en cada partida, el mazo también decide.
   *[no] En este reparto no habría ahorrado ninguna pila, pero a la larga compensa.
}
task-won = ¡Ganaste!
task-spoiled = No: tras { $action } ya no se puede ganar.
task-ending = Como mucho, acaba en { $cards }.
task-dead-end = No quedan jugadas, y la fila no está plegada.
task-fold-on = Sigue, y pliega la fila en una sola pila.
task-checking = Comprobando la jugada…
task-clear-on = Sigue hasta que no haya cartas detrás de ninguna escoba.
task-line = Luego { $moves }{ $more ->
    [0] {""}
   *[other] , y { $more } más
}.
taken-back = Jugada deshecha.
back-to-game = Vuelves a la partida: { $title }.
offer-take-back = Deshacer
offer-show = Mostrar
offer-show-line = Ver la línea
offer-play-it = Jugarla
offer-retry = Reintentar
offer-skip = Omitir
offer-continue = Seguir
offer-next-lesson = Otra lección
offer-next-puzzle = Otro puzle
offer-next-mistake = Otro error
offer-full-deal = Reparto completo
offer-guided-deal = Reparto guiado
offer-day = Resultado del día
offer-finish = Terminar
offer-review = Volver al repaso
offer-game = { $touched ->
    [yes] Volver al juego
   *[no] Jugar partida
}

## Statistics

statistics-wins = Victorias: { $none } sin ayuda, { $undo } con deshacer, { $guided } con guardián y { $coach } con el entrenador.
statistics-all = Todas las partidas
statistics-tab = { $rules }{ $cards ->
    [52] {""}
   *[other] {" "}· { cards }
}
statistics-twice = { $games ->
    [one] 1 partida, acabada sin ayuda y luego mejorada, está en los dos recuentos.
   *[other] { $games } partidas, acabadas sin ayuda y luego mejoradas, están en los dos recuentos.
}
growth-title = Semana a semana
growth-none = Resuelve un puzle o acaba una partida, y aquí verás tu progreso.
growth-figure = { $now } esta semana
growth-change = { $now } esta semana, antes { $before }
growth-level-name = Nivel de puzles
growth-clean-name = Puzles impecables
growth-stops-name = Paradas por victoria guiada
growth-none-name = Victorias sin ayuda
growth-undo-name = Victorias con deshacer
growth-guided-name = Victorias guiadas
growth-coach-name = Victorias con el entrenador
growth-lead-name = Pilas menos que el entrenador
figure-none = -
figure-line = { $label }: { $value }.
figure-finished = Terminadas
figure-wins = Victorias
figure-best = Mínimo de pilas
figure-best-first-try = Mínimo a la primera
figure-mean = Media de pilas
figure-daily-streak = Racha diaria
figure-win-streak = Racha ganadora
figure-good-streak = Racha de { piles } o menos
figure-unfinished = Sin terminar
streak = { $current } (récord { $longest })
tally-title = { $rules }{ $cards ->
    [52] {""}
   *[other] {" "}· { cards }
} · { $assisted ->
    [yes] con ayuda
   *[no] sin ayuda
}
tally-replays = { $games ->
    [one] 1 fue un reparto repetido
   *[other] { $games } fueron repartos repetidos
}, con { wins }.
tally-trend = Últimas { $games } partidas: { $last } pilas de media. Las { $games } anteriores: { $before }.
past-game = { $when }{"  "}{ $title }: { $result }
past-games = Últimas partidas

## What cannot be read. These are clauses, unless they stand $alone.

cut-short = le falta el final
at-action = en la acción { $action }, { $cause }
not-a-card = { $found } no es una carta (escribe valor y palo, como AS, TD o 3H)
not-a-rank = { $found } no es un valor (A, 2 a 10, J, Q o K)
not-an-action = { $found } no es una acción (escribe deal, o una jugada como 6H>6S)
not-a-deal-number = { $found } no es un número de reparto (0 a 18446744073709551615, pysol:24 o pysol:ms24)
not-a-pysol-number = { $found } no es un número de partida de PySolFC (desde 1, hasta 38 cifras)
not-a-microsoft-number = { $found } no es un número de partida de PySolFC entre ms1 y ms8589934591
not-a-date = { $found } no es una fecha (escríbela como 2026-12-25)
deck-empty = no hay cartas
deck-repeats = { $card } aparece dos veces
rules-refused = No se puede jugar con estas reglas: { $cause }.
rules-no-reach = una pila necesita al menos una distancia para moverse
rules-reach-out-of-range = el alcance va de 1 a { $longest } lugares, no { $places }
rules-two-reaches = se indican dos alcances distintos
rules-nearest-and-two-way = nearest no admite two-way, donde dos parejas pueden estar igual de cerca
rules-last-card-missing = la carta final, { $card }, no está en la baraja
rules-unknown = { $found } no es un conjunto de reglas ({ $names })
house-rule-unknown = { $found } no es una regla casera (free move, reach 2/3, two-way, nearest, last card QH o drawn last card)
link-broken = { $alone ->
    [yes] Este enlace está roto: { $cause }.
   *[no] este enlace está roto: { $cause }
}
link-too-long = tiene más de { $longest } caracteres
link-field-twice = indica { $field } dos veces
link-bad-flag = { $field } es { $found }, no 0 ni 1
link-bad-count = { $field } es { $found }, no un número del 1 al 52
link-bad-puzzle = { $found } no es un puzle (escribe un nivel del 1 al 10 y un número, como 3-17, o una fecha)
link-bad-lesson = no hay ninguna lección llamada { $found }
link-bad-results = { $found } no es el resultado de un día
link-no-deal = no indica ningún reparto
link-many-deals = indica más de un reparto
link-no-cards = tiene jugadas, pero no cartas
link-bad-step = { $found } no es un paso de su línea
record-too-long = { $alone ->
    [yes] Es demasiado largo para ser una partida guardada (el límite es de { $bytes } bytes).
   *[no] es demasiado largo para ser una partida guardada (el límite es de { $bytes } bytes)
}
record-newer = { $alone ->
    [yes] Esta partida se guardó con un Acordeón más reciente (formato { $format }); actualiza para abrirla.
   *[no] esta partida se guardó con un Acordeón más reciente (formato { $format }); actualiza para abrirla
}
record-malformed = { $alone ->
    [yes] Esto no es una partida guardada: { $cause }.
   *[no] esto no es una partida guardada: { $cause }
}
record-illegal = { $alone ->
    [yes] La partida guardada no se puede reproducir: { at-action }.
   *[no] la partida guardada no se puede reproducir: { at-action }
}
record-not-json = no es JSON válido en la columna { $column }
record-not-utf8 = no se puede leer su codificación; guarda el archivo como UTF-8
record-broken-lines = le falta el final, o no es JSON válido en la línea { $line }
record-not-an-object = no es un objeto JSON
record-solve-file = es el archivo de un resolvedor, no una partida tuya; ábrelo en el tablero de análisis
record-missing-field = le falta "{ $field }"
record-bad-field = su "{ $field }" no puede ser { $found }
record-format-zero = no existe el formato 0
record-bad-id = su id no consta de 1 a 64 letras y cifras
record-other-cards = sus cartas no son las de su número de reparto
record-other-last-card = su carta final no es la de su reparto
record-bad-cursor = su cursor está más allá de su última acción
record-bad-time = una de sus fechas está fuera de rango
record-bad-result = su resultado no es el final de su línea
record-no-better = su final mejorado no es mejor
record-clash = { $alone ->
    [yes] Otra partida tiene el id { $id }.
   *[no] otra partida tiene el id { $id }
}

## The history

imported = Importación: { games } más; actualizadas: { $updated }; ya presentes: { $unchanged }.{ $practice ->
    [0] {""}
   *[other] {" "}También llegó tu progreso en lecciones y puzles.
}
last-game-damaged = Tu última partida está dañada y no se pudo abrir.
not-saving = No se guarda en el historial: { $cause }.{ $kept ->
    [yes] {" "}Tus partidas quedan aparte y se añadirán luego.
   *[no] {""}
}
history-unusable = no se puede usar el historial: { $cause }
history-cause = { $cause } ({ $path })
history-no-home = no hay carpeta personal; define ACCORDION_HOME
history-no-folder = no se puede crear su carpeta
history-foreign = está dañado, o no es de Acordeón
history-newer = lo escribió un Acordeón más reciente (formato { $format }); actualiza para usarlo
history-damaged = está dañado
history-disk-full = el disco está lleno
history-disk-failing = el disco está lleno o falla
history-read-only = no se puede escribir en él
history-busy = otro programa lo está usando
history-damaged-game = { $current ->
    [yes] la última partida jugada
   *[no] la partida { $id }
} está dañada: { $cause }
export-incomplete = se exportaron todas las partidas, salvo { $games ->
    [one] la dañada
   *[other] las { $games } dañadas
}
export-unreadable = se exportaron todas las partidas legibles, pero el historial está dañado y puede contener más
export-own-file = { $file } es parte del propio historial; elige otro nombre
export-exists = { $file } ya existe; elige otro nombre
export-failed = no se exportó nada a { $file }
import-failed = no se importó nada
standard-input = entrada estándar
fault-in-file = { $file }, línea { $line }: { $cause }
too-many-games = un archivo admite hasta { $most } partidas
file-too-large = un archivo admite hasta { $most } GiB
not-one-game = { $many ->
    [yes] { $file } contiene más de una partida; pasa solo una línea
   *[no] { $file } no contiene ninguna partida
}
review-no-game = aún no se ha terminado ninguna partida
review-unfinished = esta partida no ha terminado, y un repaso revelaría su solución
review-failed = no se pudo repasar la partida
import-at-line = Línea { $line }: { $reason }
import-too-many = El archivo tiene más de 1 000 000 de partidas.
import-too-large = El archivo ocupa más de 1 GiB.
import-empty = El archivo no contiene partidas.
storage-full = El almacenamiento del navegador está lleno.
storage-newer = Tus partidas se guardaron con un Acordeón más reciente.
storage-blocked = Este navegador bloquea el almacenamiento.
export-left-out = { $games ->
    [one] Se omitió una partida dañada: { $ids }.
   *[other] Se omitieron { $games } partidas dañadas: { $ids }.
}

## The coach's reasons. $action is a move, or the word for dealing.

kind-covered-sweeper = Tapa { $card }, una de tus escobas, { the-ranks }.
kind-stranded = Aísla { $card }, que ya nunca podrá moverse ni taparse.
kind-missed-chain = Deja pasar una cadena de { number } jugadas.
kind-wrong-order = Es la jugada correcta en mal orden: antes va otra.
left-method = Aquí dejaste los hábitos. { $covers ->
    [yes] { $action } tapa una de tus escobas, { the-ranks }, mientras que { $instead } las respeta.
   *[no] { $instead } despeja una carta de detrás de tus escobas, { the-ranks }, y { $action } no.
}
cause-covers-last-card = Eso taparía { $card }, que debe acabar encima.
cause-no-match = { $card } ya no casaría con ninguna otra carta.
cause-cut-off = { $group } ya solo casarían entre sí.
cause-no-move = No quedaría ninguna jugada.
cause-covers-sweeper = Eso taparía { $card }, una de tus escobas.
cause-stuck = { $card } ya nunca podría moverse ni taparse.
cause-stuck-behind = { $card } ya no podría salir de detrás de tus escobas.
cause-never-covered = { $group } ya nunca podrían taparse.
cause-loses-move = { $card } tiene una jugada que gana, y la perdería.
cause-other-move = { $card } tiene otra jugada, y esa gana.
cause-too-soon = Es pronto para { $card }: esa jugada solo gana después de otras.
cause-ends-as = Como mucho, la fila acabaría en { $group }.
cause-leaves = Ya no podrías ganar, y acabarías con al menos { coach-piles }.
coach-must-deal = { $action } es lo único posible: ninguna pila puede moverse.
coach-deal-on = { $action } nunca pierde nada: todas las jugadas seguirán ahí.
coach-wins = { $action } gana la partida.
coach-ends = { $action } termina la partida con { coach-piles }.
coach-only-move = { $action } es la única jugada.
coach-only-move-and = { $action } es la única jugada, y { $merit }.
coach-only-win = { $action } es la única jugada que aún gana.
coach-only-way-down = { $action } es la única jugada que aún permite bajar a { coach-piles }.
coach-keeps-win = { $action } aún permite ganar.
coach-keeps-win-and = { $action } aún permite ganar, y { $merit }.
coach-keeps-finish = { $action } aún permite acabar con { coach-piles }.
coach-keeps-finish-and = { $action } aún permite acabar con { coach-piles }, y { $merit }.
coach-same-row = { $action } { merit-chain }, y { $twin } puede llevar a la misma fila.
coach-chain-that = { $action } { merit-chain } que { $merit }.
coach-merit = { $action } { $merit }.
coach-about-as-good = { $action } vale casi lo mismo que { $rival }.
coach-fewer-piles = { $action } deja unas { $gain } pilas menos que { $rival }, en promedio.

## The rules of the method. $rank is the sweepers'.

coach-spares-sweepers = { $action } es la única jugada que respeta tus escobas, { the-ranks }.
coach-rightmost = { $stays ->
    [yes] { $action } es la jugada más a la derecha que deja en su sitio tus escobas, { the-ranks }.
   *[no] { $action } es la jugada más a la derecha que respeta tus escobas, { the-ranks }.
}
coach-leaves-habits = { $proven ->
    [yes] { $action } aún gana, mientras que la jugada de los hábitos, { $rival }, perdería.
   *[no] { $action } aún gana, mientras que con la jugada de los hábitos, { $rival }, el tutor no ve cómo ganar sin tapar tus escobas, { the-ranks }.
}
coach-averts-stuck = { $action } aún gana, mientras que la jugada de los hábitos, { $rival }, dejaría { $card } sin salida detrás de tus escobas, { the-ranks }.
coach-covers-sweeper = { $wins ->
    [yes] { $action } tapa una de tus escobas, { the-ranks }, pues el tutor no ve cómo ganar respetándolas.
   *[no] { $action } tapa una de tus escobas, { the-ranks }, para dejar el mínimo de pilas que encuentra el tutor.
}
coach-works-out = { $action } empieza a plegar las últimas { coach-piles } en una; luego, { $next }.

## What a move does for the player, as a clause in the sentences above.

merit-chain = empieza una cadena de { number }
merit-sets-up = prepara { $next }
merit-opens-up = abre { $later }
merit-clears-way = prepara { $later } para más adelante
merit-clears-behind = despeja una carta de detrás de tus escobas, { the-ranks }
merit-readies-behind = deja una jugada detrás de tus escobas, { the-ranks }: { $next }
merit-moves-for-cards = { $all ->
    [yes] deja jugada para todas las cartas por salir
   *[no] deja jugada para { $count } de las { $stock } cartas por salir
}
merit-moves-against = { $theirs ->
    [0] { $claim }, frente a ninguna tras { $rival }
   *[other] { $claim }, frente a { $theirs } tras { $rival }
}
merit-move-for-final-card = deja jugada para la última carta
merit-rank-near-end = mantiene { $number ->
    [one] { one-of-the-ranks }
   *[other] { number } { ranks }
} cerca del final
merit-suit-near-end = mantiene { $number ->
    [one] una carta de
   *[other] { number }
} { $suit } cerca del final (por salir: { $more })
merit-near-match = deja { $mover } a un lugar de alcanzar { $target }
merit-livelier-card = conserva { $kept } en vez de { $lost }, con más { $more } que { $fewer } por salir
merit-spares-last-card = mantiene { $card } encima, como exige la victoria
merit-better-chance = da más opciones de ganar que { $rival }

coach-piles = { $number ->
    [one] una pila
   *[other] { number } pilas
}

## Why some text is not a deck. Text from the input arrives in quotation marks.

read-at = Línea { $line }, columna { $column }: { $cause }
read-no-cards = No hay cartas.
read-only-title = No hay cartas, solo { $text }.
read-not-a-card = { $text } no es una carta. Escribe valor y palo, como AS, 10♦ o tres de corazones.
read-other-language = { $text } es una carta en otro idioma. Elige antes ese idioma, o escribe las cartas como AS o 10♦.
read-remark = { $text } no es una carta. Si la línea es un comentario, empiézala con #.
read-joker = { $text } es un comodín. El Acordeón se juega sin comodines.
read-repeated = { $card } aparece dos veces, la primera en la línea { $line }, columna { $column }.
read-missing = { $count ->
    [0] Sin ella, la baraja está completa.
    [one] Falta { $cards }.
   *[other] Faltan { $cards }.
}
read-mixed-ranks = { $text } lleva un número entre valores escritos con letras. ¿Es una errata?
read-out-of-order = El número { $number } va después del { $before }. Pon las cartas en el orden en que se reparten.
read-piles = Las barras indican una pila de varias cartas. Ponlas una a una, según se reparten.
read-unclear-ends = Se repite una carta, así que hay varios repartos, pero no está claro dónde acaban.
read-left-over = Estas cartas siguen a una baraja completa, pero no forman otra.
read-several-deals = Hace falta un solo reparto, pero empieza otro en la línea { $line }.
read-json = Este JSON está dañado, o no es un reparto como { $example }.
read-rules = No se puede jugar con estas reglas: { $cause }.
read-unsupported = Este archivo tiene { $text }, que Accordion no admite.
read-two-lines = Sus dos listas de jugadas difieren en la jugada { $number }.
line-refused = Jugada { $number }, { $text }: { $cause } No se ha jugado nada.
line-stuck = { $card } no tiene jugada.
line-too-long = Es demasiado largo para una línea de jugadas.
line-not-a-move = No es una jugada. Escribe deal o una jugada como 6H>6S.
read-too-long = Es demasiado largo para ser una baraja.
read-too-deep = Este JSON tiene demasiados niveles para ser una baraja.
read-not-text = Esto no es texto. Guarda las cartas como texto sin formato o CSV.
read-not-utf8 = No se puede leer la codificación de este archivo. Guárdalo como UTF-8.
read-failed = No se pudieron leer las cartas: { $cause }.

## Lessons. The files in `lessons/` name these, and state what they claim.

lesson-slide-and-leap-name = Deslizar y saltar
lesson-slide-and-leap-about = Las dos jugadas, y tu primera victoria.
first-shown = Pliega la fila en una sola pila. Una pila va uno o tres lugares a la izquierda, sobre el mismo palo o valor.
first-shown-slide = Mismo palo, justo al lado: desliza { CARD("9C") } sobre { CARD("KC") }.
first-shown-leap = Mismo valor, a tres lugares: salta con { CARD("6H") } sobre { CARD("6S") }.
first-shown-neighbours = Cada jugada crea nuevas vecinas. Mantén encima la carta { CARD("9H") }: deslízala sobre { CARD("6H") }.
first-shown-win = Desliza { CARD("9C") } sobre { CARD("9H") }. ¡Con una sola pila ganas!
first-shown-done = Al deslizar avanzas un lugar, y al saltar, tres. Solo cuentan las cartas de encima.
first-alone = Te toca. Las flechas bajo una pila indican que puede moverse: una si se desliza, tres si salta.
first-alone-stuck = La carta de encima decide qué puede hacer cada pila.
first-alone-done = ¡Has ganado tu primer puzle!

lesson-line-breaks-name = El cambio de línea
lesson-line-breaks-about = Una fila larga continúa, como una frase.
break-nudged = Una fila larga sigue como una frase. Las cartas pequeñas repiten el final de la línea anterior. Salta de la segunda línea a la primera.
break-nudged-stuck = Busca una pareja tres lugares antes, en la primera línea.
break-nudged-done = Todo es una sola fila, y su extremo derecho está en la última línea.

lesson-order-matters-name = El orden importa
lesson-order-matters-about = Una jugada puede arruinar otra.
order-shown = Solo { CARD("TC") } casa con { CARD("4C") }. Pliega la fila.
order-shown-stuck = Empieza por la izquierda.
order-shown-done = Antes de tapar una carta, mira si tiene una jugada que hacer primero.

lesson-chains-name = Liberar una carta
lesson-chains-about = Haz la jugada que abre la siguiente.
chain-nudged = { CARD("AD") } casa con { CARD("KD") }, pero sobra una pila en medio. Haz una jugada entre las dos.
chain-nudged-stuck = Mueve una de las tres pilas que hay entre { CARD("KD") } y { CARD("AD") }.
chain-nudged-done = Eso libera { CARD("AD") }. En una partida, elige una pila atascada para ver qué le falta.

lesson-last-piles-name = Rematar las últimas pilas
lesson-last-piles-about = Cuando queden ocho pilas, calcula.
last-shown = Con ocho pilas o menos, busca todo el camino antes de mover. ¿Qué puede tapar { CARD("AS") }?
last-shown-stuck = Empieza por la primera pila.
last-shown-done = Todo reparto completo acaba así. Ahora, cómo llegar desde 52 pilas.

lesson-choosing-sweepers-name = Las escobas
lesson-choosing-sweepers-about = Cuatro cartas de un valor te darán la partida.
choose-spare = Las cuatro cartas marcadas son tus escobas, una por palo. Mueve sin tapar ninguna escoba.
choose-spare-stuck = Una escoba puede moverse, pero nada debe caerle encima.
choose-spare-done = No tapes nunca una escoba hasta que queden ocho pilas. Una flecha tenue taparía una.
choose-right = Las escobas suelen empezar dispersas. Dos jugadas las respetan: haz la de más a la derecha.
choose-right-done = Empieza siempre por la derecha. Las cartas de la izquierda pueden esperar.

lesson-clearing-name = Despejar detrás
lesson-clearing-about = Junta tus escobas en el extremo derecho.
clear-shown = Una carta a la derecha de una escoba está detrás de ella. Despeja esas primero.
clear-shown-fold = Pliega dos de ellas en una: desliza { CARD("8H") } sobre { CARD("TH") }.
clear-shown-leap = Salta con { CARD("8H") } por encima de dos escobas, sobre { CARD("4H") }.
clear-shown-land = Una escoba puede tapar una. Desliza { CARD("7H") } sobre { CARD("8H") }.
clear-shown-stuck = Ocúpate de las cartas que hay entre los sietes.
clear-shown-done = Las partidas se pierden por una carta que queda detrás. Muévela o tápala siempre que puedas.
clear-next = { CARD("TS") } y { CARD("TH") } pueden moverse. ¿Tras qué jugada puede moverse otra carta de detrás?
clear-next-done = Eso libera también { CARD("TH") } para saltar.

lesson-sweeping-name = Barrer
lesson-sweeping-about = Mueve tus escobas al final.
sweep-stay = Dos cartas pueden tapar { CARD("8S") }. Deja tus escobas en su sitio.
sweep-stay-done = Si dos jugadas sirven igual, reserva la escoba.
sweep-shown = Al final, las escobas tapan lo que queda.
sweep-shown-slide = Desliza { CARD("5H") } sobre { CARD("6H") }.
sweep-shown-leap = Salta con { CARD("5D") } sobre { CARD("QD") }.
sweep-shown-tidy = { CARD("TC") } se ha quedado detrás. Tápala con { CARD("5C") }.
sweep-shown-stuck = ¿Qué escoba necesita cada carta de delante?
sweep-shown-done = Ahora, un reparto completo. Un guardián deshace toda jugada perdedora, así que no puedes fallar.

lesson-full-deal-name = Una victoria guiada
lesson-full-deal-about = Las 52 cartas, con un guardián que deshace toda jugada perdedora.

lesson-classic-choices-name = Decidir en Clásico
lesson-classic-choices-about = Carta a carta, sin ver las demás.
classic-shown = En Clásico, las cartas salen de una en una y debes mover antes de repartir otra. Ganar es raro: intenta dejar pocas pilas.
classic-shown-leap = Si deslizas { CARD("4H") }, ahí se acaba: salta sobre { CARD("6H") }.
classic-shown-stuck = Sigue cada jugada hasta que nada más pueda moverse.
classic-shown-done = { CARD("4H") } continúa hasta { CARD("4D") }, y luego va { CARD("TH") }: tres pilas menos, frente a una. No ves el mazo, así que elige la cadena más larga a la vista.
classic-nudged = Saltar no siempre es mejor. Sigue { CARD("9D") } por los dos caminos y cuenta las jugadas de cada cadena antes de elegir.
classic-nudged-stuck = Tras deslizar, ¿qué hay a tres lugares de { CARD("9D") }?
classic-nudged-done = Deslizar empieza una cadena de cuatro, y saltar, solo de dos. Si las cadenas son iguales, salta.
classic-alone = Acaba de salir { CARD("9C") }. Elige su jugada.
classic-alone-stuck = Cuenta la cadena que empieza con cada jugada.
classic-alone-done = Una cadena de cuatro, frente a una: elegir así ahorra unas dos pilas por partida.

## Terms and tips in How to play

term-par-name = Par
term-par = El mínimo de pilas que permite un reparto. Lograrlo exige ver el mazo, así que incluso sin errores es común acabar sobre el par.
term-assisted-name = Con ayuda
term-assisted = Partida con deshacer, guardián o entrenador. Su victoria cuenta, con la ayuda anotada, y tiene sus propios récords.
term-review-name = Repaso
term-review = Tras la partida, el repaso la recorre paso a paso, señala cada error y te deja buscar una jugada mejor.
term-streak-name = Racha
term-streak = Días seguidos en que empezaste un puzle o el reparto del día y lo acabaste antes de terminar el día siguiente.
tip-chains = Antes de mover, busca la cadena más larga. Ahorra unas dos pilas por partida, e importa más hacia el final del mazo.
tip-leap = Ante la duda, salta. Pero una cadena más larga vale más que un salto.
tip-suits = Deja palos distintos en la última pila y en la antepenúltima, para que más cartas tengan jugada.
tip-sweepers = Con todas las cartas a la vista, mantén encima tus escobas hasta las ocho pilas y empieza por la derecha. Las lecciones enseñan cómo.
tip-results = En Clásico suelen quedar de ocho a once pilas. Cinco es un buen día, e incluso jugando con cuidado se gana una partida de cada varios cientos.
tip-any = Cada jugada crea nuevas vecinas. Antes de mover, mira qué jugadas abrirías y cuáles arruinarías.

## The daily calendar

calendar-month = { $month ->
    [1] Enero
    [2] Febrero
    [3] Marzo
    [4] Abril
    [5] Mayo
    [6] Junio
    [7] Julio
    [8] Agosto
    [9] Septiembre
    [10] Octubre
    [11] Noviembre
   *[12] Diciembre
}
calendar-month-in-date = { $month ->
    [1] enero
    [2] febrero
    [3] marzo
    [4] abril
    [5] mayo
    [6] junio
    [7] julio
    [8] agosto
    [9] septiembre
    [10] octubre
    [11] noviembre
   *[12] diciembre
}
calendar-weekday = { $day ->
    [1] Lu
    [2] Ma
    [3] Mi
    [4] Ju
    [5] Vi
    [6] Sá
   *[7] Do
}
calendar-title = { calendar-month } de { $year }
calendar-day = { $day } de { calendar-month-in-date }{ $today ->
    [yes] , hoy
   *[no] {""}
}: { $result }
calendar-no-deal = puzles resueltos: { $solved } de 3
calendar-result = { $won ->
    [yes] ganado
   *[no] { piles }
}{ $assisted ->
    [yes] , con ayuda
   *[no] {""}
}{ $late ->
    [yes] , recuperado
   *[no] {""}
}
calendar-unplayed = { $future ->
    [yes] aún por llegar
   *[no] sin resultado
}
calendar-countdown = Próximo reparto en { $hours ->
    [0] { $minutes } min
   *[other] { $hours } h { $minutes } min
}
day-title = { $today ->
    [yes] Los tres de hoy
   *[no] Los tres del { $day } de { calendar-month-in-date }
}
day-puzzle-name = { $place ->
    [1] Fácil
    [2] Medio
   *[3] Difícil
}
day-unsolved = sin resolver
day-clean = impecable
day-slips = { $slips ->
    [one] 1 fallo
   *[other] { $slips } fallos
}
day-hints = { $hints ->
    [one] 1 pista
   *[other] { $hints } pistas
}
day-share-title = Accordion · Puzles del { $date }
day-will-not-count = { $early ->
    [yes] Ese día aún no ha llegado para ti, así que no contará para tu racha.
   *[no] Ese día ya pasó, así que no contará para tu racha.
}
day-still-counts = Empezaste ese mismo día, así que terminar hoy aún cuenta para tu racha.
day-deal-promise = { $variant ->
    [open] Todas las cartas están a la vista, y se puede ganar.
    [lenient] Las cartas salen de una en una, y puedes seguir sacando. ¿Dejarás menos pilas que el entrenador?
   *[classic] Las cartas salen de una en una, y debes mover si puedes. ¿Dejarás menos pilas que el entrenador?
}
day-deal-result = { $rules }: { $result }.
day-deal-button = { $state ->
    [new] Jugar el reparto
    [begun] Seguir con él
   *[over] Ver el resultado
}
calendar-puzzles = { $result }; puzles resueltos: { $solved } de 3

## Whether the player is improving

trend-title = Destreza en { $rules }{ $cards ->
    [52] {""}
   *[other] {" "}· { cards }
}
trend-too-few = Pocas partidas para ver una tendencia: { $more ->
    [one] falta una sin ayuda.
   *[other] faltan { $more } sin ayuda.
}
trend-unclear = Sin cambio claro: la diferencia podría ser suerte.
trend-improving = Estás mejorando.
trend-slipping = Últimamente juegas peor que antes.
trend-later = { $games ->
    [one] Última partida
   *[other] Últimas { $games } partidas
}: { $figures }.
trend-earlier = { $games ->
    [one] La anterior
   *[other] Las { $games } anteriores
}: { $figures }.
trend-level = igual que el tutor
trend-piles = { $gap } pilas { $ahead ->
    [yes] menos
   *[no] más
} que el tutor
trend-choices = { $figure }, y { $share } % de buenas decisiones

## The picture of a win

picture-heading = Gané al Acordeón
picture-folded = { cards } { $cards ->
    [one] plegada
   *[other] plegadas
} en { piles }
picture-title = Acordeón · { $title }: { $folded }

## The terminal: keys, and their labels in the key bar.
## Twenty buttons share two lines of 78 letters, so a label is one short word. Those that find no room are left out.

key-space = Espacio
key-enter = Intro
key-escape = Esc
key-tab = Tab
key-mouse = Ratón
key-back-tab = Mayús-Tab
key-page-up = RePág
key-page-down = AvPág
key-paste = Pegar
key-control = Ctrl
key-deal = repartir
key-move = mover
key-pile = pila
key-spell = teclear
key-undo = deshacer
key-redo = rehacer
key-mark = marcar
key-no-mark = sin marca
key-hint = pista
key-plan = plan
key-guard = guardián
key-stuck = ¿atascado?
key-learn = curso
key-auto = auto
key-pause = pausa
key-sooner = avanzar
key-verdict = ¿ganable?
key-review = repaso
key-copy = copiar
key-link = retar
key-picture = imagen
key-quick = rápido
key-daily = diario
key-play = jugar
key-day = día
key-month = mes
key-calendar = calendario
key-new = nueva
key-restart = reiniciar
key-setup = reglas
key-statistics = datos
key-options = ajustes
key-help = ayuda
key-quit = salir
key-play-on = seguir
key-back = volver
key-step = paso
key-next-mistake = error
key-previous-mistake = error anterior
key-ten-steps = diez pasos
key-ends = inicio, final
key-erase = borrar
key-clear = vaciar
key-previous-page = pág. anterior
key-find-better = mejorar
key-left-method = método
key-best-line = mejor línea
key-advice = consejo
key-side-lines = líneas
key-forget = olvidar
key-copy-moves = copiar
key-copy-position = enlace
key-own-line = tu línea
key-answer = solución
key-start = empezar
key-choose = elegir
key-page = página
key-row = campo
key-change = cambiar
key-toggle = sí o no
key-next-page = pág. sig.
key-scroll = mover
key-rules = reglas
key-game = partida
key-replay = revivir

## The terminal: how to play

manual-title = Cómo jugar
manual-example = Ejemplo
manual-rules = Reglas
manual-tips = Consejos
manual-keys = Teclas
manual-terms = Términos
manual-key = { $text }{ $count ->
    [0] {""}
   *[other] {" "}(o { $others })
}
manual-step = Jugada { $step } de { $steps }. Pulsa { $key } para hacerla.
manual-example-over = Ese es todo el juego. Pulsa { $key } para jugar.
manual-entry = { $name }:
manual-deal = Repartir una carta
manual-move = Mover la pila elegida
manual-move-by-key = Moverla al destino que muestra esa tecla
manual-select = Elegir otra pila con jugada
manual-spell = Elegir tecleando cartas, como 7s o 10h, hasta Esc
manual-ends = Elegir la primera, la última
manual-quick = Juego rápido, sí o no: tú solo decides
manual-undo = Deshacer, rehacer
manual-mark = Marcar las cartas de un valor
manual-hint = Pista: la pila; otra vez, la jugada y por qué
manual-plan = Ver el plan: las escobas y las cartas de detrás
manual-guard = Guardián sí o no: deshace la jugada que pierde
manual-stuck = Recorrer los montones atascados y ver qué le falta a cada uno
manual-learn = Curso: lecciones y puzles
manual-coach = El tutor sigue jugando, o da un paso
manual-verdict = ¿Aún puedo ganar? Volver a donde podía
manual-review = Repasar la partida terminada; copiar el resultado
manual-share = Copiar enlace (al acabar, un reto); guardar imagen si ganas
manual-daily = Diario: reparto y puzle de hoy, y calendario
manual-help = Cómo jugar
manual-new = Nuevo reparto; reiniciar este
manual-setup = Elegir las reglas, el reparto diario o un número
manual-statistics = Estadísticas e historial; ajustes
manual-back = Soltar una pila; volver
manual-quit = Salir. La partida se guarda tras cada acción
manual-mouse = Clic o arrastre mueve; clic derecho marca el valor
manual-paste = Jugar una baraja o un enlace
manual-control = Con C, salir; con Z, suspender; con L, redibujar
manual-in-practice = En una lección o un puzle
manual-in-autoplay = Mientras juega el tutor
manual-in-review = En un repaso
manual-offer-next = Pasar a lo siguiente. Al acabar, también Intro
manual-offer-retry = Reintentar el puzle
manual-offer-take-back = Deshacer una mala jugada. También Intro
manual-offer-show = Mostrar la jugada correcta
manual-offer-leave = Salir

## The terminal: the table. Keys are the same in every language: c, d, h and s are the suits, and a, t, j, q and k are ranks.

terminal-product = Acordeón
terminal-banner = ♠ ♥  A C O R D E Ó N  ♦ ♣
tab-play = Jugar
tab-learn = Curso
tab-daily = Diario
terminal-newcomer = ¿Primera vez? Pulsa { $key } para aprender, a minuto por lección.
terminal-task = paso { $step } de { $steps }
terminal-no-plan = Solo hay plan en Abierto, sin reglas caseras y fuera del modo honesto.
terminal-aim = Acaba con el mínimo de pilas posible.
terminal-welcome-back = Hola de nuevo. Tu partida está como la dejaste.
terminal-too-small = No cabe.
terminal-size-needed = Mín. { $width }x{ $height }
terminal-quit = { $key }: salir
terminal-not-saving = Sin guardar.
terminal-go-back = { $key }: volver
terminal-paused = En pausa. Pulsa { $auto } para seguir o { $step } para dar un paso.
terminal-autoplay = Juega el tutor. Cualquier tecla lo pausa.
terminal-which-rank = ¿Qué valor marcar? Pulsa A, 2 a 9, T, J, Q o K; otra tecla desmarca.
terminal-restart = ¿Reiniciar este reparto?
terminal-restart-keys = { $key } reinicia; con otra tecla, sigues.
terminal-no-date = El reloj del equipo no da una fecha válida.
terminal-no-move = Ninguna pila puede moverse.
terminal-none-stuck = Ningún montón está atascado.
terminal-yes-no = { $yes } sí   { $no } no
terminal-verdict-switched = { $on ->
    [yes] Veredicto activado: las partidas serán con ayuda.
   *[no] Veredicto desactivado.
}
terminal-copied = Copiado, si tu terminal lo permite.
terminal-day-deal = El reparto del día
terminal-day-you = Tú
terminal-day-friend = Tu amigo
terminal-day-unshared = Resuelve uno de los tres y tendrás un resultado que compartir.
terminal-link-copied = { $over ->
    [yes] Copiado, si tu terminal lo permite. Un amigo lo pega en Acordeón e intenta superarte: { $link }
   *[no] Enlace a estas cartas copiado, si tu terminal lo permite.
}
terminal-offer-quick = Pulsa { $key } para el juego rápido: las cartas salen solas y tú decides.
terminal-quick-switched = { $on ->
    [yes] Juego rápido activado: las cartas salen solas y tú decides.
   *[no] Juego rápido desactivado.
}
# Under the number of cards in the stock. At most 6 letters.
terminal-stock = mazo
terminal-to-come = Por salir
terminal-offer = { $key }: { $label }
terminal-preview = { $keyed ->
    [yes] { $key } deja
   *[no] Deja
} { $row }{ $cut ->
    [yes] {""}
   *[no] .
}
picture-needs-win = Habrá una imagen que guardar cuando ganes.
picture-needs-record = La imagen sale de la partida guardada, que no se pudo leer.
picture-saved = Se guardó { $file }
picture-not-saved = No se pudo guardar { $file }: { $cause }.
terminal-nothing-to-copy = Habrá un resultado que copiar al acabar la partida.
terminal-expected = Pilas previstas: { $choices }
terminal-last-game = Pulsa { $key } para volver a tu última partida.
terminal-prompt-deal = Para repartir, pulsa { $deal } o haz clic en el mazo.
terminal-prompt-pile = { $arrows } elige una pila.
terminal-prompt-play-on = Para seguir con { $card }, pulsa { $choices }; { $arrows } elige otra pila.
terminal-prompt-spot = { $enter } mueve { $card } si puede; { $arrows } elige otra pila{ $stock ->
    [0] .
   *[other] ; { $deal } reparte.
}
terminal-prompt-target = { $enter } mueve { $action }; { $arrows } elige otro destino.
terminal-prompt-move = { $others ->
    [yes] { $enter } mueve { $action }; { $arrows } elige otra pila.
   *[no] { $enter } mueve { $action }.
}
terminal-prompt-move-or-deal = { $others ->
    [yes] { $enter } mueve { $action }; { $arrows } elige otra pila; { $deal } reparte.
   *[no] { $enter } mueve { $action }; { $deal } reparte.
}
terminal-prompt-choice = { $others ->
    [yes] { $card } tiene opciones: pulsa { $choices }; { $arrows } elige otra pila.
   *[no] { $card } tiene opciones: pulsa { $choices }.
}
terminal-type-a-card = Teclea una carta, como 7s o 10h. { $escape } cancela.
terminal-typed-rank = { $count ->
    [0] Sin jugada para el valor { $rank }. Teclea otra carta.
   *[other] Ahora su palo, c, d, h o s: { $cards }{ $any ->
        [yes] .
       *[no] {" "}puede moverse.
    }
}
terminal-typed-move = { $enter } mueve { $action }, o teclea otra carta. { $escape } cancela.
terminal-typed-choice = { $card } tiene opciones: teclea { $choices } y luego { $enter }.
terminal-target = { $key } para { $card }

## The terminal: Learn

course-title = Curso
course-next = Ahora toca: { $name }
terminal-tab-path = Camino
terminal-tab-habits = Hábitos
course-lessons = Lecciones
course-puzzles = Puzles
course-done = ✓ hecho
course-here = estás aquí

## The terminal: Daily

month-marks = ● puzle   ✓ reparto   + tarde para la racha
month-not-yet = Ese día se podrá jugar cuando llegue.

## The terminal: forms. A row's label has at most 18 letters.

form-off = No
form-on = Sí
setup-title = Nueva partida
setup-rules = Reglas
setup-more-games = Más juegos
setup-more-games-about = Variantes del Acordeón, y tus propias reglas caseras.
setup-relative = Juego
setup-relative-about = Elige una variante del Acordeón, o fija abajo reglas caseras.
setup-honest = Modo honesto
setup-honest-about = Sin deshacer, pistas ni veredicto hasta el final.
setup-deal = Reparto
setup-random = Al azar
setup-random-about = Cartas recién barajadas.
setup-daily = Diario
setup-number = Número
setup-number-about = Escribe un número, como 617, o uno de PySolFC, como pysol:24.
setup-short = Corto
setup-short-about = Una partida breve con parte de la baraja.
setup-own-deck = Tu baraja
setup-cards = Cartas
setup-cards-about = Escribe o pega de 1 a 52 cartas, en orden de reparto, como AS 10D 3H.
setup-purpose = Son
setup-purpose-about = Un reparto se juega. Una fila real va al tablero de análisis; déjala vacía para seguir una partida desde el inicio.
setup-as-game = Un reparto
setup-as-row = Una fila
setup-as-row-with-more = Fila, faltan cartas
setup-draw-from = Tipo de reparto
setup-too-long = Hay más de { $most } caracteres; Supr los borra.
setup-refused = No se puede empezar. { $reason }
options-title = Ajustes
options-suits = Palos
options-suits-about = Con cuatro colores, los diamantes son azules y los tréboles, verdes.
options-two-colours = Dos colores
options-four-colours = Cuatro colores
options-table = Mesa
options-table-about = Tapete requiere 256 colores. Terminal conserva tu fondo, claro u oscuro.
options-felt = Tapete
options-terminal = Terminal
options-characters = Caracteres
options-characters-about = ASCII es para fuentes sin ♣ ♦ ♥ ♠ ni líneas de recuadro.
options-unicode = Unicode
options-ascii = ASCII
options-language = Idioma
options-locale = Del sistema
options-language-about = Salvo el inglés, los idiomas los tradujo un modelo.
options-animation = Animación
options-animation-about = Las cartas vuelan a su lugar. Las teclas nunca las esperan.

## The terminal: review and statistics

graph-place = { $best ->
    [yes] mejor línea
   *[no] { $lines ->
        [0] {""}
        [one] {""}
       *[other] línea { $line } de { $lines }
    }
}
terminal-board-move = Intro juega { $action }{ $known ->
    [yes] : { $end }.
   *[no] .
}
terminal-board-prompt = { $real ->
    [yes] Carta sacada o jugada. 6H=6D corrige; end: no hay más cartas
   *[no] Cartas o jugadas, como 6H>6S
}
terminal-moves-copied = Jugadas copiadas, si tu terminal lo permite.
terminal-position-copied = Enlace a esta posición copiado, si tu terminal lo permite.
graph-waiting = Repasando…
graph-range = { $fewest } a { $most }
graph-here = a la vista
graph-left-method = fuera del método
graph-mistake = error
graph-unlucky = mala suerte
graph-unproven = sin demostrar
scoreboard-title = Estadísticas
scoreboard-unreadable = No hay estadísticas, porque no se puede leer el historial.
scoreboard-place = { $place } de { $count }
scoreboard-histogram = Partidas por pilas finales (máx. { $most })
scoreboard-recent = Pilas recientes
scoreboard-recent-range = última { $last }, máx. { $most }
scoreboard-past-games = Historial

## Plain mode. What the player types (deal, learn, continue, try, set language…) stays in English.

plain-title = Acordeón: { $title }.
plain-opening = { $stock ->
    [0] Escribe una jugada, como 6H>6S. Escribe help para ver reglas y comandos.
   *[other] Escribe deal para repartir, o una jugada, como 6H>6S. Escribe help para ver reglas y comandos.
}
plain-game-over = Fin de la partida. { $headline }
plain-row = { $piles ->
    [0] La fila está vacía.
   *[other] { piles }: { $tops }.
}
plain-stock = { cards } por repartir.
plain-place = { $card } es la pila { $place }
plain-last-card-place = La carta final, { $card }, es la pila { $place }.
plain-actions = Puedes jugar: { $actions }.
plain-what-next = Escribe review, new, share, { $won ->
    [yes] picture,{" "}
   *[no] {""}
}challenge o quit.
plain-offer-quick = Escribe quick para el juego rápido: las cartas salen solas y tú decides.
plain-spot = { $stock ->
    [0] Escribe una jugada.
   *[other] Escribe una jugada, o deal.
}
plain-preview = { $action } dejaría { $row }
plain-no-preview = Indica una jugada posible, como en preview 6H>6S.
plain-calendar-days = { $month }: { $days ->
    [0] ningún día jugado
    [one] 1 día jugado
   *[other] { $days } días jugados
}.
plain-day-due = Te esperan los tres puzles de hoy: escribe daily.
plain-day-greeting = Escribe new para otra partida. Escribe help para ver las reglas y los comandos.
plain-day-puzzles = Escribe daily puzzle{ $date } para el siguiente.
plain-day-share = Escribe daily share{ $date } para enviar el resultado a un amigo.
plain-day-choices = Puedes añadir { $choices }.
plain-day-other = Escribe calendar para ver el mes, o daily y una fecha como { $today } para otro día.
plain-not-a-month = { $word } no es un mes (escríbelo como 2026-12).
plain-verdict = { $verdict }.
plain-expected = Pilas finales previstas: { $choices }.
plain-retry = Escribe try para buscar jugadas mejores, error por error, o answer 1 para ver la primera.
plain-at-action = Acción { $action }: { $text }
plain-board = Tablero de análisis: { $title }. Nada de esto cambia un resultado. Escribe help para ver las órdenes, o leave.
plain-line = Línea { $number }{ $shown ->
    [yes] , a la vista
   *[no] {""}
}. { $name }.
plain-board-commands =
    6H>6S, o una línea entera: jugarla. undo, redo: un paso atrás o adelante. go 12: antes de la jugada 12.
    hint: consejo, y adónde lleva cada jugada. advice off: parar.
    lines: las líneas probadas. line 2: ver una. forget: olvidar la que se ve.
    list: las jugadas, numeradas. link: un enlace a esta posición. review: repasar una línea terminada.
    Con cartas reales, escribe cada una al sacarla. 6H=6D corrige una. buried 2S JD indica las tapadas. end: no saldrán más.
    play: jugar estas cartas como partida. leave: volver a tu partida.
plain-after-mistakes = Escribe review para repetir el repaso, try para seguir con sus errores, o new.
plain-newcomer = ¿Primera vez? Escribe learn para ver lecciones de un minuto.
plain-group = { $head }; pila { $place }: { $tail }
plain-not-done = Aún no está resuelto. Escribe skip para saltarlo.
plain-line-break = { $head }, y en la línea siguiente { $tail }
plain-marks = { $meaning }: { $places }.
plain-notation = Las pilas se nombran de izquierda a derecha, por su carta de encima. 9C>KC mueve el nueve de tréboles sobre el rey de tréboles; basta 9C si solo tiene una jugada.
plain-question = Escribe yes, o la misma jugada otra vez, para hacerla de todos modos.
plain-course =
    Escribe continue para: { $name }.
    O escribe path, lessons o puzzles para ver sus listas, habits para los cinco hábitos, o help para todos los comandos.
plain-course-entry = { $command }: { $name }{ $state ->
    [current] {" "}(estás aquí)
    [done] {" "}(hecho)
   *[ahead] {""}
}. { $about }
plain-habit = { $number }. { $habit } En { $row }: sí para { $yes }, no para { $no }.
plain-habit-sweepers = En estos ejemplos las escobas son los sietes.
plain-offer = { $command } ({ $label })
plain-offers = { $playing ->
    [yes] O escribe { $offers }.
   *[no] Escribe { $offers }.
}
plain-not-a-puzzle = { $word } no es un nivel ni un número de puzle; puzzles muestra los niveles.
plain-unknown-grade = Escribe full easy, full medium o full hard.
plain-size-needed = Indica el número de cartas, como en size 13.
plain-daily-is-whole = El reparto diario tiene las 52 cartas.
plain-switched = { $on ->
    [yes] { $name }: sí.
   *[no] { $name }: no.
}
plain-deals = Reparto de las nuevas partidas: { $name }.
plain-language = Idioma: { $name }. Los comandos se escriben en inglés.
plain-unknown-language = Escribe set language y { $codes }.
plain-entry = { $name }: { $about }
plain-saving-again = Ya se vuelve a guardar.
plain-sorry = Lo siento: { $reason }
plain-longest-line = un comando puede ocupar hasta { $most } bytes
plain-two-games = Indica un solo juego, no { $names }.
plain-line-too-long = Esa línea es demasiado larga.
plain-unknown-command = { $line } no es un comando; help los muestra.
plain-unknown-choice = { $word } no es una opción de nueva partida; games las muestra.
plain-settings = Pon { $switches } en on u off, o deals en { $deals }.
plain-not-a-mistake = { $word } no es el número de un error.
plain-no-such-mistake = { $mistakes ->
    [one] El repaso encontró 1 error.
   *[other] El repaso encontró { $mistakes } errores.
}
plain-choice = Hay que elegir: { $actions }.
plain-not-over = La partida no ha terminado.
plain-already-over = La partida ha terminado.
plain-games = Escribe new y uno de estos nombres. Si quieres, añade honest, daily o un número de reparto.
plain-house-rules =
    Las reglas caseras van tras cualquier nombre, solas o combinadas:
    open, reach 2/4: Una pila se mueve solo esas distancias, de 1 a 6. free-move es reach 1/2/3.
plain-commands =
    deal, o d: repartir una carta.
    6H>6S: mover una pila. Basta 6H si solo tiene una jugada, y m si solo queda una. Palos: C tréboles, D diamantes, H corazones, S picas.
    row: ver las pilas y las jugadas.
    preview 6H>6S: la fila que dejaría una jugada, y las jugadas que abriría.
    undo, redo, restart: deshacer, rehacer, reiniciar.
    quick: las cartas y las jugadas forzadas salen solas, o dejan de hacerlo. tally: contar o no las cartas por salir.
    daily: los tres de hoy y su reparto. daily puzzle, daily deal, daily share: admiten una fecha. calendar, calendar 2026-11: resultados de un mes.
    new: otro reparto. Puedes añadir classic, lenient, open, free-move, honest, daily, un número de reparto, o size 13 para una partida corta.
    games: más juegos y reglas caseras para new.
    cards AS TD 3H: jugar con tu baraja.
    learn: por dónde vas en el curso. continue: seguir desde ahí. path: sus etapas. habits: los cinco hábitos para ganar en Abierto.
    guided: un reparto fácil con el guardián, que rechaza la jugada que pierde. guard on, guard off: para esta partida. yes: tapar una escoba de todos modos.
    lessons y puzzles: sus listas. lesson 3 empieza una lección. puzzle: uno de tu nivel; puzzle 4: uno del nivel 4.
    En una lección o un puzle: next para seguir, skip para saltar, retry para reintentar, back tras una mala jugada, show para la solución, leave para volver a tu partida.
    plan: decir o no, tras cada jugada en Abierto, las escobas y la fase.
    mark 8: decir dónde están los ochos tras cada acción. mark a secas lo desactiva.
    hint: qué pila mover; otra vez, la jugada y su motivo.
    step: el tutor hace una acción. auto: el tutor termina la partida.
    verdict: ¿aún se puede ganar? back: deshacer hasta la última posición ganable.
    board: probar otras líneas de una partida terminada. real: seguir una partida con cartas reales; real 6S 9D KH: desde esa fila. link here: un enlace a esta posición.
    review: el repaso, tras la partida; luego try para corregir sus errores. Para el primero: answer 1, o retry 1 para seguir desde ahí. best: la mejor línea.
    share: el resultado, para copiar. stats: tus resultados. tips: cómo jugar bien. terms: par, con ayuda, repaso, racha.
    set auto-deal on, set auto-move on, set verdict on, set hide-moves on, u off. set deals any, winnable, easy, medium o hard.
    link: un enlace a estas cartas; tras la partida, un reto para superarte. open y un enlace: jugarlo. picture: guardar una victoria.
    set language de, u otro código, o auto: el idioma del juego.
    words: decir o no las cartas con palabras.
    quit: salir.

## The page: its frame

page-name = Acordeón
page-tab-play = Jugar
page-tab-learn = Curso
page-tab-daily = Diario
page-menu = Menú
page-more-accordion = Jugar más al Acordeón
page-new-game = Nueva partida
page-statistics = Estadísticas
page-help = Cómo jugar
page-settings = Ajustes
page-close = Cerrar
page-dismiss = Descartar
page-tabs = Página
page-commentary = Comentarios
page-copied = Copiado
page-copy-by-hand = Copia este texto
page-beside = { $head } · { $tail }

## The page: Learn

page-up-next = Ahora toca
page-continue = Seguir
page-path = Tu camino
page-all-lessons = Todas las lecciones
page-habits = Hábitos
page-habit-picture = Sí: { $yes }. No: { $no }.
page-puzzles = Puzles
page-further = Más para jugar
page-done = hecho
page-task = Tarea
page-how = Toca una pila para moverla, o arrástrala.
page-skip = Omitir
page-leave = Salir
page-copy-puzzle = Copiar enlace a este puzle

## The page: Daily

page-todays-deal = Reparto de hoy
page-day-deal = Reparto del día
page-day-you = Tú
page-day-friend = Tu amigo
page-day-today = Volver a hoy
page-day-due = Los puzles de hoy te esperan
page-day-about = Puzles cortos, los mismos para todos.
page-todays-puzzle-about = Unas diez cartas, todas a la vista. Es un minuto.
page-calendar = Calendario
page-month-before = Mes anterior
page-month-after = Mes siguiente
page-day-piles = Pilas finales
page-day-won = Ganado
page-day-late = Recuperado
page-day-assisted = {"*"} Con ayuda
page-catch-up = ¿Te faltó un día? Elígelo y recupéralo.

## The page: the review

page-reviewing = Repasando tu partida…
page-board = Tablero de análisis
page-moves = Jugadas
page-listed = Jugada { $number }: { $action }{ $mistake ->
    [yes] , un error
   *[no] {""}
}{ $fork ->
    [yes] , bifurcación
   *[no] {""}
}
page-prospects = Adónde lleva cada jugada
page-advice = Consejo
page-review-line = Repasar la línea
page-lines = Líneas y compartir
page-lines-tried = Líneas
page-forget-line = Olvidar esta línea
page-copy-moves = Copiar las jugadas
page-copy-replay = Copiar enlace a esta posición
page-paste-moves = Jugadas de otro sitio
page-play-pasted = Jugarlas
page-close-review = Cerrar el tablero
page-graph-key = Leyenda del gráfico
page-graph-best = Mejor aún posible
page-graph-unproven = Sin demostrar
page-graph-mistake = Error
page-graph-unlucky = Mala suerte
page-graph = El mejor resultado aún posible pasó de { $first } a { piles }.
page-step-of = { $step } de { $steps }
page-step-back = Paso anterior
page-step-on = Paso siguiente
page-try-mistakes = { $mistakes ->
    [one] Corrige tu error
   *[other] Corrige tus { $mistakes } errores
}
page-try-mistake = Buscar otra mejor
page-reveal = Ver solución
page-best-line = Mejor línea
page-left-method = Fuera del método

## The page: New game

page-rules = Reglas
page-more-games = Más juegos
page-relatives = Variantes del Acordeón
page-house-rules = Reglas caseras
page-house-rules-about = Elige tú cada regla.
page-shuffle = Al azar
page-shuffle-kind = Tipo de reparto
page-short = Corto
page-short-size = Cartas de la partida
page-short-about = Una partida más breve, solo con las primeras cartas del reparto.
page-number = Número
page-number-label = Número de reparto
page-number-help = Cualquier número, o uno de PySolFC, como pysol:24.
page-own-deck = Mis cartas
page-deck-label = Tus cartas
page-deck-sample = AS 10♦ QH …
page-deck-help = Indica una fila real o un reparto entero: para pedir consejo, probar líneas o jugarlo.
page-cards = Cartas
page-card = { $card }
page-pick = { $task ->
    [correct] Toca la carta que debería ser.
    [buried] Toca las cartas tapadas. Es opcional.
   *[row] Toca las cartas de izquierda a derecha. Para corregir una, tócala arriba.
}
page-picker = Elige una carta
page-set-row = Fila
page-set-buried = Tapadas
page-set-typed = Texto
page-remove-card = Quitar la carta
page-advise-more = Consejo: faltan cartas
page-advise-all = Consejo: no hay más
page-no-more = No hay más
page-try-moves = Probar jugadas
page-play-cards = Jugar como reparto
page-follow = Seguir una partida desde el inicio
page-last-cards = Volver a tus últimas cartas
page-deck-title = Se omitió { $title } por ser un título.
page-deck-too-long = Es demasiado largo para una baraja (más de 1 MiB).
page-deck-file = Abrir archivo
page-honest = Modo honesto
page-honest-about = Sin deshacer ni pistas hasta el final.
page-start = Empezar

## The page: help

page-tips = Consejos
page-keys = Teclas
page-about = Info
page-first-lesson = Jugar la primera lección
page-arrows = Flechas
page-arrows-about = Bajo una pila, indican hacia dónde puede moverse y cuántos lugares.
page-folds = Pliegues
page-folds-about = La fila es una sola, partida en líneas como un texto. Las cartas estrechas y plegadas junto a una línea no son más pilas: repiten las últimas de la línea de arriba, para que puedas contar entre líneas. Puedes mover sobre ellas.
page-flicks = Gestos
page-flicks-about = Si una pila tiene dos jugadas, lánzala a la izquierda para la cercana o arriba para la lejana.
page-terms = Puntuación
page-choices = Buenas decisiones
page-choices-about = Una decisión es buena si el repaso no le ve error; las jugadas forzadas no cuentan. El tutor juega las mismas cartas sin ver más que tú, así que compararte con él descuenta la suerte.
page-privacy = Sin cuenta, sin anuncios, sin rastreo. Tus partidas se quedan en este navegador, y tras la primera visita todo funciona sin conexión. Para instalar el juego, añádelo a tu pantalla de inicio.
page-credits = Las figuras y los palos son de Adrian Kennard (CC0). Las fuentes son Fraunces y Figtree. La página está hecha con Svelte, idb, Workbox y los iconos de Lucide.
page-font-licences = Licencias de las fuentes
page-notices = Otros avisos
page-game-keys = En la mesa
page-anywhere-keys = En todas partes
page-practice-keys = En una lección o un puzle
page-review-keys = En el tablero de análisis
page-key-control = Ctrl+{ $key }
page-key-space = Espacio
page-key-home = Inicio
page-key-end = Fin
page-key-enter = Intro
page-key-escape = Esc
page-key-deal = Repartir una carta
page-key-choose = Elegir pila; con Mayús, solo las que tienen jugada
page-key-ends = Primera o última pila
page-key-move = Mover la pila
page-key-aim = Moverla esos lugares, o al destino que muestra la tecla
page-key-cancel = Soltar la pila, o parar al tutor
page-key-undo = Deshacer, rehacer
page-key-mark = Marcar las cartas de su valor
page-key-hint = Pista: la pila; otra vez, la jugada y por qué
page-key-coach = El tutor sigue jugando, o da un paso
page-key-verdict = ¿Aún puedo ganar? Volver a donde podía
page-key-result = Repasar la partida terminada; copiar el resultado
page-key-sheets = Nueva partida, estadísticas, ajustes, ayuda
page-key-steps = Retroceder o avanzar; ir al inicio o al final
page-key-board-move = Elegir una pila que pueda moverse
page-key-type = Teclear cartas: 7s elige 7♠, 7s3 su salto, e Intro mueve
page-key-mistake = Error siguiente
page-key-tabs = Curso, Diario
page-key-table = Desde Curso o Diario, volver a la mesa
page-key-offer = Opción principal: seguir, o deshacer la jugada
page-key-again = Reiniciar la tarea
page-key-leave = Salir

## The page: faults

page-not-saving = No se está guardando. { $reason }
page-last-game-lost = No se pudo abrir tu última partida. { $reason }
page-no-answer = El tutor no pudo responder. { $reason }
page-not-downloaded = Parte del juego no se ha descargado; revisa tu conexión.
page-loading = Sigue cargando…
page-file-unreadable = No se pudo leer el archivo. Elígelo de nuevo.
page-newcomer = ¿Primera vez? Mueve pilas sobre el mismo palo o valor.
page-reminder = Este navegador puede borrar tus partidas. Exporta una copia para conservarlas.

## The page: the table

page-title = Solitario Accordion
page-piles = Pilas
page-typing = Teclea una carta, luego Intro. Esc sale.
page-pile = { $card }, pila { $place } de { $piles }
page-pile-moves = puede ir sobre { $targets }
page-pile-rightward = { $card } a su derecha
page-pile-leftward = { $card } a su izquierda
page-pile-last = la carta final
page-rank-label = { $rank ->
    [A] A
    [T] 10
    [J] J
    [Q] Q
    [K] K
   *[other] { $rank }
}
page-first-deal = Reparte una carta
page-which-target = ¿Mover { $mover } sobre { $targets }?
page-row = { piles }, { $moves ->
    [one] 1 jugada
   *[other] { $moves } jugadas
}.
page-score-unit = { $piles ->
    [one] pila
   *[other] pilas
}
page-chain = Cadena ×{ $moves }
page-rewind-short = Volver
page-rewind-long = Volver a la última posición ganable
page-expected = Pilas finales previstas
page-coach-playing = Juega el tutor.
page-coach-paused = El tutor está en pausa.
page-return = Volver a tu última partida

## The page: controls

page-controls = Controles
page-stock = Repartir
page-stock-left = Repartir, { $cards ->
    [one] queda
   *[other] quedan
} { cards }
page-stock-count = { $cards ->
    [one] queda
   *[other] quedan
} { $cards }
page-quick = Rápido
page-plan = Plan
page-key-plan = Mostrar el plan
page-undo = Deshacer
page-redo = Rehacer
page-hint = Pista
page-more = Más
page-stop = Parar
page-pause = Pausa
page-play = Seguir
page-step = Paso
page-tools = Esta partida
page-coach = Tutor
page-coach-held = En modo honesto, el tutor espera hasta el final.
page-autoplay = Automático
page-rewind = Volver a ganable
page-mark = Marcar un valor
page-mark-how = En la mesa, haz clic derecho en una carta o, sin el plan, mantenla pulsada.
page-deal = Reparto
page-restart = Reiniciar
page-next-deal = Otro reparto
page-copy-deal = Copiar enlace a este reparto

## The page: the result

page-result = Resultado
page-quick-offer = ¿Menos toques? El juego rápido reparte, hace las jugadas forzadas y para cuando hay que decidir.
page-quick-accept = Probar juego rápido
page-review = Repaso
page-share = Compartir
page-picture = Guardar imagen
page-no-picture = No se pudo crear la imagen. { $reason }
page-again = Repetir este reparto
page-again-short = Otra vez

## The page: settings

page-quick-play = Juego rápido
page-language = Idioma
page-language-auto = Como el navegador
page-translated = Esta traducción la hizo un modelo de lenguaje.
page-table = Mesa
page-theme = Tema
page-theme-auto = Automático
page-theme-light = Claro
page-theme-dark = Oscuro
page-four-colours = Cuatro colores
page-four-colours-about = Tréboles verdes y diamantes azules.
page-plain-faces = Cartas simples
page-plain-faces-about = Valor y palo grandes, también en cartas grandes.
page-one-line = Una sola línea
page-one-line-about = En pantallas anchas, solapa las cartas para que la fila no se parta.
page-sound = Sonido

## The page: statistics

page-overview = Resumen
page-past-games = Historial
page-no-history = No hay historial que mostrar. { $reason }
page-histogram = Partidas por pilas finales
page-histogram-bar = { piles }: { games }.
page-recent = Pilas en partidas recientes
page-recent-list = Desde la más antigua: { $results }
page-trend-key = Cada barra es una partida, desde la más antigua. Sobre la línea, dejaste menos pilas que el tutor.
page-no-games = Aún no hay partidas.
page-resume = Seguir
page-earlier-games = Ver anteriores
page-export = Exportar
page-import = Importar
page-importing = Importando
page-nothing-to-export = Aún no hay partidas que exportar.
page-not-exported = No se exportó nada. { $reason }
page-not-imported = No se importó nada. { $reason }
