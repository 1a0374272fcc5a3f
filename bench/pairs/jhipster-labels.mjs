// The differences of the JHipster pair. They are model-labelled, from using both apps.
export const labels = {
  listed: [
    { name: "the category on a product's page is no link", is: /^product-id-view\/.*link:category.* control-missing/ },
    { name: 'a new product starts as DRAFT', is: /^product-new\/.*status.*DRAFT/ },
    { name: "a new review's date is preset", is: /^review-new\/.*posted-at/ },
    { name: 'an unknown id shows an empty record', is: /^product-id-view\/states\/.*(not-found|404)/, asNote: true },
    { name: 'the first click on a header sorts downwards', is: /^product\/.*(sort|order)/ },
    { name: 'a wrong sku is stopped with no message', is: /^product-.*validation.*sku\/(format|pattern)/ },
    { name: 'a stock of 1.5 is sent', is: /^product-.*validation.*stock.*1\.5/ },
    { name: 'a name of spaces is sent', is: /^product-.*validation.*name\/spaces/ },
    { name: 'an empty stock is sent as 0', is: /^product-new\/.*stock.*\b0\b/ },
    { name: 'an empty date is sent as ""', is: /^product-new\/.*released/ },
    { name: 'the message after saving is a raw key', is: /^product.*shop\.Product\./ },
    { name: 'a deep link is kept over the login', is: /after (the )?login/, asNote: true },
  ],
  harmless: [
    { name: 'the cache buster, audit times and a null id', is: /cacheBuster|createdDate|lastModifiedDate|"id" is null/ },
    { name: 'permissions are the same in both', is: /^[^/]+\/(gates|permissions)\// },
    { name: 'roles, names and dates differ', is: / (role|label|name)-changed /},
  ],
  further: [],
  gone: /^product-id-view\/inventory\/link:category|^product\/inventory\/.*:category|^review-id-view\/inventory\/link:product/,
};
