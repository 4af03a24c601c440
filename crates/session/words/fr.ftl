### French. This file is model-translated; docs/languages.md says how to correct it.
### A no-break space (U+00A0) goes before a colon, a semicolon, ? and !. [one] takes 0 as well as 1.

## The language. docs/languages.md says how to translate this file.

language-code = fr
language-name = Français

## Pieces

list-comma = { $head }, { $tail }
list-or = { $head } ou { $tail }
list-and = { $head } et { $tail }
thousands = { $high } { $low }
decimal = { $whole },{ $fraction }
piles = { $piles ->
    [one] { $piles } pile
   *[other] { $piles } piles
}
cards = { $cards ->
    [one] { $cards } carte
   *[other] { $cards } cartes
}
games = { $games ->
    [one] { $games } partie
   *[other] { $games } parties
}
wins = { $wins ->
    [one] { $wins } victoire
   *[other] { $wins } victoires
}
card-name = { $rank } de { $suit }
rank-name = { $rank ->
   *[1] as
    [2] deux
    [3] trois
    [4] quatre
    [5] cinq
    [6] six
    [7] sept
    [8] huit
    [9] neuf
    [10] dix
    [11] valet
    [12] dame
    [13] roi
}
suit-name = { $suit ->
   *[clubs] trèfle
    [diamonds] carreau
    [hearts] cœur
    [spades] pique
}
ranks = { $rank ->
    [1] as
    [11] valets
    [12] dames
    [13] rois
   *[other] { $rank }
}
one-of-the-ranks = { $rank ->
    [12] une
   *[other] un
} des { ranks }
move = { $mover } sur { $covered }
deal = piocher
dealing = Piocher
dealt = Vous piochez { $card }.

# Feminine, as it counts places, piles and cartes.
number = { $number ->
    [0] zéro
    [1] une
    [2] deux
    [3] trois
    [4] quatre
    [5] cinq
    [6] six
    [7] sept
    [8] huit
    [9] neuf
   *[other] { $number }
}
number-of-places = { number } { $number ->
    [one] place
   *[other] places
}
number-of-moves = { $number ->
    [1] un coup
   *[other] { number } coups
}

## Games. A variant or a preset has a name and a sentence, under the name that --rules takes.

game-classic-name = Classique
game-classic-about = Une carte à la fois ; jouez tout avant de piocher. Aussi appelé Idle Year.
game-lenient-name = Souple
game-lenient-about = Une carte à la fois, et vous piochez quand vous voulez.
game-open-name = Ouvert
game-open-about = Cartes toutes visibles : une énigme presque toujours soluble.
game-revenge-name = Revanche
game-revenge-about = Cartes visibles ; une carte tirée avec la donne doit finir dessus.
game-relaxed-name = Détente
game-relaxed-about = Cartes visibles ; les piles vont à droite comme à gauche.
game-23-skidoo-name = 23 Skidoo
game-23-skidoo-about = Cartes visibles ; coups de deux ou trois places ; deux piles gagnent.
game-idle-year-1883-name = Idle Year 1883
game-idle-year-1883-about = Le Classique de 1883 : une pile va sur sa plus proche partenaire.

## Rules

rules-free-move = coup libre
rules-reach = portée { $distances }
rules-two-way = double sens
rules-nearest = au plus près
rules-drawn-last-card = carte finale tirée
rules-last-card = carte finale { $card }
title-daily = { $rules } · Donne du { $date }
title-numbered = { $rules } · Donne { $number }
title-short = { $rules } · Donne { $number } · { cards }
title-own-deck = { $rules } · Votre paquet
how-piles-move = Posez une pile sur une autre de même couleur ou valeur, { $reach } { $longest ->
    [one] place
   *[other] places
} à sa { $both ->
    [yes] gauche ou à sa droite
   *[no] gauche
}.
how-nearest = Entre plusieurs partenaires, une pile doit prendre la plus proche.
how-to-win = { $piles ->
    [one] Une seule pile, et c’est gagné.
   *[other] { $piles } piles, et c’est gagné.
}
how-to-win-under = Pour gagner, finissez avec { piles } et { $card } dessus.
how-to-win-under-drawn = Pour gagner, finissez avec { piles } et, dessus, la carte tirée pour la donne.
last-card-on-top = Carte finale { $card }
last-card-in-stock = Carte finale { $card }, à venir
last-card-buried = Carte finale { $card } couverte

## The New game form

field-dealing = Distribution
field-reach-name = Portée
field-reach-about = De combien de places une pile bouge. Coup libre : choisissez 1, 2 et 3.
field-moves = Coups
moves-left-name = À gauche
moves-left-about = Une pile va à gauche, sur toute partenaire à portée.
moves-nearest-name = Au plus près
moves-nearest-about = Une pile va à gauche, sur sa plus proche partenaire seulement.
moves-two-way-name = Double sens
moves-two-way-about = Une pile peut aller à droite comme à gauche.
field-last-card = Carte finale
last-any-name = Libre
last-any-about = Toute carte peut finir dessus.
last-drawn-name = Tirée
last-drawn-about = Pour gagner, une carte tirée avec la donne doit finir dessus.
last-named-name = Choisie
last-named-about = Pour gagner, la carte de votre choix doit finir dessus.
last-card-chosen = Pour gagner, { $card } doit finir dessus.
field-rank = Sa valeur
field-suit = Sa couleur
size-name = { $cards ->
    [52] Jeu entier
   *[other] { cards }
}
deals-any-name = Toutes
deals-any-about = N’importe quel mélange.
deals-winnable-name = Gagnable
deals-winnable-about = Une donne que l’on peut gagner.
deals-easy-name = Facile
deals-easy-about = Gagnable, et facile d’après un joueur simulé.
deals-medium-name = Moyenne
deals-medium-about = Gagnable, et moyenne d’après un joueur simulé.
deals-hard-name = Difficile
deals-hard-about = Gagnable, et difficile d’après un joueur simulé.
deals-unavailable = { $graded ->
    [yes] Les donnes ne sont pas classées pour ces règles.
   *[no] Impossible de trier les donnes gagnables avec ces règles.
}
daily-deal-about = { $winnable ->
    [yes] La même donne pour tous aujourd’hui, et elle est gagnable.
   *[no] La même donne pour tous aujourd’hui. Pas forcément gagnable avec ces règles.
}

## Settings

switch-auto_deal-name = Pioche auto
switch-auto_deal-about = Piocher jusqu’à ce qu’un coup apparaisse.
switch-auto_move-name = Coup auto
switch-auto_move-about = Jouer un coup quand il n’y a rien d’autre à faire.
switch-show_verdict-name = Verdict en direct
switch-show_verdict-about = Dire si la partie reste gagnable. Le verdict voit la pioche et rend les parties assistées.
switch-show_plan-name = Afficher le plan
switch-show_plan-about = En Ouvert, marquer les balais et les cartes derrière eux. Seules les cartes visibles servent : ce n’est pas une aide.
switch-show_tally-name = Cartes à venir
switch-show_tally-about = Compter la pioche par couleur et par valeur, sauf en mode strict.
switch-hide_arrows-name = Sans flèches
switch-hide_arrows-about = Repérez les coups vous-même.

## How to play

guide-top-cards = Seule la carte du dessus compte, et la rangée se resserre à chaque coup.
guide-game-over = La partie finit quand la pioche est vide et qu’aucune pile ne peut bouger.
guide-ratings = Moins il reste de piles, mieux c’est : { $two } ou { $three }, excellent ; { $four }, très bien ; { $five }, bien.

## Playing

new-game = Nouvelle partie : { $title }.
short-deck = Elle n’a que { cards }.
notice-pysol = PySolFC étale toutes les cartes. Pour son jeu, choisissez Ouvert (--rules open).
notice-friendly = Une donne clémente, choisie pour bien tourner. { $left ->
    [0] Ensuite, le hasard décide.
    [one] Une autre suivra.
   *[other] { $left } autres suivront.
}
kind-friendly-name = donne clémente
kind-winnable-name = donne gagnable
kind-easy-name = donne facile
kind-medium-name = donne moyenne
kind-hard-name = donne difficile
kind-caught-up-name = rattrapée
kind-early-name = jouée en avance
challenge = { $piles ->
    [one] Un ami a gagné cette donne. Et vous ?
   *[other] Un ami a laissé { piles }. Ferez-vous mieux ?
}
challenge-won = Un ami a gagné cette donne. Et vous ?
challenge-lost = Un ami a laissé { $result }. Ferez-vous mieux ?
preview-opens = Ouvre { $moves }.
preview-opens-none = { $left ->
    [0] Ne laisse aucun coup.
    [one] N’ouvre rien ; il reste un coup.
   *[other] N’ouvre rien ; il reste { $left } coups.
}
preview-wins = Gagne la partie.
unseen = À venir : { $suits }. Par valeur : { $ranks }.
unseen-item = { $name } ×{ $count }
deal-unfiltered = { $why } Voici une donne au hasard.
resumed = Reprise : { $title }.
returned = Retour à votre dernière partie.
moved = Coup joué : { $action }.
undone = Annulé.
your-move = À vous de jouer.
mark-honest = mode strict
mark-help = { $help ->
    [undo] avec annulation
    [guided] guidée
   *[coach] avec le coach
}
mark-replayed = rejouée
waiting-for-coach = Réflexion…
waiting-for-rewind = Retour en arrière…
waiting-for-score = Évaluation de la partie…
waiting-for-deal = Choix d’une donne…
waiting-for-puzzle = Création d’une énigme…

## Refusals. A clause that starts with a card is also a sentence, with clause-as-sentence round it.

clause-as-sentence = { $clause }.
illegal-stock-empty = { $alone ->
    [yes] La pioche est vide.
   *[no] la pioche est vide
}
illegal-move-left = { $alone ->
    [yes] Il reste un coup à jouer.
   *[no] il reste un coup à jouer
}
illegal-not-on-top = { $card } n’est pas au sommet d’une pile
illegal-onto-itself = { $card } ne peut pas aller sur sa propre pile
illegal-rightward = { $covered } est plus à droite que la pile { $mover }, or les piles vont à gauche
illegal-out-of-reach = { $covered } est à { number-of-places } ; une pile en parcourt { $reach }
illegal-no-match = { $mover } et { $covered } n’ont ni couleur ni valeur commune
illegal-not-nearest = { $mover } doit prendre sa plus proche partenaire, { $card }
refused-which-target = { $card } peut aller sur { $targets }. Votre choix ?
refused-no-such-reach = Nombre de places qu’une pile peut parcourir : { $reach }.
refused-no-pile-there = { $card } n’a pas de pile à { number-of-places } { $both ->
    [yes] de distance
   *[no] sur sa gauche
}.
refused-no-match = { $card } ne partage ni couleur ni valeur avec { $others }.
refused-game-over = La partie est finie.
refused-nothing-to-undo = Il n’y a rien à annuler.
refused-no-last-game = Il n’y a pas de partie précédente à reprendre.
refused-nothing-to-redo = Il n’y a rien à refaire.
refused-honest-undo = En mode strict, pas d’annulation avant la fin de la partie.
refused-honest-line = En mode strict, voyez chaque carte avant de taper la suite.
refused-honest-hint = En mode strict, pas d’indice avant la fin de la partie.
refused-honest-verdict = En mode strict, pas de verdict avant la fin de la partie.
refused-still-winnable = { $won ->
    [yes] Vous avez gagné.
   *[no] Cette position est encore gagnable.
}
refused-never-winnable = Aucune position gagnable trouvée dans cette partie.
refused-winnable-unknown = Le solveur n’a pas pu dire si cette partie a jamais été gagnable.
refused-no-deal = Aucune donne de ce type trouvée. Réessayez, ou acceptez toutes les donnes.
refused-no-answer = La recherche n’a rien donné.
refused-review-too-soon = L’analyse vient à la fin de la partie.
refused-no-review = Aucune analyse n’est en cours.
refused-no-best-line = La suite idéale vient avec l’analyse.
refused-no-mistake = Il n’y a pas d’erreur à cette étape.
refused-no-mistakes = L’analyse n’a aucune erreur à corriger.
refused-size = Une partie compte de 1 à 52 cartes.
refused-future-day = Le { $date } est encore à venir.
refused-no-lesson = Cette leçon n’existe pas. Elles vont de 1 à { $lessons }.
refused-no-puzzle = Cette énigme n’existe pas. Les niveaux vont de 1 à { $levels }, et les numéros partent de 1.
refused-no-endgame = Aucune finale à rejouer. Chaque partie complète en Ouvert où la victoire vous échappe sur la fin en fournit une.
refused-no-practice = Aucune leçon ni énigme n’est ouverte.
refused-practice-review = Leçons et énigmes n’ont pas d’analyse : chaque coup y est commenté.
refused-practice-guard = Leçons et énigmes se passent de garde : chaque coup y est commenté.
refused-take-back-first = Cette rangée ne peut plus aboutir. Reprenez le coup pour continuer.
refused-task-done = C’est fait. Passez à la suite.

## The coach

hint-pile = Regardez { $card }. Redemandez pour voir le coup.
hint-blind = L’indice ne voit pas la pioche : il peut perdre ce que voit le verdict.
hint-meanwhile = Pour jouer au fil des cartes : { $reason }
hint-choice = { $action } : { $mean }
verdict-warning = Verdict activé : la partie sera assistée
verdict-off-later = Le verdict est aussi désactivé pour les prochaines parties.
verdict-checking = Calcul…
verdict-peeks = { $peeks ->
    [yes] {" "}(voit la pioche)
   *[no] {""}
}
verdict-winnable = Gagnable{ verdict-peeks }
verdict-unwinnable = Ingagnable ; { $proven ->
    [yes] au mieux
   *[no] meilleur trouvé :
} { $best }{ verdict-peeks }
verdict-unknown = Incertain ; meilleur trouvé : { $best }{ verdict-peeks }
rewound = Recul de { $steps ->
    [one] { $steps } étape
   *[other] { $steps } étapes
}, à la dernière position gagnable.
rewound-unsure = C’est la dernière connue : le solveur n’a pas pu trancher pour la suivante.
guard-on = Le garde est là : il reprend tout coup qui ferait perdre la partie.
guard-off = Le garde est parti.
guard-name = Garde
guard-about = Reprend tout coup qui ferait perdre cette partie, et dit pourquoi.
guard-stopped = Pas { $action }. { $cause }
guard-offers-hint = Bloqué ? Prenez un indice.
guard-unsure = Le garde n’a pas pu dire si cela gagne encore : le coup est joué.
guard-was-lost = La partie était déjà perdue avant ce coup : il est joué.
stops = { $stops ->
    [one] { $stops } arrêt
   *[other] { $stops } arrêts
}
refused-guard-rules = Le garde doit voir toutes les cartes, comme en Ouvert.
refused-honest-guard = En mode strict, pas de garde.
refused-nothing-to-confirm = Aucun coup n’attend de confirmation.
refused-no-slip = Aucun coup connu n’a coûté la victoire.
cover-question = Cela couvrirait { $card }, { $sweeper ->
    [yes] l’un de vos balais.
   *[no] une carte marquée.
}
cover-anyway = Couvrir quand même
needs-matches = { $card } ne peut pas encore bouger : { $matches }.
needs-far = { $card } est { piles } trop loin
needs-none = { $card } n’a aucune carte assortie où aller.
needs-cover = { $card } { $piles ->
    [0] peut la couvrir dès maintenant.
   *[other] pourrait la couvrir, avec { piles } de moins entre elles.
}

## The end of a game

game-over = Partie finie.
result = { piles }{ $wrong ->
    [yes] {" "}sous la mauvaise carte
   *[no] {""}
}
result-unfinished = { $current ->
    [yes] en cours
   *[no] inachevée
}
result-then = { $first }, puis { $result }
result-and-par = { $result }, { $proven ->
    [yes] optimum
   *[no] optimum au plus
} { $par }
outcome-win = { $piles ->
    [one] Une pile : gagné !
   *[other] { $piles } piles : gagné !
}
outcome-coach-won = { piles } : le coach a gagné.
outcome-wrong-card = { piles }, mais la carte { $card } est couverte.
outcome-excellent = { piles } : excellent !
outcome-very-good = { piles } : très bien !
outcome-good = { piles } : bien !
outcome-fair = { piles } : honorable.
outcome-long = { piles } : longue rangée.
outcome-left = Il reste { piles }.
outcome-against-coach = { $order ->
    [ahead] { piles } de moins que le coach !
    [level] À égalité avec le coach.
   *[behind] { piles } de plus que le coach.
}
outcome-won-with = { $help ->
    [none] Gagnée sans aucune aide.
    [undo] Gagnée par vos propres coups, avec annulation.
   *[coach] Gagnée avec l’aide du coach.
}
outcome-guided = Guidée, { stops }. { $clean ->
    [yes] Vous pouvez jouer sans le garde.
   *[no] Prochain but : ni arrêt ni indice.
}
outcome-harder = Une donne plus difficile vous attend dans Apprendre.
outcome-slipped = Cette donne était gagnable. La victoire a filé au coup { $number }, { $action }.
outcome-go-back = Revenir au coup { $number }
outcome-next = { $next ->
    [guided] Autre donne guidée
    [alone] Essayer sans garde
   *[same] Partie suivante
}
slip-again = Cette position est encore gagnable, mais pas par { $action }.
outcome-later-try = { $result } à cet essai.
outcome-stands = Votre résultat reste { $result }.
outcome-untouched = Sans coup à jouer, elle ne compte pas.
outcome-replayed = Une donne rejouée ne donne pas de record sans aide.
outcome-best = { $assisted ->
    [yes] record assisté
   *[no] record
}
outcome-your-best = Votre { outcome-best } : { $best }.
outcome-equals-best = Vous égalez votre { outcome-best }.
outcome-first-best = C’est votre { outcome-best } à ce jour.
outcome-new-best = Nouveau { outcome-best } !
par-reached = C’est l’optimum : cette donne ne permet pas mieux.
par-is = L’optimum, toutes cartes connues, est de { $par }.
par-is-a-win = Toutes cartes connues, cette donne est gagnable.
par-unproven = L’optimum est au plus de { $par } (non prouvé).
share-title = Accordéon · { $title }
share-result = { $result } ; le coach en a laissé { $coach }
share-choices = { $choices ->
    [0] Aucun choix à faire
   *[other] Bons choix : { $good } sur { $choices }
}
skill-coach = { $blind ->
    [yes] Le coach, sans voir la pioche non plus, en a laissé { $left }.
   *[no] Le coach en a laissé { $left }.
}
skill-choices = { $choices ->
    [0] Vous n’aviez aucun choix à faire.
    [one] Vous aviez un seul choix, et { $good ->
        [0] il y avait mieux.
       *[other] avez fait le bon.
    }
   *[other] Vous avez bien choisi { $good } fois sur { $choices }.
}
skill-helped = Bons choix, avec de l’aide : { $good } sur { $choices }.
challenge-result = { $order ->
    [beaten] Vous battez le score de votre ami ({ $piles }) !
    [equalled] Vous égalez le score de votre ami ({ $piles }).
   *[missed] Le score de votre ami ({ $piles }) tient toujours.
}
challenge-won-result = { $won ->
    [yes] Votre ami et vous l’avez tous deux gagnée.
   *[no] Votre ami a gagné cette donne.
}
share-later = Ensuite : { $result }
daily-streak = Série quotidienne : { $days ->
    [one] { $days } jour
   *[other] { $days } jours
}.

## The review

study-next = Ensuite : { $action }.{ $unlucky ->
    [yes] {" "}Un bon choix, mais les cartes cachées l’ont desservi.
   *[no] {""}
}
study-end = Fin : { $result }.
study-left-here = La partie s’est arrêtée ici.
study-turn = Retournez une carte, et indiquez laquelle.
study-play-on = Jouez un coup. Chaque suite essayée est gardée.
study-assumes = { $buried ->
    [0] { $cards ->
        [one] Sans carte couverte indiquée, l’autre est supposée à venir.
       *[other] Sans carte couverte indiquée, les { $cards } autres sont supposées à venir.
    }
   *[other] Il en resterait { $cards } à venir.
}
board-real = { $rules } · Vos cartes
board-help-note = La partie n’est pas finie : un autre coup vaut une annulation, un conseil une aide.
board-play = { $resumes ->
    [yes] Reprendre la partie
   *[no] Jouer cette donne
}
board-end = Fin
board-game-line = { $own ->
    [yes] Votre partie
   *[no] La partie
} : { $end }
board-side-line = Dès le coup { $number }, { $action } : { $end }
worth-wins = gagne
worth-expected = { $mean } piles en moyenne
worth-leaves = { $proven ->
    [yes] { $result }
   *[no] ne gagne pas ; { $result } au mieux connu
}
worth-unknown = inconnu
worth-thinking = calcul…
worth-left = laissé à { piles }
tried = Déjà essayé ici : { $moves }.
tried-move = { $action } ({ $end })
lines-full = La suite quittée n’est pas gardée : une partie en garde { $most } au plus.
refused-lines-full = Il n’y a plus de place après ces { $most } suites. Oubliez-en une d’abord.
refused-no-line = { $lines ->
    [0] Aucune suite n’a encore été jouée.
   *[other] Cette suite n’existe pas. La dernière est la { $lines }.
}
refused-not-a-side-line = Seule une variante peut être oubliée.
refused-no-cards = Il faut pour cela une donne entière, dont toutes les cartes sont connues.
refused-card-unknown = Indiquez la carte que vous avez retournée.
refused-no-card-wanted = Aucune nouvelle carte n’est attendue ici.
refused-honest-board = En mode strict, pas de plateau d’analyse avant la fin de la partie.
setup-refused-cards = Ces cartes sont inutilisables : { $cause }.
setup-needs-last-card = avec des cartes à venir, la dernière carte doit être nommée dans les règles maison
setup-line-cut = Les coups à partir du { $number } ne conviennent plus. Les cartes restent.
claim-doubted = Le fichier annonce une victoire, mais { $lost ->
    [yes] { $moves ->
        [0] cette donne est ingagnable.
       *[other] ce n’en est pas une : ses coups laissent { $result }, sans victoire possible.
    }
   *[no] ses coups s’arrêtent avant, à { $result }.
}
study-find-better = Trouverez-vous mieux ?
mistake-on-average = { $action } augmente le nombre de piles d’environ { $cost } en moyenne.
mistake-exact = { $proven ->
    [yes] { $action } a coûté { piles }.
   *[no] { $action } semble coûter { piles } (non prouvé).
}
mistake-loses-win = { $proven ->
    [yes] { $action } a coûté la victoire.
   *[no] { $action } semble coûter la victoire (non prouvé).
}
mistake-answer = Mieux : { $reason }
review-result = { result-and-par }.{ $proven ->
    [yes] {""}
   *[no] {" "}L’optimum n’est pas prouvé.
}
review-moment = Le coup { $number } a le plus pesé : { $cost }
review-no-better = { $proven ->
    [yes] Cette donne ne permet pas mieux.
   *[no] Aucun meilleur résultat trouvé.
}
review-mistakes = { $mistakes ->
    [0] Aucune erreur nette.
    [one] 1 erreur.
   *[other] { $mistakes } erreurs.
}
review-luck = { $unlucky ->
    [0] L’optimum suppose de voir la pioche.
    [one] 1 bon choix a mal tourné ; l’optimum suppose de voir la pioche.
   *[other] { $unlucky } bons choix ont mal tourné ; l’optimum suppose de voir la pioche.
}
review-course = Minimum de piles encore possible : { $course }.
review-course-point = { $piles }{ $proven ->
    [yes] {""}
   *[no] {" "}(non prouvé)
} { $step ->
    [0] au départ
   *[other] après l’action { $step }
}
review-mistake = Erreur { $number }, action { $action } : { $text }
review-best-line = Suite idéale : { $line }
review-graph = Le minimum de piles possible{ $stock ->
    [yes] , pioche connue
   *[no] {""}
}. Chaque hausse est une perte définitive.
review-loop-over = C’était la dernière erreur.
review-bettered = Erreurs corrigées : { $bettered } sur { $mistakes }.
mistake-task = { $wins ->
    [yes] Trouvez un coup qui gagne encore.
   *[no] { $blind ->
        [yes] Trouvez le meilleur choix.
       *[no] Trouvez un meilleur coup.
    }
}
review-no-move = aucun coup

## Learning

plan-clearing = Vos balais sont les { ranks }. Dégagez { cards } derrière eux, en partant de la droite.
plan-sweeping = Vos balais, les { ranks }, sont réunis. Jouez d’abord les autres cartes, en partant de la droite.
plan-finishing = Prévoyez la fin ({ piles }) avant de jouer. Vous pouvez tout couvrir.
plan-changed = Nouveaux balais.
plan-unavailable = Le plan s’affiche en Ouvert, sans règle maison.
plan-honest = En mode strict, pas de plan avant la fin de la partie.
habits-how = Posez ces questions dans l’ordre. Gardez les coups qui répondent oui ; sinon, passez à la suivante.
habit-spares = Chaque balai reste-t-il dessus ?
habit-clears = Déplace-t-il ou couvre-t-il une carte derrière un balai ?
habit-readies = Une carte derrière un balai peut-elle bouger ensuite ?
habit-stays = Les balais restent-ils en place ?
habit-rightmost = Est-il le plus à droite ?
habit-finish = À huit piles, prévoyez la fin.
habits-name = Les cinq réflexes
sign-sweeper = balai
sign-behind = derrière un balai
sign-stranded = isolée
sign-marked = marquée
sign-hint = la pile à déplacer
sign-target = sa destination
sign-warning = attention
sign-too-far = { piles } trop loin
sign-stuck = ne peut pas bouger
sign-can-cover = peut la couvrir
course-welcome = En Ouvert, presque toute donne est gagnable. Quelques courtes leçons montrent comment.
course-summary = Leçons réussies : { $passed } sur { $lessons }. Énigmes résolues : { $solved }.
path-lessons = Leçons
path-lessons-note = { $passed } sur { $lessons }.
path-clean = Une victoire guidée sans arrêt
path-clean-note = Votre meilleur score : { stops }.
path-clean-first = Le garde veille, sans avoir à intervenir.
path-alone = Une victoire sans garde
path-alone-note = Une donne facile sans garde. Annulez autant que vous voulez.
course-level = Niveau { $level }
course-solved = { $solved ->
    [0] Aucune résolue
    [one] 1 résolue
   *[other] { $solved } résolues
}
course-deal = Une donne complète { $grade ->
    [easy] facile
    [medium] moyenne
   *[hard] difficile
}
course-deal-note = Les 52 cartes, et elle est gagnable.
course-endgames = Vos finales
course-endgames-note = Si la victoire vous échappe sur la fin d’une partie complète en Ouvert, sa finale revient ici.
heading-lesson = Leçon { $number } sur { $lessons } · { $name }
heading-puzzle = Niveau { $level } · Énigme { $number }
heading-daily-place = { $date } · Énigme { $place } sur 3
heading-endgame = Votre finale
heading-mistake = Erreur { $number } sur { $mistakes }
puzzle-task = Repliez cette rangée en une pile.
endgame-task = Cette rangée vient d’une partie perdue. On peut encore la replier en une pile.
puzzle-solved = { $clean ->
    [yes] Résolue, sans faute !
   *[no] Résolue.
}
level-up = Vous passez au niveau { $level } sur { $levels } !
level-down = Place au niveau { $level }, pour reprendre pied.
level-one-more = Encore une ainsi, et ce niveau est réussi.
level-stays = Résolvez-en deux de suite, sans faute ni indice, pour réussir ce niveau.
level-all-passed = C’était le dernier niveau. À vous les donnes complètes !
task-still-wins = Oui, cela gagne encore.
task-still-reaches = Oui, finir à { piles } reste possible, et on ne peut plus faire mieux.
task-unsure = Le coach ne peut pas dire si cela gagne encore.
task-good-choice = Oui, c’est un bon choix.
task-prospect = { $open ->
    [yes] Cela paie en moyenne ; sur une seule partie, la pioche a son mot à dire.
   *[no] Cela n’aurait pas ôté de pile dans cette donne, mais cela paie à la longue.
}
task-won = Gagné !
task-spoiled = Non : { $action } rend la rangée ingagnable.
task-ending = Au mieux, il restera { $cards }.
task-dead-end = Plus aucun coup, et la rangée n’est pas repliée.
task-fold-on = Continuez, et repliez la rangée en une pile.
task-checking = Vérification du coup…
task-clear-on = Continuez, jusqu’à n’avoir plus de carte derrière un balai.
task-line = Puis { $moves }{ $more ->
    [0] {""}
   *[other] , et { $more } de plus
}.
taken-back = Coup repris.
back-to-game = Retour à la partie : { $title }.
offer-take-back = Reprendre
offer-show = Montrer
offer-show-line = Voir la suite
offer-play-it = Le jouer
offer-retry = Réessayer
offer-skip = Passer
offer-continue = Continuer
offer-next-lesson = Leçon suivante
offer-next-puzzle = Autre énigme
offer-next-mistake = Erreur suivante
offer-full-deal = Donne complète
offer-guided-deal = Donne guidée
offer-day = Résultat du jour
offer-finish = Terminer
offer-review = Retour à l’analyse
offer-game = { $touched ->
    [yes] Retour au jeu
   *[no] Jouer
}

## Statistics

statistics-wins = Victoires : { $none } sans aide, { $undo } avec annulation, { $guided } avec garde et { $coach } avec le coach.
statistics-all = Toutes les parties
statistics-tab = { $rules }{ $cards ->
    [52] {""}
   *[other] {" "}· { cards }
}
statistics-twice = { $games ->
    [one] { $games } partie, finie sans aide puis améliorée, figure dans les deux décomptes.
   *[other] { $games } parties, finies sans aide puis améliorées, figurent dans les deux décomptes.
}
growth-title = Semaine après semaine
growth-none = Résolvez une énigme ou finissez une partie, et vos progrès s’afficheront ici.
growth-figure = { $now } cette semaine
growth-change = { $now } cette semaine, { $before } avant
growth-level-name = Niveau d’énigme
growth-clean-name = Énigmes sans faute
growth-stops-name = Arrêts par victoire guidée
growth-none-name = Victoires sans aide
growth-undo-name = Victoires avec annulation
growth-guided-name = Victoires guidées
growth-coach-name = Victoires avec le coach
growth-lead-name = Piles de moins que le coach
figure-none = -
figure-line = { $label } : { $value }.
figure-finished = Terminées
figure-wins = Victoires
figure-best = Record de piles
figure-best-first-try = Record au 1er essai
figure-mean = Moyenne
figure-daily-streak = Série de jours
figure-win-streak = Série gagnante
figure-good-streak = Série à { piles } max.
figure-unfinished = Inachevées
streak = { $current } (record { $longest })
tally-title = { $rules }{ $cards ->
    [52] {""}
   *[other] {" "}· { cards }
} · { $assisted ->
    [yes] assisté
   *[no] sans aide
}
tally-replays = Dont { $games ->
    [one] { $games } donne rejouée
   *[other] { $games } donnes rejouées
}, avec { wins }.
tally-trend = Moyenne des piles sur les { $games } dernières parties : { $last }. Les { $games } d’avant : { $before }.
past-game = { $when }{"  "}{ $title } : { $result }
past-games = Dernières parties

## What cannot be read. These are clauses, unless they stand $alone.

cut-short = le texte est tronqué
at-action = à l’action { $action }, { $cause }
not-a-card = { $found } n’est pas une carte (valeur puis couleur, comme AS, TD ou 3H)
not-a-rank = { $found } n’est pas une valeur (A, 2 à 10, J, Q ou K)
not-an-action = { $found } n’est pas une action (écrivez deal, ou un coup comme 6H>6S)
not-a-deal-number = { $found } n’est pas un numéro de donne (0 à 18446744073709551615, pysol:24 ou pysol:ms24)
not-a-pysol-number = { $found } n’est pas un numéro PySolFC (à partir de 1, 38 chiffres au plus)
not-a-microsoft-number = { $found } n’est pas un numéro PySolFC de ms1 à ms8589934591
not-a-date = { $found } n’est pas une date (écrivez-la comme 2026-12-25)
deck-empty = il n’y a aucune carte
deck-repeats = { $card } figure deux fois
rules-refused = Ces règles sont injouables : { $cause }.
rules-no-reach = il faut au moins une distance de déplacement
rules-reach-out-of-range = la portée va de 1 à { $longest } places, pas { $places }
rules-two-reaches = deux portées différentes sont indiquées
rules-nearest-and-two-way = « au plus près » exclut « double sens », où deux partenaires peuvent être aussi proches
rules-last-card-missing = la carte finale, { $card }, n’est pas dans le paquet
rules-unknown = { $found } n’est pas un nom de règles ({ $names })
house-rule-unknown = { $found } n’est pas une règle maison (free move, reach 2/3, two-way, nearest, last card QH ou drawn last card)
link-broken = { $alone ->
    [yes] Ce lien est invalide : { $cause }.
   *[no] ce lien est invalide : { $cause }
}
link-too-long = il dépasse { $longest } caractères
link-field-twice = il donne { $field } deux fois
link-bad-flag = { $field } vaut { $found }, et non 0 ou 1
link-bad-count = { $field } vaut { $found }, et non un nombre de 1 à 52
link-bad-puzzle = { $found } n’est pas une énigme (écrivez un niveau de 1 à 10 et un numéro, comme 3-17, ou une date)
link-bad-lesson = aucune leçon ne s’appelle { $found }
link-bad-results = { $found } n’est pas le résultat d’un jour
link-no-deal = il n’indique aucune donne
link-many-deals = il indique plusieurs donnes
link-no-cards = il a des coups mais pas de cartes
link-bad-step = { $found } n’est pas une étape de sa suite
record-too-long = { $alone ->
    [yes] C’est trop long pour une sauvegarde (la limite est de { $bytes } octets).
   *[no] c’est trop long pour une sauvegarde (la limite est de { $bytes } octets)
}
record-newer = { $alone ->
    [yes] Cette partie vient d’un Accordéon plus récent (format { $format }) ; mettez le jeu à jour pour l’ouvrir.
   *[no] cette partie vient d’un Accordéon plus récent (format { $format }) ; mettez le jeu à jour pour l’ouvrir
}
record-malformed = { $alone ->
    [yes] Ce n’est pas une sauvegarde : { $cause }.
   *[no] ce n’est pas une sauvegarde : { $cause }
}
record-illegal = { $alone ->
    [yes] La sauvegarde ne se rejoue pas : { at-action }.
   *[no] la sauvegarde ne se rejoue pas : { at-action }
}
record-not-json = le JSON est invalide à la colonne { $column }
record-not-utf8 = son encodage est illisible, enregistrez le fichier en UTF-8
record-broken-lines = le texte est tronqué, ou le JSON est invalide à la ligne { $line }
record-not-an-object = ce n’est pas un objet JSON
record-solve-file = c’est le fichier d’un solveur, pas une de vos parties ; ouvrez-le sur le plateau d’analyse
record-missing-field = il manque « { $field } »
record-bad-field = « { $field } » ne peut pas valoir { $found }
record-format-zero = le format 0 n’existe pas
record-bad-id = son identifiant n’est pas fait de 1 à 64 lettres et chiffres
record-other-cards = ses cartes ne sont pas celles de son numéro de donne
record-other-last-card = sa carte finale n’est pas celle de sa donne
record-bad-cursor = son curseur dépasse sa dernière action
record-bad-time = une de ses dates est hors limites
record-bad-result = son résultat n’est pas celui de sa suite de coups
record-no-better = sa meilleure fin n’est pas meilleure
record-clash = { $alone ->
    [yes] Une autre partie a l’identifiant { $id }.
   *[no] une autre partie a l’identifiant { $id }
}

## The history

imported = Ajout de { games } ; mises à jour : { $updated }, déjà là : { $unchanged }.{ $practice ->
    [0] {""}
   *[other] {" "}Vos progrès dans les leçons et les énigmes sont repris aussi.
}
last-game-damaged = Votre dernière partie est endommagée et n’a pas pu être ouverte.
not-saving = L’historique n’est pas enregistré : { $cause }.{ $kept ->
    [yes] {" "}Vos parties sont mises de côté et seront ajoutées.
   *[no] {""}
}
history-unusable = l’historique est inutilisable : { $cause }
history-cause = { $cause } ({ $path })
history-no-home = il n’y a pas de dossier personnel ; définissez ACCORDION_HOME
history-no-folder = son dossier ne peut pas être créé
history-foreign = il est endommagé, ou ne vient pas d’Accordéon
history-newer = il vient d’un Accordéon plus récent (format { $format }) ; mettez le jeu à jour pour l’utiliser
history-damaged = il est endommagé
history-disk-full = le disque est plein
history-disk-failing = le disque est plein ou défaillant
history-read-only = on ne peut pas y écrire
history-busy = un autre programme l’utilise
history-damaged-game = { $current ->
    [yes] la dernière partie jouée
   *[no] la partie { $id }
} est endommagée : { $cause }
export-incomplete = toutes les parties intactes ont été exportées, sans { $games ->
    [one] celle qui est endommagée
   *[other] les { $games } endommagées
}
export-unreadable = toutes les parties lisibles ont été exportées, mais l’historique est endommagé et en contient peut-être d’autres
export-own-file = { $file } appartient à l’historique ; choisissez un autre nom
export-exists = { $file } existe déjà ; choisissez un autre nom
export-failed = rien n’a été exporté vers { $file }
import-failed = rien n’a été importé
standard-input = l’entrée standard
fault-in-file = { $file }, ligne { $line } : { $cause }
too-many-games = un fichier contient au plus { $most } parties
file-too-large = un fichier contient au plus { $most } Gio
not-one-game = { $many ->
    [yes] { $file } contient plusieurs parties ; donnez-en une seule ligne
   *[no] { $file } ne contient aucune partie
}
review-no-game = aucune partie n’a encore été terminée
review-unfinished = cette partie n’est pas finie, et l’analyse la dévoilerait
review-failed = la partie n’a pas pu être analysée
import-at-line = Ligne { $line } : { $reason }
import-too-many = Le fichier contient plus de 1 000 000 de parties.
import-too-large = Le fichier dépasse 1 Gio.
import-empty = Le fichier ne contient aucune partie.
storage-full = Le stockage de ce navigateur est plein.
storage-newer = Vos parties viennent d’un Accordéon plus récent.
storage-blocked = Ce navigateur bloque le stockage.
export-left-out = { $games ->
    [one] Une partie endommagée a été omise : { $ids }.
   *[other] { $games } parties endommagées ont été omises : { $ids }.
}

## The coach's reasons. $action is a move, or the word for dealing.

kind-covered-sweeper = Ce coup couvre { $card }, un de vos balais, les { ranks }.
kind-stranded = Ce coup isole la carte { $card }, qui ne pourra plus ni bouger ni être couverte.
kind-missed-chain = Ce coup manque une chaîne de { number-of-moves }.
kind-wrong-order = C’est le bon coup, mais trop tôt : un autre doit le précéder.
left-method = Ici, vous avez oublié vos réflexes. { $covers ->
    [yes] { $action } couvre un de vos balais, les { ranks }, alors que jouer { $instead } les épargne.
   *[no] { $instead } dégage une carte de derrière vos balais, les { ranks }, ce que ne fait pas { $action }.
}
cause-covers-last-card = Ce coup couvrirait { $card }, la carte qui doit finir au-dessus.
cause-no-match = { $card } n’irait alors plus avec aucune carte.
cause-cut-off = Les cartes { $group } n’iraient alors plus qu’entre elles.
cause-no-move = Il ne resterait plus aucun coup.
cause-covers-sweeper = Ce coup couvrirait { $card }, un de vos balais.
cause-stuck = La carte { $card } ne pourrait alors plus ni bouger ni être couverte.
cause-stuck-behind = La carte { $card } resterait alors coincée derrière vos balais.
cause-never-covered = Les cartes { $group } ne pourraient alors plus être couvertes.
cause-loses-move = { $card } a un coup gagnant, et le perdrait.
cause-other-move = { $card } a un autre coup, et celui-là gagne.
cause-too-soon = Trop tôt pour { $card } : ce coup ne gagne qu’après d’autres.
cause-ends-as = Au mieux, il resterait alors { $group }.
cause-leaves = Vous ne pourriez alors plus gagner, et il resterait au moins { coach-piles }.
coach-must-deal = { $action } est la seule option, car aucune pile ne peut bouger.
coach-deal-on = { $action } ne fait jamais rien perdre : tous les coups seront encore là.
coach-wins = { $action } gagne la partie.
coach-ends = { $action } termine la partie avec { coach-piles }.
coach-only-move = { $action } est le seul coup.
coach-only-move-and = { $action } est le seul coup, et { $merit }.
coach-only-win = { $action } est le seul coup qui gagne encore.
coach-only-way-down = { $action } est le seul coup qui mène encore à { coach-piles }.
coach-keeps-win = { $action } préserve la victoire.
coach-keeps-win-and = { $action } préserve la victoire, et { $merit }.
coach-keeps-finish = { $action } permet encore de finir à { coach-piles }.
coach-keeps-finish-and = { $action } permet encore de finir à { coach-piles }, et { $merit }.
coach-same-row = { $action } { merit-chain }, et { $twin } peut mener à la même rangée.
coach-chain-that = { $action } { merit-chain } qui { $merit }.
coach-merit = { $action } { $merit }.
coach-about-as-good = { $action } vaut à peu près { $rival }.
coach-fewer-piles = { $action } laisse moins de piles que l’option { $rival } : environ { $gain } de moins en moyenne.

## The rules of the method. $rank is the sweepers'.

coach-spares-sweepers = { $action } est le seul coup qui épargne vos balais, les { ranks }.
coach-rightmost = { $stays ->
    [yes] { $action } est le coup le plus à droite qui laisse en place vos balais, les { ranks }.
   *[no] { $action } est le coup le plus à droite qui épargne vos balais, les { ranks }.
}
coach-leaves-habits = { $proven ->
    [yes] { $action } gagne encore, alors que le coup des réflexes, { $rival }, perdrait.
   *[no] { $action } gagne encore, alors qu’après le coup des réflexes, { $rival }, le coach ne trouve aucune victoire qui épargne vos balais, les { ranks }.
}
coach-averts-stuck = { $action } gagne encore, alors que le coup des réflexes, { $rival }, coincerait { $card } derrière vos balais, les { ranks }.
coach-covers-sweeper = { $wins ->
    [yes] { $action } couvre un de vos balais, les { ranks }, car le coach ne trouve aucune victoire qui les épargne.
   *[no] { $action } couvre un de vos balais, les { ranks }, pour laisser le moins de piles que trouve le coach.
}
coach-works-out = { $action } commence à replier { $number ->
    [one] la dernière pile
   *[other] les { number } dernières piles
} en une, avec ensuite { $next }.

## What a move does for the player, as a clause in the sentences above.

merit-chain = lance une chaîne de { number-of-moves }
merit-sets-up = prépare { $next }
merit-opens-up = ouvre { $later }
merit-clears-way = prépare { $later } pour plus tard
merit-clears-behind = dégage une carte de derrière vos balais, les { ranks }
merit-readies-behind = laisse un coup derrière vos balais, les { ranks } : { $next }
merit-moves-for-cards = { $all ->
    [yes] laisse un coup pour chaque carte à venir
   *[no] laisse un coup pour { $count } des { $stock } cartes à venir
}
merit-moves-against = { $theirs ->
    [0] { $claim }, contre aucune avec l’option { $rival }
   *[other] { $claim }, contre { $theirs } avec l’option { $rival }
}
merit-move-for-final-card = laisse un coup pour la dernière carte
merit-rank-near-end = garde { $number ->
    [1] { one-of-the-ranks }
   *[other] { number } { ranks }
} près du bout
merit-suit-near-end = garde { number } { $number ->
    [one] carte
   *[other] cartes
} à { $suit } près du bout, avec encore { $more } à venir
merit-near-match = laisse { $mover } à une place de pouvoir atteindre { $target }
merit-livelier-card = garde { $kept } et non { $lost }, car les { $more } à venir dépassent en nombre les { $fewer }
merit-spares-last-card = garde { $card } dessus, comme la victoire l’exige
merit-better-chance = donne plus de chances de gagner que l’option { $rival }

coach-piles = { $number ->
    [one] { number } pile
   *[other] { number } piles
}

## Why some text is not a deck. Text from the input arrives in quotation marks.

read-at = Ligne { $line }, colonne { $column } : { $cause }
read-no-cards = Il n’y a aucune carte.
read-only-title = Il n’y a aucune carte, seulement { $text }.
read-not-a-card = { $text } n’est pas une carte. Écrivez la valeur puis la couleur, comme AS, 10♦ ou dame de cœur.
read-other-language = { $text } est une carte dans une autre langue. Choisissez d’abord cette langue, ou écrivez les cartes comme AS ou 10♦.
read-remark = { $text } n’est pas une carte. Si la ligne est une remarque, commencez-la par #.
read-joker = { $text } est un joker. L’Accordéon se joue sans jokers.
read-repeated = { $card } figure deux fois, d’abord ligne { $line }, colonne { $column }.
read-missing = { $count ->
    [0] Le paquet est complet sans cette carte.
    [one] Il manque { $cards }.
   *[other] Il manque { $cards }.
}
read-mixed-ranks = { $text } s’écrit avec un nombre parmi des valeurs en lettres. Une faute de frappe ?
read-out-of-order = Le numéro { $number } vient après { $before }. Listez les cartes dans l’ordre de distribution.
read-piles = Les barres en font une pile de plusieurs cartes. Listez-les une à une, dans l’ordre de distribution.
read-unclear-ends = Une carte se répète : il y a donc plusieurs donnes, mais on ne sait pas où elles finissent.
read-left-over = Ces cartes suivent un paquet complet sans en former un autre.
read-several-deals = Il faut une seule donne, mais une deuxième commence ligne { $line }.
read-json = Ce JSON est endommagé, ou n’est pas une donne comme { $example }.
read-rules = Ces règles sont injouables : { $cause }.
read-unsupported = Ce fichier contient { $text }, qu’Accordion ne prend pas en charge.
read-two-lines = Ses deux listes de coups diffèrent au coup { $number }.
line-refused = Coup { $number }, { $text } : { $cause } Rien n’a été joué.
line-stuck = { $card } n’a aucun coup.
line-too-long = C’est trop long pour une suite de coups.
line-not-a-move = Ce n’est pas un coup. Écrivez deal, ou un coup comme 6H>6S.
read-too-long = C’est trop long pour un paquet.
read-too-deep = Ce JSON est trop imbriqué pour un paquet.
read-not-text = Ce n’est pas du texte. Enregistrez les cartes en texte brut ou en CSV.
read-not-utf8 = L’encodage de ce fichier est illisible. Enregistrez-le en UTF-8.
read-failed = Les cartes n’ont pas pu être lues : { $cause }.

## Lessons. The files in `lessons/` name these, and state what they claim.

lesson-slide-and-leap-name = Glisser et sauter
lesson-slide-and-leap-about = Les deux coups, et une première victoire.
first-shown = Repliez la rangée en une pile. Une pile va à gauche, d’une ou de trois places, sur la même couleur ou valeur.
first-shown-slide = Même couleur, juste à côté : glissez { CARD("9C") } sur { CARD("KC") }.
first-shown-leap = Même valeur, à trois places : faites sauter { CARD("6H") } sur { CARD("6S") }.
first-shown-neighbours = Chaque coup crée de nouveaux voisins. Gardez { CARD("9H") } dessus : glissez-le sur { CARD("6H") }.
first-shown-win = Glissez { CARD("9C") } sur { CARD("9H") }. Une seule pile, et c’est gagné !
first-shown-done = On glisse d’une place, on saute de trois. Seule la carte du dessus compte.
first-alone = À vous. Des flèches sous une pile montrent qu’elle peut bouger : une pour glisser, trois pour sauter.
first-alone-stuck = La carte du dessus décide de ce que chaque pile peut faire ensuite.
first-alone-done = Vous avez résolu votre première énigme !

lesson-line-breaks-name = Passer à la ligne
lesson-line-breaks-about = Une longue rangée se lit comme une phrase.
break-nudged = Une longue rangée se poursuit comme une phrase. Les petites cartes rappellent la fin de la ligne du dessus. Sautez de la deuxième ligne à la première.
break-nudged-stuck = Cherchez une partenaire trois places avant, sur la première ligne.
break-nudged-done = C’est une seule rangée, et son bout droit est sur la dernière ligne.

lesson-order-matters-name = L’ordre compte
lesson-order-matters-about = Un coup peut en gâcher un autre.
order-shown = Seul { CARD("TC") } va avec { CARD("4C") }. Repliez la rangée.
order-shown-stuck = Commencez par la gauche.
order-shown-done = Avant de couvrir une carte, voyez si elle n’a pas d’abord son propre coup à jouer.

lesson-chains-name = Libérer une carte
lesson-chains-about = Jouez le coup qui ouvre le suivant.
chain-nudged = { CARD("AD") } va avec { CARD("KD") }, mais une pile trop loin. Jouez un coup entre les deux.
chain-nudged-stuck = Jouez l’une des trois piles situées entre { CARD("KD") } et { CARD("AD") }.
chain-nudged-done = Cela libère { CARD("AD") }. En partie, choisissez une pile bloquée pour voir ce qui lui manque.

lesson-last-piles-name = Les dernières piles
lesson-last-piles-about = À huit piles, calculez tout.
last-shown = À huit piles ou moins, trouvez tout le chemin avant de jouer. Qui peut couvrir { CARD("AS") } ?
last-shown-stuck = Partez de la première pile.
last-shown-done = Toute donne complète finit ainsi. Ensuite : y arriver depuis 52 piles.

lesson-choosing-sweepers-name = Les balais
lesson-choosing-sweepers-about = Quatre cartes d’une valeur vous feront gagner.
choose-spare = Les quatre cartes marquées sont vos balais, un par couleur. Jouez sans couvrir de balai.
choose-spare-stuck = Un balai peut bouger, mais rien ne doit se poser sur lui.
choose-spare-done = Ne couvrez jamais un balai avant d’être à huit piles. Une flèche pâle en couvrirait un.
choose-right = Les balais sont souvent dispersés au départ. Deux coups les épargnent : jouez le plus à droite.
choose-right-done = Partez toujours de la droite. Les cartes de gauche peuvent attendre.

lesson-clearing-name = Dégager derrière eux
lesson-clearing-about = Réunissez vos balais tout à droite.
clear-shown = Une carte à droite d’un balai est derrière lui. Dégagez d’abord celles-là.
clear-shown-fold = Repliez-en deux en une : glissez { CARD("8H") } sur { CARD("TH") }.
clear-shown-leap = Faites sauter { CARD("8H") } par-dessus deux balais, sur { CARD("4H") }.
clear-shown-land = Un balai peut en couvrir une. Glissez { CARD("7H") } sur { CARD("8H") }.
clear-shown-stuck = Occupez-vous des cartes entre les 7.
clear-shown-done = On perd par une carte laissée derrière. Déplacez-la ou couvrez-la dès que possible.
clear-next = { CARD("TS") } et { CARD("TH") } peuvent bouger. Après quel coup une carte de derrière peut-elle bouger encore ?
clear-next-done = Cela libère aussi { CARD("TH") }, qui pourra sauter.

lesson-sweeping-name = Balayer
lesson-sweeping-about = Jouez vos balais en dernier.
sweep-stay = Deux cartes peuvent couvrir { CARD("8S") }. Laissez vos balais en place.
sweep-stay-done = Quand deux coups se valent, gardez le balai en réserve.
sweep-shown = À la fin, les balais couvrent ce qui reste.
sweep-shown-slide = Glissez { CARD("5H") } sur { CARD("6H") }.
sweep-shown-leap = Faites sauter { CARD("5D") } sur { CARD("QD") }.
sweep-shown-tidy = { CARD("TC") } est resté derrière. Couvrez-le avec { CARD("5C") }.
sweep-shown-stuck = Quel balai faut-il pour chaque carte de devant ?
sweep-shown-done = Place à une donne complète. Un garde reprend tout coup perdant : vous ne risquez rien.

lesson-full-deal-name = Une victoire guidée
lesson-full-deal-about = Les 52 cartes, avec un garde qui reprend tout coup perdant.

lesson-classic-choices-name = Choisir en Classique
lesson-classic-choices-about = Une carte à la fois, les autres cachées.
classic-shown = En Classique, les cartes viennent une à une, et il faut jouer avant de repiocher. Les victoires sont rares : visez peu de piles.
classic-shown-leap = Glisser { CARD("4H") } ne mène à rien : sautez donc sur { CARD("6H") }.
classic-shown-stuck = Suivez chaque coup jusqu’à ce que plus rien ne bouge.
classic-shown-done = { CARD("4H") } continue sur { CARD("4D") }, et { CARD("TH") } suit : trois piles de moins, contre une. La pioche est cachée, alors prenez la plus longue chaîne visible.
classic-nudged = Le saut n’est pas toujours meilleur. Suivez { CARD("9D") } dans les deux cas, et comptez les coups de chaque chaîne avant de choisir.
classic-nudged-stuck = Après le glissement, qu’y a-t-il à trois places de { CARD("9D") } ?
classic-nudged-done = Le glissement lance une chaîne de quatre coups, le saut de deux seulement. À chaînes égales, sautez.
classic-alone = Vous venez de piocher { CARD("9C") }. Choisissez son coup.
classic-alone-stuck = Comptez la chaîne que lance chaque coup.
classic-alone-done = Une chaîne de quatre, contre un : de tels choix gagnent environ deux piles par partie.

## Terms and tips in How to play

term-par-name = Optimum
term-par = Le minimum de piles qu’une donne permet. Pour le trouver, il faut voir la pioche : même des choix parfaits finissent souvent au-dessus.
term-assisted-name = Partie assistée
term-assisted = Une partie avec annulation, garde ou coach. Sa victoire compte, marquée de l’aide reçue, et elle a ses propres records.
term-review-name = Analyse
term-review = Après une partie, l’analyse la reprend pas à pas, signale chaque erreur et vous laisse chercher mieux.
term-streak-name = Série
term-streak = Jours de suite où vous avez commencé une énigme ou la donne du jour, et l’avez finie avant la fin du lendemain.
tip-chains = Avant de jouer, cherchez la plus longue chaîne de coups. Cela ôte environ deux piles par partie, et compte surtout en fin de paquet.
tip-leap = Dans le doute, sautez. Mais une chaîne plus longue vaut mieux qu’un saut.
tip-suits = Laissez des couleurs différentes sur la dernière pile et la troisième en partant de la fin : plus de cartes auront un coup.
tip-sweepers = Toutes cartes visibles, gardez vos balais dessus jusqu’à huit piles, et partez de la droite. Les leçons montrent comment.
tip-results = En Classique, il reste d’ordinaire huit à onze piles. Cinq, c’est un bon jour, et même en jouant bien, on gagne une partie sur plusieurs centaines.
tip-any = Chaque coup crée de nouveaux voisins. Avant de jouer, voyez quels coups il ouvrirait, et lesquels il gâcherait.

## The daily calendar

calendar-month = { $month ->
    [1] janvier
    [2] février
    [3] mars
    [4] avril
    [5] mai
    [6] juin
    [7] juillet
    [8] août
    [9] septembre
    [10] octobre
    [11] novembre
   *[12] décembre
}
calendar-weekday = { $day ->
    [1] Lu
    [2] Ma
    [3] Me
    [4] Je
    [5] Ve
    [6] Sa
   *[7] Di
}
calendar-title = { calendar-month } { $year }
calendar-day = { $day ->
    [1] 1er
   *[other] { $day }
} { calendar-month }{ $today ->
    [yes] , aujourd’hui
   *[no] {""}
} : { $result }
calendar-no-deal = énigmes résolues : { $solved } sur 3
calendar-result = { $won ->
    [yes] gagnée
   *[no] { piles }
}{ $assisted ->
    [yes] , assistée
   *[no] {""}
}{ $late ->
    [yes] , rattrapée
   *[no] {""}
}
calendar-unplayed = { $future ->
    [yes] à venir
   *[no] aucun résultat
}
calendar-countdown = Prochaine donne dans { $hours ->
    [0] { $minutes } min
   *[other] { $hours } h { $minutes } min
}
day-title = { $today ->
    [yes] Les trois du jour
   *[no] Les trois du { $day } { calendar-month }
}
day-puzzle-name = { $place ->
    [1] Facile
    [2] Moyenne
   *[3] Difficile
}
day-unsolved = pas encore résolue
day-clean = sans faute
day-slips = { $slips ->
    [one] { $slips } faute
   *[other] { $slips } fautes
}
day-hints = { $hints ->
    [one] { $hints } indice
   *[other] { $hints } indices
}
day-share-title = Accordion · Énigmes du { $date }
day-will-not-count = { $early ->
    [yes] Ce jour n’a pas commencé chez vous : cela ne comptera pas pour votre série.
   *[no] Ce jour est passé : cela ne comptera pas pour votre série.
}
day-still-counts = Vous avez commencé le jour même : finir aujourd’hui compte encore pour votre série.
day-deal-promise = { $variant ->
    [open] Toutes les cartes sont visibles, et la donne est gagnable.
    [lenient] Les cartes viennent une à une, et vous pouvez continuer à tirer. Ferez-vous mieux que le coach ?
   *[classic] Les cartes viennent une à une, et il faut jouer dès que possible. Ferez-vous mieux que le coach ?
}
day-deal-result = { $rules } : { $result }.
day-deal-button = { $state ->
    [new] Jouer la donne
    [begun] La reprendre
   *[over] Voir le résultat
}
calendar-puzzles = { $result } ; énigmes résolues : { $solved } sur 3

## Whether the player is improving

trend-title = Progrès en { $rules }{ $cards ->
    [52] {""}
   *[other] {" "}· { cards }
}
trend-too-few = Trop tôt pour une tendance : il faut encore { $more ->
    [one] une partie sans aide.
   *[other] { $more } parties sans aide.
}
trend-unclear = Pas de changement net : l’écart peut tenir au hasard.
trend-improving = Vous progressez.
trend-slipping = Vous jouez moins bien qu’avant.
trend-later = { $games ->
    [one] Dernière partie
   *[other] { $games } dernières parties
} : { $figures }.
trend-earlier = { $games ->
    [one] Celle d’avant
   *[other] Les { $games } d’avant
} : { $figures }.
trend-level = à égalité avec le coach
trend-piles = { $ahead ->
    [yes] moins
   *[no] plus
} de piles que le coach (écart de { $gap })
trend-choices = { $figure }, et { $share } % de bons choix

## The picture of a win

picture-heading = J’ai gagné à l’Accordéon
picture-folded = { $cards ->
    [one] { $cards } carte repliée
   *[other] { $cards } cartes repliées
} en { piles }
picture-title = Accordéon · { $title } : { $folded }

## The terminal: keys, and their labels in the key bar.
## Twenty buttons share two lines of 78 letters, so a label is one short word. Those that find no room are left out.

key-space = Espace
key-enter = Entrée
key-escape = Échap
key-tab = Tab
key-mouse = Souris
key-back-tab = Maj-Tab
key-page-up = PgPréc
key-page-down = PgSuiv
key-paste = Coller
key-control = Ctrl
key-deal = pioche
key-move = jouer
key-pile = pile
key-spell = saisir
key-undo = annuler
key-redo = refaire
key-mark = marque
key-no-mark = aucune
key-hint = indice
key-plan = plan
key-guard = garde
key-stuck = bloqué ?
key-learn = leçons
key-auto = auto
key-pause = pause
key-sooner = suivant
key-verdict = verdict
key-review = analyse
key-copy = copier
key-link = défi
key-picture = image
key-quick = rapide
key-daily = jour
key-play = jouer
key-day = jour
key-month = mois
key-calendar = calendrier
key-new = donne
key-restart = rejouer
key-setup = partie
key-statistics = stats
key-options = options
key-help = aide
key-quit = quitter
key-play-on = continuer
key-back = retour
key-step = étape
key-next-mistake = erreur
key-previous-mistake = erreur précédente
key-ten-steps = dix étapes
key-ends = le début, la fin
key-erase = effacer
key-clear = vider
key-previous-page = page précédente
key-find-better = corriger
key-left-method = méthode
key-best-line = suite idéale
key-advice = conseil
key-side-lines = suites
key-forget = oublier
key-copy-moves = copier
key-copy-position = lien
key-own-line = votre suite
key-answer = réponse
key-start = lancer
key-choose = choisir
key-page = page
key-row = ligne
key-change = changer
key-toggle = oui ou non
key-next-page = page suivante
key-scroll = défiler
key-rules = règles
key-game = partie
key-replay = revoir

## The terminal: how to play

manual-title = Comment jouer
manual-example = Exemple
manual-rules = Règles
manual-tips = Conseils
manual-keys = Touches
manual-terms = Termes
manual-key = { $text }{ $count ->
    [0] {""}
   *[other] {" "}(aussi { $others })
}
manual-step = Coup { $step } sur { $steps }. Appuyez sur { $key } pour le jouer.
manual-example-over = Voilà tout le jeu. Appuyez sur { $key } pour jouer.
manual-entry = { $name } :
manual-deal = Piocher
manual-move = Jouer la pile choisie
manual-move-by-key = La poser sur la cible qui porte cette touche
manual-select = Choisir une autre pile jouable
manual-spell = Saisir des cartes, comme 7s ou 10h, jusqu’à Échap
manual-ends = Choisir la première, la dernière
manual-quick = Jeu rapide ou non : vous ne faites que choisir
manual-undo = Annuler, refaire
manual-mark = Marquer les cartes d’une valeur
manual-hint = Indice : la pile, puis le coup et sa raison
manual-plan = Le plan : les balais, et les cartes derrière eux
manual-guard = Garde ou non : elle reprend un coup perdant
manual-stuck = Parcourir les piles bloquées, et voir ce qui manque à chacune
manual-learn = Apprendre : leçons et énigmes
manual-coach = Le coach continue, ou joue une étape
manual-verdict = Encore gagnable ? Revenir là où ça l’était
manual-review = Analyser la partie finie ; copier le résultat
manual-share = Copier un lien (un défi, à la fin) ; image d’une victoire
manual-daily = Donne et énigme du jour, et calendrier
manual-help = Comment jouer
manual-new = Nouvelle donne ; rejouer celle-ci
manual-setup = Partie : règles, donne du jour, numéro
manual-statistics = Statistiques et historique ; options
manual-back = Reposer une pile ; revenir
manual-quit = Quitter. Chaque action est enregistrée
manual-mouse = Cliquer ou tirer une pile ; clic droit : marquer sa valeur
manual-paste = Jouer un paquet ou un lien
manual-control = Avec C, quitter ; Z, suspendre ; L, réafficher
manual-in-practice = Dans une leçon ou une énigme
manual-in-autoplay = Quand le coach joue
manual-in-review = Dans une analyse
manual-offer-next = Passer à la suite. Une fois fini, Entrée aussi
manual-offer-retry = Réessayer l’énigme
manual-offer-take-back = Reprendre un mauvais coup. Entrée aussi
manual-offer-show = Montrer le bon coup
manual-offer-leave = Quitter

## The terminal: the table. Keys are the same in every language: c, d, h and s are the suits, and a, t, j, q and k are ranks.

terminal-product = Accordéon
terminal-banner = ♠ ♥  A C C O R D É O N  ♦ ♣
tab-play = Jouer
tab-learn = Apprendre
tab-daily = Du jour
terminal-newcomer = Vous débutez ? Appuyez sur { $key } pour apprendre, une minute par leçon.
terminal-task = étape { $step } sur { $steps }
terminal-no-plan = Le plan n’existe qu’en Ouvert, sans règle maison, et hors mode strict.
terminal-aim = Finissez avec le moins de piles possible.
terminal-welcome-back = Bon retour. Votre partie vous attendait.
terminal-too-small = Trop petit.
terminal-size-needed = Min. { $width }x{ $height }
terminal-quit = { $key } quitte
terminal-not-saving = Non enregistré.
terminal-go-back = { $key } : retour
terminal-paused = En pause. { $auto } pour continuer, { $step } pour une étape.
terminal-autoplay = Le coach joue. Toute touche met en pause.
terminal-which-rank = Marquer quelle valeur ? A, 2 à 9, T, J, Q ou K ; toute autre touche efface.
terminal-restart = Rejouer cette donne ?
terminal-restart-keys = { $key } pour rejouer ; toute autre touche continue.
terminal-no-date = L’horloge de l’ordinateur ne donne pas de date valable.
terminal-no-move = Aucune pile ne peut bouger.
terminal-none-stuck = Aucune pile n’est bloquée.
terminal-yes-no = { $yes } oui   { $no } non
terminal-verdict-switched = { $on ->
    [yes] Verdict activé : les parties sont assistées.
   *[no] Verdict désactivé.
}
terminal-copied = Copié, si votre terminal le permet.
terminal-day-deal = La donne du jour
terminal-day-you = Vous
terminal-day-friend = Votre ami
terminal-day-unshared = Résolvez l’une des trois énigmes pour avoir un résultat à partager.
terminal-link-copied = { $over ->
    [yes] Copié, si votre terminal le permet. Un ami le colle dans Accordéon pour vous défier : { $link }
   *[no] Lien vers ces cartes copié, si votre terminal le permet.
}
terminal-offer-quick = { $key } pour le jeu rapide : la pioche se fait seule, vous ne faites que choisir.
terminal-quick-switched = { $on ->
    [yes] Jeu rapide activé : la pioche se fait seule, vous ne faites que choisir.
   *[no] Jeu rapide désactivé.
}
# Under the number of cards in the stock. At most 6 letters.
terminal-stock = pioche
terminal-to-come = À venir
terminal-offer = { $key } : { $label }
terminal-preview = { $keyed ->
    [yes] { $key } laisse
   *[no] Laisse
} { $row }{ $cut ->
    [yes] {""}
   *[no] .
}
picture-needs-win = Il y aura une image à enregistrer quand vous aurez gagné.
picture-needs-record = L’image est tirée de la sauvegarde, qui n’a pas pu être lue.
picture-saved = Image enregistrée : { $file }
picture-not-saved = Impossible d’enregistrer { $file } : { $cause }.
terminal-nothing-to-copy = Il y aura un résultat à copier à la fin de la partie.
terminal-expected = Piles attendues : { $choices }
terminal-last-game = Appuyez sur { $key } pour revenir à votre dernière partie.
terminal-prompt-deal = Appuyez sur { $deal }, ou cliquez sur la pioche.
terminal-prompt-pile = { $arrows } choisit une pile.
terminal-prompt-play-on = Pour continuer avec { $card }, tapez { $choices } ; { $arrows } change de pile.
terminal-prompt-spot = { $enter } joue { $card } si possible ; { $arrows } change de pile{ $stock ->
    [0] .
   *[other] {" "}; { $deal } pioche.
}
terminal-prompt-target = { $enter } joue { $action } ; { $arrows } change de cible.
terminal-prompt-move = { $others ->
    [yes] { $enter } joue { $action } ; { $arrows } change de pile.
   *[no] { $enter } joue { $action }.
}
terminal-prompt-move-or-deal = { $others ->
    [yes] { $enter } joue { $action } ; { $arrows } change de pile ; { $deal } pioche.
   *[no] { $enter } joue { $action } ; { $deal } pioche.
}
terminal-prompt-choice = { $others ->
    [yes] { $card } a le choix : tapez { $choices } ; { $arrows } change de pile.
   *[no] { $card } a le choix : tapez { $choices }.
}
terminal-type-a-card = Tapez une carte, comme 7s ou 10h. { $escape } arrête la saisie.
terminal-typed-rank = { $count ->
    [0] Aucun coup pour la valeur { $rank }. Tapez une autre carte.
   *[other] Puis sa couleur, c, d, h ou s : { $cards }{ $any ->
        [yes] .
       *[no] {" "}peut bouger.
    }
}
terminal-typed-move = { $enter } joue { $action }, ou tapez une autre carte. { $escape } arrête la saisie.
terminal-typed-choice = { $card } a le choix : tapez { $choices }, puis { $enter }.
terminal-target = { $key } pour { $card }

## The terminal: Learn

course-title = Apprendre
course-next = À suivre : { $name }
terminal-tab-path = Parcours
terminal-tab-habits = Réflexes
course-lessons = Leçons
course-puzzles = Énigmes
course-done = ✓ fait
course-here = vous êtes ici

## The terminal: Daily

month-marks = ● énigme   ✓ donne   + trop tard pour la série
month-not-yet = Un jour ne se joue pas à l’avance.

## The terminal: forms. A row's label has at most 18 letters.

form-off = Non
form-on = Oui
setup-title = Nouvelle partie
setup-rules = Règles
setup-more-games = Autres jeux
setup-more-games-about = Les cousins de l’Accordéon, et vos règles maison.
setup-relative = Jeu
setup-relative-about = Choisissez un cousin de l’Accordéon, ou des règles maison ci-dessous.
setup-honest = Mode strict
setup-honest-about = Ni annulation, ni indice, ni verdict avant la fin.
setup-deal = Donne
setup-random = Hasard
setup-random-about = Un nouveau mélange.
setup-daily = Du jour
setup-number = Numéro
setup-number-about = Tapez un numéro, comme 617, ou celui de PySolFC, comme pysol:24.
setup-short = Courte
setup-short-about = Une partie brève, avec un paquet réduit.
setup-own-deck = Paquet
setup-cards = Cartes
setup-cards-about = Tapez ou collez 1 à 52 cartes, dans l’ordre, comme AS 10D 3H.
setup-purpose = Ce sont
setup-purpose-about = Une donne se joue. Une vraie rangée va au plateau d’analyse ; vide, elle suit une partie dès sa première carte.
setup-as-game = Une donne
setup-as-row = Une rangée
setup-as-row-with-more = Rangée, à suivre
setup-draw-from = Type de donne
setup-too-long = Cela dépasse { $most } caractères ; Suppr efface tout.
setup-refused = Départ impossible. { $reason }
options-title = Options
options-suits = Couleurs
options-suits-about = En quatre teintes, les carreaux sont bleus et les trèfles verts.
options-two-colours = Deux teintes
options-four-colours = Quatre teintes
options-table = Table
options-table-about = Tapis exige 256 couleurs. Terminal garde votre fond, clair ou sombre.
options-felt = Tapis
options-terminal = Terminal
options-characters = Caractères
options-characters-about = ASCII convient aux polices sans ♣ ♦ ♥ ♠ ni traits de cadre.
options-unicode = Unicode
options-ascii = ASCII
options-language = Langue
options-locale = Du système
options-language-about = Les langues autres que l’anglais ont été traduites par un modèle d’IA.
options-animation = Animation
options-animation-about = Les cartes volent à leur place, sans jamais retarder une touche.

## The terminal: review and statistics

graph-place = { $best ->
    [yes] suite idéale
   *[no] { $lines ->
        [0] {""}
        [one] {""}
       *[other] suite { $line } sur { $lines }
    }
}
terminal-board-move = Entrée joue { $action }{ $known ->
    [yes] {" "}: { $end }.
   *[no] .
}
terminal-board-prompt = { $real ->
    [yes] Carte tirée ou coup. 6H=6D corrige ; end : plus de cartes
   *[no] Cartes ou coups, comme 6H>6S
}
terminal-moves-copied = Coups copiés, si votre terminal le permet.
terminal-position-copied = Lien vers cette position copié, si votre terminal le permet.
graph-waiting = Analyse…
graph-range = { $fewest } à { $most }
graph-here = à l’écran
graph-left-method = hors méthode
graph-mistake = erreur
graph-unlucky = malchance
graph-unproven = non prouvé
scoreboard-title = Statistiques
scoreboard-unreadable = Pas de statistiques, car l’historique est illisible.
scoreboard-place = { $place } sur { $count }
scoreboard-histogram = Parties par piles finales (max. { $most })
scoreboard-recent = Piles récentes
scoreboard-recent-range = dernière { $last }, max. { $most }
scoreboard-past-games = Historique

## Plain mode. What the player types (deal, learn, continue, try, set language…) stays in English.

plain-title = Accordéon : { $title }.
plain-opening = { $stock ->
    [0] Tapez un coup, comme 6H>6S. Tapez help pour les règles et les commandes.
   *[other] Tapez deal pour piocher, ou un coup, comme 6H>6S. Tapez help pour les règles et les commandes.
}
plain-game-over = Partie finie. { $headline }
plain-row = { $piles ->
    [0] La rangée est vide.
   *[other] { piles } : { $tops }.
}
plain-stock = { cards } à piocher.
plain-place = { $card } en pile { $place }
plain-last-card-place = La carte finale, { $card }, est en pile { $place }.
plain-actions = Actions possibles : { $actions }.
plain-what-next = Tapez review, new, share, { $won ->
    [yes] picture,{" "}
   *[no] {""}
}challenge ou quit.
plain-offer-quick = Tapez quick pour le jeu rapide : la pioche se fait seule, vous ne faites que choisir.
plain-spot = { $stock ->
    [0] Tapez un coup.
   *[other] Tapez un coup, ou deal.
}
plain-preview = { $action } laisserait { $row }
plain-no-preview = Indiquez un coup possible, comme preview 6H>6S.
plain-calendar-days = { $month } : { $days ->
    [0] aucun jour joué
    [one] 1 jour joué
   *[other] { $days } jours joués
}.
plain-day-due = Les trois énigmes du jour vous attendent : tapez daily.
plain-day-greeting = Tapez new pour une autre partie. Tapez help pour les règles et les commandes.
plain-day-puzzles = Tapez daily puzzle{ $date } pour la suivante.
plain-day-share = Tapez daily share{ $date } pour un résultat à envoyer à un ami.
plain-day-choices = Vous pouvez ajouter { $choices }.
plain-day-other = Tapez calendar pour le mois, ou daily et une date comme { $today } pour un autre jour.
plain-not-a-month = { $word } n’est pas un mois (écrivez-le comme 2026-12).
plain-verdict = { $verdict }.
plain-expected = Piles finales attendues : { $choices }.
plain-retry = Tapez try pour chercher mieux, erreur par erreur, ou answer 1 pour la réponse à la première.
plain-at-action = Action { $action } : { $text }
plain-board = Plateau d’analyse : { $title }. Rien ici ne change un résultat. Tapez help pour les commandes, ou leave.
plain-line = Suite { $number }{ $shown ->
    [yes] , affichée
   *[no] {""}
}. { $name }.
plain-board-commands =
    6H>6S, ou toute une suite : la jouer. undo, redo : reculer ou avancer. go 12 : avant le coup 12.
    hint : un conseil, et où mène chaque coup. advice off : arrêter.
    lines : les suites essayées. line 2 : en afficher une. forget : oublier celle affichée.
    list : les coups, numérotés. link : un lien vers cette position. review : analyser une suite finie.
    Avec de vraies cartes, tapez chacune en la retournant. 6H=6D en corrige une. buried 2S JD nomme les couvertes. end : il n’en viendra plus.
    play : jouer ces cartes en partie. leave : revenir à votre partie.
plain-after-mistakes = Tapez review pour réentendre l’analyse, try pour continuer avec ses erreurs, ou new.
plain-newcomer = Vous débutez ? Tapez learn pour des leçons d’une minute.
plain-group = { $head } ; pile { $place } : { $tail }
plain-not-done = Ce n’est pas encore résolu. Tapez skip pour passer à la suite.
plain-line-break = { $head }, et à la ligne suivante { $tail }
plain-marks = { $meaning } : { $places }.
plain-notation = Les piles sont listées de gauche à droite, par leur carte du dessus. 9C>KC pose le neuf de trèfle sur le roi de trèfle ; 9C suffit s’il n’a qu’un coup. C est trèfle, D carreau, H cœur et S pique.
plain-question = Tapez yes, ou de nouveau le même coup, pour le jouer quand même.
plain-course =
    Tapez continue pour : { $name }.
    Ou tapez path, lessons ou puzzles pour leur liste, habits pour les cinq réflexes, ou help pour toutes les commandes.
plain-course-entry = { $command } : { $name }{ $state ->
    [current] {" "}(vous êtes ici)
    [done] {" "}(fait)
   *[ahead] {""}
}. { $about }
plain-habit = { $number }. { $habit } Dans { $row } : oui pour { $yes }, non pour { $no }.
plain-habit-sweepers = Dans ces exemples, les balais sont les 7.
plain-offer = { $command } ({ $label })
plain-offers = { $playing ->
    [yes] Ou tapez { $offers }.
   *[no] Tapez { $offers }.
}
plain-not-a-puzzle = { $word } n’est ni un niveau ni un numéro d’énigme ; puzzles liste les niveaux.
plain-unknown-grade = Tapez full easy, full medium ou full hard.
plain-size-needed = Indiquez le nombre de cartes, comme size 13.
plain-daily-is-whole = La donne du jour a les 52 cartes.
plain-switched = { $on ->
    [yes] { $name } : oui.
   *[no] { $name } : non.
}
plain-deals = Type des prochaines donnes : { $name }.
plain-language = Langue : { $name }. Les commandes se tapent en anglais.
plain-unknown-language = Tapez set language, puis { $codes }.
plain-entry = { $name } : { $about }
plain-saving-again = L’enregistrement a repris.
plain-sorry = Désolé : { $reason }
plain-longest-line = une commande fait au plus { $most } octets
plain-two-games = Indiquez un seul jeu, pas { $names }.
plain-line-too-long = Cette ligne est trop longue.
plain-unknown-command = { $line } n’est pas une commande ; help les liste.
plain-unknown-choice = { $word } n’est pas un choix de nouvelle partie ; games les liste.
plain-settings = Réglez { $switches } sur on ou off, ou deals sur { $deals }.
plain-not-a-mistake = { $word } n’est pas le numéro d’une erreur.
plain-no-such-mistake = { $mistakes ->
    [0] L’analyse n’a trouvé aucune erreur.
    [one] L’analyse a trouvé 1 erreur.
   *[other] L’analyse a trouvé { $mistakes } erreurs.
}
plain-choice = Vous avez le choix : { $actions }.
plain-not-over = La partie n’est pas finie.
plain-already-over = La partie est finie.
plain-games = Tapez new et l’un de ces noms. Ajoutez au besoin honest, daily ou un numéro de donne.
plain-house-rules =
    Les règles maison suivent n’importe quel nom, seules ou ensemble :
    open, reach 2/4 : une pile ne parcourt que ces distances, de 1 à 6. free-move vaut reach 1/2/3.
plain-commands =
    deal, ou d : piocher une carte.
    6H>6S : jouer une pile. 6H suffit si elle n’a qu’un coup, et m s’il ne reste qu’un coup.
    row : lister les piles et les coups.
    preview 6H>6S : la rangée qu’un coup laisserait, et les coups qu’il ouvrirait.
    undo, redo, restart : annuler, refaire, rejouer la donne.
    quick : pioche et coups forcés automatiques, ou arrêter. tally : compter les cartes à venir, ou arrêter.
    daily : les trois du jour et sa donne. daily puzzle, daily deal, daily share : avec ou sans date. calendar, calendar 2026-11 : les résultats d’un mois.
    new : une autre donne. Ajoutez au choix classic, lenient, open, free-move, honest, daily, un numéro de donne, ou size 13 pour une partie courte.
    games : d’autres jeux et des règles maison pour new.
    cards AS TD 3H : jouer votre propre paquet.
    learn : où vous en êtes du cours. continue : reprendre là. path : ses étapes. habits : les cinq réflexes pour gagner en Ouvert.
    guided : une donne facile avec la garde, qui refuse un coup perdant. guard on, guard off : pour cette partie. yes : couvrir un balai quand même.
    lessons et puzzles listent leçons et énigmes. lesson 3 en lance une. puzzle : une énigme de votre niveau ; puzzle 4 : du niveau 4.
    Dans une leçon ou une énigme : next, skip, retry, back après un mauvais coup, show pour la réponse, leave pour revenir à votre partie.
    plan : annoncer les balais et la phase d’une partie en Ouvert après chaque coup, ou arrêter.
    mark 8 : annoncer où sont les huit après chaque action. mark seul arrête.
    hint : la pile à jouer ; à nouveau pour le coup et sa raison.
    step : le coach joue une action. auto : le coach finit la partie.
    verdict : la partie est-elle encore gagnable ? back : revenir à la dernière position gagnable.
    board : essayer d’autres suites d’une partie finie. real : suivre une partie avec de vraies cartes ; real 6S 9D KH : depuis cette rangée. link here : un lien vers cette position.
    review : l’analyse, après une partie ; puis try pour corriger ses erreurs. Pour la première : answer 1, ou retry 1 pour rejouer de là. best : la suite idéale.
    share : le résultat, à copier. stats : vos résultats. tips : pour bien jouer. terms : optimum, partie assistée, analyse, série.
    set auto-deal on, set auto-move on, set verdict on, set hide-moves on, ou off. set deals any, winnable, easy, medium ou hard.
    link : un lien vers ces cartes ; après une partie, un défi à relever. open, puis un lien : le jouer. picture : l’image d’une victoire.
    set language de, ou un autre code, ou auto : la langue du jeu.
    words : dire les cartes en toutes lettres, ou arrêter.
    quit : quitter.

## The page: its frame

page-name = Accordéon
page-tab-play = Jouer
page-tab-learn = Apprendre
page-tab-daily = Du jour
page-menu = Menu
page-more-accordion = Encore de l’Accordéon
page-new-game = Nouvelle partie
page-statistics = Statistiques
page-help = Comment jouer
page-settings = Réglages
page-close = Fermer
page-dismiss = Ignorer
page-tabs = Page
page-commentary = Commentaire
page-copied = Copié
page-copy-by-hand = Copiez ce texte
page-beside = { $head } · { $tail }

## The page: Learn

page-up-next = À suivre
page-continue = Continuer
page-path = Votre parcours
page-all-lessons = Toutes les leçons
page-habits = Réflexes
page-habit-picture = Oui : { $yes }. Non : { $no }.
page-puzzles = Énigmes
page-further = Pour continuer
page-done = fait
page-task = Exercice
page-how = Touchez une pile pour la jouer, ou tirez-la.
page-skip = Passer
page-leave = Quitter
page-copy-puzzle = Copier le lien de l’énigme

## The page: Daily

page-todays-deal = Donne du jour
page-day-deal = Donne de ce jour
page-day-you = Vous
page-day-friend = Votre ami
page-day-today = Revenir à aujourd’hui
page-day-due = Les énigmes du jour vous attendent
page-day-about = De courtes énigmes, les mêmes pour tous.
page-todays-puzzle-about = Une dizaine de cartes, toutes visibles. Une minute suffit.
page-calendar = Calendrier
page-month-before = Mois précédent
page-month-after = Mois suivant
page-day-piles = Piles restantes
page-day-won = Gagnée
page-day-late = Rattrapée
page-day-assisted = {"*"} Assistée
page-catch-up = Un jour manqué ? Choisissez-le pour le rattraper.

## The page: the review

page-reviewing = Analyse de la partie…
page-board = Plateau d’analyse
page-moves = Coups
page-listed = Coup { $number } : { $action }{ $mistake ->
    [yes] , une erreur
   *[no] {""}
}{ $fork ->
    [yes] , embranchement
   *[no] {""}
}
page-prospects = Où mène chaque coup
page-advice = Conseil
page-review-line = Analyser la suite
page-lines = Suites et partage
page-lines-tried = Suites
page-forget-line = Oublier cette suite
page-copy-moves = Copier les coups
page-copy-replay = Copier le lien de la position
page-paste-moves = Coups venus d’ailleurs
page-play-pasted = Les jouer
page-close-review = Fermer le plateau
page-graph-key = Légende du graphique
page-graph-best = Meilleur possible
page-graph-unproven = Non prouvé
page-graph-mistake = Erreur
page-graph-unlucky = Malchance
page-graph = Le meilleur résultat possible est passé de { $first } à { piles }.
page-step-of = { $step } sur { $steps }
page-step-back = Étape précédente
page-step-on = Étape suivante
page-try-mistakes = { $mistakes ->
    [one] Corriger l’erreur
   *[other] Corriger les { $mistakes } erreurs
}
page-try-mistake = Trouver mieux
page-reveal = Réponse
page-best-line = Suite idéale
page-left-method = Hors méthode

## The page: New game

page-rules = Règles
page-more-games = Autres jeux
page-relatives = Cousins de l’Accordéon
page-house-rules = Règles maison
page-house-rules-about = Choisissez chaque règle.
page-shuffle = Hasard
page-shuffle-kind = Type de donne
page-short = Courte
page-short-size = Longueur de la partie
page-short-about = Une partie plus brève, avec les premières cartes d’un mélange.
page-number = Numéro
page-number-label = Numéro de donne
page-number-help = Un numéro au choix, ou une donne PySolFC comme pysol:24.
page-own-deck = Mes cartes
page-deck-label = Vos cartes
page-deck-sample = AS 10♦ Queen of Hearts …
page-deck-help = Saisissez une vraie rangée ou une donne : pour un conseil, des essais, ou la jouer.
page-cards = Cartes
page-card = { $card }
page-pick = { $task ->
    [correct] Touchez la bonne carte.
    [buried] Touchez les cartes couvertes. C’est facultatif.
   *[row] Touchez les cartes de gauche à droite. Pour en corriger une, touchez-la en haut.
}
page-picker = Choisir une carte
page-set-row = Rangée
page-set-buried = Couvertes
page-set-typed = Texte
page-remove-card = Retirer la carte
page-advise-more = Conseil : cartes à venir
page-advise-all = Conseil : pioche vide
page-no-more = Pioche vide
page-try-moves = Essayer des coups
page-play-cards = Jouer en donne
page-follow = Suivre une partie dès le début
page-last-cards = Revenir à vos dernières cartes
page-deck-title = Titre ignoré : { $title }.
page-deck-too-long = C’est trop long pour un paquet (plus de 1 Mio).
page-deck-file = Ouvrir un fichier
page-honest = Mode strict
page-honest-about = Ni annulation ni indice avant la fin.
page-start = Lancer

## The page: help

page-tips = Conseils
page-keys = Touches
page-about = À propos
page-first-lesson = Suivre la première leçon
page-arrows = Flèches
page-arrows-about = Sous une pile, elles montrent où elle peut aller, et de combien de places.
page-folds = Replis
page-folds-about = Il n’y a qu’une longue rangée, coupée en lignes comme un texte. Les cartes étroites repliées à côté d’une ligne ne sont pas des piles en plus : elles répètent les dernières piles de la ligne du dessus, pour compter d’une ligne à l’autre. Vous pouvez jouer dessus.
page-flicks = Gestes
page-flicks-about = Une pile à deux coups se lance à gauche pour le plus proche, vers le haut pour le plus loin.
page-terms = Score
page-choices = Bons choix
page-choices-about = Un choix est bon si l’analyse n’y trouve pas d’erreur ; les coups forcés ne comptent pas. Le coach joue les mêmes cartes sans en voir plus que vous : la comparaison écarte donc la chance.
page-privacy = Ni compte, ni publicité, ni pistage. Vos parties restent dans ce navigateur, et après la première visite, tout marche hors ligne. Pour installer le jeu, ajoutez-le à votre écran d’accueil.
page-credits = Les figures et les symboles des couleurs sont d’Adrian Kennard (CC0). Les polices sont Fraunces et Figtree. La page utilise Svelte, idb, Workbox et les icônes de Lucide.
page-font-licences = Licences des polices
page-notices = Autres mentions
page-game-keys = À la table
page-anywhere-keys = Partout
page-practice-keys = Dans une leçon ou une énigme
page-review-keys = Sur le plateau d’analyse
page-key-control = Ctrl+{ $key }
page-key-space = Espace
page-key-home = Début
page-key-end = Fin
page-key-enter = Entrée
page-key-escape = Échap
page-key-deal = Piocher
page-key-choose = Choisir une pile ; avec Maj, parmi les seules jouables
page-key-ends = La première ou la dernière pile
page-key-move = Jouer la pile
page-key-aim = La déplacer d’autant de places, ou sur la cible qui porte la touche
page-key-cancel = Reposer la pile, ou arrêter le coach
page-key-undo = Annuler, refaire
page-key-mark = Marquer les cartes de sa valeur
page-key-hint = Indice : la pile, puis le coup et sa raison
page-key-coach = Le coach continue, ou joue une étape
page-key-verdict = Encore gagnable ? Revenir là où ça l’était
page-key-result = Analyser la partie finie ; copier le résultat
page-key-sheets = Nouvelle partie, statistiques, réglages, aide
page-key-steps = Reculer ou avancer ; aller au début ou à la fin
page-key-board-move = Choisir une pile jouable
page-key-type = Saisir : 7s choisit 7♠, 7s3 son saut, et Entrée joue
page-key-mistake = Erreur suivante
page-key-tabs = Apprendre, Du jour
page-key-table = Depuis Apprendre ou Du jour, revenir à la table
page-key-offer = Action principale : continuer, ou reprendre le coup
page-key-again = Recommencer l’exercice
page-key-leave = Quitter

## The page: faults

page-not-saving = Rien n’est enregistré. { $reason }
page-last-game-lost = Votre dernière partie n’a pas pu être ouverte. { $reason }
page-no-answer = Le coach n’a pas pu répondre. { $reason }
page-not-downloaded = Le jeu n’est pas entièrement téléchargé ; vérifiez votre connexion.
page-loading = Chargement en cours…
page-file-unreadable = Le fichier n’a pas pu être lu. Choisissez-le à nouveau.
page-newcomer = Vous débutez ? Posez une pile sur la même couleur ou valeur.
page-reminder = Ce navigateur peut effacer vos parties. Exportez-les pour les mettre à l’abri.

## The page: the table

page-title = Patience Accordion
page-piles = Piles
page-typing = Tapez une carte, puis Entrée. Échap arrête.
page-pile = { $card }, pile { $place } sur { $piles }
page-pile-moves = va sur { $targets }
page-pile-rightward = { $card } à sa droite
page-pile-leftward = { $card } à sa gauche
page-pile-last = la carte finale
page-rank-label = { $rank ->
    [A] A
    [T] 10
    [J] J
    [Q] Q
    [K] K
   *[other] { $rank }
}
page-first-deal = Piochez
page-which-target = Poser { $mover } sur { $targets } ?
page-row = { piles }, { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
}.
page-score-unit = { $piles ->
    [one] pile
   *[other] piles
}
page-chain = Chaîne ×{ $moves }
page-rewind-short = Retour
page-rewind-long = Retour à la dernière position gagnable
page-expected = Piles finales attendues
page-coach-playing = Le coach joue.
page-coach-paused = Le coach est en pause.
page-return = Retour à la dernière partie

## The page: controls

page-controls = Commandes
page-stock = Piocher
page-stock-left = Piocher, il reste { cards }
page-stock-count = reste { $cards }
page-quick = Rapide
page-plan = Plan
page-key-plan = Afficher le plan
page-undo = Annuler
page-redo = Refaire
page-hint = Indice
page-more = Plus
page-stop = Stop
page-pause = Pause
page-play = Jouer
page-step = Étape
page-tools = Cette partie
page-coach = Coach
page-coach-held = En mode strict, le coach se tait jusqu’à la fin.
page-autoplay = Jeu auto
page-rewind = Position gagnable
page-mark = Marquer une valeur
page-mark-how = Sur la table, clic droit sur une carte ou, sans le plan, appui long.
page-deal = Donne
page-restart = Rejouer
page-next-deal = Autre donne
page-copy-deal = Copier le lien de la donne

## The page: the result

page-result = Résultat
page-quick-offer = Moins de gestes ? Le jeu rapide pioche, joue les coups forcés et s’arrête à chaque choix.
page-quick-accept = Essayer
page-review = Analyse
page-share = Partager
page-picture = Enregistrer l’image
page-no-picture = L’image n’a pas pu être créée. { $reason }
page-again = Rejouer cette donne
page-again-short = Rejouer

## The page: settings

page-quick-play = Jeu rapide
page-language = Langue
page-language-auto = Comme le navigateur
page-translated = Cette traduction a été faite par un modèle de langage.
page-table = Table
page-theme = Thème
page-theme-auto = Auto
page-theme-light = Clair
page-theme-dark = Sombre
page-four-colours = Quatre teintes
page-four-colours-about = Trèfles verts et carreaux bleus.
page-plain-faces = Cartes épurées
page-plain-faces-about = Valeur et couleur en gros, même sur les grandes cartes.
page-one-line = Une seule ligne
page-one-line-about = Sur un écran large, les cartes se chevauchent et la rangée reste entière.
page-sound = Son

## The page: statistics

page-overview = Aperçu
page-past-games = Historique
page-no-history = Aucun historique à afficher. { $reason }
page-histogram = Parties par piles finales
page-histogram-bar = { piles } : { games }.
page-recent = Piles des dernières parties
page-recent-list = Depuis la plus ancienne : { $results }
page-trend-key = Chaque barre est une partie, depuis la plus ancienne. Au-dessus de la ligne, vous avez laissé moins de piles que le coach.
page-no-games = Aucune partie jouée.
page-resume = Reprendre
page-earlier-games = Parties plus anciennes
page-export = Exporter
page-import = Importer
page-importing = Importation
page-nothing-to-export = Il n’y a pas encore de partie à exporter.
page-not-exported = Rien n’a été exporté. { $reason }
page-not-imported = Rien n’a été importé. { $reason }
