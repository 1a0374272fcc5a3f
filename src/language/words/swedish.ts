import type { Vocabulary } from '../vocabulary';

export const swedish: Vocabulary = {
  codes: ['sv'],
  scripts: ['Latin'],
  removes: 'radera, ta bort, kassera',
  changes:
    'arkivera, återställ, återkalla, rensa, inaktivera, avaktivera, godkänn, avvisa, avslå, skicka, betala, ' +
    'avprenumerera, avboka, makulera, markera som, lägg i varukorg',
  mayChange: 'acceptera, bekräfta, slutför, stäng, publicera, blockera, aktivera, duplicera, återbetala',
  cancels: 'avbryt',
  signsOut: 'logga ut, utloggning',
  exits: 'avsluta',
  harmlessObjects: 'lösenord, sökning, urval',
};
