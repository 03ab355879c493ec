### Model-translated from English. To correct a message, see docs/translating.md.

ice-expeditions = Expeditionen
ice-set-out = Aufbrechen
ice-gold-line = Den Weg zu Gold ansehen
ice-expedition-saved = { $expedition }, in Runde { $round }
ice-tally-none =
    { $count ->
        [one] { $count } festes Feld, mit Medaillen für Tempo
       *[other] { $count } feste Felder, mit Medaillen für Tempo
    }
ice-tally = { $won } von { $count } gewonnen
ice-tally-gold = { $won } von { $count } gewonnen, { $gold } mit Gold
ice-medal =
    { $medal ->
        [gold] Gold
        [silver] Silber
       *[bronze] Bronze
    }
ice-medal-won =
    { $medal ->
        [gold] Goldmedaille.
        [silver] Silbermedaille.
       *[bronze] Bronzemedaille.
    }
ice-medal-best =
    { $medal ->
        [gold] Gold
        [silver] Silber
       *[bronze] Bronze
    }, in { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }
ice-medal-next =
    { $medal ->
        [gold] Gold gibt es für einen Sieg bis Runde { $round }.
       *[silver] Silber gibt es für einen Sieg bis Runde { $round }.
    }
ice-target =
    { $medal ->
        [gold] Gold bis Runde { $round }
       *[silver] Silber bis Runde { $round }
    }
ice-target-bronze = Bronze für jeden Sieg
ice-story-light-name = Erstes Licht
ice-story-light-idea = Ein kleines, freundliches Feld
ice-story-light-briefing = Der Schnee ist flach und das Wetter gut. Suche mit den beiden anderen und ruf sie dann zusammen.
ice-story-bridge-name = Die schmale Brücke
ice-story-bridge-idea = Einzeln hinüber
ice-story-bridge-briefing = Alle drei Teile liegen hinter einer Brücke aus Schollen, die je nur eine Person tragen. Pass auf, wo du deinen Zug beendest.
ice-story-rope-name = Ein Seil
ice-story-rope-idea = Überall Löcher und kein Ersatz
ice-story-rope-briefing = Jede dritte Scholle hat ein Loch, und Freya hat das einzige Seil. Halte sie trocken und in der Nähe.
ice-story-snow-name = Tiefschnee
ice-story-snow-idea = Findet die Schaufeln
ice-story-snow-briefing = Der Schnee liegt bis zu fünf Schichten hoch, und nur Aputi kann bauen. Die flachen Stellen nahe dem Start lohnen einen Blick.
ice-story-ring-name = Der Ring
ice-story-ring-idea = Zwei Wege um eine Lagune
ice-story-ring-briefing = In der Mitte ist offenes Wasser. Teilt euch auf, sucht beide Ufer ab und trefft euch auf der anderen Seite.
ice-story-whiteout-name = Whiteout
ice-story-whiteout-idea = Jede Runde ein Sturm
ice-story-whiteout-briefing = Der Sturm lässt nie nach. Jeder Zug, der außerhalb eines Iglus endet, kostet ein Leben.
ice-story-thin-name = Dünnes Eis
ice-story-thin-idea = Fast nichts trägt euch alle
ice-story-thin-briefing = Nur zwei Schollen sind stabil: die, auf der ihr startet, und eine, die ihr finden müsst. Drängt euch nicht.
ice-story-swim-name = Kaltes Bad
ice-story-swim-idea = Tauchanzüge, aber kein Seil
ice-story-swim-briefing = Niemand kann dich herausziehen. Aber neben dem Start liegen drei Tauchanzüge, und damit kostet ein blinder Schritt nur Zeit.
ice-story-shelter-name = Ohne Schutz
ice-story-shelter-idea = Drei Forscher und kein Iglu
ice-story-shelter-briefing = Niemand kann bauen, und jede zweite Runde kommt ein Sturm. Eure Leben sind die Uhr, und nur Proviant dreht sie zurück.
ice-story-capes-name = Drei Kaps
ice-story-capes-idea = An jedem Ende ein Teil
ice-story-capes-briefing = Für ein Kap nach dem anderen fehlt die Zeit. Schick zu jedem zwei Leute und hol sie vor der Dunkelheit zurück.
ice-story-crowd-name = Das Gedränge
ice-story-crowd-idea = Zehn auf schwachem Eis
ice-story-crowd-briefing = Acht Computer suchen schnell. Schwer ist es, zehn Leute über Schollen zu sammeln, die zwei oder drei tragen.
ice-story-night-name = Die lange Nacht
ice-story-night-idea = Weiter Weg, wenig Zeit
ice-story-night-briefing = Die Teile liegen am fernen Ende eines langen, morschen Felds, und die Stürme ruhen kaum. Du wirst nicht jeden Schritt prüfen können.
