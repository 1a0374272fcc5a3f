import type { Vocabulary } from '../vocabulary';

export const chinese: Vocabulary = {
  codes: ['zh', 'yue'],
  scripts: ['Han'],
  removes: '删除, 刪除, 移除, 清空, 销毁, 銷毀, 删掉, 作废, 作廢, shanchu',
  changes:
    '重置, 重設, 清除, 撤销, 撤銷, 撤回, 禁用, 停用, 批准, 驳回, 駁回, 拒绝, 拒絕, 退订, 退訂, 审核通过, 立即支付, 确认收货, 强退, 解绑, 下架, 标记为, 標記為, 加入购物车, 加入購物車',
  mayChange:
    '归档, 封存, 发送, 發送, 支付, 付款, 通过, 同意, 确认, 確認, 完成, 关闭, 關閉, 发布, 發佈, 锁定, 鎖定, 启用, 啟用, 恢复, 還原, 复制, 複製, 退款, 发货, 上架, 删, 刪',
  cancels: '取消, quxiao',
  signsOut:
    '退出登录, 退出登陆, 退出登入, 退出系统, 退出系統, 退出账号, 退出帐号, 退出账户, 安全退出, 登出, 注销, 註銷, zhuxiao, dengchu',
  exits: '退出, tuichu',
  harmlessObjects: '密码, 密碼, 筛选, 篩選, 搜索, 搜尋, 条件, 查询, 选择, 全选, 编辑',
  lookalikes:
    '已删除, 已刪除, 未删除, 已取消, 已作废, 已禁用, 已停用, 已拒绝, 已驳回, 已批准, 待批准, 已撤销, 已下架, 已支付, 待支付, 待付款, 已完成, 已发货, 待发货',
};
