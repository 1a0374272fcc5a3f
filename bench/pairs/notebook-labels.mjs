// The differences of the Jupyter Notebook pair. They are model-labelled, from using both.
export const labels = {
  listed: [
    { name: 'the tab "Clusters" is gone', is: /clusters/i },
    { name: 'the button "Quit" is gone', is: /button:quit/i },
    { name: 'the notice about the next version is gone, with its link and its button', is: /migration|show-anymore|show anymore/i },
    { name: 'nothing selects all files of one kind', is: /select(-| )(all|folders)|tree-selector/i },
    { name: 'a file is no link any more, and opens only on a double click', is: /link:(notes|prices|reports|march|\S*txt|\S*csv)|row-link/i },
    { name: 'the same date is called "3 years ago" and "2 years ago"', is: /years ago/ },
    { name: '"Last Modified" became "Modified"', is: /last.modified/i },
  ],
  harmless: [],
};
