import type { Vocabulary } from '../vocabulary';

export const turkish: Vocabulary = {
  codes: ['tr'],
  scripts: ['Latin'],
  removes: 'sil, silin, kaldır, yok et, boşalt',
  changes:
    'arşivle, sıfırla, temizle, devre dışı bırak, pasifleştir, onayla, reddet, gönder, öde, abonelikten çık, engelle, ' +
    'olarak işaretle, sepete ekle',
  mayChange: 'kabul et, tamamla, kapat, yayınla, yayımla, kilitle, etkinleştir, geri yükle, çoğalt, iade et, silme',
  cancels: 'iptal et, iptal, vazgeç',
  signsOut: 'çıkış yap, oturumu kapat, oturum kapat, güvenli çıkış',
  exits: 'çıkış, çık',
  harmlessObjects: 'şifre, şifreyi, şifremi, parola, parolayı, filtre, filtreyi, filtreleri, aramayı, seçimi',
  lookalikes: 'iptal edilen, iptal edilenler, iptal edildi',
  homographs: 'öde',
};
