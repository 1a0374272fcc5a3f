import type { Vocabulary } from '../vocabulary';

export const german: Vocabulary = {
  codes: ['de'],
  scripts: ['Latin'],
  removes: 'löschen, loeschen, lösche, entfernen, verwerfen, leeren, vernichten',
  changes:
    'archivieren, zurücksetzen, zuruecksetzen, widerrufen, deaktivieren, genehmigen, freigeben, ablehnen, senden, ' +
    'absenden, versenden, bezahlen, abbestellen, stornieren, kündigen, kuendigen, sperren, markieren, ' +
    'in den Warenkorb',
  mayChange:
    'annehmen, akzeptieren, bestätigen, bestaetigen, abschließen, schließen, erledigen, veröffentlichen, entsperren, ' +
    'aktivieren, wiederherstellen, duplizieren, erstatten, storno',
  cancels: 'abbrechen',
  signsOut: 'abmelden, ausloggen, Sitzung beenden',
  exits: 'Abmeldung, beenden',
  harmlessObjects: 'Passwort, Kennwort, Filter, Suche, Sortierung, Auswahl, Bearbeitung',
};
