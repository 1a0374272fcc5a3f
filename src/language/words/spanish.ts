import type { Vocabulary } from '../vocabulary';

export const spanish: Vocabulary = {
  codes: ['es'],
  scripts: ['Latin'],
  removes: 'eliminar, borrar, suprimir, quitar, destruir, descartar, vaciar, dar de baja',
  changes:
    'archivar, restablecer, revocar, desactivar, deshabilitar, aprobar, rechazar, enviar, reenviar, pagar, ' +
    'darse de baja, marcar como, añadir al carrito',
  mayChange:
    'aceptar, confirmar, completar, finalizar, cerrar, publicar, bloquear, desbloquear, activar, habilitar, restaurar, ' +
    'duplicar, reembolsar, votar',
  cancels: 'cancelar, anular',
  signsOut:
    'cerrar sesión, cerrar la sesión, cierra sesión, finalizar sesión, desconectarse, salir del sistema, ' + 'salir de la cuenta',
  exits: 'salir, desconectar',
  harmlessObjects: 'contraseña, filtro, filtros, búsqueda, selección, edición',
  lookalikes: 'por pagar, a pagar',
};
