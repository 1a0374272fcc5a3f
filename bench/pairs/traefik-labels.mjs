// The differences of the Traefik pair. They are model-labelled, from using both dashboards.
export const labels = {
  listed: [
    { name: 'a protocol with no objects has no "Explore" links', is: /^home\/.*explore~to-(udp|tcp-middlewares).* control-missing/ },
    { name: 'a protocol with no objects shows no counts', is: /^home\/content\/.* (value|rows|list)-\w+ .*\b0\b/ },
    { name: "a router's page no longer shows the settings of its middlewares", is: /^http-routers(-id)?\/.*(Middlewares|ratelimit|redirectregex|stripprefix|compress)/ },
  ],
  harmless: [
    { name: 'the columns are there, and their headers have other icons', is: / column-missing / },
    { name: "the makers' site is out of reach", is: /ERR_NAME_NOT_RESOLVED|traefik\.io/ },
    { name: 'an at sign is escaped in one app', is: /%40/ },
  ],
};
