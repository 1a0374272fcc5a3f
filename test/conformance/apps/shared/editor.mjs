import Quill from 'quill';
import 'quill/dist/quill.snow.css';

/** Puts Quill into an element, and returns a function that gives its text. */
export function mountEditor(holder, text) {
  const quill = new Quill(holder.appendChild(document.createElement('div')), { theme: 'snow' });
  quill.setText(text);
  return () => quill.getText().trim();
}
