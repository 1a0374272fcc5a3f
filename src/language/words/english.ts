import type { Vocabulary } from '../vocabulary';

export const english: Vocabulary = {
  codes: ['en'],
  scripts: ['Latin'],
  removes: 'delete, remove, destroy, erase, purge, wipe, discard, unlink, move to trash, empty trash, empty cart',
  changes:
    'archive, unarchive, undelete, reset, revoke, clear, deactivate, disable, approve, reject, send, resend, pay, ' +
    'unsubscribe, unpublish, unfollow, unban, unblock, suspend, terminate, impersonate, regenerate, add to cart, ' +
    'add to basket, mark as, mark all, mark read, mark paid, close account',
  mayChange:
    'accept, decline, deny, confirm, complete, finish, close, reopen, publish, lock, unlock, enable, activate, toggle, ' +
    'mark, like, vote, upvote, downvote, follow, subscribe, restore, duplicate, clone, stop, restart, retry, refund, ' +
    'ship, ban, block, void, dismiss, resolve, assign, promote, demote, trash, drop, kill, flush, withdraw, leave, ' +
    'move up, move down',
  cancels: 'cancel, abort',
  signsOut: 'log out, log off, sign out, sign off, log me out, sign me out, end session',
  exits: 'exit, quit',
  harmlessObjects: 'password, filter, filters, search, sorting, selection, editing',
  lookalikes: 'pay slip, pay slips, pay period, pay periods, pay rate, pay rates, apple pay, google pay',
};
