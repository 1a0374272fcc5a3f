import type { Vocabulary } from '../vocabulary';

export const czech: Vocabulary = {
  codes: ['cs'],
  scripts: ['Latin'],
  removes: 'smazat, vymazat, odstranit, odebrat, zahodit, vyprázdnit',
  changes:
    'archivovat, resetovat, odvolat, deaktivovat, zakázat, schválit, zamítnout, odmítnout, odeslat, zaplatit, ' +
    'stornovat, zablokovat, označit jako, přidat do košíku',
  mayChange:
    'přijmout, potvrdit, dokončit, zavřít, uzavřít, zveřejnit, publikovat, odblokovat, aktivovat, povolit, obnovit, ' +
    'duplikovat',
  cancels: 'zrušit',
  signsOut: 'odhlásit, odhlášení',
  exits: 'odejít, ukončit',
  harmlessObjects: 'heslo, filtr, filtry, hledání, výběr',
};
