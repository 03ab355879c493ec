### Model-translated from English. To correct a message, see docs/translating.md.

languages-title = Langue des mots
languages-change = Langue des mots : { $name }
languages-detail = Chaque langue a ses records, son entraînement et ses grilles du jour.
languages-here = Sur cet appareil
languages-own = Tes propres listes
languages-more = À télécharger
languages-attested = Cette langue a plus de formes qu’aucune liste n’en peut contenir. Seules comptent celles qu’on trouve dans les textes courants.
languages-not-listed = Pas dans cette liste
languages-keyboard = Tape un mot
languages-look-up = Chercher dans le Wiktionnaire
languages-words-gone = La liste de mots de cette partie n’est pas sur cet appareil : seuls les mots que tu as trouvés sont affichés.
languages-words-get = Obtenir la liste
languages-solve-detail = Rangée par rangée. Si elle n’est pas carrée, mets chaque rangée sur sa ligne. Jusqu’à 8×8.
languages-error-notALetter = « { $character } » n’est pas une lettre de la langue de ces mots.
languages-error-noSuchLanguage = Cette version d’Adjoin n’a pas de mots dans cette langue.
languages-error-noWords = Cette liste a trop peu de mots pour cette partie.
languages-error-packClosed = La liste de mots de cette partie n’est pas sur cet appareil.
