import type { Vocabulary } from '../vocabulary';

export const italian: Vocabulary = {
  codes: ['it'],
  scripts: ['Latin'],
  removes: 'elimina, eliminare, cancella, cancellare, rimuovi, rimuovere, svuota, scarta',
  changes:
    'archivia, reimposta, azzera, revoca, disattiva, disabilita, approva, rifiuta, respingi, invia, paga, ' +
    'disiscriviti, disdici, segna come, aggiungi al carrello',
  mayChange: 'accetta, conferma, completa, chiudi, pubblica, blocca, sblocca, attiva, abilita, ripristina, duplica, rimborsa',
  cancels: 'annulla, annullare',
  signsOut: 'disconnetti, disconnettiti, disconnessione, termina sessione, chiudi sessione',
  exits: 'esci, uscita',
  harmlessObjects: 'filtro, filtri, ricerca, selezione',
  lookalikes: 'busta paga, buste paga',
};
