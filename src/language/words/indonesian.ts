import type { Vocabulary } from '../vocabulary';

export const indonesian: Vocabulary = {
  codes: ['id'],
  scripts: ['Latin'],
  removes: 'hapus, menghapus, hapuskan, buang, kosongkan',
  changes:
    'arsipkan, atur ulang, setel ulang, cabut, nonaktifkan, setujui, tolak, kirim, bayar, berhenti berlangganan, ' +
    'blokir, tandai sebagai, tambah ke keranjang',
  mayChange: 'terima, konfirmasi, selesaikan, tutup, terbitkan, publikasikan, kunci, aktifkan, pulihkan, gandakan',
  cancels: 'batalkan, batal',
  signsOut: 'keluar akun, keluar dari akun, log keluar, akhiri sesi',
  exits: 'keluar',
  harmlessObjects: 'sandi, pencarian, pilihan',
};
