// The differences of the Bull Board pair. They are model-labelled, from using both dashboards.
export const labels = {
  listed: [
    { name: "the start page is an overview, and no longer the first queue's jobs", is: /^home\S* (route|redirect|lands|rows|address|screen)\S* / },
    { name: "Redis's figures are no longer on the screen", is: /Memory usage|Fragmentation|Connected clients|Blocked clients/i },
    { name: "a job's progress is no longer shown", is: /"0%"/ },
    { name: "a failed job's number of attempts is no longer shown", is: /attempt #?/ },
    { name: 'the latest jobs come in another order', is: / order-changed / },
    { name: 'a failed job opens on its data, and not on its error', is: /Mailbox is full/ },
  ],
  harmless: [{ name: "a job's data is drawn as a tree", is: /returnValue|jobData/ }],
};
