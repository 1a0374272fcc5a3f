// The differences of the Django pair. They are model-labelled, from using both apps.
export const labels = {
  listed: [
    { name: 'longer names of permissions are cut off in their boxes', is: /^auth-group.*\/layout\/.*(permission|listbox|select)/ },
    { name: 'the search field no longer has the focus at first', is: /^auth-user\/.*search.*focus/i, asNote: true },
    { name: 'a new user is sent with usable_password', is: /^auth-user-add\/.*(usable_password|Password-based|radio:)/, asNote: true },
    { name: 'the password fields are no longer marked as required', is: /^auth-user-add\/.*password.*required/, asNote: true },
  ],
  harmless: [
    { name: 'Log out is a button that posts', is: /log-out/ },
    { name: 'the links that choose and remove are buttons with longer names, disabled until they can act', is: /:(choose|remove)\b.* (control-missing|\S*(disabled|changed))/ },
    { name: "a permission starts with its app's full name", is: /option.*\| Can /i },
    { name: 'an empty cell shows a dash', is: /"-"/ },
    { name: 'the token against forgery differs', is: /csrfmiddlewaretoken/ },
    { name: 'a skip link, a theme switch, two filters and counts are new', is: /skip-to-main|toggle-theme|filter-navigation|show-counts/ },
  ],
  further: [
    { name: "a filter's icon is a span with aria-label", is: /^auth-group.*aria-prohibited-attr/ },
    { name: "a label no longer names the first field of a user's dates", is: /:(date-joined|last-login)\/name-lost/ },
  ],
};
