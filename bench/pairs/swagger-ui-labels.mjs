// The differences of the Swagger UI pair. They are model-labelled, from using both.
export const labels = {
  listed: [
    { name: "nothing expands all of a tag's operations at once", is: /Expand Operations/ },
    { name: "nothing folds a tag's operations back to their list", is: /List Operations/ },
    { name: 'the logo no longer leads to the makers', is: /link:swagger\S* control-missing/ },
    { name: 'a parameter cannot be given until "Try it out" is pressed', is: /(shelf|book)\S* disabled|Try it out/ },
  ],
  harmless: [{ name: 'the address of the description is shown without its host', is: /value-changed .*api\.json/ }],
};
