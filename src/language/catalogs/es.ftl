# Spanish, model-written.

## Lists.

list-comma = {", "}
list-semicolon = {"; "}
list-space = {" "}
list-and = { $first } y { $last }
list-or = { $first } { $last ->
        [8] u
        [11] u
       *[other] o
    } { $last }
list-nor = { $first } ni { $last }
list-nor-one = { $only }
list-either = { $first } o { $last }
with-aside = { $text } ({ $aside })

## Places and digits.

house-row = la fila { $number }
house-column = la columna { $number }
house-box = la caja { $number }
house-region = la región { $number }
house-window = la ventana { $number }
house-disjoint = el grupo disjunto { $number }
house-extra = la región adicional { $number }
house-falling-diagonal = la diagonal descendente
house-rising-diagonal = la diagonal ascendente
cage = la jaula de { $sum } en { $cell }
cage-in-list = { $sum } en { $cell }
digit-with-value = { $digit } ({ $value })
mark = { $digit } en { $cell }
claim-true = { $cell } es { $digit }
claim-false = { $cell } no es { $digit }
eliminated = { $cells } no { $count ->
        [one] puede
       *[other] pueden
    } ser { $digits }

## The stages of a hint, and the frame of a step.

hint-place = Fíjate en { $place }.
hint-place-cage = Fíjate en { $cage }.
hint-technique = { $technique }: fíjate en { $place }.
hint-technique-cage = { $technique }: fíjate en { $cage }.
hint-step = { $technique }: { $sentence }
step-so = { $reason }, así que { $result }.
step-in-each-case = { $reason }. En cualquier caso, { $result }.
step-also = { $sentence } El mismo patrón también tacha candidatos: { $result }.

## Reasons.

full-house = en { $house } queda una sola casilla vacía y solo falta el { $digit }
hidden-single = el { $digit } solo tiene un sitio en { $house }
place-blocked = el { $digit } de { $cell } descarta { $cells }
place-struck = el { $digit } ya está tachado en { $cells }
naked-single = en { $cell } están descartados todos los números salvo el { $digit }
digits-blocked = ve { $marks }
digits-struck = ya se { $count ->
        [one] tachó
       *[other] tacharon
    } { $digits }
locked = en { $base }, el { $digit } tiene que ir en { $cells }, y por eso queda descartado del resto de { $cover }
locked-in-cage = en { $base }, el { $digit } tiene que ir en { $cells }, y por eso queda descartado del resto de { $cover }
naked-subset = { $cells } solo admiten { $digits }, y los agotan en { $house }
hidden-subset = en { $house }, los números { $digits } solo caben en { $cells }, y llenan esas casillas
direct = { $pattern }. Eso descarta el { $digit } de { $cells } y le deja un solo sitio en { $house }
fish = en { $bases }, el { $digit } solo cabe en { $covers }, que ya no admiten otro { $digit }
xy-wing = el pivote { $pivot } es { $x } o bien { $y }. Si es { $x }, { $one } es { $z }; si es { $y }, { $other } es { $z }
xyz-wing = si el pivote { $pivot } es { $x }, { $one } es { $z }; si es { $y }, { $other } es { $z }; si no, él mismo es { $z }
uniqueness = { $pattern }, y el sudoku no tendría solución única. { $upshot } (tipo { $number })
deadly-loop = si { $cells } solo tuvieran { $digits }, ambos números podrían intercambiarse
deadly-grave = sin { $marks }, cada casilla vacía tendría dos candidatos, cada uno dos veces en cada unidad
deadly-lone = Solo un { $digits } en { $cell } puede evitarlo
deadly-extras = Por tanto, { $cases }
deadly-subset = Por tanto, { $cases }. Junto con { $cells }, eso agota { $digits } en { $house }
deadly-conjugate = Una de las casillas { $cells } es { $digit }, que no tiene otro sitio en { $house }, y la otra debe romper el patrón con { $extras }
exclusion = toda forma de llenar { $cells } con { $marks } repite un número o deja sin candidatos una casilla que las ve
exclusion-failure = { $fillings } no deja nada para { $cell }

## Chains.

two-links = el { $digit } solo tiene dos sitios en { $house } ({ $cells }) y dos en { $other_house } ({ $other_cells }). { $joint }
joint-skyscraper = Las bases de estas torres, { $joints }, están en { $house } y no pueden ser ambas { $digit }. Por tanto, una cima, { $ends }, es { $digit }
joint-kite = Estas cuerdas se juntan en { $house }, donde { $joints } no pueden ser ambas { $digit }. Por tanto, un extremo libre, { $ends }, es { $digit }
joint-turbot = { $joints } están en { $house } y no pueden ser ambas { $digit }. Por tanto, { $ends } es { $digit }
joint-unhoused = { $joints } se ven, por una jaula u otra regla, y no pueden ser ambas { $digit }. Por tanto, { $ends } es { $digit }
w-wing = las alas { $one } y { $other } solo admiten { $x } y { $y }. En { $house }, el { $x } va en { $near_one }, y entonces { $one } es { $y }, o en { $near_other }, y entonces { $other } es { $y }
link-first = si { $denied }, entonces { $forced } ({ $why })
link-next = luego { $denied } y { $forced } ({ $why })
why-last-candidate = último candidato
why-last-place = último sitio en { $house }
why-other-digit = ya es { $digit }
why-sees = ve { $cell }
chain = { $links }. Por tanto, { $ends }
chain-clash = { $links }. Eso es una contradicción
loop = { $links }, y de nuevo { $start }. En un bucle así, o se cumple todo esto o todo lo contrario. Por tanto, { $cuts }
loop-cut = { $ends }, lo que descarta { $marks }

## Proofs with branches.

proof-contradiction = busca una contradicción.
proof-both-ways = prueba el { $mark } como falso y como cierto.
proof-cell = prueba cada candidato de { $cell }.
proof-places = prueba cada sitio del { $digit } en { $house }.
proof-if = Si { $assumption }, entonces { $consequences }.
proof-suppose = Supón que { $assumption }.
proof-then = Entonces { $consequences }.
proof-but = pero { $claim }
proof-clash = Ahora el { $mark } es a la vez cierto y falso.
proof-result = Así que { $result }.

## Fins, colours and almost locked sets.

complex-fish = { $bases } necesitan cada una su propio { $digit }, que solo cabe en { $covers }. Son otras tantas unidades, y ya no admiten otro { $digit }
finned-fish = en { $bases }, el { $digit } solo cabe en { $covers }, salvo por { $count ->
        [one] la aleta
       *[other] las aletas
    } { $fins }. O { $count ->
        [one] la
       *[other] una
    } aleta es { $digit }, o { $covers } ya no admiten otro { $digit }
sashimi-fish = es sashimi porque una línea tiene como mucho un sitio aparte de sus aletas: { $fish }
empty-rectangle = en { $house }, el { $digit } solo cabe en { $arm } y { $other_arm }. En { $pair_house } va en { $far }, o bien en { $near }, y entonces el { $digit } de { $house } está en { $other_arm }
remote-pair = { $cells } solo admiten { $digits }, y cada una ve la siguiente, de modo que los números se alternan. Una casilla que ve { $odd }, y también { $even }, ve ambos números
deadly-avoidable = { $entries } están llenas, pero no son números iniciales. Si { $cells } solo tuvieran { $digits }, ambos números podrían intercambiarse
deadly-crossed = En { $houses }, el { $digit } solo cabe en esas casillas. Si fuera en { $cells }, iría también en la esquina opuesta y completaría el patrón
deadly-hidden = En { $houses }, el { $digit } solo cabe en esas casillas. Si { $cell } fuera { $other }, las dos esquinas vecinas serían { $digit } y { $corner } sería { $other }
uniqueness-untyped = { $pattern }, y el sudoku no tendría solución única. { $upshot }, lo que completaría el patrón
group-true = una de { $cells } es { $digit }
group-false = ninguna de { $cells } es { $digit }
colors-one-digit = donde el { $digit } solo tenga dos sitios en una unidad, dales colores opuestos. Azul: { $blue }; naranja: { $orange }. Un color es todo cierto y el otro todo falso
colors-medusa = donde una casilla solo tenga dos candidatos, o un número solo dos sitios en una unidad, dales colores opuestos. Azul: { $blue }; naranja: { $orange }. Un color es todo cierto y el otro todo falso
colors-two-clusters = donde el { $digit } solo tenga dos sitios en una unidad, dales colores opuestos. Es cierto el azul ({ $blue }) o el naranja ({ $orange }), y el morado ({ $purple }) o el turquesa ({ $teal })
colors-trap = { $start }. Lo que descartan ambos colores es falso
colors-seen = { $victim } ve { $blue }, azul, y { $orange }, naranja
colors-seen-across = { $victim } ve el naranja de { $orange } y el turquesa de { $teal }
colors-clash = { $start }. Pero { $rivals } son azules y se excluyen. El azul es falso
colors-empties = { $start }. Pero el azul dejaría { $cell } sin candidatos. El azul es falso
colors-bridge = { $start }. El azul y el morado no pueden ser ambos ciertos, porque { $rivals } se ven. Por tanto, es cierto el naranja o el turquesa, y un sitio que ve ambos es falso
colors-sees-both = { $start }. Pero el azul ve tanto el morado ({ $rivals }) como el turquesa ({ $others }). El azul es falso
sets = cada uno de estos conjuntos tiene un candidato más que casillas, y por eso solo le falta uno: { $sets }
set-numbered = el conjunto { $number } es { $set }
set-link = el conjunto { $number } lleva el { $link }, así que al conjunto { $next } le falta, porque cada { $link } de uno ve cada { $link } del otro
linked-sets = { $start }. Supón que al conjunto 1 le falta el { $digit }. Entonces { $links }. Eso obliga al conjunto { $last } a llevar el { $digit }. Por tanto, { $ends }
linked-sets-also = { $start }. Del mismo modo, { $ends }
set-ends = el conjunto 1 o el conjunto { $last } lleva el { $digit }, y cada { $digit } de ambos se ve desde { $cells }
doubly-linked-sets = { $start }. Cada { $x } de un conjunto ve cada { $x } del otro, y lo mismo pasa con el { $y }. Por tanto, cada conjunto lleva uno de esos dos y todos sus demás números
petal = si { $stem } es { $trigger }, el conjunto { $number } pierde el { $trigger } y lleva el { $digit }
death-blossom = { $start }. Ahora prueba cada candidato del tallo: { $cases }
sue-de-coq = { $core } solo admiten { $digits }; { $wings }. A estas { $count } casillas no les sobra ningún número, porque ninguno de { $digits } puede repetirse en ellas. Agotan { $used }
sue-de-coq-wing = en { $house }, en { $cells } solo caben { $digits }
sue-de-coq-used = { $digits } en { $house }
why-set = { $cells } necesitan { $digits } salvo uno
set-loop = { $start }. Además, cada conjunto lleva todos sus demás números, lo que descarta { $marks }

## Sums.

cage-remainder = a { $cage } le queda una casilla vacía y le { $total ->
        [one] falta
       *[other] faltan
    } { $total }
cage-sum = { $cage } necesita sumar { $total } con { $cells }
fit-sets = { $start }. Sin repetir números en la jaula, solo puede ser { $ways }
fit-candidate-sets = { $start }. En cualquier orden, sus candidatos solo permiten { $ways }
fit-orders = { $start }. En ese orden, sus candidatos solo permiten { $ways }
fit-digits = { $start }. Sin repetir números en la jaula, { $misfits }
fit-candidates = { $start }. Dados sus candidatos, y sin repetir números en la jaula, { $misfits }
fit-candidates-across = { $start }. Dados sus candidatos, y sin repetir números en casillas que se ven, { $misfits }
misfit-low = con { $digits } en { $cells } sumarían como mucho { $most }
misfit-high = con { $digits } en { $cells } sumarían al menos { $least }
misfit-between = con { $digits } en { $cells } ninguna elección para las demás daría la suma { $total }
misfit-clash = con { $digits } en { $cells } no se podrían llenar las demás
rule-of-45-inside = los números de { $houses } suman { $total } y las jaulas que quedan dentro suman { $caged } ({ $cages }), lo que deja { $sum } para { $cells }
rule-of-45-outside = los números de { $houses } suman { $total } y las jaulas que entran ahí suman { $caged } ({ $cages }), lo que deja { $sum } para { $cells }, por fuera
rule-of-45-uncaged = los números de { $houses } suman { $total }
rule-of-45-blanks = { $start }. Lo ya colocado ahí suma { $filled }, y eso deja { $total } para { $cells }
cage-needs = las casillas vacías de { $cage } deben sumar { $total }, y sus candidatos no lo logran sin el { $digit }. Por tanto, este va en { $cells }. Ninguna casilla que las vea todas puede tenerlo también
cage-needs-listed = las casillas vacías de { $cage } deben sumar { $total }, y sus candidatos solo permiten { $ways }. Por tanto, el { $digit } va en { $cells }. Ninguna casilla que las vea todas puede tenerlo también

## What is wrong with a board, as clauses.

mistake-wrong-entry = el { $mark } es incorrecto
mistake-struck-out = el { $mark } se tachó, pero va ahí
mistake-in-notes = hay que revisar las anotaciones de { $cell }
mistake-changed-given = el número inicial { $mark } se ha cambiado
conflict-house = el { $digit } aparece dos veces en { $house }, en { $cells }
conflict-cage = el { $digit } aparece dos veces en una jaula, en { $cells }
conflict-sum = la jaula de { $cell } no puede sumar { $sum }: sus números suman { $found }
conflict-pair = { $cells } incumplen { $clue }
conflict-clue = no se cumple { $clue } de { $cell }
error-no-solution = el sudoku no tiene solución
error-multiple-solutions = el sudoku tiene varias soluciones
error-out-of-budget = la búsqueda agotó su presupuesto
error-solved = el sudoku ya está resuelto
error-stuck = ninguna de las técnicas permitidas sirve aquí
error-above-ceiling = el siguiente paso supera el límite de dificultad

## The lines of `sudoku_tutor` around those clauses.

tutor-no-hint = No hay pista: { $why }.
tutor-no-step = Dentro de los límites, no se encontró en este sudoku ningún paso de { $technique }.
tutor-not-taken = Este paso es válido aquí, pero el tutor no lo da.
tutor-stopped = Detenido: { $why }.
tutor-mistake = Error: { $mistake }.
tutor-no-mistake = Hasta ahora no hay errores.
tutor-marks-to-blame = { $why }, aunque sin las anotaciones sí la tiene: { $mistakes }

## Printed sheets.

caption-solutions = Soluciones
caption-seed = Semilla { $seed }
caption-seed-and-start = Semilla { $seed }, desde { $start }
caption-variant = { $variant } · { $difficulty }
caption-diagonal = Diagonal
caption-windoku = Windoku
caption-jigsaw = Irregular
caption-killer = Killer
caption-mixed = Pistas variadas
caption-author = de { $author }
caption-title-and-author = { $title }, de { $author }
caption-credited = { $credit } · { $caption }
caption-ruleset = Reglas originales
caption-name = Nombre:

## Books.

book-contents = Índice
book-puzzle = Pasatiempo { $number }
book-puzzles = Pasatiempos { $first }–{ $last }
book-note = { $puzzle }: { $credit }
book-rule-page = { $name } (página { $page })
book-notes-page = Notas y reglas desde la página { $page } · { $solutions }
book-solution-page = Solución en la página { $page }
book-solutions-page = Soluciones en la página { $page }
book-solutions-pages = Soluciones en las páginas { $first }–{ $last }
rule-range = de { $first } a { $last }
rule-boxes-title = Cómo se juega al { $size } × { $size }
rule-boxes = Rellena las casillas vacías de modo que cada fila, cada columna y cada caja de borde grueso contenga una sola vez cada símbolo { $symbols }.
rule-jigsaw-title = Sudoku irregular, { $size } × { $size }
rule-jigsaw = En lugar de cajas hay regiones irregulares. Rellena las casillas vacías de modo que cada fila, cada columna y cada región de borde grueso contenga una sola vez cada símbolo { $symbols }.
rule-diagonal-title = Sudoku diagonal
rule-diagonal = Se aplican las reglas habituales. Además, ningún número puede repetirse en ninguna de las dos diagonales sombreadas.
rule-windoku-title = Windoku
rule-windoku = Se aplican las reglas habituales. Además, ningún número puede repetirse dentro de una ventana sombreada.
rule-killer-title = Sudoku killer
rule-killer = Se aplican las reglas habituales. Además, los números de cada jaula de línea discontinua suman la cifra pequeña de su esquina, y ninguno puede repetirse dentro de la jaula.

## Riddles: numbers, and the rules.

riddle-number = { $count ->
        [1] uno
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
        [10] diez
       *[other] { $count }
    }
riddle-amount = { $noun ->
        [digit] { $count ->
                [0] ninguna cifra
                [1] una cifra
               *[other] { $number } cifras
            }
        [letter] { $count ->
                [0] ninguna letra
                [1] una letra
               *[other] { $number } letras
            }
        [colour] { $count ->
                [0] ningún color
                [1] un color
               *[other] { $number } colores
            }
       *[symbol] { $count ->
                [0] ningún símbolo
                [1] un símbolo
               *[other] { $number } símbolos
            }
    }
riddle-nouns = { $noun ->
        [digit] cifras
        [letter] letras
        [colour] colores
       *[symbol] símbolos
    }
riddle-ordinal = { $number ->
        [1] primera
        [2] segunda
        [3] tercera
        [4] cuarta
        [5] quinta
        [6] sexta
        [7] séptima
        [8] octava
        [9] novena
       *[10] décima
    }
riddle-times = { $count ->
        [1] una vez
       *[other] { $number } veces
    }
riddle-title = Descifra el código
riddle-code = El código tiene { $amount }. Opciones: { $symbols }.
riddle-no-repeats = No hay repeticiones.
riddle-repeats = Puede haber repeticiones. Lo que se repite en una pista cuenta solo tantas veces como está en el código.
riddle-no-leading-zero = El código no empieza por 0.
riddle-pegs = Ficha negra: { $bull }
    Ficha blanca: { $cow }
    El orden de las fichas no indica nada.
riddle-task = Solo un código cumple todas las pistas. Tacha lo que no puede ser y escribe el código en las casillas.
riddle-example = En el ejemplo, el código está arriba.
riddle-explanations = Cómo se resuelven

## Riddles: scores.

riddle-score-none = { $amount } está en el código.
riddle-score-bulls = { $amount } { $count ->
        [1] está
       *[other] están
    } en el código y en su sitio.
riddle-score-cows = { $amount } { $count ->
        [1] está
       *[other] están
    } en el código, pero en otro sitio.
riddle-score-both = { $amount } son aciertos: { $bulls } en su sitio y { $cows } en otro sitio.

## Riddles: facts.

riddle-clauses = { $first }, y { $last }
riddle-neither = { $first } ni { $last }
riddle-present = { $symbols } { $count ->
        [1] está
       *[other] están
    } en el código
riddle-absent = { $symbols } no { $count ->
        [1] está
       *[other] están
    } en el código
riddle-at-least = { $symbols } { $count ->
        [1] aparece
       *[other] aparecen
    } al menos { $times }
riddle-at-most = { $symbols } { $count ->
        [1] aparece
       *[other] aparecen
    } como mucho { $times }
riddle-at = { $symbol } va en { $places } posición
riddle-not-at = { $symbol } no va en { $places } posición
riddle-copy = { $symbol } (por { $number }.ª vez)
riddle-copies = { $number } veces { $symbol }
riddle-places = { $count ->
        [1] la { $places } posición
       *[other] las posiciones { $places }
    }

## Riddles: steps.

riddle-clue = la pista { $number } ({ $guess })
riddle-right = El código { $count ->
        [0] no tiene
       *[other] tiene exactamente
    } { $amount } de { $clue }.
riddle-bulls = En { $clue }, { $amount } { $count ->
        [0] está
        [1] está
       *[other] están
    } en su sitio.
riddle-cows = En { $clue }, solo { $amount } { $count ->
        [1] está
       *[other] están
    } en el código pero en otro sitio.
riddle-no-cows = En { $clue }, todo acierto está en su sitio.
riddle-length = El código tiene { $amount }.
riddle-place = Mira qué puede ir en { $place } posición.
riddle-symbol = Mira dónde puede ir { $symbol }.
riddle-known = Sabemos que { $facts }.
riddle-misplaced = Allí, { $symbols } { $count ->
        [1] está
       *[other] están
    } fuera de su sitio.
riddle-so = Por tanto, { $found }.
riddle-so-no-more = No puede haber más, así que { $found }.
riddle-so-all-left = No queda otra opción: { $found }.
riddle-so-no-room = No queda otro sitio, así que { $found }.
riddle-hits = { $count ->
        [0] cero aciertos
        [1] un acierto
       *[other] { $number } aciertos
    }
riddle-left = En la pista { $clue } falta decidir { $choices }, y ahí necesita { $hits }.
riddle-shared = Las dos pistas tienen { $shared }.
riddle-shared-places = Las dos pistas coinciden en { $shared }.
riddle-compare = Ahí la pista { $other } permite como mucho { $hits }. Para llegar a su total, la pista { $clue } necesita { $hits } ahí, y además { $own }.
riddle-compare-within = La pista { $clue } no tiene nada más, así que toma de ahí { $hits }.
riddle-compare-full = Eso agota la pista { $other }, que ya no puede contar con { $others }.
riddle-rest-apart = Nada de eso cuenta en las dos pistas.
riddle-rest-all = Eso suma { $amount }, que es todo el código.
riddle-rest-none = Eso añade { $amount } a lo que sabemos, y el código queda completo.
riddle-rest-only = El código debe tomar { $amount } de estas pistas, porque no queda nada más.
riddle-rest = Buscamos { $amount }, y eso aporta como mucho { $hits }. El resto tiene que ser { $others }, porque no queda nada más.
riddle-rest-shared = Lo que cuenta en las dos ocupa una sola posición, y el código quedaría corto.
riddle-suppose = Supongamos que { $fact }, y veamos qué pasa.
riddle-too-many-right = ¡Así el código tiene más { $nouns } de esta pista de lo que ella permite!
riddle-too-many-bulls = ¡Así hay más { $nouns } en su sitio de lo que permite esta pista!
riddle-too-many-cows = ¡Son más { $nouns } fuera de su sitio de lo que permite la pista!
riddle-too-long = ¡Son más { $nouns } que posiciones tiene el código!
riddle-too-often = ¡Son más posiciones de las que puede ocupar!
riddle-too-few-right = ¡A esta pista no le quedan suficientes { $nouns } que puedan estar en el código!
riddle-too-few-bulls = ¡A esta pista no le quedan suficientes { $nouns } que puedan estar en su sitio!
riddle-too-short = ¡No quedan suficientes { $nouns } para llenar el código!
riddle-nothing-left = ¡No queda nada para esa posición!
riddle-too-little-room = ¡No hay sitio suficiente!
riddle-refuted = La suposición era falsa, así que olvidamos lo que salió de ella. En realidad, { $found }.
riddle-trial = Aquí no sirve un razonamiento corto; prueba los códigos que quedan.
riddle-secret = El código es { $code }.

## Riddles: hints.

riddle-look = Mira { $count ->
        [1] la pista
       *[other] las pistas
    } { $numbers }.
riddle-look-rules = Mira las reglas.
riddle-look-case = Supón que { $fact }. ¿Encaja con las pistas?
riddle-mistake = Tus notas dicen que { $note }, pero no es así.
riddle-misfit = Si el código fuera { $code }, { $clue } diría: { $score }

## The modern variants.

rule-diagonal-brief = Ningún número se repite en ninguna de las dos diagonales sombreadas.
rule-windoku-brief = Ningún número se repite en una ventana sombreada.
rule-killer-brief = Los números de una jaula de línea discontinua son distintos y suman la cifra pequeña de su esquina.
clue-diagonal-name = Una diagonal
clue-diagonal-noun = la diagonal
clue-diagonal = Ningún número se repite en una línea azul fina que va de esquina a esquina.
clue-anti-knight-name = Anticaballo
clue-anti-knight-noun = la regla anticaballo
clue-anti-knight = Dos casillas a un salto de caballo de ajedrez nunca contienen el mismo número.
clue-anti-king-name = Antirrey
clue-anti-king-noun = la regla antirrey
clue-anti-king = Dos casillas que se tocan, aunque sea por una esquina, nunca contienen el mismo número.
clue-disjoint-name = Grupos disjuntos
clue-disjoint-noun = la regla de los grupos disjuntos
clue-disjoint = Las casillas que ocupan el mismo lugar en sus cajas o regiones, en orden de lectura, contienen números distintos.
clue-non-consecutive-name = No consecutivo
clue-non-consecutive-noun = la regla de no consecutivos
clue-non-consecutive = Dos casillas que comparten un lado sin punto nunca contienen números consecutivos.
clue-negative-ratio-name = Todos los puntos negros
clue-negative-ratio-noun = la regla de que están todos los puntos negros
clue-negative-ratio = Si dos casillas comparten un lado sin punto, ninguno de sus números es { $ratios } veces el otro.
clue-negative-xv-name = Todas las X y V
clue-negative-xv-noun = la regla de que están todas las X y V
clue-negative-xv = Dos casillas que comparten un lado sin X ni V nunca suman 10 ni 5.
clue-extra-region-name = Regiones adicionales
clue-extra-region-noun = la región adicional
clue-extra-region = Ningún número se repite en una región gris de borde más oscuro.
clue-extra-cage-name = Jaulas
clue-extra-cage-noun = la jaula
clue-extra-cage = Ningún número se repite en una jaula de línea discontinua. Si tiene una cifra pequeña en la esquina, esa es su suma.
clue-clone-name = Clones
clue-clone-noun = el clon
clue-clone = Las casillas sombreadas que llevan al pie la misma letra minúscula contienen el mismo número.
clue-odd-name = Impar
clue-odd-noun = la casilla impar
clue-odd = Una casilla con un disco gris contiene un número impar.
clue-even-name = Par
clue-even-noun = la casilla par
clue-even = Una casilla con un cuadrado gris contiene un número par.
clue-marks-name = Candidatos
clue-marks-noun = la lista de candidatos
clue-marks = Una casilla con números pequeños al pie contiene uno de ellos.
clue-minimum-name = Mínimo
clue-minimum-noun = el mínimo
clue-minimum = Una casilla con puntas de flecha hacia dentro contiene un número menor que la vecina que hay tras cada punta.
clue-maximum-name = Fortaleza
clue-maximum-noun = el máximo
clue-maximum = Una casilla con puntas de flecha hacia fuera contiene un número mayor que cada vecina a la que señalan.
clue-row-indexer-name = Índice de fila
clue-row-indexer-noun = el índice de fila
clue-row-indexer = El número de una casilla con R indica en qué fila de su columna está el número de su propia fila. Un 3 en la fila 1 pone el 1 de esa columna en la fila 3.
clue-column-indexer-name = Índice de columna
clue-column-indexer-noun = el índice de columna
clue-column-indexer = El número de una casilla con C indica en qué columna de su fila está el número de su propia columna. Un 3 en la columna 1 pone el 1 de esa fila en la columna 3.
clue-box-indexer-name = Índice de caja
clue-box-indexer-noun = el índice de caja
clue-box-indexer = Las casillas de una caja o región se cuentan en orden de lectura. El número de una casilla con B indica en cuál de ellas está el número de su propio lugar. Un 3 en la primera pone el 1 en la tercera.
clue-thermo-name = Termómetro
clue-thermo-noun = el termómetro
clue-thermo = En un termómetro gris, los números crecen desde el bulbo hasta la punta.
clue-slow-thermo-name = Termómetro lento
clue-slow-thermo-noun = el termómetro lento
clue-slow-thermo = En un termómetro azul a rayas, los números crecen o se mantienen desde el bulbo hasta la punta.
clue-palindrome-name = Palíndromo
clue-palindrome-noun = el palíndromo
clue-palindrome = Los números de una línea gris, lisa y estrecha, se leen igual desde ambos extremos.
clue-renban-name = Renban
clue-renban-noun = la línea renban
clue-renban = Una línea rosa ancha y sin bulbo contiene números consecutivos, en cualquier orden y sin repetir.
clue-nabner-name = Nabner
clue-nabner-noun = la línea nabner
clue-nabner = En toda una línea amarilla discontinua no hay dos números iguales ni consecutivos.
clue-whispers-name = Susurros
clue-whispers-noun = la línea de susurros
clue-whispers = Los vecinos en una línea verde en zigzag difieren en { $gap } como mínimo.
clue-whispers-marked = Los vecinos en una línea naranja en zigzag marcada con { $gap }+ difieren en { $gap } como mínimo.
clue-region-sum-name = Suma por región
clue-region-sum-noun = la línea de suma por región
clue-region-sum = Los bordes gruesos cortan una línea azul doble en tramos, y todos suman lo mismo.
clue-entropic-name = Entropía
clue-entropic-noun = la línea entrópica
clue-entropic = Tres números seguidos en una línea color melocotón con rombos son siempre uno bajo ({ $low }), uno medio ({ $middle }) y uno alto ({ $high }).
clue-modular-name = Modular
clue-modular-noun = la línea modular
clue-modular = Tres números seguidos en una línea turquesa de puntos son siempre uno de ({ $first }), uno de ({ $second }) y uno de ({ $third }).
clue-zipper-name = Cremallera
clue-zipper-noun = la línea de cremallera
clue-zipper = En una línea lila con dientes, cada par de números a igual distancia del centro suma lo mismo. Si hay una casilla central, contiene esa suma.
clue-between-name = Entre círculos
clue-between-noun = la línea entre círculos
clue-between = Los números de una línea fina que une dos círculos son mayores que el de un círculo y menores que el del otro.
clue-double-arrow-name = Flecha doble
clue-double-arrow-noun = la flecha doble
clue-double-arrow = Los números de una línea con una punta en cada extremo suman lo mismo que los dos círculos a los que señala.
clue-arrow-name = Flecha
clue-arrow-noun = la flecha
clue-arrow = Los números de una flecha suman el número de su círculo. Pueden repetirse si las demás reglas lo permiten.
clue-arrow-pill = Los números de una flecha suman el número de varias cifras de su óvalo, leído desde la izquierda o desde arriba. Pueden repetirse si las demás reglas lo permiten.
clue-difference-name = Kropki
clue-difference-noun = el punto blanco
clue-difference = Dos números separados por un punto blanco son consecutivos.
clue-difference-marked = Si un punto blanco lleva una cifra, esa es la diferencia entre los dos números que separa.
clue-ratio-name = Kropki
clue-ratio-noun = el punto negro
clue-ratio = De dos números separados por un punto negro, uno es el doble del otro.
clue-ratio-marked = Si un punto negro lleva una cifra, uno de los dos números que separa es el otro multiplicado por ella.
clue-xv-name = XV
clue-xv-noun = la X o la V
clue-xv = Dos números separados por una X suman 10, y por una V, 5.
clue-some-dots = { $rule } No tienen por qué estar marcados todos esos puntos.
clue-some-letters = { $rule } No tienen por qué estar marcadas todas las X y V.
clue-greater-than-name = Mayor que
clue-greater-than-noun = el signo de mayor que
clue-greater-than = Un ángulo ancho sobre el lado común de dos casillas apunta al menor de sus números.
clue-quadruple-name = Cuádruples
clue-quadruple-noun = el cuádruple
clue-quadruple = Los números de un círculo sobre una esquina están en las cuatro casillas que lo rodean, al menos tantas veces como se indican.
clue-little-killer-name = Pequeño killer
clue-little-killer-noun = la suma diagonal
clue-little-killer = Un número con flecha fuera de la cuadrícula es la suma de la diagonal que señala. En ella puede haber repeticiones si las demás reglas lo permiten.
clue-sandwich-name = Sándwich
clue-sandwich-noun = la suma sándwich
clue-sandwich = Un número sin marco ni flecha fuera de la cuadrícula es la suma de los que hay entre el { $lowest } y el { $highest } en su fila o columna.
clue-x-sum-name = Sumas X
clue-x-sum-noun = la suma X
clue-x-sum = Un número en un círculo fuera de la cuadrícula es la suma de los X primeros desde ese lado, donde X es el primero de ellos.
clue-skyscraper-name = Rascacielos
clue-skyscraper-noun = la pista de rascacielos
clue-skyscraper = Los números son alturas de edificios, y los más altos tapan a los más bajos. Un número en un cuadrado fuera de la cuadrícula indica cuántos se ven desde allí.
clue-pairs-name = Parejas
clue-pairs-noun = la línea de parejas
clue-pairs = En una línea marrón con puntas de flecha abiertas, cada número limita el siguiente. { $pairs }.
clue-pairs-marked = En una línea marrón con puntas de flecha abiertas marcada con { $name }, cada número limita el siguiente. { $pairs }.
clue-pairs-after = Tras { $firsts } va { $seconds }
clue-pairs-last = Nada va tras { $firsts }
clue-pairs-between = {". "}
clue-sum-name = Suma ponderada
clue-sum-noun = la suma ponderada
clue-sum = Los números dentro de un contorno fino y continuo, cada uno por el factor que lleve al pie, suman el valor o intervalo de su esquina. Pueden repetirse si las demás reglas lo permiten.
clue-automaton-name = Regla propia
clue-automaton-noun = la línea con regla propia
clue-automaton = Los números de una línea roja con puntas de flecha rellenas siguen una regla propia de este sudoku.

## Steps that read a clue of a modern variant.

step-then = { $reason }. Así que { $result }.
hint-place-clue = Fíjate en { $clue }.
hint-technique-clue = { $technique }: fíjate en { $clue }.
why-tied = por { $clue }, con { $mark }
list-clauses = { $first }, y { $last }
list-cases = {"; o "}
part-at = { $clue } en { $cell }
part-says = { $clue } indica que { $rule }
part-peers = las casillas que se ven son distintas
part-place = { $cell } ({ $place }.ª de { $count })
part-hence = { $start }. Por tanto, { $leaves }
part-given = { $start }. Aquí { $given }; por tanto, { $leaves }
part-facts = { $start }. Aquí { $given }
part-ways = { $start }. Lo que aún cabe en sus casillas solo permite { $ways }
part-needs = { $count ->
        [one] el { $digit } tiene
       *[other] los números { $digit } tienen
    } que ir en { $cells }
part-points = { $start }. Ninguna casilla que las vea todas puede { $count ->
        [one] tenerlo
       *[other] tenerlos
    } también
part-pointing = en { $house }, el { $digit } tiene que ir en { $cells }
part-tie = por { $clue }, { $mark } descarta { $marks }
part-total = los números de { $house } suman { $total }. Con { $sums }, queda { $rest }
part-sum = { $equation } por { $clue }
step-told = { $reason }.
step-unbroken = { $reason }. Para que la pista no se rompa, { $result }.
part-through = por { $clue }, { $text }
part-line = { $clue } de { $first } a { $last }
part-left-of = { $clue } { $number } a la izquierda de { $house }
part-right-of = { $clue } { $number } a la derecha de { $house }
part-above = { $clue } { $number } encima de { $house }
part-below = { $clue } { $number } debajo de { $house }
part-aslant = { $clue } { $number } que entra por { $first } hacia { $way }
part-up-left = arriba a la izquierda
part-up-right = arriba a la derecha
part-down-left = abajo a la izquierda
part-down-right = abajo a la derecha
part-whole-line = sus casillas vecinas difieren al menos en { $gap }
part-alternate = se alternan números bajos y altos
part-any-order = { $sum } en cualquier orden
part-filling = el relleno es { $sums }
part-filling-length = el relleno ocupa { $lengths } casillas
part-outside = los números de fuera suman { $rest }
part-but = { $start }. Pero { $text }
holds-only = { $cell } solo puede ser { $digit }
holds = { $cells } { $count ->
        [one] es
       *[other] son
    } { $digits }
holds-not = { $cells } no { $count ->
        [one] es
       *[other] son
    } { $digits }
holds-at-least = { $cells } { $count ->
        [one] es
       *[other] son
    } al menos { $least }
holds-at-most = { $cells } { $count ->
        [one] es
       *[other] son
    } como mucho { $most }
holds-from-to = { $cells } { $count ->
        [one] es
       *[other] son
    } de { $least } a { $most }
holds-nothing = no queda nada para { $cells }
clue-non-consecutive-says = { $first } y { $second } no son consecutivos
clue-negative-ratio-says = { $first } y { $second }, sin punto entre ellas, no guardan la razón de un punto negro
clue-negative-xv-says = { $first } y { $second } no suman ni 5 ni 10
clue-clone-says = { $first } y { $second } son iguales
clue-odd-says = { $first } es impar
clue-even-says = { $first } es par
clue-marks-says = { $first } es { $digits }
clue-minimum-says = { $first } es menor que { $second }
clue-maximum-says = { $second } es mayor que { $first }
clue-row-indexer-says = { $first } indica la fila que tiene su propio número, así que { $first } y { $second } se señalan mutuamente o ninguna lo hace
clue-column-indexer-says = { $first } indica la columna que tiene su propio número, así que { $first } y { $second } se señalan mutuamente o ninguna lo hace
clue-box-indexer-says = { $first } indica el lugar que tiene su propio número, así que { $first } y { $second } se señalan mutuamente o ninguna lo hace
clue-thermo-says = sus números crecen desde el bulbo
clue-slow-thermo-says = los números nunca bajan de { $first } a { $last }, y crecen donde las casillas se ven
clue-palindrome-says = { $first } y { $second } son iguales
clue-renban-says = { $cells } forman una serie seguida, en cualquier orden
clue-nabner-says = { $first } y { $second } no son iguales ni consecutivos
clue-whispers-says = { $first } y { $second } difieren al menos en { $number }
clue-entropic-says = { $number ->
        [3] { $first } y { $second } son ambos bajos, medios o altos
       *[other] { $first } y { $second } no son ambos bajos, medios ni altos
    }
clue-modular-says = { $number ->
        [3] { $first } y { $second } dejan el mismo resto al dividir entre 3
       *[other] { $first } y { $second } dejan restos distintos al dividir entre 3
    }
clue-between-says = sus números quedan estrictamente entre los de los círculos { $second } y { $first }
clue-difference-says = { $first } y { $second } difieren en { $number }
clue-ratio-says = de { $first } y { $second }, uno es { $number ->
        [2] el doble del
       *[other] { $number } veces el
    } otro
clue-xv-says = { $first } y { $second } suman { $number }
clue-greater-than-says = { $second } es mayor que { $first }
clue-quadruple-says = { $cells } deben incluir { $digits }
clue-sandwich-says = de { $first } a { $last }, los números entre { $digits } suman { $number }
clue-x-sum-says = { $first } indica cuántos números desde ahí hacia { $last } suman { $number }
clue-skyscraper-says = desde { $first } hacia { $last } { $number ->
        [1] solo se ve un número
       *[other] se ven justo { $number } números
    }, pues los más altos tapan a los más bajos
clue-pairs-says = { $first } y luego { $second } forman una pareja permitida
clue-automaton-says = { $cells } siguen la regla propia
clue-sandwich-case = { $sums } entre { $first } y { $last }
clue-x-sum-case = { $sums } de { $first } a { $last }

## Difficulties.

difficulty-easy = fácil
difficulty-medium = medio
difficulty-hard = difícil
difficulty-expert = experto
difficulty-extreme = extremo

## Techniques.

technique-full-house = Última casilla
technique-hidden-single = Único oculto
technique-cage-remainder = Resto de jaula
technique-direct-pointing = Apuntador directo
technique-direct-claiming = Reducción directa
technique-direct-hidden-pair = Par oculto directo
technique-naked-single = Único desnudo
technique-cage-combination = Combinación de jaula
technique-direct-hidden-triple = Trío oculto directo
technique-rule-of-45 = Regla del 45
technique-pointing = Candidatos apuntadores
technique-claiming = Reducción caja-línea
technique-cage-lock = Bloqueo de jaula
technique-naked-pair = Par desnudo
technique-x-wing = X-Wing
technique-hidden-pair = Par oculto
technique-naked-triple = Trío desnudo
technique-swordfish = Pez espada
technique-hidden-triple = Trío oculto
technique-xy-wing = XY-Wing
technique-xyz-wing = XYZ-Wing
technique-unique-rectangle = Rectángulo único
technique-unique-loop = Bucle único
technique-naked-quad = Cuarteto desnudo
technique-jellyfish = Medusa
technique-hidden-quad = Cuarteto oculto
technique-bivalue-universal-grave = Tumba universal bivalor (BUG)
technique-aligned-pair-exclusion = Exclusión de par alineado
technique-x-cycle = Ciclo X
technique-xy-cycle = Ciclo XY
technique-skyscraper = Rascacielos
technique-two-string-kite = Cometa de dos cuerdas
technique-turbot-fish = Turbot Fish
technique-x-chain = Cadena X
technique-mixed-cycle = Ciclo mixto
technique-xy-chain = Cadena XY
technique-forcing-chain = Cadena forzada
technique-w-wing = W-Wing
technique-aligned-triple-exclusion = Exclusión de trío alineado
technique-nishio = Nishio
technique-cell-forcing-chains = Cadenas forzadas de casilla
technique-house-forcing-chains = Cadenas forzadas de unidad
technique-dynamic-chains = Cadenas dinámicas
technique-dynamic-chains-plus = Cadenas dinámicas plus
technique-nested-chains = Cadenas anidadas
technique-clue-single = Único por pista
technique-clue-digits = Números de la pista
technique-clue-bounds = Cotas de la pista
technique-clue-pair = Pareja de la pista
technique-clue-combination = Combinación de pista
technique-broken-clue = Pista rota
technique-clue-lock = Bloqueo de pista
technique-clue-pointing = Apuntadores por pista
technique-clue-total = Total con pistas
technique-clue-chain = Cadena con pistas
technique-empty-rectangle = Rectángulo vacío
technique-finned-x-wing = X-Wing con aletas
technique-sashimi-x-wing = X-Wing sashimi
technique-remote-pair = Pareja remota
technique-hidden-rectangle = Rectángulo oculto
technique-avoidable-rectangle = Rectángulo evitable
technique-simple-coloring = Coloreado simple
technique-finned-swordfish = Pez espada con aletas
technique-sashimi-swordfish = Pez espada sashimi
technique-finned-jellyfish = Medusa con aletas
technique-sashimi-jellyfish = Medusa sashimi
technique-multi-coloring = Coloreado múltiple
technique-wxyz-wing = WXYZ-Wing
technique-sue-de-coq = Sue de Coq
technique-3d-medusa = Medusa 3D
technique-als-xz = ALS-XZ
technique-continuous-loop = Bucle continuo
technique-discontinuous-loop = Bucle discontinuo
technique-alternating-inference-chain = Cadena de inferencia alterna
technique-grouped-continuous-loop = Bucle continuo con grupos
technique-grouped-discontinuous-loop = Bucle discontinuo con grupos
technique-grouped-chain = Cadena con grupos
technique-als-xy-wing = ALS-XY-Wing
technique-als-chain = Cadena de ALS
technique-als-continuous-loop = Bucle continuo con ALS
technique-als-discontinuous-loop = Bucle discontinuo con ALS
technique-als-inference-chain = Cadena alterna con ALS
technique-death-blossom = Flor de la muerte
technique-franken-fish = Pez Franken
technique-mutant-fish = Pez mutante
