import type { Vocabulary } from '../vocabulary';

export const korean: Vocabulary = {
  codes: ['ko'],
  scripts: ['Hangul'],
  removes: '삭제, 제거, 지우기, 비우기, 폐기, sakje',
  changes:
    '초기화, 재설정, 철회, 비활성화, 승인하기, 거부, 거절, 반려, 보내기, 결제하기, 탈퇴, 해지, 읽음으로 표시, 장바구니 담기',
  mayChange: '승인, 전송, 발송, 결제, 보관, 수락, 확정, 완료, 닫기, 게시하기, 잠금, 차단, 활성화, 복원, 복제, 환불',
  cancels: '취소',
  signsOut: '로그아웃, 로그오프, 사인아웃',
  exits: '나가기, 종료',
  harmlessObjects: '비밀번호, 필터, 검색, 편집',
  lookalikes: '삭제된, 삭제됨, 취소된, 취소됨, 취소 내역',
};
