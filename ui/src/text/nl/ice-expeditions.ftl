### Model-translated from English. To correct a message, see docs/translating.md.

ice-expeditions = Expedities
ice-set-out = Op pad
ice-gold-line = Bekijk de weg naar goud
ice-expedition-saved = { $expedition }, in ronde { $round }
ice-tally-none =
    { $count ->
        [one] { $count } vast veld, met medailles voor snelheid
       *[other] { $count } vaste velden, met medailles voor snelheid
    }
ice-tally = { $won } van { $count } gewonnen
ice-tally-gold = { $won } van { $count } gewonnen, { $gold } met goud
ice-medal =
    { $medal ->
        [gold] Goud
        [silver] Zilver
       *[bronze] Brons
    }
ice-medal-won =
    { $medal ->
        [gold] Gouden medaille.
        [silver] Zilveren medaille.
       *[bronze] Bronzen medaille.
    }
ice-medal-best =
    { $medal ->
        [gold] Goud
        [silver] Zilver
       *[bronze] Brons
    }, in { $rounds ->
        [one] { $rounds } ronde
       *[other] { $rounds } rondes
    }
ice-medal-next =
    { $medal ->
        [gold] Goud is voor winst in uiterlijk ronde { $round }.
       *[silver] Zilver is voor winst in uiterlijk ronde { $round }.
    }
ice-target =
    { $medal ->
        [gold] Goud t/m ronde { $round }
       *[silver] Zilver t/m ronde { $round }
    }
ice-target-bronze = Brons voor elke winst
ice-story-light-name = Ochtendgloren
ice-story-light-idea = Een klein, vriendelijk veld
ice-story-light-briefing = De sneeuw is ondiep en het weer is goed. Zoek met je twee teamgenoten en roep ze dan bij elkaar.
ice-story-bridge-name = De smalle brug
ice-story-bridge-idea = Eén voor één naar de overkant
ice-story-bridge-briefing = Alle drie de delen liggen achter een brug van schotsen die elk maar één van jullie houden. Let op waar je je beurt eindigt.
ice-story-rope-name = Eén touw
ice-story-rope-idea = Overal wakken, en geen reserve
ice-story-rope-briefing = Eén op de drie schotsen heeft een wak, en Freya heeft het enige touw. Houd haar droog en dichtbij.
ice-story-snow-name = Diepe sneeuw
ice-story-snow-idea = Vind de scheppen
ice-story-snow-briefing = De sneeuw ligt tot vijf lagen dik, en alleen Aputi kan bouwen. De ondiepe plekken bij de start zijn een kijkje waard.
ice-story-ring-name = De ring
ice-story-ring-idea = Twee wegen om een lagune
ice-story-ring-briefing = In het midden ligt open water. Splits op, doorzoek beide oevers en kom aan de overkant samen.
ice-story-whiteout-name = White-out
ice-story-whiteout-idea = Elke ronde een storm
ice-story-whiteout-briefing = De storm gaat nooit liggen. Elke beurt die buiten een iglo eindigt, kost een leven.
ice-story-thin-name = Dun ijs
ice-story-thin-idea = Bijna niets houdt jullie allemaal
ice-story-thin-briefing = Alle schotsen zijn wankel, op twee na: die waarop je begint, en een die je moet vinden. Niet dringen.
ice-story-swim-name = Koude duik
ice-story-swim-idea = Wetsuits, maar geen touw
ice-story-swim-briefing = Niemand kan je eruit trekken. Maar naast de start liggen drie wetsuits, en daarin kost een blinde stap alleen tijd.
ice-story-shelter-name = Geen beschutting
ice-story-shelter-idea = Drie Verkenners, geen iglo’s
ice-story-shelter-briefing = Niemand kan bouwen, en om de ronde komt er een storm. Jullie levens zijn de klok, en alleen eten draait die terug.
ice-story-capes-name = Drie kapen
ice-story-capes-idea = Op elke punt een deel
ice-story-capes-briefing = Er is geen tijd om de kapen één voor één af te gaan. Stuur naar elke kaap een tweetal en haal ze voor het donker terug.
ice-story-crowd-name = De menigte
ice-story-crowd-idea = Tien op zwak ijs
ice-story-crowd-briefing = Acht computers zoeken snel. Het lastige is om er tien bij elkaar te krijgen over schotsen die er twee of drie houden.
ice-story-night-name = De lange nacht
ice-story-night-idea = Ver te gaan, weinig tijd
ice-story-night-briefing = De delen liggen aan het eind van een lang, broos veld, en de stormen houden amper op. Je hebt geen tijd om elke stap te peilen.
