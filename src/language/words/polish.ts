import type { Vocabulary } from '../vocabulary';

export const polish: Vocabulary = {
  codes: ['pl'],
  scripts: ['Latin'],
  removes: 'usuń, usunąć, skasuj, kasuj, wykasuj, opróżnij',
  changes:
    'archiwizuj, zarchiwizuj, resetuj, zresetuj, wyczyść, unieważnij, dezaktywuj, wyłącz, zatwierdź, odrzuć, wyślij, ' +
    'zapłać, opłać, wypisz się, zablokuj, oznacz jako, dodaj do koszyka',
  mayChange:
    'akceptuj, zaakceptuj, potwierdź, zakończ, zamknij, opublikuj, odblokuj, aktywuj, włącz, przywróć, duplikuj, ' + 'zwróć',
  cancels: 'anuluj',
  signsOut: 'wyloguj, wylogowanie',
  exits: 'wyjdź, wyjście',
  harmlessObjects: 'hasło, filtr, filtry, wyszukiwanie, zaznaczenie',
};
