### Model-translated from English. To correct a message, see docs/translating.md.

blocks-tutorial = Tutorial
blocks-tutorial-offer = Giocare il tutorial?
blocks-tutorial-offer-newcomer = Sette piccole griglie, in circa due minuti. Poi viene il livello 1.
blocks-tutorial-offer-again = Sette piccole griglie, in circa due minuti. La partita salvata resta com’è.
blocks-tutorial-accept = Gioca il tutorial
blocks-tutorial-decline = Gioca subito
blocks-tutorial-step = Tutorial, { $lesson } di { $count }
blocks-tutorial-next = Avanti
blocks-tutorial-missed = Non proprio
blocks-tutorial-again = Riprova
blocks-tutorial-ready = Puoi iniziare
blocks-tutorial-start = Inizia il livello 1
blocks-tutorial-done = Fatto
blocks-tutorial-skip = Salta
blocks-tutorial-leave = Esci dal tutorial
blocks-lesson-strayed = Continua a modo tuo, o annulla per rivedere il cerchio.
blocks-lesson-again = Alcuni blocchi sono rimasti soli. Segui il cerchio e si incontreranno.
blocks-lesson-group-title = Questo è un gruppo
blocks-lesson-group-1 = I blocchi dello stesso colore con un lato in comune sono un gruppo. Tocca quello rosso per romperlo.
blocks-lesson-group-2 = Tieni premuto un gruppo per vederne i punti, e lascia per romperlo.
blocks-lesson-group-twice-1 = I blocchi dello stesso colore con un lato in comune sono un gruppo. Tocca due volte quello rosso per romperlo.
blocks-lesson-group-twice-2 = Tocca un gruppo per vederne i punti, e toccalo ancora per romperlo.
blocks-lesson-group-learnt = Un gruppo ha almeno due blocchi. Un blocco solo non si rompe.
blocks-lesson-falling-title = I blocchi cadono
blocks-lesson-falling-1 = I blocchi cadono quando spariscono quelli sotto. Rompi la riga rossa.
blocks-lesson-falling-2 = Ora rompi la coppia gialla, e i blu finiranno insieme.
blocks-lesson-falling-3 = Quattro blu si sono incontrati. Rompili.
blocks-lesson-falling-learnt = Non arrivano blocchi nuovi, quindi ogni mossa decide cosa si incontra dopo.
blocks-lesson-sliding-title = Le colonne scorrono
blocks-lesson-sliding-1 = Quando una colonna è vuota, le altre scorrono a sinistra. Rompi la colonna gialla.
blocks-lesson-sliding-2 = I due gruppi verdi sono diventati uno. Rompilo.
blocks-lesson-sliding-learnt = Le colonne scorrono solo se una è del tutto vuota.
blocks-lesson-multiplier-title = Più grande è meglio
blocks-lesson-multiplier-1 = Ogni gruppo rosso vale 6 × 5 = 30. Prima uniscili, rompendo i blu.
blocks-lesson-multiplier-2 = Dodici insieme valgono 12 × 11 = 132. Rompili!
blocks-lesson-multiplier-learnt = Il doppio dei blocchi vale il quadruplo dei punti. La griglia vuota ne aggiunge 1.000.
blocks-lesson-multiplier-again = Separati, i rossi hanno fatto 60. Rompi prima i blu e faranno 132.
blocks-lesson-bomb-title = La bomba
blocks-lesson-bomb-1 = Una bomba non ha bisogno di vicini. Toccala per distruggere il 3×3 intorno.
blocks-lesson-bomb-2 = Ora finisci il resto.
blocks-lesson-bomb-learnt = Tienila per i blocchi soli che non puoi raggiungere altrimenti.
blocks-lesson-eliminator-title = L’eliminatore
blocks-lesson-eliminator-1 = Un eliminatore distrugge tutti i blocchi del suo colore. Tocca la stella rossa.
blocks-lesson-eliminator-2 = Senza i rossi, i blu sono un solo gruppo.
blocks-lesson-eliminator-learnt = Gli speciali danno solo 1 punto a blocco, ma contano per la quota.
blocks-lesson-quota-title = La quota
blocks-lesson-quota-1 =
    { $quota ->
        [one] Riempi la barra prima che finiscano i gruppi. Sei a { $destroyed } su { $quota } blocco.
       *[other] Riempi la barra prima che finiscano i gruppi. Sei a { $destroyed } su { $quota } blocchi.
    }
blocks-lesson-quota-learnt = Raggiungi la quota di ogni livello per proseguire. Ogni livello si può superare.
blocks-lesson-quota-again = Sei sotto la quota: una vera partita finirebbe qui. Prova un altro ordine.
blocks-rule-groups-title = Rompi i gruppi
blocks-rule-groups-body =
    { $twice ->
        [true] Un gruppo sono due o più blocchi dello stesso colore con lati in comune. Toccane uno per vederne i punti, e toccalo ancora per romperlo.
       *[false] Un gruppo sono due o più blocchi dello stesso colore con lati in comune. Tienine premuto uno per vederne i punti, e lascia per romperlo. Scivola via se cambi idea.
    }
blocks-rule-falling-title = Cadono, poi scorrono
blocks-rule-falling-body = I blocchi cadono nel vuoto. Se una colonna è del tutto vuota, quelle a destra scorrono a sinistra. Non arrivano blocchi nuovi.
blocks-rule-score-title = Pensa in grande
blocks-rule-score-body = Un gruppo vale la sua grandezza per la grandezza meno uno: 2 una coppia, 20 cinque blocchi, 90 dieci. La griglia vuota aggiunge 1.000.
blocks-rule-bomb-title = Bomba
blocks-rule-bomb-body = Distrugge il 3×3 intorno e fa scattare gli eliminatori colpiti. Gli speciali non hanno bisogno di vicini e danno 1 punto a blocco.
blocks-rule-eliminator-title = Eliminatore
blocks-rule-eliminator-body = Distrugge tutti i blocchi del colore che mostra.
blocks-rule-quota-title = Supera il livello
blocks-rule-quota-body = Un livello finisce quando non restano gruppi né speciali. Se hai raggiunto la quota, prosegui con il tuo punteggio. Altrimenti la partita è finita. Ogni livello si può superare.
blocks-rule-help-title = Indizio, Annulla e Soluzione
blocks-rule-help-body = Con Indizio o Annulla la partita risulta «con aiuti»: resta tra i tuoi punteggi, ma non si può inviare. Dopo un livello, Soluzione mostra le mosse migliori che il computer trova per quella griglia, e non conta come aiuto.
blocks-rule-puzzle-title = Puzzle
blocks-rule-puzzle-body = Il SameGame classico: una griglia, senza speciali né quota. Un gruppo vale la sua grandezza meno due, al quadrato, e la griglia vuota 1.000. Annulla, Ripeti e Ricomincia sono gratis, e il par è il punteggio del computer. Per le medaglie contano solo i punti dei gruppi.
blocks-rule-adventure-title = Avventura e Infinito
blocks-rule-adventure-body = Ogni livello ha un obiettivo, a volte entro un numero di mosse, e la griglia vuota aggiunge 100. In Avventura l’obiettivo vale una stella e un punteggio alto altre due. Lì Annulla e Ricomincia sono gratis, e puoi lasciare un livello per dopo. Infinito continua finché non manchi un obiettivo.
blocks-rule-blasts-title = Razzi di riga e di colonna
blocks-rule-wild-title = Jolly
blocks-rule-wild-more = Se lo tocchi, rompe il più grande.
blocks-rule-multiplier-title = Moltiplicatore
blocks-rule-stone-title = Pietra
blocks-rule-ice-title = Ghiaccio
blocks-rule-paint-title = Vernice
blocks-rule-gem-title = Gemma
blocks-rule-gem-body = Niente distrugge una gemma. Togli ciò che ha sotto: quando tocca il fondo è tua.
blocks-rule-boosts-title = Extra
blocks-rule-boosts-body = In Avventura e Infinito, un gruppo di 12 dà una Pinza, che toglie un blocco colorato. Un gruppo di 18 dà un Pennello, che ne cambia il colore. Usarli costa una mossa.
blocks-rule-keys-title = Tastiera
blocks-rule-keys-body =
    { $twice ->
        [true] Le frecce muovono, e lo spazio seleziona, poi rompe. H dà un indizio, U annulla, B apre gli extra ed Esc mette in pausa. Nei puzzle, R ripete una mossa.
       *[false] Le frecce muovono, e lo spazio rompe. H dà un indizio, U annulla, B apre gli extra ed Esc mette in pausa. Nei puzzle, R ripete una mossa.
    }
