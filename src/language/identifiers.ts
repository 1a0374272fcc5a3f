// Words that programmers use in names, whatever language their pages are in.

/** Short for a verb that removes. */
export const ABBREVIATIONS = ['del', 'rm'];

/** What the name of a message or an operation starts with when it only asks or listens. */
export const READ_WORDS = (
  'get list fetch load find search query count lookup subscribe unsubscribe sub unsub subscription join listen watch observe ' +
  'auth authenticate hello connect handshake init'
).split(' ');

export const WRITE_WORDS = (
  'create update upsert insert save set add put post patch edit change write submit upload import move rename mark ' +
  'increment track claim next mutation mutate'
).split(' ');

/** The whole name of a message that only keeps a connection up. */
export const HEARTBEAT = /^(ping|pong|heart_?-?beat|keep_?-?alive)$/i;

/** In the class or the name of an icon. */
export const REMOVAL_ICON = /(^|[^a-z])(trash|delete|remove|destroy|(recycle|waste)-?bin)(link|btn|button|icon)?([^a-z]|$)|🗑/u;
export const EXIT_ICON =
  /(^|[^a-z])((log|sign)[-_]?(out|off)|power-?off|box-arrow-right|right-from-bracket|exit[-_]to[-_]app)([^a-z]|$)/;
export const DANGER_CLASS = /(^|[^a-z])(danger|dangerous|destructive)([^a-z]|$)/;

/** The name of a header, cookie, field or parameter that guards against forged requests. */
export const CSRF_NAME = /[cx]srf|forgery|authenticity|verification_?-?token|^_token$|^sesskey$/i;
/** In a link, such a value proves that the user meant it, which only a change needs. One that says who asks or where a list goes on does not. */
export const TOKEN_NAME = /^(?!id_|.*(access|api|page|next|prev|cursor|continu|skip)).*(token|nonce)$/i;

/** Parameters whose value is a search, a filter or a place to return to, and so no command. */
export const VIEW_PARAMETER =
  /^(q|s|wd|kw|tab|name|title|from|to|ref)$|search|query|keyword|term|filter|status|state|sort|order_?by|tag|categor|label|next|return|redirect|back|continue|referr?er|utm_|__(i?exact|in|i?contains)$/i;

/** A number in one of these is a page, an order or a version, and no record's id. */
export const PAGING_PARAMETER = /^(v|ver|t|_|o|p|page|per_?page|(page_?)?size|limit|offset|start)$/i;
