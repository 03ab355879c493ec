### Model-translated from English. To correct a message, see docs/translating.md.

blocks-tutorial = Tutorial
blocks-tutorial-offer = Das Tutorial spielen?
blocks-tutorial-offer-newcomer = Sieben kleine Bretter in etwa zwei Minuten. Danach kommt Level 1.
blocks-tutorial-offer-again = Sieben kleine Bretter in etwa zwei Minuten. Dein gespeichertes Spiel bleibt, wie es ist.
blocks-tutorial-accept = Tutorial spielen
blocks-tutorial-decline = Gleich spielen
blocks-tutorial-step = Tutorial { $lesson }/{ $count }
blocks-tutorial-next = Weiter
blocks-tutorial-missed = Nicht ganz
blocks-tutorial-again = Noch einmal
blocks-tutorial-ready = Du bist bereit
blocks-tutorial-start = Level 1 starten
blocks-tutorial-done = Fertig
blocks-tutorial-skip = Beenden
blocks-tutorial-leave = Tutorial verlassen
blocks-lesson-strayed = Mach auf deine Art weiter, oder nimm den Zug zurück, um den Ring wieder zu sehen.
blocks-lesson-again = Einige Blöcke blieben allein. Folge dem Ring, dann treffen sie sich.
blocks-lesson-group-title = Das ist eine Gruppe
blocks-lesson-group-1 = Gleichfarbige Blöcke, die Seite an Seite liegen, sind eine Gruppe. Tippe auf die rote, um sie zu sprengen.
blocks-lesson-group-2 = Halte eine Gruppe gedrückt, um ihre Punkte zu sehen, und lass los, um sie zu sprengen.
blocks-lesson-group-twice-1 = Gleichfarbige Blöcke, die Seite an Seite liegen, sind eine Gruppe. Tippe zweimal auf die rote, um sie zu sprengen.
blocks-lesson-group-twice-2 = Tippe auf eine Gruppe, um ihre Punkte zu sehen, und noch einmal, um sie zu sprengen.
blocks-lesson-group-learnt = Eine Gruppe hat mindestens zwei Blöcke. Ein einzelner lässt sich nicht sprengen.
blocks-lesson-falling-title = Blöcke fallen
blocks-lesson-falling-1 = Blöcke fallen, wenn die darunter verschwinden. Spreng die rote Reihe.
blocks-lesson-falling-2 = Spreng jetzt das gelbe Paar, dann landen die blauen beieinander.
blocks-lesson-falling-3 = Vier blaue haben sich getroffen. Spreng sie.
blocks-lesson-falling-learnt = Nichts wird nachgefüllt. Jeder Zug entscheidet also, was sich als Nächstes trifft.
blocks-lesson-sliding-title = Spalten rutschen
blocks-lesson-sliding-1 = Ist eine ganze Spalte leer, rutscht der Rest nach links. Spreng die gelbe Spalte.
blocks-lesson-sliding-2 = Aus zwei grünen Gruppen ist eine geworden. Spreng sie.
blocks-lesson-sliding-learnt = Spalten rutschen nur nach, wenn eine ganz leer ist.
blocks-lesson-multiplier-title = Größer ist besser
blocks-lesson-multiplier-1 = Jede rote Gruppe bringt 6 × 5 = 30. Verbinde sie erst, indem du die blauen sprengst.
blocks-lesson-multiplier-2 = Zwölf zusammen bringen 12 × 11 = 132. Spreng sie!
blocks-lesson-multiplier-learnt = Doppelt so viele Blöcke bringen die vierfachen Punkte. Ein leeres Brett gibt 1.000 dazu.
blocks-lesson-multiplier-again = Getrennt brachten die roten 60. Spreng zuerst die blauen, dann bringen sie 132.
blocks-lesson-bomb-title = Die Bombe
blocks-lesson-bomb-1 = Eine Bombe braucht keinen Nachbarn. Tippe darauf, und sie zerstört die 3×3 um sich herum.
blocks-lesson-bomb-2 = Räum jetzt den Rest ab.
blocks-lesson-bomb-learnt = Heb sie für einzelne Blöcke auf, an die du sonst nicht kommst.
blocks-lesson-eliminator-title = Der Farblöscher
blocks-lesson-eliminator-1 = Ein Farblöscher zerstört alle Blöcke seiner Farbe. Tippe auf den roten Stern.
blocks-lesson-eliminator-2 = Ohne die roten sind die blauen eine Gruppe.
blocks-lesson-eliminator-learnt = Spezialblöcke bringen nur 1 Punkt pro Block, zählen aber fürs Soll.
blocks-lesson-quota-title = Das Soll
blocks-lesson-quota-1 =
    { $quota ->
        [one] Fülle den Balken, bevor dir die Gruppen ausgehen. Du hast { $destroyed } von { $quota } Block.
       *[other] Fülle den Balken, bevor dir die Gruppen ausgehen. Du hast { $destroyed } von { $quota } Blöcken.
    }
blocks-lesson-quota-learnt = Erfülle das Soll jedes Levels, um weiterzukommen. Jedes Level ist zu schaffen.
blocks-lesson-quota-again = Das reicht nicht fürs Soll, ein echtes Spiel wäre vorbei. Versuch eine andere Reihenfolge.
blocks-rule-groups-title = Gruppen sprengen
blocks-rule-groups-body =
    { $twice ->
        [true] Eine Gruppe sind zwei oder mehr gleichfarbige Blöcke, die Seite an Seite liegen. Tippe auf eine, um ihre Punkte zu sehen, und noch einmal, um sie zu sprengen.
       *[false] Eine Gruppe sind zwei oder mehr gleichfarbige Blöcke, die Seite an Seite liegen. Halte eine gedrückt, um ihre Punkte zu sehen, und lass los, um sie zu sprengen. Zieh den Finger weg, um abzubrechen.
    }
blocks-rule-falling-title = Fallen, dann rutschen
blocks-rule-falling-body = Blöcke fallen in die Lücke. Ist eine Spalte ganz leer, rutschen die rechts davon nach links. Nichts wird nachgefüllt.
blocks-rule-score-title = Denk groß
blocks-rule-score-body = Eine Gruppe bringt ihre Größe mal eins weniger: 2 für ein Paar, 20 für fünf, 90 für zehn. Ein leeres Brett gibt 1.000 dazu.
blocks-rule-bomb-title = Bombe
blocks-rule-bomb-body = Sie zerstört die 3×3 um sich herum und zündet dabei getroffene Farblöscher. Spezialblöcke brauchen keinen Nachbarn und bringen 1 Punkt pro Block.
blocks-rule-eliminator-title = Farblöscher
blocks-rule-eliminator-body = Er zerstört alle Blöcke der Farbe, die er zeigt.
blocks-rule-quota-title = Das Level schaffen
blocks-rule-quota-body = Ein Level endet, wenn es keine Gruppe und keinen Spezialblock mehr gibt. Hast du sein Soll erfüllt, geht es mit deinen Punkten weiter. Sonst ist das Spiel vorbei. Jedes Level ist zu schaffen.
blocks-rule-help-title = Tipp, Rückgängig und Bester Weg
blocks-rule-help-body = Nach Tipp oder Rückgängig gilt ein Spiel als „mit Hilfe“: Es bleibt in deiner Liste, lässt sich aber nicht einreichen. Nach einem Level zeigt „Bester Weg“ die beste Zugfolge, die der Computer für das Brett findet. Das zählt nicht als Hilfe.
blocks-rule-puzzle-title = Puzzle
blocks-rule-puzzle-body = Das übliche SameGame: ein Brett ohne Spezialblöcke und Soll. Eine Gruppe bringt ihre Größe minus zwei, zum Quadrat, und ein leeres Brett 1.000. Rückgängig, Wiederholen und Neustart sind frei, und Par ist das Ergebnis des Computers. Für Medaillen zählen nur die Punkte aus Gruppen.
blocks-rule-adventure-title = Abenteuer und Endlos
blocks-rule-adventure-body = Jedes Level hat ein Ziel, manchmal mit begrenzten Zügen, und ein leeres Brett gibt 100 dazu. Im Abenteuer bringt das Ziel einen Stern und eine hohe Punktzahl zwei weitere. Rückgängig und Neustart sind dort frei, und du darfst ein Level für später aufheben. Endlos geht weiter, bis du ein Ziel verfehlst.
blocks-rule-blasts-title = Reihen- und Spaltenraketen
blocks-rule-wild-title = Joker
blocks-rule-wild-more = Tippst du ihn an, sprengt er die größte.
blocks-rule-multiplier-title = Multiplikator
blocks-rule-stone-title = Stein
blocks-rule-ice-title = Eis
blocks-rule-paint-title = Farbtopf
blocks-rule-gem-title = Juwel
blocks-rule-gem-body = Nichts zerstört ein Juwel. Räum weg, was darunter liegt: Am Boden gehört es dir.
blocks-rule-boosts-title = Extras
blocks-rule-boosts-body = In Abenteuer und Endlos bringt eine Gruppe aus 12 eine Zange, die einen farbigen Block herausnimmt. Eine Gruppe aus 18 bringt einen Pinsel, der einen umfärbt. Beides kostet einen Zug.
blocks-rule-keys-title = Tastatur
blocks-rule-keys-body =
    { $twice ->
        [true] Die Pfeiltasten bewegen, die Leertaste wählt aus und sprengt dann. H gibt einen Tipp, U macht rückgängig, B öffnet die Extras und Esc pausiert. Im Puzzle wiederholt R einen Zug.
       *[false] Die Pfeiltasten bewegen, die Leertaste sprengt. H gibt einen Tipp, U macht rückgängig, B öffnet die Extras und Esc pausiert. Im Puzzle wiederholt R einen Zug.
    }
