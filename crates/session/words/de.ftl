### German. Model-translated: no native speaker has checked it. docs/languages.md says how to correct it.
###
### pile Stapel, stock Talon, a deal Partie, to deal geben, game Spiel, rank Wert, suit Farbe, place Stelle,
### match Partner, slide schieben/Schub, leap springen/Sprung, fold falten, chain Kette, sweeper Feger,
### behind hinter, ready bereit, stranded gestrandet, level Stufe, puzzle Rätsel, review Analyse, hint Tipp,
### verdict Prognose, assisted mit Hilfe, par Par, streak Serie, best Rekord.

## The language. docs/languages.md says how to translate this file.

language-code = de
language-name = Deutsch

## Pieces

list-comma = { $head }, { $tail }
list-or = { $head } oder { $tail }
list-and = { $head } und { $tail }
thousands = { $high }.{ $low }
decimal = { $whole },{ $fraction }
piles = { $piles ->
    [one] 1 Stapel
   *[other] { $piles } Stapel
}
piles-dative = { $piles ->
    [one] 1 Stapel
   *[other] { $piles } Stapeln
}
cards = { $cards ->
    [one] 1 Karte
   *[other] { $cards } Karten
}
games = { $games ->
    [one] 1 Spiel
   *[other] { $games } Spiele
}
wins = { $wins ->
    [one] 1 Sieg
   *[other] { $wins } Siege
}
card-name = { $suit }-{ $rank }
rank-name = { $rank ->
   *[1] Ass
    [2] Zwei
    [3] Drei
    [4] Vier
    [5] Fünf
    [6] Sechs
    [7] Sieben
    [8] Acht
    [9] Neun
    [10] Zehn
    [11] Bube
    [12] Dame
    [13] König
}
suit-name = { $suit ->
   *[clubs] Kreuz
    [diamonds] Karo
    [hearts] Herz
    [spades] Pik
}
ranks = { $rank ->
    [1] Asse
    [11] Buben
    [12] Damen
    [13] Könige
   *[other] { $rank }er
}
ranks-dative = { $rank ->
    [1] Assen
    [11] Buben
    [12] Damen
    [13] Königen
   *[other] { $rank }ern
}
move = { $mover } auf { $covered }
deal = Geben
dealing = Geben
dealt = { $card } gegeben.

# Feminine, as it counts a Stelle or a Karte.
number = { $number ->
    [0] keine
    [1] eine
    [2] zwei
    [3] drei
    [4] vier
    [5] fünf
    [6] sechs
    [7] sieben
    [8] acht
    [9] neun
   *[other] { $number }
}

## Games. A variant or a preset has a name and a sentence, under the name that --rules takes.

game-classic-name = Klassisch
game-classic-about = Karte für Karte; erst alle Züge machen, dann geben. Heißt auch Idle Year.
game-lenient-name = Locker
game-lenient-about = Karte für Karte, und du darfst jederzeit geben.
game-open-name = Offen
game-open-about = Alle Karten offen: ein Rätsel, das fast immer aufgeht.
game-revenge-name = Revanche
game-revenge-about = Alle Karten offen; eine ausgeloste Karte muss am Ende oben liegen.
game-relaxed-name = Entspannt
game-relaxed-about = Alle Karten offen, und Stapel ziehen auch nach rechts.
game-23-skidoo-name = 23 Skidoo
game-23-skidoo-about = Alle Karten offen; Stapel ziehen zwei oder drei Stellen, zwei Stapel gewinnen.
game-idle-year-1883-name = Idle Year 1883
game-idle-year-1883-about = Klassisch nach der Regel von 1883: Ein Stapel muss zum nächsten Partner.

## Rules

rules-free-move = freier Zug
rules-reach = Weite { $distances }
rules-two-way = beidseitig
rules-nearest = zum nächsten
rules-drawn-last-card = geloste Schlusskarte
rules-last-card = Schlusskarte { $card }
title-daily = { $rules } · Tagespartie { $date }
title-numbered = { $rules } · Partie { $number }
title-short = { $rules } · Partie { $number } · { cards }
title-own-deck = { $rules } · Eigenes Blatt
how-piles-move = Lege einen Stapel auf einen mit gleicher Farbe oder gleichem Wert, { $reach } { $longest ->
    [one] Stelle
   *[other] Stellen
} weiter { $both ->
    [yes] links oder rechts
   *[no] links
}.
how-nearest = Hat ein Stapel mehrere Partner, muss er zum nächsten.
how-to-win = { $piles ->
    [one] Mit einem Stapel gewinnst du.
   *[other] Mit { $piles } Stapeln gewinnst du.
}
how-to-win-under = Du gewinnst mit { piles-dative } und { $card } obenauf.
how-to-win-under-drawn = Du gewinnst mit { piles-dative } und der ausgelosten Karte obenauf.
last-card-on-top = Schlusskarte { $card }
last-card-in-stock = Schlusskarte { $card } kommt noch
last-card-buried = Schlusskarte { $card } ist verdeckt

## The New game form

field-dealing = Geben
field-reach-name = Weite
field-reach-about = Wie viele Stellen ein Stapel ziehen darf. Freier Zug: 1, 2 und 3.
field-moves = Züge
moves-left-name = Links
moves-left-about = Ein Stapel zieht nach links, auf jeden Partner in Reichweite.
moves-nearest-name = Nächster
moves-nearest-about = Ein Stapel zieht nach links und muss zum nächsten Partner.
moves-two-way-name = Beidseitig
moves-two-way-about = Ein Stapel darf nach links und nach rechts ziehen.
field-last-card = Schlusskarte
last-any-name = Beliebig
last-any-about = Jede Karte darf am Ende oben liegen.
last-drawn-name = Gelost
last-drawn-about = Zum Sieg muss eine ausgeloste Karte am Ende oben liegen.
last-named-name = Gewählt
last-named-about = Zum Sieg muss die Karte deiner Wahl am Ende oben liegen.
last-card-chosen = Zum Sieg muss { $card } am Ende oben liegen.
field-rank = Ihr Wert
field-suit = Ihre Farbe
size-name = { $cards ->
    [52] Alle Karten
   *[other] { cards }
}
deals-any-name = Beliebig
deals-any-about = Beliebig gemischt.
deals-winnable-name = Lösbar
deals-winnable-about = Eine Partie, die sich gewinnen lässt.
deals-easy-name = Leicht
deals-easy-about = Lösbar und nach Schätzung eines Modellspielers leicht.
deals-medium-name = Mittel
deals-medium-about = Lösbar und nach Schätzung eines Modellspielers mittelschwer.
deals-hard-name = Schwer
deals-hard-about = Lösbar und nach Schätzung eines Modellspielers schwer.
deals-unavailable = { $graded ->
    [yes] Für diese Regeln sind Partien nicht eingestuft.
   *[no] Bei diesen Regeln lassen sich lösbare Partien nicht heraussuchen.
}
daily-deal-about = { $winnable ->
    [yes] Heute für alle dieselbe Partie, und sie ist lösbar.
   *[no] Heute für alle dieselbe Partie. Bei diesen Regeln vielleicht unlösbar.
}

## Settings

switch-auto_deal-name = Auto-Geben
switch-auto_deal-about = Gibt weiter, bis ein Zug möglich ist.
switch-auto_move-name = Auto-Zug
switch-auto_move-about = Macht einen Zug, wenn nichts anderes geht.
switch-show_verdict-name = Live-Prognose
switch-show_verdict-about = Zeigt, ob das Spiel noch lösbar ist. Sie sieht den Talon, daher zählen Spiele als „mit Hilfe“.
switch-show_plan-name = Plan zeigen
switch-show_plan-about = Markiert bei „Offen“ die Feger und die Karten dahinter. Nutzt nur Sichtbares, zählt also nicht als Hilfe.
switch-show_tally-name = Restkarten
switch-show_tally-about = Zählt den Talon nach Farbe und Wert. Nicht im ehrlichen Modus.
switch-hide_arrows-name = Pfeile verbergen
switch-hide_arrows-about = Finde die Partner selbst.

## How to play

guide-top-cards = Nur die obersten Karten zählen, und nach jedem Zug rückt die Reihe auf.
guide-game-over = Das Spiel ist aus, wenn der Talon leer ist und kein Stapel mehr ziehen kann.
guide-ratings = Je weniger Stapel, desto besser: { $two } oder { $three } sind hervorragend, { $four } sehr gut und { $five } gut.

## Playing

new-game = Neues Spiel: { $title }.
short-deck = Es hat nur { cards }.
notice-pysol = PySolFC legt alle Karten offen aus. Wähle dafür „Offen“ (--rules open).
notice-friendly = Eine freundliche Partie, eigens ausgesucht. { $left ->
    [0] Danach wird beliebig gemischt.
    [one] Eine weitere folgt.
   *[other] { $left } weitere folgen.
}
kind-friendly-name = freundliche Partie
kind-winnable-name = lösbare Partie
kind-easy-name = leichte Partie
kind-medium-name = mittlere Partie
kind-hard-name = schwere Partie
kind-caught-up-name = nachgeholt
kind-early-name = vorab gespielt
challenge = { $piles ->
    [one] Jemand hat diese Partie gewonnen. Du auch?
   *[other] Jemand kam auf { piles }. Schaffst du weniger?
}
challenge-won = Jemand hat diese Partie gewonnen. Du auch?
challenge-lost = Jemand kam auf { $result }. Kannst du es besser?
preview-opens = Ermöglicht { $moves }.
preview-opens-none = { $left ->
    [0] Lässt keinen Zug übrig.
    [one] Ermöglicht nichts Neues; ein Zug bleibt.
   *[other] Ermöglicht nichts Neues; { $left } Züge bleiben.
}
preview-wins = Gewinnt das Spiel.
unseen = Restkarten: { $suits }. Nach Wert: { $ranks }.
unseen-item = { $name } { $count }
deal-unfiltered = { $why } Hier wurde beliebig gemischt.
resumed = Fortgesetzt: { $title }.
returned = Zurück beim letzten Spiel.
moved = { $action } gelegt.
undone = Zurückgenommen.
your-move = Du bist dran.
mark-honest = ehrlicher Modus
mark-help = { $help ->
    [undo] mit Zurück
    [guided] geführt
   *[coach] mit Coach
}
mark-replayed = wiederholt
waiting-for-coach = Denke nach …
waiting-for-rewind = Blicke zurück …
waiting-for-score = Dein Spiel wird bewertet …
waiting-for-deal = Suche Partie …
waiting-for-puzzle = Baue Rätsel …

## Refusals. A clause that starts with a card is also a sentence, with clause-as-sentence round it.

clause-as-sentence = { $clause }.
illegal-stock-empty = { $alone ->
    [yes] Der Talon ist leer.
   *[no] der Talon ist leer
}
illegal-move-left = { $alone ->
    [yes] Es ist noch ein Zug zu machen.
   *[no] es ist noch ein Zug zu machen
}
illegal-not-on-top = { $card } liegt auf keinem Stapel oben
illegal-onto-itself = { $card } kann nicht auf sich selbst ziehen
illegal-rightward = { $covered } liegt rechts von { $mover }, und Stapel ziehen nach links
illegal-out-of-reach = { $covered } ist { $number ->
    [one] eine Stelle
   *[other] { number } Stellen
} entfernt; ein Stapel zieht { $reach }
illegal-no-match = { $mover } und { $covered } haben weder Farbe noch Wert gemeinsam
illegal-not-nearest = { $mover } muss zum nächsten Partner, { $card }
refused-which-target = { $card } kann auf { $targets }. Wohin?
refused-no-such-reach = So viele Stellen darf ein Stapel ziehen: { $reach }.
refused-no-pile-there = Es liegt kein Stapel { $number ->
    [one] eine Stelle
   *[other] { number } Stellen
} { $both ->
    [yes] neben
   *[no] links von
} { $card }.
refused-no-match = { $card } hat mit { $others } weder Farbe noch Wert gemeinsam.
refused-game-over = Das Spiel ist aus.
refused-nothing-to-undo = Es gibt nichts zurückzunehmen.
refused-no-last-game = Es gibt kein früheres Spiel, zu dem du zurückkehren kannst.
refused-nothing-to-redo = Es gibt nichts wiederherzustellen.
refused-honest-undo = Im ehrlichen Modus gibt es bis Spielende kein Zurück.
refused-honest-line = Im ehrlichen Modus siehst du erst jede Karte und tippst dann, was folgt.
refused-honest-hint = Im ehrlichen Modus gibt es bis Spielende keine Tipps.
refused-honest-verdict = Im ehrlichen Modus gibt es bis Spielende keine Prognose.
refused-still-winnable = { $won ->
    [yes] Du hast gewonnen.
   *[no] Diese Stellung ist noch lösbar.
}
refused-never-winnable = In diesem Spiel fand sich keine lösbare Stellung.
refused-winnable-unknown = Der Löser konnte nicht entscheiden, ob dieses Spiel je lösbar war.
refused-no-deal = Keine solche Partie gefunden. Versuch es erneut oder wähle „Beliebig“.
refused-no-answer = Die Suche fand keine Antwort.
refused-review-too-soon = Die Analyse gibt es nach dem Spiel.
refused-no-review = Gerade wird kein Spiel analysiert.
refused-no-best-line = Den besten Weg gibt es mit der Analyse.
refused-no-mistake = In diesem Schritt steckt kein Fehler.
refused-no-mistakes = Die Analyse hat keine Fehler zum Verbessern.
refused-size = Ein Spiel hat 1 bis 52 Karten.
refused-future-day = { $date } kommt erst noch.
refused-no-lesson = Diese Lektion gibt es nicht. Die Nummern gehen von 1 bis { $lessons }.
refused-no-puzzle = Dieses Rätsel gibt es nicht. Stufen gehen von 1 bis { $levels }, Nummern ab 1.
refused-no-endgame = Du hast kein Endspiel zum Üben. Eins entsteht aus jedem vollen offenen Spiel, in dem du den Sieg spät vergibst.
refused-no-practice = Es läuft weder eine Lektion noch ein Rätsel.
refused-practice-review = Lektionen und Rätsel haben keine Analyse: Jeder Zug wird kommentiert.
refused-practice-guard = Lektionen und Rätsel brauchen keine Wache: Jeder Zug wird kommentiert.
refused-take-back-first = So kommt die Reihe nicht mehr ans Ziel. Nimm den Zug zurück.
refused-task-done = Das ist geschafft. Weiter zur nächsten Aufgabe.

## The coach

hint-pile = Sieh dir { $card } an. Frag noch mal für den Zug.
hint-blind = Der Tipp kennt den Talon nicht und hält daher nicht immer, was die Prognose sieht.
hint-meanwhile = Wenn du Karte für Karte spielst: { $reason }
hint-choice = { $action }: { $mean }
verdict-warning = Prognose an: Das Spiel zählt als „mit Hilfe“
verdict-off-later = Die Prognose ist auch für spätere Spiele aus.
verdict-checking = Prüfe …
verdict-peeks = { $peeks ->
    [yes] {" "}(sieht den Talon)
   *[no] {""}
}
verdict-winnable = Lösbar{ verdict-peeks }
verdict-unwinnable = Unlösbar; { $proven ->
    [yes] bestenfalls
   *[no] bester Fund:
} { $best }{ verdict-peeks }
verdict-unknown = Unklar; bester Fund: { $best }{ verdict-peeks }
rewound = { $steps ->
    [one] 1 Schritt
   *[other] { $steps } Schritte
} zurück, zur letzten lösbaren Stellung.
rewound-unsure = Es ist die letzte bekannte: Die nächste konnte der Löser nicht entscheiden.
guard-on = Die Wache ist an: Sie nimmt jeden Zug zurück, der das Spiel verlieren würde.
guard-off = Die Wache ist aus.
guard-name = Wache
guard-about = Nimmt jeden Zug zurück, der dieses Spiel verlieren würde, und sagt, warum.
guard-stopped = Nicht { $action }. { $cause }
guard-offers-hint = Festgefahren? Nimm einen Tipp.
guard-unsure = Die Wache weiß nicht, ob das noch gewinnt; der Zug gilt.
guard-was-lost = Schon vor diesem Zug war das Spiel nicht zu gewinnen; er gilt.
stops = { $stops ->
    [one] 1 Stopp
   *[other] { $stops } Stopps
}
refused-guard-rules = Die Wache braucht alle Karten offen, wie bei Offen.
refused-honest-guard = Im ehrlichen Modus gibt es keine Wache.
refused-nothing-to-confirm = Kein Zug wartet auf Bestätigung.
refused-no-slip = Kein Zug ist bekannt, der den Sieg verspielt hat.
cover-question = Das würde { $card } verdecken, { $sweeper ->
    [yes] einen deiner Feger.
   *[no] eine markierte Karte.
}
cover-anyway = Trotzdem verdecken
needs-matches = { $card } kann noch nicht ziehen: { $matches }.
needs-far = { $card } ist { piles } zu weit
needs-none = { $card } hat keine passende Karte, auf die sie ziehen kann.
needs-cover = { $card } { $piles ->
    [0] kann sie jetzt verdecken.
   *[other] könnte sie verdecken, wenn dazwischen { piles } weniger läge.
}

## The end of a game

game-over = Spiel vorbei.
result = { piles }{ $wrong ->
    [yes] {" "}unter der falschen Karte
   *[no] {""}
}
result-unfinished = { $current ->
    [yes] läuft
   *[no] unbeendet
}
result-then = { $first }, dann { $result }
result-and-par = { $result }, { $proven ->
    [yes] Par
   *[no] Par höchstens
} { $par }
outcome-win = { $piles ->
    [one] Ein Stapel: gewonnen!
   *[other] { $piles } Stapel: gewonnen!
}
outcome-coach-won = { piles }: Der Coach hat gewonnen.
outcome-wrong-card = { piles }, aber { $card } ist verdeckt.
outcome-excellent = { piles }: hervorragend!
outcome-very-good = { piles }: sehr gut!
outcome-good = { piles }: gut!
outcome-fair = { piles }: ordentlich.
outcome-long = { piles }: eine lange Reihe.
outcome-left = { piles } übrig.
outcome-against-coach = { $order ->
    [ahead] { piles } weniger als der Coach!
    [level] Gleichauf mit dem Coach.
   *[behind] { piles } mehr als der Coach.
}
outcome-won-with = { $help ->
    [none] Ganz ohne Hilfe gewonnen.
    [undo] Aus eigener Kraft gewonnen, mit Zurück.
   *[coach] Mit Hilfe des Coachs gewonnen.
}
outcome-guided = Geführt, { stops }. { $clean ->
    [yes] Du bist bereit für ein Spiel ohne Wache.
   *[no] Nächstes Ziel: kein Stopp und kein Tipp.
}
outcome-harder = Unter Lernen wartet eine schwerere Partie.
outcome-slipped = Diese Partie war zu gewinnen. Verspielt wurde sie mit Zug { $number }, { $action }.
outcome-go-back = Zurück zu Zug { $number }
outcome-next = { $next ->
    [guided] Noch eine geführte
    [alone] Allein versuchen
   *[same] Nächstes Spiel
}
slip-again = Diese Stellung ist noch zu gewinnen, aber nicht mit { $action }.
outcome-later-try = { $result } in diesem Versuch.
outcome-stands = Dein Ergebnis bleibt: { $result }.
outcome-untouched = Ohne möglichen Zug zählt es nicht.
outcome-replayed = Eine wiederholte Partie bringt keinen Rekord ohne Hilfe.
outcome-best = { $assisted ->
    [yes] Rekord mit Hilfe
   *[no] Rekord
}
outcome-your-best = Dein { outcome-best }: { $best }.
outcome-equals-best = So gut wie dein { outcome-best }.
outcome-first-best = Das ist bisher dein { outcome-best }.
outcome-new-best = Ein neuer { outcome-best }!
par-reached = Das ist Par: Besser geht diese Partie nicht.
par-is = Kennt man alle Karten, liegt Par bei { $par }.
par-is-a-win = Kennt man alle Karten, ist diese Partie lösbar.
par-unproven = Par ist höchstens { $par } (unbewiesen).
share-title = Accordion · { $title }
share-result = { $result }; der Coach kam auf { $coach }
share-choices = { $choices ->
    [0] Nichts zu entscheiden
   *[other] Gut gewählt: { $good } von { $choices }
}
skill-coach = { $blind ->
    [yes] Der Coach kam auf { $left }, auch ohne den Talon zu kennen.
   *[no] Der Coach kam auf { $left }.
}
skill-choices = { $choices ->
    [0] Du hattest nie die Wahl.
    [one] Du hattest einmal die Wahl und { $good ->
        [0] hättest besser wählen können.
       *[other] hast gut gewählt.
    }
   *[other] Du hast { $good ->
        [one] in einem
       *[other] in { $good }
    } von { $choices } Fällen gut gewählt.
}
skill-helped = Mit Hilfe waren { $good } von { $choices } Entscheidungen gut.
challenge-result = { $order ->
    [beaten] Die Vorgabe von { $piles } ist geschlagen!
    [equalled] Die Vorgabe von { $piles } ist erreicht.
   *[missed] Die Vorgabe von { $piles } steht noch.
}
challenge-won-result = { $won ->
    [yes] Ihr habt beide gewonnen.
   *[no] Die Vorgabe war ein Sieg.
}
share-later = Später: { $result }
daily-streak = Tagesserie: { $days ->
    [one] 1 Tag
   *[other] { $days } Tage
}.

## The review

study-next = Es folgt: { $action }.{ $unlucky ->
    [yes] {" "}Gut gewählt, doch die Karten im Talon lagen ungünstig.
   *[no] {""}
}
study-end = Ende: { $result }.
study-left-here = Hier wurde das Spiel verlassen.
study-turn = Deck eine Karte auf und sag, welche es ist.
study-play-on = Mach einen beliebigen Zug. Jeder Weg bleibt erhalten.
study-assumes = { $buried ->
    [0] { $cards ->
        [one] Ohne Angabe verdeckter Karten gilt: Die übrige kommt noch.
       *[other] Ohne Angabe verdeckter Karten gilt: Alle { $cards } übrigen kommen noch.
    }
   *[other] Angenommen ist, dass noch { $cards } kommen.
}
board-real = { $rules } · Deine Karten
board-help-note = Das Spiel läuft noch: Andere Züge zählen als Zurücknehmen, Rat als Hilfe.
board-play = { $resumes ->
    [yes] Spiel fortsetzen
   *[no] Partie spielen
}
board-end = Ende
board-game-line = { $own ->
    [yes] Dein Spiel
   *[no] Das Spiel
}: { $end }
board-side-line = Ab Zug { $number }, { $action }: { $end }
worth-wins = gewinnt
worth-expected = im Mittel { $mean } Stapel
worth-leaves = { $proven ->
    [yes] { $result }
   *[no] kein Sieg; { $result } gefunden
}
worth-unknown = unbekannt
worth-thinking = prüfe …
worth-left = verlassen, Stapel: { $piles }
tried = Hier schon probiert: { $moves }.
tried-move = { $action } ({ $end })
lines-full = Der verlassene Weg wird nicht gespeichert: Ein Spiel behält höchstens { $most }.
refused-lines-full = Neben diesen { $most } ist kein Platz für einen weiteren Weg. Vergiss erst einen.
refused-no-line = { $lines ->
    [0] Es wurde noch kein Weg gespielt.
   *[other] Diesen Weg gibt es nicht. Der letzte hat die Nummer { $lines }.
}
refused-not-a-side-line = Nur ein Nebenweg lässt sich vergessen.
refused-no-cards = Dafür braucht es eine ganze Partie, deren Karten alle bekannt sind.
refused-card-unknown = Sag, welche Karte du aufgedeckt hast.
refused-no-card-wanted = Hier fehlt keine neue Karte.
refused-honest-board = Im ehrlichen Modus gibt es bis Spielende kein Analysebrett.
setup-refused-cards = Diese Karten sind nicht verwendbar: { $cause }.
setup-needs-last-card = solange Karten kommen, muss die letzte Karte in den Hausregeln genannt sein
setup-line-cut = Die Züge ab Nummer { $number } passen nicht mehr. Die Karten bleiben.
claim-doubted = Die Datei behauptet einen Sieg, doch { $lost ->
    [yes] { $moves ->
        [0] diese Partie ist nicht lösbar.
       *[other] es ist keiner: Ihre Züge lassen { $result } übrig, ohne Weg zum Sieg.
    }
   *[no] ihre Züge enden vorher und lassen { $result } übrig.
}
study-find-better = Findest du Besseres?
mistake-on-average = { $action } kostet im Schnitt etwa { $cost } Stapel.
mistake-exact = { $proven ->
    [yes] { $action } kostete { piles }.
   *[no] { $action } kostet wohl { piles } (unbewiesen).
}
mistake-loses-win = { $proven ->
    [yes] { $action } kostete den Sieg.
   *[no] { $action } kostet wohl den Sieg (unbewiesen).
}
mistake-answer = Besser: { $reason }
review-result = { result-and-par }.{ $proven ->
    [yes] {""}
   *[no] {" "}Par ist unbewiesen.
}
review-moment = Zug { $number } wog am schwersten: { $cost }
review-no-better = { $proven ->
    [yes] Besser geht diese Partie nicht.
   *[no] Kein besseres Ergebnis gefunden.
}
review-mistakes = { $mistakes ->
    [0] Keine klaren Fehler.
    [one] 1 Fehler.
   *[other] { $mistakes } Fehler.
}
review-luck = { $unlucky ->
    [0] Für Par muss man den Talon kennen.
    [one] Bei 1 guten Wahl hattest du Pech; für Par muss man den Talon kennen.
   *[other] { $unlucky }-mal gut gewählt und Pech gehabt; für Par muss man den Talon kennen.
}
review-course = Kleinste noch erreichbare Stapelzahl: { $course }.
review-course-point = { $piles }{ $proven ->
    [yes] {""}
   *[no] {" "}(unbewiesen)
} { $step ->
    [0] am Anfang
   *[other] nach Aktion { $step }
}
review-mistake = Fehler { $number }, Aktion { $action }: { $text }
review-best-line = Bester Weg: { $line }
review-graph = Kleinste erreichbare Stapelzahl{ $stock ->
    [yes] {" "}bei bekanntem Talon
   *[no] {""}
}. Jeder Anstieg kostet endgültig Stapel.
review-loop-over = Das war der letzte Fehler.
review-bettered = Bei { $bettered } von { $mistakes } hast du einen besseren Zug gefunden.
mistake-task = { $wins ->
    [yes] Finde einen Zug, der noch gewinnt.
   *[no] { $blind ->
        [yes] Finde die bessere Wahl.
       *[no] Finde einen besseren Zug.
    }
}
review-no-move = kein Zug

## Learning

plan-clearing = Deine Feger sind die { ranks }. Räume von rechts her { cards } dahinter weg.
plan-sweeping = Deine Feger, die { ranks }, liegen beisammen. Zieh zuerst andere Karten, von rechts her.
plan-finishing = Denk die letzten { piles } durch, bevor du ziehst. Jetzt darfst du jede Karte verdecken.
plan-changed = Neue Feger.
plan-unavailable = Den Plan gibt es in offenen Spielen ohne Hausregeln.
plan-honest = Im ehrlichen Modus gibt es bis Spielende keinen Plan.
habits-how = Stell diese Fragen der Reihe nach. Behalte die Züge mit Ja; gibt es keinen, frag weiter.
habit-spares = Bleibt jeder Feger oben?
habit-clears = Zieht oder verdeckt er eine Karte hinter einem Feger?
habit-readies = Kann danach eine Karte hinter einem Feger ziehen?
habit-stays = Bleiben die Feger liegen?
habit-rightmost = Ist er am weitesten rechts?
habit-finish = Bei acht Stapeln: Denk den Rest durch.
habits-name = Die fünf Faustregeln
sign-sweeper = Feger
sign-behind = hinter einem Feger
sign-stranded = gestrandet
sign-marked = markiert
sign-hint = der Stapel, der zieht
sign-target = sein Ziel
sign-warning = Vorsicht
sign-too-far = { piles } zu weit
sign-stuck = kann nicht ziehen
sign-can-cover = kann sie verdecken
course-welcome = Fast jede offene Partie ist lösbar. Ein paar kurze Lektionen zeigen, wie.
course-summary = Lektionen bestanden: { $passed } von { $lessons }. Rätsel gelöst: { $solved }.
path-lessons = Lektionen
path-lessons-note = { $passed } von { $lessons } bestanden.
path-clean = Ein geführter Sieg ohne Stopp
path-clean-note = Bisher am besten: { stops }.
path-clean-first = Die Wache passt auf und muss nie eingreifen.
path-alone = Ein Sieg ohne Wache
path-alone-note = Eine leichte Partie ohne Wache. Nimm zurück, so oft du willst.
course-level = Stufe { $level }
course-solved = { $solved ->
    [0] Noch keins gelöst
   *[other] { $solved } gelöst
}
course-deal = Ganze Partie, { $grade ->
    [easy] leicht
    [medium] mittel
   *[hard] schwer
}
course-deal-note = Alle 52 Karten, und sie ist lösbar.
course-endgames = Deine Endspiele
course-endgames-note = Vergibst du in einem vollen offenen Spiel spät den Sieg, kehrt sein Ende hier wieder.
heading-lesson = Lektion { $number } von { $lessons } · { $name }
heading-puzzle = Stufe { $level } · Rätsel { $number }
heading-daily-place = { $date } · Tagesrätsel { $place } von 3
heading-endgame = Dein Endspiel
heading-mistake = Fehler { $number } von { $mistakes }
puzzle-task = Falte diese Reihe zu einem Stapel.
endgame-task = Diese Reihe stammt aus einem Spiel, das du verloren hast. Sie lässt sich noch zu einem Stapel falten.
puzzle-solved = { $clean ->
    [yes] Fehlerfrei gelöst!
   *[no] Gelöst.
}
level-up = Aufstieg in Stufe { $level } von { $levels }!
level-down = Weiter mit Stufe { $level }, um Tritt zu fassen.
level-one-more = Noch so eins, und die Stufe ist bestanden.
level-stays = Löse zwei in Folge ohne Fehler und Tipp, um die Stufe zu bestehen.
level-all-passed = Das war die letzte Stufe. Du bist reif für ganze Partien!
task-still-wins = Ja, das gewinnt noch.
task-still-reaches = Ja, so kommst du noch auf { piles }; besser geht es nicht mehr.
task-unsure = Der Coach weiß nicht, ob das noch gewinnt.
task-good-choice = Ja, das ist eine gute Wahl.
task-prospect = { $open ->
    [yes] Im Schnitt lohnt es sich; im einzelnen Spiel redet der Talon mit.
   *[no] In dieser Partie hätte es keinen Stapel gespart, doch auf Dauer lohnt es sich.
}
task-won = Gewonnen!
task-spoiled = Nein: Nach { $action } ist die Reihe unlösbar.
task-ending = Bestenfalls endet sie als { $cards }.
task-dead-end = Kein Zug mehr, und die Reihe ist nicht gefaltet.
task-fold-on = Mach weiter und falte die Reihe zu einem Stapel.
task-checking = Der Zug wird geprüft…
task-clear-on = Mach weiter, bis keine Karte mehr hinter einem Feger liegt.
task-line = Dann { $moves }{ $more ->
    [0] {""}
    [one] {" "}und ein weiterer Zug
   *[other] {" "}und { $more } weitere
}.
taken-back = Zurückgenommen.
back-to-game = Zurück zum Spiel: { $title }.
offer-take-back = Zurücknehmen
offer-show = Zeig’s mir
offer-show-line = Weg zeigen
offer-play-it = Ausführen
offer-retry = Noch mal
offer-skip = Auslassen
offer-continue = Weiter
offer-next-lesson = Nächste Lektion
offer-next-puzzle = Nächstes Rätsel
offer-next-mistake = Nächster Fehler
offer-full-deal = Ganze Partie
offer-guided-deal = Geführte Partie
offer-day = Tagesergebnis
offer-finish = Fertig
offer-review = Zur Analyse
offer-game = { $touched ->
    [yes] Zurück zum Spiel
   *[no] Spiel starten
}

## Statistics

statistics-wins = Siege: { $none } ohne Hilfe, { $undo } mit Zurück, { $guided } geführt und { $coach } mit Coach.
statistics-all = Alle Spiele
statistics-tab = { $rules }{ $cards ->
    [52] {""}
   *[other] {" "}· { cards }
}
statistics-twice = { $games ->
    [one] 1 Spiel wurde ohne Hilfe beendet und dann verbessert; es steht in beiden Listen.
   *[other] { $games } Spiele wurden ohne Hilfe beendet und dann verbessert; sie stehen in beiden Listen.
}
growth-title = Woche für Woche
growth-none = Löse ein Rätsel oder beende ein Spiel, dann zeigt sich hier dein Fortschritt.
growth-figure = { $now } diese Woche
growth-change = { $now } diese Woche, zuvor { $before }
growth-level-name = Rätselstufe
growth-clean-name = Fehlerfreie Rätsel
growth-stops-name = Stopps je geführtem Sieg
growth-none-name = Siege ohne Hilfe
growth-undo-name = Siege mit Zurück
growth-guided-name = Geführte Siege
growth-coach-name = Siege mit Coach
growth-lead-name = Stapel weniger als der Coach
figure-none = -
figure-line = { $label }: { $value }.
figure-finished = Beendet
figure-wins = Siege
figure-best = Wenigste Stapel
figure-best-first-try = Rekord im Erstversuch
figure-mean = Stapelschnitt
figure-daily-streak = Tagesserie
figure-win-streak = Siege in Folge
figure-good-streak = Max. { piles } in Folge
figure-unfinished = Unbeendet
streak = { $current } (Rekord { $longest })
tally-title = { $rules }{ $cards ->
    [52] {""}
   *[other] {" "}· { cards }
} · { $assisted ->
    [yes] mit Hilfe
   *[no] ohne Hilfe
}
tally-replays = { $games ->
    [one] 1 davon war eine wiederholte Partie
   *[other] { $games } davon waren wiederholte Partien
} ({ wins }).
tally-trend = Letzte { $games } Spiele: im Schnitt { $last } Stapel. Die { $games } davor: { $before }.
past-game = { $when }{"  "}{ $title }: { $result }
past-games = Letzte Spiele

## What cannot be read. These are clauses, unless they stand $alone.

cut-short = der Text bricht ab
at-action = bei Aktion { $action }: { $cause }
not-a-card = { $found } ist keine Karte (schreib erst Wert, dann Farbe, etwa AS, TD oder 3H)
not-a-rank = { $found } ist kein Wert (A, 2 bis 10, J, Q oder K)
not-an-action = { $found } ist keine Aktion (schreib deal oder einen Zug wie 6H>6S)
not-a-deal-number = { $found } ist keine Partienummer (0 bis 18446744073709551615, pysol:24 oder pysol:ms24)
not-a-pysol-number = { $found } ist keine PySolFC-Spielnummer (ab 1, höchstens 38 Ziffern)
not-a-microsoft-number = { $found } ist keine PySolFC-Spielnummer von ms1 bis ms8589934591
not-a-date = { $found } ist kein Datum (schreib es wie 2026-12-25)
deck-empty = es sind keine Karten da
deck-repeats = { $card } kommt doppelt vor
rules-refused = Diese Regeln sind nicht spielbar: { $cause }.
rules-no-reach = ein Stapel braucht mindestens eine Zugweite
rules-reach-out-of-range = ein Stapel kann 1 bis { $longest } Stellen weit ziehen, nicht { $places }
rules-two-reaches = es sind zwei verschiedene Weiten genannt
rules-nearest-and-two-way = „zum nächsten“ passt nicht zu „beidseitig“, wo zwei Partner gleich nah sein können
rules-last-card-missing = die Schlusskarte { $card } ist nicht im Blatt
rules-unknown = { $found } ist kein Regelwerk ({ $names })
house-rule-unknown = { $found } ist keine Hausregel (free move, reach 2/3, two-way, nearest, last card QH oder drawn last card)
link-broken = { $alone ->
    [yes] Dieser Link ist defekt: { $cause }.
   *[no] dieser Link ist defekt: { $cause }
}
link-too-long = er ist länger als { $longest } Zeichen
link-field-twice = er nennt { $field } doppelt
link-bad-flag = { $field } ist { $found }, nicht 0 oder 1
link-bad-count = { $field } ist { $found }, keine Zahl von 1 bis 52
link-bad-puzzle = { $found } ist kein Rätsel (schreib eine Stufe von 1 bis 10 und eine Nummer, etwa 3-17, oder ein Datum)
link-bad-lesson = es gibt keine Lektion namens { $found }
link-bad-results = { $found } ist kein Tagesergebnis
link-no-deal = er nennt keine Partie
link-many-deals = er nennt mehr als eine Partie
link-no-cards = er enthält Züge, aber keine Karten
link-bad-step = { $found } ist kein Schritt seiner Zugfolge
record-too-long = { $alone ->
    [yes] Das ist zu lang für einen Spielstand (höchstens { $bytes } Bytes).
   *[no] das ist zu lang für einen Spielstand (höchstens { $bytes } Bytes)
}
record-newer = { $alone ->
    [yes] Dieses Spiel stammt aus einem neueren Accordion (Format { $format }); zum Öffnen ist ein Update nötig.
   *[no] dieses Spiel stammt aus einem neueren Accordion (Format { $format }); zum Öffnen ist ein Update nötig
}
record-malformed = { $alone ->
    [yes] Das ist kein Spielstand: { $cause }.
   *[no] das ist kein Spielstand: { $cause }
}
record-illegal = { $alone ->
    [yes] Das Nachspielen des Spielstands scheitert { at-action }.
   *[no] das Nachspielen des Spielstands scheitert { at-action }
}
record-not-json = ungültiges JSON in Spalte { $column }
record-not-utf8 = die Kodierung ist nicht lesbar; speichere die Datei als UTF-8
record-broken-lines = abgeschnitten oder ungültiges JSON in Zeile { $line }
record-not-an-object = es ist kein JSON-Objekt
record-solve-file = es ist die Datei eines Lösers, kein Spiel von dir; öffne sie auf dem Analysebrett
record-missing-field = „{ $field }“ fehlt
record-bad-field = „{ $field }“ kann nicht { $found } sein
record-format-zero = es gibt kein Format 0
record-bad-id = die ID besteht nicht aus 1 bis 64 Buchstaben und Ziffern
record-other-cards = die Karten passen nicht zur Partienummer
record-other-last-card = die Schlusskarte passt nicht zur Partie
record-bad-cursor = der Cursor steht hinter der letzten Aktion
record-bad-time = eine Zeitangabe liegt außerhalb des gültigen Bereichs
record-bad-result = das Ergebnis passt nicht zum Ende der Zugfolge
record-no-better = das bessere Ergebnis ist nicht besser
record-clash = { $alone ->
    [yes] Ein anderes Spiel hat die ID { $id }.
   *[no] ein anderes Spiel hat die ID { $id }
}

## The history

imported = { games } hinzugefügt; { $updated } aktualisiert, { $unchanged } schon vorhanden.{ $practice ->
    [0] {""}
   *[other] {" "}Dein Fortschritt in Lektionen und Rätseln kam mit.
}
last-game-damaged = Dein letztes Spiel ist beschädigt und ließ sich nicht öffnen.
not-saving = Der Verlauf wird nicht gespeichert: { $cause }.{ $kept ->
    [yes] {" "}Deine Spiele werden aufbewahrt und nachgetragen.
   *[no] {""}
}
history-unusable = der Verlauf ist nicht nutzbar: { $cause }
history-cause = { $cause } ({ $path })
history-no-home = es gibt kein Home-Verzeichnis; setze ACCORDION_HOME
history-no-folder = der Ordner lässt sich nicht anlegen
history-foreign = die Datei ist beschädigt oder nicht von Accordion
history-newer = die Datei stammt aus einem neueren Accordion (Format { $format }); ein Update ist nötig
history-damaged = die Datei ist beschädigt
history-disk-full = der Datenträger ist voll
history-disk-failing = der Datenträger ist voll oder defekt
history-read-only = die Datei ist nicht beschreibbar
history-busy = ein anderes Programm nutzt die Datei
history-damaged-game = { $current ->
    [yes] das letzte Spiel
   *[no] das Spiel { $id }
} ist beschädigt: { $cause }
export-incomplete = alle intakten Spiele wurden exportiert, ohne { $games ->
    [one] das beschädigte
   *[other] die { $games } beschädigten
}
export-unreadable = alle lesbaren Spiele wurden exportiert, aber der Verlauf ist beschädigt und enthält vielleicht weitere
export-own-file = { $file } gehört zum Verlauf selbst; wähle einen anderen Namen
export-exists = { $file } gibt es schon; wähle einen neuen Namen
export-failed = nichts wurde nach { $file } exportiert
import-failed = nichts wurde importiert
standard-input = Standardeingabe
fault-in-file = { $file }, Zeile { $line }: { $cause }
too-many-games = eine Datei darf höchstens { $most } Spiele enthalten
file-too-large = eine Datei darf höchstens { $most } GiB groß sein
not-one-game = { $many ->
    [yes] { $file } enthält mehr als ein Spiel; gib eine Zeile daraus an
   *[no] { $file } enthält kein Spiel
}
review-no-game = noch wurde kein Spiel beendet
review-unfinished = dieses Spiel ist nicht beendet, und eine Analyse würde es verraten
review-failed = das Spiel ließ sich nicht analysieren
import-at-line = Zeile { $line }: { $reason }
import-too-many = Die Datei enthält mehr als 1.000.000 Spiele.
import-too-large = Die Datei ist größer als 1 GiB.
import-empty = Die Datei enthält keine Spiele.
storage-full = Der Speicher dieses Browsers ist voll.
storage-newer = Deine Spiele stammen aus einem neueren Accordion.
storage-blocked = Dieser Browser blockiert das Speichern.
export-left-out = { $games ->
    [one] Ein beschädigtes Spiel wurde ausgelassen: { $ids }.
   *[other] { $games } beschädigte Spiele wurden ausgelassen: { $ids }.
}

## The coach's reasons. $action is a move, or the word for dealing.

kind-covered-sweeper = Das verdeckt { $card }, einen deiner Feger, der { ranks }.
kind-stranded = So strandet { $card } und kann nie mehr ziehen oder verdeckt werden.
kind-missed-chain = Das verpasst eine Kette von { number } Zügen.
kind-wrong-order = Richtiger Zug, falsche Reihenfolge: Ein anderer muss zuerst kommen.
left-method = Hier hast du die Faustregeln verlassen. { $covers ->
    [yes] { $action } verdeckt einen deiner Feger, der { ranks }; { $instead } schont sie.
   *[no] { $instead } räumt eine Karte hinter deinen Fegern, den { ranks-dative }, weg; { $action } nicht.
}
cause-covers-last-card = Das würde { $card } verdecken, und diese Karte muss am Ende oben liegen.
cause-no-match = { $card } würde dann zu keiner anderen Karte passen.
cause-cut-off = { $group } würden dann nur noch zueinander passen.
cause-no-move = Dann bliebe kein Zug mehr.
cause-covers-sweeper = Das würde { $card } verdecken, einen deiner Feger.
cause-stuck = { $card } könnte dann nie mehr ziehen oder verdeckt werden.
cause-stuck-behind = { $card } säße dann hinter deinen Fegern fest.
cause-never-covered = { $group } könnten dann nie mehr verdeckt werden.
cause-loses-move = { $card } hat einen Zug, der gewinnt, und würde ihn verlieren.
cause-other-move = { $card } hat noch einen anderen Zug, und der gewinnt.
cause-too-soon = Zu früh für { $card }: Dieser Zug gewinnt erst nach anderen.
cause-ends-as = Bestenfalls blieben dann { $group } übrig.
cause-leaves = Dann wäre kein Sieg mehr möglich, und du endest bestenfalls mit { coach-piles-dative }.
coach-must-deal = { $action } ist alles, was bleibt, denn kein Stapel kann ziehen.
coach-deal-on = { $action } schadet nie, denn jeder Zug bleibt erhalten.
coach-wins = { $action } gewinnt das Spiel.
coach-ends = { $action } beendet das Spiel mit { coach-piles-dative }.
coach-only-move = { $action } ist der einzige Zug.
coach-only-move-and = { $action } ist der einzige Zug und { $merit }.
coach-only-win = { $action } ist der einzige Zug, der noch gewinnt.
coach-only-way-down = { $action } ist der einzige Zug, der noch auf { coach-piles } kommt.
coach-keeps-win = { $action } hält den Sieg in Reichweite.
coach-keeps-win-and = { $action } hält den Sieg in Reichweite und { $merit }.
coach-keeps-finish = { $action } hält ein Ende mit { coach-piles-dative } in Reichweite.
coach-keeps-finish-and = { $action } hält ein Ende mit { coach-piles-dative } in Reichweite und { $merit }.
coach-same-row = { $action } { merit-chain }, und { $twin } kann zur selben Reihe führen.
coach-chain-that = { $action } { merit-chain }, und die { $merit }.
coach-merit = { $action } { $merit }.
coach-about-as-good = { $action } ist etwa so gut wie { $rival }.
coach-fewer-piles = { $action } lässt im Schnitt etwa { $gain } Stapel weniger übrig als { $rival }.

## The rules of the method. $rank is the sweepers'.

coach-spares-sweepers = { $action } schont als einziger Zug deine Feger, die { ranks }.
coach-rightmost = { $stays ->
    [yes] { $action } ist der Zug am weitesten rechts, der deine Feger, die { ranks }, liegen lässt.
   *[no] { $action } ist der Zug am weitesten rechts, der deine Feger, die { ranks }, schont.
}
coach-leaves-habits = { $proven ->
    [yes] { $action } gewinnt noch; der Zug nach den Faustregeln, { $rival }, würde verlieren.
   *[no] { $action } gewinnt noch; nach { $rival }, dem Zug nach den Faustregeln, findet der Coach keinen Sieg, der deine Feger, die { ranks }, schont.
}
coach-averts-stuck = { $action } gewinnt noch; nach { $rival }, dem Zug nach den Faustregeln, säße { $card } hinter deinen Fegern, den { ranks-dative }, fest.
coach-covers-sweeper = { $wins ->
    [yes] { $action } verdeckt einen deiner Feger, der { ranks }, denn der Coach findet keinen Sieg, der sie schont.
   *[no] { $action } verdeckt einen deiner Feger, der { ranks }, und lässt so die wenigsten Stapel, die der Coach findet.
}
coach-works-out = { $action } beginnt, die letzten { coach-piles } zu einem zu falten; es folgt { $next }.

## What a move does for the player, as a clause in the sentences above.

# Each starts with its verb, as in a main clause, so none can stand in a relative clause.
merit-chain = startet eine Kette von { number } Zügen
merit-sets-up = bereitet { $next } vor
merit-opens-up = ermöglicht { $later }
merit-clears-way = bereitet { $later } für später vor
merit-clears-behind = räumt eine Karte hinter deinen Fegern, den { ranks-dative }, weg
merit-readies-behind = lässt hinter deinen Fegern, den { ranks-dative }, einen Zug: { $next }
merit-moves-for-cards = { $all ->
    [yes] lässt jeder Restkarte einen Zug
   *[no] lässt { $count } der { $stock } Restkarten einen Zug
}
merit-moves-against = { $theirs ->
    [0] { $claim }, gegenüber keiner nach { $rival }
   *[other] { $claim }, gegenüber { $theirs } nach { $rival }
}
merit-move-for-final-card = lässt der letzten Karte einen Zug
merit-rank-near-end = hält { number } { ranks } nah am Ende
merit-suit-near-end = hält { number } { $suit }-{ $number ->
    [one] Karte
   *[other] Karten
} nah am Ende (im Talon noch { $more })
merit-near-match = bringt { $mover } bis auf eine Stelle in Reichweite von { $target }
merit-livelier-card = behält { $kept } statt { $lost }, da noch mehr { $more } als { $fewer } kommen
merit-spares-last-card = hält { $card } oben, wie es der Sieg verlangt
merit-better-chance = bietet bessere Siegchancen als { $rival }

# Accusative.
coach-piles = { $number ->
    [one] einen Stapel
   *[other] { number } Stapel
}
coach-piles-dative = { $number ->
    [one] einem Stapel
   *[other] { number } Stapeln
}

## Why some text is not a deck. Text from the input arrives in quotation marks.

read-at = Zeile { $line }, Spalte { $column }: { $cause }
read-no-cards = Es sind keine Karten da.
read-only-title = Es sind keine Karten da, nur { $text }.
read-not-a-card = { $text } ist keine Karte. Schreib Karten wie AS, 10♦ oder Herz Dame.
read-other-language = { $text } ist eine Karte in einer anderen Sprache. Wähle erst diese Sprache, oder schreib Karten wie AS oder 10♦.
read-remark = { $text } ist keine Karte. Ist die Zeile eine Anmerkung, beginne sie mit #.
read-joker = { $text } ist ein Joker. Accordion spielt man ohne Joker.
read-repeated = { $card } kommt doppelt vor, zuerst in Zeile { $line }, Spalte { $column }.
read-missing = { $count ->
    [0] Ohne diese Karte ist das Blatt vollständig.
    [one] { $cards } fehlt.
   *[other] { $cards } fehlen.
}
read-mixed-ranks = { $text } hat eine Zahl als Wert, wo sonst Buchstaben stehen. Ein Tippfehler?
read-out-of-order = Nummer { $number } steht nach { $before }. Nenne die Karten in der Reihenfolge, in der sie gegeben werden.
read-piles = Die Striche machen daraus einen Stapel aus mehreren Karten. Nenne die Karten einzeln, wie sie gegeben werden.
read-unclear-ends = Eine Karte wiederholt sich, also sind es mehrere Partien; wo sie enden, ist aber unklar.
read-left-over = Diese Karten folgen auf ein ganzes Blatt, ergeben aber kein weiteres.
read-several-deals = Gebraucht wird eine Partie, doch in Zeile { $line } beginnt eine zweite.
read-json = Dieses JSON ist beschädigt oder keine Partie wie { $example }.
read-rules = Diese Regeln sind nicht spielbar: { $cause }.
read-unsupported = Diese Datei enthält { $text }, was Accordion nicht unterstützt.
read-two-lines = Ihre beiden Zuglisten unterscheiden sich bei Zug { $number }.
line-refused = Zug { $number }, { $text }: { $cause } Nichts wurde gespielt.
line-stuck = { $card } hat keinen Zug.
line-too-long = Das ist zu lang für eine Zugfolge.
line-not-a-move = Das ist kein Zug. Schreib deal oder einen Zug wie 6H>6S.
read-too-long = Das ist zu lang für ein Blatt.
read-too-deep = Dieses JSON ist für ein Blatt zu tief verschachtelt.
read-not-text = Das ist kein Text. Speichere die Karten als reinen Text oder CSV.
read-not-utf8 = Die Kodierung dieser Datei ist nicht lesbar. Speichere sie als UTF-8.
read-failed = Die Karten ließen sich nicht lesen: { $cause }.

## Lessons. The files in `lessons/` name these, and state what they claim.

lesson-slide-and-leap-name = Schub und Sprung
lesson-slide-and-leap-about = Die zwei Züge und dein erster Sieg.
first-shown = Falte die Reihe zu einem Stapel. Ein Stapel zieht eine oder drei Stellen nach links, auf gleiche Farbe oder gleichen Wert.
first-shown-slide = Gleiche Farbe, gleich nebenan: Schieb { CARD("9C") } auf { CARD("KC") }.
first-shown-leap = Gleicher Wert, drei Stellen weiter: Spring mit { CARD("6H") } auf { CARD("6S") }.
first-shown-neighbours = Jeder Zug schafft neue Nachbarn. Halte { CARD("9H") } oben: Schieb sie auf { CARD("6H") }.
first-shown-win = Schieb { CARD("9C") } auf { CARD("9H") }. Mit einem Stapel gewinnst du!
first-shown-done = Ein Schub geht eine Stelle weit, ein Sprung drei. Nur die obersten Karten zählen.
first-alone = Jetzt du. Pfeile unter einem Stapel zeigen, dass er ziehen kann: einer fürs Schieben, drei für den Sprung.
first-alone-stuck = Die oberste Karte jedes Stapels bestimmt, was er als Nächstes kann.
first-alone-done = Du hast dein erstes Rätsel gelöst!

lesson-line-breaks-name = Den Umbruch lesen
lesson-line-breaks-about = Eine lange Reihe läuft weiter wie ein Satz.
break-nudged = Eine lange Reihe läuft weiter wie ein Satz. Die kleinen Karten wiederholen das Ende der Zeile darüber. Spring von der zweiten Zeile in die erste.
break-nudged-stuck = Such drei Stellen zurück einen Partner, in der ersten Zeile.
break-nudged-done = Alles ist eine Reihe, und ihr rechtes Ende liegt in der letzten Zeile.

lesson-order-matters-name = Die Reihenfolge zählt
lesson-order-matters-about = Ein Zug kann einen anderen verderben.
order-shown = Nur { CARD("TC") } passt zu { CARD("4C") }. Falte die Reihe.
order-shown-stuck = Fang links an.
order-shown-done = Bevor du eine Karte verdeckst, frag dich, ob sie erst selbst noch ziehen muss.

lesson-chains-name = Eine Karte befreien
lesson-chains-about = Mach den Zug, der den nächsten ermöglicht.
chain-nudged = { CARD("AD") } passt zu { CARD("KD") }, ist aber einen Stapel zu weit. Mach einen Zug dazwischen.
chain-nudged-stuck = Zieh einen der drei Stapel zwischen { CARD("KD") } und { CARD("AD") }.
chain-nudged-done = Das befreit { CARD("AD") }. Wähle im Spiel einen Stapel, der festsitzt, um zu sehen, was ihm fehlt.

lesson-last-piles-name = Die letzten Stapel
lesson-last-piles-about = Bei acht Stapeln heißt es durchrechnen.
last-shown = Bei acht Stapeln oder weniger: Finde den ganzen Weg, bevor du ziehst. Was kann { CARD("AS") } verdecken?
last-shown-stuck = Geh vom ersten Stapel aus.
last-shown-done = So endet jede ganze Partie. Als Nächstes: der Weg dorthin, von 52 Stapeln aus.

lesson-choosing-sweepers-name = Feger
lesson-choosing-sweepers-about = Vier Karten eines Werts bringen den Sieg.
choose-spare = Die vier markierten Karten sind deine Feger, einer für jede Farbe. Mach einen Zug, der keinen Feger verdeckt.
choose-spare-stuck = Ein Feger darf ziehen, aber nichts darf auf ihm landen.
choose-spare-done = Verdecke nie einen Feger, bis nur noch acht Stapel liegen. Ein blasser Pfeil würde einen verdecken.
choose-right = Feger liegen anfangs oft verstreut. Zwei Züge verschonen sie: Mach den weiter rechts.
choose-right-done = Arbeite immer von rechts. Die Karten links können warten.

lesson-clearing-name = Hinter Fegern räumen
lesson-clearing-about = Bring deine Feger am rechten Ende zusammen.
clear-shown = Eine Karte rechts von einem Feger liegt hinter ihm. Räume diese zuerst weg.
clear-shown-fold = Falte zwei davon zusammen: Schieb { CARD("8H") } auf { CARD("TH") }.
clear-shown-leap = Spring mit { CARD("8H") } an zwei Fegern vorbei, auf { CARD("4H") }.
clear-shown-land = Ein Feger darf eine verdecken. Schieb { CARD("7H") } auf { CARD("8H") }.
clear-shown-stuck = Kümmere dich um die Karten zwischen den 7ern.
clear-shown-done = Spiele gehen an einer zurückgelassenen Karte verloren. Zieh oder verdecke sie, wann immer es geht.
clear-next = { CARD("TS") } und { CARD("TH") } können beide ziehen. Nach welchem Zug kann gleich wieder eine Karte dahinter ziehen?
clear-next-done = Das befreit auch { CARD("TH") } zum Sprung.

lesson-sweeping-name = Fegen
lesson-sweeping-about = Zieh deine Feger zuletzt.
sweep-stay = Zwei Karten können { CARD("8S") } verdecken. Lass deine Feger liegen.
sweep-stay-done = Wenn zwei Züge dasselbe leisten, halte den Feger zurück.
sweep-shown = Am Ende verdecken die Feger, was übrig ist.
sweep-shown-slide = Schieb { CARD("5H") } auf { CARD("6H") }.
sweep-shown-leap = Spring mit { CARD("5D") } auf { CARD("QD") }.
sweep-shown-tidy = Nun liegt { CARD("TC") } dahinter. Verdecke sie mit { CARD("5C") }.
sweep-shown-stuck = Welchen Feger braucht jede Karte davor?
sweep-shown-done = Jetzt eine ganze Partie. Eine Wache nimmt jeden Zug zurück, der verlieren würde; es kann nichts schiefgehen.

lesson-full-deal-name = Ein geführter Sieg
lesson-full-deal-about = Alle 52 Karten, mit einer Wache, die jeden Verlustzug zurücknimmt.

lesson-classic-choices-name = Klassisch entscheiden
lesson-classic-choices-about = Karte für Karte, und den Rest siehst du nicht.
classic-shown = Hier kommen die Karten einzeln, und du musst ziehen, bevor du gibst. Siege sind selten: Ziel sind wenige Stapel.
classic-shown-leap = Nach dem Schub von { CARD("4H") } ist Schluss, also spring auf { CARD("6H") }.
classic-shown-stuck = Verfolge jeden Zug, bis nichts mehr ziehen kann.
classic-shown-done = { CARD("4H") } zieht weiter auf { CARD("4D") }, und { CARD("TH") } folgt: drei Stapel weniger statt einem. Den Talon siehst du nicht, also nimm die längste sichtbare Kette.
classic-nudged = Der Sprung ist nicht immer besser. Verfolge { CARD("9D") } auf beiden Wegen und zähl die Züge jeder Kette, bevor du wählst.
classic-nudged-stuck = Was liegt nach dem Schub drei Stellen von { CARD("9D") } entfernt?
classic-nudged-done = Der Schub startet eine Kette von vier Zügen, der Sprung nur von zwei. Sind die Ketten gleich lang, spring.
classic-alone = { CARD("9C") } wurde gerade gegeben. Wähle ihren Zug.
classic-alone-stuck = Zähl die Kette, die jeder Zug startet.
classic-alone-done = Eine Kette von vier statt einem Zug: Solche Entscheidungen sparen etwa zwei Stapel pro Spiel.

## Terms and tips in How to play

term-par-name = Par
term-par = Die kleinste Stapelzahl, die eine Partie zulässt. Dafür muss man den Talon kennen, also endet selbst perfektes Spiel oft über Par.
term-assisted-name = Mit Hilfe
term-assisted = Ein Spiel mit Zurück, Wache oder Coach. Sein Sieg zählt, mit der Hilfe vermerkt, und es hat eigene Rekorde.
term-review-name = Analyse
term-review = Die Analyse geht ein beendetes Spiel durch, nennt jeden Fehler und lässt dich einen besseren Zug suchen.
term-streak-name = Serie
term-streak = Tage in Folge, an denen du ein Tagesrätsel oder die Tagespartie begonnen und bis zum Ende des nächsten Tages beendet hast.
tip-chains = Such vor dem Zug die längste Kette. Das spart etwa zwei Stapel pro Spiel und zählt gegen Ende des Talons am meisten.
tip-leap = Im Zweifel spring. Eine längere Kette ist aber mehr wert als ein Sprung.
tip-suits = Lass auf dem letzten und dem drittletzten Stapel verschiedene Farben liegen, damit mehr Karten einen Zug haben.
tip-sweepers = Liegen alle Karten offen, halte deine Feger oben, bis acht Stapel übrig sind, und arbeite von rechts. Die Lektionen zeigen, wie.
tip-results = Ein klassisches Spiel endet meist mit acht bis elf Stapeln. Fünf sind ein guter Tag, und selbst mit Sorgfalt gewinnt man nur eins von mehreren hundert Spielen.
tip-any = Jeder Zug schafft neue Nachbarn. Schau vorher, welche Züge er ermöglicht und welche er verdirbt.

## The daily calendar

calendar-month = { $month ->
    [1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
   *[12] Dezember
}
calendar-weekday = { $day ->
    [1] Mo
    [2] Di
    [3] Mi
    [4] Do
    [5] Fr
    [6] Sa
   *[7] So
}
calendar-title = { calendar-month } { $year }
calendar-day = { $day }. { calendar-month }{ $today ->
    [yes] , heute
   *[no] {""}
}: { $result }
calendar-no-deal = Rätsel gelöst: { $solved } von 3
calendar-result = { $won ->
    [yes] gewonnen
   *[no] { piles }
}{ $assisted ->
    [yes] , mit Hilfe
   *[no] {""}
}{ $late ->
    [yes] , nachgeholt
   *[no] {""}
}
calendar-unplayed = { $future ->
    [yes] kommt noch
   *[no] kein Ergebnis
}
calendar-countdown = Nächste Partie in { $hours ->
    [0] { $minutes } min
   *[other] { $hours } h { $minutes } min
}
day-title = { $today ->
    [yes] Die drei von heute
   *[no] Die drei vom { $day }. { calendar-month }
}
day-puzzle-name = { $place ->
    [1] Leicht
    [2] Mittel
   *[3] Schwer
}
day-unsolved = noch ungelöst
day-clean = fehlerfrei
day-slips = { $slips } Fehler
day-hints = { $hints ->
    [one] 1 Tipp
   *[other] { $hints } Tipps
}
day-share-title = Accordion · Tagesrätsel { $date }
day-will-not-count = { $early ->
    [yes] Bei dir ist dieser Tag noch nicht; für deine Serie zählt das nicht.
   *[no] Dieser Tag ist vorbei; für deine Serie zählt das nicht.
}
day-still-counts = Du hast am Tag selbst begonnen; heute beendet, zählt es noch für deine Serie.
day-deal-promise = { $variant ->
    [open] Alle Karten liegen offen, und die Partie ist lösbar.
    [lenient] Die Karten kommen einzeln, und du darfst weitergeben. Schaffst du weniger Stapel als der Coach?
   *[classic] Die Karten kommen einzeln, und du musst ziehen, wenn es geht. Schaffst du weniger Stapel als der Coach?
}
day-deal-result = { $rules }: { $result }.
day-deal-button = { $state ->
    [new] Partie spielen
    [begun] Weiterspielen
   *[over] Zum Ergebnis
}
calendar-puzzles = { $result }; Rätsel gelöst: { $solved } von 3

## Whether the player is improving

trend-title = Spielstärke: { $rules }{ $cards ->
    [52] {""}
   *[other] {" "}· { cards }
}
trend-too-few = Zu wenige Spiele für einen Trend: Es { $more ->
    [one] fehlt noch ein Spiel ohne Hilfe.
   *[other] fehlen noch { $more } Spiele ohne Hilfe.
}
trend-unclear = Kein klarer Trend: Der Unterschied kann Zufall sein.
trend-improving = Du wirst besser.
trend-slipping = Du hast zuletzt schwächer gespielt als zuvor.
trend-later = { $games ->
    [one] Letztes Spiel
   *[other] Letzte { $games } Spiele
}: { $figures }.
trend-earlier = Die { $games } davor: { $figures }.
trend-level = gleichauf mit dem Coach
trend-piles = { $gap } Stapel { $ahead ->
    [yes] weniger
   *[no] mehr
} als der Coach
trend-choices = { $figure }, zu { $share } % gut gewählt

## The picture of a win

picture-heading = Mein Sieg bei Accordion
picture-folded = { cards } zu { piles-dative } gefaltet
picture-title = Accordion · { $title }: { $folded }

## The terminal: keys, and their labels in the key bar.
## Twenty buttons share two lines of 78 letters, so a label is one short word. Those that find no room are left out.

key-space = Leer
key-enter = Enter
key-escape = Esc
key-tab = Tab
key-mouse = Maus
key-back-tab = Shift-Tab
key-page-up = Bild auf
key-page-down = Bild ab
key-paste = Einfügen
key-control = Strg
key-deal = geben
key-move = Zug
key-pile = Stapel
key-spell = Eingabe
key-undo = zurück
key-redo = vor
key-mark = Marke
key-no-mark = Marke weg
key-hint = Tipp
key-plan = Plan
key-guard = Wache
key-stuck = blockiert?
key-learn = lernen
key-auto = auto
key-pause = Pause
key-sooner = sofort
key-verdict = lösbar?
key-review = Analyse
key-copy = kopieren
key-link = Duell
key-picture = Bild
key-quick = flott
key-daily = heute
key-play = spielen
key-day = Tag
key-month = Monat
key-calendar = Kalender
key-new = neu
key-restart = erneut
key-setup = Setup
key-statistics = Stat.
key-options = Optionen
key-help = Hilfe
key-quit = Ende
key-play-on = weiter
key-back = zurück
key-step = Schritt
key-next-mistake = Fehler
key-previous-mistake = voriger Fehler
key-ten-steps = zehn Schritte
key-ends = Anfang, Ende
key-erase = löschen
key-clear = leeren
key-previous-page = vorige Seite
key-find-better = verbessern
key-left-method = Methode
key-best-line = bester Weg
key-advice = Rat
key-side-lines = Wege
key-forget = vergessen
key-copy-moves = kopieren
key-copy-position = Link
key-own-line = dein Weg
key-answer = Lösung
key-start = Start
key-choose = wählen
key-page = Seite
key-row = Zeile
key-change = ändern
key-toggle = an/aus
key-next-page = nächste Seite
key-scroll = scrollen
key-rules = Regeln
key-game = Spiel
key-replay = ansehen

## The terminal: how to play

manual-title = Anleitung
manual-example = Beispiel
manual-rules = Regeln
manual-tips = Taktik
manual-keys = Tasten
manual-terms = Begriffe
manual-key = { $text }{ $count ->
    [0] {""}
   *[other] {" "}(auch { $others })
}
manual-step = Zug { $step } von { $steps }. { $key } führt ihn aus.
manual-example-over = Das ist das ganze Spiel. Drück { $key } zum Spielen.
manual-entry = { $name }:
manual-deal = Eine Karte geben
manual-move = Den gewählten Stapel ziehen
manual-move-by-key = Ihn auf das Ziel mit dieser Taste ziehen
manual-select = Anderen Stapel wählen, der ziehen kann
manual-spell = Karten per Eingabe wählen, etwa 7s oder 10h, bis Esc
manual-ends = Den ersten, den letzten wählen
manual-quick = Flottes Spiel an/aus: Du entscheidest nur
manual-undo = Zurücknehmen, wiederherstellen
manual-mark = Alle Karten eines Werts markieren
manual-hint = Tipp: der Stapel; noch mal für Zug und Grund
manual-plan = Plan zeigen: die Feger und die Karten dahinter
manual-guard = Wache an oder aus: Sie nimmt Verlustzüge zurück
manual-stuck = Blockierte Stapel durchgehen und sehen, was jedem fehlt
manual-learn = Lernen: Lektionen und Rätsel
manual-coach = Der Coach spielt weiter oder einen Schritt
manual-verdict = Noch lösbar? Zurück zur lösbaren Stellung
manual-review = Beendetes Spiel analysieren; Ergebnis kopieren
manual-share = Link kopieren, nach dem Spiel als Duell; Siegbild speichern
manual-daily = Heute: Tagespartie, Tagesrätsel und Kalender
manual-help = Anleitung
manual-new = Neue Partie; diese neu starten
manual-setup = Setup: Regeln, Tagespartie oder Nummer wählen
manual-statistics = Statistik und frühere Spiele; Optionen
manual-back = Stapel ablegen; zurück
manual-quit = Beenden. Nach jeder Aktion wird gespeichert
manual-mouse = Stapel klicken oder ziehen; Rechtsklick markiert Wert
manual-paste = Ein Blatt oder einen Link spielen
manual-control = Mit C beenden, mit Z anhalten, mit L neu zeichnen
manual-in-practice = In Lektionen und Rätseln
manual-in-autoplay = Während der Coach spielt
manual-in-review = In der Analyse
manual-offer-next = Weiter. Ist die Aufgabe gelöst, auch mit Enter
manual-offer-retry = Das Rätsel noch mal versuchen
manual-offer-take-back = Falschen Zug zurücknehmen. Auch mit Enter
manual-offer-show = Den richtigen Zug zeigen
manual-offer-leave = Verlassen

## The terminal: the table. Keys are the same in every language: c, d, h and s are the suits, and a, t, j, q and k are ranks.

terminal-product = Accordion
terminal-banner = ♠ ♥  A C C O R D I O N  ♦ ♣
tab-play = Spielen
tab-learn = Lernen
tab-daily = Heute
terminal-newcomer = Neu bei Accordion? Drück { $key } und lerne es, eine Minute pro Lektion.
terminal-task = Schritt { $step } von { $steps }
terminal-no-plan = Einen Plan gibt es nur bei „Offen“, ohne Hausregeln und nicht im ehrlichen Modus.
terminal-aim = Lass am Ende möglichst wenige Stapel übrig.
terminal-welcome-back = Willkommen zurück. Dein Spiel liegt noch so da.
terminal-too-small = Zu klein.
terminal-size-needed = Mind. { $width }x{ $height }
terminal-quit = { $key } beendet
terminal-not-saving = Speichert nicht.
terminal-go-back = { $key } geht zurück
terminal-paused = Pause. { $auto } spielt weiter, { $step } macht einen Schritt.
terminal-autoplay = Der Coach spielt. Jede Taste pausiert.
terminal-which-rank = Welchen Wert markieren? A, 2 bis 9, T, J, Q oder K; jede andere Taste löscht.
terminal-restart = Partie neu starten?
terminal-restart-keys = { $key } startet neu; jede andere Taste spielt weiter.
terminal-no-date = Die Uhr des Computers liefert kein brauchbares Datum.
terminal-no-move = Kein Stapel kann ziehen.
terminal-none-stuck = Kein Stapel ist blockiert.
terminal-yes-no = { $yes } ja   { $no } nein
terminal-verdict-switched = { $on ->
    [yes] Die Prognose ist an, also zählen Spiele als „mit Hilfe“.
   *[no] Die Prognose ist aus.
}
terminal-copied = Kopiert, falls dein Terminal es erlaubt.
terminal-day-deal = Die Tagespartie
terminal-day-you = Du
terminal-day-friend = Dein Freund
terminal-day-unshared = Löse eines der drei Rätsel, dann gibt es ein Ergebnis zum Teilen.
terminal-link-copied = { $over ->
    [yes] Kopiert, falls dein Terminal es erlaubt. Wer dich schlagen will, fügt das in Accordion ein: { $link }
   *[no] Link zu diesen Karten kopiert, falls dein Terminal es erlaubt.
}
terminal-offer-quick = { $key } für flottes Spiel: Die Karten kommen von selbst, du entscheidest nur.
terminal-quick-switched = { $on ->
    [yes] Flottes Spiel ist an: Die Karten kommen von selbst, du entscheidest nur.
   *[no] Flottes Spiel ist aus.
}
# Under the number of cards in the stock. At most 6 letters.
terminal-stock = übrig
terminal-to-come = Im Talon
terminal-offer = { $key }: { $label }
terminal-preview = { $keyed ->
    [yes] { $key } ergibt
   *[no] Ergibt
} { $row }{ $cut ->
    [yes] {""}
   *[no] .
}
picture-needs-win = Ein Bild zum Speichern gibt es nach einem Sieg.
picture-needs-record = Das Bild entsteht aus dem Spielstand, und der war nicht lesbar.
picture-saved = { $file } gespeichert
picture-not-saved = { $file } ließ sich nicht speichern: { $cause }.
terminal-nothing-to-copy = Ein Ergebnis zum Kopieren gibt es nach dem Spiel.
terminal-expected = Erwartete Stapel: { $choices }
terminal-last-game = Mit { $key } kommst du zurück zum letzten Spiel.
terminal-prompt-deal = Zum Geben drück { $deal } oder klick auf den Talon.
terminal-prompt-pile = { $arrows } wählt einen Stapel.
terminal-prompt-play-on = Weiter mit { $card }: Drück { $choices }; { $arrows } wechselt den Stapel.
terminal-prompt-spot = { $enter } zieht { $card }, wenn möglich; { $arrows } wechselt den Stapel{ $stock ->
    [0] .
   *[other] ; { $deal } gibt.
}
terminal-prompt-target = { $enter } legt { $action }; { $arrows } wechselt das Ziel.
terminal-prompt-move = { $others ->
    [yes] { $enter } legt { $action }; { $arrows } wechselt den Stapel.
   *[no] { $enter } legt { $action }.
}
terminal-prompt-move-or-deal = { $others ->
    [yes] { $enter } legt { $action }; { $arrows } wechselt den Stapel; { $deal } gibt.
   *[no] { $enter } legt { $action }; { $deal } gibt.
}
terminal-prompt-choice = { $others ->
    [yes] { $card } hat die Wahl: Drück { $choices }; { $arrows } wechselt den Stapel.
   *[no] { $card } hat die Wahl: Drück { $choices }.
}
terminal-type-a-card = Tippe eine Karte, etwa 7s oder 10h. { $escape } beendet die Eingabe.
terminal-typed-rank = { $count ->
    [0] Kein Zug mit dem Wert { $rank }. Tippe eine andere Karte.
   *[other] Nun die Farbe, c, d, h oder s: { $cards }{ $any ->
        [yes] .
       *[no] {" "}kann ziehen.
    }
}
terminal-typed-move = { $enter } legt { $action }, oder tippe eine andere Karte. { $escape } beendet die Eingabe.
terminal-typed-choice = { $card } hat die Wahl: Tippe { $choices }, dann { $enter }.
terminal-target = { $key } für { $card }

## The terminal: Learn

course-title = Lernen
course-next = Als Nächstes: { $name }
terminal-tab-path = Weg
terminal-tab-habits = Faustregeln
course-lessons = Lektionen
course-puzzles = Rätsel
course-done = ✓ fertig
course-here = du bist hier

## The terminal: Daily

month-marks = ● Rätsel   ✓ Partie   + zu spät für die Serie
month-not-yet = Ein Tag ist erst spielbar, wenn er da ist.

## The terminal: forms. A row's label has at most 18 letters.

form-off = Aus
form-on = An
setup-title = Neues Spiel
setup-rules = Regeln
setup-more-games = Mehr Spiele
setup-more-games-about = Verwandte von Accordion und eigene Hausregeln.
setup-relative = Spiel
setup-relative-about = Wähle ein verwandtes Spiel oder stell unten Hausregeln ein.
setup-honest = Ehrlicher Modus
setup-honest-about = Bis Spielende kein Zurück, keine Tipps, keine Prognose.
setup-deal = Partie
setup-random = Zufall
setup-random-about = Frisch gemischt.
setup-daily = Heute
setup-number = Nummer
setup-number-about = Tippe eine Nummer wie 617 oder eine aus PySolFC wie pysol:24.
setup-short = Kurz
setup-short-about = Ein schnelles Spiel mit einem Teil der Karten.
setup-own-deck = Eigene
setup-cards = Karten
setup-cards-about = 1 bis 52 Karten tippen oder einfügen, die erste zuerst, etwa AS 10D 3H.
setup-purpose = Sie sind
setup-purpose-about = Eine Partie wird gespielt. Eine echte Reihe kommt aufs Analysebrett; leer folgst du einem Spiel ab der ersten Karte.
setup-as-game = Eine Partie
setup-as-row = Eine Reihe
setup-as-row-with-more = Reihe, es kommt mehr
setup-draw-from = Auswahl
setup-too-long = Das sind über { $most } Zeichen; Entf leert das Feld.
setup-refused = Start nicht möglich. { $reason }
options-title = Optionen
options-suits = Farben
options-suits-about = Bei vier Farben ist Karo blau und Kreuz grün.
options-two-colours = Zweifarbig
options-four-colours = Vierfarbig
options-table = Tisch
options-table-about = Filz braucht 256 Farben. Terminal behält deinen Hintergrund, hell oder dunkel.
options-felt = Filz
options-terminal = Terminal
options-characters = Zeichen
options-characters-about = ASCII ist für Schriften ohne ♣ ♦ ♥ ♠ und Rahmenlinien.
options-unicode = Unicode
options-ascii = ASCII
options-language = Sprache
options-locale = Wie System
options-language-about = Alle Sprachen außer Englisch hat ein Sprachmodell übersetzt.
options-animation = Animation
options-animation-about = Karten fliegen an ihren Platz. Tasten warten nie darauf.

## The terminal: review and statistics

graph-place = { $best ->
    [yes] bester Weg
   *[no] { $lines ->
        [0] {""}
        [one] {""}
       *[other] Weg { $line } von { $lines }
    }
}
terminal-board-move = Enter spielt { $action }{ $known ->
    [yes] : { $end }.
   *[no] .
}
terminal-board-prompt = { $real ->
    [yes] Neue Karte oder Zug. 6H=6D korrigiert; end: keine Karten mehr
   *[no] Karten oder Züge, etwa 6H>6S
}
terminal-moves-copied = Die Züge sind kopiert, falls dein Terminal es erlaubt.
terminal-position-copied = Ein Link zur Stellung ist kopiert, falls dein Terminal es erlaubt.
graph-waiting = Analysiere …
graph-range = { $fewest } bis { $most }
graph-here = gezeigt
graph-left-method = Methode verlassen
graph-mistake = Fehler
graph-unlucky = Pech
graph-unproven = unbewiesen
scoreboard-title = Statistik
scoreboard-unreadable = Es gibt keine Statistik, weil der Verlauf nicht lesbar ist.
scoreboard-place = { $place } von { $count }
scoreboard-histogram = Spiele nach Reststapeln (max. { $most })
scoreboard-recent = Stapel zuletzt
scoreboard-recent-range = zuletzt { $last }, max. { $most }
scoreboard-past-games = Frühere Spiele

## Plain mode. What the player types (deal, learn, continue, try, set language…) stays in English.

plain-title = Accordion: { $title }.
plain-opening = { $stock ->
    [0] Tippe einen Zug wie 6H>6S. Tippe help für Regeln und Befehle.
   *[other] Tippe deal zum Geben oder einen Zug wie 6H>6S. Tippe help für Regeln und Befehle.
}
plain-game-over = Spiel vorbei. { $headline }
plain-row = { $piles ->
    [0] Die Reihe ist leer.
   *[other] { piles }: { $tops }.
}
plain-stock = { cards } im Talon.
plain-place = { $card } ist Stapel { $place }
plain-last-card-place = Die Schlusskarte { $card } ist Stapel { $place }.
plain-actions = Möglich: { $actions }.
plain-what-next = Tippe review, new, share, { $won ->
    [yes] picture,{" "}
   *[no] {""}
}challenge oder quit.
plain-offer-quick = Tippe quick für flottes Spiel: Die Karten kommen von selbst, du entscheidest nur.
plain-spot = { $stock ->
    [0] Tippe einen Zug.
   *[other] Tippe einen Zug oder deal.
}
plain-preview = { $action } ergäbe { $row }
plain-no-preview = Nenne einen möglichen Zug, etwa preview 6H>6S.
plain-calendar-days = { $month }: { $days ->
    [0] kein Tag gespielt
    [one] 1 Tag gespielt
   *[other] { $days } Tage gespielt
}.
plain-day-due = Die drei Rätsel von heute warten: Tippe daily.
plain-day-greeting = Tippe new für ein anderes Spiel. Tippe help für Regeln und Befehle.
plain-day-puzzles = Tippe daily puzzle{ $date } für das nächste.
plain-day-share = Tippe daily share{ $date } für ein Ergebnis zum Verschicken.
plain-day-choices = Du kannst { $choices } anhängen.
plain-day-other = Tippe calendar für den Monat oder daily und ein Datum wie { $today } für einen anderen Tag.
plain-not-a-month = { $word } ist kein Monat (schreib ihn wie 2026-12).
plain-verdict = { $verdict }.
plain-expected = Erwartete Reststapel: { $choices }.
plain-retry = Tippe try, um Fehler für Fehler bessere Züge zu suchen, oder answer 1 für die erste Lösung.
plain-at-action = Aktion { $action }: { $text }
plain-board = Analysebrett: { $title }. Nichts hier ändert ein Ergebnis. Tippe help für die Befehle, oder leave.
plain-line = Weg { $number }{ $shown ->
    [yes] , gezeigt
   *[no] {""}
}. { $name }.
plain-board-commands =
    6H>6S oder eine ganze Zugfolge: spielen. undo, redo: Schritt zurück oder vor. go 12: vor Zug 12.
    hint: Rat, und wohin jeder Zug führt. advice off: aus.
    lines: die probierten Wege. line 2: einen zeigen. forget: den gezeigten verwerfen.
    list: die Züge, nummeriert. link: ein Link zur Stellung. review: einen beendeten Weg analysieren.
    Mit echten Karten tippst du jede beim Aufdecken. 6H=6D korrigiert eine. buried 2S JD nennt verdeckte. end: Es kommt keine mehr.
    play: diese Karten als Spiel spielen. leave: zurück zu deinem Spiel.
plain-after-mistakes = Tippe review, um die Analyse noch mal zu hören, try für ihre weiteren Fehler, oder new.
plain-newcomer = Neu bei Accordion? Tippe learn für Lektionen von je einer Minute.
plain-group = { $head }; Stapel { $place }: { $tail }
plain-not-done = Diese Aufgabe ist noch nicht gelöst. Tippe skip, um sie zu überspringen.
plain-line-break = { $head }, und in der nächsten Zeile { $tail }
plain-marks = { $meaning }: { $places }.
plain-notation = Die Stapel werden von links nach rechts mit ihrer obersten Karte genannt. 9C>KC legt die Kreuz-Neun auf den Kreuz-König; 9C allein genügt, wenn sie nur einen Zug hat. C ist Kreuz, D Karo, H Herz und S Pik.
plain-question = Tippe yes oder noch einmal denselben Zug, um ihn trotzdem zu spielen.
plain-course =
    Tippe continue für: { $name }.
    Oder tippe path, lessons oder puzzles für eine Liste, habits für die fünf Faustregeln oder help für alle Befehle.
plain-course-entry = { $command }: { $name }{ $state ->
    [current] {" "}(du bist hier)
    [done] {" "}(fertig)
   *[ahead] {""}
}. { $about }
plain-habit = { $number }. { $habit } In { $row }: ja für { $yes }, nein für { $no }.
plain-habit-sweepers = In diesen Beispielen sind die Siebenen die Feger.
plain-offer = { $command } ({ $label })
plain-offers = { $playing ->
    [yes] Oder tippe { $offers }.
   *[no] Tippe { $offers }.
}
plain-not-a-puzzle = { $word } ist weder Stufe noch Rätselnummer; puzzles nennt die Stufen.
plain-unknown-grade = Tippe full easy, full medium oder full hard.
plain-size-needed = Gib die Zahl der Karten an, etwa size 13.
plain-daily-is-whole = Die Tagespartie hat alle 52 Karten.
plain-switched = { $on ->
    [yes] { $name }: an.
   *[no] { $name }: aus.
}
plain-deals = Auswahl für neue Spiele: { $name }.
plain-language = Sprache: { $name }. Befehle tippst du auf Englisch.
plain-unknown-language = Setze language auf { $codes }.
plain-entry = { $name }: { $about }
plain-saving-again = Es wird wieder gespeichert.
plain-sorry = Das geht nicht: { $reason }
plain-longest-line = ein Befehl darf höchstens { $most } Bytes lang sein
plain-two-games = Nenne nur ein Spiel, nicht { $names }.
plain-line-too-long = Diese Zeile ist zu lang.
plain-unknown-command = { $line } ist kein Befehl; help nennt alle.
plain-unknown-choice = { $word } ist keine Option für ein neues Spiel; games nennt alle.
plain-settings = Setze { $switches } auf on oder off, oder deals auf { $deals }.
plain-not-a-mistake = { $word } ist keine Nummer eines Fehlers.
plain-no-such-mistake = { $mistakes ->
    [one] Die Analyse fand 1 Fehler.
   *[other] Die Analyse fand { $mistakes } Fehler.
}
plain-choice = Du hast die Wahl: { $actions }.
plain-not-over = Das Spiel ist noch nicht aus.
plain-already-over = Das Spiel ist aus.
plain-games = Tippe new und einen dieser Namen. Wenn du magst, ergänze honest, daily oder eine Partienummer.
plain-house-rules =
    Hausregeln folgen auf jeden Namen, einzeln oder zusammen:
    open, reach 2/4: Ein Stapel zieht genau diese Weiten, von 1 bis 6. free-move ist reach 1/2/3.
plain-commands =
    deal oder d: eine Karte geben.
    6H>6S: einen Stapel ziehen. 6H genügt, wenn die Karte nur einen Zug hat, und m, wenn es nur einen Zug gibt.
    row: Stapel und Züge nennen.
    preview 6H>6S: die Reihe nach einem Zug und die Züge, die er ermöglicht.
    undo: zurücknehmen. redo: wiederherstellen. restart: neu starten.
    quick: Geben und erzwungene Züge laufen von selbst, an oder aus. tally: Restkarten zählen, an oder aus.
    daily: die drei von heute und die Tagespartie. daily puzzle, daily deal, daily share: auch mit Datum. calendar, calendar 2026-11: Ergebnisse eines Monats.
    new: neue Partie. Ergänze nach Wunsch classic, lenient, open, free-move, honest, daily, eine Partienummer oder size 13 für ein kurzes Spiel.
    games: weitere Spiele und Hausregeln für new.
    cards AS TD 3H: ein eigenes Blatt spielen.
    learn: dein Stand im Kurs. continue: dort weitermachen. path: seine Etappen. habits: die fünf Faustregeln, die das offene Spiel gewinnen.
    guided: ein leichtes Spiel mit der Wache, die Verlustzüge ablehnt. guard on, guard off: für dieses Spiel. yes: einen Feger doch bedecken.
    lessons und puzzles nennen Lektionen und Rätsel. lesson 3 startet eine. puzzle: ein Rätsel deiner Stufe; puzzle 4: eins der Stufe 4.
    In Lektionen und Rätseln: next (weiter), skip (überspringen), retry (noch mal), back nach einem falschen Zug, show für die Lösung, leave zurück zum Spiel.
    plan: im offenen Spiel nach jedem Zug Feger und Phase nennen, an oder aus.
    mark 8: nach jeder Aktion sagen, wo die 8er liegen. mark allein beendet das.
    hint: welcher Stapel ziehen soll; noch mal für Zug und Grund.
    step: Der Coach macht eine Aktion. auto: Der Coach spielt zu Ende.
    verdict: Ist das Spiel noch lösbar? back: zurück zur letzten lösbaren Stellung.
    board: andere Wege eines beendeten Spiels probieren. real: einem Spiel mit echten Karten folgen; real 6S 9D KH: ab dieser Reihe. link here: ein Link zu dieser Stellung.
    review: Analyse nach dem Spiel; dann try, um Fehler zu verbessern. Für den ersten: answer 1, oder retry 1, um ab dort zu spielen. best: der beste Weg.
    share: das Ergebnis zum Kopieren. stats: deine Ergebnisse. tips: Taktik. terms: Par, mit Hilfe, Analyse, Serie.
    set auto-deal on, set auto-move on, set verdict on, set hide-moves on, oder off. set deals any, winnable, easy, medium oder hard.
    link: ein Link zu diesen Karten; nach dem Spiel ein Duell gegen dich. open und ein Link: ihn spielen. picture: Siegbild speichern.
    set language en, ein anderer Code oder auto: die Sprache des Spiels.
    words: Karten in Worten nennen, an oder aus.
    quit: beenden.

## The page: its frame

page-name = Accordion
page-tab-play = Spielen
page-tab-learn = Lernen
page-tab-daily = Heute
page-menu = Menü
page-more-accordion = Mehr Accordion spielen
page-new-game = Neues Spiel
page-statistics = Statistik
page-help = Anleitung
page-settings = Optionen
page-close = Schließen
page-dismiss = Ausblenden
page-tabs = Seite
page-commentary = Kommentar
page-copied = Kopiert
page-copy-by-hand = Kopiere diesen Text
page-beside = { $head } · { $tail }

## The page: Learn

page-up-next = Als Nächstes
page-continue = Weiter
page-path = Dein Weg
page-all-lessons = Alle Lektionen
page-habits = Faustregeln
page-habit-picture = Ja: { $yes }. Nein: { $no }.
page-puzzles = Rätsel
page-further = Mehr zum Spielen
page-done = fertig
page-task = Aufgabe
page-how = Tippe einen Stapel an oder zieh ihn.
page-skip = Auslassen
page-leave = Verlassen
page-copy-puzzle = Link zum Rätsel kopieren

## The page: Daily

page-todays-deal = Tagespartie
page-day-deal = Partie des Tages
page-day-you = Du
page-day-friend = Dein Gegenüber
page-day-today = Zurück zu heute
page-day-due = Die heutigen Rätsel warten
page-day-about = Kurze Rätsel, für alle dieselben.
page-todays-puzzle-about = Etwa zehn Karten, alle offen. Dauert eine Minute.
page-calendar = Kalender
page-month-before = Voriger Monat
page-month-after = Nächster Monat
page-day-piles = Reststapel
page-day-won = Sieg
page-day-late = Nachgeholt
page-day-assisted = {"*"} Mit Hilfe
page-catch-up = Tag verpasst? Wähle ihn zum Nachholen.

## The page: the review

page-reviewing = Dein Spiel wird analysiert …
page-board = Analysebrett
page-moves = Züge
page-listed = Zug { $number }: { $action }{ $mistake ->
    [yes] , ein Fehler
   *[no] {""}
}{ $fork ->
    [yes] , Verzweigung
   *[no] {""}
}
page-prospects = Wohin jeder Zug führt
page-advice = Rat
page-review-line = Weg analysieren
page-lines = Wege und Teilen
page-lines-tried = Wege
page-forget-line = Weg vergessen
page-copy-moves = Züge kopieren
page-copy-replay = Link zur Stellung kopieren
page-paste-moves = Züge von anderswo
page-play-pasted = Ausführen
page-close-review = Brett schließen
page-graph-key = Legende
page-graph-best = Noch möglich
page-graph-unproven = Unbewiesen
page-graph-mistake = Fehler
page-graph-unlucky = Pech
page-graph = Das beste noch mögliche Ergebnis ging von { $first } auf { piles }.
page-step-of = { $step } von { $steps }
page-step-back = Voriger Schritt
page-step-on = Nächster Schritt
page-try-mistakes = { $mistakes ->
    [one] Fehler verbessern
   *[other] { $mistakes } Fehler verbessern
}
page-try-mistake = Besseren Zug finden
page-reveal = Lösung zeigen
page-best-line = Bester Weg
page-left-method = Methode verlassen

## The page: New game

page-rules = Regeln
page-more-games = Mehr Spiele
page-relatives = Verwandte Spiele
page-house-rules = Hausregeln
page-house-rules-about = Wähle jede Regel selbst.
page-shuffle = Zufall
page-shuffle-kind = Art der Partie
page-short = Kurz
page-short-size = Länge des Spiels
page-short-about = Ein schnelleres Spiel, nur mit den ersten Karten des Blatts.
page-number = Nummer
page-number-label = Partienummer
page-number-help = Eine beliebige Zahl oder ein PySolFC-Spiel wie pysol:24.
page-own-deck = Eigene
page-deck-label = Deine Karten
page-deck-sample = AS 10♦ Queen of Hearts …
page-deck-help = Gib eine echte Reihe oder eine ganze Partie ein: für Rat, zum Probieren oder Spielen.
page-cards = Karten
page-card = { $card }
page-pick = { $task ->
    [correct] Tippe die richtige Karte an.
    [buried] Tippe verdeckte Karten an. Das ist freiwillig.
   *[row] Tippe die Karten von links nach rechts an. Zum Korrigieren oben antippen.
}
page-picker = Karte wählen
page-set-row = Reihe
page-set-buried = Verdeckt
page-set-typed = Text
page-remove-card = Karte entfernen
page-advise-more = Rat: Es kommt mehr
page-advise-all = Rat: Das ist alles
page-no-more = Keine mehr
page-try-moves = Züge probieren
page-play-cards = Als Partie spielen
page-follow = Einem Spiel ab der ersten Karte folgen
page-last-cards = Zurück zu deinen letzten Karten
page-deck-title = { $title } als Titel übergangen.
page-deck-too-long = Das ist zu lang für ein Blatt (über 1 MiB).
page-deck-file = Datei öffnen
page-honest = Ehrlicher Modus
page-honest-about = Bis zum Ende kein Zurück, keine Tipps.
page-start = Start

## The page: help

page-tips = Taktik
page-keys = Tasten
page-about = Info
page-first-lesson = Erste Lektion spielen
page-arrows = Pfeile
page-arrows-about = Unter einem Stapel zeigen sie, wohin er ziehen kann und wie viele Stellen weit.
page-folds = Umbrüche
page-folds-about = Die Reihe ist eine einzige, wie Text in Zeilen umbrochen. Die schmalen Karten neben einer Zeile sind keine weiteren Stapel: Sie wiederholen die letzten der Zeile darüber, damit du über den Umbruch zählen kannst. Du kannst auf sie ziehen.
page-flicks = Wischen
page-flicks-about = Wisch einen Stapel mit zwei Zügen nach links für den näheren, nach oben für den weiteren.
page-terms = Wertung
page-choices = Gut gewählt
page-choices-about = Eine Wahl ist gut, wenn die Analyse darin keinen Fehler findet; erzwungene Züge zählen nicht. Der Coach spielt dieselben Karten und sieht nicht mehr als du, also spielt Glück im Vergleich keine Rolle.
page-privacy = Kein Konto, keine Werbung, kein Tracking. Deine Spiele bleiben in diesem Browser, und nach dem ersten Besuch geht alles offline. Zum Installieren füge das Spiel dem Startbildschirm hinzu.
page-credits = Bildkarten und Farbsymbole stammen von Adrian Kennard (CC0). Die Schriften sind Fraunces und Figtree. Die Seite nutzt Svelte, idb, Workbox und die Icons von Lucide.
page-font-licences = Schriftlizenzen
page-notices = Weitere Hinweise
page-game-keys = Am Tisch
page-anywhere-keys = Überall
page-practice-keys = In Lektionen und Rätseln
page-review-keys = Auf dem Analysebrett
page-key-control = Strg+{ $key }
page-key-space = Leertaste
page-key-home = Pos1
page-key-end = Ende
page-key-enter = Enter
page-key-escape = Esc
page-key-deal = Eine Karte geben
page-key-choose = Stapel wählen; mit Shift nur die, die ziehen können
page-key-ends = Erster oder letzter Stapel
page-key-move = Den Stapel ziehen
page-key-aim = So viele Stellen ziehen oder auf das Ziel mit dieser Taste
page-key-cancel = Stapel ablegen oder Coach stoppen
page-key-undo = Zurücknehmen, wiederherstellen
page-key-mark = Alle Karten dieses Werts markieren
page-key-hint = Tipp: der Stapel; noch mal für Zug und Grund
page-key-coach = Der Coach spielt weiter oder einen Schritt
page-key-verdict = Noch lösbar? Zurück zur lösbaren Stellung
page-key-result = Beendetes Spiel analysieren; Ergebnis kopieren
page-key-sheets = Neues Spiel, Statistik, Optionen, Anleitung
page-key-steps = Schritt zurück oder vor; zum Anfang oder Ende
page-key-board-move = Einen Stapel wählen, der ziehen kann
page-key-type = Karten tippen: 7s wählt 7♠, 7s3 den Sprung, Enter zieht
page-key-mistake = Nächster Fehler
page-key-tabs = Lernen, Heute
page-key-table = Von „Lernen“ oder „Heute“ zurück zum Tisch
page-key-offer = Vorschlag annehmen: weiter oder Zug zurücknehmen
page-key-again = Aufgabe neu beginnen
page-key-leave = Verlassen

## The page: faults

page-not-saving = Es wird nicht gespeichert. { $reason }
page-last-game-lost = Dein letztes Spiel ließ sich nicht öffnen. { $reason }
page-no-answer = Der Coach konnte nicht antworten. { $reason }
page-not-downloaded = Ein Teil des Spiels wurde nicht geladen; prüfe deine Verbindung.
page-loading = Lädt noch …
page-file-unreadable = Die Datei ließ sich nicht lesen. Wähle sie noch einmal.
page-newcomer = Neu hier? Lege Stapel auf gleiche Farbe oder gleichen Wert.
page-reminder = Dieser Browser könnte deine Spiele löschen. Exportiere sie, um sie zu sichern.

## The page: the table

page-title = Accordion-Patience
page-piles = Stapel
page-typing = Karte tippen, dann Enter. Esc beendet.
page-pile = { $card }, Stapel { $place } von { $piles }
page-pile-moves = kann auf { $targets }
page-pile-rightward = { $card } rechts davon
page-pile-leftward = { $card } links davon
page-pile-last = die Schlusskarte
page-rank-label = { $rank ->
    [A] A
    [T] 10
    [J] J
    [Q] Q
    [K] K
   *[other] { $rank }
}
page-first-deal = Karte geben
page-which-target = { $mover } auf { $targets } legen?
page-row = { piles }, { $moves ->
    [one] 1 Zug
   *[other] { $moves } Züge
}.
page-score-unit = { $piles ->
    [one] Stapel
   *[other] Stapel
}
page-chain = Kette ×{ $moves }
page-rewind-short = Zurück
page-rewind-long = Zurück zur letzten lösbaren Stellung
page-expected = Erwartete Reststapel
page-coach-playing = Der Coach spielt.
page-coach-paused = Der Coach pausiert.
page-return = Zurück zum letzten Spiel

## The page: controls

page-controls = Steuerung
page-stock = Geben
page-stock-left = Geben, noch { cards }
page-stock-count = noch { $cards }
page-quick = Flott
page-plan = Plan
page-key-plan = Plan zeigen
page-undo = Zurück
page-redo = Vor
page-hint = Tipp
page-more = Mehr
page-stop = Stopp
page-pause = Pause
page-play = Weiter
page-step = Schritt
page-tools = Dieses Spiel
page-coach = Coach
page-coach-held = Im ehrlichen Modus schweigt der Coach bis zum Ende.
page-autoplay = Autoplay
page-rewind = Zurück, bis lösbar
page-mark = Wert markieren
page-mark-how = Am Tisch: Karte rechtsklicken oder, ohne Plan, gedrückt halten.
page-deal = Partie
page-restart = Neustart
page-next-deal = Neue Partie
page-copy-deal = Link zur Partie kopieren

## The page: the result

page-result = Ergebnis
page-quick-offer = Weniger tippen? Flottes Spiel gibt, macht erzwungene Züge und hält, wenn du die Wahl hast.
page-quick-accept = Flott spielen
page-review = Analyse
page-share = Teilen
page-picture = Als Bild speichern
page-no-picture = Das Bild ließ sich nicht erstellen. { $reason }
page-again = Partie wiederholen
page-again-short = Nochmal

## The page: settings

page-quick-play = Flottes Spiel
page-language = Sprache
page-language-auto = Wie im Browser
page-translated = Diese Übersetzung stammt von einem Sprachmodell.
page-table = Tisch
page-theme = Design
page-theme-auto = Auto
page-theme-light = Hell
page-theme-dark = Dunkel
page-four-colours = Vierfarbiges Blatt
page-four-colours-about = Kreuz grün, Karo blau.
page-plain-faces = Schlichte Karten
page-plain-faces-about = Wert und Farbe groß, auch auf großen Karten.
page-one-line = Eine Zeile
page-one-line-about = Auf breiten Bildschirmen überlappen die Karten, damit die Reihe nie umbricht.
page-sound = Ton

## The page: statistics

page-overview = Übersicht
page-past-games = Frühere Spiele
page-no-history = Es gibt keinen Verlauf. { $reason }
page-histogram = Spiele nach Reststapeln
page-histogram-bar = { piles }: { games }.
page-recent = Stapel der letzten Spiele
page-recent-list = Älteste zuerst: { $results }
page-trend-key = Jeder Balken ist ein Spiel, das älteste zuerst. Über der Linie hattest du weniger Stapel als der Coach.
page-no-games = Noch keine Spiele.
page-resume = Fortsetzen
page-earlier-games = Ältere Spiele zeigen
page-export = Export
page-import = Import
page-importing = Import läuft
page-nothing-to-export = Es gibt noch keine Spiele zum Exportieren.
page-not-exported = Nichts wurde exportiert. { $reason }
page-not-imported = Nichts wurde importiert. { $reason }
