# German, model-written. Houses and cages are in the dative: a house follows "in", and a cage "im".

## Lists.

list-comma = {", "}
list-semicolon = {"; "}
list-space = {" "}
list-and = { $first } und { $last }
list-or = { $first } oder { $last }
list-nor = { $first } oder { $last }
list-nor-one = { $only }
list-either = { $first } oder { $last }
with-aside = { $text } ({ $aside })

## Places and digits.

house-row = Zeile { $number }
house-column = Spalte { $number }
house-box = Block { $number }
house-region = Region { $number }
house-window = Fenster { $number }
house-disjoint = Positionsgruppe { $number }
house-extra = Zusatzbereich { $number }
house-falling-diagonal = der Hauptdiagonale
house-rising-diagonal = der Nebendiagonale
cage = { $sum }er-Käfig bei { $cell }
cage-in-list = { $sum } bei { $cell }
digit-with-value = { $digit } ({ $value })
mark = { $digit } in { $cell }
claim-true = { $cell } ist { $digit }
claim-false = { $cell } ist nicht { $digit }
eliminated = { $cells } { $count ->
        [one] kann
       *[other] können
    } nicht { $digits } sein

## The stages of a hint, and the frame of a step.

hint-place = Suche in { $place }.
hint-place-cage = Suche im { $cage }.
hint-technique = { $technique }: Suche in { $place }.
hint-technique-cage = { $technique }: Suche im { $cage }.
hint-step = { $technique }: { $sentence }
step-so = { $reason }. Also gilt: { $result }.
step-in-each-case = { $reason }. In jedem Fall gilt: { $result }.
step-also = { $sentence } Dasselbe Muster streicht außerdem Kandidaten: { $result }.

## Reasons.

full-house = In { $house } ist nur noch ein Feld frei, und es fehlt nur die { $digit }
hidden-single = Die { $digit } hat in { $house } nur einen Platz
place-blocked = die { $digit } in { $cell } sperrt { $cells }
place-struck = in { $cells } ist die { $digit } schon gestrichen
naked-single = In { $cell } sind alle Ziffern außer { $digit } ausgeschlossen
digits-blocked = das Feld sieht { $marks }
digits-struck = { $digits } { $count ->
        [one] ist
       *[other] sind
    } schon gestrichen
locked = In { $base } muss die { $digit } in { $cells } stehen, und damit nirgends sonst in { $cover }
locked-in-cage = In { $base } muss die { $digit } in { $cells } stehen, und damit nirgends sonst im { $cover }
naked-subset = { $cells } können nur { $digits } enthalten und verbrauchen diese Ziffern in { $house }
hidden-subset = In { $house } passen die Ziffern { $digits } nur in { $cells } und füllen diese Felder
direct = { $pattern }. Das sperrt { $cells } für die { $digit } und lässt ihr in { $house } nur einen Platz
fish = In { $bases } passt die { $digit } nur in { $covers }, wo dann keine weitere { $digit } stehen kann
xy-wing = Der Pivot { $pivot } ist { $x } oder { $y }. Bei { $x } ist { $one } eine { $z }, bei { $y } ist { $other } eine { $z }
xyz-wing = Ist der Pivot { $pivot } eine { $x }, so ist { $one } eine { $z }; ist er eine { $y }, so ist { $other } eine { $z }; sonst ist der Pivot selbst eine { $z }
uniqueness = { $pattern }, und das Rätsel hätte nicht genau eine Lösung. { $upshot } (Typ { $number })
deadly-loop = Enthielten { $cells } nur { $digits }, so ließen sich die beiden Ziffern tauschen
deadly-grave = Ohne { $marks } hätte jedes freie Feld zwei Kandidaten, jeden davon zweimal in jeder Einheit
deadly-lone = Nur { $digits } in { $cell } kann das verhindern
deadly-extras = Daraus folgt: { $cases }
deadly-subset = Daraus folgt: { $cases }. Zusammen mit { $cells } verbraucht das { $digits } in { $house }
deadly-conjugate = Eines der Felder { $cells } ist die { $digit }, die in { $house } keinen anderen Platz hat, und das andere muss das Muster mit { $extras } brechen
exclusion = Jede Belegung von { $cells } mit { $marks } wiederholt eine Ziffer oder leert ein Feld, das sie alle sieht
exclusion-failure = { $fillings } lässt nichts für { $cell }

## Chains.

two-links = Die { $digit } hat nur zwei Plätze in { $house } ({ $cells }) und zwei in { $other_house } ({ $other_cells }). { $joint }
joint-skyscraper = Die Füße dieser Türme, { $joints }, liegen beide in { $house } und können nicht beide { $digit } sein. Daher ist eine Spitze, { $ends }, die { $digit }
joint-kite = Diese Schnüre treffen sich in { $house }, wo { $joints } nicht beide { $digit } sein können. Daher ist ein loses Ende, { $ends }, die { $digit }
joint-turbot = { $joints } liegen beide in { $house } und können nicht beide { $digit } sein. Daher ist { $ends } die { $digit }
joint-unhoused = { $joints } sehen sich durch einen Käfig oder eine andere Regel und können nicht beide { $digit } sein. Daher ist { $ends } eine { $digit }
w-wing = Die Flügel { $one } und { $other } können nur { $x } oder { $y } sein. In { $house } steht die { $x } entweder in { $near_one }, dann ist { $one } eine { $y }, oder in { $near_other }, dann ist { $other } eine { $y }
link-first = Angenommen, { $denied }. Dann folgt: { $forced } ({ $why })
link-next = { $denied } und { $forced } ({ $why })
why-last-candidate = letzter Kandidat
why-last-place = letzter Platz in { $house }
why-other-digit = dort steht die { $digit }
why-sees = sieht { $cell }
chain = { $links }. Daraus folgt: { $ends }
chain-clash = { $links }. Das ist ein Widerspruch
loop = { $links }, und wieder: { $start }. In einer solchen Schleife gilt entweder all das oder überall das Gegenteil. Daraus folgt: { $cuts }
loop-cut = { $ends }, was { $marks } ausschließt

## Proofs with branches.

proof-contradiction = Suche einen Widerspruch.
proof-both-ways = Probiere die { $mark } als falsch und als wahr.
proof-cell = Probiere jeden Kandidaten von { $cell }.
proof-places = Probiere jeden Platz der { $digit } in { $house }.
proof-if = Angenommen, { $assumption }. Dann folgt: { $consequences }.
proof-suppose = Angenommen, { $assumption }.
proof-then = Dann folgt: { $consequences }.
proof-but = aber { $claim }
proof-clash = Nun ist die { $mark } zugleich wahr und falsch.
proof-result = Also gilt: { $result }.

## Fins, colours and almost locked sets.

complex-fish = In { $bases } steht je eine eigene { $digit }, und sie passt dort nur in { $covers }. Das sind ebenso viele Einheiten, in denen dann keine weitere { $digit } stehen kann
finned-fish = In { $bases } passt die { $digit } nur in { $covers }, bis auf die { $count ->
        [one] Flosse
       *[other] Flossen
    } { $fins }. Entweder ist { $count ->
        [one] die
       *[other] eine
    } Flosse die { $digit }, oder in { $covers } kann keine weitere { $digit } stehen
sashimi-fish = Sashimi heißt er, weil eine Linie außer ihren Flossen höchstens einen Platz hat. { $fish }
empty-rectangle = In { $house } passt die { $digit } nur in { $arm } und { $other_arm }. In { $pair_house } steht sie in { $far }, oder aber in { $near }, und dann liegt die { $digit } von { $house } in { $other_arm }
remote-pair = { $cells } können nur { $digits } enthalten, und jedes sieht das nächste. Die Ziffern wechseln sich daher ab. Ein Feld, das { $odd } und dazu { $even } sieht, sieht beide Ziffern
deadly-avoidable = { $entries } sind ausgefüllt, aber keine Vorgaben. Enthielten { $cells } nur { $digits }, so ließen sich die beiden Ziffern tauschen
deadly-crossed = In { $houses } passt die { $digit } nur in diese Felder. Stünde sie in { $cells }, dann auch in der Ecke gegenüber, und das Muster wäre vollständig
deadly-hidden = In { $houses } passt die { $digit } nur in diese Felder. Wäre { $cell } eine { $other }, so wären beide Nachbarecken eine { $digit } und { $corner } eine { $other }
uniqueness-untyped = { $pattern }, und das Rätsel hätte nicht genau eine Lösung. { $upshot }, womit das Muster vollständig wäre
group-true = eines der Felder { $cells } ist { $digit }
group-false = keines der Felder { $cells } ist { $digit }
colors-one-digit = Wo die { $digit } in einer Einheit nur zwei Plätze hat, färbe diese verschieden. Blau: { $blue }; Orange: { $orange }. Eine Farbe ist ganz wahr, die andere ganz falsch
colors-medusa = Wo ein Feld nur zwei Kandidaten oder eine Ziffer in einer Einheit nur zwei Plätze hat, färbe diese verschieden. Blau: { $blue }; Orange: { $orange }. Eine Farbe ist ganz wahr, die andere ganz falsch
colors-two-clusters = Wo die { $digit } in einer Einheit nur zwei Plätze hat, färbe diese verschieden. Wahr ist entweder Blau ({ $blue }) oder Orange ({ $orange }), und entweder Lila ({ $purple }) oder Türkis ({ $teal })
colors-trap = { $start }. Was beide Farben ausschließen, ist falsch
colors-seen = { $victim } sieht { $blue }, blau, und { $orange }, orange
colors-seen-across = { $victim } sieht Orange in { $orange } und Türkis in { $teal }
colors-clash = { $start }. Doch { $rivals } sind beide blau und schließen einander aus. Blau ist falsch
colors-empties = { $start }. Doch Blau ließe { $cell } keinen Kandidaten. Blau ist falsch
colors-bridge = { $start }. Blau und Lila können nicht beide wahr sein, da { $rivals } sich sehen. Daher ist Orange oder Türkis wahr, und ein Platz, der beide sieht, ist falsch
colors-sees-both = { $start }. Doch Blau sieht sowohl Lila ({ $rivals }) als auch Türkis ({ $others }). Blau ist falsch
sets = Jede dieser Mengen hat einen Kandidaten mehr als Felder, ihr fehlt also genau einer: { $sets }
set-numbered = Menge { $number } ist { $set }
set-link = Menge { $number } enthält die { $link }, also fehlt sie Menge { $next }, denn jede { $link } der einen sieht jede { $link } der anderen
linked-sets = { $start }. Angenommen, Menge 1 fehlt die { $digit }. Dann folgt: { $links }. Damit enthält Menge { $last } die { $digit }. Daher gilt: { $ends }
linked-sets-also = { $start }. Ebenso gilt: { $ends }
set-ends = Menge 1 oder Menge { $last } enthält die { $digit }, und jede { $digit } der beiden ist von { $cells } aus zu sehen
doubly-linked-sets = { $start }. Jede { $x } der einen Menge sieht jede { $x } der anderen, und dasselbe gilt für die { $y }. Daher enthält jede Menge eine dieser beiden und alle ihre übrigen Ziffern
petal = ist { $stem } eine { $trigger }, so verliert Menge { $number } die { $trigger } und enthält die { $digit }
death-blossom = { $start }. Probiere nun jeden Kandidaten des Stiels: { $cases }
sue-de-coq = { $core } können nur { $digits } enthalten; { $wings }. Diesen { $count } Feldern bleibt keine Ziffer übrig, da keine der Ziffern { $digits } darin doppelt vorkommen kann. Sie verbrauchen { $used }
sue-de-coq-wing = in { $house } ist für { $cells } nur { $digits } möglich
sue-de-coq-used = { $digits } in { $house }
why-set = { $cells } brauchen { $digits } bis auf eine
set-loop = { $start }. Jede Menge enthält zudem alle ihre übrigen Ziffern, was { $marks } ausschließt

## Sums.

cage-remainder = Im { $cage } ist noch ein Feld frei, und zur Summe { $total ->
        [one] fehlt
       *[other] fehlen
    } noch { $total }
cage-sum = Im { $cage } { $count ->
        [one] muss { $cells }
       *[other] müssen { $cells } zusammen
    } { $total } ergeben
fit-sets = { $start }. Ohne doppelte Ziffer im Käfig geht das nur mit { $ways }
fit-candidate-sets = { $start }. Ihre Kandidaten erlauben, in welcher Reihenfolge auch immer, nur { $ways }
fit-orders = { $start }. In dieser Reihenfolge erlauben ihre Kandidaten nur { $ways }
fit-digits = { $start }. Im Käfig darf keine Ziffer doppelt stehen: { $misfits }
fit-candidates = { $start }. Für ihre Kandidaten gilt, da im Käfig keine Ziffer doppelt stehen darf: { $misfits }
fit-candidates-across = { $start }. Für ihre Kandidaten gilt, da Felder, die einander sehen, verschiedene Ziffern haben: { $misfits }
misfit-low = mit { $digits } in { $cells } wäre die Summe höchstens { $most }
misfit-high = mit { $digits } in { $cells } wäre die Summe mindestens { $least }
misfit-between = mit { $digits } in { $cells } ergäbe keine Wahl für die übrigen die Summe { $total }
misfit-clash = mit { $digits } in { $cells } ließen sich die übrigen nicht füllen
rule-of-45-inside = Die Ziffern in { $houses } ergeben { $total }, die ganz darin liegenden Käfige { $caged } ({ $cages }); es bleibt ein Rest von { $sum } für { $cells }
rule-of-45-outside = Die Ziffern in { $houses } ergeben { $total }, alle hineinreichenden Käfige { $caged } ({ $cages }); es bleibt ein Rest von { $sum } für { $cells } außerhalb
rule-of-45-uncaged = Die Ziffern in { $houses } ergeben { $total }
rule-of-45-blanks = { $start }. Was dort schon eingetragen ist, hat die Summe { $filled }; das lässt { $total } für { $cells }
cage-needs = Im { $cage } müssen die freien Felder { $total } ergeben, und das geht mit ihren Kandidaten nicht ohne die { $digit }. Daher steht sie in { $cells }. Kein Feld, das diese alle sieht, kann sie auch enthalten
cage-needs-listed = Im { $cage } müssen die freien Felder { $total } ergeben, und ihre Kandidaten erlauben nur { $ways }. Daher steht die { $digit } in { $cells }. Kein Feld, das diese alle sieht, kann sie auch enthalten

## What is wrong with a board, as clauses.

mistake-wrong-entry = die { $mark } ist falsch
mistake-struck-out = die { $mark } wurde gestrichen, gehört aber dorthin
mistake-in-notes = die Notizen in { $cell } brauchen einen zweiten Blick
mistake-changed-given = die Vorgabe { $mark } wurde geändert
conflict-house = die { $digit } steht zweimal in { $house }, in { $cells }
conflict-cage = die { $digit } steht zweimal in einem Käfig, in { $cells }
conflict-sum = der Käfig bei { $cell } kann nicht { $sum } ergeben: Seine Ziffern ergeben { $found }
conflict-pair = { $cells } verletzen { $clue }
conflict-clue = die Ziffern verletzen { $clue } bei { $cell }
error-no-solution = das Rätsel hat keine Lösung
error-multiple-solutions = das Rätsel hat mehrere Lösungen
error-out-of-budget = das Budget der Suche ist aufgebraucht
error-solved = das Rätsel ist schon gelöst
error-stuck = keine der erlaubten Techniken greift hier
error-above-ceiling = der nächste Schritt ist schwerer, als die Obergrenze erlaubt

## The lines of `sudoku_tutor` around those clauses.

tutor-no-hint = Kein Tipp: { $why }.
tutor-no-step = In diesem Rätsel wurde innerhalb der Grenzen kein Schritt gefunden für: { $technique }.
tutor-not-taken = Dieser Schritt ist hier möglich, aber der Tutor geht ihn nicht.
tutor-stopped = Abgebrochen: { $why }.
tutor-mistake = Fehler: { $mistake }.
tutor-no-mistake = Bisher kein Fehler.
tutor-marks-to-blame = { $why }, seine Ziffern allein aber schon: { $mistakes }

## Printed sheets.

caption-solutions = Lösungen
caption-seed = Startwert { $seed }
caption-seed-and-start = Startwert { $seed }, ab { $start }
caption-variant = { $variant } · { $difficulty }
caption-diagonal = Diagonal
caption-windoku = Windoku
caption-jigsaw = Freiform
caption-killer = Killer
caption-mixed = Variantenmix
caption-author = von { $author }
caption-title-and-author = { $title } von { $author }
caption-credited = { $credit } · { $caption }
caption-ruleset = Originalregeln
caption-name = Name:

## Books.

book-contents = Inhalt
book-puzzle = Rätsel { $number }
book-puzzles = Rätsel { $first }–{ $last }
book-note = { $puzzle }: { $credit }
book-rule-page = { $name } (Seite { $page })
book-notes-page = Hinweise und Regeln ab Seite { $page } · { $solutions }
book-solution-page = Lösung auf Seite { $page }
book-solutions-page = Lösungen auf Seite { $page }
book-solutions-pages = Lösungen auf Seite { $first }–{ $last }
rule-range = { $first } bis { $last }
rule-boxes-title = Regeln für { $size } × { $size }
rule-boxes = Die leeren Felder sind so zu füllen, dass in jeder Zeile, jeder Spalte und jedem fett umrandeten Block { $symbols } je genau einmal vorkommen.
rule-jigsaw-title = Freiform-Sudoku, { $size } × { $size }
rule-jigsaw = An die Stelle der Blöcke treten unregelmäßige Regionen. Die leeren Felder sind so zu füllen, dass in jeder Zeile, jeder Spalte und jeder fett umrandeten Region { $symbols } je genau einmal vorkommen.
rule-diagonal-title = Diagonal-Sudoku
rule-diagonal = Es gelten die üblichen Regeln. Außerdem darf in keiner der beiden grauen Diagonalen eine Zahl doppelt vorkommen.
rule-windoku-title = Windoku
rule-windoku = Es gelten die üblichen Regeln. Außerdem darf in keinem grauen Fenster eine Zahl doppelt vorkommen.
rule-killer-title = Killer-Sudoku
rule-killer = Es gelten die üblichen Regeln. Außerdem ergeben die Zahlen in jedem gestrichelten Käfig die Summe, die klein in seiner Ecke steht, und keine Zahl darf in einem Käfig doppelt vorkommen.

## Riddles: numbers, and the rules.

riddle-number = { $count ->
        [1] ein
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
        [10] zehn
       *[other] { $count }
    }
riddle-amount = { $noun ->
        [digit] { $count ->
                [0] keine Ziffer
                [1] eine Ziffer
               *[other] { $number } Ziffern
            }
        [letter] { $count ->
                [0] kein Buchstabe
                [1] ein Buchstabe
               *[other] { $number } Buchstaben
            }
        [colour] { $count ->
                [0] keine Farbe
                [1] eine Farbe
               *[other] { $number } Farben
            }
       *[symbol] { $count ->
                [0] kein Zeichen
                [1] ein Zeichen
               *[other] { $number } Zeichen
            }
    }
riddle-nouns = { $noun ->
        [digit] Ziffern
        [letter] Buchstaben
        [colour] Farben
       *[symbol] Zeichen
    }
riddle-ordinal = { $number }.
riddle-times = { $number }mal
riddle-title = Knack den Code
riddle-code = Im Code { $count ->
        [1] steht
       *[other] stehen
    } { $amount }; zur Wahl stehen { $symbols }.
riddle-no-repeats = Nichts kommt doppelt vor.
riddle-repeats = Wiederholungen sind erlaubt. Was sich in einem Hinweis wiederholt, ist nur so oft richtig, wie es im Code vorkommt.
riddle-no-leading-zero = Der Code beginnt nicht mit 0.
riddle-pegs = Schwarzer Stift: { $bull }
    Weißer Stift: { $cow }
    Die Reihenfolge der Stifte verrät nichts.
riddle-task = Nur ein Code passt zu allen Hinweisen. Streiche, was nicht sein kann, und schreibe den Code in die Kästchen.
riddle-example = Im Beispiel steht der Code ganz oben.
riddle-explanations = Lösungswege

## Riddles: scores.

riddle-score-none = { $amount } ist richtig.
riddle-score-bulls = { $amount } { $count ->
        [1] ist
       *[other] sind
    } richtig und an der richtigen Stelle.
riddle-score-cows = { $amount } { $count ->
        [1] ist
       *[other] sind
    } richtig, aber an der falschen Stelle.
riddle-score-both = { $amount } sind richtig: { $bulls }mal stimmt die Stelle, { $cows }mal nicht.

## Riddles: facts.

riddle-clauses = { $first }, und { $last }
riddle-neither = { $first } oder { $last }
riddle-present = { $symbols } { $count ->
        [1] ist
       *[other] sind
    } im Code
riddle-absent = { $symbols } { $count ->
        [1] ist
       *[other] sind
    } nicht im Code
riddle-at-least = { $symbols } { $count ->
        [1] kommt
       *[other] kommen je
    } mindestens { $times } vor
riddle-at-most = { $symbols } { $count ->
        [1] kommt
       *[other] kommen je
    } höchstens { $times } vor
riddle-at = { $symbol } steht an { $places } Stelle
riddle-not-at = { $symbol } steht nicht an { $places } Stelle
riddle-copy = { $symbol } (zum { $number }. Mal)
riddle-copies = { $number }mal { $symbol }
riddle-places = die { $places } Stelle

## Riddles: steps.

riddle-clue = Hinweis { $number } ({ $guess })
riddle-right = Aus { $clue } { $count ->
        [0] ist
        [1] ist genau
       *[other] sind genau
    } { $amount } im Code.
riddle-bulls = In { $clue } { $count ->
        [0] steht
        [1] steht
       *[other] stehen
    } { $amount } an der richtigen Stelle.
riddle-cows = In { $clue } { $count ->
        [1] ist
       *[other] sind
    } nur { $amount } richtig, aber an der falschen Stelle.
riddle-no-cows = In { $clue } steht alles Richtige auch an der richtigen Stelle.
riddle-length = Im Code { $count ->
        [1] steht
       *[other] stehen
    } { $amount }.
riddle-place = Schau, was an { $place } Stelle stehen kann.
riddle-symbol = Schau, wo { $symbol } stehen kann.
riddle-known = Wir wissen: { $facts }.
riddle-misplaced = Dort { $count ->
        [1] steht
       *[other] stehen
    } { $symbols } also falsch.
riddle-so = Also gilt: { $found }.
riddle-so-no-more = Mehr dürfen es nicht sein, also gilt: { $found }.
riddle-so-all-left = Es bleibt keine Wahl: { $found }.
riddle-so-no-room = Sonst ist keine Stelle frei, also gilt: { $found }.
riddle-hits = { $count ->
        [0] keinen
        [1] einen
       *[other] { $number }
    } Treffer
riddle-left = In Hinweis { $clue } ist noch offen: { $choices }. Darunter braucht er { $hits }.
riddle-shared = Beide Hinweise enthalten { $shared }.
riddle-shared-places = Beide Hinweise haben { $shared } gleich besetzt.
riddle-compare = Hinweis { $other } erlaubt darunter höchstens { $hits }. Damit es reicht, braucht Hinweis { $clue } dort { $hits } und dazu { $own }.
riddle-compare-within = Hinweis { $clue } hat sonst nichts, braucht also darunter { $hits }.
riddle-compare-full = Damit ist Hinweis { $other } ausgeschöpft, und dort scheidet aus: { $others }.
riddle-rest-apart = Nichts davon zählt für beide Hinweise.
riddle-rest-all = Das sind { $amount }, also der ganze Code.
riddle-rest-none = Zu dem, was wir wissen, { $count ->
        [1] kommt
       *[other] kommen
    } so { $amount } hinzu, und dann ist der Code voll.
riddle-rest-only = Aus diesen Hinweisen muss der Rest des Codes kommen ({ $amount }), denn sonst ist nichts übrig.
riddle-rest = Gesucht sind { $amount }, und das liefert höchstens { $hits }. Für den Rest bleibt nur: { $others }.
riddle-rest-shared = Was für beide zählt, füllt nur eine Stelle; dann wäre der Code zu kurz.
riddle-suppose = Angenommen, es gilt: { $fact }. Was folgt daraus?
riddle-too-many-right = Damit sind mehr { $nouns } dieses Hinweises im Code, als er erlaubt!
riddle-too-many-bulls = Damit stehen mehr { $nouns } dieses Hinweises an der richtigen Stelle, als er erlaubt!
riddle-too-many-cows = Das sind mehr { $nouns } an der falschen Stelle, als der Hinweis erlaubt!
riddle-too-long = Das sind mehr { $nouns }, als der Code Stellen hat!
riddle-too-often = Das sind mehr Stellen als dafür erlaubt!
riddle-too-few-right = Zu wenige { $nouns } dieses Hinweises können noch im Code sein!
riddle-too-few-bulls = Zu wenige { $nouns } dieses Hinweises können noch an der richtigen Stelle stehen!
riddle-too-short = Es bleiben zu wenige { $nouns }, um den Code zu füllen!
riddle-nothing-left = Für diese Stelle bleibt nichts!
riddle-too-little-room = Dafür reicht der Platz nicht!
riddle-refuted = Die Annahme war also falsch, und wir vergessen, was aus ihr folgte. Es gilt: { $found }.
riddle-trial = Hier hilft kein kurzer Schluss; probiere die übrigen Codes durch.
riddle-secret = Der Code ist { $code }.

## Riddles: hints.

riddle-look = Schau auf { $count ->
        [1] Hinweis
       *[other] die Hinweise
    } { $numbers }.
riddle-look-rules = Schau auf die Regeln.
riddle-look-case = Angenommen, es gilt: { $fact }. Passt das zu den Hinweisen?
riddle-mistake = In deinen Notizen steht: { $note }. Das stimmt nicht.
riddle-misfit = Wäre der Code { $code }, so hieße es in { $clue }: { $score }

## The modern variants. A noun is in the accusative.

rule-diagonal-brief = In keiner der beiden grauen Diagonalen kommt eine Zahl doppelt vor.
rule-windoku-brief = In keinem grauen Fenster kommt eine Zahl doppelt vor.
rule-killer-brief = Die Zahlen in einem gestrichelten Käfig sind verschieden und ergeben die Summe, die klein in seiner Ecke steht.
clue-diagonal-name = Eine Diagonale
clue-diagonal-noun = die Diagonale
clue-diagonal = Auf einer dünnen blauen Linie von Ecke zu Ecke kommt keine Zahl doppelt vor.
clue-anti-knight-name = Anti-Springer
clue-anti-knight-noun = die Anti-Springer-Regel
clue-anti-knight = Felder, die einen Springerzug voneinander entfernt sind, enthalten nie dieselbe Zahl.
clue-anti-king-name = Anti-König
clue-anti-king-noun = die Anti-König-Regel
clue-anti-king = Felder, die sich berühren, auch nur an einer Ecke, enthalten nie dieselbe Zahl.
clue-disjoint-name = Positionsgruppen
clue-disjoint-noun = die Regel der Positionsgruppen
clue-disjoint = Felder, die in ihren Blöcken oder Regionen in Leserichtung an derselben Stelle liegen, enthalten verschiedene Zahlen.
clue-non-consecutive-name = Ohne Nachbarzahlen
clue-non-consecutive-noun = das Verbot von Nachbarzahlen
clue-non-consecutive = Felder, auf deren gemeinsamer Kante kein Punkt liegt, enthalten nie aufeinanderfolgende Zahlen.
clue-negative-ratio-name = Alle schwarzen Punkte
clue-negative-ratio-noun = die Regel, dass alle schwarzen Punkte gegeben sind
clue-negative-ratio = Liegt auf der gemeinsamen Kante zweier Felder kein Punkt, ist keine der Zahlen { $ratios } Mal so groß wie die andere.
clue-negative-xv-name = Alle X und V
clue-negative-xv-noun = die Regel, dass alle X und V gegeben sind
clue-negative-xv = Felder, auf deren gemeinsamer Kante weder X noch V steht, ergeben zusammen nie 10 oder 5.
clue-extra-region-name = Zusatzbereiche
clue-extra-region-noun = den Zusatzbereich
clue-extra-region = In einem grauen Bereich mit dunklerem Rand kommt keine Zahl doppelt vor.
clue-extra-cage-name = Käfige
clue-extra-cage-noun = den Käfig
clue-extra-cage = In einem gestrichelten Käfig kommt keine Zahl doppelt vor. Steht in seiner Ecke eine kleine Zahl, ist sie seine Summe.
clue-clone-name = Klone
clue-clone-noun = den Klon
clue-clone = Getönte Felder, in denen unten derselbe Kleinbuchstabe steht, enthalten dieselbe Zahl.
clue-odd-name = Ungerade
clue-odd-noun = das ungerade Feld
clue-odd = Ein Feld mit grauer Scheibe enthält eine ungerade Zahl.
clue-even-name = Gerade
clue-even-noun = das gerade Feld
clue-even = Ein Feld mit grauem Quadrat enthält eine gerade Zahl.
clue-marks-name = Kandidaten
clue-marks-noun = die vorgegebenen Kandidaten
clue-marks = Ein Feld, in dem unten kleine Zahlen stehen, enthält eine davon.
clue-minimum-name = Minimum
clue-minimum-noun = das Minimum
clue-minimum = Ein Feld mit Pfeilspitzen nach innen enthält eine kleinere Zahl als das Nachbarfeld hinter jeder Spitze.
clue-maximum-name = Festung
clue-maximum-noun = das Maximum
clue-maximum = Ein Feld mit Pfeilspitzen nach außen enthält eine größere Zahl als jedes Nachbarfeld, auf das sie zeigen.
clue-row-indexer-name = Zeilenindex
clue-row-indexer-noun = den Zeilenindex
clue-row-indexer = Die Zahl in einem Feld mit R gibt an, in welcher Zeile seiner Spalte die Nummer seiner eigenen Zeile steht. Eine 3 in Zeile 1 setzt die 1 dieser Spalte in Zeile 3.
clue-column-indexer-name = Spaltenindex
clue-column-indexer-noun = den Spaltenindex
clue-column-indexer = Die Zahl in einem Feld mit C gibt an, in welcher Spalte seiner Zeile die Nummer seiner eigenen Spalte steht. Eine 3 in Spalte 1 setzt die 1 dieser Zeile in Spalte 3.
clue-box-indexer-name = Blockindex
clue-box-indexer-noun = den Blockindex
clue-box-indexer = Die Felder eines Blocks oder einer Region werden in Leserichtung gezählt. Die Zahl in einem Feld mit B gibt an, in welchem davon seine eigene Nummer steht. Eine 3 im ersten Feld setzt die 1 ins dritte.
clue-thermo-name = Thermo
clue-thermo-noun = das Thermometer
clue-thermo = Auf einem grauen Thermometer steigen die Zahlen von der Kugel bis zur Spitze an.
clue-slow-thermo-name = Langsames Thermo
clue-slow-thermo-noun = das langsame Thermometer
clue-slow-thermo = Auf einem gestreiften blauen Thermometer steigen die Zahlen von der Kugel bis zur Spitze an oder bleiben gleich.
clue-palindrome-name = Palindrom
clue-palindrome-noun = das Palindrom
clue-palindrome = Die Zahlen auf einer schmalen, glatten grauen Linie lesen sich von beiden Enden gleich.
clue-renban-name = Renban
clue-renban-noun = die Renban-Linie
clue-renban = Eine breite rosa Linie ohne Kugel enthält aufeinanderfolgende Zahlen, in beliebiger Reihenfolge und ohne Wiederholung.
clue-nabner-name = Nabner
clue-nabner-noun = die Nabner-Linie
clue-nabner = Auf einer gestrichelten gelben Linie sind keine zwei Zahlen gleich oder aufeinanderfolgend, wo immer sie stehen.
clue-whispers-name = Flüsterlinien
clue-whispers-noun = die Flüsterlinie
clue-whispers = Nachbarn auf einer grünen Zickzacklinie unterscheiden sich um mindestens { $gap }.
clue-whispers-marked = Nachbarn auf einer orangen Zickzacklinie mit { $gap }+ unterscheiden sich um mindestens { $gap }.
clue-region-sum-name = Regionssummen
clue-region-sum-noun = die Regionssummenlinie
clue-region-sum = Die fetten Ränder teilen eine blaue Doppellinie in Abschnitte, die alle dieselbe Summe haben.
clue-entropic-name = Entropie
clue-entropic-noun = die Entropielinie
clue-entropic = Je drei Zahlen in Folge auf einer pfirsichfarbenen Linie mit Rauten sind eine kleine ({ $low }), eine mittlere ({ $middle }) und eine große ({ $high }).
clue-modular-name = Modulo
clue-modular-noun = die Modulolinie
clue-modular = Je drei Zahlen in Folge auf einer gepunkteten türkisen Linie sind je eine aus ({ $first }), ({ $second }) und ({ $third }).
clue-zipper-name = Reißverschluss
clue-zipper-noun = die Reißverschlusslinie
clue-zipper = Auf einer lila Linie mit Zähnen haben je zwei Zahlen, die gleich weit von der Mitte liegen, dieselbe Summe. Gibt es ein mittleres Feld, enthält es diese Summe.
clue-between-name = Zwischenlinien
clue-between-noun = die Zwischenlinie
clue-between = Die Zahlen auf einer dünnen Linie zwischen zwei Kreisen sind größer als die Zahl im einen Kreis und kleiner als die im anderen.
clue-double-arrow-name = Doppelpfeil
clue-double-arrow-noun = den Doppelpfeil
clue-double-arrow = Die Zahlen auf einer Linie mit zwei Pfeilspitzen ergeben dieselbe Summe wie die beiden Kreise, auf die sie zeigt.
clue-arrow-name = Pfeil
clue-arrow-noun = den Pfeil
clue-arrow = Die Zahlen auf einem Pfeil ergeben zusammen die Zahl in seinem Kreis. Zahlen dürfen sich dort wiederholen, wenn die übrigen Regeln es erlauben.
clue-arrow-pill = Die Zahlen auf einem Pfeil ergeben zusammen die mehrstellige Zahl in seinem Oval, von links oder von oben gelesen. Zahlen dürfen sich dort wiederholen, wenn die übrigen Regeln es erlauben.
clue-difference-name = Kropki
clue-difference-noun = den weißen Punkt
clue-difference = Zahlen mit einem weißen Punkt dazwischen folgen aufeinander.
clue-difference-marked = Steht in einem weißen Punkt eine Zahl, ist sie die Differenz der beiden Felder daneben.
clue-ratio-name = Kropki
clue-ratio-noun = den schwarzen Punkt
clue-ratio = Von zwei Zahlen mit einem schwarzen Punkt dazwischen ist eine das Doppelte der anderen.
clue-ratio-marked = Steht in einem schwarzen Punkt eine Zahl, ist eines der Felder daneben so viele Male so groß wie das andere.
clue-xv-name = XV
clue-xv-noun = das X oder V
clue-xv = Zahlen mit einem X dazwischen ergeben zusammen 10, solche mit einem V ergeben 5.
clue-some-dots = { $rule } Es müssen nicht alle solchen Punkte eingezeichnet sein.
clue-some-letters = { $rule } Es müssen nicht alle X und V eingezeichnet sein.
clue-greater-than-name = Vergleich
clue-greater-than-noun = das Größer-Zeichen
clue-greater-than = Ein breiter Winkel auf der Kante zweier Felder zeigt auf die kleinere ihrer Zahlen.
clue-quadruple-name = Quadrupel
clue-quadruple-noun = das Quadrupel
clue-quadruple = Die Zahlen in einem Kreis auf einer Ecke stehen alle in den vier Feldern ringsum, jede mindestens so oft wie im Kreis.
clue-little-killer-name = Kleiner Killer
clue-little-killer-noun = die Diagonalsumme
clue-little-killer = Eine Zahl mit Pfeil am Rand ist die Summe der Diagonale, in die er zeigt. Zahlen dürfen sich dort wiederholen, wenn die übrigen Regeln es erlauben.
clue-sandwich-name = Sandwich
clue-sandwich-noun = die Sandwichsumme
clue-sandwich = Eine Zahl am Rand ohne Rahmen und Pfeil ist die Summe der Zahlen zwischen der { $lowest } und der { $highest } in ihrer Zeile oder Spalte.
clue-x-sum-name = X-Summen
clue-x-sum-noun = die X-Summe
clue-x-sum = Eine Zahl im Kreis am Rand ist die Summe der ersten X Zahlen von dieser Seite, wobei X die erste davon ist.
clue-skyscraper-name = Hochhäuser
clue-skyscraper-noun = die Hochhauszahl
clue-skyscraper = Die Zahlen sind Höhen von Häusern, und höhere verdecken niedrigere. Eine Zahl im Quadrat am Rand gibt an, wie viele von dort zu sehen sind.
clue-pairs-name = Paare
clue-pairs-noun = die Paarlinie
clue-pairs = Auf einer braunen Linie mit offenen Pfeilspitzen schränkt jede Zahl die nächste ein. { $pairs }.
clue-pairs-marked = Auf einer braunen Linie mit offenen Pfeilspitzen und dem Zeichen { $name } schränkt jede Zahl die nächste ein. { $pairs }.
clue-pairs-after = Nach { $firsts } kommt { $seconds }
clue-pairs-last = Nach { $firsts } kommt nichts
clue-pairs-between = {". "}
clue-sum-name = Gewichtete Summe
clue-sum-noun = die gewichtete Summe
clue-sum = Die Zahlen in einem dünnen, durchgezogenen Umriss ergeben, jede mal dem Faktor unter ihr, falls dort einer steht, den Wert oder Bereich in seiner Ecke. Sie dürfen sich wiederholen, wenn die übrigen Regeln es erlauben.
clue-automaton-name = Sonderregel
clue-automaton-noun = die Linie mit Sonderregel
clue-automaton = Die Zahlen auf einer roten Linie mit gefüllten Pfeilspitzen folgen einer eigenen Regel dieses Rätsels.

## Steps that read a clue of a modern variant.

step-then = { $reason }. Also gilt: { $result }.
hint-place-clue = Achte auf { $clue }.
hint-technique-clue = { $technique }: Achte auf { $clue }.
why-tied = durch { $clue }, mit { $mark }
list-clauses = { $first }, und { $last }
list-cases = {"; oder "}
part-at = { $clue } bei { $cell }
part-says = Für { $clue } gilt: { $rule }
part-peers = Felder, die sich sehen, sind verschieden
part-place = { $cell } ({ $place }. von { $count })
part-hence = { $start }. Daraus folgt: { $leaves }
part-given = { $start }. Bekannt ist: { $given }. Daraus folgt: { $leaves }
part-facts = { $start }. Bekannt ist: { $given }
part-ways = { $start }. Mit dem, was in den Feldern noch stehen kann, bleibt nur: { $ways }
part-needs = Die { $digit } { $count ->
        [one] steht
       *[other] stehen jeweils
    } in { $cells }
part-points = { $start }. Kein Feld, das diese alle sieht, kann sie auch enthalten
part-pointing = In { $house } muss die { $digit } in { $cells } stehen
part-tie = { $mark } schließt durch { $clue } { $marks } aus
part-total = Die Ziffern in { $house } ergeben { $total }. Mit { $sums } bleibt { $rest }
part-sum = { $equation } durch { $clue }
step-told = { $reason }.
step-unbroken = { $reason }. Damit die Bedingung nicht verletzt wird, gilt: { $result }.
part-through = { $text }, und zwar durch { $clue }
part-line = { $clue } von { $first } bis { $last }
part-left-of = { $clue } { $number } links von { $house }
part-right-of = { $clue } { $number } rechts von { $house }
part-above = { $clue } { $number } über { $house }
part-below = { $clue } { $number } unter { $house }
part-aslant = { $clue } { $number } ab { $first } nach { $way }
part-up-left = links oben
part-up-right = rechts oben
part-down-left = links unten
part-down-right = rechts unten
part-whole-line = Nachbarn darauf unterscheiden sich um mindestens { $gap }
part-alternate = niedrige und hohe Ziffern wechseln sich ab
part-any-order = { $sum } in beliebiger Reihenfolge
part-filling = die Füllung ist { $sums }
part-filling-length = die Füllung braucht { $lengths } Felder
part-outside = die Ziffern außerhalb ergeben { $rest }
part-but = { $start }. Aber { $text }
holds-only = für { $cell } bleibt nur { $digit }
holds = { $cells } { $count ->
        [one] ist
       *[other] sind
    } { $digits }
holds-not = { $cells } { $count ->
        [one] ist
       *[other] sind
    } nicht { $digits }
holds-at-least = { $cells } { $count ->
        [one] ist
       *[other] sind
    } mindestens { $least }
holds-at-most = { $cells } { $count ->
        [one] ist
       *[other] sind
    } höchstens { $most }
holds-from-to = { $cells } { $count ->
        [one] ist
       *[other] sind
    } { $least } bis { $most }
holds-nothing = für { $cells } bleibt nichts übrig
clue-non-consecutive-says = { $first } und { $second } sind keine Nachbarzahlen
clue-negative-ratio-says = { $first } und { $second } haben keinen Punkt und stehen nicht im Verhältnis eines schwarzen Punkts
clue-negative-xv-says = { $first } und { $second } ergeben weder 5 noch 10
clue-clone-says = { $first } und { $second } sind gleich
clue-odd-says = { $first } ist ungerade
clue-even-says = { $first } ist gerade
clue-marks-says = { $first } ist { $digits }
clue-minimum-says = { $first } ist kleiner als { $second }
clue-maximum-says = { $second } ist größer als { $first }
clue-row-indexer-says = { $first } nennt die Zeile mit der eigenen Nummer, also zeigen { $first } und { $second } beide aufeinander oder keines von beiden
clue-column-indexer-says = { $first } nennt die Spalte mit der eigenen Nummer, also zeigen { $first } und { $second } beide aufeinander oder keines von beiden
clue-box-indexer-says = { $first } nennt den Platz mit der eigenen Nummer, also zeigen { $first } und { $second } beide aufeinander oder keines von beiden
clue-thermo-says = Die Ziffern steigen vom Kolben aus
clue-slow-thermo-says = Die Ziffern fallen von { $first } bis { $last } nie, und steigen, wo Felder sich sehen
clue-palindrome-says = { $first } und { $second } sind gleich
clue-renban-says = { $cells } bilden eine Folge in beliebiger Ordnung
clue-nabner-says = { $first } und { $second } sind weder gleich noch Nachbarzahlen
clue-whispers-says = { $first } und { $second } unterscheiden sich um mindestens { $number }
clue-entropic-says = { $number ->
        [3] { $first } und { $second } sind beide niedrig, beide mittel oder beide hoch
       *[other] { $first } und { $second } sind nicht beide niedrig, beide mittel oder beide hoch
    }
clue-modular-says = { $number ->
        [3] { $first } und { $second } lassen beim Teilen durch 3 denselben Rest
       *[other] { $first } und { $second } lassen beim Teilen durch 3 verschiedene Reste
    }
clue-between-says = Die Ziffern darauf liegen echt zwischen denen der Kreise { $second } und { $first }
clue-difference-says = { $first } und { $second } unterscheiden sich um { $number }
clue-ratio-says = Von { $first } und { $second } ist eines das { $number ->
        [2] Doppelte
       *[other] { $number }-Fache
    } des anderen
clue-xv-says = { $first } und { $second } ergeben { $number }
clue-greater-than-says = { $second } ist größer als { $first }
clue-quadruple-says = { $cells } enthalten { $digits }
clue-sandwich-says = Von { $first } bis { $last } ergeben die Ziffern zwischen { $digits } zusammen { $number }
clue-x-sum-says = { $first } gibt an, wie viele Ziffern von dort in Richtung { $last } zusammen { $number } ergeben
clue-skyscraper-says = Von { $first } in Richtung { $last } { $number ->
        [1] ist genau eine Ziffer
       *[other] sind genau { $number } Ziffern
    } zu sehen, da höhere die niedrigeren verdecken
clue-pairs-says = { $first } und dann { $second } sind ein erlaubtes Paar
clue-automaton-says = { $cells } folgen der Sonderregel
clue-sandwich-case = { $sums } zwischen { $first } und { $last }
clue-x-sum-case = { $sums } von { $first } bis { $last }

## Difficulties.

difficulty-easy = leicht
difficulty-medium = mittel
difficulty-hard = schwer
difficulty-expert = sehr schwer
difficulty-extreme = extrem

## Techniques.

technique-full-house = Letztes Feld
technique-hidden-single = Versteckter Einer
technique-cage-remainder = Käfigrest
technique-direct-pointing = Direktes Pointing
technique-direct-claiming = Direktes Claiming
technique-direct-hidden-pair = Direktes verstecktes Paar
technique-naked-single = Nackter Einer
technique-cage-combination = Käfigkombination
technique-direct-hidden-triple = Direktes verstecktes Tripel
technique-rule-of-45 = 45er-Regel
technique-pointing = Pointing
technique-claiming = Claiming
technique-cage-lock = Käfigsperre
technique-naked-pair = Nacktes Paar
technique-x-wing = X-Wing
technique-hidden-pair = Verstecktes Paar
technique-naked-triple = Nacktes Tripel
technique-swordfish = Schwertfisch
technique-hidden-triple = Verstecktes Tripel
technique-xy-wing = XY-Wing
technique-xyz-wing = XYZ-Wing
technique-unique-rectangle = Eindeutiges Rechteck
technique-unique-loop = Eindeutige Schleife
technique-naked-quad = Nacktes Quadrupel
technique-jellyfish = Qualle
technique-hidden-quad = Verstecktes Quadrupel
technique-bivalue-universal-grave = BUG (Bivalue Universal Grave)
technique-aligned-pair-exclusion = Paar-Ausschluss (APE)
technique-x-cycle = X-Zyklus
technique-xy-cycle = XY-Zyklus
technique-skyscraper = Wolkenkratzer
technique-two-string-kite = 2-String Kite
technique-turbot-fish = Turbot Fish
technique-x-chain = X-Kette
technique-mixed-cycle = Gemischter Zyklus
technique-xy-chain = XY-Kette
technique-forcing-chain = Forcing Chain
technique-w-wing = W-Wing
technique-aligned-triple-exclusion = Tripel-Ausschluss (ATE)
technique-nishio = Nishio
technique-cell-forcing-chains = Forcing Chains eines Feldes
technique-house-forcing-chains = Forcing Chains einer Einheit
technique-dynamic-chains = Dynamische Ketten
technique-dynamic-chains-plus = Dynamische Ketten Plus
technique-nested-chains = Verschachtelte Ketten
technique-clue-single = Bedingungs-Single
technique-clue-digits = Bedingungsziffern
technique-clue-bounds = Bedingungsgrenzen
technique-clue-pair = Bedingungspaar
technique-clue-combination = Bedingungskombination
technique-broken-clue = Verletzte Bedingung
technique-clue-lock = Bedingungssperre
technique-clue-pointing = Bedingungs-Pointing
technique-clue-total = Bedingungssumme
technique-clue-chain = Bedingungskette
technique-empty-rectangle = Leeres Rechteck
technique-finned-x-wing = X-Wing mit Flossen
technique-sashimi-x-wing = Sashimi-X-Wing
technique-remote-pair = Entferntes Paar
technique-hidden-rectangle = Verstecktes Rechteck
technique-avoidable-rectangle = Vermeidbares Rechteck
technique-simple-coloring = Einfaches Färben
technique-finned-swordfish = Schwertfisch mit Flossen
technique-sashimi-swordfish = Sashimi-Schwertfisch
technique-finned-jellyfish = Qualle mit Flossen
technique-sashimi-jellyfish = Sashimi-Qualle
technique-multi-coloring = Mehrfaches Färben
technique-wxyz-wing = WXYZ-Wing
technique-sue-de-coq = Sue de Coq
technique-3d-medusa = 3D-Medusa
technique-als-xz = ALS-XZ
technique-continuous-loop = Geschlossene Schleife
technique-discontinuous-loop = Unterbrochene Schleife
technique-alternating-inference-chain = Alternierende Kette
technique-grouped-continuous-loop = Geschlossene Schleife mit Gruppen
technique-grouped-discontinuous-loop = Unterbrochene Schleife mit Gruppen
technique-grouped-chain = Kette mit Gruppen
technique-als-xy-wing = ALS-XY-Wing
technique-als-chain = ALS-Kette
technique-als-continuous-loop = Geschlossene Schleife mit ALS
technique-als-discontinuous-loop = Unterbrochene Schleife mit ALS
technique-als-inference-chain = Alternierende Kette mit ALS
technique-death-blossom = Todesblüte
technique-franken-fish = Franken-Fisch
technique-mutant-fish = Mutanten-Fisch
