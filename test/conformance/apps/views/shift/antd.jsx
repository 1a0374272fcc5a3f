import { Button, DatePicker, Form, Input, TimePicker, Tree } from 'antd';
import dayjs from 'dayjs';
import { useState } from 'react';
import { createRoot } from 'react-dom/client';
import { mountEditor } from '../../shared/editor.mjs';
import { RIGHTS, save, shift } from '../../shared/shift.mjs';

let notes;
const mountNotes = (holder) => void (notes ??= mountEditor(holder, shift.notes));

function Shift() {
  const [rights, setRights] = useState(shift.rights);
  const first = {
    title: shift.title,
    start: dayjs(`${shift.from}T${shift.start}`),
    period: [dayjs(shift.from), dayjs(shift.to)],
  };
  const send = ({ title, start, period }) =>
    save({
      title,
      start: start?.format('HH:mm'),
      period: period?.map((day) => day.format('YYYY-MM-DD')),
      rights,
      notes: notes(),
    });
  return (
    <main style={{ padding: 20 }}>
      <h1>Shift</h1>
      <Form layout="vertical" initialValues={first} onFinish={send}>
        <Form.Item label="Title" name="title">
          <Input />
        </Form.Item>
        <Form.Item label="Start" name="start">
          <TimePicker format="HH:mm" />
        </Form.Item>
        <Form.Item label="Period" name="period">
          <DatePicker.RangePicker />
        </Form.Item>
        <Form.Item label="Rights">
          <Tree
            checkable
            defaultExpandAll
            treeData={RIGHTS}
            fieldNames={{ title: 'label' }}
            checkedKeys={rights}
            onCheck={setRights}
          />
        </Form.Item>
        <Form.Item label="Notes">
          <div ref={mountNotes} />
        </Form.Item>
        <Button type="primary" htmlType="submit">
          Save
        </Button>
      </Form>
      <p id="result" role="status" />
    </main>
  );
}

createRoot(document.getElementById('app')).render(<Shift />);
