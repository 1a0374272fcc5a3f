import type { Vocabulary } from '../vocabulary';

export const portuguese: Vocabulary = {
  codes: ['pt'],
  scripts: ['Latin'],
  removes: 'excluir, apagar, remover, eliminar, deletar, descartar, esvaziar',
  changes:
    'arquivar, redefinir, revogar, desativar, desabilitar, aprovar, rejeitar, recusar, enviar, reenviar, pagar, ' +
    'limpar, estornar, marcar como, adicionar ao carrinho',
  mayChange:
    'aceitar, confirmar, concluir, finalizar, fechar, publicar, bloquear, desbloquear, ativar, restaurar, duplicar, ' +
    'reembolsar',
  cancels: 'cancelar, anular',
  signsOut: 'terminar sessão, encerrar sessão, finalizar sessão, sair da conta, sair do sistema, deslogar',
  exits: 'sair, desconectar',
  harmlessObjects: 'senha, filtro, filtros, busca, pesquisa, seleção, edição',
  lookalikes: 'a pagar',
  homographs: 'remover',
};
