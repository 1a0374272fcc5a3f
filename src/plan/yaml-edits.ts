// Changes to a YAML document that lose no comment.
import { isMap, isNode, isPair, isScalar, isSeq, visit, YAMLMap, YAMLSeq, type Document, type Node } from 'yaml';

export function commentsIn(item: unknown): string[] {
  if (isPair(item)) return [...commentsIn(item.key), ...commentsIn(item.value)];
  const found: string[] = [];
  if (isNode(item)) visit(item, { Node: (_key, node) => void found.push(node.commentBefore ?? '', node.comment ?? '') });
  return found.filter(Boolean);
}

/** A comment above a list's first item is stored on the list. This hands it to the item, so that it moves with that. */
export function commentsToItems(document: Document): void {
  visit(document, {
    Seq(_key, list) {
      const [first] = list.items;
      if (!list.commentBefore || !isMap(first)) return;
      first.commentBefore = [list.commentBefore, first.commentBefore].filter(Boolean).join('\n');
      list.commentBefore = undefined;
    },
  });
}

function keep(comments: string[], about: string, heir: Node): void {
  const lines = comments.map((comment) => ` On ${about}, which is gone:${comment}`);
  heir.comment = [heir.comment, ...lines].filter(Boolean).join('\n') || undefined;
}

/** Removes a key. Its comments stay, at the end of `heir`. */
export function removeKey(map: YAMLMap, key: string, heir: Node = map): void {
  keep(commentsIn(map.items.find((pair) => isScalar(pair.key) && pair.key.value === key)), key, heir);
  map.delete(key);
}

/** Sets a key, before `before` if it is new. Undefined removes it. */
export function setKey(document: Document, map: YAMLMap, key: string, value: unknown, before?: string): void {
  const old: unknown = map.get(key, true);
  if (JSON.stringify(isNode(old) ? old.toJSON() : old) === JSON.stringify(value)) return;
  if (value === undefined) return removeKey(map, key);
  if (isScalar(old) && typeof value === 'string') return void (old.value = value);
  const pair = document.createPair(key, value);
  if (map.has(key))
    return map.set(key, Object.assign(document.createNode(value), { comment: commentsIn(old).join('\n') || undefined }));
  const at = map.items.findIndex((item) => isScalar(item.key) && item.key.value === before);
  map.items.splice(at < 0 ? map.items.length : at, 0, pair);
}

function collectionAt<T extends YAMLMap | YAMLSeq>(document: Document, map: YAMLMap, key: string, made: T): T {
  const old: unknown = map.get(key, true);
  if (isMap(made) ? isMap(old) : isSeq(old)) {
    const found = old as T;
    if (found.items.length === 0) found.flow = false;
    return found;
  }
  made.commentBefore = commentsIn(old).join('\n') || undefined;
  if (map.has(key)) map.set(key, made);
  else map.items.push(document.createPair(key, made));
  return made;
}

/** The map under a key, which is made if there is none. */
export const mapAt = (document: Document, map: YAMLMap, key: string): YAMLMap => collectionAt(document, map, key, new YAMLMap());
export const listAt = (document: Document, map: YAMLMap, key: string): YAMLSeq => collectionAt(document, map, key, new YAMLSeq());
