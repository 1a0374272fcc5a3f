import type { Vocabulary } from '../vocabulary';

export const french: Vocabulary = {
  codes: ['fr'],
  scripts: ['Latin'],
  removes: 'supprimer, effacer, retirer, enlever, détruire, vider',
  changes:
    'archiver, réinitialiser, révoquer, désactiver, approuver, rejeter, refuser, envoyer, renvoyer, payer, désabonner, ' +
    'désinscrire, résilier, marquer comme, ajouter au panier',
  mayChange:
    'accepter, confirmer, valider, terminer, clôturer, fermer, publier, bloquer, débloquer, activer, restaurer, ' +
    'dupliquer, rembourser, suppression',
  cancels: 'annuler',
  signsOut: 'déconnexion, déconnecter, déconnectez, fermer la session',
  exits: 'quitter, sortir',
  harmlessObjects: 'mot de passe, filtre, filtres, recherche, sélection, tri',
  lookalikes: 'à payer',
  homographs: 'payer, archiver',
};
