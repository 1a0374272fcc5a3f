import type { Vocabulary } from '../vocabulary';

export const persian: Vocabulary = {
  codes: ['fa'],
  scripts: ['Arabic'],
  removes: 'حذف, پاک کردن, پاک کن, hazf',
  changes: 'بایگانی کردن, بازنشانی, غیرفعال کردن, غیرفعال سازی, رد کردن, ابطال, مسدود کردن, افزودن به سبد',
  mayChange: 'تایید, تأیید, ارسال, پرداخت, بایگانی, بستن, انتشار, فعال کردن, بازیابی, تکمیل',
  cancels: 'لغو, انصراف',
  signsOut: 'خروج از حساب, خروج از سیستم, خروج از سامانه, خارج شدن',
  exits: 'خروج, khorooj, khoruj',
  harmlessObjects: 'رمز, گذرواژه, فیلتر, فیلترها, جستجو',
  lookalikes: 'حذف شده, لغو شده',
};
