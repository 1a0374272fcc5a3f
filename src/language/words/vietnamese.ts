import type { Vocabulary } from '../vocabulary';

export const vietnamese: Vocabulary = {
  codes: ['vi'],
  scripts: ['Latin'],
  removes: 'xóa, gỡ bỏ, loại bỏ',
  changes: 'đặt lại, thu hồi, vô hiệu hóa, phê duyệt, từ chối, hủy đăng ký, hủy đơn, đánh dấu là, thêm vào giỏ',
  mayChange:
    'lưu trữ, gửi, thanh toán, duyệt, chấp nhận, xác nhận, hoàn thành, đóng, xuất bản, khóa, kích hoạt, khôi phục, ' +
    'hoàn tiền',
  cancels: 'hủy bỏ, hủy',
  signsOut: 'đăng xuất',
  exits: 'thoát',
  harmlessObjects: 'mật khẩu, bộ lọc, tìm kiếm, lựa chọn',
  lookalikes: 'đã xóa, đã hủy',
  homographs: 'hủy, gửi, đóng, khóa',
};
