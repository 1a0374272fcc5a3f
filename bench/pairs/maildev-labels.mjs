// The differences of the MailDev pair. They are model-labelled, from using both apps.
export const labels = {
  listed: [
    { name: 'the logo is no link to the start page', is: /link:maildev.* control-missing/ },
    { name: 'the link to the guide is gone', is: /configure-your-project.* control-missing/ },
    { name: 'the link to the repository is gone', is: /github-repository.* control-missing/ },
    { name: 'the start page no longer tells the SMTP port', is: /Now receiving/ },
    { name: "the list shows a mail's day, without its time", is: /15:00:00|10:00:00/ },
    { name: 'on a phone, the list squeezes the mail out of sight', is: /^email.*\/layout\/.*phone/ },
    { name: 'a mail with no HTML asks for it, and gets a 404', is: /^email.*\/(console|network)\/.*404/ },
    { name: 'an unknown id stays on "Loading email...", and does not lead back', is: /^email.*\/states\/.*(not-found|404)/, asNote: true },
    { name: 'a search goes back to the mail that was open before', is: /^email.*\/behaviour\/.*search.*\/email\// },
  ],
  harmless: [
    { name: 'the endpoints moved under /api, and the list to a summary', is: /\/network\/.* (endpoint|request)-(missing|added|changed)/ },
    { name: 'AngularJS loads its templates by XHR', is: /\/views\/\w+\.html/ },
    { name: 'links became buttons, some with longer names', is: /:(refresh|mark-all|delete|download|toggle-between|additional|100|search)\S* control-missing/ },
    { name: 'the menu of views became tabs', is: /:(html|text|headers|source|attachments)\S* control-missing/ },
    { name: 'a mail in the list is a button', is: /:(meeting|invoice|welcome)\S* control-missing/ },
    { name: 'Relay is hidden, not greyed, while there is no server to relay to', is: /:relay/ },
  ],
  further: [
    { name: 'a refusal to mark all as read is not shown', is: /mark-all.*\/refused error-swallowed/ },
    { name: 'a sender with no address is shown as "<null>"', is: /\/nulls raw-value .*<null>/ },
    { name: 'Enter in the search opens a mail that does not fit it', is: /^home\/behaviour\/textbox:search destination-changed/ },
  ],
  gone: /\/inventory\/link:(maildev|configure-your-project|github-repository|relay)/,
};
