result-resigned = { $role ->
        [you] Tu as abandonné.
       *[member] { $name } a abandonné.
    }
result-out-of-time = { $name } a dépassé le temps.
result-left = L'adversaire a quitté la partie.
result-winner = { $role ->
        [bot] **Je gagne.**
        [you] **Tu gagnes**, { $name } !
       *[member] **{ $name } gagne.**
    }
void-unstarted = Le temps s'est écoulé avant que les deux camps aient joué : la partie ne compte pas.
result-void = Pas de résultat
void-match = Le match s'est arrêté avant que les deux camps aient joué : il ne compte pas.
void-lapsed = Personne n'a joué depuis un jour : la partie ne compte pas.
void-abandoned = Personne n'a joué depuis { $span } : la partie ne compte pas.
void-moderator = La modération a arrêté cette partie : elle ne compte pas.
void-private = La modération a arrêté la partie privée de { $member } : elle ne compte pas.

abandoned-game = Cela met fin à ta partie en cours (**{ $title }**), qui ne compte pour personne.
abandoned-lesson = J'ai mis ta leçon de côté.
abandoned-way-back = { $learn } la ramène.
abandoned-puzzle = Cela met fin à ton énigme en cours.
abandoned-try = Cela met fin à ton essai en cours sur un exercice, qui compte quand même comme un essai.
abandoned-private = Cela met fin à ta partie privée en cours, qui ne compte pour personne.
abandoned-by-member = Cela met fin à ce que { $member } jouait contre moi, qui ne compte pour personne.

aid-used = { $role ->
        [you] Tu as utilisé { $help }.
       *[member] { $name } a utilisé { $help }.
    }
aid-hints = { $count } { $count ->
        [one] indice
       *[other] indices
    }
aid-undos = { $count } { $count ->
        [one] annulation
       *[other] annulations
    }
aid-attempts = { $count } { $count ->
        [one] nouvel essai
       *[other] nouveaux essais
    }
aid-retry = une seconde chance

result-score = Score : { $first } { $first_wins }, { $second } { $second_wins }.
result-match-won = { $winner } remporte le match 2–0.
result-match-drawn = Match nul, 1–1.
result-rating = { $member } a maintenant une cote de **{ $rating }** ({ $change }).

next-after-game = { $rematch } inverse les camps, et { $review } montre où tout a basculé.
next-after-match = { $rematch } propose un autre match, et { $review } montre où cette partie a basculé.
next-after-hopeless = Tu n'as jamais eu de coup gagnant : ce camp perd contre le meilleur jeu.
next-other-side = Prends l'autre camp avec { $rematch }.
next-learn = { $learn } t'apprend à le gagner.
button-learn-to-win = Apprendre à gagner
button-without-help = Et sans aide ?
result-told = { $member }, ta partie de **{ $title }** est terminée.
course-completed = Le cours est terminé.
button-other-side = Changer de camp
first-win = **{ $title }** : c'est ta première victoire sans aide au niveau { $level } !
first-win-of-other-game = C'est ta première victoire sans aide au niveau { $level } en dehors de ma liste de jeux !
first-win-next-by-typing = Et maintenant, essaie { $play }.
first-win-next = Et maintenant, essaie **{ $title }** au niveau { $level }.
button-next-level = Niveau { $level }
button-next-game = Jeu suivant
next-after-lesson = Recommence avec { $rematch }, ou vois où tout a basculé avec { $review }.
next-after-puzzle = Pour une autre, utilise { $puzzle }.
next-after-course = Bats maintenant le niveau parfait dans une partie qui compte, avec { $play }, ou vois les autres cours avec { $learn }.
next-after-last-lesson = C'était la dernière leçon, et tu en as réussi { $passed } sur { $lessons }.
next-lesson-left = { $learn } te mène à la première qui reste.
button-rematch = Revanche
button-review = Analyser
button-try-again = Recommencer
button-next-puzzle = Énigme suivante
button-beat-perfect = Battre le niveau parfait
button-courses = Cours

confirm-resign = Abandonner cette partie ? Pour continuer, joue simplement ton coup.
button-confirm-resign = Oui, j'abandonne
