export class HttpError extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

export function findById(records, id, noun) {
  const record = records.find((item) => item.id === Number(id));
  if (!record) throw new HttpError(404, `That ${noun} was not found.`);
  return record;
}

export function sendError(error, _request, response, next) {
  if (response.headersSent) return next(error);
  if (!error.status) console.error(error);
  response.status(error.status ?? 500).json({ message: error.status ? error.message : 'Something went wrong.' });
}
