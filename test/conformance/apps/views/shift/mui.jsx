import { Button, Stack, TextField } from '@mui/material';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import { TimePicker } from '@mui/x-date-pickers/TimePicker';
import dayjs from 'dayjs';
import { useState } from 'react';
import { createRoot } from 'react-dom/client';
import { firstValues, save, shift } from '../../shared/shift.mjs';

// MUI's tree and range picker are packages of their own, so this form has only the time.
function Shift() {
  const [title, setTitle] = useState(shift.title);
  const [start, setStart] = useState(dayjs(`${shift.from}T${shift.start}`));
  function send(event) {
    event.preventDefault();
    save({ ...firstValues(), title, start: start?.format('HH:mm') });
  }
  return (
    <main style={{ padding: 20, maxWidth: 400 }}>
      <h1>Shift</h1>
      <Stack component="form" spacing={2} onSubmit={send}>
        <TextField label="Title" value={title} onChange={({ target }) => setTitle(target.value)} />
        <TimePicker label="Start" value={start} onChange={setStart} />
        <Button type="submit" variant="contained">
          Save
        </Button>
      </Stack>
      <p id="result" role="status" />
    </main>
  );
}

createRoot(document.getElementById('app')).render(
  <LocalizationProvider dateAdapter={AdapterDayjs}>
    <Shift />
  </LocalizationProvider>,
);
