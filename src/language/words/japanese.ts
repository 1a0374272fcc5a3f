import type { Vocabulary } from '../vocabulary';

export const japanese: Vocabulary = {
  codes: ['ja'],
  scripts: ['Han', 'Hiragana', 'Katakana'],
  removes: '削除, 消去, 破棄, 除去, ゴミ箱へ, ゴミ箱に, sakujo',
  changes:
    'アーカイブする, リセット, 無効化, 無効にする, 承認する, 却下, 送信する, 支払う, 退会, 解約, 配信停止, 既読にする, カートに入れる, カートに追加',
  mayChange: '承認, 送信, アーカイブ, 確定, 完了, 公開, 有効化, ロック, 解除, 復元, 複製, 返金',
  cancels: 'キャンセル, 取消, 取り消し, 取り消す, 中止',
  signsOut: 'ログアウト, サインアウト, ログオフ',
  exits: '終了',
  harmlessObjects: 'パスワード, フィルタ, 検索, 条件, 選択, 編集',
  lookalikes: '削除済, 削除された, キャンセル済, 取消済, 承認済, 承認待, 送信済, 却下済, キャンセルポリシー, キャンセル待ち',
};
