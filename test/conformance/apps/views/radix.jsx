import { CaretDownIcon, CaretSortIcon, CaretUpIcon, MagnifyingGlassIcon, PlusIcon } from '@radix-ui/react-icons';
import {
  AlertDialog,
  Badge,
  Box,
  Button,
  Callout,
  DataList,
  Dialog,
  DropdownMenu,
  Flex,
  Grid,
  Heading,
  Popover,
  RadioGroup,
  Select,
  Switch,
  Table,
  Tabs,
  Text,
  TextField,
  Theme,
} from '@radix-ui/themes';
import '@radix-ui/themes/styles.css';
import { Command } from 'cmdk';
import { Direction, Toast } from 'radix-ui';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { createRoot } from 'react-dom/client';
import { actions, direction, fill, getState, matchingOwners, options, subscribe, t } from '../shared/screen.mjs';

const tones = { open: 'blue', paid: 'green', shipped: 'gray', overdue: 'red' };
const submit = (action) => (event) => {
  event.preventDefault();
  action();
};
const Label = ({ name, text = t[name] }) => (
  <Text as="label" size="2" htmlFor={name}>
    {text}
  </Text>
);

function Choice({ id, list, value, onChange }) {
  return (
    <Select.Root value={value} onValueChange={onChange}>
      <Select.Trigger id={id} />
      <Select.Content>
        {list.map((option) => (
          <Select.Item key={option.value} value={option.value}>
            {option.label}
          </Select.Item>
        ))}
      </Select.Content>
    </Select.Root>
  );
}

/** Radix has no multi-select, so this is a menu of checkbox items. */
function LabelsField({ value }) {
  const chosen = options.labels.filter((option) => value.includes(option.value));
  const toggle = (label, on) => actions.set('labels', on ? [...value, label] : value.filter((other) => other !== label));
  return (
    <DropdownMenu.Root>
      <DropdownMenu.Trigger id="labels">
        <Button variant="surface" color="gray">
          {chosen.map(({ label }) => label).join(', ') || t.handWritten.choose}
          <DropdownMenu.TriggerIcon />
        </Button>
      </DropdownMenu.Trigger>
      <DropdownMenu.Content>
        {options.labels.map((option) => (
          <DropdownMenu.CheckboxItem
            key={option.value}
            checked={chosen.includes(option)}
            onCheckedChange={(on) => toggle(option.value, on)}
            onSelect={(event) => event.preventDefault()}
          >
            {option.label}
          </DropdownMenu.CheckboxItem>
        ))}
      </DropdownMenu.Content>
    </DropdownMenu.Root>
  );
}

/** Radix has no autocomplete, so this is a popover around cmdk. Choosing the current owner again clears the field. */
function OwnerField({ value }) {
  const [open, setOpen] = useState(false);
  const choose = (owner) => {
    actions.set('owner', owner === value ? null : owner);
    setOpen(false);
  };
  return (
    <Popover.Root open={open} onOpenChange={setOpen}>
      <Popover.Trigger>
        <Button id="owner" role="combobox" variant="surface" color="gray">
          {value ?? t.handWritten.choose}
          <CaretSortIcon />
        </Button>
      </Popover.Trigger>
      <Popover.Content size="1">
        <Command filter={(owner, text) => Number(matchingOwners(text).includes(owner))}>
          <Command.Input />
          <Command.List>
            <Command.Empty>{t.handWritten.empty}</Command.Empty>
            {options.owner.map((owner) => (
              <Command.Item key={owner} onSelect={() => choose(owner)} style={{ padding: 4 }}>
                {owner}
              </Command.Item>
            ))}
          </Command.List>
        </Command>
      </Popover.Content>
    </Popover.Root>
  );
}

function OrderList({ state }) {
  const { page, pageSize, status, order } = state.query;
  const pages = Math.max(1, Math.ceil(state.total / pageSize));
  const SortIcon = { asc: CaretUpIcon, desc: CaretDownIcon }[order] ?? CaretSortIcon;
  const sizes = options.pageSize.map((size) => ({ value: String(size), label: size }));
  const heading = (name) => <Table.ColumnHeaderCell key={name}>{t[name]}</Table.ColumnHeaderCell>;
  return (
    <>
      <Flex asChild gap="3" align="center" my="3" wrap="wrap">
        <form onSubmit={submit(actions.search)}>
          <TextField.Root placeholder={t.keyword} value={state.keyword} onChange={(event) => actions.type(event.target.value)} />
          <Button variant="soft">
            <MagnifyingGlassIcon />
            {t.search}
          </Button>
          <Label name="statusFilter" />
          <Choice id="statusFilter" list={options.filter} value={status} onChange={actions.filter} />
          <Button type="button" onClick={actions.create}>
            <PlusIcon />
            {t.newOrder}
          </Button>
          <DropdownMenu.Root>
            <DropdownMenu.Trigger>
              <Button variant="soft">
                {t.more}
                <DropdownMenu.TriggerIcon />
              </Button>
            </DropdownMenu.Trigger>
            <DropdownMenu.Content>
              <DropdownMenu.Item onSelect={actions.refresh}>{t.refresh}</DropdownMenu.Item>
              <DropdownMenu.Item onSelect={actions.archivePaid}>{t.archivePaid}</DropdownMenu.Item>
            </DropdownMenu.Content>
          </DropdownMenu.Root>
        </form>
      </Flex>
      <Table.Root>
        <Table.Header>
          <Table.Row>
            {['number', 'customer', 'status'].map(heading)}
            <Table.ColumnHeaderCell>
              <Button variant="ghost" onClick={actions.cycleSort}>
                {t.amount}
                <SortIcon />
              </Button>
            </Table.ColumnHeaderCell>
            {['dueDate', 'actions'].map(heading)}
          </Table.Row>
        </Table.Header>
        <Table.Body>
          {state.rows.map((row) => (
            <Table.Row key={row.id}>
              <Table.Cell>{row.number}</Table.Cell>
              <Table.Cell>{row.customer}</Table.Cell>
              <Table.Cell>
                <Badge color={tones[row.status]}>{row.statusText}</Badge>
              </Table.Cell>
              <Table.Cell>{row.amountText}</Table.Cell>
              <Table.Cell>{row.dueDate}</Table.Cell>
              <Table.Cell>
                <Flex gap="2">
                  <Button size="1" variant="soft" onClick={() => actions.edit(row)}>
                    {t.edit}
                  </Button>
                  <Button size="1" variant="soft" color="red" onClick={() => actions.askDelete(row)}>
                    {t.delete}
                  </Button>
                </Flex>
              </Table.Cell>
            </Table.Row>
          ))}
          {state.rows.length === 0 && (
            <Table.Row>
              <Table.Cell colSpan={6}>{t.handWritten.empty}</Table.Cell>
            </Table.Row>
          )}
        </Table.Body>
      </Table.Root>
      <Flex gap="3" align="center" justify="end" mt="3">
        <Label name="pageSize" text={t.handWritten.pageSize} />
        <Choice id="pageSize" list={sizes} value={String(pageSize)} onChange={actions.setPageSize} />
        <Text size="2">{fill(t.handWritten.page, { page, pages })}</Text>
        <Button variant="soft" disabled={page <= 1} onClick={() => actions.goToPage(page - 1)}>
          {t.handWritten.previous}
        </Button>
        <Button variant="soft" disabled={page >= pages} onClick={() => actions.goToPage(page + 1)}>
          {t.handWritten.next}
        </Button>
      </Flex>
    </>
  );
}

function OrderDialog({ state: { open, title, form, error } }) {
  const bind = (name) => ({ id: name, value: form[name] ?? '', onChange: (event) => actions.set(name, event.target.value) });
  return (
    <Dialog.Root open={open} onOpenChange={actions.close}>
      <Dialog.Content maxWidth="480px" aria-describedby={undefined}>
        <Dialog.Title>{title}</Dialog.Title>
        <form noValidate onSubmit={submit(actions.save)}>
          <Grid columns="8rem 1fr" gap="3" align="center">
            <Label name="customer" />
            <Box>
              <TextField.Root required aria-invalid={Boolean(error)} {...bind('customer')} />
              {error && (
                <Text size="1" color="red">
                  {error}
                </Text>
              )}
            </Box>
            <Label name="amount" />
            <TextField.Root type="number" {...bind('amount')} />
            <Label name="status" />
            <Choice id="status" list={options.status} value={form.status} onChange={(status) => actions.set('status', status)} />
            <Label name="labels" />
            <LabelsField value={form.labels} />
            <Label name="owner" />
            <OwnerField value={form.owner} />
            <Label name="dueDate" />
            <TextField.Root type="date" {...bind('dueDate')} />
            <Label name="urgent" />
            <Box>
              <Switch id="urgent" checked={form.urgent} onCheckedChange={(on) => actions.set('urgent', on)} />
            </Box>
            <Text size="2">{t.channel}</Text>
            <RadioGroup.Root name="channel" value={form.channel} onValueChange={(channel) => actions.set('channel', channel)}>
              {options.channel.map(({ value, label }) => (
                <RadioGroup.Item key={value} value={value}>
                  {label}
                </RadioGroup.Item>
              ))}
            </RadioGroup.Root>
          </Grid>
          <Flex gap="3" mt="4" justify="end">
            <Dialog.Close>
              <Button variant="soft" color="gray">
                {t.cancel}
              </Button>
            </Dialog.Close>
            <Button type="submit">{t.save}</Button>
          </Flex>
        </form>
      </Dialog.Content>
    </Dialog.Root>
  );
}

function Orders() {
  const state = useSyncExternalStore(subscribe, getState);
  const [toast, setToast] = useState(null);
  useEffect(() => actions.start((kind, text) => setToast({ kind, text, key: performance.now() })), []);
  return (
    <main style={{ padding: 20 }}>
      <Heading>{t.orders}</Heading>
      <Tabs.Root value={state.tab} onValueChange={actions.showTab}>
        <Tabs.List>
          <Tabs.Trigger value="orders">{t.orders}</Tabs.Trigger>
          <Tabs.Trigger value="summary">{t.summary}</Tabs.Trigger>
        </Tabs.List>
        <Tabs.Content value="orders">
          <OrderList state={state} />
        </Tabs.Content>
        <Tabs.Content value="summary">
          <DataList.Root mt="3">
            {Object.entries(state.summary ?? {}).map(([name, value]) => (
              <DataList.Item key={name}>
                <DataList.Label>{t[name]}</DataList.Label>
                <DataList.Value>{value}</DataList.Value>
              </DataList.Item>
            ))}
          </DataList.Root>
        </Tabs.Content>
      </Tabs.Root>
      <OrderDialog state={state} />
      <AlertDialog.Root open={state.confirming} onOpenChange={actions.cancelDelete}>
        <AlertDialog.Content maxWidth="400px">
          <AlertDialog.Title>{t.deleteOrder}</AlertDialog.Title>
          <AlertDialog.Description>{state.question}</AlertDialog.Description>
          <Flex gap="3" mt="4" justify="end">
            <AlertDialog.Cancel>
              <Button variant="soft" color="gray">
                {t.cancel}
              </Button>
            </AlertDialog.Cancel>
            <AlertDialog.Action>
              <Button color="red" onClick={actions.confirmDelete}>
                {t.delete}
              </Button>
            </AlertDialog.Action>
          </Flex>
        </AlertDialog.Content>
      </AlertDialog.Root>
      <Toast.Provider duration={3000}>
        {toast && (
          <Toast.Root key={toast.key}>
            <Callout.Root color={toast.kind === 'error' ? 'red' : 'green'}>
              <Toast.Description>{toast.text}</Toast.Description>
            </Callout.Root>
          </Toast.Root>
        )}
        <Toast.Viewport style={{ position: 'fixed', top: 0, insetInlineEnd: 16, listStyle: 'none' }} />
      </Toast.Provider>
    </main>
  );
}

// The theme sets a direction of its own, so the app's direction goes inside it.
createRoot(document.getElementById('app')).render(
  <Theme>
    <Direction.Provider dir={direction}>
      <Orders />
    </Direction.Provider>
  </Theme>,
);
