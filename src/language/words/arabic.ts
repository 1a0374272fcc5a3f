import type { Vocabulary } from '../vocabulary';

export const arabic: Vocabulary = {
  codes: ['ar'],
  scripts: ['Arabic'],
  removes: 'حذف, احذف, إزالة, أزل, امسح, إفراغ',
  changes: 'أرشفة, إعادة تعيين, تعطيل, إبطال, رفض, ارفض, أرسل, ادفع, حظر, مسح, أضف إلى السلة',
  mayChange: 'موافقة, اعتماد, قبول, تأكيد, إرسال, دفع, إكمال, إغلاق, نشر, تفعيل, استعادة, استرداد',
  cancels: 'إلغاء',
  signsOut: 'تسجيل الخروج, تسجيل خروج, إنهاء الجلسة',
  exits: 'خروج, الخروج',
  harmlessObjects: 'كلمة المرور, التصفية, الفلاتر, البحث, التحديد',
};
