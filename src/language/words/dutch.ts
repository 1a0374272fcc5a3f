import type { Vocabulary } from '../vocabulary';

export const dutch: Vocabulary = {
  codes: ['nl'],
  scripts: ['Latin'],
  removes: 'verwijderen, verwijder, wissen, wis, weggooien, leegmaken',
  changes:
    'archiveren, archiveer, resetten, intrekken, deactiveren, uitschakelen, goedkeuren, afwijzen, afkeuren, verzenden, ' +
    'versturen, verstuur, betalen, betaal, uitschrijven, opzeggen, markeer als, markeren als, in winkelwagen',
  mayChange:
    'accepteren, bevestigen, voltooien, afronden, sluiten, publiceren, blokkeren, activeren, inschakelen, herstellen, ' +
    'dupliceren, terugbetalen',
  cancels: 'annuleren, annuleer',
  signsOut: 'uitloggen, afmelden, log uit, meld af',
  exits: 'afsluiten',
  harmlessObjects: 'wachtwoord, zoekopdracht, selectie',
  homographs: 'wissen, wis',
};
