// The differences of the DynamoDB Admin pair. They are model-labelled, from using both.
export const labels = {
  listed: [
    { name: 'the tab "Scan" and its count became "Items"', is: /(link|tab):scan|"Scan \(/i },
    { name: 'the button "Scan" became "Search"', is: /button:scan/i },
    { name: 'text in the cells now stands in quotes', is: /content\S* .*(Dune|Emma|Ulysses)/ },
    { name: 'the fields of a new table are now required', is: /create-table\S* .*(required|rule|refus)/i },
    { name: 'the capacities of a new table take only numbers', is: /capacity/i },
  ],
  harmless: [],
};
