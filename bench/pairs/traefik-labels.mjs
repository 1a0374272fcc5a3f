// The differences of the Traefik pair. They are model-labelled, from using both dashboards.
export const labels = {
  listed: [
    { name: 'a protocol with no objects has no "Explore" links', is: /^home\/.*explore~to-(udp|tcp-middlewares).* control-missing/ },
    { name: 'a protocol with no objects shows no counts', is: /^home\/content\/.* (value|rows|list)-\w+ .*\b0\b/ },
    { name: "a router's page no longer shows the settings of its middlewares", is: /^http-routers(-id)?\/.*(Middlewares|ratelimit|redirectregex|stripprefix|compress)/ },
  ],
  further: [
    { name: 'the dashboard no longer updates itself', is: /^home\/content\/live updates-lost/ },
    { name: 'text has lost its contrast', is: /rules:color-contrast/ },
    { name: 'on a phone, the columns of a table lie over each other', is: /layout\/button:entrypoints overlapped/ },
    { name: 'a priority or a rule is cut off', is: / text-cut / },
    { name: "on a phone, the link to the makers' repository is gone", is: /github-com-traefik\S* hidden/ },
    { name: "a TCP router's service is asked for among the HTTP services", is: /^tcp-routers-id\/network\/.* request-failed/ },
  ],
  harmless: [
    { name: 'the columns are there, and their headers have other icons', is: / column-missing / },
    { name: "the makers' site is out of reach", is: /ERR_NAME_NOT_RESOLVED|traefik\.io/ },
    { name: 'an at sign is escaped in one app', is: /%40/ },
  ],
};
