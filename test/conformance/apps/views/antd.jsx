import { DownOutlined, PlusOutlined, SearchOutlined } from '@ant-design/icons';
import {
  App,
  Button,
  ConfigProvider,
  DatePicker,
  Descriptions,
  Dropdown,
  Form,
  Input,
  InputNumber,
  Modal,
  Radio,
  Select,
  Switch,
  Table,
  Tabs,
  Tag,
  Typography,
} from 'antd';
import ar from 'antd/es/locale/ar_EG';
import en from 'antd/es/locale/en_US';
import zh from 'antd/es/locale/zh_CN';
import dayjs from 'dayjs';
import 'dayjs/locale/ar';
import 'dayjs/locale/zh-cn';
import { useEffect, useSyncExternalStore } from 'react';
import { createRoot } from 'react-dom/client';
import { actions, direction, getState, language, options, subscribe, t, toDay } from '../shared/screen.mjs';

dayjs.locale({ en: 'en', zh: 'zh-cn', ar: 'ar' }[language]);
const tones = { open: 'processing', paid: 'success', shipped: 'default', overdue: 'error' };

function OrderList({ state }) {
  const { modal } = App.useApp();
  const remove = (row) =>
    modal.confirm({
      title: t.deleteOrder,
      content: actions.askDelete(row),
      okText: t.delete,
      cancelText: t.cancel,
      onOk: actions.confirmDelete,
      onCancel: actions.cancelDelete,
    });
  const menu = { items: ['refresh', 'archivePaid'].map((key) => ({ key, label: t[key] })), onClick: ({ key }) => actions[key]() };
  const columns = [
    { title: t.number, dataIndex: 'number' },
    { title: t.customer, dataIndex: 'customer' },
    { title: t.status, key: 'status', render: (_, row) => <Tag color={tones[row.status]}>{row.statusText}</Tag> },
    { title: t.amount, dataIndex: 'amountText', sorter: true },
    { title: t.dueDate, dataIndex: 'dueDate' },
    {
      title: t.actions,
      key: 'actions',
      render: (_, row) => (
        <>
          <Button type="link" size="small" onClick={() => actions.edit(row)}>
            {t.edit}
          </Button>
          <Button type="link" size="small" danger onClick={() => remove(row)}>
            {t.delete}
          </Button>
        </>
      ),
    },
  ];
  const { page, pageSize, status } = state.query;
  return (
    <>
      <Form layout="inline" onFinish={actions.search} style={{ marginBottom: 16 }}>
        <Form.Item>
          <Input placeholder={t.keyword} value={state.keyword} onChange={(event) => actions.type(event.target.value)} />
        </Form.Item>
        <Form.Item>
          <Button htmlType="submit" icon={<SearchOutlined />}>
            {t.search}
          </Button>
        </Form.Item>
        <Form.Item label={t.statusFilter} name="filter" initialValue={status}>
          <Select options={options.filter} onChange={actions.filter} style={{ width: 160 }} />
        </Form.Item>
        <Form.Item>
          <Button type="primary" icon={<PlusOutlined />} onClick={actions.create}>
            {t.newOrder}
          </Button>
        </Form.Item>
        <Dropdown menu={menu}>
          <Button>
            {t.more} <DownOutlined />
          </Button>
        </Dropdown>
      </Form>
      <Table
        rowKey="id"
        columns={columns}
        dataSource={state.rows}
        pagination={{ current: page, pageSize, total: state.total, showSizeChanger: true, pageSizeOptions: options.pageSize }}
        onChange={(pager, _, sorter) =>
          actions.changeQuery({
            page: pager.current,
            pageSize: pager.pageSize,
            order: { ascend: 'asc', descend: 'desc' }[sorter.order] ?? null,
          })
        }
      />
    </>
  );
}

function OrderDialog({ state }) {
  const [form] = Form.useForm();
  useEffect(() => {
    if (!state.open) return;
    form.resetFields();
    form.setFieldsValue({ ...state.form, dueDate: state.form.dueDate && dayjs(state.form.dueDate) });
  }, [form, state.open, state.form]);
  const save = (values) => actions.save({ ...values, dueDate: toDay(values.dueDate?.toDate()) });
  return (
    <Modal
      title={state.title}
      open={state.open}
      okText={t.save}
      cancelText={t.cancel}
      onOk={form.submit}
      onCancel={actions.close}
      centered
    >
      <Form name="order" form={form} labelCol={{ span: 6 }} onFinish={save}>
        <Form.Item name="customer" label={t.customer} rules={[{ required: true, whitespace: true, message: t.customerRequired }]}>
          <Input />
        </Form.Item>
        <Form.Item name="amount" label={t.amount}>
          <InputNumber />
        </Form.Item>
        <Form.Item name="status" label={t.status}>
          <Select options={options.status} />
        </Form.Item>
        <Form.Item name="labels" label={t.labels}>
          <Select mode="multiple" options={options.labels} />
        </Form.Item>
        <Form.Item name="owner" label={t.owner}>
          <Select showSearch allowClear options={options.owner.map((value) => ({ value, label: value }))} />
        </Form.Item>
        <Form.Item name="dueDate" label={t.dueDate}>
          <DatePicker />
        </Form.Item>
        <Form.Item name="urgent" label={t.urgent}>
          <Switch />
        </Form.Item>
        <Form.Item name="channel" label={t.channel}>
          <Radio.Group options={options.channel} />
        </Form.Item>
      </Form>
    </Modal>
  );
}

function Orders() {
  const state = useSyncExternalStore(subscribe, getState);
  const { message } = App.useApp();
  useEffect(() => actions.start((type, content) => message.open({ type, content })), [message]);
  const summary = state.summary && (
    <Descriptions items={['count', 'total'].map((key) => ({ key, label: t[key], children: state.summary[key] }))} />
  );
  const tabs = [
    { key: 'orders', label: t.orders, children: <OrderList state={state} /> },
    { key: 'summary', label: t.summary, children: summary },
  ];
  return (
    <main style={{ padding: 20 }}>
      <Typography.Title>{t.orders}</Typography.Title>
      <Tabs items={tabs} activeKey={state.tab} onChange={actions.showTab} />
      <OrderDialog state={state} />
    </main>
  );
}

createRoot(document.getElementById('app')).render(
  <ConfigProvider locale={{ en, zh, ar }[language]} direction={direction}>
    <App>
      <Orders />
    </App>
  </ConfigProvider>,
);
